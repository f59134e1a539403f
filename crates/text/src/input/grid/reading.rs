//! One way to read a file's rows. Its first line and column may be cells, or may frame them.

use latpath::Grid;

use super::marks::{Marks, blank_cell_hint};
use super::row::Row;
use crate::error::{Error, Result};
use crate::wording::counted;

/// With fewer rows, a first column of 0 and 1 is made of cells.
const LEAST_UNANNOUNCED_INDEX: usize = 3;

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
    pub starts_with_wall: bool,
    pub ends_with_wall: bool,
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
            return Ok(());
        }
        let cells = self.cells_of(row)?;
        self.check_size(cells.len()).map_err(|error| match marks {
            Marks::Usual if self.is_padded => error.hint(blank_cell_hint()),
            _ => error,
        })?;
        let is_first = self.grid.rows() == 0;
        if is_first {
            self.gaps.clone_from(&row.gaps);
        } else if self.gaps != row.gaps {
            let error = Error::invalid(
                "expected cells below those of the first row, found them shifted by blanks",
            );
            return Err(match marks {
                Marks::Usual => error.hint(blank_cell_hint()),
                Marks::Named(_) => {
                    error.hint("spaces only separate cells, so draw free ones with .")
                }
            });
        }
        self.grid.push_row(cells)?;
        self.decimal_rows += usize::from(row.is_decimal);
        self.has_free_cell = self.has_free_cell || cells.contains(&false);
        self.has_wall = self.has_wall || cells.contains(&true);
        self.starts_with_wall |= is_first && cells[0];
        self.ends_with_wall = cells[cells.len() - 1];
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
                Marks::Usual => error
                    .hint("write free cells as . or 0")
                    .hint(blank_cell_hint()),
                Marks::Named(_) => {
                    error.hint("spaces only separate cells, so draw free ones with .")
                }
            });
        }
        if found == 0 {
            return Err(Error::invalid("expected a grid, found no rows"));
        }
        if self.left == Left::UnannouncedIndex && found < LEAST_UNANNOUNCED_INDEX {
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
