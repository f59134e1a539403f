//! Counts between two points of a narrow band, in a number of products that is logarithmic in its length.
//!
//! Let Fₖ(z) count the free paths to each point with x + y = k, as the coefficient of zˣ. The images of
//! [`reflections`](super::reflections) repeat with a period P, so modulo zᴾ − 1 all those of one sign add
//! up in one coefficient. Fₖ = (1 + z)·Fₖ₋₁, and diagonal steps add z·Fₖ₋₂. A path either has a point
//! with x + y = a or jumps over it, so Fₐ₊ᵦ = Fₐ·Fᵦ + z·Fₐ₋₁·Fᵦ₋₁, whose second term is theirs too.

use latpath_arith::{Cost, Product};

use super::Region;
use crate::arithmetic::{BinomialRing, Counted, Workload};
use crate::geometry::Point;

/// To add a product of two residues to the coefficients that it belongs to, checked on
/// `count 1e18 1e18 --band 0..999 --mod 1e9+7`.
const PAIR_NANOS: f64 = 20.0;

/// A polynomial modulo zᴾ − 1 that reads the same from both ends of its degree, as each Fₖ does.
#[derive(Clone)]
struct Palindrome<T> {
    coefficients: Vec<T>,
    /// Modulo P.
    degree: usize,
}

impl<T: Clone + Default + PartialEq> Palindrome<T> {
    fn zero(period: usize, degree: usize) -> Self {
        Self {
            coefficients: vec![T::default(); period],
            degree: degree % period,
        }
    }

    fn wrapped(&self, power: usize) -> usize {
        power.min(power.wrapping_sub(self.coefficients.len()))
    }

    fn mirror(&self, power: usize) -> usize {
        self.wrapped(self.degree + self.coefficients.len() - power)
    }

    /// One power from each pair of mirror images that is not 0, with the other if it is another.
    fn halves(&self) -> Vec<(usize, Option<usize>)> {
        let powers = (0..self.coefficients.len()).map(|power| (power, self.mirror(power)));
        let halves = powers
            .filter(|&(power, mirror)| power <= mirror && self.coefficients[power] != T::default());
        halves
            .map(|(power, mirror)| (power, (mirror != power).then_some(mirror)))
            .collect()
    }

    fn add_shifted<A: BinomialRing<Value = T>>(
        &mut self,
        arithmetic: &A,
        other: &Self,
        shift: usize,
    ) {
        for (power, coefficient) in other.coefficients.iter().enumerate() {
            let power = self.wrapped(power + shift);
            arithmetic.add(&mut self.coefficients[power], coefficient);
        }
    }

    /// (1 + z) times it.
    fn stepped<A: BinomialRing<Value = T>>(&self, arithmetic: &A) -> Self {
        let mut next = self.clone();
        next.degree = self.wrapped(self.degree + 1);
        next.add_shifted(arithmetic, self, 1);
        next
    }

    /// Only the `wanted` coefficients of the product are made. Each pair of values is multiplied once.
    fn times<A: BinomialRing<Value = T>>(
        &self,
        other: &Self,
        wanted: impl Fn(usize) -> bool,
        arithmetic: &A,
    ) -> Counted<Self> {
        let mut product = Self::zero(self.coefficients.len(), self.degree + other.degree);
        let is_wanted = |&power: &usize| {
            power <= product.mirror(power) && (wanted(power) || wanted(product.mirror(power)))
        };
        let needed: Vec<usize> = (0..self.coefficients.len()).filter(is_wanted).collect();
        let mut sum_of = vec![None; self.coefficients.len()];
        for (sum, &power) in needed.iter().enumerate() {
            sum_of[power] = Some(sum);
        }

        // A square has each value once, and each pair of two different ones twice.
        let (is_square, mut halves) = (std::ptr::eq(self, other), self.halves());
        let mut values: Vec<&T> = halves
            .iter()
            .map(|&(power, _)| &self.coefficients[power])
            .collect();
        let firsts = halves.len();
        if !is_square {
            halves.extend(other.halves());
            values.extend(
                halves[firsts..]
                    .iter()
                    .map(|&(power, _)| &other.coefficients[power]),
            );
        }
        let seconds = |first: usize| if is_square { first } else { firsts }..halves.len();
        let pairs = (0..firsts).flat_map(|first| seconds(first).map(move |second| [first, second]));
        let products = pairs.flat_map(|factors| {
            let [(i, i_mirror), (j, j_mirror)] = factors.map(|factor| halves[factor]);
            let both_mirrors = i_mirror.zip(j_mirror).map(|(i, j)| i + j);
            let powers = [
                Some(i + j),
                j_mirror.map(|j| i + j),
                i_mirror.map(|i| i + j),
                both_mirrors,
            ];
            let sums = powers.map(|power| sum_of[self.wrapped(power?)]);
            let weight = 1 + u32::from(is_square && i != j);
            sums.into_iter().flatten().map(move |sum| Product {
                factors,
                sum,
                weight,
            })
        });
        let sums = arithmetic.sums_of_products(&values, products, needed.len())?;
        arithmetic
            .work()
            .advance((firsts * seconds(firsts / 2).len()) as f64 * PAIR_NANOS)?;
        for (power, sum) in needed.into_iter().zip(sums) {
            let mirror = product.mirror(power);
            product.coefficients[mirror] = sum.clone();
            product.coefficients[power] = sum;
        }
        Ok(product)
    }
}

/// Fₖ, and with diagonal steps Fₖ₋₁.
#[derive(Clone)]
struct Front<T> {
    last: Palindrome<T>,
    before: Option<Palindrome<T>>,
}

impl<T: Clone + Default + PartialEq> Front<T> {
    fn at<A: BinomialRing<Value = T>>(
        k: u64,
        period: usize,
        has_diagonal: bool,
        arithmetic: &A,
    ) -> Counted<Self> {
        let mut front = Self {
            last: Palindrome::zero(period, 0),
            before: has_diagonal.then(|| Palindrome::zero(period, period - 1)),
        };
        front.last.coefficients[0] = arithmetic.small(1);
        for bit in (0..u64::BITS - k.leading_zeros()).rev() {
            front = front.doubled(arithmetic)?;
            if k >> bit & 1 == 1 {
                front = front.stepped(arithmetic);
            }
        }
        Ok(front)
    }

    fn stepped<A: BinomialRing<Value = T>>(self, arithmetic: &A) -> Self {
        let mut last = self.last.stepped(arithmetic);
        let before = self.before.map(|before| {
            last.add_shifted(arithmetic, &before, 1);
            self.last
        });
        Self { last, before }
    }

    /// Some coefficients of F at the sum of both indices.
    fn joined<A: BinomialRing<Value = T>>(
        &self,
        other: &Self,
        wanted: impl Fn(usize) -> bool,
        arithmetic: &A,
    ) -> Counted<Palindrome<T>> {
        let mut sum = self.last.times(&other.last, &wanted, arithmetic)?;
        if let (Some(first), Some(second)) = (&self.before, &other.before) {
            let jumping =
                first.times(second, |power| wanted(first.wrapped(power + 1)), arithmetic)?;
            sum.add_shifted(arithmetic, &jumping, 1);
        }
        Ok(sum)
    }

    fn doubled<A: BinomialRing<Value = T>>(&self, arithmetic: &A) -> Counted<Self> {
        // F₂ₖ₋₁ = Fₖ₋₁·(Fₖ + z·Fₖ₋₂), and z·Fₖ₋₂ = Fₖ − (1 + z)·Fₖ₋₁.
        let odd = |before: &Palindrome<T>| {
            let mut factor = self.last.clone();
            factor.add_shifted(arithmetic, &self.last, 0);
            for (sum, part) in factor
                .coefficients
                .iter_mut()
                .zip(before.stepped(arithmetic).coefficients)
            {
                arithmetic.sub(sum, &part);
            }
            before.times(&factor, |_| true, arithmetic)
        };
        Ok(Self {
            last: self.joined(self, |_| true, arithmetic)?,
            before: self.before.as_ref().map(odd).transpose()?,
        })
    }
}

/// Both points must lie in the band.
pub fn between<A: BinomialRing>(
    arithmetic: &A,
    region: &Region,
    from: Point,
    to: Point,
) -> Counted<A::Value> {
    let (period, steps) = (
        region.high - region.low + 2,
        (to.x - from.x) + (to.y - from.y),
    );
    let [added, subtracted] = [to.x as i64, to.y as i64 + region.high + 1]
        .map(|image_x| (image_x - from.x as i64).rem_euclid(period) as usize);
    let half = Front::at(
        steps / 2,
        period as usize,
        region.diagonal_steps,
        arithmetic,
    )?;
    let longer = (steps % 2 == 1).then(|| half.clone().stepped(arithmetic));
    let wanted = |power| power == added || power == subtracted;
    let mut sums = half
        .joined(longer.as_ref().unwrap_or(&half), wanted, arithmetic)?
        .coefficients;
    let mut count = std::mem::take(&mut sums[added]);
    arithmetic.sub(&mut count, &sums[subtracted]);
    Ok(count)
}

/// The work of [`between`] from the start to the target.
pub fn workload(region: &Region) -> Workload {
    let (period, steps) = (
        (region.high - region.low + 2) as f64,
        (region.target.x + region.target.y) as f64,
    );
    let halves = period / 2.0 + 1.0;
    // Diagonal steps add a square and a product, which is as much as two squares.
    let squares = if region.diagonal_steps { 4.0 } else { 1.0 };
    let (pairs, rounds) = (
        squares * halves * halves / 2.0,
        (steps / period).max(2.0).log2() + 1.0,
    );
    Workload {
        // Each round's numbers are twice as long as the last's, so all earlier rounds count as one.
        shared_numbers: 3.0 * squares * halves,
        shared_products: 2.0 * pairs,
        shared_rounds: 1.0,
        stored: period,
        overhead: Cost::time(pairs * rounds * PAIR_NANOS),
        ..Workload::default()
    }
}
