//! Which characters are walls, and which are free.

use crate::characters::{half_width, is_separator};
use crate::error::{Error, Result};
use crate::input::floats::WholeFloat;
use crate::input::nesting::{elided_print, is_ellipsis};
use crate::memory;
use crate::message::{Message, Setting};
use crate::wording::{printable, quoted};

pub enum Marks {
    /// `.` and `0` are free, `#`, `*`, `1`, `x` and `X` are walls, and anything else is an error.
    Usual,
    /// These are the walls. Every other cell is free, even an empty one.
    Named(Vec<char>),
}

#[inline]
fn is_usual_free(byte: u8) -> bool {
    (byte == b'.') | (byte == b'0')
}

#[inline]
fn is_usual_wall(byte: u8) -> bool {
    (byte == b'#') | (byte == b'*') | (byte == b'1') | (byte == b'x') | (byte == b'X')
}

impl Marks {
    /// The characters that the user named as walls, or else the usual marks.
    pub fn parse(text: Option<&str>) -> Result<Self> {
        let Some(text) = text else {
            return Ok(Self::Usual);
        };
        let walls: Vec<char> = text.chars().map(half_width).collect();
        let cannot_be_cell =
            |&wall: &char| is_separator(wall) || matches!(wall, '"' | '\'') || !is_visible(wall);
        if walls.is_empty() || walls.iter().any(cannot_be_cell) {
            return Err(Error::invalid(format!(
                "expected the wall characters side by side, with no separator, bracket or quote, found {}",
                quoted(text)
            )));
        }
        Ok(Self::Named(walls))
    }

    pub fn are_named(&self) -> bool {
        matches!(self, Self::Named(_))
    }

    #[inline]
    fn is_wall(&self, mark: char, field: &str) -> Result<bool> {
        match (self, u8::try_from(mark)) {
            (Self::Usual, Ok(byte)) if is_usual_free(byte) || is_usual_wall(byte) => {
                Ok(is_usual_wall(byte))
            }
            (Self::Named(walls), _) if is_visible(mark) => Ok(walls.contains(&mark)),
            _ => Err(self.stray(mark, field)),
        }
    }

    #[cold]
    fn stray(&self, mark: char, field: &str) -> Error {
        let found = format!("{} in {}", quoted(&mark.to_string()), quoted(field));
        if mark.is_whitespace() {
            Error::invalid(format!(
                "expected a cell, found {found}, which may be free or a separator"
            ))
            .hint("draw free cells with .")
        } else if self.are_named() || !is_visible(mark) {
            Error::invalid(format!("expected a cell, found the invisible {found}"))
        } else {
            Error::invalid(format!(
                "expected a free cell (. 0) or a wall (# * 1 x X), found {found}"
            ))
        }
    }

    /// Whether a field that is one cell is a wall.
    #[inline]
    pub fn cell(&self, field: &str) -> Result<bool> {
        match only_character(field).or_else(|| spelled_digit(field)) {
            Some(mark) => self.is_wall(mark, field),
            None if is_ellipsis(field) => Err(elided_print()),
            None => {
                self.push_run(field, &mut Vec::new())?;
                Err(Error::invalid(format!(
                    "expected one character for each cell, found {}, which may be one cell or several",
                    quoted(field)
                )))
            }
        }
    }

    /// Adds a cell for each character.
    pub fn push_run(&self, field: &str, walls: &mut Vec<bool>) -> Result {
        memory::reserve(walls, field.len())?;
        for mark in field.chars() {
            walls.push(self.is_wall(mark, field)?);
        }
        Ok(())
    }
}

/// Whether a cell is a wall, for a front end whose grid comes cut into cells. `walls` names the walls,
/// if they are not the usual ones.
pub fn is_wall(cell: &str, walls: Option<&str>) -> Result<bool> {
    let marks = Marks::parse(walls).map_err(|error| error.in_value_of(Setting::Walls))?;
    match cell.trim() {
        "" if marks.are_named() => Ok(false),
        "" => Err(Error::invalid("the cell is blank").hint(blank_cell_hint())),
        cell => marks.cell(cell),
    }
}

/// What to do about blank cells.
pub fn blank_cell_hint() -> Message {
    Message::naming(
        "if blank cells are free, name the walls with {} CHARS",
        &[Setting::Walls],
    )
}

/// A combining or invisible character would be a cell that nobody sees.
fn is_visible(mark: char) -> bool {
    mark.is_ascii_graphic()
        || !mark.is_whitespace()
            && printable(&mark.to_string()).starts_with(mark)
            && !mark.is_ascii()
}

#[inline]
pub fn only_character(field: &str) -> Option<char> {
    let mut characters = field.chars();
    characters
        .next()
        .filter(|_| characters.next().is_none() && field != "…")
}

/// The digit that a program printed as a float or a truth value.
pub fn spelled_digit(field: &str) -> Option<char> {
    match field {
        "False" | "false" | "FALSE" | "np.False_" => Some('0'),
        "True" | "true" | "TRUE" | "np.True_" => Some('1'),
        _ => char::from_digit(WholeFloat::parse(field)?.value.try_into().ok()?, 10),
    }
}

/// Such as `0.` or `1.00`, which alone on a line may be one cell or several.
pub fn is_decimal(field: &[u8]) -> bool {
    matches!(field, [b'0'..=b'9', b'.', zeros @ ..] if zeros.iter().all(|&digit| digit == b'0'))
}

/// Reads a line of nothing but the usual marks, and returns whether it was one.
pub fn clean_row(line: &[u8], walls: &mut Vec<bool>) -> Result<bool> {
    // Neither pass stops early, so both are vectorised.
    let is_mark = |byte| is_usual_free(byte) | is_usual_wall(byte);
    let is_clean = line
        .iter()
        .fold(true, |is_clean, &byte| is_clean & is_mark(byte));
    walls.clear();
    if is_clean {
        memory::reserve(walls, line.len())?;
        walls.extend(line.iter().map(|&byte| !is_usual_free(byte)));
    }
    Ok(is_clean)
}
