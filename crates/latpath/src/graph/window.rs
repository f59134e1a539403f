//! Slabs of rows, and those of a sweep that a later one may still need.

use std::cmp::Ordering;
use std::collections::VecDeque;
use std::ops::Range;

use latpath_arith::recurrence::Slot;
use smallvec::SmallVec;

use super::state::State;
use crate::geometry::Vector;

/// Cells whose coordinates in the frame differ only in the last.
#[derive(Clone)]
pub struct Row {
    /// The last coordinate of its first cell.
    pub first: i64,
    /// Its place in its slab.
    pub cells: Range<usize>,
}

/// Neighbouring rows of one layer, end to end. They share the work of finding their sources.
#[derive(Clone)]
pub struct Slab {
    /// The other coordinates of its first row. The last of them rises by 1 from row to row.
    pub key: Vector,
    pub level: i128,
    pub rows: SmallVec<[Row; 1]>,
    /// The states that occur in it.
    pub lanes: SmallVec<[(State, Slot); 1]>,
}

impl Slab {
    pub fn new(key: &[i64]) -> Self {
        Self {
            key: key.into(),
            level: 0,
            rows: SmallVec::new(),
            lanes: SmallVec::new(),
        }
    }

    pub fn len(&self) -> usize {
        self.rows.last().map_or(0, |row| row.cells.end)
    }

    pub fn push(&mut self, first: i64, len: usize) {
        let cells = self.len()..self.len() + len;
        self.rows.push(Row { first, cells });
    }

    /// Which of its rows a move takes the first of another's to, if both lie in the same plane then.
    #[inline]
    fn offset(&self, source: &Self, by: &[i64]) -> Result<i64, Ordering> {
        let (own, other, last) = (&self.key[..], &source.key[..], self.key.len() - 1);
        let gap = |axis: usize| other[axis] + by[axis] - own[axis];
        (0..last)
            .map(gap)
            .find(|&gap| gap != 0)
            .map_or(Ok(gap(last)), |gap| Err(gap.cmp(&0)))
    }

    /// Whether a move takes another's rows to before its own, to some of them or past them.
    #[inline]
    fn place_of(&self, source: &Self, by: &[i64]) -> Ordering {
        match self.offset(source, by) {
            Err(order) => order,
            Ok(offset) if offset >= self.rows.len() as i64 => Ordering::Greater,
            Ok(offset) if offset + source.rows.len() as i64 <= 0 => Ordering::Less,
            Ok(_) => Ordering::Equal,
        }
    }

    /// For each row that a move reaches from another slab: the first cell that it leaves, and those that it
    /// lands on.
    #[inline]
    pub fn landings(
        &self,
        source: &Self,
        by: &[i64],
    ) -> impl Iterator<Item = (usize, Range<usize>)> + Clone {
        let (offset, along) = (
            self.offset(source, by).unwrap_or(i64::MAX),
            by[self.key.len()],
        );
        let skipped = |rows: &[Row], count: i64| count.clamp(0, rows.len() as i64) as usize;
        let own = &self.rows[skipped(&self.rows, offset)..];
        let others = &source.rows[skipped(&source.rows, -offset)..];
        own.iter().zip(others).filter_map(move |(row, source)| {
            let landing = source.first + along - row.first;
            let (start, end) = (
                landing.max(0),
                (landing + source.cells.len() as i64).min(row.cells.len() as i64),
            );
            (start < end).then(|| {
                let from = source.cells.start + (start - landing) as usize;
                (
                    from,
                    row.cells.start + start as usize..row.cells.start + end as usize,
                )
            })
        })
    }
}

/// Slabs in the order of their keys.
#[derive(Default)]
pub struct Window {
    slabs: VecDeque<Slab>,
    /// How many have gone.
    dropped: usize,
}

impl Window {
    pub fn push(&mut self, slab: Slab) {
        self.slabs.push_back(slab);
    }

    /// Takes out the first slab, if even the move that goes farthest takes it no farther than the last.
    #[inline]
    pub fn pop_spent(&mut self, farthest: &[i64]) -> Option<Slab> {
        let (first, last) = (self.slabs.front()?, self.slabs.back()?);
        let is_spent = match last.offset(first, farthest) {
            Ok(offset) => offset + first.rows.len() as i64 <= last.rows.len() as i64,
            Err(order) => order.is_lt(),
        };
        self.dropped += usize::from(is_spent);
        is_spent.then(|| self.slabs.pop_front())?
    }

    /// Those from which a move leads to a slab. For one `cursor`, which starts at 0, the keys must rise.
    #[inline]
    pub fn sources<'a, 'b>(
        &'a self,
        slab: &'b Slab,
        by: &'b [i64],
        cursor: &mut usize,
    ) -> impl Iterator<Item = &'a Slab> + use<'a, 'b> {
        let place = move |index: usize| Some(slab.place_of(self.slabs.get(index)?, by));
        let mut first = cursor.saturating_sub(self.dropped);
        while place(first) == Some(Ordering::Less) {
            first += 1;
        }
        *cursor = first + self.dropped;
        (first..)
            .take_while(move |&index| place(index) == Some(Ordering::Equal))
            .map(|index| &self.slabs[index])
    }
}
