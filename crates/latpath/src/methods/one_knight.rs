//! total − aᵀM⁻¹b, as derived in [`crate::knight`], on a board of any size.

use crate::arithmetic::{Arithmetic, Counted, Workload};
use crate::knight::{self, INVERSE};
use crate::point::Point;
use crate::region::Region;

pub fn workload(region: &Region) -> Option<Workload> {
    let has_other_rules =
        !region.is_band_and_blocks() || region.has_band() || region.diagonal_steps;
    let applies = region.lone_knight.is_some() && !region.blocks.is_empty() && !has_other_rules;
    applies.then(|| Workload {
        lattices: 1.0 + 2.0 * region.blocks.len() as f64,
        exact_lattices: 2.0,
        stored: 2.0,
        ..Workload::default()
    })
}

pub fn count<A: Arithmetic>(arithmetic: &A, region: &Region) -> Counted<A::Value> {
    let target = region.target;
    let on_board = |index| {
        let (x, y) = knight::point(region.lone_knight?, index, target.x, target.y)?;
        Some((index, Point { x, y }))
    };
    let (indices, points): (Vec<usize>, Vec<Point>) = (0..9).filter_map(on_board).unzip();
    let remainders: Vec<Point> = points.iter().map(|&point| target - point).collect();
    let meeting =
        arithmetic.bilinear(&points, &remainders, |i, j| INVERSE[indices[i]][indices[j]])?;
    let mut count = arithmetic.lattice(target)?;
    arithmetic.sub(&mut count, &meeting);
    Ok(count)
}
