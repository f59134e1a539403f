//! A judge's input, read as `scanf` would: line breaks between tokens do not matter.

use latpath::Grid;

use super::fields::Fields;
use super::grid::{Marks, clean_row, is_decimal};
use super::lines::Lines;
use super::source::Source;
use crate::error::{Error, Result};
use crate::memory;
use crate::number::Quantity;
use crate::output::Output;
use crate::wording::{counted, quoted};

/// The numbers and grids of a judge's input.
pub struct Tokens<'a> {
    lines: Lines<'a>,
    /// The current line's tokens are in one of these, and the other is empty.
    clean: Vec<u64>,
    fields: Fields,
    next: usize,
}

impl<'a> Tokens<'a> {
    /// `output` is flushed before every read, which may wait.
    pub fn new(source: Source<'a>, output: &'a Output) -> Self {
        Self::of(Lines::new(source).flushing(output))
    }

    pub(crate) fn of(lines: Lines<'a>) -> Self {
        Self {
            lines,
            clean: Vec::new(),
            fields: Fields::default(),
            next: 0,
        }
    }

    /// Whether someone is typing the input.
    pub fn is_typed(&self) -> bool {
        self.lines.is_typed
    }

    /// Names the current line in an error that it caused.
    pub fn blame(&self, error: Error) -> Error {
        self.lines.blame(error)
    }

    #[inline]
    fn is_line_spent(&self) -> bool {
        self.next >= self.clean.len() + self.fields.len()
    }

    /// Whether any token is left.
    #[inline(always)]
    pub fn has_more(&mut self) -> Result<bool> {
        if !self.is_line_spent() {
            return Ok(true);
        }
        self.next = 0;
        self.fields.clear();
        while self.lines.advance_to_numbers(&mut self.clean)? {
            if self.clean.is_empty() {
                self.split()?;
            }
            if !self.is_line_spent() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// [`Self::has_more`] as a call, so that each number does not carry a copy of the scanner.
    #[inline(never)]
    fn refill(&mut self) -> Result<bool> {
        self.has_more()
    }

    #[cold]
    fn split(&mut self) -> Result {
        self.clean.clear();
        let split = self.fields.split(self.lines.text()?);
        split.map_err(|error| self.lines.blame(error))
    }

    /// The next token, as a value of `quantity`.
    #[inline(always)]
    pub fn number(&mut self, quantity: &Quantity) -> Result<i128> {
        if self.next >= self.clean.len() && !self.refill()? {
            return Err(self.ended(quantity.name));
        }
        self.next += 1;
        match self.clean.get(self.next - 1) {
            Some(&value) if quantity.holds(value.into()) => Ok(value.into()),
            _ => self.unusual_number(quantity),
        }
    }

    #[cold]
    fn unusual_number(&mut self, quantity: &Quantity) -> Result<i128> {
        if !self.clean.is_empty() {
            self.split()?;
        }
        self.fields
            .number(self.next - 1, quantity)
            .map_err(|error| self.lines.blame(error))
    }

    /// For a quantity whose range lies within a `u64`.
    #[inline(always)]
    pub fn unsigned(&mut self, quantity: &Quantity) -> Result<u64> {
        Ok(self.number(quantity)? as u64)
    }

    /// Takes the next token if it is −1.
    #[inline]
    pub fn take_minus_one(&mut self) -> bool {
        let is_minus_one = self.next < self.fields.len()
            && self
                .fields
                .number(self.next, &Quantity::coordinate(""))
                .is_ok_and(|value| value == -1);
        self.next += usize::from(is_minus_one);
        is_minus_one
    }

    #[cold]
    fn ended(&self, expected: &str) -> Error {
        self.lines
            .bad(format!("expected {expected}, found the end of the input"))
    }

    /// Refuses leftover tokens. Someone typing at a terminal need not also end the input.
    pub fn finish(&mut self) -> Result {
        if self.lines.is_typed && self.is_line_spent() || !self.refill()? {
            return Ok(());
        }
        self.split()?;
        let found = quoted(self.fields.get(self.next));
        Err(self
            .lines
            .bad(format!("expected the end of the input, found {found}")))
    }

    /// The characters of the next line that is not blank, as they are but for white space. The
    /// current line must have no token left.
    pub fn characters(&mut self, expected: &str) -> Result<String> {
        if !self.is_line_spent() {
            self.split()?;
            let found = quoted(self.fields.get(self.next));
            let message = format!("expected {expected} on a line of its own, found {found}");
            return Err(self.lines.bad(message));
        }
        while self.lines.advance()? {
            let mut text = self.lines.text()?.to_owned();
            text.retain(|character| !character.is_whitespace() && character != '\u{feff}');
            if !text.is_empty() {
                return Ok(text);
            }
        }
        Err(self.ended(expected))
    }

    /// Reads a grid of a known size. A row is one token, or a line of separate cells.
    pub fn grid(&mut self, rows: u64, columns: u64) -> Result<Grid> {
        let (mut grid, mut row) = (Grid::new(), Vec::new());
        if !self.is_line_spent() {
            self.split()?;
        }
        while (grid.rows() as u64) < rows {
            if self.is_line_spent() {
                if !self.lines.advance()? {
                    return Err(self.ended(&format!("row {} of {rows}", grid.rows() + 1)));
                }
                self.clean.clear();
                self.fields.clear();
                self.next = 0;
                if !clean_row(self.lines.bytes(), &mut row).map_err(|error| self.blame(error))? {
                    self.split()?;
                    continue;
                }
            } else {
                self.take_row(columns, &mut row)
                    .map_err(|error| self.blame(error))?;
            }
            if row.len() as u64 != columns {
                let (expected, found) = (counted(columns, "cell"), row.len());
                return Err(self
                    .lines
                    .bad(format!("expected a row of {expected}, found {found}")));
            }
            grid.push_row(&row)?;
        }
        Ok(grid)
    }

    fn take_row(&mut self, columns: u64, row: &mut Vec<bool>) -> Result {
        let (first, mut marks) = (self.fields.get(self.next), Vec::new());
        let is_cell = first.len() == 1 || first.len() > 2 && is_decimal(first.as_bytes());
        if columns == 1 || !is_cell || self.next + 1 == self.fields.len() {
            self.next += 1;
            Marks::Judge.push_run(first, &mut marks)?;
        } else {
            for field in self.fields.iter().skip(self.next) {
                memory::push(&mut marks, Marks::Judge.cell(field)?)?;
            }
            self.next = self.fields.len();
        }
        *row = Marks::Judge.walls(&marks)?;
        Ok(())
    }
}
