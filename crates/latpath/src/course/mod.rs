//! A board's rules in the one form that the planner reads.
//!
//! A [`Course`] is all that decides how a path may go on, and a [`Goal`] is where it may stop. Goals
//! on one course can share a sweep.

mod enclosure;
mod outline;
mod prefixes;
mod scoring;
mod terrain;

use crate::error::Error;
use crate::geometry::{Area, Line, Span, Vector};
use crate::rules::{Board, Pairing, Steps};
pub use outline::Outline;
pub use scoring::{Scoring, Tally};
pub use terrain::Terrain;

/// Rectangles that cross make quadratically many pieces. This many are planned within a second.
const MOST_PIECES: usize = 100_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Course {
    pub steps: Steps,
    pub terrain: Terrain,
    /// They share no point, unless they are paired with the targets. They may pass the edges.
    pub starts: Vec<Area>,
    /// Distinct.
    pub waypoints: Vec<Vector>,
    pub no_cross: bool,
    pub scoring: Scoring,
    pub pairing: Option<Pairing>,
    /// The course whose paths these are taken away from.
    pub complement_in: Option<Box<Course>>,
}

#[derive(Clone, Debug)]
pub struct Goal {
    /// They share no point, unless they are paired with the starts.
    pub targets: Vec<Area>,
    /// From 0 or more to a finite end.
    pub lengths: Option<Span>,
    /// The values of the course's [`Tally`] that are asked for, from 0 or more to a finite end.
    pub values: Span,
    /// Whether zeros at the end of the counts are left out.
    pub trims_zeros: bool,
}

impl Goal {
    /// The same goal at other targets.
    pub fn at(&self, target: impl Into<Area>) -> Self {
        Self {
            targets: vec![target.into()],
            ..*self
        }
    }

    pub fn only_target(&self) -> Option<Vector> {
        only_point(&self.targets)
    }

    pub fn trimmed<'a, T: Default + PartialEq>(&self, mut counts: &'a [T]) -> &'a [T] {
        while self.trims_zeros && counts.len() > 1 && counts.ends_with(&[T::default()]) {
            counts = &counts[..counts.len() - 1];
        }
        counts
    }
}

fn only_point(areas: &[Area]) -> Option<Vector> {
    match areas {
        [only] => only.point(),
        _ => None,
    }
}

impl Course {
    pub fn of(board: &Board) -> Result<(Self, Goal), Error> {
        board.check_rules()?;
        board.check_fits()?;
        Self::of_checked(board)
    }

    /// For a board whose rules are checked. Ends and blocks off the board count as closed.
    pub fn of_checked(board: &Board) -> Result<(Self, Goal), Error> {
        // Every rule is named here, so that a new one cannot be left out.
        let Board {
            size,
            steps: _,
            diagonal_steps: _,
            barriers,
            no_cross,
            starts,
            targets,
            waypoints,
            length,
            pairing,
            limits,
            weights,
            total,
            by,
            values,
            is_complement,
            contradicted: _,
        } = board;
        let edges = board.edges();
        let ends = |given: &[Area], default: Vector, edges: Area| match given {
            [] => Ok(vec![default.into()]),
            _ if pairing.is_some() => Ok(given.to_vec()),
            _ => {
                let most = given.len().max(MOST_PIECES);
                Area::union(given.iter().map(|area| area.within(edges)), most).ok_or_else(|| {
                    Error::past_limit(format!(
                        "the rectangles of ends cut each other into more pieces than the limit of {MOST_PIECES}"
                    ))
                })
            }
        };
        let mut waypoints = waypoints.clone();
        waypoints.sort_unstable();
        waypoints.dedup();
        let free = is_complement.then(|| Self::of_checked(&board.free()));
        let course = Self {
            steps: board.all_steps(),
            terrain: Terrain::new(edges, barriers)?,
            starts: ends(starts, Vector::ZERO, Area::PLANE)?,
            waypoints,
            no_cross: *no_cross,
            scoring: Scoring::new(limits, weights, total, by),
            pairing: *pairing,
            complement_in: free.transpose()?.map(|(free, _)| free.into()),
        };
        let counting = |span: Span| span.within(Span::from(0..));
        let asked = values.map_or(Span::from(0..), counting);
        let mut goal = Goal {
            targets: ends(targets, size.unwrap_or_default().into(), edges)?,
            lengths: length.map(counting),
            values: asked,
            trims_zeros: by.is_some() && asked.ends()[1].is_none(),
        };
        if let Some(statistic) = by.as_ref().filter(|_| goal.trims_zeros) {
            let outline = Outline::new(&course, std::slice::from_ref(&goal))?;
            let values = outline.map(|outline| outline.values(statistic, asked));
            let most = values.transpose()?.map_or(0, |values| values.high);
            goal.values.high = most.max(asked.low);
        }
        Ok((course, goal))
    }

    pub fn only_start(&self) -> Option<Vector> {
        only_point(&self.starts)
    }

    /// Whether it has no rule but its steps, its starts and its lines.
    pub fn has_only_lines(&self) -> bool {
        // Every field is named here, so that a new rule has to be judged.
        let Self {
            steps: _,
            terrain,
            starts: _,
            waypoints,
            no_cross,
            scoring,
            pairing,
            complement_in,
        } = self;
        let Terrain {
            edges: _,
            lines: _,
            bounds,
            blocks,
            spots,
            knights: _,
            has_only_knights: _,
            rectangles,
            grid,
        } = terrain;
        let listed = [
            waypoints.len(),
            bounds.len(),
            blocks.len(),
            spots.len(),
            rectangles.len(),
        ];
        listed == [0; 5]
            && grid.is_none()
            && !no_cross
            && scoring.is_empty()
            && pairing.is_none()
            && complement_in.is_none()
    }

    /// How many counts a goal asks for.
    pub fn outputs(&self, goal: &Goal) -> usize {
        match self.scoring.tally {
            Some(Tally::ByValue(_)) => goal.values.len() as usize,
            _ => 1,
        }
    }

    /// The same course from another start.
    pub fn starting(&self, start: impl Into<Area>) -> Self {
        // The starts are not cloned, since this is called for each of them.
        Self {
            starts: vec![start.into()],
            steps: self.steps.clone(),
            terrain: self.terrain.clone(),
            waypoints: self.waypoints.clone(),
            scoring: self.scoring.clone(),
            complement_in: self.complement_in.clone(),
            ..*self
        }
    }

    /// The same course on another board.
    pub fn with_edges(mut self, edges: Area) -> Self {
        self.terrain.edges = edges;
        self.complement_in = (self.complement_in).map(|free| free.with_edges(edges).into());
        self
    }

    /// The courses whose weighted counts add up to this one's. Paths that do not cross the diagonal
    /// number (x ≥ y) + (x ≤ y) − (x = y).
    pub fn sides(&self) -> Vec<(i64, Self)> {
        if !self.no_cross {
            return vec![(1, self.clone())];
        }
        let difference = Vector::new(1, -1);
        let (below, above) = (Line::at_least(difference, 0), Line::at_most(difference, 0));
        let side = |lines: &[Line]| {
            let mut side = self.clone();
            side.no_cross = false;
            side.terrain.lines.extend(lines);
            side
        };
        vec![
            (1, side(&[below])),
            (1, side(&[above])),
            (-1, side(&[below, above])),
        ]
    }
}
