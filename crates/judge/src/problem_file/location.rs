//! The lines of a problem file, for messages that name them.

use latpath::expr::{Expr, Names, Scanner};
use latpath_text::wording::quoted;
use latpath_text::{Error, Message, Result};

/// A formula is evaluated for each value that is drawn.
const MOST_FORMULA_CHARS: usize = 200;

#[derive(Clone, Copy)]
pub struct Location {
    pub file: &'static str,
    pub line: usize,
}

impl Location {
    pub fn fault(self, message: impl Into<Message>) -> Error {
        self.blame(Error::invalid(message))
    }

    /// Reads all of a text that is written here.
    pub fn read<'a, T>(
        self,
        text: &'a str,
        read: impl FnOnce(&mut Scanner<'a>) -> Result<T, latpath::Error>,
    ) -> Result<T> {
        if text.len() > MOST_FORMULA_CHARS {
            return Err(self.fault(format!(
                "in {}: a formula may have {MOST_FORMULA_CHARS} characters",
                quoted(text)
            )));
        }
        Scanner::read(text, read).map_err(|error| self.fault(error.to_string()))
    }

    pub fn formula(self, text: &str, names: &[&str]) -> Result<Expr> {
        self.read(text, |scanner| scanner.expression(Names::Words(names)))
    }

    pub fn blame(self, error: Error) -> Error {
        error.at(format!("{}:{}", self.file, self.line))
    }
}

/// A string's value, and where it is written.
#[derive(Clone, Copy)]
pub struct Text<'a> {
    pub value: &'a str,
    /// What the file has for it, with quotes and escapes.
    pub written: &'a str,
    pub place: Location,
}

impl<'a> Text<'a> {
    /// The lines that are not blank. One that is spelled with escapes gets the place of the last.
    pub fn lines(self) -> impl Iterator<Item = (&'a str, Location)> {
        let (mut rest, mut place) = (self.written, self.place);
        let lines = self.value.lines().filter(|line| !line.trim().is_empty());
        lines.map(move |line| {
            if let Some((before, after)) = rest.split_once(line) {
                place.line += before.matches('\n').count();
                rest = after;
            }
            (line, place)
        })
    }
}
