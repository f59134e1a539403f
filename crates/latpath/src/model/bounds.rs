//! Bounds for each row that only draw a few lines, found by Andrew's monotone chain.

use crate::geometry::{HalfSpace, MAX_SIDE, Vector};

/// With more lines than this on one side, reading the rows is as quick.
const MOST_LINES: usize = 16;

/// The half-planes that leave the same points of these rows open, if a few do.
pub fn as_half_planes(rows: &[(i64, i64)]) -> Option<Vec<HalfSpace>> {
    let lows = ceiling(rows.len(), |x| -rows[x].0.clamp(0, MAX_SIDE + 1), -1)?;
    let highs = ceiling(rows.len(), |x| rows[x].1.clamp(-1, MAX_SIDE), 1)?;
    Some([lows, highs].concat())
}

/// The edges of the upper hull, if they keep exactly `sign`·y ≤ `height(x)`.
fn ceiling(rows: usize, height: impl Fn(usize) -> i64, sign: i64) -> Option<Vec<HalfSpace>> {
    // How far the line through two rows' ends passes above a third's, times their distance.
    let clearance = |[first, last]: [usize; 2], x: usize| {
        let rise = |x: usize| i128::from(height(x) - height(first));
        rise(last) * (x - first) as i128 - rise(x) * (last - first) as i128
    };
    let mut corners: Vec<usize> = Vec::new();
    for x in 0..rows {
        while let [.., before, last] = corners[..]
            && clearance([before, x], last) >= 0
        {
            corners.pop();
        }
        corners.push(x);
    }
    if !(2..=MOST_LINES + 1).contains(&corners.len()) {
        return None;
    }
    let edge = |pair: &[usize]| {
        let (first, last) = (pair[0], pair[1]);
        let run = (last - first) as i64;
        let normal = Vector::from([height(last) - height(first), -sign * run]);
        let least = normal.dot(&[first as i64, sign * height(first)]);
        let fits = (first..last).all(|x| clearance([first, last], x) < run.into());
        fits.then(|| HalfSpace::at_least(&normal, least))
    };
    corners.windows(2).map(edge).collect()
}
