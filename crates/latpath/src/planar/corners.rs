//! A rectangle of starts and a rectangle of targets, on a plain board.
//!
//! The sum of L(i, j) over i ≤ a and j ≤ b is L(a + 1, b + 1) − 1. Summed in that way once more, it is
//! G(a, b) = L(a + 2, b + 2) − (a + 2)(b + 2) − 1. Each rectangle then takes G at its four corners.

use super::{Basis, Problem};
use crate::arithmetic::{Arithmetic, BinomialRing, Counted, Price, SignedSum, Solver, Workload};
use crate::geometry::{MAX_SIDE, Point, Span, Vector};
use crate::model::Factor;

#[derive(Debug)]
pub struct Corners {
    /// Each sign, with a + 2 and b + 2.
    terms: Vec<(i64, Point)>,
    size: Point,
}

impl Corners {
    pub fn of(problem: &Problem) -> Option<Self> {
        let model = problem.model;
        let ([starts], [goal]) = (&model.starts[..], &model.goals[..]) else {
            return None;
        };
        let [targets] = &goal.targets[..] else {
            return None;
        };
        let has_one_pair = starts.point().and(targets.point()).is_some();
        if has_one_pair || !model.is_memoryless() || model.has_length() {
            return None;
        }
        let starts =
            Some(starts.within(&model.domain.edges)).filter(|starts| !starts.is_empty())?;
        let first = Some(starts.lowest()).filter(Vector::is_reachable)?;
        // Longer steps would leave some of the starts off their lattice.
        let basis = Basis::new(first, &model.steps)
            .filter(|basis| basis.is_unit() || starts.volume() == 1.0)?;
        let farthest = Point {
            x: 2 * MAX_SIDE as u64 + 1,
            y: 2 * MAX_SIDE as u64 + 1,
        };
        let targets = basis
            .rectangle(targets, farthest)
            .filter(|[x, y]| !x.is_empty() && !y.is_empty())?;
        let size = Point {
            x: targets[0].high as u64,
            y: targets[1].high as u64,
        };
        let across = model.between(
            (&basis.origin).into(),
            vec![goal.at((&basis.place(size)?).into())],
        );
        Problem::new(
            &across.normalised(&mut Factor::default())?,
            problem.arithmetic,
        )?
        .region(&[])?;
        let starts = basis.rectangle(&starts, size)?;
        let mut terms = Vec::new();
        for (row_sign, x) in distances(starts[0], targets[0]) {
            for (column_sign, y) in distances(starts[1], targets[1]) {
                terms.push((row_sign * column_sign, Point { x, y }));
            }
        }
        Some(Self { terms, size })
    }
}

impl Solver for Corners {
    fn price(&self, arithmetic: Arithmetic) -> Price {
        let workload = Workload {
            lattices: self.terms.len() as f64,
            exact_lattices: self.terms.len() as f64,
            stored: 3.0,
            ..Workload::default()
        };
        arithmetic.plain_price(&workload, self.size + Point { x: 2, y: 2 })
    }

    fn counts<A: BinomialRing>(&self, arithmetic: &A) -> Counted<Vec<A::Value>> {
        let mut sum = SignedSum::new(arithmetic);
        for &(sign, size) in &self.terms {
            let product = arithmetic.mul(&arithmetic.small(size.x), &arithmetic.small(size.y))?;
            sum.add(sign, &arithmetic.lattice(size)?)?;
            sum.add(-sign, &product)?;
            sum.add(-sign, &arithmetic.small(1))?;
        }
        Ok(vec![sum.total()])
    }

    fn explain(&self) -> String {
        "closed form: the binomials of a rectangle of ends add up to those at its corners"
            .to_owned()
    }
}

/// Along one axis, each sign with its a + 2. G is 0 for a below 0.
fn distances(starts: Span, targets: Span) -> impl Iterator<Item = (i64, u64)> {
    let all = [
        (1, targets.high - starts.low),
        (-1, targets.low - 1 - starts.low),
        (-1, targets.high - starts.high - 1),
        (1, targets.low - starts.high - 2),
    ];
    (all.into_iter()).filter_map(|(sign, distance)| Some((sign, u64::try_from(distance).ok()? + 2)))
}
