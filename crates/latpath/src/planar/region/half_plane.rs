//! A half-plane in a region's own coordinates.

use num_integer::Integer;

use crate::geometry::Point;

/// The points with `x`·x + `y`·y + `constant` ≥ 0. Its value fits anywhere on its region.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HalfPlane {
    pub x: i128,
    pub y: i128,
    pub constant: i128,
}

impl HalfPlane {
    /// A sum of three terms this large still fits.
    const LARGEST_TERM: u128 = 1 << 125;

    /// Whether it allows every point up to `corner`. A product that saturates keeps its meaning.
    pub fn allows_all(self, corner: Point) -> bool {
        let lowest = |slope: i128, side: u64| slope.min(0).saturating_mul(side.into());
        let fall = lowest(self.x, corner.x).saturating_add(lowest(self.y, corner.y));
        self.constant.saturating_add(fall) >= 0
    }

    /// The same whole points with the smallest coefficients, if values then fit up to `corner`.
    pub fn reduced(self, corner: Point) -> Option<Self> {
        let divisor = self.x.gcd(&self.y).max(1);
        let (x, y) = (self.x / divisor, self.y / divisor);
        let constant = self.constant.div_euclid(divisor);
        let terms = [(x, corner.x), (y, corner.y), (constant, 1)];
        let fits = |(factor, times): (i128, u64)| {
            factor.unsigned_abs().saturating_mul(times.into()) <= Self::LARGEST_TERM
        };
        terms
            .into_iter()
            .all(fits)
            .then_some(Self { x, y, constant })
    }

    pub fn value(self, point: Point) -> i128 {
        self.x * i128::from(point.x) + self.y * i128::from(point.y) + self.constant
    }

    /// The other side of the same line, which both include.
    pub fn mirrored(self) -> Self {
        let [x, y, constant] = [self.x, self.y, self.constant].map(|value| -value);
        Self { x, y, constant }
    }

    pub fn transposed(self) -> Self {
        Self {
            x: self.y,
            y: self.x,
            ..self
        }
    }

    /// After half a turn that swaps (0, 0) and `corner`.
    pub fn turned(self, corner: Point) -> Self {
        Self {
            x: -self.x,
            y: -self.y,
            constant: self.value(corner),
        }
    }
}
