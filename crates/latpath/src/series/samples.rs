//! What all terms would take one by one, going by a few.

use latpath_arith::Cost;

use super::links::Link;
use super::terms::Terms;
use crate::arithmetic::{Arithmetic, Price};
use crate::error::Error;
use crate::plan::Planner;

/// To hand over one count, and each bit of it. Checked on tables, modular and exact.
pub const DELIVERY_NANOS: f64 = 40.0;
const BIT_NANOS: f64 = 0.3;

/// Terms with no path may lie between two that follow from each other, as odd lengths do for Dyck paths.
const MOST_SKIPPED: u128 = 4;

#[derive(Default)]
pub struct Samples {
    pub separate: Price,
    /// If any sampled term follows from earlier ones.
    pub linked: Option<Price>,
    pub delivery_nanos: f64,
    /// The decimal digits of all counts.
    pub digits: f64,
}

impl Samples {
    pub fn take(terms: &dyn Terms, planner: Planner) -> Result<Self, Error> {
        let (arithmetic, indices) = (planner.arithmetic, terms.samples());
        let planner = Planner {
            repeats: terms.len() as f64,
            ..planner
        };
        let share = terms.len() as f64 / indices.len() as f64;
        let (mut samples, mut linked) = (Self::default(), Price::default());
        let (mut has_links, mut farthest) = (false, Price::default());
        for index in indices {
            let question = terms.question(index)?;
            let tree = planner.plan(&question)?;
            let planning = Price::from(Cost::time(Planner::planned_nanos(&question.model, &tree)));
            let direct = tree.price.then(planning).times(share);
            samples.separate = samples.separate.then(direct);

            let bits = arithmetic
                .ring()
                .map_or(tree.price.bits, |ring| (ring.modulus() as f64).log2());
            samples.delivery_nanos += share * (DELIVERY_NANOS + bits * BIT_NANOS);
            samples.digits += share * (bits * std::f64::consts::LOG10_2 + 1.0);

            let finding = Price::from(Cost::time(terms.linking_nanos())).times(share);
            linked = linked.then(finding).then(match terms.link(index) {
                Some(link @ Link::Shaped(..)) => {
                    let earlier = (index.saturating_sub(MOST_SKIPPED)..index).rev();
                    let before = earlier.filter_map(|index| terms.link(index)?.stop()).next();
                    has_links |= link.stop().is_some_and(|stop| stop.follows(before));
                    let price = link.stop().map(|stop| stop.price(before, arithmetic));
                    // The first term stands for no other.
                    price
                        .unwrap_or_default()
                        .times(if index == 0 { 1.0 } else { share })
                }
                Some(Link::Recurrent(term)) => {
                    let price = term.price(arithmetic);
                    // A falling series would start again at each term.
                    let is_rising = price.own.nanos >= farthest.own.nanos;
                    (has_links, farthest) = (true, if is_rising { price } else { farthest });
                    price.times(if is_rising { 0.0 } else { share })
                }
                _ => direct,
            });
        }
        let can_link = has_links && !matches!(arithmetic, Arithmetic::Word);
        samples.linked = can_link.then(|| linked.then(farthest));
        Ok(samples)
    }
}
