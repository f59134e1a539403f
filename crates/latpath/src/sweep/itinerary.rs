//! Waypoints for steps that never lead back, which fixes their order and so needs no state.
//!
//! Take a direction in which every step goes forward. A path visits a waypoint exactly if no step
//! jumps over its level, and it is the only open point on that level.

use crate::geometry::{Line, Vector};
use crate::rules::Steps;

/// The waypoints in the order of a path, unless the steps' directions allow none.
pub fn in_order(waypoints: &[Vector], steps: &Steps) -> Option<Vec<Vector>> {
    let (mut ordered, cone) = (waypoints.to_vec(), steps.cone());
    let heading = steps.heading().unwrap_or_default();
    ordered.sort_by_key(|&waypoint| heading.dot(waypoint));
    let leads_on = |pair: &[Vector]| cone.iter().all(|way| way.dot(pair[0]) <= way.dot(pair[1]));
    ordered.windows(2).all(leads_on).then_some(ordered)
}

/// The levels after one waypoint, up to and with the next.
pub struct Leg {
    /// They close the points from which a waypoint is out of reach.
    pub lines: Vec<Line>,
    /// A step from a lower level would jump over a waypoint. There is none on the first leg, where
    /// paths start.
    pub lowest_source: Option<i128>,
}

pub struct Itinerary {
    levels: Vec<i128>,
    legs: Vec<Leg>,
}

impl Itinerary {
    /// Levels are measured in `direction`.
    pub fn new(waypoints: &[Vector], steps: &Steps, direction: Vector) -> Self {
        let cone = steps.cone();
        let leg = |index: usize| {
            let before = index.checked_sub(1).map(|before| waypoints[before]);
            let mut lines = Vec::new();
            for &way in &cone {
                lines.extend(before.map(|before| Line::at_least(way, way.dot(before))));
                lines.extend((waypoints.get(index)).map(|&next| Line::at_most(way, way.dot(next))));
            }
            Leg {
                lines,
                lowest_source: before.map(|before| direction.dot(before)),
            }
        };
        Self {
            levels: waypoints
                .iter()
                .map(|&point| direction.dot(point))
                .collect(),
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
