//! Makes a failing case smaller, one greedy cut at a time: it drops part of a list, or lowers a number.

use std::ops::Range;

use crate::case::Case;
use crate::problem::Problem;

/// A list is cut into at most this many pieces before the sizes are lowered, and this many after.
const FEW_PIECES: usize = 4;
const MOST_PIECES: usize = 64;

/// The numbers in a list's items are lowered only when there are this few.
const FEW_ITEMS: usize = 8;

/// The way to a part of the input: a list and a position in it, for each level.
type Route = [(usize, usize)];

/// `fails` returns `None` to stop. Each case for which it returns `true` is smaller than the last.
pub fn shrink(problem: &dyn Problem, case: Case, mut fails: impl FnMut(&Case) -> Option<bool>) {
    let mut shrinker = Shrinker {
        problem,
        case,
        fails: &mut fails,
    };
    loop {
        let before = shrinker.case.clone();
        if shrinker.round(&[]).is_none() || shrinker.case == before {
            return;
        }
    }
}

/// The smallest failing case so far. Each cut returns `None` to stop.
struct Shrinker<'a> {
    problem: &'a dyn Problem,
    case: Case,
    fails: &'a mut dyn FnMut(&Case) -> Option<bool>,
}

/// `None` if a fit has dropped it.
fn part<'a>(case: &'a Case, route: &Route) -> Option<&'a Case> {
    (route.iter()).try_fold(case, |part, &(list, row)| part.lists[list].get(row))
}

fn changed(mut case: Case, route: &Route, change: impl FnOnce(&mut Case)) -> Option<Case> {
    change((route.iter()).try_fold(&mut case, |part, &(list, row)| {
        part.lists[list].get_mut(row)
    })?);
    Some(case)
}

fn turn_round(part: &mut Case) {
    part.walls.reverse();
    part.walls.iter_mut().for_each(|row| row.reverse());
}

impl Shrinker<'_> {
    fn round(&mut self, route: &Route) -> Option<()> {
        let (numbers, lists) =
            part(&self.case, route).map_or((0, 0), |part| (part.numbers.len(), part.lists.len()));
        self.thin_out(route, lists, FEW_PIECES)?;
        (0..numbers).try_for_each(|index| self.lower(route, index))?;
        self.thin_out(route, lists, MOST_PIECES)?;
        for list in 0..lists {
            let rows = part(&self.case, route).map(|part| part.lists[list].len());
            for row in 0..rows.filter(|&rows| rows <= FEW_ITEMS).unwrap_or(0) {
                self.round(&[route, &[(list, row)]].concat())?;
            }
        }
        Some(())
    }

    /// Keeps a candidate that still fails, and says whether it does.
    fn keeps(&mut self, candidate: Option<Case>) -> Option<bool> {
        match candidate {
            Some(candidate) if candidate != self.case && (self.fails)(&candidate)? => {
                self.case = candidate;
                Some(true)
            }
            _ => Some(false),
        }
    }

    fn thin_out(&mut self, route: &Route, lists: usize, most_pieces: usize) -> Option<()> {
        for list in 0..lists {
            let drop_rows = |part: &mut Case, piece| drop(part.lists[list].drain(piece));
            self.drop_pieces(
                route,
                most_pieces,
                &|part| part.lists[list].len(),
                &drop_rows,
            )?;
        }
        let wall_count = |part: &Case| {
            part.walls
                .iter()
                .flatten()
                .filter(|&&is_wall| is_wall)
                .count()
        };
        self.drop_pieces(route, most_pieces, &wall_count, &|part, piece| {
            let walls = part.walls.iter_mut().flatten().filter(|is_wall| **is_wall);
            (walls.take(piece.end).skip(piece.start)).for_each(|is_wall| *is_wall = false);
        })
    }

    /// Drops all of something, then halves, then quarters and so on.
    fn drop_pieces(
        &mut self,
        route: &Route,
        most_pieces: usize,
        len: &dyn Fn(&Case) -> usize,
        drop_piece: &dyn Fn(&mut Case, Range<usize>),
    ) -> Option<()> {
        let len = |case: &Case| part(case, route).map_or(0, len);
        let mut piece = len(&self.case);
        while piece > 0 && len(&self.case).div_ceil(piece) <= most_pieces {
            let mut start = 0;
            while start < len(&self.case) {
                let end = len(&self.case).min(start + piece);
                let cut = changed(self.case.clone(), route, |part| {
                    drop_piece(part, start..end)
                });
                if !self.keeps(cut.and_then(|cut| self.problem.fitted(cut)))? {
                    start += piece;
                }
            }
            piece = if piece == 1 { 0 } else { piece.div_ceil(2) };
        }
        Some(())
    }

    /// Moves a number towards 0 by ever smaller amounts.
    fn lower(&mut self, route: &Route, index: usize) -> Option<()> {
        let size =
            |case: &Case| part(case, route).map_or(0, |part| part.numbers[index].unsigned_abs());
        let lowers = |this: &mut Self, by: u64| {
            let mut candidates = this.lowered(route, index, by).unwrap_or_default();
            candidates.dedup();
            candidates.retain(|lowered| size(lowered) < size(&this.case));
            (candidates.into_iter()).try_fold(false, |is_kept, each| {
                Some(is_kept || this.keeps(Some(each))?)
            })
        };
        // Most faults show on tiny inputs, which a halving search would take long to reach.
        for tiny in 0..size(&self.case).min(4) {
            let by = size(&self.case) - tiny;
            if lowers(self, by)? {
                return Some(());
            }
        }
        let mut by = size(&self.case) / 2;
        while by > 0 {
            if by > size(&self.case) || !lowers(self, by)? {
                by /= 2;
            }
        }
        Some(())
    }

    /// If the number is a side, the board loses its far part, or else its near part.
    fn lowered(&self, route: &Route, index: usize, by: u64) -> Option<Vec<Case>> {
        let fitted = |cut| self.problem.fitted(cut);
        let lowered = changed(self.case.clone(), route, |part| {
            let number = &mut part.numbers[index];
            *number = match *number < 0 {
                true => number.wrapping_add_unsigned(by),
                false => number.wrapping_sub_unsigned(by),
            };
        })?;
        let near = match route {
            // A fit crops the far sides of a grid, so one that is turned round loses the near sides.
            _ if !part(&lowered, route)?.walls.is_empty() => {
                changed(lowered.clone(), route, turn_round)
                    .and_then(fitted)
                    .and_then(|cropped| changed(cropped, route, turn_round))
            }
            [] => self.problem.shifted(&lowered, index, by),
            _ => None,
        };
        Some(
            [lowered]
                .into_iter()
                .chain(near)
                .filter_map(fitted)
                .collect(),
        )
    }
}
