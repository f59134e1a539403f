//! Ends that a few closed points shut in, which makes a count 0 however large the board is.

use std::collections::HashSet;

use super::{Course, Goal};
use crate::geometry::{Area, Vector};

/// The search gives up after this many points, which takes about a millisecond.
const MOST_POINTS: usize = 4096;

impl Course {
    /// Whether the steps plainly lead from no start to a target.
    pub fn is_enclosed(&self, goal: &Goal) -> bool {
        self.is_shut_in(&self.starts, &goal.targets, |point, step| point + step)
            || self.is_shut_in(&goal.targets, &self.starts, |point, step| point - step)
    }

    fn is_shut_in(
        &self,
        ends: &[Area],
        others: &[Area],
        next: fn(Vector, Vector) -> Vector,
    ) -> bool {
        let mut open: Vec<Vector> = ends
            .iter()
            .flat_map(|area| area.points())
            .take(MOST_POINTS + 1)
            .collect();
        let mut seen: HashSet<Vector> = open.iter().copied().collect();
        while let Some(point) = open.pop() {
            if seen.len() > MOST_POINTS || !Area::REACHABLE.contains(point) {
                return false;
            }
            if !self.terrain.is_open(point) {
                continue;
            }
            if others.iter().any(|area| area.contains(point)) {
                return false;
            }
            let reached = self.steps.vectors().map(|step| next(point, step));
            open.extend(reached.filter(|&point| seen.insert(point)));
        }
        true
    }
}
