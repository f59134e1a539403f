//! Paths that go forward level by level, counted under a modulus in about O(n log² n).
//!
//! Take a run of levels. The counts that are too far from every wall and target to meet one cross it in one
//! convolution, with a power of a matrix of polynomials. The others lie in a few intervals about as wide as
//! the run is long, and go through its two halves in the same way.

mod clearance;
mod crossing;
mod price;
mod rows;
#[cfg(test)]
mod tests;

use std::ops::Range;

use crate::modular::Ring;
use crate::recurrence::NarrowResidues;
use crate::{Counted, Residues, Work};
use crossing::Crossing;
pub use price::Proportions;

/// The shortest run of levels that is leapt. Twice as many take about the same time.
const LEAF_LEVELS: usize = 256;

/// A step from one state to another.
#[derive(Clone, Copy, Debug)]
pub struct Move {
    /// The state that it leaves.
    pub from: usize,
    /// The state that it leads to.
    pub to: usize,
    /// The levels that it crosses, at least 1.
    pub ahead: usize,
    /// The cells that it crosses.
    pub aside: i64,
    /// A residue.
    pub factor: u64,
}

/// The rules of some cells.
#[derive(Clone, Debug, Default)]
pub struct Kind {
    /// The steps that land on one.
    pub moves: Vec<Move>,
    /// The state of a path that starts on one.
    pub start: usize,
    /// The states in which a path may end on one, each with a residue as its factor.
    pub ends: Vec<(usize, u64)>,
}

/// Cells of one kind.
#[derive(Clone, Debug)]
struct Run {
    cells: Range<i64>,
    kind: usize,
}

/// Starts, or the targets of an output.
struct Mark {
    level: usize,
    cells: Range<i64>,
    output: usize,
}

/// The open cells of each level, which are given in order. Cells are below 2⁶² in size.
#[derive(Default)]
pub struct Corridor {
    /// The kinds that runs name.
    pub kinds: Vec<Kind>,
    /// How many states those have.
    pub states: usize,
    runs: Vec<Run>,
    /// Where each level's runs end.
    levels: Vec<usize>,
    starts: Vec<Mark>,
    targets: Vec<Mark>,
}

impl Corridor {
    /// Opens some cells of the level, past those that are open so far.
    pub fn open(&mut self, cells: Range<i64>, kind: usize) {
        self.runs
            .extend((!cells.is_empty()).then_some(Run { cells, kind }));
    }

    /// A path starts on each of these cells of the level that is open.
    pub fn start(&mut self, cells: Range<i64>) {
        self.starts.push(self.mark(cells, 0));
    }

    /// The paths to these cells of the level count for an output.
    pub fn target(&mut self, cells: Range<i64>, output: usize) {
        self.targets.push(self.mark(cells, output));
    }

    /// Goes on to the next level.
    pub fn finish_level(&mut self) {
        self.levels.push(self.runs.len());
    }

    /// The residues of so many outputs.
    pub fn count(&self, outputs: usize, ring: Ring, work: &Work) -> Counted<Vec<u64>> {
        self.count_by(LEAF_LEVELS, outputs, Residues::new(ring, work))
    }

    fn count_by(
        &self,
        leaf_levels: usize,
        outputs: usize,
        residues: Residues,
    ) -> Counted<Vec<u64>> {
        let ring = residues.ring;
        match ring.modulus() <= NarrowResidues::MAX_MODULUS {
            true => {
                Crossing::new(self, leaf_levels, ring, &NarrowResidues(residues)).count(outputs)
            }
            false => Crossing::new(self, leaf_levels, ring, &residues).count(outputs),
        }
    }

    fn mark(&self, cells: Range<i64>, output: usize) -> Mark {
        Mark {
            level: self.levels.len(),
            cells,
            output,
        }
    }

    fn runs(&self, level: usize) -> &[Run] {
        let first = level.checked_sub(1).map_or(0, |before| self.levels[before]);
        &self.runs[first..self.levels[level]]
    }

    fn moves(&self) -> impl Iterator<Item = &Move> + Clone {
        self.kinds.iter().flat_map(|kind| &kind.moves)
    }

    /// Whether the targets are all the open cells of their level, and more than one. They then need only
    /// the sum of the counts that leap past.
    fn takes_all(&self, targets: &Mark) -> bool {
        let open = extent(self.runs(targets.level));
        open.end - open.start > 1 && overlap(&open, &targets.cells) == open
    }
}

/// Those on some levels.
fn marks_on(marks: &[Mark], levels: Range<usize>) -> &[Mark] {
    let [first, end] =
        [levels.start, levels.end].map(|level| marks.partition_point(|mark| mark.level < level));
    &marks[first..end]
}

/// Takes those on a level off the front.
fn take_marks<'a>(marks: &mut &'a [Mark], level: usize) -> &'a [Mark] {
    let own;
    (own, *marks) = marks.split_at(marks.iter().take_while(|mark| mark.level == level).count());
    own
}

fn extent(runs: &[Run]) -> Range<i64> {
    (runs.first().zip(runs.last())).map_or(0..0, |(first, last)| first.cells.start..last.cells.end)
}

#[inline(always)]
fn overlap(a: &Range<i64>, b: &Range<i64>) -> Range<i64> {
    let start = a.start.max(b.start);
    start..a.end.min(b.end).max(start)
}

#[inline(always)]
fn hull(a: Range<i64>, b: Range<i64>) -> Range<i64> {
    match (a.is_empty(), b.is_empty()) {
        (true, _) => b,
        (_, true) => a,
        _ => a.start.min(b.start)..a.end.max(b.end),
    }
}

#[inline(always)]
fn shifted(cells: &Range<i64>, by: i64) -> Range<i64> {
    cells.start + by..cells.end + by
}
