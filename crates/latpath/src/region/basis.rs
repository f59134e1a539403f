//! From a course to a region, by taking two of its steps as `D` and `R`.

use std::sync::Arc;

use super::{Region, Slant};
use crate::course::{Course, Goal, Terrain};
use crate::geometry::{Area, Line, MAX_SIDE, Point, Span, Vector};

/// A closed rectangle of up to this many points is as cheap as a list of blocks.
const MOST_LISTED_POINTS: f64 = 64.0;

/// The start and the steps that a region's (0, 0), `D` and `R` stand for.
#[derive(Clone, Copy, Debug)]
pub struct Basis {
    pub origin: Vector,
    pub down: Vector,
    pub right: Vector,
}

impl Basis {
    /// Whether the steps are `D` and `R` themselves.
    pub fn is_unit(&self) -> bool {
        [self.down, self.right] == [Vector::DOWN, Vector::RIGHT]
    }

    /// Whether the region's points are the board's.
    pub fn is_identity(&self) -> bool {
        self.is_unit() && self.origin == Vector::ZERO
    }

    /// How many steps down and right lead to a point, if whole numbers do. They may be negative.
    pub fn coordinates(&self, point: Vector) -> Option<[i128; 2]> {
        let offset = point - self.origin;
        let scaled = [offset.cross(self.right), self.down.cross(offset)];
        match self.down.cross(self.right) {
            1 => Some(scaled),
            scale => (scaled.iter().all(|value| value % scale == 0))
                .then(|| scaled.map(|value| value / scale)),
        }
    }

    /// The region's point for a point of the plane, if it has one up to `corner`.
    fn point(&self, point: Vector, corner: Point) -> Option<Point> {
        let [x, y] = self
            .coordinates(point)?
            .map(|value| u64::try_from(value).ok());
        Some(Point { x: x?, y: y? }).filter(|point| point.reaches(corner))
    }

    fn slant(&self, line: Line) -> Slant {
        Slant {
            x: line.normal.dot(self.down),
            y: line.normal.dot(self.right),
            constant: line.value(self.origin),
        }
    }

    /// A rectangle around all points up to `corner`.
    pub fn bounds(&self, corner: Point) -> Area {
        let span = |origin: i64, steps: [i64; 2]| {
            let [down, right] = [(steps[0], corner.x), (steps[1], corner.y)]
                .map(|(step, times)| step.saturating_mul(times as i64));
            let end = |pick: fn(i64, i64) -> i64| {
                origin
                    .saturating_add(pick(down, 0))
                    .saturating_add(pick(right, 0))
            };
            Span::new(end(i64::min), end(i64::max))
        };
        Area::new(
            span(self.origin.x, [self.down.x, self.right.x]),
            span(self.origin.y, [self.down.y, self.right.y]),
        )
    }
}

impl Region {
    /// The region with the same paths, if the course has only rules that a region can hold.
    pub fn of(course: &Course, goal: &Goal) -> Option<(Self, Basis)> {
        Self::of_both_sides(course, goal).filter(|_| !course.no_cross)
    }

    /// The same, but as if the course could cross the diagonal.
    pub fn of_both_sides(course: &Course, goal: &Goal) -> Option<(Self, Basis)> {
        // Every field is named here, so that a new rule cannot be dropped on the way.
        let Course {
            steps,
            terrain,
            starts: _,
            waypoints,
            no_cross: _,
            scoring,
            pairing: None,
            complement_in: None,
        } = course
        else {
            return None;
        };
        let Goal {
            targets: _,
            lengths,
            values: _,
            trims_zeros: _,
        } = goal;
        let (origin, target) = (course.only_start()?, goal.only_target()?);
        let [down, right] = steps.basis()?;
        let diagonal_steps = steps.vectors().any(|step| step == down + right);
        let has_twins = steps.moves().len() > 2 + usize::from(diagonal_steps);
        if has_twins || diagonal_steps && lengths.is_some() {
            return None;
        }
        if !waypoints.is_empty() || !scoring.is_empty() {
            return None;
        }
        let basis = Basis {
            origin,
            down,
            right,
        };
        let is_on_board = terrain.edges.contains(origin) && terrain.edges.contains(target);
        let is_long_enough = |[n, m]: [i128; 2]| {
            lengths.is_none_or(|all| (all.low.into()..=all.high.into()).contains(&(n + m)))
        };
        let region = match is_on_board.then(|| basis.coordinates(target)).flatten() {
            Some([n, m]) if n.max(m) > (2 * MAX_SIDE).into() && n.min(m) >= 0 => return None,
            Some([n, m]) if n.min(m) >= 0 && is_long_enough([n, m]) => {
                let (x, y) = (n as u64, m as u64);
                let bare = Self::plain(Point { x, y });
                Self {
                    diagonal_steps,
                    ..bare
                }
                .with_terrain(terrain, &basis)?
            }
            _ => Self::closed(),
        };
        Some((region, basis))
    }

    fn with_terrain(mut self, terrain: &Terrain, basis: &Basis) -> Option<Self> {
        let Terrain {
            edges: _,
            lines,
            bounds,
            blocks,
            spots,
            knights,
            has_only_knights,
            rectangles,
            grid,
        } = terrain;
        let corner = self.target;
        if !basis.is_identity() && (grid.is_some() || !bounds.is_empty()) {
            return None;
        }
        // With the steps D and R, no path between two points of the board can leave it.
        let edges = terrain.edges.lines().filter(|_| !basis.is_unit());
        for line in edges.chain(lines.iter().copied()) {
            let slant = basis.slant(line);
            if !slant.allows_all(corner) {
                self.keep(slant.reduced(corner)?);
            }
        }
        self.drop_slack_slants();
        self.grid = grid.clone();
        self.bounds = (!bounds.is_empty()).then(|| {
            let rows = 0..=corner.x as i64;
            rows.map(|x| self.columns(terrain.row_bounds(x))).collect()
        });

        let mut others: Vec<Vector> = Vec::new();
        for rectangle in rectangles {
            let inside = rectangle
                .within(basis.bounds(corner))
                .within(Area::REACHABLE);
            if inside.len() > MOST_LISTED_POINTS {
                return None;
            }
            others.extend(inside.points());
        }
        let is_as_given = basis.is_identity() && spots.is_empty() && others.is_empty();
        self.blocks = if is_as_given && blocks.iter().all(|block| block.reaches(corner)) {
            Arc::clone(blocks)
        } else {
            let closed = terrain.points().chain(others);
            let mut closed: Vec<_> = closed.filter_map(|at| basis.point(at, corner)).collect();
            closed.sort_unstable();
            closed.dedup();
            closed.into()
        };
        let is_lone = |knight: &&(i64, i64)| {
            *has_only_knights && basis.is_unit() && knights.iter().all(|other| other == *knight)
        };
        let Vector { x: top, y: left } = basis.origin;
        let lone = knights.first().filter(is_lone);
        self.lone_knight = lone.map(|&(x, y)| (x.saturating_sub(top), y.saturating_sub(left)));
        Some(self)
    }

    /// Adds a reduced half-plane, to the band if it is diagonal.
    fn keep(&mut self, slant: Slant) {
        let (n, m) = (i128::from(self.target.x), i128::from(self.target.y));
        match (slant.x, slant.y) {
            (1, -1) => self.low = self.low.max((-slant.constant).clamp(-m, n + 1) as i64),
            (-1, 1) => self.high = self.high.min(slant.constant.clamp(-m - 1, n) as i64),
            _ if self.slants.contains(&slant) => {}
            _ => self.slants.push(slant),
        }
    }

    /// Drops the slants that allow every corner of the band.
    fn drop_slack_slants(&mut self) {
        if self.low > self.high {
            self.slants.clear();
        }
        let (n, m, low, high) = (
            self.target.x as i64,
            self.target.y as i64,
            self.low,
            self.high,
        );
        let ends = |difference: i64| {
            let difference = difference.clamp(low, high);
            let first = (difference.max(0), (-difference).max(0));
            let last = (n.min(m + difference), m.min(n - difference));
            [first, last].map(|(x, y)| Point {
                x: x as u64,
                y: y as u64,
            })
        };
        self.slants.retain(|slant| {
            let mut corners = [low, high, 0, n - m].into_iter().flat_map(ends);
            corners.any(|corner| slant.value(corner) < 0)
        });
    }
}
