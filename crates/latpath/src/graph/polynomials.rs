//! The frontier's pass for any counts. Each node holds a polynomial, whose coefficients count the paths
//! to it by the values of the tallies. Several tallies share its one variable, by Kronecker substitution.

use latpath_arith::recurrence::{Closed, Packed, Recurrence, Slot, Summand};

use super::index::Finish;
use super::{Edge, Frontier, Graph, Node, Pass};
use crate::arithmetic::Counted;
use crate::geometry::Span;

/// What adds up to a node that is still to come.
#[derive(Default)]
struct Pending<W> {
    terms: Vec<Summand<W>>,
    is_start: bool,
}

struct Polynomials<'a, S: Packed> {
    graph: &'a Graph,
    recurrence: Recurrence<'a, S>,
    degree: usize,
    /// For each slot, the pending terms that read it.
    readers: Vec<usize>,
}

pub fn sweep<S: Packed>(graph: &Graph, semiring: &S) -> Counted<Vec<S::Total>> {
    let mut pass = Polynomials {
        graph,
        recurrence: Recurrence::new(semiring, graph.model.outputs()),
        degree: graph.degree() as usize,
        readers: Vec::new(),
    };
    let frontier = Frontier::new(graph, semiring);
    let mut waiting = frontier.starts(|| Pending {
        terms: Vec::new(),
        is_start: true,
    });
    frontier.advance(&mut waiting, i128::MAX, &mut pass)?;
    pass.recurrence.finish()
}

impl<S: Packed> Pass<S> for Polynomials<'_, S> {
    type Sum = Pending<S::Value>;
    type Count = Slot;

    fn visit(&mut self, _: &Node, Pending { terms, is_start }: Self::Sum) -> Counted<Slot> {
        let constant_term = 0..usize::from(is_start);
        let ones = &[constant_term][..usize::from(is_start)];
        let slot = self.recurrence.define(&terms, ones, &Closed::default())?;
        self.readers.resize(self.readers.len().max(slot + 1), 0);
        for term in terms {
            self.readers[term.source] -= 1;
            self.leave(term.source);
        }
        Ok(slot)
    }

    /// Adds the coefficients to the goal's counts, a run of the last tally's values at a time.
    fn finish(&mut self, &slot: &Slot, finish: Finish, edge: Edge<S::Value>) -> Counted<()> {
        let (model, automaton) = (&self.graph.model, &self.graph.automaton);
        let (tallies, asked) = (&model.statistics.tallies, &model.goals[finish.goal].values);
        let factor = edge.factor.as_ref();
        let Some(last) = tallies.len().checked_sub(1) else {
            self.recurrence.read(slot, 0..1, factor, finish.output);
            return Ok(());
        };
        let place = |output: usize, (tally, value): (usize, i64)| match tallies[tally].is_summed {
            true => output,
            false => output * asked[tally].len() as usize + (value - asked[tally].low) as usize,
        };
        let possible = automaton.possible(asked);
        for others in possible.truncated(last).points() {
            let output = others.iter().copied().enumerate().fold(0, place);
            // The coefficient for the value 0 of the last tally, before the end moves it.
            let zero = automaton.power(&others) as i64 - edge.shift as i64;
            let held =
                possible[last].within(Span::from(-zero..self.recurrence.len(slot) as i64 - zero));
            let run = if tallies[last].is_summed {
                held.len().max(1.0) as usize
            } else {
                1
            };
            for value in held.values().step_by(run) {
                let (entry, output) = (
                    (zero + value) as usize,
                    finish.output + place(output, (last, value)),
                );
                self.recurrence
                    .read(slot, entry..entry + run, factor, output);
            }
        }
        Ok(())
    }

    fn follow(
        &mut self,
        &slot: &Slot,
        _: usize,
        edge: Edge<S::Value>,
        sum: &mut Self::Sum,
    ) -> Counted<()> {
        self.readers[slot] += 1;
        sum.terms.push(Summand {
            source: slot,
            from: 0,
            to: edge.shift..self.degree + 1,
            factor: edge.factor,
        });
        Ok(())
    }

    fn leave(&mut self, slot: Slot) {
        if self.readers[slot] == 0 {
            self.recurrence.release(slot);
        }
    }
}
