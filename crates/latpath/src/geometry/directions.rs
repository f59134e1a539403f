//! The directions in which none of some steps goes back, which form their dual cone.

use num_bigint::BigInt;
use num_integer::Integer;

use super::{Cone, Vector};

/// With more normals than this, a polytope between two such cones takes too long to find.
const MOST_NORMALS: usize = 40;

#[derive(Debug)]
pub struct Directions {
    /// The axes among them, the normals of the cone that sums of steps fill, and the sum of those. If
    /// there is a heading, they bound that cone on each of its levels.
    pub all: Vec<Vector>,
    /// One in which every step goes forward.
    pub heading: Option<Vector>,
    /// Otherwise there may be a heading that was not found.
    pub is_exact: bool,
}

impl Directions {
    /// A ray may be level in the heading.
    pub fn new(dimension: usize, steps: &[&Vector], rays: &[&Vector]) -> Self {
        let moves = || steps.iter().chain(rays);
        let axes = (0..dimension)
            .rev()
            .map(|axis| Vector::unit(dimension, axis));
        let axes = Vec::from_iter(axes.flat_map(|axis| [-&axis, axis]));
        let dual = Cone::new(dimension, moves().map(|step| step.to_big()));
        let sum = (0..dimension).map(|axis| dual.rays.iter().map(|ray| &ray[axis]).sum());
        let normals: Option<Vec<_>> = dual
            .generators()
            .map(|normal| Vector::from_big(&normal))
            .collect();
        let normals = normals.filter(|normals| dual.is_exact && normals.len() <= MOST_NORMALS);

        let mut all = Vec::new();
        let add = |all: &mut Vec<Vector>, way: Vector| {
            if !way.is_zero() && !all.contains(&way) && moves().all(|step| way.dot(step) >= 0) {
                all.push(way);
            }
        };
        let candidates = axes.iter().chain(normals.iter().flatten()).cloned();
        for way in candidates.chain(Vector::from_big(&Vec::from_iter(sum))) {
            add(&mut all, way);
        }
        let heading = (all.iter())
            .find(|way| steps.iter().all(|step| way.dot(step) > 0))
            .cloned();
        if let (None, Some(heading)) = (normals, &heading) {
            for way in axes
                .iter()
                .filter_map(|axis| leaning(axis, heading, moves().copied()))
            {
                add(&mut all, way);
            }
        }
        Self {
            all,
            heading,
            is_exact: dual.is_exact,
        }
    }
}

/// An axis plus the least multiple of the heading with which no move that rises goes back.
fn leaning<'a>(
    axis: &Vector,
    heading: &Vector,
    moves: impl Iterator<Item = &'a Vector>,
) -> Option<Vector> {
    let rising = moves.filter(|step| heading.dot(step) > 0);
    let times = rising
        .map(|step| Integer::div_ceil(&-axis.dot(step), &heading.dot(step)))
        .max()?;
    let coordinates = axis.iter().zip(heading.iter());
    Vector::from_big(&Vec::from_iter(
        coordinates.map(|(own, &by)| BigInt::from(times) * by + own),
    ))
}
