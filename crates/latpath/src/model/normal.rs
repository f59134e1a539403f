//! The normal form of a model, by the rewrites that need no polytope.

use std::ops::Deref;

use num_bigint::BigInt;

use super::Model;
use crate::geometry::{Cuboid, MAX_SIDE, Span, Vector, big_dot, kernel};
use crate::rules::{Statistic, Steps};

/// A model that has ends, and no statistic or length that is plainly something simpler. Solvers take
/// no other.
#[derive(Clone, Debug)]
pub struct Normal(pub(super) Model);

impl Deref for Normal {
    type Target = Model;

    fn deref(&self) -> &Model {
        &self.0
    }
}

/// What turns the counts of a normal form into those of its model.
#[derive(Clone, Debug, Default)]
pub struct Factor {
    /// Each count is multiplied by these bases to their exponents.
    pub powers: Vec<(u64, u64)>,
    /// Where the one count stands among those by value, if all paths have the same.
    pub position: Option<usize>,
}

impl Factor {
    pub fn is_one(&self) -> bool {
        self.powers.is_empty() && self.position.is_none()
    }
}

impl Model {
    /// `None` if there is plainly no path. What is taken out of the counts goes into `factor`.
    pub fn normalised(mut self, factor: &mut Factor) -> Option<Normal> {
        self.starts.retain(|start| !start.is_empty());
        for goal in &mut self.goals {
            goal.targets.retain(|target| !target.is_empty());
        }
        self.starts.first().and(self.targets().next())?;
        self.close_what_is_avoided();
        if self.goals.len() == 1 {
            self.drop_shared_length()?;
            self.drop_shared_statistics(factor)?;
            self.gather_waypoints();
        }
        Some(Normal(self))
    }

    /// The sum of the steps' gains, if it is the same for all paths. That is so where the gains are a
    /// linear form of the steps, which is level across the starts and across the targets.
    fn shared_sum(&self, steps: &Steps, gains: impl Iterator<Item = bool>) -> Option<i64> {
        let rows = steps.vectors().zip(gains);
        let rows = rows.map(|(step, gain)| step.extended(-i64::from(gain)).to_big());
        let rows = rows.chain(steps.rays().map(Vector::to_big));
        let mut solutions = kernel(steps.dimension() + 1, rows).into_iter();
        let mut form = solutions.find(|form| form.last() != Some(&BigInt::ZERO))?;
        let divisor = form.pop()?;
        let level = |ends: &[Cuboid]| {
            let mut levels = ends.iter().map(|end| {
                let mut spans = form.iter().zip(end.iter());
                let is_level =
                    spans.all(|(slope, span)| *slope == BigInt::ZERO || span.len() == 1.0);
                is_level.then(|| big_dot(&form, &end.lowest().to_big()))
            });
            let first = levels.next()?;
            levels.all(|level| level == first).then_some(first)?
        };
        let sum = (level(&self.goals[0].targets)? - level(&self.starts)?) / divisor;
        // Where it is negative or no whole number there is no path, and any value will do.
        sum.max(BigInt::ZERO).try_into().ok()
    }

    fn drop_shared_length(&mut self) -> Option<()> {
        let axis = self.domain.dimension();
        if self.has_length()
            && !self.reads_length()
            && let Some(length) = self.shared_sum(&self.spatial_steps(), std::iter::repeat(true))
        {
            let length = length.saturating_add(self.starts[0][axis].low);
            self.goals[0]
                .targets
                .retain(|target| target[axis].contains(length));
            self.drop_length();
        }
        self.targets().next().map(drop)
    }

    pub(super) fn drop_length(&mut self) {
        self.steps = self.spatial_steps();
        let targets = self.goals.iter_mut().flat_map(|goal| &mut goal.targets);
        for end in targets.chain(&mut self.starts) {
            *end = end.truncated(self.domain.dimension());
        }
    }

    fn drop_shared_statistics(&mut self, factor: &mut Factor) -> Option<()> {
        let (mut statistics, mut is_met) = (std::mem::take(&mut self.statistics), true);
        let shared = |statistic: &Statistic| {
            let gains = statistic.matching_steps(&self.steps)?.into_iter();
            (statistic.condition().is_none()).then(|| self.shared_sum(&self.steps, gains))?
        };
        statistics.limits.retain(|(statistic, values)| {
            (shared(statistic).map(|value| is_met &= values.contains(value))).is_none()
        });
        statistics.weights.retain(|(statistic, base)| {
            (shared(statistic).map(|value| factor.powers.push((*base, value as u64)))).is_none()
        });
        if let Some(value) = statistics.total.as_ref().and_then(shared) {
            factor.powers.push((value as u64, 1));
            statistics.total = None;
        }
        if let [tally] = &statistics.tallies[..]
            && let Some(value) = shared(&tally.statistic)
        {
            let asked = std::mem::take(&mut self.goals[0].values)[0];
            is_met &= asked.contains(value);
            factor.position = (!tally.is_summed).then_some(value.abs_diff(asked.low) as usize);
            statistics.tallies.clear();
        }
        self.statistics = statistics;
        is_met.then_some(())
    }

    /// A point that a path must land on is a waypoint, and one that is an end of every path is none.
    fn gather_waypoints(&mut self) {
        let (dimension, mut limits) = (
            self.domain.dimension(),
            std::mem::take(&mut self.statistics.limits),
        );
        limits.retain(|(statistic, values)| {
            let sides = self
                .landings(statistic)
                .and_then(|condition| condition.half_spaces());
            let point = sides.and_then(|sides| {
                let point = Cuboid::whole(dimension).clipped(&sides)?.point();
                point.filter(|point| sides.iter().all(|side| side.allows(point)))
            });
            let point = point.filter(|point| {
                let is_start = self.starts.iter().any(|start| start.contains(point));
                *values == Span::from(1..)
                    && !is_start
                    && point.iter().all(|value| value.abs() <= MAX_SIDE)
            });
            let Some(point) = point else {
                return true;
            };
            self.waypoints
                .extend((!self.waypoints.contains(&point)).then_some(point));
            false
        });
        self.statistics.limits = limits;
        for ends in [&self.starts, &self.goals[0].targets] {
            let is_every_end = |waypoint: &_| {
                ends.iter()
                    .all(|end| end.truncated(dimension) == Cuboid::from(waypoint))
            };
            self.waypoints.retain(|waypoint| !is_every_end(waypoint));
        }
    }
}
