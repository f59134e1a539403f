//! The languages of constants, and the names that each allows.

use crate::error::{Error, Result};
use crate::message::Message;
use crate::setting::Setting;
use crate::wording::quoted;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Rust,
    C,
    Python,
}

const RUST: &str = "_ Self abstract as async await become box break const continue crate do dyn else enum \
    extern false final fn for gen if impl in let loop macro match mod move mut override priv pub ref \
    return self static struct super trait true try type typeof unsafe unsized use virtual where while \
    yield";

/// With C23's keywords, and the words that GCC takes by default.
const C: &str = "alignas alignof asm auto bool break case char const constexpr continue default do double \
    else enum extern false float for goto if inline int linux long main nullptr register restrict \
    return short signed sizeof static static_assert struct switch thread_local true typedef typeof \
    typeof_unqual union unix unsigned void volatile while";

const PYTHON: &str = "False None True __debug__ and as assert async await break class continue def del elif \
    else except finally for from global if import in is lambda nonlocal not or pass raise return try \
    while with yield";

pub fn check_name(name: &str, language: Language) -> Result {
    let is_identifier = name.starts_with(|first: char| !first.is_ascii_digit())
        && name
            .chars()
            .all(|character| character.is_ascii_alphanumeric() || character == '_');
    let keywords = match language {
        Language::Rust => RUST,
        Language::C => C,
        Language::Python => PYTHON,
    };
    let problem = if !is_identifier {
        "is not an identifier: use ASCII letters, digits and _, and no digit first".to_owned()
    } else if keywords.split(' ').any(|keyword| keyword == name)
        || language == Language::C && c_reserves(name)
    {
        format!("is a keyword or a reserved name in {language:?}")
    } else {
        return Ok(());
    };
    let message = Message::from(Setting::Name).then(format!(" {} {problem}", quoted(name)));
    Err(Error::invalid(message).caused_by(Setting::Name))
}

/// The implementation's own names, such as `_Bool`, and those of `<stdint.h>`.
fn c_reserves(name: &str) -> bool {
    let has = |prefixes: &[&str], suffixes: &[&str]| {
        prefixes.iter().any(|prefix| name.starts_with(prefix))
            && suffixes.iter().any(|suffix| name.ends_with(suffix))
    };
    matches!(name.as_bytes(), [b'_', b'_' | b'A'..=b'Z', ..])
        || has(&["int", "uint"], &["_t"])
        || has(
            &[
                "INT",
                "UINT",
                "SIZE_",
                "PTRDIFF_",
                "SIG_ATOMIC_",
                "WCHAR_",
                "WINT_",
            ],
            &["_MIN", "_MAX", "_WIDTH", "_C"],
        )
}
