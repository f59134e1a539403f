//! Stops a program with all that it started, also when this process is told to end.

use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};

use rustix::process::{Pid, Signal, kill_process_group};
use signal_hook::{flag, low_level};

pub struct Supervisor {
    /// While no program runs, signals have their usual effect.
    is_idle: Arc<AtomicBool>,
    /// A signal that waits until the program is stopped, or 0.
    pending: Arc<AtomicUsize>,
    #[cfg(target_os = "linux")]
    orphanage: orphans::Orphanage,
}

impl Supervisor {
    pub fn new() -> io::Result<Self> {
        let (is_idle, pending) = (Arc::new(AtomicBool::new(true)), Arc::default());
        for signal in crate::signals::ENDING {
            flag::register_conditional_default(signal, Arc::clone(&is_idle))?;
            flag::register_usize(signal, Arc::clone(&pending), signal as usize)?;
        }
        Ok(Self {
            is_idle,
            pending,
            #[cfg(target_os = "linux")]
            orphanage: orphans::Orphanage::open(),
        })
    }

    pub fn start(&self, command: &mut Command) -> io::Result<Child> {
        self.is_idle.store(false, SeqCst);
        command
            .process_group(0)
            .spawn()
            .inspect_err(|_| self.rest())
    }

    pub fn is_interrupted(&self) -> bool {
        self.pending.load(SeqCst) != 0
    }

    /// Errors are ignored here, since they mean that there is nothing left to stop.
    pub fn stop(&self, child: &mut Child) {
        let _ = kill_process_group(Pid::from_child(child), Signal::KILL);
        let _ = child.kill().and_then(|()| child.wait());
        #[cfg(target_os = "linux")]
        self.orphanage.stop_all();
        self.rest();
    }

    fn rest(&self) {
        self.is_idle.store(true, SeqCst);
        if self.is_interrupted() {
            let _ = low_level::emulate_default_handler(self.pending.load(SeqCst) as i32);
        }
    }
}

/// The name of the signal that killed a program, if one did.
pub fn fatal_signal(status: ExitStatus) -> Option<&'static str> {
    Some(low_level::signal_name(status.signal()?).unwrap_or("a signal"))
}

/// A process can leave its group. On Linux it still becomes our child when its parent dies.
#[cfg(target_os = "linux")]
mod orphans {
    use std::fs;

    use rustix::process::{
        Pid, Signal, WaitId, WaitIdOptions, WaitOptions, getpid, kill_process, set_child_subreaper,
        waitid, waitpid,
    };

    pub struct Orphanage {
        /// Children that a shell started before it became this process. They are not ours to stop.
        inherited: Vec<Pid>,
    }

    impl Orphanage {
        pub fn open() -> Self {
            // Without this, the group is still stopped.
            let _ = set_child_subreaper(Some(getpid()));
            Self {
                inherited: children(),
            }
        }

        pub fn stop_all(&self) {
            loop {
                let mut orphans = children();
                orphans.retain(|&child| {
                    !self.inherited.contains(&child) && kill_process(child, Signal::KILL).is_ok()
                });
                if orphans.is_empty() {
                    return;
                }
                // As each ends, its own children come to us for the next round.
                orphans
                    .into_iter()
                    .for_each(|orphan| _ = waitpid(Some(orphan), WaitOptions::empty()));
            }
        }
    }

    fn children() -> Vec<Pid> {
        // Usually there are none, which is far cheaper to ask than to read from /proc.
        let peek = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        let processes = waitid(WaitId::All, peek)
            .ok()
            .and_then(|_| fs::read_dir("/proc").ok());
        let child = |entry: fs::DirEntry| {
            let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
            let stat = fs::read(entry.path().join("stat")).ok()?;
            // The name in brackets may hold anything. The state and the parent follow it.
            let parent = String::from_utf8_lossy(&stat)
                .rsplit_once(')')?
                .1
                .split_whitespace()
                .nth(1)?
                .parse()
                .ok()?;
            (Pid::from_raw(parent)? == getpid()).then_some(pid)
        };
        processes
            .into_iter()
            .flatten()
            .flatten()
            .filter_map(child)
            .collect()
    }
}
