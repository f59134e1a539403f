//! One line of whole slope through the start or the target.
//!
//! Of the paths to (x, y), those that break x ≥ k·y number k·L(x + 1, y − 1): for each place where a
//! path first does, its ways on are k times those to (x + 1, y − 1), and every path there breaks it.

use crate::arithmetic::{Counted, Lattices, Workload};
use crate::geometry::Point;
use crate::region::{Region, Rule};

pub const SUPPORTS: &[Rule] = &[Rule::Slants];

/// The target and k, once the region is turned so that its line is x ≥ k·y.
fn upright(region: &Region) -> Option<(Point, i64)> {
    let [slant] = region.slants[..] else {
        return None;
    };
    let target = region.target;
    let turns = [slant, slant.turned(target)].into_iter();
    let mut views =
        turns.flat_map(|slant| [(slant, target), (slant.transposed(), target.transposed())]);
    let (slant, target) = views.find(|(slant, _)| slant.x == 1 && slant.constant == 0)?;
    Some((target, i64::try_from(-slant.y).ok()?))
}

pub fn workload(region: &Region) -> Option<Workload> {
    upright(region).map(|_| Workload {
        lattices: 2.0,
        exact_lattices: 1.0,
        stored: 2.0,
        ..Workload::default()
    })
}

pub fn count<A: Lattices>(arithmetic: &A, region: &Region) -> Counted<A::Value> {
    // The line closes some point but not the target, so y and k are at least 1.
    let (target, k) = upright(region).expect("the method applies");
    let breaking = Point {
        x: target.x + 1,
        y: target.y - 1,
    };
    arithmetic.bilinear(&[target, breaking], &[Point::START], |index, _| {
        [1, -k][index]
    })
}
