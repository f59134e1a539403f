//! Plans as users hold them: admitted under the limits, and ready to run.

use std::fmt;
use std::ops::RangeInclusive;

use num_bigint::BigUint;

use super::planner::Planner;
use super::tree::Tree;
use crate::arithmetic::{Arithmetic, BinomialRing};
use crate::error::Error;
use crate::model::{Question, trimmed};
use crate::rules::Board;
use crate::run::{Answer, Job, Modulus, Options, Runner, Visit, residue};

/// An exact count that is ready to run. It displays its method and its estimate in one line, whose
/// wording may change between releases.
///
/// ```
/// use latpath::{Board, Options};
///
/// let plan = Board::new(8, 6).knight(0, 4).plan(&Options::new())?;
/// eprintln!("{plan}");
/// assert_eq!(plan.count_decimal()?, "1617");
/// # Ok::<(), latpath::Error>(())
/// ```
#[derive(Debug)]
pub struct Plan(Admitted<'static>);

/// A count under a modulus that is ready to run. It displays as a [`Plan`] does.
///
/// ```
/// use latpath::{Board, Modulus, Options};
///
/// let modulus = Modulus::new(1000)?;
/// assert_eq!(Board::new(8, 6).plan_mod(&modulus, &Options::new())?.count()?, 3);
/// # Ok::<(), latpath::Error>(())
/// ```
#[derive(Debug)]
pub struct ModularPlan<'a>(Admitted<'a>);

#[derive(Debug)]
pub struct Admitted<'a> {
    tree: Tree,
    trims_zeros: bool,
    is_by_value: bool,
    planning_nanos: f64,
    runner: Runner<'a>,
}

impl<'a> Admitted<'a> {
    pub fn new(board: &Board, asked: Arithmetic<'a>, options: &Options) -> Result<Self, Error> {
        let question = Question::of(board)?;
        let mut arithmetic = match Planner::suits_words(&question) {
            true => Arithmetic::Word,
            false => asked,
        };
        let mut tree = Planner::new(arithmetic, options).plan(&question)?;
        if let Some(leaner) = arithmetic.leaner(tree.price) {
            (arithmetic, tree) = (leaner, Planner::new(leaner, options).plan(&question)?);
        }
        Ok(Self {
            runner: Runner::new(asked, arithmetic, tree.price, options)?,
            planning_nanos: Planner::planned_nanos(&question.model, &tree),
            tree,
            trims_zeros: question.trims_zeros,
            is_by_value: !board.by.is_empty(),
        })
    }

    fn counts<const BASE: u32, T: Answer<BASE>>(&self) -> Result<Vec<T>, Error> {
        let mut all = Vec::new();
        self.runner.run(self, &mut |counts| {
            std::mem::swap(&mut all, counts);
            Ok(())
        })?;
        Ok(all)
    }

    /// The estimated time to plan it and to run it.
    pub fn nanos(&self) -> f64 {
        self.planning_nanos + self.runner.cost.nanos
    }

    pub fn count<const BASE: u32, T: Answer<BASE>>(&self) -> Result<T, Error> {
        check_is_single(self.is_by_value)?;
        Ok(self.counts()?.remove(0))
    }
}

pub fn check_is_single(is_by_value: bool) -> Result<(), Error> {
    if is_by_value {
        return Err(Error::invalid(
            "this board has a count for each value of a statistic, not one count",
        ));
    }
    Ok(())
}

impl Job for Admitted<'_> {
    fn run<A: BinomialRing>(&self, arithmetic: &A, deliver: Visit<A::Value>) -> Result<(), Error> {
        let counts = self.tree.counts(arithmetic).map_err(Error::cancelled)?;
        deliver(trimmed(&counts, self.trims_zeros))
    }
}

impl Board {
    /// Counts the paths exactly, with the default [`Options`].
    ///
    /// # Errors
    ///
    /// Those of [`Self::plan`] and [`Plan::count`].
    pub fn count(&self) -> Result<BigUint, Error> {
        self.plan(&Options::new())?.count()
    }

    /// Counts the paths exactly, in decimal. A huge formula is built in that base, which is far
    /// faster than printing the result of [`Self::count`].
    ///
    /// # Errors
    ///
    /// Those of [`Self::count`].
    pub fn count_decimal(&self) -> Result<String, Error> {
        self.plan(&Options::new())?.count_decimal()
    }

    /// Counts the paths under a modulus, with the default [`Options`].
    ///
    /// # Errors
    ///
    /// Those of [`Self::count`].
    pub fn count_mod(&self, modulus: &Modulus) -> Result<u64, Error> {
        self.plan_mod(modulus, &Options::new())?.count()
    }

    /// The exact counts [`Self::by`] a statistic, or else the one count.
    ///
    /// # Errors
    ///
    /// Those of [`Self::plan`].
    pub fn counts(&self) -> Result<Vec<BigUint>, Error> {
        self.plan(&Options::new())?.counts()
    }

    /// For each statistic of [`Self::by`], the values that its counts stand for. With several, the counts come
    /// in the order of their values, so the last statistic's changes fastest.
    ///
    /// ```
    /// let board = latpath::Board::new(1, 1).by("DR".parse()?).by("min x-y".parse()?);
    /// assert_eq!(board.ranges()?, [0..=2, -1..=0]);
    /// assert_eq!(board.counts()?, [1u8, 0, 0, 1, 0, 0].map(Into::into));
    /// # Ok::<(), latpath::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`Self::plan`] that are not about the cost.
    pub fn ranges(&self) -> Result<Vec<RangeInclusive<i64>>, Error> {
        self.check_rules()?;
        let question = Question::of_any(self)?;
        Ok(question
            .goal()
            .values
            .iter()
            .map(|values| values.values())
            .collect())
    }

    /// Picks the cheapest method for an exact count, in time close to linear in the rules' size.
    ///
    /// # Errors
    ///
    /// [`Error::Invalid`] for rules that make no sense, such as a point off the board, an empty
    /// range, steps that could loop or an infinite count. [`Error::TooLarge`] for a side above
    /// [`Self::MAX_SIDE`] or an estimate past the limits.
    pub fn plan(&self, options: &Options) -> Result<Plan, Error> {
        Admitted::new(self, Arithmetic::Exact, options).map(Plan)
    }

    /// Picks the cheapest method for a count under a modulus.
    ///
    /// # Errors
    ///
    /// Those of [`Self::plan`].
    pub fn plan_mod<'a>(
        &self,
        modulus: &'a Modulus,
        options: &Options,
    ) -> Result<ModularPlan<'a>, Error> {
        Admitted::new(self, modulus.arithmetic(options), options).map(ModularPlan)
    }
}

impl Plan {
    /// Runs the count.
    ///
    /// # Errors
    ///
    /// [`Error::Cancelled`] if the progress callback asks to stop, and [`Error::Invalid`] for a board
    /// that is counted [`by`](Board::by) a statistic.
    pub fn count(&self) -> Result<BigUint, Error> {
        self.0.count()
    }

    /// Runs the count in decimal, which is far faster than printing a huge `BigUint`.
    ///
    /// # Errors
    ///
    /// Those of [`Self::count`].
    pub fn count_decimal(&self) -> Result<String, Error> {
        self.0.count()
    }

    /// Runs the counts [`by`](Board::by) a statistic, or else the one count.
    ///
    /// # Errors
    ///
    /// [`Error::Cancelled`] if the progress callback asks to stop.
    pub fn counts(&self) -> Result<Vec<BigUint>, Error> {
        self.0.counts()
    }

    /// The same in decimal.
    ///
    /// # Errors
    ///
    /// Those of [`Self::counts`].
    pub fn counts_decimal(&self) -> Result<Vec<String>, Error> {
        self.0.counts()
    }
}

impl ModularPlan<'_> {
    /// Runs the count.
    ///
    /// # Errors
    ///
    /// Those of [`Plan::count`].
    pub fn count(&self) -> Result<u64, Error> {
        Ok(residue(&self.0.count()?))
    }

    /// Runs the counts [`by`](Board::by) a statistic, or else the one count.
    ///
    /// # Errors
    ///
    /// Those of [`Plan::counts`].
    pub fn counts(&self) -> Result<Vec<u64>, Error> {
        Ok(self.0.counts()?.iter().map(residue).collect())
    }
}

impl fmt::Display for Admitted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.tree.explain(), self.runner)
    }
}

impl fmt::Display for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Display for ModularPlan<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
