//! The cases that `check` runs and `gen` writes, and their answers.

use latpath::Modulus;
use latpath_text::input::{Source, Tokens};
use latpath_text::number::Quantity;
use latpath_text::wording::quoted;
use latpath_text::{Counter, ErrorKind, Message, Output, Setting, workable_modulus};

use super::{JudgeModulus, Problem, fit_counter};
use crate::case::{Case, Random};
use crate::error::{Error, SuiteSetting};

const MOST_CASES: u64 = 1_000_000;

/// Which cases come before the random ones.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FixedCases {
    /// None.
    None,
    /// The edge cases, with which a seed's files begin.
    Edges,
    /// The edge cases, and then the hard ones.
    All,
}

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
    /// Which cases come first.
    pub fixed: FixedCases,
}

/// A problem's cases under one seed.
pub struct Suite {
    pub(crate) problem: &'static dyn Problem,
    pub(crate) max: u64,
    pub(crate) counter: Counter,
    fixed: Vec<Case>,
    has_own_max: bool,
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
            fixed,
        } = query;
        let mut counter = Counter::default().with_modulus(modulus.as_deref())?;
        fit_counter(problem, &mut counter)?;
        let parse = |setting, quantity: Quantity, text: &str| {
            quantity
                .parse_unsigned(text)
                .map_err(|cause| Error::Setting(setting, cause))
        };
        let counts = Quantity::within("a number of cases", 1, MOST_CASES);
        let case_count = (cases.as_deref())
            .map(|text| parse(SuiteSetting::Cases, counts, text))
            .transpose()?;
        let sizes = problem.max_size();
        let mut suite = Self {
            problem,
            max: match max {
                Some(_) if sizes.least > sizes.most => {
                    return Err(Error::NoSize(problem.title().name));
                }
                Some(text) => parse(
                    SuiteSetting::Max,
                    Quantity::within("a size", sizes.least, sizes.most),
                    text,
                )?,
                None => sizes.judges,
            },
            counter,
            fixed: Vec::new(),
            has_own_max: max.is_some(),
            case_count: 0,
            seed: parse(SuiteSetting::Seed, Quantity::any("a seed"), seed)?,
        };
        // Even if they are skipped, making them proves that the limits can be met.
        let edges = problem.edge_cases(suite.max)?;
        if *fixed != FixedCases::None {
            suite.add_fixed(edges);
        }
        let hard_count = match fixed {
            FixedCases::All => suite.add_fixed(problem.hard_cases(suite.max)),
            _ => 0,
        };
        suite.case_count = case_count.unwrap_or(problem.usual_cases() + hard_count);
        Ok(suite)
    }

    /// Keeps those that are legal and new, and says how many they are.
    fn add_fixed(&mut self, cases: Vec<Case>) -> u64 {
        let before = self.fixed_count();
        for case in cases {
            if self.is_legal(&case) && !self.fixed.contains(&case) {
                self.fixed.push(case);
            }
        }
        self.fixed_count() - before
    }

    /// How many cases come before the first random one.
    pub fn fixed_count(&self) -> u64 {
        self.fixed.len() as u64
    }

    /// How many cases there are.
    pub fn case_count(&self) -> u64 {
        self.case_count
    }

    /// Whether the judge builds programs on Windows, where they may use `__int64` and `%I64d`.
    pub fn is_judged_on_windows(&self) -> bool {
        self.problem.judging().is_on_windows
    }

    /// What the answers to a case are reduced by.
    pub(crate) fn modulus_of(&self, case: &Case) -> Option<u64> {
        self.counter
            .modulus()
            .or_else(|| match self.problem.modulus() {
                JudgeModulus::None => None,
                JudgeModulus::Fixed(modulus) => Some(modulus),
                JudgeModulus::InInput => self.problem.modulus_in(case),
            })
    }

    pub(crate) fn is_legal(&self, case: &Case) -> bool {
        self.problem.is_legal(case, self.max)
    }

    /// The fixed cases, and then random ones.
    pub fn cases(&self) -> impl Iterator<Item = Case> {
        let random = (0..).filter_map(|stream| {
            let mut random = Random::new(self.seed, stream);
            std::iter::repeat_with(|| self.problem.random_case(&mut random, self.max))
                .find(|case| self.is_legal(case))
        });
        (self.fixed.iter().cloned())
            .chain(random)
            .take(self.case_count as usize)
    }

    /// A case's input, and the output that the judge expects for it.
    pub fn texts(&self, case: &Case) -> Result<[String; 2], Error> {
        let input = self.problem.input(case);
        let name = format!("the case {}", quoted(&input));
        let expected = Output::capture(|output| {
            let mut tokens = Tokens::new(Source::new(name, input.as_bytes()), output);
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
            self.counter.offers_modulus && !boards.is_empty() && plans.all(|plan| plan.is_ok())
        };
        let mut hint = Message::from(match self.has_own_max {
            true => "lower it",
            false => "lower them",
        });
        if let Some(text) = workable_modulus(works) {
            hint = (hint.then(Message::naming(", or use {} ", &[Setting::Modulus]))).then(text);
        }
        let (max, name) = (self.max, self.problem.title().name);
        match self.has_own_max {
            true => Error::CaseTooLarge { max, hint },
            false => Error::LimitsTooLarge { name, hint },
        }
    }
}
