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

/// One printable line that this system's shell splits into `words`: sh, or cmd on Windows. Only a word
/// that cannot be printed needs bash. The line never ends in a backslash, not even as a trigraph, so it
/// cannot continue a C comment.
pub fn shell_line(words: impl IntoIterator<Item = impl AsRef<OsStr>>) -> String {
    let spell = if cfg!(windows) { cmd_word } else { bash_word };
    let words: Vec<String> = words.into_iter().map(|word| spell(word.as_ref())).collect();
    words.join(" ")
}

/// A word as it reaches a program through cmd, or through several in a row, since it has no caret.
/// No line can hold a control character, so that is only shown.
fn cmd_word(word: &OsStr) -> String {
    let word = printable(&word.to_string_lossy());
    let is_bare = |character: char| character.is_alphanumeric() || r"+-./:\_~".contains(character);
    if word.is_empty() {
        return cmd_quoted("");
    }
    // A compiler that reads UTF-8 as GBK may take the line's end for half of the last character.
    let may_join_lines = |last: char| last == '\\' || !last.is_ascii();
    if word.chars().all(is_bare) && !word.ends_with(may_join_lines) {
        return word;
    }
    // %NAME% is expanded even within quotes, but no variable has a quote in its name.
    let pieces = word.split('%').map(|piece| match piece {
        "" => String::new(),
        _ => cmd_quoted(piece),
    });
    pieces.collect::<Vec<_>>().join("%")
}

/// A quote is doubled, and so is each backslash that comes just before a quote.
fn cmd_quoted(text: &str) -> String {
    let enclose = |part: &str| {
        let backslashes = &part[part.trim_end_matches('\\').len()..];
        format!("\"{part}{backslashes}\"")
    };
    text.split('"').map(enclose).collect()
}

fn bash_word(word: &OsStr) -> String {
    let bytes = word.as_encoded_bytes();
    let is_bare = |byte: &u8| byte.is_ascii_alphanumeric() || b"+,-./:=@_".contains(byte);
    let is_literal = |byte: &u8| matches!(byte, b' '..=b'~') && !b"'\\?".contains(byte);
    if !bytes.is_empty() && bytes.iter().all(is_bare) {
        return word.display().to_string();
    }
    if let Some(text) = word.to_str().filter(|text| printable(text) == *text) {
        // Two question marks side by side could start a trigraph.
        let text = text
            .replace('\'', "'\\''")
            .replace("??", "?''?")
            .replace("??", "?''?");
        return format!("'{text}'");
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_for_cmd_stays_text_and_never_ends_in_a_backslash() {
        for (word, spelled) in [
            (r".\题解\sol.exe", r".\题解\sol.exe"),
            ("图", r#""图""#),
            ("", r#""""#),
            ("1,2 2,1", r#""1,2 2,1""#),
            ("10^9+7", r#""10^9+7""#),
            ("a&b", r#""a&b""#),
            (r"data\", r#""data\\""#),
            (r#"say \"hi""#, r#""say \\""hi""""#),
            ("%PATH%", r#"%"PATH"%"#),
            ("??/", r#""??/""#),
            ("a\nb", r"a\nb"),
        ] {
            assert_eq!(cmd_word(word.as_ref()), spelled);
        }
    }
}
