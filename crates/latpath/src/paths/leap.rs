//! Many steps of a huge rank at once, on sides with no table.
//!
//! Each step would pass over every digit of the counts. Instead their leading digits guess a run of
//! steps, and one fraction for each image then moves the exact counts. A guess is kept only if the
//! exact rank confirms it.

use num_bigint::{BigInt, BigUint};

use super::alphabet::Letter;
use super::cursor::Cursor;
use super::side::Image;
use crate::geometry::Point;

/// The leading bits that guess the steps, and those of them that are kept back against rounding.
const GUESSING_BITS: u64 = 512;
const SPARE_BITS: u64 = 128;

/// A leap is at most this long, even where steps are nearly forced.
const MOST_STEPS: usize = 512;

/// A shorter count is hardly longer than the guess that a leap starts from.
const FEWEST_BITS: u64 = 8 * GUESSING_BITS;

/// Several steps towards a rank, with the prefix and the rank that they leave.
pub struct Leap<'a> {
    pub letters: Vec<Letter>,
    pub end: Cursor<'a>,
    pub rank: BigUint,
}

impl<'a> Cursor<'a> {
    pub fn leap(&self, rank: &BigUint) -> Option<Leap<'a>> {
        let bits = self.images().map(|(_, image)| image.count.bits()).max()?;
        if bits < FEWEST_BITS || !self.branches.iter().all(|branch| branch.side.has_formula()) {
            return None;
        }
        let letters = self.guess(rank, bits - GUESSING_BITS);

        // The cursor after each prefix of the letters, for the positions alone.
        let mut trail = vec![self.with_counts(|_| BigUint::ZERO)];
        for &letter in &letters {
            trail.push(trail[trail.len() - 1].after(letter));
        }
        let (mut end, mut rest) = (trail[letters.len()].clone(), BigInt::from(rank.clone()));
        for (side, image) in self.images() {
            let keeps = |cursor: &Self| {
                cursor
                    .branches
                    .iter()
                    .any(|own| std::ptr::eq(own.side, side))
            };
            let mut fraction = Fraction::new(image);
            for (cursor, &letter) in trail
                .iter()
                .zip(&letters)
                .take_while(|(cursor, _)| keeps(cursor))
            {
                let earlier = self
                    .letters
                    .iter()
                    .copied()
                    .take_while(|&earlier| earlier < letter);
                let skipped = earlier.filter(|&earlier| keeps(&cursor.after(earlier)));
                let share = skipped
                    .filter_map(|earlier| Some(fraction.share(side.step(earlier)?)))
                    .sum();
                fraction.step(side.step(letter)?, share);
            }
            let skipped = &image.count * &fraction.skipped / &fraction.below;
            rest -= BigInt::from(skipped) * (side.weight * image.sign);
            let own = end
                .branches
                .iter_mut()
                .filter(|own| std::ptr::eq(own.side, side));
            let mut images = own.flat_map(|own| &mut own.images);
            if let Some(moved) = images.find(|moved| moved.sign == image.sign) {
                moved.count = &image.count * &fraction.above / &fraction.below;
            }
        }
        let rank = rest
            .to_biguint()
            .filter(|rest| !letters.is_empty() && *rest < end.ways())?;
        Some(Leap { letters, end, rank })
    }

    /// The steps that the counts and the rank give without their lowest `shift` bits.
    fn guess(&self, rank: &BigUint, shift: u64) -> Vec<Letter> {
        let (mut coarse, mut rank) = (
            self.with_counts(|count| count >> shift),
            BigInt::from(rank >> shift),
        );
        let ways = |cursor: &Self| -> BigInt {
            let images = cursor.images();
            images
                .map(|(side, image)| BigInt::from(image.count.clone()) * (side.weight * image.sign))
                .sum()
        };
        let mut letters = Vec::new();
        'longer: while letters.len() < MOST_STEPS {
            for &letter in self.letters {
                let next = coarse.after(letter);
                let ways = ways(&next);
                if rank >= ways {
                    rank -= ways;
                } else if ways.bits() > SPARE_BITS {
                    letters.push(letter);
                    coarse = next;
                    continue 'longer;
                } else {
                    break;
                }
            }
            break;
        }
        letters
    }
}

/// An image's count after some steps, and the paths that they skipped, as shares of its first count.
struct Fraction {
    /// It is `None` once the image is out of reach.
    distance: Option<Point>,
    above: BigUint,
    skipped: BigUint,
    below: BigUint,
}

impl Fraction {
    fn new(image: &Image) -> Self {
        Self {
            distance: Some(image.distance),
            above: BigUint::ONE,
            skipped: BigUint::ZERO,
            below: BigUint::ONE,
        }
    }

    /// How many of the x + y parts of the count start with a step.
    fn share(&self, step: Point) -> u64 {
        self.distance
            .map_or(0, |distance| distance.x * step.x + distance.y * step.y)
    }

    fn step(&mut self, step: Point, skipped_share: u64) {
        let Some(distance) = self.distance else {
            return;
        };
        let parts = distance.x + distance.y;
        self.skipped = &self.skipped * parts + &self.above * skipped_share;
        self.above *= self.share(step);
        self.below *= parts;
        self.distance = step.reaches(distance).then(|| distance - step);
    }
}
