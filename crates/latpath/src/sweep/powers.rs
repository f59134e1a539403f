//! A sweep that leaps along a narrow strip.
//!
//! Far from the ends and the blocks, a strip looks the same after each period. The counts that wait
//! beyond one cut across it then give those beyond the next by a fixed matrix, whose powers cross any
//! distance at once.

use std::collections::BTreeMap;
use std::ops::Range;

use latpath_arith::recurrence::BigNumbers;
use latpath_arith::{Cost, multiply_cost};

use super::cost::{Census, EDGE_NANOS, NODE_BYTES};
use super::frame::Frame;
use super::setup::Setup;
use super::walker::{Node, Walker};
use crate::arithmetic::{Counted, Sums};
use crate::geometry::{Area, Line, Vector, extent};

/// One term of a dot product of residues, checked on a strip 75 wide.
const TERM_NANOS: f64 = 1.0;

/// Exact entries, even short ones, cost this many times what residues do, and have a header each.
const EXACT_ENTRY_FACTOR: f64 = 30.0;
const EXACT_ENTRY_BYTES: f64 = 40.0;

/// Up to this many periods are crossed one by one with the highest power, to spare the last squares.
const LAST_LEAPS: u128 = 8;

/// Factors are small, so they are made exactly and then turned into any arithmetic.
const FACTORS: BigNumbers = BigNumbers { bits: 0.0 };

/// The counts of the nodes that are still to be stepped from.
type Frontier<T> = BTreeMap<Node, T>;

#[derive(Debug)]
pub struct Powers {
    setup: Setup,
    period: Vector,
    /// The level of one period.
    rise: i128,
    /// Cut k is at this level plus k periods.
    first_cut: i128,
    /// The runs of cuts between which the strip is regular.
    stretches: Vec<Range<i128>>,
    pub cost: Cost,
    pub bits: f64,
}

impl Powers {
    /// For one goal, if the course has a long regular strip.
    pub fn new(setup: &Setup, is_exact: bool) -> Option<Self> {
        let (course, outline, ledger) = (&setup.course, &setup.outline, &setup.ledger);
        let (terrain, heading) = (&course.terrain, course.steps.heading()?);
        let has_rows = terrain.grid.is_some() || !terrain.bounds.is_empty();
        if setup.has_lengths
            || has_rows
            || !course.waypoints.is_empty()
            || course.scoring.tally.is_some()
        {
            return None;
        }
        let (frame, strip) = (Frame::new(setup)?, narrowest_strip(setup)?);
        let along = strip[0].normal.normal().primitive();
        let period = frame.shortest_multiple(if heading.dot(along) < 0 {
            -along
        } else {
            along
        })?;
        let (rise, is_parallel) = (heading.dot(period), |line: &Line| {
            line.normal.dot(period) == 0
        });
        if rise == 0
            || ledger.growth.is_infinite()
            || !ledger.boundaries(period)?.iter().all(is_parallel)
        {
            return None;
        }

        let [Some(first_cut), Some(last_level)] = extent(outline.all_lines(), heading)? else {
            return None;
        };
        // Sorting more blocks than there are levels would cost more than leaps can save.
        if terrain.blocks.len() as i128 > last_level.saturating_sub(first_cut) {
            return None;
        }

        // The levels on which something other than the strip closes a point, starts or ends a path.
        let levels = |lines: Vec<Line>| {
            let [low, high] = extent(lines.into_iter().chain(strip), heading)?;
            Some((low.unwrap_or(i128::MIN), high.unwrap_or(i128::MAX)))
        };
        let crossing = outline.all_lines().filter(|line| !is_parallel(line));
        let mut irregular: Vec<_> = crossing
            .filter_map(|line| levels(vec![line.opposite()]))
            .collect();
        let areas = terrain
            .rectangles
            .iter()
            .chain(&course.starts)
            .chain(&setup.goals[0].targets);
        let inside = areas
            .map(|area| area.within(outline.bounds))
            .filter(|area| !area.is_empty());
        irregular.extend(inside.filter_map(|area: Area| levels(area.lines().collect())));
        irregular.extend(
            terrain
                .points()
                .map(|point| (heading.dot(point), heading.dot(point))),
        );
        irregular.sort_unstable();

        let longest_step = course.steps.vectors().map(|step| heading.dot(step)).max()?;
        let (mut stretches, mut reached) = (Vec::new(), first_cut);
        for (low, high) in irregular {
            let [low, high] = [low, high].map(|level| level.clamp(first_cut, last_level));
            let cuts = (reached - first_cut) / rise + 1..(low - longest_step - first_cut) / rise;
            stretches.extend((!cuts.is_empty()).then_some(cuts));
            reached = reached.max(high);
        }

        let census = Census::with_frame(setup, Some(&frame));
        let periods = ((last_level - first_cut) / rise + 1) as f64;
        // A step across the strip may land many periods ahead, and all that lies between can wait.
        let skipped = census.nodes / periods * longest_step as f64 / rise as f64;
        let side = census.frontier(setup).max(skipped);
        let leapt: i128 = stretches.iter().map(|cuts| cuts.end - cuts.start).sum();
        let stepped = ((last_level - first_cut) / rise + 1 - leapt) as f64 + side;
        let rounds = (leapt as f64).max(2.0).log2();
        let terms = rounds * (side.powi(3) + side * side * stretches.len() as f64);
        let mut cost = Cost {
            nanos: terms * TERM_NANOS
                + stepped * census.nodes / periods * course.steps.moves().len() as f64 * EDGE_NANOS,
            bytes: (rounds + 1.0) * side * side * size_of::<u64>() as f64,
        };
        // Every start waits in the frontier from the outset.
        let starts = setup.start_points();
        cost = cost + Cost::time(starts * EDGE_NANOS) + Cost::memory(starts * NODE_BYTES);
        if is_exact {
            // Every earlier square together takes as long as the last, and leaps multiply by half a count.
            let square =
                multiply_cost(census.bits / LAST_LEAPS as f64 * 2.0).times(2.0 * side.powi(3));
            let leaps = (LAST_LEAPS as f64 + rounds) * stretches.len() as f64;
            let additions = stepped * census.nodes / periods * census.bits / 8.0;
            cost = cost.times(EXACT_ENTRY_FACTOR)
                + square
                + multiply_cost(census.bits / 2.0).times(leaps * side * side)
                + Cost::time(additions)
                + Cost::memory(
                    side * (side + 4.0) * (census.bits / 16.0 + rounds * EXACT_ENTRY_BYTES),
                );
        }
        (leapt > 0).then(|| Self {
            setup: setup.clone(),
            period,
            rise,
            first_cut,
            stretches,
            cost,
            bits: census.bits,
        })
    }

    pub fn count<A: Sums>(&self, arithmetic: &A) -> Counted<A::Value> {
        let mut sweeper = Sweeper {
            powers: self,
            walker: Walker::new(&self.setup),
            arithmetic,
            count: A::Value::default(),
            nodes: Vec::new(),
            rows: Vec::new(),
            squares: Vec::new(),
        };
        let mut frontier: Frontier<_> = sweeper
            .walker
            .starts()
            .map(|start| (start, arithmetic.small(1)))
            .collect();
        for cuts in &self.stretches {
            sweeper.step_until(&mut frontier, self.first_cut + cuts.start * self.rise)?;
            sweeper.leap(&mut frontier, cuts)?;
        }
        sweeper.step_until(&mut frontier, i128::MAX)?;
        Ok(sweeper.count)
    }
}

/// The two parallel lines of the course that leave the fewest lines of points between them.
fn narrowest_strip(setup: &Setup) -> Option<[Line; 2]> {
    let strip = |line: Line| {
        let normal = line.normal.primitive();
        let parallel = setup.outline.all_lines().filter(|_| normal != Vector::ZERO);
        let [Some(low), Some(high)] = extent(parallel, normal)? else {
            return None;
        };
        Some((
            high - low,
            [Line::at_least(normal, low), Line::at_most(normal, high)],
        ))
    };
    let strips = setup.course.terrain.all_lines().filter_map(strip);
    strips
        .min_by_key(|&(width, _)| width)
        .map(|(_, lines)| lines)
}

struct Sweeper<'a, A: Sums> {
    powers: &'a Powers,
    walker: Walker<'a>,
    arithmetic: &'a A,
    count: A::Value,
    /// The nodes that can wait beyond cut 0, and what each becomes beyond the next cut.
    nodes: Vec<Node>,
    rows: Vec<Vec<(usize, A::Value)>>,
    /// The matrix that crosses 1, 2, 4, … periods. Entry [i][j] is what node j gives node i.
    squares: Vec<Vec<Vec<A::Value>>>,
}

impl<A: Sums> Sweeper<'_, A> {
    fn step_until(&mut self, frontier: &mut Frontier<A::Value>, level: i128) -> Counted<()> {
        let (arithmetic, setup) = (self.arithmetic, &self.powers.setup);
        let steps = setup.course.steps.moves().len();
        while let Some(first) = frontier
            .first_entry()
            .filter(|first| first.key().level < level)
        {
            let (node, count) = first.remove_entry();
            let add = |sum: &mut A::Value, factor: Option<_>| {
                match factor {
                    Some(factor) => {
                        arithmetic.add(sum, &arithmetic.mul(&count, &arithmetic.big(&factor))?)
                    }
                    None => arithmetic.add(sum, &count),
                }
                Ok(())
            };
            if self.walker.finishes(&node, &setup.goals[0])
                && let Some(gains) = self.walker.end(&node)
                && let Some(factor) = setup.ledger.final_factor(&FACTORS, node.state, gains)
            {
                add(&mut self.count, Some(factor))?;
            }
            for (next, gains) in (0..steps).filter_map(|step| self.walker.after(&node, step)) {
                for (state, factor) in setup.ledger.factors(&FACTORS, next.state, gains) {
                    add(frontier.entry(next.with_state(state)).or_default(), factor)?;
                }
            }
            arithmetic
                .work()
                .advance(steps as f64 * (EDGE_NANOS + arithmetic.addition_nanos(&count)))?;
        }
        Ok(())
    }

    /// The number of a node beyond some cut, which is added if it is new.
    fn number(&mut self, node: Node, cut: i128) -> usize {
        let node = self.walker.moved(node, self.powers.period, -cut);
        self.nodes
            .iter()
            .position(|&known| known == node)
            .unwrap_or_else(|| {
                self.nodes.push(node);
                self.squares.clear();
                self.nodes.len() - 1
            })
    }

    /// Takes the nodes that wait beyond the first of these cuts to the last. Later starts stay.
    fn leap(&mut self, frontier: &mut Frontier<A::Value>, cuts: &Range<i128>) -> Counted<()> {
        let Powers {
            period,
            rise,
            first_cut,
            setup,
            ..
        } = self.powers;
        let is_later_start = |node: &Node| {
            setup
                .course
                .starts
                .iter()
                .any(|area| area.contains(node.point))
        };
        let mut waiting = Vec::new();
        for (node, count) in std::mem::take(frontier) {
            match is_later_start(&node) {
                true => _ = frontier.insert(node, count),
                false => waiting.push((self.number(node, cuts.start), count)),
            }
        }
        while let Some(&node) = self.nodes.get(self.rows.len()) {
            let here = self.walker.moved(node, *period, cuts.start);
            let mut reached = Frontier::from([(here, self.arithmetic.small(1))]);
            self.step_until(&mut reached, first_cut + (cuts.start + 1) * rise)?;
            let row = reached
                .into_iter()
                .map(|(node, count)| (self.number(node, cuts.start + 1), count));
            let row = row.collect();
            self.rows.push(row);
        }
        let mut counts = vec![A::Value::default(); self.nodes.len()];
        for (number, count) in waiting {
            counts[number] = count;
        }

        let (mut left, mut power) = ((cuts.end - cuts.start) as u128, 0);
        while left > 0 {
            let leaps = if left <= LAST_LEAPS { left } else { left % 2 };
            self.square_up_to(power)?;
            for _ in 0..leaps {
                counts = self.apply(&self.squares[power], &counts)?;
            }
            (left, power) = ((left - leaps) / 2, power + 1);
        }
        for (&node, count) in self.nodes.iter().zip(counts) {
            frontier.insert(self.walker.moved(node, *period, cuts.end), count);
        }
        Ok(())
    }

    fn square_up_to(&mut self, power: usize) -> Counted<()> {
        let side = self.nodes.len();
        while self.squares.len() <= power {
            let mut matrix = vec![vec![A::Value::default(); side]; side];
            for from in 0..side {
                let column = match self.squares.last() {
                    None => self.rows[from].clone(),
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

    fn apply(&self, matrix: &[Vec<A::Value>], counts: &[A::Value]) -> Counted<Vec<A::Value>> {
        self.arithmetic
            .work()
            .advance((counts.len() as f64).powi(2) * TERM_NANOS)?;
        matrix
            .iter()
            .map(|row| self.arithmetic.dot(row, counts))
            .collect()
    }
}
