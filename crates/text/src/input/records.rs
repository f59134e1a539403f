//! Lists with one record a line: queries, blocks and bounds. They take comments and a header.

use super::fields::Fields;
use super::lines::Lines;
use crate::characters::{half_width, is_separator};
use crate::error::{Error, Result};
use crate::number::{self, Flaw, Quantity};
use crate::wording::{counted, quoted};

const MOST_TITLES: usize = 10;

/// A record is a few numbers, so a longer line is no list.
const LONGEST_LINE: usize = 1 << 20;

/// What a spreadsheet leaves in place of a value. Read as comments, they would drop a record.
const SPREADSHEET_ERRORS: [&str; 7] = ["N/A", "VALUE!", "REF!", "DIV/0!", "NUM!", "NAME?", "NULL!"];

/// A column's quantity, and the names that a header may use for it besides the quantity's own.
pub type Column = (Quantity, &'static [&'static str]);

pub struct Records<'a, const N: usize> {
    lines: Lines<'a>,
    columns: [Column; N],
    /// The field that holds each column.
    order: [usize; N],
    /// Whether a header or a record has been read.
    has_begun: bool,
    clean: Vec<u64>,
    fields: Fields,
}

impl<'a, const N: usize> Records<'a, N> {
    pub fn new(mut lines: Lines<'a>, columns: [Column; N]) -> Self {
        lines.longest = LONGEST_LINE;
        Self {
            lines,
            columns,
            order: std::array::from_fn(|index| index),
            has_begun: false,
            clean: Vec::new(),
            fields: Fields::default(),
        }
    }

    pub fn line_number(&self) -> u64 {
        self.lines.number()
    }

    pub fn blame(&self, error: Error) -> Error {
        self.lines.blame(error)
    }

    pub fn next(&mut self) -> Result<Option<[i128; N]>> {
        // Lines that are titles if a header follows, and errors if none does.
        let mut titles = Vec::new();
        while self.lines.advance_to_numbers(&mut self.clean)? {
            if titles.is_empty()
                && let Some(record) = self.clean_record()
            {
                self.has_begun = true;
                return Ok(Some(record));
            }
            let text = self.lines.text()?.into_owned();
            let content = without_comment(&text).map_err(|error| self.lines.blame(error))?;
            let split = self.fields.split(content);
            if split.is_ok() && self.fields.len() == 0 {
                continue;
            }
            if !self.has_begun
                && split.is_ok()
                && let Some(order) = self.header()
            {
                (self.order, self.has_begun) = (order, true);
                titles.clear();
                continue;
            }
            let record = split
                .and_then(|()| self.record(content))
                .map_err(|error| self.lines.blame(error));
            // At a terminal, a slip is reported at once.
            let may_be_title =
                !self.has_begun && !self.lines.is_typed && !starts_with_number(content);
            match record {
                Err(error) if may_be_title && titles.len() < MOST_TITLES => titles.push(error),
                _ if !titles.is_empty() => break,
                record => {
                    self.has_begun = true;
                    return record.map(Some);
                }
            }
        }
        match titles.into_iter().next() {
            Some(error) => Err(error.hint(format!("a header must name exactly {}", self.names()))),
            None => Ok(None),
        }
    }

    #[inline]
    fn clean_record(&self) -> Option<[i128; N]> {
        if self.clean.len() != N {
            return None;
        }
        let record = self.order.map(|field| i128::from(self.clean[field]));
        (self.columns.iter().zip(record))
            .all(|((quantity, _), value)| quantity.holds(value))
            .then_some(record)
    }

    fn record(&self, content: &str) -> Result<[i128; N]> {
        if self.fields.len() != N {
            let (expected, found) = (counted(N, "number"), counted(self.fields.len(), "field"));
            let message = format!(
                "expected {expected} ({}), found {found} in {}",
                self.names(),
                quoted(content.trim())
            );
            return Err(Error::invalid(message));
        }
        let mut record = [0; N];
        for ((value, (quantity, _)), field) in record.iter_mut().zip(&self.columns).zip(self.order)
        {
            *value = self.fields.number(field, quantity)?;
        }
        Ok(record)
    }

    fn header(&self) -> Option<[usize; N]> {
        let mut order = [0; N];
        for (field, (quantity, aliases)) in order.iter_mut().zip(&self.columns) {
            let names = || aliases.iter().chain([&quantity.name]);
            *field = self
                .fields
                .iter()
                .position(|text| names().any(|name| text.eq_ignore_ascii_case(name)))?;
        }
        (self.fields.len() == N).then_some(order)
    }

    fn names(&self) -> String {
        self.columns.map(|(quantity, _)| quantity.name).join(" ")
    }
}

fn without_comment(line: &str) -> Result<&str> {
    let Some((content, comment)) = line.split_once(['#', '＃']) else {
        return Ok(line);
    };
    if let Some(error) = SPREADSHEET_ERRORS
        .iter()
        .find(|error| comment.starts_with(**error))
    {
        return Err(Error::invalid(format!(
            "expected a number, found the spreadsheet error #{error}"
        )));
    }
    // A spreadsheet quotes a comment that holds a comma.
    let is_quoted = content.matches('"').count() % 2 == 1;
    Ok(content
        .strip_suffix('"')
        .filter(|_| is_quoted)
        .unwrap_or(content))
}

fn starts_with_number(line: &str) -> bool {
    let line: String = line.chars().map(half_width).collect();
    let mut words =
        line.split(|character| is_separator(character) || matches!(character, '"' | '\''));
    (words.find(|word| !word.is_empty()))
        .is_some_and(|word| number::parse(word) != Err(Flaw::Malformed))
}
