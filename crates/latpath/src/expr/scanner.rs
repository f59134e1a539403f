//! Reads the text of a rule, and points at its faults.

use crate::error::Error;

/// Quoted text is cut after this many characters.
const QUOTED_CHARS: usize = 60;

pub fn quoted(text: &str) -> String {
    let shown: String = text.chars().take(QUOTED_CHARS).collect();
    let cut = if shown.len() < text.len() { "…" } else { "" };
    format!("\"{}{cut}\"", shown.escape_debug())
}

/// A place in a text.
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

    /// Reads all of `text` with `read`.
    pub fn read<T>(
        text: &'a str,
        read: impl FnOnce(&mut Self) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let mut scanner = Self::new(text, 0);
        let value = read(&mut scanner)?;
        match scanner.peek() {
            None => Ok(value),
            Some(_) => Err(scanner.expected("an operator or the end")),
        }
    }

    pub(super) fn offset(&self) -> usize {
        self.at
    }

    pub(super) fn at(self, at: usize) -> Self {
        Self { at, ..self }
    }

    pub(crate) fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    pub(crate) fn take_while(&mut self, is_wanted: impl Fn(char) -> bool) -> &'a str {
        let start = self.at;
        self.at = self.text.len() - self.rest().trim_start_matches(is_wanted).len();
        &self.text[start..self.at]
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

    /// Takes this word if it comes next.
    pub fn take(&mut self, word: &str) -> bool {
        let is_next = self.peek().is_some() && self.rest().starts_with(word);
        self.at += if is_next { word.len() } else { 0 };
        is_next
    }

    /// Takes this word, which must come next.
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

    /// Reads a number such as `12`, `1_000` or `3e5`.
    pub(super) fn number(&mut self) -> Result<i128, Error> {
        self.peek();
        let (start, mut number) = (*self, self.digits()?);
        if let [b'e' | b'E', b'0'..=b'9', ..] = self.rest().as_bytes() {
            self.at += 1;
            let scale = u32::try_from(self.digits()?).ok();
            let scaled = scale.and_then(|scale| 10i128.checked_pow(scale)?.checked_mul(number));
            number = scaled.ok_or_else(|| start.past_limit())?;
        }
        match self.rest().as_bytes() {
            [b'.', b'0'..=b'9', ..] => Err(start.expected("a whole number, with no fraction")),
            _ => Ok(number),
        }
    }

    /// The same, or a power such as `2^10`.
    pub(crate) fn power(&mut self) -> Result<i128, Error> {
        let (start, base) = (*self, self.number()?);
        let [b'^', b'0'..=b'9', ..] = self.rest().as_bytes() else {
            return Ok(base);
        };
        self.at += 1;
        let exponent = u32::try_from(self.digits()?).ok();
        (exponent.and_then(|exponent| base.checked_pow(exponent))).ok_or_else(|| start.past_limit())
    }

    /// The same with its sign, and the offset of a form such as `1e9+7`.
    pub(crate) fn signed_number(&mut self) -> Result<i128, Error> {
        let (sign, start) = (self.take_sign().unwrap_or(1), *self);
        let value = self.power()?;
        let is_power = self.text[start.at..self.at].contains(['e', 'E', '^']);
        match self.rest().as_bytes() {
            [b'+' | b'-', b'0'..=b'9', ..] if is_power => {
                let offset = self.take_sign().unwrap_or(1) * self.digits()?;
                Ok((sign * value).saturating_add(offset))
            }
            [b'/', b'0'..=b'9', ..] => Err(start.expected("a whole number, with no fraction")),
            _ => Ok(sign * value),
        }
    }

    fn digits(&mut self) -> Result<i128, Error> {
        let (start, digits) = (
            *self,
            self.take_while(|next| next.is_ascii_digit() || next == '_'),
        );
        if digits.split('_').any(str::is_empty) {
            return Err(start.expected("a number"));
        }
        digits
            .replace('_', "")
            .parse()
            .map_err(|_| start.past_limit())
    }

    /// A fault that quotes what stands here instead.
    pub fn expected(mut self, what: &str) -> Error {
        let found = match self.peek() {
            Some(_) => quoted(self.rest()),
            None => "the end".to_owned(),
        };
        self.fault(&format!("expected {what}, found {found}"))
    }

    /// A fault at this place.
    pub fn fault(self, what: &str) -> Error {
        Error::invalid(format!("{}: {what}", self.place()))
    }

    pub(crate) fn past_limit(self) -> Error {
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
