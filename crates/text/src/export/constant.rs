//! Counts as one constant in Rust, C or Python.

use std::ffi::OsString;

use super::format::{Layout, Shape};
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
    first: Option<([u64; 2], u64)>,
    waiting: Vec<u128>,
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
        Ok(Self {
            language,
            name: name.to_owned(),
            command,
            shape,
            output,
            first: None,
            waiting: Vec::new(),
            lengths: Vec::new(),
            width: 1,
            written: 0,
        })
    }

    /// Takes a board's one count, or its row.
    pub fn push(&mut self, key: [u64; 2], first_value: u64, counts: &[impl AsRef<str>]) -> Result {
        self.first.get_or_insert((key, first_value));
        let counts = counts.iter().map(AsRef::as_ref);
        let (largest, widest) = match self.language {
            Language::Python => return self.write(counts.map(python_literal)),
            Language::Rust => (u128::MAX, "u128"),
            Language::C => (u64::MAX.into(), "uint64_t"),
        };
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
            let Some(value) = count.parse().ok().filter(|&value| value <= largest) else {
                let which = if self.shape.has_rows() { "a" } else { "the" };
                let (board, count) = (self.for_board(" for ", key), quoted(count));
                let message = format!("{which} count{board}, {count}, does not fit in {widest}");
                return Err(Error::too_large(message).hint(Message::naming(
                    "reduce the counts with {}, or use {} python",
                    &[Setting::Modulus, Setting::Format],
                )));
            };
            memory::push(&mut self.waiting, value)?;
        }
        Ok(())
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
            Language::C => ("ULL", ";"),
            Language::Rust => ("", ";"),
            Language::Python => ("", ""),
        };
        let mut start = 0;
        for index in 0..self.lengths.len() {
            let end = start + self.lengths[index] as usize;
            let mut row = self.waiting[start..end].to_vec();
            row.resize(self.width, 0);
            self.write(row.iter().map(|value| format!("{value}{suffix}")))?;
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
                    format!("#include <stdint.h>\nstatic const uint64_t {name}{dimensions}"),
                )
            }
            Language::Rust => {
                let is_narrow = self.waiting.iter().all(|&value| value <= u64::MAX.into());
                let word = if is_narrow { "u64" } else { "u128" }.to_owned();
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
