//! Contest problems for latpath's front ends: their formats, their test cases, and what is wrong with
//! a solution. It starts no process and reads no clock. It is internal, and has no stable interface.

mod case;
mod chart;
mod checker;
mod diagnosis;
mod error;
mod examiner;
mod fault;
mod findings;
mod interview;
mod judging;
mod layout;
mod lessons;
mod model;
mod problem;
mod problem_file;
mod problems;
mod report;
mod runner;
mod shrink;
mod shrinker;
mod suite;
mod survey;
mod threshold;
mod trial;

pub use case::Case;
pub use checker::check;
pub use error::{Error, SuiteSetting};
pub use interview::{Interview, interview};
pub use problem::{Problem, Title, answer};
pub use problem_file::read_problem;
pub use problems::{ALL, find};
pub use report::Report;
pub use runner::{Ending, Run, Runner};
pub use suite::{FixedCases, Suite, SuiteQuery};
