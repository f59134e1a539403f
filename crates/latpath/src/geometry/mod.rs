//! Vectors of any dimension, and the convex sets that they form. Nothing here knows a path.
//!
//! A normal or a cuboid with fewer coordinates than a point says nothing about the others. A rule on
//! the plane therefore holds unchanged for points that have a length as a further coordinate.

mod cone;
mod cuboid;
mod directions;
mod half_space;
mod lattice;
mod point;
mod polyhedron;
mod span;
#[cfg(test)]
mod tests;
mod union;
mod vector;

pub use cone::{BigVector, Cone, big_dot, kernel, primitive};
pub use cuboid::Cuboid;
pub use directions::Directions;
pub use half_space::{HalfSpace, keep_tightest};
pub use lattice::Lattice;
pub use point::Point;
pub use polyhedron::{Polyhedron, approximate};
pub use span::Span;
pub use union::union;
pub use vector::{Vector, axis_name};

/// The largest size of a side, a coordinate, a step or a coefficient that a user may give.
pub const MAX_SIDE: i64 = 1_000_000_000_000_000_000;

/// A point has at most this many coordinates, and one more with a length.
pub const MAX_DIMENSION: usize = 10;
/// No path may go farther than this along any axis.
pub const REACH: i64 = 4 * MAX_SIDE;
