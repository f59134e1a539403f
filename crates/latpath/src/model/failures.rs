//! A complement as models of the paths that break a rule, so that a tiny one needs no difference.

use super::{Domain, Model};
use crate::geometry::{Cuboid, HalfSpace, Span};
use crate::rules::Condition;

/// With more closed points and cuboids, a sweep would spend its time on their conditions.
const MOST_OBSTACLES: usize = 64;

fn beyond(side: HalfSpace) -> Condition {
    Condition::within([side.opposite()])
}

impl Model {
    /// For each half-space, the free paths that leave it and none before it. `None` if there are other rules.
    pub fn breaches(&self, free: &Self) -> Option<Vec<Self>> {
        let mut kept = self.clone();
        let sides = std::mem::replace(
            &mut kept.domain.half_spaces,
            free.domain.half_spaces.clone(),
        );
        (kept == *free && !sides.is_empty()).then_some(())?;
        let breach = |side: HalfSpace| {
            let mut breach = kept.clone();
            breach.statistics.halting.visits.push(beyond(side.clone()));
            kept.domain.keep([side]);
            breach
        };
        Some(sides.into_iter().map(breach).collect())
    }

    /// The walker who also stops at the first closed point, and ends there or off the targets. `None` if a rule
    /// is not on single points.
    pub fn failure(&self, length: Option<Span>) -> Option<Self> {
        let (dimension, walls, halting) = (
            self.domain.dimension(),
            &self.domain.walls,
            &self.statistics.halting,
        );
        let has_other_rules = self.statistics.iter().next().is_some()
            || self.waypoints.len() + halting.visits.len() + walls.bounds.len() > 0
            || halting.ends.len() > usize::from(!halting.stops.is_empty())
            || walls.grid.is_some();
        if has_other_rules
            || walls.point_count() + walls.cuboids.len() + self.targets().count() > MOST_OBSTACLES
        {
            return None;
        }
        let points = walls
            .blocks
            .iter()
            .map(|&block| block.into())
            .chain(walls.points.iter().cloned());
        let mut broken = Vec::from_iter(self.domain.all_half_spaces().map(beyond));
        broken.extend(points.map(|point| Condition::at(&point)));
        broken.extend(
            walls
                .cuboids
                .iter()
                .map(|cuboid| Condition::within(cuboid.sides())),
        );

        let (mut failure, edges) = (self.clone(), Cuboid::from_iter(vec![Span::ALL; dimension]));
        let lengths = length.map(|length| Span::new(0, length.high));
        failure.goals[0].targets = vec![edges.iter().copied().chain(lengths).collect()];
        failure.domain = Domain {
            edges,
            ..Domain::default()
        };
        let missed = |target: &Cuboid| {
            let place = Cuboid::from_iter(target[..dimension].iter().copied());
            place
                .sides()
                .map(beyond)
                .chain(broken.iter().cloned())
                .collect()
        };
        failure.statistics.halting.ends = self
            .targets()
            .filter(|target| !target.is_empty())
            .map(missed)
            .collect();
        failure.statistics.halting.stops.extend(broken);
        failure.end_on_halting(length);
        failure.keep_before_stops();
        Some(failure)
    }
}
