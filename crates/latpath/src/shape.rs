//! The boards whose count is one lattice number times a simple fraction.

use std::cmp::Ordering;

use crate::point::Point;
use crate::region::Region;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Plain,
    /// x ≥ y throughout.
    Below,
    /// x ≤ y throughout.
    Above,
    /// Either of the two.
    NoCross,
}

impl Shape {
    pub fn of(region: &Region, no_cross: bool) -> Option<Self> {
        if !region.is_band_only() || region.diagonal_steps {
            return None;
        }
        match (region.band_sides(), no_cross) {
            ([false, false], false) => Some(Self::Plain),
            ([false, false], true) => Some(Self::NoCross),
            ([false, true], false) if region.low == 0 => Some(Self::Below),
            ([true, false], false) if region.high == 0 => Some(Self::Above),
            _ => None,
        }
    }

    /// The share of all paths to `point` that are allowed, as a numerator and a denominator. By the
    /// ballot theorem, (x − y + 1) / (x + 1) of them keep x ≥ y.
    pub fn share(self, point: Point) -> (u64, u64) {
        let Point { x, y } = point;
        let sides = match (self, x.cmp(&y)) {
            (Self::Plain, _) => return (1, 1),
            (Self::Below, Ordering::Less) | (Self::Above, Ordering::Greater) => 0,
            (Self::NoCross, Ordering::Equal) if x > 0 => 2,
            _ => 1,
        };
        (sides * (x.abs_diff(y) + 1), x.max(y) + 1)
    }
}
