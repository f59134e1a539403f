//! Intervals that surely hold a real number, of any size and sign.

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
use num_traits::{Signed, Zero};

use crate::{Counted, Float, Semiring, Work};

/// The ends keep this many bits, well more than a [`Float`] has.
const BITS: u64 = 256;

/// From `low` to `high`, both times 2 to the power `exponent`. The default is exactly 0.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[expect(missing_docs, reason = "the type says what they are")]
pub struct Interval {
    pub low: BigInt,
    pub high: BigInt,
    pub exponent: i128,
}

impl Interval {
    /// The ends are rounded outwards.
    pub fn new(low: BigInt, high: BigInt, exponent: i128) -> Self {
        let whole = Self {
            low,
            high,
            exponent,
        };
        whole.at(whole.top().map_or(0, |top| top - i128::from(BITS)))
    }

    /// Around the true value of a float that has been through so many roundings, and may lack up to 2 to
    /// the power `lost`.
    pub fn around(value: Float, roundings: u128, lost: Option<i128>) -> Self {
        // With r roundings of ε each, the true value is within a factor of (1 − ε)ʳ, and so within 2rε.
        let ((mantissa, exponent), sure) = (value.parts(), Float::SURE_BITS);
        let (middle, error) = (
            BigInt::from(mantissa) << sure,
            BigInt::from(mantissa) * roundings * 2u8,
        );
        let near = Self::new(
            &middle - &error,
            middle + error,
            i128::from(exponent) - i128::from(sure),
        );
        lost.map_or(near.clone(), |lost| {
            near.plus(&Self::new(BigInt::ZERO, BigInt::ONE, lost))
        })
    }

    /// A power of 2 above the size of both ends, unless they are 0.
    pub fn top(&self) -> Option<i128> {
        let bits = self.low.bits().max(self.high.bits());
        (bits > 0).then(|| self.exponent + i128::from(bits))
    }

    /// With another exponent, which is not far below its own.
    fn at(&self, exponent: i128) -> Self {
        let gap = if self.top().is_some() {
            exponent - self.exponent
        } else {
            0
        };
        let down = |end: BigInt| match u64::try_from(gap.min(i64::MAX.into())) {
            Ok(gap) => {
                let gap = gap.min(end.bits());
                end >> gap
            }
            Err(_) => end << -gap as u64,
        };
        Self {
            low: down(self.low.clone()),
            high: -down(-&self.high),
            exponent,
        }
    }

    /// The sum.
    pub fn plus(&self, other: &Self) -> Self {
        let exponent = self.top().max(other.top()).unwrap_or(0) - i128::from(BITS);
        let [first, second] = [self, other].map(|each| each.at(exponent));
        Self::new(first.low + second.low, first.high + second.high, exponent)
    }

    /// With the opposite sign.
    pub fn negated(&self) -> Self {
        Self {
            low: -&self.high,
            high: -&self.low,
            ..*self
        }
    }

    /// The product.
    pub fn times(&self, other: &Self) -> Self {
        let ends = [&self.low, &self.high].map(|own| [own * &other.low, own * &other.high]);
        let [[a, b], [c, d]] = ends;
        let mut ends = [a, b, c, d];
        ends.sort();
        let [low, _, _, high] = ends;
        Self::new(low, high, self.exponent + other.exponent)
    }

    /// The quotient, if the divisor is surely positive.
    pub fn over(&self, other: &Self) -> Option<Self> {
        let one = other.low.is_positive().then(|| BigInt::ONE << (2 * BITS))?;
        let exponent = -other.exponent - i128::from(2 * BITS);
        Some(self.times(&Self::new(
            one.div_floor(&other.high),
            one.div_ceil(&other.low),
            exponent,
        )))
    }

    /// Whether it is exactly 0.
    pub fn is_zero(&self) -> bool {
        self.low.is_zero() && self.high.is_zero()
    }
}

/// The semiring of [`Interval`]s.
pub struct Intervals<'a>(pub &'a Work<'a>);

impl Semiring for Intervals<'_> {
    type Value = Interval;

    fn work(&self) -> &Work<'_> {
        self.0
    }

    fn small(&self, value: u64) -> Interval {
        self.big(&value.into())
    }

    fn big(&self, value: &BigUint) -> Interval {
        Interval::new(value.clone().into(), value.clone().into(), 0)
    }

    /// The whole part of its low end's size.
    fn to_big(&self, value: &Interval) -> BigUint {
        value.at(0).low.into_parts().1
    }

    fn add(&self, sum: &mut Interval, term: &Interval) {
        *sum = sum.plus(term);
    }

    fn mul(&self, a: &Interval, b: &Interval) -> Counted<Interval> {
        Ok(a.times(b))
    }

    fn divide(&self, above: &Interval, below: &Interval) -> Option<Interval> {
        above.over(below)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::seeded;
    use crate::{Floats, Fraction, Fractions};

    /// Random sums, products and quotients, of sizes that lie far apart.
    fn values<S: Semiring>(semiring: &S) -> Vec<S::Value> {
        let mut random = seeded(21);
        let word =
            |random: &mut dyn FnMut(u64) -> u64| semiring.small(random(u64::MAX) >> random(64) | 1);
        let mut values = vec![
            semiring.small(0),
            semiring.big(&(BigUint::from(u128::MAX) * 3u8)),
        ];
        for _ in 0..600 {
            let mut value =
                values[values.len() - 1 - random(values.len().min(9) as u64) as usize].clone();
            match random(4) {
                0 => value = semiring.mul(&value, &word(&mut random)).unwrap(),
                1 => value = semiring.divide(&value, &word(&mut random)).unwrap(),
                _ => semiring.add(&mut value, &values[random(values.len() as u64) as usize]),
            }
            values.push(value);
        }
        values
    }

    fn holds(interval: &Interval, value: &Fraction) -> bool {
        let scaled = |number: BigInt, exponent: i128| number << exponent.max(0) as u64;
        let middle = scaled(value.numerator.clone(), -interval.exponent);
        let end = |end: &BigInt| {
            scaled(
                end * BigInt::from(value.denominator.clone()),
                interval.exponent,
            )
        };
        end(&interval.low) <= middle && middle <= end(&interval.high)
    }

    #[test]
    fn floats_and_intervals_hold_the_exact_values_tightly() {
        let work = &Work::default();
        let exact = values(&Fractions {
            bits: 0.0,
            reduces: true,
            work,
        });
        let floats = values(&Floats { floor: None, work }).into_iter();
        let floats = floats.map(|value| Interval::around(value, value.roundings.into(), None));
        for ((value, float), interval) in exact.iter().zip(floats).zip(values(&Intervals(work))) {
            let negative = Fraction {
                numerator: -&value.numerator,
                ..value.clone()
            };
            assert!(holds(&float, value) && holds(&interval, value), "{value:?}");
            assert!(holds(
                &interval.plus(&float.negated().times(&Intervals(work).small(2))),
                &negative
            ));
            assert!((&float.high - &float.low) << 112u8 <= float.low);
        }
    }
}
