//! How a run ends early: a message for stderr and an exit status.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use crate::text::printable;

pub type Outcome<T = ()> = Result<T, Failure>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Done = 0,
    /// `check` found a fault.
    Fault = 1,
    Bad = 2,
    TooLarge = 3,
}

#[derive(Debug)]
pub struct Failure {
    pub status: Status,
    /// Empty if all has been said.
    pub message: String,
    /// A failed read or write is no line's fault.
    is_io: bool,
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
            is_io: false,
        }
    }

    /// A failed attempt to do `action`. A reader that has closed its pipe has all that it wants.
    pub fn io(action: impl Display, error: &io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::silent(Status::Done),
            _ => Self {
                is_io: true,
                ..Self::bad(format!("cannot {action}: {error}"))
            },
        }
    }

    /// Puts where it happened before the message.
    pub fn at(mut self, place: impl Display) -> Self {
        if !self.message.is_empty() && !self.is_io {
            self.message = format!("{place}: {}", self.message);
        }
        self
    }

    pub fn hint(mut self, hint: impl Display) -> Self {
        self.message = format!("{}; {hint}", self.message);
        self
    }

    pub fn report(self) -> ExitCode {
        if !self.message.is_empty() {
            note(format_args!("error: {}", self.message));
        }
        ExitCode::from(self.status as u8)
    }
}

impl From<latpath::Error> for Failure {
    fn from(error: latpath::Error) -> Self {
        match error {
            latpath::Error::TooLarge(_) => Self::too_large(error.to_string()),
            _ => Self::bad(error.to_string()),
        }
    }
}

/// Writes one line to stderr. Unlike `eprintln!`, it survives a stderr that cannot be written.
pub fn note(line: impl Display) {
    let _ = writeln!(io::stderr(), "{}", printable(&line.to_string()));
}
