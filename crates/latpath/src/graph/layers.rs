//! The sweep row by row. In each state a row is a sum of shifted earlier rows, which is SIMD work.

use std::collections::{BTreeMap, VecDeque};
use std::ops::Range;

use latpath_arith::recurrence::{Closed, Packed, Recurrence, Slot, Summand};
use num_bigint::BigUint;

use super::Graph;
use super::automaton::{Automaton, Site, State};
use super::cells::Cells;
use super::closed_cells::ClosedCells;
use super::frame::Frame;
use super::index::{CuboidIndex, Finish};
use super::legs::Legs;
use super::size::{ROW_NANOS, RUN_NANOS, TRANSITION_NANOS};
use crate::arithmetic::Counted;
use crate::geometry::{HalfSpace, Vector};

struct Row<'a> {
    /// All its coordinates in the frame but the last.
    key: Vector,
    level: i128,
    /// The last coordinate of its first cell.
    first: i64,
    cells: Cells<'a>,
    /// The states that occur in it.
    lanes: Vec<(State, Slot)>,
}

/// What adds up to a row in one state.
#[derive(Default)]
struct Lane<W> {
    terms: Vec<Summand<W>>,
    starts: Vec<Range<usize>>,
}

struct Sweeper<'a, S: Packed> {
    frame: &'a Frame,
    automaton: &'a Automaton,
    semiring: &'a S,
    starts: CuboidIndex<'a, ()>,
    targets: CuboidIndex<'a, Finish>,
    legs: Legs,
    closed_cells: ClosedCells<'a>,
    boundaries: Option<Vec<HalfSpace>>,
    recurrence: Recurrence<'a, S>,
    /// The rows that a later one may still need, in order, and the step that reaches farthest back.
    window: VecDeque<Row<'a>>,
    deepest: Option<&'a Vector>,
    /// The current row's closed cells, and its runs of cells with the same site.
    closed: Closed,
    runs: Vec<(Range<usize>, Site)>,
    cuts: Vec<usize>,
    /// The last row's lanes, emptied. The next one's are mostly the same.
    lanes: BTreeMap<State, Lane<S::Value>>,
}

pub fn sweep<S: Packed>(graph: &Graph, frame: &Frame, semiring: &S) -> Counted<Vec<BigUint>> {
    let (model, along, direction) = (&graph.model, frame.along(), &frame.direction);
    let mut sweeper = Sweeper {
        frame,
        automaton: &graph.automaton,
        semiring,
        starts: CuboidIndex::new(
            model.starts.iter().map(|start| (start, ())),
            along,
            direction,
        ),
        targets: CuboidIndex::of_targets(model, along, direction),
        legs: Legs::new(graph, direction),
        closed_cells: ClosedCells::new(graph, frame),
        boundaries: graph.automaton.boundaries(along),
        recurrence: Recurrence::new(semiring, model.outputs()),
        window: VecDeque::new(),
        deepest: frame.steps.iter().max(),
        closed: Closed::default(),
        runs: Vec::new(),
        cuts: Vec::new(),
        lanes: BTreeMap::new(),
    };
    sweeper.sweep(&mut Vec::new())?;
    sweeper.recurrence.finish()
}

impl<'a, S: Packed> Sweeper<'a, S> {
    /// Sweeps the rows whose coordinates start with these.
    fn sweep(&mut self, key: &mut Vec<i64>) -> Counted<()> {
        let mut nanos = ROW_NANOS;
        if !self.frame.is_row(key) {
            for value in self.frame.span(key).values() {
                key.push(value);
                self.sweep(key)?;
                key.pop();
            }
        } else if let Some(mut row) = self.row(key) {
            self.fill(&mut row)?;
            self.read(&row)?;
            let moves = (row.lanes.len() * self.frame.steps.len()) as f64;
            nanos += moves * (TRANSITION_NANOS + self.runs.len() as f64 * RUN_NANOS);
            self.keep(row);
        }
        self.semiring.work().advance(nanos)
    }

    /// The row with no lanes yet, unless it has no cells.
    fn row(&self, key: &[i64]) -> Option<Row<'a>> {
        let span = Some(self.frame.span(key)).filter(|span| !span.is_empty())?;
        let mut cells = Cells {
            first: self.frame.point(key, span.low),
            along: self.frame.along(),
            len: (span.high - span.low) as usize + 1,
        };
        let level = self.frame.direction.dot(&cells.first);
        let on_leg = cells.within(&self.legs.leg(level).half_spaces);
        (cells.first, cells.len) = (cells.point(on_leg.start), on_leg.len());
        (!on_leg.is_empty()).then(|| Row {
            key: key.into(),
            level,
            first: span.low + on_leg.start as i64,
            cells,
            lanes: Vec::new(),
        })
    }

    fn fill(&mut self, row: &mut Row) -> Counted<()> {
        self.find_runs(&row.cells);
        let mut lanes = std::mem::take(&mut self.lanes);
        let lowest_source = self.legs.leg(row.level).lowest_source;
        for (step, by) in self.frame.steps.iter().enumerate() {
            let key = &row.key - by;
            if let Ok(index) = self.window.binary_search_by(|source| source.key.cmp(&key))
                && lowest_source.is_none_or(|lowest| lowest <= self.window[index].level)
            {
                let source = &self.window[index];
                let landing = source.first + by[key.len()] - row.first;
                self.add_step(step, source, landing, row, &mut lanes)?;
            }
        }
        for (start, ()) in
            (self.starts.near(&row.cells.first, row.level)).filter(|_| lowest_source.is_none())
        {
            for (cells, site) in self.runs_in(row.cells.inside(start)) {
                lanes
                    .entry(self.automaton.start(site))
                    .or_default()
                    .starts
                    .push(cells);
            }
        }
        self.closed_cells
            .find(&row.cells, row.level, &mut self.closed);
        lanes.retain(|_, lane| !lane.terms.is_empty() || !lane.starts.is_empty());
        row.lanes.reserve(lanes.len());
        for (&state, Lane { terms, starts }) in &mut lanes {
            let slot = self.recurrence.define(terms, starts, &self.closed)?;
            row.lanes.push((state, slot));
            terms.clear();
            starts.clear();
        }
        self.lanes = lanes;
        Ok(())
    }

    /// Adds the terms of one step, which takes the source's first cell to the index `landing`.
    fn add_step(
        &self,
        step: usize,
        source: &Row,
        landing: i64,
        row: &Row,
        lanes: &mut BTreeMap<State, Lane<S::Value>>,
    ) -> Counted<()> {
        let index = |index: i64| index.clamp(0, row.cells.len as i64) as usize;
        let reached = index(landing)..index(landing + source.cells.len as i64);
        for &(state, slot) in &source.lanes {
            let Some(step) = self.automaton.step(state, step) else {
                continue;
            };
            let gains = |(cells, site)| (cells, step.gains(site));
            let mut runs = self.runs_in(reached.clone()).map(gains).peekable();
            while let Some((mut to, gains)) = runs.next() {
                while let Some((more, _)) = runs.next_if(|(_, next)| *next == gains) {
                    to.end = more.end;
                }
                let Some(next) = self.automaton.counted(step.state, gains) else {
                    continue;
                };
                for (next, factor) in self.automaton.factors(self.semiring, next, gains)? {
                    lanes.entry(next).or_default().terms.push(Summand {
                        source: slot,
                        from: (to.start as i64 - landing) as usize,
                        to: to.clone(),
                        factor,
                    });
                }
            }
        }
        Ok(())
    }

    fn find_runs(&mut self, cells: &Cells) {
        let mut cuts = std::mem::take(&mut self.cuts);
        cuts.clear();
        cuts.push(0);
        match &self.boundaries {
            None => cuts.extend(1..cells.len),
            // A comparison changes only where its two sides become equal or cease to be.
            Some(boundaries) => {
                for side in boundaries {
                    let beyond = HalfSpace::at_least(&side.normal, 1 - side.constant);
                    let [first, second] =
                        [side, &beyond].map(|side| cells.within(std::slice::from_ref(side)));
                    cuts.extend([first.start, first.end, second.start, second.end]);
                }
            }
        }
        cuts.push(cells.len);
        cuts.sort_unstable();
        cuts.dedup();
        let run = |pair: &[usize]| (pair[0]..pair[1], self.automaton.site(&cells.point(pair[0])));
        self.runs.clear();
        self.runs.extend(cuts.windows(2).map(run));
        self.runs.dedup_by(|(next, site), (run, last)| {
            run.end = if site == last { next.end } else { run.end };
            site == last
        });
        self.cuts = cuts;
    }

    fn runs_in(&self, cells: Range<usize>) -> impl Iterator<Item = (Range<usize>, Site)> {
        let first = self.runs.partition_point(|(run, _)| run.end <= cells.start);
        let clip = move |(run, site): &(Range<usize>, Site)| {
            (run.start.max(cells.start)..run.end.min(cells.end), *site)
        };
        self.runs[first..]
            .iter()
            .map(clip)
            .take_while(|(run, _)| !run.is_empty())
    }

    fn read(&mut self, row: &Row) -> Counted<()> {
        if !self.legs.is_done(row.level) {
            return Ok(());
        }
        for (target, finish) in self.targets.near(&row.cells.first, row.level) {
            for (cells, site) in Vec::from_iter(self.runs_in(row.cells.inside(target))) {
                for &(state, slot) in &row.lanes {
                    if let Some(gains) = self.automaton.end(state, site)
                        && let Some(factor) =
                            self.automaton.final_factor(self.semiring, state, gains)?
                    {
                        let factor = factor.unwrap_or_else(|| self.semiring.small(1));
                        self.recurrence
                            .read(slot, cells.clone(), &factor, finish.output);
                    }
                }
            }
        }
        Ok(())
    }

    /// Adds a row to the window, and lets go of those that no later row steps from.
    fn keep(&mut self, row: Row<'a>) {
        let last_spent = self
            .deepest
            .map_or_else(|| row.key.clone(), |step| &row.key - step);
        self.window.push_back(row);
        while let Some(spent) = self.window.front().filter(|row| row.key <= last_spent) {
            for &(_, slot) in &spent.lanes {
                self.recurrence.release(slot);
            }
            self.window.pop_front();
        }
    }
}
