//! Answers a query: one count, a sequence, a table, or a count for each size in a stream.

use super::answerer::Answerer;
use super::question::Query;
use super::rule::values;
use super::rules::Rules;
use super::sizes::Sizes;
use crate::counter::Counter;
use crate::error::{Error, Result};
use crate::export::{Entry, Export, Exporter, Format, Layout, Shape, Sink};
use crate::input::{Lines, Records, Source};
use crate::message::Message;
use crate::number::Quantity;
use crate::output::Output;
use crate::ratios::Spelling;
use crate::setting::Setting;

impl Query<'_> {
    /// Writes the counts. If the query lacks a size, each line `N M` of `stream` gives one.
    pub fn count(
        self,
        stream: Option<Source>,
        export: &Export,
        counter: &Counter,
        output: &Output,
    ) -> Result {
        let stream = stream.filter(|_| self.lacks_size());
        let shape = self.shape(stream.is_some(), counter)?;
        let mut exporter = exporter(export, shape, counter, output)?;
        self.answer(stream, shape, export.format, &mut exporter, counter, output)?;
        exporter.finish()
    }

    pub(super) fn shape(&self, has_stream: bool, counter: &Counter) -> Result<Shape> {
        self.check_combination()?;
        let Sizes {
            layout,
            binds_n,
            is_by_size,
            ..
        } = self.sizes()?;
        let values = self.word(Setting::Values).map(values).transpose();
        let values = values.map_err(|error| error.in_value_of(Setting::Values))?;
        let keys: &[_] = match self.has(Setting::For) {
            false if is_by_size || self.has(Setting::Grid) || has_stream => &["n", "m"],
            _ if binds_n => &["n"],
            _ => &[],
        };
        let shown: &[_] = match layout {
            _ if has_stream => &[0, 1],
            Layout::Single => &[],
            Layout::ByN => &[0],
            Layout::ByM => &[1],
            Layout::Table { .. } => &[0, 1],
        };
        Ok(Shape {
            name: "PATHS",
            keys,
            layout: if has_stream { Layout::ByN } else { layout },
            entry: match self.words.get(&Setting::By).map_or(0, Vec::len) {
                0 => Entry::One,
                1 => Entry::Row {
                    is_closed: values.is_some_and(|values| values.high.is_some()),
                },
                statistics => Entry::Joint { statistics, shown },
            },
            answer: Setting::RATIOS
                .into_iter()
                .find(|&(rule, _)| self.has(rule))
                .map_or("count", |(_, name)| name),
            is_whole: !self.is_ratio() || counter.modulus().is_some(),
        })
    }

    pub(super) fn answer(
        self,
        stream: Option<Source>,
        shape: Shape,
        format: Format,
        sink: &mut impl Sink,
        counter: &Counter,
        output: &Output,
    ) -> Result {
        let (origin, sizes, has_length) = (self.origin(), self.sizes()?, self.has(Setting::Length));
        let (is_ratio, is_probability) = (self.is_ratio(), self.has(Setting::Probability));
        let rules = Rules::read(self, &sizes, counter)?;
        let mut answerer = Answerer {
            sink,
            spelling: match format {
                _ if !is_ratio => rules.has_signed_total().then_some(Spelling::Fraction),
                Format::Fraction => Some(Spelling::Fraction),
                _ => Some(Spelling::Decimal),
            },
            shares_counts: is_probability && counter.modulus().is_none(),
            rules,
            repeated: None,
            shape,
            origin,
            counter,
            output,
        };
        if matches!(format, Format::Rust | Format::C) {
            answerer.rules.even_out_values(&sizes)?;
        }
        if let Some(stream) = stream {
            let columns = ["n", "m"].map(|name| (Quantity::size(name, origin), &[][..]));
            let mut records = Records::new(Lines::new(stream).flushing(output), columns);
            let mut is_empty = true;
            while let Some([n, m]) = records.next()? {
                is_empty = false;
                let size = (n as u64 - origin, m as u64 - origin);
                (answerer.answer_size(size)).map_err(|error| records.blame(error))?;
            }
            // Walks of a given length seem to need no size, so whoever gave none expects an answer.
            if is_empty && has_length {
                return Err(Error::invalid(Message::naming(
                    "{} does not say where paths end; add {} .. for anywhere in the plane, or a board's {}",
                    &[Setting::Length, Setting::To, Setting::Size],
                )));
            }
        } else {
            answerer.answer(&sizes, true)?;
        }
        Ok(())
    }
}

pub fn exporter<'a>(
    export: &'a Export,
    shape: Shape,
    counter: &'a Counter,
    output: &'a Output,
) -> Result<Exporter<'a>> {
    check_suits_modulus(export.format, shape, counter)?;
    Exporter::new(export, shape, counter.listener(), output)
}

fn check_suits_modulus(format: Format, shape: Shape, counter: &Counter) -> Result {
    let template = match (format, shape.entry) {
        _ if counter.modulus().is_none() => return Ok(()),
        (Format::Fraction, _) => "{} fraction cannot be used with {}, which gives a residue",
        (Format::Bfile, Entry::Joint { .. }) => {
            "{} bfile leaves out the zeros of several statistics, and under {} those would shift its indices"
        }
        _ => return Ok(()),
    };
    Err(Error::invalid(Message::naming(
        template,
        &[Setting::Format, Setting::Modulus],
    ))
    .caused_by(Setting::Format))
}
