//! What a course does with statistics.

use crate::geometry::Span;
use crate::rules::Statistic;

/// The one statistic whose values are counted apart, as the coefficients of a polynomial.
#[derive(Clone, Debug, PartialEq)]
pub enum Tally {
    /// A count for each of the goal's values.
    ByValue(Statistic),
    /// One count for all of them.
    Summed(Statistic),
}

impl Tally {
    pub fn statistic(&self) -> &Statistic {
        let (Self::ByValue(statistic) | Self::Summed(statistic)) = self;
        statistic
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scoring {
    /// Each statistic comes once, and its values start at 0 or more.
    pub limits: Vec<(Statistic, Span)>,
    pub weights: Vec<(Statistic, u64)>,
    pub total: Option<Statistic>,
    pub tally: Option<Tally>,
}

impl Scoring {
    pub fn new(
        limits: &[(Statistic, Span)],
        weights: &[(Statistic, u64)],
        total: &Option<Statistic>,
        by: &Option<Statistic>,
    ) -> Self {
        let mut merged: Vec<(Statistic, Span)> = Vec::new();
        for (statistic, values) in limits {
            match merged.iter_mut().find(|(known, _)| known == statistic) {
                Some((_, known)) => *known = known.within(*values),
                None => merged.push((statistic.clone(), values.within(Span::from(0..)))),
            }
        }
        Self {
            limits: merged,
            weights: weights.to_vec(),
            total: total.clone(),
            tally: by.clone().map(Tally::ByValue),
        }
    }

    pub fn statistics(&self) -> impl Iterator<Item = &Statistic> {
        let Self {
            limits,
            weights,
            total,
            tally,
        } = self;
        (limits.iter().map(|(statistic, _)| statistic))
            .chain(weights.iter().map(|(statistic, _)| statistic))
            .chain(total)
            .chain(tally.iter().map(Tally::statistic))
    }

    pub fn is_empty(&self) -> bool {
        self.statistics().next().is_none()
    }
}
