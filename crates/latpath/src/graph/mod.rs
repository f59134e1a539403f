//! A model as a graph: the points of its polytope times the states of an automaton.
//!
//! [`Sweep`] sums its paths row by row, or node by node along a [`Frontier`]. A [`TransferMatrix`] leaps
//! along a narrow strip and a [`Convolution`] through a wide plane, and a [`Chain`] solves for a walker who
//! may come back to a state.

mod automaton;
mod cells;
mod chain;
mod closed_cells;
mod convolution;
mod counter;
mod dfa;
mod frame;
mod frontier;
mod index;
mod layers;
mod legs;
mod loops;
mod outline;
mod path_bits;
mod polynomials;
mod running_sums;
mod size;
mod state;
mod strip;
mod sweep;
#[cfg(test)]
mod tests;
mod transfer_matrix;
mod window;

use crate::arithmetic::Semiring;
use crate::error::Error;
use crate::geometry::Vector;
use crate::model::{Model, Normal, Polytope};
use crate::rules::{Shares, Statistic};
pub use automaton::Automaton;
pub use chain::Chain;
pub use convolution::Convolution;
use frame::Frame;
pub use frontier::{Edge, Frontier, Node, Pass};
pub use index::Finish;
pub use size::{EDGE_NANOS, NODE_BYTES, Size};
pub use sweep::{Numbers, Sweep};
pub use transfer_matrix::TransferMatrix;

/// With a length or rays, up to this many waypoints are kept as state, each of which doubles the states.
const MOST_REMEMBERED_WAYPOINTS: usize = 4;

#[derive(Debug)]
pub struct Graph {
    pub model: Normal,
    pub polytope: Polytope,
    automaton: Automaton,
    /// The waypoints that paths meet in a fixed order. The automaton remembers any others.
    ordered: Vec<Vector>,
    /// Every step goes forward in this direction.
    heading: Vector,
    /// `None` if its coordinates would not fit in words.
    frame: Option<Frame>,
}

impl Graph {
    /// For a tightened model. `None` if there is plainly no path.
    pub fn new(model: Normal, polytope: Polytope) -> Result<Option<Self>, Error> {
        // Every field is named here, so that a new rule cannot be dropped on the way.
        let Model {
            steps,
            domain: _,
            starts: _,
            waypoints,
            statistics,
            goals: _,
        } = &*model;
        let spatial = model.spatial_steps();
        let most_remembered = if model.has_length() || steps.has_rays() {
            MOST_REMEMBERED_WAYPOINTS
        } else {
            0
        };
        let is_ordered = waypoints.len() > most_remembered && spatial.heading().is_some();
        let (ordered, remembered, heading) = match is_ordered {
            true => (
                legs::in_order(waypoints, &spatial),
                &[][..],
                spatial.heading(),
            ),
            false => (Some(Vec::new()), &waypoints[..], steps.heading()),
        };
        let automaton = Automaton::new(statistics, remembered, steps, &polytope)?;
        let (Some(ordered), Some(automaton)) = (ordered, automaton) else {
            return Ok(None);
        };
        Ok(Some(Self {
            heading: heading.expect("no path of a model returns").clone(),
            frame: Frame::new(&model, &polytope),
            model,
            polytope,
            automaton,
            ordered,
        }))
    }

    /// Whether some least value of a statistic is out of reach, so that there are prefixes but no paths.
    pub fn is_hopeless(&self) -> bool {
        self.automaton.is_hopeless
    }

    /// Whether it can be swept row by row. A row holds one number for each point. It meets waypoints in
    /// order only with no length, and a running sum forgets the point that a move left.
    fn suits_rows(&self) -> bool {
        let (model, has_rays) = (&self.model, self.model.steps.has_rays());
        self.frame.is_some()
            && model.statistics.tallies.is_empty()
            && (self.ordered.is_empty() || !model.has_length() && !has_rays)
            && !(has_rays && model.statistics.iter().any(Statistic::is_area))
    }

    /// A bound on how many times larger a row's words can be than those that they come from.
    fn growth(&self) -> f64 {
        let summed = self.frame.as_ref().map_or(1.0, Frame::longest_running_sum);
        self.automaton.growth.max(summed)
    }

    /// The chance of each move, or none if the model has no odds.
    fn chances<S: Semiring>(&self, semiring: &S) -> Vec<S::Value> {
        let (steps, odds) = (&self.model.steps, &self.model.statistics.odds);
        let chance = |shares: &Shares, symbol| {
            let chance = semiring.divide(
                &semiring.big(shares.of(symbol)),
                &semiring.big(&shares.denominator),
            );
            chance.expect("odds are summed only where their denominator has an inverse")
        };
        (odds
            .iter()
            .flat_map(|shares| steps.moves().iter().map(|step| chance(shares, step.symbol))))
        .collect()
    }

    /// How many points the starts have. Each is looked at, even a closed one.
    fn start_points(&self) -> f64 {
        self.model.starts.iter().map(|start| start.volume()).sum()
    }

    /// The highest power of the polynomials, which is 0 without a tally.
    fn degree(&self) -> u128 {
        let each = self
            .model
            .goals
            .iter()
            .map(|goal| self.automaton.degree(&goal.values));
        each.max().unwrap_or(0)
    }
}
