//! Keeps users' text as text when it reaches a terminal, a shell or a comment.

use std::ffi::OsStr;

/// Quoted input is cut after this many characters.
const QUOTED_CHARS: usize = 40;

/// Escapes control characters, and invisible ones such as direction overrides.
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '"' | '\'' | '\\' => safe.push(character),
            _ => safe.extend(character.escape_debug()),
        }
    }
    safe
}

/// The start of the text, printable and in quotes.
pub fn quoted(text: &str) -> String {
    match text.char_indices().nth(QUOTED_CHARS) {
        Some((cut, _)) => format!("\"{}…\"", printable(&text[..cut])),
        None => format!("\"{}\"", printable(text)),
    }
}

/// Such as "1 row" or "3 rows".
pub fn counted(count: impl ToString, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

/// One printable line that a shell splits into `words`. It never ends in a backslash and holds no
/// trigraph, so it cannot continue a C comment.
pub fn shell_line(words: impl IntoIterator<Item = impl AsRef<OsStr>>) -> String {
    let words: Vec<String> = words
        .into_iter()
        .map(|word| shell_word(word.as_ref()))
        .collect();
    words.join(" ")
}

fn shell_word(word: &OsStr) -> String {
    let bytes = word.as_encoded_bytes();
    let is_bare = |byte: &u8| byte.is_ascii_alphanumeric() || b"+,-./:=@_".contains(byte);
    let is_literal = |byte: &u8| matches!(byte, b' '..=b'~') && !b"'\\?".contains(byte);
    if !bytes.is_empty() && bytes.iter().all(is_bare) {
        return word.display().to_string();
    }
    let is_printable = word.to_str().is_some_and(|text| printable(text) == text);
    if is_printable
        && bytes
            .iter()
            .all(|byte| is_literal(byte) || !byte.is_ascii())
    {
        return format!("'{}'", word.display());
    }
    let escape = |byte: &u8| {
        if is_literal(byte) {
            char::from(*byte).to_string()
        } else {
            format!("\\{byte:03o}")
        }
    };
    format!("$'{}'", bytes.iter().map(escape).collect::<String>())
}
