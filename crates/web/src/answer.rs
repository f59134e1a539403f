//! Counts, to look at and to take away.

use std::ops::ControlFlow;
use std::time::Duration;

use latpath_text::export::{Export, Format};
use latpath_text::{Error, ErrorKind, Result, Setting};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::command::Command;
use crate::fault::{Fault, spell};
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

/// What is invalid about a question. With no time allowed, a valid one is refused before any work.
fn check(question: &Question) -> Option<Error> {
    let outcome = session::counter(question, false, drop).and_then(|(mut counter, _)| {
        counter.options = counter.options.time_limit(Duration::ZERO);
        (question.query()?).for_each_record(&counter, |_, _| ControlFlow::Break(()))
    });
    outcome
        .err()
        .filter(|error| error.kind() == ErrorKind::Invalid)
}

pub fn count(question: Question, progress: Progress) -> Result<Answer, Fault> {
    let (counter, notes) = session::counter(&question, true, progress)?;
    let (mut records, mut first, mut is_cut) = (Vec::new(), None, false);
    let keep = |keys, answer: &str| {
        is_cut = records.len() == MOST_ENTRIES;
        if is_cut {
            return ControlFlow::Break(());
        }
        first.get_or_insert_with(|| answer.to_owned());
        records.push(Record::new(keys, answer));
        ControlFlow::Continue(())
    };
    let names = (question
        .query()
        .and_then(|query| query.for_each_record(&counter, keep)))
    .map_err(|error| Fault::blaming(error, &question, check))?;
    let counts = match first {
        Some(whole) if records.len() == 1 && !question.has(Setting::By) => Counts::One {
            figure: Figure::new(&whole),
            whole,
        },
        _ => Counts::Many {
            table: Table::new(&names, &records, is_cut),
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
    Ok(capture(|output| {
        (request.question.query()?).count(None, &export, &counter, output)
    })?)
}
