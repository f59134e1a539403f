//! Points and moves in the whole plane.

use std::ops::{Add, Neg, Sub};

use num_integer::Integer;

use super::Point;

/// A point, a move or a direction. Coordinates stay within ±2⁶², so a sum of a few products fits in
/// an `i128`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Vector {
    pub x: i64,
    pub y: i64,
}

impl Vector {
    pub const ZERO: Self = Self::new(0, 0);
    pub const DOWN: Self = Self::new(1, 0);
    pub const RIGHT: Self = Self::new(0, 1);
    pub const AXES: [Self; 4] = [Self::DOWN, Self::RIGHT, Self::new(-1, 0), Self::new(0, -1)];

    /// No path may go farther than this along either axis.
    pub const REACH: i64 = 4 * super::MAX_SIDE;

    pub const fn new(x: i64, y: i64) -> Self {
        Self { x, y }
    }

    pub fn dot(self, other: Self) -> i128 {
        i128::from(self.x) * i128::from(other.x) + i128::from(self.y) * i128::from(other.y)
    }

    /// Positive if `other` lies on the side where [`Self::RIGHT`] lies from [`Self::DOWN`].
    pub fn cross(self, other: Self) -> i128 {
        self.normal().dot(other)
    }

    /// A quarter turn.
    pub fn normal(self) -> Self {
        Self::new(-self.y, self.x)
    }

    /// The shortest whole vector in the same direction.
    pub fn primitive(self) -> Self {
        let divisor = self.x.gcd(&self.y).max(1);
        Self::new(self.x / divisor, self.y / divisor)
    }

    /// The same point, if neither coordinate is negative.
    pub fn unsigned(self) -> Option<Point> {
        Some(Point {
            x: self.x.try_into().ok()?,
            y: self.y.try_into().ok()?,
        })
    }

    pub fn pair(self) -> (i64, i64) {
        (self.x, self.y)
    }
}

/// A coordinate that does not fit is far off every board, and stays so.
impl From<Point> for Vector {
    fn from(point: Point) -> Self {
        let [x, y] = [point.x, point.y].map(|value| value.min(Self::REACH as u64 + 1) as i64);
        Self { x, y }
    }
}

impl Add for Vector {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Vector {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Neg for Vector {
    type Output = Self;

    fn neg(self) -> Self {
        Self::new(-self.x, -self.y)
    }
}
