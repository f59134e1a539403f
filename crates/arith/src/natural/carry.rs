//! Turns column sums into limbs, a block at a time.

use fearless_simd::{prelude::*, u32x16, u64x8};

use super::Natural;
use crate::ntt::{Digits, Garner, POLLED_BLOCKS, RADICES};
use crate::simd::{Block, LANES, WideSums, dispatch, high_halves, mul_low_halves};
use crate::{Counted, Work};

/// No column sum is larger, which leaves room for its quotient and remainder in one lane.
pub const MOST_COLUMN_SUM: u64 = 2_240_000_000_000_000_000;

/// The number of at most `len` limbs whose columns have these residues in the three fields.
pub fn carry_residues<const BASE: u32>(
    residues: [&[Block]; 3],
    len: usize,
    work: &Work,
) -> Counted<Natural<BASE>> {
    dispatch!(work.kernel, simd => {
        let (garner, zero) = (Garner::new(simd), u32x16::splat(simd, 0));
        let (mut carrier, mut highs, mut block) = (Carrier::new(simd, len), zero, 0);
        while carrier.is_short() {
            let digits = match block < residues[0].len() {
                true => garner.digits(residues, block),
                false => [zero; 3],
            };
            carrier.push_digits(digits, std::mem::replace(&mut highs, digits[2]));
            block += 1;
            if block % POLLED_BLOCKS == 0 {
                work.poll()?;
            }
        }
        Ok(carrier.finish())
    })
}

/// Two rounds of carries move one lane each. After them hardly any limb still reaches the base.
pub struct Carrier<S: Simd, const BASE: u32> {
    limbs: Vec<u32>,
    len: usize,
    /// What the last block gives on in each round.
    carries: [u32x16<S>; 2],
    largest: u32x16<S>,
}

impl<S: Simd, const BASE: u32> Carrier<S, BASE> {
    /// For a number of at most `len` limbs.
    #[inline(always)]
    pub fn new(simd: S, len: usize) -> Self {
        let zero = u32x16::splat(simd, 0);
        Self {
            limbs: Vec::with_capacity(len.next_multiple_of(LANES)),
            len,
            carries: [zero; 2],
            largest: zero,
        }
    }

    #[inline(always)]
    pub fn push(&mut self, [even, odd]: WideSums<S>) {
        let simd = even.simd;
        let reciprocal = u64x8::splat(simd, (1 << 61) / u64::from(BASE));
        let quotients = high_halves(
            mul_low_halves(even >> 29, reciprocal),
            mul_low_halves(odd >> 29, reciprocal),
        );
        let lows: u32x16<S> = ((even & u64::from(u32::MAX)) | (odd << 32)).bitcast();
        // The estimate leaves less than 1.75 bases, and a quotient is below 2.25 of them.
        let mut limbs = lows - quotients * BASE + self.pass_on(0, quotients);
        let mut carries = u32x16::splat(simd, 0);
        for bases in [2, 1] {
            let is_over = limbs.simd_ge(bases * BASE);
            limbs = is_over.select(limbs - bases * BASE, limbs);
            carries = is_over.select(carries + bases, carries);
        }
        limbs += self.pass_on(1, carries);
        self.largest = self.largest.max(limbs);
        self.limbs.extend_from_slice(limbs.as_slice());
    }

    #[inline(always)]
    fn push_digits(&mut self, digits: Digits<S>, earlier_highs: u32x16<S>) {
        let [lows, middles, highs] = digits;
        // The top radix spans two limbs.
        let base = u64::from(BASE);
        let parts = [
            (middles, RADICES[0]),
            (highs, RADICES[1] % base),
            (
                earlier_highs.slide::<{ LANES - 1 }>(highs),
                RADICES[1] / base,
            ),
        ];
        let lows: u64x8<S> = lows.bitcast();
        let mut sums = [lows & u64::from(u32::MAX), lows >> 32];
        for (digits, radix) in parts {
            let (digits, radix): (u64x8<S>, _) = (digits.bitcast(), u64x8::splat(lows.simd, radix));
            sums[0] += mul_low_halves(digits, radix);
            sums[1] += mul_low_halves(digits >> 32, radix);
        }
        self.push(sums);
    }

    #[inline(always)]
    fn pass_on(&mut self, round: usize, carries: u32x16<S>) -> u32x16<S> {
        std::mem::replace(&mut self.carries[round], carries).slide::<{ LANES - 1 }>(carries)
    }

    /// Whether the number may have limbs that no column has made yet.
    #[inline(always)]
    pub fn is_short(&self) -> bool {
        self.limbs.len() < self.len
    }

    #[inline(always)]
    pub fn finish(self) -> Natural<BASE> {
        let mut number = Natural { limbs: self.limbs };
        if self.largest.reduce_max() >= BASE {
            let mut carry = 0;
            for limb in &mut number.limbs {
                (carry, *limb) = ((*limb + carry) / BASE, (*limb + carry) % BASE);
            }
        }
        number.limbs.truncate(self.len);
        number.trim();
        number
    }
}
