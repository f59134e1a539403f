//! Whether a course's paths are prefix-free: none is the beginning of another. Only then are they
//! separate outcomes, of which a share is a probability.

use std::collections::HashSet;

use super::outline::directions;
use super::{Course, Goal, Outline};
use crate::error::Error;
use crate::geometry::{Area, Vector};

/// Up to this many targets are compared pair by pair, which takes some milliseconds.
const MOST_COMPARED: usize = 2000;

/// The search gives up after this many points and lengths, or tests against a target, which takes
/// about half a second.
const MOST_NODES: usize = 1 << 20;
const MOST_TESTS: usize = 1 << 28;

impl Course {
    /// For a course whose only rules are its edges. `None` if the board is too large to tell.
    pub fn is_prefix_free(&self, goal: &Goal) -> Result<Option<bool>, Error> {
        let has_one_length = goal.lengths.is_some_and(|all| all.low == all.high);
        let has_one_target = goal.only_target().is_some() || self.pairing.is_some();
        if has_one_length || has_one_target && self.steps.heading().is_some() {
            return Ok(Some(true));
        }
        let Some(outline) = Outline::new(self, std::slice::from_ref(goal))? else {
            return Ok(Some(true));
        };
        let [starts, targets] = [&self.starts, &goal.targets].map(|ends| outline.clipped(ends));
        Ok(match self.may_lead_on(&targets) {
            true => self.search(&starts, &targets, goal, &outline),
            false => Some(true),
        })
    }

    /// Whether the steps' directions leave room for a way from one target to the next.
    fn may_lead_on(&self, targets: &[Area]) -> bool {
        let all = directions(&self.steps, true)
            .into_iter()
            .chain(self.steps.heading());
        let forward = all.map(|direction| (direction, self.steps.least(direction)));
        let forward = Vec::from_iter(forward.filter(|&(_, least)| least >= 0));
        // In each direction: the least that one step on from a target can have, and the most of its own.
        let reach = |targets: &[Area]| {
            Vec::from_iter(forward.iter().map(|&(direction, least)| {
                let corners = targets.iter().flat_map(|area| area.corners());
                let levels = corners.map(|corner| direction.dot(corner));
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
    fn search(
        &self,
        starts: &[Area],
        targets: &[Area],
        goal: &Goal,
        outline: &Outline,
    ) -> Option<bool> {
        let most_nodes = MOST_NODES.min(MOST_TESTS / targets.len().max(1));
        let step_length = i64::from(goal.lengths.is_some());
        let mut starts = starts.iter().flat_map(|area| area.points());
        // Each node is a point, a length, and whether a path has ended on the way.
        let (mut open, mut seen) = (Vec::<(Vector, i64, bool)>::new(), HashSet::new());
        while let Some(node) = open.pop().or_else(|| Some((starts.next()?, 0, false))) {
            if seen.len() > most_nodes {
                return None;
            }
            if !seen.insert(node) {
                continue;
            }
            let (point, length, has_ended) = node;
            let ends = goal.lengths.is_none_or(|all| all.contains(length))
                && targets.iter().any(|area| area.contains(point));
            if ends && has_ended {
                return Some(false);
            }
            let length = length + step_length;
            let next = self.steps.vectors().map(|step| point + step);
            let inside =
                next.filter(|&next| length <= outline.most_steps && outline.allows(next, length));
            open.extend(inside.map(|next| (next, length, has_ended || ends)));
        }
        Some(true)
    }
}
