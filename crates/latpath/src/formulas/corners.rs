//! A rectangle of starts and a rectangle of targets, on a plain board.
//!
//! The sum of L(i, j) over i ≤ a and j ≤ b is L(a + 1, b + 1) − 1. Summed in that way once more, it is
//! G(a, b) = L(a + 2, b + 2) − (a + 2)(b + 2) − 1. Each rectangle then takes G at its four corners.

use super::plain;
use crate::arithmetic::{Counted, Lattices, SignedSum, Workload};
use crate::course::{Course, Goal};
use crate::geometry::{Area, Point, Span};

#[derive(Debug)]
pub struct Corners {
    /// Each sign, with a + 2 and b + 2.
    terms: Vec<(i64, Point)>,
    size: Point,
}

impl Corners {
    pub fn of(course: &Course, goal: &Goal) -> Option<Self> {
        let ([starts], [targets], None) = (&course.starts[..], &goal.targets[..], goal.lengths)
        else {
            return None;
        };
        let starts = starts.within(course.terrain.edges);
        let around = Area::between(starts.first(), targets.last());
        let is_near = |point| Area::REACHABLE.contains(point);
        if starts.is_empty() || !is_near(around.first()) || !is_near(around.last()) {
            return None;
        }
        let (size, basis) = plain(&course.starting(around.first()), &goal.at(around.last()))?;
        let (starts, targets) = (starts.within(around), targets.within(around));
        let mut terms = Vec::new();
        for (row_sign, x) in distances(starts.x, targets.x) {
            for (column_sign, y) in distances(starts.y, targets.y) {
                terms.push((row_sign * column_sign, Point { x, y }));
            }
        }
        basis.is_unit().then_some(Self { terms, size })
    }

    pub fn workload(&self) -> (Workload, Point) {
        let workload = Workload {
            lattices: self.terms.len() as f64,
            exact_lattices: self.terms.len() as f64,
            stored: 3.0,
            ..Workload::default()
        };
        (workload, self.size + Point { x: 2, y: 2 })
    }

    pub fn count<A: Lattices>(&self, arithmetic: &A) -> Counted<A::Value> {
        let mut sum = SignedSum::new(arithmetic);
        for &(sign, size) in &self.terms {
            let product = arithmetic.mul(&arithmetic.small(size.x), &arithmetic.small(size.y))?;
            sum.add(sign, &arithmetic.lattice(size)?)?;
            sum.add(-sign, &product)?;
            sum.add(-sign, &arithmetic.small(1))?;
        }
        Ok(sum.total())
    }
}

/// Along one axis, each sign with its a + 2. G is 0 for a below 0.
fn distances(starts: Span, targets: Span) -> impl Iterator<Item = (i64, u64)> {
    let all = [
        (1, targets.high - starts.low),
        (-1, targets.low - 1 - starts.low),
        (-1, targets.high - starts.high - 1),
        (1, targets.low - starts.high - 2),
    ];
    (all.into_iter()).filter_map(|(sign, distance)| Some((sign, u64::try_from(distance).ok()? + 2)))
}
