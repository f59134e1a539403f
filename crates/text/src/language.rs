//! The languages that reports and legends are written in.

/// A human language.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    /// English.
    #[default]
    English,
    /// Simplified Chinese.
    Chinese,
}

impl Language {
    /// The language for a tag such as `zh-CN` or `en_GB.UTF-8`. All that are not Chinese get English.
    pub fn of_locale(tag: &str) -> Self {
        match tag.split(['-', '_', '.']).next() {
            Some(code) if code.eq_ignore_ascii_case("zh") => Self::Chinese,
            _ => Self::English,
        }
    }
}

/// The columns that one of latpath's own lines takes, where a Chinese character takes two.
pub fn text_width(line: &str) -> usize {
    let is_chinese = |character: &char| *character >= '\u{3000}';
    line.chars().count() + line.chars().filter(is_chinese).count()
}

/// Formats a sentence in one of its two wordings, which stand side by side so that neither can be
/// missing. Both capture their values by name.
///
/// ```
/// use latpath_text::{Language, say};
///
/// let count = 3;
/// assert_eq!(say!(Language::Chinese, "{count} paths", "{count} 条路径"), "3 条路径");
/// ```
#[macro_export]
macro_rules! say {
    ($language:expr, $english:literal, $chinese:literal $(,)?) => {
        match $language {
            $crate::Language::English => format!($english),
            $crate::Language::Chinese => format!($chinese),
        }
    };
}
