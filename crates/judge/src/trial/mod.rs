//! One run of a solution, and the verdict on it.

pub mod clues;
pub mod judging;
pub mod runner;

use std::time::Duration;

use crate::case::Case;
use judging::Comparison;
use runner::{Ending, Run};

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
    pub has_read: bool,
    /// How many stand before the count on each line.
    columns: usize,
}

impl Trial {
    pub fn new(
        case: Case,
        [input, expected]: [String; 2],
        run: Run,
        how: Comparison,
        columns: usize,
    ) -> Self {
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
            has_read: run.has_read,
            columns,
        }
    }

    /// The counts that were expected, and at most as many that were printed, whatever stands beside them.
    pub fn counts(&self) -> [Vec<&str>; 2] {
        let [expected, output] =
            [&self.expected, &self.output].map(|text| text.split_ascii_whitespace());
        let has_whole_rows =
            self.columns == 0 || expected.clone().count() == output.clone().count();
        let [expected, mut found] = [expected, output]
            .map(|tokens| Vec::from_iter(tokens.skip(self.columns).step_by(self.columns + 1)));
        if !has_whole_rows {
            let lines = self.output.lines();
            found = lines
                .filter_map(|line| line.split_ascii_whitespace().next_back())
                .collect();
        }
        found.truncate(expected.len());
        [expected, found]
    }

    pub fn has_right_counts(&self) -> bool {
        let [expected, found] = self.counts();
        expected == found
    }

    /// The place of the first count that was printed, but is wrong.
    pub fn first_wrong_count(&self) -> Option<usize> {
        let [expected, found] = self.counts();
        (0..found.len()).find(|&place| expected[place] != found[place])
    }

    pub fn has_right_numbers(&self) -> bool {
        matches!(self.verdict, Verdict::Right | Verdict::Misspaced)
    }

    /// Whether the program ran to its end and printed something.
    pub fn is_answered(&self) -> bool {
        self.has_right_numbers() || self.verdict == Verdict::Wrong
    }
}
