//! Limits, threads and progress.

use std::fmt;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;

use latpath_arith::{Cancelled, Cost, Watcher, Work};

use super::estimate;
use crate::error::Error;
use crate::memory::system_grants;

type Progress = dyn Fn(f64) -> ControlFlow<()> + Send + Sync;

/// How a count may run. By default: ten minutes, 4 GiB, every core and no progress reports.
///
/// The limits apply to the planner's estimate, before any work starts. Its times are those of one
/// core of a desktop processor, whatever the machine, and a running count is never timed out. The plan
/// itself can differ with the memory that the system grants and with the tables that a
/// [`Modulus`](crate::Modulus) already has.
///
/// ```
/// use std::time::Duration;
/// use latpath::{Board, Error, Options};
///
/// let options = Options::new().time_limit(Duration::from_millis(1)).threads(1);
/// assert!(Board::new(100, 100).plan(&options).is_ok());
/// let refusal = Board::new(1_000_000, 1_000_000).plan(&options);
/// assert!(matches!(refusal, Err(Error::TooLarge(_))));
/// ```
#[derive(Clone)]
pub struct Options {
    pub(crate) limit: Cost,
    threads: Option<NonZeroUsize>,
    progress: Option<Arc<Progress>>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            limit: Cost {
                nanos: 600e9,
                bytes: (4u64 << 30) as f64,
            },
            threads: None,
            progress: None,
        }
    }
}

impl fmt::Debug for Options {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Options")
            .field("limit", &self.limit)
            .field("threads", &self.threads)
            .finish_non_exhaustive()
    }
}

impl Options {
    /// The defaults.
    pub fn new() -> Self {
        Self::default()
    }

    /// Refuses work that is estimated to take longer.
    #[must_use]
    pub fn time_limit(mut self, limit: Duration) -> Self {
        self.limit.nanos = limit.as_nanos() as f64;
        self
    }

    /// Refuses work that is estimated to need more bytes.
    #[must_use]
    pub fn memory_limit(mut self, bytes: u64) -> Self {
        self.limit.bytes = bytes as f64;
        self
    }

    /// Lifts both limits. Work is still refused if the system will not grant its memory.
    #[must_use]
    pub fn unlimited(mut self) -> Self {
        self.limit.nanos = f64::INFINITY;
        self.memory_limit(u64::MAX)
    }

    /// Uses at most this many threads; 0 means one for each core. Only long multiplications start any.
    #[must_use]
    pub fn threads(mut self, threads: usize) -> Self {
        self.threads = NonZeroUsize::new(threads);
        self
    }

    /// Calls `report` every few milliseconds of work, from any thread, with the estimated fraction
    /// done, from 0 to 1. If it breaks, the count ends with [`Error::Cancelled`]. It must not use the
    /// count's own [`Modulus`](crate::Modulus), which is locked while a table grows.
    #[must_use]
    pub fn progress(
        mut self,
        report: impl Fn(f64) -> ControlFlow<()> + Send + Sync + 'static,
    ) -> Self {
        self.progress = Some(Arc::new(report));
        self
    }

    /// For a part of some larger work, which knows better what fraction is done.
    pub(crate) fn reporting(&self, fraction: impl Fn() -> f64 + Send + Sync + 'static) -> Self {
        match self.progress.clone() {
            Some(report) => self.clone().progress(move |_| report(fraction())),
            None => self.clone(),
        }
    }

    /// Orders costs so that a slower way within the limits beats a faster one past them.
    pub(crate) fn rank(&self, cost: Cost) -> impl Ord + use<> {
        (cost.bytes > self.limit.bytes, cost.nanos as u128)
    }

    /// Refuses work that passes a limit.
    pub(crate) fn admit(&self, cost: Cost) -> Result<(), Error> {
        let obstacle = if cost.nanos > self.limit.nanos {
            format!("past the limit of {}", estimate::time(self.limit.nanos))
        } else if cost.bytes > self.limit.bytes && self.limit.bytes < u64::MAX as f64 {
            format!("past the limit of {}", estimate::memory(self.limit.bytes))
        } else if !system_grants(cost.bytes) {
            "more memory than the system grants".to_owned()
        } else {
            return Ok(());
        };
        let estimate = estimate::describe(cost);
        Err(Error::too_costly(format!(
            "this would take {estimate}, {obstacle}"
        )))
    }

    /// Admits a job and runs it.
    pub(crate) fn perform<T>(
        &self,
        cost: Cost,
        job: impl FnOnce(&Work) -> Result<T, Cancelled>,
    ) -> Result<T, Error> {
        self.admit(cost)?;
        self.run(cost, job).map_err(Error::cancelled)
    }

    /// Runs a job whose whole cost is `cost`.
    pub(crate) fn run<T>(&self, cost: Cost, job: impl FnOnce(&Work) -> T) -> T {
        let watcher = self.progress.as_ref().map(|report| {
            move |done: f64| match report((done / cost.nanos).min(1.0)) {
                ControlFlow::Continue(()) => Ok(()),
                ControlFlow::Break(()) => Err(Cancelled),
            }
        });
        job(&Work::new(
            self.threads,
            watcher.as_ref().map(|watcher| watcher as Watcher),
        ))
    }
}
