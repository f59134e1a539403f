//! The ratio of a term to the one before, and a sieve that factors a run of such ratios.

use std::ops::Range;

use super::powers::Powers;
use super::{LEAF_TERMS, SIEVED_TERMS};
use crate::primes::for_each_run;
use crate::valuation::Valuation;
use crate::{Cancelled, Cost, Work};

/// The time to factor one value, from a profile of D(10⁶, 10⁶).
const FACTOR_NANOS: f64 = 15.0;

/// The time to find a prime's first multiple in a run, taken to be that of one division and not
/// timed alone.
const PRIME_NANOS: f64 = 8.0;

/// Room for the distinct primes of a leaf, so that most lists never grow.
const USUAL_LEAF_PRIMES: usize = 3 * LEAF_TERMS as usize;

/// A factor that depends on the step k. At each step that is taken, it is from 1 to 2⁶³.
#[derive(Clone, Copy, Debug)]
pub enum Linear {
    Constant(u64),
    /// This plus k.
    Rising(u64),
    /// This minus k.
    Falling(u64),
}

/// A product of factors over another.
pub struct Ratio<'a> {
    pub above: &'a [Linear],
    pub below: &'a [Linear],
}

impl Linear {
    #[inline]
    pub fn at(self, step: u64) -> u64 {
        match self {
            Self::Constant(value) => value,
            Self::Rising(start) => start + step,
            Self::Falling(start) => start - step,
        }
    }

    /// How many steps after `step` the prime first divides the factor, and then how often.
    fn multiples(self, step: u64, prime: u64) -> Option<(u64, u64)> {
        let rest = self.at(step) % prime;
        match self {
            Self::Constant(_) => (rest == 0).then_some((0, 1)),
            Self::Rising(_) => Some((if rest == 0 { 0 } else { prime - rest }, prime)),
            Self::Falling(_) => Some((rest, prime)),
        }
    }
}

impl Ratio<'_> {
    /// What is left of a factor without the primes up to here is a prime, or else shares nothing
    /// with any factor below the line.
    fn sieve_limit(&self, steps: u64) -> u64 {
        let largest = |factors: &[Linear]| {
            let ends = (factors.iter()).map(|factor| factor.at(0).max(factor.at(steps - 1)));
            ends.max().unwrap_or(1)
        };
        let (above, below) = (largest(self.above), largest(self.below));
        above.max(below).isqrt().min(below)
    }
}

pub struct Sieve<'a> {
    pub ratio: &'a Ratio<'a>,
    primes: Vec<(u64, Valuation)>,
}

impl<'a> Sieve<'a> {
    /// For the first `steps` ratios, at least one.
    pub fn new(ratio: &'a Ratio, steps: u64, work: &Work) -> Result<Self, Cancelled> {
        let mut primes = Vec::new();
        for_each_run(ratio.sieve_limit(steps), work, |run| {
            primes.extend(run.iter().map(|&prime| (prime, Valuation::new(prime))));
        })?;
        Ok(Self { ratio, primes })
    }

    /// The cost of factoring them all.
    pub fn cost(ratio: &Ratio, steps: u64) -> Cost {
        let limit = ratio.sieve_limit(steps) as f64;
        let primes = limit / limit.max(3.0).ln();
        let runs = steps.div_ceil(SIEVED_TERMS) as f64;
        let factors = (ratio.above.len() + ratio.below.len()) as f64;
        Cost {
            nanos: factors * (steps as f64 * FACTOR_NANOS + runs * primes * PRIME_NANOS),
            bytes: primes * size_of::<(u64, Valuation)>() as f64,
        }
    }

    /// The products above and below the line, for each [`LEAF_TERMS`] of the steps.
    pub fn factor(&self, steps: Range<u64>, work: &Work) -> Result<Vec<[Powers; 2]>, Cancelled> {
        let above = self.products(self.ratio.above, steps.clone(), work)?;
        let below = self.products(self.ratio.below, steps, work)?;
        Ok(above.into_iter().zip(below).map(Into::into).collect())
    }

    fn products(
        &self,
        factors: &[Linear],
        steps: Range<u64>,
        work: &Work,
    ) -> Result<Vec<Powers>, Cancelled> {
        let (len, width) = (steps.end - steps.start, factors.len());
        let nanos = len as f64 * FACTOR_NANOS + self.primes.len() as f64 * PRIME_NANOS;
        work.advance(width as f64 * nanos)?;
        // A row for each step, with what is left of each factor.
        let mut rests = Vec::with_capacity(len as usize * width);
        for step in steps.clone() {
            rests.extend(factors.iter().map(|factor| factor.at(step)));
        }
        let mut leaves: Vec<_> = (0..len.div_ceil(LEAF_TERMS))
            .map(|_| Powers::with_capacity(USUAL_LEAF_PRIMES))
            .collect();
        for &(prime, valuation) in &self.primes {
            for (column, factor) in factors.iter().enumerate() {
                let Some((mut row, stride)) = factor.multiples(steps.start, prime) else {
                    continue;
                };
                while row < len {
                    let rest = &mut rests[row as usize * width + column];
                    let exponent;
                    (*rest, exponent) = valuation.split(*rest);
                    leaves[(row / LEAF_TERMS) as usize].push(prime, exponent.into());
                    row += stride;
                }
            }
        }
        let leaf_rests = rests.chunks_mut(LEAF_TERMS as usize * width.max(1));
        for (leaf, rests) in leaves.iter_mut().zip(leaf_rests) {
            rests.sort_unstable();
            for &rest in rests.iter().filter(|&&rest| rest > 1) {
                leaf.push(rest, 1);
            }
        }
        Ok(leaves)
    }
}
