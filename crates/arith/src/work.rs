//! What one computation may use (threads, SIMD), and how it reports progress.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::thread::available_parallelism;

use once_cell::sync::OnceCell;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::simd::Kernel;

/// Estimated work between two calls of the watcher.
const REPORT_EVERY_NANOS: u64 = 2_000_000;

/// The watcher asked to stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cancelled;

/// Hears how many estimated nanoseconds of work are done, and may cancel the rest.
pub type Watcher<'a> = &'a (dyn Fn(f64) -> Result<(), Cancelled> + Sync);

/// The context of one computation.
pub struct Work<'a> {
    pub(crate) kernel: Kernel,
    threads: Option<NonZeroUsize>,
    pool: OnceCell<Option<ThreadPool>>,
    watcher: Option<Watcher<'a>>,
    done_nanos: AtomicU64,
}

impl Default for Work<'_> {
    fn default() -> Self {
        Self::new(None, None)
    }
}

impl<'a> Work<'a> {
    /// Allows up to `threads` threads, or one for each core. None starts until it is needed.
    pub fn new(threads: Option<NonZeroUsize>, watcher: Option<Watcher<'a>>) -> Self {
        Self {
            kernel: Kernel::detect(),
            threads,
            pool: OnceCell::new(),
            watcher,
            done_nanos: AtomicU64::new(0),
        }
    }

    /// Records progress, in the units of [`Cost::nanos`](crate::Cost::nanos).
    #[inline]
    pub fn advance(&self, nanos: f64) -> Result<(), Cancelled> {
        let Some(watcher) = self.watcher else {
            return Ok(());
        };
        let before = self.done_nanos.fetch_add(nanos as u64, Relaxed);
        let after = before.saturating_add(nanos as u64);
        if before / REPORT_EVERY_NANOS == after / REPORT_EVERY_NANOS {
            return Ok(());
        }
        watcher(after as f64)
    }

    /// Lets the watcher cancel, in a slow step whose progress is recorded elsewhere.
    pub(crate) fn poll(&self) -> Result<(), Cancelled> {
        (self.watcher).map_or(Ok(()), |watcher| {
            watcher(self.done_nanos.load(Relaxed) as f64)
        })
    }

    /// Whether [`Self::join`] would use a second thread. Asking starts the threads.
    pub(crate) fn is_parallel(&self) -> bool {
        self.pool().is_some()
    }

    /// How many threads it has. Asking starts them.
    pub(crate) fn threads(&self) -> usize {
        self.pool().map_or(1, ThreadPool::current_num_threads)
    }

    /// Runs both jobs: side by side if they are `large` and threads are allowed.
    pub(crate) fn join<A: Send, B: Send>(
        &self,
        large: bool,
        first: impl FnOnce() -> A + Send,
        second: impl FnOnce() -> B + Send,
    ) -> (A, B) {
        match large.then(|| self.pool()).flatten() {
            Some(pool) => pool.join(first, second),
            None => (first(), second()),
        }
    }

    fn pool(&self) -> Option<&ThreadPool> {
        let start = || {
            let cores = available_parallelism().ok()?;
            let threads = self.threads.unwrap_or(cores).min(cores).get();
            // If the system grants no thread, the caller's own does all the work.
            (threads > 1).then(|| ThreadPoolBuilder::new().num_threads(threads).build().ok())?
        };
        self.pool.get_or_init(start).as_ref()
    }
}

#[cfg(test)]
impl Work<'_> {
    /// One context for each kernel that this processor has.
    pub(crate) fn with_each_kernel() -> Vec<Self> {
        let with_kernel = |kernel| Self {
            kernel,
            ..Self::default()
        };
        Kernel::supported().map(with_kernel).collect()
    }

    pub(crate) fn started_threads(&self) -> bool {
        self.pool.get().is_some_and(Option::is_some)
    }
}
