//! Where a picture puts a board's points. Those of the plane stay, and a line is drawn against time.

use std::ops::RangeInclusive;

use super::checker::Checker;
use crate::error::Error;
use crate::geometry::{Cuboid, Span, Vector};
use crate::model::{Polytope, Question};
use crate::rules::Board;

/// A point of a picture.
pub type Spot = (i64, i64);

/// A board that can be drawn.
#[derive(Debug)]
pub struct Projection {
    pub checker: Checker,
    /// On a line it always has a length.
    pub question: Question,
    /// The points that are drawn, in the question's first two coordinates.
    pub window: Cuboid,
}

impl Board {
    /// The rows and the columns that a [`Survey`](crate::Survey) covers: the board, or on the plane a
    /// rectangle around the ends and every path. For a line they are the times and the positions.
    ///
    /// # Errors
    ///
    /// Those of [`Self::walks`] that are not about the cost. [`Error::Invalid`] for over two coordinates.
    pub fn extent(&self) -> Result<[RangeInclusive<i64>; 2], Error> {
        let projection = Projection::new(self)?;
        let window = &projection.window;
        Ok(projection.turned([window[0].values(), window[1].values()]))
    }

    /// Whether the literature draws it with x across and y up: it is a line, or every step goes forward
    /// in x and some go down in y.
    pub fn is_upright(&self) -> bool {
        let least = |axis| {
            self.steps
                .as_ref()
                .map_or(0, |steps| steps.least(&Vector::unit(2, axis)))
        };
        self.dimension == 1 || least(0) > 0 && least(1) < 0
    }

    /// The points (x, y) that a word visits from the start, whether or not it obeys the rules. On a line
    /// they are each time and position.
    ///
    /// # Errors
    ///
    /// [`Error::Invalid`] for a letter that names no step, or as for [`Self::extent`].
    pub fn trace(&self, word: &str) -> Result<Vec<(i64, i64)>, Error> {
        let points = drawn_checker(self)?.points(word)?;
        let spot = |(time, point): (i64, Vector)| match *point {
            [position] => (time, position),
            _ => point.pair(),
        };
        Ok((0..).zip(points).map(spot).collect())
    }
}

fn drawn_checker(board: &Board) -> Result<Checker, Error> {
    match Checker::new(board)? {
        _ if board.dimension > 2 => Err(Error::not_planar(
            "pictures and tables are",
            board.dimension,
        )),
        checker => Ok(checker),
    }
}

impl Projection {
    pub fn new(board: &Board) -> Result<Self, Error> {
        let (checker, mut question) = (drawn_checker(board)?, Question::of_checked(board)?);
        let is_line = board.dimension == 1;
        let mut window = checker.model.domain.edges.clone();
        let needs_polytope = board.sides.is_none() || is_line;
        let polytope = needs_polytope
            .then(|| Polytope::new(&question.model))
            .transpose()?
            .flatten();
        if board.sides.is_none() {
            let (model, target) = (&checker.model, checker.model.only_target());
            let marked = model.waypoints.iter().chain(&target).map(Cuboid::from);
            let all = marked.chain(polytope.as_ref().map(|polytope| polytope.bounds.clone()));
            window = all.fold(Cuboid::from(&checker.start), Cuboid::hull);
        }
        if is_line {
            let most = polytope.map_or(0, |polytope| polytope.most_steps);
            let lengths = board.length.unwrap_or(Span::new(0, most));
            window.push(Span::new(0, lengths.high));
            question = Question::of_checked(&board.clone().length(lengths))?;
        }
        Ok(Self {
            checker,
            question,
            window,
        })
    }

    pub fn is_line(&self) -> bool {
        self.checker.start.len() == 1
    }

    /// From the question's first two coordinates to the picture's, or back.
    pub fn turned<T>(&self, mut pair: [T; 2]) -> [T; 2] {
        if self.is_line() {
            pair.reverse();
        }
        pair
    }

    pub fn spot(&self, (first, second): (i64, i64)) -> Spot {
        self.turned([first, second]).into()
    }
}
