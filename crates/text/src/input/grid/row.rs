//! One row of a grid, from its fields and blank cells.

use super::marks::{
    BLANK, MINUS_ONE, Marks, blank_cell_hint, is_decimal, only_character, spelled_digit,
};
use crate::error::{Error, Result};
use crate::memory;

#[derive(Default)]
pub struct Row {
    pub walls: Vec<bool>,
    /// A clean line comes without them, and says only whether it `has_signs` besides 0 and 1.
    pub marks: Vec<char>,
    pub has_signs: bool,
    /// Its line, unless it stands inside brackets that an earlier line opened.
    pub line: Option<u64>,
    /// Whether commas, semicolons or tabs part its cells.
    pub is_delimited: bool,
    /// The number in the first cell, which may be pandas' index.
    pub label: Option<u64>,
    /// Why the label is no cell, if it is none.
    pub label_error: Option<Error>,
    /// For each blank that was left out before a cell, the number of cells before it. In a sheet that
    /// is only padded, every row has the same.
    pub gaps: Vec<usize>,
    /// Whether any blank was left out, also at the end.
    pub is_padded: bool,
    /// Whether one of those was surely a cell of a sheet.
    pub has_blank_cell: bool,
    /// Whether it is such as `0.0`, read as a cell for each character.
    pub is_decimal: bool,
}

/// What stands for a blank cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Blank {
    /// Nothing between two commas, semicolons or quotes.
    Cell,
    /// Nothing between two tabs, which may also only align the cells.
    Tab,
    /// A space besides the one that separates two cells.
    Space,
}

pub struct RowBuilder<'a> {
    marks: &'a Marks,
    row: Row,
    fields: usize,
    /// The first field. Alone it is a run of cells, and with others it is one cell.
    first: String,
    first_place: usize,
    /// The blanks since the last field.
    blanks: usize,
    has_blank_cell_since_field: bool,
    has_free_blanks: bool,
    has_spaced_fields: bool,
}

impl<'a> RowBuilder<'a> {
    pub fn new(marks: &'a Marks) -> Self {
        Self {
            marks,
            row: Row::default(),
            fields: 0,
            first: String::new(),
            first_place: 0,
            blanks: 0,
            has_blank_cell_since_field: false,
            has_free_blanks: false,
            has_spaced_fields: false,
        }
    }

    pub fn has_cells(&self) -> bool {
        !self.row.marks.is_empty()
    }

    pub fn blank(&mut self, blank: Blank) -> Result {
        self.row.is_delimited |= blank != Blank::Space;
        if self.marks.are_named() && blank != Blank::Space {
            self.has_free_blanks = true;
            return memory::push(&mut self.row.marks, BLANK);
        }
        self.row.is_padded = true;
        self.row.has_blank_cell |= blank == Blank::Cell;
        // Beside the usual marks a space cannot be a cell, and beside −1 it aligns the columns.
        let may_draw_spaces = self.marks.are_named() && !self.marks.name(MINUS_ONE);
        self.blanks += usize::from(may_draw_spaces || blank != Blank::Space);
        self.has_blank_cell_since_field |= blank == Blank::Cell;
        Ok(())
    }

    /// `shares_cell` says that only spaces part this field from the one before.
    #[inline]
    pub fn field(&mut self, field: &str, shares_cell: bool) -> Result {
        if self.blanks > 0 {
            self.leave_out_blanks()?;
        }
        self.has_spaced_fields |= shares_cell;
        self.fields += 1;
        if self.fields == 1 {
            self.first
                .try_reserve(field.len())
                .map_err(memory::refusal)?;
            self.first.push_str(field);
            self.first_place = self.row.marks.len();
            return memory::push(&mut self.row.marks, BLANK);
        }
        memory::push(&mut self.row.marks, self.marks.cell(field)?)
    }

    fn leave_out_blanks(&mut self) -> Result {
        if self.has_blank_cell_since_field && self.fields > 0 {
            return Err(Error::invalid("expected no empty cell between filled ones")
                .hint(blank_cell_hint()));
        }
        memory::reserve(&mut self.row.gaps, self.blanks)?;
        self.row
            .gaps
            .extend(std::iter::repeat_n(self.fields, self.blanks));
        (self.blanks, self.has_blank_cell_since_field) = (0, false);
        Ok(())
    }

    /// Ends the row, and starts the next.
    pub fn finish(&mut self, is_in_brackets: bool) -> Result<Row> {
        let mut ended = std::mem::replace(self, Self::new(self.marks));
        if ended.has_free_blanks && ended.has_spaced_fields && !is_in_brackets {
            return Err(Error::invalid(
                "expected one kind of separator in a row with empty cells, found spaces too",
            ));
        }
        if ended.fields == 0 && ended.blanks > 1 && ended.marks.are_named() {
            let error =
                Error::invalid("expected a row, found only spaces, which may be free cells");
            return Err(error.hint("draw free cells with ."));
        }
        if ended.fields > 0 {
            ended.read_first_field(is_in_brackets)?;
        }
        ended.row.walls = ended.marks.walls(&ended.row.marks)?;
        Ok(ended.row)
    }

    fn read_first_field(&mut self, is_in_brackets: bool) -> Result {
        let (row, first) = (&mut self.row, self.first.as_str());
        let is_bare_decimal = !is_in_brackets && is_decimal(first.as_bytes());
        let is_one_cell = row.marks.len() > 1
            || only_character(first).is_some()
            || self.marks.is_minus_one(first)
            || spelled_digit(first).is_some() && !is_bare_decimal;
        if !is_one_cell {
            row.marks.clear();
            row.is_decimal = is_bare_decimal;
            if !self.marks.are_named() {
                // Only single cells can slide into each other's columns.
                row.gaps.clear();
            }
            return self.marks.push_run(first, &mut row.marks);
        }
        if self.first_place == 0 && !is_in_brackets {
            row.label = first.parse().ok();
        }
        match self.marks.cell(first) {
            Ok(mark) => row.marks[self.first_place] = mark,
            Err(error) if row.label.is_some() => row.label_error = Some(error),
            Err(error) => return Err(error),
        }
        Ok(())
    }
}
