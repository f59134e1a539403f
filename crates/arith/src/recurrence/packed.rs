//! The semirings whose values can be packed into the rows of a recurrence.
//!
//! Each time for an addition is checked on a sweep of D and R over a square too wide for its rows'
//! overhead to show.

use fearless_simd::{prelude::*, u32x16, u64x8};
use num_bigint::BigUint;

use crate::simd::{LANES, fold_below, load};
use crate::{BigNumbers, Counted, Residues, Semiring, Work};

/// The loops over a row, and the carries between the planes of exact numbers.
pub trait Packed: Semiring {
    /// What sums of many words are. The default is zero.
    type Total: Clone + Default + Send;

    /// Adds a vector of words. Left to itself, the compiler may gather each lane from several vectors.
    #[inline(always)]
    fn add_lanes<V: Simd>(
        &self,
        _simd: V,
        sums: &mut [Self::Value; LANES],
        words: &[Self::Value; LANES],
    ) {
        for (sum, word) in sums.iter_mut().zip(words) {
            self.add(sum, word);
        }
    }

    /// Adds `factor` times each word to its sum.
    fn add_multiple(&self, sums: &mut [Self::Value], words: &[Self::Value], factor: &Self::Value);

    /// Adds the words, times any factor, to a total.
    fn add_total(
        &self,
        total: &mut Self::Total,
        words: &[Self::Value],
        factor: Option<&Self::Value>,
    );

    /// Adds a total in the units of a plane to an output.
    fn merge(&self, output: &mut Self::Total, total: Self::Total, plane: usize);

    /// Whether a word at the end of a row may be taken as 0.
    #[inline(always)]
    fn is_negligible(&self, _word: &Self::Value) -> bool {
        false
    }

    /// The estimated time to add one word of a long row.
    fn word_nanos(&self) -> f64;

    /// The estimated memory of one word of a long row.
    fn word_bytes(&self) -> f64 {
        size_of::<Self::Value>() as f64
    }

    /// How many times larger a factor makes a word, or 0 if words cannot overflow.
    fn growth(&self, _factor: Option<&Self::Value>) -> u64 {
        0
    }

    /// The bits of a word that stay in its plane.
    fn limb_bits(&self) -> u32 {
        0
    }

    /// Removes and returns the other bits.
    fn split_carry(&self, _word: &mut Self::Value) -> u32 {
        0
    }

    /// Adds what [`Self::split_carry`] took from the plane below.
    fn add_carry(&self, _word: &mut Self::Value, _carry: u32) {}
}

/// Exact numbers, in planes of limbs with spare bits. Every factor must be within the stated growth.
pub struct Limbs<'a> {
    bits: u32,
    work: &'a Work<'a>,
}

impl<'a> Limbs<'a> {
    /// Fewer spare bits mean more passes to carry, and more mean more planes.
    const FEWEST_SPARE_BITS: u32 = 12;
    /// A carry must fit in a `u32`, and be far smaller than a limb.
    const MOST_SPARE_BITS: u32 = 30;

    /// Limbs for rows whose factors add up to at most `growth`, unless that is too much for a word.
    pub fn with_growth(growth: f64, work: &'a Work<'a>) -> Option<Self> {
        // After a carry a word is below twice the base, and a row may also add a 1.
        let spare = (growth.max(1.0).log2().ceil() + 2.0).max(Self::FEWEST_SPARE_BITS.into());
        (spare <= Self::MOST_SPARE_BITS.into()).then(|| Self {
            bits: 64 - spare as u32,
            work,
        })
    }
}

impl Semiring for Limbs<'_> {
    type Value = u64;

    fn work(&self) -> &Work<'_> {
        self.work
    }

    fn small(&self, value: u64) -> u64 {
        value
    }

    fn big(&self, value: &BigUint) -> u64 {
        value.try_into().expect("a factor is within the growth")
    }

    fn to_big(&self, value: &u64) -> BigUint {
        (*value).into()
    }

    // The recurrence bounds every word. Checks would keep test builds from being vectorised.
    #[inline(always)]
    fn add(&self, sum: &mut u64, word: &u64) {
        *sum = sum.wrapping_add(*word);
    }

    fn mul(&self, a: &u64, b: &u64) -> Counted<u64> {
        Ok(a.checked_mul(*b).expect("a factor is within the growth"))
    }
}

impl Packed for Limbs<'_> {
    type Total = BigUint;

    #[inline(always)]
    fn add_lanes<V: Simd>(&self, simd: V, sums: &mut [u64; LANES], words: &[u64; LANES]) {
        for (sums, words) in sums.as_chunks_mut().0.iter_mut().zip(words.as_chunks().0) {
            *sums = (u64x8::load_array_ref(simd, sums) + u64x8::load_array_ref(simd, words)).into();
        }
    }

    #[inline(always)]
    fn add_multiple(&self, sums: &mut [u64], words: &[u64], factor: &u64) {
        for (sum, word) in sums.iter_mut().zip(words) {
            self.add(sum, &word.wrapping_mul(*factor));
        }
    }

    #[inline(always)]
    fn add_total(&self, total: &mut BigUint, words: &[u64], factor: Option<&u64>) {
        add_words(total, words, factor);
    }

    fn merge(&self, output: &mut BigUint, total: BigUint, plane: usize) {
        *output += total << (plane as u64 * u64::from(self.bits));
    }

    fn word_nanos(&self) -> f64 {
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

/// For factors that no limb has room for.
impl Packed for BigNumbers<'_> {
    type Total = BigUint;

    fn add_multiple(&self, sums: &mut [BigUint], words: &[BigUint], factor: &BigUint) {
        for (sum, word) in sums.iter_mut().zip(words) {
            *sum += word * factor;
        }
    }

    fn add_total(&self, total: &mut BigUint, words: &[BigUint], factor: Option<&BigUint>) {
        *total += words.iter().sum::<BigUint>() * factor.unwrap_or(&BigUint::ONE);
    }

    fn merge(&self, output: &mut BigUint, total: BigUint, _: usize) {
        *output += total;
    }

    fn word_nanos(&self) -> f64 {
        const ALLOCATION_NANOS: f64 = 30.0;
        const BIT_NANOS: f64 = 0.02;
        ALLOCATION_NANOS + self.bits * BIT_NANOS
    }

    fn word_bytes(&self) -> f64 {
        size_of::<BigUint>() as f64 + 2.0 * self.bits / 8.0
    }
}

/// Residues under a modulus up to [`Self::MAX_MODULUS`], sixteen to a vector.
pub struct NarrowResidues<'a>(pub Residues<'a>);

impl NarrowResidues<'_> {
    /// The largest modulus under which a sum of two residues fits in a word.
    pub const MAX_MODULUS: u64 = 1 << 31;

    /// Maps what is below twice the modulus to its residue.
    #[inline(always)]
    fn fold(&self, value: u32) -> u32 {
        value.min(value.wrapping_sub(self.0.ring.modulus() as u32))
    }
}

impl Semiring for NarrowResidues<'_> {
    type Value = u32;

    fn work(&self) -> &Work<'_> {
        self.0.work
    }

    fn small(&self, value: u64) -> u32 {
        self.0.small(value) as u32
    }

    fn big(&self, value: &BigUint) -> u32 {
        self.0.big(value) as u32
    }

    fn to_big(&self, value: &u32) -> BigUint {
        (*value).into()
    }

    #[inline(always)]
    fn add(&self, sum: &mut u32, word: &u32) {
        *sum = self.fold(sum.wrapping_add(*word));
    }

    fn mul(&self, &a: &u32, &b: &u32) -> Counted<u32> {
        Ok(self.0.ring.mul(a.into(), b.into()) as u32)
    }

    fn divide(&self, &above: &u32, &below: &u32) -> Option<u32> {
        Some(self.0.divide(&above.into(), &below.into())? as u32)
    }
}

impl Packed for NarrowResidues<'_> {
    type Total = BigUint;

    #[inline(always)]
    fn add_lanes<V: Simd>(&self, simd: V, sums: &mut [u32; LANES], words: &[u32; LANES]) {
        let modulus = u32x16::splat(simd, self.0.ring.modulus() as u32);
        *sums = fold_below(load(simd, sums) + load(simd, words), modulus).into();
    }

    /// Shoup's product: the estimated quotient is at most 1 too low.
    #[inline(always)]
    fn add_multiple(&self, sums: &mut [u32], words: &[u32], &factor: &u32) {
        let modulus = self.0.ring.modulus();
        let share = ((u64::from(factor) << 32) / modulus) as u32;
        for (sum, &word) in sums.iter_mut().zip(words) {
            let quotient = ((u64::from(word) * u64::from(share)) >> 32) as u32;
            let multiple = quotient.wrapping_mul(modulus as u32);
            let product = word.wrapping_mul(factor).wrapping_sub(multiple);
            self.add(sum, &self.fold(product));
        }
    }

    #[inline(always)]
    fn add_total(&self, total: &mut BigUint, words: &[u32], factor: Option<&u32>) {
        add_words(total, words, factor);
    }

    fn merge(&self, output: &mut BigUint, total: BigUint, _: usize) {
        *output += total;
    }

    fn word_nanos(&self) -> f64 {
        0.1
    }
}

impl Packed for Residues<'_> {
    type Total = BigUint;

    #[inline(always)]
    fn add_lanes<V: Simd>(&self, simd: V, sums: &mut [u64; LANES], words: &[u64; LANES]) {
        let modulus = u64x8::splat(simd, self.ring.modulus());
        for (sums, words) in sums.as_chunks_mut().0.iter_mut().zip(words.as_chunks().0) {
            let (sum, room) = (
                u64x8::load_array_ref(simd, sums),
                modulus - u64x8::load_array_ref(simd, words),
            );
            *sums = sum
                .simd_lt(room)
                .select(sum - room + modulus, sum - room)
                .into();
        }
    }

    #[inline(always)]
    fn add_multiple(&self, sums: &mut [u64], words: &[u64], factor: &u64) {
        for (sum, &word) in sums.iter_mut().zip(words) {
            self.add(sum, &self.ring.mul(word, *factor));
        }
    }

    #[inline(always)]
    fn add_total(&self, total: &mut BigUint, words: &[u64], factor: Option<&u64>) {
        add_words(total, words, factor);
    }

    fn merge(&self, output: &mut BigUint, total: BigUint, _: usize) {
        *output += total;
    }

    fn word_nanos(&self) -> f64 {
        0.4
    }
}

/// The halves of the words are summed apart, which SIMD can do.
#[inline(always)]
fn add_words<W: Copy + Into<u64>>(total: &mut BigUint, words: &[W], factor: Option<&W>) {
    let mut sum = 0;
    for part in words.chunks(1 << 31) {
        let (mut low, mut high) = (0u64, 0u64);
        for &word in part {
            let word: u64 = word.into();
            (low, high) = (
                low.wrapping_add(word & 0xffff_ffff),
                high.wrapping_add(word >> 32),
            );
        }
        sum += (u128::from(high) << 32) + u128::from(low);
    }
    match factor {
        None => *total += sum,
        Some(&factor) => *total += BigUint::from(sum) * factor.into(),
    }
}
