//! Ranges of whole numbers, and rectangles of points. Both may be endless.

use std::cmp::Reverse;
use std::ops::{Range, RangeFrom, RangeFull, RangeInclusive, RangeTo, RangeToInclusive};

use super::{Line, Vector};

/// One whole number or a range of them, with Rust's meaning. Rules take anything that converts to it.
///
/// ```
/// use latpath::{Board, Span};
///
/// assert_eq!(Span::from(2..5), Span::from(2..=4));
/// assert_eq!(Board::new(2, 2).target(2, ..).count_decimal()?, "10");
/// # Ok::<(), latpath::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Span {
    // Both ends are included. The extremes of the type stand for no end.
    pub(crate) low: i64,
    pub(crate) high: i64,
}

impl Span {
    pub(crate) const ALL: Self = Self::new(i64::MIN, i64::MAX);

    pub(crate) const EMPTY: Self = Self::new(0, -1);

    pub(crate) const fn new(low: i64, high: i64) -> Self {
        Self { low, high }
    }

    pub(crate) fn is_empty(self) -> bool {
        self.low > self.high
    }

    pub(crate) fn contains(self, value: i64) -> bool {
        self.low <= value && value <= self.high
    }

    pub(crate) fn len(self) -> f64 {
        (i128::from(self.high) - i128::from(self.low) + 1).max(0) as f64
    }

    pub(crate) fn within(self, other: Self) -> Self {
        Self::new(self.low.max(other.low), self.high.min(other.high))
    }

    /// `most` is not negative.
    pub(crate) fn up_to(self, most: i128) -> Self {
        Self::new(self.low, most.min(self.high.into()) as i64)
    }

    pub(crate) fn hull(self, other: Self) -> Self {
        Self::new(self.low.min(other.low), self.high.max(other.high))
    }

    /// Joins those that overlap or touch, among spans in the order of their low ends.
    fn merged(spans: impl Iterator<Item = Self>) -> impl Iterator<Item = Self> {
        let mut spans = spans.peekable();
        std::iter::from_fn(move || {
            let mut whole = spans.next()?;
            while let Some(next) = spans.next_if(|next| next.low <= whole.high.saturating_add(1)) {
                whole = whole.hull(next);
            }
            Some(whole)
        })
    }

    /// Its values k at which `value` + `slope`·k is at least 0.
    #[inline]
    pub(crate) fn not_negative(self, value: i128, slope: i128) -> Self {
        // Division is slow, and most slopes are 1 or −1.
        let room = match slope.abs() {
            0 | 1 => value,
            steepness => value.div_euclid(steepness),
        };
        let room = room.clamp(-i128::from(i64::MAX), i64::MAX.into()) as i64;
        self.within(match slope.signum() {
            1 => Self::new(-room, i64::MAX),
            -1 => Self::new(i64::MIN, room),
            _ if value < 0 => Self::EMPTY,
            _ => Self::ALL,
        })
    }

    /// The low and the high end, where there is one.
    pub(crate) fn ends(self) -> [Option<i64>; 2] {
        [
            (self.low > i64::MIN).then_some(self.low),
            (self.high < i64::MAX).then_some(self.high),
        ]
    }

    pub(crate) fn values(self) -> RangeInclusive<i64> {
        self.low..=self.high
    }
}

macro_rules! spans_from {
    ($($value:ident: $kind:ty => $low:expr, $high:expr;)*) => {$(
        impl From<$kind> for Span {
            fn from($value: $kind) -> Self {
                Self::new($low, $high)
            }
        }
    )*};
}

spans_from! {
    value: i64 => value, value;
    range: Range<i64> => range.start, range.end.saturating_sub(1);
    range: RangeInclusive<i64> => *range.start(), *range.end();
    range: RangeFrom<i64> => range.start, i64::MAX;
    range: RangeTo<i64> => i64::MIN, range.end.saturating_sub(1);
    range: RangeToInclusive<i64> => i64::MIN, range.end;
    _range: RangeFull => i64::MIN, i64::MAX;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub x: Span,
    pub y: Span,
}

impl Area {
    pub const PLANE: Self = Self::new(Span::ALL, Span::ALL);

    /// Every point that a path may visit.
    pub const REACHABLE: Self = {
        let span = Span::new(-Vector::REACH, Vector::REACH);
        Self::new(span, span)
    };

    pub const fn new(x: Span, y: Span) -> Self {
        Self { x, y }
    }

    pub const fn between(first: Vector, last: Vector) -> Self {
        Self::new(Span::new(first.x, last.x), Span::new(first.y, last.y))
    }

    pub fn first(self) -> Vector {
        Vector::new(self.x.low, self.y.low)
    }

    pub fn last(self) -> Vector {
        Vector::new(self.x.high, self.y.high)
    }

    pub fn corners(self) -> [Vector; 4] {
        let (first, last) = (self.first(), self.last());
        let (top_right, bottom_left) = (Vector::new(first.x, last.y), Vector::new(last.x, first.y));
        [first, top_right, bottom_left, last]
    }

    /// Its only point, if it has just one.
    pub fn point(self) -> Option<Vector> {
        (self.first() == self.last()).then(|| self.first())
    }

    pub fn is_empty(self) -> bool {
        self.x.is_empty() || self.y.is_empty()
    }

    pub fn contains(self, point: Vector) -> bool {
        self.x.contains(point.x) && self.y.contains(point.y)
    }

    pub fn len(self) -> f64 {
        self.x.len() * self.y.len()
    }

    pub fn within(self, other: Self) -> Self {
        Self::new(self.x.within(other.x), self.y.within(other.y))
    }

    pub fn hull(self, other: Self) -> Self {
        Self::new(self.x.hull(other.x), self.y.hull(other.y))
    }

    pub fn points(self) -> impl Iterator<Item = Vector> {
        let rows = self.x.values().take_while(move |_| !self.y.is_empty());
        rows.flat_map(move |x| self.y.values().map(move |y| Vector::new(x, y)))
    }

    /// A half-plane for each edge that it has.
    pub fn lines(self) -> impl Iterator<Item = Line> {
        let axes = [(Vector::DOWN, self.x), (Vector::RIGHT, self.y)];
        axes.into_iter().flat_map(|(axis, span)| {
            let [low, high] = span.ends();
            let low = low.map(|low| Line::at_least(axis, low.into()));
            low.into_iter()
                .chain(high.map(|high| Line::at_most(axis, high.into())))
        })
    }

    /// A rectangle around its points that the lines allow, unless there are plainly none. It is the
    /// smallest for one line, and for one row or column.
    pub fn clipped(mut self, lines: &[Line]) -> Option<Self> {
        for &Line { normal, constant } in lines {
            let (x, y) = (i128::from(normal.x), i128::from(normal.y));
            let best = |slope: i128, span: Span| {
                slope * i128::from(if slope > 0 { span.high } else { span.low })
            };
            self.x = self.x.not_negative(constant + best(y, self.y), x);
            self.y = self.y.not_negative(constant + best(x, self.x), y);
        }
        (!self.is_empty()).then_some(self)
    }

    /// The points of all these areas, as at most `most` areas that share none. A sweep line merges the
    /// columns of each band of rows, and a piece grows for as long as the bands have its columns.
    pub fn union(areas: impl IntoIterator<Item = Self>, most: usize) -> Option<Vec<Self>> {
        let mut coming = Vec::from_iter(areas.into_iter().filter(|area| !area.is_empty()));
        if coming.len() <= 1 {
            return Some(coming);
        }
        coming.sort_unstable_by_key(|area| Reverse(area.x.low));
        let (mut pieces, mut active) = (Vec::<Self>::new(), Vec::<Self>::new());
        // The pieces of the band before, by their columns.
        let mut growing: Vec<usize> = Vec::new();
        let mut top = i64::MIN;
        while !active.is_empty() || !coming.is_empty() {
            active.extend(std::iter::from_fn(|| {
                coming.pop_if(|area| area.x.low == top)
            }));
            active.sort_by_key(|area| area.y.low);
            let ends = active.iter().map(|area| area.x.high);
            let bottom = ends.chain(coming.last().map(|next| next.x.low - 1)).min()?;
            let mut before = std::mem::take(&mut growing).into_iter().peekable();
            for y in Span::merged(active.iter().map(|area| area.y)) {
                while before
                    .next_if(|&index| pieces[index].y.low < y.low)
                    .is_some()
                {}
                let index = before
                    .next_if(|&index| pieces[index].y == y)
                    .unwrap_or_else(|| {
                        pieces.push(Self::new(Span::from(top), y));
                        pieces.len() - 1
                    });
                pieces[index].x.high = bottom;
                growing.push(index);
            }
            if pieces.len() > most {
                return None;
            }
            active.retain(|area| area.x.high > bottom);
            top = bottom.saturating_add(1);
        }
        Some(pieces)
    }
}

impl From<Vector> for Area {
    fn from(point: Vector) -> Self {
        Self::between(point, point)
    }
}
