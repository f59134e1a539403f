//! Lists of records: queries, blocks and bounds. They take comments, titles and a header.

use std::collections::VecDeque;
use std::ops::Range;

use super::comments::without_comment;
use super::fields::Fields;
use super::floats::WholeFloat;
use super::lines::{Lines, PIECE_BYTES};
use super::record_cutter::RecordCutter;
use crate::characters::{DELIMITERS, half_width_copy, is_separator, starts_with_blank};
use crate::error::{Error, Result};
use crate::number::{Quantity, looks_like_number};
use crate::wording::{counted, quoted};

const MOST_TITLES: usize = 10;

/// A column's quantity, and the names that a header may use for it besides the quantity's own.
pub type Column = (Quantity, &'static [&'static str]);

/// How far a list has come.
enum Stage {
    /// No header or record yet. These lines are titles if a header follows, and errors if none does.
    Opening {
        titles: Vec<Error>,
    },
    /// After `,0,1`, which is pandas' header if the next line has an index, and else a record.
    AfterNumberedLine,
    Body,
}

pub struct Records<'a, const N: usize> {
    lines: Lines<'a>,
    columns: [Column; N],
    stage: Stage,
    /// The field that holds each column.
    order: [usize; N],
    /// Whether the header starts with an empty cell, as above pandas' index.
    may_have_index: bool,
    starts_like_header: bool,
    clean: Vec<u64>,
    cutter: RecordCutter,
    /// A line may hold many records.
    ready: VecDeque<[i128; N]>,
}

impl<'a, const N: usize> Records<'a, N> {
    pub fn new(lines: Lines<'a>, columns: [Column; N]) -> Self {
        Self {
            // A record is a few numbers, so a line that cannot be cut into pieces is no list.
            lines: lines.in_pieces().at_most(PIECE_BYTES),
            columns,
            stage: Stage::Opening { titles: Vec::new() },
            order: std::array::from_fn(|index| index),
            may_have_index: false,
            starts_like_header: false,
            clean: Vec::new(),
            cutter: RecordCutter::default(),
            ready: VecDeque::new(),
        }
    }

    pub fn line_number(&self) -> u64 {
        self.lines.number()
    }

    pub fn blame(&self, error: Error) -> Error {
        self.lines.blame(error)
    }

    /// Whether the first record was `0,1`, which is also how pandas heads columns with no names.
    pub fn starts_like_header(&self) -> bool {
        self.starts_like_header
    }

    #[inline]
    pub fn next(&mut self) -> Result<Option<[i128; N]>> {
        while self.ready.is_empty() {
            if !self.lines.advance_to_numbers(&mut self.clean)? {
                return self.check_is_complete().map(|()| None);
            }
            if let Some(record) = self.clean_record() {
                self.cutter.nesting.skip_field();
                return Ok(Some(record));
            }
            self.read_line()?;
        }
        Ok(self.ready.pop_front())
    }

    /// The record of a line of plain digits, where nothing else needs a look.
    #[inline]
    fn clean_record(&self) -> Option<[i128; N]> {
        let is_usual = matches!(self.stage, Stage::Body)
            && !self.may_have_index
            && self.cutter.nesting.is_idle();
        if !is_usual || self.clean.len() != N {
            return None;
        }
        let record = self.order.map(|field| i128::from(self.clean[field]));
        let mut values = self.columns.iter().zip(record);
        values
            .all(|((quantity, _), value)| quantity.holds(value))
            .then_some(record)
    }

    fn read_line(&mut self) -> Result {
        let line = half_width_copy(&self.lines.text()?).map_err(|error| self.blame(error))?;
        let content = without_comment(&line, N).map_err(|error| self.blame(error))?;
        if self.lines.goes_on() && content.len() < line.len() {
            return Err(self.lines.bad("expected a comment to end within 1 MiB"));
        }
        match &mut self.stage {
            Stage::Opening { titles } => {
                let titles = std::mem::take(titles);
                self.read_opening_line(content, titles)
            }
            _ => self
                .read_records(content)
                .map_err(|error| self.blame(error)),
        }
    }

    /// Takes a line that may be a title, a header or the first records.
    fn read_opening_line(&mut self, line: &str, mut titles: Vec<Error>) -> Result {
        let mut fields = Fields::default();
        if fields.split(line).is_ok() && self.read_header(line, &fields, titles.is_empty()) {
            return Ok(());
        }
        // Someone who is typing hears of a slip at once.
        let may_be_title =
            !self.lines.is_typed && !starts_with_number(line) && titles.len() < MOST_TITLES;
        let before = self.cutter.clone();
        match self.read_records(line) {
            Ok(())
                if self.ready.is_empty()
                    && (!titles.is_empty() || self.cutter.nesting.is_idle()) =>
            {
                self.cutter = before;
            }
            Err(error) if may_be_title => {
                titles.push(self.blame(error));
                self.ready.clear();
                self.cutter = before;
            }
            _ if !titles.is_empty() => return Err(self.missing_header(&titles[0])),
            outcome => {
                self.starts_like_header = line == "0,1";
                self.stage = Stage::Body;
                return outcome.map_err(|error| self.blame(error));
            }
        }
        self.stage = Stage::Opening { titles };
        Ok(())
    }

    /// Returns whether the line is a header.
    fn read_header(&mut self, line: &str, fields: &Fields, is_first: bool) -> bool {
        let is_numbered = fields.iter().eq((0..N).map(|column| column.to_string()))
            && line.matches(DELIMITERS).count() == N;
        if let Some(order) = self.named_order(fields) {
            (self.order, self.stage) = (order, Stage::Body);
        } else if is_first && is_numbered && starts_with_blank(line) {
            self.stage = Stage::AfterNumberedLine;
        } else {
            return false;
        }
        self.may_have_index = starts_with_blank(line);
        true
    }

    fn named_order(&self, fields: &Fields) -> Option<[usize; N]> {
        let mut order = [0; N];
        for (field, (quantity, aliases)) in order.iter_mut().zip(&self.columns) {
            let names = || aliases.iter().chain([&quantity.name]);
            *field = fields
                .iter()
                .position(|text| names().any(|name| text.eq_ignore_ascii_case(name)))?;
        }
        (fields.len() == N).then_some(order)
    }

    fn read_records(&mut self, line: &str) -> Result {
        self.cutter.cut(line, self.lines.goes_on(), N)?;
        for index in 0..self.cutter.records.len() {
            let mut fields = self.cutter.records[index].clone();
            let has_index = self.may_have_index && fields.len() == N + 1;
            if matches!(self.stage, Stage::AfterNumberedLine) {
                self.stage = Stage::Body;
                if !has_index {
                    self.take_numbered_line()?;
                }
            }
            if has_index {
                fields.start += 1;
            } else if self.may_have_index && has_cells_after_index(line, N) {
                let message = format!(
                    "expected an index and {}, found an empty cell",
                    self.expectation()
                );
                return Err(Error::invalid(format!("{message} in {}", quoted(line))));
            }
            let record = self.record(fields, line)?;
            self.ready.push_back(record);
        }
        Ok(())
    }

    /// Takes `,0,1` as a record after all.
    fn take_numbered_line(&mut self) -> Result {
        let mut record = [0; N];
        for (column, (quantity, _)) in self.columns.iter().enumerate() {
            record[column] = quantity.parse(&column.to_string())?;
        }
        self.ready.push_back(record);
        Ok(())
    }

    fn record(&self, fields: Range<usize>, line: &str) -> Result<[i128; N]> {
        if fields.len() != N {
            let (expected, found) = (self.expectation(), counted(fields.len(), "field"));
            let is_indexed = fields.len() == N + 1 && line.starts_with("0,");
            let line = quoted(line.trim());
            let error = Error::invalid(format!("expected {expected}, found {found} in {line}"));
            return Err(if is_indexed {
                error.hint("pandas' index needs its header, or index=False")
            } else {
                error
            });
        }
        let mut record = [0; N];
        for (column, (quantity, _)) in self.columns.iter().enumerate() {
            let field = fields.start + self.order[column];
            record[column] = match WholeFloat::parse(self.cutter.fields.get(field)) {
                Some(float) if float.is_certain(self.cutter.has_brackets) => {
                    quantity.parse(&float.value.to_string())?
                }
                _ => self.cutter.fields.number(field, quantity)?,
            };
        }
        Ok(record)
    }

    fn check_is_complete(&self) -> Result {
        match &self.stage {
            Stage::Opening { titles } if !titles.is_empty() => Err(self.missing_header(&titles[0])),
            Stage::AfterNumberedLine => {
                let error = self
                    .lines
                    .bad("the only line reads both as a record and as pandas' header");
                Err(error.hint("remove its empty first cell, or the whole line"))
            }
            _ => self
                .cutter
                .nesting
                .check_is_closed()
                .map_err(|error| self.blame(error)),
        }
    }

    fn missing_header(&self, first_title: &Error) -> Error {
        first_title
            .clone()
            .hint(format!("a header must name exactly {}", self.names()))
    }

    fn expectation(&self) -> String {
        format!("{} ({})", counted(N, "number"), self.names())
    }

    fn names(&self) -> String {
        self.columns.map(|(quantity, _)| quantity.name).join(" ")
    }
}

/// Whether a line starts with an index and has a cell for each column, filled or not.
fn has_cells_after_index(line: &str, columns: usize) -> bool {
    !starts_with_blank(line) && line.matches(DELIMITERS).count() >= columns
}

fn starts_with_number(line: &str) -> bool {
    let mut words =
        line.split(|character| is_separator(character) || matches!(character, '"' | '\''));
    words
        .find(|word| !word.is_empty())
        .is_some_and(looks_like_number)
}
