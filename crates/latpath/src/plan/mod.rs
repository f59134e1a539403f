//! From a board to a count that is ready to run.

mod folds;
mod levels;
mod pairing;
mod planner;
mod ready;
mod rewrites;
#[cfg(test)]
mod solver_tests;
mod solvers;
mod tree;

pub use planner::{Planner, REGION_PLANNING_NANOS};
pub use ready::{Admitted, ModularPlan, Plan, check_is_single};
pub use solvers::AnySolver;
pub use tree::{Leaf, Tree};
