//! The tail of Wilcoxon's signed-rank statistic: the sum of some scores, each of which counts or not.

use latpath_arith::recurrence::Packed;
use latpath_arith::{
    BigNumbers, Cost, Counted, Floats, Fraction, Interval, Intervals, Semiring, Work,
};
use num_bigint::{BigInt, BigUint};
use num_integer::Integer;

use super::rounding::Precision;
use crate::error::Error;
use crate::run::Options;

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
    fn windows(&self) -> impl Iterator<Item = (usize, std::ops::Range<usize>)> {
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

    fn cost(&self, semiring: &impl Packed) -> Cost {
        let additions: f64 = self.windows().map(|(_, sums)| sums.len() as f64).sum();
        Cost {
            nanos: additions * semiring.word_nanos(),
            bytes: self.limit as f64 * semiring.word_bytes(),
        }
    }

    /// Each entry counts the subsets so far with at most its sum. Past the end, that is all of them.
    fn subsets<S: Packed>(&self, semiring: &S) -> Counted<S::Value> {
        let mut at_most = vec![semiring.small((self.limit > 0).into())];
        for (score, sums) in self.windows() {
            let all = at_most[at_most.len() - 1].clone();
            at_most.resize(sums.end.max(1), all);
            semiring
                .work()
                .advance(sums.len() as f64 * semiring.word_nanos())?;
            for sum in sums.rev() {
                let (lower, here) = at_most.split_at_mut(sum);
                semiring.add(&mut here[0], &lower[sum - score]);
            }
        }
        Ok(at_most.swap_remove(at_most.len() - 1))
    }

    fn exact(&self, options: &Options) -> Result<Fraction, Error> {
        let bits = self.scores.len() as f64;
        let cost = self.cost(&BigNumbers {
            bits,
            work: &Work::default(),
        });
        let subsets = options.perform(cost, |work| self.subsets(&BigNumbers { bits, work }))?;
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
        let idle = &Work::default();
        let cost = self.cost(&Floats {
            floor: None,
            work: idle,
        });
        let subsets = options.perform(cost, |work| self.subsets(&Floats { floor: None, work }))?;
        let mut tail = Interval::around(subsets, subsets.roundings.into(), None);
        tail.exponent -= self.scores.len() as i128;
        if self.is_complement {
            tail = tail.negated().plus(&Intervals(idle).small(1));
        }
        let rounded =
            Precision::BINARY.of_interval(&tail.times(&Intervals(idle).small(self.factor.into())));
        Ok(rounded
            .map_or_else(
                || {
                    self.exact(options)
                        .map(|exact| Precision::BINARY.of_fraction(&exact))
                },
                Ok,
            )?
            .float())
    }
}
