//! A graph written out: a table of the nodes that paths reach, with the ways to finish from each.

use latpath_arith::{BigNumbers, Cost, Work};
use num_bigint::BigUint;

use super::alphabet::Letter;
use super::table::entry_cost;
use crate::arithmetic::Counted;
use crate::graph::{EDGE_NANOS, Edge, Finish, Frontier, Graph, NODE_BYTES, Node, Pass, Size};

#[derive(Debug, Default)]
pub struct Entry {
    /// Its first two coordinates.
    pub point: (i64, i64),
    /// Whether a path to the first goal may end here.
    pub is_end: bool,
    pub ways_on: BigUint,
}

/// Its one start is node 0, unless that is closed.
#[derive(Debug, Default)]
pub struct Unfolding {
    letters: Vec<Letter>,
    pub entries: Vec<Entry>,
    /// For each node, where each letter leads.
    next: Vec<Option<usize>>,
    /// The nodes, such that every step leads to a later one.
    order: Vec<usize>,
}

impl Unfolding {
    pub fn cost(graph: &Graph) -> Cost {
        let (size, steps) = (Size::new(graph), graph.model.steps.moves().len() as f64);
        // The average count has half the bits of the last.
        let entry = entry_cost(size.bits / 2.0);
        let edges = steps * size_of::<Option<usize>>() as f64;
        Cost::time(size.nodes * (entry.nanos + EDGE_NANOS) * steps.max(1.0))
            + Cost::memory(size.nodes * (entry.bytes + size_of::<Entry>() as f64 + edges))
    }

    /// That of keeping a count for each edge.
    pub fn edges_cost(graph: &Graph) -> Cost {
        let size = Size::new(graph);
        let (edges, each) = (
            size.nodes * graph.model.steps.moves().len() as f64,
            entry_cost(size.bits),
        );
        (each + Cost::time(EDGE_NANOS)).times(edges)
            + Cost::memory(edges * (each.bytes + NODE_BYTES / 2.0))
    }

    pub fn new(graph: &Graph, work: &Work) -> Counted<Self> {
        let mut table = Self {
            letters: graph
                .model
                .steps
                .moves()
                .iter()
                .map(|step| step.number)
                .collect(),
            ..Self::default()
        };
        let numbers = BigNumbers { bits: 0.0, work };
        let frontier = Frontier::new(graph, &numbers);
        frontier.advance(&mut frontier.starts(|| None), i128::MAX, &mut table)?;
        for &node in table.order.iter().rev() {
            let mut ways = BigUint::from(table.entries[node].is_end);
            table
                .successors(node)
                .for_each(|next| ways += &table.entries[next].ways_on);
            work.advance(table.nanos(&ways))?;
            table.entries[node].ways_on = ways;
        }
        Ok(table)
    }

    fn add_node(&mut self) -> usize {
        self.entries.push(Entry::default());
        self.next
            .resize(self.entries.len() * self.letters.len(), None);
        self.entries.len() - 1
    }

    fn nanos(&self, ways: &BigUint) -> f64 {
        self.letters.len() as f64 * entry_cost(ways.bits() as f64).nanos
    }

    pub fn after(&self, node: usize, letter: Letter) -> Option<usize> {
        let step = match self.letters.get(usize::from(letter)) {
            // It is, unless a move was dropped.
            Some(&own) if own == letter => letter.into(),
            _ => self.letters.binary_search(&letter).ok()?,
        };
        self.next[node * self.letters.len() + step]
    }

    pub fn successors(&self, node: usize) -> impl Iterator<Item = usize> {
        let steps = self.letters.len();
        self.next[node * steps..][..steps].iter().flatten().copied()
    }

    /// Calls `visit` with each node and the ways to reach it.
    pub fn for_each_arrival(
        &self,
        work: &Work,
        mut visit: impl FnMut(usize, BigUint),
    ) -> Counted<()> {
        let mut arriving =
            Vec::from_iter((0..self.entries.len()).map(|node| BigUint::from(node == 0)));
        for &node in &self.order {
            let ways = std::mem::take(&mut arriving[node]);
            self.successors(node)
                .for_each(|next| arriving[next] += &ways);
            work.advance(self.nanos(&ways))?;
            visit(node, ways);
        }
        Ok(())
    }
}

/// It numbers the nodes as they are met. Single paths have no weights, so an edge does nothing else.
impl Pass<BigNumbers<'_>> for Unfolding {
    type Sum = Option<usize>;
    type Count = usize;

    fn visit(&mut self, node: &Node, number: Option<usize>) -> Counted<usize> {
        let number = number.unwrap_or_else(|| self.add_node());
        self.entries[number].point = node.point.pair();
        self.order.push(number);
        Ok(number)
    }

    fn finish(&mut self, &node: &usize, finish: Finish, _: Edge<BigUint>) -> Counted<()> {
        self.entries[node].is_end |= finish.goal == 0;
        Ok(())
    }

    fn follow(
        &mut self,
        &node: &usize,
        step: usize,
        _: Edge<BigUint>,
        next: &mut Option<usize>,
    ) -> Counted<()> {
        next.get_or_insert_with(|| self.add_node());
        self.next[node * self.letters.len() + step] = *next;
        Ok(())
    }
}
