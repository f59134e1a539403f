//! The one form of a region that a shortcut may recognise.

use std::ops::{Deref, Range};
use std::sync::Arc;

use super::Region;
use crate::geometry::Point;

/// A region whose start and target are open, in which both ends of the spans rise and every block lies
/// in its span. Only lines can still cut the way. No other region tells its [`rules`](Self::rules).
#[derive(Clone, Debug)]
pub struct Tightened(Region);

impl Deref for Tightened {
    type Target = Region;

    fn deref(&self) -> &Region {
        &self.0
    }
}

impl Region {
    /// Drops what no path to the target can touch, or returns `None` if there is plainly no path.
    pub fn tightened(mut self) -> Option<Tightened> {
        let can_move = self.low < self.high || self.diagonal_steps || self.target == Point::START;
        if !(can_move && self.is_open(Point::START) && self.is_open(self.target)) {
            return None;
        }
        if self.bounds.is_some() {
            // A path never moves left, so it obeys every earlier start and every later end.
            let mut rows: Vec<_> = (0..=self.target.x).map(|x| self.span(x)).collect();
            for x in 1..rows.len() {
                let mirror = rows.len() - 1 - x;
                rows[x].start = rows[x].start.max(rows[x - 1].start);
                rows[mirror].end = rows[mirror].end.min(rows[mirror + 1].end);
            }
            let reach = u64::from(self.diagonal_steps);
            let is_cut = |pair: &[Range<u64>]| pair[1].start >= pair[0].end + reach;
            if rows.iter().any(Range::is_empty) || rows.windows(2).any(is_cut) {
                return None;
            }
            self.bounds = None;
            let closes_more = (0..).zip(&rows).any(|(x, row)| *row != self.span(x));
            self.bounds = closes_more.then_some(rows);
        }
        let is_in_span = |block: &Point| self.span(block.x).contains(&block.y);
        if !self.blocks.iter().all(is_in_span) {
            self.blocks = Arc::new(self.blocks.iter().copied().filter(is_in_span).collect());
        }
        Some(Tightened(self))
    }
}
