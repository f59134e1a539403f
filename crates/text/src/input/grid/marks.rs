//! Which characters are walls, and which are free.

use crate::characters::{UNDECODED, half_width, is_separator};
use crate::error::{Error, Result};
use crate::input::floats::WholeFloat;
use crate::input::nesting::{elided_print, is_ellipsis};
use crate::memory;
use crate::message::Message;
use crate::setting::Setting;
use crate::wording::{printable, quoted};

/// The mark of a cell that holds −1. No half-width text has this character.
pub const MINUS_ONE: char = '−';

pub const BLANK: char = ' ';
pub const STARTS: [char; 1] = ['S'];
pub const TARGETS: [char; 3] = ['E', 'G', 'T'];

pub enum Marks {
    /// `.` and `0` are free, `#`, `*`, `1`, `x` and `X` are walls, and anything else is an error.
    Judge,
    /// Those, the letters of the ends, and −1 as a wall.
    Usual,
    /// These are the walls. Every other cell is free, even an empty one.
    Named(Vec<char>),
}

pub fn is_end(mark: char) -> bool {
    STARTS.contains(&mark) || TARGETS.contains(&mark)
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
        let plain = String::from_iter(text.chars().map(half_width));
        let walls = Vec::from_iter(plain.replace("-1", &MINUS_ONE.to_string()).chars());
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

    /// Whether the user has named this mark as a wall.
    pub fn name(&self, mark: char) -> bool {
        matches!(self, Self::Named(walls) if walls.contains(&mark))
    }

    #[inline]
    pub fn is_wall(&self, mark: char) -> bool {
        match self {
            Self::Named(walls) => walls.contains(&mark),
            _ => mark == MINUS_ONE || u8::try_from(mark).is_ok_and(is_usual_wall),
        }
    }

    pub fn walls(&self, marks: &[char]) -> Result<Vec<bool>> {
        let mut walls = Vec::new();
        memory::reserve(&mut walls, marks.len())?;
        walls.extend(marks.iter().map(|&mark| self.is_wall(mark)));
        Ok(walls)
    }

    /// Whether a character can stand for a cell.
    #[inline]
    pub fn know(&self, mark: char) -> bool {
        let is_usual =
            || u8::try_from(mark).is_ok_and(|byte| is_usual_free(byte) | is_usual_wall(byte));
        match self {
            Self::Judge => is_usual(),
            Self::Usual => is_usual() || is_end(mark),
            Self::Named(_) => is_visible(mark),
        }
    }

    #[inline]
    fn check(&self, mark: char, field: &str) -> Result<char> {
        match self.know(mark) {
            true => Ok(mark),
            false => Err(self.stray(mark, field)),
        }
    }

    /// Whether a field is −1, and that is one cell.
    pub fn is_minus_one(&self, field: &str) -> bool {
        field.starts_with('-')
            && (matches!(self, Self::Usual) || self.name(MINUS_ONE))
            && (field == "-1" || WholeFloat::parse(field).is_some_and(|float| float.value == -1))
    }

    #[cold]
    fn stray(&self, mark: char, field: &str) -> Error {
        let found = format!("{} in {}", quoted(&mark.to_string()), quoted(field));
        if mark.is_whitespace() {
            Error::invalid(format!(
                "expected a cell, found {found}, which may be free or a separator"
            ))
            .hint("draw free cells with .")
        } else if mark == UNDECODED {
            Error::invalid(format!("expected a cell, found {found}"))
        } else if !is_visible(mark) {
            Error::invalid(format!("expected a cell, found the invisible {found}"))
        } else {
            let error = Error::invalid(format!(
                "expected a free cell (. 0) or a wall (# * 1 x X), found {found}"
            ));
            match self {
                Self::Usual => error.hint(Message::naming(
                    "for other marks, name the walls with {} CHARS",
                    &[Setting::Walls],
                )),
                _ => error,
            }
        }
    }

    /// The mark of a field that is one cell.
    #[inline]
    pub fn cell(&self, field: &str) -> Result<char> {
        match only_character(field).or_else(|| spelled_digit(field)) {
            Some(mark) => self.check(mark, field),
            None if self.is_minus_one(field) => Ok(MINUS_ONE),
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

    /// Adds a mark for each character.
    pub fn push_run(&self, field: &str, marks: &mut Vec<char>) -> Result {
        memory::reserve(marks, field.len())?;
        for mark in field.chars() {
            marks.push(self.check(mark, field)?);
        }
        Ok(())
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
            && mark != UNDECODED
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
