//! One line of whole slope through the start or the target.
//!
//! Of the paths to (x, y), those that break x ≥ k·y number k·L(x + 1, y − 1): for each place where a
//! path first does, its ways on are k times those to (x + 1, y − 1), and every path there breaks it.

use super::{Problem, Rule};
use crate::arithmetic::{Arithmetic, BinomialRing, Counted, Price, Solver, Workload};
use crate::geometry::Point;

/// The target and k, once the region is turned so that its line is x ≥ k·y.
#[derive(Debug)]
pub struct FussCatalan(Point, i64);

impl FussCatalan {
    pub fn of(problem: &Problem) -> Option<Self> {
        let region = problem.region(&[Rule::Lines])?;
        let ([line], target) = (<[_; 1]>::try_from(&region.lines[..]).ok()?, region.target);
        let turns = [line, line.turned(target)].into_iter();
        let mut views =
            turns.flat_map(|line| [(line, target), (line.transposed(), target.transposed())]);
        let (line, target) = views.find(|(line, _)| line.x == 1 && line.constant == 0)?;
        Some(Self(target, i64::try_from(-line.y).ok()?))
    }
}

impl Solver for FussCatalan {
    fn price(&self, arithmetic: Arithmetic) -> Price {
        let workload = Workload {
            lattices: 2.0,
            exact_lattices: 1.0,
            stored: 2.0,
            ..Workload::default()
        };
        arithmetic.plain_price(&workload, self.0)
    }

    fn counts<A: BinomialRing>(&self, arithmetic: &A) -> Counted<Vec<A::Value>> {
        // The line closes some point but not the target, so y and k are at least 1.
        let &Self(target, k) = self;
        let breaking = Point {
            x: target.x + 1,
            y: target.y - 1,
        };
        let weight = |index: usize, _| [1, -k][index];
        Ok(vec![arithmetic.bilinear(
            &[target, breaking],
            &[Point::START],
            weight,
        )?])
    }

    fn explain(&self) -> String {
        "closed form: under a line of whole slope, as for Fuss–Catalan numbers, two binomials do"
            .to_owned()
    }
}
