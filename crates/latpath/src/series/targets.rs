//! Which points a series counts paths to.

use std::ops::RangeInclusive;

use num_integer::Integer;

use crate::error::Error;
use crate::geometry::Point;
use crate::rules::check_side;

/// The points of a [`Series`](crate::Series), row by row and left to right.
///
/// ```
/// assert_eq!(latpath::Targets::line(0..=5, 2, 1)?.last(), (5, 11));
/// # Ok::<(), latpath::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Targets {
    rows: RangeInclusive<u64>,
    /// Row x has the columns from slope·x + offset, and `extra_columns` more.
    slope: u64,
    offset: i128,
    extra_columns: u64,
}

impl Targets {
    /// Every point (x, y) with x in `rows` and y in `columns`.
    ///
    /// # Errors
    ///
    /// [`Error::Invalid`] for an empty range, and [`Error::TooLarge`] for a coordinate above 10¹⁸.
    pub fn table(rows: RangeInclusive<u64>, columns: RangeInclusive<u64>) -> Result<Self, Error> {
        check_range(&columns)?;
        let first_column = Self::line(rows, 0, *columns.start() as i64)?;
        Ok(Self {
            extra_columns: columns.end() - columns.start(),
            ..first_column
        })
    }

    /// The point (x, slope·x + offset) for each x in `rows`.
    ///
    /// # Errors
    ///
    /// Those of [`Self::table`], and [`Error::Invalid`] if the line starts left of the board.
    pub fn line(rows: RangeInclusive<u64>, slope: u64, offset: i64) -> Result<Self, Error> {
        check_range(&rows)?;
        let column = |x: u64| i128::from(slope) * i128::from(x) + i128::from(offset);
        let (first, last) = (column(*rows.start()), column(*rows.end()));
        if first < 0 {
            let start = rows.start();
            return Err(Error::invalid(format!(
                "the line starts at ({start}, {first}), but y must be 0 or more"
            )));
        }
        check_side(last as u128)?;
        Ok(Self {
            rows,
            slope,
            offset: offset.into(),
            extra_columns: 0,
        })
    }

    /// The last point, which is the size of the smallest board that holds them all.
    pub fn last(&self) -> (u64, u64) {
        (*self.rows.end(), *self.columns(*self.rows.end()).end())
    }

    pub(crate) fn len(&self) -> u128 {
        u128::from(self.rows.end() - self.rows.start() + 1) * u128::from(self.extra_columns + 1)
    }

    fn columns(&self, x: u64) -> RangeInclusive<u64> {
        let first = (i128::from(self.slope) * i128::from(x) + self.offset) as u64;
        first..=first + self.extra_columns
    }

    pub(crate) fn points(&self) -> impl Iterator<Item = Point> {
        self.rows
            .clone()
            .flat_map(|x| self.columns(x).map(move |y| Point { x, y }))
    }

    pub(crate) fn point(&self, index: u128) -> Point {
        let (row, column) = match self.extra_columns {
            0 => (index, 0),
            extra => index.div_rem(&(u128::from(extra) + 1)),
        };
        let x = self.rows.start() + row as u64;
        let y = self.columns(x).start() + column as u64;
        Point { x, y }
    }

    /// The indices of points that are spread over the rows and the columns, with so many gaps between.
    pub(crate) fn samples(&self, gaps: u128) -> Vec<u128> {
        // Seven is coprime to a power of two, so the columns are met in a scattered order.
        let (last_row, last_column) = (
            self.rows.end() - self.rows.start(),
            u128::from(self.extra_columns),
        );
        let index = |gap: u128| {
            let column = if gap == gaps { gaps } else { gap * 7 % gaps };
            u128::from(last_row) * gap / gaps * (last_column + 1)
                + (last_column * column + gaps / 2) / gaps
        };
        let mut indices: Vec<u128> = (0..=gaps).map(index).collect();
        indices.sort_unstable();
        indices.dedup();
        indices
    }
}

fn check_range(range: &RangeInclusive<u64>) -> Result<(), Error> {
    if range.is_empty() {
        return Err(Error::invalid(format!("the range {range:?} is empty")));
    }
    check_side((*range.end()).into())
}
