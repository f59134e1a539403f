//! The sweep node by node. Only the nodes that a path reaches are ever made, and each is visited after
//! all that step to it. A [`Pass`] says what is summed along the way.

use std::collections::BTreeMap;

use super::counter::Gains;
use super::index::{CuboidIndex, Finish};
use super::legs::Legs;
use super::state::State;
use super::{EDGE_NANOS, Graph};
use crate::arithmetic::{Counted, Semiring};
use crate::geometry::Vector;

/// Nodes sort so that every step leads to a later one.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Node {
    pub(super) level: i128,
    pub point: Vector,
    pub(super) state: State,
}

/// What a step, or the end of a path, does to a count.
pub struct Edge<Value> {
    /// `None` stands for 1.
    pub factor: Option<Value>,
    /// The power of the tallies' variable that it is multiplied by.
    pub shift: usize,
}

pub trait Pass<S: Semiring> {
    /// What gathers at a node until it is visited.
    type Sum: Default;
    /// What the node has from then on.
    type Count;

    fn visit(&mut self, node: &Node, sum: Self::Sum) -> Counted<Self::Count>;

    /// The node is a target of a goal.
    fn finish(&mut self, count: &Self::Count, finish: Finish, edge: Edge<S::Value>) -> Counted<()>;

    /// The model's step with this index leads on to another node.
    fn follow(
        &mut self,
        count: &Self::Count,
        step: usize,
        edge: Edge<S::Value>,
        sum: &mut Self::Sum,
    ) -> Counted<()>;

    /// All its edges have been followed.
    fn leave(&mut self, _count: Self::Count) {}
}

/// The nodes that wait to be visited.
pub type Waiting<Sum> = BTreeMap<Node, Sum>;

/// Its graph has no rays.
pub struct Frontier<'a, S: Semiring> {
    graph: &'a Graph,
    semiring: &'a S,
    chances: Vec<S::Value>,
    legs: Legs,
    targets: CuboidIndex<'a, Finish>,
    degree: u128,
}

impl<'a, S: Semiring> Frontier<'a, S> {
    pub fn new(graph: &'a Graph, semiring: &'a S) -> Self {
        let nowhere = Vector::zero(graph.model.steps.dimension());
        Self {
            graph,
            semiring,
            chances: graph.chances(semiring),
            legs: Legs::new(graph, &graph.heading),
            targets: CuboidIndex::of_targets(&graph.model, &nowhere, &graph.heading),
            degree: graph.degree(),
        }
    }

    /// The open starts, each with its first sum.
    pub fn starts<Sum>(&self, sum: impl Fn() -> Sum) -> Waiting<Sum> {
        let automaton = &self.graph.automaton;
        let points = self
            .graph
            .model
            .starts
            .iter()
            .flat_map(|start| start.points());
        let node = |point: Vector| {
            let (level, state) = (
                self.enter(&point, None)?,
                automaton.start(automaton.site(&point)),
            );
            Some((
                Node {
                    level,
                    point,
                    state,
                },
                sum(),
            ))
        };
        points.filter_map(node).collect()
    }

    /// Visits the nodes below a level.
    pub fn advance<P: Pass<S>>(
        &self,
        waiting: &mut Waiting<P::Sum>,
        level: i128,
        pass: &mut P,
    ) -> Counted<()> {
        let (automaton, steps) = (&self.graph.automaton, self.graph.model.steps.moves());
        while let Some(first) = waiting
            .first_entry()
            .filter(|first| first.key().level < level)
        {
            let (node, sum) = first.remove_entry();
            let count = pass.visit(&node, sum)?;
            for &(target, finish) in self.targets.near(&node.point, node.level) {
                if target.contains(&node.point)
                    && self.legs.is_done(node.level)
                    && let Some(gains) = automaton.end(node.state, automaton.site(&node.point))
                    && let Some(factor) =
                        automaton.final_factor(self.semiring, node.state, gains)?
                    && let Some(shift) = self.shift(gains)
                {
                    pass.finish(&count, finish, Edge { factor, shift })?;
                }
            }
            for (index, step) in steps.iter().enumerate() {
                let point = &node.point + &step.by;
                if let Some(level) = self.enter(&point, Some(node.level))
                    && let Some((state, gains)) =
                        automaton.after(node.state, index, automaton.site(&point))
                    && let Some(shift) = self.shift(gains)
                {
                    for (state, factor) in
                        automaton.factors(self.semiring, state, gains, self.chances.get(index))?
                    {
                        let point = point.clone();
                        let sum = waiting
                            .entry(Node {
                                level,
                                point,
                                state,
                            })
                            .or_default();
                        pass.follow(&count, index, Edge { factor, shift }, sum)?;
                    }
                }
            }
            pass.leave(count);
            self.semiring
                .work()
                .advance(steps.len() as f64 * EDGE_NANOS)?;
        }
        Ok(())
    }

    /// The level of an open point that a path comes to from `source`, or starts at.
    fn enter(&self, point: &Vector, source: Option<i128>) -> Option<i128> {
        let level = self.graph.heading.dot(point);
        let leg = self.legs.leg(level);
        let is_open = self.graph.polytope.contains(point)
            && leg.lowest_source <= source
            && leg.half_spaces.iter().all(|side| side.allows(point))
            && !self.graph.model.domain.closes(point);
        is_open.then_some(level)
    }

    /// `None` if it passes every value that is asked for.
    fn shift(&self, gains: Gains) -> Option<usize> {
        let shift = self.graph.automaton.shift(gains);
        (shift <= self.degree).then_some(shift as usize)
    }
}
