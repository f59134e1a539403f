//! A board and its rules, as the user gave them.

use std::ops::{Bound, RangeBounds};
use std::sync::Arc;

use num_bigint::BigUint;

use crate::{Error, Grid, ModularPlan, Modulus, Options, Plan};

/// The points (x, y) with 0 ≤ x ≤ n and 0 ≤ y ≤ m, and the rules that a path across them obeys.
///
/// Rules apply to every point that a path visits, start and target included. They all combine, in
/// any order, and a repeated rule adds to the earlier ones. A rule that makes no sense is reported
/// when the board is counted.
///
/// ```
/// let board = latpath::Board::new(8, 6).knight(0, 4).block(3, 3);
/// assert_eq!(board.count()?, 1225u32.into());
/// # Ok::<(), latpath::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Board {
    pub(crate) n: u64,
    pub(crate) m: u64,
    pub(crate) knights: Vec<(i64, i64)>,
    pub(crate) blocks: Vec<(u64, u64)>,
    pub(crate) grid: Option<Arc<Grid>>,
    /// Both ends included.
    pub(crate) bands: Vec<(i128, i128)>,
    pub(crate) bounds: Vec<Vec<(i64, i64)>>,
    pub(crate) no_cross: bool,
    pub(crate) diagonal_steps: bool,
}

impl Board {
    /// The largest n or m that can be counted.
    pub const MAX_SIDE: u64 = 1_000_000_000_000_000_000;

    /// A board with no rules, whose paths go from (0, 0) to (n, m).
    pub fn new(n: u64, m: u64) -> Self {
        Self {
            n,
            m,
            knights: Vec::new(),
            blocks: Vec::new(),
            grid: None,
            bands: Vec::new(),
            bounds: Vec::new(),
            no_cross: false,
            diagonal_steps: false,
        }
    }

    /// A board with the size and the walls of a grid, which must have at least one row.
    pub fn from_grid(grid: Grid) -> Self {
        let [n, m] = [grid.rows(), grid.columns()].map(|points| points.saturating_sub(1) as u64);
        Self {
            grid: Some(Arc::new(grid)),
            ..Self::new(n, m)
        }
    }

    /// The target, (n, m).
    pub fn size(&self) -> (u64, u64) {
        (self.n, self.m)
    }

    /// Blocks (x, y) and the eight points that a chess knight attacks from there, even from off the
    /// board.
    pub fn knight(mut self, x: i64, y: i64) -> Self {
        self.knights.push((x, y));
        self
    }

    /// Blocks (x, y), which must be on the board.
    pub fn block(self, x: u64, y: u64) -> Self {
        self.blocks([(x, y)])
    }

    /// Blocks each point (x, y). Order and repeats do not matter; each must be on the board.
    pub fn blocks(mut self, points: impl IntoIterator<Item = (u64, u64)>) -> Self {
        self.blocks.extend(points);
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
        self.bands.push((included(start, 1), included(end, -1)));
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
        self.bounds.push(rows.into_iter().collect());
        self
    }

    /// Also allows the step from (x, y) to (x + 1, y + 1), as Delannoy and Schröder numbers do.
    pub fn diagonal_steps(mut self) -> Self {
        self.diagonal_steps = true;
        self
    }

    /// Counts the paths exactly, with the default [`Options`].
    ///
    /// # Errors
    ///
    /// Those of [`Self::plan`].
    pub fn count(&self) -> Result<BigUint, Error> {
        self.plan(&Options::new())?.count()
    }

    /// Counts the paths exactly, in decimal. A huge count is built in that base, which is far
    /// faster than printing the result of [`Self::count`].
    ///
    /// # Errors
    ///
    /// Those of [`Self::plan`].
    pub fn count_decimal(&self) -> Result<String, Error> {
        self.plan(&Options::new())?.count_decimal()
    }

    /// Counts the paths under a modulus, with the default [`Options`].
    ///
    /// # Errors
    ///
    /// Those of [`Self::plan`].
    pub fn count_mod(&self, modulus: &Modulus) -> Result<u64, Error> {
        self.plan_mod(modulus, &Options::new())?.count()
    }

    /// Picks the cheapest method for an exact count, in time close to linear in the rules' size.
    ///
    /// # Errors
    ///
    /// [`Error::Invalid`] for a blocked point off the board, an empty band, an empty grid or the
    /// wrong number of bounds. [`Error::TooLarge`] for a side above [`Self::MAX_SIDE`] or an estimate
    /// past the limits.
    pub fn plan(&self, options: &Options) -> Result<Plan, Error> {
        Plan::new(self, options)
    }

    /// Picks the cheapest method for a count under a modulus.
    ///
    /// # Errors
    ///
    /// Those of [`Self::plan`].
    pub fn plan_mod<'a>(
        &self,
        modulus: &'a Modulus,
        options: &Options,
    ) -> Result<ModularPlan<'a>, Error> {
        ModularPlan::new(self, modulus, options)
    }

    pub(crate) fn validate(&self) -> Result<(), Error> {
        let (n, m) = self.size();
        check_side(n.max(m).into())?;
        if self.grid.as_ref().is_some_and(|grid| grid.rows() == 0) {
            return Err(Error::invalid("the grid has no rows"));
        }
        for &block in &self.blocks {
            check_on_board(block, (n, m))?;
        }
        if let Some((low, high)) = self.bands.iter().find(|(low, high)| low > high) {
            let message = format!(
                "the band from {low} to {high} is empty: its low end is above its high end"
            );
            return Err(Error::invalid(message));
        }
        match self.bounds.iter().find(|rows| rows.len() as u64 != n + 1) {
            Some(rows) => Err(Error::invalid(format!(
                "the board has {} rows, but there are bounds for {}",
                n + 1,
                rows.len()
            ))),
            None => Ok(()),
        }
    }
}

pub(crate) fn check_on_board((x, y): (u64, u64), (n, m): (u64, u64)) -> Result<(), Error> {
    if x > n || y > m {
        let (axis, side) = if x > n { ('x', n) } else { ('y', m) };
        return Err(Error::invalid(format!(
            "point ({x}, {y}) is off the board: {axis} must be 0 to {side}"
        )));
    }
    Ok(())
}

pub(crate) fn check_side(side: u128) -> Result<(), Error> {
    if side > Board::MAX_SIDE.into() {
        return Err(Error::too_large(format!(
            "a side of {side} is past the limit of 1e18"
        )));
    }
    Ok(())
}
