//! One move of a step, or endlessly many that differ by multiples of a few rays.

use super::step_syntax::{Symbol, Written};
use crate::error::Error;
use crate::geometry::{Cuboid, Span, Vector};

/// A path spells each of its moves in 16 bits.
const MAX_MOVES: usize = 1 << 16;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub symbol: Symbol,
    /// Its place among the moves before any was dropped or changed. Paths sort by these.
    pub number: u16,
    pub by: Vector,
    /// Any sum of these may be added. Several lie along different axes.
    pub rays: Vec<Vector>,
}

impl Move {
    /// Those of some steps. A closed range gives a move for each value, and an open one a ray.
    pub fn all_of(steps: &[Written]) -> Result<Vec<Self>, Error> {
        let mut moves = Vec::new();
        for step in steps {
            let firsts = step.ranges.iter().map(|span| match span.ends() {
                [Some(_), Some(_)] => *span,
                [Some(end), None] | [None, Some(end)] => end.into(),
                [None, None] => Span::new(-1, 0),
            });
            let firsts: Cuboid = firsts.collect();
            check_count(moves.len() as f64 + firsts.volume())?;
            for by in firsts.points() {
                let ray = |(axis, span): (usize, &Span)| {
                    let forwards = Vector::unit(by.len(), axis);
                    match span.ends() {
                        [Some(_), Some(_)] => None,
                        [None, high] if high.is_some() || by[axis] < 0 => Some(-&forwards),
                        _ => Some(forwards),
                    }
                };
                let rays = step.ranges.iter().enumerate().filter_map(ray);
                moves.push(Self {
                    symbol: step.symbol,
                    number: moves.len() as u16,
                    rays: rays.chain(step.is_multiple.then(|| by.clone())).collect(),
                    by,
                });
            }
        }
        Ok(moves)
    }

    /// How often each ray can be added, in a move that stays within a cuboid.
    pub fn ray_uses(&self, bounds: &Cuboid) -> Cuboid {
        let uses = |ray: &Vector| {
            let axes = (0..ray.len()).filter(|&axis| ray[axis] != 0);
            axes.fold(Span::from(0..), |uses, axis| {
                let width = i128::from(bounds[axis].high) - i128::from(bounds[axis].low);
                let (first, slope) = (i128::from(self.by[axis]), i128::from(ray[axis]));
                (uses.not_negative(width + first, slope)).not_negative(width - first, -slope)
            })
        };
        self.rays.iter().map(uses).collect()
    }

    /// Those moves one by one, in the order of paths.
    pub fn spelled_out(moves: &[Self], bounds: &Cuboid) -> Result<Vec<Self>, Error> {
        check_count(moves.iter().map(|own| own.ray_uses(bounds).volume()).sum())?;
        let mut all = Vec::new();
        for own in moves {
            all.extend(own.ray_uses(bounds).points().map(|uses| {
                let rays = own.rays.iter().zip(uses.iter());
                let by = rays.fold(own.by.clone(), |by, (ray, &times)| by.moved(ray, times));
                (own.symbol, by)
            }));
        }
        all.sort_unstable();
        let numbered = |(number, (symbol, by))| Self {
            symbol,
            number,
            by,
            rays: Vec::new(),
        };
        Ok((0..=u16::MAX).zip(all).map(numbered).collect())
    }
}

fn check_count(moves: f64) -> Result<(), Error> {
    if moves > MAX_MOVES as f64 {
        return Err(Error::past_limit(format!(
            "the steps stand for {moves:.0} moves that have to be taken one by one, past the limit of {MAX_MOVES}"
        )));
    }
    Ok(())
}
