//! The estimated work that a search may do, and what it has done.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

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
}
