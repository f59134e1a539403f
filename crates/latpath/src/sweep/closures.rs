//! Finds the closed cells of each row, in time for the closed ones alone where it can.

use std::ops::Range;

use super::cells::Cells;
use crate::course::Terrain;
use crate::geometry::{Area, Span, Vector};
use crate::rules::Grid;

/// A grid's walls are sorted onto this many lines at once, so that it is read a word at a time.
const LINES_AT_ONCE: usize = 64;

pub struct Closures<'a> {
    terrain: &'a Terrain,
    bounds: Area,
    /// Points with the same level in this direction lie on one row's line. Levels are consecutive.
    direction: Vector,
    /// By level.
    points: Vec<Vector>,
    /// The walls on each line from the level `first_level` on.
    walls: Vec<Vec<Vector>>,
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

    /// Replaces `closed` by ranges that hold the row's closed cells. Lines are left to the outline.
    pub fn find(&mut self, cells: &Cells, closed: &mut Vec<Range<usize>>) {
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
        let cell = |&point: &Vector| cells.index(point).map(|index| index..index + 1);
        closed.clear();
        let later = &self.points[self.points.partition_point(|&at| direction.dot(at) < level)..];
        closed.extend(
            later
                .iter()
                .take_while(|&&at| direction.dot(at) == level)
                .filter_map(cell),
        );
        closed.extend(rectangles.iter().map(|area| cells.within(area.lines())));
        if let Some(grid) = grid {
            closed.extend(self.walls_on(level, grid).iter().filter_map(cell));
        }
        for index in 0..if bounds.is_empty() { 0 } else { cells.len } {
            let Vector { x, y } = cells.point(index);
            match closed.last_mut() {
                _ if self.terrain.row_bounds(x).contains(y) => {}
                Some(last) if last.end == index => last.end += 1,
                _ => closed.push(index..index + 1),
            }
        }
    }

    fn walls_on(&mut self, level: i128, grid: &Grid) -> &[Vector] {
        let is_held = |first: &i128| (0..LINES_AT_ONCE as i128).contains(&(level - first));
        if let Some(first) = self.first_level.filter(is_held) {
            return &self.walls[(level - first) as usize];
        }
        self.first_level = Some(level);
        self.walls.iter_mut().for_each(Vec::clear);
        let (slope, last) = (i128::from(self.direction.y), LINES_AT_ONCE as i128 - 1);
        for x in self.bounds.x.values() {
            let line_at_edge = self.direction.dot(Vector::new(x, 0)) - level;
            let columns: Span = (self.bounds.y)
                .not_negative(line_at_edge, slope)
                .not_negative(last - line_at_edge, -slope);
            grid.for_each_wall(x as u64, columns, |y| {
                let line = line_at_edge + slope * i128::from(y);
                self.walls[line as usize].push(Vector::new(x, y));
            });
        }
        &self.walls[0]
    }
}
