//! Counts in each `--format`.

mod constant;
mod names;

use clap::ValueEnum;

use crate::args::ExportArgs;
use crate::failure::{Failure, Outcome};
use crate::output::Output;
use crate::sizes::Layout;
use constant::{Constant, Language};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum Format {
    #[default]
    Plain,
    Bfile,
    Csv,
    Json,
    Rust,
    C,
    Python,
}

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
}

impl<'a> Exporter<'a> {
    pub fn new(
        args: &ExportArgs,
        subject: Subject,
        layout: Layout,
        output: &'a Output,
    ) -> Outcome<Self> {
        let language = match args.format {
            Format::Rust => Some(Language::Rust),
            Format::C => Some(Language::C),
            Format::Python => Some(Language::Python),
            _ if args.name.is_some() => {
                return Err(Failure::bad("--name needs --format rust, c or python"));
            }
            Format::Bfile if matches!(layout, Layout::Table { .. }) => {
                return Err(Failure::bad("a b-file holds a sequence, not a table")
                    .hint("give only one range, or use --format csv"));
            }
            _ => None,
        };
        let name = args
            .name
            .as_deref()
            .unwrap_or(if subject == Subject::Rabbit {
                "RABBIT"
            } else {
                "PATHS"
            });
        let constant = language
            .map(|language| Constant::new(language, name, layout, output))
            .transpose()?;
        Ok(Self {
            output,
            format: args.format,
            subject,
            layout,
            constant,
            written: 0,
        })
    }

    /// Takes the count for the size n × m, as the user writes sizes.
    pub fn write(&mut self, n: u64, m: u64, count: &str) -> Outcome {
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
            (Format::Bfile, Layout::ByM) => (format!("{m} "), "\n"),
            (Format::Bfile, _) => (format!("{n} "), "\n"),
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

    fn csv_header(&self) -> &'static str {
        if self.subject == Subject::Rabbit {
            "n,count\n"
        } else {
            "n,m,count\n"
        }
    }

    pub fn finish(mut self) -> Outcome {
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
