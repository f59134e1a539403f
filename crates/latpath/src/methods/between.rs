//! The two ways to count between points of a band with nothing else in the way.

use super::{band_powers, closed_form};
use crate::arithmetic::{Counted, Lattices, Workload};
use crate::geometry::Point;
use crate::region::{Region, Tightened};

#[derive(Clone, Copy, Debug)]
pub enum Between {
    Reflections,
    Powers,
}

impl Between {
    /// The work from the start to the target.
    pub fn workload(self, region: &Tightened) -> Option<Workload> {
        match self {
            Self::Reflections => Some(closed_form::workload(region)),
            Self::Powers => band_powers::workload(region),
        }
    }

    pub fn count<A: Lattices>(
        self,
        arithmetic: &A,
        region: &Region,
        from: Point,
        to: Point,
    ) -> Counted<A::Value> {
        match self {
            Self::Reflections => closed_form::between(arithmetic, region, from, to),
            Self::Powers => band_powers::between(arithmetic, region, from, to),
        }
    }
}
