//! Inclusion–exclusion on the first blocked point that a path hits: O(k²) closed forms.

use latpath_arith::Cost;

use super::between::Between;
use super::closed_form;
use crate::arithmetic::{Counted, Lattices, Workload};
use crate::geometry::Point;
use crate::region::{Region, Rule, Tightened};

pub const SUPPORTS: &[Rule] = &[
    Rule::Edge,
    Rule::Band,
    Rule::Knight,
    Rule::Blocks,
    Rule::DiagonalSteps,
];

/// Two of the blocked points are on average this share of the board apart, or less.
const TYPICAL_SHARE: f64 = 0.4;

pub fn workload(region: &Tightened, between: Between) -> Option<Workload> {
    if region.blocks.is_empty() {
        return None;
    }
    let points = region.blocks.len() as f64 + 1.0;
    let pairs = points * (points + 1.0) / 2.0;
    let each = between.workload(region)?.times(pairs);
    let exact_lattices = (each.exact_lattices * TYPICAL_SHARE).max(2.0);
    let workload = Workload {
        exact_lattices,
        shared_rounds: each.shared_rounds * TYPICAL_SHARE,
        stored: points + each.stored,
        overhead: each.overhead
            + Cost::time(pairs)
            + Cost::memory(points * size_of::<Point>() as f64),
        ..each
    };
    Some(match has_fixed_images(region) {
        true => Workload {
            lattices: each.lattices / pairs * points,
            dot_terms: each.lattices,
            products: pairs / 4.0,
            ..workload
        },
        false => Workload {
            products: pairs,
            ..workload
        },
    })
}

/// Whether the paths from any block are a lattice number, less that of at most one mirror image.
fn has_fixed_images(region: &Region) -> bool {
    region.band_sides() != [true; 2] && !region.diagonal_steps
}

pub fn count<A: Lattices>(arithmetic: &A, region: &Region, between: Between) -> Counted<A::Value> {
    // The blocks so far with the paths that hit each first. None is in a later row, so when they
    // are kept sorted by column, those that reach a point are a prefix.
    let mut first_hits: Vec<(Point, A::Value)> = Vec::with_capacity(region.blocks.len());
    for &block in region.blocks.iter() {
        let reaching = first_hits.partition_point(|(earlier, _)| earlier.y <= block.y);
        let count = unhindered(arithmetic, region, between, &first_hits[..reaching], block)?;
        first_hits.insert(reaching, (block, count));
    }
    unhindered(arithmetic, region, between, &first_hits, region.target)
}

/// The paths to `to` that hit none of the blocks before it.
fn unhindered<A: Lattices>(
    arithmetic: &A,
    region: &Region,
    between: Between,
    first_hits: &[(Point, A::Value)],
    to: Point,
) -> Counted<A::Value> {
    let term_by_term = || {
        let mut hindered = A::Value::default();
        for (block, count) in first_hits {
            let onwards = between.count(arithmetic, region, *block, to)?;
            arithmetic.add(&mut hindered, &arithmetic.mul(count, &onwards)?);
        }
        Ok(hindered)
    };
    let by_dots = || {
        let [_, mut mirrors] = closed_form::images(region, Point::START, to);
        let all = arithmetic.lattice_dot(first_hits, to)?;
        let Some(mirror) = mirrors.next() else {
            return Some(all);
        };
        let leaving_band = arithmetic.lattice_dot(first_hits, mirror)?;
        Some(all.and_then(|mut hindered| {
            arithmetic.sub(&mut hindered, &leaving_band?);
            Ok(hindered)
        }))
    };
    let hindered = has_fixed_images(region)
        .then(by_dots)
        .flatten()
        .unwrap_or_else(term_by_term)?;
    let mut count = between.count(arithmetic, region, Point::START, to)?;
    arithmetic.sub(&mut count, &hindered);
    arithmetic.work().advance(first_hits.len() as f64)?;
    Ok(count)
}
