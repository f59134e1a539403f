//! The punctuation of lists and grids, and the full-width forms of a Chinese keyboard.

use std::borrow::Cow;

use crate::error::Result;
use crate::memory;

/// What ends a cell, even an empty one.
pub const DELIMITERS: [char; 3] = [',', ';', '\t'];

/// What stands for bytes that are no character. Titles and comments may hold it, and data may not.
pub const UNDECODED: char = char::REPLACEMENT_CHARACTER;

/// What to do about [`UNDECODED`].
pub const SAVE_AS_UTF8: &str = "the file is in another encoding, so save it as UTF-8";

/// Maps full-width and typographic characters to ASCII.
pub fn half_width(character: char) -> char {
    match character {
        '！'..='～' => char::from((character as u32 - 0xfee0) as u8),
        '、' => ',',
        '。' => '.',
        '【' => '[',
        '】' => ']',
        '−' => '-',
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        // A byte order mark, also one that `cat` left in the middle.
        '\u{feff}' => ' ',
        _ => character,
    }
}

/// A line in half-width forms, without its byte order mark.
pub fn half_width_copy(line: &str) -> Result<String> {
    let mut copy = String::new();
    copy.try_reserve(line.len()).map_err(memory::refusal)?;
    if line.is_ascii() {
        copy.push_str(line);
    } else {
        copy.extend(line.trim_start_matches('\u{feff}').chars().map(half_width));
    }
    Ok(copy)
}

/// The same, with no copy of a line that needs none.
pub fn half_width_line(line: &str) -> Result<Cow<'_, str>> {
    if line.is_ascii() {
        return Ok(line.into());
    }
    half_width_copy(line).map(Cow::Owned)
}

pub fn is_opening(character: char) -> bool {
    matches!(character, '(' | '[' | '{')
}

pub fn is_closing(character: char) -> bool {
    matches!(character, ')' | ']' | '}')
}

/// Whether a character ends a field that is not quoted.
pub fn is_separator(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, ',' | ';')
        || is_opening(character)
        || is_closing(character)
}

/// Whether a line's first cell is empty.
pub fn starts_with_blank(line: &str) -> bool {
    let line = line.trim_start_matches(' ');
    line.strip_prefix("\"\"")
        .unwrap_or(line)
        .starts_with(DELIMITERS)
}

/// Whether a line opens or closes a block of Markdown.
pub fn is_fence(line: &str) -> bool {
    line.trim_start_matches(['\u{feff}', ' '])
        .starts_with("```")
}
