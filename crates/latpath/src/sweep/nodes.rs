//! The sweep node by node. Each holds a polynomial, whose coefficient k counts the paths to it with
//! the tallied statistic at k. Only nodes that a path reaches are ever made.

use std::collections::BTreeMap;

use latpath_arith::recurrence::{Closed, Recurrence, Semiring, Slot, Term};
use latpath_arith::{Cancelled, Work};
use num_bigint::BigUint;

use super::cost::EDGE_NANOS;
use super::finishes::{Finish, Finishes};
use super::setup::Setup;
use super::walker::{Node, Walker};
use crate::course::Tally;
use crate::geometry::{Span, Vector};

/// What adds up to a node that is still to come.
#[derive(Default)]
struct Pending<W> {
    terms: Vec<Term<W>>,
    is_start: bool,
}

pub fn sweep<S: Semiring>(
    setup: &Setup,
    semiring: &S,
    work: &Work,
) -> Result<Vec<BigUint>, Cancelled> {
    let (walker, ledger) = (Walker::new(setup), &setup.ledger);
    let (steps, degree) = (setup.course.steps.moves().len(), setup.degree() as usize);
    let key = |point: Vector| (i128::from(point.x) << 64) + i128::from(point.y);
    let finishes = Finishes::new(setup, key);
    let mut recurrence = Recurrence::new(semiring, setup.outputs(), work);
    let mut frontier: BTreeMap<Node, Pending<S::Word>> = BTreeMap::new();
    for start in walker.starts() {
        frontier.entry(start).or_default().is_start = true;
    }
    // For each slot, the pending terms that read it.
    let mut readers: Vec<usize> = Vec::new();
    while let Some((node, Pending { terms, is_start })) = frontier.pop_first() {
        let constant_term = 0..usize::from(is_start);
        let ones = &[constant_term][..usize::from(is_start)];
        let slot = recurrence.define(&terms, ones, &Closed::default())?;
        readers.resize(readers.len().max(slot + 1), 0);
        for term in terms {
            readers[term.source] -= 1;
            if readers[term.source] == 0 {
                recurrence.release(term.source);
            }
        }
        for finish in finishes.at(key(node.point), node.length) {
            if finish.target.contains(node.point)
                && let Some(gains) = walker.end(&node)
                && let Some(factor) = ledger.final_factor(semiring, node.state, gains)
            {
                let shift = ledger.shift(gains) as i64;
                read(&mut recurrence, setup, finish, slot, shift, &factor);
            }
        }
        for (next, gains) in (0..steps).filter_map(|step| walker.after(&node, step)) {
            if ledger.shift(gains) > degree as u128 {
                continue;
            }
            for (state, factor) in ledger.factors(semiring, next.state, gains) {
                readers[slot] += 1;
                frontier
                    .entry(next.with_state(state))
                    .or_default()
                    .terms
                    .push(Term {
                        source: slot,
                        from: 0,
                        to: ledger.shift(gains) as usize..degree + 1,
                        factor,
                    });
            }
        }
        if readers[slot] == 0 {
            recurrence.release(slot);
        }
        work.advance(steps as f64 * EDGE_NANOS)?;
    }
    recurrence.finish()
}

/// Adds a node's coefficients to a goal's counts, once ending has moved them by `shift`.
fn read<S: Semiring>(
    recurrence: &mut Recurrence<S>,
    setup: &Setup,
    finish: &Finish,
    slot: Slot,
    shift: i64,
    factor: &S::Word,
) {
    let asked = finish.goal.values;
    let held = asked.within(Span::from(shift..shift + recurrence.len(slot) as i64));
    let entry = |value: i64| (value - shift) as usize;
    if let Some(Tally::ByValue(_)) = setup.course.scoring.tally {
        for value in held.values() {
            let output = finish.output + (value - asked.low) as usize;
            recurrence.read(slot, entry(value)..entry(value + 1), factor, output);
        }
    } else if !held.is_empty() {
        recurrence.read(
            slot,
            entry(held.low)..entry(held.high + 1),
            factor,
            finish.output,
        );
    }
}
