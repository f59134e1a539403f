//! What users say: a board, and the values that its rules take.

mod asking;
mod board;
mod condition;
mod family;
mod grid;
mod moves;
mod odds;
mod pattern;
mod pattern_syntax;
mod statistic;
mod step_syntax;
mod steps;
mod validation;

pub use board::{Barriers, Board, Pairing};
pub use condition::Condition;
pub use family::Family;
pub use grid::Grid;
pub use moves::Move;
pub use odds::{Odds, Shares};
pub use pattern::Pattern;
pub use statistic::{Fold, Measure, Statistic};
pub use step_syntax::{Symbol, Written, read_coordinate};
pub use steps::Steps;
pub use validation::{check_on_board, check_side};
