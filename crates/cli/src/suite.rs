//! The cases that `check` runs and `gen` writes, and their answers.

use crate::args::SuiteArgs;
use crate::counter::Counter;
use crate::failure::{Failure, Outcome, Status};
use crate::input::{Lines, Tokens};
use crate::number::Quantity;
use crate::output::Output;
use crate::problems::{self, Case, Problem, Random};

const MOST_CASES: u64 = 1_000_000;

pub struct Suite {
    pub problem: &'static dyn Problem,
    pub max: u64,
    pub modulus: Option<u64>,
    pub len: u64,
    seed: u64,
    counter: Counter,
}

impl Suite {
    pub fn new(args: &SuiteArgs) -> Outcome<Self> {
        let (problem, size) = (args.problem, args.problem.max_size());
        let modulus = Quantity::MODULUS.parse_flag("--mod", args.modulus.as_deref())?;
        problems::check_takes_modulus(problem, modulus.is_some())?;
        let len = Quantity::within("a number of cases", 1, MOST_CASES)
            .parse_flag("--cases", args.cases.as_deref())?;
        Ok(Self {
            problem,
            max: Quantity::within("a size", size.least, size.most)
                .parse_flag("--max", args.max.as_deref())?
                .unwrap_or(size.judges),
            modulus,
            len: len.unwrap_or(problem.usual_cases()),
            seed: Quantity::any("a seed")
                .parse_unsigned(&args.seed)
                .map_err(|failure| failure.at("--seed"))?,
            counter: Counter::quiet(modulus)?,
        })
    }

    pub fn is_legal(&self, case: &Case) -> bool {
        self.problem.is_legal(case, self.max)
    }

    /// The edge cases, and then random ones.
    pub fn cases(&self) -> impl Iterator<Item = Case> {
        let mut edges = Vec::new();
        for case in self.problem.edge_cases(self.max) {
            if self.is_legal(&case) && !edges.contains(&case) {
                edges.push(case);
            }
        }
        let random = (0..).filter_map(|stream| {
            let mut random = Random::new(self.seed, stream);
            std::iter::repeat_with(|| self.problem.random_case(&mut random, self.max))
                .find(|case| self.is_legal(case))
        });
        edges.into_iter().chain(random).take(self.len as usize)
    }

    /// What `judge` prints for this input.
    pub fn expected(&self, input: &str) -> Outcome<String> {
        let mut tokens = Tokens::new(Lines::new("a generated case".to_owned(), input.as_bytes()));
        let answer =
            Output::capture(|output| self.problem.answer(&mut tokens, &self.counter, output));
        answer.map_err(|failure| match failure.status {
            Status::TooLarge => Failure::too_large(format!(
                "--max {} makes a case too large to answer",
                self.max
            ))
            .hint("lower it, or add --mod"),
            _ => failure,
        })
    }
}
