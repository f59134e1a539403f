//! Which points a series counts paths to.

use std::ops::RangeInclusive;

use crate::Error;
use crate::board::check_side;
use crate::point::Point;

/// The points of a [`Series`](crate::Series), row by row and left to right.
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

    pub(crate) fn len(&self) -> f64 {
        (self.rows.end() - self.rows.start() + 1) as f64 * (self.extra_columns + 1) as f64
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

    /// The steps from one point to the next, within a row if rows have several.
    pub(crate) fn stride(&self) -> u64 {
        if self.extra_columns > 0 {
            1
        } else {
            self.slope.saturating_add(1)
        }
    }

    /// The rows that start left of where the one before ended.
    pub(crate) fn restarts(&self) -> f64 {
        if self.extra_columns > 0 {
            (self.rows.end() - self.rows.start()) as f64
        } else {
            0.0
        }
    }

    /// Points that are spread over the targets, from the first to the last.
    pub(crate) fn samples(&self) -> [Point; 17] {
        let part = |range: &RangeInclusive<u64>, sixteenths: u64| {
            range.start() + (range.end() - range.start()) * sixteenths / 16
        };
        std::array::from_fn(|index| {
            let (row, column) = (
                index as u64,
                if index == 16 {
                    16
                } else {
                    index as u64 * 7 % 16
                },
            );
            let x = part(&self.rows, row);
            Point {
                x,
                y: part(&self.columns(x), column),
            }
        })
    }
}

fn check_range(range: &RangeInclusive<u64>) -> Result<(), Error> {
    if range.is_empty() {
        return Err(Error::invalid(format!("the range {range:?} is empty")));
    }
    check_side((*range.end()).into())
}
