//! Exactly uniform paths.
//!
//! Seeds are a promise. The generator, the way that numbers are drawn from it and which boards are
//! drawn in which way may never change; `seeds_keep_their_paths` pins them.

use std::sync::Arc;

use num_bigint::BigUint;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::cursor::Start;
use super::index::{Index, Source};
use super::ranking::LEAP_GAIN;
use crate::error::Error;
use crate::geometry::Point;
use crate::region::Shape;

#[derive(Clone, Debug)]
pub struct Sampler {
    index: Arc<Index>,
    rng: ChaCha8Rng,
    draw: Draw,
}

/// How a path is drawn.
#[derive(Clone, Debug)]
enum Draw {
    StepWeights(Shape, Point),
    /// From the start, with the number of paths.
    Rank(Start, BigUint),
}

impl Sampler {
    pub fn new(index: Arc<Index>, seed: u64) -> Result<Self, Error> {
        let draw = match (index.sampled_shape, &index.source) {
            (Some(shape), Source::Regions(regions)) if !regions.sides.is_empty() => {
                Draw::StepWeights(shape, regions.target)
            }
            _ => index.walk(LEAP_GAIN, |start, _| {
                Ok(Draw::Rank(start.clone(), index.count(&start)))
            })?,
        };
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        let rng = ChaCha8Rng::from_seed(key);
        Ok(Self { index, rng, draw })
    }
}

impl Iterator for Sampler {
    type Item = Vec<u8>;

    fn next(&mut self) -> Option<Vec<u8>> {
        match &self.draw {
            Draw::StepWeights(shape, target) => {
                Some(by_step_weights(*shape, *target, &mut self.rng))
            }
            Draw::Rank(_, count) if *count == BigUint::ZERO => None,
            Draw::Rank(start, count) => Some(
                self.index
                    .ranked_unwatched(start, big_below(count, &mut self.rng)),
            ),
        }
    }
}

/// Walks back from the target. Of all paths to (x, y), y in x + y end with a step right. Among those
/// that keep x ≥ y, the ballot theorem makes that (x − y + 2) / (x − y + 1) times as many.
fn by_step_weights(shape: Shape, target: Point, rng: &mut ChaCha8Rng) -> Vec<u8> {
    let is_mirrored = match shape {
        Shape::NoCross if target.x == target.y => below(2, rng) == 1,
        Shape::NoCross => target.x < target.y,
        _ => shape == Shape::Above,
    };
    let (mut x, mut y) = (u128::from(target.x), u128::from(target.y));
    let [mut down, mut right] = *b"DR";
    if is_mirrored {
        (x, y, down, right) = (y, x, right, down);
    }
    let mut steps = Vec::with_capacity((x + y) as usize);
    while x + y > 0 {
        let (favoured, all) = match shape {
            Shape::Plain => (y, x + y),
            _ => (y * (x - y + 2), (x + y) * (x - y + 1)),
        };
        let is_right = below(all, rng) < favoured;
        steps.push(if is_right { right } else { down });
        (x, y) = (x - u128::from(!is_right), y - u128::from(is_right));
    }
    steps.reverse();
    steps
}

/// Draws as many bits as the bound has until they are below it, which leaves no bias.
fn below(bound: u128, rng: &mut ChaCha8Rng) -> u128 {
    loop {
        let bits = u128::from(rng.next_u64()) | u128::from(rng.next_u64()) << 64;
        let drawn = bits >> bound.leading_zeros();
        if drawn < bound {
            return drawn;
        }
    }
}

fn big_below(bound: &BigUint, rng: &mut ChaCha8Rng) -> BigUint {
    let words = bound.bits().div_ceil(32);
    loop {
        let drawn = BigUint::new((0..words).map(|_| rng.next_u32()).collect())
            >> (32 * words - bound.bits());
        if drawn < *bound {
            return drawn;
        }
    }
}
