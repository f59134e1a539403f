//! From a model to a region, by taking two of its steps as `D` and `R`.

use std::sync::Arc;

use super::{HalfPlane, Region};
use crate::geometry::{Cuboid, HalfSpace, MAX_SIDE, Point, Span, Vector};
use crate::model::{Domain, Factor, Model, Normal, Question, Walls};
use crate::rules::Steps;

/// A closed cuboid that lies askew in a region is taken point by point, up to this many.
const MOST_LISTED_POINTS: f64 = 4096.0;

/// The start and the steps that a region's (0, 0), `D` and `R` stand for.
#[derive(Clone, Debug)]
pub struct Basis {
    pub origin: Vector,
    pub down: Vector,
    pub right: Vector,
    /// Two axes that tell the points of its plane apart.
    axes: [usize; 2],
}

impl Basis {
    pub fn new(origin: Vector, steps: &Steps) -> Option<Self> {
        let [down, right] = steps.basis()?;
        Some(Self {
            origin,
            axes: down.independent_axes(right)?,
            down: down.clone(),
            right: right.clone(),
        })
    }

    /// Whether the steps are `D` and `R` themselves.
    pub fn is_unit(&self) -> bool {
        *self.down == [1, 0] && *self.right == [0, 1]
    }

    /// Whether the region's points are the board's.
    pub fn is_identity(&self) -> bool {
        self.is_unit() && self.origin.is_zero()
    }

    /// A positive multiple of how far down and right a move in its plane goes.
    pub fn scaled(&self, offset: &Vector) -> [i128; 2] {
        [
            offset.minor(&self.right, self.axes),
            self.down.minor(offset, self.axes),
        ]
    }

    /// How many steps down and right lead to a point, if whole numbers do. They may be negative.
    pub fn coordinates(&self, point: &Vector) -> Option<[i128; 2]> {
        let offset = point - &self.origin;
        let [down, right] = match self.down.minor(&self.right, self.axes) {
            1 => self.scaled(&offset),
            scale => self.scaled(&offset).map(|value| value / scale),
        };
        let reached = |axis: usize| {
            let first = down.checked_mul(self.down[axis].into())?;
            first.checked_add(right.checked_mul(self.right[axis].into())?)
        };
        ((0..offset.len()).all(|axis| reached(axis) == Some(offset[axis].into())))
            .then_some([down, right])
    }

    /// The region's point for a point of the model, if it has one up to `corner`.
    fn point(&self, point: &Vector, corner: Point) -> Option<Point> {
        let [x, y] = self
            .coordinates(point)?
            .map(|value| u64::try_from(value).ok());
        Some(Point { x: x?, y: y? }).filter(|point| point.reaches(corner))
    }

    /// The model's point for one of the region's, if it is within reach.
    pub fn place(&self, Point { x, y }: Point) -> Option<Vector> {
        let (down, right) = (self.down.to_big(), self.right.to_big());
        let axes =
            (0..down.len()).map(|axis| &down[axis] * x + &right[axis] * y + self.origin[axis]);
        Vector::from_big(&Vec::from_iter(axes))
    }

    /// The region's move for one of the model's steps.
    pub fn step(&self, step: &Vector) -> Point {
        let [x, y] = [&self.right, &self.down].map(|other| u64::from(step != other));
        Point { x, y }
    }

    pub(super) fn half_plane(&self, half_space: &HalfSpace) -> HalfPlane {
        HalfPlane {
            x: half_space.normal.dot(&self.down),
            y: half_space.normal.dot(&self.right),
            constant: half_space.value(&self.origin),
        }
    }

    /// A cuboid's rows and columns up to `corner`, unless it lies askew.
    pub fn rectangle(&self, cuboid: &Cuboid, corner: Point) -> Option<[Span; 2]> {
        let mut spans = [corner.x, corner.y].map(|side| Span::new(0, side as i64));
        for side in cuboid.sides().map(|side| self.half_plane(&side)) {
            match (side.x, side.y) {
                (slope, 0) => spans[0] = spans[0].not_negative(side.constant, slope),
                (0, slope) => spans[1] = spans[1].not_negative(side.constant, slope),
                _ if side.allows_all(corner) => {}
                _ => return None,
            }
        }
        Some(spans)
    }
}

impl Region {
    /// The region with the same paths, if the model has only rules that a region can hold.
    pub fn of(model: &Normal) -> Option<(Self, Basis)> {
        model
            .statistics
            .is_empty()
            .then(|| Self::under_statistics(model))?
    }

    /// Whether the model's ends alone show that no region of it fits in words, which spares making one.
    pub fn is_plainly_past_words(model: &Model) -> bool {
        let corner = || {
            let basis = Basis::new(model.only_start()?, &model.steps)?;
            let [n, m] = basis.coordinates(&model.only_target()?)?;
            u64::try_from(n).ok().zip(u64::try_from(m).ok())
        };
        corner().is_some_and(|(n, m)| latpath_tables::lattice(n, m).is_none())
    }

    /// The weighted regions of a question's sides, if they have the board's own points, and each of
    /// those has the count that it would have as the target.
    pub fn tables(question: &Question) -> Option<Vec<(i64, Self)>> {
        let region = |(weight, side): (i64, Model)| {
            let (region, basis) = Self::of(&side.normalised(&mut Factor::default())?)?;
            basis.is_identity().then_some((weight, region))
        };
        let model = &question.model;
        (question.counts_single_paths() && model.is_memoryless() && !model.has_length())
            .then(|| question.sides().into_iter().map(region).collect())?
    }

    /// The region of a model's steps and points.
    pub(in crate::planar) fn under_statistics(model: &Normal) -> Option<(Self, Basis)> {
        // Every field is named here, so that a new rule cannot be dropped on the way.
        let Model {
            steps,
            domain,
            starts: _,
            waypoints,
            statistics: _,
            goals: _,
        } = &**model;
        let (origin, target) = (model.only_start()?, model.only_target()?);
        let basis = (steps.moves().len() <= 3).then(|| Basis::new(origin, steps))??;
        let diagonal_steps = steps
            .vectors()
            .any(|step| *step != basis.down && *step != basis.right);
        if steps.moves().len() > 2 + usize::from(diagonal_steps) || !waypoints.is_empty() {
            return None;
        }
        let is_on_board = domain.edges.contains(&basis.origin) && domain.edges.contains(&target);
        let region = match is_on_board.then(|| basis.coordinates(&target)).flatten() {
            Some([n, m]) if n.max(m) > (2 * MAX_SIDE).into() && n.min(m) >= 0 => return None,
            Some([n, m]) if n.min(m) >= 0 => {
                let mut region = Self::plain(Point {
                    x: n as u64,
                    y: m as u64,
                });
                region.diagonal_steps = diagonal_steps;
                region.keep_all(domain, &basis)?;
                region.close_all(domain, &basis)?;
                region
            }
            _ => Self::closed(),
        };
        Some((region, basis))
    }

    fn keep_all(&mut self, domain: &Domain, basis: &Basis) -> Option<()> {
        // With the steps D and R, no path between two points of the board can leave it.
        let edges = (!basis.is_unit()).then(|| Vec::from_iter(domain.edges.sides()));
        for half_space in edges.iter().flatten().chain(&domain.half_spaces) {
            let line = basis.half_plane(half_space);
            if !line.allows_all(self.target) {
                self.keep(line.reduced(self.target)?);
            }
        }
        self.drop_slack_lines();
        Some(())
    }

    fn close_all(&mut self, domain: &Domain, basis: &Basis) -> Option<()> {
        let Walls {
            bounds,
            blocks,
            points,
            lone_knight,
            cuboids,
            grid,
        } = &domain.walls;
        let corner = self.target;
        if !basis.is_identity() && (grid.is_some() || !bounds.is_empty()) {
            return None;
        }
        self.grid = grid.clone();
        self.bounds = (!bounds.is_empty()).then(|| {
            let rows = 0..=corner.x as i64;
            rows.map(|x| self.columns(domain.walls.row_bounds(x)))
                .collect()
        });
        let mut askew: Vec<Vector> = Vec::new();
        for cuboid in cuboids {
            match basis.rectangle(cuboid, corner) {
                Some([x, y]) if x.is_empty() || y.is_empty() => {}
                Some([x, y]) => {
                    self.rectangles
                        .push([(x.low, y.low), (x.high, y.high)].map(|(x, y)| Point {
                            x: x as u64,
                            y: y as u64,
                        }))
                }
                None if cuboid.within(&domain.edges).volume() > MOST_LISTED_POINTS => return None,
                None => askew.extend(
                    cuboid
                        .within(&domain.edges)
                        .points()
                        .filter(Vector::is_reachable),
                ),
            }
        }
        // With a length, a closed point is a whole line of the region's.
        if basis.origin.len() > domain.dimension() && domain.walls.point_count() + askew.len() > 0 {
            return None;
        }
        let lone_knight = lone_knight.filter(|_| basis.is_unit());
        self.lone_knight = lone_knight.map(|(x, y)| {
            (
                x.saturating_sub(basis.origin[0]),
                y.saturating_sub(basis.origin[1]),
            )
        });
        let is_as_given = basis.is_identity() && points.is_empty();
        self.blocks = if is_as_given && blocks.iter().all(|block| block.reaches(corner)) {
            Arc::clone(blocks)
        } else {
            let closed = domain.walls.all_points().chain(askew);
            let mut closed = Vec::from_iter(closed.filter_map(|at| basis.point(&at, corner)));
            closed.sort_unstable();
            closed.dedup();
            closed.into()
        };
        Some(())
    }

    /// Adds a reduced half-plane, to the band if it is diagonal.
    fn keep(&mut self, line: HalfPlane) {
        let (n, m) = (i128::from(self.target.x), i128::from(self.target.y));
        match (line.x, line.y) {
            (1, -1) => self.low = self.low.max((-line.constant).clamp(-m, n + 1) as i64),
            (-1, 1) => self.high = self.high.min(line.constant.clamp(-m - 1, n) as i64),
            _ if self.lines.contains(&line) => {}
            _ => self.lines.push(line),
        }
    }

    /// Drops the lines that allow every corner of the band.
    fn drop_slack_lines(&mut self) {
        if self.low > self.high {
            self.lines.clear();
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
        self.lines.retain(|line| {
            let mut corners = [low, high, 0, n - m].into_iter().flat_map(ends);
            corners.any(|corner| line.value(corner) < 0)
        });
    }
}
