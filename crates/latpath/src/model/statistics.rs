//! What a model does with statistics, and its other rules on whole paths.

use std::sync::Arc;

use super::Halting;
use crate::geometry::Span;
use crate::rules::{Shares, Statistic};

/// A statistic whose values are counted apart, as the powers of a polynomial's variable.
#[derive(Clone, Debug, PartialEq)]
pub struct Tally {
    pub statistic: Statistic,
    /// Whether the goal's values give one count together, and not one each.
    pub is_summed: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Statistics {
    /// Each statistic comes once, and its values start at 0 or more. None is a fold.
    pub limits: Vec<(Statistic, Span)>,
    /// Each base is 2 or more.
    pub weights: Vec<(Statistic, u64)>,
    /// It takes values below 0 as 0, or with `is_total_negated` those above, and then the opposite.
    pub total: Option<Statistic>,
    pub is_total_negated: bool,
    pub tallies: Vec<Tally>,
    pub halting: Halting,
    /// Each path counts the product of its moves' chances.
    pub odds: Option<Arc<Shares>>,
}

impl Statistics {
    pub fn new(
        limits: &[(Statistic, Span)],
        weights: &[(Statistic, u64)],
        total: &Option<Statistic>,
        by: &[Statistic],
    ) -> Self {
        let mut merged: Vec<(Statistic, Span)> = Vec::new();
        let weightless = weights.iter().filter(|(_, base)| *base == 0);
        let avoided = weightless.map(|(statistic, _)| (statistic.clone(), Span::from(0)));
        for (statistic, values) in limits.iter().cloned().chain(avoided) {
            match merged
                .iter_mut()
                .find(|(known, _)| known.measure == statistic.measure)
            {
                Some((_, known)) => *known = known.within(values),
                None if statistic.is_signed() => merged.push((statistic, values)),
                None => merged.push((statistic, values.within(Span::from(0..)))),
            }
        }
        let by_value = |statistic: &Statistic| Tally {
            statistic: statistic.clone(),
            is_summed: false,
        };
        Self {
            limits: merged,
            weights: Vec::from_iter(weights.iter().filter(|(_, base)| *base > 1).cloned()),
            total: total.clone(),
            tallies: by.iter().map(by_value).collect(),
            ..Self::default()
        }
    }

    /// Whether it has rules besides those of [`Self::iter`].
    pub fn has_walker_rules(&self) -> bool {
        !self.halting.is_empty() || self.odds.is_some()
    }

    pub fn iter(&self) -> impl Iterator<Item = &Statistic> {
        let Self {
            limits,
            weights,
            total,
            is_total_negated: _,
            tallies,
            halting: _,
            odds: _,
        } = self;
        (limits.iter().map(|(statistic, _)| statistic))
            .chain(weights.iter().map(|(statistic, _)| statistic))
            .chain(total)
            .chain(tallies.iter().map(|tally| &tally.statistic))
    }

    pub fn is_empty(&self) -> bool {
        self.iter().next().is_none() && !self.has_walker_rules()
    }
}
