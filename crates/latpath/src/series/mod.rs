//! Sequences and tables: the paths from the start to many points of one board.

mod route;
mod targets;

use std::fmt;

use latpath_arith::DECIMAL;

use crate::arithmetic::{Exact, Modular, Numbers, Word};
use crate::planner::Choice;
use crate::{Board, Error, Modulus, Options};
use route::Route;
pub use targets::Targets;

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
pub struct Series(Route<'static>);

/// A [`Series`] under a modulus.
#[derive(Debug)]
pub struct ModularSeries<'a>(Route<'a>, &'a Modulus);

impl Board {
    /// Plans the exact counts from the start to each target, under this board's rules.
    ///
    /// # Errors
    ///
    /// Those of [`Self::plan`], and [`Error::Invalid`] for a target off the board.
    pub fn series(&self, targets: &Targets, options: &Options) -> Result<Series, Error> {
        Route::new(self, targets, Numbers::Exact, options).map(Series)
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
        let route = Route::new(self, targets, modulus.numbers(options), options)?;
        Ok(ModularSeries(route, modulus))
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
        let route = &self.0;
        route.options.run(route.cost, |work| match route.numbers {
            Numbers::Word => route.run(
                &Word(work),
                |choice| choice.count(&Word(work)),
                |x, y, count| visit(x, y, &count.to_string()),
            ),
            _ => route.run(
                &Exact::<DECIMAL>(work),
                |choice| choice.count(&Exact(work)),
                |x, y, count| visit(x, y, &count.to_decimal()),
            ),
        })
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
        let Self(route, modulus) = self;
        route.options.run(route.cost, |work| match route.numbers {
            Numbers::Modular {
                binomials,
                memory_limit,
            } => {
                let prepared = |demand| Modular::new(binomials, demand, memory_limit, work);
                let modular = prepared(route.demand).map_err(Error::cancelled)?;
                let count_one = |choice: &Choice| choice.count(&prepared(choice.demand)?);
                route.run(&modular, count_one, |x, y, &residue| visit(x, y, residue))
            }
            _ => route.run(
                &Word(work),
                |choice| choice.count(&Word(work)),
                |x, y, &count| visit(x, y, modulus.reduce(count)),
            ),
        })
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
