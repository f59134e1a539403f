//! End-to-end tests of the binary. Snapshots guard wording; the counts are checked against known values.

mod counts;
mod embedding;
mod errors;
mod exports;
mod help;
mod judges;
mod paths;
mod pictures;
#[cfg(unix)]
mod process;
mod sandbox;
#[cfg(unix)]
mod terminal;
