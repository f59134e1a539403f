//! The sweep row by row. In each state a row is a sum of shifted earlier rows, which is SIMD work.

use std::collections::{BTreeMap, VecDeque};
use std::ops::Range;

use latpath_arith::recurrence::{Closed, Recurrence, Semiring, Slot, Term};
use latpath_arith::{Cancelled, Work};
use num_bigint::BigUint;

use super::cells::Cells;
use super::closures::Closures;
use super::cost::{PLACE_NANOS, ROW_NANOS, TRANSITION_NANOS};
use super::finishes::Finishes;
use super::frame::Frame;
use super::itinerary::Itinerary;
use super::ledger::{Ledger, Place, State};
use super::setup::Setup;
use crate::geometry::{Area, Line};

struct Row {
    /// Its ℓ and t.
    key: (i64, i64),
    level: i128,
    /// The u of its first cell.
    first: i64,
    cells: Cells,
    /// The states that occur in it.
    lanes: Vec<(State, Slot)>,
}

/// What adds up to a row in one state.
#[derive(Default)]
struct Lane<W> {
    terms: Vec<Term<W>>,
    starts: Vec<Range<usize>>,
}

struct Sweeper<'a, S: Semiring> {
    frame: &'a Frame,
    ledger: &'a Ledger,
    semiring: &'a S,
    starts: &'a [Area],
    itinerary: Itinerary,
    closures: Closures<'a>,
    finishes: Finishes<'a>,
    boundaries: Option<Vec<Line>>,
    recurrence: Recurrence<'a, S>,
    /// What each step adds to ℓ.
    step_length: i64,
    /// The rows that a later one may still need, in order.
    window: VecDeque<Row>,
    /// The current row's closed cells, and its runs of cells with the same place.
    closed: Closed,
    runs: Vec<(Range<usize>, Place)>,
    /// The last row's lanes, emptied. The next one's are mostly the same.
    lanes: BTreeMap<State, Lane<S::Word>>,
}

pub fn sweep<S: Semiring>(
    setup: &Setup,
    frame: &Frame,
    semiring: &S,
    work: &Work,
) -> Result<Vec<BigUint>, Cancelled> {
    let (course, direction) = (&setup.course, frame.direction());
    let mut sweeper = Sweeper {
        frame,
        ledger: &setup.ledger,
        semiring,
        starts: &course.starts,
        itinerary: Itinerary::new(&setup.itinerary, &course.steps, direction),
        closures: Closures::new(&course.terrain, setup.outline.bounds, direction),
        finishes: Finishes::new(setup, |point| direction.dot(point)),
        boundaries: setup.ledger.boundaries(frame.along),
        recurrence: Recurrence::new(semiring, setup.outputs(), work),
        step_length: setup.has_lengths.into(),
        window: VecDeque::new(),
        closed: Closed::default(),
        runs: Vec::new(),
        lanes: BTreeMap::new(),
    };
    for length in frame.lengths.values() {
        work.advance(ROW_NANOS)?;
        for t in frame.rows(length).values() {
            let mut nanos = ROW_NANOS;
            if let Some(mut row) = sweeper.row(length, t) {
                sweeper.fill(&mut row)?;
                sweeper.read(&row);
                let moves = (row.lanes.len() * frame.steps.len()) as f64;
                nanos += moves * (TRANSITION_NANOS + sweeper.runs.len() as f64 * PLACE_NANOS);
                sweeper.keep(row);
            }
            work.advance(nanos)?;
        }
    }
    sweeper.recurrence.finish()
}

impl<S: Semiring> Sweeper<'_, S> {
    /// The row with no lanes yet, unless it has no cells.
    fn row(&self, length: i64, t: i64) -> Option<Row> {
        let span = Some(self.frame.span(length, t)).filter(|span| !span.is_empty())?;
        let whole = Cells {
            first: self.frame.point(length, t, span.low),
            along: self.frame.along,
            len: (span.high - span.low) as usize + 1,
        };
        let level = self.frame.direction().dot(whole.first);
        let on_leg = whole.within(self.itinerary.leg(level).lines.iter().copied());
        (!on_leg.is_empty()).then(|| Row {
            key: (length, t),
            level,
            first: span.low + on_leg.start as i64,
            cells: Cells {
                first: whole.point(on_leg.start),
                len: on_leg.len(),
                ..whole
            },
            lanes: Vec::new(),
        })
    }

    fn fill(&mut self, row: &mut Row) -> Result<(), Cancelled> {
        self.find_runs(&row.cells);
        let mut lanes = std::mem::take(&mut self.lanes);
        let lowest_source = self.itinerary.leg(row.level).lowest_source;
        for (step, &(dt, du)) in self.frame.steps.iter().enumerate() {
            let key = (row.key.0 - self.step_length, row.key.1 - dt);
            if let Ok(index) = self.window.binary_search_by_key(&key, |source| source.key)
                && lowest_source.is_none_or(|lowest| lowest <= self.window[index].level)
            {
                let source = &self.window[index];
                self.add_step(step, source, source.first + du - row.first, row, &mut lanes);
            }
        }
        if row.key.0 == 0 && lowest_source.is_none() {
            for area in self.starts {
                for (cells, place) in self.runs_in(row.cells.within(area.lines())) {
                    lanes
                        .entry(self.ledger.start(place))
                        .or_default()
                        .starts
                        .push(cells);
                }
            }
        }
        self.closures.find(&row.cells, &mut self.closed);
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
        lanes: &mut BTreeMap<State, Lane<S::Word>>,
    ) {
        let index = |index: i64| index.clamp(0, row.cells.len as i64) as usize;
        let reached = index(landing)..index(landing + source.cells.len as i64);
        for &(state, slot) in &source.lanes {
            let after = |(cells, place)| (cells, self.ledger.after(state, step, place));
            let mut moves = self.runs_in(reached.clone()).map(after).peekable();
            while let Some((mut to, outcome)) = moves.next() {
                while let Some((more, _)) = moves.next_if(|(_, next)| *next == outcome) {
                    to.end = more.end;
                }
                let Some((next, gains)) = outcome else {
                    continue;
                };
                for (next, factor) in self.ledger.factors(self.semiring, next, gains) {
                    lanes.entry(next).or_default().terms.push(Term {
                        source: slot,
                        from: (to.start as i64 - landing) as usize,
                        to: to.clone(),
                        factor,
                    });
                }
            }
        }
    }

    fn find_runs(&mut self, cells: &Cells) {
        let mut cuts = vec![0, cells.len];
        match &self.boundaries {
            None => cuts.extend(1..cells.len),
            // A comparison changes only where its two sides become equal or cease to be.
            Some(lines) => {
                for &line in lines {
                    let beyond = Line::at_least(line.normal, 1 - line.constant);
                    let [first, second] = [line, beyond].map(|line| cells.within([line]));
                    cuts.extend([first.start, first.end, second.start, second.end]);
                }
            }
        }
        cuts.sort_unstable();
        cuts.dedup();
        let run = |pair: &[usize]| (pair[0]..pair[1], self.ledger.place(cells.point(pair[0])));
        self.runs.clear();
        self.runs.extend(cuts.windows(2).map(run));
    }

    fn runs_in(&self, cells: Range<usize>) -> impl Iterator<Item = (Range<usize>, Place)> {
        let first = self.runs.partition_point(|(run, _)| run.end <= cells.start);
        let clip = move |(run, place): &(Range<usize>, Place)| {
            (run.start.max(cells.start)..run.end.min(cells.end), *place)
        };
        self.runs[first..]
            .iter()
            .map(clip)
            .take_while(|(run, _)| !run.is_empty())
    }

    fn read(&mut self, row: &Row) {
        if !self.itinerary.is_done(row.level) {
            return;
        }
        for finish in self.finishes.at(row.level, row.key.0) {
            let targets: Vec<_> = self
                .runs_in(row.cells.within(finish.target.lines()))
                .collect();
            for (cells, place) in targets {
                for &(state, slot) in &row.lanes {
                    if let Some(gains) = self.ledger.end(state, place)
                        && let Some(factor) = self.ledger.final_factor(self.semiring, state, gains)
                    {
                        self.recurrence
                            .read(slot, cells.clone(), &factor, finish.output);
                    }
                }
            }
        }
    }

    /// Adds a row to the window, and lets go of those that no later row steps from.
    fn keep(&mut self, row: Row) {
        let deepest = self
            .frame
            .steps
            .iter()
            .map(|&(dt, _)| dt)
            .max()
            .unwrap_or(0);
        let oldest_spent = (row.key.0 - self.step_length, row.key.1 - deepest);
        self.window.push_back(row);
        let spent = self.window.partition_point(|row| row.key <= oldest_spent);
        for (_, slot) in self.window.drain(..spent).flat_map(|row| row.lanes) {
            self.recurrence.release(slot);
        }
    }
}
