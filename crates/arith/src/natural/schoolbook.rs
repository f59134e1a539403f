//! The quadratic product, for a short operand.

use fearless_simd::{prelude::*, u64x8};

use super::Natural;
use super::carry::Carrier;
use crate::simd::{Block, LANES, add_middle_product, mul_low_halves};

/// Multiplies a block of columns at a time, in registers.
#[inline(always)]
pub fn multiply<S: Simd, const BASE: u32>(
    simd: S,
    short: &[u32],
    long: &[u32],
    buffer: &mut Vec<Block>,
) -> Natural<BASE> {
    let [short_blocks, long_blocks] = [short, long].map(|limbs| limbs.len().div_ceil(LANES));
    buffer.clear();
    buffer.resize(short_blocks + long_blocks + 3, [0; LANES]);
    let (rows, padded) = buffer.split_at_mut(short_blocks);
    rows.as_flattened_mut()[..short.len()].copy_from_slice(short);
    padded[1..].as_flattened_mut()[..long.len()].copy_from_slice(long);

    let (zero, base) = (u64x8::splat(simd, 0), u64x8::splat(simd, BASE.into()));
    let (mut carrier, mut earlier) = (Carrier::new(simd, short.len() + long.len()), zero);
    let mut block = 0usize;
    while carrier.is_short() {
        let (mut sums, mut moved) = ([zero; 2], [zero; 2]);
        for row in block.saturating_sub(long_blocks)..short_blocks.min(block + 1) {
            let window = padded[block - row..].first_chunk().expect("it is padded");
            sums = add_middle_product(sums, &rows[row], window);
            // 4·⌊sum / 2³²⌋ bases move to the next column. That leaves under 1.2·10¹⁸ in the decimal base
            // and 2³² in the binary one, so 16 more products of limbs stay below 2⁶⁴ in both.
            for (sum, moved) in sums.iter_mut().zip(&mut moved) {
                *moved += *sum >> 32;
                *sum -= mul_low_halves(*sum >> 32, base) << 2;
            }
        }
        let into_even = std::mem::replace(&mut earlier, moved[1]).slide::<7>(moved[1]);
        carrier.push([sums[0] + (into_even << 2), sums[1] + (moved[0] << 2)]);
        block += 1;
    }
    carrier.finish()
}
