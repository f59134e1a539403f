//! How a run ends early: a message for stderr and an exit status.

use std::fmt::Display;
use std::io::{self, Write};

use latpath_text::wording::printable;
use latpath_text::{ErrorKind, Language, say};

pub type Outcome<T = ()> = Result<T, Failure>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Done = 0,
    /// `check` found a fault, or `formula` found nothing.
    Negative = 1,
    Bad = 2,
    TooLarge = 3,
}

#[derive(Debug)]
pub struct Failure {
    pub status: Status,
    /// Empty if all has been said.
    pub message: String,
}

impl Failure {
    /// Bad usage, input or I/O.
    pub fn bad(message: impl Into<String>) -> Self {
        Self {
            message: message.into(),
            ..Self::silent(Status::Bad)
        }
    }

    pub fn too_large(message: impl Into<String>) -> Self {
        Self {
            message: message.into(),
            ..Self::silent(Status::TooLarge)
        }
    }

    pub fn silent(status: Status) -> Self {
        Self {
            status,
            message: String::new(),
        }
    }

    /// A failed attempt to do `action`.
    pub fn io(action: impl Display, error: &io::Error) -> Self {
        latpath_text::Error::io(action, error).into()
    }

    fn of_kind(kind: ErrorKind, error: impl Display) -> Self {
        match kind {
            // A reader that has closed its pipe has all that it wants.
            ErrorKind::Io(io::ErrorKind::BrokenPipe) => Self::silent(Status::Done),
            ErrorKind::TooLarge => Self::too_large(error.to_string()),
            ErrorKind::Invalid | ErrorKind::Cancelled | ErrorKind::Io(_) => {
                Self::bad(error.to_string())
            }
        }
    }

    /// Puts where it happened before the message.
    pub fn at(mut self, place: impl Display) -> Self {
        self.message = format!("{place}: {}", self.message);
        self
    }

    pub fn hint(mut self, hint: impl Display) -> Self {
        self.message = format!("{}; {hint}", self.message);
        self
    }

    pub fn report(self, language: Language) -> u8 {
        if !self.message.is_empty() {
            let message = language.translate(&self.message);
            note(say!(language, "error: {message}", "错误：{message}"));
        }
        self.status as u8
    }
}

impl From<latpath::Error> for Failure {
    fn from(error: latpath::Error) -> Self {
        latpath_text::Error::from(error).into()
    }
}

impl From<latpath_text::Error> for Failure {
    fn from(error: latpath_text::Error) -> Self {
        Self::of_kind(error.kind(), error)
    }
}

impl From<latpath_judge::Error> for Failure {
    fn from(error: latpath_judge::Error) -> Self {
        Self::of_kind(error.kind(), error)
    }
}

/// Writes one line to stderr. Unlike `eprintln!`, it survives a stderr that cannot be written.
pub fn note(line: impl Display) {
    let _ = writeln!(io::stderr(), "{}", printable(&line.to_string()));
}
