//! Semirings: the numbers that paths are summed in.

use num_bigint::BigUint;
use num_integer::Integer;

use crate::modular::Ring;
use crate::{Cancelled, Work};

/// To add two words or residues.
pub const WORD_ADDITION_NANOS: f64 = 1.5;

/// Arithmetic can fail only by being cancelled.
pub type Counted<T> = Result<T, Cancelled>;

/// Sums and products, which is all that a sweep needs.
pub trait Semiring: Sync {
    /// The default is zero.
    type Value: Clone + Default + PartialEq + Send + Sync;

    /// The computation that it serves.
    fn work(&self) -> &Work<'_>;

    /// The value of a word.
    fn small(&self, value: u64) -> Self::Value;

    /// The value of any number.
    fn big(&self, value: &BigUint) -> Self::Value;

    /// The number of a value.
    fn to_big(&self, value: &Self::Value) -> BigUint;

    /// Adds one value to another.
    fn add(&self, sum: &mut Self::Value, term: &Self::Value);

    /// a · b.
    fn mul(&self, a: &Self::Value, b: &Self::Value) -> Counted<Self::Value>;

    /// The quotient, if it has one.
    fn divide(&self, _above: &Self::Value, _below: &Self::Value) -> Option<Self::Value> {
        None
    }

    /// `base` to the power `exponent`. No value on the way is larger than the result.
    fn power(&self, base: u64, exponent: u128) -> Counted<Self::Value> {
        let Some(top_bit) = exponent.checked_ilog2() else {
            return Ok(self.small(1));
        };
        let mut power = self.small(base);
        for bit in (0..top_bit).rev() {
            power = self.mul(&power, &power)?;
            if exponent >> bit & 1 == 1 {
                power = self.mul(&power, &self.small(base))?;
            }
        }
        Ok(power)
    }

    /// The sum of the products of each pair.
    fn dot(&self, firsts: &[Self::Value], seconds: &[Self::Value]) -> Counted<Self::Value> {
        let mut sum = Self::Value::default();
        for (first, second) in firsts.iter().zip(seconds) {
            self.add(&mut sum, &self.mul(first, second)?);
        }
        Ok(sum)
    }

    /// The estimated time to add this value, for progress reports.
    fn addition_nanos(&self, _value: &Self::Value) -> f64 {
        WORD_ADDITION_NANOS
    }
}

/// Exact numbers in `BigUint`s.
pub struct BigNumbers<'a> {
    /// The estimated size of a typical number, for progress reports.
    pub bits: f64,
    /// The computation that it serves.
    pub work: &'a Work<'a>,
}

impl Semiring for BigNumbers<'_> {
    type Value = BigUint;

    fn work(&self) -> &Work<'_> {
        self.work
    }

    fn small(&self, value: u64) -> BigUint {
        value.into()
    }

    fn big(&self, value: &BigUint) -> BigUint {
        value.clone()
    }

    fn to_big(&self, value: &BigUint) -> BigUint {
        value.clone()
    }

    fn add(&self, sum: &mut BigUint, term: &BigUint) {
        *sum += term;
    }

    fn mul(&self, a: &BigUint, b: &BigUint) -> Counted<BigUint> {
        Ok(a * b)
    }
}

/// Residues under any modulus.
pub struct Residues<'a, Tables = ()> {
    /// The modulus.
    pub ring: Ring,
    /// The computation that it serves.
    pub work: &'a Work<'a>,
    /// Whatever gives the binomials, where they are needed.
    pub tables: Tables,
}

impl<'a> Residues<'a> {
    /// With no binomials.
    pub fn new(ring: Ring, work: &'a Work<'a>) -> Self {
        let tables = ();
        Self { ring, work, tables }
    }
}

impl<Tables: Sync> Semiring for Residues<'_, Tables> {
    type Value = u64;

    fn work(&self) -> &Work<'_> {
        self.work
    }

    fn small(&self, value: u64) -> u64 {
        self.ring.reduce(value)
    }

    fn big(&self, value: &BigUint) -> u64 {
        self.ring.reduce_big(value)
    }

    fn to_big(&self, value: &u64) -> BigUint {
        (*value).into()
    }

    #[inline(always)]
    fn add(&self, sum: &mut u64, term: &u64) {
        *sum = self.ring.add(*sum, *term);
    }

    fn mul(&self, a: &u64, b: &u64) -> Counted<u64> {
        Ok(self.ring.mul(*a, *b))
    }

    fn divide(&self, above: &u64, below: &u64) -> Option<u64> {
        let is_unit = below.gcd(&self.ring.modulus()) == 1;
        is_unit.then(|| self.ring.mul(*above, self.ring.inverse(*below)))
    }

    fn dot(&self, firsts: &[u64], seconds: &[u64]) -> Counted<u64> {
        let pairs = firsts.iter().zip(seconds);
        Ok((self.ring).wide_sum(pairs.map(|(&a, &b)| u128::from(a) * u128::from(b))))
    }
}
