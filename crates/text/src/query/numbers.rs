//! Answers a query for a front end that wants numbers, not their text.

use std::io;
use std::num::NonZeroU64;

use latpath::{BigUint, Board};

use super::question::Query;
use super::rules::{Boards, Rules};
use super::sizes::Sizes;
use crate::counter::Counter;
use crate::error::Result;
use crate::output::Output;
use crate::setting::Setting;

impl Query<'_> {
    /// Runs `job` on the query's first board, which may have any rules.
    pub fn with_board<T>(
        self,
        counter: &Counter,
        job: impl FnOnce(&Board) -> Result<T>,
    ) -> Result<T> {
        self.with_boards(counter, |boards, sizes| {
            job(&boards.get(sizes, sizes.nth(0)))
        })
    }

    /// Calls `visit` with the counts of the first board, and of every `stride`-th after it. Those of a
    /// probability are its numerator and its denominator, not in lowest terms.
    pub fn for_each_term(
        self,
        stride: NonZeroU64,
        counter: &Counter,
        mut visit: impl FnMut(&[BigUint]) -> Result,
    ) -> Result {
        let is_probability = self.has(Setting::Probability);
        self.with_boards(counter, |boards, sizes| {
            let indices = 0..=*sizes.indices()?.end() / stride;
            let case = |index| sizes.nth(index * stride.get());
            let board = |index| boards.get(sizes, case(index));
            if !is_probability {
                let sequence = counter.announce(counter.plan_sequence(indices, &board)?);
                return counter.done(sequence.for_each(|_, counts| visit(counts)));
            }
            let unwatched = Output::new(String::new(), io::sink(), false);
            counter.probabilities(indices, &board, &unwatched, |index, probability| {
                let probability =
                    probability.map_err(|error| error.at(format!("n = {}", case(index).n)))?;
                visit(&<[_; 2]>::from(probability.into_parts()))
            })
        })
    }

    fn with_boards<T>(
        self,
        counter: &Counter,
        job: impl FnOnce(&Boards, &Sizes) -> Result<T>,
    ) -> Result<T> {
        self.check_combination(counter.modulus().is_some())?;
        let sizes = self.sizes()?;
        job(
            &Rules::read(self, &sizes, counter)?.boards(&sizes, true)?,
            &sizes,
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stride_skips_terms() {
        let terms = |probability| {
            let mut query = Query::new(["n", "n"]);
            query.add(Setting::For, ["1..6"]);
            query.add(Setting::Band, ["0.."]);
            if probability {
                query.add(Setting::Probability, [""; 0]);
            }
            let (stride, mut terms) = (NonZeroU64::new(2).unwrap(), Vec::new());
            let outcome = query.for_each_term(stride, &Counter::default(), |counts| {
                terms.extend(counts.iter().map(|count| u64::try_from(count).unwrap()));
                Ok(())
            });
            outcome.map(|()| terms).unwrap()
        };
        assert_eq!(terms(false), [1, 5, 42]);
        assert_eq!(terms(true), [1, 2, 5, 20, 42, 252]);
    }
}
