//! The moduli that were used last, with their tables.
//!
//! A modulus is locked while a table grows. So a count takes its modulus out of this store, and another
//! thread that wants it meanwhile makes its own. What is kept is then never locked: no call waits for
//! another, and a forked child inherits no lock. The store's own lock is only held with the GIL, which
//! a fork holds too.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use latpath::Modulus;
use pyo3::prelude::*;

use crate::errors::raise;

const MOST_KEPT: usize = 8;

/// The latest is last.
static KEPT: Mutex<Vec<Arc<Modulus>>> = Mutex::new(Vec::new());

#[inline]
fn kept(_: Python) -> MutexGuard<'static, Vec<Arc<Modulus>>> {
    KEPT.lock().unwrap_or_else(PoisonError::into_inner)
}

#[inline]
fn find(kept: &[Arc<Modulus>], value: u64) -> Option<usize> {
    kept.iter().rposition(|modulus| modulus.get() == value)
}

/// C(n, k), if kept tables hold it.
#[inline]
pub fn tabled_binomial(py: Python, value: u64, n: u64, k: u64) -> Option<u64> {
    let mut kept = kept(py);
    let index = find(&kept, value)?;
    kept[index..].rotate_left(1);
    kept.last()?.tabled_binomial(n, k)
}

pub fn take(py: Python, value: u64) -> PyResult<Arc<Modulus>> {
    let mut kept = kept(py);
    match find(&kept, value) {
        Some(index) => Ok(kept.remove(index)),
        None => Modulus::new(value).map(Arc::new).map_err(raise),
    }
}

/// Keeps a modulus, unless an interrupted count is still using it.
pub fn give_back(py: Python, modulus: Arc<Modulus>) {
    if Arc::strong_count(&modulus) == 1 {
        let mut kept = kept(py);
        if kept.len() == MOST_KEPT {
            kept.remove(0);
        }
        kept.push(modulus);
    }
}
