//! Writes counts one by one, in any format.

use std::ops::RangeInclusive;

use super::constant::Constant;
use super::format::{Entry, Export, Format, Layout, Shape, Sink};
use super::language::Language;
use crate::error::{Error, Result};
use crate::message::{Listener, Message, Notice};
use crate::output::Output;
use crate::setting::Setting;

/// Past this, a JSON reader would round a number.
const LARGEST_JSON_NUMBER: u64 = 1 << 53;

const LONGEST_BFILE_LINE: usize = 1000;

pub struct Exporter<'a> {
    output: &'a Output,
    format: Format,
    shape: Shape,
    names: Vec<&'static str>,
    constant: Option<Constant<'a>>,
    /// The counts, or the records, so far.
    written: u64,
    listener: &'a Listener,
    /// The index of a b-file's first board.
    first_index: Option<u64>,
    /// The index that its next board should have, until one has not.
    next_index: Option<u64>,
    has_long_line: bool,
}

impl<'a> Exporter<'a> {
    pub fn new(
        export: &'a Export,
        shape: Shape,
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
            _ => None,
        };
        check_holds(export.format, shape).map_err(|error| error.caused_by(Setting::Format))?;
        let name = export.name.as_deref().unwrap_or(shape.name);
        let constant = language
            .map(|language| Constant::new(language, name, &export.command, shape, output))
            .transpose()?;
        Ok(Self {
            output,
            format: export.format,
            shape,
            names: shape.record_names(),
            constant,
            written: 0,
            listener,
            first_index: None,
            next_index: None,
            has_long_line: false,
        })
    }

    fn bfile_line(&mut self, index: i128, count: &str) -> Result {
        self.written += 1;
        let (sign, size) = (
            if index < 0 { "-" } else { "" },
            index.unsigned_abs() as u64,
        );
        let len = sign.len() + size.checked_ilog10().unwrap_or(0) as usize + 2 + count.len();
        if len > LONGEST_BFILE_LINE && !std::mem::replace(&mut self.has_long_line, true) {
            let warning = format!(
                "the OEIS takes lines of up to {LONGEST_BFILE_LINE} characters in a b-file, but that of index {index} has {len}"
            );
            (self.listener)(Notice::Warning(warning.into()));
        }
        if index < 0 {
            self.output.text(sign)?;
        }
        self.output.numbered(size.into(), "")?;
        self.output.line(count)
    }

    /// A board's index in a b-file. Warns of the first gap.
    fn take_index(&mut self, [n, m]: [u64; 2]) -> u64 {
        let index = match self.shape.layout {
            Layout::ByM => m,
            _ => n,
        };
        if self.first_index.is_none() || self.next_index == Some(index) {
            self.first_index.get_or_insert(index);
            self.next_index = Some(index + 1);
        } else if let Some(expected) = self.next_index.take() {
            let last = expected - 1;
            let warning = format!(
                "the OEIS needs consecutive indices in a b-file, but {index} follows {last}"
            );
            (self.listener)(Notice::Warning(warning.into()));
        }
        index
    }

    fn record(&mut self, numbers: Vec<i64>, count: &str) -> Result {
        let (is_csv, is_first) = (self.format == Format::Csv, self.written == 0);
        self.written += 1;
        let mut before = match (is_csv, is_first) {
            (true, true) => self.csv_header(),
            (true, false) => String::new(),
            (false, true) => "[\n  {".to_owned(),
            (false, false) => ",\n  {".to_owned(),
        };
        for (name, number) in self.names.iter().zip(numbers) {
            before += &match number {
                _ if is_csv => format!("{number},"),
                _ if number.unsigned_abs() <= LARGEST_JSON_NUMBER => {
                    format!("\"{name}\": {number}, ")
                }
                _ => format!("\"{name}\": \"{number}\", "),
            };
        }
        if !is_csv {
            before += &format!("\"{}\": \"", self.shape.answer);
        }
        [before.as_str(), count, if is_csv { "\n" } else { "\"}" }]
            .into_iter()
            .try_for_each(|text| self.output.text(text))
    }

    fn csv_header(&self) -> String {
        format!(
            "{}\n",
            [&self.names[..], &[self.shape.answer]].concat().join(",")
        )
    }

    /// A count by several statistics, as a line of numbers.
    fn line_of(&mut self, key: [u64; 2], shown: &[usize], values: &[i64], count: &str) -> Result {
        let keys = shown.iter().map(|&place| key[place].to_string());
        let words = Vec::from_iter(
            keys.chain(values.iter().map(i64::to_string))
                .chain([count.to_owned()]),
        );
        match &mut self.constant {
            Some(constant) => constant.push(key, 0, &words),
            None => self.output.line(&words.join(" ")),
        }
    }

    pub fn finish(mut self) -> Result {
        match (self.format, std::mem::take(&mut self.written)) {
            (Format::Csv, 0) => self.output.text(&self.csv_header()),
            (Format::Json, 0) => self.output.line("[]"),
            (Format::Json, _) => self.output.line("\n]"),
            _ => self.constant.take().map_or(Ok(()), Constant::finish),
        }
    }
}

impl Sink for Exporter<'_> {
    #[inline]
    fn take(
        &mut self,
        key: [u64; 2],
        ranges: &[RangeInclusive<i64>],
        counts: &[impl AsRef<str>],
    ) -> Result {
        let (shape, first_value) = (self.shape, ranges.first().map_or(0, |range| *range.start()));
        let is_joint = matches!(shape.entry, Entry::Joint { .. });
        if let Entry::Joint { shown, .. } = shape.entry
            && !matches!(self.format, Format::Bfile | Format::Csv | Format::Json)
        {
            let mut records = shape.records(key, ranges, counts);
            return records.try_for_each(|(numbers, count)| {
                self.line_of(key, shown, &numbers[shape.keys.len()..], count)
            });
        }
        if let Some(constant) = &mut self.constant {
            return constant.push(key, first_value, counts);
        }
        let texts = counts.iter().map(AsRef::as_ref);
        match (self.format, shape.layout) {
            (Format::Bfile, layout) => {
                let index = self.take_index(key);
                texts
                    .filter(|&count| !is_joint || count != "0")
                    .try_for_each(|count| {
                        let first: i128 = match layout {
                            _ if !shape.has_rows() => return self.bfile_line(index.into(), count),
                            Layout::Single if is_joint => 0,
                            Layout::Single => first_value.into(),
                            _ => self.first_index.unwrap_or(index).into(),
                        };
                        self.bfile_line(first + i128::from(self.written), count)
                    })
            }
            (Format::Csv | Format::Json, _) => {
                let mut records = shape.records(key, ranges, counts);
                records.try_for_each(|(numbers, count)| self.record(numbers, count))
            }
            (_, layout) => {
                self.written += 1;
                for (index, count) in texts.enumerate() {
                    if index > 0 {
                        self.output.text(" ")?;
                    }
                    self.output.text(count)?;
                }
                self.output.text(match layout {
                    Layout::Table { columns }
                        if !self.shape.has_rows() && !self.written.is_multiple_of(columns) =>
                    {
                        " "
                    }
                    _ => "\n",
                })
            }
        }
    }
}

/// Refuses answers that have no meaning in a format.
fn check_holds(format: Format, shape: Shape) -> Result {
    let (fault, hint, settings): (_, _, &[Setting]) = match (format, shape.entry) {
        (Format::Plain | Format::Csv | Format::Json | Format::Fraction, _) => return Ok(()),
        _ if !shape.is_whole => (
            "b-files and constants hold whole numbers, not probabilities or means",
            "use {} plain, fraction, csv or json, or add {}",
            &[Setting::Format, Setting::Modulus],
        ),
        (Format::Rust | Format::C | Format::Python, _) => return Ok(()),
        _ if matches!(shape.layout, Layout::Table { .. }) => (
            "a b-file holds a sequence, not a table",
            "give only one range, or use {} csv",
            &[Setting::Format],
        ),
        (_, Entry::Row { is_closed: false }) => (
            "a b-file reads a triangle by rows, so it must know where each ends",
            "give {} with an upper end, such as 0..n",
            &[Setting::Values],
        ),
        (_, Entry::One) if shape.keys.is_empty() => (
            "a b-file needs an index, and one count on the plane has none",
            "add {}",
            &[Setting::For],
        ),
        _ => return Ok(()),
    };
    Err(Error::invalid(fault).hint(Message::naming(hint, settings)))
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
