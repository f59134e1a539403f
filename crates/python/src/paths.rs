//! Listing, ranking and sampling.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use latpath_text::Result;
use pyo3::prelude::*;
use pyo3::types::PyInt;

use crate::answers::{Count, Held};
use crate::errors::suggest_less;
use crate::integers::natural;
use crate::running::{Planning, RunOptions, go_on};

/// A listing comes in batches that take this long, to spread the cost of a thread.
const BATCH_TIME: Duration = Duration::from_millis(2);

/// The paths of a board.
#[pyclass(frozen, module = "latpath._native")]
pub struct Walks {
    walks: latpath::Walks,
    is_forced: bool,
}

/// A place in the list of paths. Each belongs to one Python generator, so its lock is never waited for.
#[pyclass(frozen, module = "latpath._native")]
pub struct Listing(Arc<Mutex<dyn Iterator<Item = String> + Send>>);

impl Walks {
    pub fn new(walks: latpath::Walks, is_forced: bool) -> Self {
        Self { walks, is_forced }
    }

    /// The limits are those that the walks were made with.
    fn ask<T: Send + 'static>(
        &self,
        py: Python,
        question: impl Fn(&latpath::Walks) -> Result<T> + Send + 'static,
    ) -> PyResult<T> {
        let walks = self.walks.clone();
        RunOptions::default().run(py, Planning::Unknown, move |_| question(&walks))
    }
}

#[pymethods]
impl Walks {
    fn listing(&self) -> Listing {
        Listing(Arc::new(Mutex::new(self.walks.iter())))
    }

    fn nth(&self, rank: &Bound<PyInt>) -> PyResult<String> {
        let (py, rank) = (rank.py(), natural(rank)?);
        self.ask(py, move |walks| walks.nth(&rank).map_err(suggest_less))
    }

    fn rank(&self, py: Python, path: String) -> PyResult<Count> {
        self.ask(py, move |walks| {
            Ok(Count::from(&walks.rank(&path).map_err(suggest_less)?))
        })
    }

    /// There are none if the board has no path.
    fn sample(&self, py: Python, count: u64, seed: u64) -> PyResult<Held<String>> {
        let is_forced = self.is_forced;
        self.ask(py, move |walks| {
            let mut held = Held::new(count, is_forced)?;
            for (_, path) in (0..count).zip(walks.sample(seed).map_err(suggest_less)?) {
                go_on()?;
                let bytes = path.len() as u64;
                held.push(path, bytes)?;
            }
            Ok(held)
        })
    }
}

#[pymethods]
impl Listing {
    /// The next paths, which are none only at the end.
    fn batch(&self, py: Python) -> PyResult<Vec<String>> {
        let paths = Arc::clone(&self.0);
        RunOptions::default().run(py, Planning::Unknown, move |_| {
            let mut paths = paths.lock().unwrap_or_else(PoisonError::into_inner);
            let (start, mut batch) = (Instant::now(), Vec::new());
            for path in &mut *paths {
                batch.push(path);
                if start.elapsed() >= BATCH_TIME {
                    break;
                }
            }
            Ok(batch)
        })
    }
}
