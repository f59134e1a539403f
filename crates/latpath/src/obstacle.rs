//! Which rule closes a point, and which rule a path breaks.

use std::cmp::Ordering;

use crate::point::Point;
use crate::region::Region;
use crate::{Board, Error, Path, Step, knight};

/// Why a point is closed. Where several reasons hold, the first one here is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Obstacle {
    /// A knight stands on it.
    Knight,
    /// A knight attacks it.
    Attacked,
    /// It is blocked, or a wall of the grid.
    Wall,
    /// It is outside the band, the bounds or the board.
    Outside,
}

#[derive(Clone, Debug)]
pub struct Rulebook {
    pub region: Region,
    knights: Vec<(i64, i64)>,
    pub no_cross: bool,
}

impl Rulebook {
    pub fn new(board: &Board) -> Result<Self, Error> {
        Ok(Self {
            region: Region::new(board)?,
            knights: board.knights.clone(),
            no_cross: board.no_cross,
        })
    }

    pub fn obstacle(&self, point: Point) -> Option<Obstacle> {
        let Point { x: n, y: m } = self.region.target;
        let closes = |&knight: &(i64, i64)| {
            (0..9).any(|index| knight::point(knight, index, n, m) == Some(point.pair()))
        };
        Some(match point {
            _ if self.region.is_open(point) => return None,
            _ if !point.reaches(self.region.target) => Obstacle::Outside,
            Point { x, y } if self.knights.contains(&(x as i64, y as i64)) => Obstacle::Knight,
            _ if self.knights.iter().any(closes) => Obstacle::Attacked,
            _ if self.region.is_blocked(point) => Obstacle::Wall,
            _ => Obstacle::Outside,
        })
    }

    pub fn check(&self, path: &Path) -> Result<(), Error> {
        if let Some(reason) = self.closure(Point::START) {
            return Err(Error::invalid(format!("the start is {reason}")));
        }
        let (mut point, mut side) = (Point::START, Ordering::Equal);
        for (number, &step) in (1..).zip(path.steps()) {
            point = point + step.size();
            let here = point.x.cmp(&point.y);
            side = side.then(here);
            let fault = match self.closure(point) {
                _ if step == Step::Diagonal && !self.region.diagonal_steps => {
                    "is diagonal, which this board does not allow".to_owned()
                }
                Some(reason) => format!("lands on a point that is {reason}"),
                None if self.no_cross && here.is_ne() && here != side => {
                    "crosses the diagonal".to_owned()
                }
                None => continue,
            };
            return Err(Error::invalid(format!(
                "step {number} ({}) {fault}",
                step.letter()
            )));
        }
        match self.region.target - point {
            Point::START => Ok(()),
            Point { x, y } => Err(Error::invalid(format!(
                "the path stops short of the target, by {x} down and {y} right"
            ))),
        }
    }

    fn closure(&self, point: Point) -> Option<&'static str> {
        let difference = point.x as i64 - point.y as i64;
        Some(match self.obstacle(point)? {
            Obstacle::Knight => "taken by a knight",
            Obstacle::Attacked => "attacked by a knight",
            Obstacle::Wall => "blocked",
            _ if !point.reaches(self.region.target) => "off the board",
            _ if (self.region.low..=self.region.high).contains(&difference) => {
                "outside its row's bounds"
            }
            _ => "outside the band",
        })
    }
}

impl Board {
    /// Checks that a path obeys every rule and ends at the target.
    ///
    /// ```
    /// let board = latpath::Board::new(2, 2).block(1, 1);
    /// assert!(board.check_path(&"DDRR".parse()?).is_ok());
    /// let error = board.check_path(&"DRDR".parse()?).unwrap_err();
    /// assert_eq!(error.to_string(), "step 2 (R) lands on a point that is blocked");
    /// # Ok::<(), latpath::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::Invalid`] names the first step that breaks a rule, counting from 1. Rules that make no
    /// sense are reported as by [`Self::plan`].
    pub fn check_path(&self, path: &Path) -> Result<(), Error> {
        Rulebook::new(self)?.check(path)
    }
}
