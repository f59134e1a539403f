//! Counts on their way out: made ready without the GIL, and held within a limit.

use latpath::{BigInt, BigUint};
use latpath_text::query::Numbers;
use latpath_text::{Error, Message, Result, Setting, memory};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyInt, PyList};

/// The planner's estimates leave out the answers, which the command line never holds. Python's copy
/// takes as much again.
const MOST_HELD_BYTES: u64 = 2 << 30;

/// A small object and the pointer to it.
const ITEM_BYTES: u64 = 40;

pub enum Count {
    Word(u64),
    /// The least significant first.
    Bytes(Vec<u8>),
    Negated(Box<Count>),
}

impl From<&BigUint> for Count {
    fn from(count: &BigUint) -> Self {
        u64::try_from(count).map_or_else(|_| Self::Bytes(count.to_bytes_le()), Self::Word)
    }
}

impl From<&BigInt> for Count {
    fn from(number: &BigInt) -> Self {
        let size = number.magnitude().into();
        if *number < BigInt::ZERO {
            Self::Negated(Box::new(size))
        } else {
            size
        }
    }
}

impl From<u128> for Count {
    #[inline]
    fn from(count: u128) -> Self {
        u64::try_from(count).map_or_else(|_| Self::Bytes(count.to_le_bytes().into()), Self::Word)
    }
}

impl<'py> IntoPyObject<'py> for Count {
    type Target = PyAny;
    type Output = Bound<'py, PyAny>;
    type Error = PyErr;

    #[inline]
    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        match self {
            Self::Word(word) => Ok(word.into_pyobject(py)?.into_any()),
            Self::Negated(size) => (*size).into_pyobject(py)?.neg(),
            Self::Bytes(bytes) => {
                let copy = PyBytes::new_with(py, bytes.len(), |copy| {
                    copy.copy_from_slice(&bytes);
                    Ok(())
                })?;
                let arguments = (copy, intern!(py, "little"));
                (py.get_type::<PyInt>()).call_method1(intern!(py, "from_bytes"), arguments)
            }
        }
    }
}

/// Answers that become a `list`.
pub struct Held<T> {
    items: Vec<T>,
    /// The bytes that may still be taken.
    room: u64,
}

impl<T> Held<T> {
    /// Refuses at once if there is no room for the `expected` items.
    pub fn new(expected: u64, is_forced: bool) -> Result<Self> {
        let room = if is_forced { u64::MAX } else { MOST_HELD_BYTES };
        if expected.saturating_mul(ITEM_BYTES) > room {
            return Err(no_room());
        }
        let mut items = Vec::new();
        memory::reserve(&mut items, expected.try_into().unwrap_or(usize::MAX))?;
        Ok(Self { items, room })
    }

    pub fn push(&mut self, item: T, bytes: u64) -> Result {
        self.room = (self.room.checked_sub(ITEM_BYTES + bytes)).ok_or_else(no_room)?;
        memory::push(&mut self.items, item)
    }
}

impl Held<Count> {
    pub fn push_count(&mut self, count: &BigUint) -> Result {
        self.push(count.into(), count.bits() / 8)
    }

    /// Returns how many integers it took: two for each fraction, unless they are all whole.
    pub fn push_numbers(&mut self, numbers: Numbers, are_whole: bool) -> Result<usize> {
        let before = self.items.len();
        match numbers {
            Numbers::Counts(counts) => {
                counts.iter().try_for_each(|count| self.push_count(count))?
            }
            Numbers::Fractions(fractions) => {
                for (numerator, denominator) in &fractions {
                    self.push(numerator.into(), numerator.bits() / 8)?;
                    if !are_whole {
                        self.push_count(denominator)?;
                    }
                }
            }
        }
        Ok(self.items.len() - before)
    }
}

fn no_room() -> Error {
    Error::too_large("the answers would pass the limit of 2 GiB").hint(Message::naming(
        "ask for fewer, or lift the limit with {}",
        &[Setting::Force],
    ))
}

impl<'py, T: IntoPyObject<'py>> IntoPyObject<'py> for Held<T> {
    type Target = PyList;
    type Output = Bound<'py, PyList>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        let list = PyList::empty(py);
        for item in self.items {
            py.check_signals()?;
            list.append(item)?;
        }
        Ok(list)
    }
}
