//! Splits a word into prime powers.

use num_integer::Integer;

use super::Ring;

/// Smaller primes are found by trial, since the rho method can miss them.
const TRIAL_LIMIT: u64 = 64;

/// The primes of a word that is not 0, rising, with their exponents.
pub fn factorise(mut value: u64) -> Vec<(u64, u32)> {
    let mut primes = Vec::new();
    for trial in 2..TRIAL_LIMIT {
        while value.is_multiple_of(trial) {
            primes.push(trial);
            value /= trial;
        }
    }
    let mut pending = vec![value];
    while let Some(value) = pending.pop() {
        if primal::is_prime(value) {
            primes.push(value);
        } else if value > 1 {
            let divisor = proper_divisor(value);
            pending.extend([divisor, value / divisor]);
        }
    }
    primes.sort_unstable();
    (primes.chunk_by(|a, b| a == b))
        .map(|run| (run[0], run.len() as u32))
        .collect()
}

/// Pollard's rho: a pseudo-random walk repeats modulo a prime factor long before it does modulo
/// the whole.
fn proper_divisor(composite: u64) -> u64 {
    let ring = Ring::new(composite);
    let mut increment = 0;
    loop {
        increment += 1;
        let step = |value| ring.add(ring.mul(value, value), increment);
        let (mut slow, mut fast, mut divisor) = (2, 2, 1);
        while divisor == 1 {
            (slow, fast) = (step(slow), step(step(fast)));
            divisor = slow.abs_diff(fast).gcd(&composite);
        }
        if divisor != composite {
            return divisor;
        }
    }
}
