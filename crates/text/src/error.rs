//! Why a query has no answer.

use std::fmt::{self, Display};
use std::io;

use crate::message::Message;
use crate::setting::Setting;

/// The result of anything in this crate.
pub type Result<T = (), E = Error> = std::result::Result<T, E>;

/// What a front end must tell apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    /// The question or its input makes no sense.
    Invalid,
    /// It makes sense, but would take too much time or memory.
    TooLarge,
    /// The progress callback asked to stop.
    Cancelled,
    /// A reader or a writer failed.
    Io(io::ErrorKind),
}

/// A message that names the cause, and the setting that is at fault if one is.
#[derive(Clone, Debug)]
pub struct Error {
    kind: ErrorKind,
    is_cost: bool,
    setting: Option<Setting>,
    message: Message,
}

impl Error {
    fn new(kind: ErrorKind, message: impl Into<Message>) -> Self {
        Self {
            kind,
            is_cost: kind == ErrorKind::TooLarge,
            setting: None,
            message: message.into(),
        }
    }

    /// An error of [`ErrorKind::Invalid`].
    pub fn invalid(message: impl Into<Message>) -> Self {
        Self::new(ErrorKind::Invalid, message)
    }

    /// An error of [`ErrorKind::TooLarge`].
    pub fn too_large(message: impl Into<Message>) -> Self {
        Self::new(ErrorKind::TooLarge, message)
    }

    /// A failed attempt to do `action`.
    pub fn io(action: impl Display, cause: &io::Error) -> Self {
        Self::new(
            ErrorKind::Io(cause.kind()),
            format!("cannot {action}: {cause}"),
        )
    }

    /// The library's error, with those of its remedies that would help as a hint.
    pub(crate) fn of_library(error: &latpath::Error, helps: impl Fn(Setting) -> bool) -> Self {
        let (kind, names) = match error {
            latpath::Error::Invalid(fault) => (ErrorKind::Invalid, fault.remedies()),
            latpath::Error::TooLarge(_) => (ErrorKind::TooLarge, &[][..]),
            latpath::Error::Cancelled => (ErrorKind::Cancelled, &[][..]),
            _ => (ErrorKind::Invalid, &[][..]),
        };
        let error = Self {
            is_cost: matches!(error, latpath::Error::TooLarge(cause) if cause.is_cost()),
            ..Self::new(kind, error.to_string())
        };
        let mut remedies = Vec::from_iter(names.iter().filter_map(|name| remedy(name)));
        remedies.retain(|&setting| helps(setting));
        let template = match remedies[..] {
            [] if names.contains(&"chance") => "for a walk that stops there, use chance".to_owned(),
            [] => return error,
            // It takes the place of the rule at fault.
            [Setting::Avoid] => "use {}".to_owned(),
            [_] => "add {}".to_owned(),
            _ => format!("add {}{{}} or {{}}", "{}, ".repeat(remedies.len() - 2)),
        };
        error.hint(Message::naming(&template, &remedies))
    }

    /// What kind of thing went wrong.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// Whether a smaller board may do, which it would not past a fixed limit on the rules.
    pub fn is_cost(&self) -> bool {
        self.is_cost
    }

    /// The setting whose value, or whose file, is at fault.
    pub fn setting(&self) -> Option<Setting> {
        self.setting
    }

    /// What to tell the user.
    pub fn message(&self) -> &Message {
        &self.message
    }

    /// Puts where it happened before the message. A failed read or write is no line's fault.
    pub fn at(mut self, place: impl Into<Message>) -> Self {
        if !matches!(self.kind, ErrorKind::Io(_)) {
            self.message = place.into().then(": ").then(self.message);
        }
        self
    }

    /// Blames a setting, and names it before the message.
    pub fn in_value_of(self, setting: Setting) -> Self {
        self.at(setting).caused_by(setting)
    }

    /// Blames a setting that the message already points to, by its name or by its file's.
    pub fn caused_by(mut self, setting: Setting) -> Self {
        self.setting = Some(setting);
        self
    }

    /// Adds a way forward.
    pub fn hint(mut self, hint: impl Into<Message>) -> Self {
        self.message = self.message.then("; ").then(hint);
        self
    }
}

impl From<latpath::Error> for Error {
    fn from(error: latpath::Error) -> Self {
        Self::of_library(&error, |_| true)
    }
}

/// The setting that the library's name for a remedy stands for.
fn remedy(name: &str) -> Option<Setting> {
    Some(match name {
        "size" => Setting::Size,
        "for" => Setting::For,
        "target" => Setting::To,
        "keep" => Setting::Keep,
        "length" => Setting::Length,
        "avoid" => Setting::Avoid,
        "stop" => Setting::Stop,
        "values" => Setting::Values,
        "by" => Setting::By,
        _ => return None,
    })
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message.fmt(f)
    }
}

impl std::error::Error for Error {}
