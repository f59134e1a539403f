//! The pawn problem in constant time, by the formula in [`crate::knight`].

use latpath_tables::{LATTICE, lattice};

use crate::knight::{self, INVERSE, OFFSETS};

/// A knight that reaches the board closes points up to this far outside it.
const MARGIN: usize = 4;
const SIDE: usize = LATTICE.len();

/// [`LATTICE`] in a margin of zeros, so that points off the board need no branch.
static PADDED: [[u64; SIDE + 2 * MARGIN]; SIDE + 2 * MARGIN] = {
    let mut padded = [[0; SIDE + 2 * MARGIN]; SIDE + 2 * MARGIN];
    let mut entry = 0;
    while entry < SIDE * SIDE {
        let (n, m) = (entry / SIDE, entry % SIDE);
        padded[n + MARGIN][m + MARGIN] = LATTICE[n][m];
        entry += 1;
    }
    padded
};

/// total − aᵀM⁻¹b. The result fits in the word, so wrapping on the way does no harm.
macro_rules! avoiding {
    ($word:ty, $total:expr, $arriving:expr, $leaving:expr) => {
        avoiding!($word, $total, $arriving, $leaving, [0 1 2 3 4 5 6 7 8])
    };
    // Written out for each point, so that M⁻¹ folds into the code.
    ($word:ty, $total:expr, $arriving:expr, $leaving:expr, [$($to:literal)*]) => {{
        let mut count: $word = $total;
        $(
            let (mut first_hits, mut from): ($word, usize) = (0, 0);
            while from <= $to {
                let term = $arriving[from].wrapping_mul(INVERSE[from][$to] as $word);
                first_hits = first_hits.wrapping_add(term);
                from += 1;
            }
            count = count.wrapping_sub(first_hits.wrapping_mul($leaving[$to]));
        )*
        count
    }};
}

/// Counts the paths from (0, 0) to (n, m) that avoid a knight at (x, y) and the points that it
/// attacks (NOIP 2002, Luogu P1002). A knight off the board still attacks.
///
/// It takes O(1) time and allocates nothing. The result is `Some` whenever the count without the
/// knight fits in a `u128`, as it does for all n, m ≤ 65; [`Board`](crate::Board) has no such limit.
///
/// ```
/// const SAMPLE: Option<u128> = latpath::pawn(8, 6, 0, 4);
/// assert_eq!(SAMPLE, Some(1617));
/// ```
#[inline(always)]
pub const fn pawn(n: u64, m: u64, x: i64, y: i64) -> Option<u128> {
    if n >= SIDE as u64 || m >= SIDE as u64 {
        return wide_pawn(n, m, (x, y));
    }
    let total = PADDED[n as usize + MARGIN][m as usize + MARGIN];
    // The corner of the knight's 5×5 square, in the padded table.
    let (row, column) = (x.wrapping_add(2) as u64, y.wrapping_add(2) as u64);
    if row > n + 4 || column > m + 4 {
        return Some(total as u128);
    }
    let (mut arriving, mut leaving) = ([0; 9], [0; 9]);
    let mut index = 0;
    while index < 9 {
        let row = (row as i64 + 2 + OFFSETS[index].0) as usize;
        let column = (column as i64 + 2 + OFFSETS[index].1) as usize;
        arriving[index] = PADDED[row][column];
        leaving[index] = PADDED[n as usize + 2 * MARGIN - row][m as usize + 2 * MARGIN - column];
        index += 1;
    }
    Some(avoiding!(u64, total, arriving, leaving) as u128)
}

const fn wide_pawn(n: u64, m: u64, knight: (i64, i64)) -> Option<u128> {
    let Some(total) = lattice(n, m) else {
        return None;
    };
    let (mut arriving, mut leaving) = ([0; 9], [0; 9]);
    let mut index = 0;
    while index < 9 {
        // Both parts of a path number at most `total`, so both fit.
        if let Some((x, y)) = knight::point(knight, index, n, m)
            && let (Some(before), Some(after)) = (lattice(x, y), lattice(n - x, m - y))
        {
            (arriving[index], leaving[index]) = (before, after);
        }
        index += 1;
    }
    Some(avoiding!(u128, total, arriving, leaving))
}
