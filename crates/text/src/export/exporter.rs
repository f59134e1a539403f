//! Writes counts one by one, in any format.

use super::constant::Constant;
use super::format::{Export, Format, Layout};
use super::language::Language;
use crate::error::{Error, Result};
use crate::message::{Listener, Message, Notice, Setting};
use crate::output::Output;

/// What is counted: the rabbit's boards have one size, and others two.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    Rabbit,
    Boards,
}

/// Past this, a JSON reader would round a number.
const LARGEST_JSON_NUMBER: u64 = 1 << 53;

pub struct Exporter<'a> {
    output: &'a Output,
    format: Format,
    subject: Subject,
    layout: Layout,
    constant: Option<Constant<'a>>,
    written: u64,
    listener: &'a Listener,
    /// The index that a b-file's next line should have, until one has not.
    next_index: Option<u64>,
}

impl<'a> Exporter<'a> {
    pub fn new(
        export: &'a Export,
        subject: Subject,
        layout: Layout,
        listener: &'a Listener,
        output: &'a Output,
    ) -> Result<Self> {
        let language = match export.format {
            Format::Rust => Some(Language::Rust),
            Format::C => Some(Language::C),
            Format::Python => Some(Language::Python),
            _ if export.name.is_some() => {
                let message = Message::naming(
                    "{} needs {} rust, c or python",
                    &[Setting::Name, Setting::Format],
                );
                return Err(Error::invalid(message).caused_by(Setting::Name));
            }
            Format::Bfile if matches!(layout, Layout::Table { .. }) => {
                return Err(Error::invalid("a b-file holds a sequence, not a table")
                    .hint(Message::naming(
                        "give only one range, or use {} csv",
                        &[Setting::Format],
                    ))
                    .caused_by(Setting::Format));
            }
            _ => None,
        };
        let name = export
            .name
            .as_deref()
            .unwrap_or(if subject == Subject::Rabbit {
                "RABBIT"
            } else {
                "PATHS"
            });
        let constant = language
            .map(|language| Constant::new(language, name, &export.command, layout, output))
            .transpose()?;
        Ok(Self {
            output,
            format: export.format,
            subject,
            layout,
            constant,
            written: 0,
            listener,
            next_index: None,
        })
    }

    /// Takes the count for the size n × m, as the user writes sizes.
    pub fn write(&mut self, n: u64, m: u64, count: &str) -> Result {
        let (output, subject, is_first) = (self.output, self.subject, self.written == 0);
        self.written += 1;
        let sizes = &[("n", n), ("m", m)][..if subject == Subject::Rabbit { 1 } else { 2 }];
        let each = |write: &dyn Fn(&str, u64) -> String| {
            sizes
                .iter()
                .map(|&(name, size)| write(name, size))
                .collect::<Vec<_>>()
        };
        if let Some(constant) = &mut self.constant {
            return constant.push(count, || {
                each(&|name, size| format!("{name} = {size}")).join(", ")
            });
        }
        let (before, after) = match (self.format, self.layout) {
            (Format::Bfile, layout) => {
                let index = if layout == Layout::ByM { m } else { n };
                self.check_is_next(index, is_first);
                (format!("{index} "), "\n")
            }
            (Format::Csv, _) => {
                let header = if is_first { self.csv_header() } else { "" };
                (
                    format!("{header}{}", each(&|_, size| format!("{size},")).concat()),
                    "\n",
                )
            }
            (Format::Json, _) => {
                let member = |name: &str, size| match size {
                    ..=LARGEST_JSON_NUMBER => format!("\"{name}\": {size}, "),
                    _ => format!("\"{name}\": \"{size}\", "),
                };
                (
                    format!(
                        "{}\n  {{{}\"count\": \"",
                        if is_first { "[" } else { "," },
                        each(&member).concat()
                    ),
                    "\"}",
                )
            }
            (_, Layout::Table { columns }) if !self.written.is_multiple_of(columns) => {
                (String::new(), " ")
            }
            _ => (String::new(), "\n"),
        };
        [&before, count, after]
            .into_iter()
            .try_for_each(|text| output.text(text))
    }

    /// Warns of the first gap in a b-file.
    fn check_is_next(&mut self, index: u64, is_first: bool) {
        if is_first || self.next_index == Some(index) {
            self.next_index = Some(index + 1);
        } else if let Some(expected) = self.next_index.take() {
            let last = expected - 1;
            let warning = format!(
                "the OEIS needs consecutive indices in a b-file, but {index} follows {last}"
            );
            (self.listener)(Notice::Warning(warning.into()));
        }
    }

    fn csv_header(&self) -> &'static str {
        if self.subject == Subject::Rabbit {
            "n,count\n"
        } else {
            "n,m,count\n"
        }
    }

    pub fn finish(mut self) -> Result {
        match (self.format, std::mem::take(&mut self.written)) {
            (Format::Csv, 0) => self.output.text(self.csv_header()),
            (Format::Json, 0) => self.output.line("[]"),
            (Format::Json, _) => self.output.line("\n]"),
            _ => self.constant.take().map_or(Ok(()), Constant::finish),
        }
    }
}

/// Ends the open line of an array that a failure cut short, so that the message starts its own.
impl Drop for Exporter<'_> {
    fn drop(&mut self) {
        if self.format == Format::Json && self.written > 0 {
            // The failure that is on its way matters more than this write's.
            let _ = self.output.text("\n");
        }
    }
}
