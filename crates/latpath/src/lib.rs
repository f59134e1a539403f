//! Counts lattice paths, exactly or under any modulus.
//!
//! A [`Board`] is the points (x, y) with 0 ≤ x ≤ n and 0 ≤ y ≤ m, where x is the row. A path goes
//! from (0, 0) to (n, m) by steps down (x + 1) and right (y + 1). Rules close points, and a planner
//! picks the cheapest method for the rules at hand.
//!
//! ```
//! use latpath::{Board, Modulus};
//!
//! const PAWN: u128 = latpath::pawn(8, 6, 0, 4).unwrap();
//! assert_eq!(PAWN, 1617);
//!
//! let rabbit = Board::new(36, 36).no_cross();
//! assert_eq!(rabbit.count_decimal()?, "23919596771720906984");
//! assert_eq!(rabbit.count_mod(&Modulus::new(1000)?)?, 984);
//! # Ok::<(), latpath::Error>(())
//! ```
//!
//! The library never prints and never panics on an argument. "No path" is the count 0.

mod arithmetic;
mod board;
mod error;
mod estimate;
mod grid;
mod methods;
mod modulus;
mod obstacle;
mod options;
mod paths;
mod plan;
mod planner;
mod point;
mod region;
mod series;
mod shape;
mod survey;
mod table;

// The tests of each method share their reference with the tests of the public interface.
#[cfg(test)]
extern crate self as latpath;
#[cfg(test)]
#[path = "../tests/api/reference.rs"]
mod reference;

pub use latpath_pawn::pawn;
pub use latpath_tables as tables;
pub use num_bigint::BigUint;

pub use board::Board;
pub use error::{Error, Invalid, TooLarge};
pub use grid::Grid;
pub use modulus::Modulus;
pub use obstacle::Obstacle;
pub use options::Options;
pub use paths::{Path, PathIter, Paths, Samples, Step};
pub use plan::{ModularPlan, Plan};
pub use series::{ModularSeries, Series, Targets};
pub use survey::Survey;

use latpath_pawn::knight;
