//! The signals that ask this process to end.

use std::fs;

use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

pub const ENDING: [i32; 4] = [SIGINT, SIGTERM, SIGHUP, SIGQUIT];

/// Those that the parent did not have ignored. A handler would undo `nohup`.
pub fn heeded() -> Vec<i32> {
    // Where the system does not say, the one that `nohup` ignores is left alone.
    let ignored = ignored_mask().unwrap_or(bit(SIGHUP));
    let mut signals = ENDING.to_vec();
    signals.retain(|&signal| ignored & bit(signal) == 0);
    signals
}

fn bit(signal: i32) -> u128 {
    1 << (signal - 1)
}

fn ignored_mask() -> Option<u128> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let mask = status
        .lines()
        .find_map(|line| line.strip_prefix("SigIgn:"))?;
    u128::from_str_radix(mask.trim(), 16).ok()
}
