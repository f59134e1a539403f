//! The same formula on the judges' boards, from tables.
//!
//! Whether each of the nine points is on the board is an unpredictable branch, and those would take
//! most of the time. Here a point off the board reads a 0 instead.

use latpath_tables::LATTICE;

use crate::knight::{OFFSETS, POINTS};
use crate::wide::first_hits;

/// The largest n or m.
pub const SIDE: usize = 20;

/// A knight reaches the board from this far outside it.
const REACH: usize = 2;

/// A knight just out of reach has points this far beyond the board.
const MARGIN: usize = 2 * REACH + 1;

/// The places of a knight along one side: from `-REACH` to just out of reach beyond the board.
const PLACES: usize = SIDE + MARGIN + 1;

/// The row length of [`PADDED_LATTICE`].
const WIDTH: usize = MARGIN + (SIDE + 1) + MARGIN;

/// Where [`PADDED_LATTICE`] has the number of paths across n rows and m columns.
const fn lattice_index(n: usize, m: usize) -> usize {
    (MARGIN + n) * WIDTH + MARGIN + m
}

/// [`LATTICE`] in a margin of zeros, row after row.
static PADDED_LATTICE: [u64; WIDTH * WIDTH] = {
    let mut padded = [0; WIDTH * WIDTH];
    let mut entry = 0;
    while entry < (SIDE + 1) * (SIDE + 1) {
        let (n, m) = (entry / (SIDE + 1), entry % (SIDE + 1));
        padded[lattice_index(n, m)] = LATTICE[n][m];
        entry += 1;
    }
    padded
};

/// [`first_hits`] for each place of the knight. They do not depend on the target.
static FIRST_HITS: [[[u64; POINTS]; PLACES]; PLACES] = {
    let mut table = [[[0; POINTS]; PLACES]; PLACES];
    let mut entry = 0;
    while entry < PLACES * PLACES {
        let (row, column) = (entry / PLACES, entry % PLACES);
        let knight = (row as i64 - REACH as i64, column as i64 - REACH as i64);
        let hits = first_hits(SIDE as u64, SIDE as u64, knight);
        let mut index = 0;
        while index < POINTS {
            table[row][column][index] = hits[index] as u64;
            index += 1;
        }
        entry += 1;
    }
    table
};

/// All paths, minus those that meet each of the knight's points first.
#[inline]
pub const fn count(n: usize, m: usize, (x, y): (i64, i64)) -> u64 {
    let (row, column) = (place(x, n), place(y, m));
    let (hits, onward) = (&FIRST_HITS[row][column], window(n, m, row, column));
    let mut count = PADDED_LATTICE[lattice_index(n, m)];
    let mut index = 0;
    while index < POINTS {
        let meeting = hits[index].wrapping_mul(onward[window_index(OFFSETS[index])]);
        count = count.wrapping_sub(meeting);
        index += 1;
    }
    count
}

/// The place of a knight's coordinate. One out of reach, on either side, is moved to just out of
/// reach beyond the board, where it closes nothing either.
const fn place(coordinate: i64, side: usize) -> usize {
    let place = coordinate.wrapping_add(REACH as i64) as u64;
    let out_of_reach = side + MARGIN;
    if place < out_of_reach as u64 {
        place as usize
    } else {
        out_of_reach
    }
}

/// The part of [`PADDED_LATTICE`] with the paths to (n, m) from the square around a knight. Its
/// length is constant, which leaves one bounds check in place of nine.
#[inline]
const fn window(n: usize, m: usize, row: usize, column: usize) -> &'static [u64] {
    const LEN: usize = window_index((-(REACH as i64), -(REACH as i64))) + 1;
    // It starts with the square's last point, whose coordinates are the knight's places.
    let start = lattice_index(n, m) - row * WIDTH - column;
    let (_, rest) = PADDED_LATTICE.split_at(start);
    rest.split_at(LEN).0
}

/// Where [`window`] has the point at this offset from the knight.
const fn window_index((down, right): (i64, i64)) -> usize {
    (REACH as i64 - down) as usize * WIDTH + (REACH as i64 - right) as usize
}
