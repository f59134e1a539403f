//! The signals that ask this process to end, and a thread that waits for signals.

use std::{io, mem, ptr, thread};

use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::iterator::Signals;

pub const ENDING: [i32; 4] = [SIGINT, SIGTERM, SIGHUP, SIGQUIT];

const THREAD_STACK_BYTES: usize = 128 << 10;

/// Those that the parent did not have ignored. A handler would undo `nohup`.
pub fn heeded(signals: impl IntoIterator<Item = i32>) -> Vec<i32> {
    let signals = signals.into_iter();
    signals.filter(|&signal| !is_ignored(signal)).collect()
}

#[allow(unsafe_code)]
pub fn is_ignored(signal: i32) -> bool {
    // SAFETY: all zeros are a valid `sigaction`, and without a new action the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = mem::zeroed();
        libc::sigaction(signal, ptr::null(), &mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}

/// A handler may not lock or touch files, and the main thread may be busy, so a thread reacts.
pub fn watch(signals: &[i32], react: impl FnMut(i32) + Send + 'static) -> io::Result<()> {
    let mut signals = Signals::new(signals)?;
    thread::Builder::new()
        .stack_size(THREAD_STACK_BYTES)
        .spawn(move || signals.forever().for_each(react))?;
    Ok(())
}
