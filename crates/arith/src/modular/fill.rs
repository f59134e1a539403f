//! Fills one segment of a factorial table and of its inverses.
//!
//! `factorials[i]` is `before` times `factors[..=i]`. Since 1/(i − 1)! = i · 1/i!, the inverses are
//! running products from the far end, and a segment needs only one inversion.

use fearless_simd::{prelude::*, u32x16, u64x8};

use super::Ring;
use crate::simd::{LANES, high_halves, mul_low_halves};

/// For any modulus.
pub fn fill_scalar<T: Copy + Into<u64>>(
    ring: &Ring,
    before: u64,
    factors: &[T],
    [factorials, inverses]: [&mut [T]; 2],
    narrow: impl Fn(u64) -> T,
) {
    let mut product = before;
    for (slot, &factor) in factorials.iter_mut().zip(factors) {
        product = ring.mul(product, factor.into());
        *slot = narrow(product);
    }
    product = ring.inverse(product);
    for (slot, &factor) in inverses.iter_mut().zip(factors).rev() {
        *slot = narrow(product);
        product = ring.mul(product, factor.into());
    }
}

/// For an odd modulus below 2³², and outputs as long as `factors` rounded up to whole vectors.
///
/// A running product waits for each multiplication in turn. Here the products of every 16 adjacent
/// factors come first, by doubling, and then each lane steps 16 entries at a time.
#[inline(always)]
pub fn fill_vectors<S: Simd>(
    simd: S,
    ring: &Ring,
    before: u64,
    factors: &[u32],
    [factorials, inverses]: [&mut [u32]; 2],
) {
    let montgomery = Montgomery::new(simd, ring.modulus() as u32);
    let splat = |value: u64| u32x16::splat(simd, value as u32);
    // Ones on both sides stand for the factors outside the segment.
    let mut windows = vec![1; factorials.len() + 3 * LANES];
    windows[LANES..][..factors.len()].copy_from_slice(factors);
    let radix = ring.reduce(1 << 32);
    let radix_squared = splat(ring.mul(radix, radix));
    for window in windows.chunks_exact_mut(LANES) {
        montgomery
            .mul(u32x16::from_slice(simd, window), radix_squared)
            .store_slice(window);
    }
    for width in [1, 2, 4, 8] {
        for start in (0..windows.len() - LANES).step_by(LANES) {
            let first = u32x16::from_slice(simd, &windows[start..][..LANES]);
            let second = u32x16::from_slice(simd, &windows[start + width..][..LANES]);
            montgomery
                .mul(first, second)
                .store_slice(&mut windows[start..][..LANES]);
        }
    }
    let mut products = splat(before);
    for (slots, window) in factorials
        .chunks_exact_mut(LANES)
        .zip(windows[1..].chunks_exact(LANES))
    {
        products = montgomery.mul(products, u32x16::from_slice(simd, window));
        products.store_slice(slots);
    }
    products = splat(ring.inverse(products[LANES - 1].into()));
    let later_windows = windows[1 + LANES..].chunks_exact(LANES);
    for (slots, window) in inverses.chunks_exact_mut(LANES).zip(later_windows).rev() {
        products = montgomery.mul(products, u32x16::from_slice(simd, window));
        products.store_slice(slots);
    }
}

#[derive(Clone, Copy)]
struct Montgomery<S: Simd> {
    modulus: u32x16<S>,
    /// 1/modulus modulo 2³².
    inverse: u32x16<S>,
}

impl<S: Simd> Montgomery<S> {
    #[inline(always)]
    fn new(simd: S, modulus: u32) -> Self {
        // An odd number is its own inverse to 3 bits, and each of Newton's steps doubles them.
        let step = |inverse: u32, _| {
            inverse.wrapping_mul(2u32.wrapping_sub(modulus.wrapping_mul(inverse)))
        };
        Self {
            modulus: u32x16::splat(simd, modulus),
            inverse: u32x16::splat(simd, (0..4).fold(modulus, step)),
        }
    }

    /// a · b / 2³², from residues to a residue.
    #[inline(always)]
    fn mul(self, a: u32x16<S>, b: u32x16<S>) -> u32x16<S> {
        let (a, b): (u64x8<S>, u64x8<S>) = (a.bitcast(), b.bitcast());
        let (even, odd) = (mul_low_halves(a, b), mul_low_halves(a >> 32, b >> 32));
        let (modulus, inverse) = (self.modulus.bitcast(), self.inverse.bitcast());
        // This multiple of the modulus has the same low half as the product.
        let multiple = high_halves(
            mul_low_halves(mul_low_halves(even, inverse), modulus),
            mul_low_halves(mul_low_halves(odd, inverse), modulus),
        );
        let product = high_halves(even, odd);
        let difference = product - multiple;
        product
            .simd_lt(multiple)
            .select(difference + self.modulus, difference)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Work;
    use crate::simd::dispatch;
    use crate::testing::seeded;

    #[test]
    fn every_vector_kernel_matches_the_scalar_one() {
        let mut random = seeded(9);
        for (len, prime) in (1..70usize).zip([3, 998_244_353, (1 << 32) - 5].into_iter().cycle()) {
            let (ring, before) = (Ring::new(prime), prime - 1);
            let factors: Vec<u32> = (0..len).map(|_| 1 + random(prime - 1) as u32).collect();
            let mut expected = [vec![0; len], vec![0; len]];
            fill_scalar(
                &ring,
                before,
                &factors,
                expected.each_mut().map(|column| &mut column[..]),
                |residue| residue as u32,
            );
            for work in Work::with_each_kernel() {
                let mut filled = [0, 1].map(|_| vec![0; len.next_multiple_of(LANES)]);
                let columns = filled.each_mut().map(|column| &mut column[..]);
                dispatch!(work.kernel, simd => fill_vectors(simd, &ring, before, &factors, columns));
                assert_eq!(filled.map(|column| column[..len].to_vec()), expected);
            }
        }
    }
}
