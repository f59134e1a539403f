//! The numbers that a recurrence can be run in.

use num_bigint::BigInt;
use num_integer::Integer as _;
use num_traits::Zero;

use super::lifting::residue;
use crate::modular::Ring;
use crate::{Counted, Integer, Integers};

/// A ring, or a good imitation of one.
pub trait Scalars {
    /// The default is 0.
    type Value: Clone + Default;

    /// The image of an integer.
    fn of(&self, value: &BigInt) -> Self::Value;

    /// sum ← sum + a·b.
    fn add_product(&self, sum: &mut Self::Value, a: &Self::Value, b: &Self::Value) -> Counted<()>;

    /// The sum of the products of pairs.
    fn dot<'a>(
        &self,
        first: impl IntoIterator<Item = &'a Self::Value>,
        second: impl IntoIterator<Item = &'a Self::Value>,
    ) -> Counted<Self::Value>
    where
        Self::Value: 'a,
    {
        let mut sum = Self::Value::default();
        first
            .into_iter()
            .zip(second)
            .try_for_each(|(a, b)| self.add_product(&mut sum, a, b))?;
        Ok(sum)
    }
}

/// The integers themselves.
pub trait Whole: Scalars {
    /// Divides by what is not 0, and returns whether nothing remains.
    fn divide(&self, value: &mut Self::Value, divisor: &Self::Value) -> Counted<bool>;
}

/// The arithmetic of `BigInt`, which is the quickest for terms of a few thousand digits.
pub struct BigInts;

impl Scalars for BigInts {
    type Value = BigInt;

    fn of(&self, value: &BigInt) -> BigInt {
        value.clone()
    }

    fn add_product(&self, sum: &mut BigInt, a: &BigInt, b: &BigInt) -> Counted<()> {
        *sum += a * b;
        Ok(())
    }
}

impl Whole for BigInts {
    fn divide(&self, value: &mut BigInt, divisor: &BigInt) -> Counted<bool> {
        let remainder;
        (*value, remainder) = value.div_rem(divisor);
        Ok(remainder.is_zero())
    }
}

impl<const BASE: u32> Scalars for Integers<'_, BASE> {
    type Value = Integer<BASE>;

    fn of(&self, value: &BigInt) -> Integer<BASE> {
        value.into()
    }

    fn add_product(
        &self,
        sum: &mut Integer<BASE>,
        a: &Integer<BASE>,
        b: &Integer<BASE>,
    ) -> Counted<()> {
        self.add_signed_product(sum, a, b)
    }
}

impl<const BASE: u32> Whole for Integers<'_, BASE> {
    fn divide(&self, value: &mut Integer<BASE>, divisor: &Integer<BASE>) -> Counted<bool> {
        self.divide_all(std::slice::from_mut(value), divisor)
    }
}

impl Scalars for Ring {
    type Value = u64;

    fn of(&self, value: &BigInt) -> u64 {
        residue(value, self)
    }

    #[inline]
    fn add_product(&self, sum: &mut u64, a: &u64, b: &u64) -> Counted<()> {
        *sum = self.add(*sum, self.mul(*a, *b));
        Ok(())
    }
}
