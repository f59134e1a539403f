//! The two cuts that shrinking is made of: dropping part of a list, and lowering a number.

use std::ops::Range;

use crate::case::Case;

/// A list is cut into at most this many pieces before the sizes are lowered, and this many after.
pub const FEW_PIECES: usize = 4;
pub const MOST_PIECES: usize = 64;

/// The numbers in a list's items are lowered only when there are this few.
pub const FEW_ITEMS: usize = 8;

/// The smallest failing case so far. Each cut returns `None` to stop.
pub struct Shrinker<'a> {
    case: Case,
    fails: &'a mut dyn FnMut(&Case) -> Option<bool>,
}

impl<'a> Shrinker<'a> {
    pub fn new(case: Case, fails: &'a mut dyn FnMut(&Case) -> Option<bool>) -> Self {
        Self { case, fails }
    }

    pub fn case(&self) -> &Case {
        &self.case
    }

    /// Keeps the first candidate that still fails, and says whether there was one.
    fn keep_any(&mut self, candidates: Vec<Case>) -> Option<bool> {
        for candidate in candidates {
            if candidate != self.case && (self.fails)(&candidate)? {
                self.case = candidate;
                return Some(true);
            }
        }
        Some(false)
    }

    /// Drops a whole list, then halves, then quarters and so on.
    pub fn drop_pieces(
        &mut self,
        most_pieces: usize,
        len: &dyn Fn(&Case) -> usize,
        without: &dyn Fn(&Case, Range<usize>) -> Vec<Case>,
    ) -> Option<()> {
        let mut piece = len(&self.case);
        while piece > 0 && len(&self.case).div_ceil(piece) <= most_pieces {
            let mut start = 0;
            while start < len(&self.case) {
                let end = len(&self.case).min(start + piece);
                if !self.keep_any(without(&self.case, start..end))? {
                    start += piece;
                }
            }
            piece = if piece == 1 { 0 } else { piece.div_ceil(2) };
        }
        Some(())
    }

    /// Lowers one number by ever smaller amounts.
    pub fn lower(
        &mut self,
        value: &dyn Fn(&Case) -> u64,
        lowered: &dyn Fn(&Case, u64) -> Vec<Case>,
    ) -> Option<()> {
        // Most faults show on tiny inputs, which a halving search would take long to reach.
        for tiny in 0..value(&self.case).min(4) {
            if self.keep_any(lowered(&self.case, value(&self.case) - tiny))? {
                return Some(());
            }
        }
        let mut by = value(&self.case) / 2;
        while by > 0 {
            if by > value(&self.case) || !self.keep_any(lowered(&self.case, by))? {
                by /= 2;
            }
        }
        Some(())
    }
}
