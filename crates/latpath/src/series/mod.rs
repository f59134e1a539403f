//! Sequences and tables: the counts of many boards.

mod batch;
mod links;
mod queries;
mod returns;
mod samples;
mod sequence;
mod sharing;
mod targets;
mod terms;

use std::fmt;

use crate::arithmetic::Arithmetic;
use crate::error::Error;
use crate::plan::check_is_single;
use crate::rules::Board;
use crate::run::{Modulus, Options, residue};
use batch::Batch;
pub use queries::Queries;
pub use sequence::Sequence;
pub use targets::Targets;
use terms::Sizes;

/// Exact counts to many points, ready to run. It displays as a [`Plan`](crate::Plan) does.
///
/// They come from one sweep, from a term-to-term ratio or from separate counts, whichever is
/// cheapest.
///
/// ```
/// use latpath::{Board, Error, Options, Targets};
///
/// let diagonal = Targets::line(0..=5, 1, 0)?;
/// let mut catalan = Vec::new();
/// let series = Board::new(5, 5).band(0..).series(&diagonal, &Options::new())?;
/// series.for_each_decimal(|_, _, count| {
///     catalan.push(count.to_owned());
///     Ok::<(), Error>(())
/// })?;
/// assert_eq!(catalan, ["1", "1", "2", "5", "14", "42"]);
/// # Ok::<(), Error>(())
/// ```
#[derive(Debug)]
pub struct Series(Batch<'static, Sizes>);

/// A [`Series`] under a modulus.
#[derive(Debug)]
pub struct ModularSeries<'a>(Batch<'a, Sizes>);

impl Board {
    /// Plans the exact count under this board's rules on each smaller board whose far corner is a
    /// target. With the steps `D`, `R` and `X`, those are the paths from the start to each target.
    ///
    /// # Errors
    ///
    /// Those of [`Self::plan`], and [`Error::Invalid`] for a target off the board.
    pub fn series(&self, targets: &Targets, options: &Options) -> Result<Series, Error> {
        self.sizes(targets, Arithmetic::Exact, options).map(Series)
    }

    /// Plans the same counts under a modulus.
    ///
    /// # Errors
    ///
    /// Those of [`Self::series`].
    pub fn series_mod<'a>(
        &self,
        targets: &Targets,
        modulus: &'a Modulus,
        options: &Options,
    ) -> Result<ModularSeries<'a>, Error> {
        self.sizes(targets, modulus.arithmetic(options), options)
            .map(ModularSeries)
    }

    fn sizes<'a>(
        &self,
        targets: &Targets,
        arithmetic: Arithmetic<'a>,
        options: &Options,
    ) -> Result<Batch<'a, Sizes>, Error> {
        check_is_single(!self.by.is_empty())?;
        let (rules, targets) = (self.clone(), targets.clone());
        Batch::new(Sizes::new(rules, targets), arithmetic, options)
    }
}

impl Batch<'_, Sizes> {
    /// Takes the counts of each term in turn, and gives the only one with its corner.
    fn at_corners<T, R>(&self, mut visit: impl FnMut(u64, u64, &T) -> R) -> impl FnMut(&[T]) -> R {
        let mut corners = self.terms.targets.points();
        move |counts| {
            let corner = corners.next().expect("each term has a target");
            visit(corner.x, corner.y, &counts[0])
        }
    }
}

impl Series {
    /// Calls `visit` with x, y and the count in decimal, for each target in order.
    ///
    /// # Errors
    ///
    /// The first error of `visit`, or [`Error::Cancelled`]. [`Error::TooLarge`] if the limits are
    /// passed by costly counts that the estimate did not sample.
    pub fn for_each_decimal<E: From<Error>>(
        &self,
        mut visit: impl FnMut(u64, u64, &str) -> Result<(), E>,
    ) -> Result<(), E> {
        self.0
            .for_each_decimal(self.0.at_corners(|x, y, count: &String| visit(x, y, count)))
    }
}

impl ModularSeries<'_> {
    /// Calls `visit` with x, y and the residue, for each target in order.
    ///
    /// # Errors
    ///
    /// Those of [`Series::for_each_decimal`].
    pub fn for_each<E: From<Error>>(
        &self,
        mut visit: impl FnMut(u64, u64, u64) -> Result<(), E>,
    ) -> Result<(), E> {
        self.0
            .for_each(self.0.at_corners(|x, y, count| visit(x, y, residue(count))))
    }
}

impl fmt::Display for Series {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Display for ModularSeries<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
