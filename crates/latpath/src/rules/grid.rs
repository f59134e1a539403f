//! Walls at one bit a point.

use crate::error::Error;
use crate::geometry::{Point, Span};

/// A picture of walls, for [`Board::from_grid`](crate::Board::from_grid). It takes one bit a point.
///
/// ```
/// use latpath::{Board, Grid};
///
/// let mut grid = Grid::new();
/// for row in ["...", ".#.", "..."] {
///     grid.push_row(&row.bytes().map(|cell| cell == b'#').collect::<Vec<_>>())?;
/// }
/// assert_eq!(Board::from_grid(grid).count_decimal()?, "2");
/// # Ok::<(), latpath::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Grid {
    /// Each row starts a new word.
    walls: Vec<u64>,
    rows: usize,
    columns: usize,
}

impl Grid {
    /// A grid with no rows yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a row below the others, with `true` for each wall.
    ///
    /// # Errors
    ///
    /// [`Error::Invalid`] if the row is empty, or not as long as the first.
    /// [`Error::TooLarge`] if the system has no memory for it.
    pub fn push_row(&mut self, walls: &[bool]) -> Result<(), Error> {
        if walls.is_empty() {
            return Err(Error::invalid("a row needs at least one point"));
        }
        if self.rows > 0 && walls.len() != self.columns {
            let (found, expected) = (walls.len(), self.columns);
            let message =
                format!("this row has length {found}, but the first has length {expected}");
            return Err(Error::invalid(message));
        }
        if self.walls.try_reserve(walls.len().div_ceil(64)).is_err() {
            return Err(Error::too_costly(
                "the grid needs more memory than the system grants",
            ));
        }
        append_packed(walls, &mut self.walls);
        (self.rows, self.columns) = (self.rows + 1, walls.len());
        Ok(())
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The length of each row, or 0 before the first.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// Whether the point in row `x` and column `y` is a wall, or `None` if it is off the grid.
    pub fn get(&self, x: usize, y: usize) -> Option<bool> {
        let is_inside = x < self.rows && y < self.columns;
        let (x, y) = (x as u64, y as u64);
        is_inside.then(|| self.is_wall(Point { x, y }))
    }

    pub(crate) fn is_wall(&self, point: Point) -> bool {
        self.row_bits(point.x)[point.y as usize / 64] >> (point.y % 64) & 1 == 1
    }

    /// The walls among some columns of row `x`, a word at a time.
    #[inline]
    pub(crate) fn walls_in(&self, x: u64, columns: Span) -> impl Iterator<Item = WallWord> {
        let words = match columns.is_empty() {
            true => 0..0,
            false => columns.low / 64..columns.high / 64 + 1,
        };
        words.map(move |word| {
            let (first, last) = (columns.low - 64 * word, columns.high - 64 * word);
            let wanted = u64::MAX << first.max(0) & u64::MAX >> (63 - last.min(63));
            WallWord {
                first_column: 64 * word,
                bits: self.row_bits(x)[word as usize] & wanted,
            }
        })
    }

    /// The part up to `corner`, after half a turn.
    pub(crate) fn turned(&self, corner: Point) -> Self {
        let mut walls = Vec::with_capacity(self.walls.len());
        for x in (0..=corner.x).rev() {
            let row = (0..=corner.y).rev().map(|y| self.is_wall(Point { x, y }));
            append_packed(&Vec::from_iter(row), &mut walls);
        }
        Self {
            walls,
            rows: corner.x as usize + 1,
            columns: corner.y as usize + 1,
        }
    }

    /// The walls of row `x`, lowest column first.
    pub(crate) fn row_bits(&self, x: u64) -> &[u64] {
        let stride = self.columns.div_ceil(64);
        &self.walls[x as usize * stride..][..stride]
    }
}

/// Yields the columns of up to 64 walls.
#[derive(Clone, Copy)]
pub(crate) struct WallWord {
    first_column: i64,
    bits: u64,
}

impl Iterator for WallWord {
    type Item = i64;

    #[inline]
    fn next(&mut self) -> Option<i64> {
        let column = self.first_column + i64::from(self.bits.trailing_zeros());
        (self.bits != 0).then(|| {
            self.bits &= self.bits - 1;
            column
        })
    }
}

fn append_packed(row: &[bool], words: &mut Vec<u64>) {
    let (whole, rest) = row.as_chunks();
    words.extend(whole.iter().map(pack));
    if !rest.is_empty() {
        let mut last = [false; 64];
        last[..rest.len()].copy_from_slice(rest);
        words.push(pack(&last));
    }
}

fn pack(walls: &[bool; 64]) -> u64 {
    let octets = walls.as_chunks::<8>().0;
    // The product gathers the low bit of each of eight bytes into its top byte.
    let gather = |octet: [bool; 8]| {
        u64::from_le_bytes(octet.map(u8::from)).wrapping_mul(0x0102_0408_1020_4080) >> 56
    };
    u64::from_le_bytes(std::array::from_fn(|index| gather(octets[index]) as u8))
}
