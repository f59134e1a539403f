//! Bytes to numbered lines, with any line ends. The bytes are UTF-8, or UTF-16 with a byte order mark.

use std::io::{self, Read};
use std::ops::Range;

use encoding_rs::{Decoder, UTF_8};

use super::digits::scan_numbers;
use super::source::Source;
use crate::characters::{SAVE_AS_UTF8, UNDECODED, is_opening};
use crate::error::{Error, Result};
use crate::memory;
use crate::output::Output;

const READ_BYTES: usize = 64 << 10;

/// Room for millions of a judge's numbers, or of a row's cells, on one line.
const LONGEST_LINE: usize = 64 << 20;

/// A longer line of brackets may come in pieces, so that a matrix on one line takes no more memory.
pub const PIECE_BYTES: usize = 1 << 20;

/// The end-of-file mark of DOS.
const CONTROL_Z: u8 = 0x1a;

pub struct Lines<'a> {
    name: String,
    reader: Box<dyn Read + 'a>,
    decoder: Decoder,
    undecoded: Vec<u8>,
    pub is_typed: bool,
    /// Flushed before every read, which may wait.
    output: Option<&'a Output>,
    longest: usize,
    may_cut: bool,
    /// Whether the current line is only a piece, and the next is more of the same line.
    goes_on: bool,
    buffer: Vec<u8>,
    unread: Range<usize>,
    current: Range<usize>,
    has_ended: bool,
    saw_control_z: bool,
    number: u64,
}

impl<'a> Lines<'a> {
    pub fn new(source: Source<'a>) -> Self {
        Self {
            name: source.name,
            reader: source.reader,
            decoder: UTF_8.new_decoder(),
            undecoded: vec![0; READ_BYTES],
            is_typed: source.is_typed,
            output: None,
            longest: LONGEST_LINE,
            may_cut: false,
            goes_on: false,
            buffer: Vec::new(),
            unread: 0..0,
            current: 0..0,
            has_ended: false,
            saw_control_z: false,
            number: 1,
        }
    }

    pub fn flushing(self, output: &'a Output) -> Self {
        Self {
            output: Some(output),
            ..self
        }
    }

    pub fn at_most(self, longest: usize) -> Self {
        Self { longest, ..self }
    }

    pub fn in_pieces(self) -> Self {
        Self {
            may_cut: true,
            ..self
        }
    }

    pub fn goes_on(&self) -> bool {
        self.goes_on
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn number(&self) -> u64 {
        self.number
    }

    pub fn bad(&self, message: impl Into<String>) -> Error {
        self.blame(Error::invalid(message.into()))
    }

    /// Names the current line in a failure that it caused.
    #[cold]
    pub fn blame(&self, error: Error) -> Error {
        let place = format!("{}:{}", self.name, self.number);
        match error.to_string().contains(UNDECODED) {
            true => error.hint(SAVE_AS_UTF8).at(place),
            false => error.at(place),
        }
    }

    #[inline]
    pub fn bytes(&self) -> &[u8] {
        &self.buffer[self.current.clone()]
    }

    /// Moves on as [`Self::advance`] does. If the line is nothing but ASCII numbers, they are left
    /// in `numbers`, and otherwise that is left empty.
    #[inline(always)]
    pub fn advance_to_numbers(&mut self, numbers: &mut Vec<u64>) -> Result<bool> {
        // The usual line is whole in the buffer, so one pass both parses it and finds its end.
        if let [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..] = &self.buffer[self.unread.clone()] {
            let len = scan_numbers(rest, numbers);
            if len > 0 && matches!(rest.get(len), Some(b'\n' | b'\r')) && !self.saw_control_z {
                let start = self.unread.end - rest.len();
                (self.current, self.unread.start) = (start..start + len, start + len);
                self.number += 1;
                return Ok(true);
            }
        }
        self.advance_then_scan(numbers)
    }

    #[cold]
    fn advance_then_scan(&mut self, numbers: &mut Vec<u64>) -> Result<bool> {
        numbers.clear();
        if !self.advance()? {
            return Ok(false);
        }
        if self.current.len() > READ_BYTES {
            let most = memchr::memchr2_iter(b' ', b'\t', self.bytes()).count() + 1;
            memory::reserve(numbers, most).map_err(|error| self.blame(error))?;
        }
        if scan_numbers(self.bytes(), numbers) < self.current.len() {
            numbers.clear();
        }
        Ok(true)
    }

    /// Moves to the next line that is not empty. It reads no further than that line's end.
    pub fn advance(&mut self) -> Result<bool> {
        // A run of returns is one line end if a line feed follows, as in CR CR LF.
        let (mut feeds, mut returns) = (0, 0);
        loop {
            match self.buffer[self.unread.clone()].first().copied() {
                Some(b'\n') => (feeds, returns) = (feeds + 1, 0),
                Some(b'\r') => returns += 1,
                Some(CONTROL_Z) => self.saw_control_z = true,
                Some(_) => break,
                None if self.fill()? => continue,
                None => return Ok(false),
            }
            self.unread.start += 1;
        }
        self.number += feeds + returns;
        let len = self.measure_line(0, PIECE_BYTES)?;
        let piece = if self.may_cut && len > PIECE_BYTES {
            self.piece_len()
        } else {
            None
        };
        self.goes_on = piece.is_some();
        let len = match piece {
            Some(piece) => piece,
            None if len > PIECE_BYTES => self.measure_line(len, self.longest)?,
            None => len,
        };
        self.current = self.unread.start..self.unread.start + len;
        self.unread.start += len;
        if len > self.longest || self.saw_control_z {
            self.check_unusual_line()?;
        }
        Ok(true)
    }

    /// The length of the unread line, which is at least `len`, or any length above `limit`.
    fn measure_line(&mut self, mut len: usize, limit: usize) -> Result<usize> {
        loop {
            let unsearched = &self.buffer[self.unread.start + len..self.unread.end];
            if let Some(offset) = memchr::memchr3(b'\n', b'\r', CONTROL_Z, unsearched) {
                return Ok(len + offset);
            }
            self.check_is_text(unsearched)?;
            len = self.unread.len();
            if len > limit || !self.fill()? {
                return Ok(len);
            }
        }
    }

    /// Where to cut a long line: after the comma that follows a row or a record.
    #[cold]
    fn piece_len(&self) -> Option<usize> {
        let piece = &self.buffer[self.unread.start..][..PIECE_BYTES];
        if !self.goes_on && !piece.iter().any(|&byte| is_opening(byte.into())) {
            return None;
        }
        let is_end = |pair: &[u8]| matches!(pair, [b']' | b')' | b'}' | b'"' | b'\'', b',']);
        piece.windows(2).rposition(is_end).map(|at| at + 2)
    }

    #[cold]
    fn check_unusual_line(&self) -> Result {
        self.check_is_text(self.bytes())?;
        if self.current.len() > self.longest {
            return Err(self.bad(format!(
                "expected a line end within {} MiB",
                self.longest >> 20
            )));
        }
        if self.bytes().trim_ascii().is_empty() {
            return Ok(());
        }
        Err(self.bad("expected the end of the file after ^Z, found more"))
    }

    fn check_is_text(&self, bytes: &[u8]) -> Result {
        match memchr::memchr(0, bytes) {
            Some(_) => Err(self.bad(
                "expected text, found binary data; if it is a spreadsheet, save it as CSV, and if it is text, save it as UTF-8",
            )),
            None => Ok(()),
        }
    }

    /// The current line, with [`UNDECODED`] for bytes that are no character.
    pub fn text(&self) -> Result<&str> {
        self.check_is_text(self.bytes())?;
        Ok(str::from_utf8(self.bytes()).expect("decoded text is cut only at ASCII"))
    }

    /// Reads more, and returns whether there may be more unread bytes than before.
    #[cold]
    fn fill(&mut self) -> Result<bool> {
        if self.has_ended {
            return Ok(false);
        }
        self.output.map_or(Ok(()), Output::flush)?;
        if self.unread.start > 0 {
            self.buffer.copy_within(self.unread.clone(), 0);
        }
        (self.unread, self.current) = (0..self.unread.len(), 0..0);
        let count = self.read()?;
        self.has_ended = count == 0;
        let room = self.decoder.max_utf8_buffer_length(count);
        let end = self.unread.end + room.expect("a read is short");
        if let Some(more) = end.checked_sub(self.buffer.len()) {
            memory::reserve(&mut self.buffer, more).map_err(|error| self.blame(error))?;
            self.buffer.resize(end, 0);
        }
        let room = &mut self.buffer[self.unread.end..];
        let (_, _, written, _) =
            (self.decoder).decode_to_utf8(&self.undecoded[..count], room, self.has_ended);
        self.unread.end += written;
        Ok(true)
    }

    fn read(&mut self) -> Result<usize> {
        loop {
            match self.reader.read(&mut self.undecoded) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                read => {
                    return read
                        .map_err(|error| Error::io(format_args!("read {}", self.name), &error));
                }
            }
        }
    }
}
