//! The product of many words, by a balanced tree.

use super::multiply::{Multiplier, limb_nanos};
use super::{LIMB_BITS, MAX_WORD, Natural, multiply_cost};
use crate::{Cancelled, Cost, Work};

/// Up to this many words are multiplied in one by one. The time is nearly flat from 5 to 16.
pub(super) const LEAF_WORDS: usize = 10;

/// A power of two, as transforms are.
pub(super) const RUN_LIMBS: usize = 256;

/// From this many runs, about C(4·10⁵, 2·10⁵), a second thread saves more than it costs.
pub(super) const PARALLEL_RUNS: usize = 48;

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
        if words.len() <= LEAF_WORDS {
            return self.short_product(words, work);
        }
        let runs = runs::<BASE>(words);
        // Each job has buffers of its own, whose pages are slow to get, so there are only a few for a thread.
        let shared_runs = match runs.len() >= PARALLEL_RUNS {
            true if work.is_parallel() => (runs.len() / (2 * work.threads())).max(PARALLEL_RUNS),
            _ => usize::MAX,
        };
        self.long_product(&runs, shared_runs, work)
    }

    /// One factor is always a power of two of runs, so all but a few products fill their transforms.
    fn long_product<const BASE: u32>(
        &mut self,
        runs: &[&[u64]],
        shared_runs: usize,
        work: &Work,
    ) -> Result<Natural<BASE>, Cancelled> {
        match runs {
            [words] => return self.short_product(words, work),
            [_, _] => {}
            _ => self.convolver.reserve(runs.len() * RUN_LIMBS),
        }
        let (left, right) = runs.split_at(1 << (runs.len() * 2 / 3).ilog2());
        let part =
            |multiplier: &mut Self, runs| multiplier.long_product::<BASE>(runs, shared_runs, work);
        let (left, right) = match runs.len() >= shared_runs {
            true => work.join(
                true,
                || part(&mut Self::default(), left),
                || part(self, right),
            ),
            false => (Ok(part(self, left)?), part(self, right)),
        };
        self.mul(&left?, &right?, work)
    }

    fn short_product<const BASE: u32>(
        &mut self,
        words: &[u64],
        work: &Work,
    ) -> Result<Natural<BASE>, Cancelled> {
        if words.len() <= LEAF_WORDS {
            let mut leaf = Natural {
                limbs: Vec::with_capacity(2 * LEAF_WORDS + 2),
            };
            leaf.limbs.push(1);
            words.iter().for_each(|&word| leaf.mul_word(word));
            return Ok(leaf);
        }
        let (left, right) = words.split_at(words.len() / 2);
        let (left, right) = (
            self.short_product(left, work)?,
            self.short_product(right, work)?,
        );
        self.mul(&left, &right, work)
    }
}

/// Cuts the words into runs whose products have just under [`RUN_LIMBS`] limbs.
fn runs<const BASE: u32>(mut words: &[u64]) -> Vec<&[u64]> {
    // Past its exponent's bias, a float's bits are its logarithm, or up to 0.09 less.
    let (unit, one) = (f64::from(1 << 23), 1f32.to_bits());
    let most = ((RUN_LIMBS - 1) as f64 * f64::from(BASE).log2() * unit) as u64;
    let mut runs = Vec::new();
    while !words.is_empty() {
        let mut sum = 0;
        let passes_most = |&word: &u64| {
            sum += u64::from((word as f32).to_bits() - one) + (0.09 * unit) as u64;
            sum > most
        };
        let run;
        (run, words) = words.split_at(words.iter().position(passes_most).unwrap_or(words.len()));
        runs.push(run);
    }
    runs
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
        Multiplier::default().product(words, work)
    }
}
