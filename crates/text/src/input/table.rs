//! The cells of a table's rows, where a cell may hold any text.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::lines::PIECE_BYTES;
use crate::characters::{DELIMITERS, half_width, half_width_line};
use crate::error::{Error, Result};

pub struct Table {
    /// A space if the header has no other.
    pub delimiter: char,
    reader: Reader,
    cells: Vec<String>,
    cell: Vec<u8>,
    /// The length so far of a row whose quote is still open.
    open_bytes: usize,
}

impl Table {
    /// One that is delimited as this half-width header is.
    pub fn under(header: &str) -> Self {
        let is_used = |&delimiter: &char| header.trim_end().contains(delimiter);
        Self::new(DELIMITERS.into_iter().find(is_used).unwrap_or(' '))
    }

    pub fn new(delimiter: char) -> Self {
        Self {
            delimiter,
            reader: ReaderBuilder::new().delimiter(delimiter as u8).build(),
            cells: Vec::new(),
            cell: Vec::new(),
            open_bytes: 0,
        }
    }

    pub fn is_inside_quotes(&self) -> bool {
        self.open_bytes > 0
    }

    /// The half-width cells of the row that a line ends, or `None` if a quoted cell goes on.
    pub fn cut(&mut self, line: &str) -> Result<Option<Vec<String>>> {
        let line = self.as_delimited(line);
        let (mut rest, mut piece) = (line.as_bytes(), [0; 64]);
        while !rest.is_empty() {
            let (outcome, read, written) = self.reader.read_field(rest, &mut piece);
            self.cell.extend(&piece[..written]);
            rest = &rest[read..];
            let ReadFieldResult::Field { record_end } = outcome else {
                continue;
            };
            let cell = String::from_utf8_lossy(&self.cell);
            if self.delimiter != ' ' || !cell.is_empty() {
                self.cells.push(half_width_line(&cell)?.trim().to_owned());
            }
            self.cell.clear();
            if record_end {
                self.open_bytes = 0;
                return Ok(Some(std::mem::take(&mut self.cells)));
            }
        }
        self.open_bytes += line.len();
        match self.open_bytes > PIECE_BYTES {
            true => Err(Error::invalid("expected a closing quote within 1 MiB")),
            false => Ok(None),
        }
    }

    /// The line with its end, and with plain delimiters if it has none of its own.
    fn as_delimited(&self, line: &str) -> String {
        // Beside the plain delimiter, a full-width one is part of a remark.
        if self.is_inside_quotes() || self.delimiter != ' ' && line.contains(self.delimiter) {
            return [line, "\n"].concat();
        }
        let plain = |character| match half_width(character) {
            space if space.is_whitespace() && self.delimiter == ' ' => ' ',
            other => other,
        };
        String::from_iter(line.chars().map(plain).chain(['\n']))
    }
}
