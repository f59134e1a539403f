//! The punctuation of lists and grids, and the full-width forms of a Chinese keyboard.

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
