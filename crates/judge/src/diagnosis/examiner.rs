//! Runs a solution on cases, and remembers what it did.

use std::collections::HashMap;
use std::rc::Rc;
use std::time::Duration;

use crate::case::Case;
use crate::lessons::Size;
use crate::problem::suite::Suite;
use crate::trial::clues::Clue;
use crate::trial::runner::{Ending, Runner};
use crate::trial::{Trial, Verdict};

/// A trial whose input and output are this short is cheap to keep, and to work out by a model.
pub const SMALL_BYTES: usize = 4096;

/// More right answers than this add nothing to the evidence.
const KEPT_RIGHT_ANSWERS: usize = 1000;

/// A program may print twice the answer and this much more.
const SPARE_OUTPUT_BYTES: usize = 1 << 20;

pub struct Examiner<'a, R> {
    pub suite: &'a Suite,
    pub runner: &'a mut R,
    /// Every trial with wrong numbers, in order.
    pub wrong: Vec<Rc<Trial>>,
    /// Small trials with the right numbers.
    pub right: Vec<Rc<Trial>>,
    /// Something of every trial.
    pub outcomes: Vec<Outcome>,
    /// What every run has printed, if none has crashed or read its input.
    pub blind_output: Option<String>,
    /// The small ones of `wrong` and `right`, by their input.
    known: HashMap<String, Rc<Trial>>,
}

/// How large an input was, and whether the program coped.
pub struct Outcome {
    pub sizes: Vec<(Size, u64)>,
    /// The largest number that was expected, or `u128::MAX` if it is larger.
    pub largest_answer: u128,
    pub has_right_numbers: bool,
}

impl<'a, R: Runner> Examiner<'a, R> {
    pub fn new(suite: &'a Suite, runner: &'a mut R) -> Self {
        Self {
            suite,
            runner,
            wrong: Vec::new(),
            right: Vec::new(),
            outcomes: Vec::new(),
            blind_output: None,
            known: HashMap::new(),
        }
    }

    /// What the solution does with a case. It is not asked twice about a small one.
    pub fn trial(&mut self, case: Case) -> Result<Rc<Trial>, R::Error> {
        let texts = self.suite.texts(&case)?;
        if let Some(trial) = self.known.get(&texts[0]) {
            return Ok(Rc::clone(trial));
        }
        let trial = Rc::new(self.run(case, texts)?);
        self.remember(&trial);
        Ok(trial)
    }

    /// Runs a case that is no evidence, because it is illegal or has been run before.
    pub fn trial_apart(&mut self, case: Case) -> Result<Trial, R::Error> {
        let texts = self.suite.texts(&case)?;
        self.run(case, texts)
    }

    /// The faulty lines that a run on this input passes.
    pub fn inspect(&mut self, input: &str, expected: &str) -> Result<Vec<Clue>, R::Error> {
        self.runner.inspect(input, most_output(expected))
    }

    pub fn time_since(&self, start: Duration) -> Duration {
        self.runner.clock().saturating_sub(start)
    }

    fn run(&mut self, case: Case, texts: [String; 2]) -> Result<Trial, R::Error> {
        let [input, expected] = &texts;
        let (run, problem) = (
            self.runner.run(input, most_output(expected))?,
            self.suite.problem,
        );
        let columns = problem.lessons().columns().len();
        Ok(Trial::new(
            case,
            texts,
            run,
            problem.judging().comparison,
            columns,
        ))
    }

    fn remember(&mut self, trial: &Rc<Trial>) {
        let is_blind = !trial.has_read && trial.ending == Ending::Finished;
        let before = self
            .outcomes
            .is_empty()
            .then(|| trial.output.clone())
            .or(self.blind_output.take());
        self.blind_output = before.filter(|output| is_blind && *output == trial.output);
        let numbers = trial.expected.split_ascii_whitespace();
        let numbers = numbers.map(|number| number.parse().unwrap_or(u128::MAX));
        self.outcomes.push(Outcome {
            sizes: self.suite.problem.lessons().sizes(&trial.case),
            largest_answer: numbers.max().unwrap_or(0),
            has_right_numbers: trial.has_right_numbers(),
        });
        let is_small = trial.input.len() + trial.output.len() <= SMALL_BYTES;
        if trial.verdict == Verdict::Wrong {
            self.wrong.push(Rc::clone(trial));
        } else if trial.has_right_numbers() && is_small && self.right.len() < KEPT_RIGHT_ANSWERS {
            self.right.push(Rc::clone(trial));
        } else {
            return;
        }
        if is_small {
            self.known.insert(trial.input.clone(), Rc::clone(trial));
        }
    }
}

fn most_output(expected: &str) -> usize {
    2 * expected.len() + SPARE_OUTPUT_BYTES
}
