//! total − aᵀM⁻¹b, as derived in [`latpath_pawn::knight`], on a board of any size.

use std::sync::Arc;

use latpath_pawn::knight::{self, INVERSE, POINTS};

use super::{Problem, Rule, Tightened};
use crate::arithmetic::{Arithmetic, BinomialRing, Counted, Price, Solver, Workload};
use crate::geometry::Point;

#[derive(Debug)]
pub struct OneKnight(Arc<Tightened>);

impl OneKnight {
    pub fn of(problem: &Problem) -> Option<Self> {
        let region = problem.region(&[Rule::Knight])?;
        region.rules().has(Rule::Knight).then_some(Self(region))
    }
}

impl Solver for OneKnight {
    fn price(&self, arithmetic: Arithmetic) -> Price {
        let workload = Workload {
            lattices: 1.0 + 2.0 * self.0.blocks.len() as f64,
            exact_lattices: 2.0,
            stored: 2.0,
            ..Workload::default()
        };
        self.0.price(&workload, arithmetic)
    }

    fn counts<A: BinomialRing>(&self, arithmetic: &A) -> Counted<Vec<A::Value>> {
        let target = self.0.target;
        let on_board = |index| {
            let (x, y) = knight::point(self.0.lone_knight?, index, target.x, target.y)?;
            Some((index, Point { x, y }))
        };
        let (indices, points): (Vec<usize>, Vec<Point>) = (0..POINTS).filter_map(on_board).unzip();
        let remainders: Vec<Point> = points.iter().map(|&point| target - point).collect();
        let meeting =
            arithmetic.bilinear(&points, &remainders, |i, j| INVERSE[indices[i]][indices[j]])?;
        let mut count = arithmetic.lattice(target)?;
        arithmetic.sub(&mut count, &meeting);
        Ok(vec![count])
    }

    fn explain(&self) -> String {
        "one knight: all paths, minus those that meet one of its 9 points".to_owned()
    }
}
