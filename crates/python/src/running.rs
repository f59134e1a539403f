//! Runs work so that Ctrl-C and other threads get their turn.
//!
//! Long work has a thread of its own, which never touches Python. The caller waits without the GIL and
//! looks for signals, so an interrupt is prompt whatever the work is doing, and no signal handler runs
//! under one of the library's locks. The work is then told to stop, and is not waited for.

use std::cell::OnceCell;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{panic, thread};

use latpath::{Modulus, Options};
use latpath_text::{Counter, ErrorKind, Result, Setting};
use pyo3::prelude::*;

use crate::errors::raise;
use crate::{integers, moduli};

/// Work with a shorter estimate keeps the GIL. Python's own threads hold it for 5 ms at a time.
const BRIEF: Duration = Duration::from_millis(2);

const SIGNAL_CHECKS_EVERY: Duration = Duration::from_millis(10);

/// What the command line's main thread has.
const STACK_BYTES: usize = 8 << 20;

thread_local! {
    /// On a thread that was started for some work: whether its caller has left.
    static STOP: OnceCell<Arc<AtomicBool>> = const { OnceCell::new() };
}

/// The keywords `mod`, `force` and `threads`.
#[derive(Clone, Copy, Default)]
pub struct RunOptions {
    pub modulus: Option<u64>,
    pub is_forced: bool,
    /// 0 for every core.
    threads: usize,
}

/// What work is done with.
pub struct Task {
    pub counter: Counter,
    pub modulus: Option<Arc<Modulus>>,
    pub is_forced: bool,
}

/// Whether work is sure to be planned quickly. Only then is it worth asking if it is brief.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Planning {
    Quick,
    Unknown,
}

impl RunOptions {
    #[inline]
    pub fn new(
        modulus: Option<&Bound<PyAny>>,
        is_forced: bool,
        threads: Option<&Bound<PyAny>>,
    ) -> PyResult<Self> {
        let modulus =
            modulus.map(|value| integers::positive(value, Setting::Modulus, "the modulus"));
        let threads =
            threads.map(|value| integers::positive(value, Setting::Threads, "a number of threads"));
        Ok(Self {
            modulus: modulus.transpose()?,
            is_forced,
            threads: (threads.transpose()?.unwrap_or(0).try_into()).unwrap_or(usize::MAX),
        })
    }

    pub fn run<T: Send + 'static>(
        self,
        py: Python,
        planning: Planning,
        work: impl Fn(&Task) -> Result<T> + Send + 'static,
    ) -> PyResult<T> {
        let modulus = (self.modulus.map(|value| moduli::take(py, value))).transpose()?;
        let attempt = (planning == Planning::Quick).then(|| {
            let mut task = self.task(modulus.clone(), Options::new().time_limit(BRIEF));
            // Nobody reads this refusal, so no modulus is tried out for it.
            task.counter.offers_modulus = false;
            work(&task)
        });
        let outcome = match attempt {
            Some(Ok(answer)) => py.check_signals().map(|()| answer),
            Some(Err(error)) if error.kind() != ErrorKind::TooLarge => Err(raise(error)),
            _ => {
                let modulus = modulus.clone();
                on_own_thread(py, move |stop| work(&self.long_task(modulus, stop)))
            }
        };
        if let Some(modulus) = modulus {
            moduli::give_back(py, modulus);
        }
        outcome
    }

    fn long_task(self, modulus: Option<Arc<Modulus>>, stop: Arc<AtomicBool>) -> Task {
        let options = Options::new().progress(move |_| flow(stop.load(Relaxed)));
        match self.is_forced {
            true => self.task(modulus, options.unlimited()),
            false => self.task(modulus, options),
        }
    }

    fn task(self, modulus: Option<Arc<Modulus>>, options: Options) -> Task {
        let mut counter = Counter::default().with_shared_modulus(modulus.clone());
        counter.options = options.threads(self.threads);
        Task {
            counter,
            modulus,
            is_forced: self.is_forced,
        }
    }
}

impl FromPyObject<'_, '_> for RunOptions {
    type Error = PyErr;

    fn extract(keywords: Borrowed<PyAny>) -> PyResult<Self> {
        let (modulus, force, threads): (Option<Bound<_>>, Bound<PyAny>, Option<Bound<_>>) =
            keywords.extract()?;
        Self::new(modulus.as_ref(), force.is_truthy()?, threads.as_ref())
    }
}

impl Task {
    /// For an object that keeps its options: they stop whichever later call is interrupted.
    pub fn lasting_options(&self) -> Options {
        (self.counter.options.clone()).progress(|_| flow(go_on().is_err()))
    }
}

fn flow(is_stopped: bool) -> ControlFlow<()> {
    match is_stopped {
        true => ControlFlow::Break(()),
        false => ControlFlow::Continue(()),
    }
}

/// For loops outside the library: an error if the caller of this thread's work has left.
pub fn go_on() -> Result {
    match STOP.with(|stop| stop.get().is_some_and(|stop| stop.load(Relaxed))) {
        true => Err(latpath::Error::Cancelled.into()),
        false => Ok(()),
    }
}

fn on_own_thread<T: Send + 'static>(
    py: Python,
    work: impl FnOnce(Arc<AtomicBool>) -> Result<T> + Send + 'static,
) -> PyResult<T> {
    let (stop, (sender, mut receiver)) = (Arc::new(AtomicBool::new(false)), mpsc::channel());
    let own_stop = Arc::clone(&stop);
    let builder = thread::Builder::new().stack_size(STACK_BYTES);
    let thread = builder.spawn(move || {
        let stop = STOP.with(|stop| Arc::clone(stop.get_or_init(|| own_stop)));
        // Nobody listens after an interrupt.
        let _ = sender.send(work(stop));
    })?;
    loop {
        let receiver = &mut receiver;
        match py.detach(move || receiver.recv_timeout(SIGNAL_CHECKS_EVERY)) {
            Ok(outcome) => return outcome.map_err(raise),
            Err(RecvTimeoutError::Timeout) => {
                (py.check_signals()).inspect_err(|_| stop.store(true, Relaxed))?;
            }
            Err(RecvTimeoutError::Disconnected) => {
                panic::resume_unwind(thread.join().expect_err("only a panic sends nothing"))
            }
        }
    }
}
