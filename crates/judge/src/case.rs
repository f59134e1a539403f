//! Test inputs, and the seeded randomness that makes them.
//!
//! Seeds are a promise: what a generator draws, and in which order, may never change.
//! `seeds_keep_their_files` pins it.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// The numbers of one input, in a form that one shrinker can cut down for every problem.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    /// Sizes and other single numbers.
    pub head: Vec<u64>,
    /// Walls, queries or bounds.
    pub items: Vec<[u64; 2]>,
    /// The input of a problem file, whose shape only that file knows.
    pub(crate) record: Record,
}

/// The values in a whole input, in one of its queries, or on one line of a list.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub numbers: Vec<i64>,
    pub lists: Vec<Vec<Record>>,
    /// The rows of a grid, with `true` for a wall.
    pub walls: Vec<Vec<bool>>,
}

impl Case {
    pub(crate) fn new(
        head: impl Into<Vec<u64>>,
        items: impl IntoIterator<Item = [u64; 2]>,
    ) -> Self {
        Self {
            head: head.into(),
            items: items.into_iter().collect(),
            record: Record::default(),
        }
    }

    /// The first numbers of the head.
    pub(crate) fn head<const N: usize>(&self) -> [u64; N] {
        std::array::from_fn(|index| self.head[index])
    }

    pub(crate) fn item_lines(&self) -> String {
        self.items
            .iter()
            .map(|[first, second]| format!("{first} {second}\n"))
            .collect()
    }
}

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
