//! The three prime fields of the transform, and vector arithmetic in them.

use fearless_simd::{prelude::*, u32x16};

use crate::simd::{WideSums, fold_below, high_halves, mul_high, mul_low_halves};

/// Each field has a root of unity of order 2²³.
pub const TWO_ADICITY: usize = 23;

/// Each prime is below 2³⁰, so a lane holds unreduced values up to four times the prime.
pub const FIELDS: [Field; 3] = [
    Field::new(880_803_841),
    Field::new(897_581_057),
    Field::new(998_244_353),
];

#[derive(Clone, Copy)]
pub struct Field {
    pub prime: u32,
    /// 1/prime modulo 2³², for Montgomery reduction.
    inverse: u32,
    /// `roots[i]` has order 2ⁱ, and is the square of the next.
    roots: [u32; TWO_ADICITY + 1],
}

/// A constant factor, with Shoup's quotient ⌊value · 2³² / prime⌋.
#[derive(Clone, Copy)]
pub struct Factor {
    value: u32,
    quotient: u32,
}

impl Field {
    const fn new(prime: u32) -> Self {
        assert!(prime < 1 << 30 && prime % (1 << TWO_ADICITY) == 1);
        let mut field = Self {
            prime,
            // prime · (prime − 2) = (prime − 1)² − 1, and 2⁴⁶ divides that square.
            inverse: 2u32.wrapping_sub(prime),
            roots: [0; TWO_ADICITY + 1],
        };
        let mut non_square = 2;
        while field.pow(non_square, prime / 2) == 1 {
            non_square += 1;
        }
        let mut order = 0;
        while order <= TWO_ADICITY {
            field.roots[order] = field.pow(non_square, (prime - 1) >> order);
            order += 1;
        }
        field
    }

    pub const fn mul(&self, a: u32, b: u32) -> u32 {
        (a as u64 * b as u64 % self.prime as u64) as u32
    }

    const fn pow(&self, base: u32, exponent: u32) -> u32 {
        if exponent == 0 {
            return 1;
        }
        let even_part = self.pow(self.mul(base, base), exponent / 2);
        self.mul(even_part, if exponent % 2 == 1 { base } else { 1 })
    }

    pub const fn factor(&self, value: u32) -> Factor {
        let quotient = (((value as u64) << 32) / self.prime as u64) as u32;
        Factor { value, quotient }
    }

    pub const fn reciprocal(&self, value: u32) -> Factor {
        self.factor(self.pow(value, self.prime - 2))
    }

    /// Grows `twiddles` to at least `len` entries, in bit-reversed order: entry 0 is 1, and
    /// entries 2k and 2k + 1 are square roots of entry k and of its negative.
    pub fn extend_twiddles(&self, twiddles: &mut Vec<Factor>, len: usize) {
        twiddles.reserve(len.saturating_sub(twiddles.len()));
        if twiddles.is_empty() {
            twiddles.push(self.factor(1));
        }
        while twiddles.len() < len {
            let root = self.roots[twiddles.len().ilog2() as usize + 2];
            for index in 0..twiddles.len() {
                twiddles.push(self.factor(self.mul(twiddles[index].value, root)));
            }
        }
    }
}

/// A field's constants in vector form.
#[derive(Clone, Copy)]
pub struct Lanes<S: Simd> {
    pub simd: S,
    pub prime: u32x16<S>,
    pub twice_prime: u32x16<S>,
    inverse: u32x16<S>,
}

#[derive(Clone, Copy)]
pub struct LaneFactor<S: Simd> {
    value: u32x16<S>,
    quotient: u32x16<S>,
}

impl<S: Simd> Lanes<S> {
    #[inline(always)]
    pub fn new(simd: S, field: &Field) -> Self {
        Self {
            simd,
            prime: u32x16::splat(simd, field.prime),
            twice_prime: u32x16::splat(simd, 2 * field.prime),
            inverse: u32x16::splat(simd, field.inverse),
        }
    }

    #[inline(always)]
    pub fn splat(self, factor: Factor) -> LaneFactor<S> {
        LaneFactor {
            value: u32x16::splat(self.simd, factor.value),
            quotient: u32x16::splat(self.simd, factor.quotient),
        }
    }

    /// Shoup's product: any lanes in, below 2p out. The estimated quotient is at most 1 too low.
    #[inline(always)]
    pub fn mul(self, lanes: u32x16<S>, factor: LaneFactor<S>) -> u32x16<S> {
        lanes * factor.value - mul_high(lanes, factor.quotient) * self.prime
    }

    /// Below 4p in, below 2p out.
    #[inline(always)]
    pub fn fold(self, lanes: u32x16<S>) -> u32x16<S> {
        fold_below(lanes, self.twice_prime)
    }

    /// Below 2p in, below p out.
    #[inline(always)]
    pub fn finish(self, lanes: u32x16<S>) -> u32x16<S> {
        fold_below(lanes, self.prime)
    }

    /// Both below 2p in, below 4p out.
    #[inline(always)]
    pub fn sub(self, a: u32x16<S>, b: u32x16<S>) -> u32x16<S> {
        a + self.twice_prime - b
    }

    /// Divides by 2³² (Montgomery): at most 16p² in, below 2p out.
    #[inline(always)]
    pub fn reduce_wide(self, [even, odd]: WideSums<S>) -> u32x16<S> {
        let (prime, inverse) = (self.prime.bitcast(), self.inverse.bitcast());
        // This multiple of the prime has the same low half as the sum.
        let multiple = high_halves(
            mul_low_halves(mul_low_halves(even, inverse), prime),
            mul_low_halves(mul_low_halves(odd, inverse), prime),
        );
        let difference = self.fold(high_halves(even, odd)) - multiple;
        difference.min(difference + self.prime)
    }
}
