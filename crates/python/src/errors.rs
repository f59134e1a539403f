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
        Setting::Knight => "knights",
        Setting::Block => "blocks",
        Setting::From => "start",
        Setting::To => "target",
        Setting::Size => "a size (n, m)",
        Setting::For if blamed == Some(Setting::For) => "ns",
        Setting::For => "values for it with latpath.sequence",
        Setting::NoCross => "no_cross",
        Setting::DiagonalSteps => "diagonal_steps",
        Setting::Cells => "cells=True",
        Setting::Force => "force=True",
        _ => setting.flag().trim_start_matches('-'),
    };
    // In Python, 1e9+7 is a float.
    message.spell_with_values(keyword, |name, value| match name {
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
