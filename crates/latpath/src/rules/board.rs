//! A board and its rules, as the user gave them.

use std::ops::{Bound, RangeBounds};
use std::sync::Arc;

use smallvec::SmallVec;

use super::{Condition, Grid, Odds, Statistic, Steps};
use crate::geometry::{Cuboid, MAX_DIMENSION, MAX_SIDE, Point, Span, Vector};

/// The points (x, y) with 0 ≤ x ≤ n and 0 ≤ y ≤ m, and the rules that a path across them obeys.
/// [`Self::cuboid`] and [`Self::space`] give other dimensions.
///
/// Rules apply to every point that a path visits, start and target included. They all combine, in
/// any order, and a repeated rule adds to the earlier ones; only `steps`, `total`, `mean`, `chance` and `values`
/// cannot be repeated. A rule that makes no sense is reported when the board is counted.
///
/// ```
/// let board = latpath::Board::new(8, 6).knight(0, 4).block(3, 3);
/// assert_eq!(board.count()?, 1225u32.into());
/// # Ok::<(), latpath::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Board {
    pub(crate) dimension: usize,
    /// `None` for the whole space.
    pub(crate) sides: Option<SmallVec<[u64; 2]>>,
    pub(crate) steps: Option<Steps>,
    pub(crate) diagonal_steps: bool,
    pub(crate) barriers: Barriers,
    pub(crate) no_cross: bool,

    pub(crate) starts: Vec<Cuboid>,
    pub(crate) targets: Vec<Cuboid>,
    pub(crate) waypoints: Vec<Vector>,
    pub(crate) length: Option<Span>,
    pub(crate) stops: Vec<Condition>,
    /// Those of a walker, if a chance is asked for.
    pub(crate) odds: Option<Odds>,
    pub(crate) pairing: Option<Pairing>,

    pub(crate) limits: Vec<(Statistic, Span)>,
    pub(crate) weights: Vec<(Statistic, u64)>,
    pub(crate) total: Option<Statistic>,
    pub(crate) mean: Option<Statistic>,
    pub(crate) by: Vec<Statistic>,
    pub(crate) values: Option<Span>,
    pub(crate) is_complement: bool,
    /// A rule that a board has only once, and that was given two different values.
    pub(crate) contradicted: Option<&'static str>,
    pub(crate) presets: Presets,
}

/// Which rules are a family's, and so give way to the user's own.
#[derive(Clone, Debug, Default)]
pub struct Presets {
    pub steps: bool,
    pub targets: bool,
    pub length: bool,
}

/// The rules that close points.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Barriers {
    pub knights: Vec<(i64, i64)>,
    /// The longest list of blocks, sorted and distinct, which plans share.
    pub blocks: Arc<Vec<Point>>,
    pub more_blocks: Vec<Point>,
    pub areas: Vec<Cuboid>,
    pub grid: Option<Arc<Grid>>,
    /// Both ends included.
    pub bands: Vec<(i128, i128)>,
    pub kept: Vec<Condition>,
    pub bounds: Vec<Arc<Vec<(i64, i64)>>>,
}

/// How the paths from each start to its own target make a tuple.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pairing {
    Disjoint,
    /// They may meet.
    Free,
}

impl Board {
    /// The largest n or m that can be counted. It also bounds steps, coordinates and coefficients.
    pub const MAX_SIDE: u64 = MAX_SIDE as u64;

    /// The most coordinates that a point may have.
    pub const MAX_DIMENSION: usize = MAX_DIMENSION;
    /// The most distinct patterns that the statistics of a board may have.
    pub const MAX_PATTERNS: usize = u64::BITS as usize;

    /// A board with no rules, whose paths go from (0, 0) to (n, m).
    pub fn new(n: u64, m: u64) -> Self {
        Self::plane().with_size(n, m)
    }

    /// The whole plane, negative coordinates too. It needs a [`Self::target`].
    ///
    /// ```
    /// let motzkin = latpath::Board::plane()
    ///     .steps("U=1,1 H=1,0 D=1,-1".parse()?)
    ///     .keep("y>=0".parse()?);
    /// assert_eq!(motzkin.target(6, 0).count_decimal()?, "51");
    /// # Ok::<(), latpath::Error>(())
    /// ```
    pub fn plane() -> Self {
        Self::space(2)
    }

    /// A board with no rules and 1 to 10 sides, whose paths go from the origin to the far corner. Outside
    /// the plane, the unit steps are called `A`, `B`, `C` and so on.
    ///
    /// Knights, grids, bands, bounds, `no_cross`, `disjoint`, `area` and surveys are for the plane.
    ///
    /// ```
    /// let cube = latpath::Board::cuboid([3, 3, 3]);
    /// assert_eq!(cube.count_decimal()?, "1680");
    /// assert_eq!(cube.keep("x>=y>=z".parse()?).count_decimal()?, "42");
    /// # Ok::<(), latpath::Error>(())
    /// ```
    pub fn cuboid(sides: impl IntoIterator<Item = u64>) -> Self {
        Self::plane().with_sides(sides)
    }

    /// All points with 1 to 10 coordinates, negative ones too. It needs a [`Self::target_at`].
    ///
    /// ```
    /// let walk = latpath::Board::space(1).steps("1 -1".parse()?).keep("x>=0".parse()?);
    /// assert_eq!(walk.length(10).target_at([..]).count_decimal()?, "252");
    /// # Ok::<(), latpath::Error>(())
    /// ```
    pub fn space(dimension: usize) -> Self {
        Self {
            dimension,
            sides: None,
            steps: None,
            diagonal_steps: false,
            barriers: Barriers::default(),
            no_cross: false,
            starts: Vec::new(),
            targets: Vec::new(),
            waypoints: Vec::new(),
            length: None,
            stops: Vec::new(),
            odds: None,
            pairing: None,
            limits: Vec::new(),
            weights: Vec::new(),
            total: None,
            mean: None,
            by: Vec::new(),
            values: None,
            is_complement: false,
            contradicted: None,
            presets: Presets::default(),
        }
    }

    /// The same rules on a board of another size. Long lists are shared, not copied.
    pub fn with_size(self, n: u64, m: u64) -> Self {
        self.with_sides([n, m])
    }

    /// The same in any dimension.
    pub fn with_sides(mut self, sides: impl IntoIterator<Item = u64>) -> Self {
        let sides = self.sides.insert(sides.into_iter().collect());
        self.dimension = sides.len();
        self
    }

    /// A board with the size and the walls of a grid, which must have at least one row.
    pub fn from_grid(grid: Grid) -> Self {
        let [n, m] = [grid.rows(), grid.columns()].map(|points| points.saturating_sub(1) as u64);
        let mut board = Self::new(n, m);
        board.barriers.grid = Some(Arc::new(grid));
        board
    }

    /// The far corner (n, m), which is the target unless one is given. For the plane it is (0, 0).
    pub fn size(&self) -> (u64, u64) {
        let side = |axis| self.sides()?.get(axis).copied();
        (side(0).unwrap_or(0), side(1).unwrap_or(0))
    }

    /// The far corner in any dimension, unless the board is a whole space.
    pub fn sides(&self) -> Option<&[u64]> {
        self.sides.as_deref()
    }

    /// How many coordinates its points have.
    pub fn dimension(&self) -> usize {
        self.dimension
    }

    /// Blocks (x, y) and the eight points that a chess knight attacks from there, even from off the
    /// board.
    pub fn knight(mut self, x: i64, y: i64) -> Self {
        self.barriers.knights.push((x, y));
        self
    }

    /// Blocks (x, y), which must be on the board.
    pub fn block(self, x: u64, y: u64) -> Self {
        self.blocks([(x, y)])
    }

    /// Blocks each point (x, y). Order and repeats do not matter; each must be on the board.
    pub fn blocks(mut self, points: impl IntoIterator<Item = (u64, u64)>) -> Self {
        let mut points: Vec<Point> = points.into_iter().map(|(x, y)| Point { x, y }).collect();
        if points.len() > self.barriers.blocks.len() {
            points.sort_unstable();
            points.dedup();
            points =
                Arc::unwrap_or_clone(std::mem::replace(&mut self.barriers.blocks, points.into()));
        }
        self.barriers.more_blocks.append(&mut points);
        self
    }

    /// Blocks a rectangle, which may be endless but must meet the board.
    pub fn block_area(self, x: impl Into<Span>, y: impl Into<Span>) -> Self {
        self.block_at([x.into(), y.into()])
    }

    /// The same in any dimension, with a number or a range for each axis.
    pub fn block_at(mut self, place: impl IntoIterator<Item = impl Into<Span>>) -> Self {
        self.barriers
            .areas
            .push(place.into_iter().map(Into::into).collect());
        self
    }

    /// Keeps x − y within a range, which must not be empty.
    ///
    /// ```
    /// let catalan = latpath::Board::new(5, 5).band(0..);
    /// assert_eq!(catalan.count_decimal()?, "42");
    /// assert_eq!(catalan.band(..3).count_decimal()?, "16");
    /// # Ok::<(), latpath::Error>(())
    /// ```
    pub fn band(mut self, differences: impl RangeBounds<i64>) -> Self {
        let included = |bound: Bound<&i64>, inwards: i128| match bound {
            Bound::Included(&end) => i128::from(end),
            Bound::Excluded(&end) => i128::from(end) + inwards,
            Bound::Unbounded => -inwards * i128::MAX,
        };
        let (start, end) = (differences.start_bound(), differences.end_bound());
        self.barriers
            .bands
            .push((included(start, 1), included(end, -1)));
        self
    }

    /// Allows only paths that keep x ≥ y throughout, or x ≤ y throughout. A path that does both
    /// counts once.
    pub fn no_cross(mut self) -> Self {
        self.no_cross = true;
        self
    }

    /// Takes n + 1 pairs (lo, hi), and keeps lo ≤ y ≤ hi in each row.
    ///
    /// They need not be monotone, and are clamped to the board. A row with lo > hi leaves no path.
    pub fn bounds(mut self, rows: impl IntoIterator<Item = (i64, i64)>) -> Self {
        self.barriers
            .bounds
            .push(Arc::new(rows.into_iter().collect()));
        self
    }

    /// Also allows the step from (x, y) to (x + 1, y + 1), as Delannoy and Schröder numbers do. In any
    /// dimension, it adds every other vector of 0s and 1s.
    pub fn diagonal_steps(mut self) -> Self {
        self.diagonal_steps = true;
        self
    }

    /// Replaces `D` and `R`. A step jumps: rules see only where it lands.
    ///
    /// Without a [`Self::length`] the steps must lie in an open half-space, so that no path can come
    /// back to a point.
    pub fn steps(mut self, steps: Steps) -> Self {
        self.steps
            .take_if(|_| std::mem::take(&mut self.presets.steps));
        set_once(&mut self.steps, steps, "steps", &mut self.contradicted);
        self
    }

    /// Keeps every point within linear inequalities. The condition must have no `!=` and no `%`.
    pub fn keep(mut self, inequalities: Condition) -> Self {
        self.barriers.kept.push(inequalities);
        self
    }

    /// Starts at this point or rectangle, in place of (0, 0). The count is over all distinct starts.
    pub fn start(self, x: impl Into<Span>, y: impl Into<Span>) -> Self {
        self.start_at([x.into(), y.into()])
    }

    /// The same in any dimension, with a number or a range for each axis.
    pub fn start_at(mut self, place: impl IntoIterator<Item = impl Into<Span>>) -> Self {
        self.starts
            .push(place.into_iter().map(Into::into).collect());
        self
    }

    /// Ends at this point or rectangle, in place of (n, m). The count is over all distinct targets.
    pub fn target(self, x: impl Into<Span>, y: impl Into<Span>) -> Self {
        self.target_at([x.into(), y.into()])
    }

    /// The same in any dimension, with a number or a range for each axis.
    pub fn target_at(mut self, place: impl IntoIterator<Item = impl Into<Span>>) -> Self {
        if std::mem::take(&mut self.presets.targets) {
            self.targets.clear();
        }
        self.targets
            .push(place.into_iter().map(Into::into).collect());
        self
    }

    /// Makes the path visit (x, y). Waypoints may be given in any order.
    pub fn via(self, x: i64, y: i64) -> Self {
        self.via_point([x, y])
    }

    /// The same in any dimension.
    pub fn via_point(mut self, point: impl IntoIterator<Item = i64>) -> Self {
        self.waypoints.push(point.into_iter().collect());
        self
    }

    /// Allows exactly this many steps, or a range with an upper end. Steps may then point anywhere,
    /// and a path may come back to a point, its target too.
    pub fn length(mut self, steps: impl Into<Span>) -> Self {
        if std::mem::take(&mut self.presets.length) {
            self.length = None;
        }
        self.length = Some(steps.into().within(self.length.unwrap_or(Span::ALL)));
        self
    }

    /// A path goes no further once it meets this condition, or that of another stop. That holds for its start
    /// too. In a whole space with no target, the stops are the targets.
    ///
    /// ```
    /// let series = latpath::Board::plane().stop("x=4".parse()?).stop("y=4".parse()?);
    /// assert_eq!(series.count_decimal()?, "70");
    /// # Ok::<(), latpath::Error>(())
    /// ```
    pub fn stop(mut self, condition: Condition) -> Self {
        self.stops.push(condition);
        self
    }

    /// Pairs the i-th start with the i-th target, and counts tuples of paths that share no point.
    ///
    /// That is a Lindström–Gessel–Viennot determinant. It needs single points as ends, rules on
    /// points only, steps that cannot cross without sharing a point, and starts and targets that lie
    /// across the direction of travel in the same order. Anything else is an error.
    ///
    /// ```
    /// let first = latpath::Board::new(2, 2).start(0, 1).target(1, 2);
    /// assert_eq!(first.start(1, 0).target(2, 1).disjoint().count_decimal()?, "3");
    /// # Ok::<(), latpath::Error>(())
    /// ```
    pub fn disjoint(mut self) -> Self {
        self.pairing = Some(Pairing::Disjoint);
        self
    }

    pub(crate) fn all_steps(&self) -> Steps {
        let classic = || Steps::classic(self.dimension, self.diagonal_steps);
        self.steps.clone().unwrap_or_else(classic)
    }

    /// The points of the board, whose sides have been checked.
    pub(crate) fn edges(&self) -> Cuboid {
        match &self.sides {
            Some(sides) => sides
                .iter()
                .map(|&side| Span::new(0, side as i64))
                .collect(),
            None => Cuboid::whole(self.dimension),
        }
    }
}

pub(super) fn set_once<T: PartialEq>(
    rule: &mut Option<T>,
    value: T,
    name: &'static str,
    contradicted: &mut Option<&'static str>,
) {
    if rule.as_ref().is_some_and(|known| *known != value) {
        *contradicted = Some(name);
    }
    *rule = Some(value);
}
