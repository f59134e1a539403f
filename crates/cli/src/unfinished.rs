//! Files that must not outlive a run that fails or is interrupted: drafts, and half a set of cases.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Files are made and kept under this lock, so a signal finds each either listed or finished.
static REGISTRY: Mutex<Registry> = Mutex::new(Registry {
    paths: BTreeSet::new(),
    signal: None,
});

struct Registry {
    paths: BTreeSet<PathBuf>,
    /// Once signals are watched for: the one that has come, or 0.
    signal: Option<Arc<AtomicUsize>>,
}

impl Registry {
    /// The caller's lock is held to the end, so that no other file is made.
    fn end_if_signalled(&self) {
        let signal = self.signal.as_ref().map_or(0, |signal| signal.load(SeqCst));
        if signal == 0 {
            return;
        }
        for path in &self.paths {
            let _ = fs::remove_file(path);
        }
        #[cfg(unix)]
        let _ = signal_hook::low_level::emulate_default_handler(signal as i32);
        #[cfg(windows)]
        std::process::exit(signal as i32);
    }
}

fn registry() -> MutexGuard<'static, Registry> {
    REGISTRY.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Files that are removed on a drop or a signal, unless they are kept first.
#[derive(Default)]
pub struct Unfinished(Vec<PathBuf>);

impl Unfinished {
    /// Adds the new file that `create` makes.
    pub fn create(
        &mut self,
        create: impl FnOnce() -> io::Result<(File, PathBuf)>,
    ) -> io::Result<(File, PathBuf)> {
        let mut registry = registry();
        if registry.signal.is_none() {
            registry.signal = Some(watch_for_signals()?);
        }
        let (file, path) = create()?;
        registry.paths.insert(path.clone());
        self.0.push(path.clone());
        Ok((file, path))
    }

    /// Keeps all the files if `last_step`, which may rename them, succeeds.
    pub fn keep(mut self, last_step: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
        let mut registry = registry();
        // Ctrl-C also ends the program that feeds this one, so the input only seems to be whole.
        registry.end_if_signalled();
        last_step()?;
        for path in self.0.drain(..) {
            registry.paths.remove(&path);
        }
        Ok(())
    }
}

impl Drop for Unfinished {
    fn drop(&mut self) {
        let mut registry = registry();
        for path in &self.0 {
            // The failure that led here matters more than this one.
            let _ = fs::remove_file(path);
            registry.paths.remove(path);
        }
    }
}

#[cfg(unix)]
fn watch_for_signals() -> io::Result<Arc<AtomicUsize>> {
    use crate::signals::{ENDING, heeded, watch};

    let (heeded, received) = (heeded(ENDING), Arc::default());
    for &signal in &heeded {
        signal_hook::flag::register_usize(signal, Arc::clone(&received), signal as usize)?;
    }
    watch(&heeded, |_| registry().end_if_signalled())?;
    Ok(received)
}

/// Ctrl-C has no number here, so it goes by the status that it ends a process with.
#[cfg(windows)]
fn watch_for_signals() -> io::Result<Arc<AtomicUsize>> {
    use windows_sys::Win32::Foundation::STATUS_CONTROL_C_EXIT;

    let received = Arc::new(AtomicUsize::new(0));
    let signal = Arc::clone(&received);
    ctrlc::set_handler(move || {
        signal.store(STATUS_CONTROL_C_EXIT as usize, SeqCst);
        registry().end_if_signalled();
    })
    .map_err(io::Error::other)?;
    Ok(received)
}
