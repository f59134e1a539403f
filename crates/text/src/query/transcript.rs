//! The answers of a query as data, so that a front end can show them and export them with one count.

use std::io;
use std::ops::RangeInclusive;

use super::count::exporter;
use super::question::Query;
use crate::counter::Counter;
use crate::error::Result;
use crate::export::{Export, Format, Shape, Sink};
use crate::output::Output;
use crate::setting::Setting;

/// One board's key, the values of each statistic, and its answers.
pub type Answers = ([u64; 2], Vec<RangeInclusive<i64>>, Vec<String>);

/// The answers of the first boards of a query.
pub struct Transcript {
    shape: Shape,
    /// Board by board.
    pub boards: Vec<Answers>,
    /// Whether the query has more boards.
    pub is_cut: bool,
    /// How many more records it takes before it is.
    room: usize,
}

impl Transcript {
    /// The names of the numbers that come before a record's answer.
    pub fn names(&self) -> Vec<&'static str> {
        self.shape.record_names()
    }

    /// The records of the `csv` format.
    pub fn records(&self) -> impl Iterator<Item = (Vec<i64>, &str)> {
        (self.boards.iter())
            .flat_map(|(key, ranges, counts)| self.shape.records(*key, ranges, counts))
    }
}

impl Sink for Transcript {
    fn take(
        &mut self,
        key: [u64; 2],
        ranges: &[RangeInclusive<i64>],
        counts: &[impl AsRef<str>],
    ) -> Result {
        self.is_cut = self.room == 0;
        if self.is_cut {
            return Err(latpath::Error::Cancelled.into());
        }
        let records = self.shape.records(key, ranges, counts).count();
        self.room = self.room.saturating_sub(records.max(1));
        let counts = counts.iter().map(|count| count.as_ref().to_owned());
        self.boards.push((key, ranges.to_vec(), counts.collect()));
        Ok(())
    }
}

impl Query<'_> {
    /// Answers whole boards until it has so many records.
    pub fn transcribe(self, records: usize, counter: &Counter) -> Result<Transcript> {
        let unwatched = Output::new(String::new(), io::sink(), false);
        let mut transcript = Transcript {
            shape: self.shape(false, counter)?,
            boards: Vec::new(),
            is_cut: false,
            room: records,
        };
        match self.answer(
            None,
            transcript.shape,
            Format::Csv,
            &mut transcript,
            counter,
            &unwatched,
        ) {
            Err(error) if !transcript.is_cut => Err(error),
            _ => Ok(transcript),
        }
    }

    /// Writes what [`Self::count`] would, from all the boards of its transcript. It counts again only for a
    /// format that needs other numbers.
    pub fn recite(
        self,
        boards: &[Answers],
        export: &Export,
        counter: &Counter,
        output: &Output,
    ) -> Result {
        let needs_others = match export.format {
            Format::Fraction => self.is_ratio(),
            Format::Rust | Format::C => self.has(Setting::Values),
            _ => false,
        };
        if needs_others {
            return self.count(None, export, counter, output);
        }
        let shape = self.shape(false, counter)?;
        let mut exporter = exporter(export, shape, counter, output)?;
        for (key, ranges, counts) in boards {
            exporter.take(*key, ranges, counts)?;
        }
        exporter.finish()
    }
}
