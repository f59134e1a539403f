//! The weighted automaton of a model's statistics: what a path has to remember, and what each step does
//! to its count.

use super::counter::{Counter, Gains, Increment};
use super::dfa::Dfa;
use super::state::{Site, State, Step};
use crate::arithmetic::{Counted, Semiring};
use crate::error::Error;
use crate::geometry::{Cuboid, HalfSpace, Span, Vector};
use crate::model::{Halting, Polytope, Statistics};
use crate::rules::{Board, Condition, Measure, Pattern, Statistic, Steps};

#[derive(Clone, Debug)]
pub struct Automaton {
    dfa: Dfa,
    /// For each move: the number of its step in the DFA, its dx and its dy.
    moves: Vec<(usize, (i64, i64))>,
    /// Each with the number of its pattern's bit.
    conditions: Vec<(usize, Condition)>,
    measures_area: bool,
    halting: Halting,
    counters: Vec<Counter>,
    weights: Vec<(Increment, u64)>,
    total: Option<Increment>,
    /// Each with its greatest value, and the power of the variable that one of it stands for.
    tallies: Vec<(Increment, i128, u128)>,
    /// Whether some least value is out of reach, so that there are prefixes but no paths.
    pub is_hopeless: bool,
    /// Bounds on the states at a point, the moves out of them, and the sum of those moves' factors.
    pub states: f64,
    pub transitions: f64,
    pub growth: f64,
    /// A bound on the bits that weights and a total add to a count.
    pub extra_bits: f64,
}

impl Automaton {
    /// `None` if even the empty path is past a limit.
    pub fn new(
        statistics: &Statistics,
        waypoints: &[Vector],
        steps: &Steps,
        polytope: &Polytope,
    ) -> Result<Option<Self>, Error> {
        let visits: Vec<_> = (waypoints
            .iter()
            .map(Condition::at)
            .chain(statistics.halting.visits.clone()))
        .map(Statistic::landings)
        .collect();
        let mut patterns: Vec<(&Pattern, Option<&Condition>)> = Vec::new();
        for statistic in statistics.iter().chain(&visits) {
            patterns.extend(parts(statistic).filter(|parts| !patterns.contains(parts)));
        }
        if patterns.len() > Board::MAX_PATTERNS {
            return Err(too_many_states());
        }
        let increment = |statistic: &Statistic| {
            let bit = patterns
                .iter()
                .position(|&known| Some(known) == parts(statistic));
            bit.map_or(Increment::Area, Increment::Matches)
        };

        let limits =
            (statistics.limits.iter()).map(|(statistic, values)| (statistic, *values, false));
        let visits = visits.iter().map(|visit| (visit, Span::from(1..), true));
        let (mut counters, mut unit, mut forbidden) = (Vec::new(), 1u64, 0);
        let mut is_hopeless = false;
        for (statistic, Span { low, high }, counts_start) in limits.chain(visits) {
            let most = polytope.most(statistic) + i128::from(counts_start);
            let saturates = high == i64::MAX || most <= high.into();
            is_hopeless |= low > high || most < low.into();
            let low = if is_hopeless { 0 } else { low };
            match increment(statistic) {
                _ if high < 0 => return Ok(None),
                _ if low == 0 && saturates => {}
                Increment::Matches(bit) if high == 0 && patterns[bit].1.is_none() => {
                    forbidden |= 1 << bit
                }
                increment => {
                    let cap = if saturates { low } else { high } as u64;
                    counters.push(Counter {
                        increment,
                        least: low as u64,
                        cap,
                        saturates,
                        counts_start,
                        unit,
                    });
                    unit = unit.checked_mul(cap + 1).ok_or_else(too_many_states)?;
                }
            }
        }

        let (read, symbols) = (
            patterns.iter().map(|one| one.0),
            Vec::from_iter(steps.symbols()),
        );
        let dfa = Dfa::new(&Vec::from_iter(read), forbidden, &symbols)?;
        let allowing = Vec::from_iter((0..symbols.len()).map(|step| dfa.allowing(step)));
        let moves = Vec::from_iter(steps.moves().iter().map(|step| {
            (
                symbols.partition_point(|&symbol| symbol < step.symbol),
                step.by.pair(),
            )
        }));
        let copies = unit as f64 * if statistics.total.is_some() { 2.0 } else { 1.0 };
        let longest = steps.vectors().map(|step| step[0]).max().unwrap_or(0) as f64;
        let one_step = |statistic: &Statistic| match statistic.measure {
            Measure::Matches(..) | Measure::Fold(..) => 1.0,
            Measure::Area => longest * polytope.bounds[1].high as f64,
        };
        let transitions = moves
            .iter()
            .map(|&(step, _)| allowing[step] as f64)
            .sum::<f64>()
            * copies;
        let each = patterns.iter().enumerate();
        let conditions = each.filter_map(|(bit, &(_, condition))| Some((bit, condition?.clone())));
        let (mut tallies, mut stride) = (Vec::new(), 1u128);
        for tally in statistics.tallies.iter().rev() {
            let most = polytope.most(&tally.statistic);
            tallies.insert(0, (increment(&tally.statistic), most, stride));
            stride = stride.saturating_mul(most as u128 + 1);
        }
        let weights = statistics.weights.iter();
        Ok(Some(Self {
            moves,
            conditions: conditions.collect(),
            measures_area: statistics
                .iter()
                .any(|statistic| parts(statistic).is_none()),
            halting: statistics.halting.clone(),
            counters,
            is_hopeless,
            weights: weights
                .map(|(statistic, base)| (increment(statistic), *base))
                .collect(),
            total: statistics.total.as_ref().map(increment),
            tallies,
            states: dfa.states() as f64 * copies,
            transitions,
            growth: transitions.max(1.0) * factor_bits(statistics, one_step).exp2(),
            extra_bits: factor_bits(statistics, |statistic| polytope.most(statistic) as f64),
            dfa,
        }))
    }

    pub fn site(&self, point: &Vector) -> Site {
        let failing = self
            .conditions
            .iter()
            .filter(|(_, condition)| !condition.holds(point));
        Site {
            allowed: failing.fold(u64::MAX, |allowed, (bit, _)| allowed & !(1 << bit)),
            y: if self.measures_area { point[1] } else { 0 },
            stops: self.halting.stops_at(point),
            may_end: self.halting.may_end_at(point),
        }
    }

    /// The site of every point, if no statistic looks at points.
    #[inline]
    pub fn only_site(&self) -> Option<Site> {
        (self.conditions.is_empty() && !self.measures_area && self.halting.is_empty()).then_some(
            Site {
                allowed: u64::MAX,
                y: 0,
                stops: false,
                may_end: true,
            },
        )
    }

    /// The boundaries at which the site can change along a row, or `None` if it can at any point.
    pub fn boundaries(&self, along: &Vector) -> Option<Vec<HalfSpace>> {
        let conditions = self.conditions.iter().map(|(_, condition)| condition);
        let each = conditions
            .chain(self.halting.conditions())
            .map(|condition| condition.boundaries(along));
        let boundaries = each.collect::<Option<Vec<_>>>()?.concat();
        (!self.measures_area || along[1] == 0).then_some(boundaries)
    }

    pub fn start(&self, site: Site) -> State {
        let gains = Gains {
            matches: site.allowed,
            area: 0,
            stops: site.stops,
        };
        let visited = self.counters.iter().filter(|counter| counter.counts_start);
        State {
            counters: visited
                .map(|visit| visit.increment.read(gains) as u64 * visit.unit)
                .sum(),
            is_stopped: site.stops,
            ..State::default()
        }
    }

    /// `None` if the path has stopped, or the step completes a forbidden pattern.
    pub fn step(&self, state: State, step: usize) -> Option<Step> {
        let (step, (dx, dy)) = self.moves[step];
        let (dfa, matches) = self
            .dfa
            .after(state.dfa, step)
            .filter(|_| !state.is_stopped)?;
        Some(Step {
            state: State { dfa, ..state },
            matches,
            width: if self.measures_area { dx } else { 0 },
            rise: dy,
        })
    }

    /// `None` if the gains break a limit.
    #[inline]
    pub fn counted(&self, mut state: State, gains: Gains) -> Option<State> {
        for counter in &self.counters {
            state.counters = counter.after(state.counters, counter.increment.read(gains))?;
        }
        state.is_stopped = gains.stops;
        Some(state)
    }

    /// `None` if the step breaks a limit.
    #[inline]
    pub fn after(&self, state: State, step: usize, site: Site) -> Option<(State, Gains)> {
        let step = self.step(state, step)?;
        let gains = step.gains(site);
        Some((self.counted(step.state, gains)?, gains))
    }

    /// What ending here adds, or `None` if a path may not.
    pub fn end(&self, state: State, site: Site) -> Option<Gains> {
        let gains = Gains {
            matches: self.dfa.ending(state.dfa)? & site.allowed,
            area: 0,
            stops: site.stops,
        };
        let state = self.counted(state, gains)?;
        let is_met = |counter: &Counter| counter.value(state.counters) >= counter.least;
        (site.may_end && !self.is_hopeless && self.counters.iter().all(is_met)).then_some(gains)
    }

    /// The states that get a count that comes to `state` with these gains, each with its factor. That
    /// includes the `chance` of the step.
    #[inline(always)]
    pub fn factors<S: Semiring>(
        &self,
        semiring: &S,
        state: State,
        gains: Gains,
        chance: Option<&S::Value>,
    ) -> Counted<impl Iterator<Item = (State, Option<S::Value>)> + use<S>> {
        let times = |factor: Option<S::Value>, other: S::Value| match factor {
            Some(factor) => semiring.mul(&factor, &other),
            None => Ok(other),
        };
        let mut weight = chance.cloned();
        for &(increment, base) in &self.weights {
            if let power @ 1.. = increment.read(gains) {
                weight = Some(times(weight, semiring.power(base, power)?)?);
            }
        }
        let totalling = State {
            is_total: true,
            ..state
        };
        let fed = match self.total_gain(gains) {
            _ if state.is_total => None,
            0 => None,
            1 => Some((totalling, weight.clone())),
            gain => Some((
                totalling,
                Some(times(weight.clone(), semiring.big(&gain.into()))?),
            )),
        };
        Ok([(state, weight)].into_iter().chain(fed))
    }

    /// The factor with which the count of a path that ends in `state` enters the answer, if it does.
    pub fn final_factor<S: Semiring>(
        &self,
        semiring: &S,
        state: State,
        gains: Gains,
    ) -> Counted<Option<Option<S::Value>>> {
        let mut factors = self.factors(semiring, state, gains, None)?;
        let counted = factors.find(|(state, _)| state.is_total == self.total.is_some());
        Ok(counted.map(|(_, factor)| factor))
    }

    /// What the gains add to the total.
    pub fn total_gain(&self, gains: Gains) -> u128 {
        self.total.map_or(0, |increment| increment.read(gains))
    }

    /// How far the gains move the polynomial.
    pub fn shift(&self, gains: Gains) -> u128 {
        self.weighted(
            self.tallies
                .iter()
                .map(|(increment, ..)| increment.read(gains)),
        )
    }

    /// The power that stands for these values of the first tallies.
    pub fn power(&self, values: &[i64]) -> u128 {
        self.weighted(values.iter().map(|&value| value.max(0) as u128))
    }

    fn weighted(&self, values: impl Iterator<Item = u128>) -> u128 {
        let parts = self.tallies.iter().zip(values);
        parts.fold(0, |sum, ((.., stride), value)| {
            sum.saturating_add(stride.saturating_mul(value))
        })
    }

    /// Those of some values of the tallies that a path may have.
    pub fn possible(&self, values: &Cuboid) -> Cuboid {
        let spans = values.iter().zip(&self.tallies);
        spans
            .map(|(span, &(_, most, _))| span.up_to(most))
            .collect()
    }

    /// The highest power that stands for one of these values.
    pub fn degree(&self, values: &Cuboid) -> u128 {
        self.power(&self.possible(values).highest())
    }
}

fn parts(statistic: &Statistic) -> Option<(&Pattern, Option<&Condition>)> {
    match &statistic.measure {
        Measure::Matches(pattern, condition) => Some((pattern, condition.as_ref())),
        Measure::Area | Measure::Fold(..) => None,
    }
}

/// The bits of all weights and the total's factor, when each statistic is `most`.
fn factor_bits(statistics: &Statistics, most: impl Fn(&Statistic) -> f64) -> f64 {
    let weight =
        |(statistic, base): &(Statistic, u64)| most(statistic) * (*base.max(&1) as f64).log2();
    let total = statistics
        .total
        .iter()
        .map(|total| (most(total) + 1.0).log2());
    statistics.weights.iter().map(weight).chain(total).sum()
}

fn too_many_states() -> Error {
    Error::past_limit(
        "the statistics and waypoints together need over 2^64 states; give fewer of them, or narrower limits",
    )
}
