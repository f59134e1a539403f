//! The paths themselves: in order, by rank and at random.

mod cursor;
mod listing;
mod path;
mod sampling;

use std::fmt;
use std::sync::Arc;

use latpath_arith::Cost;
use num_bigint::BigUint;

use crate::arithmetic::Counted;
use crate::obstacle::Rulebook;
use crate::point::Point;
use crate::region::Region;
use crate::shape::Shape;
use crate::table::CountTable;
use crate::{Board, Error, Options, estimate};
pub use listing::PathIter;
pub use path::{Path, Step};
pub use sampling::Samples;

/// The time to take one step of a path, and the memory to hold and print it.
const STEP: Cost = Cost {
    nanos: 40.0,
    bytes: 6.0,
};

/// The paths of a board, in alphabetical order. Cloning is cheap, and it displays as a
/// [`Plan`](crate::Plan) does.
///
/// ```
/// let paths = latpath::Board::new(3, 3).band(0..).paths()?;
/// let listed: Vec<String> = paths.iter().map(|path| path.to_string()).collect();
/// assert_eq!(listed, ["DDDRRR", "DDRDRR", "DDRRDR", "DRDDRR", "DRDRDR"]);
/// assert_eq!(paths.nth(&3u8.into())?.to_string(), "DRDDRR");
/// assert_eq!(paths.rank(&"DRDDRR".parse()?)?, 3u8.into());
/// assert!(paths.sample(7)?.take(10).all(|path| listed.contains(&path.to_string())));
/// # Ok::<(), latpath::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Paths(Arc<Index>);

#[derive(Debug)]
struct Index {
    rulebook: Rulebook,
    sides: Vec<Side>,
    shape: Option<Shape>,
    options: Options,
    cost: Cost,
}

/// One of the regions whose weighted paths make up the board's.
#[derive(Debug)]
struct Side {
    weight: i64,
    region: Region,
    /// The ways on from each point, unless reflections give them.
    table: Option<CountTable>,
}

impl Side {
    fn has_formula(region: &Region) -> bool {
        region.is_band_only() && !region.diagonal_steps && region.band_sides() != [true; 2]
    }

    /// Whether a path that has kept to this side can go on from a point, which may be off the board.
    fn leads_on(&self, point: Point) -> bool {
        if !point.reaches(self.region.target) {
            return false;
        }
        match &self.table {
            Some(table) => *table.get(point) != BigUint::ZERO,
            None => self.region.span(point.x).contains(&point.y),
        }
    }
}

impl Board {
    /// The paths, with the default [`Options`].
    ///
    /// # Errors
    ///
    /// Those of [`Self::paths_with`].
    pub fn paths(&self) -> Result<Paths, Error> {
        self.paths_with(&Options::new())
    }

    /// The paths. A board with no rule but `no_cross` or a one-sided band needs no preparation. Any
    /// other gets a table of the ways on from each point, in O(n·m·(n + m)) time and memory.
    ///
    /// # Errors
    ///
    /// Those of [`Self::plan`], and [`Error::Cancelled`].
    pub fn paths_with(&self, options: &Options) -> Result<Paths, Error> {
        let rulebook = Rulebook::new(self)?;
        let sides = rulebook.region.clone().sides(self.no_cross).into_iter();
        let sides: Vec<_> = sides
            .filter_map(|(weight, side)| Some((weight, side.tightened()?)))
            .collect();
        let steps = if sides.is_empty() {
            0.0
        } else {
            (self.n + self.m) as f64
        };
        let tabled = sides.iter().filter(|(_, side)| !Side::has_formula(side));
        let tables: Cost = tabled.map(|(_, side)| CountTable::cost(side)).sum();
        let cost = tables
            + Cost {
                nanos: steps * STEP.nanos,
                bytes: steps * STEP.bytes,
            };
        options.admit(cost)?;
        let sides = options.run(cost, |work| {
            let prepare = |(weight, region)| {
                let table =
                    (!Side::has_formula(&region)).then(|| CountTable::leaving(&region, work));
                Ok(Side {
                    weight,
                    table: table.transpose()?,
                    region,
                })
            };
            sides.into_iter().map(prepare).collect::<Counted<_>>()
        });
        Ok(Paths(Arc::new(Index {
            shape: Shape::of(&rulebook.region, self.no_cross),
            rulebook,
            sides: sides.map_err(Error::cancelled)?,
            options: options.clone(),
            cost,
        })))
    }
}

impl Paths {
    /// Lists the paths lazily, each in O(n + m).
    pub fn iter(&self) -> PathIter {
        PathIter::new(self.clone())
    }

    /// The path with this rank, counting from 0, without listing those before it.
    ///
    /// # Errors
    ///
    /// [`Error::Invalid`] if there are not that many paths. On a board with no table the work is
    /// O((n + m)²), so also [`Error::TooLarge`] and [`Error::Cancelled`].
    pub fn nth(&self, rank: &BigUint) -> Result<Path, Error> {
        self.0.walk(|start, work| {
            let count = start.count(&self.0);
            if *rank >= count {
                return Err(Error::invalid(out_of_range(&count)));
            }
            start
                .nth(rank.clone(), &self.0, work)
                .map_err(Error::cancelled)
        })
    }

    /// The number of paths before this one, which undoes [`Self::nth`].
    ///
    /// # Errors
    ///
    /// Those of [`Board::check_path`], and the others of [`Self::nth`].
    pub fn rank(&self, path: &Path) -> Result<BigUint, Error> {
        self.0.rulebook.check(path)?;
        self.0
            .walk(|start, work| start.rank(path, &self.0, work).map_err(Error::cancelled))
    }

    /// Endless independent paths, each exactly uniform; none if there is no path. A seed gives the
    /// same paths on every platform and in every release.
    ///
    /// Plain, rabbit and ballot boards take O(n + m) for each. Others take as long as [`Self::nth`],
    /// but report no progress.
    ///
    /// # Errors
    ///
    /// Those of [`Self::nth`] that are not about the rank.
    pub fn sample(&self, seed: u64) -> Result<Samples, Error> {
        Samples::new(self.clone(), seed)
    }
}

fn out_of_range(count: &BigUint) -> String {
    match count.bits() {
        0 => "the board has no path, so no rank is valid".to_owned(),
        1..=1000 => format!("the rank is out of range: it must be 0 to {}", count - 1u8),
        bits => {
            format!("the rank is out of range: it must be below the count, which has {bits} bits")
        }
    }
}

impl IntoIterator for Paths {
    type Item = Path;
    type IntoIter = PathIter;

    fn into_iter(self) -> PathIter {
        PathIter::new(self)
    }
}

impl IntoIterator for &Paths {
    type Item = Path;
    type IntoIter = PathIter;

    fn into_iter(self) -> PathIter {
        self.iter()
    }
}

impl fmt::Display for Paths {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cost = estimate::describe(self.0.cost);
        if self.0.sides.iter().any(|side| side.table.is_some()) {
            return write!(
                f,
                "table: a sweep back from the target counts the ways on from each point ({cost})"
            );
        }
        let rank = estimate::describe(self.0.walk_cost());
        write!(
            f,
            "closed form: binomials count the ways on from each point (a path takes {cost}; a rank takes {rank})"
        )
    }
}
