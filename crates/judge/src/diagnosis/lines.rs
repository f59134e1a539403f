//! Chooses the lines of the source that are worth a look.

use std::mem::discriminant;
use std::time::Duration;

use super::Findings;
use super::examiner::Examiner;
use crate::trial::clues::{Clue, Kind};
use crate::trial::runner::Runner;

const MOST_LINES: usize = 4;

/// So many inputs that a program gets right are inspected beside its failure.
const RIGHT_INPUTS: usize = 3;

/// How long a program that has passed is inspected.
const INSPECTING_TIME: Duration = Duration::from_secs(3);

pub struct Line {
    pub clue: Clue,
    /// Whether it does the same where it gets the answer right, and so may not be the cause.
    pub is_also_on_right: bool,
}

fn is_alike(a: &Clue, b: &Clue) -> bool {
    let is_outside = |kind: &Kind| {
        matches!(
            kind,
            Kind::Index(_) | Kind::Outside { .. } | Kind::BadAddress
        )
    };
    a.line == b.line
        && (discriminant(&a.kind) == discriminant(&b.kind)
            || is_outside(&a.kind) && is_outside(&b.kind))
}

fn distinct(all: impl IntoIterator<Item = Line>) -> Vec<Line> {
    let mut lines: Vec<Line> = Vec::new();
    for line in all {
        if lines.len() < MOST_LINES && !lines.iter().any(|known| is_alike(&known.clue, &line.clue))
        {
            lines.push(line);
        }
    }
    lines
}

pub fn of_failure<R: Runner>(
    examiner: &mut Examiner<R>,
    findings: &Findings,
) -> Result<Vec<Line>, R::Error> {
    let Some(built) = examiner
        .runner
        .setup()
        .build
        .as_ref()
        .map(|build| build.clues.clone())
    else {
        return Ok(Vec::new());
    };
    let failure = findings.wrong_count.as_ref().unwrap_or(&findings.trial);
    let (seen, mut on_right) = (
        examiner.inspect(&failure.input, &failure.expected)?,
        Vec::new(),
    );
    let right = Vec::from_iter(examiner.right.iter().rev().take(RIGHT_INPUTS).cloned());
    for trial in right.iter().filter(|_| !seen.is_empty()) {
        on_right.extend(examiner.inspect(&trial.input, &trial.expected)?);
    }
    let has_overflowed = findings.faults.iter().any(|fault| fault.may_overflow());
    let is_explained =
        !findings.faults.is_empty() || findings.slip.is_some() && findings.wrong_count.is_none();
    let is_of_use = |clue: &Clue| match clue.kind {
        Kind::Overflow(_) => has_overflowed || !is_explained,
        Kind::OpensFile => !failure.has_read || findings.written_file.is_some(),
        _ => true,
    };
    let mut lines = Vec::from_iter(seen.into_iter().chain(built).filter(is_of_use).map(|clue| {
        // A table that is filled ahead overflows on every input.
        let is_cause = has_overflowed && matches!(clue.kind, Kind::Overflow(_));
        Line {
            is_also_on_right: !is_cause && on_right.iter().any(|other| is_alike(&clue, other)),
            clue,
        }
    }));
    lines.sort_by_key(|line| line.is_also_on_right);
    Ok(distinct(lines))
}

/// What a program that has passed does by luck, and may do otherwise on the judge.
pub fn of_pass<R: Runner>(examiner: &mut Examiner<R>) -> Result<Vec<Line>, R::Error> {
    let build = examiner.runner.setup().build.as_ref();
    let Some(built) = build
        .filter(|build| build.is_compiled)
        .map(|build| build.clues.clone())
    else {
        return Ok(Vec::new());
    };
    let (start, suite, mut clues) = (examiner.runner.clock(), examiner.suite, Vec::new());
    for case in suite.cases() {
        let [input, expected] = suite.texts(&case)?;
        clues.extend(examiner.inspect(&input, &expected)?);
        if examiner.time_since(start) > INSPECTING_TIME {
            break;
        }
    }
    let is_risk = |clue: &Clue| {
        use Kind::*;
        matches!(
            clue.kind,
            Index(_)
                | Outside { .. }
                | NoReturn
                | Format(_)
                | Uninitialised {
                    is_certain: true,
                    ..
                }
        )
    };
    let risks = clues.into_iter().chain(built).filter(is_risk);
    Ok(distinct(risks.map(|clue| Line {
        clue,
        is_also_on_right: false,
    })))
}
