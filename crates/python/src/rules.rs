//! The questions that a board's rules can be asked.

use std::ffi::CString;
use std::num::NonZeroU64;
use std::sync::{Arc, mpsc};

use latpath::Board;
use latpath_text::picture::View;
use latpath_text::{Counter, Notice, Result};
use pyo3::exceptions::PyUserWarning;
use pyo3::prelude::*;

use crate::answers::{Count, Held};
use crate::errors::{spell, suggest_less};
use crate::fraction::lowest_terms;
use crate::paths::Walks;
use crate::pictures::{self, Style};
use crate::running::{Effort, Planning, Task};
use crate::words::{Tally, Words};

/// The text of a board's rules, which is read anew for each question.
#[pyclass(frozen, module = "latpath._native")]
pub struct Rules(Arc<Words>);

#[pymethods]
impl Rules {
    /// Checks what can be checked with no plan. Warnings point at the line that called the package.
    #[new]
    fn new(py: Python, words: Words) -> PyResult<Self> {
        let rules = Self(words.into());
        for message in rules.warnings(py)? {
            let category = py.get_type::<PyUserWarning>();
            PyErr::warn(py, &category, &CString::new(message)?, 2)?;
        }
        Ok(rules)
    }

    /// The counts by a statistic, the two terms of a probability, or else the one count.
    fn counts(&self, py: Python, tally: Tally, effort: Effort) -> PyResult<Held<Count>> {
        let is_probability = tally.probability;
        self.ask(py, tally, effort, move |task, board| {
            let counts = if is_probability {
                let (count, free) = task.counter.probability(board)?.into_parts();
                lowest_terms(&count, &free, task.is_forced)?.into()
            } else {
                task.counter.numbers(board)?
            };
            // The planner has admitted their memory.
            let mut held = Held::new(0, true)?;
            counts.iter().try_for_each(|count| held.push_count(count))?;
            Ok(held)
        })
    }

    fn decimal(&self, py: Python, tally: Tally, effort: Effort) -> PyResult<String> {
        self.ask(py, tally, effort, |task, board| task.counter.count(board))
    }

    fn explain(&self, py: Python, tally: Tally, effort: Effort) -> PyResult<String> {
        self.ask(py, tally, effort, |task, board| {
            task.counter.explanation(board)
        })
    }

    /// What `counts` gives for each of so many terms, end to end, and how many counts each has.
    fn sequence(
        &self,
        py: Python,
        terms: u64,
        stride: NonZeroU64,
        tally: Tally,
        effort: Effort,
    ) -> PyResult<(Held<Count>, Held<usize>)> {
        let words = Arc::clone(&self.0);
        effort.run(py, Planning::Unknown, move |task| {
            let mut held = Held::new(terms, task.is_forced)?;
            let mut lengths = Held::new(terms, task.is_forced)?;
            (words.query(&tally)).for_each_term(stride, &task.counter, |counts| {
                let counts = match counts {
                    [count, free] if tally.probability => {
                        &lowest_terms(count, free, task.is_forced)?
                    }
                    _ => counts,
                };
                lengths.push(counts.len(), 0)?;
                counts.iter().try_for_each(|count| held.push_count(count))
            })?;
            Ok((held, lengths))
        })
    }

    /// The first and the last row, and then column, as the user numbers them.
    fn extent(&self, py: Python) -> PyResult<[(i64, i64); 2]> {
        let origin = i64::from(self.0.cells);
        self.ask_of_paths(py, Effort::default(), move |_, board, _| {
            let ends = board.extent()?.map(|range| range.into_inner());
            Ok(ends.map(|(first, last)| (first + origin, last + origin)))
        })
    }

    /// The ways to each point of the extent, row after row.
    fn table(&self, py: Python, effort: Effort) -> PyResult<Held<Count>> {
        self.ask_of_paths(py, effort, |task, board, view| {
            pictures::table(task, board, view)
        })
    }

    fn picture(
        &self,
        py: Python,
        style: Style,
        path: Option<String>,
        effort: Effort,
    ) -> PyResult<String> {
        self.ask_of_paths(py, effort, move |task, board, view| {
            pictures::draw(task, board, view, style, path.as_deref())
        })
    }

    fn check_path(&self, py: Python, path: String) -> PyResult<()> {
        self.ask_of_paths(py, Effort::default(), move |_, board, _| {
            Ok(board.check_walk(&path)?)
        })
    }

    fn walks(&self, py: Python, effort: Effort) -> PyResult<Walks> {
        self.ask_of_paths(py, effort, |task, board, _| {
            let walks = board.walks(&task.lasting_options());
            Ok(Walks::new(walks.map_err(suggest_less)?, task.is_forced))
        })
    }
}

impl Rules {
    fn warnings(&self, py: Python) -> PyResult<Vec<String>> {
        let (words, tally) = (Arc::clone(&self.0), Tally::default());
        Effort::default().run(py, words.planning(&tally), move |_| {
            let (sender, warnings) = mpsc::channel();
            let counter = Counter::new(&Default::default(), move |notice| {
                if let Notice::Warning(message) = notice {
                    let _ = sender.send(spell(&message, None));
                }
            })?;
            words.query(&tally).with_board(&counter, |_| Ok(()))?;
            Ok(warnings.try_iter().collect())
        })
    }

    fn ask<T: Send + 'static>(
        &self,
        py: Python,
        tally: Tally,
        effort: Effort,
        question: impl Fn(&Task, &Board) -> Result<T> + Send + 'static,
    ) -> PyResult<T> {
        let words = Arc::clone(&self.0);
        effort.run(py, words.planning(&tally), move |task| {
            (words.query(&tally)).with_board(&task.counter, |board| question(task, board))
        })
    }

    /// For what needs single paths, from one start to one target.
    fn ask_of_paths<T: Send + 'static>(
        &self,
        py: Python,
        effort: Effort,
        question: impl Fn(&Task, &Board, View) -> Result<T> + Send + 'static,
    ) -> PyResult<T> {
        let words = Arc::clone(&self.0);
        effort.run(py, Planning::Unknown, move |task| {
            let query = words.query(&Tally::default());
            let view = query.view();
            question(task, &query.board(&task.counter)?, view)
        })
    }
}
