//! Chances, means and probabilities. A rounded one comes from floats with a proved error, and from exact
//! numbers only where that leaves a doubt.

mod probability;
mod quotient;
mod rounding;
mod routes;
mod signed_ranks;

use std::ops::RangeInclusive;

use latpath_arith::{Cost, Fraction};
use num_bigint::{BigInt, BigUint};
use num_traits::Zero;

use crate::error::Error;
use crate::model::{Question, trimmed};
use crate::plan::Planner;
use crate::rules::{Board, Statistic};
use crate::run::{Modulus, Options};
pub use probability::Probability;
use quotient::Quotient;
use rounding::Precision;
pub use signed_ranks::SignedRanks;

/// A sequence is priced by so many of its terms.
const SAMPLED_TERMS: u64 = 4;

/// A board's chance, its mean, its total, or else its probability. A chance [`by`](Board::by) statistics has
/// a value for each of their [`ranges`](Board::ranges), and all others have one.
///
/// Each method plans its own work. It fails with [`Error::TooLarge`] past the limits, and with
/// [`Error::Invalid`] for a mean or a probability among no paths.
///
/// ```
/// use latpath::{Board, Modulus, Options};
///
/// let turns = Board::new(2, 1).mean("turns".parse()?).ratios(&Options::new())?;
/// assert_eq!(turns.decimals()?, ["1.3333333333333333"]);
/// assert_eq!(turns.fractions()?, [(4.into(), 3u8.into())]);
/// assert_eq!(turns.residues(&Modulus::new(7)?)?, [6]);
/// # Ok::<(), latpath::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Ratios {
    quotient: Quotient,
    /// A walker's.
    length: Option<crate::Span>,
    options: Options,
}

/// How [`Ratios`] are asked for, which decides the work.
#[derive(Clone, Copy, Debug)]
pub enum Form<'a> {
    /// As decimals or floats.
    Rounded,
    /// As fractions.
    Exact,
    /// As residues.
    Residue(&'a Modulus),
}

impl Board {
    /// Its [`chance`](Self::chance), its [`mean`](Self::mean), its [`total`](Self::total), or else its
    /// [`probability`](Self::probability).
    ///
    /// # Errors
    ///
    /// Those of [`Self::plan`] that are not about the cost, and for a probability of [`Self::check_outcomes`].
    pub fn ratios(&self, options: &Options) -> Result<Ratios, Error> {
        self.check_rules()?;
        self.check_fits()?;
        Ratios::of_term(self, options)
    }
}

impl Ratios {
    /// For a term of a sequence, whose points may lie off its board. It is for front ends, and not promised.
    #[doc(hidden)]
    pub fn of_term(board: &Board, options: &Options) -> Result<Self, Error> {
        board.check_rules()?;
        let summed = board.mean.as_ref().or(board.total.as_ref());
        let is_share = summed.is_none() && board.odds.is_none();
        if is_share && !board.by.is_empty() {
            return Err(Error::invalid("a probability is by no statistic"));
        }
        let question = |total: Option<&Statistic>, is_negated: bool| {
            let mut question = Question::of_any(&Board {
                total: total.cloned(),
                mean: None,
                is_complement: false,
                ..board.clone()
            })?;
            question.model.statistics.is_total_negated = is_negated;
            question.model.check_signs(true).map(|()| question)
        };
        let mut above = vec![(question(summed, false)?, false)];
        if summed.is_some_and(Statistic::is_signed) {
            above.push((question(summed, true)?, true));
        }
        let below = match is_share {
            true => {
                let free = board
                    .check_outcomes()
                    .and_then(|()| Question::of_checked(&board.free()));
                Some(free.map_err(|error| error.among_free_paths(""))?)
            }
            false => board
                .mean
                .as_ref()
                .map(|_| question(None, false))
                .transpose()?,
        };
        Ok(Self {
            quotient: Quotient {
                above,
                below,
                is_share,
                is_complement: board.is_complement,
            },
            length: board.length,
            options: options.clone(),
        })
    }

    /// Refuses a sequence whose terms together pass the limits. It is for front ends, and not promised.
    #[doc(hidden)]
    pub fn admit_terms(
        indices: RangeInclusive<u64>,
        board: &dyn Fn(u64) -> Board,
        form: Form,
        options: &Options,
    ) -> Result<(), Error> {
        let (span, mut cost) = (indices.end() - indices.start(), Cost::default());
        for sample in 0..SAMPLED_TERMS {
            let term = Self::of_term(
                &board(indices.end() - span / SAMPLED_TERMS * sample),
                options,
            )?;
            let (tree, own) = term.first_route(form)?;
            let planning = Planner::planned_nanos(&term.quotient.first().model, &tree);
            cost = cost.then(
                (own + Cost::time(planning)).times((span as f64 + 1.0) / SAMPLED_TERMS as f64),
            );
        }
        options.admit(cost)
    }

    /// The method that would be tried first, and its estimate. The wording may change between releases.
    ///
    /// # Errors
    ///
    /// [`Error::TooLarge`] past the limits, and [`Error::Invalid`] if there are infinitely many states.
    pub fn explain(&self, form: Form) -> Result<String, Error> {
        let (tree, cost) = self.first_route(form)?;
        self.options.admit(cost)?;
        let numbers = match form {
            Form::Rounded => "in 127-bit floats where they settle the rounding".to_owned(),
            Form::Exact => "in exact fractions".to_owned(),
            Form::Residue(modulus) => format!("modulo {}", modulus.get()),
        };
        Ok(format!(
            "{} ({numbers}, {})",
            tree.explain(),
            crate::run::estimate::describe(cost)
        ))
    }

    /// Each rounded half to even to 17 digits, however small it is, as `0.710208`, `6` or `1.5e-7`. A
    /// probability has the form of [`Probability`].
    ///
    /// # Errors
    ///
    /// See [`Ratios`].
    pub fn decimals(&self) -> Result<Vec<String>, Error> {
        let digits = Precision::DECIMAL;
        let texts = match self.quotient.is_share {
            true => self.rounded(probability::interval_text, probability::fraction_text),
            false => self.rounded(
                |interval| Some(digits.of_interval(interval)?.plain()),
                |exact| digits.of_fraction(exact).plain(),
            ),
        };
        Ok(self.trim(texts?, |text| text == "0"))
    }

    /// Each as the nearest float.
    ///
    /// # Errors
    ///
    /// See [`Ratios`].
    pub fn floats(&self) -> Result<Vec<f64>, Error> {
        let bits = Precision::BINARY;
        let rounded = self.rounded(
            |interval| bits.of_interval(interval),
            |exact| bits.of_fraction(exact),
        )?;
        Ok(self
            .trim(rounded, |value| *value == Default::default())
            .into_iter()
            .map(|value| value.float())
            .collect())
    }

    /// Each as its numerator and its denominator, in lowest terms.
    ///
    /// # Errors
    ///
    /// See [`Ratios`].
    pub fn fractions(&self) -> Result<Vec<(BigInt, BigUint)>, Error> {
        let fractions = self.trim(self.exact(true)?, |value| value.numerator.is_zero());
        Ok(fractions
            .into_iter()
            .map(
                |Fraction {
                     numerator,
                     denominator,
                 }| (numerator, denominator),
            )
            .collect())
    }

    /// Each numerator times the inverse of its denominator.
    ///
    /// # Errors
    ///
    /// See [`Ratios`]. A denominator that has no inverse even in lowest terms is [`Error::Invalid`].
    pub fn residues(&self, modulus: &Modulus) -> Result<Vec<u64>, Error> {
        Ok(self.trim(self.modular(modulus)?, |&residue| residue == 0))
    }

    fn trim<T>(&self, mut values: Vec<T>, is_zero: impl Fn(&T) -> bool) -> Vec<T> {
        let is_kept = Vec::from_iter(values.iter().map(|value| !is_zero(value)));
        values.truncate(trimmed(&is_kept, self.quotient.first().trims_zeros).len());
        values
    }
}
