//! Recognises an output that is laid out wrongly.

use crate::lessons::Column;
use crate::trial::judging::judged_lines;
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
    /// Each line has too few or too many columns.
    Width,
    /// Counts fill 64 columns, since Linux reads `%I64d` as a flag and a width.
    Padding,
}

/// `columns` are those before the count.
pub fn slip(trial: &Trial, columns: &[Column]) -> Option<Slip> {
    let [expected, output] = [&trial.expected, &trial.output];
    let is_padded = |line: &str| {
        let before = line.trim_end_matches(|own: char| own != ' ').trim_end();
        line.len() - before.len() == 64 + usize::from(!before.is_empty()) && line.contains("  ")
    };
    if judged_lines(output).any(is_padded) {
        return Some(Slip::Padding);
    }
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
    if columns.is_empty() || expected.len() != output.len() {
        return None;
    }
    if pairs().any(|(expected, found)| expected.len() != found.len()) {
        return Some(Slip::Width);
    }
    let is_wrong = |index: usize| pairs().any(|(expected, found)| expected[index] != found[index]);
    let wrong = (0..columns.len()).filter(|&index| is_wrong(index));
    let wrong = Vec::from_iter(wrong.map(|index| columns[index]));
    (!wrong.is_empty()).then_some(Slip::Columns(wrong))
}

/// The tokens of each line that has any.
fn rows(text: &str) -> Vec<Vec<&str>> {
    let rows = text
        .lines()
        .map(|line| Vec::from_iter(line.split_ascii_whitespace()));
    rows.filter(|row| !row.is_empty()).collect()
}
