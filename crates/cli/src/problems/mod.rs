//! The contest problems. Each is one file, and one line in [`ALL`].

mod binomial_queries;
mod cf559c;
mod cses1078;
mod cses1638;
mod dp_h;
mod dp_y;
mod hdu2067;
mod lc_binomial;
mod lc_binomial_prime;
mod lc_staircase;
pub mod p1002;
mod p3200;
mod wall_grid;
mod wall_list;

use std::fmt;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::counter::Counter;
use crate::failure::{Failure, Outcome};
use crate::input::Tokens;
use crate::output::Output;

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

pub trait Problem: Sync {
    fn title(&self) -> Title;

    /// Whether the input gives the modulus, which leaves none for `--mod` to replace.
    fn reads_its_modulus(&self) -> bool {
        false
    }

    /// Reads the judge's input, of any size, and writes what the judge expects.
    fn answer(&self, input: &mut Tokens, counter: &Counter, output: &Output) -> Outcome;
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
    if has_modulus && problem.reads_its_modulus() {
        let name = problem.title().name;
        return Err(Failure::bad(format!(
            "{name} reads its modulus from the input, so it takes no --mod"
        )));
    }
    Ok(())
}
