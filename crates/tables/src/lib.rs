//! Lattice-path counts as compile-time constants: `no_std`, with no run-time dependency.
//!
//! ```
//! use latpath_tables::{RABBIT, lattice};
//!
//! const LAST_RABBIT: u64 = RABBIT[35];
//! const ROUTES: u128 = lattice(20, 20).unwrap();
//! assert_eq!(LAST_RABBIT, 6_232_570_989_814_602_524);
//! assert_eq!(ROUTES, 137_846_528_820);
//! ```

#![no_std]

include!(concat!(env!("OUT_DIR"), "/tables.rs"));

/// Counts the paths across an n×n board that do not cross the diagonal (HDU 2067), in O(1).
///
/// That is 2·Catalan(n), and 1 for n = 0. `None` means that the count passes `u128::MAX`.
///
/// ```
/// assert_eq!(latpath_tables::rabbit(12), Some(416_024));
/// assert_eq!(latpath_tables::rabbit(69), None);
/// ```
#[inline]
pub const fn rabbit(n: u64) -> Option<u128> {
    entry(&RABBIT_WIDE, n)
}

/// The n-th Catalan number, in O(1). `None` means that it passes `u128::MAX`.
///
/// ```
/// assert_eq!(latpath_tables::catalan(5), Some(42));
/// assert_eq!(latpath_tables::catalan(70), None);
/// ```
#[inline]
pub const fn catalan(n: u64) -> Option<u128> {
    entry(&CATALAN_WIDE, n)
}

/// Counts the paths from (0, 0) to (n, m), which is C(n + m, n).
///
/// `None` means that the count passes `u128::MAX`. It is a look-up within [`LATTICE_WIDE`], and
/// takes at most 65 steps beyond it.
///
/// ```
/// assert_eq!(latpath_tables::lattice(8, 6), Some(3003));
/// assert_eq!(latpath_tables::lattice(1_000_000, 2), Some(500_001_500_001));
/// assert_eq!(latpath_tables::lattice(66, 66), None);
/// ```
#[inline]
pub const fn lattice(n: u64, m: u64) -> Option<u128> {
    let (long, short) = if n < m { (m, n) } else { (n, m) };
    if long < LATTICE_WIDE.len() as u64 {
        Some(LATTICE_WIDE[n as usize][m as usize])
    } else if short < LATTICE_WIDE.len() as u64 {
        thin_lattice(long as u128, short as u128)
    } else {
        None
    }
}

const fn entry(table: &[u128], n: u64) -> Option<u128> {
    if n < table.len() as u64 {
        Some(table[n as usize])
    } else {
        None
    }
}

const fn thin_lattice(long: u128, short: u128) -> Option<u128> {
    let mut count: u128 = 1;
    let mut step = 1;
    while step <= short {
        // count · top / step is C(top, step), an integer. Splitting count by step keeps every
        // partial result below it, so only a count that does not fit can overflow.
        let top = long + step;
        let Some(whole) = (count / step).checked_mul(top) else {
            return None;
        };
        let Some(next) = whole.checked_add(count % step * top / step) else {
            return None;
        };
        count = next;
        step += 1;
    }
    Some(count)
}
