//! What a contest problem is made of.

use std::fmt;

use latpath::Board;
use latpath_text::input::{Source, Tokens};
use latpath_text::{Counter, Output, Result};

use crate::case::{Case, Random};
use crate::error::Error;
use crate::judging::Judging;
use crate::lessons::{Lessons, NoLessons};
use crate::shrinker::Shrinker;

/// The modulus of most judges.
pub const USUAL_MODULUS: u64 = 1_000_000_007;

/// What a problem is called.
#[derive(Clone, Copy)]
pub struct Title {
    /// What users type.
    pub name: &'static str,
    /// What else they may type.
    pub aliases: &'static [&'static str],
    /// One line for a list of problems.
    pub about: &'static str,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum JudgeModulus {
    /// Answers are exact.
    None,
    Fixed(u64),
    /// The input gives it, as this number of a case's head, which leaves none for `--mod` to replace.
    InHead(usize),
}

/// The size that `--max` sets.
#[derive(Clone, Copy)]
pub struct MaxSize {
    pub judges: u64,
    pub least: u64,
    pub most: u64,
}

/// A problem's format, limits, generator, shrinking and faults.
pub trait Problem: Sync {
    /// What it is called.
    fn title(&self) -> Title;

    /// What the judge reduces answers by.
    fn modulus(&self) -> JudgeModulus;

    /// How the judge compares, and how long it waits.
    fn judging(&self) -> Judging;

    /// Answers the input, and may leave it to the caller to refuse leftover tokens.
    fn answer(&self, input: &mut Tokens, counter: &Counter, output: &Output) -> Result;

    /// The sizes that cases may be made for: none, if nothing in the input is a size.
    fn max_size(&self) -> MaxSize;

    /// How many cases there are without `--cases`.
    fn usual_cases(&self) -> u64 {
        50
    }

    /// A case in the judge's format.
    fn input(&self, case: &Case) -> String;

    /// Whether the judge could give this case, if its largest size were `max`.
    fn is_legal(&self, case: &Case, max: u64) -> bool;

    /// Smallest first. Those that `max` makes illegal are dropped. It fails if no case can be made.
    fn edge_cases(&self, max: u64) -> Result<Vec<Case>>;

    /// Fixed cases that are newer than the released seeds, and so in `gen` only on request.
    fn hard_cases(&self, _max: u64) -> Vec<Case> {
        Vec::new()
    }

    /// One that is not legal is drawn again.
    fn random_case(&self, random: &mut Random, max: u64) -> Case;

    /// The cases to try when the shrinker lowers a number of the head by `by`. It is for the problem
    /// to say what else must change with it.
    fn lowered(&self, case: &Case, index: usize, by: u64) -> Vec<Case> {
        let mut lowered = case.clone();
        lowered.head[index] -= by;
        vec![lowered]
    }

    /// One round of cuts to a case's record, or `None` to stop.
    fn cut_record(&self, _shrinker: &mut Shrinker) -> Option<()> {
        Some(())
    }

    /// The board behind each answer, or none if some answer is not a plain count of one board.
    fn boards(&self, case: &Case) -> Vec<Board>;

    /// The output that gives these answers.
    fn lay_out(&self, _case: &Case, answers: Vec<String>) -> String {
        answers.join("\n")
    }

    /// What helps to explain its solutions' faults.
    fn lessons(&self) -> &dyn Lessons {
        &NoLessons
    }
}

impl fmt::Debug for dyn Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.title().name)
    }
}

/// Reads a judge's input, of any size, and writes what the judge expects.
pub fn answer(
    problem: &dyn Problem,
    input: Source,
    mut counter: Counter,
    output: &Output,
) -> Result<(), Error> {
    fit_counter(problem, &mut counter)?;
    let mut tokens = Tokens::new(input, output);
    problem.answer(&mut tokens, &counter, output)?;
    Ok(tokens.finish()?)
}

/// A problem whose input gives the modulus takes none from the user, so none may be suggested.
pub fn fit_counter(problem: &dyn Problem, counter: &mut Counter) -> Result<(), Error> {
    if let JudgeModulus::InHead(_) = problem.modulus() {
        if counter.modulus().is_some() {
            return Err(Error::ModulusInInput(problem.title().name));
        }
        counter.offers_modulus = false;
    }
    Ok(())
}
