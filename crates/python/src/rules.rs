//! The questions that a board's rules can be asked.

use std::ffi::CString;
use std::num::NonZeroU64;
use std::sync::{Arc, mpsc};

use latpath::Board;
use latpath_text::picture::View;
use latpath_text::{Counter, Notice, Result, Setting};
use pyo3::exceptions::PyUserWarning;
use pyo3::prelude::*;

use crate::answers::{Count, Held};
use crate::errors::{spell, suggest_less};
use crate::formulas::Formula;
use crate::paths::Walks;
use crate::pictures::{self, Style};
use crate::running::{Planning, RunOptions, Task};
use crate::words::{Description, Words};

/// A board's rules, which are read anew for each question.
#[pyclass(frozen, module = "latpath._native")]
pub struct Rules(Arc<Description>);

#[pymethods]
impl Rules {
    /// Checks what can be checked with no plan. Warnings point at the line that called the package.
    #[new]
    fn new(py: Python, description: Description) -> PyResult<Self> {
        let rules = Self(description.into());
        for message in rules.warnings(py)? {
            let category = py.get_type::<PyUserWarning>();
            PyErr::warn(py, &category, &CString::new(message)?, 2)?;
        }
        Ok(rules)
    }

    /// The counts by statistics, or else the one count. A fraction comes as its two terms.
    fn counts(&self, py: Python, asked: Words, run_options: RunOptions) -> PyResult<Held<Count>> {
        let description = Arc::clone(&self.0);
        run_options.run(py, description.planning(&asked), move |task| {
            let mut counter = task.counter.clone();
            // A board's `probability` and `mean` take no modulus.
            counter.offers_modulus &= asked.has(Setting::Odds) || asked.are_whole(task);
            let numbers = description.query(&asked).numbers(&counter)?;
            // The planner has admitted their memory.
            let mut held = Held::new(0, true)?;
            held.push_numbers(numbers, asked.are_whole(task))?;
            Ok(held)
        })
    }

    /// Chances, a mean or a probability, correctly rounded.
    fn floats(&self, py: Python, asked: Words, run_options: RunOptions) -> PyResult<Vec<f64>> {
        self.ask(py, asked, run_options, |task, board| {
            task.counter.floats(board)
        })
    }

    /// The first and the last value of each statistic that is counted by.
    fn ranges(&self, py: Python, asked: Words) -> PyResult<Vec<(i64, i64)>> {
        self.ask(py, asked, RunOptions::default(), |_, board| {
            Ok(Vec::from_iter(
                board.ranges()?.into_iter().map(|range| range.into_inner()),
            ))
        })
    }

    fn decimal(&self, py: Python, asked: Words, run_options: RunOptions) -> PyResult<String> {
        self.ask(py, asked, run_options, |task, board| {
            task.counter.count(board)
        })
    }

    fn explain(&self, py: Python, asked: Words, run_options: RunOptions) -> PyResult<String> {
        self.ask(py, asked, run_options, |task, board| {
            task.counter.explanation(board)
        })
    }

    /// What `counts` gives for each of so many terms, end to end, and how many counts each has.
    fn sequence(
        &self,
        py: Python,
        terms: u64,
        stride: NonZeroU64,
        asked: Words,
        run_options: RunOptions,
    ) -> PyResult<(Held<Count>, Held<usize>)> {
        let description = Arc::clone(&self.0);
        run_options.run(py, Planning::Unknown, move |task| {
            let mut held = Held::new(terms, task.is_forced)?;
            let mut lengths = Held::new(terms, task.is_forced)?;
            (description.query(&asked)).for_each_term(stride, &task.counter, |numbers| {
                lengths.push(held.push_numbers(numbers, asked.are_whole(task))?, 0)
            })?;
            Ok((held, lengths))
        })
    }

    fn formula(
        &self,
        py: Python,
        asked: Words,
        budget: Option<f64>,
        run_options: RunOptions,
    ) -> PyResult<Formula> {
        let description = Arc::clone(&self.0);
        run_options.run(py, Planning::Unknown, move |task| {
            let guesser = task.counter.guesser(budget)?;
            Ok(Formula(
                description
                    .query(&asked)
                    .formula(&guesser, &task.counter)?
                    .into(),
            ))
        })
    }

    /// The first and the last row, and then column, as the user numbers them.
    fn extent(&self, py: Python) -> PyResult<[(i64, i64); 2]> {
        let origin = i64::from(self.0.words.has(Setting::Cells));
        self.ask_of_paths(py, RunOptions::default(), move |_, board, _| {
            let ends = board.extent()?.map(|range| range.into_inner());
            // Time starts at 0.
            let origins = [if board.dimension() == 1 { 0 } else { origin }, origin];
            Ok([0, 1].map(|axis| (ends[axis].0 + origins[axis], ends[axis].1 + origins[axis])))
        })
    }

    /// The ways to each point of the extent, row after row.
    fn table(&self, py: Python, run_options: RunOptions) -> PyResult<Held<Count>> {
        self.ask_of_paths(py, run_options, |task, board, view| {
            pictures::table(task, board, view)
        })
    }

    fn picture(
        &self,
        py: Python,
        style: Style,
        path: Option<String>,
        run_options: RunOptions,
    ) -> PyResult<String> {
        self.ask_of_paths(py, run_options, move |task, board, view| {
            pictures::draw(task, board, view, style, path.as_deref())
        })
    }

    fn check_path(&self, py: Python, path: String) -> PyResult<()> {
        self.ask_of_paths(py, RunOptions::default(), move |_, board, _| {
            Ok(board.check_walk(&path)?)
        })
    }

    fn walks(&self, py: Python, run_options: RunOptions) -> PyResult<Walks> {
        self.ask_of_paths(py, run_options, |task, board, _| {
            let walks = board.walks(&task.lasting_options());
            Ok(Walks::new(walks.map_err(suggest_less)?, task.is_forced))
        })
    }
}

impl Rules {
    fn warnings(&self, py: Python) -> PyResult<Vec<String>> {
        let (description, asked) = (Arc::clone(&self.0), Words::default());
        RunOptions::default().run(py, description.planning(&asked), move |_| {
            let (sender, warnings) = mpsc::channel();
            let counter = Counter::new(&Default::default(), move |notice| {
                if let Notice::Warning(message) = notice {
                    let _ = sender.send(spell(&message, None));
                }
            })?;
            description.query(&asked).with_board(&counter, |_| Ok(()))?;
            Ok(warnings.try_iter().collect())
        })
    }

    fn ask<T: Send + 'static>(
        &self,
        py: Python,
        asked: Words,
        run_options: RunOptions,
        question: impl Fn(&Task, &Board) -> Result<T> + Send + 'static,
    ) -> PyResult<T> {
        let description = Arc::clone(&self.0);
        run_options.run(py, description.planning(&asked), move |task| {
            (description.query(&asked)).with_board(&task.counter, |board| question(task, board))
        })
    }

    /// For what needs single paths, from one start.
    fn ask_of_paths<T: Send + 'static>(
        &self,
        py: Python,
        run_options: RunOptions,
        question: impl Fn(&Task, &Board, View) -> Result<T> + Send + 'static,
    ) -> PyResult<T> {
        let description = Arc::clone(&self.0);
        run_options.run(py, Planning::Unknown, move |task| {
            let nothing = Words::default();
            let query = description.query(&nothing);
            let view = query.view();
            question(task, &query.board(&task.counter)?, view)
        })
    }
}
