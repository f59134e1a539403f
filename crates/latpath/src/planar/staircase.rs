//! A region between two rising bounds, as a [`Corridor`] whose levels are its anti-diagonals.

use std::sync::Arc;

use latpath_arith::Cost;
use latpath_arith::corridor::{Corridor, Kind, Move, Proportions};
use latpath_arith::modular::Ring;

use super::{Problem, Rule, Tightened};
use crate::arithmetic::{Arithmetic, BinomialRing, Counted, Price, Solver, Workload};
use crate::geometry::Point;

/// To find the open cells of a level.
const LEVEL_NANOS: f64 = 20.0;

/// So many levels share a report of progress.
const REPORTED_LEVELS: u64 = 1 << 14;

#[derive(Debug)]
pub struct Staircase {
    region: Arc<Tightened>,
    ring: Ring,
    cost: Cost,
}

impl Staircase {
    pub fn of(problem: &Problem) -> Option<Self> {
        use Rule::{Band, Bounds, DiagonalSteps, Edge, Lines};
        let ring = problem.arithmetic.ring()?;
        let region = problem.region(&[Edge, Band, Lines, Bounds, DiagonalSteps])?;
        let levels = (region.target.x + region.target.y + 1) as f64;
        let depth = if region.diagonal_steps { 2.0 } else { 1.0 };
        let proportions = Proportions {
            levels,
            width: region.area() / levels,
            spread: 1.0,
            rows: depth,
            moves: depth + 1.0,
            kinds: 1.0,
            lines: 2.0,
            spots: 0.0,
        };
        let cost = proportions.cost(&ring)? + Cost::time(levels * LEVEL_NANOS);
        Some(Self { region, ring, cost })
    }
}

impl Solver for Staircase {
    fn price(&self, arithmetic: Arithmetic) -> Price {
        let workload = Workload {
            overhead: self.cost,
            ..Workload::default()
        };
        self.region.price(&workload, arithmetic)
    }

    fn counts<A: BinomialRing>(&self, arithmetic: &A) -> Counted<Vec<A::Value>> {
        let (region, one, work) = (&self.region, self.ring.reduce(1), arithmetic.work());
        let step = |&(ahead, aside): &(usize, i64)| Move {
            from: 0,
            to: 0,
            ahead,
            aside,
            factor: one,
        };
        let steps = &[(1, 0), (1, 1), (2, 1)][..2 + usize::from(region.diagonal_steps)];
        let mut corridor = Corridor::default();
        corridor.states = 1;
        corridor.kinds.push(Kind {
            moves: steps.iter().map(step).collect(),
            start: 0,
            ends: vec![(0, one)],
        });
        // A cell is a row of the region. The open ones are those that have begun and not yet ended.
        let Point { x: n, y: m } = region.target;
        let levels = || (0..=n).map(|x| (x, region.span(x)));
        let mut begins = levels().map(|(x, span)| x + span.start).peekable();
        let mut ends = levels().map(|(x, span)| x + span.end).peekable();
        let mut open = 0..0;
        corridor.start(0..1);
        for level in 0..=n + m {
            while begins.next_if(|&begin| begin <= level).is_some() {
                open.end += 1;
            }
            while ends.next_if(|&end| end <= level).is_some() {
                open.start += 1;
            }
            corridor.open(open.clone(), 0);
            if level == n + m {
                corridor.target(n as i64..n as i64 + 1, 0);
            } else if level % REPORTED_LEVELS == REPORTED_LEVELS - 1 {
                work.advance(REPORTED_LEVELS as f64 * LEVEL_NANOS)?;
            }
            corridor.finish_level();
        }
        Ok(vec![
            arithmetic.small(corridor.count(1, self.ring, work)?[0]),
        ])
    }

    fn explain(&self) -> String {
        "staircase: the open rows are wide, so far from their ends convolutions cross many steps at once".to_owned()
    }
}
