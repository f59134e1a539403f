//! What helps to explain the faults of a problem's solutions.

mod catalan;
pub mod chart;
pub mod fault;
pub mod model;
mod pawn;
mod rabbit;
mod walls;

pub use pawn::PawnLessons;
pub use rabbit::RabbitLessons;
pub use walls::WallLessons;

use crate::case::Case;
use chart::{Chart, Point};
use model::Model;

pub trait Lessons {
    /// Inputs that the judge never gives but the statement allows.
    fn doubtful_cases(&self, _max: u64) -> Vec<(Doubt, Case)> {
        Vec::new()
    }

    /// The faults that are this problem's own.
    fn models(&self, _max: u64) -> Vec<Model<'static>> {
        Vec::new()
    }

    /// A few inputs that tell those faults from each other, and from others that look alike on small
    /// boards. In a grid problem, the first has all its obstacles away from the edges.
    fn telling_cases(&self, _max: u64) -> Vec<Case> {
        Vec::new()
    }

    /// Small inputs, among which one may tell apart the models that still fit.
    fn spare_cases(&self) -> Vec<Case> {
        Vec::new()
    }

    /// The numbers of an input that an array's length may depend on, in the same order for every input.
    fn sizes(&self, _case: &Case) -> Vec<(Size, u64)> {
        Vec::new()
    }

    /// What stands before the count on each line of output.
    fn columns(&self) -> &'static [Column] {
        &[]
    }

    /// Inputs that ask the same as this one in an easier way.
    fn easier(&self, _case: &Case) -> Option<(Easing, Vec<Case>)> {
        None
    }

    fn grid(&self) -> Option<&dyn GridLessons> {
        None
    }
}

/// For a problem whose input is one board with obstacles.
pub trait GridLessons {
    fn chart(&self, case: &Case) -> Chart;

    /// The same obstacles with another target. It need not be legal.
    fn with_target(&self, case: &Case, target: Point) -> Case;
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Doubt {
    StartAttacked,
    KnightOnTarget,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Size {
    /// What the statement calls by this letter.
    Letter(&'static str),
    Walls,
}

#[derive(Clone, Copy)]
pub enum Column {
    CaseNumber,
    /// The query's n, printed again.
    Echo,
}

#[derive(Clone, Copy)]
pub enum Easing {
    EachQueryAlone,
    WallsSorted,
}

/// For a problem that has only the faults of every problem.
pub struct NoLessons;

impl Lessons for NoLessons {}
