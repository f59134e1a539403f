//! Counts between two points with one closed rectangle in the way.
//!
//! A path that avoids it passes below and left of it, or above and right. It then meets, exactly
//! once, the anti-diagonal ray that leads away from that corner. No path through a point of either
//! ray can touch the rectangle.

use crate::arithmetic::{BinomialRing, Counted, Workload};
use crate::geometry::Point;

/// The points on the lower ray and on the upper one, for a rectangle on a board of some size.
fn rays([first, last]: [Point; 2], size: Point) -> [u64; 2] {
    let after = size - last;
    [after.x.min(first.y), after.y.min(first.x)]
}

pub fn workload(rectangle: [Point; 2], size: Point) -> Workload {
    let points = rays(rectangle, size).iter().sum::<u64>() as f64;
    Workload {
        lattices: 2.0 * points + 1.0,
        // The two parts of a path together have no more digits than the whole.
        exact_lattices: points + 1.0,
        products: points,
        stored: 3.0,
        ..Workload::default()
    }
}

pub fn between<A: BinomialRing>(
    arithmetic: &A,
    [first, last]: [Point; 2],
    from: Point,
    to: Point,
) -> Counted<A::Value> {
    let size = to - from;
    if !from.reaches(last) || !first.reaches(to) {
        return arithmetic.lattice(size);
    }
    let [first, last] = [first, last].map(|Point { x, y }| {
        let (x, y) = (x.clamp(from.x, to.x), y.clamp(from.y, to.y));
        Point { x, y } - from
    });
    let [lower, upper] = rays([first, last], size);
    let lower = (1..=lower).map(|out| (last.x + out, first.y - out));
    let upper = (1..=upper).map(|out| (first.x - out, last.y + out));
    let mut sum = A::Value::default();
    for (x, y) in lower.chain(upper) {
        let arriving = arithmetic.lattice(Point { x, y })?;
        let leaving = arithmetic.lattice(size - Point { x, y })?;
        arithmetic.add(&mut sum, &arithmetic.mul(&arriving, &leaving)?);
    }
    Ok(sum)
}
