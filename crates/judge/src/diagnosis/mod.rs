//! Gathers what a program's runs show about its failure.

mod arithmetic;
pub mod examiner;
mod fitting;
pub mod layout;
pub mod lines;
pub mod survey;
pub mod threshold;

use std::rc::Rc;

use crate::lessons::Easing;
use crate::lessons::fault::Fault;
use crate::trial::runner::Runner;
use crate::trial::{Trial, Verdict};
use examiner::Examiner;
use layout::Slip;
use survey::{Reading, Survey, Surveyor};
use threshold::Threshold;

/// How far a survey reaches past the failing target.
const MARGIN: i64 = 2;

/// Edge cases end with their largest.
const CASES_BESIDE_THRESHOLD: usize = 10;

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
    /// It prints the same for every input, and reads none.
    pub ignores_input: bool,
    /// Where the numbers went, if none were printed.
    pub written_file: Option<String>,
    pub slip: Option<Slip>,
    /// A trial with a wrong count, if the failure is a slip of the layout.
    pub wrong_count: Option<Rc<Trial>>,
    pub faults: Vec<Fault>,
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
    let (suite, verdict) = (examiner.suite, failure.verdict);
    let mut answers = examiner
        .outcomes
        .iter()
        .map(|outcome| outcome.largest_answer);
    let first_answer = answers.next();
    let mut findings = Findings {
        trial: Rc::clone(&failure),
        ignores_input: examiner.blind_output.is_some()
            && answers.any(|answer| Some(answer) != first_answer),
        written_file: (verdict == Verdict::Silent)
            .then(|| examiner.runner.written_file())
            .flatten(),
        slip: None,
        wrong_count: None,
        faults: Vec::new(),
        easing: None,
        survey: None,
        threshold: None,
    };
    if findings.ignores_input || !failure.is_answered() && verdict != Verdict::Crashed {
        return Ok(findings);
    }
    if failure.is_answered() {
        findings.slip = layout::slip(&failure, suite.problem.lessons().columns());
    }
    if matches!(findings.slip, Some(Slip::Padding)) {
        return Ok(findings);
    }
    let (is_told_apart, modulus) = (
        answers_telling_cases(examiner, depth)?,
        suite.modulus_of(&failure.case),
    );
    let is_miscounted = verdict == Verdict::Wrong && findings.slip.is_none();
    // A person is spared the survey if the cause is plain without it.
    if depth == Depth::Frugal {
        findings.faults = fitting::faults(examiner, is_told_apart)?;
    }
    if findings.faults.is_empty() {
        if is_miscounted {
            findings.survey = survey(examiner, &failure, modulus, depth)?;
        }
        findings.faults = fitting::faults(examiner, is_told_apart)?;
    }
    // Of all that wrong counts show, only a factorial that wraps to 0 explains a crash.
    if verdict == Verdict::Crashed && !findings.faults.contains(&Fault::FactorialOverflow) {
        findings.faults.clear();
    }
    if findings.slip.is_some() {
        let [wrong, _] = fitting::evidence(examiner);
        let sized = wrong.into_iter().filter_map(|trial| {
            let digits = trial.counts()[0][trial.first_wrong_count()?].len();
            Some((digits, trial))
        });
        findings.wrong_count = sized
            .min_by_key(|&(digits, _)| digits)
            .map(|(_, trial)| trial);
    }
    if is_miscounted && findings.faults.is_empty() && depth == Depth::Thorough {
        findings.easing = easing(examiner, &failure)?;
    }
    if !findings.faults.is_empty() || findings.slip.is_some() || findings.easing.is_some() {
        // A table with no reading, or one that takes unfilled entries for closed points, would only distract.
        let is_unfilled = matches!(
            findings.faults[..],
            [Fault::LoopBoundsSwapped | Fault::LargestSizeMissed]
        );
        (findings.survey).take_if(|survey| is_unfilled || survey.reading == Reading::Unexplained);
    } else {
        findings.threshold = threshold(examiner, modulus.is_none(), depth)?;
    }
    if let Some(survey) = &findings.survey {
        findings.trial = Rc::clone(&survey.departure.1);
    }
    Ok(findings)
}

/// Runs the cases that tell the problem's own faults from their look-alikes, and says whether each of
/// them is legal and got an answer.
fn answers_telling_cases<R: Runner>(
    examiner: &mut Examiner<R>,
    depth: Depth,
) -> Result<bool, R::Error> {
    let (suite, lessons) = (examiner.suite, examiner.suite.problem.lessons());
    for case in lessons.telling_cases(suite.max) {
        if !suite.is_legal(&case) {
            return Ok(false);
        }
        let trial = examiner.trial(case)?;
        if !trial.is_answered() {
            // A crash loses the answers to the other queries.
            let easier = lessons
                .easier(&trial.case)
                .filter(|_| trial.verdict == Verdict::Crashed && depth == Depth::Thorough);
            for case in easier.into_iter().flat_map(|(_, cases)| cases) {
                examiner.trial(case)?;
            }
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

/// Shrinking stops at some size for any fault, so the largest inputs on both sides of it are tried too.
fn threshold<R: Runner>(
    examiner: &mut Examiner<R>,
    is_exact: bool,
    depth: Depth,
) -> Result<Option<Threshold>, R::Error> {
    let suite = examiner.suite;
    let first =
        threshold::first_failing_size(&examiner.outcomes).filter(|_| depth == Depth::Thorough);
    let sides = first.into_iter().flat_map(|size| [size - 1, size + 1]);
    for size in sides.filter(|size| (suite.problem.max_size().least..=suite.max).contains(size)) {
        let cases = suite.problem.edge_cases(size).unwrap_or_default();
        let legal = cases.into_iter().filter(|case| suite.is_legal(case));
        for case in legal.rev().take(CASES_BESIDE_THRESHOLD) {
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
