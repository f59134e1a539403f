//! What a check needs from its front end: a way to run the solution, and a clock.

use std::time::Duration;

use crate::error::Error;

/// How one run of a solution ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// It ended by itself, and reported no failure.
    Finished,
    /// It ended with this exit status, which is not 0.
    Failed(i32),
    /// It was killed by this signal or exception, such as "SIGSEGV" or "an access violation".
    Killed(&'static str),
    /// It was stopped after this long.
    TimedOut(Duration),
    /// It was stopped for printing too much.
    Flooded,
}

/// What a solution did with one input.
pub struct Run {
    /// How it ended.
    pub ending: Ending,
    /// How long it ran.
    pub time: Duration,
    /// Its answer.
    pub stdout: String,
    /// The end of its other output.
    pub stderr: String,
}

/// The solution that is being checked.
pub trait Runner {
    /// A failure of the front end. A solution's own failure is an [`Ending`].
    type Error: From<Error>;

    /// Runs the solution, and stops it once it has printed `most_output` bytes.
    fn run(&mut self, input: &str, most_output: usize) -> Result<Run, Self::Error>;

    /// Whether the solution gets as much stack as a judge gives.
    fn has_large_stack(&self) -> bool;

    /// The time since any fixed moment.
    fn clock(&self) -> Duration;

    /// How the user can run the solution on this input again.
    fn replay(&self, input: &str) -> Result<String, Self::Error>;

    /// Hears what share of the cases has been started.
    fn progress(&self, fraction: f64);
}
