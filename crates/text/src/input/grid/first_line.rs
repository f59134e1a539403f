//! What a grid's first line may be besides a row: a size, or a header as pandas writes it.

use std::collections::BTreeSet;

use super::frame::is_phrase;
use super::marks::{Marks, is_end, only_character, spelled_digit};
use super::reading::{Left, Reading, Top};
use crate::characters::{DELIMITERS, is_opening, starts_with_blank};
use crate::input::fields::Fields;
use crate::input::lines::PIECE_BYTES;
use crate::number::Quantity;

#[derive(Default)]
pub struct FirstLine {
    /// Each way to read the rest of the file, if this line is no row. The last is the likeliest.
    pub readings: Vec<Reading>,
    /// Whether it is a size even where named walls would let its digits be cells.
    pub is_surely_size: bool,
    /// Its letters, if it is a word or a header that named walls would let be cells.
    pub letters: Vec<char>,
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
            return Self::header(line, &fields, marks);
        };
        let is_run_of_digits = fields.len() == 1 && fields.get(0).len() > 2;
        Self {
            readings: vec![sized],
            is_surely_size: line.contains(|digit| matches!(digit, '2'..='9')) && !is_run_of_digits,
            letters: Vec::new(),
        }
    }

    fn header(line: &str, fields: &Fields, marks: &Marks) -> Self {
        let mut first = Self::default();
        if line.contains(is_opening) {
            return first;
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
        let letters = Vec::from_iter(fields.iter().filter_map(only_character));
        let (columns, is_delimited) = (fields.len() as u64, line.trim().contains(DELIMITERS));
        let under_header = |left, columns| Reading::new(Top::Header, left, Some(columns));

        if starts_with_blank(line) && (has_names || counts_from(0) || columns > 1 && counts_from(1))
        {
            first.readings = vec![under_header(Left::AnnouncedIndex, columns)];
        } else if counts_from(0) && (columns > 2 || is_delimited) {
            first.readings = vec![under_header(Left::Cells, columns)];
            first.readings[0].is_only_rival = columns <= 2;
        } else if marks.are_named() && has_names && columns > 1 && letters.len() == fields.len() {
            first.readings = vec![under_header(Left::Cells, columns)];
            first.readings[0].is_only_rival = true;
            first.letters = letters;
        } else if marks.are_named() && columns == 1 && is_phrase(line.trim(), marks) {
            first.readings = vec![Reading::new(Top::Header, Left::Cells, None)];
            first.letters = line.trim().chars().collect();
        } else if has_names
            && is_delimited
            && columns > 1
            && !could_be_slip(&letters, columns, marks)
        {
            first.readings = vec![
                under_header(Left::Cells, columns),
                under_header(Left::UnannouncedIndex, columns - 1),
            ];
        }
        first
    }
}

/// Whether names with these single letters among them may be a row with a stray mark.
fn could_be_slip(letters: &[char], columns: u64, marks: &Marks) -> bool {
    let ends = letters.iter().filter(|&&letter| is_end(letter)).count() as u64;
    2 * ends >= columns || letters.iter().any(|&letter| marks.is_wall(letter))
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
