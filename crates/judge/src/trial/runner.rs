//! What a check needs from its front end: a way to run the solution, and a clock.

use std::time::Duration;

use super::clues::Clue;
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
    /// Whether it was seen to take any of the input.
    pub has_read: bool,
}

/// How a solution is run.
#[derive(Default)]
pub struct Setup {
    /// Whether it gets less stack than a judge gives.
    pub has_small_stack: bool,
    /// If it was given as source.
    pub build: Option<Build>,
}

/// How a source file became a program.
pub struct Build {
    /// As the user named it.
    pub file: String,
    /// The compiler's, or else the interpreter's.
    pub command: String,
    /// Whether the command makes a program.
    pub is_compiled: bool,
    /// Whether its `%I64d` was read as `%lld`.
    pub has_windows_formats: bool,
    /// What can be seen without running it.
    pub clues: Vec<Clue>,
}

/// The solution that is being checked.
pub trait Runner {
    /// A failure of the front end. A solution's own failure is an [`Ending`].
    type Error: From<Error>;

    /// Runs the solution, and stops it once it has printed `most_output` bytes.
    fn run(&mut self, input: &str, most_output: usize) -> Result<Run, Self::Error>;

    /// Runs the solution so that it reports its faulty lines, if it can.
    fn inspect(&mut self, _input: &str, _most_output: usize) -> Result<Vec<Clue>, Self::Error> {
        Ok(Vec::new())
    }

    /// A file that the solution has written numbers to.
    fn written_file(&self) -> Option<String> {
        None
    }

    /// How the solution is run.
    fn setup(&self) -> &Setup;

    /// The time since any fixed moment.
    fn clock(&self) -> Duration;

    /// How the user can run the solution on this input again, if a command does it.
    fn replay(&self, _input: &str) -> Result<Option<String>, Self::Error> {
        Ok(None)
    }

    /// Hears what share of the cases has been started.
    fn progress(&self, _fraction: f64) {}
}
