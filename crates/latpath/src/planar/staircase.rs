//! Divide and conquer between two rising bounds, in O(n log² n).
//!
//! The counts entering a wholly open rectangle give those leaving it by four convolutions. A run of
//! rows is one such rectangle, with a ragged part on each side that is halved in turn. Each round of
//! halving meets rectangles whose sides total O(n + m).

use std::ops::Range;
use std::sync::Arc;

use latpath_arith::modular::{Columns, Ring};
use latpath_arith::{Convolver, Cost, Strip, Work};

use super::{Problem, Region, Rule, Tightened};
use crate::arithmetic::{Arithmetic, BinomialRing, Counted, Price, Solver, Workload};
use crate::geometry::Point;

/// A piece is swept up to this height or width. On a triangle of side 10⁵, the time was flat from 24
/// to 96.
pub const SWEPT_SIDE: usize = 48;

/// Estimated time for each unit of a piece's height and width, with one prime's transform. Three
/// take nearly three times as long.
const SIDE_NANOS: f64 = 20.0;

/// To set up the buffers and the tables of even the smallest staircase.
const SETUP_NANOS: f64 = 1000.0;

/// For each step of a path: the bounds, the counts on a piece's sides and a transform's buffers.
const STEP_BYTES: f64 = 100.0;

#[derive(Debug)]
pub struct Staircase(Arc<Tightened>, Ring);

impl Staircase {
    pub fn of(problem: &Problem) -> Option<Self> {
        let binomials = problem.arithmetic.binomials()?;
        let region = problem.region(&[Rule::Edge, Rule::Band, Rule::Lines, Rule::Bounds])?;
        let (steps, ring) = (region.target.x + region.target.y, *binomials.ring());
        let can_convolve = binomials.is_prime_above(steps)
            && ring.modulus() <= Strip::MAX_MODULUS
            && 2 * steps < Convolver::MAX_LEN as u64;
        can_convolve.then_some(Self(region, ring))
    }
}

impl Solver for Staircase {
    fn price(&self, arithmetic: Arithmetic) -> Price {
        let Self(region, ring) = self;
        let steps = (region.target.x + region.target.y) as f64;
        let pieces = (region.target.short_side() as f64 / SWEPT_SIDE as f64).max(1.0);
        let workload = Workload {
            overhead: Cost {
                nanos: SETUP_NANOS + steps * (pieces.log2() + 2.0) * side_nanos(ring),
                bytes: steps * STEP_BYTES,
            },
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
        "staircase: the open rows are wide, so convolutions cross whole rectangles at once"
            .to_owned()
    }
}

fn side_nanos(ring: &Ring) -> f64 {
    SIDE_NANOS
        * if ring.modulus() == 998244353 {
            1.0
        } else {
            3.0
        }
}

fn count(ring: Ring, region: &Region, work: &Work) -> Counted<u64> {
    let Point { x: n, y: m } = region.target;
    let spans = (0..=n).map(|x| region.span(x));
    let spans: Vec<_> = spans
        .map(|span| span.start as usize..span.end as usize)
        .collect();
    let is_cut = |pair: &[Range<usize>]| pair[1].start >= pair[0].end;
    if spans.windows(2).any(is_cut) {
        return Ok(0);
    }
    let mut crossing = Crossing {
        table: Columns::up_to(n + m, &ring, work)?,
        ring,
        convolver: Convolver::default(),
        work,
    };
    let (mut row, mut column) = (vec![0; m as usize + 1], vec![0; n as usize + 1]);
    row[0] = 1;
    crossing.cross(&spans, 0, &mut row, &mut column)?;
    Ok(row[m as usize].into())
}

struct Crossing<'a> {
    table: Columns<u32>,
    ring: Ring,
    convolver: Convolver,
    work: &'a Work<'a>,
}

impl Crossing<'_> {
    /// Crosses the piece that has these rows' `spans` and starts at column `first`.
    ///
    /// `row` comes in as the counts above the piece and leaves as its last row. `column` comes in as
    /// the counts to its left and leaves as its last column.
    fn cross(
        &mut self,
        spans: &[Range<usize>],
        first: usize,
        row: &mut [u32],
        column: &mut [u32],
    ) -> Counted<()> {
        let (height, width) = (column.len(), row.len());
        let local = |y: usize| y.saturating_sub(first).min(width);
        let (top, bottom) = (&spans[0], &spans[height - 1]);
        let touched = local(top.start)..local(bottom.end);
        let open = local(bottom.start)..local(top.end);
        if width == 0 {
            return Ok(());
        }
        if touched != (0..width) {
            row[..touched.start].fill(0);
            row[touched.end..].fill(0);
            if touched.start > 0 {
                column.fill(0);
            }
            self.cross(
                spans,
                first + touched.start,
                &mut row[touched.clone()],
                column,
            )?;
            if touched.end < width {
                column.fill(0);
            }
        } else if height.min(width) <= SWEPT_SIDE {
            for (span, edge) in spans.iter().zip(column) {
                self.sweep_row(local(span.start)..local(span.end), row, edge);
            }
            self.work.advance((height * width) as f64)?;
        } else if open.is_empty() {
            let (upper, lower) = column.split_at_mut(height / 2);
            self.cross(&spans[..height / 2], first, row, upper)?;
            self.cross(&spans[height / 2..], first, row, lower)?;
        } else if open != (0..width) {
            for part in [0..open.start, open.clone(), open.end..width] {
                self.cross(spans, first + part.start, &mut row[part], column)?;
            }
        } else {
            let last_row = self.far_side(row, column);
            let last_column = self.far_side(column, row);
            row.copy_from_slice(&last_row);
            column.copy_from_slice(&last_column);
            self.work
                .advance((height + width) as f64 * side_nanos(&self.ring))?;
        }
        Ok(())
    }

    fn sweep_row(&self, open: Range<usize>, row: &mut [u32], edge: &mut u32) {
        let modulus = self.ring.modulus() as u32;
        let mut left = if open.start == 0 { *edge } else { 0 };
        row[..open.start].fill(0);
        row[open.end..].fill(0);
        for count in &mut row[open] {
            let sum = left + *count;
            left = sum.min(sum.wrapping_sub(modulus));
            *count = left;
        }
        *edge = row[row.len() - 1];
    }

    /// The far side of an open rectangle, from the counts entering the `opposite` side and the
    /// `adjacent` one. With depth d, entry j is
    /// Σᵢ opposite[i]·L(d, j − i) + Σᵢ adjacent[i]·L(d − i, j), and L(a, b) = (a + b)! / (a! b!).
    fn far_side(&mut self, opposite: &[u32], adjacent: &[u32]) -> Vec<u32> {
        let Columns {
            factorials,
            inverses,
        } = &self.table;
        let (len, depth, ring) = (opposite.len(), adjacent.len() - 1, self.ring);
        let mul = |a: u32, b: u32| ring.mul(a.into(), b.into()) as u32;
        let mut convolve =
            |counts: &[u32], kernel: &[u32]| match counts.iter().any(|&count| count != 0) {
                true => self
                    .convolver
                    .multiply(counts, kernel, &ring, self.work)
                    .unwrap()
                    .into_iter()
                    .map(|x| x as u32)
                    .collect(),
                false => vec![0; counts.len() + kernel.len()],
            };
        let kernel: Vec<u32> = (0..len)
            .map(|j| mul(factorials[depth + j], inverses[j]))
            .collect();
        let straight = convolve(opposite, &kernel);
        let weighted: Vec<u32> = (0..=depth)
            .map(|i| mul(adjacent[i], inverses[depth - i]))
            .collect();
        let turning = convolve(&weighted, &factorials[..depth + len]);
        let product = |a: u32, b: u32| u64::from(a) * u64::from(b);
        let entry =
            |j| product(straight[j], inverses[depth]) + product(turning[depth + j], inverses[j]);
        (0..len).map(|j| ring.reduce(entry(j)) as u32).collect()
    }
}
