//! Waypoints for steps that never lead back, which fixes their order and so needs no state.
//!
//! Take a direction in which every step goes forward. A path visits a waypoint exactly if no step
//! jumps over its level, and it is the only open point on that level.

use super::Graph;
use crate::geometry::{HalfSpace, Vector};
use crate::rules::Steps;

/// The waypoints in the order of a path, unless the steps' directions allow none.
pub fn in_order(waypoints: &[Vector], steps: &Steps) -> Option<Vec<Vector>> {
    let (mut ordered, heading) = (waypoints.to_vec(), steps.heading()?);
    ordered.sort_by_key(|waypoint| heading.dot(waypoint));
    let leads_on = |pair: &[Vector]| {
        (steps.directions().iter()).all(|way| way.dot(&pair[0]) <= way.dot(&pair[1]))
    };
    ordered.windows(2).all(leads_on).then_some(ordered)
}

/// The levels after one waypoint, up to and with the next.
pub struct Leg {
    /// They close the points from which a waypoint is out of reach.
    pub half_spaces: Vec<HalfSpace>,
    /// A step from a lower level would jump over a waypoint. There is none on the first leg, where
    /// paths start.
    pub lowest_source: Option<i128>,
}

pub struct Legs {
    levels: Vec<i128>,
    legs: Vec<Leg>,
}

impl Legs {
    /// Levels are measured in `direction`.
    pub fn new(graph: &Graph, direction: &Vector) -> Self {
        let (waypoints, steps) = (&graph.ordered, graph.model.spatial_steps());
        let leg = |index: usize| {
            let (before, next) = (waypoints[..index].last(), waypoints.get(index));
            let mut half_spaces = Vec::new();
            for way in steps.directions() {
                half_spaces.extend(before.map(|before| HalfSpace::at_least(way, way.dot(before))));
                half_spaces.extend(next.map(|next| HalfSpace::at_most(way, way.dot(next))));
            }
            Leg {
                half_spaces,
                lowest_source: before.map(|before| direction.dot(before)),
            }
        };
        Self {
            levels: waypoints.iter().map(|point| direction.dot(point)).collect(),
            legs: (0..=waypoints.len()).map(leg).collect(),
        }
    }

    pub fn leg(&self, level: i128) -> &Leg {
        &self.legs[self.levels.partition_point(|&waypoint| waypoint < level)]
    }

    /// Whether a path on this level has visited every waypoint.
    pub fn is_done(&self, level: i128) -> bool {
        self.levels.last().is_none_or(|&last| last <= level)
    }
}
