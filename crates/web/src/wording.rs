//! Text as the page gets it.

use latpath_text::Language;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// The page's name for a language.
#[derive(Clone, Copy, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Locale {
    En,
    Zh,
}

impl From<Locale> for Language {
    fn from(locale: Locale) -> Self {
        match locale {
            Locale::En => Self::English,
            Locale::Zh => Self::Chinese,
        }
    }
}

/// Text in both languages, so that switching between them repeats no count.
#[derive(Debug, Serialize, Tsify)]
pub struct Wording {
    pub en: String,
    pub zh: String,
}

impl From<[&str; 2]> for Wording {
    fn from(texts: [&str; 2]) -> Self {
        let [en, zh] = texts.map(str::to_owned);
        Self { en, zh }
    }
}

/// A number with more digits than this is shown by its ends.
const MOST_DIGITS: usize = 60;
const END_DIGITS: usize = 20;

/// A number to look at.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Figure {
    pub text: String,
    /// How many digits it has, if the text leaves some out.
    pub digits: Option<usize>,
}

impl Figure {
    pub fn new(number: &str) -> Self {
        let len = number.len();
        let digits = (len > MOST_DIGITS).then_some(len);
        let text = match digits {
            Some(_) => format!("{}…{}", &number[..END_DIGITS], &number[len - END_DIGITS..]),
            None => number.to_owned(),
        };
        Self { text, digits }
    }
}
