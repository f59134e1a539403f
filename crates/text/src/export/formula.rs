//! A formula as JSON, and the terms that its recurrence gives in any format.

use std::ops::RangeInclusive;

use latpath::Formula;

use super::{Entry, Export, Exporter, Format, Layout, Shape, Sink};
use crate::counter::Counter;
use crate::error::{Error, Result};
use crate::message::Message;
use crate::number::{Quantity, parse_range};
use crate::output::Output;
use crate::setting::Setting;

/// One object, with `null` for what was not found.
pub fn formula_json(formula: &Formula) -> String {
    // A formula's texts are ASCII, with no quote or backslash, and only a verdict has line ends.
    let string = |text: &str| format!("\"{}\"", text.replace('\n', "\\n"));
    let text = |text: Option<String>| text.as_deref().map(string);
    let growth = formula.growth().map(|growth| {
        let [constant, base, exponent] = [growth.constant(), growth.base(), &growth.exponent()].map(string);
        format!("{{\"constant\": {constant}, \"base\": {base}, \"exponent\": {exponent}, \"period\": {}}}", growth.period())
    });
    let terms = Vec::from_iter(
        formula
            .first_terms()
            .iter()
            .map(|term| string(&term.to_string())),
    );
    let fields = [
        ("terms", Some(format!("[{}]", terms.join(", ")))),
        ("offset", Some(formula.offset().to_string())),
        ("recurrence", text(formula.recurrence())),
        (
            "from",
            formula.recurrence_from().map(|from| from.to_string()),
        ),
        ("equation", text(formula.equation())),
        ("function", text(formula.function())),
        ("growth", growth),
        ("proved", Some(formula.is_proved().to_string())),
        ("fitted", Some(formula.fitted().to_string())),
        ("confirmed", Some(formula.confirmed().to_string())),
        ("verdict", text(Some(formula.verdict()))),
    ];
    let lines =
        fields.map(|(key, value)| format!("  \"{key}\": {}", value.as_deref().unwrap_or("null")));
    format!("{{\n{}\n}}", lines.join(",\n"))
}

/// What must be said of the terms that a formula gives, unless it is proved.
pub fn caveat(formula: &Formula) -> Option<String> {
    (!formula.is_proved()).then(|| {
        format!(
            "These terms follow from a recurrence that is a guess. {}",
            formula.verdict()
        )
    })
}

/// Writes a formula's terms for some n.
pub struct Extender<'a> {
    range: RangeInclusive<u64>,
    format: Format,
    exporter: Exporter<'a>,
    counter: &'a Counter,
    output: &'a Output,
}

impl<'a> Extender<'a> {
    /// Reads one n or a range, and checks the format, so that a slip costs no search.
    pub fn new(
        range: &str,
        export: &'a Export,
        counter: &'a Counter,
        output: &'a Output,
    ) -> Result<Self> {
        let (range, is_range) = parse_range(range, Quantity::side("n"))
            .map_err(|error| error.in_value_of(Setting::Extend))?;
        let shape = Shape {
            name: "PATHS",
            keys: &["n"],
            layout: if is_range {
                Layout::ByN
            } else {
                Layout::Single
            },
            entry: Entry::One,
            answer: "count",
            is_whole: true,
        };
        Ok(Self {
            exporter: Exporter::new(export, shape, counter.listener(), output)?,
            format: export.format,
            range,
            counter,
            output,
        })
    }

    /// In a format that has comments, the [`caveat`] comes first.
    pub fn write(mut self, formula: &Formula) -> Result {
        let mark = match self.format {
            Format::Bfile | Format::Python => Some("#"),
            Format::Rust | Format::C => Some("//"),
            Format::Plain | Format::Csv | Format::Json | Format::Fraction => None,
        };
        let mut comment = mark
            .zip(caveat(formula))
            .map(|(mark, caveat)| format!("{mark} {caveat}"));
        let (counter, mut has_started) = (self.counter, false);
        let outcome = formula.extend_decimal(
            self.range,
            counter.shared_modulus(),
            &counter.options,
            |n, term| {
                has_started = true;
                comment
                    .take()
                    .map_or(Ok(()), |comment| self.output.line(&comment))?;
                self.exporter.take([n, 0], &[], &[term])?;
                counter.show_term(self.output)
            },
        );
        counter.done(outcome).map_err(|error: Error| match error {
            _ if error.is_cost() && !has_started => error.hint(Message::naming(
                "try a nearer or shorter range, a large prime for {}, or {}",
                &[Setting::Modulus, Setting::Force],
            )),
            _ => error,
        })?;
        self.exporter.finish()
    }
}
