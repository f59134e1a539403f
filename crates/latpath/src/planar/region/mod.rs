//! A model whose steps are a basis of their lattice, in those coordinates: `D` and `R` from (0, 0).

mod basis;
mod half_plane;
mod rule;
mod shape;
mod tightened;

use std::ops::Range;
use std::sync::Arc;

use latpath_arith::log2_lattice;

use crate::arithmetic::{Arithmetic, Price, Workload};
use crate::geometry::{Point, Span};
use crate::rules::Grid;
pub use basis::Basis;
use half_plane::HalfPlane;
pub use rule::{Rule, Rules};
pub use shape::Shape;
pub use tightened::Tightened;

/// The area between lines is estimated from this many rows.
const SAMPLED_ROWS: u64 = 32;

/// Each diagonal step adds at most a bit, and on a square they add this many for each unit of n + m:
/// log₂(1 + √2) − 1.
const DIAGONAL_BITS: f64 = 0.272;

/// The open points of a board. Sides are at most 2·10¹⁸, so sums of a few fit in an `i64`.
#[derive(Clone, Debug)]
pub struct Region {
    pub target: Point,
    /// low ≤ x − y ≤ high. An end that closes nothing is −m or n.
    pub low: i64,
    pub high: i64,
    /// The other lines, each of which closes some point of the band.
    pub lines: Vec<HalfPlane>,
    /// The open columns of each row, or the open rows of each column once transposed.
    bounds: Option<Vec<Range<u64>>>,
    bounds_transposed: bool,
    /// Sorted and distinct, the knights' points included.
    pub blocks: Arc<Vec<Point>>,
    /// The first and the last point of each closed rectangle.
    pub rectangles: Vec<[Point; 2]>,
    /// It may go on past the target.
    pub grid: Option<Arc<Grid>>,
    /// The knight, if there is just one and it alone made `blocks`.
    pub lone_knight: Option<(i64, i64)>,
    pub diagonal_steps: bool,
}

impl Region {
    pub fn plain(target: Point) -> Self {
        Self {
            target,
            low: -(target.y as i64),
            high: target.x as i64,
            lines: Vec::new(),
            bounds: None,
            bounds_transposed: false,
            blocks: Arc::default(),
            rectangles: Vec::new(),
            grid: None,
            lone_knight: None,
            diagonal_steps: false,
        }
    }

    /// A region with no path.
    fn closed() -> Self {
        Self {
            blocks: vec![Point::START].into(),
            ..Self::plain(Point::START)
        }
    }

    /// Whether the other has the same size, steps and band with x and y swapped.
    pub fn mirrors(&self, other: &Self) -> bool {
        (self.target.transposed(), self.diagonal_steps) == (other.target, other.diagonal_steps)
            && (self.low, self.high) == (-other.high, -other.low)
    }

    /// Whether the band closes points below and above the diagonal.
    pub fn band_sides(&self) -> [bool; 2] {
        [
            self.high < self.target.x as i64,
            self.low > -(self.target.y as i64),
        ]
    }

    pub fn has_band(&self) -> bool {
        self.band_sides() != [false; 2]
    }

    /// The columns of a span that are on the board. The range may be reversed.
    fn columns(&self, span: Span) -> Range<u64> {
        let column = |y: i64| y.clamp(0, self.target.y as i64 + 1) as u64;
        column(span.low)..column(span.high.saturating_add(1))
    }

    /// The columns of row `x` that the lines and the bounds leave open. It may be reversed.
    pub fn span(&self, x: u64) -> Range<u64> {
        let band = Span::new(x as i64 - self.high, x as i64 - self.low);
        let band = self.columns(self.lines.iter().fold(band, |open, line| {
            open.not_negative(line.value(Point { x, y: 0 }), line.y)
        }));
        let bounds = match &self.bounds {
            None => return band,
            Some(rows) if !self.bounds_transposed => rows[x as usize].clone(),
            Some(columns) => {
                let first = columns.partition_point(|rows| rows.end <= x);
                first as u64..columns.partition_point(|rows| rows.start <= x) as u64
            }
        };
        band.start.max(bounds.start)..band.end.min(bounds.end)
    }

    pub fn is_open(&self, point: Point) -> bool {
        point.reaches(self.target)
            && self.span(point.x).contains(&point.y)
            && !self.is_blocked(point)
    }

    /// Whether a block, a knight or a wall closes a point of the board.
    pub fn is_blocked(&self, point: Point) -> bool {
        self.blocks.binary_search(&point).is_ok()
            || self.closed_runs(point.x).any(|run| run.contains(&point.y))
            || self.grid.as_ref().is_some_and(|grid| grid.is_wall(point))
    }

    /// The columns that each rectangle closes in row `x`.
    pub fn closed_runs(&self, x: u64) -> impl Iterator<Item = Range<u64>> {
        let crossed =
            (self.rectangles.iter()).filter(move |[first, last]| (first.x..=last.x).contains(&x));
        crossed.map(|[first, last]| first.y..last.y + 1)
    }

    /// Sets, in zeroed `bits`, the open points of row `x` from `first`, a multiple of 64.
    pub fn write_open_bits(&self, x: u64, first: u64, bits: &mut [u64]) {
        let span = self.span(x);
        let (start, end) = (
            span.start.max(first),
            span.end.min(first + 64 * bits.len() as u64),
        );
        if start >= end {
            return;
        }
        let word = |y: u64| ((y - first) / 64) as usize;
        bits[word(start)..=word(end - 1)].fill(u64::MAX);
        bits[word(start)] &= u64::MAX << (start % 64);
        bits[word(end - 1)] &= u64::MAX >> (63 - (end - 1) % 64);
        for run in self.closed_runs(x) {
            let (mut y, end) = (run.start.max(start), run.end.min(end));
            while y < end {
                let len = (64 - y % 64).min(end - y);
                bits[word(y)] &= !(u64::MAX >> (64 - len) << (y % 64));
                y += len;
            }
        }
        if let Some(grid) = &self.grid {
            for (open, walls) in bits
                .iter_mut()
                .zip(&grid.row_bits(x)[first as usize / 64..])
            {
                *open &= !walls;
            }
        }
        let later = &self.blocks[self
            .blocks
            .partition_point(|&block| block < Point { x, y: start })..];
        for block in later
            .iter()
            .take_while(|&&block| block < Point { x, y: end })
        {
            bits[word(block.y)] &= !(1 << (block.y % 64));
        }
    }

    /// Whether a tightened region has shorter rows once transposed. A grid is left as it lies,
    /// since it already takes more memory than a row.
    pub fn is_better_transposed(&self) -> bool {
        self.target.y > self.target.x && self.grid.is_none()
    }

    /// Swaps x and y in a tightened region with no grid.
    pub fn transposed(&self) -> Self {
        let mut blocks: Vec<Point> = self.blocks.iter().map(|block| block.transposed()).collect();
        blocks.sort_unstable();
        Self {
            target: self.target.transposed(),
            low: -self.high,
            high: -self.low,
            lines: self.lines.iter().map(|line| line.transposed()).collect(),
            bounds: self.bounds.clone(),
            bounds_transposed: !self.bounds_transposed,
            blocks: blocks.into(),
            rectangles: self
                .rectangles
                .iter()
                .map(|ends| ends.map(Point::transposed))
                .collect(),
            grid: None,
            lone_knight: None,
            diagonal_steps: self.diagonal_steps,
        }
    }

    /// The region after half a turn, which swaps its start and its target.
    pub fn turned(&self) -> Self {
        let Point { x: n, y: m } = self.target;
        let turn = |row: &Range<u64>| m + 1 - row.end..m + 1 - row.start;
        Self {
            low: n as i64 - m as i64 - self.high,
            high: n as i64 - m as i64 - self.low,
            bounds: self
                .bounds
                .as_ref()
                .map(|rows| rows.iter().rev().map(turn).collect()),
            lines: (self.lines.iter())
                .map(|line| line.turned(self.target))
                .collect(),
            blocks: Arc::new(
                self.blocks
                    .iter()
                    .rev()
                    .map(|&at| self.target - at)
                    .collect(),
            ),
            rectangles: (self.rectangles.iter())
                .map(|&[first, last]| [self.target - last, self.target - first])
                .collect(),
            grid: (self.grid.as_ref()).map(|grid| Arc::new(grid.turned(self.target))),
            lone_knight: None,
            ..*self
        }
    }

    /// The number of points in the spans.
    pub fn area(&self) -> f64 {
        let width = |x| self.span(x).end.saturating_sub(self.span(x).start) as f64;
        if self.bounds.is_some() {
            return (0..=self.target.x).map(width).sum();
        }
        if !self.lines.is_empty() {
            let stride = (self.target.x / SAMPLED_ROWS).max(1);
            let rows = (0..=self.target.x / stride).map(|index| width(index * stride).max(1.0));
            return rows.sum::<f64>() * stride as f64;
        }
        let (n, m) = (i128::from(self.target.x), i128::from(self.target.y));
        let triangle = |side: i128| side.max(0) * (side + 1) / 2;
        let corner = |side: i128| triangle(side) - triangle(side - n - 1) - triangle(side - m - 1);
        let closed = corner(n - i128::from(self.high)) + corner(m + i128::from(self.low));
        ((n + 1) * (m + 1) - closed).max(0) as f64
    }

    pub fn price(&self, workload: &Workload, arithmetic: Arithmetic) -> Price {
        arithmetic.price(workload, self.target, self.bits())
    }

    /// An estimate from above of the bits in a count.
    pub fn bits(&self) -> f64 {
        let Point { x, y } = self.target;
        let unbanded = log2_lattice(x, y);
        if self.diagonal_steps {
            return unbanded
                + (self.target.short_side() as f64).min(DIAGONAL_BITS * (x + y) as f64);
        }
        if self.band_sides() != [true; 2] {
            return unbanded;
        }
        // Walks on a strip of w lines grow by 2·cos(π / (w + 1)) a step.
        let growth = 2.0 * (std::f64::consts::PI / (self.high - self.low + 2).max(3) as f64).cos();
        unbanded.min(growth.log2().max(0.0) * (x + y) as f64)
    }
}
