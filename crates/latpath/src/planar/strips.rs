//! The sweep in SIMD lanes, 32 rows at a time, for a modulus up to 2³¹.

use std::sync::Arc;

use latpath_arith::modular::Ring;
use latpath_arith::{Cost, Residues, Strip, Work};

use super::rows::{self, Rows, row_nanos};
use super::{Problem, Region, Tightened};
use crate::arithmetic::{Arithmetic, BinomialRing, Counted, Price, Solver, Workload};

const HEIGHT: u64 = Strip::ROWS as u64;

/// Estimated time for one point of a strip.
const POINT_NANOS: f64 = 0.1;

#[derive(Debug)]
pub struct Strips(Arc<Tightened>, Ring);

impl Strips {
    pub fn of(problem: &Problem) -> Option<Self> {
        let (ring, region) = (problem.arithmetic.ring()?, problem.region(rows::SUPPORTS)?);
        let (rows, _) = rows::extent(&region, region.is_better_transposed());
        (ring.modulus() <= Strip::MAX_MODULUS && rows > HEIGHT as f64).then_some(Self(region, ring))
    }
}

impl Solver for Strips {
    fn price(&self, arithmetic: Arithmetic) -> Price {
        let region = &self.0;
        let (rows, width) = rows::extent(region, region.is_better_transposed());
        let points = region.area() * rows::steps_in(region);
        let workload = Workload {
            additions: points / rows * HEIGHT as f64 / 2.0,
            stored: width,
            overhead: Cost::time(points * POINT_NANOS + rows * row_nanos(region)),
            ..Workload::default()
        };
        region.price(&workload, arithmetic)
    }

    fn counts<A: BinomialRing>(&self, arithmetic: &A) -> Counted<Vec<A::Value>> {
        Ok(vec![arithmetic.small(count(
            self.1,
            &self.0,
            arithmetic.work(),
        )?)])
    }

    fn explain(&self) -> String {
        format!("{}, 32 rows at a time", rows::EXPLANATION)
    }
}

fn count(ring: Ring, region: &Region, work: &Work) -> Counted<u64> {
    let region = rows::upright(region);
    // The plain sweep takes row 0 and as many more as leaves whole strips.
    let residues = Residues::new(ring, work);
    let mut rows = Rows::new(&residues, &region);
    while rows.done <= region.target.x % HEIGHT {
        rows.advance()?;
    }
    let mut first = rows.first - rows.first % 64;
    let mut counts = vec![0; (rows.first - first) as usize];
    counts.extend(rows.counts.iter().map(|&count| count as u32));

    let mut strip = Strip::default();
    for top in (rows.done..=region.target.x).step_by(Strip::ROWS) {
        // One column before the span may feed it by a diagonal step.
        let next_first = region.span(top).start.saturating_sub(1) / 64 * 64;
        counts.drain(..(next_first.max(first) - first).min(counts.len() as u64) as usize);
        first = first.max(next_first);
        counts.resize(
            region.span(top + HEIGHT - 1).end.saturating_sub(first) as usize,
            0,
        );
        strip.reset(counts.len());
        for row in 0..Strip::ROWS {
            region.write_open_bits(top + row as u64, first, strip.row_mut(row));
        }
        strip.sweep(
            &mut counts,
            ring.modulus() as u32,
            region.diagonal_steps,
            work,
        );
        let nanos =
            counts.len() as f64 * rows::steps_in(&region) * POINT_NANOS + row_nanos(&region);
        work.advance(nanos * HEIGHT as f64)?;
    }
    Ok(counts
        .get((region.target.y - first) as usize)
        .map_or(0, |&count| count.into()))
}
