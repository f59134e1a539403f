//! Points of a board, in the two unsigned coordinates that the planar methods and long lists use.

use std::ops::{Add, Sub};

/// A point, or the distance between two. Points sort in an order that every path follows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Point {
    pub x: u64,
    pub y: u64,
}

impl Point {
    pub const START: Self = Self { x: 0, y: 0 };

    /// Whether steps down and right lead from here to `other`.
    pub fn reaches(self, other: Self) -> bool {
        self.x <= other.x && self.y <= other.y
    }

    pub fn short_side(self) -> u64 {
        self.x.min(self.y)
    }

    pub fn pair(self) -> (u64, u64) {
        (self.x, self.y)
    }

    pub fn transposed(self) -> Self {
        Self {
            x: self.y,
            y: self.x,
        }
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, from: Self) -> Self {
        Self {
            x: self.x - from.x,
            y: self.y - from.y,
        }
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, distance: Self) -> Self {
        Self {
            x: self.x + distance.x,
            y: self.y + distance.y,
        }
    }
}
