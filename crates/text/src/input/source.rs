//! Input that a front end has opened.

use std::io::Read;

/// Bytes, and what messages call them.
pub struct Source<'a> {
    /// Such as a file's name.
    pub name: String,
    /// The bytes. They need no buffer.
    pub reader: Box<dyn Read + 'a>,
    /// Whether someone is typing them, and so wants each answer or error at once.
    pub is_typed: bool,
}

impl<'a> Source<'a> {
    /// Input that is not being typed.
    pub fn new(name: impl Into<String>, reader: impl Read + 'a) -> Self {
        Self {
            name: name.into(),
            reader: Box::new(reader),
            is_typed: false,
        }
    }
}
