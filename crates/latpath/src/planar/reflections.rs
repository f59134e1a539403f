//! The reflection principle, which counts between two points of a band with nothing else in the way.
//!
//! A path that touches the line just outside the band pairs off, by reflecting its tail, with a path
//! to the target's mirror image. Two lines reflect each other's images, which gives two rows of
//! images with alternating signs. Diagonal steps are their own reflections, so this holds for them.

use latpath_arith::Family;

use super::Region;
use crate::arithmetic::{BinomialRing, Counted, SignedSum, Workload};
use crate::geometry::Point;

/// The distances from `from` to the images of `to` that it can reach: those that count, and those
/// that are subtracted. Both points must lie in the band.
pub fn images(region: &Region, from: Point, to: Point) -> [impl Iterator<Item = Point> + Clone; 2] {
    let period = (region.high - region.low + 2) as u64;
    let steps = (to.x - from.x) + (to.y - from.y);
    [to.x as i64, to.y as i64 + region.high + 1].map(move |image_x| {
        let first = (image_x - from.x as i64).rem_euclid(period as i64) as u64;
        std::iter::successors(Some(first), move |x| Some(x + period))
            .take_while(move |&x| x <= steps)
            .map(move |x| Point { x, y: steps - x })
    })
}

/// Steps must stay on one line, or zigzag between two. A tightened region always has such steps.
fn is_single_track(region: &Region) -> bool {
    region.high - region.low <= i64::from(!region.diagonal_steps)
}

pub fn between<A: BinomialRing>(
    arithmetic: &A,
    region: &Region,
    from: Point,
    to: Point,
) -> Counted<A::Value> {
    if is_single_track(region) {
        return Ok(arithmetic.small(1));
    }
    let [added, subtracted] = images(region, from, to);
    if !region.diagonal_steps && added.clone().nth(1).is_none() {
        let mut mirrors = subtracted.clone();
        match (mirrors.next(), mirrors.next()) {
            (None, _) => return arithmetic.lattice(to - from),
            (Some(mirror), None) => return arithmetic.lattice_difference(to - from, mirror),
            _ => {}
        }
    }
    let mut sum = SignedSum::new(arithmetic);
    for (sign, sizes) in [(1, added), (-1, subtracted)] {
        for size in sizes {
            let count = if region.diagonal_steps {
                arithmetic.delannoy(size)
            } else {
                arithmetic.lattice(size)
            };
            sum.add(sign, &count?)?;
        }
    }
    Ok(sum.total())
}

/// The work of [`between`] from the start to the target.
pub fn workload(region: &Region) -> Workload {
    let Point { x, y } = region.target;
    let images = match region.band_sides() {
        _ if is_single_track(region) => return Workload::default(),
        [false, false] => 1.0,
        [true, true] => 2.0 * (x + y) as f64 / (region.high - region.low + 2) as f64 + 1.0,
        _ => 2.0,
    };
    let mut mirrors = self::images(region, Point::START, region.target)
        .into_iter()
        .flatten();
    let is_family = images == 2.0 && mirrors.all(|image| image.x.abs_diff(x) <= Family::REACH);
    Workload {
        lattices: images,
        exact_lattices: if is_family { 1.0 } else { images },
        delannoys: if region.diagonal_steps { images } else { 0.0 },
        stored: 2.0,
        ..Workload::default()
    }
}

pub fn explain(region: &Region) -> String {
    let Point { x, y } = region.target;
    let unbanded = if region.diagonal_steps {
        "a sum of binomials, one for each number of diagonal steps".to_owned()
    } else {
        format!("the binomial C({}, {x})", x + y)
    };
    match region.band_sides() {
        _ if is_single_track(region) => {
            "the band is so narrow that no step has a choice".to_owned()
        }
        [false, false] => format!("nothing is blocked, so the count is {unbanded}"),
        [true, true] => format!("{unbanded}, corrected by reflections in both edges of the band"),
        _ => format!("{unbanded}, minus its reflection for the paths that leave the band"),
    }
}
