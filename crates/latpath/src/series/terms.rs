//! The boards of a series or a sequence.

use std::fmt;
use std::ops::Range;

use super::links::Link;
use super::targets::Targets;
use crate::error::Error;
use crate::geometry::Point;
use crate::model::Question;
use crate::plan::REGION_PLANNING_NANOS;
use crate::planar::Region;
use crate::rules::{Board, check_on_board};

/// A price is taken from this many gaps' ends, spread over the terms.
pub const SAMPLED_GAPS: u128 = 16;

/// Rising indices that stand for some, the first and the last among them.
pub fn spread(indices: Range<u128>) -> Vec<u128> {
    let at = |gap| indices.start + (indices.end - indices.start - 1) * gap / SAMPLED_GAPS;
    let mut spread = Vec::from_iter((0..=SAMPLED_GAPS).map(at));
    spread.dedup();
    spread
}

pub trait Terms {
    /// At least 1.
    fn len(&self) -> u128;

    fn board(&self, index: u128) -> Board;

    /// A board of the largest size, which all that the rules name must fit.
    fn largest(&self) -> Board;

    fn check(&self) -> Result<(), Error>;

    /// Rising indices that stand for all, the first and the last among them.
    fn samples(&self) -> Vec<u128> {
        spread(0..self.len())
    }

    /// The boards' far corners row by row, if they are the targets and all that differs.
    fn corners(&self) -> Option<Box<dyn Iterator<Item = Point> + '_>> {
        None
    }

    fn link(&self, index: u128) -> Option<Link> {
        own_link(self, index)
    }

    /// The time that [`Self::link`] takes.
    fn linking_nanos(&self) -> f64 {
        REGION_PLANNING_NANOS
    }

    fn question(&self, index: u128) -> Result<Question, Error> {
        let board = self.board(index);
        board.check_rules()?;
        Question::of_checked(&board)
    }
}

fn own_link(terms: &(impl Terms + ?Sized), index: u128) -> Option<Link> {
    Link::of(&terms.question(index).ok()?)
}

/// One board's rules on each of several sizes.
#[derive(Debug)]
pub struct Sizes {
    pub rules: Board,
    pub targets: Targets,
    /// The largest board's link, if each smaller one has the same kind.
    largest_link: Option<Link>,
}

impl Sizes {
    pub fn new(rules: Board, targets: Targets) -> Self {
        let mut sizes = Self {
            rules,
            targets,
            largest_link: None,
        };
        let largest = sizes.question(sizes.len() - 1).ok();
        let largest = largest
            .filter(|largest| sizes.corners().is_some() && Region::tables(largest).is_some());
        sizes.largest_link = largest.as_ref().and_then(Link::of);
        sizes
    }
}

impl Terms for Sizes {
    fn len(&self) -> u128 {
        self.targets.len()
    }

    fn board(&self, index: u128) -> Board {
        let Point { x, y } = self.targets.point(index);
        self.rules.clone().with_size(x, y)
    }

    fn largest(&self) -> Board {
        self.board(self.len() - 1)
    }

    fn check(&self) -> Result<(), Error> {
        self.rules.check_rules()?;
        self.rules.check_fits()?;
        if self.rules.dimension != 2 {
            return Err(Error::not_planar(
                "a series to points (x, y) is",
                self.rules.dimension,
            ));
        }
        check_on_board(self.targets.last(), self.rules.size())
    }

    fn samples(&self) -> Vec<u128> {
        self.targets.samples(SAMPLED_GAPS)
    }

    fn link(&self, index: u128) -> Option<Link> {
        match self.largest_link {
            Some(link) => link.at(self.targets.point(index)),
            None => own_link(self, index),
        }
    }

    fn linking_nanos(&self) -> f64 {
        self.largest_link.map_or(REGION_PLANNING_NANOS, |_| 0.0)
    }

    fn corners(&self) -> Option<Box<dyn Iterator<Item = Point> + '_>> {
        (self.rules.targets.is_empty()).then(|| Box::new(self.targets.points()) as _)
    }
}

/// Any board for each of some numbers.
pub struct Boards<'a> {
    pub first: u64,
    pub last: u64,
    pub board: Box<dyn Fn(u64) -> Board + Send + Sync + 'a>,
    /// Whether what the rules name must fit the largest.
    pub must_fit: bool,
}

impl Terms for Boards<'_> {
    fn len(&self) -> u128 {
        u128::from(self.last - self.first) + 1
    }

    fn board(&self, index: u128) -> Board {
        (self.board)(self.first + index as u64)
    }

    fn largest(&self) -> Board {
        let mut largest = (self.board)(self.last);
        if let Some(sides) = &mut largest.sides {
            for board in self.samples().into_iter().map(|index| self.board(index)) {
                for (most, &side) in sides.iter_mut().zip(board.sides().unwrap_or_default()) {
                    *most = side.max(*most);
                }
            }
        }
        largest
    }

    fn check(&self) -> Result<(), Error> {
        let largest = self.largest();
        (self.board)(self.first).check_rules()?;
        largest.check_rules()?;
        if !self.must_fit {
            return Ok(());
        }
        // A range that moves with n may be empty for some of the terms.
        let fits = |index| {
            let mut board = self.board(index);
            board.sides.clone_from(&largest.sides);
            board
                .check_rules()
                .and_then(|()| board.check_fits())
                .is_ok()
        };
        (largest.check_fits()).or_else(|fault| {
            self.samples()
                .into_iter()
                .any(fits)
                .then_some(())
                .ok_or(fault)
        })
    }
}

impl fmt::Debug for Boards<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.first..=self.last).fmt(f)
    }
}
