//! Python's integers on their way in. Anything with `__index__` is one.

use latpath::{BigUint, Board};
use latpath_text::Setting;
use latpath_text::number::{Quantity, saturate};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyInt;

use crate::errors::raise;

/// Python may refuse to print a longer number, and every limit is far below it.
const PRINTED_BITS: u64 = 2000;

#[inline]
pub fn side(value: &Bound<PyAny>, name: &'static str) -> PyResult<u64> {
    match word(value).and_then(|word| u64::try_from(word).ok()) {
        Some(side) if side <= Board::MAX_SIDE => Ok(side),
        _ => (Quantity::side(name).parse_unsigned(&text(value, name)?)).map_err(raise),
    }
}

/// One that is far off every board is as good as one farther off.
#[inline]
pub fn coordinate(value: &Bound<PyAny>, name: &'static str) -> PyResult<i64> {
    match word(value) {
        Some(word) => Ok(word),
        None => (Quantity::coordinate(name)
            .parse(&text(value, name)?)
            .map(saturate))
        .map_err(raise),
    }
}

/// The value of a keyword, which is 1 to 2⁶⁴ − 1.
#[inline]
pub fn positive(value: &Bound<PyAny>, setting: Setting, noun: &'static str) -> PyResult<u64> {
    if let Ok(word @ 1..) = value.extract::<u64>() {
        return Ok(word);
    }
    let text = text(value, setting.name())?;
    let value = Quantity::within(noun, 1, u64::MAX).parse_unsigned(&text);
    value.map_err(|error| raise(error.in_value_of(setting)))
}

/// An `int` that is not negative.
pub fn natural(value: &Bound<PyInt>) -> PyResult<BigUint> {
    let bytes = value.call_method1("to_bytes", (bits(value)?.div_ceil(8), "little"))?;
    Ok(BigUint::from_bytes_le(bytes.extract()?))
}

#[inline]
fn word(value: &Bound<PyAny>) -> Option<i64> {
    value.extract().ok()
}

fn bits(value: &Bound<PyAny>) -> PyResult<u64> {
    value.call_method0("bit_length")?.extract()
}

/// What the command line would be given, so that a value out of range gets the same message.
#[cold]
pub fn text(value: &Bound<PyAny>, name: &str) -> PyResult<String> {
    let py = value.py();
    let int = match py.import("operator")?.call_method1("index", (value,)) {
        Err(error) if error.is_instance_of::<PyTypeError>(py) => {
            let found = value.get_type().name()?;
            let message = format!("{name}: expected an integer, found {found}");
            return Err(PyTypeError::new_err(message));
        }
        int => int?,
    };
    Ok(match (bits(&int)?, int.lt(0)?) {
        (..=PRINTED_BITS, _) => int.call_method0("__int__")?.to_string(),
        (bits, true) => format!("-2^{}", bits - 1),
        (bits, false) => format!("2^{}", bits - 1),
    })
}
