//! Shrinks a record. Each cut is followed by a fit, so that counts and coordinates keep up with it.

use crate::case::{Case, Record};
use crate::shrinker::{FEW_ITEMS, FEW_PIECES, MOST_PIECES, Shrinker};

/// The way to a record inside the input: a list and a position in it, for each level.
type Route = [(usize, usize)];

/// Makes the nearest legal case of a record, if there is one.
type Fit<'a> = &'a dyn Fn(Record) -> Option<Case>;

pub fn round(shrinker: &mut Shrinker, fit: Fit) -> Option<()> {
    Cutter { route: &[], fit }.round(shrinker)
}

#[derive(Clone, Copy)]
struct Cutter<'a> {
    route: &'a Route,
    fit: Fit<'a>,
}

impl Cutter<'_> {
    /// `None` if a fit has dropped it.
    fn record(self, case: &Case) -> Option<&Record> {
        (self.route.iter()).try_fold(&case.record, |record, &(list, row)| {
            record.lists[list].get(row)
        })
    }

    fn changed(self, case: &Case, change: impl FnOnce(&mut Record)) -> Option<Case> {
        let mut top = case.record.clone();
        let mut route = self.route.iter();
        change(route.try_fold(&mut top, |record, &(list, row)| {
            record.lists[list].get_mut(row)
        })?);
        (self.fit)(top)
    }

    fn list_len(self, case: &Case, list: usize) -> usize {
        self.record(case)
            .map_or(0, |record| record.lists[list].len())
    }

    fn round(self, shrinker: &mut Shrinker) -> Option<()> {
        let shape = self.record(shrinker.case());
        let (numbers, lists) =
            shape.map_or((0, 0), |record| (record.numbers.len(), record.lists.len()));
        self.drop_pieces(shrinker, lists, FEW_PIECES)?;
        for index in 0..numbers {
            self.lower(shrinker, index)?;
        }
        self.drop_pieces(shrinker, lists, MOST_PIECES)?;
        for list in 0..lists {
            let rows = Some(self.list_len(shrinker.case(), list)).filter(|&rows| rows <= FEW_ITEMS);
            for row in 0..rows.unwrap_or(0) {
                let route = &[self.route, &[(list, row)]].concat();
                Cutter { route, ..self }.round(shrinker)?;
            }
        }
        Some(())
    }

    fn drop_pieces(self, shrinker: &mut Shrinker, lists: usize, most_pieces: usize) -> Option<()> {
        for list in 0..lists {
            let len = |case: &Case| self.list_len(case, list);
            shrinker.drop_pieces(most_pieces, &len, &|case, piece| {
                Vec::from_iter(self.changed(case, |record| drop(record.lists[list].drain(piece))))
            })?;
        }
        let wall_count = |case: &Case| {
            let rows = self
                .record(case)
                .into_iter()
                .flat_map(|record| &record.walls);
            rows.flatten().filter(|&&is_wall| is_wall).count()
        };
        shrinker.drop_pieces(most_pieces, &wall_count, &|case, piece| {
            Vec::from_iter(self.changed(case, |record| {
                let walls = record
                    .walls
                    .iter_mut()
                    .flatten()
                    .filter(|is_wall| **is_wall);
                (walls.take(piece.end).skip(piece.start)).for_each(|is_wall| *is_wall = false);
            }))
        })
    }

    /// Moves a number towards 0.
    fn lower(self, shrinker: &mut Shrinker, index: usize) -> Option<()> {
        let size = |case: &Case| {
            (self.record(case)).map_or(0, |record| record.numbers[index].unsigned_abs())
        };
        shrinker.lower(&size, &|case, by| {
            let lower = |record: &mut Record| {
                let number = &mut record.numbers[index];
                *number = match *number < 0 {
                    true => number.wrapping_add_unsigned(by),
                    false => number.wrapping_sub_unsigned(by),
                };
            };
            // A fit crops the far sides of a grid, so one that is turned round loses the near sides.
            let near_cropped = self.changed(case, |record| {
                lower(record);
                turn_round(record);
            });
            let near_cropped = near_cropped.and_then(|case| self.changed(&case, turn_round));
            let mut cases =
                Vec::from_iter(self.changed(case, lower).into_iter().chain(near_cropped));
            cases.dedup();
            cases.retain(|lowered| size(lowered) < size(case));
            cases
        })
    }
}

fn turn_round(record: &mut Record) {
    record.walls.reverse();
    record.walls.iter_mut().for_each(|row| row.reverse());
}
