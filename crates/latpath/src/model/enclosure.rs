//! Ends that a few closed points shut in, which makes a count 0 however large the board is.

use std::collections::HashSet;

use super::Model;
use crate::geometry::{Cuboid, Vector};

/// The search gives up after this many points, which takes about a millisecond.
const MOST_POINTS: usize = 4096;

impl Model {
    /// Whether the steps plainly lead from no start to a target, in any number of them.
    pub fn is_enclosed(&self) -> bool {
        if self.steps.has_rays() {
            return false;
        }
        let spatial = |end: &Cuboid| end.truncated(self.domain.dimension());
        let starts = Vec::from_iter(self.starts.iter().map(spatial));
        let targets = Vec::from_iter(self.targets().map(spatial));
        self.is_shut_in(&starts, &targets, 1) || self.is_shut_in(&targets, &starts, -1)
    }

    /// A flood fill from some ends, forwards or backwards.
    fn is_shut_in(&self, ends: &[Cuboid], others: &[Cuboid], direction: i64) -> bool {
        let around_others = others.iter().cloned().reduce(Cuboid::hull);
        let mut open = Vec::from_iter(ends.iter().flat_map(Cuboid::points).take(MOST_POINTS + 1));
        let mut seen: HashSet<Vector> = open.iter().cloned().collect();
        while let Some(point) = open.pop() {
            if seen.len() > MOST_POINTS || !point.is_reachable() {
                return false;
            }
            if !self.domain.is_open(&point) {
                continue;
            }
            if around_others.iter().any(|others| others.contains(&point)) {
                return false;
            }
            let reached = self
                .steps
                .vectors()
                .map(|step| point.moved(step, direction));
            open.extend(reached.filter(|point| seen.insert(point.clone())));
        }
        true
    }
}
