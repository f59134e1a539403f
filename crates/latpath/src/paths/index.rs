//! What it takes to list, rank and sample a board's paths. A path is the letters of its steps.

use std::fmt;

use latpath_arith::{Cost, Work};
use num_bigint::BigUint;

use super::cursor::{Regions, Start};
use super::graph::{Graph, Outlook, Position};
use super::ranking::{self, LEAP_GAIN, Prefix};
use super::rulebook::Rulebook;
use crate::arithmetic::Counted;
use crate::error::Error;
use crate::region::Shape;
use crate::rules::Board;
use crate::run::{Options, estimate};

/// A count with more bits than this is not spelled out in a message.
const QUOTED_BITS: u64 = 1000;

#[derive(Debug)]
pub enum Source {
    Regions(Regions),
    Graphs(Vec<Graph>),
}

#[derive(Debug)]
pub struct Index {
    pub rulebook: Rulebook,
    pub source: Source,
    /// The shape whose own sampler a seed has always used, if there is one.
    pub sampled_shape: Option<Shape>,
    options: Options,
    cost: Cost,
}

impl Index {
    pub fn new(board: &Board, options: &Options) -> Result<Self, Error> {
        let rulebook = Rulebook::new(board)?;
        let (course, goal) = (&rulebook.course, &rulebook.goal);
        let (source, cost) = if let Some(mut regions) = Regions::of(course, goal) {
            let cost = regions.cost();
            options.perform(cost, |work| regions.find_reach(work))?;
            (Source::Regions(regions), cost)
        } else {
            let outlook = Outlook::new(course, goal)?;
            let graphs = options.perform(outlook.cost, |work| outlook.walk(goal, work))?;
            (Source::Graphs(graphs), outlook.cost)
        };
        let shape = Shape::of(course, goal).filter(|_| board.has_only_first_rules());
        Ok(Self {
            sampled_shape: shape.map(|(shape, _)| shape),
            rulebook,
            source,
            options: options.clone(),
            cost,
        })
    }

    fn walk_cost(&self, gain: f64) -> Cost {
        match &self.source {
            Source::Regions(regions) => regions.walk_cost(gain),
            Source::Graphs(_) => Cost::default(),
        }
    }

    /// Runs a job that walks from the start to the target, `gain` times faster than step by step, if the
    /// limits allow that.
    pub fn walk<T>(
        &self,
        gain: f64,
        job: impl FnOnce(Start, &Work) -> Counted<T>,
    ) -> Result<T, Error> {
        self.options
            .perform(self.walk_cost(gain), |work| match &self.source {
                Source::Regions(regions) => job(regions.start(work)?, work),
                Source::Graphs(_) => job(Start::default(), work),
            })
    }

    pub fn count(&self, start: &Start) -> BigUint {
        match &self.source {
            Source::Regions(regions) => regions.cursor(start).ways(),
            Source::Graphs(graphs) => Position::start(graphs).ways(),
        }
    }

    /// The path with a rank that is below the count.
    pub fn ranked(&self, start: &Start, rank: BigUint, work: &Work) -> Counted<Vec<u8>> {
        match &self.source {
            Source::Regions(regions) => ranking::nth(regions.cursor(start), rank, work),
            Source::Graphs(graphs) => ranking::nth(Position::start(graphs), rank, work),
        }
    }

    /// The same, as an iterator needs it: with no way to report progress or to fail.
    pub fn ranked_unwatched(&self, start: &Start, rank: BigUint) -> Vec<u8> {
        let word = self.ranked(start, rank, &Work::default());
        word.expect("nothing watches this work, so nothing cancels it")
    }

    pub fn nth(&self, rank: &BigUint) -> Result<Vec<u8>, Error> {
        self.walk(LEAP_GAIN, |start, work| match self.count(&start) {
            count if *rank >= count => Ok(Err(Error::invalid(out_of_range(&count)))),
            _ => self.ranked(&start, rank.clone(), work).map(Ok),
        })?
    }

    pub fn rank(&self, word: &str) -> Result<BigUint, Error> {
        self.rulebook.check(word)?;
        let word = word.to_ascii_uppercase().into_bytes();
        self.walk(1.0, |start, work| match &self.source {
            Source::Regions(regions) => ranking::rank(regions.cursor(&start), &word, work),
            Source::Graphs(graphs) => ranking::rank(Position::start(graphs), &word, work),
        })
    }
}

fn out_of_range(count: &BigUint) -> String {
    match count.bits() {
        0 => "the board has no path, so no rank is valid".to_owned(),
        1..=QUOTED_BITS => format!("the rank is out of range: it must be 0 to {}", count - 1u8),
        bits => {
            format!("the rank is out of range: it must be below the count, which has {bits} bits")
        }
    }
}

impl fmt::Display for Index {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cost = estimate::describe(self.cost);
        let Source::Regions(regions) = &self.source else {
            return write!(
                f,
                "table: a sweep back from the target counts the ways on from each point ({cost})"
            );
        };
        let method = match regions.has_tables() {
            true => "table: a sweep back from the target counts the ways on from each point",
            false => "closed form: binomials count the ways on from each point",
        };
        let [quick, slow] = match self.sampled_shape {
            Some(_) => ["a path", "a rank"],
            None => ["a listed path", "a rank or a sample"],
        };
        let rank = estimate::describe(self.walk_cost(LEAP_GAIN));
        write!(f, "{method} ({quick} takes {cost}; {slow} takes {rank})")
    }
}
