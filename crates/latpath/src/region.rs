//! A board's rules in the one form that the methods read.

use std::ops::Range;
use std::sync::Arc;

use latpath_arith::log2_lattice;

use crate::point::Point;
use crate::{Board, Error, Grid, knight};

/// The open points of a board. Sides are at most 10¹⁸, so sums of a few fit in an `i64`.
#[derive(Clone, Debug)]
pub struct Region {
    pub target: Point,
    /// low ≤ x − y ≤ high. An end that closes nothing is −m or n.
    pub low: i64,
    pub high: i64,
    /// The open columns of each row, or the open rows of each column once transposed.
    bounds: Option<Vec<Range<u64>>>,
    bounds_transposed: bool,
    /// Sorted and distinct, the knights' points included.
    pub blocks: Vec<Point>,
    pub grid: Option<Arc<Grid>>,
    /// The knight, if there is just one and it alone made `blocks`.
    pub lone_knight: Option<(i64, i64)>,
    pub diagonal_steps: bool,
}

impl Region {
    /// Every rule but `no_cross`, which is no rule on points: see [`Self::sides`].
    pub fn new(board: &Board) -> Result<Self, Error> {
        board.validate()?;
        let (n, m) = board.size();
        let attacked = (board.knights.iter())
            .flat_map(|&at| (0..9).filter_map(move |index| knight::point(at, index, n, m)));
        let closed = attacked.chain(board.blocks.iter().copied());
        let mut blocks: Vec<Point> = closed.map(|(x, y)| Point { x, y }).collect();
        blocks.sort_unstable();
        blocks.dedup();
        let bounds = (!board.bounds.is_empty()).then(|| {
            let column = |y: i64| y.clamp(0, m as i64 + 1) as u64;
            let row = |x| {
                let given = board.bounds.iter().map(|rows: &Vec<(i64, i64)>| rows[x]);
                given.fold(0..m + 1, |open, (low, high): (i64, i64)| {
                    open.start.max(column(low))..open.end.min(column(high.saturating_add(1)))
                })
            };
            (0..=n as usize).map(row).collect()
        });
        let first_knight = board.knights.first().copied();
        let is_lone = |knight: &_| {
            board.blocks.is_empty() && board.knights.iter().all(|other| other == knight)
        };
        let whole = Self {
            target: Point { x: n, y: m },
            low: -(m as i64),
            high: n as i64,
            bounds,
            bounds_transposed: false,
            blocks,
            grid: board.grid.clone(),
            lone_knight: first_knight.filter(is_lone),
            diagonal_steps: board.diagonal_steps,
        };
        Ok(board
            .bands
            .iter()
            .fold(whole, |region, &(low, high)| region.banded(low, high)))
    }

    fn banded(mut self, low: i128, high: i128) -> Self {
        let (n, m) = (i128::from(self.target.x), i128::from(self.target.y));
        self.low = low.max(self.low.into()).clamp(-m, n + 1) as i64;
        self.high = high.min(self.high.into()).clamp(-m - 1, n) as i64;
        self
    }

    /// The same rules on the smaller board that ends at `target`.
    pub fn cropped(&self, target: Point) -> Self {
        let region = Self {
            target,
            bounds: (self.bounds.as_ref()).map(|rows| rows[..=target.x as usize].to_vec()),
            blocks: (self.blocks.iter().copied())
                .filter(|block| block.reaches(target))
                .collect(),
            grid: self.grid.clone(),
            ..*self
        };
        region.banded(i128::MIN, i128::MAX)
    }

    /// The regions whose weighted counts add up to the board's. Without crossing, that is
    /// (x ≥ y) + (x ≤ y) − (x = y).
    pub fn sides(self, no_cross: bool) -> Vec<(i64, Self)> {
        if !no_cross {
            return vec![(1, self)];
        }
        vec![
            (1, self.clone().banded(0, i128::MAX)),
            (1, self.clone().banded(i128::MIN, 0)),
            (-1, self.banded(0, 0)),
        ]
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

    /// Whether no bounds and no grid close any point.
    pub fn is_band_and_blocks(&self) -> bool {
        self.bounds.is_none() && self.grid.is_none()
    }

    /// Whether nothing but the band closes any point.
    pub fn is_band_only(&self) -> bool {
        self.is_band_and_blocks() && self.blocks.is_empty()
    }

    /// The columns of row `x` that the band and the bounds leave open. It may be reversed.
    pub fn span(&self, x: u64) -> Range<u64> {
        let column = |y: i64| y.clamp(0, self.target.y as i64 + 1) as u64;
        let band = column(x as i64 - self.high)..column(x as i64 - self.low + 1);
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
            || self.grid.as_ref().is_some_and(|grid| grid.is_wall(point))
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

    /// Drops what no path to the target can touch, or returns `None` if there is plainly no path.
    /// Afterwards no span is empty, both ends of the spans rise, and every block lies in its span.
    pub fn tightened(mut self) -> Option<Self> {
        let can_move = self.low < self.high || self.diagonal_steps || self.target == Point::START;
        if !(can_move && self.is_open(Point::START) && self.is_open(self.target)) {
            return None;
        }
        if self.bounds.is_some() {
            // A path never moves left, so it obeys every earlier start and every later end.
            let mut rows: Vec<_> = (0..=self.target.x).map(|x| self.span(x)).collect();
            for x in 1..rows.len() {
                let mirror = rows.len() - 1 - x;
                rows[x].start = rows[x].start.max(rows[x - 1].start);
                rows[mirror].end = rows[mirror].end.min(rows[mirror + 1].end);
            }
            let reach = u64::from(self.diagonal_steps);
            let is_cut = |pair: &[Range<u64>]| pair[1].start >= pair[0].end + reach;
            if rows.iter().any(Range::is_empty) || rows.windows(2).any(is_cut) {
                return None;
            }
            self.bounds = None;
            let closes_more = (0..).zip(&rows).any(|(x, row)| *row != self.span(x));
            self.bounds = closes_more.then_some(rows);
        }
        let mut blocks = std::mem::take(&mut self.blocks);
        blocks.retain(|block| self.span(block.x).contains(&block.y));
        Some(Self { blocks, ..self })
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
            bounds: self.bounds.clone(),
            bounds_transposed: !self.bounds_transposed,
            blocks,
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
            blocks: self
                .blocks
                .iter()
                .rev()
                .map(|&block| self.target - block)
                .collect(),
            grid: self.grid.as_ref().map(|grid| Arc::new(grid.turned())),
            lone_knight: None,
            ..*self
        }
    }

    /// The number of points in the spans.
    pub fn area(&self) -> f64 {
        if self.bounds.is_some() {
            let spans = (0..=self.target.x).map(|x| self.span(x));
            return spans
                .map(|span| span.end.saturating_sub(span.start) as f64)
                .sum();
        }
        let (n, m) = (i128::from(self.target.x), i128::from(self.target.y));
        let triangle = |side: i128| side.max(0) * (side + 1) / 2;
        let corner = |side: i128| triangle(side) - triangle(side - n - 1) - triangle(side - m - 1);
        let closed = corner(n - i128::from(self.high)) + corner(m + i128::from(self.low));
        ((n + 1) * (m + 1) - closed).max(0) as f64
    }

    /// An estimate from above of the bits in a count.
    pub fn bits(&self) -> f64 {
        let Point { x, y } = self.target;
        let unbanded = log2_lattice(x, y);
        if self.diagonal_steps {
            return unbanded + (self.target.short_side() as f64).min(0.272 * (x + y) as f64);
        }
        if self.band_sides() != [true; 2] {
            return unbanded;
        }
        // Walks on a strip of w lines grow by 2·cos(π / (w + 1)) a step.
        let growth = 2.0 * (std::f64::consts::PI / (self.high - self.low + 2).max(3) as f64).cos();
        unbanded.min(growth.log2().max(0.0) * (x + y) as f64)
    }
}
