//! Counts that are a coefficient of a power of the step polynomial, less that of a mirror image.
//!
//! Steps that end on one line all go equally far, so n of them have the polynomial Pⁿ. Where one of three
//! steps is the sum of the others, the paths across x rows have (a + cz)ˣ / (1 − bz)ˣ⁺¹. With z scaled so
//! that both start with 1, a step up and a step down count only by the product of their weights. That is
//! what lets a floor reflect weighted paths.

use latpath_arith::holonomic::{Polynomial, PowerSeries};
use latpath_arith::{Cost, log2_lattice};
use num_bigint::BigInt;
use num_integer::Integer;
use smallvec::SmallVec;

use crate::arithmetic::{Arithmetic, BinomialRing, Counted, Price, Solver};
use crate::geometry::{HalfSpace, Vector};
use crate::model::Normal;

/// The most places by which the steps' ends may lie apart.
const MOST_DEGREE: u64 = 1 << 10;

/// The most steps of a path, times that degree.
const MOST_PLACES: u64 = 1 << 60;

/// To make the series and to invert its last denominator.
const SETUP_NANOS: f64 = 5000.0;

#[derive(Clone, Debug)]
pub struct StepPowers {
    /// The weight of each place along the line of the steps' ends. If `is_diagonal`, those of the two
    /// steps, and between them that of their sum.
    pub weights: SmallVec<[u64; 3]>,
    pub is_diagonal: bool,
    /// The steps and the sum of their places, or the rows and the columns.
    pub size: [u64; 2],
    /// With a floor: one more than the height of the lower end above it.
    pub clearance: Option<u64>,
}

impl StepPowers {
    pub fn of(model: &Normal) -> Option<Self> {
        let steps = weighted_steps(model)?;
        let (start, target) = (model.only_start()?, model.only_target()?);
        let way = &target - &start;
        let (mut powers, edges) =
            Self::on_line(&steps, &way).or_else(|| Self::diagonal(&steps, &way))?;
        // Paths keep to the parallelogram of the two outer steps, which they take so often, over `parts`.
        let ([long, short], degree) = (powers.size, powers.weights.len() as u64 - 1);
        let (uses, parts) = match powers.is_diagonal {
            true => ([long, short], 1),
            false => ([(degree * long).checked_sub(short)?, short], degree),
        };
        let mut floor = None;
        for side in model.domain.all_half_spaces() {
            let slopes = edges.map(|edge| side.normal.dot(edge));
            let falls = [0, 1].map(|edge| slopes[edge].min(0).saturating_mul(uses[edge].into()));
            let room = side
                .value(&start)
                .saturating_add(1)
                .saturating_mul(parts.into());
            (side.allows(&start) && side.allows(&target)).then_some(())?;
            if falls.into_iter().fold(room, i128::saturating_add) <= 0 {
                (degree == 2 && slopes[0] == -slopes[1]).then_some(())?;
                (*floor.get_or_insert(slopes[0] > 0) == (slopes[0] > 0)).then_some(())?;
                let clearance = lower_height(&side, [&start, &target], slopes[0])? + 1;
                powers.clearance = Some(clearance.min(powers.clearance.unwrap_or(u64::MAX)));
            }
        }
        powers.turned(uses)
    }

    /// With the two outer steps.
    fn on_line<'a>(steps: &[(&'a Vector, u64)], way: &Vector) -> Option<(Self, [&'a Vector; 2])> {
        let (first, last) = (steps[0].0, steps[steps.len() - 1].0);
        let spacing = (steps.iter()).fold(0, |all, (step, _)| (*step - first).content().gcd(&all));
        let span = last - first;
        let degree = span.content() / spacing;
        (degree as u64 <= MOST_DEGREE).then_some(())?;
        let unit = Vector::from_fn(span.len(), |axis| span[axis] / degree);
        let mut weights = SmallVec::from_elem(0, degree as usize + 1);
        for (step, weight) in steps {
            let [1, place] = combination([first, &unit], step)? else {
                return None;
            };
            *weights.get_mut(usize::try_from(place).ok()?)? = *weight;
        }
        let size = combination([first, &unit], way)?;
        (size[0] <= MOST_PLACES / degree as u64).then_some(())?;
        Some((Self::new(weights, false, size), [first, last]))
    }

    fn diagonal<'a>(steps: &[(&'a Vector, u64)], way: &Vector) -> Option<(Self, [&'a Vector; 2])> {
        let [a, b, c] = steps.try_into().ok()?;
        let mut orders = [[a, b, c], [b, c, a], [c, a, b]].into_iter();
        let [first, sum, last] = orders.find(|[first, sum, last]| first.0 + last.0 == *sum.0)?;
        let size = combination([first.0, last.0], way)?;
        (size[0].max(size[1]) <= MOST_PLACES).then_some(())?;
        Some((
            Self::new([first.1, sum.1, last.1].into(), true, size),
            [first.0, last.0],
        ))
    }

    fn new(weights: SmallVec<[u64; 3]>, is_diagonal: bool, size: [u64; 2]) -> Self {
        Self {
            weights,
            is_diagonal,
            size,
            clearance: None,
        }
    }

    /// From the side on which the coefficient is nearest, if scaling leaves no power to divide by there.
    fn turned(self, [other, own]: [u64; 2]) -> Option<Self> {
        let mut turned = self.clone();
        turned.weights.reverse();
        turned.size = [if self.is_diagonal { own } else { self.size[0] }, other];
        let both = [self, turned].into_iter();
        both.filter(|side| {
            side.size[1] <= side.size[0] || !side.is_diagonal && side.weights[0] == 1
        })
        .min_by_key(|side| side.size[1])
    }

    /// The series whose coefficients count the paths with so many steps or rows.
    fn series(&self, long: u64) -> PowerSeries {
        let (first, halves) = (BigInt::from(self.weights[0]), 2 * i128::from(long));
        let scaled = (0..)
            .zip(&self.weights[1..])
            .map(|(power, &weight)| first.pow(power) * weight);
        let scaled = Vec::from_iter([BigInt::ONE].into_iter().chain(scaled));
        if !self.is_diagonal {
            return PowerSeries::new(&[(Polynomial::from_iter(scaled), halves)], 1);
        }
        let [above, below] =
            [scaled[1].clone(), -&scaled[2]].map(|own| Polynomial::from_iter([BigInt::ONE, own]));
        PowerSeries::new(&[(above, halves), (below, -halves - 2)], 1)
    }

    /// The size of the mirror image, if a path reaches it.
    fn mirror(&self) -> Option<[u64; 2]> {
        let ([long, short], gap) = (self.size, self.clearance?);
        Some(match self.is_diagonal {
            true => [long + gap.min(short), short.checked_sub(gap)?],
            false => [long, short.checked_sub(gap.checked_mul(2)?)?],
        })
    }

    /// A bound on the bits of the count.
    pub fn bits(&self) -> f64 {
        let ([long, short], bits) = (self.size, |weight: f64| weight.log2());
        let weights = self.weights.iter().map(|&weight| weight as f64);
        match self.weights[..] {
            [first, sum, last] if self.is_diagonal => {
                let (first, pair) = (first as f64, first as f64 * last as f64);
                log2_lattice(long, short)
                    + (long - short) as f64 * bits(first)
                    + short as f64 * bits(pair + sum as f64)
            }
            // The second bound is the tighter one for a coefficient near the start.
            _ => (long as f64 * bits(weights.clone().sum()))
                .min(log2_lattice(long, short) + long as f64 * bits(weights.fold(1.0, f64::max))),
        }
    }
}

/// The different steps in order, with their weights, if there are at least three and no other rule but
/// half-spaces.
fn weighted_steps(model: &Normal) -> Option<SmallVec<[(&Vector, u64); 4]>> {
    let (moves, statistics) = (model.steps.moves(), &model.statistics);
    let is_plain = moves.len() >= 3
        && model.domain.walls.is_empty()
        && model.waypoints.is_empty()
        && !model.steps.has_rays()
        && !statistics.has_walker_rules()
        && statistics.iter().count() == statistics.weights.len();
    let mut weights: SmallVec<[u64; 4]> = is_plain.then(|| SmallVec::from_elem(1, moves.len()))?;
    for (statistic, base) in &statistics.weights {
        let matching = statistic.matching_steps(&model.steps);
        for (weight, matches) in weights
            .iter_mut()
            .zip(matching.filter(|_| statistic.condition().is_none())?)
        {
            *weight = weight.checked_mul(if matches { *base } else { 1 })?;
        }
    }
    let mut steps: SmallVec<[(&Vector, u64); 4]> = SmallVec::new();
    for (step, weight) in model.steps.vectors().zip(weights) {
        match steps.binary_search_by_key(&step, |&(known, _)| known) {
            Ok(index) => steps[index].1 = steps[index].1.checked_add(weight)?,
            Err(index) => steps.insert(index, (step, weight)),
        }
    }
    (steps.len() >= 3).then_some(steps)
}

/// How often each of two independent vectors is taken to make a third, if that is possible.
fn combination([first, second]: [&Vector; 2], sum: &Vector) -> Option<[u64; 2]> {
    let axes = first.independent_axes(second)?;
    let times = [sum.minor(second, axes), first.minor(sum, axes)]
        .map(|minor| minor / first.minor(second, axes));
    let times = [u64::try_from(times[0]).ok()?, u64::try_from(times[1]).ok()?];
    let is_made = |axis: usize| {
        let parts = [(first, times[0]), (second, times[1])];
        let [a, b] = parts.map(|(vector, times)| i128::from(vector[axis]) * i128::from(times));
        a.checked_add(b) == Some(sum[axis].into())
    };
    (0..sum.len()).all(is_made).then_some(times)
}

/// How many steps of this slope the lower of two points lies above a floor.
fn lower_height(floor: &HalfSpace, ends: [&Vector; 2], slope: i128) -> Option<u64> {
    let lower = floor.value(ends[0]).min(floor.value(ends[1]));
    u64::try_from(lower.checked_div(slope.abs())?)
        .ok()
        .filter(|&height| height <= MOST_PLACES)
}

impl Solver for StepPowers {
    fn price(&self, arithmetic: Arithmetic) -> Price {
        let ([long, short], bits) = (self.size, self.bits());
        let cost = match arithmetic.binomials() {
            Some(binomials) => {
                PowerSeries::residues_cost(binomials, self.weights.len() - 1, short, short)
            }
            None => self.series(long).exact_cost(short, bits),
        };
        let series = if self.is_diagonal && self.clearance.is_some() {
            2.0
        } else {
            1.0
        };
        Price {
            bits,
            ..(cost + Cost::time(SETUP_NANOS)).times(series).into()
        }
    }

    fn counts<A: BinomialRing>(&self, arithmetic: &A) -> Counted<Vec<A::Value>> {
        let ([long, short], bits) = (self.size, self.bits());
        let mut own = arithmetic.coefficients(self.series(long), short);
        let mut reflected = match self.mirror() {
            None => A::Value::default(),
            Some([same, index]) if same == long => own(index, bits)?,
            Some([other, index]) => {
                arithmetic.coefficients(self.series(other), index)(index, bits)?
            }
        };
        if let Some(gap) = self.mirror().and(self.clearance) {
            for weight in [self.weights[0], self.weights[2]] {
                reflected = arithmetic.mul(&reflected, &arithmetic.power(weight, gap.into())?)?;
            }
        }
        let mut count = own(short, bits)?;
        arithmetic.sub(&mut count, &reflected);
        let scale = arithmetic.power(self.weights[0], long.saturating_sub(short).into())?;
        Ok(vec![arithmetic.mul(&count, &scale)?])
    }

    fn explain(&self) -> String {
        let mirror = if self.mirror().is_some() {
            ", minus its reflection"
        } else {
            ""
        };
        format!(
            "recurrence: the count is a coefficient of a power of the steps' polynomial{mirror}, and each coefficient follows from those before it"
        )
    }
}
