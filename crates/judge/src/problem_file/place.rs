//! The lines of a problem file, for messages that name them.

use latpath_text::{Error, Message};

#[derive(Clone, Copy)]
pub struct Place {
    pub file: &'static str,
    pub line: usize,
}

impl Place {
    pub fn fault(self, message: impl Into<Message>) -> Error {
        self.blame(Error::invalid(message))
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
    pub place: Place,
}

impl<'a> Text<'a> {
    /// The lines that are not blank. One that is spelled with escapes gets the place of the last.
    pub fn lines(self) -> impl Iterator<Item = (&'a str, Place)> {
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
