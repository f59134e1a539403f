//! Delannoy numbers: the paths to (n, m) by steps down, right and diagonal.
//!
//! D(n, m) is the sum over k of C(n, k) · C(m, k) · 2ᵏ, and each term is the one before times
//! 2(n − k)(m − k) / (k + 1)².

use crate::hypergeometric::{self, Linear, Ratio};
use crate::{Cancelled, Cost, Natural, Work};

const BELOW: [Linear; 2] = [Linear::Rising(1); 2];

fn above(n: u64, m: u64) -> [Linear; 3] {
    [Linear::Constant(2), Linear::Falling(n), Linear::Falling(m)]
}

/// D(n, m) for n and m up to 2⁶³, in time nearly linear in its length.
pub fn delannoy<const BASE: u32>(n: u64, m: u64, work: &Work) -> Result<Natural<BASE>, Cancelled> {
    let (above, below) = (&above(n, m), &BELOW);
    hypergeometric::sum(&Ratio { above, below }, n.min(m), work)
}

/// The cost of [`delannoy`].
pub fn delannoy_cost(n: u64, m: u64) -> Cost {
    let (above, below) = (&above(n, m), &BELOW);
    // Over s steps, s! cancels from each falling factorial, which leaves about (e · side / s)ˢ.
    let span_bits = |steps: f64| {
        let side_bits = |side: u64| (std::f64::consts::E * side as f64 / steps).log2();
        steps * (side_bits(n) + side_bits(m))
    };
    hypergeometric::sum_cost(&Ratio { above, below }, n.min(m), span_bits)
}

#[cfg(test)]
mod tests {
    use std::num::NonZeroUsize;

    use num_bigint::BigUint;

    use super::*;
    use crate::hypergeometric::{LEAF_TERMS, SIEVED_TERMS};
    use crate::{BINARY, DECIMAL};

    /// By another identity: (j + 1)·D(n, j + 1) = (2n + 1)·D(n, j) + j·D(n, j − 1).
    fn by_recurrence(n: u64, m: u64) -> BigUint {
        let (mut before, mut count) = (BigUint::ZERO, BigUint::ONE);
        for j in 0..m {
            let next = (&count * (2 * u128::from(n) + 1) + before * j) / (j + 1);
            before = std::mem::replace(&mut count, next);
        }
        count
    }

    #[test]
    fn small_boards_match_the_sum_of_three_neighbours() {
        let mut row = vec![BigUint::ONE; 3 * LEAF_TERMS as usize + 2];
        for n in 0..row.len() as u64 {
            for (m, expected) in row.iter().enumerate() {
                let count = delannoy::<DECIMAL>(n, m as u64, &Work::default()).unwrap();
                assert_eq!(count.to_decimal(), expected.to_string(), "{n} by {m}");
            }
            let above = row.clone();
            for m in 1..row.len() {
                row[m] = &row[m - 1] + &above[m] + &above[m - 1];
            }
        }
    }

    #[test]
    fn square_and_thin_boards_match_a_recurrence() {
        let around_sieve = (SIEVED_TERMS - 1..=SIEVED_TERMS + 1).map(|side| (side, side));
        // 97² is the largest factor, and 9973 is a prime.
        let others = [(9409, 9000), (9973, 9973), (9972, 700), (1 << 63, 300)];
        for (n, m) in around_sieve.chain(others).chain([(10u64.pow(12), 1500)]) {
            let expected = by_recurrence(n, m);
            for work in Work::with_each_kernel() {
                let count = delannoy::<BINARY>(n, m, &work).unwrap();
                assert_eq!(BigUint::from(&count), expected, "{n} by {m}");
            }
            let count = delannoy::<DECIMAL>(m, n, &Work::new(NonZeroUsize::new(1), None));
            assert_eq!(count.unwrap().to_decimal(), expected.to_string());
        }
    }

    #[test]
    fn costs_are_numbers_at_the_extremes() {
        let far = 10u64.pow(18);
        for (n, m) in [(0, 0), (0, far), (far, 0), (1, 1), (far, 1)] {
            let Cost { nanos, bytes } = delannoy_cost(n, m);
            assert!((0.0..1e5).contains(&(nanos + bytes)), "{n} by {m}");
        }
        assert!(delannoy_cost(far, far).bytes > 1e17);
    }
}
