//! The points of one row, and where lines and rectangles meet them.

use std::ops::Range;

use crate::geometry::{Line, Span, Vector};

#[derive(Clone, Copy)]
pub struct Cells {
    pub first: Vector,
    pub along: Vector,
    pub len: usize,
}

impl Cells {
    pub fn point(&self, index: usize) -> Vector {
        let times = index as i64;
        self.first + Vector::new(self.along.x * times, self.along.y * times)
    }

    /// The cells that all the lines allow.
    pub fn within(&self, lines: impl IntoIterator<Item = Line>) -> Range<usize> {
        let all = Span::from(0..self.len as i64);
        let span = lines.into_iter().fold(all, |span, line| {
            span.not_negative(line.value(self.first), line.normal.dot(self.along))
        });
        match span.is_empty() {
            true => 0..0,
            false => span.low as usize..span.high as usize + 1,
        }
    }

    /// The cell at this x on the row's line, or at this y if its x is constant.
    #[inline]
    pub fn index(&self, position: i64) -> Option<usize> {
        let (offset, stride) = match self.along.x {
            0 => (position - self.first.y, self.along.y),
            x => (position - self.first.x, x),
        };
        let index = match stride {
            1 | -1 => offset * stride,
            _ if offset % stride == 0 => offset / stride,
            _ => return None,
        };
        usize::try_from(index)
            .ok()
            .filter(|&index| index < self.len)
    }
}
