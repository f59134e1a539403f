//! One board's rules, asked about at many sizes in any order.

use std::fmt;

use latpath_arith::Cost;

use super::batch::Batch;
use super::targets::Targets;
use super::terms::Sizes;
use crate::arithmetic::Arithmetic;
use crate::error::Error;
use crate::geometry::Point;
use crate::memory::system_grants;
use crate::plan::{Admitted, check_is_single};
use crate::rules::Board;
use crate::run::{Modulus, Options};

/// No table grows past this.
const MOST_TABLE_BYTES: f64 = (256 << 20) as f64;

/// A table is first thought about after this much work, and again whenever the work has doubled.
const FIRST_REVIEW_NANOS: f64 = 2e6;

/// A table is made larger than the sizes seen by this share of them.
const SLACK: u64 = 8;

/// Counts one board's rules at sizes that come one by one. Once the counts so far have cost as much as
/// a table of all of them would, it makes that table, of at most 256 MiB.
///
/// ```
/// use latpath::{Board, Options, Queries};
///
/// let mut queries = Queries::new(Board::new(0, 0).knight(0, 4), None, &Options::new());
/// assert_eq!(queries.count_decimal(8, 6)?, "1617");
/// assert_eq!(queries.count_decimal(4, 6)?, "43");
/// # Ok::<(), latpath::Error>(())
/// ```
pub struct Queries<'a> {
    rules: Board,
    arithmetic: Arithmetic<'a>,
    options: Options,
    /// The least sides and the greatest that have been counted. Rules that fit the least ones and the
    /// table's greatest fit every size between.
    seen: Option<[Point; 2]>,
    spent_nanos: f64,
    next_review_nanos: f64,
    table: Option<Table>,
    answer: String,
}

/// The counts of a rectangle of sizes, row by row.
struct Table {
    corners: [Point; 2],
    digits: String,
    /// Where each count starts among the digits, and then their end.
    starts: Vec<u32>,
}

impl Table {
    fn get(&self, size: Point) -> Option<&str> {
        let [first, last] = self.corners;
        let offset = (first.reaches(size) && size.reaches(last)).then(|| size - first)?;
        let index = (offset.x * (last.y - first.y + 1) + offset.y) as usize;
        Some(&self.digits[self.starts[index] as usize..self.starts[index + 1] as usize])
    }
}

impl<'a> Queries<'a> {
    /// The board's own size does not matter. Counts are exact if there is no modulus.
    pub fn new(rules: Board, modulus: Option<&'a Modulus>, options: &Options) -> Self {
        Self {
            rules,
            arithmetic: modulus.map_or(Arithmetic::Exact, |modulus| modulus.arithmetic(options)),
            options: options.clone(),
            seen: None,
            spent_nanos: 0.0,
            next_review_nanos: FIRST_REVIEW_NANOS,
            table: None,
            answer: String::new(),
        }
    }

    /// The count of the rules [`with_size`](Board::with_size) n and m.
    ///
    /// # Errors
    ///
    /// Those of [`Board::plan`] and [`Plan::count`](crate::Plan::count).
    pub fn count_decimal(&mut self, n: u64, m: u64) -> Result<&str, Error> {
        let size = Point { x: n, y: m };
        if self
            .table
            .as_ref()
            .and_then(|table| table.get(size))
            .is_none()
        {
            check_is_single(!self.rules.by.is_empty())?;
            let plan = Admitted::new(
                &self.rules.clone().with_size(n, m),
                self.arithmetic,
                &self.options,
            )?;
            self.answer = plan.count()?;
            self.spent_nanos += plan.nanos();
            let [least, most] = self.seen.unwrap_or([size; 2]);
            let both = |pick: fn(u64, u64) -> u64, other: Point| Point {
                x: pick(n, other.x),
                y: pick(m, other.y),
            };
            self.seen = Some([both(u64::min, least), both(u64::max, most)]);
            if self.spent_nanos >= self.next_review_nanos {
                self.next_review_nanos = 2.0 * self.spent_nanos;
                self.review()?;
            }
        }
        Ok(self
            .table
            .as_ref()
            .and_then(|table| table.get(size))
            .unwrap_or(&self.answer))
    }

    /// Makes a table if that is due. One that cannot be planned is no fault of the query.
    fn review(&mut self) -> Result<(), Error> {
        let Some([mut first, most]) = self.seen else {
            return Ok(());
        };
        let roomy = |side: u64| side + side / SLACK;
        let last = Point {
            x: roomy(most.x),
            y: roomy(most.y),
        };
        let is_valid = |size: Point| {
            self.rules
                .clone()
                .with_size(size.x, size.y)
                .check_fits()
                .is_ok()
        };
        // Where the rules allow every smaller size too, later queries will probably ask for some.
        if is_valid(Point::START) {
            first = Point::START;
        }
        let batch = Targets::table(first.x..=last.x, first.y..=last.y).and_then(|targets| {
            let rules = self.rules.clone().with_size(last.x, last.y);
            Batch::new(Sizes::new(rules, targets), self.arithmetic, &self.options)
        });
        let Some(batch) = batch.ok().filter(|_| is_valid(first)) else {
            return Ok(());
        };
        let Cost { nanos, bytes } = batch.cost_if_kept();
        if nanos > self.spent_nanos || bytes > MOST_TABLE_BYTES || !system_grants(2.0 * bytes) {
            return Ok(());
        }
        self.table = None;
        let (mut digits, mut starts) = (String::new(), vec![0]);
        let kept = batch.for_each_decimal::<Error>(|counts| {
            digits += &counts[0];
            starts.push(
                u32::try_from(digits.len())
                    .map_err(|_| Error::too_costly("the table is too long"))?,
            );
            Ok(())
        });
        match kept {
            Ok(()) => {
                self.table = Some(Table {
                    corners: [first, last],
                    digits,
                    starts,
                })
            }
            Err(Error::Cancelled) => return Err(Error::Cancelled),
            Err(_) => return Ok(()),
        }
        (self.spent_nanos, self.next_review_nanos) = (0.0, FIRST_REVIEW_NANOS);
        Ok(())
    }
}

impl fmt::Debug for Queries<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let table = self.table.as_ref().map(|table| table.corners);
        f.debug_struct("Queries")
            .field("table", &table)
            .finish_non_exhaustive()
    }
}
