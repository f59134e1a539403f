//! Checks that a typed rule's numbers are within their limits for every n, and meet the board.

use latpath::expr::{NO_VALUE, axis_name};

use super::rule::{Rule, Value, off_board};
use super::sizes::{Probes, Sizes};
use super::term::Interval;
use crate::error::{Error, Result};
use crate::setting::Takes;
use crate::wording::quoted;

impl Rule {
    /// The checks that need no board. Its range may be negative if it `is_signed`.
    pub fn check(&self, sizes: &Sizes, is_signed: bool) -> Result {
        let check = |interval: &Interval| {
            self.check_interval(interval, sizes.probes(interval.terms())?, is_signed)
        };
        self.intervals()
            .iter()
            .try_for_each(check)
            .map_err(|error| error.in_value_of(self.setting))
    }

    fn check_interval(&self, interval: &Interval, probes: Probes, is_signed: bool) -> Result {
        let (takes, fault) = (self.setting.spec().takes, |n, what| {
            format!("{} {what}", self.name(n))
        });
        let is_count = matches!(self.value, Value::Range(_));
        // A band and a knight may lie anywhere.
        let has_limits = !matches!(takes, Takes::Band(_)) && (is_count || self.place().is_some());
        for n in probes.clone() {
            let (low, high) = interval.ends(n);
            return Err(match takes {
                _ if !interval.terms().all(|term| term.has_value(n)) => {
                    Error::invalid(fault(n, NO_VALUE))
                }
                Takes::Band(_) if low > high => {
                    Error::invalid(format!("the band {}", fault(n, "is empty: LO is above HI")))
                }
                Takes::Values(_) if !is_signed && interval.low.is_some() && low < 0 => {
                    Error::invalid(fault(
                        n,
                        "starts below 0, where this statistic has no values",
                    ))
                }
                _ if has_limits && !interval.is_within_limit(n) => {
                    Error::too_large(fault(n, "is past the limit of 1e18"))
                }
                _ => continue,
            });
        }
        at_any(probes, |n| match interval.ends(n) {
            (low, high) if has_limits && low > high => Err(Error::invalid(fault(
                n,
                "has a range that starts above its end",
            ))),
            (_, ..0) if has_limits && is_count && !is_signed => Err(Error::invalid(fault(
                n,
                "holds no number that is 0 or more",
            ))),
            _ => Ok(()),
        })
    }

    /// Checks that its place, if it has one, meets the largest board.
    pub fn check_meets(&self, sides: &[u64], sizes: &Sizes, origin: u64) -> Result {
        let Some(place) = self.place() else {
            return Ok(());
        };
        let outcome = at_any(sizes.probes(place.iter().flat_map(Interval::terms))?, |n| {
            for (axis, (interval, &side)) in place.iter().zip(sides).enumerate() {
                let (low, high) = interval.ends(n);
                if high < 0 || low > side.into() {
                    return Err(off_board(
                        &self.name(n),
                        axis_name(axis, sides.len()),
                        side,
                        origin,
                    ));
                }
            }
            Ok(())
        });
        outcome.map_err(|error| error.in_value_of(self.setting))
    }

    fn name(&self, n: u64) -> String {
        match self.uses_n() {
            true => format!("{} at n = {n}", quoted(&self.text)),
            false => quoted(&self.text),
        }
    }
}

/// What moves with n may be empty or off the board for some terms of a sequence, as `1..n` is at 0. The
/// fault is that of the last.
fn at_any(probes: Probes, check: impl Fn(u64) -> Result) -> Result {
    let mut outcome = Ok(());
    for n in probes {
        outcome = check(n);
        if outcome.is_ok() {
            break;
        }
    }
    outcome
}
