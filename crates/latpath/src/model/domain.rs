//! Which points are open.

use std::sync::Arc;

use latpath_pawn::knight::OFFSETS;

use super::bounds::as_half_planes;
use crate::error::Error;
use crate::geometry::{Cuboid, HalfSpace, Point, Span, Vector, keep_tightest};
use crate::memory::system_grants;
use crate::rules::{Barriers, Grid};

/// Planning holds at most this many copies of the blocks, one for each side of the diagonal.
const BLOCK_COPIES: f64 = 2.0;

/// The polytope of this many half-spaces is still found within a second.
const MOST_SLOPES: usize = 100;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Domain {
    pub edges: Cuboid,
    /// One for each direction.
    pub half_spaces: Vec<HalfSpace>,
    pub walls: Walls,
}

/// What closes points besides the half-spaces.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Walls {
    /// The open columns of each row.
    pub bounds: Vec<Arc<Vec<(i64, i64)>>>,
    /// A long list of points that plans share. Sorted and distinct, as are the `points`.
    pub blocks: Arc<Vec<Point>>,
    /// All other single closed points, the knights' too.
    pub points: Vec<Vector>,
    /// The knight, if it alone closes single points.
    pub lone_knight: Option<(i64, i64)>,
    pub cuboids: Vec<Cuboid>,
    pub grid: Option<Arc<Grid>>,
}

impl Domain {
    pub fn new(edges: Cuboid, barriers: &Barriers) -> Result<Self, Error> {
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
        let listed = blocks.len() * size_of::<Point>() + more_blocks.len() * size_of::<Vector>();
        if !system_grants(listed as f64 * BLOCK_COPIES) {
            let count = blocks.len() + more_blocks.len();
            let message = format!("{count} blocks need more memory than the system grants");
            return Err(Error::too_costly(message));
        }
        let (mut half_spaces, difference) = (Vec::new(), Vector::from([1, -1]));
        // No two coordinates differ by the extremes, so those are no ends.
        for &(low, high) in bands {
            half_spaces
                .extend((low > i64::MIN.into()).then(|| HalfSpace::at_least(&difference, low)));
            half_spaces
                .extend((high < i64::MAX.into()).then(|| HalfSpace::at_most(&difference, high)));
        }
        for condition in kept {
            half_spaces.extend(condition.inequalities()?);
        }
        keep_tightest(&mut half_spaces);
        if half_spaces.len() > MOST_SLOPES {
            return Err(Error::past_limit(format!(
                "the inequalities have {} different slopes, past the limit of {MOST_SLOPES}; bounds for each row can draw any outline",
                half_spaces.len()
            )));
        }
        let is_lone =
            |knight: &(i64, i64)| listed == 0 && knights.iter().all(|other| other == knight);
        let mut walls = Walls {
            bounds: bounds.clone(),
            blocks: Arc::clone(blocks),
            points: more_blocks.iter().map(|&block| block.into()).collect(),
            lone_knight: knights.first().copied().filter(is_lone),
            cuboids: Vec::new(),
            grid: grid.clone(),
        };
        (walls.points).extend(knights.iter().flat_map(|&knight| closed_by(knight)));
        walls.close(areas.iter().cloned());
        Ok(Self {
            edges,
            half_spaces,
            walls,
        })
    }

    pub fn dimension(&self) -> usize {
        self.edges.len()
    }

    pub fn keep(&mut self, half_spaces: impl IntoIterator<Item = HalfSpace>) {
        self.half_spaces.extend(half_spaces);
        keep_tightest(&mut self.half_spaces);
    }

    /// Turns the walls that leave a convex set open into half-spaces.
    pub fn straighten(&mut self) {
        let (
            mut kept,
            Walls {
                cuboids, bounds, ..
            },
        ) = (Vec::new(), &mut self.walls);
        cuboids.retain(|cuboid| match &Vec::from_iter(cuboid.sides())[..] {
            [side] => {
                kept.push(side.opposite());
                false
            }
            _ => true,
        });
        bounds.retain(|rows| {
            as_half_planes(rows)
                .map(|sides| kept.extend(sides))
                .is_none()
        });
        self.keep(kept);
    }

    /// The half-spaces, with those of the edges.
    pub fn all_half_spaces(&self) -> impl Iterator<Item = HalfSpace> {
        self.edges.sides().chain(self.half_spaces.iter().cloned())
    }

    pub fn is_open(&self, point: &Vector) -> bool {
        self.edges.contains(point)
            && self.half_spaces.iter().all(|side| side.allows(point))
            && !self.closes(point)
    }

    /// Whether the walls close a point of the board.
    pub fn closes(&self, point: &Vector) -> bool {
        self.is_blocked(point) || !self.walls.bounds_allow(point)
    }

    /// The same, but for the bounds.
    pub fn is_blocked(&self, point: &Vector) -> bool {
        let (walls, place) = (&self.walls, &point[..self.dimension()]);
        let is_listed = |point: Point| {
            walls.blocks.binary_search(&point).is_ok()
                || walls.grid.as_ref().is_some_and(|grid| grid.is_wall(point))
        };
        point.unsigned().is_some_and(is_listed)
            || walls
                .points
                .binary_search_by(|wall| wall[..].cmp(place))
                .is_ok()
            || walls.cuboids.iter().any(|cuboid| cuboid.contains(point))
    }
}

impl Walls {
    pub fn close(&mut self, cuboids: impl IntoIterator<Item = Cuboid>) {
        for cuboid in cuboids {
            match cuboid.point() {
                Some(point) => {
                    self.points.push(point);
                    self.lone_knight = None;
                }
                None => self.cuboids.push(cuboid),
            }
        }
        self.points.retain(Vector::is_reachable);
        self.points.sort_unstable();
        self.points.dedup();
    }

    pub fn is_empty(&self) -> bool {
        // Every field is named here, so that a new one has to be judged.
        let Self {
            bounds,
            blocks,
            points,
            lone_knight: _,
            cuboids,
            grid,
        } = self;
        bounds.len() + blocks.len() + points.len() + cuboids.len() == 0 && grid.is_none()
    }

    /// The single closed points, with repeats.
    pub fn all_points(&self) -> impl Iterator<Item = Vector> {
        let blocks = self.blocks.iter().map(|&block| block.into());
        blocks.chain(self.points.iter().cloned())
    }

    /// One of [`Self::all_points`].
    pub fn point(&self, number: usize) -> Vector {
        match number.checked_sub(self.blocks.len()) {
            None => self.blocks[number].into(),
            Some(number) => self.points[number].clone(),
        }
    }

    pub fn point_count(&self) -> usize {
        self.blocks.len() + self.points.len()
    }

    /// The columns that the bounds leave open in a row of the board.
    pub fn row_bounds(&self, x: i64) -> Span {
        let given = self.bounds.iter().map(|rows| rows.get(x as usize));
        given.fold(Span::ALL, |open, row| {
            open.within(row.map_or(Span::EMPTY, |&(low, high)| Span::new(low, high)))
        })
    }

    pub fn bounds_allow(&self, point: &Vector) -> bool {
        self.row_bounds(point[0]).contains(point.axis(1))
    }
}

/// A knight's own point, and those that it attacks.
pub fn closed_by((x, y): (i64, i64)) -> [Vector; OFFSETS.len()] {
    OFFSETS.map(|(down, right)| [x.saturating_add(down), y.saturating_add(right)].into())
}
