//! Counts as one constant in Rust, C or Python.

use std::ffi::OsString;

use super::format::{Entry, Layout, Shape};
use super::language::{Language, check_name};
use crate::error::{Error, Result};
use crate::memory;
use crate::message::Message;
use crate::output::Output;
use crate::setting::Setting;
use crate::wording::{quoted, shell_line};

/// Python refuses a decimal literal with more digits.
const PYTHON_DIGITS: usize = 4300;

/// Rust and C values wait in memory until their type is known. No compiler would take this many.
const MOST_VALUES: usize = 1 << 24;

pub struct Constant<'a> {
    language: Language,
    name: String,
    command: &'a [OsString],
    shape: Shape,
    output: &'a Output,
    /// The first board's key, and the value that its row starts at.
    first: Option<([u64; 2], i64)>,
    /// Negative ones are in two's complement.
    waiting: Vec<u128>,
    /// The largest size among them.
    largest: u128,
    is_signed: bool,
    /// How many of those each board has.
    lengths: Vec<u32>,
    /// The length of every row in Rust and C. A shorter one lacks only zeros. C has no empty array.
    width: usize,
    written: u64,
}

impl<'a> Constant<'a> {
    pub fn new(
        language: Language,
        name: &str,
        command: &'a [OsString],
        shape: Shape,
        output: &'a Output,
    ) -> Result<Self> {
        check_name(name, language)?;
        // Counts by several statistics are one list of records, whatever the boards.
        let layout = if matches!(shape.entry, Entry::Joint { .. }) {
            Layout::ByN
        } else {
            shape.layout
        };
        let shape = Shape { layout, ..shape };
        Ok(Self {
            language,
            name: name.to_owned(),
            command,
            shape,
            output,
            first: None,
            waiting: Vec::new(),
            largest: 0,
            is_signed: false,
            lengths: Vec::new(),
            width: 1,
            written: 0,
        })
    }

    /// Takes a board's one count, or its row.
    pub fn push(&mut self, key: [u64; 2], first_value: i64, counts: &[impl AsRef<str>]) -> Result {
        self.first.get_or_insert((key, first_value));
        let counts = counts.iter().map(AsRef::as_ref);
        if self.language == Language::Python {
            return self.write(counts.map(python_literal));
        }
        self.width = self.width.max(counts.len());
        if (self.lengths.len() + 1).saturating_mul(self.width) > MOST_VALUES {
            let message = format!("a constant with more than {MOST_VALUES} values is too large");
            return Err(Error::too_large(message).hint(Message::naming(
                "use a shorter range, or {} csv",
                &[Setting::Format],
            )));
        }
        memory::push(&mut self.lengths, counts.len() as u32)?;
        for count in counts {
            let (size, is_negative) = (
                count.trim_start_matches('-').parse::<u128>().ok(),
                count.starts_with('-'),
            );
            (self.largest, self.is_signed) = (
                self.largest.max(size.unwrap_or(0)),
                self.is_signed || is_negative,
            );
            let bits = if self.language == Language::C {
                64
            } else {
                128
            };
            let Some(size) = size.filter(|_| self.fits(bits)) else {
                let widest = self.word(bits);
                let which = if self.shape.has_rows() { "a" } else { "the" };
                let (board, count) = (self.for_board(" for ", key), quoted(count));
                let message = format!("{which} count{board}, {count}, does not fit in {widest}");
                return Err(Error::too_large(message).hint(Message::naming(
                    "reduce the counts with {}, or use {} python",
                    &[Setting::Modulus, Setting::Format],
                )));
            };
            memory::push(
                &mut self.waiting,
                if is_negative {
                    size.wrapping_neg()
                } else {
                    size
                },
            )?;
        }
        Ok(())
    }

    fn fits(&self, bits: u32) -> bool {
        u128::BITS - self.largest.leading_zeros() + u32::from(self.is_signed) <= bits
    }

    /// The type with so many bits.
    fn word(&self, bits: u32) -> String {
        match (self.language, self.is_signed) {
            (Language::C, true) => format!("int{bits}_t"),
            (Language::C, false) => format!("uint{bits}_t"),
            (_, true) => format!("i{bits}"),
            (_, false) => format!("u{bits}"),
        }
    }

    /// `words` and then the board's name, if it has one.
    fn for_board(&self, words: &str, key: [u64; 2]) -> String {
        match self.shape.keys {
            [] => String::new(),
            _ => format!("{words}{}", self.shape.describe(key)),
        }
    }

    pub fn finish(mut self) -> Result {
        if self.first.is_none() {
            return Err(Error::invalid("there are no counts to put in a constant"));
        }
        let (suffix, end) = match self.language {
            Language::C => (if self.is_signed { "LL" } else { "ULL" }, ";"),
            Language::Rust => ("", ";"),
            Language::Python => ("", ""),
        };
        let mut start = 0;
        for index in 0..self.lengths.len() {
            let end = start + self.lengths[index] as usize;
            let mut row = self.waiting[start..end].to_vec();
            row.resize(self.width, 0);
            let is_signed = self.is_signed;
            self.write(row.iter().map(|&value| match is_signed {
                true => format!("{}{suffix}", value as i128),
                false => format!("{value}{suffix}"),
            }))?;
            start = end;
        }
        let close = match self.shape.layout {
            Layout::Single => "",
            _ => self.brackets().1,
        };
        self.output.line(&format!("{close}{end}"))
    }

    fn brackets(&self) -> (&'static str, &'static str) {
        if self.language == Language::C {
            ("{", "}")
        } else {
            ("[", "]")
        }
    }

    /// Writes the literals of one board.
    fn write(&mut self, literals: impl Iterator<Item = String>) -> Result {
        let (open, close) = self.brackets();
        if self.written == 0 {
            self.output.text(&self.declaration())?;
        }
        self.written += 1;
        let mut entry = Vec::from_iter(literals).join(", ");
        if self.shape.has_rows() {
            entry = format!("{open}{entry}{close}");
        }
        self.output.text(&match self.shape.layout {
            Layout::Single => entry,
            Layout::ByN | Layout::ByM => format!("    {entry},\n"),
            Layout::Table { columns } => {
                let before = if (self.written - 1).is_multiple_of(columns) {
                    format!("    {open}")
                } else {
                    ", ".to_owned()
                };
                let after = if self.written.is_multiple_of(columns) {
                    format!("{close},\n")
                } else {
                    String::new()
                };
                format!("{before}{entry}{after}")
            }
        })
    }

    fn declaration(&self) -> String {
        let (name, len) = (&self.name, self.lengths.len() as u64);
        let mut dimensions = match self.shape.layout {
            Layout::Single => vec![],
            Layout::ByN | Layout::ByM => vec![len],
            Layout::Table { columns } => vec![len / columns, columns],
        };
        dimensions.extend(self.shape.has_rows().then_some(self.width as u64));
        let (mark, head) = match self.language {
            Language::Python => ("#", name.clone()),
            Language::C => {
                let dimensions: String = dimensions.iter().map(|len| format!("[{len}]")).collect();
                (
                    "//",
                    format!(
                        "#include <stdint.h>\nstatic const {} {name}{dimensions}",
                        self.word(64)
                    ),
                )
            }
            Language::Rust => {
                let word = self.word(if self.fits(64) { 64 } else { 128 });
                let shape = dimensions
                    .iter()
                    .rfold(word, |inner, len| format!("[{inner}; {len}]"));
                let allow = if *name == name.to_uppercase() {
                    ""
                } else {
                    "#[allow(non_upper_case_globals)]\n"
                };
                ("//", format!("{allow}pub const {name}: {shape}"))
            }
        };
        let open = match self.shape.layout {
            Layout::Single => String::new(),
            _ => format!("{}\n", self.brackets().0),
        };
        let (summary, command) = (self.summary(), shell_line(self.command));
        // The command stands on the third line: Python reads "coding:" in the first two as an order.
        format!(
            "{mark} {summary}\n{mark} Generated by:\n{mark}   latpath {command}\n{head} = {open}"
        )
    }

    /// What the indices of the constant mean.
    fn summary(&self) -> String {
        if let Entry::Joint { shown, .. } = self.shape.entry {
            let keys = String::from_iter(
                shown
                    .iter()
                    .map(|&place| format!("{}, ", self.shape.keys[place])),
            );
            return format!(
                "Lattice paths by statistics. A row has {keys}their values and a count that is not 0."
            );
        }
        let (key, first_value) = self.first.unwrap_or_default();
        let which = match self.shape.layout {
            Layout::Single => "The",
            _ => "The first",
        };
        if !self.shape.has_rows() {
            return format!(
                "Lattice paths{}.",
                self.for_board(&format!(". {which} count is for "), key)
            );
        }
        let board = self.for_board(", for ", key);
        let comma = if board.is_empty() { "" } else { "," };
        format!(
            "Lattice paths by a statistic. {which} row{board}{comma} starts at the value {first_value}."
        )
    }
}

fn python_literal(count: &str) -> String {
    match count.len() {
        ..=PYTHON_DIGITS => count.to_owned(),
        _ => format!("int(__import__(\"decimal\").Decimal(\"{count}\"))"),
    }
}
