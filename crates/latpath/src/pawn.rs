//! The pawn problem in constant time, by the formula in [`crate::knight`].

use latpath_tables::{LATTICE, lattice};

use crate::knight::{self, INVERSE, OFFSETS};

/// Boards up to this side, which the judges' are, have tables that spare the unpredictable branches.
const SIDE: usize = 20;

/// A knight reaches the board from this far outside it.
const REACH: usize = 2;

/// The places of a knight along one side: all within reach, then one that stands for the rest.
const PLACES: usize = REACH + (SIDE + 1) + REACH + 1;
const MARGIN: usize = 2 * REACH + 1;
const WIDTH: usize = MARGIN + (SIDE + 1) + MARGIN;

/// [`LATTICE`] in a margin of zeros, wide enough for every point of such a knight. It is flat, so
/// that the nine points lie at constant distances.
static PADDED: [u64; WIDTH * WIDTH] = {
    let mut padded = [0; WIDTH * WIDTH];
    let mut entry = 0;
    while entry < (SIDE + 1) * (SIDE + 1) {
        let (n, m) = (entry / (SIDE + 1), entry % (SIDE + 1));
        padded[(MARGIN + n) * WIDTH + MARGIN + m] = LATTICE[n][m];
        entry += 1;
    }
    padded
};

/// aᵀM⁻¹ for each place of the knight, from (−2, −2). It does not depend on the target.
static FIRST_HITS: [[[u64; 9]; PLACES]; PLACES] = {
    let mut table = [[[0; 9]; PLACES]; PLACES];
    let mut entry = 0;
    while entry < PLACES * PLACES {
        let (row, column) = (entry / PLACES, entry % PLACES);
        let knight = (row as i64 - REACH as i64, column as i64 - REACH as i64);
        let hits = first_hits(knight, SIDE as u64, SIDE as u64);
        let mut index = 0;
        while index < 9 {
            table[row][column][index] = hits[index] as u64;
            index += 1;
        }
        entry += 1;
    }
    table
};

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
#[inline]
pub const fn pawn(n: u64, m: u64, x: i64, y: i64) -> Option<u128> {
    if n > SIDE as u64 || m > SIDE as u64 {
        return wide_pawn(n, m, (x, y));
    }
    let (n, m) = (n as usize, m as usize);
    let (row, column) = (place(x, n), place(y, m));
    let target = (MARGIN + n) * WIDTH + MARGIN + m;
    let (hits, mut count) = (&FIRST_HITS[row][column], PADDED[target]);
    // Cutting out the knight's surroundings leaves one bounds check in place of nine.
    let (_, onward) = PADDED.split_at(target - row * WIDTH - column);
    let (leaving, _) = onward.split_at(2 * REACH * WIDTH + 2 * REACH + 1);
    let mut index = 0;
    while index < 9 {
        let down = (REACH as i64 - OFFSETS[index].0) as usize;
        let right = (REACH as i64 - OFFSETS[index].1) as usize;
        count = count.wrapping_sub(hits[index].wrapping_mul(leaving[down * WIDTH + right]));
        index += 1;
    }
    Some(count as u128)
}

/// The index of a knight's coordinate. One out of reach, on either side, is moved to just out of
/// reach beyond the board, where it closes nothing either.
const fn place(coordinate: i64, side: usize) -> usize {
    let (place, beyond) = (coordinate.wrapping_add(REACH as i64) as u64, side + MARGIN);
    if place < beyond as u64 {
        place as usize
    } else {
        beyond
    }
}

/// total − aᵀM⁻¹b. The result fits, so wrapping on the way does no harm.
#[inline(never)]
const fn wide_pawn(n: u64, m: u64, knight: (i64, i64)) -> Option<u128> {
    let Some(mut count) = lattice(n, m) else {
        return None;
    };
    let hits = first_hits(knight, n, m);
    let mut index = 0;
    while index < 9 {
        if let Some((x, y)) = knight::point(knight, index, n, m)
            && let Some(leaving) = lattice(n - x, m - y)
        {
            count = count.wrapping_sub(hits[index].wrapping_mul(leaving));
        }
        index += 1;
    }
    Some(count)
}

/// aᵀM⁻¹ on a board whose count fits, as every count of part of a path then does. The entries of
/// points beyond the board mean nothing.
const fn first_hits(knight: (i64, i64), n: u64, m: u64) -> [u128; 9] {
    let mut hits = [0u128; 9];
    let mut from = 0;
    while from < 9 {
        if let Some((x, y)) = knight::point(knight, from, n, m)
            && let Some(arriving) = lattice(x, y)
        {
            let mut to = from;
            while to < 9 {
                hits[to] = hits[to].wrapping_add(arriving.wrapping_mul(INVERSE[from][to] as u128));
                to += 1;
            }
        }
        from += 1;
    }
    hits
}
