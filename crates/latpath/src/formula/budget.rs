//! The estimated work that a search may do, and what it has done.

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use latpath_arith::{Cancelled, Cost, Counted, Work};

use crate::error::Error;
use crate::run::Options;

pub struct Budget {
    pub nanos: f64,
    spent: Arc<AtomicU64>,
    /// Whatever runs under them reports the share that is spent, and not its own progress.
    pub options: Options,
}

impl Budget {
    pub fn new(time: Duration, options: &Options) -> Self {
        let (nanos, spent) = (time.as_nanos() as f64, Arc::new(AtomicU64::new(0)));
        let watched = Arc::clone(&spent);
        Self {
            options: options.reporting(move || (watched.load(Relaxed) as f64 / nanos).min(1.0)),
            nanos,
            spent,
        }
    }

    pub fn left(&self) -> f64 {
        self.nanos - self.spent.load(Relaxed) as f64
    }

    pub fn spend(&self, nanos: f64) {
        self.spent.fetch_add(nanos as u64, Relaxed);
    }

    /// Runs a job whose cost is not known ahead, and pays for it. `None` if it is not done within `nanos`.
    pub fn attempt<T>(
        &self,
        nanos: f64,
        job: impl FnOnce(&Work) -> Counted<T>,
    ) -> Result<Option<T>, Error> {
        let (paid, is_over) = (AtomicU64::new(0), AtomicBool::new(false));
        let outcome = self.options.run(Cost::time(self.nanos), |watched| {
            let watcher = |done: f64| {
                let more = done - paid.swap(done as u64, Relaxed) as f64;
                self.spend(more);
                watched.advance(more)?;
                is_over.store(done > nanos, Relaxed);
                if done > nanos { Err(Cancelled) } else { Ok(()) }
            };
            job(&Work::new(Some(NonZeroUsize::MIN), Some(&watcher)))
        });
        match outcome {
            Err(Cancelled) if is_over.load(Relaxed) => Ok(None),
            outcome => outcome.map(Some).map_err(Error::cancelled),
        }
    }

    /// The same for a job that has to be done.
    pub fn run<T>(&self, job: impl FnOnce(&Work) -> Counted<T>) -> Result<T, Error> {
        self.attempt(f64::INFINITY, job)?.ok_or(Error::Cancelled)
    }
}
