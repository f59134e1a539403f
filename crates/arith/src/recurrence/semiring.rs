//! The words that a recurrence can run on.
//!
//! Each time for an addition is checked on a sweep of D and R over a square too wide for its rows'
//! overhead to show.

use num_bigint::BigUint;
use num_traits::Pow;

use crate::modular::Ring;

/// Sums and products of words. The default word is 0.
pub trait Semiring: Sync {
    /// One entry of a row.
    type Word: Clone + Default + Send + Sync;

    /// The word for a number, which must be small enough for [`Limbs`].
    fn small(&self, value: u128) -> Self::Word;

    /// `factor` times `base` to the power `exponent`, which must be as small.
    fn times_power(&self, factor: Self::Word, base: u64, exponent: u128) -> Self::Word;

    /// Adds one word to another.
    fn add(&self, sum: &mut Self::Word, word: &Self::Word);

    /// Adds `factor` times each word to its sum.
    fn add_multiple(&self, sums: &mut [Self::Word], words: &[Self::Word], factor: &Self::Word);

    /// The sum of the words as a number.
    fn total(&self, words: &[Self::Word]) -> BigUint;

    /// The estimated time to add one word of a long row.
    fn addition_nanos(&self) -> f64;

    /// The estimated memory of one word of a long row.
    fn word_bytes(&self) -> f64 {
        size_of::<Self::Word>() as f64
    }

    /// How many times larger a factor makes a word, or 0 if words cannot overflow.
    fn growth(&self, _factor: Option<&Self::Word>) -> u64 {
        0
    }

    /// The bits of a word that stay in its plane.
    fn limb_bits(&self) -> u32 {
        0
    }

    /// Removes and returns the other bits.
    fn split_carry(&self, _word: &mut Self::Word) -> u32 {
        0
    }

    /// Adds what [`Self::split_carry`] took from the plane below.
    fn add_carry(&self, _word: &mut Self::Word, _carry: u32) {}
}

/// Exact numbers, in planes of limbs with spare bits.
#[derive(Clone, Copy, Debug)]
pub struct Limbs {
    bits: u32,
}

impl Limbs {
    /// Fewer spare bits mean more passes to carry, and more mean more planes.
    const FEWEST_SPARE_BITS: u32 = 12;

    /// A carry must fit in a `u32`, and be far smaller than a limb.
    const MOST_SPARE_BITS: u32 = 30;

    /// Limbs for rows whose factors add up to at most `growth`, unless that is too much for a word.
    pub fn with_growth(growth: f64) -> Option<Self> {
        // After a carry a word is below twice the base, and a row may also add a 1.
        let spare = (growth.max(1.0).log2().ceil() + 2.0).max(Self::FEWEST_SPARE_BITS.into());
        (spare <= Self::MOST_SPARE_BITS.into()).then(|| Self {
            bits: 64 - spare as u32,
        })
    }
}

impl Semiring for Limbs {
    type Word = u64;

    fn small(&self, value: u128) -> u64 {
        value.try_into().expect("a factor is within the growth")
    }

    fn times_power(&self, factor: u64, base: u64, exponent: u128) -> u64 {
        let power = base.checked_pow(exponent.min(64) as u32);
        let product = power.and_then(|power| power.checked_mul(factor));
        product.expect("a factor is within the growth")
    }

    // The recurrence bounds every word. Checks would keep test builds from being vectorised.
    #[inline(always)]
    fn add(&self, sum: &mut u64, word: &u64) {
        *sum = sum.wrapping_add(*word);
    }

    #[inline(always)]
    fn add_multiple(&self, sums: &mut [u64], words: &[u64], factor: &u64) {
        for (sum, word) in sums.iter_mut().zip(words) {
            self.add(sum, &word.wrapping_mul(*factor));
        }
    }

    fn total(&self, words: &[u64]) -> BigUint {
        wide_sum(words)
    }

    fn addition_nanos(&self) -> f64 {
        0.2
    }

    fn growth(&self, factor: Option<&u64>) -> u64 {
        factor.map_or(1, |&factor| factor)
    }

    fn limb_bits(&self) -> u32 {
        self.bits
    }

    #[inline(always)]
    fn split_carry(&self, word: &mut u64) -> u32 {
        let carry = *word >> self.bits;
        *word &= (1 << self.bits) - 1;
        carry as u32
    }

    #[inline(always)]
    fn add_carry(&self, word: &mut u64, carry: u32) {
        self.add(word, &carry.into());
    }
}

/// Exact numbers as they are, for factors that no limb has room for.
#[derive(Clone, Copy, Debug)]
pub struct BigNumbers {
    /// The estimated size of a typical number, for reports of progress.
    pub bits: f64,
}

impl Semiring for BigNumbers {
    type Word = BigUint;

    fn small(&self, value: u128) -> BigUint {
        value.into()
    }

    fn times_power(&self, factor: BigUint, base: u64, exponent: u128) -> BigUint {
        factor * Pow::pow(BigUint::from(base), exponent)
    }

    fn add(&self, sum: &mut BigUint, word: &BigUint) {
        *sum += word;
    }

    fn add_multiple(&self, sums: &mut [BigUint], words: &[BigUint], factor: &BigUint) {
        for (sum, word) in sums.iter_mut().zip(words) {
            *sum += word * factor;
        }
    }

    fn total(&self, words: &[BigUint]) -> BigUint {
        words.iter().sum()
    }

    fn addition_nanos(&self) -> f64 {
        const ALLOCATION_NANOS: f64 = 30.0;
        const BIT_NANOS: f64 = 0.02;
        ALLOCATION_NANOS + self.bits * BIT_NANOS
    }

    fn word_bytes(&self) -> f64 {
        size_of::<BigUint>() as f64 + 2.0 * self.bits / 8.0
    }
}

/// Residues under a modulus up to [`Self::MAX_MODULUS`], eight to a vector.
#[derive(Clone, Copy, Debug)]
pub struct NarrowResidues(pub Ring);

impl NarrowResidues {
    /// The largest modulus under which a sum of two residues fits in a word.
    pub const MAX_MODULUS: u64 = 1 << 31;

    /// Maps what is below twice the modulus to its residue.
    #[inline(always)]
    fn fold(&self, value: u32) -> u32 {
        value.min(value.wrapping_sub(self.0.modulus() as u32))
    }
}

impl Semiring for NarrowResidues {
    type Word = u32;

    fn small(&self, value: u128) -> u32 {
        self.0.reduce_wide(value) as u32
    }

    fn times_power(&self, factor: u32, base: u64, exponent: u128) -> u32 {
        WideResidues(self.0).times_power(factor.into(), base, exponent) as u32
    }

    #[inline(always)]
    fn add(&self, sum: &mut u32, word: &u32) {
        *sum = self.fold(sum.wrapping_add(*word));
    }

    /// Shoup's product: the estimated quotient is at most 1 too low.
    #[inline(always)]
    fn add_multiple(&self, sums: &mut [u32], words: &[u32], &factor: &u32) {
        let modulus = self.0.modulus();
        let share = ((u64::from(factor) << 32) / modulus) as u32;
        for (sum, &word) in sums.iter_mut().zip(words) {
            let quotient = ((u64::from(word) * u64::from(share)) >> 32) as u32;
            let multiple = quotient.wrapping_mul(modulus as u32);
            let product = word.wrapping_mul(factor).wrapping_sub(multiple);
            self.add(sum, &self.fold(product));
        }
    }

    fn total(&self, words: &[u32]) -> BigUint {
        wide_sum(words)
    }

    fn addition_nanos(&self) -> f64 {
        0.1
    }
}

/// Residues under any modulus.
#[derive(Clone, Copy, Debug)]
pub struct WideResidues(pub Ring);

impl Semiring for WideResidues {
    type Word = u64;

    fn small(&self, value: u128) -> u64 {
        self.0.reduce_wide(value)
    }

    fn times_power(&self, factor: u64, base: u64, exponent: u128) -> u64 {
        let ring = &self.0;
        ring.mul(factor, ring.pow(ring.reduce(base), exponent))
    }

    #[inline(always)]
    fn add(&self, sum: &mut u64, word: &u64) {
        *sum = self.0.add(*sum, *word);
    }

    #[inline(always)]
    fn add_multiple(&self, sums: &mut [u64], words: &[u64], factor: &u64) {
        for (sum, &word) in sums.iter_mut().zip(words) {
            self.add(sum, &self.0.mul(word, *factor));
        }
    }

    fn total(&self, words: &[u64]) -> BigUint {
        wide_sum(words)
    }

    fn addition_nanos(&self) -> f64 {
        0.4
    }
}

fn wide_sum<W: Copy + Into<u128>>(words: &[W]) -> BigUint {
    words.iter().map(|&word| word.into()).sum::<u128>().into()
}
