//! The points of one row, and where half-spaces and cuboids meet them.

use std::ops::Range;

use crate::geometry::{Cuboid, HalfSpace, Span, Vector};

pub struct Cells<'a> {
    pub first: Vector,
    pub along: &'a Vector,
    pub len: usize,
}

impl Cells<'_> {
    #[inline]
    pub fn point(&self, index: usize) -> Vector {
        self.first.moved(self.along, index as i64)
    }

    /// The cells at which each value plus its slope times the index is at least 0.
    fn satisfying(&self, inequalities: impl Iterator<Item = (i128, i128)>) -> Range<usize> {
        let all = Span::from(0..self.len as i64);
        match inequalities.fold(all, |span, (value, slope)| span.not_negative(value, slope)) {
            span if span.is_empty() => 0..0,
            span => span.low as usize..span.high as usize + 1,
        }
    }

    pub fn within(&self, half_spaces: &[HalfSpace]) -> Range<usize> {
        let on_row = |side: &HalfSpace| (side.value(&self.first), side.normal.dot(self.along));
        self.satisfying(half_spaces.iter().map(on_row))
    }

    #[inline]
    pub fn inside(&self, cuboid: &Cuboid) -> Range<usize> {
        let mut axes = cuboid.iter().zip(self.first.iter().zip(self.along.iter()));
        let last = self.len as i64 - 1;
        if axes.all(|(span, (&first, along))| {
            span.contains(first) && span.contains(first.wrapping_add(along.wrapping_mul(last)))
        }) {
            return 0..self.len;
        }
        self.satisfying(cuboid.iter().enumerate().flat_map(|(axis, span)| {
            let [first, slope, low, high] =
                [self.first[axis], self.along[axis], span.low, span.high].map(i128::from);
            [(first - low, slope), (high - first, -slope)]
        }))
    }

    /// The cell with this coordinate on an axis along which the row moves.
    #[inline]
    pub fn index(&self, axis: usize, position: i64) -> Option<usize> {
        let (offset, stride) = (position - self.first[axis], self.along[axis]);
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
