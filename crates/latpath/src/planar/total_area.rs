//! The total area of the paths across a plain board.
//!
//! A path and its reverse have n·m together, so the total is n·m/2 times L(n, m), or C(n + m, 2)·L(n − 1, m − 1).

use super::{Problem, Rule};
use crate::arithmetic::{Arithmetic, BinomialRing, Counted, Price, Solver, Workload};
use crate::geometry::Point;

#[derive(Debug)]
pub struct TotalArea(Point);

impl TotalArea {
    pub fn of(problem: &Problem) -> Option<Self> {
        let is_area = problem.model.statistics.total.as_ref()?.is_area();
        let region = problem.region(&[Rule::Total])?;
        (is_area && problem.starts_on_axis()).then_some(Self(region.target))
    }
}

impl Solver for TotalArea {
    fn price(&self, arithmetic: Arithmetic) -> Price {
        let workload = Workload {
            lattices: 2.0,
            exact_lattices: 1.0,
            stored: 2.0,
            ..Workload::default()
        };
        let price = arithmetic.plain_price(&workload, self.0);
        Price {
            bits: price.bits + 128.0,
            ..price
        }
    }

    fn counts<A: BinomialRing>(&self, arithmetic: &A) -> Counted<Vec<A::Value>> {
        let Point { x: n, y: m } = self.0;
        Ok(vec![match n.min(m) {
            0 => A::Value::default(),
            _ => arithmetic
                .lattice_product(&[Point { x: n + m - 2, y: 2 }, Point { x: n - 1, y: m - 1 }])?,
        }])
    }

    fn explain(&self) -> String {
        "closed form: a path and its reverse together have the area of the board".to_owned()
    }
}
