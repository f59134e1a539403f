//! Errors as Python's exceptions, in Python's keywords.

use latpath_text::{Error, ErrorKind, Message, Setting};
use pyo3::exceptions::{PyException, PyOSError, PyValueError};
use pyo3::prelude::*;

pyo3::create_exception!(
    latpath,
    TooLarge,
    PyException,
    "The question makes sense, but would take too much time or memory. The message says what would work."
);

pub fn raise(error: impl Into<Error>) -> PyErr {
    let error = error.into();
    let message = spell(error.message(), error.setting());
    match error.kind() {
        ErrorKind::TooLarge => TooLarge::new_err(message),
        ErrorKind::Invalid | ErrorKind::Cancelled => PyValueError::new_err(message),
        ErrorKind::Io(_) => PyOSError::new_err(message),
    }
}

/// `blamed` is the setting at fault, if one is.
pub fn spell(message: &Message, blamed: Option<Setting>) -> String {
    let keyword = |setting| match setting {
        Setting::Size => "a size (n, m)",
        Setting::For if blamed != Some(Setting::For) => "values for it with latpath.sequence",
        Setting::Cells => "cells=True",
        Setting::Force => "force=True",
        _ if setting.spec().keyword.is_empty() => setting.name(),
        _ => setting.spec().keyword,
    };
    // In Python, 1e9+7 is a float.
    message.spell(keyword, |name, value| match name {
        "walls" => format!("{name}={value:?}"),
        _ => format!("{name}={}", value.replace("1e", "10**")),
    })
}

/// For work whose refusal comes with no way forward of its own.
pub fn suggest_less(error: impl Into<Error>) -> Error {
    let error = error.into();
    match error.is_cost() {
        true => error.hint(Message::naming(
            "try a smaller board; {} lifts the limits of 10 min and 4 GiB",
            &[Setting::Force],
        )),
        false => error,
    }
}
