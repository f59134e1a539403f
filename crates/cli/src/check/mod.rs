//! `latpath check`: runs a solution, shrinks its first failure and looks for the cause.

#[cfg_attr(unix, path = "group_unix.rs")]
#[cfg_attr(not(unix), path = "group_other.rs")]
mod group;
mod program;
mod report;
mod shrink;

use std::time::{Duration, Instant};

use crate::args::CheckArgs;
use crate::failure::{Failure, Outcome, Status};
use crate::output::Output;
use crate::problems::Case;
use crate::problems::faults::{Fault, Modeller, Sighting, same_tokens};
use crate::progress::Progress;
use crate::suite::Suite;
use crate::text::{counted, quoted};
use program::{Ending, Program};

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

#[derive(Clone, Copy, PartialEq, Eq)]
enum Verdict {
    Right,
    Wrong,
    Silent,
    Crashed,
    TimedOut,
    Flooded,
}

struct Trial {
    sighting: Sighting,
    input: String,
    stderr: String,
    ending: Ending,
    verdict: Verdict,
}

struct Checker<'a> {
    suite: &'a Suite,
    program: Program,
    right: Vec<Sighting>,
    wrong: Vec<Sighting>,
}

pub fn run(args: &CheckArgs) -> Outcome {
    let (suite, timeout) = (Suite::new(&args.suite)?, parse_timeout(&args.timeout)?);
    let program = Program::new(&args.command, timeout)?;
    let mut checker = Checker {
        suite: &suite,
        program,
        right: Vec::new(),
        wrong: Vec::new(),
    };
    let (status, report) = checker.check()?;
    match Output::write_to(None, |output| output.text(&report)) {
        // A closed pipe must not hide the verdict.
        Err(failure) if failure.status != Status::Done => Err(failure),
        _ => Err(Failure::silent(status)),
    }
}

fn parse_timeout(text: &str) -> Outcome<Duration> {
    let timeout = text
        .parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    let expected = || {
        Failure::bad(format!(
            "expected seconds above 0, such as 2 or 0.5, found {}",
            quoted(text)
        ))
    };
    timeout
        .filter(|timeout| !timeout.is_zero())
        .ok_or_else(|| expected().at("--timeout"))
}

impl Checker<'_> {
    fn check(&mut self) -> Outcome<(Status, String)> {
        let progress = Progress::after(Duration::ZERO);
        let (suite, len) = (self.suite, self.suite.len);
        let mut cases = suite.cases();
        for (number, case) in (1..).zip(cases.by_ref()) {
            progress
                .iter()
                .for_each(|progress| progress.report(number as f64 / len as f64));
            let trial = self.trial(case)?;
            if trial.verdict != Verdict::Right {
                let smallest = self.shrink(trial)?;
                let fault = if smallest.verdict == Verdict::Wrong {
                    self.diagnose(cases)?
                } else {
                    None
                };
                return Ok((
                    Status::Fault,
                    report::failure(self, &smallest, number, fault)?,
                ));
            }
        }
        let mut report = format!(
            "Passed {} of {}.\n",
            counted(len, "case"),
            suite.problem.title().name
        );
        let (doubtful, what) = suite.problem.doubtful_cases(suite.max);
        for case in doubtful {
            let trial = self.trial(case)?;
            if trial.verdict != Verdict::Right {
                report += &report::note(&trial, what);
                break;
            }
        }
        Ok((Status::Done, report))
    }

    fn trial(&mut self, case: Case) -> Outcome<Trial> {
        let input = self.suite.problem.input(&case);
        let expected = self.suite.expected(&input)?;
        let run = self
            .program
            .run(&input, 2 * expected.len() + SPARE_OUTPUT_BYTES)?;
        let verdict = match run.ending {
            Ending::Flooded => Verdict::Flooded,
            Ending::TimedOut => Verdict::TimedOut,
            Ending::Exited(status) if !status.success() => Verdict::Crashed,
            Ending::Exited(_) if run.stdout.trim().is_empty() => Verdict::Silent,
            Ending::Exited(_) if same_tokens(&run.stdout, &expected) => Verdict::Right,
            Ending::Exited(_) => Verdict::Wrong,
        };
        let sighting = Sighting {
            case,
            expected,
            output: run.stdout,
        };
        let is_worth_keeping = input.len() + sighting.output.len() <= KEPT_BYTES
            && self.right.len() < KEPT_RIGHT_ANSWERS;
        match verdict {
            Verdict::Right if is_worth_keeping => self.right.push(sighting.clone()),
            Verdict::Wrong => self.wrong.push(sighting.clone()),
            _ => {}
        }
        Ok(Trial {
            sighting,
            input,
            stderr: run.stderr,
            ending: run.ending,
            verdict,
        })
    }

    /// Finds a small legal input that fails in the same way.
    fn shrink(&mut self, mut smallest: Trial) -> Outcome<Trial> {
        let (start, suite) = (Instant::now(), self.suite);
        let mut failure = None;
        shrink::shrink(suite.problem, smallest.sighting.case.clone(), |case| {
            if start.elapsed() > SHRINKING_TIME {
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

    /// The first fault whose model reproduces every wrong output and contradicts no right one.
    fn diagnose(&mut self, cases: impl Iterator<Item = Case>) -> Outcome<Option<Fault>> {
        let (start, enough) = (Instant::now(), self.wrong.len() + MORE_WRONG_OUTPUTS);
        // Small cases tell faults apart as well as large ones, and models can work them out.
        for case in cases {
            if self.wrong.len() >= enough || start.elapsed() > COLLECTING_TIME {
                break;
            }
            if self.suite.problem.input(&case).len() <= KEPT_BYTES {
                self.trial(case)?;
            }
        }
        // A model that is wrong should fail on a cheap case.
        self.wrong
            .sort_by_key(|sighting| (sighting.case.items.len(), sighting.case.head.clone()));
        let models = Modeller {
            problem: self.suite.problem,
            modulus: self.suite.modulus,
        }
        .all();
        let mut fitting = models.into_iter().filter(|model| {
            self.wrong
                .iter()
                .all(|sighting| (model.fits)(sighting) == Some(true))
                && self
                    .right
                    .iter()
                    .all(|sighting| (model.fits)(sighting) != Some(false))
        });
        Ok(fitting.next().map(|model| model.fault))
    }
}
