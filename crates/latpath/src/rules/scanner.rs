//! Reads the text of a rule, and points at its faults.

use crate::error::Error;

/// Quoted text is cut after this many characters.
const QUOTED_CHARS: usize = 60;

pub fn quoted(text: &str) -> String {
    let shown: String = text.chars().take(QUOTED_CHARS).collect();
    let cut = if shown.len() < text.len() { "…" } else { "" };
    format!("\"{}{cut}\"", shown.escape_debug())
}

#[derive(Clone, Copy)]
pub struct Scanner<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Scanner<'a> {
    /// Starts at the byte `at`.
    pub fn new(text: &'a str, at: usize) -> Self {
        Self { text, at }
    }

    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    /// Skips spaces, and returns the next character.
    pub fn peek(&mut self) -> Option<char> {
        self.at = self.text.len() - self.rest().trim_start().len();
        self.rest().chars().next()
    }

    /// Takes the next character if it is one of these.
    pub fn take_any(&mut self, wanted: &str) -> Option<char> {
        let next = self.peek().filter(|&next| wanted.contains(next))?;
        self.at += next.len_utf8();
        Some(next)
    }

    pub fn take(&mut self, word: &str) -> bool {
        let is_next = self.peek().is_some() && self.rest().starts_with(word);
        self.at += if is_next { word.len() } else { 0 };
        is_next
    }

    pub fn expect(&mut self, word: &str) -> Result<(), Error> {
        match self.take(word) {
            true => Ok(()),
            false => Err(self.expected(&quoted(word))),
        }
    }

    /// Takes a sign, and returns 1 or −1.
    pub fn take_sign(&mut self) -> Option<i128> {
        let sign = self.take_any("+-−")?;
        Some(if sign == '+' { 1 } else { -1 })
    }

    /// Reads a number such as `12`, `1_000`, `3e5` or `2^10`, with no sign and no offset.
    pub fn number(&mut self) -> Result<i128, Error> {
        self.peek();
        let start = *self;
        let mantissa = self.digits()?;
        let (factor, base) = match self.rest().as_bytes() {
            [b'e' | b'E', b'0'..=b'9', ..] => (mantissa, 10),
            [b'^', b'0'..=b'9', ..] => (1, mantissa),
            [b'.' | b'/', b'0'..=b'9', ..] => {
                return Err(start.expected("a whole number, with no fraction"));
            }
            _ => return Ok(mantissa),
        };
        self.at += 1;
        let power = u32::try_from(self.digits()?).ok();
        let value = power.and_then(|power| base.checked_pow(power)?.checked_mul(factor));
        value.ok_or_else(|| start.past_limit())
    }

    /// Reads a number with its sign, and the offset of a form such as `1e9+7`.
    pub fn signed_number(&mut self) -> Result<i128, Error> {
        let (sign, start) = (self.take_sign().unwrap_or(1), self.at);
        let value = sign * self.number()?;
        let is_power = self.text[start..self.at].contains(['e', 'E', '^']);
        match self.rest().as_bytes() {
            [b'+' | b'-', b'0'..=b'9', ..] if is_power => {
                Ok(value.saturating_add(self.take_sign().unwrap_or(1) * self.digits()?))
            }
            _ => Ok(value),
        }
    }

    fn digits(&mut self) -> Result<i128, Error> {
        let is_digit = |character: char| character.is_ascii_digit() || character == '_';
        let len = self.rest().len() - self.rest().trim_start_matches(is_digit).len();
        let digits = &self.rest()[..len];
        if digits.split('_').any(str::is_empty) {
            return Err(self.expected("a number"));
        }
        let value = digits.replace('_', "").parse();
        let value = value.map_err(|_| self.past_limit())?;
        self.at += len;
        Ok(value)
    }

    pub fn expected(mut self, what: &str) -> Error {
        let found = match self.peek() {
            Some(_) => quoted(self.rest()),
            None => "the end".to_owned(),
        };
        self.fault(&format!("expected {what}, found {found}"))
    }

    pub fn fault(self, what: &str) -> Error {
        Error::invalid(format!("{}: {what}", self.place()))
    }

    pub fn past_limit(self) -> Error {
        Error::past_limit(format!(
            "{}: the number is past the limit of 1e18",
            self.place()
        ))
    }

    fn place(mut self) -> String {
        self.peek();
        let number = self.text[..self.at].chars().count() + 1;
        format!("at character {number} of {}", quoted(self.text))
    }
}
