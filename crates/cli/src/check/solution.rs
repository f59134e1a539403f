//! The user's program as the judge's checker sees it.

use std::ffi::OsString;
use std::time::Duration;

use latpath_judge::{Run, Runner};

use super::program::Program;
use super::replay;
use crate::failure::{Failure, Outcome};
use crate::progress::Progress;

pub struct Solution {
    program: Program,
    progress: Option<Progress>,
}

impl Solution {
    /// `words` is not empty.
    pub fn new(words: &[OsString], timeout: Duration) -> Outcome<Self> {
        Ok(Self {
            program: Program::new(words, timeout)?,
            progress: Progress::after(Duration::ZERO),
        })
    }
}

impl Runner for Solution {
    type Error = Failure;

    fn run(&mut self, input: &str, most_output: usize) -> Outcome<Run> {
        self.program.run(input, most_output)
    }

    fn clock(&self) -> Duration {
        self.program.supervisor.clock()
    }

    fn has_large_stack(&self) -> bool {
        self.program.supervisor.has_large_stack()
    }

    fn replay(&self, input: &str) -> Outcome<String> {
        replay::line(&self.program.invocation.line(), input)
            .map_err(|error| Failure::io("save the failing input", &error))
    }

    fn progress(&self, fraction: f64) {
        if let Some(progress) = &self.progress {
            progress.report(fraction);
        }
    }
}
