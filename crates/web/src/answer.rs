//! Counts, to look at and to take away.

use std::time::Duration;

use latpath_text::export::{Export, Format};
use latpath_text::{Counter, Error, ErrorKind, Result, Setting};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::command::Command;
use crate::fault::{Fault, spell};
use crate::field::Field;
use crate::question::Question;
use crate::session::{self, Progress, capture};
use crate::table::{Record, Table};
use crate::wording::{Figure, Wording};

/// A table shows this many entries, and the count stops there. An export has them all.
pub const MOST_ENTRIES: usize = 2000;

#[derive(Debug, Serialize, Tsify)]
pub struct Answer {
    pub counts: Counts,
    /// How it was counted.
    pub methods: Vec<String>,
    pub warnings: Vec<Wording>,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Counts {
    One { figure: Figure, whole: String },
    Many { table: Table },
}

#[derive(Deserialize, Tsify)]
pub struct ExportRequest {
    pub question: Question,
    pub format: String,
}

fn write(
    question: &Question,
    export: &Export,
    counter: &Counter,
    most_lines: Option<usize>,
) -> Result<String> {
    capture(most_lines, |output| {
        question.query()?.count(None, export, counter, output)
    })
}

/// What is invalid about a question. With no time allowed, a valid one is refused before any work.
fn check(question: &Question) -> Option<Error> {
    let outcome = session::counter(question, false, drop).and_then(|(mut counter, _)| {
        counter.options = counter.options.time_limit(Duration::ZERO);
        write(question, &Export::default(), &counter, Some(1))
    });
    outcome
        .err()
        .filter(|error| error.kind() == ErrorKind::Invalid)
}

pub fn count(question: Question, progress: Progress) -> Result<Answer, Fault> {
    let (counter, notes) = session::counter(&question, true, progress)?;
    let export = Export {
        format: Format::Csv,
        ..Export::default()
    };
    // The header, the entries, and one more to tell that there are more.
    let csv = write(&question, &export, &counter, Some(MOST_ENTRIES + 2))
        .map_err(|error| Fault::blaming(error, &question, check))?;
    let mut lines = csv.lines();
    let mut names = Vec::from_iter(lines.next().unwrap_or_default().split(','));
    names.pop();
    let records = Vec::from_iter(lines.by_ref().take(MOST_ENTRIES).map(Record::new));
    let counts = match &records[..] {
        [only] if !question.has(Field::By) => Counts::One {
            figure: Figure::new(only.answer),
            whole: only.answer.to_owned(),
        },
        _ => Counts::Many {
            table: Table::new(&names, &records, lines.next().is_some()),
        },
    };
    let notes = notes.take();
    Ok(Answer {
        counts,
        methods: notes.explanations,
        warnings: notes.warnings.iter().map(spell).collect(),
    })
}

pub fn command(ExportRequest { question, format }: &ExportRequest) -> Command {
    match Format::find(format) {
        Some(Format::Plain) => Command::new("count", question, &[]),
        _ => Command::new("count", question, &[Setting::Format.flag(), format]),
    }
}

pub fn export(request: ExportRequest, progress: Progress) -> Result<String, Fault> {
    let (counter, _) = session::counter(&request.question, false, progress)?;
    let unknown = || Error::invalid("there is no such format").in_value_of(Setting::Format);
    let export = Export {
        format: Format::find(&request.format).ok_or_else(unknown)?,
        name: None,
        command: command(&request).credit(),
    };
    Ok(write(&request.question, &export, &counter, None)?)
}
