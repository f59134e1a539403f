//! Tuples of paths, and when a determinant counts the disjoint ones.
//!
//! It adds up the disjoint tuples of every pairing of the ends, with signs. That is the count only if
//! no other pairing has one: if paths cannot cross without meeting, and two paths that swap their
//! targets must cross.

use super::planner::Planner;
use super::tree::Tree;
use crate::error::Error;
use crate::geometry::{Cuboid, Vector};
use crate::model::{Factor, Goal, Model, Question};
use crate::planar::{Basis, Region};
use crate::rules::Pairing;

/// More paths than this are refused, before planning their matrix takes seconds.
const MOST_PATHS: usize = 1000;

impl Planner<'_> {
    /// One path from each start to its own target.
    pub(super) fn tuples(&self, question: &Question, pairing: Pairing) -> Result<Tree, Error> {
        let (model, goal, pairs) = (&question.model, question.goal(), pairs(question)?);
        let goals = Vec::from_iter(goal.targets.iter().map(|target| goal.at(target.clone())));
        let path = |start: &Cuboid, goal: &Goal| model.between(start.clone(), vec![goal.clone()]);
        let planner = self.repeated(pairs.len());
        if pairing == Pairing::Free {
            let paths = model.starts.iter().zip(&goals);
            let paths = paths.map(|(start, goal)| planner.plan_model(path(start, goal)));
            return Ok(Tree::product(
                "paths that may meet",
                paths.collect::<Result<_, _>>()?,
                self.arithmetic,
            ));
        }
        if !may_be_disjoint(question, &pairs)? {
            return Ok(Tree::no_path(1));
        }
        let row = |start: &Cuboid| {
            let first = path(start, &goals[0]).normalised(&mut Factor::default());
            let is_region = first.is_some_and(|first| Region::of(&first).is_some());
            let planning = Self::planning_nanos(model, is_region) * goals.len() as f64;
            let shared = planner.plan_model(model.between(start.clone(), goals.clone()));
            if shared
                .as_ref()
                .is_ok_and(|shared| shared.price.own.nanos < planning)
            {
                return shared;
            }
            let entry = |goal| planner.repeated(goals.len()).plan_model(path(start, goal));
            planner.best([
                goals
                    .iter()
                    .map(entry)
                    .collect::<Result<_, _>>()
                    .map(Tree::list),
                shared,
            ])
        };
        let rows = model.starts.iter().map(row).collect::<Result<_, _>>()?;
        Ok(Tree::determinant(rows, self.arithmetic.ring()))
    }
}

/// Each start with its target.
fn pairs(question: &Question) -> Result<Vec<[Vector; 2]>, Error> {
    let (model, goal) = (&question.model, question.goal());
    let (starts, targets) = (model.starts.len(), goal.targets.len());
    if starts != targets {
        return Err(Error::invalid(format!(
            "disjoint paths need one target for each start, but the starts number {starts} and the targets {targets}"
        )));
    }
    if starts > MOST_PATHS {
        let message = format!("{starts} disjoint paths are past the limit of {MOST_PATHS}");
        return Err(Error::past_limit(message));
    }
    let point = |end: &Cuboid| end.truncated(model.domain.dimension()).point();
    let pair = |(start, target)| Some([point(start)?, point(target)?]);
    let pairs: Option<_> = model.starts.iter().zip(&goal.targets).map(pair).collect();
    pairs.ok_or_else(|| Error::invalid("disjoint paths need single points as ends, not ranges"))
}

/// `false` if there is plainly no tuple, and an error if the determinant would not count them.
fn may_be_disjoint(question: &Question, pairs: &[[Vector; 2]]) -> Result<bool, Error> {
    check_rules_are_on_points(question)?;
    let model = &question.model;
    let is_repeated = |(index, pair): (usize, &[Vector; 2])| {
        (pairs[..index].iter()).any(|other| other[0] == pair[0] || other[1] == pair[1])
    };
    let is_on_board = |end: &Vector| model.domain.edges.contains(end);
    if pairs.iter().enumerate().any(is_repeated) || !pairs.iter().flatten().all(is_on_board) {
        return Ok(false);
    }
    if pairs.len() == 1 {
        return Ok(true);
    }
    let Some(basis) = Basis::new(pairs[0][0].clone(), &model.steps) else {
        return Err(Error::invalid(format!(
            "disjoint paths need steps that cannot cross without sharing a point: two independent ones and perhaps their sum, unlike {}",
            model.steps
        )));
    };
    if let Some(index) = pairs
        .iter()
        .position(|[start, _]| basis.coordinates(start).is_none())
    {
        return Err(Error::invalid(format!(
            "the paths from starts 1 and {} keep to different lattices, as walkers of unequal parity do, so they can cross without sharing a point",
            index + 1
        )));
    }
    // Whether one end is no farther down and no less far right than another.
    let precedes = |first: &Vector, second: &Vector| {
        let [down, right] = basis.scaled(&(second - first));
        down >= 0 && right <= 0
    };
    for (later, second) in pairs.iter().enumerate() {
        for (earlier, first) in pairs[..later].iter().enumerate() {
            let numbers = format_args!("{} and {}", earlier + 1, later + 1);
            let order = |side: usize, name: &str| match precedes(&first[side], &second[side]) {
                false if !precedes(&second[side], &first[side]) => Err(Error::invalid(format!(
                    "disjoint paths need their {name} side by side across the direction of travel, but of {name} {numbers} one is ahead of the other"
                ))),
                order => Ok(order),
            };
            if order(0, "starts")? != order(1, "targets")? {
                return Err(Error::invalid(format!(
                    "disjoint paths need their starts and targets in the same order, but paths {numbers} swap sides"
                )));
            }
        }
    }
    Ok(true)
}

fn check_rules_are_on_points(question: &Question) -> Result<(), Error> {
    // Every field is named here, so that a new rule has to be judged.
    let Model {
        steps: _,
        domain: _,
        starts: _,
        goals: _,
        waypoints,
        statistics,
    } = &question.model;
    let others = [
        (!waypoints.is_empty(), "a waypoint"),
        (question.no_cross, "keeping to either side of the diagonal"),
        (!statistics.halting.stops.is_empty(), "a stop"),
        (!statistics.is_empty(), "a statistic"),
        (question.model.has_length(), "a length"),
    ];
    match others.into_iter().find(|&(is_present, _)| is_present) {
        Some((_, rule)) => Err(Error::invalid(format!(
            "disjoint paths take rules on points only, and {rule} is a rule on a whole path"
        ))),
        None => Ok(()),
    }
}
