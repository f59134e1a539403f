//! The row recurrence, for any region: each open point adds up the points that step to it.

use std::borrow::Cow;
use std::sync::Arc;

use latpath_arith::Cost;

use super::{Problem, Region, Rule, Tightened};
use crate::arithmetic::{Arithmetic, BinomialRing, Counted, Price, Semiring, Solver, Workload};

pub const SUPPORTS: &[Rule] = &[
    Rule::Edge,
    Rule::Band,
    Rule::Lines,
    Rule::Bounds,
    Rule::Knight,
    Rule::Blocks,
    Rule::Rectangles,
    Rule::Grid,
    Rule::DiagonalSteps,
];

/// Estimated time to find a row's open points and move the window to them.
const ROW_NANOS: f64 = 20.0;

/// To hold a row against one closed rectangle.
const RECTANGLE_NANOS: f64 = 2.0;

pub const EXPLANATION: &str =
    "sweep: no formula is cheaper, so each point adds up the points before it";

pub fn row_nanos(region: &Region) -> f64 {
    ROW_NANOS + region.rectangles.len() as f64 * RECTANGLE_NANOS
}

/// The counts of one row after another. Only the row's span is held.
pub struct Rows<'a, A: Semiring> {
    arithmetic: &'a A,
    region: &'a Region,
    /// The number of rows done.
    pub done: u64,
    /// The column of `counts[0]`.
    pub first: u64,
    pub counts: Vec<A::Value>,
    open: Vec<u64>,
}

impl<'a, A: Semiring> Rows<'a, A> {
    /// Starts above row 0, with one path about to enter (0, 0).
    pub fn new(arithmetic: &'a A, region: &'a Region) -> Self {
        Self {
            arithmetic,
            region,
            done: 0,
            first: 0,
            counts: vec![arithmetic.small(1)],
            open: Vec::new(),
        }
    }

    /// The count in column `y` of the last row done, unless it is outside the span.
    pub fn get(&self, y: u64) -> Option<&A::Value> {
        self.counts
            .get(usize::try_from(y.checked_sub(self.first)?).ok()?)
    }

    pub fn advance(&mut self) -> Counted<()> {
        let (arithmetic, counts) = (self.arithmetic, &mut self.counts);
        if self.region.diagonal_steps && self.done > 0 {
            counts.push(A::Value::default());
            for column in (1..counts.len()).rev() {
                let (before, here) = counts.split_at_mut(column);
                arithmetic.add(&mut here[0], &before[column - 1]);
            }
        }
        // No path moves left, so neither does the window.
        let span = self.region.span(self.done);
        let first = span.start.max(self.first);
        counts.drain(..(first - self.first).min(counts.len() as u64) as usize);
        counts.resize(span.end.saturating_sub(first) as usize, A::Value::default());

        let skipped = (first % 64) as usize;
        self.open.clear();
        self.open.resize((skipped + counts.len()).div_ceil(64), 0);
        self.region
            .write_open_bits(self.done, first - first % 64, &mut self.open);
        let mut left = None;
        for (bit, count) in (skipped..).zip(counts.iter_mut()) {
            if self.open[bit / 64] >> (bit % 64) & 1 == 0 {
                *count = A::Value::default();
            } else if let Some(left) = left {
                arithmetic.add(count, left);
            }
            left = Some(&*count);
        }
        (self.done, self.first) = (self.done + 1, first);
        let addition = counts
            .get(counts.len() / 2)
            .map_or(0.0, |middle| arithmetic.addition_nanos(middle));
        arithmetic.work().advance(
            row_nanos(self.region) + counts.len() as f64 * steps_in(self.region) * addition,
        )
    }
}

/// Additions for each point.
pub fn steps_in(region: &Region) -> f64 {
    if region.diagonal_steps { 2.0 } else { 1.0 }
}

/// The region, turned so that its rows are the short way.
pub fn upright(region: &Region) -> Cow<'_, Region> {
    if region.is_better_transposed() {
        Cow::Owned(region.transposed())
    } else {
        Cow::Borrowed(region)
    }
}

/// The number of rows in a sweep, and a bound on their length.
pub fn extent(region: &Region, transposed: bool) -> (f64, f64) {
    let (x, y) = region.target.pair();
    let (rows, columns) = if transposed { (y, x) } else { (x, y) };
    let band = (region.high - region.low).max(0) as u64;
    (rows as f64 + 1.0, columns.min(band) as f64 + 1.0)
}

/// The work of running [`Rows`] to the end.
pub fn rows_workload(region: &Region, transposed: bool) -> Workload {
    let (rows, width) = extent(region, transposed);
    Workload {
        additions: region.area() * steps_in(region),
        stored: width,
        overhead: Cost::time(rows * row_nanos(region)),
        ..Workload::default()
    }
}

#[derive(Debug)]
pub struct RowRecurrence(Arc<Tightened>);

impl RowRecurrence {
    pub fn of(problem: &Problem) -> Option<Self> {
        problem.region(SUPPORTS).map(Self)
    }
}

impl Solver for RowRecurrence {
    fn price(&self, arithmetic: Arithmetic) -> Price {
        (self.0).price(
            &rows_workload(&self.0, self.0.is_better_transposed()),
            arithmetic,
        )
    }

    fn counts<A: BinomialRing>(&self, arithmetic: &A) -> Counted<Vec<A::Value>> {
        let region = upright(&self.0);
        let mut rows = Rows::new(arithmetic, &region);
        while rows.done <= region.target.x {
            rows.advance()?;
        }
        Ok(vec![rows.get(region.target.y).cloned().unwrap_or_default()])
    }

    fn explain(&self) -> String {
        EXPLANATION.to_owned()
    }
}
