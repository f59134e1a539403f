//! Seeded inputs and plain references for this crate's tests.

use num_bigint::BigUint;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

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
