//! Points, moves and directions in any dimension.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::{Add, Deref, Neg, Sub};

use num_bigint::BigInt;
use num_integer::Integer;
use smallvec::SmallVec;

use super::{MAX_DIMENSION, Point, REACH};

/// Coordinates stay near [`REACH`], so a sum of a few products fits in an `i128`.
#[derive(Debug, Default, Eq, PartialOrd, Ord)]
pub struct Vector(SmallVec<[i64; INLINE]>);

/// Up to this many coordinates need no allocation.
const INLINE: usize = 4;

impl Vector {
    /// A short one is made in registers, where `SmallVec` would call `memcpy`.
    #[inline(always)]
    pub fn from_fn(dimension: usize, value: impl Fn(usize) -> i64) -> Self {
        if dimension > INLINE {
            return (0..dimension).map(value).collect();
        }
        let values = std::array::from_fn(|axis| if axis < dimension { value(axis) } else { 0 });
        Self(SmallVec::from_buf_and_len(values, dimension))
    }

    pub fn zero(dimension: usize) -> Self {
        Self::from_fn(dimension, |_| 0)
    }

    pub fn unit(dimension: usize, axis: usize) -> Self {
        Self::from_fn(dimension, |own| (own == axis).into())
    }

    /// `None` if a coordinate is past [`REACH`].
    pub fn from_big(values: &[BigInt]) -> Option<Self> {
        let vector: Option<Self> = values.iter().map(|value| value.try_into().ok()).collect();
        vector.filter(Self::is_reachable)
    }

    pub fn to_big(&self) -> Vec<BigInt> {
        self.iter().map(|&value| value.into()).collect()
    }

    /// The coordinate, which is 0 past the last.
    pub fn axis(&self, axis: usize) -> i64 {
        self.get(axis).copied().unwrap_or(0)
    }

    pub fn is_zero(&self) -> bool {
        self.iter().all(|&value| value == 0)
    }

    pub fn is_reachable(&self) -> bool {
        self.iter().all(|value| (-REACH..=REACH).contains(value))
    }

    #[inline]
    pub fn dot(&self, other: &[i64]) -> i128 {
        let products = (self.iter().zip(other)).map(|(&a, &b)| i128::from(a) * i128::from(b));
        products.fold(0, i128::saturating_add)
    }

    /// The determinant of two vectors' coordinates on two axes.
    pub fn minor(&self, other: &Self, [i, j]: [usize; 2]) -> i128 {
        i128::from(self[i]) * i128::from(other[j]) - i128::from(self[j]) * i128::from(other[i])
    }

    /// The first two axes on which two vectors are independent.
    pub fn independent_axes(&self, other: &Self) -> Option<[usize; 2]> {
        let mut pairs = (1..self.len()).flat_map(|j| (0..j).map(move |i| [i, j]));
        pairs.find(|&axes| self.minor(other, axes) != 0)
    }

    /// The greatest common divisor of its coordinates.
    pub fn content(&self) -> i64 {
        self.iter().fold(0, |divisor, value| divisor.gcd(value))
    }

    /// Moved some times by another. It may wrap on the way to a result that fits.
    #[inline]
    pub fn moved(&self, by: &[i64], times: i64) -> Self {
        let (own, by) = (&self[..], |axis| by.get(axis).copied().unwrap_or(0i64));
        Self::from_fn(own.len(), |axis| {
            own[axis].wrapping_add(by(axis).wrapping_mul(times))
        })
    }

    /// The same in place.
    #[inline]
    pub fn add_multiple(&mut self, by: &[i64], times: i64) {
        for (own, by) in self.0.iter_mut().zip(by) {
            *own = own.wrapping_add(by.wrapping_mul(times));
        }
    }

    pub fn extended(&self, last: i64) -> Self {
        self.iter().copied().chain([last]).collect()
    }

    /// Its x and y, if it has both and neither is negative.
    pub fn unsigned(&self) -> Option<Point> {
        Some(Point {
            x: self[0].try_into().ok()?,
            y: self.get(1).copied()?.try_into().ok()?,
        })
    }

    /// Its x and y.
    pub fn pair(&self) -> (i64, i64) {
        (self[0], self.axis(1))
    }
}

/// What users call an axis of a space: x, y, z and w, or x1, x2, … if there are more.
pub fn axis_name(axis: usize, dimension: usize) -> &'static str {
    const NUMBERED: [&str; MAX_DIMENSION] =
        ["x1", "x2", "x3", "x4", "x5", "x6", "x7", "x8", "x9", "x10"];
    match dimension.max(axis + 1) {
        ..=4 => ["x", "y", "z", "w"][axis],
        _ => NUMBERED[axis],
    }
}

/// Its coordinates with commas between them.
impl fmt::Display for Vector {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Vec::from_iter(self.iter().map(i64::to_string)).join(","))
    }
}

/// The derived one would call `memcmp`.
impl PartialEq for Vector {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

impl Hash for Vector {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self[..].hash(state);
    }
}

impl Clone for Vector {
    #[inline]
    fn clone(&self) -> Self {
        self[..].into()
    }
}

impl Deref for Vector {
    type Target = [i64];

    #[inline]
    fn deref(&self) -> &[i64] {
        &self.0
    }
}

impl FromIterator<i64> for Vector {
    fn from_iter<I: IntoIterator<Item = i64>>(values: I) -> Self {
        Self(values.into_iter().collect())
    }
}

impl From<&[i64]> for Vector {
    #[inline]
    fn from(values: &[i64]) -> Self {
        Self::from_fn(values.len(), |axis| values[axis])
    }
}

impl<const N: usize> From<[i64; N]> for Vector {
    fn from(values: [i64; N]) -> Self {
        values[..].into()
    }
}

/// A coordinate that does not fit is far off every board, and stays so.
impl From<Point> for Vector {
    fn from(point: Point) -> Self {
        let values = [point.x, point.y].map(|value| value.min(REACH as u64 + 1) as i64);
        values.into()
    }
}

impl Add for &Vector {
    type Output = Vector;

    #[inline]
    fn add(self, other: Self) -> Vector {
        self.moved(other, 1)
    }
}

impl Sub for &Vector {
    type Output = Vector;

    fn sub(self, other: Self) -> Vector {
        self.moved(other, -1)
    }
}

impl Neg for &Vector {
    type Output = Vector;

    fn neg(self) -> Vector {
        Vector::from_fn(self.len(), |axis| -self[axis])
    }
}
