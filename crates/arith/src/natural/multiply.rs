//! Chooses how to multiply two numbers.

use super::carry::carry_residues;
use super::{LIMB_BITS, Natural, schoolbook};
use crate::simd::{Block, dispatch};
use crate::{Cancelled, Convolver, Cost, Work};

/// The longest shorter operand for the schoolbook. At this length it is about as fast as a transform.
pub(super) const SCHOOLBOOK_LIMBS: usize = 256;

/// The time of the shortest product, which is mostly allocation.
const CALL_NANOS: f64 = 60.0;

/// The time of a limb of the result, over the logarithm of their number. Checked from 2¹¹ to
/// 2¹⁹ limbs.
const LIMB_LEVEL_NANOS: f64 = 1.1;

/// The memory for a limb of the result: in the operands and the result, and in the transform's
/// buffers, which hold up to 24 bytes, with its twiddles. Two million limbs took 26 bytes each in all.
const NUMBER_LIMB_BYTES: f64 = 10.0;
const TRANSFORM_LIMB_BYTES: f64 = 26.0;

/// Buffers that successive products share, since fresh pages cost as much as arithmetic.
pub(crate) struct Multiplier {
    pub(super) convolver: Convolver,
    padded: Vec<Block>,
    /// Longer products are split. Only tests lower it.
    pub longest_transform: usize,
}

impl Default for Multiplier {
    fn default() -> Self {
        Self {
            convolver: Convolver::default(),
            padded: Vec::new(),
            longest_transform: Convolver::MAX_LEN,
        }
    }
}

/// The cost of a product of `bits` bits.
pub fn multiply_cost(bits: f64) -> Cost {
    let limbs = bits / LIMB_BITS + 1.0;
    let pieces = (limbs / Convolver::MAX_LEN as f64).max(1.0);
    Cost {
        nanos: CALL_NANOS + limbs * pieces * limb_nanos(limbs),
        bytes: limbs * NUMBER_LIMB_BYTES + limbs / pieces * TRANSFORM_LIMB_BYTES,
    }
}

pub(super) fn limb_nanos(limbs: f64) -> f64 {
    // The logarithm's integer part is close enough, and much cheaper.
    LIMB_LEVEL_NANOS * f64::from((limbs as u64).max(2).ilog2())
}

impl Multiplier {
    pub fn mul<const BASE: u32>(
        &mut self,
        a: &Natural<BASE>,
        b: &Natural<BASE>,
        work: &Work,
    ) -> Result<Natural<BASE>, Cancelled> {
        self.multiply(&a.limbs, &b.limbs, work)
    }

    pub fn multiply<const BASE: u32>(
        &mut self,
        a: &[u32],
        b: &[u32],
        work: &Work,
    ) -> Result<Natural<BASE>, Cancelled> {
        let (short, long) = if a.len() < b.len() { (a, b) } else { (b, a) };
        let len = short.len() + long.len();
        if short.len() > SCHOOLBOOK_LIMBS && len > self.longest_transform {
            let (low, high) = long.split_at(long.len() / 2);
            let mut product = self.multiply(short, low, work)?;
            product.add_shifted(&self.multiply::<BASE>(short, high, work)?.limbs, low.len());
            product.trim();
            return Ok(product);
        }
        let nanos = len as f64 * limb_nanos(len as f64);
        if short.len() <= SCHOOLBOOK_LIMBS {
            work.advance(nanos)?;
            let buffer = &mut self.padded;
            return Ok(
                dispatch!(work.kernel, simd => schoolbook::multiply(simd, short, long, buffer)),
            );
        }
        let residues = self.convolver.convolve(short, long, Some(nanos), work)?;
        carry_residues(residues, len, work)
    }
}

impl<const BASE: u32> Natural<BASE> {
    /// The product of two numbers, in O(n log n).
    pub fn mul(&self, other: &Self, work: &Work) -> Result<Self, Cancelled> {
        Multiplier::default().multiply(&self.limbs, &other.limbs, work)
    }
}
