//! Counts, to look at and to take away.

use std::time::Duration;

use latpath_text::export::{Export, Format};
use latpath_text::query::{Answers, Transcript};
use latpath_text::{Error, ErrorKind, Result, Setting};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::command::Command;
use crate::fault::Fault;
use crate::question::Question;
use crate::session::{self, Progress, Written};
use crate::table::{Table, peaks};
use crate::wording::{Figure, Wording};

/// A table shows this many entries, and the count stops with the board that fills it. An export has them all.
const MOST_ENTRIES: usize = 2000;

/// A plot shows this many. Of more, it keeps the largest of each stretch.
const MOST_PLOTTED: usize = 20_000;

/// Answers of up to this many digits in all are kept for exports.
const MOST_KEPT_BYTES: usize = 32 << 20;

/// Each board's key and values, and its answers with spaces between. JavaScript's numbers are too short.
#[derive(Debug, Deserialize, Serialize, Tsify)]
pub struct Kept(#[tsify(type = "unknown")] Vec<([String; 2], Vec<[String; 2]>, String)>);

impl Kept {
    fn of(transcript: &Transcript) -> Option<Self> {
        let bytes = transcript
            .boards
            .iter()
            .flat_map(|(.., counts)| counts)
            .map(|count| count.len() + 1);
        (!transcript.is_cut && bytes.sum::<usize>() <= MOST_KEPT_BYTES).then_some(())?;
        let board = |(key, ranges, counts): &Answers| {
            let ranges = ranges
                .iter()
                .map(|range| [range.start(), range.end()].map(i64::to_string));
            (
                key.map(|number| number.to_string()),
                ranges.collect(),
                counts.join(" "),
            )
        };
        Some(Self(transcript.boards.iter().map(board).collect()))
    }

    fn boards(&self) -> Option<Vec<Answers>> {
        let range = |[first, last]: &[String; 2]| Some(first.parse().ok()?..=last.parse().ok()?);
        let mut boards = Vec::new();
        for ([n, m], ranges, counts) in &self.0 {
            let (key, ranges) = ([n.parse().ok()?, m.parse().ok()?], ranges.iter().map(range));
            let counts = counts.split_whitespace().map(str::to_owned);
            boards.push((key, ranges.collect::<Option<_>>()?, counts.collect()));
        }
        Some(boards)
    }
}

#[derive(Debug, Serialize, Tsify)]
pub struct Answer {
    pub counts: Counts,
    /// How it was counted.
    pub methods: Vec<String>,
    pub warnings: Vec<Wording>,
    /// How many coordinates the points have.
    pub dimension: usize,
    pub kept: Option<Kept>,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Counts {
    One {
        figure: Figure,
        whole: String,
    },
    /// The plot has a table of its own if the other is cut short.
    Many {
        table: Box<Table>,
        plotted: Option<Box<Table>>,
    },
}

#[derive(Deserialize, Tsify)]
pub struct ExportRequest {
    pub question: Question,
    pub format: String,
    /// The question's answers, which spare a second count.
    #[tsify(optional)]
    pub kept: Option<Kept>,
}

/// What is invalid about a question. With no time allowed, a valid one is refused before any work.
fn check(question: &Question) -> Option<Error> {
    let outcome = session::counter(question, false, drop).and_then(|(mut counter, _)| {
        counter.options = counter.options.time_limit(Duration::ZERO);
        (question.query()?).transcribe(0, &counter)
    });
    outcome
        .err()
        .filter(|error| error.kind() == ErrorKind::Invalid)
}

pub fn count(question: Question, progress: Progress) -> Result<Answer, Fault> {
    let (counter, notes) = session::counter(&question, true, progress)?;
    let counted = (question.query()).and_then(|query| {
        Ok((
            query.dimension().0,
            query.transcribe(MOST_ENTRIES, &counter)?,
        ))
    });
    let (dimension, transcript) =
        counted.map_err(|error| Fault::blaming(error, &question, check))?;
    let (statistics, len) = (
        question.lines(Setting::By.into()),
        transcript.records().count(),
    );
    let table = |records: Vec<_>, is_cut| {
        Box::new(Table::new(
            &transcript.names(),
            &statistics,
            &records,
            is_cut,
        ))
    };
    let counts = match transcript.records().next() {
        Some((_, whole)) if len == 1 && statistics.is_empty() => Counts::One {
            figure: Figure::new(whole),
            whole: whole.to_owned(),
        },
        _ => Counts::Many {
            table: table(
                transcript.records().take(MOST_ENTRIES).collect(),
                transcript.is_cut || len > MOST_ENTRIES,
            ),
            plotted: (len > MOST_ENTRIES).then(|| {
                table(
                    peaks(transcript.records(), len.div_ceil(MOST_PLOTTED)),
                    transcript.is_cut,
                )
            }),
        },
    };
    let notes = notes.take();
    Ok(Answer {
        counts,
        warnings: notes.spelled_warnings(),
        methods: notes.explanations,
        dimension,
        kept: Kept::of(&transcript),
    })
}

pub fn command(
    ExportRequest {
        question, format, ..
    }: &ExportRequest,
) -> Command {
    let name = if question.has(Setting::Odds) {
        "chance"
    } else {
        "count"
    };
    match Format::find(format) {
        Some(Format::Plain) => Command::new(name, question, &[]),
        _ => Command::new(name, question, &[Setting::Format.flag(), format]),
    }
}

pub fn export(request: ExportRequest, progress: Progress) -> Result<Written, Fault> {
    let (counter, notes) = session::counter(&request.question, false, progress)?;
    let unknown = || Error::invalid("there is no such format").in_value_of(Setting::Format);
    let export = Export {
        format: Format::find(&request.format).ok_or_else(unknown)?,
        name: None,
        command: command(&request).credit(),
    };
    let query = request.question.query()?;
    Ok(Written::by(&notes, |output| {
        match request.kept.as_ref().and_then(Kept::boards) {
            Some(boards) => query.recite(&boards, &export, &counter, output),
            None => query.count(None, &export, &counter, output),
        }
    })?)
}
