//! What helps to explain the faults of a problem's solutions.

use crate::case::Case;
use crate::model::Model;

pub trait Lessons {
    /// Inputs that the judge never gives but the statement allows, and what they have in common.
    fn doubtful_cases(&self, _max: u64) -> (Vec<Case>, &'static str) {
        (Vec::new(), "")
    }

    /// Where the statement's coordinates start, if its only board is worth drawing.
    fn picture_origin(&self) -> Option<u64> {
        None
    }

    /// The faults that are this problem's own.
    fn models(&self) -> Vec<Model> {
        Vec::new()
    }
}

/// For a problem that has only the faults of every problem.
pub struct NoLessons;

impl Lessons for NoLessons {}
