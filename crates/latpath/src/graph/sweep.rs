//! The general sweep, which counts any model: each point, in each state, adds up those that step to it.
//!
//! It has two orders. [`layers`] goes row by row through a lattice, in SIMD. [`polynomials`] goes node
//! by node through those that paths reach, which suits tallies and long steps.

use std::sync::Arc;

use latpath_arith::modular::Ring;
use latpath_arith::recurrence::{Limbs, NarrowResidues, Packed};
use latpath_arith::{BigNumbers, Cost, Floats, Fraction, Fractions, Interval, Residues, Work};
use num_bigint::BigUint;

use super::{Graph, Size, layers, polynomials};
use crate::arithmetic::{Arithmetic, BinomialRing, Counted, Price, Solver};

/// Pruning loses less than 2 to this power in all, which leaves 17 digits of a chance down to about 1e-20.
const PRUNED_EXPONENT: i64 = -140;

/// What the general solvers count in.
#[derive(Clone, Copy, Debug)]
pub enum Numbers {
    Whole,
    Residues(Ring),
    Floats,
    Fractions,
}

#[derive(Debug)]
pub struct Sweep {
    graph: Arc<Graph>,
    numbers: Numbers,
    is_by_rows: bool,
    cost: Cost,
    bits: f64,
    /// A bound on the words that it makes.
    words: f64,
}

/// Evaluates `$body` with `$semiring` as the smallest words that hold a sweep's numbers.
macro_rules! in_words {
    ($sweep:expr, $work:expr, $semiring:ident => $body:expr) => {
        match (
            $sweep.numbers.ring(),
            Limbs::with_growth($sweep.graph.growth(), $work),
        ) {
            (Some(ring), _) if ring.modulus() <= NarrowResidues::MAX_MODULUS => {
                let $semiring = NarrowResidues(Residues::new(ring, $work));
                $body
            }
            (Some(ring), _) => {
                let $semiring = Residues::new(ring, $work);
                $body
            }
            (None, Some($semiring)) => $body,
            (None, None) => {
                let $semiring = BigNumbers {
                    bits: $sweep.bits / 2.0,
                    work: $work,
                };
                $body
            }
        }
    };
}

impl Numbers {
    pub(super) fn ring(self) -> Option<Ring> {
        match self {
            Self::Residues(ring) => Some(ring),
            _ => None,
        }
    }
}

impl Sweep {
    /// The sweep in each order that applies, rows first.
    pub fn in_each_order(
        graph: &Arc<Graph>,
        size: &Size,
        numbers: Numbers,
    ) -> impl Iterator<Item = Self> {
        let by_nodes = (!graph.model.steps.has_rays()).then_some(false);
        let orders = graph
            .suits_rows()
            .then_some(true)
            .into_iter()
            .chain(by_nodes);
        orders.map(move |is_by_rows| {
            let mut sweep = Self {
                graph: Arc::clone(graph),
                numbers,
                is_by_rows,
                cost: Cost::default(),
                bits: size.bits,
                words: graph.polytope.bounds.volume()
                    * 2.0
                    * graph.automaton.states
                    * (graph.degree() as f64 + 1.0),
            };
            let work = &Work::default();
            let number = match numbers {
                Numbers::Floats => size.number_size(&Floats { floor: None, work }),
                Numbers::Fractions => size.number_size(&sweep.in_fractions(work)),
                _ => in_words!(sweep, work, semiring => size.number_size(&semiring)),
            };
            sweep.cost = match is_by_rows {
                true => size.layers_cost(graph, number),
                false => size.nodes_cost(graph, number),
            };
            sweep
        })
    }

    /// The counts of each goal in turn. Residues are not yet reduced.
    pub(super) fn numbers(&self, work: &Work) -> Counted<Vec<BigUint>> {
        in_words!(self, work, semiring => self.numbers_in(&semiring))
    }

    fn in_fractions<'a>(&self, work: &'a Work<'a>) -> Fractions<'a> {
        Fractions {
            bits: self.bits / 2.0,
            reduces: false,
            work,
        }
    }

    pub fn fractions(&self, work: &Work) -> Counted<Vec<Fraction>> {
        self.numbers_in(&self.in_fractions(work))
    }

    /// If it `prunes`, a walker's sweep drops the least likely ends of its rows, which leaves an absolute error.
    pub fn intervals(&self, prunes: bool, work: &Work) -> Counted<Vec<Interval>> {
        // Each word is the chance of reaching a node, or a part of the total so far. Dropping it takes at most
        // that from an answer, times the largest total.
        let prunes = prunes && self.graph.model.statistics.odds.is_some();
        let words = self.words.log2() + 2.0 + self.graph.automaton.extra_bits;
        let floor = prunes.then(|| PRUNED_EXPONENT - words.ceil() as i64);
        let floats = self.numbers_in(&Floats { floor, work })?.into_iter();
        let lost = prunes.then_some(PRUNED_EXPONENT.into());
        Ok(floats
            .map(|value| Interval::around(value, value.roundings.into(), lost))
            .collect())
    }

    fn numbers_in<S: Packed>(&self, semiring: &S) -> Counted<Vec<S::Total>> {
        match self.graph.frame.as_ref().filter(|_| self.is_by_rows) {
            Some(frame) => layers::sweep(&self.graph, frame, semiring),
            None => polynomials::sweep(&self.graph, semiring),
        }
    }
}

impl Solver for Sweep {
    fn price(&self, _: Arithmetic) -> Price {
        Price {
            bits: self.bits,
            ..self.cost.into()
        }
    }

    fn counts<A: BinomialRing>(&self, arithmetic: &A) -> Counted<Vec<A::Value>> {
        let numbers = self.numbers(arithmetic.work())?.into_iter();
        Ok(numbers.map(|number| arithmetic.big(&number)).collect())
    }

    fn explain(&self) -> String {
        let subject = match self.graph.automaton.states {
            1.0 => "each point".to_owned(),
            states => format!("each point, in up to {states:.0} states,"),
        };
        let values = match self.graph.model.statistics.tallies[..] {
            [] => "",
            _ => ", with a count for each value of the statistic",
        };
        let order = match self.is_by_rows {
            true if self.graph.model.steps.has_rays() => {
                "whole rows at a time, with a running sum for each step that has no end"
            }
            true => "whole rows at a time",
            false => "one at a time",
        };
        format!("sweep: {subject} adds up the points that step to it{values}, {order}")
    }
}
