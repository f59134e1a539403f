//! One closed rectangle on a plain board.
//!
//! A path that avoids it passes below and left of it, or above and right. It then meets, exactly
//! once, the anti-diagonal ray that leads away from that corner. No path through a point of either
//! ray can touch the rectangle.

use super::plain;
use crate::arithmetic::{Counted, Lattices, Workload};
use crate::course::{Course, Goal};
use crate::geometry::{Area, Point, Vector};

#[derive(Debug)]
pub struct Rectangle {
    size: Point,
    first: Point,
    last: Point,
}

impl Rectangle {
    pub fn of(course: &Course, goal: &Goal) -> Option<Self> {
        let board = Area::between(course.only_start()?, goal.only_target()?);
        let inside = course
            .terrain
            .rectangles
            .iter()
            .map(|area| area.within(board));
        let [only] = Vec::from_iter(inside.filter(|area| !area.is_empty()))[..] else {
            return None;
        };
        let mut rest = course.clone();
        rest.terrain.rectangles.clear();
        let (size, basis) = plain(&rest, goal).filter(|(_, basis)| basis.is_unit())?;
        let local = |point: Vector| (point - basis.origin).unsigned();
        Some(Self {
            size,
            first: local(only.first())?,
            last: local(only.last())?,
        })
    }

    /// The number of points on the lower ray and on the upper one.
    fn rays(&self) -> [u64; 2] {
        let after = self.size - self.last;
        [after.x.min(self.first.y), after.y.min(self.first.x)]
    }

    pub fn workload(&self) -> (Workload, Point) {
        let points = self.rays().iter().sum::<u64>() as f64;
        let workload = Workload {
            lattices: 2.0 * points,
            // The two parts of a path together have no more digits than the whole.
            exact_lattices: points + 1.0,
            products: points,
            stored: 3.0,
            ..Workload::default()
        };
        (workload, self.size)
    }

    pub fn count<A: Lattices>(&self, arithmetic: &A) -> Counted<A::Value> {
        let ([lower, upper], Self { first, last, size }) = (self.rays(), self);
        let lower = (1..=lower).map(|out| (last.x + out, first.y - out));
        let upper = (1..=upper).map(|out| (first.x - out, last.y + out));
        let mut sum = A::Value::default();
        for (x, y) in lower.chain(upper) {
            let arriving = arithmetic.lattice(Point { x, y })?;
            let leaving = arithmetic.lattice(*size - Point { x, y })?;
            arithmetic.add(&mut sum, &arithmetic.mul(&arriving, &leaving)?);
        }
        Ok(sum)
    }
}
