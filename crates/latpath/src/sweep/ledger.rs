//! What a path has to remember for its statistics, and what each step does to its count.

use latpath_arith::recurrence::Semiring;

use super::machine::Machine;
use crate::course::{Outline, Scoring};
use crate::error::Error;
use crate::geometry::{Line, Span, Vector};
use crate::rules::{Board, Condition, Measure, Pattern, Statistic, Steps};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct State {
    machine: u32,
    /// The counters as digits of a mixed radix.
    counters: u64,
    /// A total is a second sweep beside the count, which each step feeds with the count times its gain.
    is_total: bool,
}

/// What matters about the point that a step lands on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Place {
    /// A bit for each pattern whose condition holds here.
    allowed: u64,
    /// 0 unless area is measured.
    y: i64,
}

/// What one step adds to the statistics.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Gains {
    matches: u64,
    area: u128,
}

#[derive(Clone, Copy, Debug)]
enum Gauge {
    /// The number of a pattern's bit.
    Matches(usize),
    Area,
}

impl Gauge {
    fn read(self, gains: Gains) -> u128 {
        match self {
            Self::Matches(bit) => (gains.matches >> bit & 1).into(),
            Self::Area => gains.area,
        }
    }
}

#[derive(Clone, Debug)]
struct Counter {
    gauge: Gauge,
    least: u64,
    cap: u64,
    /// Whether it stays at the cap, which is then the least value, or ends a path that passes it.
    saturates: bool,
    /// Whether the start counts as a landing, as it does for a waypoint.
    counts_start: bool,
    /// The weight of its digit.
    unit: u64,
}

impl Counter {
    fn value(&self, counters: u64) -> u64 {
        counters / self.unit % (self.cap + 1)
    }

    fn after(&self, counters: u64, gain: u128) -> Option<u64> {
        if gain == 0 {
            return Some(counters);
        }
        let room = self.cap - self.value(counters);
        (self.saturates || gain <= room.into())
            .then(|| counters + gain.min(room.into()) as u64 * self.unit)
    }
}

#[derive(Clone, Debug)]
pub struct Ledger {
    machine: Machine,
    moves: Vec<Vector>,
    /// Each with the number of its pattern's bit.
    conditions: Vec<(usize, Condition)>,
    measures_area: bool,
    counters: Vec<Counter>,
    weights: Vec<(Gauge, u64)>,
    total: Option<Gauge>,
    tally: Option<Gauge>,
    /// Whether some least value is out of reach, so that there are prefixes but no paths.
    pub is_hopeless: bool,
    /// Bounds on the states at a point, the moves out of them, and the sum of those moves' factors.
    pub states: f64,
    pub transitions: f64,
    pub growth: f64,
    /// A bound on the bits that weights and a total add to a count.
    pub extra_bits: f64,
}

impl Ledger {
    /// `None` if even the empty path is past a limit.
    pub fn new(
        scoring: &Scoring,
        waypoints: &[Vector],
        steps: &Steps,
        outline: &Outline,
    ) -> Result<Option<Self>, Error> {
        let visits: Vec<_> = waypoints
            .iter()
            .map(|&at| Statistic::landings(at))
            .collect();
        let mut patterns: Vec<(&Pattern, Option<&Condition>)> = Vec::new();
        for statistic in scoring.statistics().chain(&visits) {
            patterns.extend(parts(statistic).filter(|parts| !patterns.contains(parts)));
        }
        if patterns.len() > Board::MAX_PATTERNS {
            return Err(too_many_states());
        }
        let gauge = |statistic: &Statistic| {
            let bit = patterns
                .iter()
                .position(|&known| Some(known) == parts(statistic));
            bit.map_or(Gauge::Area, Gauge::Matches)
        };

        let limits = (scoring.limits.iter()).map(|(statistic, values)| (statistic, *values, false));
        let visits = visits.iter().map(|visit| (visit, Span::from(1..), true));
        let (mut counters, mut unit, mut forbidden) = (Vec::new(), 1u64, 0);
        let mut is_hopeless = false;
        for (statistic, Span { low, high }, counts_start) in limits.chain(visits) {
            let most = outline.most(statistic) + i128::from(counts_start);
            let saturates = high == i64::MAX || most <= high.into();
            is_hopeless |= low > high || most < low.into();
            let low = if is_hopeless { 0 } else { low };
            match gauge(statistic) {
                _ if high < 0 => return Ok(None),
                _ if low == 0 && saturates => {}
                Gauge::Matches(bit) if high == 0 && patterns[bit].1.is_none() => {
                    forbidden |= 1 << bit
                }
                gauge => {
                    let cap = if saturates { low } else { high } as u64;
                    counters.push(Counter {
                        gauge,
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

        let machine = Machine::new(
            &Vec::from_iter(patterns.iter().map(|one| one.0)),
            forbidden,
            steps,
        )?;
        let copies = unit as f64 * if scoring.total.is_some() { 2.0 } else { 1.0 };
        let longest = steps.vectors().map(|step| step.x).max().unwrap_or(0) as f64;
        let one_step = |statistic: &Statistic| match statistic.measure {
            Measure::Matches(..) => 1.0,
            Measure::Area => longest * outline.bounds.y.high as f64,
        };
        let transitions = machine.allowed_moves() as f64 * copies;
        let each = patterns.iter().enumerate();
        let conditions = each.filter_map(|(bit, &(_, condition))| Some((bit, condition?.clone())));
        let weights = scoring.weights.iter();
        Ok(Some(Self {
            moves: steps.vectors().collect(),
            conditions: conditions.collect(),
            measures_area: scoring
                .statistics()
                .any(|statistic| parts(statistic).is_none()),
            counters,
            is_hopeless,
            weights: weights
                .map(|(statistic, base)| (gauge(statistic), *base))
                .collect(),
            total: scoring.total.as_ref().map(gauge),
            tally: scoring.tally.as_ref().map(|tally| gauge(tally.statistic())),
            states: machine.states() as f64 * copies,
            transitions,
            growth: transitions.max(1.0) * factor_bits(scoring, one_step).exp2(),
            extra_bits: factor_bits(scoring, |statistic| outline.most(statistic) as f64),
            machine,
        }))
    }

    pub fn place(&self, point: Vector) -> Place {
        let failing = self
            .conditions
            .iter()
            .filter(|(_, condition)| !condition.holds(point));
        Place {
            allowed: failing.fold(u64::MAX, |allowed, (bit, _)| allowed & !(1 << bit)),
            y: if self.measures_area { point.y } else { 0 },
        }
    }

    /// The lines on which the place can change along a row, or `None` if it can at any point.
    pub fn boundaries(&self, along: Vector) -> Option<Vec<Line>> {
        let lines = self
            .conditions
            .iter()
            .flat_map(|(_, condition)| condition.boundaries());
        lines
            .collect::<Option<_>>()
            .filter(|_| !self.measures_area || along.y == 0)
    }

    pub fn start(&self, place: Place) -> State {
        let gains = Gains {
            matches: place.allowed,
            area: 0,
        };
        let visited = self.counters.iter().filter(|counter| counter.counts_start);
        State {
            counters: visited
                .map(|visit| visit.gauge.read(gains) as u64 * visit.unit)
                .sum(),
            ..State::default()
        }
    }

    /// `None` if the step breaks a limit.
    pub fn after(&self, state: State, step: usize, place: Place) -> Option<(State, Gains)> {
        let (machine, matches) = self.machine.after(state.machine, step)?;
        let Vector { x: dx, y: dy } = self.moves[step];
        let area = i128::from(dx) * i128::from(place.y - dy);
        let gains = Gains {
            matches: matches & place.allowed,
            area: if self.measures_area { area as u128 } else { 0 },
        };
        self.counted(State { machine, ..state }, gains)
    }

    fn counted(&self, mut state: State, gains: Gains) -> Option<(State, Gains)> {
        for counter in &self.counters {
            state.counters = counter.after(state.counters, counter.gauge.read(gains))?;
        }
        Some((state, gains))
    }

    /// What ending here adds, or `None` if a path may not.
    pub fn end(&self, state: State, place: Place) -> Option<Gains> {
        let gains = Gains {
            matches: self.machine.ending(state.machine)? & place.allowed,
            area: 0,
        };
        let (state, gains) = self.counted(state, gains)?;
        let is_met = |counter: &Counter| counter.value(state.counters) >= counter.least;
        (!self.is_hopeless && self.counters.iter().all(is_met)).then_some(gains)
    }

    /// The states that get a count that comes to `state` with these gains, each with its factor.
    pub fn factors<S: Semiring>(
        &self,
        semiring: &S,
        state: State,
        gains: Gains,
    ) -> impl Iterator<Item = (State, Option<S::Word>)> + use<S> {
        let weighed = |first: Option<S::Word>| {
            self.weights
                .iter()
                .fold(first, |factor, &(gauge, base)| match gauge.read(gains) {
                    0 => factor,
                    power => {
                        let factor = factor.unwrap_or_else(|| semiring.small(1));
                        Some(semiring.times_power(factor, base, power))
                    }
                })
        };
        let gain = self.total.map_or(0, |gauge| gauge.read(gains));
        let fed = (gain > 0 && !state.is_total).then(|| {
            let is_total = true;
            (
                State { is_total, ..state },
                weighed((gain > 1).then(|| semiring.small(gain))),
            )
        });
        [(state, weighed(None))].into_iter().chain(fed)
    }

    /// The factor with which the count of a path that ends in `state` enters the answer, if it does.
    pub fn final_factor<S: Semiring>(
        &self,
        semiring: &S,
        state: State,
        gains: Gains,
    ) -> Option<S::Word> {
        let mut factors = self.factors(semiring, state, gains);
        let (_, factor) = factors.find(|(state, _)| state.is_total == self.total.is_some())?;
        Some(factor.unwrap_or_else(|| semiring.small(1)))
    }

    /// How far the gains move the polynomial.
    pub fn shift(&self, gains: Gains) -> u128 {
        self.tally.map_or(0, |gauge| gauge.read(gains))
    }
}

fn parts(statistic: &Statistic) -> Option<(&Pattern, Option<&Condition>)> {
    match &statistic.measure {
        Measure::Matches(pattern, condition) => Some((pattern, condition.as_ref())),
        Measure::Area => None,
    }
}

/// The bits of all weights and the total's factor, when each statistic is `most`.
fn factor_bits(scoring: &Scoring, most: impl Fn(&Statistic) -> f64) -> f64 {
    let weight =
        |(statistic, base): &(Statistic, u64)| most(statistic) * (*base.max(&1) as f64).log2();
    let total = scoring.total.iter().map(|total| (most(total) + 1.0).log2());
    scoring.weights.iter().map(weight).chain(total).sum()
}

fn too_many_states() -> Error {
    Error::past_limit(
        "the statistics and waypoints together need over 2^64 states; give fewer of them, or narrower limits",
    )
}
