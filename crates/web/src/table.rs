//! Many counts, arranged for a table and a plot.

use std::collections::BTreeSet;

use serde::Serialize;
use tsify::Tsify;

use crate::wording::Figure;

/// The numbers that name an answer, and the answer.
pub type Record<'a> = (Vec<i64>, &'a str);

/// The largest of every so many records.
pub fn peaks<'a>(records: impl Iterator<Item = Record<'a>>, stretch: usize) -> Vec<Record<'a>> {
    let mut peaks: Vec<Record> = Vec::new();
    for (index, record) in records.enumerate() {
        match peaks.get_mut(index / stretch) {
            Some(peak) if magnitude(record.1) > magnitude(peak.1) => *peak = record,
            Some(_) => {}
            None => peaks.push(record),
        }
    }
    peaks
}

/// One series, or several that share their columns.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Table {
    /// What the columns are values of: `n`, `m` or a statistic.
    pub axis: String,
    pub is_by_value: bool,
    /// What the series are values of, if they are one board's counts by two statistics.
    pub other_axis: Option<String>,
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
    /// The last number of its label, and how far that lies past the first series'.
    pub place: Column,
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
    /// `names` are those of the records' keys, of which the last stand for the statistics.
    pub fn new(names: &[&str], statistics: &[String], records: &[Record], is_cut: bool) -> Self {
        // In a sequence such as `0..9 2n`, m only follows n.
        let is_by_n =
            names == ["n", "m"] && (records.windows(2)).all(|pair| pair[0].0[0] != pair[1].0[0]);
        let axis = if is_by_n { 0 } else { names.len() - 1 };
        let sizes = names.len() - statistics.len();
        let names = Vec::from_iter(
            names[..sizes]
                .iter()
                .copied()
                .chain(statistics.iter().map(String::as_str)),
        );
        let keys = Vec::from_iter(BTreeSet::from_iter(
            records.iter().map(|(keys, _)| keys[axis]),
        ));
        let is_one_board = records
            .iter()
            .all(|(keys, _)| keys[..sizes] == records[0].0[..sizes]);
        let is_map = statistics.len() == 2 && is_one_board && !records.is_empty();
        let place = |keys: &[i64]| keys[..axis].last().copied().unwrap_or(0);
        let series = |own: &[Record]| {
            let label = names
                .iter()
                .zip(&own[0].0[..axis])
                .skip(if is_map { sizes } else { 0 });
            let label = label.map(|(name, key)| format!("{name} = {key}"));
            let entries = own.iter().map(|(own_keys, answer)| Entry {
                column: keys.partition_point(|&key| key < own_keys[axis]),
                figure: Figure::new(answer),
                magnitude: magnitude(answer),
            });
            Series {
                label: Vec::from_iter(label).join(", "),
                place: Column {
                    label: place(&own[0].0).to_string(),
                    offset: place(&own[0].0).abs_diff(place(&records[0].0)) as f64,
                },
                entries: entries.collect(),
            }
        };
        let groups = records.chunk_by(|first, second| first.0[..axis] == second.0[..axis]);
        Self {
            axis: names[axis].to_owned(),
            is_by_value: !statistics.is_empty(),
            other_axis: is_map.then(|| statistics[0].clone()),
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
