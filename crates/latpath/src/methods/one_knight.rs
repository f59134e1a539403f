//! total − aᵀM⁻¹b, as derived in [`latpath_pawn::knight`], on a board of any size.

use latpath_pawn::knight::{self, INVERSE, POINTS};

use crate::arithmetic::{Counted, Lattices, Workload};
use crate::geometry::Point;
use crate::region::{Region, Rule, Tightened};

pub const SUPPORTS: &[Rule] = &[Rule::Knight];

pub fn workload(region: &Tightened) -> Option<Workload> {
    region.rules().has(Rule::Knight).then(|| Workload {
        lattices: 1.0 + 2.0 * region.blocks.len() as f64,
        exact_lattices: 2.0,
        stored: 2.0,
        ..Workload::default()
    })
}

pub fn count<A: Lattices>(arithmetic: &A, region: &Region) -> Counted<A::Value> {
    let target = region.target;
    let on_board = |index| {
        let (x, y) = knight::point(region.lone_knight?, index, target.x, target.y)?;
        Some((index, Point { x, y }))
    };
    let (indices, points): (Vec<usize>, Vec<Point>) = (0..POINTS).filter_map(on_board).unzip();
    let remainders: Vec<Point> = points.iter().map(|&point| target - point).collect();
    let meeting =
        arithmetic.bilinear(&points, &remainders, |i, j| INVERSE[indices[i]][indices[j]])?;
    let mut count = arithmetic.lattice(target)?;
    arithmetic.sub(&mut count, &meeting);
    Ok(count)
}
