//! Avoided statistics that only take away steps or close points.
//!
//! A statistic sees where a step lands, and so never the start. It closes points only if the starts
//! are not among them. Otherwise the first step is taken apart.

use num_integer::Integer;

use super::Model;
use crate::geometry::{Cuboid, HalfSpace, Span};
use crate::rules::{Condition, Statistic};

/// What it does to avoid the points of a condition.
pub(super) enum Avoidance {
    Keep(Vec<HalfSpace>),
    Close(Cuboid),
    /// No step jumps over a hyperplane, and the start lies on it.
    EitherSide,
}

impl Model {
    pub(super) fn close_what_is_avoided(&mut self) {
        let mut limits = std::mem::take(&mut self.statistics.limits);
        limits
            .retain(|(statistic, values)| *values != Span::from(0) || !self.drop_steps(statistic));
        limits.retain(|limit| {
            !self
                .avoided(limit)
                .is_some_and(|condition| self.close(condition))
        });
        self.statistics.limits = limits;
    }

    /// Whether the statistic only counts some of the steps, which are then taken away.
    fn drop_steps(&mut self, statistic: &Statistic) -> bool {
        let matching = statistic.matching_steps(&self.steps);
        let Some(matching) = matching.filter(|_| statistic.condition().is_none()) else {
            return false;
        };
        let mut matching = matching.into_iter();
        self.steps = self.steps.filtered(|_| matching.next() == Some(false));
        true
    }

    /// The condition of a statistic that counts every step that lands where it holds.
    pub(super) fn landings<'a>(&self, statistic: &'a Statistic) -> Option<&'a Condition> {
        let condition = statistic.condition()?;
        (!statistic.matching_steps(&self.steps)?.contains(&false)).then_some(condition)
    }

    fn avoided<'a>(&self, (statistic, values): &'a (Statistic, Span)) -> Option<&'a Condition> {
        self.landings(statistic)
            .filter(|_| *values == Span::from(0))
    }

    pub(super) fn avoidance(&self, condition: &Condition) -> Option<Avoidance> {
        if let Some(outside) = condition.outside() {
            return Some(Avoidance::Keep(outside));
        }
        let sides = condition.half_spaces()?;
        if let ([above, below], Some(start)) = (&sides[..], self.only_start())
            && HalfSpace::at_most(&above.normal, -above.constant) == *below
        {
            let rises = self
                .steps
                .vectors()
                .map(|step| above.normal.dot(step).abs());
            let (longest, height) = (rises.clone().max().unwrap_or(0), above.value(&start));
            let is_bounded = self.steps.rays().all(|ray| above.normal.dot(ray) == 0);
            if is_bounded && rises.fold(height, |divisor, rise| divisor.gcd(&rise)) >= longest {
                return Some(match height.signum() {
                    1 => Avoidance::Keep(vec![below.opposite()]),
                    -1 => Avoidance::Keep(vec![above.opposite()]),
                    _ => Avoidance::EitherSide,
                });
            }
        }
        let Some(cuboid) = Cuboid::whole(self.domain.dimension()).clipped(&sides) else {
            return Some(Avoidance::Keep(Vec::new()));
        };
        (sides.iter().all(|side| cuboid.lies_in(side))).then_some(Avoidance::Close(cuboid))
    }

    /// Closes the points of a condition but for the starts, and returns whether those are all.
    fn close(&mut self, condition: &Condition) -> bool {
        let starts = || {
            self.starts
                .iter()
                .map(|start| start.within(&self.domain.edges))
        };
        match self.avoidance(condition) {
            Some(Avoidance::Keep(sides)) => {
                let loosened = Vec::from_iter(sides.iter().filter_map(|side| {
                    let least = starts().map(|start| start.range(&side.normal)[0]).min()??;
                    Some(HalfSpace::at_least(&side.normal, least.min(-side.constant)))
                }));
                let spares_starts = loosened == sides;
                self.domain.keep(loosened);
                spares_starts
            }
            Some(Avoidance::Close(cuboid))
                if starts().all(|start| start.within(&cuboid).is_empty()) =>
            {
                self.domain.walls.close([cuboid]);
                true
            }
            _ => false,
        }
    }

    /// If only its start keeps its statistics from closing points: the model of the empty path, and
    /// those of the paths that go on from each first step.
    pub fn by_first_step(&self) -> Option<Vec<Self>> {
        let start = self
            .only_start()
            .filter(|start| self.domain.is_open(start) && !self.steps.has_rays())?;
        let limits = self.statistics.limits.iter();
        let avoided: Vec<_> = limits
            .map(|limit| self.avoided(limit))
            .collect::<Option<_>>()?;
        let closes =
            |condition: &&Condition| condition.holds(&start) && self.avoidance(condition).is_some();
        if self.statistics.iter().count() > avoided.len()
            || self.statistics.has_walker_rules()
            || !avoided.iter().any(closes)
        {
            return None;
        }
        let landings = (self.steps.vectors().map(|step| &start + step))
            .filter(|point| point.is_reachable() && !avoided.iter().any(|each| each.holds(point)));
        let empty = Self {
            steps: self.steps.filtered(|_| false),
            ..self.clone()
        };
        let longer = landings.map(|point| self.between((&point).into(), self.goals.clone()));
        Some(longer.chain([empty]).collect())
    }
}
