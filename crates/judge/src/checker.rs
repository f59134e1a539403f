//! Tries a solution on a suite, shrinks its first failure and looks for the cause.

use std::time::Duration;

use latpath_text::wording::counted;

use crate::case::Case;
use crate::diagnosis::Diagnosis;
use crate::error::Error;
use crate::fault::Fault;
use crate::model::Attempt;
use crate::runner::Runner;
use crate::suite::Suite;
use crate::trial::{Trial, Verdict};
use crate::{report, shrink};

/// After a failure, how long to shrink it, and how long to collect more wrong outputs.
const SHRINKING_TIME: Duration = Duration::from_secs(10);
const COLLECTING_TIME: Duration = Duration::from_secs(3);

/// A model that reproduces this many more wrong outputs is no accident.
const MORE_WRONG_OUTPUTS: usize = 10;

/// Right answers are kept to test models against only if they are this short, and this few.
const KEPT_BYTES: usize = 4096;
const KEPT_RIGHT_ANSWERS: usize = 300;

/// A program may print twice the answer and this much more.
const SPARE_OUTPUT_BYTES: usize = 1 << 20;

/// The outcome of a check.
pub struct Report {
    /// Whether the solution answered every case.
    pub has_passed: bool,
    /// What to tell its author.
    pub text: String,
}

struct Checker<'a, R> {
    suite: &'a Suite,
    runner: &'a mut R,
    right: Vec<Attempt>,
    wrong: Vec<Attempt>,
}

/// Runs a solution on the cases of a suite, until one fails.
pub fn check<R: Runner>(suite: &Suite, runner: &mut R) -> Result<Report, R::Error> {
    let mut checker = Checker {
        suite,
        runner,
        right: Vec::new(),
        wrong: Vec::new(),
    };
    let (mut cases, count) = (suite.cases(), suite.case_count());
    for (number, case) in (1..).zip(cases.by_ref()) {
        checker.runner.progress(number as f64 / count as f64);
        let trial = checker.trial(case)?;
        if trial.verdict != Verdict::Right {
            let smallest = checker.shrink(trial)?;
            let fault = match smallest.verdict {
                Verdict::Wrong => checker.diagnose(cases)?,
                _ => None,
            };
            let replay = checker.runner.replay(&smallest.input)?;
            let text =
                report::failure(suite, &smallest, number, fault, &replay).map_err(Error::from)?;
            return Ok(Report {
                has_passed: false,
                text,
            });
        }
    }
    let mut text = format!(
        "Passed {} of {}.\n",
        counted(count, "case"),
        suite.problem.title().name
    );
    let (doubtful, what) = suite.problem.lessons().doubtful_cases(suite.max);
    for case in doubtful {
        let trial = checker.trial(case)?;
        if trial.verdict != Verdict::Right {
            text += &report::note(&trial, what);
            break;
        }
    }
    Ok(Report {
        has_passed: true,
        text,
    })
}

impl<R: Runner> Checker<'_, R> {
    fn trial(&mut self, case: Case) -> Result<Trial, R::Error> {
        let [input, expected] = self.suite.texts(&case)?;
        let run = self
            .runner
            .run(&input, 2 * expected.len() + SPARE_OUTPUT_BYTES)?;
        let trial = Trial::new(case, input, expected, run);
        let Trial { input, attempt, .. } = &trial;
        let is_worth_keeping = input.len() + attempt.output.len() <= KEPT_BYTES
            && self.right.len() < KEPT_RIGHT_ANSWERS;
        match trial.verdict {
            Verdict::Right if is_worth_keeping => self.right.push(attempt.clone()),
            Verdict::Wrong => self.wrong.push(attempt.clone()),
            _ => {}
        }
        Ok(trial)
    }

    /// Finds a small legal input that fails in the same way.
    fn shrink(&mut self, mut smallest: Trial) -> Result<Trial, R::Error> {
        let (start, suite) = (self.runner.clock(), self.suite);
        let mut failure = None;
        shrink::shrink(suite.problem, smallest.attempt.case.clone(), |case| {
            if self.runner.clock().saturating_sub(start) > SHRINKING_TIME {
                return None;
            }
            if !suite.is_legal(case) {
                return Some(false);
            }
            let trial = self
                .trial(case.clone())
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

    /// Collects more outputs from `cases`, and looks for the fault that explains them all.
    fn diagnose(&mut self, cases: impl Iterator<Item = Case>) -> Result<Option<Fault>, R::Error> {
        let (start, enough) = (self.runner.clock(), self.wrong.len() + MORE_WRONG_OUTPUTS);
        // Small cases tell faults apart as well as large ones, and models can work them out.
        for case in cases {
            if self.wrong.len() >= enough
                || self.runner.clock().saturating_sub(start) > COLLECTING_TIME
            {
                break;
            }
            if self.suite.problem.input(&case).len() <= KEPT_BYTES {
                self.trial(case)?;
            }
        }
        // A model that is wrong should fail on a cheap case.
        self.wrong
            .sort_by_key(|attempt| (attempt.case.items.len(), attempt.case.head.clone()));
        let diagnosis = Diagnosis {
            problem: self.suite.problem,
            modulus: self.suite.counter.modulus(),
        };
        Ok(diagnosis.fault(&self.wrong, &self.right))
    }
}
