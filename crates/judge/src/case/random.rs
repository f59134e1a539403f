//! The seeded randomness that makes test inputs.
//!
//! Seeds are a promise: what a generator draws, and in which order, may never change.
//! `seeds_keep_their_files` pins it.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

pub struct Random(ChaCha8Rng);

impl Random {
    /// Each case has a stream of its own, so it does not depend on how many others are made.
    pub fn new(seed: u64, stream: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        let mut rng = ChaCha8Rng::from_seed(key);
        rng.set_stream(stream);
        Self(rng)
    }

    /// For the edge cases, which are the same under every seed.
    pub fn fixed() -> Self {
        Self::new(0, u64::MAX)
    }

    /// Both ends included.
    pub fn between(&mut self, low: u64, high: u64) -> u64 {
        low + ((u128::from(self.0.next_u64()) * (u128::from(high - low) + 1)) >> 64) as u64
    }

    /// Both ends included, with small numbers of digits as likely as large ones.
    pub fn scaled(&mut self, low: u64, high: u64) -> u64 {
        let span = high - low;
        let dropped = self.between(0, span.max(1).ilog2().into());
        self.between(
            low + (span >> dropped) / 2 * u64::from(span >> dropped > 1),
            low + (span >> dropped),
        )
    }

    pub fn one_in(&mut self, chances: u64) -> bool {
        self.between(1, chances) == 1
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.between(0, choices.len() as u64 - 1) as usize]
    }
}
