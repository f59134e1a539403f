//! Seeded inputs and plain references for this crate's tests.

use num_bigint::BigUint;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// Primes, powers and products, on both sides of 2³² and up to the largest.
pub const MODULI: [u64; 18] = [
    1,
    2,
    4,
    8,
    9,
    97,
    1 << 19,
    720_720,
    1_000_000_007,
    (1 << 32) - 5,
    (1 << 32) - 1,
    1 << 32,
    (1 << 32) + 15,
    3u64.pow(40),
    1 << 63,
    4_294_967_291 * 4_294_967_279,
    u64::MAX - 58,
    u64::MAX,
];

/// Returns a source of numbers below a bound.
pub fn seeded(seed: u64) -> impl FnMut(u64) -> u64 {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    move |bound| rng.next_u64() % bound
}

/// C(n + m, n) by the multiplicative formula.
pub fn lattice(n: u64, m: u64) -> BigUint {
    let long = u128::from(n.max(m));
    (1..=n.min(m)).fold(BigUint::ONE, |count, i| count * (long + u128::from(i)) / i)
}
