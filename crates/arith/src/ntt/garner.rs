//! Garner's algorithm: from a coefficient's three residues to its digits in a mixed radix.

use fearless_simd::{prelude::*, u32x16};

use super::field::{FIELDS, Factor, Field, LaneFactor, Lanes};
use crate::simd::{Block, load};

/// The first prime, and its product with the second.
pub const RADICES: [u64; 2] = [
    FIELDS[0].prime as u64,
    FIELDS[0].prime as u64 * FIELDS[1].prime as u64,
];

/// Each is below its prime. Their weights are 1 and the [`RADICES`].
pub type Digits<S> = [u32x16<S>; 3];

#[derive(Clone, Copy)]
pub struct Garner<S: Simd> {
    fields: [Lanes<S>; 3],
    second_over_first: LaneFactor<S>,
    third_over_first: LaneFactor<S>,
    third_over_second: LaneFactor<S>,
}

impl<S: Simd> Garner<S> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        const fn over(field: &Field, divisor: &Field) -> Factor {
            field.reciprocal(divisor.prime)
        }
        let first = Lanes::new(simd, &FIELDS[0]);
        Self {
            fields: [
                first,
                Lanes::new(simd, &FIELDS[1]),
                Lanes::new(simd, &FIELDS[2]),
            ],
            second_over_first: first.splat(const { over(&FIELDS[1], &FIELDS[0]) }),
            third_over_first: first.splat(const { over(&FIELDS[2], &FIELDS[0]) }),
            third_over_second: first.splat(const { over(&FIELDS[2], &FIELDS[1]) }),
        }
    }

    /// Takes residues below twice their primes.
    #[inline(always)]
    pub fn digits(self, [lows, middles, highs]: [&[Block]; 3], block: usize) -> Digits<S> {
        let ([first, second, third], simd) = (self.fields, self.fields[0].simd);
        let low = first.finish(load(simd, &lows[block]));
        let rest = second.sub(load(simd, &middles[block]), low);
        let middle = second.finish(second.mul(rest, self.second_over_first));
        let rest = third.sub(load(simd, &highs[block]), low);
        let rest = third.sub(third.mul(rest, self.third_over_first), middle);
        let high = third.finish(third.mul(rest, self.third_over_second));
        [low, middle, high]
    }
}
