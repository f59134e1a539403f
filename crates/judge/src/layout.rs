//! Recognises an output whose counts are right, but which is laid out wrongly.

use crate::judging::judged_lines;
use crate::lessons::Column;
use crate::trial::{Trial, Verdict};

pub enum Slip {
    /// The first line, from 1, that differs in its white space, as expected and as found.
    Spacing(usize, [String; 2]),
    /// All that was expected comes first, and then this.
    Surplus(String),
    /// Only so many lines came, of so many.
    Shortfall(usize, usize),
    /// These columns are wrong.
    Columns(Vec<Column>),
    /// Each line ends with its count, but has too few or too many columns.
    Width,
}

/// `columns` are those before the count.
pub fn slip(trial: &Trial, columns: &[Column]) -> Option<Slip> {
    let [expected, output] = [&trial.expected, &trial.output];
    if trial.verdict == Verdict::Misspaced {
        let padded = |text| judged_lines(text).chain([""]);
        let mut pairs = (1..).zip(padded(expected).zip(padded(output)));
        let (number, (expected, found)) = pairs.find(|(_, (expected, found))| expected != found)?;
        return Some(Slip::Spacing(number, [expected, found].map(str::to_owned)));
    }
    let [expected, output] = [expected, output].map(|text| rows(text));
    if let Some(surplus) = output.strip_prefix(&expected[..]) {
        return Some(Slip::Surplus(surplus.first()?.join(" ")));
    }
    if expected.starts_with(&output) {
        return Some(Slip::Shortfall(output.len(), expected.len()));
    }
    let pairs = || expected.iter().zip(&output);
    let has_right_counts = expected.len() == output.len()
        && pairs().all(|(expected, found)| expected.last() == found.last());
    if columns.is_empty() || !has_right_counts {
        return None;
    }
    if pairs().any(|(expected, found)| expected.len() != found.len()) {
        return Some(Slip::Width);
    }
    let is_wrong = |index: usize| pairs().any(|(expected, found)| expected[index] != found[index]);
    let wrong = (0..columns.len()).filter(|&index| is_wrong(index));
    Some(Slip::Columns(wrong.map(|index| columns[index]).collect()))
}

/// The tokens of each line that has any.
fn rows(text: &str) -> Vec<Vec<&str>> {
    let rows = text
        .lines()
        .map(|line| Vec::from_iter(line.split_ascii_whitespace()));
    rows.filter(|row| !row.is_empty()).collect()
}
