//! One run of a solution, and the verdict on it.

use crate::case::Case;
use crate::model::{Attempt, same_tokens};
use crate::runner::{Ending, Run};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Right,
    Wrong,
    Silent,
    Crashed,
    TimedOut,
    Flooded,
}

pub struct Trial {
    pub attempt: Attempt,
    pub input: String,
    pub stderr: String,
    pub ending: Ending,
    pub verdict: Verdict,
}

impl Trial {
    pub fn new(case: Case, input: String, expected: String, run: Run) -> Self {
        let verdict = match run.ending {
            Ending::Flooded => Verdict::Flooded,
            Ending::TimedOut(_) => Verdict::TimedOut,
            Ending::Failed(_) | Ending::Killed(_) => Verdict::Crashed,
            Ending::Finished if run.stdout.trim().is_empty() => Verdict::Silent,
            Ending::Finished if same_tokens(&run.stdout, &expected) => Verdict::Right,
            Ending::Finished => Verdict::Wrong,
        };
        Self {
            attempt: Attempt {
                case,
                expected,
                output: run.stdout,
            },
            input,
            stderr: run.stderr,
            ending: run.ending,
            verdict,
        }
    }
}
