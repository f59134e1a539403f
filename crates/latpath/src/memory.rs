//! Asks the system for memory before the work that needs it, since a later failure would abort.

use std::hint::black_box;

/// Smaller amounts are taken for granted.
const PROBED_BYTES: f64 = (8 << 20) as f64;

/// Reserves the memory without touching it. WebAssembly never gives memory back, so there the size
/// of the address space has to do.
pub fn system_grants(bytes: f64) -> bool {
    if bytes < PROBED_BYTES || cfg!(target_family = "wasm") {
        return bytes < isize::MAX as f64;
    }
    let mut probe = Vec::<u8>::new();
    let granted = probe.try_reserve_exact(bytes as usize).is_ok();
    black_box(&probe);
    granted
}
