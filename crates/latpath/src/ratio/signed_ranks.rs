//! The tail of Wilcoxon's signed-rank statistic: the sum of some scores, each of which counts or not.

use std::ops::Range;

use latpath_arith::recurrence::Packed;
use latpath_arith::{BigNumbers, Cost, Floats, Fraction, Interval, Intervals, Semiring, Work};
use num_bigint::{BigInt, BigUint};
use num_integer::Integer;

use super::rounding::Precision;
use crate::error::Error;
use crate::run::Options;

/// A number in fixed point is shifted down by so many bits, once for as many scores.
const SPARE_BITS: usize = 16;
const FIXED_WORD: Cost = Cost {
    nanos: 1.0,
    bytes: 16.0,
};

/// It is for the Python package, and not promised.
#[derive(Debug)]
pub struct SignedRanks {
    /// In rising order.
    scores: Vec<u64>,
    /// The subsets are counted whose sum is below this.
    limit: u64,
    is_complement: bool,
    factor: u8,
}

impl SignedRanks {
    /// `factor` times the chance that the sum is at most `most`.
    pub fn new(mut scores: Vec<u64>, most: u64, factor: u8) -> Self {
        let unit = scores.iter().fold(0, |unit, score| score.gcd(&unit)).max(1);
        scores.iter_mut().for_each(|score| *score /= unit);
        scores.sort_unstable();
        // The sum is symmetric, so the shorter tail serves for both.
        let (limit, other) = (
            most / unit + 1,
            scores.iter().sum::<u64>().saturating_sub(most / unit),
        );
        Self {
            scores,
            limit: limit.min(other),
            is_complement: other < limit,
            factor,
        }
    }

    /// Each score, with the sums that are still of use once it is taken.
    fn windows(&self) -> impl Iterator<Item = (usize, Range<usize>)> {
        let (mut taken, total) = (0, self.scores.iter().sum::<u64>());
        self.scores.iter().map(move |&score| {
            taken += score;
            let low = self.limit.saturating_sub(1 + total - taken).max(score);
            (
                score as usize,
                low as usize..self.limit.min(taken + 1) as usize,
            )
        })
    }

    /// Counts the subsets in words that take so much each. `tidy` sees all entries before each score.
    fn subsets<T: Clone + Default>(
        &self,
        word: Cost,
        one: T,
        add: impl Fn(&mut T, &T),
        tidy: impl Fn(usize, &mut [T]),
        options: &Options,
    ) -> Result<T, Error> {
        let additions: f64 = self.windows().map(|(_, sums)| sums.len() as f64).sum();
        let cost = Cost {
            nanos: additions * word.nanos,
            bytes: self.limit as f64 * word.bytes,
        };
        options.perform(cost, |work| {
            // Each entry counts the subsets so far with at most its sum. Past the end, that is all of them.
            let mut at_most = vec![if self.limit > 0 { one } else { T::default() }];
            for (index, (score, sums)) in self.windows().enumerate() {
                tidy(index, &mut at_most);
                at_most.resize(sums.end.max(1), at_most[at_most.len() - 1].clone());
                work.advance(sums.len() as f64 * word.nanos)?;
                for sum in sums.rev() {
                    let (lower, here) = at_most.split_at_mut(sum);
                    add(&mut here[0], &lower[sum - score]);
                }
            }
            Ok(at_most.swap_remove(at_most.len() - 1))
        })
    }

    fn subsets_in<S: Packed>(&self, semiring: &S, options: &Options) -> Result<S::Value, Error> {
        let word = Cost {
            nanos: semiring.word_nanos(),
            bytes: semiring.word_bytes(),
        };
        self.subsets(
            word,
            semiring.small(1),
            |sum, term| semiring.add(sum, term),
            |_, _| (),
            options,
        )
    }

    /// With an absolute error, which suits all but tiny tails and is several times faster than floats.
    fn subsets_in_fixed_point(&self, options: &Options) -> Result<Interval, Error> {
        let shift = |index: usize, entries: &mut [u128]| {
            if index.is_multiple_of(SPARE_BITS) {
                entries.iter_mut().for_each(|entry| *entry >>= SPARE_BITS);
            }
        };
        let low = self.subsets(
            FIXED_WORD,
            1 << 127,
            |sum, term| *sum += term,
            shift,
            options,
        )?;
        // Each shift loses less than 1, which at most doubles with each score until the next.
        let shifts = self.scores.len().div_ceil(SPARE_BITS);
        let high = BigInt::from(low) + (shifts << SPARE_BITS);
        Ok(Interval::new(
            low.into(),
            high,
            (shifts * SPARE_BITS) as i128 - 127,
        ))
    }

    fn exact(&self, options: &Options) -> Result<Fraction, Error> {
        let subsets = self.subsets_in(
            &BigNumbers {
                bits: self.scores.len() as f64,
                work: &Work::default(),
            },
            options,
        )?;
        let denominator = BigUint::ONE << self.scores.len();
        let numerator = if self.is_complement {
            &denominator - subsets
        } else {
            subsets
        };
        Ok(Fraction {
            numerator: (numerator * self.factor).into(),
            denominator,
        })
    }

    /// Its numerator and its denominator, in lowest terms.
    pub fn fraction(&self, options: &Options) -> Result<(BigInt, BigUint), Error> {
        let reduced = self
            .exact(options)?
            .reduced(&Work::default())
            .map_err(Error::cancelled)?;
        Ok((reduced.numerator, reduced.denominator))
    }

    /// The nearest float.
    pub fn float(&self, options: &Options) -> Result<f64, Error> {
        let work = &Work::default();
        let settle = |mut tail: Interval| {
            tail.exponent -= self.scores.len() as i128;
            if self.is_complement {
                tail = tail.negated().plus(&Intervals(work).small(1));
            }
            Precision::BINARY.of_interval(&tail.times(&Intervals(work).small(self.factor.into())))
        };
        if let Some(rounded) = settle(self.subsets_in_fixed_point(options)?) {
            return Ok(rounded.float());
        }
        let subsets = self.subsets_in(&Floats { floor: None, work }, options)?;
        let rounded = match settle(Interval::around(subsets, subsets.roundings.into(), None)) {
            Some(rounded) => rounded,
            None => Precision::BINARY.of_fraction(&self.exact(options)?),
        };
        Ok(rounded.float())
    }
}
