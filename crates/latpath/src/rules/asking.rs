//! The rules on statistics, and those that say what is asked about a board's paths.

use super::board::set_once;
use super::{Board, Odds, Pairing, Statistic};
use crate::geometry::Span;

impl Board {
    /// Keeps the paths whose statistic is 0.
    pub fn avoid(self, statistic: Statistic) -> Self {
        self.where_in(statistic, 0)
    }

    /// Keeps the paths whose statistic is a value or in a range.
    pub fn where_in(mut self, statistic: Statistic, values: impl Into<Span>) -> Self {
        self.limits.push((statistic, values.into()));
        self
    }

    /// Counts each path `base` to the power of its statistic times.
    pub fn weight(mut self, statistic: Statistic, base: u64) -> Self {
        self.weights.push((statistic, base));
        self
    }

    /// Makes the count the sum of the statistic over all paths, each times its weight. One that could be
    /// negative is for [`Self::ratios`].
    pub fn total(mut self, statistic: Statistic) -> Self {
        set_once(&mut self.total, statistic, "total", &mut self.contradicted);
        self
    }

    /// Makes [`Self::ratios`] give the statistic's [`Self::total`] over the count, or for a chance its
    /// expectation given the event.
    pub fn mean(mut self, statistic: Statistic) -> Self {
        set_once(&mut self.mean, statistic, "mean", &mut self.contradicted);
        self
    }

    /// Makes [`Self::ratios`] give the chance that a walker halts at a target, and has broken no rule.
    ///
    /// It leaves one start, and draws each step by these odds. It halts at its first [`Self::stop`], or after
    /// its [`Self::length`]. With no target it may halt anywhere, and leaving the board breaks a rule. With no
    /// length it may go on for ever, but among finitely many points.
    pub fn chance(mut self, odds: Odds) -> Self {
        set_once(&mut self.odds, odds, "chance", &mut self.contradicted);
        self
    }

    /// Makes [`Self::counts`] give a count for each value 0, 1, 2, … of the statistic. Zeros at the
    /// end are left out, but one count always stays. If a value could be negative, it needs [`Self::values`].
    ///
    /// With two or three statistics there is a count for each combination of their [`Self::ranges`].
    pub fn by(mut self, statistic: Statistic) -> Self {
        self.by.push(statistic);
        self
    }

    /// Makes [`Self::by`] give exactly these values, zeros included.
    pub fn values(mut self, values: impl Into<Span>) -> Self {
        set_once(
            &mut self.values,
            values.into(),
            "values",
            &mut self.contradicted,
        );
        self
    }

    /// Counts the free paths that break some rule. Free paths are those on the bare rectangle or
    /// plane, with the same ends, stops, steps, length and weights. Free tuples of paths may meet.
    pub fn complement(mut self) -> Self {
        self.is_complement = true;
        self
    }

    /// The board of the free paths, which [`Self::complement`] and [`Self::probability`] compare with.
    pub fn free(&self) -> Self {
        Self {
            sides: self.sides.clone(),
            steps: self.steps.clone(),
            diagonal_steps: self.diagonal_steps,
            starts: self.starts.clone(),
            targets: self.targets.clone(),
            length: self.length,
            stops: self.stops.clone(),
            pairing: self.pairing.map(|_| Pairing::Free),
            weights: self.weights.clone(),
            ..Self::space(self.dimension)
        }
    }
}
