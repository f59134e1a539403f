//! Exact convolution by number-theoretic transforms modulo three primes.
//!
//! A coefficient of the result is a sum of at most `MAX_LEN / 2` products of two `u32`s. That is
//! less than the product of the primes, as asserted below, so its three residues determine it.

mod butterflies;
mod field;
mod garner;
mod polynomial;
mod shared;
mod transform;

use crate::simd::{Block, Blocks, LANES};
use crate::{Cancelled, Work};
use field::{FIELDS, Factor, TWO_ADICITY};
pub(crate) use garner::{Digits, Garner, RADICES};
pub use polynomial::Factors;
pub use shared::{Product, Spectra, shared_nanos};
pub(crate) use transform::POLLED_BLOCKS;
use transform::{Progress, Transform};

const _: () = {
    let largest_coefficient = (Convolver::MAX_LEN as u128 / 2) << 64;
    assert!(largest_coefficient < RADICES[1] as u128 * FIELDS[2].prime as u128);
    assert!(Convolver::MAX_LEN <= LANES << TWO_ADICITY);
    assert!(FIELDS[0].prime < FIELDS[1].prime && FIELDS[1].prime < FIELDS[2].prime);
};

/// A transform is cut at one of this many places; each finer cut would add a pass to save under 3%.
const CUTS: usize = 32;

/// The fewest blocks that a cut leaves in a whole node.
const SMALLEST_NODE: usize = 4;

/// Convolves sequences, and keeps its twiddles and buffer from one call to the next.
#[derive(Default)]
pub struct Convolver {
    twiddles: [Vec<Factor>; 3],
    buffer: Blocks,
}

impl Convolver {
    /// The most coefficients that a result may have.
    pub const MAX_LEN: usize = 1 << 26;

    /// Convolves two non-empty sequences exactly, into residues for [`Garner`]. It reports `nanos` of
    /// progress as it goes; given none, it cannot be cancelled.
    pub(crate) fn convolve(
        &mut self,
        a: &[u32],
        b: &[u32],
        nanos: Option<f64>,
        work: &Work,
    ) -> Result<[&[Block]; 3], Cancelled> {
        self.residues(a, b, [0, 1, 2], nanos, work)
    }

    /// Gets ready for exact results of up to `len` coefficients, so that no page is faulted in twice.
    pub(crate) fn reserve(&mut self, len: usize) {
        let (size, needed) = blocks_for(len.min(Self::MAX_LEN));
        self.make_room((FIELDS.len() - 1) * needed + 2 * size);
    }

    fn make_room(&mut self, blocks: usize) {
        if self.buffer.len() < blocks {
            // The old buffer goes first.
            self.buffer = Blocks::default();
            self.buffer = Blocks::zeroed(blocks);
        }
    }

    /// The convolution in each of the given fields, below twice its prime.
    fn residues<const N: usize>(
        &mut self,
        a: &[u32],
        b: &[u32],
        fields: [usize; N],
        nanos: Option<f64>,
        work: &Work,
    ) -> Result<[&[Block]; N], Cancelled> {
        let (size, needed) = blocks_for(a.len() + b.len() - 1);
        let block_nanos = nanos.map(|nanos| nanos / (N * needed) as f64);
        let progress = Progress { work, block_nanos };

        // Each field works just past the results of those before it.
        self.make_room((N - 1) * needed + 2 * size);
        let mut free = &mut *self.buffer;
        let mut results = fields.map(|_| &[][..]);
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
            let (product, rest) = free.split_at_mut(needed);
            (*result, free) = (product, rest);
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

#[cfg(test)]
mod tests {
    use super::transform::{CACHED_BLOCKS, PARALLEL_BLOCKS};
    use super::*;
    use crate::simd::dispatch;
    use crate::testing::seeded;

    fn exact(a: &[u32], b: &[u32], work: &Work) -> Vec<u128> {
        let mut convolver = Convolver::default();
        let residues = convolver.convolve(a, b, None, work).unwrap();
        let ([second, third], mut sums) = (RADICES.map(u128::from), Vec::new());
        for block in 0..residues[0].len() {
            let digits: [Block; 3] = dispatch!(work.kernel, simd => {
                Garner::new(simd).digits(residues, block).map(Into::into)
            });
            for lane in 0..LANES {
                let [low, middle, high] = digits.map(|digits| u128::from(digits[lane]));
                sums.push(low + middle * second + high * third);
            }
        }
        assert!(sums.drain(a.len() + b.len() - 1..).all(|sum| sum == 0));
        sums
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
    fn every_kernel_matches_the_schoolbook_around_every_cut() {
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
}
