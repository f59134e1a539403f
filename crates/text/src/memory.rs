//! Growth that input asks for. A failed allocation would abort the process, so it is tried first.

use std::collections::TryReserveError;

use crate::error::{Error, Result};

#[cold]
pub(crate) fn refusal(_: TryReserveError) -> Error {
    Error::too_large("the input needs more memory than the system grants")
}

/// Makes room for `additional` items, or refuses.
#[inline]
pub fn reserve<T>(items: &mut Vec<T>, additional: usize) -> Result {
    items.try_reserve(additional).map_err(refusal)
}

/// Appends an item, or refuses.
#[inline]
pub fn push<T>(items: &mut Vec<T>, item: T) -> Result {
    reserve(items, 1)?;
    items.push(item);
    Ok(())
}

pub(crate) fn copy<T: Copy>(items: &[T]) -> Result<Vec<T>> {
    let mut copy = Vec::new();
    reserve(&mut copy, items.len())?;
    copy.extend_from_slice(items);
    Ok(copy)
}
