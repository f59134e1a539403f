//! A check for someone who runs their program by hand, and pastes what it prints.

use std::time::Duration;

use latpath_text::Language;

use crate::error::Error;
use crate::examiner::Examiner;
use crate::findings::{self, Depth};
use crate::problem::Problem;
use crate::report::{self, Report};
use crate::runner::{Ending, Run, Runner};
use crate::suite::{FixedCases, Suite, SuiteQuery};
use crate::trial::Verdict;

/// How far an interview has come.
pub struct Interview {
    /// The inputs so far, in the order in which they were asked.
    pub inputs: Vec<String>,
    /// The outcome, once every input has its output.
    pub report: Option<Report>,
}

/// Asks for the outputs of a few telling inputs, and then of those that would confirm a finding.
/// `outputs` belong to the inputs that the same call gave with fewer of them. A problem that has no
/// telling inputs gets no inputs and no report.
pub fn interview(
    problem: &'static dyn Problem,
    outputs: &[String],
    language: Language,
) -> Result<Interview, Error> {
    let suite = Suite::new(
        problem,
        &SuiteQuery {
            seed: "1".into(),
            cases: None,
            max: None,
            modulus: None,
            fixed: FixedCases::None,
        },
    )?;
    let cases = problem.lessons().telling_cases(suite.max);
    let mut person = Person {
        inputs: cases.iter().map(|case| problem.input(case)).collect(),
        outputs,
    };
    let report = match conduct(&suite, &mut person, language) {
        Ok(report) => Some(report).filter(|_| !cases.is_empty()),
        Err(Pause::Waiting) => None,
        Err(Pause::Failed(error)) => return Err(error),
    };
    Ok(Interview {
        inputs: person.inputs,
        report,
    })
}

fn conduct(suite: &Suite, person: &mut Person, language: Language) -> Result<Report, Pause> {
    let mut examiner = Examiner::new(suite, person);
    let mut trials = Vec::new();
    for case in suite.problem.lessons().telling_cases(suite.max) {
        trials.push(examiner.trial(case)?);
    }
    let Some(failure) = trials.iter().find(|trial| trial.verdict != Verdict::Right) else {
        return Ok(report::pass_by_hand(trials.len(), language));
    };
    let findings = findings::gather(&mut examiner, failure.clone(), Depth::Frugal)?;
    let circumstances = report::Circumstances {
        case: None,
        has_large_stack: true,
        replay: None,
    };
    Ok(report::failure(&findings, &circumstances, language))
}

struct Person<'a> {
    inputs: Vec<String>,
    outputs: &'a [String],
}

enum Pause {
    Waiting,
    Failed(Error),
}

impl From<Error> for Pause {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

impl Runner for Person<'_> {
    type Error = Pause;

    fn run(&mut self, input: &str, _most_output: usize) -> Result<Run, Pause> {
        let index = (self.inputs.iter().position(|asked| asked == input)).unwrap_or_else(|| {
            self.inputs.push(input.to_owned());
            self.inputs.len() - 1
        });
        Ok(Run {
            ending: Ending::Finished,
            time: Duration::ZERO,
            stdout: self.outputs.get(index).ok_or(Pause::Waiting)?.clone(),
            stderr: String::new(),
        })
    }

    fn has_large_stack(&self) -> bool {
        true
    }

    fn clock(&self) -> Duration {
        Duration::ZERO
    }

    fn replay(&self, input: &str) -> Result<String, Pause> {
        Ok(input.to_owned())
    }

    fn progress(&self, _fraction: f64) {}
}
