//! The product of many words, by a balanced tree.

use super::multiply::{Multiplier, limb_nanos};
use super::{LIMB_BITS, MAX_WORD, Natural, multiply_cost};
use crate::{Cancelled, Cost, Work};

/// Up to this many words are multiplied in one by one. On C(2000, 1000), 16 was 10% faster than 8.
pub(super) const LEAF_WORDS: usize = 16;

/// From this many words, about C(2·10⁵, 10⁵), a second thread saved 15%. At half the size it saved
/// less than the noise.
pub(super) const PARALLEL_WORDS: usize = 4096;

/// A tree is priced as if its levels went down to numbers of this many limbs.
const PRICED_LEAF_LIMBS: u64 = 8;

/// The time of an average level, as a share of the last product's. Checked on the tree of
/// C(2·10⁷, 10⁷).
const LEVEL_SHARE: f64 = 0.6;

/// The bits of the result for each byte of its words, which are taken to be three quarters full.
const BITS_PER_WORD_BYTE: f64 = 6.0;

/// Multiplies small factors together into as few words as it can.
pub(crate) struct WordPacker<F> {
    emit: F,
    open: u64,
}

impl<F: FnMut(u64)> WordPacker<F> {
    pub fn new(emit: F) -> Self {
        Self { emit, open: 1 }
    }

    /// Adds a factor from 1 to 2⁶³.
    #[inline]
    pub fn push(&mut self, factor: u64) {
        match self.open.checked_mul(factor) {
            Some(word) if word <= MAX_WORD => self.open = word,
            _ => (self.emit)(std::mem::replace(&mut self.open, factor)),
        }
    }

    pub fn finish(mut self) {
        (self.emit)(self.open);
    }
}

/// The cost of [`Natural::product`] for a result of `bits` bits.
pub(crate) fn product_cost(bits: f64) -> Cost {
    let limbs = bits / LIMB_BITS + 1.0;
    let levels = f64::from((limbs as u64 / PRICED_LEAF_LIMBS).max(2).ilog2());
    multiply_cost(bits)
        + Cost::time(limbs * levels * limb_nanos(limbs) * LEVEL_SHARE)
        + Cost::memory(bits / BITS_PER_WORD_BYTE)
}

impl Multiplier {
    /// [`Natural::product`], in these buffers.
    pub fn product<const BASE: u32>(
        &mut self,
        words: &[u64],
        work: &Work,
    ) -> Result<Natural<BASE>, Cancelled> {
        Natural::subtree(words, self, work)
    }
}

impl<const BASE: u32> Natural<BASE> {
    /// Multiplies by a few words from 1 to 2⁶³, in as few passes as hold them.
    pub(crate) fn mul_words(&mut self, words: impl Iterator<Item = u64>) {
        let mut packer = WordPacker::new(|word| self.mul_word(word));
        words.for_each(|word| packer.push(word));
        packer.finish();
    }

    /// Multiplies words from 1 to 2⁶³, in O(n log² n).
    pub(crate) fn product(words: &[u64], work: &Work) -> Result<Self, Cancelled> {
        Self::subtree(words, &mut Multiplier::default(), work)
    }

    fn subtree(words: &[u64], multiplier: &mut Multiplier, work: &Work) -> Result<Self, Cancelled> {
        if words.len() <= LEAF_WORDS {
            let mut leaf = Self {
                limbs: Vec::with_capacity(2 * LEAF_WORDS + 2),
            };
            leaf.limbs.push(1);
            words.iter().for_each(|&word| leaf.mul_word(word));
            return Ok(leaf);
        }
        let (left, right) = words.split_at(words.len() / 2);
        let (left, right) = if words.len() >= PARALLEL_WORDS && work.is_parallel() {
            work.join(
                true,
                || Self::subtree(left, multiplier, work),
                || Self::product(right, work),
            )
        } else {
            let left = Self::subtree(left, multiplier, work)?;
            (Ok(left), Self::subtree(right, multiplier, work))
        };
        multiplier.multiply(&left?.limbs, &right?.limbs, work)
    }
}
