//! End-to-end tests of the binary. Snapshots guard wording; the counts are checked against known values.

#[cfg(unix)]
mod chance;
mod check;
mod chinese;
mod counts;
#[cfg(unix)]
mod docs;
mod doubts;
mod embedding;
mod errors;
mod exports;
mod formulas;
mod generate;
mod help;
mod input;
#[cfg(unix)]
mod interrupts;
mod judges;
#[cfg(unix)]
mod limits;
mod paths;
mod pictures;
mod problem_files;
mod problem_mistakes;
#[cfg(unix)]
mod process;
mod questions;
mod sandbox;
mod sequences;
#[cfg(unix)]
mod sources;
mod space;
#[cfg(unix)]
mod students;
#[cfg(unix)]
mod supervision;
#[cfg(unix)]
mod terminal;
