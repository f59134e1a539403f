//! Files that must not outlive a run that fails or is interrupted: drafts, and half a set of cases.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io;
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// Files are made and kept under this lock, so a signal finds each either listed or finished.
static REGISTRY: Mutex<Registry> = Mutex::new(Registry {
    paths: BTreeSet::new(),
    is_watched: false,
});

struct Registry {
    paths: BTreeSet<PathBuf>,
    is_watched: bool,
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
        if !registry.is_watched {
            watch_for_signals()?;
            registry.is_watched = true;
        }
        let (file, path) = create()?;
        registry.paths.insert(path.clone());
        self.0.push(path.clone());
        Ok((file, path))
    }

    /// Keeps all the files, whether or not they have been renamed.
    pub fn keep(mut self) {
        let mut registry = registry();
        for path in self.0.drain(..) {
            registry.paths.remove(&path);
        }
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
fn watch_for_signals() -> io::Result<()> {
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::emulate_default_handler;

    const STACK_BYTES: usize = 128 << 10;

    let mut signals = Signals::new(crate::signals::heeded())?;
    let watch = move || {
        for signal in &mut signals {
            // The lock is held to the end, so that no other file is made.
            let registry = registry();
            for path in &registry.paths {
                let _ = fs::remove_file(path);
            }
            let _ = emulate_default_handler(signal);
        }
    };
    std::thread::Builder::new()
        .stack_size(STACK_BYTES)
        .spawn(watch)
        .map(drop)
}

#[cfg(not(unix))]
fn watch_for_signals() -> io::Result<()> {
    Ok(())
}
