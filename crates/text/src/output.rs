//! Buffered answers, on their way to any writer.

use std::cell::{RefCell, RefMut};
use std::io::Write;

use crate::error::{Error, Result};

const BUFFER_BYTES: usize = 64 << 10;

/// Shared by reference, so that a reader can flush it before it waits for input.
pub struct Output<W: ?Sized = dyn Write> {
    name: String,
    is_watched: bool,
    buffer: RefCell<Vec<u8>>,
    writer: RefCell<W>,
}

impl<W: Write> Output<W> {
    /// `name` completes "cannot write …". If someone watches, each count of a series is sent at once.
    pub fn new(name: String, writer: W, is_watched: bool) -> Self {
        Self {
            name,
            is_watched,
            buffer: RefCell::default(),
            writer: writer.into(),
        }
    }

    /// The writer, with all that was flushed.
    pub fn into_writer(self) -> W {
        self.writer.into_inner()
    }
}

impl Output {
    /// Runs `job` and returns what it wrote.
    pub fn capture(job: impl FnOnce(&Self) -> Result) -> Result<String> {
        let memory = Output::new("to memory".to_owned(), Vec::new(), false);
        job(&memory)?;
        Self::flush(&memory)?;
        Ok(String::from_utf8_lossy(&memory.into_writer()).into_owned())
    }

    /// Whether someone reads the answers as they come.
    pub fn is_watched(&self) -> bool {
        self.is_watched
    }

    /// Writes text as it is.
    pub fn text(&self, text: &str) -> Result {
        if text.len() < BUFFER_BYTES {
            let mut buffer = self.buffer.borrow_mut();
            buffer.extend_from_slice(text.as_bytes());
            return self.flush_if_full(buffer);
        }
        self.flush()?;
        self.send(text.as_bytes())
    }

    /// Writes text and a line end.
    pub fn line(&self, text: &str) -> Result {
        self.text(text)?;
        self.text("\n")
    }

    /// Writes a line with one number.
    #[inline(always)]
    pub fn number(&self, number: u128) -> Result {
        let mut buffer = self.buffer.borrow_mut();
        push_number(&mut buffer, number, b'\n');
        self.flush_if_full(buffer)
    }

    /// Writes a number, a space and a short text.
    #[inline(always)]
    pub fn numbered(&self, number: u128, text: &str) -> Result {
        let mut buffer = self.buffer.borrow_mut();
        push_number(&mut buffer, number, b' ');
        buffer.extend_from_slice(text.as_bytes());
        self.flush_if_full(buffer)
    }

    #[inline(always)]
    fn flush_if_full(&self, buffer: RefMut<Vec<u8>>) -> Result {
        if buffer.len() < BUFFER_BYTES {
            return Ok(());
        }
        drop(buffer);
        self.flush()
    }

    /// Sends what is waiting. Nothing is sent on a drop.
    pub fn flush(&self) -> Result {
        let mut buffer = self.buffer.borrow_mut();
        if buffer.is_empty() {
            return Ok(());
        }
        let sent = self.send(&buffer);
        buffer.clear();
        sent
    }

    fn send(&self, bytes: &[u8]) -> Result {
        let mut writer = self.writer.borrow_mut();
        let sent = writer.write_all(bytes).and_then(|()| writer.flush());
        sent.map_err(|cause| Error::io(format_args!("write {}", self.name), &cause))
    }
}

/// Appends a number and then `separator`.
#[inline(always)]
fn push_number(text: &mut Vec<u8>, number: u128, separator: u8) {
    let mut digits = itoa::Buffer::new();
    // Most counts fit in a word, which is printed faster.
    let digits = match u64::try_from(number) {
        Ok(word) => digits.format(word),
        Err(_) => digits.format(number),
    };
    text.extend_from_slice(digits.as_bytes());
    text.push(separator);
}
