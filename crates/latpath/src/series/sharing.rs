//! One plan for many boards, where that gives each the count that it would have alone.
//!
//! The goals of a plan are all held at once, so a long sequence goes batch by batch. In a narrow strip
//! a transfer matrix then leaps to the start of each batch.

use std::ops::Range;

use latpath_arith::Cost;

use super::terms::{Terms, spread};
use crate::arithmetic::{BinomialRing, Price};
use crate::error::Error;
use crate::geometry::{Cuboid, Vector};
use crate::memory::system_grants;
use crate::model::{Goal, Model, Polytope, Question, trimmed};
use crate::plan::{Planner, Tree};
use crate::rules::Statistic;
use crate::run::Visit;

/// The most terms in one batch, and those in a batch that is quickly planned and delivered.
const BATCHES: [u128; 2] = [1 << 21, 1 << 14];

/// To gather one goal and to hold it, checked on a table of 500×500 boards with five steps.
const GOAL: Cost = Cost {
    nanos: 1500.0,
    bytes: 600.0,
};

/// The plan of one batch.
#[derive(Debug)]
pub struct Shared {
    pub terms: Range<u128>,
    pub tree: Tree,
    /// How many counts each term has.
    outputs: Vec<usize>,
    trims_zeros: bool,
}

impl Shared {
    /// The last whole batch and the price of all, unless the terms cannot share a plan, or that plainly
    /// takes longer than `budget_nanos`.
    pub fn last(terms: &dyn Terms, planner: Planner, budget_nanos: f64) -> Option<(Self, Price)> {
        let len = Some(terms.len()).filter(|&len| len > 1)?;
        let price = |size: u128, tree: &Tree| {
            let own =
                tree.price.own + GOAL.times(size as f64) + Cost::memory(GOAL.bytes * size as f64);
            Price { own, ..tree.price }.times(len.div_ceil(size) as f64)
        };
        // A few terms of a few batches show cheaply whether it is worth gathering them all.
        let sampled = |size: u128| {
            let size = size.min(len);
            let priced = |first: u128| {
                let samples = if size == len {
                    terms.samples()
                } else {
                    spread(first..first + size)
                };
                Some(price(size, &planner.plan(&common(terms, samples)?).ok()?))
            };
            let prices: Option<Vec<_>> =
                spread(0..len - size + 1).into_iter().map(priced).collect();
            Some((
                size,
                prices?
                    .into_iter()
                    .max_by_key(|price| planner.rank(*price))?,
            ))
        };
        let sizes = &BATCHES[..1 + usize::from(len > BATCHES[1])];
        let order =
            |(_, price): &(_, Price)| (!system_grants(price.own.bytes), planner.rank(*price));
        let (size, least) = sizes
            .iter()
            .copied()
            .filter_map(sampled)
            .min_by_key(order)?;
        let is_slow_to_refuse = size > BATCHES[1] && planner.options.admit(least.own).is_err();
        if least.own.nanos >= budget_nanos || is_slow_to_refuse {
            return None;
        }
        let shared = Self::new(terms, len - size..len, planner)?;
        let prices = [least, price(size, &shared.tree)].into_iter();
        Some((shared, prices.max_by_key(|price| planner.rank(*price))?))
    }

    pub fn new(terms: &dyn Terms, batch: Range<u128>, planner: Planner) -> Option<Self> {
        let question = common(terms, batch.clone())?;
        let model = &question.model;
        Some(Self {
            terms: batch,
            tree: planner.plan(&question).ok()?,
            outputs: model
                .goals
                .iter()
                .map(|goal| model.outputs_of(goal))
                .collect(),
            trims_zeros: question.trims_zeros,
        })
    }

    pub fn run<A: BinomialRing>(
        &self,
        arithmetic: &A,
        deliver: Visit<A::Value>,
    ) -> Result<(), Error> {
        let counts = self.tree.counts(arithmetic).map_err(Error::cancelled)?;
        let mut rest = &counts[..];
        for &outputs in &self.outputs {
            let own;
            (own, rest) = rest.split_at(outputs);
            deliver(trimmed(own, self.trims_zeros))?;
        }
        Ok(())
    }
}

/// The question whose goals are these terms, if each has its own counts there.
fn common(terms: &dyn Terms, indices: impl IntoIterator<Item = u128>) -> Option<Question> {
    let (edges, mut common, mut goals) = (terms.largest().edges(), None, Vec::new());
    for index in indices {
        let mut question = terms.question(index).ok()?;
        let (own_edges, goal) = (
            question.model.domain.edges.clone(),
            question.model.goals.pop()?,
        );
        // A limit on an end narrows the targets, but not those of the free paths.
        if question
            .complement_in
            .as_ref()
            .is_some_and(|free| free.goal().targets != goal.targets)
        {
            return None;
        }
        question.change_models(&|model| {
            model.goals.clear();
            model.domain.edges.clone_from(&edges);
        });
        // The free paths have the most room.
        let widest = question.complement_in.as_deref().unwrap_or(&question);
        let fits = own_edges.len() == edges.len()
            && own_edges.within(&edges) == own_edges
            && stays_within(&widest.model, &goal, &own_edges);
        if !fits
            || question.pairing.is_some()
            || question.model.statistics.iter().any(Statistic::is_signed)
            || common.as_ref().is_some_and(|common| *common != question)
        {
            return None;
        }
        common.get_or_insert(question);
        goals.push(goal);
    }
    let mut common = common?;
    common.change_models(&|model| model.goals.clone_from(&goals));
    Some(common)
}

/// Whether the paths to a goal keep within a smaller board, on which the goal lies. With a step that
/// goes back, a larger board can have more of them.
fn stays_within(model: &Model, goal: &Goal, edges: &Cuboid) -> bool {
    let is_safe = |axis: usize| {
        let (own, larger) = (edges[axis], model.domain.edges[axis]);
        own == larger
            || own.low == larger.low && model.steps.least(&Vector::unit(axis + 1, axis)) >= 0
    };
    (0..edges.len()).all(is_safe) || {
        let alone = Model {
            goals: vec![goal.clone()],
            ..model.clone()
        };
        let is_inside = |polytope: Polytope| polytope.bounds.within(edges) == polytope.bounds;
        Polytope::new(&alone).is_ok_and(|polytope| polytope.is_none_or(is_inside))
    }
}
