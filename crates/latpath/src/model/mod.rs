//! A question as a model of paths, and the normal form in which every solver takes it.
//!
//! A length is one more coordinate, which each step raises by 1. So every model has a heading in which
//! all its steps go forward, but for that of a walker who may go on for ever.

mod avoidance;
mod bounds;
mod domain;
mod enclosure;
mod failures;
mod halting;
mod normal;
mod polytope;
mod prefixes;
mod question;
mod statistics;
mod tightening;

use std::sync::Arc;

use crate::error::Error;
use crate::geometry::{Cuboid, Span, Vector, union};
use crate::rules::{Board, Statistic, Steps};
pub use domain::{Domain, Walls, closed_by};
pub use halting::Halting;
pub use normal::{Factor, Normal};
pub use polytope::Polytope;
pub use question::{Question, trimmed};
pub use statistics::{Statistics, Tally};

/// Rectangles that cross make quadratically many pieces. This many are planned within a second.
const MOST_PIECES: usize = 100_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Model {
    pub steps: Steps,
    pub domain: Domain,
    /// They share no point, unless a question pairs them with the targets. They may pass the edges.
    pub starts: Vec<Cuboid>,
    /// Distinct, and without a length.
    pub waypoints: Vec<Vector>,
    pub statistics: Statistics,
    /// Each has counts of its own. The terms of a sequence can be the goals of one model.
    pub goals: Vec<Goal>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Goal {
    /// They share no point, unless a question pairs them with the starts.
    pub targets: Vec<Cuboid>,
    /// For each tally, the values that are asked for. They have both ends, and only a fold's may be negative.
    pub values: Cuboid,
}

impl Goal {
    /// The same goal at another target.
    pub fn at(&self, target: Cuboid) -> Self {
        Self {
            targets: vec![target],
            values: self.values.clone(),
        }
    }
}

impl Model {
    /// The rules of a checked board on single paths, as they were given. Ends and blocks off the board
    /// count as closed.
    pub fn of(board: &Board) -> Result<Self, Error> {
        // Every rule is named here, so that a new one cannot be left out.
        let Board {
            dimension: _,
            sides: _,
            steps: _,
            diagonal_steps: _,
            barriers,
            starts,
            targets,
            waypoints,
            length,
            limits,
            weights,
            total,
            by,
            values,
            pairing,
            stops,
            odds,
            // These are the question's.
            no_cross: _,
            is_complement: _,
            mean: _,
            contradicted: _,
            presets: _,
        } = board;
        let (edges, counting) = (board.edges(), |span: Span| span.within(Span::from(0..)));
        let ends = |given: &[Cuboid], default: Cuboid, edges: &Cuboid, lengths: Option<Span>| {
            let inside = || given.iter().map(|end| end.within(edges)).collect();
            let mut ends = match given {
                [] => vec![default],
                _ if pairing.is_some() => given.to_vec(),
                _ => union(inside(), given.len().max(MOST_PIECES)).ok_or_else(too_many_pieces)?,
            };
            if let Some(lengths) = lengths {
                ends.iter_mut().for_each(|end| end.push(lengths));
            }
            Ok::<_, Error>(ends)
        };
        let (steps, mut waypoints) = (board.all_steps(), waypoints.clone());
        waypoints.sort_unstable();
        waypoints.dedup();
        let (origin, ends_anywhere) = (
            Vector::zero(edges.len()),
            odds.is_some() || board.sides.is_none(),
        );
        let default_target = if ends_anywhere {
            edges.clone()
        } else {
            (&edges.highest()).into()
        };
        // A walker that stops takes fewer steps.
        let lengths = length.map(|length| match odds.is_some() && !stops.is_empty() {
            true => Span::new(0, length.high),
            false => counting(length),
        });
        let asked = |statistic: &Statistic| match values.unwrap_or(Span::ALL) {
            values if statistic.is_signed() => values,
            values => counting(values),
        };
        let mut statistics = Statistics::new(limits, weights, total, by);
        statistics.halting.stops.clone_from(stops);
        statistics.odds = odds
            .as_ref()
            .map(|odds| odds.shares(&steps))
            .transpose()?
            .map(Arc::new);
        let steps = match &statistics.odds {
            Some(shares) => steps.filtered(|step| shares.of(step.symbol).bits() > 0),
            None => steps,
        };
        let folds = Vec::from_iter(
            (statistics.limits).extract_if(.., |(statistic, _)| statistic.is_signed()),
        );
        let mut model = Self {
            steps: length.map_or_else(|| steps.clone(), |_| steps.with_length()),
            starts: ends(
                starts,
                (&origin).into(),
                &Cuboid::default(),
                length.map(|_| 0.into()),
            )?,
            goals: vec![Goal {
                targets: ends(targets, default_target, &edges, lengths)?,
                values: by.iter().map(asked).collect(),
            }],
            domain: Domain::new(edges, barriers)?,
            waypoints,
            statistics,
        };
        for (statistic, values) in folds {
            statistic
                .fold()
                .into_iter()
                .for_each(|(fold, form)| model.limit(fold, &form, values));
        }
        if !stops.is_empty() && (odds.is_some() || ends_anywhere && targets.is_empty()) {
            model.end_on_halting(length.filter(|_| odds.is_some()));
        }
        Ok(model)
    }

    /// Whether its last coordinate is the length.
    pub fn has_length(&self) -> bool {
        self.steps.dimension() > self.domain.dimension()
    }

    /// The steps without the length.
    pub fn spatial_steps(&self) -> Steps {
        self.steps.truncated(self.domain.dimension())
    }

    /// The same paths with no rays, but each of their moves that a path has room for.
    pub fn spelled_out(mut self) -> Result<Self, Error> {
        if self.steps.has_rays() {
            self.steps = match Polytope::new(&self)? {
                Some(polytope) => self.steps.spelled_out(&polytope.bounds)?,
                None => self.steps.filtered(|_| false),
            };
        }
        Ok(self)
    }

    pub fn targets(&self) -> impl Iterator<Item = &Cuboid> + Clone {
        self.goals.iter().flat_map(|goal| &goal.targets)
    }

    pub fn only_start(&self) -> Option<Vector> {
        only(&self.starts)?.point()
    }

    pub fn only_target(&self) -> Option<Vector> {
        only(&only(&self.goals)?.targets)?.point()
    }

    /// Whether its rules are all on points, so that a path has nothing to remember.
    pub fn is_memoryless(&self) -> bool {
        self.waypoints.is_empty() && self.statistics.is_empty()
    }

    /// How many counts a goal asks for.
    pub fn outputs_of(&self, goal: &Goal) -> usize {
        let tallies = self.statistics.tallies.iter().zip(goal.values.iter());
        let listed = tallies.filter(|(tally, _)| !tally.is_summed);
        listed.map(|(_, values)| values.len()).product::<f64>() as usize
    }

    pub fn outputs(&self) -> usize {
        let each = self.goals.iter().map(|goal| self.outputs_of(goal));
        each.fold(0, usize::saturating_add)
    }

    /// The same rules between other ends. Its own are not cloned, since this is called for each of them.
    pub fn between(&self, start: Cuboid, goals: Vec<Goal>) -> Self {
        Self {
            steps: self.steps.clone(),
            domain: self.domain.clone(),
            starts: vec![start],
            waypoints: self.waypoints.clone(),
            statistics: self.statistics.clone(),
            goals,
        }
    }
}

fn only<T>(list: &[T]) -> Option<&T> {
    list.first().filter(|_| list.len() == 1)
}

fn too_many_pieces() -> Error {
    Error::past_limit(format!(
        "the rectangles of ends cut each other into more pieces than the limit of {MOST_PIECES}"
    ))
}
