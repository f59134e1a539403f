//! Running work: its limits, its arithmetic and the form of its answers.

pub mod estimate;
mod modulus;
mod options;
mod runner;

pub use estimate::time;
pub use modulus::Modulus;
pub use options::Options;
pub use runner::{Answer, Job, Runner, Visit, residue};
