//! How far a sequence must be followed before all its rules have told on it.
//!
//! Dyck paths below a height of 500 are the Catalan numbers for 500 terms. So a guess is tested at an n for
//! which the paths have room to reach the farthest thing that the rules name, and to come back.

use super::Guesser;
use crate::geometry::{Cuboid, Span};
use crate::rules::{Barriers, Board, Condition, Measure};

/// To a point and back takes this many steps for each unit of its largest coordinate, in the plane.
const STEPS_PER_UNIT: f64 = 4.0;

pub struct Horizon {
    /// The largest number in the rules, without what grows with n.
    pub largest: u128,
    /// How many terms it lies past those that a formula was found from.
    pub distance: f64,
}

impl Horizon {
    pub fn of(first: u64, board: &dyn Fn(u64) -> Board) -> Self {
        let (near, baseline) = (board(first), Guesser::REACH / 2);
        let (mut largest, mut slowest) = (1.0f64, f64::INFINITY);
        for (near, far) in numbers(&near)
            .into_iter()
            .zip(numbers(&board(first + baseline)))
        {
            let slope = (far - near) / baseline as f64;
            largest = largest.max(near.abs().min((near - slope * first as f64).abs()));
            slowest = if slope == 0.0 {
                slowest
            } else {
                slowest.min(slope.abs())
            };
        }
        let steps = near.all_steps();
        let longest = steps
            .vectors()
            .flat_map(|step| step.iter())
            .map(|value| value.unsigned_abs())
            .max();
        Self {
            largest: largest as u128,
            distance: STEPS_PER_UNIT * largest * longest.unwrap_or(1) as f64 / slowest,
        }
    }
}

/// The coordinates, lengths and limits in a board's rules, in a fixed order. A long list gives its largest.
fn numbers(board: &Board) -> Vec<f64> {
    let Barriers {
        knights,
        blocks,
        more_blocks,
        areas,
        grid,
        bands,
        kept,
        bounds,
    } = &board.barriers;
    let listed = blocks
        .iter()
        .chain(more_blocks)
        .map(|block| block.x.max(block.y))
        .max();
    let drawn = grid
        .iter()
        .map(|grid| grid.rows().max(grid.columns()))
        .chain(bounds.iter().map(|rows| rows.len()))
        .max();
    let mut all = vec![listed.unwrap_or(0) as f64, drawn.unwrap_or(0) as f64];
    all.extend(board.sides.iter().flatten().map(|&side| side as f64));

    let statistics = (board.limits.iter().map(|(statistic, _)| statistic))
        .chain(board.weights.iter().map(|(statistic, _)| statistic))
        .chain(&board.total);
    let mut conditions = Vec::from_iter(kept.iter().chain(&board.stops));
    for statistic in statistics {
        match &statistic.measure {
            Measure::Matches(pattern, condition) => {
                all.push(pattern.depth() as f64);
                conditions.extend(condition);
            }
            Measure::Fold(_, form) => conditions.push(form),
            Measure::Area => {}
        }
    }
    all.extend(
        conditions
            .into_iter()
            .flat_map(Condition::numbers)
            .map(|number| number as f64),
    );

    let cuboids = board.targets.iter().chain(&board.starts).chain(areas);
    let waypoints = Vec::from_iter(board.waypoints.iter().map(Cuboid::from));
    let spans = (cuboids
        .chain(&waypoints)
        .flat_map(|cuboid| cuboid.iter().copied()))
    .chain(board.length)
    .chain(board.limits.iter().map(|(_, values)| *values))
    .chain(knights.iter().map(|&(x, y)| Span::new(x, y)));
    all.extend(spans.flat_map(Span::ends).flatten().map(|end| end as f64));
    let is_an_end = |end: &i128| end.unsigned_abs() < i64::MAX as u128;
    all.extend(
        bands
            .iter()
            .flat_map(|&(low, high)| [low, high])
            .filter(is_an_end)
            .map(|end| end as f64),
    );
    all
}
