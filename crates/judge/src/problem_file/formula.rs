//! Whole-number arithmetic over the names of an input, as in `min(5, n*m - 2)`.

use latpath_text::wording::quoted;
use latpath_text::{Error, Result};

use super::place::Place;

/// It bounds the depth of a formula, and so the stack of whatever walks one.
const MOST_CHARS: usize = 200;

/// Words that cannot be names.
pub const RESERVED: [&str; 5] = ["abs", "distinct", "max", "min", "sum"];

/// The position of a name among all of an input's, and of its value among the values.
pub type NameId = usize;

type Operation = fn(i128, i128) -> Option<i128>;

const SUMS: [(&str, Operation); 2] = [("+", i128::checked_add), ("-", i128::checked_sub)];
const PRODUCTS: [(&str, Operation); 3] = [
    ("*", i128::checked_mul),
    ("/", i128::checked_div_euclid),
    ("%", i128::checked_rem_euclid),
];
const POWER: Operation = |base, exponent| base.checked_pow(exponent.try_into().ok()?);

#[derive(Clone)]
pub enum Formula {
    Number(i128),
    Name(NameId),
    Apply(Operation, Box<[Formula; 2]>),
}

impl Formula {
    fn apply(operation: Operation, left: Self, right: Self) -> Self {
        Self::Apply(operation, Box::new([left, right]))
    }

    /// `None` after a division by 0, a negative exponent, or an overflow of 128 bits.
    pub fn value(&self, values: &[i64]) -> Option<i128> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Name(name) => Some(values[*name].into()),
            Self::Apply(operation, sides) => {
                operation(sides[0].value(values)?, sides[1].value(values)?)
            }
        }
    }

    /// Its value, if it has no names.
    pub fn constant(&self) -> Option<i128> {
        self.names().is_empty().then(|| self.value(&[]))?
    }

    /// From left to right.
    pub fn names(&self) -> Vec<NameId> {
        match self {
            Self::Number(_) => Vec::new(),
            Self::Name(name) => vec![*name],
            Self::Apply(_, sides) => sides.iter().flat_map(Self::names).collect(),
        }
    }
}

/// Why a formula has no value.
pub const NO_VALUE: &str = "divides by 0, has a negative exponent or is too large";

pub fn is_name(word: &str) -> bool {
    word.starts_with(|first: char| first.is_ascii_alphabetic()) && word.chars().all(is_in_name)
}

fn is_in_name(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_'
}

/// Reads formulas, and the signs between them.
#[derive(Clone, Copy)]
pub struct Parser<'a> {
    text: &'a str,
    rest: &'a str,
    names: &'a [&'static str],
    place: Place,
}

impl<'a> Parser<'a> {
    /// Reads all of `text` with `read`.
    pub fn read<T>(
        text: &'a str,
        names: &'a [&'static str],
        place: Place,
        read: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        let mut parser = Self {
            text,
            rest: text,
            names,
            place,
        };
        if text.len() > MOST_CHARS {
            return Err(parser.fault(&format!("a formula may have {MOST_CHARS} characters")));
        }
        let value = read(&mut parser)?;
        match parser.rest.trim() {
            "" => Ok(value),
            _ => Err(parser.expected("an operator or the end")),
        }
    }

    pub fn fault(&self, what: &str) -> Error {
        self.place
            .fault(format!("in {}: {what}", quoted(self.text)))
    }

    pub fn expected(&self, what: &str) -> Error {
        match self.rest.trim() {
            "" => self.fault(&format!("expected {what}, found the end")),
            rest => self.fault(&format!("expected {what}, found {}", quoted(rest))),
        }
    }

    pub fn take(&mut self, sign: &str) -> bool {
        let rest = self.rest.trim_start().strip_prefix(sign);
        self.rest = rest.unwrap_or(self.rest);
        rest.is_some()
    }

    pub fn expect(&mut self, sign: &str) -> Result {
        match self.take(sign) {
            true => Ok(()),
            false => Err(self.expected(&quoted(sign))),
        }
    }

    fn take_while(&mut self, is_wanted: fn(char) -> bool) -> &'a str {
        let start = self.rest;
        self.rest = start.trim_start_matches(is_wanted);
        &start[..start.len() - self.rest.len()]
    }

    /// Takes a function's name and its opening bracket.
    pub fn take_call(&mut self, function: &str) -> bool {
        let mut ahead = *self;
        let is_call = ahead.take(function) && ahead.take("(");
        if is_call {
            *self = ahead;
        }
        is_call
    }

    /// Formulas with commas between them, and the closing bracket.
    pub fn arguments(&mut self) -> Result<Vec<Formula>> {
        let mut arguments = vec![self.formula()?];
        while self.take(",") {
            arguments.push(self.formula()?);
        }
        self.expect(")").map(|()| arguments)
    }

    pub fn formula(&mut self) -> Result<Formula> {
        let formula = self.chain(&SUMS, |parser| parser.chain(&PRODUCTS, Self::factor))?;
        if formula.names().is_empty() && formula.constant().is_none() {
            return Err(self.fault(&format!("this {NO_VALUE}")));
        }
        Ok(formula)
    }

    fn chain(
        &mut self,
        operations: &[(&str, Operation)],
        operand: fn(&mut Self) -> Result<Formula>,
    ) -> Result<Formula> {
        let mut left = operand(self)?;
        while let Some(&(_, operation)) = operations.iter().find(|(sign, _)| self.take(sign)) {
            left = Formula::apply(operation, left, operand(self)?);
        }
        Ok(left)
    }

    fn factor(&mut self) -> Result<Formula> {
        if self.take("-") {
            let zero = Formula::Number(0);
            return Ok(Formula::apply(i128::checked_sub, zero, self.factor()?));
        }
        let base = self.atom()?;
        // As in 2n.
        if let Formula::Number(_) = base
            && self
                .rest
                .starts_with(|next: char| next.is_ascii_alphabetic() || next == '(')
        {
            return Ok(Formula::apply(i128::checked_mul, base, self.factor()?));
        }
        match self.take("^") {
            true => Ok(Formula::apply(POWER, base, self.factor()?)),
            false => Ok(base),
        }
    }

    fn atom(&mut self) -> Result<Formula> {
        if self.take("(") {
            let inner = self.formula()?;
            return self.expect(")").map(|()| inner);
        }
        if self.take_call("abs") {
            let (inner, zero) = (self.formula()?, Formula::Number(0));
            self.expect(")")?;
            return Ok(Formula::apply(|value, _| value.checked_abs(), inner, zero));
        }
        let extremes: [(&str, Operation); 2] = [
            ("min", |left, right| Some(left.min(right))),
            ("max", |left, right| Some(left.max(right))),
        ];
        if let Some((_, extreme)) = extremes.into_iter().find(|(name, _)| self.take_call(name)) {
            let first = self.formula()?;
            self.expect(",")?;
            let join = |left, right| Formula::apply(extreme, left, right);
            return Ok(self.arguments()?.into_iter().fold(first, join));
        }
        self.rest = self.rest.trim_start();
        match self.rest.chars().next() {
            Some('0'..='9') => self.number(),
            Some('a'..='z' | 'A'..='Z') => self.name(),
            _ => Err(self.expected("a number or a name")),
        }
    }

    fn number(&mut self) -> Result<Formula> {
        let digits = |parser: &mut Self| {
            let digits = parser.take_while(|next| next.is_ascii_digit() || next == '_');
            digits.replace('_', "").parse::<i128>().ok()
        };
        let mut number = digits(self);
        if let [b'e' | b'E', b'0'..=b'9', ..] = self.rest.as_bytes() {
            self.rest = &self.rest[1..];
            let scale = digits(self).and_then(|exponent| POWER(10, exponent));
            number = number
                .zip(scale)
                .and_then(|(number, scale)| number.checked_mul(scale));
        }
        if let [b'.', b'0'..=b'9', ..] = self.rest.as_bytes() {
            return Err(self.fault("expected a whole number, such as 1500 or 15e2"));
        }
        (number.map(Formula::Number)).ok_or_else(|| self.fault("a number is too large"))
    }

    fn name(&mut self) -> Result<Formula> {
        let word = self.take_while(is_in_name);
        match self.names.iter().position(|&name| name == word) {
            Some(name) => Ok(Formula::Name(name)),
            None if self.names.is_empty() => Err(self.fault(&format!(
                "unknown name {word}; no number has been read here"
            ))),
            None => Err(self.fault(&format!(
                "unknown name {word}; the numbers known here are {}",
                self.names.join(", ")
            ))),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn value(text: &str) -> Result<Option<i128>> {
        let place = Place { file: "f", line: 1 };
        let formula = Parser::read(text, &["n", "e", "minimum"], place, Parser::formula)?;
        Ok(formula.value(&[7, 3, -4]))
    }

    #[test]
    fn evaluates_as_on_paper() {
        for (text, expected) in [
            ("1e9+7", 1_000_000_007),
            ("2*10^5", 200_000),
            ("1_000 - n - 1", 992),
            ("2n+1", 15),
            ("2n^2", 98),
            ("2e", 6),
            ("2e1e", 60),
            ("3(n - 1)", 18),
            ("-2^2", -4),
            ("2^3^2", 512),
            ("100 / n * 2", 28),
            ("minimum / 3", -2),
            ("minimum % 3", 2),
            ("abs(minimum) + min(n, 9, e) * max(1, 2)", 10),
        ] {
            assert_eq!(value(text).unwrap(), Some(expected), "{text}");
        }
    }

    #[test]
    fn never_guesses_or_wraps() {
        let deep = "(".repeat(10_000);
        for text in [
            "", "n e", "ne", "1.5", "1e99", "1/0", "min(n)", "(n", "n +", "sum(n)", "２", &deep,
        ] {
            assert!(value(text).is_err(), "{text}");
        }
        for text in ["n^99", "1/(n-7)", "2^minimum"] {
            assert_eq!(value(text).unwrap(), None, "{text}");
        }
    }
}
