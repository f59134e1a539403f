//! Exact convolution by number-theoretic transforms modulo three primes.
//!
//! A coefficient of the result is a sum of at most `MAX_LEN / 2` products of two `u32`s. That is
//! less than the product of the primes, as asserted below, so its three residues determine it.

mod butterflies;
mod field;
mod polynomial;
mod shared;
mod transform;

use fearless_simd::prelude::*;

use crate::modular::Ring;
use crate::simd::{Block, LANES, dispatch, load};
use crate::{Cancelled, Work};
use field::{FIELDS, Factor, Field, Lanes, TWO_ADICITY};
pub use shared::{Product, shared_nanos};
use transform::{POLLED_BLOCKS, Progress, Transform};

/// The first prime, and its product with the second.
pub(crate) const RADICES: [u64; 2] = [
    FIELDS[0].prime as u64,
    FIELDS[0].prime as u64 * FIELDS[1].prime as u64,
];

const _: () = {
    let largest_coefficient = (Convolver::MAX_LEN as u128 / 2) << 64;
    assert!(largest_coefficient < RADICES[1] as u128 * FIELDS[2].prime as u128);
    assert!(FIELDS[0].prime < FIELDS[1].prime && FIELDS[1].prime < FIELDS[2].prime);
};

/// A transform is cut at one of this many places; each finer cut would add a pass to save under 3%.
const CUTS: usize = 32;

/// The fewest blocks that a cut leaves in a whole node.
const SMALLEST_NODE: usize = 4;

const UNREPORTED: &str = "work that reports no progress is never cancelled";

/// Convolves sequences, and keeps its twiddles and buffer from one call to the next.
#[derive(Default)]
pub struct Convolver {
    twiddles: [Vec<Factor>; 3],
    buffer: Vec<u32>,
}

impl Convolver {
    /// The most coefficients that a result may have.
    pub const MAX_LEN: usize = LANES << TWO_ADICITY;

    /// How many fields a convolution modulo `ring` is computed in.
    pub fn transforms(ring: &Ring) -> usize {
        own_field(ring).map_or(FIELDS.len(), |_| 1)
    }

    /// Convolves two non-empty sequences modulo `ring`, whose modulus is below 2³². Unlike
    /// [`Self::multiply`], it reports no progress.
    pub fn convolve_mod(&mut self, a: &[u32], b: &[u32], ring: &Ring, work: &Work) -> Vec<u32> {
        if let Some(index) = own_field(ring) {
            let prime = FIELDS[index].prime;
            let [residues] = self.residues(a, b, [index], None, work).expect(UNREPORTED);
            let residues = &residues.as_flattened()[..a.len() + b.len() - 1];
            return residues
                .iter()
                .map(|&value| value.min(value.wrapping_sub(prime)))
                .collect();
        }
        let [second, third] = RADICES.map(|radix| ring.reduce(radix));
        self.convolve(a, b, None, work)
            .expect(UNREPORTED)
            .map(|[low, middle, high]| ring.reduce(low + middle * second + high * third) as u32)
            .collect()
    }

    /// Convolves two non-empty sequences exactly. Each coefficient comes as three digits below
    /// 2³⁰, whose weights are 1 and the [`RADICES`]. It reports `nanos` of progress as it goes; given
    /// none, it cannot be cancelled.
    pub(crate) fn convolve(
        &mut self,
        a: &[u32],
        b: &[u32],
        nanos: Option<f64>,
        work: &Work,
    ) -> Result<impl Iterator<Item = [u64; 3]>, Cancelled> {
        let [first, second, third] = self.residues(a, b, [0, 1, 2], nanos, work)?;
        for start in (0..first.len()).step_by(POLLED_BLOCKS) {
            let run = start..first.len().min(start + POLLED_BLOCKS);
            let [lows, middles, highs] =
                [&mut *first, &mut *second, &mut *third].map(|row| &mut row[run.clone()]);
            dispatch!(work.kernel, simd => to_mixed_radix(simd, lows, middles, highs));
            if nanos.is_some() && run.len() == POLLED_BLOCKS {
                work.poll()?;
            }
        }
        let len = a.len() + b.len() - 1;
        let [first, second, third] = [first, second, third].map(|row| &row.as_flattened()[..len]);
        Ok((first.iter().zip(second).zip(third))
            .map(|((&low, &middle), &high)| [low.into(), middle.into(), high.into()]))
    }

    /// The convolution in each of the given fields, below twice its prime.
    fn residues<const N: usize>(
        &mut self,
        a: &[u32],
        b: &[u32],
        fields: [usize; N],
        nanos: Option<f64>,
        work: &Work,
    ) -> Result<[&mut [Block]; N], Cancelled> {
        let (size, needed) = blocks_for(a.len() + b.len() - 1);
        let block_nanos = nanos.map(|nanos| nanos / (N * needed) as f64);
        let progress = Progress { work, block_nanos };

        // Each field works just past the results of those before it.
        let mut free = aligned_blocks(&mut self.buffer, (N - 1) * needed + 2 * size, progress)?;
        let mut results = fields.map(|_| Default::default());
        for (index, result) in fields.into_iter().zip(&mut results) {
            let (field, twiddles) = (&FIELDS[index], &mut self.twiddles[index]);
            field.extend_twiddles(twiddles, size / 2);
            progress.passed(size)?;
            let (product, spare) = free[..2 * size].split_at_mut(size);
            let transform = Transform {
                field,
                twiddles,
                work,
                progress,
            };
            transform.multiply([a, b], [product, spare], needed)?;
            (*result, free) = free.split_at_mut(needed);
        }
        Ok(results)
    }
}

/// The blocks in the transform for `len` coefficients, and those of them that are needed.
fn blocks_for(len: usize) -> (usize, usize) {
    assert!(len <= Convolver::MAX_LEN, "too long for an exact transform");
    let used = len.div_ceil(LANES).max(2 * SMALLEST_NODE);
    let size = used.next_power_of_two();
    (
        size,
        used.next_multiple_of((size / CUTS).max(SMALLEST_NODE)),
    )
}

fn own_field(ring: &Ring) -> Option<usize> {
    FIELDS
        .iter()
        .position(|field| u64::from(field.prime) == ring.modulus())
}

/// `count` blocks of `buffer`, none of which straddles two cache lines.
fn aligned_blocks<'a>(
    buffer: &'a mut Vec<u32>,
    count: usize,
    progress: Progress,
) -> Result<&'a mut [Block], Cancelled> {
    let len = (count + 1) * LANES;
    buffer.reserve_exact(len.saturating_sub(buffer.len()));
    while buffer.len() < len {
        let added = (len - buffer.len()).min(POLLED_BLOCKS * LANES);
        buffer.resize(buffer.len() + added, 0);
        progress.passed(added / LANES)?;
    }
    let skip = buffer.as_ptr().align_offset(size_of::<Block>()).min(LANES);
    Ok(&mut buffer[skip..].as_chunks_mut().0[..count])
}

/// Garner's algorithm: turns the three residues into digits of the mixed radix.
#[inline(always)]
fn to_mixed_radix<S: Simd>(
    simd: S,
    lows: &mut [Block],
    middles: &mut [Block],
    highs: &mut [Block],
) {
    const fn over(field: &Field, divisor: &Field) -> Factor {
        field.reciprocal(divisor.prime)
    }
    let first = Lanes::new(simd, &FIELDS[0]);
    let second = Lanes::new(simd, &FIELDS[1]);
    let third = Lanes::new(simd, &FIELDS[2]);
    let second_over_first = second.splat(const { over(&FIELDS[1], &FIELDS[0]) });
    let third_over_first = third.splat(const { over(&FIELDS[2], &FIELDS[0]) });
    let third_over_second = third.splat(const { over(&FIELDS[2], &FIELDS[1]) });
    for ((low, middle), high) in lows.iter_mut().zip(middles).zip(highs) {
        let low_digit = first.finish(load(simd, low));
        let rest = second.mul(second.sub(load(simd, middle), low_digit), second_over_first);
        let middle_digit = second.finish(rest);
        let rest = third.mul(third.sub(load(simd, high), low_digit), third_over_first);
        let high_digit = third.finish(third.mul(third.sub(rest, middle_digit), third_over_second));
        (*low, *middle, *high) = (low_digit.into(), middle_digit.into(), high_digit.into());
    }
}

#[cfg(test)]
mod tests {
    use super::transform::{CACHED_BLOCKS, PARALLEL_BLOCKS};
    use super::*;
    use crate::testing::seeded;

    fn exact(a: &[u32], b: &[u32], work: &Work) -> Vec<u128> {
        let [second, third] = RADICES.map(u128::from);
        let digits: Vec<_> = Convolver::default()
            .convolve(a, b, None, work)
            .unwrap()
            .collect();
        let join = |[low, middle, high]: [u128; 3]| low + middle * second + high * third;
        digits
            .into_iter()
            .map(|digits| join(digits.map(u128::from)))
            .collect()
    }

    fn schoolbook(a: &[u32], b: &[u32]) -> Vec<u128> {
        let mut sums = vec![0; a.len() + b.len() - 1];
        for (i, &a) in a.iter().enumerate() {
            for (sum, &b) in sums[i..].iter_mut().zip(b) {
                *sum += u128::from(a) * u128::from(b);
            }
        }
        sums
    }

    #[test]
    fn both_kernels_match_the_schoolbook_around_every_cut() {
        let mut random = seeded(1);
        for cut in (0..=4 * CACHED_BLOCKS + 64).step_by(SMALLEST_NODE) {
            for len in (cut * LANES).max(1)..=cut * LANES + 1 {
                let short = 1 + random(len.min(150) as u64) as usize;
                let mut draw = |len| (0..len).map(|_| random(1 << 32) as u32).collect::<Vec<_>>();
                let (a, b) = (draw(short), draw(len + 1 - short));
                let expected = schoolbook(&a, &b);
                for work in Work::with_each_kernel() {
                    assert_eq!(exact(&a, &b, &work), expected, "{short} of {len}");
                }
            }
        }
    }

    fn check_maximal(len: usize, work: &Work) {
        let (a, b) = (vec![u32::MAX; len / 2], vec![u32::MAX; len + 1 - len / 2]);
        for (index, sum) in exact(&a, &b, work).into_iter().enumerate() {
            let terms = (index + 1).min(len - index).min(a.len());
            assert_eq!(sum, terms as u128 * u128::from(u32::MAX).pow(2), "{len}");
        }
    }

    #[test]
    fn maximal_coefficients_are_exact_around_every_size() {
        for power in 2..=(8 * PARALLEL_BLOCKS * LANES).ilog2() {
            for len in (1 << power) - 1..=(1 << power) + 1 {
                Work::with_each_kernel()
                    .iter()
                    .for_each(|work| check_maximal(len, work));
            }
        }
    }

    #[test]
    #[ignore = "takes 3 GiB"]
    fn maximal_coefficients_are_exact_at_the_longest_transform() {
        check_maximal(Convolver::MAX_LEN, &Work::default());
    }

    #[test]
    fn convolves_under_any_narrow_modulus() {
        let mut random = seeded(2);
        let mut convolver = Convolver::default();
        for modulus in [1, 2, 998_244_353, 880_803_841, 1_000_000_007, (1 << 32) - 1] {
            let mut draw = |len| (0..len).map(|_| random(modulus) as u32).collect::<Vec<_>>();
            let (a, b) = (draw(333), draw(500));
            let reduce = |sum| (sum % u128::from(modulus)) as u32;
            let expected: Vec<u32> = schoolbook(&a, &b).into_iter().map(reduce).collect();
            for work in Work::with_each_kernel() {
                assert_eq!(
                    convolver.convolve_mod(&a, &b, &Ring::new(modulus), &work),
                    expected
                );
            }
        }
    }
}
