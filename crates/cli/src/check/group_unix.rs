//! Runs a program in a process group, which pauses and ends when this process does.

use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use std::{fs, io};

use rustix::process::{Pid, Resource, Signal, getrlimit, kill_process_group, setrlimit};
use signal_hook::consts::{SIGCHLD, SIGTSTP};
use signal_hook::{flag, low_level};

#[cfg(target_os = "linux")]
use super::orphans::Orphanage;
use crate::signals;

/// As on many judges. The limit is also each thread's default size, so it is not simply lifted.
const LARGE_STACK_BYTES: u64 = 256 << 20;

/// Under a cap on memory, this many stacks must fit, or a program could not start its threads.
const STACKS_PER_CAP: u64 = 32;

pub struct Supervisor {
    state: Arc<Mutex<State>>,
    has_large_stack: bool,
}

/// A signal is handled under the lock, so no program starts and no clock is read meanwhile.
struct State {
    group: Option<Pid>,
    /// The zero of the clock. Each pause moves it forward.
    origin: Instant,
    scratch: Option<PathBuf>,
    #[cfg(target_os = "linux")]
    orphanage: Orphanage,
}

impl Supervisor {
    pub fn new(scratch: Option<PathBuf>) -> io::Result<Self> {
        // While this signal is ignored, the system throws exit statuses away.
        if signals::is_ignored(SIGCHLD) {
            flag::register(SIGCHLD, Arc::default())?;
        }
        let state = Arc::new(Mutex::new(State {
            group: None,
            origin: Instant::now(),
            scratch,
            #[cfg(target_os = "linux")]
            orphanage: Orphanage::open(),
        }));
        let heeded = signals::heeded(signals::ENDING.into_iter().chain([SIGTSTP]));
        let shared = Arc::clone(&state);
        signals::watch(&heeded, move |signal| lock(&shared).obey(signal))?;
        Ok(Self {
            state,
            has_large_stack: enlarge_stack(),
        })
    }

    pub fn start(&self, mut command: Command) -> io::Result<Group> {
        let mut state = lock(&self.state);
        let leader = command.process_group(0).spawn()?;
        state.group = Some(Pid::from_child(&leader));
        Ok(Group {
            leader,
            state: Arc::clone(&self.state),
        })
    }

    /// It stands still from Ctrl-Z until the job goes on.
    pub fn clock(&self) -> Duration {
        lock(&self.state).origin.elapsed()
    }

    pub fn has_large_stack(&self) -> bool {
        self.has_large_stack
    }
}

fn lock(state: &Mutex<State>) -> MutexGuard<'_, State> {
    state.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Errors are ignored here, since they mean that there is no process left to signal.
impl State {
    /// The terminal signals only our own group, so the program's is told from here.
    fn obey(&mut self, signal: i32) {
        if signal == SIGTSTP {
            let paused = Instant::now();
            self.send(Signal::STOP);
            let _ = low_level::emulate_default_handler(signal);
            self.send(Signal::CONT);
            self.origin += paused.elapsed();
        } else {
            self.send(Signal::KILL);
            self.release();
            let _ = self.scratch.as_ref().map(fs::remove_dir_all);
            let _ = low_level::emulate_default_handler(signal);
        }
    }

    fn send(&self, signal: Signal) {
        if let Some(group) = self.group {
            let _ = kill_process_group(group, signal);
        }
    }

    /// Forgets a group that was killed, and kills those that had left it.
    fn release(&mut self) {
        self.group = None;
        #[cfg(target_os = "linux")]
        self.orphanage.stop_all();
    }
}

/// A program and all that it started. A drop kills them.
pub struct Group {
    leader: Child,
    state: Arc<Mutex<State>>,
}

impl Group {
    /// How the program itself ended, if it has.
    pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        self.leader.try_wait()
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        let mut state = lock(&self.state);
        state.send(Signal::KILL);
        let _ = self.leader.kill().and_then(|()| self.leader.wait());
        state.release();
    }
}

/// Raises this process's limit, which programs inherit, and says whether it is now large.
fn enlarge_stack() -> bool {
    let mut stack = getrlimit(Resource::Stack);
    let memory_cap = getrlimit(Resource::As).current;
    let bounds = [stack.maximum, memory_cap.map(|cap| cap / STACKS_PER_CAP)];
    let wanted = bounds
        .into_iter()
        .flatten()
        .fold(LARGE_STACK_BYTES, u64::min);
    stack.current = stack.current.map(|bytes| bytes.max(wanted));
    setrlimit(Resource::Stack, stack).is_ok()
        && stack.current.is_none_or(|bytes| bytes >= LARGE_STACK_BYTES)
}

/// The name of the signal that killed a program, if one did.
pub fn crash_name(status: ExitStatus) -> Option<&'static str> {
    Some(low_level::signal_name(status.signal()?).unwrap_or("a signal"))
}
