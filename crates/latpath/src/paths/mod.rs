//! The paths themselves: in order, by rank, at random, and point by point for a picture.

mod classic;
mod cursor;
mod graph;
mod index;
mod leap;
mod listing;
mod path;
mod ranking;
mod reach;
mod rulebook;
mod sampling;
mod survey;
mod table;
mod walks;

pub use classic::{PathIter, Paths, Samples};
pub use path::{Path, Step};
pub use rulebook::Obstacle;
pub use survey::Survey;
pub use walks::Walks;
