//! Floating point with 127 bits and no practical limit on the exponent, for sums and products of numbers that
//! are not negative. Nothing cancels there, so each value's count of roundings bounds its relative error.

use num_bigint::BigUint;

use crate::recurrence::Packed;
use crate::{Counted, Semiring, Work};

/// A mantissa that is not 0 has this bit as its highest.
const TOP_BIT: u32 = 126;
/// What an exponent is stored with, so that 0 has the lowest of all.
const BIAS: i64 = 1 << 62;

/// A number that is not negative. The default is 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Float {
    mantissa: u128,
    biased_exponent: i64,
    /// The most that any term of the sum has been through.
    pub roundings: u64,
}

impl Float {
    /// One rounding changes a value by less than 2 to the minus this, relatively.
    pub const SURE_BITS: u32 = 123;
    /// No number on the way may lie outside 2 to the plus or minus this.
    pub const MOST_BITS: f64 = (1u64 << 60) as f64;

    /// `value` times 2 to a power.
    fn new(value: &BigUint, exponent: i64) -> Self {
        let excess = value.bits() as i64 - i64::from(TOP_BIT + 1);
        let mantissa = if excess > 0 {
            value >> excess
        } else {
            value << -excess
        };
        match u128::try_from(mantissa) {
            Ok(mantissa @ 1..) => Self {
                mantissa,
                biased_exponent: BIAS + exponent + excess,
                roundings: (excess > 0).into(),
            },
            _ => Self::default(),
        }
    }

    /// Its mantissa, and the power of 2 that this is multiplied by.
    pub fn parts(self) -> (u128, i64) {
        (
            self.mantissa,
            if self.mantissa == 0 {
                0
            } else {
                self.biased_exponent - BIAS
            },
        )
    }

    /// Brings a mantissa that may have one bit too many back.
    #[inline(always)]
    fn normalised(mantissa: u128, biased_exponent: i64, roundings: u64) -> Self {
        let carry = (mantissa >> (TOP_BIT + 1)) as u32;
        Self {
            mantissa: mantissa >> carry,
            biased_exponent: biased_exponent.wrapping_add(carry.into()),
            roundings,
        }
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        let (larger, smaller) = if self.biased_exponent >= other.biased_exponent {
            (self, other)
        } else {
            (other, self)
        };
        if smaller.mantissa == 0 {
            return larger;
        }
        let gap = larger
            .biased_exponent
            .wrapping_sub(smaller.biased_exponent)
            .min(127) as u32;
        let sum = larger.mantissa.wrapping_add(smaller.mantissa >> gap);
        Self::normalised(
            sum,
            larger.biased_exponent,
            self.roundings.max(other.roundings).saturating_add(1),
        )
    }

    /// It leaves out the lowest partial product and the low halves of two others, which is under 4 in the last place.
    #[inline(always)]
    fn times(self, other: Self) -> Self {
        if self.mantissa == 0 || other.mantissa == 0 {
            return Self::default();
        }
        let halves = |mantissa: u128| ((mantissa >> 63) as u64, (mantissa << 1) as u64);
        let ((high, low), (other_high, other_low)) =
            (halves(self.mantissa), halves(other.mantissa));
        let wide = |a: u64, b: u64| u128::from(a).wrapping_mul(b.into());
        let crossed = (wide(high, other_low) >> 64).wrapping_add(wide(low, other_high) >> 64);
        let exponent = self.biased_exponent.wrapping_add(
            other
                .biased_exponent
                .wrapping_sub(BIAS - i64::from(TOP_BIT)),
        );
        let roundings = self
            .roundings
            .saturating_add(other.roundings)
            .saturating_add(1);
        Self::normalised(
            wide(high, other_high).wrapping_add(crossed),
            exponent,
            roundings,
        )
    }
}

/// The semiring of [`Float`]s.
pub struct Floats<'a> {
    /// A sweep may take what is below 2 to this power as 0.
    pub floor: Option<i64>,
    /// The computation that it serves.
    pub work: &'a Work<'a>,
}

impl Semiring for Floats<'_> {
    type Value = Float;

    fn work(&self) -> &Work<'_> {
        self.work
    }

    fn small(&self, value: u64) -> Float {
        Float::new(&value.into(), 0)
    }

    fn big(&self, value: &BigUint) -> Float {
        Float::new(value, 0)
    }

    /// Rounds down.
    fn to_big(&self, value: &Float) -> BigUint {
        match value.parts() {
            (mantissa, exponent @ 0..) => BigUint::from(mantissa) << exponent,
            (mantissa, exponent) => BigUint::from(mantissa) >> -exponent,
        }
    }

    #[inline(always)]
    fn add(&self, sum: &mut Float, term: &Float) {
        *sum = sum.plus(*term);
    }

    #[inline(always)]
    fn mul(&self, a: &Float, b: &Float) -> Counted<Float> {
        Ok(a.times(*b))
    }

    fn divide(&self, above: &Float, below: &Float) -> Option<Float> {
        let ((mantissa, exponent), (divisor, lower)) = (above.parts(), below.parts());
        let quotient = (divisor > 0).then(|| (BigUint::from(mantissa) << 128u8) / divisor)?;
        let roundings = above
            .roundings
            .saturating_add(below.roundings)
            .saturating_add(2);
        let quotient = Float::new(&quotient, exponent - lower - 128);
        Some(if mantissa == 0 {
            quotient
        } else {
            Float {
                roundings,
                ..quotient
            }
        })
    }
}

impl Packed for Floats<'_> {
    type Total = Float;

    #[inline(always)]
    fn add_multiple(&self, sums: &mut [Float], words: &[Float], factor: &Float) {
        for (sum, word) in sums.iter_mut().zip(words) {
            *sum = sum.plus(word.times(*factor));
        }
    }

    fn add_total(&self, total: &mut Float, words: &[Float], factor: Option<&Float>) {
        let sum = words
            .iter()
            .fold(Float::default(), |sum, &word| sum.plus(word));
        *total = total.plus(factor.map_or(sum, |&factor| sum.times(factor)));
    }

    fn merge(&self, output: &mut Float, total: Float, _: usize) {
        *output = output.plus(total);
    }

    fn word_nanos(&self) -> f64 {
        3.0
    }

    #[inline(always)]
    fn is_negligible(&self, word: &Float) -> bool {
        word.mantissa == 0
            || self
                .floor
                .is_some_and(|floor| word.parts().1 + i64::from(TOP_BIT) < floor)
    }
}
