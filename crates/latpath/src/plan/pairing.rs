//! When a determinant counts disjoint paths.
//!
//! It adds up the disjoint tuples of every pairing of the ends, with signs. That is the count only if
//! no other pairing has one: if paths cannot cross without meeting, and two paths that swap their
//! targets must cross.

use crate::course::{Course, Goal};
use crate::error::Error;
use crate::geometry::{Area, Vector};
use crate::region::Basis;

/// More paths than this are refused, before planning their matrix takes seconds.
const MOST_PATHS: usize = 1000;

/// Each start with its target.
pub fn pairs(course: &Course, goal: &Goal) -> Result<Vec<[Vector; 2]>, Error> {
    let (starts, targets) = (course.starts.len(), goal.targets.len());
    if starts != targets {
        return Err(Error::invalid(format!(
            "disjoint paths need one target for each start, but the starts number {starts} and the targets {targets}"
        )));
    }
    if starts > MOST_PATHS {
        let message = format!("{starts} disjoint paths are past the limit of {MOST_PATHS}");
        return Err(Error::past_limit(message));
    }
    let pair = |(start, target): (&Area, &Area)| Some([start.point()?, target.point()?]);
    let pairs: Option<_> = course.starts.iter().zip(&goal.targets).map(pair).collect();
    pairs.ok_or_else(|| Error::invalid("disjoint paths need single points as ends, not ranges"))
}

/// `false` if there is plainly no tuple, and an error if the determinant would not count them.
pub fn may_be_disjoint(course: &Course, goal: &Goal, pairs: &[[Vector; 2]]) -> Result<bool, Error> {
    check_rules_are_on_points(course, goal)?;
    let is_repeated = |(index, pair): (usize, &[Vector; 2])| {
        (pairs[..index].iter()).any(|other| other[0] == pair[0] || other[1] == pair[1])
    };
    let is_on_board = |&end: &Vector| course.terrain.edges.contains(end);
    if pairs.iter().enumerate().any(is_repeated) || !pairs.iter().flatten().all(is_on_board) {
        return Ok(false);
    }
    if pairs.len() == 1 {
        return Ok(true);
    }
    let Some([down, right]) = course.steps.basis() else {
        return Err(Error::invalid(format!(
            "disjoint paths need steps that cannot cross without sharing a point: two independent ones and perhaps their sum, unlike {}",
            course.steps
        )));
    };
    let origin = pairs[0][0];
    let basis = Basis {
        origin,
        down,
        right,
    };
    if let Some(index) = pairs
        .iter()
        .position(|&[start, _]| basis.coordinates(start).is_none())
    {
        return Err(Error::invalid(format!(
            "the paths from starts 1 and {} keep to different lattices, as walkers of unequal parity do, so they can cross without sharing a point",
            index + 1
        )));
    }
    // Whether one end is no farther down and no less far right than another.
    let precedes = |first: Vector, second: Vector| {
        (second - first).cross(right) >= 0 && down.cross(second - first) <= 0
    };
    for (later, second) in pairs.iter().enumerate() {
        for (earlier, first) in pairs[..later].iter().enumerate() {
            let numbers = format_args!("{} and {}", earlier + 1, later + 1);
            let order = |side: usize, name: &str| match precedes(first[side], second[side]) {
                false if !precedes(second[side], first[side]) => Err(Error::invalid(format!(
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

fn check_rules_are_on_points(course: &Course, goal: &Goal) -> Result<(), Error> {
    // Every field is named here, so that a new rule has to be judged.
    let Course {
        steps: _,
        terrain: _,
        starts: _,
        waypoints,
        no_cross,
        scoring,
        pairing: _,
        complement_in: _,
    } = course;
    let others = [
        (!waypoints.is_empty(), "a waypoint"),
        (*no_cross, "keeping to either side of the diagonal"),
        (!scoring.is_empty(), "a statistic"),
        (goal.lengths.is_some(), "a length"),
    ];
    match others.into_iter().find(|&(is_present, _)| is_present) {
        Some((_, rule)) => Err(Error::invalid(format!(
            "disjoint paths take rules on points only, and {rule} is a rule on a whole path"
        ))),
        None => Ok(()),
    }
}
