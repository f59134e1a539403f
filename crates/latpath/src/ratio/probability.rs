//! A count over that of the free paths.

use std::fmt;

use latpath_arith::{Fraction, Interval};
use num_bigint::{BigInt, BigUint};
use num_traits::{Signed, Zero};

use super::rounding::Precision;
use crate::error::Error;
use crate::model::Question;
use crate::rules::Board;
use crate::run::Options;

/// An exact fraction. It displays rounded half to even to 17 digits, however small it is, or as `0`
/// or `1` if it is exactly that.
///
/// ```
/// let board = latpath::Board::new(5, 4).where_in("area".parse()?, ..=3);
/// let probability = board.probability(&latpath::Options::new())?;
/// assert_eq!(probability.to_string(), "5.5555555555555556e-2");
/// assert_eq!(probability.into_parts(), (7u8.into(), 126u8.into()));
/// # Ok::<(), latpath::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Probability(Fraction);

impl Board {
    /// The count over that of [`Self::free`]. [`Self::ratios`] rounds it without the exact counts, which is faster.
    ///
    /// # Errors
    ///
    /// Those of [`Self::count`] for either board, of [`Self::check_outcomes`] and of
    /// [`Probability::new`]. A board with a [`total`](Self::total) is [`Error::Invalid`].
    pub fn probability(&self, options: &Options) -> Result<Probability, Error> {
        if self.total.is_some() {
            return Err(Error::invalid("a total has no probability"));
        }
        self.check_outcomes()?;
        let (plan, free) = (self.plan(options)?, self.free().plan(options)?);
        Probability::new(plan.count()?, free.count()?)
    }

    /// Checks that the free paths are separate outcomes, so that a share of them is a probability.
    ///
    /// ```
    /// let series = latpath::Board::plane().target(4.., ..);
    /// assert!(series.clone().length(7).check_outcomes().is_ok());
    /// assert!(series.length(..=7).check_outcomes().is_err());
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::Invalid`] if one free path is the beginning of another, as when paths run through a
    /// target, or if the board is too large to rule that out. Those of [`Self::plan`] for rules that
    /// make no sense.
    pub fn check_outcomes(&self) -> Result<(), Error> {
        self.check_rules()?;
        let free = Question::of_any(&self.free())?.model;
        // A tuple's paths each have one target.
        if self.pairing.is_some() && free.spatial_steps().heading().is_some() {
            return Ok(());
        }
        let verb = match free.is_prefix_free()? {
            Some(true) => return Ok(()),
            Some(false) => "can",
            None => "may",
        };
        Err(Error::lacking(
            format!(
                "there is no probability, as a path {verb} run on through a target, so that one outcome is the beginning of another; play every path out to the same length, or give targets that none can pass"
            ),
            &["chance"],
        ))
    }
}

impl Probability {
    /// From a count and that of the free paths.
    ///
    /// # Errors
    ///
    /// [`Error::Invalid`] if there are no free paths.
    pub fn new(count: BigUint, free: BigUint) -> Result<Self, Error> {
        if free == BigUint::ZERO {
            return Err(no_free_paths());
        }
        Ok(Self(Fraction {
            numerator: count.into(),
            denominator: free,
        }))
    }

    /// The two counts, which are not in lowest terms.
    pub fn into_parts(self) -> (BigUint, BigUint) {
        (self.0.numerator.into_parts().1, self.0.denominator)
    }

    /// The same in lowest terms. It is for front ends, and not promised.
    #[doc(hidden)]
    pub fn reduced(self, options: &Options) -> Result<(BigInt, BigUint), Error> {
        let cost = Fraction::reduction_cost(self.0.numerator.bits() as f64);
        let reduced = options.perform(cost, |work| self.0.reduced(work))?;
        Ok((reduced.numerator, reduced.denominator))
    }
}

impl fmt::Display for Probability {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&fraction_text(&self.0))
    }
}

pub fn no_free_paths() -> Error {
    Error::invalid("there is no probability, as even the bare board has no path between these ends")
}

pub fn fraction_text(fraction: &Fraction) -> String {
    match fraction.numerator.magnitude() {
        count if count.is_zero() => "0".to_owned(),
        count if *count == fraction.denominator => "1".to_owned(),
        _ => Precision::DECIMAL.of_fraction(fraction).scientific(),
    }
}

/// `None` if the rounding is in doubt, or whether it is exactly 1.
pub fn interval_text(interval: &Interval) -> Option<String> {
    if interval.is_zero() {
        return Some("0".to_owned());
    }
    let rest = interval
        .negated()
        .plus(&Interval::new(BigInt::ONE, BigInt::ONE, 0));
    Some(
        Precision::DECIMAL
            .of_interval(interval)
            .filter(|_| rest.low.is_positive())?
            .scientific(),
    )
}
