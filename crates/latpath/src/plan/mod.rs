//! From a board to a count that is ready to run.

mod pairing;
mod planner;
mod probability;
mod ready;
mod rewrites;
#[cfg(test)]
mod solver_tests;
mod solvers;
mod tree;

pub use planner::{Planner, REGION_PLANNING_NANOS};
pub use probability::Probability;
pub use ready::{Admitted, ModularPlan, Plan, check_is_single};
pub use tree::Tree;
