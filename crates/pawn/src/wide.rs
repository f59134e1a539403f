//! The formula of [`crate::knight`] on any board whose count fits in a `u128`.
//!
//! M⁻¹ has negative entries, so sums wrap on the way. The result fits, so that does no harm.

use latpath_tables::lattice;

use crate::knight::{self, INVERSE, POINTS};

/// All paths, minus those that meet each of the knight's points first.
#[inline(never)]
pub const fn count(n: u64, m: u64, knight: (i64, i64)) -> Option<u128> {
    let Some(mut count) = lattice(n, m) else {
        return None;
    };
    let hits = first_hits(n, m, knight);
    let mut index = 0;
    while index < POINTS {
        if let Some((x, y)) = knight::point(knight, index, n, m)
            && let Some(onward) = lattice(n - x, m - y)
        {
            count = count.wrapping_sub(hits[index].wrapping_mul(onward));
        }
        index += 1;
    }
    Some(count)
}

/// aᵀM⁻¹: the paths to each of the knight's points that meet no earlier one. The entries of points
/// beyond the board mean nothing.
pub const fn first_hits(n: u64, m: u64, knight: (i64, i64)) -> [u128; POINTS] {
    let mut hits = [0u128; POINTS];
    let mut from = 0;
    while from < POINTS {
        if let Some((x, y)) = knight::point(knight, from, n, m)
            && let Some(arriving) = lattice(x, y)
        {
            let mut to = from;
            while to < POINTS {
                hits[to] = hits[to].wrapping_add(arriving.wrapping_mul(INVERSE[from][to] as u128));
                to += 1;
            }
        }
        from += 1;
    }
    hits
}
