//! Gathers what a program's runs show about its failure.

use std::rc::Rc;

use crate::diagnosis::Diagnosis;
use crate::examiner::Examiner;
use crate::fault::Fault;
use crate::layout::{self, Slip};
use crate::lessons::Easing;
use crate::runner::Runner;
use crate::survey::{Reading, Survey, Surveyor};
use crate::threshold::{self, Threshold};
use crate::trial::{Trial, Verdict};

/// How far a survey reaches past the failing target.
const MARGIN: i64 = 2;

/// Edge cases end with their largest.
const CASES_BELOW_THRESHOLD: usize = 10;

/// How many runs may be asked for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    /// The program is at hand.
    Thorough,
    /// A person runs it.
    Frugal,
}

pub struct Findings {
    /// The failure to show.
    pub trial: Rc<Trial>,
    pub fault: Option<Fault>,
    pub slip: Option<Slip>,
    /// The program is right once the input is made easier in this way.
    pub easing: Option<Easing>,
    pub survey: Option<Survey>,
    pub threshold: Option<Threshold>,
}

pub fn gather<R: Runner>(
    examiner: &mut Examiner<R>,
    failure: Rc<Trial>,
    depth: Depth,
) -> Result<Findings, R::Error> {
    let suite = examiner.suite;
    let diagnosis = Diagnosis {
        problem: suite.problem,
        modulus: suite.counter.modulus(),
    };
    let modulus = diagnosis.modulus_of(&failure.case);
    let mut findings = Findings {
        trial: Rc::clone(&failure),
        fault: None,
        slip: None,
        easing: None,
        survey: None,
        threshold: None,
    };
    if failure.is_answered() {
        findings.slip = layout::slip(&failure, suite.problem.lessons().columns());
    }
    if failure.verdict == Verdict::Wrong {
        let is_told_apart = answers_telling_cases(examiner)?;
        if findings.slip.is_none() {
            findings.survey = survey(examiner, &failure, modulus, depth)?;
        }
        findings.fault = diagnosis.fault(&examiner.wrong, &examiner.right, is_told_apart);
        if findings.fault.is_none() && findings.slip.is_none() && depth == Depth::Thorough {
            findings.easing = easing(examiner, &failure)?;
        }
    }
    let is_explained = findings.fault.is_some() || findings.slip.is_some();
    if is_explained || findings.easing.is_some() {
        // A table with no reading would only distract from the cause.
        (findings.survey).take_if(|survey| survey.reading == Reading::Unexplained);
    } else if matches!(failure.verdict, Verdict::Wrong | Verdict::Crashed) {
        findings.threshold = threshold(examiner, modulus.is_none(), depth)?;
    }
    if let Some(survey) = &findings.survey {
        findings.trial = Rc::clone(&survey.departure.1);
    }
    Ok(findings)
}

/// Runs the cases that tell the problem's own faults from their look-alikes, and says whether each of
/// them is legal and got an answer.
fn answers_telling_cases<R: Runner>(examiner: &mut Examiner<R>) -> Result<bool, R::Error> {
    let suite = examiner.suite;
    for case in suite.problem.lessons().telling_cases(suite.max) {
        if !suite.is_legal(&case) || !examiner.trial(case)?.is_answered() {
            return Ok(false);
        }
    }
    Ok(true)
}

fn survey<R: Runner>(
    examiner: &mut Examiner<R>,
    failure: &Trial,
    modulus: Option<u64>,
    depth: Depth,
) -> Result<Option<Survey>, R::Error> {
    let suite = examiner.suite;
    let lessons = suite.problem.lessons();
    let Some(grid) = lessons.grid() else {
        return Ok(None);
    };
    // A tiny board fits many faults, so a roomy one comes first. What is right there is a fault of
    // the edges or of size, which the failure's own board shows.
    let telling = lessons.telling_cases(suite.max);
    let roomy = telling.first().filter(|_| depth == Depth::Thorough);
    let boards = roomy.map(|case| (case, 0)).into_iter();
    for board in boards.chain([(&failure.case, MARGIN)]) {
        let survey = match (Surveyor::new(examiner, grid, board, modulus), depth) {
            (Some(surveyor), Depth::Thorough) => surveyor.ask_all()?,
            // A few targets with one answer say little, if other inputs got others.
            (Some(surveyor), Depth::Frugal) => surveyor.ask_few()?.filter(|survey| {
                let mut trials = examiner.right.iter().chain(&examiner.wrong);
                !matches!(survey.reading, Reading::Constant(_))
                    || trials.all(|trial| trial.output.trim() == failure.output.trim())
            }),
            (None, _) => None,
        };
        if survey.is_some() {
            return Ok(survey);
        }
    }
    Ok(None)
}

/// Shrinking stops at some size for any fault, so the largest inputs below that size are tried too.
fn threshold<R: Runner>(
    examiner: &mut Examiner<R>,
    is_exact: bool,
    depth: Depth,
) -> Result<Option<Threshold>, R::Error> {
    let (suite, found) = (
        examiner.suite,
        threshold::find(&examiner.outcomes, is_exact),
    );
    if let (Some(Threshold::Size { begins, .. }), Depth::Thorough) = (&found, depth)
        && (suite.problem.max_size().least..suite.max).contains(&(begins - 1))
    {
        let cases = suite.problem.edge_cases(begins - 1).unwrap_or_default();
        let legal = cases.into_iter().filter(|case| suite.is_legal(case));
        for case in legal.rev().take(CASES_BELOW_THRESHOLD) {
            examiner.trial(case)?;
        }
    }
    Ok(threshold::find(&examiner.outcomes, is_exact))
}

fn easing<R: Runner>(
    examiner: &mut Examiner<R>,
    failure: &Trial,
) -> Result<Option<Easing>, R::Error> {
    let suite = examiner.suite;
    let Some((easing, cases)) = suite.problem.lessons().easier(&failure.case) else {
        return Ok(None);
    };
    for case in cases {
        if !suite.is_legal(&case) || !examiner.trial(case)?.has_right_numbers() {
            return Ok(None);
        }
    }
    Ok(Some(easing))
}
