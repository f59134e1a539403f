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
        if let Some(text) = readable_decimal(number) {
            return Self { text, digits: None };
        }
        let len = number.len();
        let digits = (len > MOST_DIGITS).then_some(len);
        let text = match digits {
            Some(_) => format!("{}…{}", &number[..END_DIGITS], &number[len - END_DIGITS..]),
            None => number.to_owned(),
        };
        Self { text, digits }
    }
}

/// A decimal has up to this many zeros before its digits.
const MOST_ZEROS: i64 = 4;
const ROUNDED_DIGITS: usize = 17;

/// Such as 0.166 for 1.66e-1, which is easily read as 1.66, and 1.66 × 10⁻⁹ for 1.66e-9.
fn readable_decimal(number: &str) -> Option<String> {
    let (mantissa, exponent) = number.split_once('e')?;
    let (sign, mantissa) = mantissa.split_at(usize::from(mantissa.starts_with('-')));
    let mantissa = match mantissa.contains('.') {
        true => mantissa.trim_end_matches('0').trim_end_matches('.'),
        false => mantissa,
    };
    let (power, digits): (i64, _) = (exponent.parse().ok()?, mantissa.replace('.', ""));
    if (-MOST_ZEROS..0).contains(&power) {
        return Some(format!(
            "{sign}0.{}{digits}",
            "0".repeat((-1 - power) as usize)
        ));
    }
    if let Ok(len @ ..=ROUNDED_DIGITS) = usize::try_from(power + 1) {
        let digits = format!("{digits:0<len$}");
        let (whole, fraction) = digits.split_at(len);
        return Some(
            format!("{sign}{whole}.{fraction}")
                .trim_end_matches('.')
                .to_owned(),
        );
    }
    let raised = |digit: char| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(digit.to_digit(10)? as usize);
    let raised = String::from_iter(
        power
            .to_string()
            .chars()
            .map(|digit| raised(digit).unwrap_or('⁻')),
    );
    Some(format!("{sign}{mantissa} × 10{raised}"))
}
