//! Counts as one constant in Rust, C or Python.

use std::ffi::OsString;

use super::format::Layout;
use super::language::{Language, check_name};
use crate::error::{Error, Result};
use crate::message::{Message, Setting};
use crate::output::Output;
use crate::wording::{quoted, shell_line};

/// Python refuses a decimal literal with more digits.
const PYTHON_DIGITS: usize = 4300;

/// Rust and C values wait in memory until their type is known. No compiler would take this many.
const MOST_VALUES: usize = 1 << 24;

pub struct Constant<'a> {
    language: Language,
    name: String,
    command: &'a [OsString],
    layout: Layout,
    output: &'a Output,
    /// The size that the first value belongs to.
    first: Option<String>,
    waiting: Vec<u128>,
    written: u64,
}

impl<'a> Constant<'a> {
    pub fn new(
        language: Language,
        name: &str,
        command: &'a [OsString],
        layout: Layout,
        output: &'a Output,
    ) -> Result<Self> {
        check_name(name, language)?;
        Ok(Self {
            language,
            name: name.to_owned(),
            command,
            layout,
            output,
            first: None,
            waiting: Vec::new(),
            written: 0,
        })
    }

    pub fn push(&mut self, count: &str, size: impl Fn() -> String) -> Result {
        self.first.get_or_insert_with(&size);
        let (largest, widest) = match self.language {
            Language::Python if count.len() > PYTHON_DIGITS => {
                return self.write(&format!(
                    "int(__import__(\"decimal\").Decimal(\"{count}\"))"
                ));
            }
            Language::Python => return self.write(count),
            Language::Rust => (u128::MAX, "u128"),
            Language::C => (u64::MAX.into(), "uint64_t"),
        };
        let Some(value) = count.parse().ok().filter(|&value| value <= largest) else {
            let message = format!(
                "the count for {}, {}, does not fit in {widest}",
                size(),
                quoted(count)
            );
            return Err(Error::too_large(message).hint(Message::naming(
                "reduce the counts with {}, or use {} python",
                &[Setting::Modulus, Setting::Format],
            )));
        };
        if self.waiting.len() == MOST_VALUES || self.waiting.try_reserve(1).is_err() {
            let message = format!(
                "a constant with more than {} values is too large",
                self.waiting.len()
            );
            return Err(Error::too_large(message).hint(Message::naming(
                "use a shorter range, or {} csv",
                &[Setting::Format],
            )));
        }
        self.waiting.push(value);
        Ok(())
    }

    pub fn finish(mut self) -> Result {
        if self.first.is_none() {
            return Err(Error::invalid("there are no counts to put in a constant"));
        }
        let suffix = if self.language == Language::C {
            "ULL"
        } else {
            ""
        };
        for index in 0..self.waiting.len() {
            self.write(&format!("{}{suffix}", self.waiting[index]))?;
        }
        let close = if self.layout == Layout::Single {
            ""
        } else {
            self.brackets().1
        };
        self.output.line(&format!(
            "{close}{}",
            if self.language == Language::Python {
                ""
            } else {
                ";"
            }
        ))
    }

    fn brackets(&self) -> (&'static str, &'static str) {
        if self.language == Language::C {
            ("{", "}")
        } else {
            ("[", "]")
        }
    }

    fn write(&mut self, literal: &str) -> Result {
        let (open, close) = self.brackets();
        if self.written == 0 {
            self.output.text(&self.declaration())?;
        }
        self.written += 1;
        self.output.text(&match self.layout {
            Layout::Single => literal.to_owned(),
            Layout::ByN | Layout::ByM => format!("    {literal},\n"),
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
                format!("{before}{literal}{after}")
            }
        })
    }

    fn declaration(&self) -> String {
        let (name, len) = (&self.name, self.waiting.len() as u64);
        let dimensions = match self.layout {
            Layout::Single => vec![],
            Layout::ByN | Layout::ByM => vec![len],
            Layout::Table { columns } => vec![len / columns, columns],
        };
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
        let command = shell_line(self.command);
        let first = self.first.as_deref().unwrap_or_default();
        let (which, open) = match self.layout {
            Layout::Single => ("The count", String::new()),
            _ => ("The first count", format!("{}\n", self.brackets().0)),
        };
        // The command stands on the third line: Python reads "coding:" in the first two as an order.
        format!(
            "{mark} Lattice paths. {which} is for {first}.\n{mark} Generated by:\n{mark}   latpath {command}\n{head} = {open}"
        )
    }
}
