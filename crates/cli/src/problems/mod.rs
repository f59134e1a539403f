//! The contest problems. Each is one file with its format, limits, generator, shrinking and faults,
//! and one line in [`ALL`]. Problems that differ only in their limits share a family's file.

mod binomial_queries;
mod case;
mod cf559c;
mod cses1078;
mod cses1638;
mod dp_h;
mod dp_y;
pub mod faults;
mod hdu2067;
mod lc_binomial;
mod lc_binomial_prime;
mod lc_staircase;
pub mod p1002;
mod p3200;
mod wall_grid;
mod wall_list;
mod walls;

use std::fmt;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use latpath::Board;

use crate::counter::Counter;
use crate::failure::{Failure, Outcome};
use crate::input::Tokens;
use crate::output::Output;
pub use case::{Case, Random};
use faults::{Model, Modeller};

pub static ALL: [&dyn Problem; 11] = [
    &p1002::Pawn,
    &hdu2067::Rabbit,
    &cses1638::PROBLEM,
    &cses1078::PROBLEM,
    &dp_h::PROBLEM,
    &dp_y::PROBLEM,
    &cf559c::PROBLEM,
    &p3200::Catalan,
    &lc_binomial::PROBLEM,
    &lc_binomial_prime::PROBLEM,
    &lc_staircase::Staircase,
];

/// The modulus of most judges.
const USUAL_MODULUS: u64 = 1_000_000_007;

#[derive(Clone, Copy)]
pub struct Title {
    pub name: &'static str,
    pub aliases: &'static [&'static str],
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

pub trait Problem: Sync {
    fn title(&self) -> Title;

    fn modulus(&self) -> JudgeModulus;

    /// Reads the judge's input, of any size, and writes what the judge expects.
    fn answer(&self, input: &mut Tokens, counter: &Counter, output: &Output) -> Outcome;

    fn max_size(&self) -> MaxSize;

    /// How many cases there are without `--cases`.
    fn usual_cases(&self) -> u64 {
        50
    }

    fn input(&self, case: &Case) -> String;

    fn is_legal(&self, case: &Case, max: u64) -> bool;

    /// Smallest first. Those that `max` makes illegal are dropped.
    fn edge_cases(&self, max: u64) -> Vec<Case>;

    /// One that is not legal is drawn again.
    fn random_case(&self, random: &mut Random, max: u64) -> Case;

    /// Inputs that the judge never gives but the statement allows, and what they have in common.
    fn doubtful_cases(&self, _max: u64) -> (Vec<Case>, &'static str) {
        (Vec::new(), "")
    }

    /// The cases to try when the shrinker lowers a number of the head by `by`. It is for the problem
    /// to say what else must change with it.
    fn lowered(&self, case: &Case, index: usize, by: u64) -> Vec<Case> {
        let mut lowered = case.clone();
        lowered.head[index] -= by;
        vec![lowered]
    }

    /// The board behind each answer.
    fn boards(&self, case: &Case) -> Vec<Board>;

    /// Where the statement's coordinates start, if its only board is worth drawing.
    fn picture_origin(&self) -> Option<u64> {
        None
    }

    /// The output that gives these answers.
    fn lay_out(&self, _case: &Case, answers: Vec<String>) -> String {
        answers.join("\n")
    }

    /// The faults that are this problem's own.
    fn models(&self, _modeller: Modeller) -> Vec<Model> {
        Vec::new()
    }
}

impl fmt::Debug for dyn Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.title().name)
    }
}

pub fn parser() -> impl TypedValueParser<Value = &'static dyn Problem> {
    let value = |problem: &dyn Problem| {
        let Title {
            name,
            aliases,
            about,
        } = problem.title();
        PossibleValue::new(name).aliases(aliases).help(about)
    };
    PossibleValuesParser::new(ALL.map(value)).try_map(move |name| {
        ALL.into_iter()
            .find(|&problem| value(problem).matches(&name, true))
            .ok_or("no such problem")
    })
}

pub fn check_takes_modulus(problem: &dyn Problem, has_modulus: bool) -> Outcome {
    if has_modulus && matches!(problem.modulus(), JudgeModulus::InHead(_)) {
        let name = problem.title().name;
        return Err(Failure::bad(format!(
            "{name} reads its modulus from the input, so it takes no --mod"
        )));
    }
    Ok(())
}
