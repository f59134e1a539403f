//! One way to read a file's rows. Its first line and column may be cells, or may frame them.

use latpath::Grid;

use super::inventory::CellInventory;
use super::marks::{Marks, blank_cell_hint};
use super::row::Row;
use crate::error::{Error, Result};
use crate::wording::counted;

const SPACES_HINT: &str = "spaces only separate cells, so draw free ones with .";

/// What the first line is.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Top {
    #[default]
    Row,
    Size {
        rows: u64,
    },
    Header,
}

/// What the first column is.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Left {
    #[default]
    Cells,
    /// Rising numbers, under an empty cell of the header.
    AnnouncedIndex,
    /// 0, 1, 2 and so on.
    UnannouncedIndex,
}

#[derive(Default)]
pub struct Reading {
    pub top: Top,
    pub left: Left,
    /// Whether it only casts doubt on another reading, and cannot stand alone.
    pub is_only_rival: bool,
    pub grid: Grid,
    columns: Option<u64>,
    last_label: Option<u64>,
    /// Those of the first row.
    gaps: Vec<usize>,
    is_padded: bool,
    pub has_blank_cell: bool,
    decimal_rows: usize,
    has_free_cell: bool,
    pub has_wall: bool,
    pub inventory: CellInventory,
    is_delimited: bool,
    follows_empty_row: bool,
    last_line: Option<u64>,
    /// The blank lines between the first two rows.
    spacing: Option<u64>,
}

impl Reading {
    /// `columns` is the width that the first line gives, if it gives one.
    pub fn new(top: Top, left: Left, columns: Option<u64>) -> Self {
        Self {
            top,
            left,
            columns,
            ..Self::default()
        }
    }

    pub fn push(&mut self, row: &Row, marks: &Marks) -> Result {
        self.is_padded |= row.is_padded;
        self.has_blank_cell |= row.has_blank_cell;
        if row.walls.is_empty() {
            self.follows_empty_row |= row.is_delimited && self.grid.rows() > 0;
            return Ok(());
        }
        self.check_is_adjacent(row)?;
        let cells = self.cells_of(row)?;
        self.check_size(cells.len()).map_err(|error| match marks {
            Marks::Usual if self.is_padded => error.hint(blank_cell_hint()),
            _ => error,
        })?;
        if self.grid.rows() == 0 {
            self.gaps.clone_from(&row.gaps);
        } else if self.gaps != row.gaps {
            let error = Error::invalid(
                "expected cells below those of the first row, found them shifted by blanks",
            );
            return Err(match marks {
                Marks::Named(_) => error.hint(SPACES_HINT),
                _ => error.hint(blank_cell_hint()),
            });
        }
        let labels = row.walls.len() - cells.len();
        (self.inventory).take(
            self.grid.rows() as u64,
            row.marks.get(labels..).unwrap_or(&[]),
        );
        self.inventory.has_signs |= row.has_signs;
        self.grid.push_row(cells)?;
        self.is_delimited |= row.is_delimited;
        self.decimal_rows += usize::from(row.is_decimal);
        self.has_free_cell = self.has_free_cell || cells.contains(&false);
        self.has_wall = self.has_wall || cells.contains(&true);
        Ok(())
    }

    fn check_is_adjacent(&mut self, row: &Row) -> Result {
        if self.follows_empty_row {
            let error = Error::invalid("expected no empty row between filled ones");
            return Err(error.hint("remove it").hint(blank_cell_hint()));
        }
        let last = std::mem::replace(&mut self.last_line, row.line);
        let spacing = last
            .zip(row.line)
            .map(|(last, line)| line.saturating_sub(last + 1));
        if spacing.is_some_and(|spacing| *self.spacing.get_or_insert(spacing) != spacing) {
            let error =
                Error::invalid("expected one grid, found blank lines between some of the rows");
            return Err(error.hint("remove them, or give each grid a file of its own"));
        }
        Ok(())
    }

    fn cells_of<'a>(&mut self, row: &'a Row) -> Result<&'a [bool]> {
        let is_next_label = match self.left {
            Left::Cells => return row.label_error.clone().map_or(Ok(&row.walls), Err),
            Left::AnnouncedIndex => row.label > self.last_label,
            Left::UnannouncedIndex => row.label == Some(self.grid.rows() as u64),
        };
        if !is_next_label {
            return Err(Error::invalid(
                "expected the row to start with the next number of the index",
            ));
        }
        self.last_label = row.label;
        Ok(&row.walls[1..])
    }

    fn check_size(&mut self, cells: usize) -> Result {
        let rows = self.grid.rows() as u64;
        if self.top == (Top::Size { rows }) {
            return Err(wrong_row_count(rows, "more"));
        }
        let columns = *self.columns.get_or_insert(cells as u64);
        if columns != cells as u64 {
            let expected = counted(columns, "cell");
            return Err(Error::invalid(format!(
                "expected a row of {expected}, found {cells}"
            )));
        }
        Ok(())
    }

    pub fn check_is_complete(&self, marks: &Marks) -> Result {
        let found = self.grid.rows();
        if let Top::Size { rows } = self.top
            && rows != found as u64
        {
            return Err(wrong_row_count(rows, &found.to_string()));
        }
        // Where free cells are written out, blanks are only a margin. Elsewhere they may be cells.
        if self.is_padded && !self.has_free_cell {
            let error = Error::invalid(
                "found blanks but no free cell, so the grid's size would be a guess",
            );
            return Err(match marks {
                Marks::Named(_) => error.hint(SPACES_HINT),
                _ => (error.hint("write free cells as . or 0")).hint(blank_cell_hint()),
            });
        }
        if found == 0 {
            return Err(Error::invalid("expected a grid, found no rows"));
        }
        // Between spaces, a first column of 0 and 1 is made of cells.
        if self.left == Left::UnannouncedIndex && found < 3 - usize::from(self.is_delimited) {
            return Err(Error::invalid("expected a header above the index"));
        }
        if self.decimal_rows == found {
            let error = Error::invalid(
                "expected one character for each cell, found only rows such as 0.0, which may be one cell or several",
            );
            return Err(error.hint("write the cells as 0 and 1"));
        }
        Ok(())
    }
}

fn wrong_row_count(rows: u64, found: &str) -> Error {
    let expected = counted(rows, "row");
    Error::invalid(format!(
        "expected {expected}, as the first line says, found {found}"
    ))
}
