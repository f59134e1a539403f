//! Finds the closed cells of each row, in time for the closed ones alone where it can.

use latpath_arith::recurrence::Closed;

use super::cells::Cells;
use crate::course::Terrain;
use crate::geometry::{Area, Span, Vector};
use crate::rules::Grid;

/// A grid's walls are sorted onto this many lines at once, so that it is read a few words at a time.
const LINES_AT_ONCE: usize = 256;

/// The words of this many of its rows are fetched before their walls are sorted.
const ROWS_AT_ONCE: usize = 64;

pub struct Closures<'a> {
    terrain: &'a Terrain,
    bounds: Area,
    /// Points with the same level in this direction lie on one row's line. Levels are consecutive.
    direction: Vector,
    /// By level.
    points: Vec<Vector>,
    /// The positions of the walls on each line from the level `first_level` on.
    walls: Vec<Vec<i64>>,
    first_level: Option<i128>,
}

impl<'a> Closures<'a> {
    pub fn new(terrain: &'a Terrain, bounds: Area, direction: Vector) -> Self {
        let direction = direction.primitive();
        let mut points: Vec<_> = terrain.points().filter(|&at| bounds.contains(at)).collect();
        points.sort_unstable_by_key(|&point| direction.dot(point));
        Self {
            terrain,
            bounds,
            direction,
            points,
            walls: vec![Vec::new(); LINES_AT_ONCE],
            first_level: None,
        }
    }

    /// Replaces `closed` by the row's closed cells. Lines are left to the outline.
    pub fn find(&mut self, cells: &Cells, closed: &mut Closed) {
        // Every field is named here, so that a new rule cannot be dropped on the way.
        let Terrain {
            edges: _,
            lines: _,
            blocks: _,
            spots: _,
            knights: _,
            has_only_knights: _,
            bounds,
            rectangles,
            grid,
        } = self.terrain;
        let (direction, level) = (self.direction, self.direction.dot(cells.first));
        let Closed { entries, ranges } = closed;
        entries.clear();
        ranges.clear();
        let later = &self.points[self.points.partition_point(|&at| direction.dot(at) < level)..];
        let on_line = later.iter().take_while(|&&at| direction.dot(at) == level);
        entries.extend(on_line.filter_map(|&point| cells.index(position(point, direction))));
        ranges.extend(rectangles.iter().map(|area| cells.within(area.lines())));
        if let Some(grid) = grid {
            entries.extend(
                self.walls_on(level, grid)
                    .iter()
                    .filter_map(|&wall| cells.index(wall)),
            );
        }
        for index in 0..if bounds.is_empty() { 0 } else { cells.len } {
            let Vector { x, y } = cells.point(index);
            match ranges.last_mut() {
                _ if self.terrain.row_bounds(x).contains(y) => {}
                Some(last) if last.end == index => last.end += 1,
                _ => ranges.push(index..index + 1),
            }
        }
    }

    fn walls_on(&mut self, level: i128, grid: &Grid) -> &[i64] {
        let is_held = |first: &i128| (0..LINES_AT_ONCE as i128).contains(&(level - first));
        if let Some(first) = self.first_level.filter(is_held) {
            return &self.walls[(level - first) as usize];
        }
        self.first_level = Some(level);
        self.walls.iter_mut().for_each(Vec::clear);
        let (slope, last) = (i128::from(self.direction.y), LINES_AT_ONCE as i128 - 1);
        let (direction, walls) = (self.direction, &mut self.walls[..]);
        let (mut rows, mut words) = (self.bounds.x.values().peekable(), Vec::new());
        while rows.peek().is_some() {
            // Loads that follow each other miss the cache together, and not one by one.
            for x in rows.by_ref().take(ROWS_AT_ONCE) {
                let line_at_edge = direction.dot(Vector::new(x, 0)) - level;
                let columns: Span = (self.bounds.y)
                    .not_negative(line_at_edge, slope)
                    .not_negative(last - line_at_edge, -slope);
                // The line's number is small, so its low bits are enough.
                let in_row = grid.walls_in(x as u64, columns);
                words.extend(in_row.map(|word| (x, line_at_edge as i64, word)));
            }
            for (x, line_at_edge, word) in words.drain(..) {
                for y in word {
                    let line = line_at_edge.wrapping_add(direction.y.wrapping_mul(y));
                    walls[line as usize].push(position(Vector::new(x, y), direction));
                }
            }
        }
        &self.walls[0]
    }
}

/// The coordinate that tells the points of a row apart: x, unless the row runs along y.
#[inline]
fn position(point: Vector, direction: Vector) -> i64 {
    if direction.y == 0 { point.y } else { point.x }
}
