//! Shortcuts in the plane. Each is a [`Solver`](crate::arithmetic::Solver) that names the rules that it
//! supports, and is offered no model with another.

mod band_powers;
mod corners;
mod distribution;
mod fuss_catalan;
mod gaussian;
mod inclusion_exclusion;
mod one_knight;
mod peaks;
mod q_binomial;
mod rectangle;
mod reflections;
mod region;
mod rows;
mod staircase;
mod step_powers;
mod strips;
mod total_area;
mod turns;

use std::sync::Arc;

use crate::arithmetic::Arithmetic;
use crate::model::{Normal, Statistics};
pub use corners::Corners;
pub use fuss_catalan::FussCatalan;
pub use gaussian::Gaussian;
pub use inclusion_exclusion::{Between, InclusionExclusion};
pub use one_knight::OneKnight;
pub use peaks::Peaks;
pub use q_binomial::QBinomial;
pub use reflections::images;
pub use region::{Basis, Region, Rule, Rules, Shape, Tightened};
pub use rows::{RowRecurrence, Rows, rows_workload};
pub use staircase::Staircase;
pub use step_powers::StepPowers;
pub use strips::Strips;
pub use total_area::TotalArea;
pub use turns::Turns;

/// What each shortcut is offered.
pub struct Problem<'a> {
    pub model: &'a Normal,
    pub arithmetic: Arithmetic<'a>,
    /// The model's points, if they form one. Its statistics come on top.
    region: Option<(Arc<Tightened>, Basis)>,
    /// Those of the region and of the statistics, unless no shortcut has such statistics.
    rules: Option<Rules>,
}

impl<'a> Problem<'a> {
    /// `None` if the model's points are a region that plainly has no path.
    pub fn new(model: &'a Normal, arithmetic: Arithmetic<'a>) -> Option<Self> {
        let region: Option<(Arc<Tightened>, _)> = match Region::under_statistics(model) {
            Some((region, basis)) => Some((region.tightened()?.into(), basis)),
            None => None,
        };
        // Every field is named here, so that a new one cannot go unclassified.
        let Statistics {
            limits,
            weights,
            total,
            is_total_negated: _,
            tallies,
            halting,
            odds,
        } = &model.statistics;
        let rules = match &region {
            Some((region, _)) if limits.is_empty() && halting.is_empty() && odds.is_none() => {
                let rules = region
                    .rules()
                    .with(Rule::Total, total.is_some())
                    .with(Rule::Weights, !weights.is_empty());
                Some(rules.with(Rule::Tallies, !tallies.is_empty()))
            }
            _ => None,
        };
        Some(Self {
            model,
            arithmetic,
            region,
            rules,
        })
    }

    /// Its region, if the model has no rules but these.
    #[inline]
    pub fn region(&self, supported: &[Rule]) -> Option<Arc<Tightened>> {
        let (region, _) = self.region.as_ref()?;
        (self.rules?.are_among(supported)).then(|| Arc::clone(region))
    }

    /// Whether the area of a path is that of its shape, with no strip beside it.
    fn starts_on_axis(&self) -> bool {
        (self.region.iter()).any(|(_, basis)| basis.is_unit() && basis.origin[1] == 0)
    }
}
