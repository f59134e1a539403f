//! A count over that of the free paths.

use std::cmp::Ordering;
use std::f64::consts::LOG10_2;
use std::fmt;

use num_bigint::BigUint;
use num_integer::Integer;
use num_traits::Pow;

use crate::error::Error;
use crate::model::Model;
use crate::rules::Board;
use crate::run::Options;

/// As many as tell any two `f64` apart.
const DIGITS: u32 = 17;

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
pub struct Probability {
    count: BigUint,
    free: BigUint,
}

impl Board {
    /// The count over that of [`Self::free`].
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
        let free = Model::of(&self.free())?;
        // A tuple's paths each have one target.
        if self.pairing.is_some() && free.spatial_steps().heading().is_some() {
            return Ok(());
        }
        let verb = match free.is_prefix_free()? {
            Some(true) => return Ok(()),
            Some(false) => "can",
            None => "may",
        };
        Err(Error::invalid(format!(
            "there is no probability, as a path {verb} run on through a target, so that one outcome is the beginning of another; play every path out to the same length, or give targets that none can pass"
        )))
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
            return Err(Error::invalid(
                "there is no probability, as even the bare board has no path between these ends",
            ));
        }
        Ok(Self { count, free })
    }

    /// The two counts, which are not in lowest terms.
    pub fn into_parts(self) -> (BigUint, BigUint) {
        (self.count, self.free)
    }

    /// The fraction over 10 to the power `exponent`, to [`DIGITS`] − 1 decimals and without its point.
    fn rounded(&self, exponent: i64) -> BigUint {
        let scale = i64::from(DIGITS) - 1 - exponent;
        let power = |exponent: i64| Pow::pow(BigUint::from(10u8), exponent.max(0) as u64);
        let divisor = &self.free * power(-scale);
        let (digits, rest) = (&self.count * power(scale)).div_rem(&divisor);
        match (rest * 2u8).cmp(&divisor) {
            Ordering::Less => digits,
            Ordering::Equal if digits.is_even() => digits,
            _ => digits + 1u8,
        }
    }
}

impl fmt::Display for Probability {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.count == BigUint::ZERO || self.count == self.free {
            return f.pad(if self.count == self.free { "1" } else { "0" });
        }
        // This is at most the true exponent, which is the first that leaves few enough digits.
        let bits = self.count.bits() as f64 - self.free.bits() as f64 - 1.0;
        let mut exponent = (bits * LOG10_2 - 0.01).floor() as i64;
        loop {
            let digits = self.rounded(exponent).to_string();
            if digits.len() == DIGITS as usize {
                return f.pad(&format!("{}.{}e{exponent}", &digits[..1], &digits[1..]));
            }
            exponent += 1;
        }
    }
}
