//! Answers a query for a front end that wants numbers, not their text.

use std::io;
use std::num::NonZeroU64;

use latpath::{BigInt, BigUint, Board, Ratios};

use super::question::Query;
use super::rules::{Boards, Rules};
use super::sizes::Sizes;
use crate::counter::Counter;
use crate::error::Result;
use crate::output::Output;
use crate::ratios::Spelling;
use crate::setting::Setting;

/// A board's answers.
pub enum Numbers {
    /// One count, or those by statistics.
    Counts(Vec<BigUint>),
    /// In lowest terms. A residue and a total that could be negative are over 1.
    Fractions(Vec<(BigInt, BigUint)>),
}

impl Query<'_> {
    /// Runs `job` on the query's first board, which may have any rules.
    pub fn with_board<T>(
        self,
        counter: &Counter,
        job: impl FnOnce(&Board) -> Result<T>,
    ) -> Result<T> {
        self.with_boards(counter, |boards, sizes, _| {
            job(&boards.get(sizes, sizes.nth(0)))
        })
    }

    /// The exact answers of its first board, as [`Self::for_each_term`] gives them.
    pub fn numbers(self, counter: &Counter) -> Result<Numbers> {
        self.with_boards(counter, |boards, sizes, is_ratio| {
            let board = boards.get(sizes, sizes.nth(0));
            Ok(match is_ratio {
                true => Numbers::Fractions(counter.fractions(&board, Board::ratios)?),
                false => Numbers::Counts(counter.numbers(&board)?),
            })
        })
    }

    /// Calls `visit` with the answers of the first board, and of every `stride`-th after it.
    pub fn for_each_term(
        self,
        stride: NonZeroU64,
        counter: &Counter,
        mut visit: impl FnMut(Numbers) -> Result,
    ) -> Result {
        let shares_counts = self.has(Setting::Probability) && counter.modulus().is_none();
        self.with_boards(counter, |boards, sizes, is_ratio| {
            let indices = 0..=*sizes.indices()?.end() / stride;
            let case = |index| sizes.nth(index * stride.get());
            let board = |index| boards.get(sizes, case(index));
            if !is_ratio {
                let sequence = counter.announce(counter.plan_sequence(indices, &board)?);
                return counter
                    .done(sequence.for_each(|_, counts| visit(Numbers::Counts(counts.to_vec()))));
            }
            let unwatched = Output::new(String::new(), io::sink(), false);
            let mut take = |index, fractions: Result<_>| {
                visit(Numbers::Fractions(fractions.map_err(|error| {
                    error.at(format!("n = {}", case(index).n))
                })?))
            };
            match shares_counts {
                true => counter.probabilities(indices, &board, &unwatched, |index, probability| {
                    take(
                        index,
                        probability.and_then(|probability| {
                            Ok(vec![probability.reduced(&counter.options)?])
                        }),
                    )
                }),
                false => counter.ratio_terms(
                    indices,
                    &board,
                    counter.form(Spelling::Fraction),
                    &unwatched,
                    |index| take(index, counter.fractions(&board(index), Ratios::of_term)),
                ),
            }
        })
    }

    /// `job` also hears whether the answers are ratios.
    fn with_boards<T>(
        self,
        counter: &Counter,
        job: impl FnOnce(&Boards, &Sizes, bool) -> Result<T>,
    ) -> Result<T> {
        self.check_combination()?;
        let (sizes, is_ratio) = (self.sizes()?, self.is_ratio());
        let mut rules = Rules::read(self, &sizes, counter)?;
        job(
            &rules.boards(&sizes, true)?,
            &sizes,
            is_ratio || rules.has_signed_total(),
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
            let outcome = query.for_each_term(stride, &Counter::default(), |numbers| {
                terms.push(match numbers {
                    Numbers::Counts(counts) => counts[0].to_string(),
                    Numbers::Fractions(fractions) => {
                        format!("{}/{}", fractions[0].0, fractions[0].1)
                    }
                });
                Ok(())
            });
            outcome.map(|()| terms).unwrap()
        };
        assert_eq!(terms(false), ["1", "5", "42"]);
        assert_eq!(terms(true), ["1/2", "1/4", "1/6"]);
    }
}
