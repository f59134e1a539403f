//! How far a crossing leaps, and what it takes.

use super::{LEAF_LEVELS, Run};
use crate::modular::Ring;
use crate::recurrence::{NarrowResidues, Packed};
use crate::{Convolver, Cost, Residues, Work};

/// No leap crosses more than one in so many of the levels: a longer one would not pay for its power.
const FEWEST_LEAPS: f64 = 8.0;

/// The transforms of one power have at most this many coefficients.
const MOST_COEFFICIENTS: f64 = (1 << 24) as f64;
const _: () = assert!(MOST_COEFFICIENTS < Convolver::MAX_PRODUCT_LEN as f64);

/// The time of a level of a piece and of a move on it, whatever its width.
const LEVEL_NANOS: f64 = 25.0;
const MOVE_NANOS: f64 = 8.0;

/// The sizes of a corridor that decide its cost.
pub struct Proportions {
    /// How many it has.
    pub levels: f64,
    /// The cells of a typical level.
    pub width: f64,
    /// The cells by which the reach of a path widens on each level.
    pub spread: f64,
    /// The states, times the levels that the longest move crosses.
    pub rows: f64,
    /// The moves of a kind.
    pub moves: f64,
    /// How many it has.
    pub kinds: f64,
    /// The edges, boundaries and lines of targets on a typical level.
    pub lines: f64,
    /// Cells that lie apart from those and are closed or a target.
    pub spots: f64,
}

/// How many lengths of leaps there are, for so many leaves over which paths spread so far.
pub fn leap_heights(leaves: f64, spread: f64, rows: f64) -> usize {
    let fits = |height: &i32| {
        let scale = 2f64.powi(*height);
        scale * FEWEST_LEAPS <= leaves
            && rows * rows * 4.0 * scale * (spread + 1.0) <= MOST_COEFFICIENTS
    };
    (0..).take_while(fits).count()
}

pub fn sweep_nanos(moves: f64, cells: f64, word_nanos: f64) -> f64 {
    LEVEL_NANOS + moves * (MOVE_NANOS + cells * word_nanos)
}

impl Proportions {
    /// `None` if nothing would leap.
    pub fn cost(&self, ring: &Ring) -> Option<Cost> {
        let Self {
            levels,
            width,
            rows,
            lines,
            ..
        } = *self;
        let (leaf, work) = (LEAF_LEVELS as f64, Work::default());
        let (leaf_spread, residues) = (leaf * self.spread, Residues::new(*ring, &work));
        let word_nanos = match ring.modulus() <= NarrowResidues::MAX_MODULUS {
            true => NarrowResidues(residues).word_nanos(),
            false => residues.word_nanos(),
        };
        let fitting = (2.0 * width / leaf_spread).log2().max(0.0) as usize;
        let heights = leap_heights(levels / leaf, leaf_spread, rows).min(fitting);
        let swept = (levels + self.spots * leaf) * lines + self.kinds * rows * leaf;
        let mut cost = Cost {
            nanos: swept * sweep_nanos(self.moves, leaf_spread, word_nanos),
            bytes: levels * (lines * size_of::<Run>() as f64 + 8.0) + 3.0 * rows * width * 8.0,
        };
        for height in 0..=heights.checked_sub(1)? {
            let (scale, is_top) = (2f64.powi(height as i32), height + 1 == heights);
            let (runs, spread) = (levels / leaf / scale, leaf_spread * scale);
            let leap = Convolver::sums_cost(ring, 2.0 * spread, 2.0 * rows, rows * rows);
            let power = Convolver::sums_cost(ring, 2.0 * spread, rows * rows, 0.0);
            let each = lines + if is_top { width / spread / 2.0 } else { 0.0 };
            let leaps = runs * each + self.spots.min(runs * width / spread) + self.kinds * rows;
            cost = cost + Cost::time(leap.nanos * leaps + power.nanos * self.kinds);
            cost = cost
                + Cost::memory(
                    power.bytes * self.kinds + if is_top { 2.0 * leap.bytes } else { 0.0 },
                );
        }
        Some(cost)
    }
}
