//! The ways to finish a prefix on any course, from a table of the nodes that paths reach.

use std::collections::BTreeMap;

use latpath_arith::{Cost, Work};
use num_bigint::BigUint;

use super::ranking::Prefix;
use super::table::{entry_cost, signed_total};
use crate::arithmetic::Counted;
use crate::course::{Course, Goal};
use crate::error::Error;
use crate::geometry::Vector;
use crate::sweep::{Census, EDGE_NANOS, Setup, Walker};

/// The sides of a course that have a path, before any is walked.
pub struct Outlook {
    sides: Vec<(i64, Setup)>,
    pub cost: Cost,
}

impl Outlook {
    /// The graphs will hold the nodes from which `extent` can be reached.
    pub fn new(course: &Course, extent: &Goal) -> Result<Self, Error> {
        let (mut sides, mut cost) = (Vec::new(), Cost::default());
        for (weight, side) in course.sides() {
            if let Some(setup) = Setup::new(&side, std::slice::from_ref(extent))? {
                let (census, steps) = (Census::new(&setup), side.steps.moves().len() as f64);
                // The average count has half the bits of the last.
                let entry = entry_cost(census.bits / 2.0);
                let edges = steps * size_of::<Option<usize>>() as f64;
                cost = cost
                    + Cost::time(census.nodes * (entry.nanos + EDGE_NANOS) * steps.max(1.0))
                    + Cost::memory(census.nodes * (entry.bytes + size_of::<Stop>() as f64 + edges));
                sides.push((weight, setup));
            }
        }
        Ok(Self { sides, cost })
    }

    pub fn walk(&self, goal: &Goal, work: &Work) -> Counted<Vec<Graph>> {
        let graph = |(weight, setup): &(i64, Setup)| Graph::new(*weight, setup, goal, work);
        self.sides.iter().map(graph).collect()
    }
}

#[derive(Debug, Default)]
pub struct Stop {
    pub point: Vector,
    is_end: bool,
    pub ways_on: BigUint,
}

/// One side of a course with one start, which is node 0 unless it is closed.
#[derive(Debug)]
pub struct Graph {
    pub weight: i64,
    letters: Vec<u8>,
    pub stops: Vec<Stop>,
    /// For each node, where each letter leads.
    next: Vec<Option<usize>>,
    /// The nodes, such that every step leads to a later one.
    order: Vec<usize>,
}

impl Graph {
    fn new(weight: i64, setup: &Setup, goal: &Goal, work: &Work) -> Counted<Self> {
        let letters = Vec::from_iter(setup.course.steps.moves().iter().map(|step| step.letter));
        let (walker, steps) = (Walker::new(setup), letters.len());
        let mut frontier: BTreeMap<_, usize> = walker.starts().zip(0..).collect();
        let (mut stops, mut next, mut order) = (Vec::new(), Vec::new(), Vec::new());
        while let Some((node, number)) = frontier.pop_first() {
            order.push(number);
            stops.resize_with(order.len() + frontier.len(), Stop::default);
            next.resize(stops.len() * steps, None);
            stops[number].point = node.point;
            stops[number].is_end = walker.finishes(&node, goal);
            for step in 0..steps {
                let fresh = order.len() + frontier.len();
                let after = walker.after(&node, step);
                next[number * steps + step] =
                    after.map(|(after, _)| *frontier.entry(after).or_insert(fresh));
            }
            work.advance(steps as f64 * EDGE_NANOS)?;
        }
        let mut graph = Self {
            weight,
            letters,
            stops,
            next,
            order,
        };
        for &number in graph.order.iter().rev() {
            let mut ways = BigUint::from(graph.stops[number].is_end);
            graph
                .successors(number)
                .for_each(|next| ways += &graph.stops[next].ways_on);
            work.advance(steps as f64 * entry_cost(ways.bits() as f64).nanos)?;
            graph.stops[number].ways_on = ways;
        }
        Ok(graph)
    }

    fn successors(&self, number: usize) -> impl Iterator<Item = usize> {
        let steps = self.letters.len();
        self.next[number * steps..][..steps]
            .iter()
            .flatten()
            .copied()
    }

    /// Calls `visit` with each node and the ways to reach it.
    pub fn for_each_arrival(
        &self,
        work: &Work,
        mut visit: impl FnMut(&Stop, BigUint),
    ) -> Counted<()> {
        let mut arriving: Vec<_> = (0..self.stops.len())
            .map(|number| BigUint::from(number == 0))
            .collect();
        for &number in &self.order {
            let ways = std::mem::take(&mut arriving[number]);
            self.successors(number)
                .for_each(|next| arriving[next] += &ways);
            work.advance(self.letters.len() as f64 * entry_cost(ways.bits() as f64).nanos)?;
            visit(&self.stops[number], ways);
        }
        Ok(())
    }
}

/// The node of a prefix in each side that it has kept to.
pub struct Position<'a>(Vec<(&'a Graph, usize)>);

impl<'a> Position<'a> {
    pub fn start(graphs: &'a [Graph]) -> Self {
        let started = graphs.iter().filter(|graph| !graph.stops.is_empty());
        Self(started.map(|graph| (graph, 0)).collect())
    }
}

impl Prefix for Position<'_> {
    fn letters(&self) -> impl Iterator<Item = u8> {
        (b'A'..=b'Z').filter(|letter| {
            self.0
                .iter()
                .any(|(graph, _)| graph.letters.contains(letter))
        })
    }

    fn after(&self, letter: u8) -> Self {
        let moved = self.0.iter().filter_map(|&(graph, number)| {
            let step = graph.letters.iter().position(|&own| own == letter)?;
            Some((graph, graph.next[number * graph.letters.len() + step]?))
        });
        Self(moved.collect())
    }

    fn ways(&self) -> BigUint {
        signed_total(
            (self.0.iter()).map(|&(graph, number)| (graph.weight, &graph.stops[number].ways_on)),
        )
    }

    fn is_path(&self) -> bool {
        self.0
            .iter()
            .any(|&(graph, number)| graph.stops[number].is_end)
    }

    fn step_nanos(&self) -> f64 {
        EDGE_NANOS
    }
}
