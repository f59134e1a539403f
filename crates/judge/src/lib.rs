//! Contest problems for latpath's front ends: their formats, their test cases, and what is wrong with
//! a solution. It starts no process and reads no clock. It is internal, and has no stable interface.
//!
//! Each folder imports only from the rows above its own.
//!
//! | Folder | Holds |
//! |---|---|
//! | `case` | An input's values, and seeded randomness |
//! | `trial` | One run of a solution, its verdict, and what compilers and sanitizers say |
//! | `lessons` | The classic faults, and models of programs that have them |
//! | `problem` | What a problem is made of, and its suite of cases |
//! | `problems`, `problem_file` | The built-in problems, and those that users describe |
//! | `diagnosis` | What many runs show about a failure |
//! | `report` | Its wording |
//! | `check` | The whole check, by a machine or by hand |

mod case;
mod check;
mod diagnosis;
mod error;
mod lessons;
mod problem;
mod problem_file;
mod problems;
mod report;
mod trial;

pub use case::Case;
pub use check::{Interview, check, interview};
pub use error::{Error, SuiteSetting};
pub use problem::suite::{FixedCases, Suite, SuiteQuery};
pub use problem::{Problem, Title, answer};
pub use problem_file::read_problem;
pub use problems::{ALL, find};
pub use report::{Report, compile_error};
pub use trial::clues::Clue;
pub use trial::runner::{Build, Ending, Run, Runner, Setup};
