//! The general sweep, which counts any course: each point, in each state, adds up those that step to it.
//!
//! It has two orders. [`layers`] goes row by row through a lattice, in SIMD. [`nodes`] goes point by
//! point through those that paths reach, which suits polynomials and long steps.

mod cells;
mod closures;
mod cost;
mod finishes;
mod frame;
mod itinerary;
mod layers;
mod ledger;
mod machine;
mod nodes;
mod powers;
mod setup;
#[cfg(test)]
mod tests;
mod walker;

use latpath_arith::modular::Ring;
use latpath_arith::recurrence::{BigNumbers, Limbs, NarrowResidues, Semiring, WideResidues};
use latpath_arith::{Cancelled, Cost, Work};
use num_bigint::BigUint;

pub use cost::{Census, EDGE_NANOS};
use frame::Frame;
pub use powers::Powers;
pub use setup::Setup;
pub use walker::Walker;

#[derive(Clone, Copy, Debug)]
enum Words {
    Limbs(Limbs),
    Big(BigNumbers),
    Narrow(NarrowResidues),
    Wide(WideResidues),
}

#[derive(Debug)]
pub struct Sweep {
    setup: Setup,
    /// The rows of [`layers`], if it goes that way.
    frame: Option<Frame>,
    words: Words,
    pub cost: Cost,
    /// A bound on the bits of a count.
    pub bits: f64,
}

impl Sweep {
    /// Takes the cheaper order. Counts are exact if there is no `ring`.
    pub fn new(setup: Setup, ring: Option<Ring>) -> Self {
        let frame = Frame::new(&setup);
        let census = Census::with_frame(&setup, frame.as_ref());
        let words = match ring {
            Some(ring) if ring.modulus() <= NarrowResidues::MAX_MODULUS => {
                Words::Narrow(NarrowResidues(ring))
            }
            Some(ring) => Words::Wide(WideResidues(ring)),
            None => {
                let big = Words::Big(BigNumbers {
                    bits: census.bits / 2.0,
                });
                Limbs::with_growth(setup.ledger.growth).map_or(big, Words::Limbs)
            }
        };
        let size = match &words {
            Words::Limbs(limbs) => census.number_size(limbs),
            Words::Big(big) => census.number_size(big),
            Words::Narrow(narrow) => census.number_size(narrow),
            Words::Wide(wide) => census.number_size(wide),
        };
        let by_nodes = census.nodes_cost(&setup, size);
        let by_layers = frame
            .filter(|_| setup.suits_layers())
            .map(|frame| (frame, census.layers_cost(&setup, size)))
            .filter(|(_, cost)| cost.nanos <= by_nodes.nanos);
        Self {
            cost: by_layers.as_ref().map_or(by_nodes, |&(_, cost)| cost),
            frame: by_layers.map(|(frame, _)| frame),
            bits: census.bits,
            setup,
            words,
        }
    }

    /// The counts of each goal in turn. Residues are not yet reduced.
    pub fn counts(&self, work: &Work) -> Result<Vec<BigUint>, Cancelled> {
        match &self.words {
            Words::Limbs(limbs) => self.counts_in(limbs, work),
            Words::Big(big) => self.counts_in(big, work),
            Words::Narrow(narrow) => self.counts_in(narrow, work),
            Words::Wide(wide) => self.counts_in(wide, work),
        }
    }

    fn counts_in(&self, semiring: &impl Semiring, work: &Work) -> Result<Vec<BigUint>, Cancelled> {
        match &self.frame {
            Some(frame) => layers::sweep(&self.setup, frame, semiring, work),
            None => nodes::sweep(&self.setup, semiring, work),
        }
    }

    pub fn explain(&self) -> String {
        let subject = match self.setup.ledger.states {
            1.0 => "each point".to_owned(),
            states => format!("each point, in up to {states:.0} states,"),
        };
        let values = match self.setup.course.scoring.tally {
            Some(_) => ", with a count for each value of the statistic",
            None => "",
        };
        let order = match self.frame {
            Some(_) => "whole rows at a time",
            None => "one at a time",
        };
        format!("sweep: {subject} adds up the points that step to it{values}, {order}")
    }
}

#[cfg(test)]
impl Sweep {
    /// The same sweep in each order that applies.
    pub fn in_each_order(setup: &Setup, ring: Option<Ring>) -> impl Iterator<Item = Self> {
        let frames = Frame::new(setup).filter(|_| setup.suits_layers()).map(Some);
        let sweep = move |frame| Self {
            frame,
            ..Self::new(setup.clone(), ring)
        };
        frames.into_iter().chain([None]).map(sweep)
    }
}
