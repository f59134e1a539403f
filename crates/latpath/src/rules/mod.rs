//! What users say: a board, and the values that its rules take.

mod board;
mod condition;
mod grid;
mod pattern;
mod pattern_syntax;
mod statistic;
mod steps;
mod validation;

pub use board::{Barriers, Board, Pairing};
pub use condition::Condition;
pub use grid::Grid;
pub use pattern::Pattern;
pub use statistic::{Measure, Statistic};
pub use steps::{Move, Steps};
pub use validation::{check_on_board, check_side};
