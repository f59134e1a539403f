//! Numbers as people write them: `1_000_000`, `1e6`, `1e9+7`, `2^61-1` and `8.0`, all exact.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use latpath::Board;
use num_bigint::{BigInt, BigUint, Sign};
use num_traits::ToPrimitive;

use crate::characters::half_width;
use crate::error::{Error, Result};
use crate::setting::Setting;
use crate::wording::quoted;

/// No number may pass this many bits. It bounds the time that a few characters can ask for.
const MAX_BITS: u64 = 1 << 22;

/// Why text is not a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Flaw {
    Malformed,
    /// It looks like a number, but its value would be a guess.
    Ambiguous(&'static str),
    Enormous(Sign),
}

fn parse(text: &str) -> Result<BigInt, Flaw> {
    let text: Cow<str> = if text.is_ascii() {
        text.into()
    } else {
        text.chars().map(half_width).collect()
    };
    let text = text.trim();
    let (sign, unsigned) = match text.strip_prefix('-') {
        Some(rest) => (Sign::Minus, rest),
        None => (Sign::Plus, text.strip_prefix('+').unwrap_or(text)),
    };
    let signed = |value: BigInt| if sign == Sign::Minus { -value } else { value };
    let Some(operator) = unsigned.find(['e', 'E', '^']) else {
        return whole_number(unsigned).map(signed);
    };
    let (mantissa, rest) = (&unsigned[..operator], &unsigned[operator + 1..]);
    let is_caret = unsigned[operator..].starts_with('^');
    let is_decimal = |text: &str| text.split('.').all(|part| digits(part).is_ok());
    let is_scientific =
        !is_caret && is_decimal(mantissa) && digits(rest.trim_start_matches('+')).is_ok();
    if is_scientific && (mantissa.contains('.') || rest.starts_with('+')) {
        return Err(Flaw::Ambiguous(
            "a spreadsheet may have rounded it; write all its digits, or a form such as 15e5",
        ));
    }
    let (exponent, offset) = rest.split_at(rest.find(['+', '-']).unwrap_or(rest.len()));
    let (mantissa, exponent) = (digits(mantissa)?, digits(exponent)?);
    let offset = match offset.split_at_checked(1) {
        Some(("-", amount)) => -digits(amount)?,
        Some((_, amount)) => digits(amount)?,
        None => BigInt::ZERO,
    };
    let (factor, base) = if is_caret {
        (BigInt::from(1), mantissa)
    } else {
        (mantissa, BigInt::from(10))
    };
    let exponent = exponent
        .to_u32()
        .filter(|&exponent| base.bits() * u64::from(exponent) <= MAX_BITS);
    Ok(signed(factor * base.pow(exponent.ok_or(Flaw::Enormous(sign))?)) + offset)
}

/// Whether text is meant as a number, even if not as one that can be used.
pub(crate) fn looks_like_number(text: &str) -> bool {
    parse(text) != Err(Flaw::Malformed)
}

/// A term of a sequence, which may have any size and sign.
pub(crate) fn parse_term(text: &str) -> Result<BigInt> {
    parse(text).map_err(|flaw| match flaw {
        Flaw::Malformed => Quantity::coordinate("a term").mismatch(text),
        Flaw::Ambiguous(why) => Quantity::coordinate("a term").ambiguity(text, why),
        Flaw::Enormous(_) => {
            Error::too_large(format!("the term {} has too many digits", quoted(text)))
        }
    })
}

/// The rank of a path, which may have any size.
pub fn parse_rank(text: &str) -> Result<BigUint> {
    let found = quoted(text);
    match parse(text).map(|rank| rank.to_biguint()) {
        Ok(Some(rank)) => Ok(rank),
        Err(Flaw::Ambiguous(why)) => Err(Quantity::any("a rank").ambiguity(text, why)),
        Err(Flaw::Enormous(_)) => Err(Error::too_large(format!(
            "the rank {found} has too many digits"
        ))),
        _ => Err(Error::invalid(format!(
            "expected a rank, a whole number from 0, found {found}"
        ))),
    }
}

fn whole_number(text: &str) -> Result<BigInt, Flaw> {
    if let Some((left, right)) = text.split_once(['+', '-']) {
        digits(left).and(digits(right))?;
        return Err(Flaw::Ambiguous(
            "an offset may only follow a power, as in 1e9+7 (cmd.exe drops the ^ of 10^9+7)",
        ));
    }
    let Some((whole, fraction)) = text.split_once('.') else {
        return digits(text);
    };
    match (digits(whole)?, digits(fraction)?) {
        _ if fraction.len() == 3 => Err(Flaw::Ambiguous(
            "the point may mark thousands or decimals; write a plain number such as 1000 or 1",
        )),
        (whole, fraction) if fraction == BigInt::ZERO => Ok(whole),
        _ => Err(Flaw::Malformed),
    }
}

/// ASCII digits, with single underscores between them.
fn digits(text: &str) -> Result<BigInt, Flaw> {
    let is_group =
        |group: &str| !group.is_empty() && group.bytes().all(|byte| byte.is_ascii_digit());
    if !text.split('_').all(is_group) {
        return Err(Flaw::Malformed);
    }
    if text.len() as u64 > MAX_BITS / 4 {
        return Err(Flaw::Enormous(Sign::Plus));
    }
    text.parse().map_err(|_| Flaw::Malformed)
}

/// Splits `A..B` or `A..=B`. Both include their end.
pub(crate) fn split_range(text: &str) -> Option<(&str, &str)> {
    let (start, end) = text.split_once("..")?;
    Some((start, end.strip_prefix('=').unwrap_or(end)))
}

/// The range that text such as `0-30` is meant as.
pub fn dashed_range(text: &str) -> Option<String> {
    let (start, end) = text.split_once(['-', '–', '~', '～'])?;
    let [start, end] = [start, end].map(str::trim);
    (digits(start).ok()? <= parse(end).ok()?).then(|| format!("{start}..{end}"))
}

/// For text that could not be read, where a range may stand.
pub(crate) fn suggest_range(error: Error, text: &str) -> Error {
    dashed_range(text).map_or(error, |range| {
        Error::invalid(format!(
            "expected a range such as {range}, found {}",
            quoted(text)
        ))
    })
}

/// The values, and whether they were written as a range.
pub(crate) fn parse_range(text: &str, quantity: Quantity) -> Result<(RangeInclusive<u64>, bool)> {
    let range = split_range(text);
    let (start, end) = range.unwrap_or((text, text));
    let bad_range = |why| Error::invalid(format!("the range {} {why}", quoted(text)));
    if range.is_some() && (start.is_empty() || end.is_empty()) {
        return Err(bad_range("needs both ends"));
    }
    let (start, end) = (
        (quantity.parse_unsigned(start)).map_err(|error| suggest_range(error, text))?,
        quantity.parse_unsigned(end)?,
    );
    if start > end {
        return Err(bad_range("is empty: its start is above its end"));
    }
    Ok((start..=end, range.is_some()))
}

/// What a number stands for, and the values that it may take.
#[derive(Clone, Copy, Debug)]
pub struct Quantity {
    pub(crate) name: &'static str,
    low: i128,
    high: i128,
    /// A size above its range makes sense, but is too large.
    is_size: bool,
}

impl Quantity {
    /// Any modulus.
    pub const MODULUS: Self = Self::within("the modulus", 1, u64::MAX);

    /// A number from `low` to `high`, both included.
    pub const fn within(name: &'static str, low: u64, high: u64) -> Self {
        Self {
            name,
            low: low as i128,
            high: high as i128,
            is_size: false,
        }
    }

    /// Any `u64`.
    pub const fn any(name: &'static str) -> Self {
        Self::within(name, 0, u64::MAX)
    }

    /// A side in steps, from 0.
    pub const fn side(name: &'static str) -> Self {
        Self::size(name, 0)
    }

    /// A side in steps if `origin` is 0, and in cells if it is 1.
    pub const fn size(name: &'static str, origin: u64) -> Self {
        Self {
            is_size: true,
            ..Self::within(name, origin, Board::MAX_SIDE + origin)
        }
    }

    /// Any whole number. One far off every board is as good as one farther off, so it saturates.
    pub const fn coordinate(name: &'static str) -> Self {
        Self {
            name,
            low: i128::MIN,
            high: i128::MAX,
            is_size: false,
        }
    }

    #[inline]
    pub(crate) fn holds(&self, value: i128) -> bool {
        self.low <= value && value <= self.high
    }

    /// The value of `text`, or an error that gives the valid range.
    pub fn parse(&self, text: &str) -> Result<i128> {
        let saturated = |sign| {
            if sign == Sign::Minus {
                i128::MIN
            } else {
                i128::MAX
            }
        };
        if let Some(plain) = text.parse().ok().filter(|&value| self.holds(value)) {
            return Ok(plain);
        }
        let value = match parse(text) {
            Ok(value) => value.to_i128().unwrap_or(saturated(value.sign())),
            Err(Flaw::Enormous(sign)) => saturated(sign),
            Err(Flaw::Malformed) => return Err(self.mismatch(text)),
            Err(Flaw::Ambiguous(why)) => return Err(self.ambiguity(text, why)),
        };
        match value {
            _ if self.holds(value) => Ok(value),
            _ if self.is_size && value > self.high => Err(Error::too_large(format!(
                "{} is {}, past the limit of 1e18",
                self.name,
                quoted(text)
            ))),
            _ => Err(self.mismatch(text)),
        }
    }

    /// For a quantity whose range lies within a `u64`.
    pub fn parse_unsigned(&self, text: &str) -> Result<u64> {
        Ok(self.parse(text)? as u64)
    }

    /// The same for the value of a setting, if it was given.
    pub fn parse_setting(&self, setting: Setting, text: Option<&str>) -> Result<Option<u64>> {
        let value = text.map(|text| self.parse_unsigned(text)).transpose();
        value.map_err(|error| error.in_value_of(setting))
    }

    pub(crate) fn ambiguity(&self, text: &str, why: &str) -> Error {
        Error::invalid(format!(
            "expected {}, found {}: {why}",
            self.name,
            quoted(text)
        ))
    }

    fn mismatch(&self, text: &str) -> Error {
        let range = match (self.low, self.high) {
            (i128::MIN, _) => String::new(),
            (low, _) if self.is_size => format!(" from {low} to 1e18"),
            (low, high) if high == u64::MAX.into() => format!(" from {low} to 2^64-1"),
            (low, high) => format!(" from {low} to {high}"),
        };
        Error::invalid(format!(
            "expected {}, a whole number{range}, found {}",
            self.name,
            quoted(text)
        ))
    }
}

/// The nearest `i64`, for a [`Quantity::coordinate`].
pub fn saturate(value: i128) -> i64 {
    value.clamp(i64::MIN.into(), i64::MAX.into()) as i64
}

/// Coordinates that start at `origin`, as steps from the start.
pub(crate) fn in_steps<const N: usize>(point: [i128; N], origin: u64) -> [i64; N] {
    point.map(|value| saturate(value.saturating_sub(origin.into())))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn evaluates_every_form_exactly() {
        for (text, value) in [
            ("007", 7i128),
            ("+8.00", 8),
            ("-1_000", -1000),
            ("1E6", 1_000_000),
            ("1e9+7", 1_000_000_007),
            ("10^9+7", 1_000_000_007),
            ("2^64-1", u64::MAX.into()),
            ("-2^3+1", -7),
            ("1e18+1", 1_000_000_000_000_000_001),
            ("－１２", -12),
        ] {
            assert_eq!(parse(text), Ok(value.into()), "{text}");
        }
    }

    #[test]
    fn never_guesses() {
        for text in [
            "", "O", "-", "--1", "1_", "_1", "1__0", "1.", ".5", "8.5", "1e", "e3", "1e-3",
            "2^3^2", "0x10", "1e3+",
        ] {
            assert_eq!(parse(text), Err(Flaw::Malformed), "{text}");
        }
        for text in ["109+7", "261-1", "1.000", "1.23457E+11", "1E+11", "1.5e6"] {
            assert!(matches!(parse(text), Err(Flaw::Ambiguous(_))), "{text}");
        }
        assert_eq!(parse("9^99999999999"), Err(Flaw::Enormous(Sign::Plus)));
    }
}
