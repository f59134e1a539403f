//! The river-crossing pawn in constant time: `no_std`, with no allocation, and `const`.
//!
//! ```
//! const SAMPLE: Option<u128> = latpath_pawn::pawn(8, 6, 0, 4);
//! assert_eq!(SAMPLE, Some(1617));
//! ```

#![no_std]

// `latpath` shares these constants. They are no part of the stable interface.
#[doc(hidden)]
pub mod knight;
mod small;
mod wide;

/// Counts the paths from (0, 0) to (n, m) that avoid a knight at (x, y) and the points that it
/// attacks (NOIP 2002, Luogu P1002). A knight off the board still attacks.
///
/// It takes O(1) time and allocates nothing. The result is `Some` whenever the count without the
/// knight fits in a `u128`, as it does for all n, m ≤ 65; `latpath::Board` has no such limit.
///
/// ```
/// # use latpath_pawn::pawn;
/// assert_eq!(pawn(8, 6, 0, 4), Some(1617));
/// assert_eq!(pawn(66, 66, 0, 4), None);
/// ```
#[inline]
pub const fn pawn(n: u64, m: u64, x: i64, y: i64) -> Option<u128> {
    if n > small::SIDE as u64 || m > small::SIDE as u64 {
        return wide::count(n, m, (x, y));
    }
    Some(small::count(n as usize, m as usize, (x, y)) as u128)
}
