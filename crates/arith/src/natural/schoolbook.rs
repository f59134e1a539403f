//! The quadratic product, for a short operand.

use fearless_simd::{prelude::*, u64x4};

use crate::simd::mul_low_halves;

/// Rows added between two reliefs. A relieved column is below 1.3·10¹⁸ in the decimal base and 2³⁵
/// in the binary one, so 16 more products of limbs stay below 2⁶⁴ in both.
pub const ROWS: usize = 16;

/// Columns summed at once: two vectors.
const STRIDE: usize = 8;

/// Leaves in `buffer` column sums whose value in base `BASE` is `short` times `long`, and returns
/// them. Each has room for a carry.
#[inline(always)]
pub fn column_sums<'a, S: Simd, const BASE: u32>(
    simd: S,
    short: &[u32],
    long: &[u32],
    buffer: &'a mut Vec<u64>,
) -> &'a [u64] {
    let reach = (long.len() + ROWS).next_multiple_of(STRIDE);
    buffer.clear();
    buffer.resize(ROWS + reach + short.len() + reach + STRIDE, 0);
    let (padded, columns) = buffer.split_at_mut(ROWS + reach);
    for (wide, &limb) in padded[ROWS..].iter_mut().zip(long) {
        *wide = limb.into();
    }
    for (index, rows) in short.chunks(ROWS).enumerate() {
        let mut factors = [0; ROWS];
        for (wide, &limb) in factors.iter_mut().zip(rows) {
            *wide = u64::from(limb);
        }
        let columns = &mut columns[index * ROWS..][..=reach];
        let mut spill = u64x4::splat(simd, 0);
        for (step, sums) in columns.as_chunks_mut::<STRIDE>().0.iter_mut().enumerate() {
            let window = &padded[step * STRIDE..][..ROWS + STRIDE];
            let mut first = u64x4::from_slice(simd, &sums[..4]);
            let mut second = u64x4::from_slice(simd, &sums[4..]);
            for (row, &factor) in factors.iter().enumerate() {
                let (factor, limbs) = (u64x4::splat(simd, factor), &window[ROWS - row..]);
                first += mul_low_halves(u64x4::from_slice(simd, &limbs[..4]), factor);
                second += mul_low_halves(u64x4::from_slice(simd, &limbs[4..8]), factor);
            }
            relieve::<S, BASE>(first, &mut spill).store_slice(&mut sums[..4]);
            relieve::<S, BASE>(second, &mut spill).store_slice(&mut sums[4..]);
        }
        columns[reach] += spill[3];
    }
    &columns[..short.len() + long.len()]
}

/// Moves 4·⌊sum / 2³²⌋ bases, which is most of each sum, into the next column. `spill` passes the
/// amounts on to the next vector.
#[inline(always)]
fn relieve<S: Simd, const BASE: u32>(sums: u64x4<S>, spill: &mut u64x4<S>) -> u64x4<S> {
    let quotients = sums >> 32;
    let moved = mul_low_halves(quotients, u64x4::splat(sums.simd, BASE.into())) << 2;
    let received = spill.slide::<3>(quotients << 2);
    *spill = quotients << 2;
    sums - moved + received
}
