//! The paths themselves: in order, by rank, at random, and point by point for a picture.

mod alphabet;
mod checker;
mod classic;
mod cursor;
mod index;
mod leap;
mod listing;
mod path;
mod projection;
mod ranking;
mod reach;
mod sampling;
mod side;
mod survey;
mod table;
mod unfolding;
mod walks;

pub use checker::Obstacle;
pub use classic::{PathIter, Paths, Samples};
pub use path::{Path, Step};
pub use survey::Survey;
pub use walks::Walks;
