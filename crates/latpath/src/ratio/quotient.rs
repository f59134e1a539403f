//! A ratio as a sum of counts over another count, and its value in each kind of number.

use std::cell::Cell;

use latpath_arith::{BINARY, Float, Floats, Fraction, Fractions, Interval, Intervals, Work};
use num_bigint::BigUint;

use crate::arithmetic::{Arithmetic, BinomialRing, Counted, Exact, Price, Semiring, Solver};
use crate::error::Error;
use crate::graph::Numbers;
use crate::model::Question;
use crate::plan::{AnySolver, Leaf, Planner, Tree};
use crate::run::Options;

#[derive(Clone, Debug)]
pub struct Quotient {
    /// Each with whether it is taken away. Only one alone can have several counts.
    pub above: Vec<(Question, bool)>,
    pub below: Option<Question>,
    /// Whether the one below is that of the free paths.
    pub is_share: bool,
    /// Whether the answer is 1 less the quotient.
    pub is_complement: bool,
}

/// The values, unless a divisor has no inverse.
pub type Values<T> = Counted<Option<Vec<T>>>;

impl Quotient {
    pub fn first(&self) -> &Question {
        &self.above[0].0
    }

    pub fn has_walker(&self) -> bool {
        self.first().model.statistics.odds.is_some()
    }

    /// Its counts, one after another.
    pub fn plan(
        &self,
        arithmetic: Arithmetic,
        numbers: Numbers,
        options: &Options,
    ) -> Result<Tree, Error> {
        let planner = Planner {
            numbers,
            ..Planner::new(arithmetic, options)
        };
        let above = self
            .above
            .iter()
            .map(|(question, _)| planner.plan(question));
        let blame = |error: Error| {
            if self.is_share {
                error.among_free_paths("")
            } else {
                error
            }
        };
        let below = self
            .below
            .iter()
            .map(|question| planner.plan(question).map_err(blame));
        let mut trees = above.chain(below).collect::<Result<Vec<_>, _>>()?;
        Ok(if trees.len() == 1 {
            trees.remove(0)
        } else {
            Tree::list(trees)
        })
    }

    /// Whether floats can hold every number on the way, and be put together without a determinant.
    pub fn suits_floats(&self, price: Price) -> bool {
        self.first().pairing.is_none() && price.bits < Float::MOST_BITS
    }

    fn combine<A: BinomialRing>(
        &self,
        arithmetic: &A,
        mut counts: Vec<A::Value>,
    ) -> Option<Vec<A::Value>> {
        let divisor = self.below.as_ref().and_then(|_| counts.pop());
        if self.above.len() > 1 {
            let mut sum = A::Value::default();
            for ((_, is_negative), count) in self.above.iter().zip(&counts) {
                if *is_negative {
                    arithmetic.sub(&mut sum, count)
                } else {
                    arithmetic.add(&mut sum, count)
                }
            }
            counts = vec![sum];
        }
        if let Some(divisor) = divisor {
            counts[0] = arithmetic.divide(&counts[0], &divisor)?;
        }
        if self.is_complement {
            let quotient = std::mem::replace(&mut counts[0], arithmetic.small(1));
            arithmetic.sub(&mut counts[0], &quotient);
        }
        Some(counts)
    }

    pub fn intervals(&self, tree: &Tree, prunes: bool, work: &Work) -> Values<Interval> {
        let (intervals, is_lost) = (&Intervals(work), Cell::new(false));
        let counts = tree.evaluate(intervals, &|leaf| match leaf {
            Leaf::Chain(chain) => chain.intervals(work),
            Leaf::Solver(AnySolver::Sweep(sweep)) => sweep.intervals(prunes, work),
            Leaf::Solver(AnySolver::TransferMatrix(matrix)) => {
                let floats = matrix.sum(&Floats { floor: None, work })?;
                is_lost
                    .set(is_lost.get() || floats.iter().any(|value| value.roundings == u64::MAX));
                Ok(floats
                    .into_iter()
                    .map(|value| Interval::around(value, value.roundings.into(), None))
                    .collect())
            }
            Leaf::Solver(shortcut) => Ok(converted(
                intervals,
                &shortcut.counts(&Exact::<BINARY>(work))?,
            )),
        })?;
        Ok(self.combine(intervals, counts).filter(|_| !is_lost.get()))
    }

    pub fn fractions(&self, tree: &Tree, work: &Work) -> Values<Fraction> {
        let (fractions, exact) = (
            &Fractions {
                bits: tree.price.bits / 2.0,
                reduces: false,
                work,
            },
            &Exact::<BINARY>(work),
        );
        let solve = |leaf: Leaf| match leaf {
            Leaf::Chain(chain) => Ok(chain
                .sum(&Fractions {
                    reduces: true,
                    ..*fractions
                })?
                .expect("a pivot is positive")
                .0),
            Leaf::Solver(AnySolver::Sweep(sweep)) => sweep.fractions(work),
            Leaf::Solver(AnySolver::TransferMatrix(matrix)) => matrix.sum(fractions),
            Leaf::Solver(shortcut) => Ok(converted(fractions, &shortcut.counts(exact)?)),
        };
        let counts = match self.has_walker() {
            true => tree.evaluate(fractions, &solve)?,
            false => converted(fractions, &tree.counts(exact)?),
        };
        Ok(self.combine(fractions, counts))
    }

    /// The denominator of the odds must have an inverse.
    pub fn residues<A: BinomialRing>(&self, tree: &Tree, residues: &A) -> Values<A::Value> {
        let is_singular = Cell::new(false);
        let counts =
            tree.evaluate(residues, &|leaf| match leaf {
                Leaf::Solver(solver) => solver.counts(residues),
                Leaf::Chain(chain) => Ok(chain
                    .sum(residues)?
                    .map(|(sums, _)| sums)
                    .unwrap_or_else(|| {
                        is_singular.set(true);
                        vec![A::Value::default(); chain.outputs()]
                    })),
            })?;
        Ok(self
            .combine(residues, counts)
            .filter(|_| !is_singular.get()))
    }
}

fn converted<S: Semiring, T>(semiring: &S, counts: &[T]) -> Vec<S::Value>
where
    BigUint: for<'a> From<&'a T>,
{
    counts
        .iter()
        .map(|count| semiring.big(&count.into()))
        .collect()
}
