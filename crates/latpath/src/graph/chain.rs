//! A walker who may come back to a state, as an absorbing Markov chain: a banded linear system.

use std::cmp::Reverse;
use std::collections::HashMap;

use latpath_arith::{Absorption, Cost, ELIMINATION_NANOS, Floats, Fraction, Interval, Work};
use num_bigint::BigUint;

use super::automaton::Automaton;
use super::index::{CuboidIndex, Finish};
use super::state::State;
use super::{EDGE_NANOS, NODE_BYTES, Numbers};
use crate::arithmetic::{Counted, Price, Semiring};
use crate::error::Error;
use crate::geometry::Vector;
use crate::model::{Normal, Polytope};
use crate::rules::Shares;

/// To find a state, and to invert its pivot. Checked on ruin among 10⁵ states.
const STATE_NANOS: f64 = 1000.0;

#[derive(Debug)]
pub struct Chain {
    model: Normal,
    polytope: Polytope,
    automaton: Automaton,
    /// The longest first, which keeps the band narrow.
    axes: Vec<usize>,
    /// The highest value of its tally that is asked for.
    degree: u128,
}

/// A point, a state of the automaton, and the value of the tally so far.
type Node = (Vector, State, u128);

/// The nodes that the walker reaches, in the order of their points.
#[derive(Default)]
struct Network {
    start: usize,
    /// From, to, the move, and what it adds to the total.
    edges: Vec<(usize, usize, usize, u128)>,
    /// Each node with an output that a walker who halts there adds to, and what that adds to the total.
    ends: Vec<(usize, usize, u128)>,
    nodes: usize,
    reach: usize,
}

impl Chain {
    /// For a model with odds, and at most one tally. `None` if there is plainly no path.
    pub fn new(model: Normal) -> Result<Option<Self>, Error> {
        let Some(polytope) = Polytope::new(&model)? else {
            return Ok(None);
        };
        let automaton =
            Automaton::new(&model.statistics, &model.waypoints, &model.steps, &polytope)?;
        let mut axes = Vec::from_iter(0..polytope.bounds.len());
        axes.sort_by_key(|&axis| Reverse(polytope.bounds[axis].len() as u64));
        Ok(automaton.map(|automaton| Self {
            degree: model
                .goals
                .iter()
                .map(|goal| automaton.degree(&goal.values))
                .max()
                .unwrap_or(0),
            model,
            polytope,
            automaton,
            axes,
        }))
    }

    fn shares(&self) -> &Shares {
        self.model
            .statistics
            .odds
            .as_ref()
            .expect("only a walker comes back")
    }

    pub fn outputs(&self) -> usize {
        self.model.outputs()
    }

    pub fn price(&self, numbers: Numbers) -> Price {
        let (bounds, steps) = (&self.polytope.bounds, &self.model.steps);
        // A total is solved for apart, and not as further states.
        let copies = if self.model.statistics.total.is_some() {
            2.0
        } else {
            1.0
        };
        let at_point = self.automaton.states / copies * (self.degree as f64 + 1.0);
        let states = bounds.volume() * at_point;
        let distance = |step: &Vector| {
            (self.axes.iter()).fold(0.0, |far, &axis| {
                far * bounds[axis].len() + step[axis].abs() as f64
            })
        };
        let reach =
            ((steps.vectors().map(distance).fold(0.0, f64::max) + 1.0) * at_point).min(states);
        let bits = states * self.shares().denominator.bits() as f64 * copies;
        let (product, entry) = match numbers {
            Numbers::Residues(_) | Numbers::Floats => (ELIMINATION_NANOS, 32.0),
            // Entries are on average half as long as the answer.
            _ => (
                Fraction::reduction_cost(bits / 2.0).nanos + STATE_NANOS,
                bits / 8.0 + 64.0,
            ),
        };
        let edges = states * steps.moves().len() as f64;
        let cost = Cost {
            nanos: states * (STATE_NANOS + reach * (reach + 4.0) * product)
                + (edges + self.model.outputs() as f64) * EDGE_NANOS,
            bytes: states * (NODE_BYTES + (2.0 * reach + 3.0) * entry)
                + (edges + self.model.outputs() as f64) * 64.0,
        };
        Price {
            bits,
            ..cost.into()
        }
    }

    /// A breadth-first search from the start.
    fn network(&self, work: &Work) -> Counted<Network> {
        let (model, automaton, mut network) = (&self.model, &self.automaton, Network::default());
        let is_open = |point: &Vector| self.polytope.contains(point) && !model.domain.closes(point);
        let start = model.only_start().filter(is_open);
        let mut nodes = Vec::<Node>::from_iter(
            start.map(|point| (point.clone(), automaton.start(automaton.site(&point)), 0)),
        );
        let mut numbers: HashMap<Node, usize> = nodes.iter().cloned().zip(0..).collect();
        let along = Vector::unit(self.axes.len(), self.axes[0]);
        let targets = CuboidIndex::of_targets(model, &Vector::zero(along.len()), &along);
        while let Some((point, state, value)) = nodes.get(network.nodes).cloned() {
            let from = network.nodes;
            if let Some(gains) = automaton.end(state, automaton.site(&point)) {
                let reached = targets
                    .near(&point, along.dot(&point))
                    .filter(|(target, _)| target.contains(&point));
                let outputs = reached
                    .filter_map(|&(_, finish)| self.output(finish, value + automaton.shift(gains)));
                network
                    .ends
                    .extend(outputs.map(|output| (from, output, automaton.total_gain(gains))));
            }
            for (step, by) in model.steps.vectors().enumerate() {
                let next = &point + by;
                if is_open(&next)
                    && let Some((state, gains)) =
                        automaton.after(state, step, automaton.site(&next))
                    && value + automaton.shift(gains) <= self.degree
                {
                    let to = numbers
                        .entry((next, state, value + automaton.shift(gains)))
                        .or_insert_with_key(|node| {
                            nodes.push(node.clone());
                            nodes.len() - 1
                        });
                    network
                        .edges
                        .push((from, *to, step, automaton.total_gain(gains)));
                }
            }
            network.nodes += 1;
            work.advance(STATE_NANOS)?;
        }
        let mut order = Vec::from_iter(0..nodes.len());
        order.sort_by_cached_key(|&node| {
            Vector::from_fn(self.axes.len(), |rank| nodes[node].0[self.axes[rank]])
        });
        Ok(network.in_order(&order))
    }

    fn output(&self, finish: Finish, value: u128) -> Option<usize> {
        let Some(asked) = self.model.goals[finish.goal].values.first() else {
            return Some(finish.output);
        };
        let value = i64::try_from(value)
            .ok()
            .filter(|&value| asked.contains(value))?;
        Some(finish.output + (value - asked.low) as usize)
    }

    /// The chances or the totals of each goal in turn, and a bound on their roundings. `None` if a pivot has no
    /// inverse. The odds' numerators serve as rates, since a chain ends in the same place at any speed.
    pub fn sum<S: Semiring>(&self, semiring: &S) -> Counted<Option<(Vec<S::Value>, u128)>> {
        let (network, shares) = (self.network(semiring.work())?, self.shares());
        let numerators = Vec::from_iter(
            self.model
                .steps
                .moves()
                .iter()
                .map(|step| shares.of(step.symbol)),
        );
        let rates = Vec::from_iter(numerators.iter().map(|numerator| semiring.big(numerator)));
        let mut exits = vec![shares.denominator.clone(); network.nodes];
        (network.edges.iter()).for_each(|&(from, _, step, _)| exits[from] -= numerators[step]);
        let mut outputs = vec![S::Value::default(); self.model.outputs()];
        // Any step that moves leaves the polytope in the end, so only a walker who cannot move has no exit.
        if exits.iter().all(|exit| *exit == BigUint::ZERO) {
            return Ok(Some((outputs, 0)));
        }
        let mut system = Absorption::new(
            semiring,
            exits.iter().map(|exit| semiring.big(exit)).collect(),
            network.reach,
        );
        (network.edges.iter()).for_each(|&(from, to, step, _)| system.link(from, to, &rates[step]));
        let Some(system) = system.eliminated()? else {
            return Ok(None);
        };

        // A visit lasts 1 over the denominator, so with that much entering, each time is a number of visits.
        let (whole, mut entering) = (
            semiring.big(&shares.denominator),
            vec![S::Value::default(); network.nodes],
        );
        entering[network.start] = whole;
        let visits = system.times(entering)?;
        let gained =
            |node: usize, gain: u128| semiring.mul(&visits[node], &semiring.big(&gain.into()));
        let mut totals = None;
        if self.model.statistics.total.is_some() {
            let mut entering = vec![S::Value::default(); network.nodes];
            for &(from, to, step, gain) in &network.edges {
                semiring.add(
                    &mut entering[to],
                    &semiring.mul(&gained(from, gain)?, &rates[step])?,
                );
            }
            totals = Some(system.times(entering)?);
        }
        for &(node, output, gain) in &network.ends {
            semiring.add(
                &mut outputs[output],
                &totals.as_ref().unwrap_or(&visits)[node],
            );
            semiring.add(&mut outputs[output], &gained(node, gain)?);
        }
        let sums = network.edges.len() + 2 * network.ends.len() + 8;
        let roundings =
            2 * Absorption::<S>::roundings(network.nodes, network.reach) + 4 * sums as u128;
        Ok(Some((outputs, roundings)))
    }

    pub fn intervals(&self, work: &Work) -> Counted<Vec<Interval>> {
        let (floats, roundings) = self
            .sum(&Floats { floor: None, work })?
            .expect("a pivot is positive");
        Ok(floats
            .into_iter()
            .map(|value| Interval::around(value, roundings, None))
            .collect())
    }

    pub fn explain(&self) -> String {
        "linear system: the walker can come back to a state, so the states are eliminated one by one".to_owned()
    }
}

impl Network {
    /// With its nodes renumbered.
    fn in_order(mut self, order: &[usize]) -> Self {
        let mut places = vec![0; order.len()];
        (order.iter().enumerate()).for_each(|(place, &node)| places[node] = place);
        for (from, to, ..) in &mut self.edges {
            (*from, *to) = (places[*from], places[*to]);
            self.reach = self.reach.max(from.abs_diff(*to));
        }
        self.ends
            .iter_mut()
            .for_each(|(node, ..)| *node = places[*node]);
        self.start = places.first().copied().unwrap_or(0);
        self
    }
}
