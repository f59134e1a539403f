//! Paths by turns on a plain board.
//!
//! A path with k turns is k + 1 runs that alternate between the two steps, and n equal steps split
//! into r runs in C(n − 1, r − 1) ways.

use super::Problem;
use super::distribution::Distribution;
use crate::arithmetic::{Arithmetic, BinomialRing, Counted, Price, Solver};
use crate::geometry::Point;
use crate::rules::Statistic;

#[derive(Debug)]
pub struct Turns(Distribution);

impl Turns {
    pub fn of(problem: &Problem) -> Option<Self> {
        Distribution::of(problem, Statistic::is_turns).map(Self)
    }
}

fn most_turns(size: Point) -> i128 {
    2 * i128::from(size.short_side())
}

impl Solver for Turns {
    fn price(&self, arithmetic: Arithmetic) -> Price {
        let distribution = &self.0;
        let size = distribution.size;
        let values = distribution.len_up_to(most_turns(size));
        let workload = distribution.two_products_each(values);
        let longer = size.x.max(size.y);
        let runs = (distribution.values.up_to(most_turns(size)).high as u64 / 2).min(longer / 2);
        let largest = Point {
            x: longer - runs,
            y: runs,
        };
        arithmetic.plain_price(&workload, largest)
    }

    fn counts<A: BinomialRing>(&self, arithmetic: &A) -> Counted<Vec<A::Value>> {
        let distribution = &self.0;
        let size = distribution.size;
        let splits = |steps: u64, runs: u64| match runs {
            1.. if runs <= steps => arithmetic.lattice(Point {
                x: steps - runs,
                y: runs - 1,
            }),
            _ => Ok(arithmetic.small((runs == steps).into())),
        };
        distribution.read(arithmetic, most_turns(size), |turns| {
            if size == Point::START {
                return Ok(arithmetic.small(1));
            }
            // The step that the path starts with has the larger half of the runs.
            let (more, fewer) = (turns / 2 + 1, turns.div_ceil(2));
            let mut count = arithmetic.mul(&splits(size.x, more)?, &splits(size.y, fewer)?)?;
            let starting_right = arithmetic.mul(&splits(size.x, fewer)?, &splits(size.y, more)?)?;
            arithmetic.add(&mut count, &starting_right);
            Ok(count)
        })
    }

    fn explain(&self) -> String {
        "closed form: binomials choose where the runs of each step end".to_owned()
    }
}
