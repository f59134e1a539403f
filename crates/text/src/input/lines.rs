//! Bytes to numbered lines, in any usual encoding and with any line ends.

use std::borrow::Cow;
use std::io::{self, Read};
use std::ops::Range;

use encoding_rs::{Decoder, Encoding, GB18030, UTF_8};

use super::source::Source;
use crate::digits::scan_numbers;
use crate::error::{Error, Result};
use crate::output::Output;

const READ_BYTES: usize = 64 << 10;

/// Room for a 4000×4000 JSON matrix or millions of a judge's numbers on one line.
const LONGEST_LINE: usize = 64 << 20;

/// The end-of-file mark of DOS.
const CONTROL_Z: u8 = 0x1a;

pub struct Lines<'a> {
    name: String,
    reader: Box<dyn Read + 'a>,
    pub is_typed: bool,
    /// Flushed before every read, which may wait.
    output: Option<&'a Output>,
    pub longest: usize,
    buffer: Vec<u8>,
    unread: Range<usize>,
    current: Range<usize>,
    utf16: Option<Decoder>,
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
            buffer: Vec::new(),
            unread: 0..0,
            current: 0..0,
            utf16: None,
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
        let has_line = self.advance()?;
        if !has_line || scan_numbers(self.bytes(), numbers) < self.current.len() {
            numbers.clear();
        }
        Ok(has_line)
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
        let mut len = 0;
        loop {
            let unsearched = &self.buffer[self.unread.start + len..self.unread.end];
            if let Some(offset) = memchr::memchr3(b'\n', b'\r', CONTROL_Z, unsearched) {
                len += offset;
                break;
            }
            self.check_is_text(unsearched)?;
            len = self.unread.len();
            if len > self.longest || !self.fill()? {
                break;
            }
        }
        self.current = self.unread.start..self.unread.start + len;
        self.unread.start += len;
        if len > self.longest || self.saw_control_z {
            self.check_unusual_line()?;
        }
        Ok(true)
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
        let decode = |encoding: &'static Encoding| {
            encoding.decode_without_bom_handling_and_without_replacement(self.bytes())
        };
        let text = decode(UTF_8).or_else(|| decode(GB18030));
        // Latin-1 in a comment or a title does no harm, and in a number it is reported.
        Ok(text.unwrap_or_else(|| String::from_utf8_lossy(self.bytes())))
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
        let fresh = self.unread.end;
        self.read()?;
        if !self.has_started {
            self.has_started = true;
            while matches!(self.buffer[..self.unread.end], [0xfe | 0xff]) && !self.has_ended {
                self.read()?;
            }
            let encoding =
                Encoding::for_bom(&self.buffer[..self.unread.end]).map(|(encoding, _)| encoding);
            self.utf16 = encoding
                .filter(|&encoding| encoding != UTF_8)
                .map(Encoding::new_decoder);
        }
        if let Some(decoder) = &mut self.utf16 {
            let units = self.buffer[fresh..self.unread.end].to_vec();
            self.buffer.resize(fresh + 2 * units.len() + 16, 0);
            let (_, _, written, _) =
                decoder.decode_to_utf8(&units, &mut self.buffer[fresh..], self.has_ended);
            self.unread.end = fresh + written;
        }
        Ok(true)
    }

    fn read(&mut self) -> Result {
        let room = self.unread.end..self.unread.end + READ_BYTES;
        if self.buffer.len() < room.end {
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
