//! Where a path must stop, and what it needs in order to end.

use super::Model;
use super::avoidance::Avoidance;
use crate::geometry::{Cuboid, HalfSpace, Span, Vector};
use crate::rules::{Condition, Fold};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Halting {
    /// No step leaves a point that meets one of these.
    pub stops: Vec<Condition>,
    /// A path's last point meets some condition of each list. Only these may read the length.
    pub ends: Vec<Vec<Condition>>,
    /// Each holds at some point of a path, which may be its start.
    pub visits: Vec<Condition>,
}

impl Halting {
    pub fn conditions(&self) -> impl Iterator<Item = &Condition> {
        let Self {
            stops,
            ends,
            visits,
        } = self;
        stops.iter().chain(ends.iter().flatten()).chain(visits)
    }

    pub fn is_empty(&self) -> bool {
        self.stops.len() + self.ends.len() + self.visits.len() == 0
    }

    pub fn stops_at(&self, point: &[i64]) -> bool {
        self.stops.iter().any(|stop| stop.holds(point))
    }

    pub fn may_end_at(&self, point: &[i64]) -> bool {
        (self.ends.iter()).all(|any| any.iter().any(|end| end.holds(point)))
    }
}

impl Model {
    /// Keeps the paths on which a form's greatest, least or last value is in a span.
    pub fn limit(&mut self, fold: Fold, form: &HalfSpace, values: Span) {
        let [low, high] = values
            .ends()
            .map(|end| Some(i128::from(end?) - form.constant));
        let above = low.map(|low| HalfSpace::at_least(&form.normal, low));
        let below = high.map(|high| HalfSpace::at_most(&form.normal, high));
        let (kept, reached) = match fold {
            Fold::Max => (below, above),
            Fold::Min => (above, below),
            Fold::End => return self.end_within(Vec::from_iter(above.into_iter().chain(below))),
        };
        self.domain.keep(kept);
        self.statistics
            .halting
            .visits
            .extend(reached.map(|side| Condition::within([side])));
    }

    /// Where that leaves cuboids as the targets, every method still applies.
    fn end_within(&mut self, sides: Vec<HalfSpace>) {
        let targets = self.goals.iter_mut().flat_map(|goal| &mut goal.targets);
        for target in targets {
            *target = (target.clone().clipped(&sides))
                .unwrap_or_else(|| target.iter().map(|_| Span::EMPTY).collect());
        }
        let is_inside =
            |target: &Cuboid| target.is_empty() || sides.iter().all(|side| target.lies_in(side));
        if !self.targets().all(is_inside) {
            self.statistics
                .halting
                .ends
                .push(vec![Condition::within(sides)]);
        }
    }

    /// Adds the half-spaces that no path can leave for its stops: all but its last point lie before them.
    pub(super) fn keep_before_stops(&mut self) {
        let start = self.only_start();
        if start.is_some_and(|start| self.statistics.halting.stops_at(&start)) {
            self.steps = self.steps.filtered(|_| false);
        }
        let stops = self.statistics.halting.stops.iter();
        let before = stops.filter_map(|stop| match self.avoidance(stop)? {
            Avoidance::Keep(sides) => Some(sides),
            _ => None,
        });
        let loosened = |side: HalfSpace| {
            let starts = self
                .starts
                .iter()
                .map(|start| start.within(&self.domain.edges).range(&side.normal)[0]);
            let least = (self.steps.least(&side.normal).min(0) - side.constant).min(starts.min()??);
            (self.steps.rays().all(|ray| side.normal.dot(ray) >= 0))
                .then(|| HalfSpace::at_least(&side.normal, least))
        };
        let sides = Vec::from_iter(before.flatten().filter_map(loosened));
        self.domain.keep(sides);
    }

    /// For a walker: it ends at a stop, or after its last step.
    pub(super) fn end_on_halting(&mut self, length: Option<Span>) {
        let (halting, axis) = (&mut self.statistics.halting, self.domain.dimension());
        let last = length.map(|length| {
            Condition::within([HalfSpace::at_least(
                &Vector::unit(axis + 1, axis),
                length.high.into(),
            )])
        });
        halting
            .ends
            .push(halting.stops.iter().cloned().chain(last).collect());
    }

    /// Whether a condition reads the length, which must then stay a coordinate.
    pub(super) fn reads_length(&self) -> bool {
        (self.statistics.halting.conditions())
            .any(|condition| condition.dimension() > self.domain.dimension())
    }
}
