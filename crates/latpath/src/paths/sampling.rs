//! Exactly uniform paths.
//!
//! Seeds are a promise. The generator, the way that numbers are drawn from it and which boards take
//! which route may never change; `seeds_keep_their_paths` pins them.

use latpath_arith::Work;
use num_bigint::BigUint;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::cursor::Cursor;
use super::{Path, Paths, Step};
use crate::Error;
use crate::point::Point;
use crate::shape::Shape;

/// The iterator of [`Paths::sample`].
#[derive(Clone, Debug)]
pub struct Samples {
    paths: Paths,
    rng: ChaCha8Rng,
    route: Route,
}

#[derive(Clone, Debug)]
enum Route {
    NoPath,
    StepWeights(Shape),
    /// From the start, with the number of paths.
    Ranks(Cursor, BigUint),
}

impl Samples {
    pub(super) fn new(paths: Paths, seed: u64) -> Result<Self, Error> {
        let index = &paths.0;
        let route = match index.shape {
            _ if !index.sides.iter().any(|side| side.leads_on(Point::START)) => Route::NoPath,
            Some(shape) => Route::StepWeights(shape),
            None => index.walk(|start, _| Ok(Route::Ranks(start.clone(), start.count(index))))?,
        };
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Ok(Self {
            paths,
            rng: ChaCha8Rng::from_seed(key),
            route,
        })
    }
}

impl Iterator for Samples {
    type Item = Path;

    fn next(&mut self) -> Option<Path> {
        let index = &self.paths.0;
        match &self.route {
            Route::NoPath => None,
            Route::StepWeights(shape) => Some(by_step_weights(
                *shape,
                index.rulebook.region.target,
                &mut self.rng,
            )),
            Route::Ranks(start, count) => {
                let path =
                    start
                        .clone()
                        .nth(big_below(count, &mut self.rng), index, &Work::default());
                Some(path.expect("nothing watches this work, so nothing cancels it"))
            }
        }
    }
}

/// Walks back from the target. Of all paths to (x, y), y in x + y end with a step right. Among those
/// that keep x ≥ y, the ballot theorem makes that (x − y + 2) / (x − y + 1) times as many.
fn by_step_weights(shape: Shape, target: Point, rng: &mut ChaCha8Rng) -> Path {
    let is_mirrored = match shape {
        Shape::NoCross if target.x == target.y => below(2, rng) == 1,
        Shape::NoCross => target.x < target.y,
        _ => shape == Shape::Above,
    };
    let (mut x, mut y) = (u128::from(target.x), u128::from(target.y));
    let [mut down, mut right] = [Step::Down, Step::Right];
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
    Path(steps)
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
