//! Sums of terms whose ratio is a quotient of linear factors, by binary splitting.
//!
//! The terms tₐ to t_b of a span are integer multiples of some fraction G. A span keeps
//! (tₐ₊₁ + ⋯ + t_b) / G as a number, and tₐ / G and t_b / G as products of primes. Two neighbours
//! share a term, so the ratio of their Gs is known in primes and cancels with no division. That
//! keeps G near the terms' greatest common divisor: the last sum is about as long as the answer,
//! where plain binary splitting carries a factorial for each factor of the ratio.

mod powers;
mod ratio;

use std::ops::Range;

use crate::natural::{LIMB_BITS, Multiplier, multiply_cost, product_cost};
use crate::{Cancelled, Cost, Natural, Work};
use powers::Powers;
use ratio::Sieve;
pub use ratio::{Linear, Ratio};

/// Terms that are summed one by one, with nothing cancelled. The size was not tuned.
pub const LEAF_TERMS: u64 = 16;

/// Terms whose ratios are factored together, in under a megabyte. Longer spans are shared between threads.
pub const SIEVED_TERMS: u64 = 256 * LEAF_TERMS;

/// The time of a term in a leaf, and of a merge's lists of primes for each limb of its sum. Both are
/// from a profile of D(10⁶, 10⁶).
const LEAF_TERM_NANOS: f64 = 55.0;
const LISTED_LIMB_NANOS: f64 = 22.0;

/// The lists of primes at their peak, for each limb of the last sum. D(10⁶, 10⁶) took 11 MB in all.
const LISTED_LIMB_BYTES: f64 = 40.0;

/// The time to divide a limb by a word above 2³⁴.
const DIVIDED_LIMB_NANOS: f64 = 20.0;

/// The terms from tₐ to t_b, each over their common divisor G.
struct Span<const BASE: u32> {
    first: Powers,
    last: Powers,
    /// Of all the terms but the first.
    sum: Natural<BASE>,
}

/// t₀ + t₁ + ⋯ + t_steps, where t₀ = 1 and tₖ₊₁ / tₖ is `ratio` at k. The sum must be an integer.
pub fn sum<const BASE: u32>(
    ratio: &Ratio,
    steps: u64,
    work: &Work,
) -> Result<Natural<BASE>, Cancelled> {
    let mut total = Natural::from(1);
    if steps == 0 {
        return Ok(total);
    }
    let sieve = Sieve::new(ratio, steps, work)?;
    let mut whole = Span::of(&sieve, 0..steps, &mut Multiplier::default(), work)?;
    // As t₀ = 1, this divides by 1/G. If the terms are integers, that holds only the few primes
    // that a single leaf both gains and loses.
    for word in whole.first.words() {
        work.advance(whole.sum.limb_count() as f64 * DIVIDED_LIMB_NANOS)?;
        whole.sum.div_exact(word);
    }
    total += &whole.sum;
    Ok(total)
}

/// The cost of [`sum`], if `span_bits` gives the length of a span's sum from its number of steps.
pub fn sum_cost(ratio: &Ratio, steps: u64, span_bits: impl Fn(f64) -> f64) -> Cost {
    if steps == 0 {
        return Cost::default();
    }
    let mut cost = Sieve::cost(ratio, steps) + Cost::time(steps as f64 * LEAF_TERM_NANOS);
    let (mut span, steps) = (steps as f64, steps as f64);
    while span > LEAF_TERMS as f64 {
        let (bits, half_bits) = (span_bits(span), span_bits(span / 2.0));
        let side = product_cost((bits - half_bits).max(0.0)).then(multiply_cost(bits));
        let merge = side.times(2.0) + Cost::time(bits / LIMB_BITS * LISTED_LIMB_NANOS);
        cost = cost.then(merge.times(steps / span));
        span /= 2.0;
    }
    cost + Cost::memory(span_bits(steps) / LIMB_BITS * LISTED_LIMB_BYTES)
}

impl<const BASE: u32> Span<BASE> {
    fn of(
        sieve: &Sieve,
        steps: Range<u64>,
        multiplier: &mut Multiplier,
        work: &Work,
    ) -> Result<Self, Cancelled> {
        let len = steps.end - steps.start;
        if len <= SIEVED_TERMS {
            let mut leaves = sieve.factor(steps.clone(), work)?;
            return Self::of_leaves(sieve.ratio, steps, &mut leaves, multiplier, work);
        }
        let middle = steps.start + len / 2;
        let (left, right) = (steps.start..middle, middle..steps.end);
        let (left, right) = if work.is_parallel() {
            work.join(
                true,
                || Self::of(sieve, left, multiplier, work),
                || Self::of(sieve, right, &mut Multiplier::default(), work),
            )
        } else {
            let left = Self::of(sieve, left, multiplier, work)?;
            (Ok(left), Self::of(sieve, right, multiplier, work))
        };
        left?.merge(right?, multiplier, work)
    }

    /// Takes the products above and below the line for each leaf of `steps`.
    fn of_leaves(
        ratio: &Ratio,
        steps: Range<u64>,
        leaves: &mut [[Powers; 2]],
        multiplier: &mut Multiplier,
        work: &Work,
    ) -> Result<Self, Cancelled> {
        if let [leaf] = leaves {
            work.advance((steps.end - steps.start) as f64 * LEAF_TERM_NANOS)?;
            let [last, first] = std::mem::take(leaf);
            let sum = Self::leaf_sum(ratio, steps);
            return Ok(Self { first, last, sum });
        }
        let (left, right) = leaves.split_at_mut(leaves.len() / 2);
        let middle = steps.start + left.len() as u64 * LEAF_TERMS;
        let left = Self::of_leaves(ratio, steps.start..middle, left, multiplier, work)?;
        let right = Self::of_leaves(ratio, middle..steps.end, right, multiplier, work)?;
        left.merge(right, multiplier, work)
    }

    /// Horner's rule, with G as tₐ over all the leaf's factors below the line.
    fn leaf_sum(ratio: &Ratio, steps: Range<u64>) -> Natural<BASE> {
        let (mut term, mut sum) = (Natural::from(1), Natural::default());
        for step in steps {
            term.mul_words(ratio.above.iter().map(|factor| factor.at(step)));
            sum.mul_words(ratio.below.iter().map(|factor| factor.at(step)));
            sum += &term;
        }
        sum
    }

    /// The shared term is G_left · self.last = G_right · right.first. With those two in lowest
    /// terms, G_left / right.first = G_right / self.last is the new G.
    fn merge(
        mut self,
        mut right: Self,
        multiplier: &mut Multiplier,
        work: &Work,
    ) -> Result<Self, Cancelled> {
        self.last.cancel(&mut right.first);
        let left_scale = right.first.expand(multiplier, work)?;
        let mut sum = multiplier.mul(&self.sum, &left_scale, work)?;
        let right_scale = self.last.expand(multiplier, work)?;
        sum += &multiplier.mul(&right.sum, &right_scale, work)?;
        work.advance(sum.limb_count() as f64 * LISTED_LIMB_NANOS)?;
        Ok(Self {
            first: self.first.times(&right.first),
            last: right.last.times(&self.last),
            sum,
        })
    }
}
