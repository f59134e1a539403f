//! Numbers and ranges that may depend on n.

use std::sync::Arc;

use latpath::expr::{Expr, Names, Scanner};
use latpath::{Board, Span};

use crate::characters::half_width;
use crate::error::{Error, Result};
use crate::number::{Quantity, saturate, split_range};
use crate::wording::quoted;

/// slope·n + offset, plus what is not linear. The slope and n are within 10¹⁸, so an offset that saturated
/// stays far off.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Term {
    slope: i64,
    offset: i128,
    rest: Option<Arc<Expr>>,
}

impl Term {
    pub const N: Self = Self {
        slope: 1,
        offset: 0,
        rest: None,
    };

    pub fn constant(offset: i128) -> Self {
        Self {
            slope: 0,
            offset,
            rest: None,
        }
    }

    pub fn is_in(text: &str) -> bool {
        (text.chars().map(half_width)).any(|character| character.eq_ignore_ascii_case(&'n'))
    }

    /// Reads a number of this quantity, or a term such as `n`, `-2n+1` or `n(n-1)/2`.
    pub fn parse(text: &str, quantity: Quantity) -> Result<Self> {
        if !Self::is_in(text) {
            return Ok(Self::constant(quantity.parse(text)?));
        }
        let plain = String::from_iter(text.chars().map(half_width));
        Self::read(&plain).ok_or_else(|| {
            Error::invalid(format!(
                "expected {}, a number or a term such as n, 2n+1 or n(n-1)/2, found {}",
                quantity.name,
                quoted(text)
            ))
        })
    }

    fn read(text: &str) -> Option<Self> {
        let expression =
            Scanner::read(text, |scanner| scanner.expression(Names::Letters("n"))).ok()?;
        let source = Scanner::new(text, 0);
        // Nobody means n by `(3/2)n`.
        expression.check_is_linear(0, source).ok()?;
        if expression.check_is_linear(1, source).is_err() {
            return Some(Self {
                rest: Some(expression.into()),
                ..Self::constant(0)
            });
        }
        let [slope, offset] = expression.linear(1, &[])?.try_into().ok()?;
        is_within_limit(slope).then_some(Self {
            slope: slope as i64,
            offset,
            rest: None,
        })
    }

    /// `None` unless it is linear.
    pub fn slope(&self) -> Option<i64> {
        self.rest.is_none().then_some(self.slope)
    }

    pub fn plus(self, amount: i128) -> Self {
        let offset = self.offset.saturating_add(amount);
        Self { offset, ..self }
    }

    pub fn minus(self, amount: u64) -> Self {
        self.plus(-i128::from(amount))
    }

    pub fn has_value(&self, n: u64) -> bool {
        self.rest
            .iter()
            .all(|rest| rest.value(&[n as i64]).is_some())
    }

    /// Where it has no value, it is past every limit.
    pub fn at(&self, n: u64) -> i128 {
        let varying = match &self.rest {
            None => i128::from(self.slope) * i128::from(n),
            Some(rest) => rest.value(&[n as i64]).unwrap_or(i128::MAX),
        };
        varying.saturating_add(self.offset)
    }
}

pub fn is_within_limit(value: i128) -> bool {
    value.unsigned_abs() <= Board::MAX_SIDE.into()
}

/// One term, or a range of terms that includes the ends it has.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Interval {
    pub low: Option<Term>,
    pub high: Option<Term>,
}

impl Interval {
    /// `names` are what messages call the two ends.
    pub fn parse(text: &str, names: [&'static str; 2]) -> Result<Self> {
        let end = |text: &str, name| match text.trim() {
            "" => Ok(None),
            _ => Term::parse(text, Quantity::coordinate(name)).map(Some),
        };
        let (low, high) = match split_range(text) {
            Some((low, high)) => (end(low, names[0])?, end(high, names[1])?),
            None => {
                let only = Term::parse(text, Quantity::coordinate(names[0]))?;
                (Some(only.clone()), Some(only))
            }
        };
        Ok(Self { low, high })
    }

    pub fn minus(self, amount: u64) -> Self {
        let [low, high] = [self.low, self.high].map(|end| end.map(|term| term.minus(amount)));
        Self { low, high }
    }

    pub fn terms(&self) -> impl Iterator<Item = &Term> {
        self.low.iter().chain(&self.high)
    }

    pub fn uses_n(&self) -> bool {
        self.terms().any(|term| term.slope() != Some(0))
    }

    pub fn is_single(&self) -> bool {
        self.low.is_some() && self.low == self.high
    }

    pub fn is_within_limit(&self, n: u64) -> bool {
        self.terms().all(|term| is_within_limit(term.at(n)))
    }

    /// The extremes of the type stand for no end.
    pub fn ends(&self, n: u64) -> (i128, i128) {
        (
            self.low.as_ref().map_or(i128::MIN, |term| term.at(n)),
            self.high.as_ref().map_or(i128::MAX, |term| term.at(n)),
        )
    }

    pub fn span(&self, n: u64) -> Span {
        let (low, high) = self.ends(n);
        (saturate(low)..=saturate(high)).into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const X: Quantity = Quantity::coordinate("x");

    #[test]
    fn evaluates_every_form() {
        for (text, at_seven) in [
            ("n", 7),
            ("-N", -7),
            ("3n", 21),
            ("2 * n + 1", 15),
            ("10-n", 3),
            ("-10+2*n", 4),
            ("1e3-n", 993),
            ("1e3+2n", 1014),
            ("2^3-1*n", 1),
            ("1e3+5+2n+1", 1020),
            ("1e3n-1e2+1", 6901),
            ("3(n-1)*2", 36),
            ("２ｎ－１", 13),
            ("n/2", 3),
            ("-n/2", -4),
            ("n/-2", -4),
            ("n(n-1)/2", 21),
            ("2^n-nn", 79),
            ("1e9+7", 1_000_000_007),
        ] {
            assert_eq!(Term::parse(text, X).unwrap().at(7), at_seven, "{text}");
        }
    }

    #[test]
    fn never_guesses() {
        for text in [
            "", "n2", "(3/2)n", "n%2", "*n", "n+", "1e19n", "1e+3n", "109+7",
        ] {
            assert!(Term::parse(text, X).is_err(), "{text}");
        }
    }
}
