//! What a grid's first line may be besides a row: a size, or a header as pandas writes it.

use std::collections::BTreeSet;

use super::marks::{Marks, only_character, spelled_digit};
use super::reading::{Left, Reading, Top};
use crate::characters::{DELIMITERS, is_opening, starts_with_blank};
use crate::input::fields::Fields;
use crate::input::lines::PIECE_BYTES;
use crate::number::Quantity;

/// `0,1` is a row of cells.
const LEAST_NUMBERED_COLUMNS: usize = 3;

#[derive(Default)]
pub struct FirstLine {
    /// Each way to read the rest of the file, if this line is no row. The last is the likeliest.
    pub readings: Vec<Reading>,
    /// Whether it is a size even where named walls would let its digits be cells.
    pub is_surely_size: bool,
}

impl FirstLine {
    pub fn read(line: &str, marks: &Marks) -> Self {
        let mut fields = Fields::default();
        if line.len() > PIECE_BYTES
            || line.contains('[')
            || fields.split(line).is_err()
            || fields.len() == 0
        {
            return Self::default();
        }
        let Some(sized) = size(&fields) else {
            return Self {
                readings: header(line, &fields, marks),
                is_surely_size: false,
            };
        };
        let is_run_of_digits = fields.len() == 1 && fields.get(0).len() > 2;
        Self {
            readings: vec![sized],
            is_surely_size: line.contains(|digit| matches!(digit, '2'..='9')) && !is_run_of_digits,
        }
    }
}

fn size(fields: &Fields) -> Option<Reading> {
    let side = |index| {
        let field = fields.get(index);
        let is_cell = field.starts_with('0') || spelled_digit(field) == Some('1');
        let side = fields
            .number(index, &Quantity::within("", 1, u64::MAX))
            .ok()?;
        (!is_cell).then_some(side as u64)
    };
    let (rows, columns) = match fields.len() {
        1 => (side(0)?, None),
        2 => (side(0)?, Some(side(1)?)),
        _ => return None,
    };
    Some(Reading::new(Top::Size { rows }, Left::Cells, columns))
}

fn header(line: &str, fields: &Fields, marks: &Marks) -> Vec<Reading> {
    if line.contains(is_opening) {
        return Vec::new();
    }
    let counts_from = |first: usize| {
        (first..)
            .zip(fields.iter())
            .all(|(column, field)| field == column.to_string())
    };
    let is_name =
        |field: &str| field.starts_with(char::is_alphabetic) && spelled_digit(field).is_none();
    let has_names =
        fields.iter().all(is_name) && BTreeSet::from_iter(fields.iter()).len() == fields.len();
    let columns = fields.len() as u64;
    let under_header = |left, columns| Reading::new(Top::Header, left, Some(columns));

    if starts_with_blank(line) && (has_names || counts_from(0) || columns > 1 && counts_from(1)) {
        return vec![under_header(Left::AnnouncedIndex, columns)];
    }
    if fields.len() >= LEAST_NUMBERED_COLUMNS && counts_from(0) {
        return vec![under_header(Left::Cells, columns)];
    }
    // Under named walls any letter is a cell. Under the usual marks, only `x` is.
    let is_cell = |field| only_character(field).is_some() && marks.cell(field).is_ok();
    if has_names && columns > 1 && line.contains(DELIMITERS) && !fields.iter().any(is_cell) {
        return vec![
            under_header(Left::Cells, columns),
            under_header(Left::UnannouncedIndex, columns - 1),
        ];
    }
    Vec::new()
}
