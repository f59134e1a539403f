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

/// A handler may not touch files, and the main thread may be deep in a count, so a thread waits.
#[cfg(unix)]
fn watch_for_signals() -> io::Result<Arc<AtomicUsize>> {
    const STACK_BYTES: usize = 128 << 10;

    let (heeded, received) = (crate::signals::heeded(), Arc::default());
    for &signal in &heeded {
        signal_hook::flag::register_usize(signal, Arc::clone(&received), signal as usize)?;
    }
    let mut signals = signal_hook::iterator::Signals::new(heeded)?;
    let watch = move || {
        signals
            .forever()
            .for_each(|_| registry().end_if_signalled())
    };
    std::thread::Builder::new()
        .stack_size(STACK_BYTES)
        .spawn(watch)?;
    Ok(received)
}

#[cfg(not(unix))]
fn watch_for_signals() -> io::Result<Arc<AtomicUsize>> {
    Ok(Arc::default())
}
