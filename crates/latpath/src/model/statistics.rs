//! What a model does with statistics.

use crate::geometry::Span;
use crate::rules::Statistic;

/// A statistic whose values are counted apart, as the powers of a polynomial's variable.
#[derive(Clone, Debug, PartialEq)]
pub struct Tally {
    pub statistic: Statistic,
    /// Whether the goal's values give one count together, and not one each.
    pub is_summed: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Statistics {
    /// Each statistic comes once, and its values start at 0 or more.
    pub limits: Vec<(Statistic, Span)>,
    /// Each base is 2 or more.
    pub weights: Vec<(Statistic, u64)>,
    pub total: Option<Statistic>,
    pub tallies: Vec<Tally>,
}

impl Statistics {
    pub fn new(
        limits: &[(Statistic, Span)],
        weights: &[(Statistic, u64)],
        total: &Option<Statistic>,
        by: &Option<Statistic>,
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
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = &Statistic> {
        let Self {
            limits,
            weights,
            total,
            tallies,
        } = self;
        (limits.iter().map(|(statistic, _)| statistic))
            .chain(weights.iter().map(|(statistic, _)| statistic))
            .chain(total)
            .chain(tallies.iter().map(|tally| &tally.statistic))
    }

    pub fn is_empty(&self) -> bool {
        self.iter().next().is_none()
    }
}
