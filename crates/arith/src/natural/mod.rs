//! Big natural numbers in a decimal or a binary base.
//!
//! A number built in the decimal base is printed with no conversion. Both bases are near 2³⁰, so
//! they share every algorithm.

mod carry;
mod convert;
mod divide;
mod integer;
mod multiply;
mod product;
mod products;
mod schoolbook;
#[cfg(test)]
mod tests;

use std::ops::{AddAssign, SubAssign};

pub use integer::{Integer, Integers};
pub(crate) use multiply::Multiplier;
pub use multiply::multiply_cost;
pub(crate) use product::{WordPacker, product_cost};
pub use products::products_cost;

/// The base for numbers that will be printed.
pub const DECIMAL: u32 = 1_000_000_000;

/// The base for numbers that will become a `BigUint`.
pub const BINARY: u32 = 1 << 30;

/// The bits of a limb in either base, closely enough for an estimate.
pub(crate) const LIMB_BITS: f64 = 30.0;

/// The largest factor of [`Natural::mul_word`].
pub(crate) const MAX_WORD: u64 = 1 << 63;

/// A natural number in base [`DECIMAL`] or [`BINARY`]. The default is zero.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Natural<const BASE: u32> {
    /// Least significant first, with no leading zero.
    limbs: Vec<u32>,
}

impl<const BASE: u32> Natural<BASE> {
    const WIDE_BASE: u64 = BASE as u64;

    #[cfg(test)]
    fn from_limbs(limbs: Vec<u32>) -> Self {
        let mut number = Self { limbs };
        number.trim();
        number
    }

    fn trim(&mut self) {
        while self.limbs.last() == Some(&0) {
            self.limbs.pop();
        }
    }

    fn push_carry(&mut self, mut carry: u64) {
        while carry > 0 {
            self.limbs.push((carry % Self::WIDE_BASE) as u32);
            carry /= Self::WIDE_BASE;
        }
    }

    /// The number of limbs, each of about 30 bits.
    pub fn limb_count(&self) -> usize {
        self.limbs.len()
    }

    /// Multiplies by a word from 1 to 2⁶³.
    pub fn mul_word(&mut self, word: u64) {
        assert!((1..=MAX_WORD).contains(&word));
        let (high, low) = (word / Self::WIDE_BASE, word % Self::WIDE_BASE);
        // The carry stays below `word`, so a sum is below 2⁶³ + 2⁶⁰.
        let mut carry = 0;
        for limb in &mut self.limbs {
            let sum = u64::from(*limb) * low + carry;
            carry = u64::from(*limb) * high + sum / Self::WIDE_BASE;
            *limb = (sum % Self::WIDE_BASE) as u32;
        }
        self.push_carry(carry);
    }

    /// Adds `other` times `BASE` to the power `shift`.
    fn add_shifted(&mut self, other: &[u32], shift: usize) {
        if self.limbs.len() < shift + other.len() {
            self.limbs.resize(shift + other.len(), 0);
        }
        let (shared, higher) = self.limbs[shift..].split_at_mut(other.len());
        let mut carry = 0;
        let mut add = |limb: &mut u32, addend: u32| {
            let sum = *limb + addend + carry;
            carry = u32::from(sum >= BASE);
            *limb = sum.min(sum.wrapping_sub(BASE));
            carry
        };
        let mut carried = shared
            .iter_mut()
            .zip(other)
            .fold(0, |_, (limb, &other)| add(limb, other));
        for limb in higher {
            if carried == 0 {
                break;
            }
            carried = add(limb, 0);
        }
        self.push_carry(carried.into());
    }
}

impl<const BASE: u32> AddAssign<&Self> for Natural<BASE> {
    fn add_assign(&mut self, other: &Self) {
        self.add_shifted(&other.limbs, 0);
    }
}

/// Panics if the difference is negative.
impl<const BASE: u32> SubAssign<&Self> for Natural<BASE> {
    fn sub_assign(&mut self, other: &Self) {
        let mut borrow = 0;
        let subtrahends = other.limbs.iter().chain(std::iter::repeat(&0));
        for (limb, subtrahend) in self.limbs.iter_mut().zip(subtrahends) {
            let difference = limb.wrapping_sub(subtrahend + borrow);
            borrow = difference >> 31;
            *limb = difference.min(difference.wrapping_add(BASE));
        }
        assert!(
            borrow == 0 && other.limbs.len() <= self.limbs.len(),
            "a count went negative"
        );
        self.trim();
    }
}
