//! How a judge compares outputs, and how long it waits.

use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    /// Only spaces at the end of a line and blank lines at the end are ignored.
    Lines,
    /// All white space is alike.
    Tokens,
}

#[derive(Clone, Copy, Debug)]
pub struct Judging {
    pub comparison: Comparison,
    /// The time for one input, if there is a limit.
    pub time_limit: Option<Duration>,
    pub is_on_windows: bool,
}

impl Judging {
    pub const fn lines(seconds: u64) -> Self {
        Self {
            comparison: Comparison::Lines,
            ..Self::tokens(seconds)
        }
    }

    pub const fn tokens(seconds: u64) -> Self {
        Self {
            comparison: Comparison::Tokens,
            time_limit: Some(Duration::from_secs(seconds)),
            is_on_windows: false,
        }
    }
}

impl Comparison {
    pub fn accepts(self, expected: &str, output: &str) -> bool {
        match self {
            Self::Lines => judged_lines(expected).eq(judged_lines(output)),
            Self::Tokens => (expected.split_ascii_whitespace()).eq(output.split_ascii_whitespace()),
        }
    }
}

/// The lines as a judge that compares lines sees them.
pub fn judged_lines(text: &str) -> impl Iterator<Item = &str> {
    text.trim_ascii_end().lines().map(str::trim_ascii_end)
}
