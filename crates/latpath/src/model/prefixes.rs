//! Whether a model's paths are prefix-free: none is the beginning of another. Only then are they
//! separate outcomes, of which a share is a probability.

use std::collections::HashSet;

use super::{Model, Polytope};
use crate::error::Error;
use crate::geometry::{Cuboid, Vector};

/// Up to this many targets are compared pair by pair, which takes some milliseconds.
const MOST_COMPARED: usize = 2000;

/// The search gives up after this many points, or tests against a target, which takes
/// about half a second.
const MOST_NODES: usize = 1 << 20;
const MOST_TESTS: usize = 1 << 28;
/// To follow a move takes as long as this many tests.
const MOVE_TESTS: usize = 32;

impl Model {
    /// For a model whose only rules are its edges and its stops. `None` if the board is too large to tell.
    pub fn is_prefix_free(&self) -> Result<Option<bool>, Error> {
        let dimension = self.domain.dimension();
        let has_one_length = self
            .targets()
            .all(|target| target.axis(dimension).len() <= 1.0);
        let ends_at_stops = !self.statistics.halting.ends.is_empty();
        if has_one_length || ends_at_stops || self.only_target().is_some() {
            return Ok(Some(true));
        }
        let Some(polytope) = Polytope::new(self)? else {
            return Ok(Some(true));
        };
        let clip = |end| polytope.clipped(end);
        let starts = Vec::from_iter(self.starts.iter().filter_map(clip));
        let targets = Vec::from_iter(self.targets().filter_map(clip));
        Ok(match self.may_lead_on(&targets) {
            true => (self.clone().spelled_out().ok())
                .and_then(|model| model.search(&starts, &targets, &polytope)),
            false => Some(true),
        })
    }

    /// Whether the steps' directions leave room for a way from one target to the next.
    fn may_lead_on(&self, targets: &[Cuboid]) -> bool {
        let spatial = self.spatial_steps();
        let directions = [self.steps.directions(), spatial.directions()].concat();
        // In each direction: the least that one step on from a target can have, and the most of its own.
        let reach = |targets: &[Cuboid]| {
            Vec::from_iter(directions.iter().map(|direction| {
                let levels = targets
                    .iter()
                    .flat_map(|target| target.range(direction))
                    .flatten();
                let least = self.steps.least(direction);
                levels.fold((i128::MAX, i128::MIN), |(low, high), level| {
                    (low.min(level + least), high.max(level))
                })
            }))
        };
        let leads = |from: &[(i128, i128)], to: &[(i128, i128)]| {
            from.iter().zip(to).all(|(from, to)| from.0 <= to.1)
        };
        let together = reach(targets);
        leads(&together, &together)
            && (targets.len() > MOST_COMPARED || {
                let each = Vec::from_iter(targets.chunks(1).map(reach));
                each.iter()
                    .any(|from| each.iter().any(|to| leads(from, to)))
            })
    }

    /// A depth-first search for a path that has already been one.
    fn search(&self, starts: &[Cuboid], targets: &[Cuboid], polytope: &Polytope) -> Option<bool> {
        let most_nodes = MOST_NODES
            .min(MOST_TESTS / (targets.len() + MOVE_TESTS * self.steps.moves().len()).max(1));
        let mut starts = starts.iter().flat_map(Cuboid::points);
        // Each node is a point, and whether a path has ended on the way.
        let (mut open, mut seen) = (Vec::<(Vector, bool)>::new(), HashSet::new());
        while let Some((point, has_ended)) = open.pop().or_else(|| Some((starts.next()?, false))) {
            if seen.len() > most_nodes {
                return None;
            }
            if !seen.insert((point.clone(), has_ended)) {
                continue;
            }
            let ends = targets.iter().any(|target| target.contains(&point));
            if ends && has_ended {
                return Some(false);
            }
            if self.statistics.halting.stops_at(&point) {
                continue;
            }
            let next = self.steps.vectors().map(|step| &point + step);
            let inside = next.filter(|next| polytope.contains(next));
            open.extend(inside.map(|next| (next, has_ended || ends)));
        }
        Some(true)
    }
}
