//! The values of one statistic that are asked for on a plain board.

use super::{Problem, Rule};
use crate::arithmetic::{Counted, Semiring, Workload};
use crate::geometry::{Point, Span};
use crate::rules::Statistic;

#[derive(Debug)]
pub struct Distribution {
    pub size: Point,
    pub values: Span,
    is_summed: bool,
}

impl Distribution {
    /// If the model is plain but for a tally of such a statistic.
    pub fn of(problem: &Problem, suits: fn(&Statistic) -> bool) -> Option<Self> {
        let distribution = Self::among(problem, &[Rule::Tallies])?;
        suits(&problem.model.statistics.tallies[0].statistic).then_some(distribution)
    }

    /// If it has one tally, and no rules but these.
    pub fn among(problem: &Problem, rules: &[Rule]) -> Option<Self> {
        let [tally] = &problem.model.statistics.tallies[..] else {
            return None;
        };
        Some(Self {
            size: problem.region(rules)?.target,
            values: problem.model.goals[0].values[0],
            is_summed: tally.is_summed,
        })
    }

    /// How many of the values are at most `most`.
    pub fn len_up_to(&self, most: i128) -> f64 {
        self.values.up_to(most).len()
    }

    /// The work for so many values, each of which takes two products of two lattice numbers.
    pub fn two_products_each(&self, values: f64) -> Workload {
        Workload {
            lattices: 4.0 * values,
            exact_lattices: 4.0 * values + 1.0,
            products: 2.0 * values,
            stored: 2.0 * self.outputs(),
            ..Workload::default()
        }
    }

    pub fn outputs(&self) -> f64 {
        if self.is_summed {
            1.0
        } else {
            self.values.len()
        }
    }

    /// The counts asked for, from those of the values up to `most`. Later ones are 0.
    pub fn read<A: Semiring>(
        &self,
        arithmetic: &A,
        most: i128,
        count: impl Fn(u64) -> Counted<A::Value>,
    ) -> Counted<Vec<A::Value>> {
        let mut counts = vec![A::Value::default(); self.outputs() as usize];
        for (index, value) in self.values.up_to(most).values().enumerate() {
            let index = if self.is_summed { 0 } else { index };
            arithmetic.add(&mut counts[index], &count(value as u64)?);
        }
        Ok(counts)
    }
}
