//! What a contest problem is made of.

pub mod suite;

use std::fmt;

use latpath::Board;
use latpath_text::input::{Source, Tokens};
use latpath_text::{Counter, Output, Result};

use crate::case::{Case, Random};
use crate::error::Error;
use crate::lessons::{Lessons, NoLessons};
use crate::trial::judging::Judging;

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
    /// The input gives it, which leaves none for `--mod` to replace.
    InInput,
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

    /// The modulus of a case's first answer, if the input gives it.
    fn modulus_in(&self, _case: &Case) -> Option<u64> {
        None
    }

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

    /// What the shrinker has cut, with whatever else must change with it. It need not be legal.
    fn fitted(&self, cut: Case) -> Option<Case> {
        Some(cut)
    }

    /// The case in which one of its own numbers has been lowered by `by`, with what stands on the board
    /// moved as far.
    fn shifted(&self, _lowered: &Case, _index: usize, _by: u64) -> Option<Case> {
        None
    }

    /// The board behind each answer, or none if some answer is not a plain count of one board.
    fn boards(&self, case: &Case) -> Vec<Board>;

    /// What a line of the output answers, such as "n = 34", if an input asks several things.
    fn query_name(&self, _case: &Case, _line: usize) -> Option<String> {
        None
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
    if problem.modulus() == JudgeModulus::InInput {
        if counter.modulus().is_some() {
            return Err(Error::ModulusInInput(problem.title().name));
        }
        counter.offers_modulus = false;
    }
    Ok(())
}
