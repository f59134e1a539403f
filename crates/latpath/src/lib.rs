//! Counts lattice paths, exactly or under any modulus.
//!
//! A [`Board`] is the points (x, y) with 0 ≤ x ≤ n and 0 ≤ y ≤ m, where x is the row. A path goes
//! from (0, 0) to (n, m) by steps down (x + 1) and right (y + 1). Rules close points, and a planner
//! picks the cheapest method for the rules at hand. Other rules change the steps and the ends, or
//! look at a [`Statistic`] of each path. A board may have [any dimension](Board::cuboid) up to 10, and a
//! [`Family`] names a classic one.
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

// Each module uses only those above it.
mod error;
mod geometry;
mod memory;

#[doc(hidden)]
pub mod expr;

mod rules;

mod arithmetic;
mod model;

mod graph;
mod multinomial;
mod planar;
mod run;

mod plan;

mod paths;
mod ratio;
mod series;

mod formula;

// The tests of each method share their reference with the tests of the public interface.
#[cfg(test)]
extern crate self as latpath;
#[cfg(test)]
#[path = "../tests/api/listed/mod.rs"]
#[allow(dead_code, reason = "the tests of the public interface use the rest")]
mod listed;
#[cfg(test)]
#[path = "../tests/api/reference.rs"]
mod reference;

pub use latpath_pawn::pawn;
pub use latpath_tables as tables;
pub use num_bigint::{BigInt, BigUint};

pub use error::{Error, Invalid, TooLarge};
pub use formula::{Formula, Growth, Guesser};
pub use geometry::Span;
pub use paths::{Obstacle, Path, PathIter, Paths, Samples, Step, Survey, Walks};
pub use plan::{ModularPlan, Plan};
#[doc(hidden)]
pub use ratio::SignedRanks;
pub use ratio::{Form, Probability, Ratios};
pub use rules::{Board, Condition, Family, Grid, Odds, Statistic, Steps};
pub use run::{Modulus, Options};
pub use series::{ModularSeries, Queries, Sequence, Series, Targets};
