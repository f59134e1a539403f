//! Lists of records: queries, blocks and bounds. They take comments, titles and a header.

use std::collections::VecDeque;
use std::ops::Range;

use super::comments::without_comment;
use super::floats::WholeFloat;
use super::header::{Column, Header, Wider, is_numbered};
use super::lines::{Lines, PIECE_BYTES};
use super::record_cutter::RecordCutter;
use crate::characters::{
    half_width_line, is_closing, is_fence, is_opening, is_separator, starts_with_blank,
};
use crate::error::{Error, Result};
use crate::number::looks_like_number;
use crate::wording::{counted, quoted};

pub const MOST_TITLES: usize = 10;

/// What has come before the first record.
#[derive(Default)]
struct Opening {
    /// These lines are titles if a header follows, and errors if none does.
    titles: Vec<Error>,
    /// A later one replaces it, since a title may happen to name the columns.
    header: Option<Header>,
    /// The last comment that names the columns.
    commented: Option<Header>,
    /// `,0,1`, which is pandas' header if the next line has an index, and else a row.
    numbered_line: Option<String>,
}

pub struct Records<'a, const N: usize> {
    lines: Lines<'a>,
    /// At most N.
    columns: Vec<Column>,
    opening: Option<Opening>,
    /// The field that holds each column.
    order: Vec<usize>,
    wider: Option<Wider>,
    /// Whether a first row of 0, 1, 2, … is surely a record.
    trusts_first_row: bool,
    clean: Vec<u64>,
    cutter: RecordCutter,
    /// A line may hold many records.
    ready: VecDeque<[i128; N]>,
}

impl<'a, const N: usize> Records<'a, N> {
    pub fn new(lines: Lines<'a>, columns: [Column; N]) -> Self {
        Self::padded(lines, &columns)
    }

    /// Its records end in zeros if there are fewer than N columns.
    pub fn padded(lines: Lines<'a>, columns: &[Column]) -> Self {
        Self {
            trusts_first_row: lines.is_typed,
            // A record is a few numbers, so a line that cannot be cut into pieces is no list.
            lines: lines.in_pieces().at_most(PIECE_BYTES),
            columns: columns.to_vec(),
            opening: Some(Opening::default()),
            order: (0..columns.len()).collect(),
            wider: None,
            clean: Vec::new(),
            cutter: RecordCutter::default(),
            ready: VecDeque::new(),
        }
    }

    /// For a list that often starts with `0,1`.
    pub fn trusting_first_row(self) -> Self {
        Self {
            trusts_first_row: true,
            ..self
        }
    }

    fn width(&self) -> usize {
        self.columns.len()
    }

    pub fn line_number(&self) -> u64 {
        self.lines.number()
    }

    pub fn blame(&self, error: Error) -> Error {
        self.lines.blame(error)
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
        let is_usual =
            self.opening.is_none() && self.wider.is_none() && self.cutter.nesting.is_idle();
        if !is_usual || self.clean.len() != self.width() {
            return None;
        }
        let mut record = [0; N];
        for (value, &field) in record.iter_mut().zip(&self.order) {
            *value = self.clean[field].into();
        }
        let mut values = self.columns.iter().zip(record);
        values
            .all(|((quantity, _), value)| quantity.holds(value))
            .then_some(record)
    }

    fn read_line(&mut self) -> Result {
        let line = self.lines.text()?.to_owned();
        if is_fence(&line) {
            return Ok(());
        }
        match self.opening.take() {
            Some(opening) => self.read_opening_line(&line, opening),
            None => (self.read_body_line(&line)).map_err(|error| self.blame(error)),
        }
    }

    /// Takes a line that may be a title, a header or the first records.
    fn read_opening_line(&mut self, line: &str, mut opening: Opening) -> Result {
        let is_above = self.take_header(line, &mut opening);
        if is_above.map_err(|error| self.blame(error))? {
            self.opening = Some(opening);
            return Ok(());
        }
        // Someone who is typing hears of a slip at once.
        let may_be_title =
            !self.lines.is_typed && !starts_with_number(line) && opening.has_room_for_title(line);
        if may_be_title {
            let before = self.cutter.clone();
            let outcome = self.read_body_line(line);
            let is_empty = self.ready.is_empty()
                && (!opening.titles.is_empty() || self.cutter.nesting.is_idle());
            self.cutter = before;
            self.ready.clear();
            if outcome.is_err() || is_empty {
                (opening.titles).extend(outcome.err().map(|error| self.blame(error)));
                self.opening = Some(opening);
                return Ok(());
            }
        }
        if let Some(title) = opening.titles.first().filter(|_| opening.header.is_none()) {
            return Err(self.missing_header(title));
        }
        (self.read_first_records(line, opening)).map_err(|error| self.blame(error))
    }

    /// Returns whether the line is a header, or has nothing but a comment.
    fn take_header(&mut self, line: &str, opening: &mut Opening) -> Result<bool> {
        let line = half_width_line(line)?;
        if line
            .trim_matches(|character| is_separator(character) && !is_bracket(character))
            .is_empty()
        {
            return Ok(true);
        }
        let Ok(content) = self.content(&line) else {
            return Ok(false);
        };
        if content.trim().is_empty() && opening.header.is_none() {
            // A comment that names a column twice is a sentence.
            if let Ok(Some(header)) = Header::named(comment_in(&line), &self.columns) {
                if header.wider.is_none() {
                    opening.titles.clear();
                }
                opening.commented = Some(header);
            }
        } else if let Some(header) = Header::named(content, &self.columns)? {
            opening.header = Some(header);
        } else if starts_with_blank(content)
            && is_numbered(content, self.width())
            && opening.titles.is_empty()
            && !opening.has_header_line()
        {
            opening.numbered_line = Some(content.to_owned());
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    fn read_first_records(&mut self, line: &str, opening: Opening) -> Result {
        let plain = half_width_line(line)?;
        let mut header = opening.header;
        if let Some(commented) = opening.commented.filter(|_| header.is_none()) {
            if commented
                .wider
                .as_ref()
                .is_none_or(|wider| wider.fits(line))
            {
                header = Some(commented);
            } else if commented.order != self.order {
                let error = Error::invalid("a comment above names the columns in another order");
                return Err(error.hint(format!("add a header line, such as {}", self.names())));
            }
        }
        match (header, opening.numbered_line) {
            (Some(header), None) => (self.order, self.wider) = (header.order, header.wider),
            (_, Some(numbered)) if !starts_with_blank(&plain) => {
                self.wider = Header::numbered(&numbered, self.width()).wider;
            }
            (_, Some(numbered)) => {
                self.check_is_no_header(&numbered)?;
                self.read_records(&numbered)?;
            }
            (None, None) => self.check_is_no_header(self.content(&plain)?)?,
        }
        self.read_body_line(line)
    }

    fn check_is_no_header(&self, line: &str) -> Result {
        if self.trusts_first_row || !is_numbered(line, self.width()) {
            return Ok(());
        }
        let (line, names) = (quoted(line.trim()), self.names().replace(' ', ","));
        let error = Error::invalid(format!(
            "{line} reads both as a record and as pandas' header"
        ));
        Err(error.hint(format!(
            "put the header line {names} above a record, or in place of pandas' own"
        )))
    }

    fn read_body_line(&mut self, line: &str) -> Result {
        if let Some(wider) = &mut self.wider {
            let record = wider.record_in(line)?;
            return self.read_records(&record);
        }
        let line = half_width_line(line)?;
        let content = self.content(&line)?;
        // Files that `savetxt` wrote may have been joined.
        if content.trim().is_empty()
            && let Ok(Some(order)) = Header::exact_order(comment_in(&line), &self.columns)
        {
            self.order = order;
        }
        self.read_records(content)
    }

    fn content<'l>(&self, line: &'l str) -> Result<&'l str> {
        let content = without_comment(line, self.width())?;
        if self.lines.goes_on() && content.len() < line.len() {
            return Err(Error::invalid("expected a comment to end within 1 MiB"));
        }
        Ok(content)
    }

    fn read_records(&mut self, line: &str) -> Result {
        self.cutter
            .cut(line, self.lines.goes_on(), self.columns.len())?;
        for index in 0..self.cutter.records.len() {
            let record = self.record(self.cutter.records[index].clone(), line)?;
            self.ready.push_back(record);
        }
        Ok(())
    }

    fn record(&self, fields: Range<usize>, line: &str) -> Result<[i128; N]> {
        if fields.len() != self.width() {
            let (expected, found) = (self.expectation(), counted(fields.len(), "field"));
            let is_indexed = fields.len() == self.width() + 1 && line.starts_with("0,");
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
        let outcome = match (&self.opening, &self.wider) {
            (Some(opening), _) if opening.header.is_none() && !opening.titles.is_empty() => {
                return Err(self.missing_header(&opening.titles[0]));
            }
            (Some(opening), _) if opening.numbered_line.is_some() => {
                let error =
                    Error::invalid("the only line reads both as a record and as pandas' header");
                Err(error.hint("write it with spaces, or remove it"))
            }
            (_, Some(wider)) => wider.check_is_complete(),
            _ => self.cutter.nesting.check_is_closed(),
        };
        outcome.map_err(|error| self.blame(error))
    }

    fn missing_header(&self, first_title: &Error) -> Error {
        let hint = format!("a header must name {}", self.names());
        first_title.clone().hint(hint)
    }

    fn expectation(&self) -> String {
        format!("{} ({})", counted(self.width(), "number"), self.names())
    }

    fn names(&self) -> String {
        Vec::from_iter(self.columns.iter().map(|(quantity, _)| quantity.name)).join(" ")
    }
}

impl Opening {
    fn has_header_line(&self) -> bool {
        self.header.is_some() || self.numbered_line.is_some()
    }

    /// Below a header, a line is a row even if it starts with a word.
    fn has_room_for_title(&self, line: &str) -> bool {
        let commented = (self.commented.as_ref()).and_then(|header| header.wider.as_ref());
        !self.has_header_line()
            && self.titles.len() < MOST_TITLES
            && !commented.is_some_and(|wider| wider.fits(line))
    }
}

fn is_bracket(character: char) -> bool {
    is_opening(character) || is_closing(character)
}

fn comment_in(line: &str) -> &str {
    line.trim().trim_matches('"').trim_start_matches(['#', ' '])
}

fn starts_with_number(line: &str) -> bool {
    let mut words =
        line.split(|character| is_separator(character) || matches!(character, '"' | '\''));
    words
        .find(|word| !word.is_empty())
        .is_some_and(looks_like_number)
}
