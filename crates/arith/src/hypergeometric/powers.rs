//! A number as a product of powers.

use crate::natural::{Multiplier, WordPacker};
use crate::{Cancelled, Natural, Work};

/// A square factor of up to this many bits is not taken apart, as it would fit in one leaf of a
/// product tree.
const UNSQUARED_BITS: u64 = 1000;

/// Bases up to 2⁶³, rising, each with an exponent that is not 0. The default is 1.
///
/// The bases need not be primes, but only equal ones cancel.
#[derive(Debug, Default)]
pub struct Powers(Vec<(u64, u64)>);

impl Powers {
    pub fn with_capacity(bases: usize) -> Self {
        Self(Vec::with_capacity(bases))
    }

    /// Multiplies by a power of a base that is no less than any so far.
    #[inline]
    pub fn push(&mut self, base: u64, exponent: u64) {
        match self.0.last_mut() {
            Some((last, total)) if *last == base => *total += exponent,
            _ => self.0.push((base, exponent)),
        }
    }

    /// Divides both numbers by what they share.
    pub fn cancel(&mut self, other: &mut Self) {
        let (mut own_index, mut other_index) = (0, 0);
        while let (Some(own), Some(other)) =
            (self.0.get_mut(own_index), other.0.get_mut(other_index))
        {
            // Which list is behind is a coin toss, so nothing here branches on it.
            let shared = own.1.min(other.1) * u64::from(own.0 == other.0);
            (own.1, other.1) = (own.1 - shared, other.1 - shared);
            own_index += usize::from(own.0 <= other.0);
            other_index += usize::from(other.0 <= own.0);
        }
        self.0.retain(|&(_, exponent)| exponent > 0);
        other.0.retain(|&(_, exponent)| exponent > 0);
    }

    pub fn times(&self, other: &Self) -> Self {
        let mut product = Vec::with_capacity(self.0.len() + other.0.len());
        let (mut own_index, mut other_index) = (0, 0);
        while let (Some(own), Some(other)) = (self.0.get(own_index), other.0.get(other_index)) {
            let (takes_own, takes_other) = (own.0 <= other.0, other.0 <= own.0);
            let exponent = own.1 * u64::from(takes_own) + other.1 * u64::from(takes_other);
            product.push((own.0.min(other.0), exponent));
            own_index += usize::from(takes_own);
            other_index += usize::from(takes_other);
        }
        product.extend(&self.0[own_index..]);
        product.extend(&other.0[other_index..]);
        Self(product)
    }

    /// Words up to 2⁶³ whose product is the number.
    pub fn words(&self) -> Vec<u64> {
        let mut words = Vec::with_capacity(self.0.len());
        let mut packer = WordPacker::new(|word| words.push(word));
        for &(base, exponent) in &self.0 {
            (0..exponent).for_each(|_| packer.push(base));
        }
        packer.finish();
        words
    }

    /// The number. Its largest square factor is multiplied out at half the length.
    pub fn expand<const BASE: u32>(
        &self,
        multiplier: &mut Multiplier,
        work: &Work,
    ) -> Result<Natural<BASE>, Cancelled> {
        let square_bits =
            |&(base, exponent): &(u64, u64)| u64::from(base.ilog2()) * (exponent & !1);
        if self.0.iter().map(square_bits).sum::<u64>() <= UNSQUARED_BITS {
            return multiplier.product(&self.words(), work);
        }
        let (mut root, mut rest) = (Self::with_capacity(self.0.len()), Self::default());
        for &(base, exponent) in &self.0 {
            if exponent > 1 {
                root.0.push((base, exponent / 2));
            }
            if exponent % 2 == 1 {
                rest.0.push((base, 1));
            }
        }
        let root = root.expand(multiplier, work)?;
        let square = multiplier.mul(&root, &root, work)?;
        if rest.0.is_empty() {
            return Ok(square);
        }
        let rest = multiplier.product(&rest.words(), work)?;
        multiplier.mul(&square, &rest, work)
    }
}
