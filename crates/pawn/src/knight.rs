//! The nine points that a knight closes, and the constants of the one-knight formula.
//!
//! Let aᵢ count the paths from the start to the knight's i-th point, bᵢ those from there to the
//! target, and Mᵢⱼ those from point i to point j. If fᵢ of the aᵢ meet no earlier point of the nine,
//! then aᵀ = fᵀM, and the paths that meet any number fᵀb = aᵀM⁻¹b. M does not depend on where the
//! knight stands. A point off the board has aᵢ = 0 or bᵢ = 0, and so has each point before or after
//! it, so it drops out.

use latpath_tables::LATTICE;

/// How many points a knight closes.
pub const POINTS: usize = 9;

/// In sorted order, which makes M triangular.
pub const OFFSETS: [(i64, i64); POINTS] = [
    (-2, -1),
    (-2, 1),
    (-1, -2),
    (-1, 2),
    (0, 0),
    (1, -2),
    (1, 2),
    (2, -1),
    (2, 1),
];

/// M⁻¹, by substitution: each row times M is a row of the identity.
pub const INVERSE: [[i64; POINTS]; POINTS] = {
    let mut inverse = [[0; POINTS]; POINTS];
    let mut entry = 0;
    while entry < POINTS * POINTS {
        let (from, to) = (entry / POINTS, entry % POINTS);
        inverse[from][to] = (from == to) as i64;
        let mut via = from;
        while via < to {
            let (down, right) = (
                OFFSETS[to].0 - OFFSETS[via].0,
                OFFSETS[to].1 - OFFSETS[via].1,
            );
            if right >= 0 {
                inverse[from][to] -=
                    inverse[from][via] * LATTICE[down as usize][right as usize] as i64;
            }
            via += 1;
        }
        entry += 1;
    }
    inverse
};

/// The knight's i-th point, if it is on the board whose far corner is (n, m).
pub const fn point(knight: (i64, i64), index: usize, n: u64, m: u64) -> Option<(u64, u64)> {
    let x = knight.0 as i128 + OFFSETS[index].0 as i128;
    let y = knight.1 as i128 + OFFSETS[index].1 as i128;
    if x < 0 || y < 0 || x > n as i128 || y > m as i128 {
        return None;
    }
    Some((x as u64, y as u64))
}
