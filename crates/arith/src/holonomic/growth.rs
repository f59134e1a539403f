//! The growth C·baseⁿ·n^exponent of a sequence with a recurrence, by Richardson's extrapolation.
//!
//! Quotients of far terms are taken as polynomials in n^(−1/q), and read at 0. That is done twice, on terms
//! that lie apart, and only the digits that both share are kept. Integers with such a recurrence and such
//! growth have a rational exponent (André, Chudnovsky and Katz), so any other means that the form is wrong.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::Zero;

use super::real::{Real, Reals};
use super::scalars::{BigInts, Scalars};
use super::{Cursor, Halt, Recurrence};
use crate::{Cancelled, Counted, Work};

const DIGITS: usize = 10;
const FEWEST_DIGITS: usize = 3;

/// The error is taken to be at most this many times the difference of two extrapolations.
const SAFETY: f64 = 4.0;

/// The terms of one extrapolation, and the bits that leave some after it has magnified their errors.
const NODES: u64 = 20;
const PRECISION: u64 = 384;

/// The q of the corrections that are tried.
const ROOTS: [u32; 5] = [1, 2, 3, 4, 6];

/// Samples are a multiple of this apart, so that corrections with a short period are alike in all.
const STRIDE: u64 = 12;

const LARGEST_DENOMINATOR: u32 = 120;
const EXPONENT_TOLERANCE: f64 = 1e-6;

/// A constant recurrence is sampled this many strides apart, where few corrections are left.
const LEAP_STRIDES: u64 = 1 << 28;
const LEAP_NODES: usize = 3;

/// The time of a product and a sum of reals, for each bit.
const REAL_BIT_NANOS: f64 = 0.6;

/// a(n) ~ constant · baseⁿ · n^exponent, for the n whose terms are not 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Growth {
    /// Correctly rounded to ten digits, or to as many as are known, without trailing zeros.
    pub constant: String,
    /// Likewise.
    pub base: String,
    /// A fraction in lowest terms.
    pub exponent: (i64, u32),
    /// Only every so many terms count.
    pub period: u64,
    /// The remainder of their n by the period.
    pub phase: u64,
}

/// An index, and a stride's worth of terms from it, with both ends.
type Sample = (u64, Vec<Real>);

struct Estimate {
    base: Real,
    exponent: f64,
    weights: Vec<Real>,
}

struct Extrapolation {
    reals: Reals,
    /// The n of index 0.
    offset: i64,
    period: u64,
    /// The last known index whose term is not 0.
    anchor: u64,
    stride: u64,
    most_nanos: f64,
}

impl Growth {
    /// For known terms that start at n = `offset`. Before the index `settled`, the sequence could seem to
    /// grow in another way. `None` if the form does not fit, or the terms that `nanos` of
    /// estimated work reach do not show it.
    pub fn of(
        recurrence: &Recurrence,
        known: &[BigInt],
        offset: i64,
        settled: f64,
        nanos: f64,
        work: &Work,
    ) -> Counted<Option<Self>> {
        let tail = (known.len() / 2..known.len()).filter(|&index| !known[index].is_zero());
        let anchor = tail.clone().next_back().unwrap_or(0) as u64;
        let period = tail.fold(0, |period: u64, index| period.gcd(&(anchor - index as u64)));
        // With a leading coefficient of lower degree than another, the terms grow like a power of n!.
        let is_factorial = recurrence.leading.len() <= recurrence.degree();
        if period == 0 || is_factorial || offset.unsigned_abs() > u32::MAX.into() {
            return Ok(None);
        }
        let widest = recurrence
            .coefficients()
            .map(|each| each.bits())
            .max()
            .unwrap_or(0);
        let extrapolation = Extrapolation {
            reals: Reals(
                PRECISION
                    + if recurrence.is_constant() {
                        2 * widest
                    } else {
                        0
                    },
            ),
            stride: period.lcm(&STRIDE),
            most_nanos: nanos,
            offset,
            period,
            anchor,
        };
        let found = match recurrence.is_constant() {
            true => extrapolation.by_leaps(recurrence, known, work)?,
            false => extrapolation.by_steps(recurrence, known, settled, work)?,
        };
        Ok(found.map(|(_, growth)| growth))
    }

    /// The exponent to ten digits.
    pub fn decimal_exponent(&self) -> String {
        spelled(
            &format!(
                "{:.*e}",
                DIGITS - 1,
                self.exponent.0 as f64 / f64::from(self.exponent.1)
            ),
            0,
        )
    }
}

impl Extrapolation {
    fn by_leaps(
        &self,
        recurrence: &Recurrence,
        known: &[BigInt],
        work: &Work,
    ) -> Counted<Option<(usize, Growth)>> {
        let (order, distance) = (recurrence.order(), self.stride * LEAP_STRIDES);
        let nanos = f64::from(distance.ilog2())
            * 2.0
            * (order * order) as f64
            * self.reals.0 as f64
            * REAL_BIT_NANOS;
        let Some(start) = (self.anchor + 1)
            .checked_sub((order as u64).next_multiple_of(self.period) + 1)
            .filter(|_| nanos <= self.most_nanos)
        else {
            return Ok(None);
        };
        let window = Vec::from_iter(
            known[start as usize..][..order]
                .iter()
                .map(|term| self.reals.of(term)),
        );
        let leap = recurrence.weights(distance, &self.reals)?;
        work.advance(nanos)?;
        let (mut weights, mut samples) = (leap.clone(), Vec::new());
        for leaps in 1..=2 * LEAP_NODES as u64 {
            samples.push((
                start + leaps * distance,
                recurrence.leap(&weights, &window, self.stride as usize + 1, &self.reals)?,
            ));
            weights = recurrence.composed(&weights, &leap, &self.reals)?;
        }
        Ok(self.agreed(samples.split_at(LEAP_NODES).into(), 1))
    }

    fn by_steps(
        &self,
        recurrence: &Recurrence,
        known: &[BigInt],
        settled: f64,
        work: &Work,
    ) -> Counted<Option<(usize, Growth)>> {
        let least = (settled as u64).max(known.len() as u64 / 2).max(1);
        let mut gap = least
            .div_ceil(NODES * self.stride)
            .saturating_mul(self.stride);
        let (mut cursor, mut spent) = (Cursor::new(recurrence, known, &BigInts), 0.0);
        let bits_each = known[self.anchor as usize].bits() as f64 / known.len() as f64;
        let mut latest = self.reals.whole(0);
        let mut term_at = |index: u64| {
            while cursor.next <= index {
                let term = cursor.step()?;
                work.advance(recurrence.step_nanos(index as f64, term.bits() as f64))?;
                latest = self.reals.whole(term);
            }
            Ok(known
                .get(index as usize)
                .map_or_else(|| latest.clone(), |term| self.reals.of(term)))
        };
        let (mut best, mut earlier) = (None::<(usize, Growth)>, Vec::new());
        while best.as_ref().is_none_or(|(digits, _)| *digits < DIGITS) {
            let steps = NODES as f64 * gap as f64 * if earlier.is_empty() { 2.0 } else { 1.0 };
            let reached = 2.0 * NODES as f64 * gap as f64;
            spent += steps * recurrence.step_nanos(reached, 0.75 * reached * bits_each);
            if spent > self.most_nanos {
                break;
            }
            let sample = |node: u64| {
                let index = self.anchor % self.period + node * gap;
                Ok((
                    index,
                    (index..=index + self.stride)
                        .map(&mut term_at)
                        .collect::<Result<_, Halt>>()?,
                ))
            };
            let later = match (NODES..2 * NODES)
                .map(sample)
                .collect::<Result<Vec<_>, Halt>>()
            {
                Err(Halt::Cancelled) => return Err(Cancelled),
                Err(_) => return Ok(None),
                Ok(later) => later,
            };
            // Earlier terms that seemed to agree on more digits had not settled.
            best = None;
            for root in ROOTS.into_iter().filter(|_| !earlier.is_empty()) {
                if best.as_ref().is_none_or(|(digits, _)| *digits < DIGITS) {
                    best = best
                        .into_iter()
                        .chain(self.agreed([&earlier, &later], root))
                        .max_by_key(|(digits, _)| *digits);
                }
            }
            (earlier, gap) = (later, 2 * gap);
        }
        Ok(best)
    }

    /// What two sets of samples agree on, and to how many digits.
    fn agreed(&self, samples: [&[Sample]; 2], root: u32) -> Option<(usize, Growth)> {
        let [first, second] = samples.map(|samples| self.estimate(samples, root));
        let (first, second) = (first?, second?);
        let error = SAFETY * (first.exponent - second.exponent).abs()
            + 1e-12 * (1.0 + second.exponent.abs());
        let exponent = (1..=LARGEST_DENOMINATOR)
            .filter(|_| error < EXPONENT_TOLERANCE)
            .find_map(|denominator| {
                let numerator = (second.exponent * f64::from(denominator)).round();
                ((numerator / f64::from(denominator) - second.exponent).abs() <= error)
                    .then_some((numerator as i64, denominator))
            })?;
        let constants = [
            self.constants(samples[1], &second, exponent)?,
            self.constants(samples[0], &first, exponent)?,
        ]
        .concat();
        let (constant_digits, constant) = self.shared_digits(&constants)?;
        let (base_digits, base) = self.shared_digits(&[second.base, first.base])?;
        let phase = (i128::from(self.anchor) + i128::from(self.offset))
            .rem_euclid(self.period.into()) as u64;
        Some((
            constant_digits.min(base_digits),
            Growth {
                constant,
                base,
                exponent,
                period: self.period,
                phase,
            },
        ))
    }

    /// With r = a(k + s)/a(k), which tends to baseˢ, k·(r/baseˢ − 1) tends to s times the exponent.
    fn estimate(&self, samples: &[Sample], root: u32) -> Option<Estimate> {
        let reals = self.reals;
        // Lagrange's weights at h = 0, in terms of 1/h.
        let points = Vec::from_iter(
            samples
                .iter()
                .map(|(index, _)| reals.pow(&reals.whole(*index), 1, root)),
        );
        let weight = |(own, point): (usize, &Real)| {
            let others = points.iter().enumerate().filter(|&(other, _)| other != own);
            let below = others.fold(reals.whole(1), |product, (_, other)| {
                reals.mul(&product, &reals.sub(point, other))
            });
            reals.div(&reals.pow(point, points.len() as i64 - 1, 1), &below)
        };
        let weights: Vec<_> = points
            .iter()
            .enumerate()
            .map(weight)
            .collect::<Option<_>>()?;
        let ratios: Vec<_> = samples
            .iter()
            .map(|(_, terms)| reals.div(terms.last()?, &terms[0]))
            .collect::<Option<_>>()?;
        let limit = reals
            .dot(&weights, &ratios)
            .ok()
            .filter(|limit| limit.is_positive())?;
        let scaled = samples.iter().zip(&ratios).map(|((index, _), ratio)| {
            reals.div(
                &reals.mul(&reals.whole(*index), &reals.sub(ratio, &limit)),
                &limit,
            )
        });
        let scaled: Vec<_> = scaled.collect::<Option<_>>()?;
        Some(Estimate {
            exponent: reals.dot(&weights, &scaled).ok()?.to_f64() / self.stride as f64,
            base: reals.pow(&limit, 1, self.stride.try_into().ok()?),
            weights,
        })
    }

    /// The constant as each place in a stride gives it. Those between the periods must have no terms.
    fn constants(
        &self,
        samples: &[Sample],
        estimate: &Estimate,
        (above, below): (i64, u32),
    ) -> Option<Vec<Real>> {
        let (reals, base) = (self.reals, &estimate.base);
        let scale = |((index, _), weight): (&Sample, &Real)| {
            let inverse = reals.mul(
                &reals.pow(base, -(*index as i64) - self.offset, 1),
                &reals.pow(&reals.whole(*index), -above, below),
            );
            reals.mul(weight, &inverse)
        };
        let (scales, mut constants) = (
            Vec::from_iter(samples.iter().zip(&estimate.weights).map(scale)),
            Vec::new(),
        );
        for place in 0..self.stride {
            let limit = reals
                .dot(
                    &scales,
                    samples.iter().map(|(_, terms)| &terms[place as usize]),
                )
                .ok()?;
            match place.is_multiple_of(self.period) {
                true => constants.push(reals.mul(&limit, &reals.pow(base, -(place as i64), 1))),
                false => limit.is_zero().then_some(())?,
            }
        }
        Some(constants)
    }

    /// The first value, to as many digits as the distance of the others leaves certain.
    fn shared_digits(&self, values: &[Real]) -> Option<(usize, String)> {
        let distance = |other| {
            Some(
                self.reals
                    .div(&self.reals.sub(other, &values[0]), &values[0])?
                    .to_f64()
                    .abs(),
            )
        };
        let distances: Vec<_> = values.iter().map(distance).collect::<Option<_>>()?;
        let error = SAFETY * distances.into_iter().fold(f64::EPSILON, f64::max);
        let (value, tens) = self.reals.scientific(&values[0]);
        (FEWEST_DIGITS..=DIGITS)
            .rev()
            .filter(|_| error < 1.0)
            .find_map(|digits| {
                let [low, high] = [1.0 - error, 1.0 + error]
                    .map(|factor| format!("{:.*e}", digits - 1, value * factor));
                (low == high).then(|| (digits, spelled(&low, tens)))
            })
    }
}

/// A number in Rust's scientific form, times a power of ten. It keeps an exponent only if it is very large or small.
fn spelled(scientific: &str, tens: i64) -> String {
    let (mantissa, own) = scientific
        .split_once('e')
        .expect("the form has an exponent");
    let (mantissa, tens) = (
        mantissa.trim_end_matches('0').trim_end_matches('.'),
        tens + own.parse::<i64>().unwrap_or(0),
    );
    let text = format!("{mantissa}e{tens}");
    match text.parse::<f64>() {
        Ok(value) if (-4..DIGITS as i64).contains(&tens) => value.to_string(),
        _ => text,
    }
}
