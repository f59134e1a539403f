//! The cases that `check` runs and `gen` writes, and their answers.

use latpath::Modulus;
use latpath_text::input::{Source, Tokens};
use latpath_text::number::Quantity;
use latpath_text::{Counter, ErrorKind, Message, Output, Setting, workable_modulus};

use crate::case::{Case, Random};
use crate::error::{Error, SuiteSetting};
use crate::problem::{Problem, fit_counter};

const MOST_CASES: u64 = 1_000_000;

/// Which cases to make, as the user typed it.
pub struct SuiteQuery {
    /// The seed of the random cases.
    pub seed: String,
    /// How many cases, if not the problem's usual number.
    pub cases: Option<String>,
    /// The largest size, if not the judge's.
    pub max: Option<String>,
    /// The modulus, if not the judge's.
    pub modulus: Option<String>,
}

/// A problem's cases under one seed.
pub struct Suite {
    pub(crate) problem: &'static dyn Problem,
    pub(crate) max: u64,
    pub(crate) counter: Counter,
    case_count: u64,
    seed: u64,
}

impl Suite {
    /// Checks the query against the problem's limits.
    pub fn new(problem: &'static dyn Problem, query: &SuiteQuery) -> Result<Self, Error> {
        let SuiteQuery {
            seed,
            cases,
            max,
            modulus,
        } = query;
        let mut counter = Counter::default().with_modulus(modulus.as_deref())?;
        fit_counter(problem, &mut counter)?;
        let parse = |setting, quantity: Quantity, text: &str| {
            quantity
                .parse_unsigned(text)
                .map_err(|cause| Error::Setting(setting, cause))
        };
        let case_count = match cases {
            Some(text) => parse(
                SuiteSetting::Cases,
                Quantity::within("a number of cases", 1, MOST_CASES),
                text,
            )?,
            None => problem.usual_cases(),
        };
        let sizes = problem.max_size();
        let max = match max {
            Some(text) => parse(
                SuiteSetting::Max,
                Quantity::within("a size", sizes.least, sizes.most),
                text,
            )?,
            None => sizes.judges,
        };
        Ok(Self {
            problem,
            max,
            counter,
            case_count,
            seed: parse(SuiteSetting::Seed, Quantity::any("a seed"), seed)?,
        })
    }

    /// How many cases there are.
    pub fn case_count(&self) -> u64 {
        self.case_count
    }

    pub(crate) fn is_legal(&self, case: &Case) -> bool {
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
        edges
            .into_iter()
            .chain(random)
            .take(self.case_count as usize)
    }

    /// A case's input, and the output that the judge expects for it.
    pub fn texts(&self, case: &Case) -> Result<[String; 2], Error> {
        let input = self.problem.input(case);
        let expected = Output::capture(|output| {
            let mut tokens = Tokens::new(Source::new("a generated case", input.as_bytes()), output);
            self.problem.answer(&mut tokens, &self.counter, output)
        });
        match expected {
            Ok(expected) => Ok([input, expected]),
            Err(cause) if cause.kind() == ErrorKind::TooLarge => Err(self.refusal(case)),
            Err(cause) => Err(cause.into()),
        }
    }

    fn refusal(&self, case: &Case) -> Error {
        let boards = self.problem.boards(case);
        let works = |modulus: &Modulus| {
            let mut plans = boards
                .iter()
                .map(|board| board.plan_mod(modulus, &self.counter.options));
            self.counter.offers_modulus && plans.all(|plan| plan.is_ok())
        };
        let hint = match workable_modulus(works) {
            Some(text) => Message::naming("lower it, or use {} ", &[Setting::Modulus]).then(text),
            None => "lower it".into(),
        };
        Error::CaseTooLarge {
            max: self.max,
            hint,
        }
    }
}
