//! The boards whose count is one lattice number times a simple fraction.

use std::cmp::Ordering;

use super::{Basis, Region, Rule, Tightened};
use crate::geometry::Point;
use crate::model::Question;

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
    /// The shape of a region whose paths may have to keep to one side of the board's diagonal.
    pub fn of(region: Region, basis: &Basis, no_cross: bool) -> Option<(Self, Point)> {
        // A seed's samples depend on the shape, so a block counts even where no path could meet it.
        if !region.given_rules().are_among(&[Rule::Edge]) {
            return None;
        }
        let corner = region.target;
        let divides = match basis.half_plane(&Question::diagonal()) {
            _ if !no_cross => false,
            line if line.constant == 0 && line.x == -line.y && line.x != 0 => true,
            line if line.allows_all(corner) || line.mirrored().allows_all(corner) => false,
            _ => return None,
        };
        Some((Self::of_region(&region.tightened()?, divides)?, corner))
    }

    /// The same paths with x and y swapped.
    pub fn transposed(self) -> Self {
        match self {
            Self::Below => Self::Above,
            Self::Above => Self::Below,
            symmetric => symmetric,
        }
    }

    fn of_region(region: &Tightened, no_cross: bool) -> Option<Self> {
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
