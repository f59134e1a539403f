//! Bytes to numbered lines, in any usual encoding and with any line ends.

use std::borrow::Cow;
use std::io::{self, Read};
use std::ops::Range;

use encoding_rs::GB18030;
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::digits::scan_numbers;
use super::source::Source;
use crate::characters::is_opening;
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
    has_started: bool,
    has_ended: bool,
    saw_control_z: bool,
    number: u64,
}

impl<'a> Lines<'a> {
    pub fn new(source: Source<'a>) -> Self {
        Self {
            name: source.name,
            reader: source.reader,
            is_typed: source.is_typed,
            output: None,
            longest: LONGEST_LINE,
            may_cut: false,
            goes_on: false,
            buffer: Vec::new(),
            unread: 0..0,
            current: 0..0,
            has_started: false,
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
        error.at(format!("{}:{}", self.name, self.number))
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

    /// Where to cut a long line: after the comma that follows a row or a record. No encoding that is
    /// read has a comma inside a character.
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
            Some(_) => {
                Err(self
                    .bad("expected text, found binary data (or UTF-16 with no byte order mark)"))
            }
            None => Ok(()),
        }
    }

    /// The current line as UTF-8, or else as GB18030.
    pub fn text(&self) -> Result<Cow<'_, str>> {
        self.check_is_text(self.bytes())?;
        if let Ok(text) = str::from_utf8(self.bytes()) {
            return Ok(text.into());
        }
        // The decoder would abort if it were not granted its three bytes for each of these.
        memory::reserve(&mut Vec::<[u8; 3]>::new(), self.current.len())
            .map_err(|error| self.blame(error))?;
        Ok(GB18030.decode_without_bom_handling(self.bytes()).0)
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
        self.read()?;
        if !std::mem::replace(&mut self.has_started, true) {
            self.decode_utf16()?;
        }
        Ok(true)
    }

    /// The library waits for three bytes to look for a byte order mark, and `3` with Enter is two. So
    /// it gets only input that starts as a mark of UTF-16 does.
    fn decode_utf16(&mut self) -> Result {
        let start = &self.buffer[self.unread.clone()];
        if !matches!(start, [0xfe | 0xff, ..]) {
            return Ok(());
        }
        let rest = std::mem::replace(&mut self.reader, Box::new(io::empty()));
        let bytes = io::Cursor::new(start.to_vec()).chain(rest);
        self.reader = Box::new(DecodeReaderBytesBuilder::new().build(bytes));
        self.unread = 0..0;
        self.read()
    }

    fn read(&mut self) -> Result {
        let room = self.unread.end..self.unread.end + READ_BYTES;
        if self.buffer.len() < room.end {
            let more = room.end - self.buffer.len();
            memory::reserve(&mut self.buffer, more).map_err(|error| self.blame(error))?;
            self.buffer.resize(room.end, 0);
        }
        let count = loop {
            match self.reader.read(&mut self.buffer[room.clone()]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                read => {
                    break read
                        .map_err(|error| Error::io(format_args!("read {}", self.name), &error))?;
                }
            }
        };
        self.unread.end += count;
        self.has_ended = count == 0;
        Ok(())
    }
}
