//! Many counts, arranged for a table and a plot.

use std::collections::BTreeSet;

use serde::Serialize;
use tsify::Tsify;

use crate::wording::Figure;

/// One answer, and the numbers that name it.
pub struct Record {
    keys: Vec<i64>,
    figure: Figure,
    magnitude: Option<f64>,
}

impl Record {
    pub fn new(keys: Vec<i64>, answer: &str) -> Self {
        Self {
            keys,
            figure: Figure::new(answer),
            magnitude: magnitude(answer),
        }
    }
}

/// One series, or several that share their columns.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Table {
    /// What the columns are values of: `n`, `m` or `value`.
    pub axis: String,
    pub columns: Vec<Column>,
    pub series: Vec<Series>,
    /// How many entries it holds, if the question has more.
    pub cut_at: Option<usize>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Column {
    pub label: String,
    /// How far it lies past the first.
    pub offset: f64,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Series {
    /// Such as "n = 3".
    pub label: String,
    pub entries: Vec<Entry>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Entry {
    pub column: usize,
    pub figure: Figure,
    /// Its logarithm to base 10, for the plot alone. 0 has none.
    pub magnitude: Option<f64>,
}

impl Table {
    /// `names` are those of the records' keys.
    pub fn new(names: &[&str], records: &[Record], is_cut: bool) -> Self {
        // In a sequence such as `0..9 2n`, m only follows n.
        let is_by_n = names == ["n", "m"]
            && (records.windows(2)).all(|pair| pair[0].keys[0] != pair[1].keys[0]);
        let axis = if is_by_n { 0 } else { names.len() - 1 };
        let keys = BTreeSet::from_iter(records.iter().map(|record| record.keys[axis]));
        let keys = Vec::from_iter(keys);
        let series = |records: &[Record]| {
            let label = names.iter().zip(&records[0].keys[..axis]);
            let label = label.map(|(name, key)| format!("{name} = {key}"));
            let entries = records.iter().map(|record| Entry {
                column: keys.partition_point(|&key| key < record.keys[axis]),
                figure: record.figure.clone(),
                magnitude: record.magnitude,
            });
            Series {
                label: Vec::from_iter(label).join(", "),
                entries: entries.collect(),
            }
        };
        let groups = records.chunk_by(|first, second| first.keys[..axis] == second.keys[..axis]);
        Self {
            axis: names[axis].to_owned(),
            columns: Vec::from_iter(keys.iter().map(|key| Column {
                label: key.to_string(),
                offset: key.abs_diff(keys[0]) as f64,
            })),
            series: groups.map(series).collect(),
            cut_at: is_cut.then_some(records.len()),
        }
    }
}

/// Counts and probabilities both pass the range of a float.
fn magnitude(answer: &str) -> Option<f64> {
    let (head, exponent) = match answer.split_once('e') {
        Some((head, exponent)) => (head, exponent.parse().ok()?),
        None if answer.contains('.') => (answer, 0.0),
        None => {
            let (head, tail) = answer.split_at(answer.len().min(f64::DIGITS as usize));
            (head, tail.len() as f64)
        }
    };
    let head: f64 = head.parse().ok()?;
    (head > 0.0).then(|| head.log10() + exponent)
}
