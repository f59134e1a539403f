//! Ranges of whole numbers, which may be endless.

use std::ops::{Range, RangeFrom, RangeFull, RangeInclusive, RangeTo, RangeToInclusive};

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

    pub(crate) fn covers(self, other: Self) -> bool {
        self.low <= other.low && other.high <= self.high
    }

    /// Its values k at which `value` + `slope`·k is at least 0.
    #[inline]
    pub(crate) fn not_negative(self, value: i128, slope: i128) -> Self {
        // Division is slow, and most slopes are small.
        let room = match (i64::try_from(value), i64::try_from(slope.abs())) {
            (Ok(value), Ok(0 | 1)) => value,
            (Ok(value), Ok(2)) => value >> 1,
            (Ok(value), Ok(steepness)) => value.div_euclid(steepness),
            _ => value
                .div_euclid(slope.abs().max(1))
                .clamp(i64::MIN.into(), i64::MAX.into()) as i64,
        };
        let room = room.max(-i64::MAX);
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
