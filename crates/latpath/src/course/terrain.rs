//! Which points are open.

use std::sync::Arc;

use latpath_pawn::knight::OFFSETS;

use crate::error::Error;
use crate::geometry::{Area, Line, Point, Span, Vector, keep_tightest};
use crate::memory::system_grants;
use crate::rules::{Barriers, Grid};

/// Planning holds at most this many copies of the blocks, one for each side of the diagonal.
const BLOCK_COPIES: f64 = 2.0;

/// Elimination pairs up the lines, and this many are still planned within a second.
const MOST_SLOPES: usize = 100;

#[derive(Clone, Debug, PartialEq)]
pub struct Terrain {
    pub edges: Area,
    pub lines: Vec<Line>,
    pub bounds: Vec<Arc<Vec<(i64, i64)>>>,
    /// Sorted and distinct, as are the `spots`.
    pub blocks: Arc<Vec<Point>>,
    /// All other single closed points, the knights' too.
    pub spots: Vec<Vector>,
    pub knights: Vec<(i64, i64)>,
    /// Whether no rule but the knights made a block or a spot.
    pub has_only_knights: bool,
    pub rectangles: Vec<Area>,
    pub grid: Option<Arc<Grid>>,
}

impl Terrain {
    pub fn new(edges: Area, barriers: &Barriers) -> Result<Self, Error> {
        let Barriers {
            knights,
            blocks,
            more_blocks,
            areas,
            grid,
            bands,
            kept,
            bounds,
        } = barriers;
        let listed = blocks.len() + more_blocks.len();
        if !system_grants((listed * size_of::<Point>()) as f64 * BLOCK_COPIES) {
            let message = format!("{listed} blocks need more memory than the system grants");
            return Err(Error::too_costly(message));
        }
        let (mut lines, difference) = (Vec::new(), Vector::new(1, -1));
        for &(low, high) in bands {
            lines.extend((low > -i128::MAX).then(|| Line::at_least(difference, low)));
            lines.extend((high < i128::MAX).then(|| Line::at_most(difference, high)));
        }
        for condition in kept {
            condition.push_lines(&mut lines)?;
        }
        let mut spots: Vec<Vector> = more_blocks.iter().map(|&block| block.into()).collect();
        spots.extend(knights.iter().flat_map(|&knight| closed_by(knight)));
        let mut rectangles = Vec::new();
        for &area in areas {
            match (area.point(), &Vec::from_iter(area.lines())[..]) {
                (Some(point), _) => spots.push(point),
                // As a line, half a plane can also keep a count finite.
                (None, [edge]) => {
                    lines.push(edge.opposite());
                    rectangles.push(area);
                }
                _ => rectangles.push(area),
            }
        }
        keep_tightest(&mut lines);
        if lines.len() > MOST_SLOPES {
            return Err(Error::past_limit(format!(
                "the inequalities have {} different slopes, past the limit of {MOST_SLOPES}; bounds for each row can draw any outline",
                lines.len()
            )));
        }
        spots.retain(|&spot| Area::REACHABLE.contains(spot));
        spots.sort_unstable();
        spots.dedup();
        Ok(Self {
            edges,
            lines,
            bounds: bounds.clone(),
            blocks: Arc::clone(blocks),
            spots,
            knights: knights.clone(),
            has_only_knights: listed == 0 && areas.is_empty(),
            rectangles,
            grid: grid.clone(),
        })
    }

    /// The half-planes that hold every open point.
    pub fn all_lines(&self) -> impl Iterator<Item = Line> {
        self.edges.lines().chain(self.lines.iter().copied())
    }

    /// The single closed points, with repeats.
    pub fn points(&self) -> impl Iterator<Item = Vector> {
        let blocks = self.blocks.iter().map(|&block| block.into());
        blocks.chain(self.spots.iter().copied())
    }

    /// The columns that the bounds leave open in a row of the board.
    pub fn row_bounds(&self, x: i64) -> Span {
        let given = self.bounds.iter().map(|rows| rows.get(x as usize));
        given.fold(Span::ALL, |open, row| {
            open.within(row.map_or(Span::EMPTY, |&(low, high)| Span::new(low, high)))
        })
    }

    pub fn is_open(&self, point: Vector) -> bool {
        self.edges.contains(point)
            && self.lines.iter().all(|line| line.allows(point))
            && self.row_bounds(point.x).contains(point.y)
            && !self.is_blocked(point)
    }

    /// Whether a block, a knight or a wall closes a point of the board.
    pub fn is_blocked(&self, point: Vector) -> bool {
        let is_listed = |point: Point| {
            self.blocks.binary_search(&point).is_ok()
                || self.grid.as_ref().is_some_and(|grid| grid.is_wall(point))
        };
        point.unsigned().is_some_and(is_listed)
            || self.spots.binary_search(&point).is_ok()
            || self.rectangles.iter().any(|area| area.contains(point))
    }

    pub fn is_attacked(&self, point: Vector) -> bool {
        let mut closed = self.knights.iter().flat_map(|&knight| closed_by(knight));
        closed.any(|closed| closed == point)
    }
}

fn closed_by((x, y): (i64, i64)) -> [Vector; OFFSETS.len()] {
    OFFSETS.map(|(down, right)| Vector::new(x.saturating_add(down), y.saturating_add(right)))
}
