//! Points, rectangles and half-planes. Nothing here knows a path.

mod area;
mod line;
mod point;
mod vector;

pub use area::{Area, Span};
pub use line::{Line, eliminate_last, extent, keep_tightest};
pub use point::Point;
pub use vector::Vector;

/// The largest size of a side, a coordinate, a step or a coefficient that a user may give.
pub const MAX_SIDE: i64 = 1_000_000_000_000_000_000;
