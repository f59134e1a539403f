//! `latpath._native`, the compiled half of the Python package.
//!
//! The Python half turns keywords into the words of a query, and this half runs it. Only the functions
//! of [`classics`] are called by users directly, because a Python frame would cost more than they do.

#[cfg(all(feature = "wheel", panic = "abort"))]
compile_error!("a panic would end the interpreter; build with panic = \"unwind\"");

mod answers;
mod classics;
mod errors;
mod formulas;
mod integers;
mod moduli;
mod paths;
mod pictures;
mod rank_sums;
mod rules;
mod running;
mod words;

use pyo3::prelude::*;

/// The compiled half of latpath. Its interface is internal.
// The kept moduli are safe across a fork only because of the GIL.
#[pymodule(gil_used = true)]
mod _native {
    use std::ffi::OsString;
    use std::io::{self, Write};

    use latpath::{Probability, SignedRanks};
    use latpath_text::Setting;
    use latpath_text::query::Query;
    use pyo3::prelude::*;

    use crate::answers::Count;
    use crate::errors::{raise, suggest_less};
    use crate::rank_sums::{Tails, tails};
    use crate::running::{Planning, RunOptions};

    #[pymodule_export]
    use crate::classics::{binomial, catalan, pawn, rabbit};
    #[pymodule_export]
    use crate::errors::TooLarge;
    #[pymodule_export]
    use crate::formulas::Formula;
    #[pymodule_export]
    use crate::paths::{Listing, Walks};
    #[pymodule_export]
    use crate::rules::Rules;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[pymodule_export]
    const REACH: u64 = latpath::Guesser::REACH;

    /// Runs the command line on these words, and returns its exit status.
    #[pyfunction]
    fn run_command(py: Python, words: Vec<OsString>) -> u8 {
        py.detach(|| {
            let status = latpath_cli::run(&words);
            // A Rust program does this on its way out, and ignores a failure too.
            let _ = io::stdout().flush();
            status
        })
    }

    /// Each rule's keyword, and its kind of value.
    #[pyfunction]
    fn keywords() -> Vec<(&'static str, &'static str)> {
        crate::words::keywords()
    }

    /// How many coordinates a board's points have, if its size or its steps say so.
    #[pyfunction]
    fn dimension(size: Vec<String>, steps: Option<String>) -> Option<usize> {
        let mut query = Query::new(size);
        steps
            .into_iter()
            .for_each(|steps| query.add(Setting::Steps, [steps]));
        let (dimension, setting) = query.dimension();
        setting.map(|_| dimension)
    }

    /// A family's name as the library writes it.
    #[pyfunction]
    fn family(name: &str) -> PyResult<String> {
        Ok(name.parse::<latpath::Family>().map_err(raise)?.to_string())
    }

    /// The character that stands for a grid's cell, which comes as it prints.
    #[pyfunction]
    fn draw_cell(cell: &str, walls: Option<&str>) -> PyResult<char> {
        latpath_text::input::draw_cell(cell, walls).map_err(raise)
    }

    /// Checks a grid's different cells, and returns whether 1 is only presumed to be the wall.
    #[pyfunction]
    fn check_cells(cells: Vec<String>, walls: Option<&str>) -> PyResult<bool> {
        latpath_text::input::check_cells(&cells, walls).map_err(raise)
    }

    /// The chances of at most and of at least a sample's rank sum, each as two terms.
    #[pyfunction]
    fn rank_sum_tails(
        py: Python,
        groups: Vec<(usize, usize)>,
        run_options: RunOptions,
    ) -> PyResult<Vec<[Count; 2]>> {
        run_options.run(py, Planning::Unknown, move |task| {
            let Tails { below, equal, all } = tails(&groups, task.is_forced)?;
            let terms = |count| {
                let (above, below) =
                    Probability::new(count, all.clone())?.reduced(&task.counter.options)?;
                Ok([Count::from(&above), Count::from(&below)])
            };
            [&below + equal, &all - below]
                .into_iter()
                .map(terms)
                .collect()
        })
    }

    /// `tails` times the chance that some scores, each of which counts or not, add up to at most `most`.
    #[pyfunction]
    fn signed_rank_float(
        py: Python,
        scores: Vec<u64>,
        most: u64,
        tails: u8,
        run_options: RunOptions,
    ) -> PyResult<f64> {
        let ranks = SignedRanks::new(scores, most, tails);
        run_options.run(py, Planning::Unknown, move |task| {
            ranks.float(&task.counter.options).map_err(suggest_less)
        })
    }

    /// The same as two terms.
    #[pyfunction]
    fn signed_rank_terms(
        py: Python,
        scores: Vec<u64>,
        most: u64,
        tails: u8,
        run_options: RunOptions,
    ) -> PyResult<[Count; 2]> {
        let ranks = SignedRanks::new(scores, most, tails);
        run_options.run(py, Planning::Unknown, move |task| {
            let (above, below) = ranks
                .fraction(&task.counter.options)
                .map_err(suggest_less)?;
            Ok([Count::from(&above), Count::from(&below)])
        })
    }

    /// A child that is forked while another thread fills one of the library's lazy statics would wait
    /// for it for ever, so a small count fills them now.
    #[pymodule_init]
    fn fill_statics(_module: &Bound<PyModule>) -> PyResult<()> {
        let count = latpath::Board::new(1000, 1000).count();
        count.map(drop).map_err(raise)
    }
}
