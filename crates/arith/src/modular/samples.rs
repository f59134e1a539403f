//! Every s-th factorial modulo a prime, in about √n time (Bostan, Gaudry and Schost).
//!
//! Let g_d(x) = (sx + 1)(sx + 2)⋯(sx + d). Then (is)! = g_s(0)·g_s(1)⋯g_s(i − 1). Each g_d is kept
//! as its values at 0 to d, and g_2d(x) = g_d(x)·g_d(x + d/s) doubles the degree by shifting them.

use super::Ring;
use super::falling::{range_nanos, range_product};
use super::shift::{Interpolant, for_each_index};
use crate::{Cancelled, Convolver, Cost, Work};

/// With a finer stride, a factorial would cost little less than its inversion does.
const MIN_STRIDE: u64 = 16;

/// The longest product has four times the stride.
const MAX_STRIDE: u64 = 1 << 22;
const _: () = assert!(4 * MAX_STRIDE < Convolver::MAX_PRODUCT_LEN as u64);

/// The fewest samples added at once, so that a fine stride does not pay for many small products.
const MIN_BATCH: u64 = 1 << 12;

/// Which factorials are sampled.
#[derive(Clone, Copy, Debug)]
pub struct Spacing {
    /// The samples pass this, which is at most half the prime.
    pub reach: u64,
    /// A power of two, at most √reach.
    pub stride: u64,
}

#[derive(Debug)]
pub struct Samples {
    pub spacing: Spacing,
    factorials: Vec<u64>,
}

impl Spacing {
    /// Each spacing that can be built for `reach`.
    pub fn all(reach: u64) -> impl Iterator<Item = Self> {
        let coarsest = reach.isqrt().clamp(1, MAX_STRIDE);
        (MIN_STRIDE.ilog2()..=coarsest.ilog2()).map(move |bits| Self {
            reach,
            stride: 1 << bits,
        })
    }

    /// The values of g_s that take the samples past the reach.
    fn strides(self) -> u64 {
        self.reach / self.stride + 1
    }

    fn batch(self) -> u64 {
        (2 * self.stride).max(MIN_BATCH)
    }

    /// The cost of [`Samples::new`].
    pub fn cost(self, ring: &Ring) -> Cost {
        let (stride, half) = (self.stride as usize, self.stride as usize / 2);
        let last_doubling = Interpolant::cost(ring, half)
            + Interpolant::values_cost(ring, half, half)
                .then(Interpolant::values_cost(ring, half, stride));
        // All the doublings before the last take as long as it does.
        let mut cost = last_doubling.times(2.0);
        let missing = self.strides() - (self.stride + 1);
        if missing > 0 {
            let batch = missing.min(self.batch());
            let batches = Interpolant::values_cost(ring, stride, batch as usize)
                .times(missing as f64 / batch as f64);
            cost = cost.then(Interpolant::cost(ring, stride) + batches);
        }
        let products = (self.strides() + 2 * self.stride) as f64;
        cost + Cost {
            nanos: products * ring.product_nanos(),
            bytes: self.strides() as f64 * size_of::<u64>() as f64,
        }
    }

    /// The time of [`Samples::factorial`] up to `top`. Within the reach, the nearest sample is a
    /// quarter of a stride away on average.
    pub fn factorial_nanos(self, ring: &Ring, top: u64) -> f64 {
        range_nanos(ring, self.stride / 4 + top.saturating_sub(self.reach))
    }
}

impl Samples {
    pub fn new(spacing: Spacing, ring: &Ring, work: &Work) -> Result<Self, Cancelled> {
        let mut convolver = Convolver::default();
        let len = spacing.strides() as usize;
        let mut values = first_values(spacing.stride, ring, &mut convolver, work)?;
        if values.len() < len {
            let polynomial = Interpolant::new(&values, ring, work)?;
            values.reserve_exact(len + 1 - values.len());
            while values.len() < len {
                let (start, count) = (values.len(), len - values.len());
                let count = count.min(spacing.batch() as usize);
                values.extend(polynomial.values(start as u64, count, &mut convolver, work)?);
            }
        }
        let mut factorial = 1;
        for_each_index(len, 1.0, ring, work, |index| {
            (values[index], factorial) = (factorial, ring.mul(factorial, values[index]));
        })?;
        values.push(factorial);
        Ok(Self {
            spacing,
            factorials: values,
        })
    }

    /// n! as a numerator and a denominator. It walks from the nearest sample, however far.
    pub fn factorial(&self, n: u64, ring: &Ring, work: &Work) -> Result<[u64; 2], Cancelled> {
        let mirror = ring.modulus() - 1 - n;
        if mirror < n {
            // Wilson's theorem: n! · (prime − 1 − n)! = (−1)^(n + 1).
            let [above, below] = self.factorial(mirror, ring, work)?;
            return Ok([[ring.sub(0, below), below][(n % 2) as usize], above]);
        }
        let stride = self.spacing.stride;
        let index = ((n + stride / 2) / stride).min(self.spacing.strides());
        let (sampled, sample) = (index * stride, self.factorials[index as usize]);
        Ok(if sampled <= n {
            [ring.mul(sample, range_product(ring, sampled, n, work)?), 1]
        } else {
            [sample, range_product(ring, n, sampled, work)?]
        })
    }
}

/// g_s at 0 to s.
fn first_values(
    stride: u64,
    ring: &Ring,
    convolver: &mut Convolver,
    work: &Work,
) -> Result<Vec<u64>, Cancelled> {
    let inverse_stride = ring.inverse(stride);
    let mut values = vec![1, stride + 1];
    while values.len() <= stride as usize {
        let degree = values.len() - 1;
        let polynomial = Interpolant::new(&values, ring, work)?;
        values.extend(polynomial.values(degree as u64 + 1, degree, convolver, work)?);
        // No d/s + j is one of 0 to d, or the prime would divide some d + ts with |t| ≤ s. That is
        // not 0, as 0 < d < s, and it is smaller than the prime, which is at least 2s².
        let offset = ring.mul(degree as u64, inverse_stride);
        let shifted = polynomial.values(offset, values.len(), convolver, work)?;
        for_each_index(values.len(), 1.0, ring, work, |index| {
            values[index] = ring.mul(values[index], shifted[index]);
        })?;
    }
    Ok(values)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Compares with a running product, near both ends of the range, past it, and in its mirror image.
    fn check(prime: u64, spacing: Spacing) {
        let (ring, reach) = (Ring::new(prime), spacing.reach);
        let mul = |a: u64, b: u64| (u128::from(a) * u128::from(b) % u128::from(prime)) as u64;
        let is_near_an_end = |n: u64| n < 70 || n + 70 > reach || n.is_multiple_of(997);
        for work in Work::with_each_kernel() {
            let samples = Samples::new(spacing, &ring, &work).unwrap();
            // (prime − 1)! is −1, and `falling` is (prime − 1)! / (prime − 1 − n)!.
            let (mut factorial, mut falling) = (1, 1);
            for n in 0..=reach + 40 {
                if is_near_an_end(n) {
                    let [above, below] = samples.factorial(n, &ring, &work).unwrap();
                    assert!(
                        below != 0 && above == mul(factorial, below),
                        "{n}! % {prime}"
                    );
                    let [above, below] = samples.factorial(prime - 1 - n, &ring, &work).unwrap();
                    assert_eq!(mul(above, falling), prime - below, "{n} below {prime}");
                }
                (factorial, falling) = (mul(factorial, n + 1), mul(falling, prime - 1 - n));
            }
        }
    }

    #[test]
    fn every_stride_works_up_to_half_a_prime_just_around_twice_its_square() {
        for prime in [509, 521, 2039, 2053, 8191, 8209, 131_071, 131_101] {
            Spacing::all(prime / 2).for_each(|spacing| check(prime, spacing));
        }
        assert_eq!([255, 256].map(|reach| Spacing::all(reach).count()), [0, 1]);
    }

    #[test]
    fn samples_are_right_around_a_whole_batch_under_large_primes() {
        let one_batch = MIN_STRIDE * (MIN_STRIDE + MIN_BATCH);
        for prime in [(1 << 32) - 5, u64::MAX - 58] {
            for reach in [one_batch - 1, one_batch, one_batch + MIN_STRIDE] {
                let stride = MIN_STRIDE;
                check(prime, Spacing { reach, stride });
            }
            for reach in [(1 << 16) - 1, 1 << 16, (1 << 16) + 256] {
                check(prime, Spacing::all(reach).last().unwrap());
            }
        }
    }
}
