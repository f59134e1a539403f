//! Tries a solution on a suite, shrinks its first failure and looks for the cause.

mod interview;
mod shrinker;

use std::rc::Rc;
use std::time::Duration;

use latpath_text::Language;

use crate::case::Case;
use crate::diagnosis::examiner::{Examiner, SMALL_BYTES};
use crate::diagnosis::{self, Depth, lines};
use crate::problem::suite::Suite;
use crate::report::{self, Report};
use crate::trial::runner::Runner;
use crate::trial::{Trial, Verdict};
pub use interview::{Interview, interview};

/// After a failure, how long to shrink it, and how long to collect more failures.
const SHRINKING_TIME: Duration = Duration::from_secs(10);
const COLLECTING_TIME: Duration = Duration::from_secs(3);

/// An account that fits this many more failures is no accident.
const MORE_FAILURES: usize = 30;

/// Runs a solution on the cases of a suite, until one fails.
pub fn check<R: Runner>(
    suite: &Suite,
    runner: &mut R,
    language: Language,
) -> Result<Report, R::Error> {
    let mut examiner = Examiner::new(suite, runner);
    let (mut cases, count) = (suite.cases(), suite.case_count());
    let mut slowest: Option<(u64, Rc<Trial>)> = None;
    for (number, case) in (1..).zip(cases.by_ref()) {
        examiner.runner.progress(number as f64 / count as f64);
        let trial = examiner.trial(case)?;
        if trial.verdict != Verdict::Right {
            let smallest = shrunk(&mut examiner, trial)?;
            if !matches!(smallest.verdict, Verdict::TimedOut | Verdict::Flooded) {
                collect_failures(&mut examiner, cases)?;
            }
            let findings = diagnosis::gather(&mut examiner, smallest, Depth::Thorough)?;
            let circumstances = report::Circumstances {
                problem: suite.problem,
                case: Some((number, count)),
                lines: lines::of_failure(&mut examiner, &findings)?,
                replay: examiner.runner.replay(&findings.trial.input)?,
                setup: examiner.runner.setup(),
            };
            return Ok(report::failure(&findings, &circumstances, language));
        }
        if (slowest.as_ref()).is_none_or(|(_, slowest)| trial.time > slowest.time) {
            slowest = Some((number, trial));
        }
    }
    let mut report = report::pass(count, suite.problem.title().name, language);
    if let Some((number, trial)) = slowest {
        report
            .text
            .extend(slowness(&mut examiner, number, &trial, language)?);
    }
    report.text += &doubts(&mut examiner, language)?;
    let risks = lines::of_pass(&mut examiner)?;
    report.text += &report::source::after_pass(&risks, examiner.runner.setup(), language);
    Ok(report)
}

/// A note, if the slowest case is too slow for the judge.
fn slowness<R: Runner>(
    examiner: &mut Examiner<R>,
    number: u64,
    slowest: &Trial,
    language: Language,
) -> Result<Option<String>, R::Error> {
    let Suite { problem, max, .. } = examiner.suite;
    let is_judges_size = *max <= problem.max_size().judges;
    let limit = problem.judging().time_limit;
    let Some(limit) = limit.filter(|&limit| is_judges_size && slowest.time > limit) else {
        return Ok(None);
    };
    // One run may be held up by a cold disk or a virus scanner.
    let time = (examiner.trial_apart(slowest.case.clone())?.time).min(slowest.time);
    Ok((time > limit).then(|| report::slowness(number, time, limit, language)))
}

/// A note for each kind of doubtful input that is answered wrongly.
fn doubts<R: Runner>(examiner: &mut Examiner<R>, language: Language) -> Result<String, R::Error> {
    let (suite, mut notes, mut noted) = (examiner.suite, String::new(), None);
    for (doubt, case) in suite.problem.lessons().doubtful_cases(suite.max) {
        let trial = examiner.trial_apart(case)?;
        if trial.verdict != Verdict::Right && noted.replace(doubt) != Some(doubt) {
            notes += &report::doubt(doubt, &trial, language);
        }
    }
    Ok(notes)
}

/// Finds a small legal input that fails in the same way.
fn shrunk<R: Runner>(
    examiner: &mut Examiner<R>,
    mut smallest: Rc<Trial>,
) -> Result<Rc<Trial>, R::Error> {
    let (start, suite) = (examiner.runner.clock(), examiner.suite);
    let mut failure = None;
    shrinker::shrink(suite.problem, smallest.case.clone(), |case| {
        if examiner.time_since(start) > SHRINKING_TIME {
            return None;
        }
        if !suite.is_legal(case) {
            return Some(false);
        }
        let trial = (examiner.trial(case.clone()))
            .map_err(|error| failure = Some(error))
            .ok()?;
        let fails_alike = trial.verdict == smallest.verdict;
        if fails_alike {
            smallest = trial;
        }
        Some(fails_alike)
    });
    failure.map_or(Ok(smallest), Err)
}

/// Small cases tell faults apart as well as large ones, and models can work them out.
fn collect_failures<R: Runner>(
    examiner: &mut Examiner<R>,
    cases: impl Iterator<Item = Case>,
) -> Result<(), R::Error> {
    let (start, mut failures) = (examiner.runner.clock(), 0);
    for case in cases {
        if failures == MORE_FAILURES || examiner.time_since(start) > COLLECTING_TIME {
            break;
        }
        if examiner.suite.problem.input(&case).len() <= SMALL_BYTES {
            failures += usize::from(!examiner.trial(case)?.has_right_numbers());
        }
    }
    Ok(())
}
