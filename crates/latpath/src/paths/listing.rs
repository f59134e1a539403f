//! Lists paths in order. It needs no counts, only whether a prefix can be finished.

use std::iter::FusedIterator;

use super::{Path, Paths, Step};
use crate::point::Point;

/// The iterator of [`Paths::iter`].
#[derive(Clone, Debug)]
pub struct PathIter {
    paths: Paths,
    steps: Vec<Step>,
    /// For the start and each step, a bit for each side that can still finish the prefix.
    live_sides: Vec<u8>,
    point: Point,
    has_started: bool,
}

impl PathIter {
    pub(super) fn new(paths: Paths) -> Self {
        Self {
            paths,
            steps: Vec::new(),
            live_sides: Vec::new(),
            point: Point::START,
            has_started: false,
        }
    }

    fn live_at(&self, point: Point) -> u8 {
        let before = self.live_sides.last().map_or(u8::MAX, |&live| live);
        let sides = self.paths.0.sides.iter().enumerate();
        sides
            .filter(|(_, side)| side.leads_on(point))
            .fold(0, |live, (number, _)| live | 1 << number)
            & before
    }

    /// Takes the first step, from this place in the alphabet on, that can be finished.
    fn push_from(&mut self, first: usize) -> bool {
        for &step in &self.paths.0.steps()[first..] {
            let live = self.live_at(self.point + step.size());
            if live != 0 {
                self.steps.push(step);
                self.live_sides.push(live);
                self.point = self.point + step.size();
                return true;
            }
        }
        false
    }
}

impl Iterator for PathIter {
    type Item = Path;

    fn next(&mut self) -> Option<Path> {
        if std::mem::replace(&mut self.has_started, true) {
            loop {
                let last = self.steps.pop()?;
                self.live_sides.pop();
                self.point = self.point - last.size();
                if self.push_from(last as usize + 1) {
                    break;
                }
            }
        } else {
            let live = Some(self.live_at(Point::START)).filter(|&live| live != 0)?;
            self.live_sides.push(live);
        }
        while self.push_from(0) {}
        Some(Path(self.steps.clone()))
    }
}

impl FusedIterator for PathIter {}
