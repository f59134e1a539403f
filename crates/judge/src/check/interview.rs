//! A check for someone who runs their program by hand, and pastes what it prints.

use std::time::Duration;

use latpath_text::{Language, half_width};

use crate::diagnosis::examiner::Examiner;
use crate::diagnosis::{self, Depth};
use crate::error::Error;
use crate::problem::Problem;
use crate::problem::suite::{FixedCases, Suite, SuiteQuery};
use crate::report::{self, Report};
use crate::trial::Verdict;
use crate::trial::runner::{Ending, Run, Runner, Setup};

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
        setup: Setup::default(),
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
    let findings = diagnosis::gather(&mut examiner, failure.clone(), Depth::Frugal)?;
    let circumstances = report::Circumstances {
        problem: suite.problem,
        case: None,
        lines: Vec::new(),
        setup: examiner.runner.setup(),
        replay: None,
    };
    Ok(report::failure(&findings, &circumstances, language))
}

struct Person<'a> {
    inputs: Vec<String>,
    outputs: &'a [String],
    setup: Setup,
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
        // A Chinese keyboard types these, where the program printed ASCII.
        let typed = self
            .outputs
            .get(index)
            .ok_or(Pause::Waiting)?
            .replace('\u{3000}', " ");
        Ok(Run {
            ending: Ending::Finished,
            time: Duration::ZERO,
            stdout: typed.chars().map(half_width).collect(),
            stderr: String::new(),
            has_read: true,
        })
    }

    fn setup(&self) -> &Setup {
        &self.setup
    }

    fn clock(&self) -> Duration {
        Duration::ZERO
    }
}
