//! Masked running sums of 32 rows at once, under a modulus.
//!
//! Each cell is the sum of its upper and left neighbours, or 0 where it is closed. Cells on an
//! anti-diagonal do not depend on each other, so row r runs r columns behind row 0, each in its own
//! lane. Row r lives in lane r / 4 of vector r % 4, so only one vector a step shifts its lanes.

use fearless_simd::{prelude::*, u32x8};

use crate::Work;
use crate::simd::{dispatch, fold_below};

/// Each step waits for the one before, so four short vectors are faster than two long ones.
const LANES: usize = 8;
const VECTORS: usize = 4;
const ROWS: usize = VECTORS * LANES;

/// Which cells are open in [`Strip::ROWS`] rows, one bit a cell.
#[derive(Default)]
pub struct Strip {
    /// The rows one after another, each with a word of padding.
    open: Vec<u64>,
    stride: usize,
}

impl Strip {
    /// The height of a strip.
    pub const ROWS: usize = ROWS;

    /// The largest modulus under which a sum of two residues fits in a lane.
    pub const MAX_MODULUS: u64 = 1 << 31;

    /// Closes every cell and makes the rows `width` wide.
    pub fn reset(&mut self, width: usize) {
        self.stride = width.div_ceil(64) + 1;
        self.open.clear();
        self.open.resize(ROWS * self.stride, 0);
    }

    /// The bits of a row, lowest column first, to be set where it is open.
    pub fn row_mut(&mut self, row: usize) -> &mut [u64] {
        &mut self.open[row * self.stride..][..self.stride - 1]
    }

    /// Replaces `sums`, the residues of the row above the strip, by those of its last row. With
    /// `diagonal`, each cell also adds its upper left neighbour.
    pub fn sweep(&self, sums: &mut Vec<u32>, modulus: u32, diagonal: bool, work: &Work) {
        assert!(u64::from(modulus) <= Self::MAX_MODULUS && sums.len() <= 64 * (self.stride - 1));
        let width = sums.len();
        sums.resize((width + ROWS - 1).next_multiple_of(32), 0);
        dispatch!(work.kernel, simd => match diagonal {
            true => self.sweep_skewed::<_, true>(simd, sums, modulus),
            false => self.sweep_skewed::<_, false>(simd, sums, modulus),
        });
        sums.drain(..ROWS - 1);
        sums.truncate(width);
    }

    /// Step t reads column t of the row above, and writes column t − 31 of the last row there.
    #[inline(always)]
    fn sweep_skewed<S: Simd, const DIAGONAL: bool>(&self, simd: S, sums: &mut [u32], modulus: u32) {
        let (modulus, zero) = (u32x8::splat(simd, modulus), u32x8::splat(simd, 0));
        let (mut cells, mut corners) = ([zero; VECTORS], [zero; VECTORS]);
        let mut earlier_bits = [[0; LANES]; VECTORS];
        for (index, steps) in sums.as_chunks_mut::<32>().0.iter_mut().enumerate() {
            let mut open = [zero; VECTORS];
            for vector in 0..VECTORS {
                let rows: [usize; LANES] = std::array::from_fn(|lane| lane * VECTORS + vector);
                let bits = rows.map(|row| {
                    (self.open[row * self.stride + index / 2] >> (index % 2 * 32)) as u32
                });
                // Delays each row's bits by its number; two shifts avoid one of 32.
                let delays = u32x8::load_array_ref(simd, &rows.map(|row| row as u32));
                let carried =
                    (u32x8::load_array_ref(simd, &earlier_bits[vector]) >> 1) >> (delays ^ 31);
                open[vector] = (u32x8::load_array_ref(simd, &bits) << delays) | carried;
                earlier_bits[vector] = bits;
            }
            let mut bit = u32x8::splat(simd, 1);
            for sum in steps {
                let first = u32x8::splat(simd, *sum).slide::<7>(cells[3]);
                let above = [first, cells[0], cells[1], cells[2]];
                for vector in 0..VECTORS {
                    let mut cell = fold_below(cells[vector] + above[vector], modulus);
                    if DIAGONAL {
                        cell = fold_below(cell + corners[vector], modulus);
                    }
                    cells[vector] = (open[vector] & bit).simd_eq(zero).select(zero, cell);
                }
                corners = above;
                bit += bit;
                *sum = cells[VECTORS - 1][LANES - 1];
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::seeded;

    #[test]
    fn both_kernels_match_the_plain_recurrence() {
        let mut random = seeded(6);
        let mut strip = Strip::default();
        for width in (1..140).chain([1000]) {
            let modulus = [2, 1_000_000_007, Strip::MAX_MODULUS][width % 3];
            let diagonal = width % 2 == 0;
            let top: Vec<u32> = (0..width).map(|_| random(modulus) as u32).collect();
            let mut expected: Vec<u64> = top.iter().map(|&sum| sum.into()).collect();
            strip.reset(width);
            for row in 0..ROWS {
                let (mut left, mut corner) = (0, 0);
                for (column, sum) in expected.iter_mut().enumerate() {
                    let open = u64::from(random(30) > 0);
                    strip.row_mut(row)[column / 64] |= open << (column % 64);
                    left = open * (left + *sum + corner * u64::from(diagonal)) % modulus;
                    corner = std::mem::replace(sum, left);
                }
            }
            for work in Work::with_each_kernel() {
                let mut sums = top.clone();
                strip.sweep(&mut sums, modulus as u32, diagonal, &work);
                assert_eq!(
                    sums.into_iter().map(u64::from).collect::<Vec<_>>(),
                    expected
                );
            }
        }
    }
}
