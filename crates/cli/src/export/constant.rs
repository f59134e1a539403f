//! Counts as one constant in Rust, C or Python.

use super::names;
use crate::failure::{Failure, Outcome};
use crate::output::Output;
use crate::sizes::Layout;
use crate::text::{quoted, shell_line};

/// Python refuses a decimal literal with more digits.
const PYTHON_DIGITS: usize = 4300;

/// Rust and C values wait in memory until their type is known. No compiler would take this many.
const MOST_VALUES: usize = 1 << 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Rust,
    C,
    Python,
}

pub struct Constant<'a> {
    language: Language,
    name: String,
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
        layout: Layout,
        output: &'a Output,
    ) -> Outcome<Self> {
        names::check(name, language)?;
        Ok(Self {
            language,
            name: name.to_owned(),
            layout,
            output,
            first: None,
            waiting: Vec::new(),
            written: 0,
        })
    }

    pub fn push(&mut self, count: &str, size: impl Fn() -> String) -> Outcome {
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
            return Err(Failure::too_large(message)
                .hint("reduce the counts with --mod, or use --format python"));
        };
        if self.waiting.len() == MOST_VALUES || self.waiting.try_reserve(1).is_err() {
            let message = format!(
                "a constant with more than {} values is too large",
                self.waiting.len()
            );
            return Err(Failure::too_large(message).hint("use a shorter range, or --format csv"));
        }
        self.waiting.push(value);
        Ok(())
    }

    pub fn finish(mut self) -> Outcome {
        if self.first.is_none() {
            return Err(Failure::bad("there are no counts to put in a constant"));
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

    fn write(&mut self, literal: &str) -> Outcome {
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
        let command = shell_line(std::env::args_os().skip(1));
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
