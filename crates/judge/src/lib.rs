//! Contest problems for latpath's front ends: their formats, their test cases, and what is wrong with
//! a solution. It starts no process and reads no clock. It is internal, and has no stable interface.

mod case;
mod checker;
mod diagnosis;
mod error;
mod fault;
mod judging;
mod lessons;
mod model;
mod problem;
mod problems;
mod report;
mod runner;
mod shrink;
mod suite;
mod trial;

pub use case::Case;
pub use checker::{Report, check};
pub use error::{Error, SuiteSetting};
pub use problem::{Problem, Title, answer};
pub use problems::{ALL, find};
pub use runner::{Ending, Run, Runner};
pub use suite::{Suite, SuiteQuery};
