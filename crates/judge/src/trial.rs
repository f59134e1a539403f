//! One run of a solution, and the verdict on it.

use std::time::Duration;

use crate::case::Case;
use crate::judging::Comparison;
use crate::runner::{Ending, Run};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Right,
    /// The tokens are right, but the judge compares lines.
    Misspaced,
    Wrong,
    Silent,
    Crashed,
    TimedOut,
    Flooded,
}

pub struct Trial {
    pub case: Case,
    pub input: String,
    pub expected: String,
    pub output: String,
    pub stderr: String,
    pub ending: Ending,
    pub time: Duration,
    pub verdict: Verdict,
}

impl Trial {
    pub fn new(case: Case, [input, expected]: [String; 2], run: Run, how: Comparison) -> Self {
        let output = run.stdout;
        let verdict = match run.ending {
            Ending::Flooded => Verdict::Flooded,
            Ending::TimedOut(_) => Verdict::TimedOut,
            Ending::Failed(_) | Ending::Killed(_) => Verdict::Crashed,
            Ending::Finished if how.accepts(&expected, &output) => Verdict::Right,
            Ending::Finished if output.trim().is_empty() => Verdict::Silent,
            Ending::Finished if Comparison::Tokens.accepts(&expected, &output) => {
                Verdict::Misspaced
            }
            Ending::Finished => Verdict::Wrong,
        };
        Self {
            case,
            input,
            expected,
            output,
            stderr: run.stderr,
            ending: run.ending,
            time: run.time,
            verdict,
        }
    }

    pub fn has_right_numbers(&self) -> bool {
        matches!(self.verdict, Verdict::Right | Verdict::Misspaced)
    }

    /// Whether the program ran to its end and printed something.
    pub fn is_answered(&self) -> bool {
        self.has_right_numbers() || self.verdict == Verdict::Wrong
    }
}
