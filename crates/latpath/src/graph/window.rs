//! The rows of a sweep that a later one may still need.

use std::collections::VecDeque;
use std::ops::Range;

use latpath_arith::recurrence::Slot;
use smallvec::SmallVec;

use super::automaton::State;
use crate::geometry::Vector;

/// Cells whose coordinates in the frame differ only in the last.
pub struct Row {
    /// All the others.
    pub key: Vector,
    /// The last coordinate of its first cell.
    pub first: i64,
    pub len: usize,
    /// The states that occur in it.
    pub lanes: SmallVec<[(State, Slot); 1]>,
}

impl Row {
    /// The index among its cells to which a move takes another row's first, and the cells that it reaches.
    #[inline]
    pub fn landing(&self, source: &Self, by: &Vector) -> (i64, Range<usize>) {
        let landing = source.first + by[by.len() - 1] - self.first;
        let index = |index: i64| index.clamp(0, self.len as i64) as usize;
        (landing, index(landing)..index(landing + source.len as i64))
    }
}

/// Rows in the order of their keys.
#[derive(Default)]
pub struct Window {
    rows: VecDeque<Row>,
    /// How many have gone.
    dropped: usize,
}

impl Window {
    pub fn push(&mut self, row: Row) {
        self.rows.push_back(row);
    }

    /// Takes out the first row, if its key is at most this.
    #[inline]
    pub fn pop_up_to(&mut self, key: &[i64]) -> Option<Row> {
        let row = self.rows.pop_front_if(|row| row.key[..] <= *key)?;
        self.dropped += 1;
        Some(row)
    }

    /// The row from which a move leads to this key. For one `cursor`, which starts at 0, the keys must rise.
    #[inline]
    pub fn source(&self, key: &[i64], by: &[i64], cursor: &mut usize) -> Option<&Row> {
        *cursor = self.dropped.max(*cursor);
        loop {
            let row = self.rows.get(*cursor - self.dropped)?;
            let mut gaps = (row.key.iter().zip(by).zip(key)).map(|((own, by), key)| own + by - key);
            match gaps.find(|&gap| gap != 0) {
                Some(1..) => return None,
                Some(_) => *cursor += 1,
                None => return Some(row),
            }
        }
    }
}
