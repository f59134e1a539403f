//! Exactly uniform paths.
//!
//! Seeds are a promise. The generator, the way that numbers are drawn from it and which boards are
//! drawn in which way may never change; `seeds_keep_their_paths` pins them.

use std::sync::Arc;

use latpath_arith::Work;
use num_bigint::BigUint;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::alphabet::Letter;
use super::cursor::Start;
use super::index::Index;
use super::ranking::{self, LEAP_GAIN};
use super::side::Form;
use crate::error::Error;
use crate::geometry::Point;
use crate::model::Question;
use crate::planar::Shape;
use crate::rules::Board;

#[derive(Clone, Debug)]
pub struct Sampler {
    index: Arc<Index>,
    rng: ChaCha8Rng,
    /// For drawing by rank: the start, and the number of paths.
    ranks: (Start, BigUint),
}

impl Sampler {
    pub fn new(index: Arc<Index>, seed: u64) -> Result<Self, Error> {
        let ranks = match index.step_weights {
            Some(_) => Default::default(),
            None => index.walk(LEAP_GAIN, |start, _| {
                Ok((start.clone(), index.cursor(&start).ways()))
            })?,
        };
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        let rng = ChaCha8Rng::from_seed(key);
        Ok(Self { index, rng, ranks })
    }
}

impl Iterator for Sampler {
    type Item = Vec<Letter>;

    fn next(&mut self) -> Option<Vec<Letter>> {
        if let Some(weights) = self.index.step_weights {
            return Some(weights.draw(&mut self.rng));
        }
        let (start, count) = &self.ranks;
        let rank = (count.bits() > 0).then(|| big_below(count, &mut self.rng))?;
        let word = ranking::nth(self.index.cursor(start), rank, &Work::default());
        Some(word.expect("nothing watches this work, so nothing cancels it"))
    }
}

/// A plain, ballot or rabbit board, turned so that its earlier letter goes down. It then depends only
/// on the words of its paths.
#[derive(Clone, Copy, Debug)]
pub struct StepWeights {
    shape: Shape,
    target: Point,
    letters: [Letter; 2],
}

impl StepWeights {
    pub fn of(board: &Board, question: Question) -> Option<Self> {
        // Bounds are drawn by rank, as other walls are, even if they only trace a band.
        let form = board
            .barriers
            .bounds
            .is_empty()
            .then(|| Form::of(question.model))?;
        let Ok(Some(Form::Region(region, basis, moves))) = form else {
            return None;
        };
        let (mut shape, mut target) = Shape::of(*region, &basis, question.no_cross)?;
        let [(first, first_move), (second, _)] = moves.try_into().ok()?;
        if first_move.x == 0 {
            (shape, target) = (shape.transposed(), target.transposed());
        }
        let letters = [first, second];
        Some(Self {
            shape,
            target,
            letters,
        })
    }

    /// Walks back from the target. Of all paths to (x, y), y in x + y end with a step right. Among those
    /// that keep x ≥ y, the ballot theorem makes that (x − y + 2) / (x − y + 1) times as many.
    fn draw(self, rng: &mut ChaCha8Rng) -> Vec<Letter> {
        let Self {
            shape,
            target,
            letters: [mut down, mut right],
        } = self;
        let is_mirrored = match shape {
            Shape::NoCross if target.x == target.y => below(2, rng) == 1,
            Shape::NoCross => target.x < target.y,
            _ => shape == Shape::Above,
        };
        let (mut x, mut y) = (u128::from(target.x), u128::from(target.y));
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
