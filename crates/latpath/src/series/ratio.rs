//! From one count to the next by a small fraction, on boards with a [`Shape`].

use super::terms::Terms;
use crate::course::{Course, Goal};
use crate::geometry::Point;
use crate::region::Shape;

/// Between points more steps apart than this, a fresh count beats a ratio.
const LONGEST_RATIO: u64 = 24;

/// Terms with no path may lie between two that follow from each other, as odd lengths do for Dyck paths.
const MOST_SKIPPED: u128 = 4;

/// A count that is not 0: a lattice number times a fraction.
#[derive(Clone, Copy)]
pub struct Stop {
    corner: Point,
    share: (u64, u64),
}

impl Stop {
    pub fn of(course: &Course, goal: &Goal) -> Option<Self> {
        let (shape, corner) = Shape::of(course, goal)?;
        let share = shape.share(corner);
        (share.0 > 0).then_some(Self { corner, share })
    }

    fn steps_to(self, to: Self) -> Option<u64> {
        let distance = self
            .corner
            .reaches(to.corner)
            .then(|| to.corner - self.corner)?;
        Some(distance.x + distance.y).filter(|&steps| steps <= LONGEST_RATIO)
    }

    /// The factors above and below that turn this count into another.
    pub fn ratio_to(self, next: Self) -> Option<[Vec<u64>; 2]> {
        let (from, to, steps) = (self.corner, next.corner, self.steps_to(next)?);
        let above = (1..=steps).map(|step| from.x + from.y + step);
        let below = (from.x + 1..=to.x).chain(from.y + 1..=to.y);
        Some([
            above.chain([next.share.0, self.share.1]).collect(),
            below.chain([self.share.0, next.share.1]).collect(),
        ])
    }
}

/// If a term follows from an earlier one: in how many steps, and its corner.
pub fn steps_into(terms: &impl Terms, index: u128) -> Option<(u64, Point)> {
    let stop = |index| {
        let (course, goal) = terms.question(index).ok()?;
        Stop::of(&course, &goal)
    };
    let to = stop(index)?;
    let from = (index.saturating_sub(MOST_SKIPPED)..index)
        .rev()
        .find_map(stop)?;
    Some((from.steps_to(to)?, to.corner))
}
