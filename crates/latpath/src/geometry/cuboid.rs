//! Boxes of points, in any dimension and perhaps endless.

use std::ops::Deref;

use smallvec::SmallVec;

use super::{HalfSpace, Span, Vector};

/// A span for each axis.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cuboid(SmallVec<[Span; 3]>);

impl Cuboid {
    pub fn whole(dimension: usize) -> Self {
        Self(SmallVec::from_elem(Span::ALL, dimension))
    }

    pub fn between(first: &[i64], last: &[i64]) -> Self {
        let spans = first.iter().zip(last);
        spans.map(|(&low, &high)| Span::new(low, high)).collect()
    }

    /// The span, which is endless past the last.
    pub fn axis(&self, axis: usize) -> Span {
        self.get(axis).copied().unwrap_or(Span::ALL)
    }

    pub fn set(&mut self, axis: usize, span: Span) {
        self.0[axis] = span;
    }

    pub fn push(&mut self, span: Span) {
        self.0.push(span);
    }

    pub fn truncated(&self, dimension: usize) -> Self {
        self[..dimension].iter().copied().collect()
    }

    pub fn lowest(&self) -> Vector {
        Vector::from_fn(self.len(), |axis| self[axis].low)
    }

    pub fn highest(&self) -> Vector {
        Vector::from_fn(self.len(), |axis| self[axis].high)
    }

    /// Its only point, if it has just one.
    pub fn point(&self) -> Option<Vector> {
        (self.iter().all(|span| span.low == span.high)).then(|| self.lowest())
    }

    pub fn is_empty(&self) -> bool {
        self.iter().any(|span| span.is_empty())
    }

    #[inline]
    pub fn contains(&self, point: &[i64]) -> bool {
        (self.iter().zip(point)).all(|(span, &value)| span.contains(value))
    }

    /// How many points it has.
    pub fn volume(&self) -> f64 {
        self.iter().map(|span| span.len()).product()
    }

    /// The intersection, in its own dimension.
    pub fn within(&self, other: &Self) -> Self {
        let spans = self.iter().enumerate();
        spans
            .map(|(axis, span)| span.within(other.axis(axis)))
            .collect()
    }

    pub fn hull(self, other: Self) -> Self {
        (self.iter().zip(other.iter()))
            .map(|(a, b)| a.hull(*b))
            .collect()
    }

    /// In lexicographic order.
    pub fn points(&self) -> impl Iterator<Item = Vector> + use<> {
        let (first, last) = (self.lowest(), self.highest());
        std::iter::successors((!self.is_empty()).then(|| first.clone()), move |point| {
            let axis = (0..point.len()).rfind(|&axis| point[axis] < last[axis])?;
            let kept = point[..axis].iter().copied().chain([point[axis] + 1]);
            Some(kept.chain(first[axis + 1..].iter().copied()).collect())
        })
    }

    /// A half-space for each side that it has.
    pub fn sides(&self) -> impl Iterator<Item = HalfSpace> {
        (0..2 * self.len()).filter_map(|side| {
            let (axis, end) = (side / 2, side % 2);
            let (bound, unit) = (self[axis].ends()[end]?, Vector::unit(axis + 1, axis));
            Some(match end {
                0 => HalfSpace::at_least(&unit, bound.into()),
                _ => HalfSpace::at_most(&unit, bound.into()),
            })
        })
    }

    /// The least and the greatest value of `direction` · p, where there is one.
    pub fn range(&self, direction: &[i64]) -> [Option<i128>; 2] {
        [0, 1].map(|end| self.extreme(direction.iter().copied().enumerate(), end))
    }

    fn extreme(&self, slopes: impl Iterator<Item = (usize, i64)>, end: usize) -> Option<i128> {
        let mut sum = 0i128;
        for (axis, slope) in slopes.filter(|&(_, slope)| slope != 0) {
            let value = self.axis(axis).ends()[end ^ usize::from(slope < 0)]?;
            sum = sum.saturating_add(i128::from(slope) * i128::from(value));
        }
        Some(sum)
    }

    pub fn lies_in(&self, half_space: &HalfSpace) -> bool {
        self.range(&half_space.normal)[0] >= Some(-half_space.constant)
    }

    /// A cuboid around its points that the half-spaces allow, unless there are plainly none. It is the
    /// smallest for one half-space, and for points in one row.
    pub fn clipped(mut self, half_spaces: &[HalfSpace]) -> Option<Self> {
        for HalfSpace { normal, constant } in half_spaces {
            for axis in 0..self.len() {
                let others = normal.iter().copied().enumerate();
                if let Some(most) = self.extreme(others.filter(|&(own, _)| own != axis), 1) {
                    let value = constant.saturating_add(most);
                    self.0[axis] = self[axis].not_negative(value, normal.axis(axis).into());
                }
            }
        }
        (!self.is_empty()).then_some(self)
    }
}

impl Deref for Cuboid {
    type Target = [Span];

    #[inline]
    fn deref(&self) -> &[Span] {
        &self.0
    }
}

impl FromIterator<Span> for Cuboid {
    fn from_iter<I: IntoIterator<Item = Span>>(spans: I) -> Self {
        Self(spans.into_iter().collect())
    }
}

impl From<&Vector> for Cuboid {
    fn from(point: &Vector) -> Self {
        Self::between(point, point)
    }
}
