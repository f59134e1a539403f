//! Counts of a board that depends on a number.

use std::fmt;
use std::ops::RangeInclusive;

use latpath_arith::Cost;
use num_bigint::BigUint;

use super::batch::Batch;
use super::terms::Boards;
use crate::arithmetic::Arithmetic;
use crate::error::Error;
use crate::rules::Board;
use crate::run::{Modulus, Options};

/// The counts of a board for each n of a range, ready to run. It displays as a [`Plan`](crate::Plan)
/// does.
///
/// Each term has the counts of [`Board::counts`]. They come from one sweep, from a term-to-term ratio
/// or from separate counts, whichever is cheapest. What the rules name must fit the largest board,
/// as far as 17 terms spread over the range show it. On a smaller board, a point that is off it is closed.
///
/// ```
/// use latpath::{Board, Error, Options, Sequence};
///
/// let rules = Board::plane().steps("1,1 1,0 1,-1".parse()?).keep("y>=0".parse()?);
/// let board = |n| rules.clone().target(n as i64, 0);
/// let mut motzkin = Vec::new();
/// Sequence::new(0..=6, board, None, &Options::new())?.for_each_decimal(|_, counts| {
///     motzkin.extend_from_slice(counts);
///     Ok::<(), Error>(())
/// })?;
/// assert_eq!(motzkin, ["1", "1", "2", "4", "9", "21", "51"]);
/// # Ok::<(), Error>(())
/// ```
#[derive(Debug)]
pub struct Sequence<'a>(Batch<'a, Boards<'a>>);

impl<'a> Sequence<'a> {
    /// Plans the counts, exactly or under a modulus. `board` may be called often for the same n.
    ///
    /// # Errors
    ///
    /// Those of [`Board::plan`], and [`Error::Invalid`] for an empty range.
    pub fn new(
        range: RangeInclusive<u64>,
        board: impl Fn(u64) -> Board + Send + Sync + 'a,
        modulus: Option<&'a Modulus>,
        options: &Options,
    ) -> Result<Self, Error> {
        Self::plan(range, Box::new(board), true, modulus, options)
    }

    /// For a part of a longer sequence, so that what the rules name need not fit these boards.
    pub(crate) fn of_part(
        range: RangeInclusive<u64>,
        board: impl Fn(u64) -> Board + Send + Sync + 'a,
        modulus: Option<&'a Modulus>,
        options: &Options,
    ) -> Result<Self, Error> {
        Self::plan(range, Box::new(board), false, modulus, options)
    }

    fn plan(
        range: RangeInclusive<u64>,
        board: Box<dyn Fn(u64) -> Board + Send + Sync + 'a>,
        must_fit: bool,
        modulus: Option<&'a Modulus>,
        options: &Options,
    ) -> Result<Self, Error> {
        if range.is_empty() {
            return Err(Error::invalid(format!("the range {range:?} is empty")));
        }
        let (first, last) = range.into_inner();
        let arithmetic = modulus.map_or(Arithmetic::Exact, |modulus| modulus.arithmetic(options));
        Batch::new(
            Boards {
                first,
                last,
                board,
                must_fit,
            },
            arithmetic,
            options,
        )
        .map(Self)
    }

    pub(crate) fn cost(&self) -> Cost {
        self.0.cost_if_kept()
    }

    /// Calls `visit` with each n in order, and its counts.
    ///
    /// # Errors
    ///
    /// The first error of `visit`, or [`Error::Cancelled`]. Those of [`Self::new`] for a term that the
    /// plan did not sample.
    pub fn for_each<E: From<Error>>(
        &self,
        visit: impl FnMut(u64, &[BigUint]) -> Result<(), E>,
    ) -> Result<(), E> {
        self.0.for_each(self.numbering(visit))
    }

    /// The same in decimal.
    ///
    /// # Errors
    ///
    /// Those of [`Self::for_each`].
    pub fn for_each_decimal<E: From<Error>>(
        &self,
        visit: impl FnMut(u64, &[String]) -> Result<(), E>,
    ) -> Result<(), E> {
        self.0.for_each_decimal(self.numbering(visit))
    }

    fn numbering<T, R>(&self, mut visit: impl FnMut(u64, &[T]) -> R) -> impl FnMut(&[T]) -> R {
        let mut next = self.0.terms.first;
        move |counts| {
            let following = next.wrapping_add(1);
            visit(std::mem::replace(&mut next, following), counts)
        }
    }
}

impl fmt::Display for Sequence<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
