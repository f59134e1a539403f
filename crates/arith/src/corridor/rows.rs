//! Counts on an interval of cells.

use std::ops::Range;

use fearless_simd::Simd;

use super::{hull, overlap, shifted};
use crate::recurrence::{Packed, add_words};

/// Rows over the same cells, end to end. Outside those, every count is 0.
#[derive(Clone, Default)]
pub struct Rows<W> {
    pub cells: Range<i64>,
    pub words: Vec<W>,
}

impl<W: Copy + Default> Rows<W> {
    pub fn zeros(cells: Range<i64>, count: usize) -> Self {
        let mut rows = Self::default();
        rows.reset(cells, count);
        rows
    }

    #[inline(always)]
    pub fn reset(&mut self, cells: Range<i64>, count: usize) {
        self.cells = cells;
        self.words.clear();
        self.words.resize(count * self.len(), W::default());
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        (self.cells.end - self.cells.start) as usize
    }

    /// Where a row's words on some of its cells lie.
    #[inline(always)]
    pub fn place(&self, row: usize, cells: &Range<i64>) -> Range<usize> {
        let cells = overlap(cells, &self.cells);
        if cells.is_empty() {
            return 0..0;
        }
        let first = row * self.len() + (cells.start - self.cells.start) as usize;
        first..first + (cells.end - cells.start) as usize
    }

    #[inline(always)]
    pub fn row(&self, row: usize, cells: &Range<i64>) -> &[W] {
        &self.words[self.place(row, cells)]
    }

    /// Adds `factor` times a source's row, moved `aside`, to a row on some of its cells.
    #[inline(always)]
    pub fn add<S: Packed<Value = W>>(
        &mut self,
        simd: impl Simd,
        (row, cells): (usize, &Range<i64>),
        (source, from, aside): (&Self, usize, i64),
        factor: u64,
        semiring: &S,
    ) {
        let cells = overlap(&overlap(cells, &self.cells), &shifted(&source.cells, aside));
        let (place, words) = (
            self.place(row, &cells),
            source.row(from, &shifted(&cells, -aside)),
        );
        match factor {
            1 => add_words(simd, &mut self.words[place], words, semiring),
            _ => semiring.add_multiple(&mut self.words[place], words, &semiring.small(factor)),
        }
    }

    /// So many rows from `first` on, on other cells.
    pub fn part(&self, cells: Range<i64>, first: usize, count: usize) -> Self {
        let mut part = Self::zeros(cells, count);
        for row in 0..count {
            let place = part.place(row, &self.cells);
            part.words[place].copy_from_slice(self.row(first + row, &part.cells));
        }
        part
    }

    /// Adds up the pieces that meet. Each has so many rows.
    #[inline(always)]
    pub fn merge<S: Packed<Value = W>>(
        simd: impl Simd,
        mut pieces: Vec<Self>,
        count: usize,
        semiring: &S,
    ) -> Vec<Self> {
        let mut merged = Vec::new();
        pieces.retain(|piece| !piece.cells.is_empty());
        while let Some(piece) = pieces.pop() {
            let (mut cells, mut others) = (piece.cells.clone(), Vec::new());
            let meets = |other: &Self, cells: &Range<i64>| {
                other.cells.start <= cells.end && cells.start <= other.cells.end
            };
            while let Some(index) = pieces.iter().rposition(|other| meets(other, &cells)) {
                cells = hull(cells, pieces[index].cells.clone());
                others.push(pieces.swap_remove(index));
            }
            let mut sum = if cells == piece.cells {
                piece
            } else {
                piece.part(cells, 0, count)
            };
            for other in &others {
                for row in 0..count {
                    sum.add(simd, (row, &other.cells), (other, row, 0), 1, semiring);
                }
            }
            merged.push(sum);
        }
        merged
    }
}
