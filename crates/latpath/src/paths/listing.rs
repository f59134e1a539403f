//! Lists paths in order. On regions that needs no counts, only whether a prefix can be finished.

use std::sync::Arc;

use num_bigint::BigUint;

use super::cursor::{Regions, Start};
use super::index::{Index, Source};
use crate::geometry::Point;

#[derive(Clone, Debug)]
pub struct Listing {
    index: Arc<Index>,
    /// How many paths have been listed.
    rank: BigUint,
    trail: Trail,
}

impl Listing {
    pub fn new(index: Arc<Index>) -> Self {
        Self {
            index,
            rank: BigUint::ZERO,
            trail: Trail::default(),
        }
    }
}

impl Iterator for Listing {
    type Item = Vec<u8>;

    fn next(&mut self) -> Option<Vec<u8>> {
        let word = match &self.index.source {
            Source::Regions(regions) => self.trail.advance(regions, self.rank == BigUint::ZERO)?,
            Source::Graphs(_) if self.rank == self.index.count(&Start::default()) => return None,
            Source::Graphs(_) => self
                .index
                .ranked_unwatched(&Start::default(), self.rank.clone()),
        };
        self.rank += 1u8;
        Some(word)
    }
}

/// The last path listed.
#[derive(Clone, Debug, Default)]
struct Trail {
    /// Indices into the regions' steps.
    steps: Vec<u8>,
    /// For the start and each step, a bit for each side that can still finish the prefix.
    live_sides: Vec<u8>,
    point: Point,
}

impl Trail {
    fn advance(&mut self, regions: &Regions, is_first: bool) -> Option<Vec<u8>> {
        if is_first {
            let live = Some(self.live_at(regions, Point::START)).filter(|&live| live != 0)?;
            self.live_sides.push(live);
        } else {
            loop {
                let last = self.steps.pop()?;
                self.live_sides.pop();
                self.point = self.point - regions.steps[usize::from(last)].1;
                if self.push_from(regions, last + 1) {
                    break;
                }
            }
        }
        while self.push_from(regions, 0) {}
        Some(
            self.steps
                .iter()
                .map(|&step| regions.steps[usize::from(step)].0)
                .collect(),
        )
    }

    fn live_at(&self, regions: &Regions, point: Point) -> u8 {
        let before = self.live_sides.last().map_or(u8::MAX, |&live| live);
        let sides = regions.sides.iter().enumerate();
        let live = sides.filter(|(_, side)| side.leads_on(point));
        live.fold(0, |live, (number, _)| live | 1 << number) & before
    }

    /// Takes the first step, from this place in the alphabet on, that can be finished.
    fn push_from(&mut self, regions: &Regions, first: u8) -> bool {
        for (step, &(_, size)) in (first..).zip(&regions.steps[first.into()..]) {
            let live = self.live_at(regions, self.point + size);
            if live != 0 {
                self.steps.push(step);
                self.live_sides.push(live);
                self.point = self.point + size;
                return true;
            }
        }
        false
    }
}
