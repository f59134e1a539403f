//! Pictures of walls: rows of characters, separated cells or a JSON matrix, with or without a size.

use latpath::Grid;

use super::fields::Fields;
use super::lines::Lines;
use crate::characters::{half_width, is_closing, is_opening};
use crate::error::{Error, Result};
use crate::number::Quantity;
use crate::wording::{counted, quoted};

#[inline]
fn is_free(byte: u8) -> bool {
    (byte == b'.') | (byte == b'0')
}

#[inline]
fn is_wall(byte: u8) -> bool {
    (byte == b'#') | (byte == b'*') | (byte == b'1') | (byte == b'x') | (byte == b'X')
}

/// Reads a line of nothing but cells. For any other, it returns `false`.
pub fn clean_row(line: &[u8], walls: &mut Vec<bool>) -> bool {
    // Neither pass stops early, so both are vectorised.
    walls.clear();
    walls.extend(line.iter().map(|&byte| !is_free(byte)));
    line.iter()
        .fold(true, |clean, &byte| clean & (is_free(byte) | is_wall(byte)))
        && !is_decimal(line)
}

/// A spreadsheet's `0.0` or `1.0`.
fn is_decimal(field: &[u8]) -> bool {
    matches!(
        field,
        [b'0' | b'1', b'.', b'0'] | [b'0' | b'1', b'.', b'0', b'0']
    )
}

/// Whether a field that is one cell is a wall.
pub fn single_cell(field: &str) -> Option<bool> {
    let first = *field.as_bytes().first()?;
    ((field.len() == 1 || is_decimal(field.as_bytes())) && (is_free(first) || is_wall(first)))
        .then(|| is_wall(first))
}

/// Adds one field that holds a run of cells, or several that hold one each.
pub fn push_cells<'a>(
    fields: impl ExactSizeIterator<Item = &'a str>,
    walls: &mut Vec<bool>,
) -> Result {
    let is_run = fields.len() == 1;
    for field in fields {
        let is_cell =
            |character| u8::try_from(character).is_ok_and(|byte| is_free(byte) || is_wall(byte));
        if let Some(stray) = field.chars().find(|&character| !is_cell(character)) {
            let (stray, field) = (quoted(&stray.to_string()), quoted(field));
            return Err(Error::invalid(format!(
                "expected a free cell (. 0) or a wall (# * 1 x X), found {stray} in {field}"
            )));
        }
        match single_cell(field) {
            Some(wall) if !is_run || field.len() == 1 => walls.push(wall),
            None if is_run => walls.extend(field.bytes().map(is_wall)),
            _ => {
                let found = quoted(field);
                return Err(Error::invalid(format!(
                    "expected one character for each cell, found {found}, which may be one cell or several"
                )));
            }
        }
    }
    Ok(())
}

/// One way to read the file: with its first line as a size, or as a row.
#[derive(Default)]
struct Reading {
    grid: Grid,
    rows: Option<u64>,
    columns: Option<u64>,
}

impl Reading {
    fn sized(line: &str) -> Option<Self> {
        let mut fields = Fields::default();
        fields.split(line).ok()?;
        let is_size = |field: &str| !field.starts_with('0') && !is_decimal(field.as_bytes());
        if line.contains('[') || !(1..=2).contains(&fields.len()) || !fields.iter().all(is_size) {
            return None;
        }
        let size = |index| {
            Some(
                fields
                    .number(index, &Quantity::within("", 1, u64::MAX))
                    .ok()? as u64,
            )
        };
        let columns = if fields.len() == 2 {
            Some(size(1)?)
        } else {
            None
        };
        Some(Self {
            grid: Grid::new(),
            rows: Some(size(0)?),
            columns,
        })
    }

    fn push(&mut self, row: &[bool]) -> Result {
        if self.rows == Some(self.grid.rows() as u64) {
            return Err(Error::invalid(format!(
                "expected {}, as the first line says, found more",
                counted(self.grid.rows(), "row")
            )));
        }
        let columns = *self.columns.get_or_insert(row.len() as u64);
        if columns != row.len() as u64 {
            return Err(Error::invalid(format!(
                "expected a row of {}, found {}",
                counted(columns, "cell"),
                row.len()
            )));
        }
        Ok(self.grid.push_row(row)?)
    }

    fn check_is_complete(&self) -> Result {
        match (self.rows, self.grid.rows()) {
            (Some(rows), found) if rows != found as u64 => Err(Error::invalid(format!(
                "expected {}, as the first line says, found {found}",
                counted(rows, "row")
            ))),
            (_, 0) => Err(Error::invalid("expected a grid, found no rows")),
            _ => Ok(()),
        }
    }
}

/// Keeps the readings that pass `step`, and fails with the last that does not.
fn narrow(readings: &mut Vec<Reading>, mut step: impl FnMut(&mut Reading) -> Result) -> Result {
    let mut error = None;
    readings.retain_mut(|reading| {
        step(reading)
            .map_err(|cause| error.get_or_insert(cause).kind())
            .is_ok()
    });
    error.filter(|_| readings.is_empty()).map_or(Ok(()), Err)
}

/// Cuts lines into rows. A closing bracket ends a row, and so does a line end outside a matrix.
#[derive(Default)]
struct RowCutter {
    row: Vec<bool>,
    fields: Fields,
    depth: usize,
}

impl RowCutter {
    fn cut(&mut self, line: &str, mut take: impl FnMut(&[bool]) -> Result) -> Result {
        let line: String = line.chars().map(half_width).collect();
        for piece in line.split_inclusive(is_closing) {
            self.depth += piece.matches(is_opening).count();
            if self.depth > 0 && piece.contains(';') {
                return Err(Error::invalid(
                    "expected each row in its own brackets or on its own line, found \";\" inside brackets",
                ));
            }
            self.fields.split(piece)?;
            push_cells(self.fields.iter(), &mut self.row)?;
            let closes = piece.ends_with(is_closing);
            if (closes || self.depth < 2) && !self.row.is_empty() {
                take(&self.row)?;
                self.row.clear();
            } else if closes && self.depth >= 2 {
                return Err(Error::invalid(
                    "expected a row of cells, found empty brackets",
                ));
            }
            let depth = self.depth.checked_sub(closes.into());
            self.depth = depth.ok_or_else(|| {
                Error::invalid("expected a cell, found a bracket that closes nothing")
            })?;
        }
        Ok(())
    }
}

pub fn read_grid(mut lines: Lines) -> Result<Grid> {
    let (mut readings, mut cutter) = (vec![Reading::default()], RowCutter::default());
    let (mut clean, mut may_be_size) = (Vec::new(), true);
    while lines.advance()? {
        let mut take = |row: &[bool]| narrow(&mut readings, |reading| reading.push(row));
        let taken = if !may_be_size && cutter.depth == 0 && clean_row(lines.bytes(), &mut clean) {
            take(&clean)
        } else {
            let text = lines.text()?;
            let taken = cutter.cut(&text, take);
            match Reading::sized(&text).filter(|_| may_be_size) {
                Some(sized) => {
                    readings.retain(|_| taken.is_ok());
                    readings.push(sized);
                    (cutter, may_be_size) = (RowCutter::default(), false);
                    Ok(())
                }
                None => taken,
            }
        };
        taken.map_err(|error| lines.blame(error))?;
        may_be_size &= cutter.depth == 0 && readings[0].grid.rows() == 0;
    }
    if cutter.depth > 0 {
        return Err(lines.bad("expected a closing bracket, found the end of the input"));
    }
    narrow(&mut readings, |reading| reading.check_is_complete())
        .map_err(|error| lines.blame(error))?;
    match <[Reading; 1]>::try_from(readings) {
        Ok([only]) => Ok(only.grid),
        Err(_) => Err(
            Error::invalid("the first line reads both as a size and as a row")
                .hint("give the size as ROWS COLUMNS, or draw the cells with . and #")
                .at(lines.name()),
        ),
    }
}
