//! A progress bar on stderr, for a terminal and only once a job has proved slow.

use std::io::{self, IsTerminal};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

const STEPS: u64 = 1000;

pub struct Progress {
    delay: Duration,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    started: Option<Instant>,
    bar: Option<ProgressBar>,
}

impl Progress {
    /// `None` unless stderr is a terminal.
    pub fn after(delay: Duration) -> Option<Self> {
        io::stderr().is_terminal().then(|| Self {
            delay,
            state: Mutex::default(),
        })
    }

    pub fn report(&self, fraction: f64) {
        let mut state = self.state();
        let elapsed = state.started.get_or_insert_with(Instant::now).elapsed();
        if elapsed >= self.delay {
            let bar = state.bar.get_or_insert_with(|| {
                let style = ProgressStyle::with_template("{wide_bar} {percent:>3}% {elapsed}");
                let bar = ProgressBar::new(STEPS).with_elapsed(elapsed);
                bar.with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
            });
            // The fraction is an estimate, so the bar never claims to be done.
            bar.set_position((fraction.min(0.99) * STEPS as f64) as u64);
        }
    }

    /// Removes the bar and starts the delay again.
    pub fn clear(&self) {
        if let Some(bar) = std::mem::take(&mut *self.state()).bar {
            bar.finish_and_clear();
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.clear();
    }
}
