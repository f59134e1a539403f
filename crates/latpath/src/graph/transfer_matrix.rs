//! The transfer-matrix method: a frontier sweep that leaps along a narrow [`Strip`].
//!
//! The counts that wait beyond one cut across the strip give those beyond the next by a fixed matrix,
//! whose powers cross any distance at once. They come by squaring, or under a modulus from a polynomial that
//! the matrix satisfies.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use latpath_arith::modular::{Ring, SparseMatrix};
use latpath_arith::{Cost, Fraction, multiply_cost};

use super::frontier::Waiting;
use super::index::Finish;
use super::size::NODE_BYTES;
use super::strip::Strip;
use super::{EDGE_NANOS, Edge, Frontier, Graph, Node, Numbers, Pass, Size};
use crate::arithmetic::{Arithmetic, BinomialRing, Counted, Price, Semiring, Solver};

/// One term of a dot product of residues, checked on a strip 75 wide.
const TERM_NANOS: f64 = 1.0;

/// Exact entries, even short ones, cost this many times what residues do, and have a header each.
const EXACT_ENTRY_FACTOR: f64 = 30.0;
const FLOAT_ENTRY_FACTOR: f64 = 4.0;
const EXACT_ENTRY_BYTES: f64 = 40.0;

/// Up to this many periods are crossed one by one with the highest power, to spare the last squares.
const LAST_LEAPS: u128 = 8;

#[derive(Clone, Debug)]
pub struct TransferMatrix {
    graph: Arc<Graph>,
    strip: Arc<Strip>,
    /// Bounds on the nodes in one period, on those that wait beyond a cut, and on the bits of a count.
    period_nodes: f64,
    side: f64,
    bits: f64,
    numbers: Numbers,
    /// The modulus, if it leaps by a polynomial.
    polynomial_ring: Option<Ring>,
}

impl TransferMatrix {
    /// With each way to leap that applies.
    pub fn of(graph: &Arc<Graph>, size: &Size, numbers: Numbers) -> impl Iterator<Item = Self> {
        let squaring = Self::squaring(graph, size, numbers);
        let by_polynomial = squaring
            .clone()
            .zip(numbers.ring())
            .map(|(own, ring)| Self {
                polynomial_ring: Some(ring),
                ..own
            });
        squaring.into_iter().chain(by_polynomial)
    }

    fn squaring(graph: &Arc<Graph>, size: &Size, numbers: Numbers) -> Option<Self> {
        let is_plain = graph.model.statistics.tallies.is_empty()
            && graph.automaton.growth.is_finite()
            && !graph.model.steps.has_rays();
        let strip = is_plain.then(|| Strip::of(graph))??;
        let period_nodes = size.nodes / strip.cuts as f64;
        // A step across the strip may land many periods ahead, and all that lies between can wait.
        let skipped = period_nodes * strip.longest_step as f64 / strip.rise as f64;
        Some(Self {
            graph: Arc::clone(graph),
            strip: strip.into(),
            period_nodes,
            side: size.frontier(graph).max(skipped),
            bits: size.bits,
            numbers,
            polynomial_ring: None,
        })
    }

    pub fn sum<S: Semiring>(&self, semiring: &S) -> Counted<Vec<S::Value>> {
        let mut leaper = Leaper {
            strip: &self.strip,
            frontier: Frontier::new(&self.graph, semiring),
            sums: Sums {
                semiring,
                outputs: vec![S::Value::default(); self.graph.model.outputs()],
            },
            polynomial_ring: self.polynomial_ring,
            nodes: Vec::new(),
            entries: BTreeMap::new(),
            columns: Vec::new(),
            squares: Vec::new(),
        };
        let mut waiting = leaper.frontier.starts(|| semiring.small(1));
        for cuts in &self.strip.stretches {
            leaper.advance(&mut waiting, self.strip.level(cuts.start))?;
            leaper.leap(&mut waiting, cuts)?;
        }
        leaper.advance(&mut waiting, i128::MAX)?;
        Ok(leaper.sums.outputs)
    }
}

impl Solver for TransferMatrix {
    fn price(&self, arithmetic: Arithmetic) -> Price {
        let (&Self { side, bits, .. }, model) = (self, &self.graph.model);
        let leapt: i128 = self
            .strip
            .stretches
            .iter()
            .map(|cuts| cuts.end - cuts.start)
            .sum();
        let stretches = self.strip.stretches.len() as f64;
        let (matrices, rounds) = (
            stretches.min(self.strip.changes as f64 + 1.0),
            (leapt as f64).max(2.0).log2(),
        );
        // One period from one node reaches no farther across the strip than it has steps.
        let (rise, automaton) = (self.strip.rise as f64, &self.graph.automaton);
        let measured = self.period_nodes.min(rise * rise * automaton.transitions);
        let stepped =
            (self.strip.cuts - leapt) as f64 * self.period_nodes + side * stretches * measured;
        let terms = rounds * side * side * (side * matrices + stretches);
        // Every start waits in the frontier from the outset.
        let held = self.graph.start_points() + model.outputs() as f64;
        let leaping = match self.polynomial_ring.zip(arithmetic.binomials()) {
            Some((ring, binomials)) => {
                let reached = rise * automaton.transitions / automaton.states + 1.0;
                let (sizes, factors) = ([side, side * reached.min(side)], binomials.factor_count());
                SparseMatrix::power_cost(&ring, factors.into(), sizes, leapt as f64)
                    .times(stretches)
            }
            None => Cost {
                nanos: terms * TERM_NANOS,
                bytes: (rounds + 1.0) * side * side * size_of::<u64>() as f64,
            },
        };
        let mut cost = leaping
            + Cost {
                nanos: (stepped * model.steps.moves().len() as f64 + held) * EDGE_NANOS,
                bytes: (held + side) * NODE_BYTES,
            };
        if let Numbers::Floats = self.numbers {
            cost = cost.times(FLOAT_ENTRY_FACTOR) + Cost::memory(3.0 * cost.bytes);
        } else if let Numbers::Whole | Numbers::Fractions = self.numbers {
            // Every earlier square together takes as long as the last, and leaps multiply by half a count.
            let square =
                multiply_cost(bits / LAST_LEAPS as f64 * 2.0).times(2.0 * side.powi(3) * matrices);
            let leaps = (LAST_LEAPS as f64 + rounds) * stretches;
            cost = cost.times(EXACT_ENTRY_FACTOR)
                + square
                + multiply_cost(bits / 2.0).times(leaps * side * side)
                + Cost::time(stepped * bits / 8.0)
                + Cost::memory(side * (side + 4.0) * (bits / 16.0 + rounds * EXACT_ENTRY_BYTES))
                + Cost::memory(model.outputs() as f64 * bits / 4.0);
        }
        if let Numbers::Fractions = self.numbers {
            cost = cost.times(4.0) + Fraction::reduction_cost(bits).times(side);
        }
        Price {
            bits,
            ..cost.into()
        }
    }

    fn counts<A: BinomialRing>(&self, arithmetic: &A) -> Counted<Vec<A::Value>> {
        self.sum(arithmetic)
    }

    fn explain(&self) -> String {
        let how = match self.polynomial_ring {
            Some(_) => "its counts obey a recurrence, which leaps",
            None => "powers of a matrix leap",
        };
        format!("powers: the strip is narrow and repeats, so {how} along it")
    }
}

/// The frontier's pass for one number at each node.
struct Sums<'a, S: Semiring> {
    semiring: &'a S,
    outputs: Vec<S::Value>,
}

fn add_multiple<S: Semiring>(
    semiring: &S,
    sum: &mut S::Value,
    count: &S::Value,
    edge: Edge<S::Value>,
) -> Counted<()> {
    match edge.factor {
        Some(factor) => semiring.add(sum, &semiring.mul(count, &factor)?),
        None => semiring.add(sum, count),
    }
    semiring.work().advance(semiring.addition_nanos(count))
}

impl<S: Semiring> Pass<S> for Sums<'_, S> {
    type Sum = S::Value;
    type Count = S::Value;

    fn visit(&mut self, _: &Node, sum: S::Value) -> Counted<S::Value> {
        Ok(sum)
    }

    fn finish(&mut self, count: &S::Value, finish: Finish, edge: Edge<S::Value>) -> Counted<()> {
        add_multiple(self.semiring, &mut self.outputs[finish.output], count, edge)
    }

    fn follow(
        &mut self,
        count: &S::Value,
        _: usize,
        edge: Edge<S::Value>,
        sum: &mut S::Value,
    ) -> Counted<()> {
        add_multiple(self.semiring, sum, count, edge)
    }
}

/// The entries of a vector are the paths that have ended, and then the counts of the `nodes`.
struct Leaper<'a, S: Semiring> {
    strip: &'a Strip,
    frontier: Frontier<'a, S>,
    sums: Sums<'a, S>,
    polynomial_ring: Option<Ring>,
    /// The nodes that can wait beyond cut 0, and the entry of each.
    nodes: Vec<Node>,
    entries: BTreeMap<Node, usize>,
    /// What each entry adds to others in one period.
    columns: Vec<Vec<(usize, S::Value)>>,
    /// The matrices that cross 1, 2, 4, … periods, row by row.
    squares: Vec<Vec<Vec<S::Value>>>,
}

impl<S: Semiring> Leaper<'_, S> {
    fn advance(&mut self, waiting: &mut Waiting<S::Value>, level: i128) -> Counted<()> {
        self.frontier.advance(waiting, level, &mut self.sums)
    }

    /// The same node some periods on. A point outside the polytope may wrap, and back.
    fn moved(&self, node: &Node, periods: i128) -> Node {
        Node {
            level: node.level + self.strip.rise * periods,
            point: node.point.moved(&self.strip.period, periods as i64),
            state: node.state,
        }
    }

    /// The entry of a node beyond some cut, which is added if it is new.
    fn entry(&mut self, node: &Node, cut: i128) -> usize {
        let node = self.moved(node, -cut);
        *self.entries.entry(node).or_insert_with_key(|node| {
            self.nodes.push(node.clone());
            self.nodes.len()
        })
    }

    /// Takes the nodes that wait beyond the first of these cuts to the last. Later starts stay.
    fn leap(&mut self, waiting: &mut Waiting<S::Value>, cuts: &Range<i128>) -> Counted<()> {
        let (mut leaping, beyond) = (
            Vec::new(),
            self.strip.level(cuts.start) + self.strip.longest_step,
        );
        while let Some(first) = waiting
            .first_entry()
            .filter(|first| first.key().level < beyond)
        {
            let (node, count) = first.remove_entry();
            leaping.push((self.entry(&node, cuts.start), count));
        }
        self.measure(cuts.start)?;
        let mut counts = vec![S::Value::default(); self.columns.len()];
        for (entry, count) in leaping {
            counts[entry] = count;
        }
        let periods = (cuts.end - cuts.start) as u128;
        let mut counts = match self.polynomial_ring {
            Some(ring) => self.by_polynomial(&counts, periods, ring)?,
            None => self.by_squares(counts, periods)?,
        };
        self.sums
            .semiring
            .add(&mut self.sums.outputs[0], &counts.remove(0));
        let reached = self
            .nodes
            .iter()
            .zip(counts)
            .filter(|(_, count)| *count != S::Value::default());
        waiting.extend(reached.map(|(node, count)| (self.moved(node, cuts.end), count)));
        Ok(())
    }

    fn by_polynomial(
        &self,
        counts: &[S::Value],
        periods: u128,
        ring: Ring,
    ) -> Counted<Vec<S::Value>> {
        let semiring = self.sums.semiring;
        let residue = |value: &S::Value| ring.reduce_big(&semiring.to_big(value));
        let mut rows = vec![Vec::new(); counts.len()];
        for (from, column) in self.columns.iter().enumerate() {
            for (to, count) in column
                .iter()
                .filter(|(_, count)| *count != S::Value::default())
            {
                rows[*to].push((from, residue(count)));
            }
        }
        let (work, counts) = (semiring.work(), Vec::from_iter(counts.iter().map(residue)));
        let leapt = SparseMatrix { rows, ring, work }.apply_power(&counts, periods)?;
        Ok(leapt
            .into_iter()
            .map(|count| semiring.small(count))
            .collect())
    }

    fn by_squares(&mut self, mut counts: Vec<S::Value>, mut left: u128) -> Counted<Vec<S::Value>> {
        let mut power = 0;
        while left > 0 {
            let leaps = if left <= LAST_LEAPS { left } else { left % 2 };
            self.square_up_to(power)?;
            for _ in 0..leaps {
                counts = self.apply(&self.squares[power], &counts)?;
            }
            (left, power) = ((left - leaps) / 2, power + 1);
        }
        Ok(counts)
    }

    /// Finds the columns by sweeping one period from each node. Only a lone goal can end within it.
    fn measure(&mut self, cut: i128) -> Counted<()> {
        let (one, ended) = (
            self.sums.semiring.small(1),
            std::mem::take(&mut self.sums.outputs[0]),
        );
        let mut columns = vec![vec![(0, one.clone())]];
        while let Some(node) = self.nodes.get(columns.len() - 1) {
            let mut reached = Waiting::from([(self.moved(node, cut), one.clone())]);
            self.advance(&mut reached, self.strip.level(cut + 1))?;
            let mut column = vec![(0, std::mem::take(&mut self.sums.outputs[0]))];
            column.extend(
                reached
                    .into_iter()
                    .map(|(node, count)| (self.entry(&node, cut + 1), count)),
            );
            columns.push(column);
        }
        self.sums.outputs[0] = ended;
        if columns != self.columns {
            (self.columns, self.squares) = (columns, Vec::new());
        }
        Ok(())
    }

    fn square_up_to(&mut self, power: usize) -> Counted<()> {
        let side = self.columns.len();
        while self.squares.len() <= power {
            let mut matrix = vec![vec![S::Value::default(); side]; side];
            for from in 0..side {
                let column = match self.squares.last() {
                    None => self.columns[from].clone(),
                    Some(last) => {
                        let once: Vec<_> = last.iter().map(|row| row[from].clone()).collect();
                        self.apply(last, &once)?.into_iter().enumerate().collect()
                    }
                };
                for (to, count) in column {
                    matrix[to][from] = count;
                }
            }
            self.squares.push(matrix);
        }
        Ok(())
    }

    fn apply(&self, matrix: &[Vec<S::Value>], counts: &[S::Value]) -> Counted<Vec<S::Value>> {
        let semiring = self.sums.semiring;
        semiring
            .work()
            .advance((counts.len() as f64).powi(2) * TERM_NANOS)?;
        matrix.iter().map(|row| semiring.dot(row, counts)).collect()
    }
}
