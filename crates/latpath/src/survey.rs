//! Everything that a picture of a board needs.

use std::fmt;

use latpath_arith::Cost;
use num_bigint::BigUint;

use crate::arithmetic::Counted;
use crate::obstacle::Rulebook;
use crate::point::Point;
use crate::table::{CountTable, signed_total};
use crate::{Board, Error, Obstacle, Options, estimate};

/// The exact counts at every point of a board. It displays as a [`Plan`](crate::Plan) does.
///
/// ```
/// use latpath::{Board, Obstacle, Options};
///
/// let survey = Board::new(8, 6).knight(0, 4).survey(&Options::new())?;
/// assert_eq!(survey.obstacle(1, 2), Some(Obstacle::Attacked));
/// assert_eq!(survey.paths_to(2, 1), 3u8.into());
/// assert_eq!(survey.paths_through(0, 0), 1617u16.into());
/// # Ok::<(), latpath::Error>(())
/// ```
#[derive(Debug)]
pub struct Survey {
    rulebook: Rulebook,
    /// The weight of each side, and its paths to and from each point.
    sides: Vec<(i64, CountTable, CountTable)>,
    cost: Cost,
}

impl Board {
    /// Counts the paths to and through every point, in time and memory O(n·m·(n + m)).
    ///
    /// # Errors
    ///
    /// Those of [`Self::plan`], and [`Error::Cancelled`].
    pub fn survey(&self, options: &Options) -> Result<Survey, Error> {
        let rulebook = Rulebook::new(self)?;
        let sides = rulebook.region.clone().sides(self.no_cross);
        let one_way: Cost = sides.iter().map(|(_, side)| CountTable::cost(side)).sum();
        let cost = one_way + one_way;
        options.admit(cost)?;
        let sides = options.run(cost, |work| {
            let tables = |(weight, side): &(i64, _)| {
                Ok((
                    *weight,
                    CountTable::arriving(side, work)?,
                    CountTable::leaving(side, work)?,
                ))
            };
            sides.iter().map(tables).collect::<Counted<_>>()
        });
        Ok(Survey {
            rulebook,
            sides: sides.map_err(Error::cancelled)?,
            cost,
        })
    }
}

impl Survey {
    /// What closes (x, y), or `None` if it is open.
    pub fn obstacle(&self, x: u64, y: u64) -> Option<Obstacle> {
        self.rulebook.obstacle(Point { x, y })
    }

    /// The paths from the start to (x, y), which are none if it is closed or off the board.
    pub fn paths_to(&self, x: u64, y: u64) -> BigUint {
        let point = Point { x, y };
        signed_total(
            self.sides_at(point)
                .map(|(weight, arriving, _)| (*weight, arriving.get(point))),
        )
    }

    /// The paths from the start to the target that visit (x, y).
    pub fn paths_through(&self, x: u64, y: u64) -> BigUint {
        let point = Point { x, y };
        let sides = self.sides_at(point);
        signed_total(
            sides.map(|(weight, arriving, leaving)| {
                (*weight, arriving.get(point) * leaving.get(point))
            }),
        )
    }

    fn sides_at(&self, point: Point) -> impl Iterator<Item = &(i64, CountTable, CountTable)> {
        self.sides
            .iter()
            .filter(move |_| point.reaches(self.rulebook.region.target))
    }
}

impl fmt::Display for Survey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "two sweeps: one from the start and one back from the target ({})",
            estimate::describe(self.cost)
        )
    }
}
