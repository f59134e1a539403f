//! What it takes to list, rank and sample a board's paths. A path is the letters of its steps.

use std::fmt;

use latpath_arith::{Cost, Work};
use num_bigint::BigUint;

use super::alphabet::{Alphabet, Letter};
use super::checker::Checker;
use super::cursor::{Cursor, Start};
use super::ranking::{self, LEAP_GAIN};
use super::sampling::StepWeights;
use super::side::{Form, Side};
use crate::arithmetic::Counted;
use crate::error::Error;
use crate::model::Question;
use crate::rules::Board;
use crate::run::{Options, estimate};

/// A count with more bits than this is not spelled out in a message.
const QUOTED_BITS: u64 = 1000;

#[derive(Debug)]
pub struct Index {
    checker: Checker,
    pub alphabet: Alphabet,
    /// Those that have a path.
    pub sides: Vec<Side>,
    /// How it is sampled, if not by rank.
    pub step_weights: Option<StepWeights>,
    options: Options,
    cost: Cost,
}

impl Index {
    pub fn new(board: &Board, options: &Options) -> Result<Self, Error> {
        let (checker, mut question) = (Checker::new(board)?, Question::of_checked(board)?);
        question.model = question.model.spelled_out()?;
        let alphabet = Alphabet::new(question.model.spatial_steps())?;
        let mut forms = Vec::new();
        for (weight, side) in question.sides() {
            forms.extend(Form::of(side)?.map(|form| (weight, form)));
        }
        let cost = forms.iter().map(|(_, form)| form.cost()).sum();
        let sides: Vec<Side> = options.perform(cost, |work| {
            let sides = forms
                .into_iter()
                .map(|(weight, form)| Side::new(weight, form, work));
            sides.filter_map(Result::transpose).collect()
        })?;
        Ok(Self {
            checker,
            alphabet,
            step_weights: sides.first().and_then(|_| StepWeights::of(board, question)),
            sides,
            options: options.clone(),
            cost,
        })
    }

    fn walk_cost(&self, gain: f64) -> Cost {
        self.sides.iter().map(|side| side.walk_cost(gain)).sum()
    }

    /// Runs a job that walks from the start to the target, `gain` times faster than step by step, if the
    /// limits allow that.
    pub fn walk<T>(
        &self,
        gain: f64,
        job: impl FnOnce(Start, &Work) -> Counted<T>,
    ) -> Result<T, Error> {
        self.options.perform(self.walk_cost(gain), |work| {
            let start = self.sides.iter().map(|side| side.start(work));
            job(start.collect::<Counted<_>>()?, work)
        })
    }

    pub fn cursor(&self, start: &Start) -> Cursor<'_> {
        Cursor::new(&self.alphabet.letters, &self.sides, start)
    }

    pub fn nth(&self, rank: &BigUint) -> Result<Vec<Letter>, Error> {
        self.walk(LEAP_GAIN, |start, work| match self.cursor(&start).ways() {
            count if *rank >= count => Ok(Err(Error::invalid(out_of_range(&count)))),
            _ => ranking::nth(self.cursor(&start), rank.clone(), work).map(Ok),
        })?
    }

    pub fn rank(&self, word: &str) -> Result<BigUint, Error> {
        self.checker.check(word)?;
        let letter = |(symbol, by)| self.alphabet.letter(symbol, &by);
        let word = self.checker.moves(word).map(|taken| taken.map(letter));
        let word: Vec<_> = word.collect::<Result<_, _>>()?;
        self.walk(1.0, |start, work| {
            ranking::rank(self.cursor(&start), &word, work)
        })
    }
}

fn out_of_range(count: &BigUint) -> String {
    match count.bits() {
        0 => "the board has no path, so no rank is valid".to_owned(),
        1..=QUOTED_BITS => format!("the rank is out of range: it must be 0 to {}", count - 1u8),
        bits => {
            format!("the rank is out of range: it must be below the count, which has {bits} bits")
        }
    }
}

impl fmt::Display for Index {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let method = match self.sides.iter().all(Side::has_formula) {
            true => "closed form: binomials count the ways on from each point",
            false => "table: a sweep back from the target counts the ways on from each point",
        };
        let [quick, slow] = match self.step_weights {
            Some(_) => ["a path", "a rank"],
            None => ["a listed path", "a rank or a sample"],
        };
        let [cost, rank] = [self.cost, self.walk_cost(LEAP_GAIN)].map(estimate::describe);
        write!(f, "{method} ({quick} takes {cost}; {slow} takes {rank})")
    }
}
