//! Finds the closed cells of each row, in time for the closed ones alone where it can.

use latpath_arith::recurrence::Closed;

use super::Graph;
use super::cells::Cells;
use super::frame::Frame;
use super::index::{CuboidIndex, RowHash, with_hash};
use crate::geometry::{Cuboid, Span, Vector};
use crate::model::{Domain, Walls};
use crate::rules::Grid;

/// A grid's walls are sorted onto this many lines at once, so that it is read a few words at a time.
const LINES_AT_ONCE: usize = 256;

/// The words of this many of its rows are fetched before their walls are sorted.
const ROWS_AT_ONCE: usize = 64;

pub struct ClosedCells<'a> {
    domain: &'a Domain,
    bounds: &'a Cuboid,
    /// An axis of the board along which the rows move, unless each keeps to one point of it.
    axis: Option<usize>,
    hash: RowHash,
    /// The numbers of the closed points, by the hash of their row.
    points: Vec<(i64, usize)>,
    cuboids: CuboidIndex<'a, ()>,
    /// In the plane, points with the same level in this direction lie on one row's line.
    across: Vector,
    /// The positions of a grid's walls on each line from the level `first_level` on.
    walls: Vec<Vec<i64>>,
    first_level: Option<i128>,
}

impl<'a> ClosedCells<'a> {
    pub fn new(graph: &'a Graph, frame: &Frame) -> Self {
        let (domain, bounds) = (&graph.model.domain, &graph.polytope.bounds);
        let along = Vector::from(&frame.along()[..domain.dimension()]);
        let hash = RowHash::new(&along);
        let inside = domain
            .walls
            .all_points()
            .zip(0..)
            .filter(|(point, _)| bounds.contains(point));
        let mut points = Vec::from_iter(inside.map(|(point, number)| (hash.of(&point), number)));
        points.sort_unstable();
        let cuboids = domain.walls.cuboids.iter().map(|cuboid| (cuboid, ()));
        Self {
            domain,
            bounds,
            axis: along.iter().position(|&value| value != 0),
            hash,
            points,
            cuboids: CuboidIndex::new(cuboids, frame.along(), &frame.direction),
            across: [along.axis(1), -along[0]]
                .map(|value| value / along.content().max(1))
                .into(),
            walls: vec![Vec::new(); LINES_AT_ONCE],
            first_level: None,
        }
    }

    /// Adds the closed cells of a row, whose first has the index `offset`. Half-spaces are left to the frame.
    pub fn find(&mut self, cells: &Cells, level: i128, offset: usize, closed: &mut Closed) {
        let (entries, ranges) = (closed.entries.len(), closed.ranges.len());
        self.find_from_zero(cells, level, closed);
        if offset > 0 {
            closed.entries[entries..]
                .iter_mut()
                .for_each(|entry| *entry += offset);
            for range in &mut closed.ranges[ranges..] {
                *range = range.start + offset..range.end + offset;
            }
        }
    }

    fn find_from_zero(&mut self, cells: &Cells, level: i128, closed: &mut Closed) {
        // Every field is named here, so that a new rule cannot be dropped on the way.
        let walls @ Walls {
            blocks: _,
            points: _,
            lone_knight: _,
            cuboids: _,
            bounds,
            grid,
        } = &self.domain.walls;
        let Closed { entries, ranges } = closed;
        let earlier = ranges.len();
        let Some(axis) = self.axis else {
            return ranges.extend(self.domain.closes(&cells.first).then_some(0..cells.len));
        };
        for &number in with_hash(&self.points, self.hash.of(&cells.first)) {
            let point = walls.point(number);
            let index = cells.index(axis, point[axis]);
            entries.extend(index.filter(|&index| cells.point(index).starts_with(&point)));
        }
        let cuboids = self.cuboids.near(&cells.first, level);
        ranges.extend(cuboids.map(|(cuboid, ())| cells.inside(cuboid)));
        if let Some(grid) = grid {
            let on_line = self
                .walls_on(self.across.dot(&cells.first), axis, grid)
                .iter();
            entries.extend(on_line.filter_map(|&wall| cells.index(axis, wall)));
        }
        let ((x, y), (dx, dy)) = (cells.first.pair(), cells.along.pair());
        for index in 0..if bounds.is_empty() { 0 } else { cells.len } {
            match ranges[earlier..].last_mut() {
                _ if walls
                    .row_bounds(x + dx * index as i64)
                    .contains(y + dy * index as i64) => {}
                Some(last) if last.end == index => last.end += 1,
                _ => ranges.push(index..index + 1),
            }
        }
    }

    fn walls_on(&mut self, level: i128, axis: usize, grid: &Grid) -> &[i64] {
        let is_held = |first: &i128| (0..LINES_AT_ONCE as i128).contains(&(level - first));
        if let Some(first) = self.first_level.filter(is_held) {
            return &self.walls[(level - first) as usize];
        }
        // The rows may come in either order of these levels.
        let is_falling = self.first_level > Some(level);
        let last = LINES_AT_ONCE as i128 - 1;
        let first = if is_falling { level - last } else { level };
        self.first_level = Some(first);
        self.walls.iter_mut().for_each(Vec::clear);
        let ((across_x, across_y), walls) = (self.across.pair(), &mut self.walls[..]);
        let (mut rows, mut words) = (self.bounds[0].values().peekable(), Vec::new());
        while rows.peek().is_some() {
            // Loads that follow each other miss the cache together, and not one by one.
            for x in rows.by_ref().take(ROWS_AT_ONCE) {
                let line_at_edge = i128::from(across_x) * i128::from(x) - first;
                let columns: Span = (self.bounds[1])
                    .not_negative(line_at_edge, across_y.into())
                    .not_negative(last - line_at_edge, (-across_y).into());
                // The line's number is small, so its low bits are enough.
                let in_row = grid.walls_in(x as u64, columns);
                words.extend(in_row.map(|word| (x, line_at_edge as i64, word)));
            }
            for (x, line_at_edge, word) in words.drain(..) {
                for y in word {
                    let line = line_at_edge.wrapping_add(across_y.wrapping_mul(y));
                    walls[line as usize].push(if axis == 0 { x } else { y });
                }
            }
        }
        &self.walls[(level - first) as usize]
    }
}
