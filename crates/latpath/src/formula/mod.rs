//! Formulas for a sequence: a recurrence, a generating function and its growth.

mod budget;
mod equation;
mod expression;
mod extension;
mod horizon;
mod improve;
mod notation;
mod report;
mod round;
mod search;
mod source;
mod strip_bound;

use std::time::Duration;

use latpath_arith::holonomic::{self, Ansatz, Halt, Recurrence};
use num_bigint::BigInt;

use crate::error::Error;
use crate::rules::Board;
use crate::run::Options;
use equation::Equation;
use search::Search;
use source::{Counts, Source};

/// Finds the [`Formula`] of a sequence. It doubles the number of terms until something fits, or its
/// budget of estimated work is spent.
///
/// ```
/// use latpath::{Board, Guesser, Options};
///
/// let catalan = Guesser::new(&Options::new()).boards(0, |n| Board::new(n, n).band(0..))?;
/// assert_eq!(catalan.recurrence().unwrap(), "(n+1)*a(n) - 2*(2*n-1)*a(n-1)");
/// assert_eq!(catalan.function().unwrap(), "(1 - sqrt(1 - 4*x))/(2*x)");
/// assert!(!catalan.is_proved() && catalan.confirmed() >= 50);
/// # Ok::<(), latpath::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Guesser {
    options: Options,
    budget: Duration,
}

impl Guesser {
    /// The fewest terms that can show a formula, since 50 are kept to test it.
    pub const FEWEST_TERMS: usize = Ansatz::MARGIN + 5;

    /// [`Self::boards`] asks for no board further than this past the first.
    pub const REACH: u64 = 1 << 17;

    /// With a budget of ten seconds. The options apply to each count.
    pub fn new(options: &Options) -> Self {
        Self {
            options: options.clone(),
            budget: Duration::from_secs(10),
        }
    }

    /// Gives up after this much estimated work.
    pub fn budget(self, budget: Duration) -> Self {
        Self { budget, ..self }
    }

    /// For the counts of a board at n = `first`, `first` + 1, and so on. A point that is off a board is closed.
    ///
    /// # Errors
    ///
    /// Those of [`Board::plan`], and [`Error::TooLarge`] if the budget does not pay for the fewest terms.
    pub fn boards(
        &self,
        first: u64,
        board: impl Fn(u64) -> Board + Sync,
    ) -> Result<Formula, Error> {
        Search::new(&Source::Counts(Counts::new(first, &board, false)?), self).run()
    }

    /// The same, where the caller vouches that every number in the board's rules is a linear function of n.
    /// Paths in a strip then get a proof. `board` is called for n as far as 10¹² past the first.
    ///
    /// # Errors
    ///
    /// Those of [`Self::boards`].
    pub fn linear_boards(
        &self,
        first: u64,
        board: impl Fn(u64) -> Board + Sync,
    ) -> Result<Formula, Error> {
        Search::new(&Source::Counts(Counts::new(first, &board, true)?), self).run()
    }

    /// For given terms, the first of which is a(`offset`).
    ///
    /// # Errors
    ///
    /// [`Error::Invalid`] for too few terms, [`Error::TooLarge`] for an offset past 10¹⁸, and [`Error::Cancelled`].
    pub fn terms(&self, offset: i64, terms: &[BigInt]) -> Result<Formula, Error> {
        source::check_offset(offset.into())?;
        if terms.len() < Self::FEWEST_TERMS {
            return Err(Error::invalid(format!(
                "a formula needs at least {} terms, since the last {} only test it, but found {}",
                Self::FEWEST_TERMS,
                Ansatz::MARGIN,
                terms.len()
            )));
        }
        Search::new(&Source::Given(offset, terms), self).run()
    }
}

/// What a [`Guesser`] found, which may be nothing. It displays as the command prints it.
///
/// The terms are a(n), and A is the sum of a(n)·xⁿ. Expressions have explicit `*` and `^`, and whole
/// coefficients. Unless it [is proved](Self::is_proved), all of it is a guess.
#[derive(Clone, Debug)]
pub struct Formula {
    offset: i64,
    /// Those that were counted or given.
    terms: Vec<BigInt>,
    continuation: Option<Continuation>,
    equation: Option<Equation>,
    growth: Option<Growth>,
    evidence: Evidence,
}

/// The recurrence of a sequence, in terms of the index n − offset.
#[derive(Clone, Debug)]
struct Continuation {
    /// That of the lowest order, and the first index for which it holds.
    shown: Recurrence,
    from: usize,
    /// One with constant coefficients, which is better to run.
    constant: Option<Recurrence>,
    /// The terms, and then some that follow from them.
    known: Vec<BigInt>,
    /// What is known to end the sequence.
    halt: Option<Halt>,
}

#[derive(Clone, Debug)]
enum Evidence {
    /// The sequence has a constant recurrence of at most this length.
    Proved {
        fitted: usize,
        bound: usize,
    },
    Guessed {
        fitted: usize,
        confirmed: usize,
    },
    /// The least degree that a relation of each form could have.
    RuledOut {
        terms: usize,
        least: Vec<(Ansatz, usize)>,
    },
    /// Something fits so many terms, but is not to be believed.
    Rejected {
        terms: usize,
        flaw: Flaw,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Flaw {
    /// Later terms do not follow it.
    Departure,
    /// Too few of the terms that confirm it are other than 0.
    Sparse,
    /// The rules name this number, and the terms on which it would tell are out of reach.
    Horizon(u128),
    /// The budget does not pay for the check on exact terms.
    Costly,
}

impl Formula {
    /// Whether it has a recurrence or an equation.
    pub fn is_found(&self) -> bool {
        self.continuation.is_some() || self.equation.is_some()
    }

    /// Whether its recurrence, equation and function are theorems.
    pub fn is_proved(&self) -> bool {
        matches!(self.evidence, Evidence::Proved { .. })
    }

    /// How many terms it was found from. If nothing was found, how many were searched.
    pub fn fitted(&self) -> usize {
        match self.evidence {
            Evidence::Proved { fitted, .. } | Evidence::Guessed { fitted, .. } => fitted,
            Evidence::RuledOut { terms, .. } | Evidence::Rejected { terms, .. } => terms,
        }
    }

    /// How many further exact terms it was checked on.
    pub fn confirmed(&self) -> usize {
        match self.evidence {
            Evidence::Proved { fitted, .. } => self.terms.len() - fitted,
            Evidence::Guessed { confirmed, .. } => confirmed,
            Evidence::RuledOut { .. } | Evidence::Rejected { .. } => 0,
        }
    }

    /// The n of the first term.
    pub fn offset(&self) -> i64 {
        self.offset
    }

    /// The first ten terms.
    pub fn first_terms(&self) -> &[BigInt] {
        &self.terms[..self.terms.len().min(source::SHOWN_TERMS)]
    }

    /// An expression in n, a(n), a(n-1) and so on that is 0. It has the lowest order that the terms show.
    pub fn recurrence(&self) -> Option<String> {
        let [left, right] = self.continuation.as_ref()?.sides(self.offset);
        Some(left.minus(right).text())
    }

    /// The first n for which the recurrence holds.
    pub fn recurrence_from(&self) -> Option<i64> {
        Some(self.offset + self.continuation.as_ref()?.from as i64)
    }

    /// A polynomial in x and A that is 0.
    pub fn equation(&self) -> Option<String> {
        Some(self.equation.as_ref()?.polynomial().text())
    }

    /// A in closed form, if the equation has degree 1 or 2.
    pub fn function(&self) -> Option<String> {
        Some(self.equation.as_ref()?.function()?.text())
    }

    /// `None` if there is no recurrence, or if the terms do not grow in that form.
    pub fn growth(&self) -> Option<&Growth> {
        self.growth.as_ref()
    }
}

/// a(n) ~ constant · baseⁿ · n^exponent. It is extrapolated, and never proved.
///
/// The decimals have ten digits, or as many as two independent extrapolations agree on, and no trailing zeros.
#[derive(Clone, Debug)]
pub struct Growth(holonomic::Growth);

impl Growth {
    /// In decimal.
    pub fn constant(&self) -> &str {
        &self.0.constant
    }

    /// In decimal.
    pub fn base(&self) -> &str {
        &self.0.base
    }

    /// In decimal.
    pub fn exponent(&self) -> String {
        self.0.decimal_exponent()
    }

    /// It is 2 if every other term is 0, and so on. The growth is that of the others.
    pub fn period(&self) -> u64 {
        self.0.period
    }
}
