//! The sweep row by row. In each state a row is a sum of shifted earlier rows, which is SIMD work.

use std::collections::BTreeMap;
use std::ops::Range;

use latpath_arith::recurrence::{Closed, Packed, Recurrence, Summand};
use num_bigint::BigUint;

use super::Graph;
use super::automaton::{Automaton, Site, State};
use super::cells::Cells;
use super::closed_cells::ClosedCells;
use super::frame::Frame;
use super::index::{CuboidIndex, Finish};
use super::legs::Legs;
use super::running_sums::RunningSums;
use super::size::{ROW_NANOS, RUN_NANOS, RUNNING_SUM_NANOS, TRANSITION_NANOS};
use super::window::{Row, Window};
use crate::arithmetic::Counted;
use crate::geometry::{HalfSpace, Vector};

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
    /// The polytope's own sides, if the frame has more room.
    sides: Vec<HalfSpace>,
    window: Window,
    /// For each step, its place in the window. The one that reaches farthest back.
    cursors: Vec<usize>,
    deepest: Option<&'a Vector>,
    running_sums: RunningSums<'a>,
    rays: usize,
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
        sides: Vec::from_iter(
            graph
                .polytope
                .all_half_spaces()
                .filter(|_| model.steps.has_rays()),
        ),
        window: Window::default(),
        cursors: vec![0; frame.steps.len()],
        running_sums: RunningSums::new(frame),
        rays: model.steps.rays().count(),
        deepest: frame.steps.iter().max(),
        closed: Closed::default(),
        runs: Vec::new(),
        cuts: Vec::new(),
        lanes: BTreeMap::new(),
    };
    let mut key = vec![0];
    for layer in frame.span(&[]).values() {
        if model.steps.has_rays() {
            (sweeper.running_sums).advance(layer, &sweeper.window, &mut sweeper.recurrence)?;
        }
        key[0] = layer;
        frame.for_each_row(&mut key, &mut |key| sweeper.sweep(key))?;
    }
    sweeper.recurrence.finish()
}

impl<'a, S: Packed> Sweeper<'a, S> {
    fn sweep(&mut self, key: &[i64]) -> Counted<()> {
        let mut nanos = ROW_NANOS;
        if let Some((mut row, cells, level)) = self.row(key) {
            self.fill(&mut row, &cells, level)?;
            self.read(&row, &cells, level)?;
            let moves = (row.lanes.len() * self.frame.steps.len()) as f64;
            nanos += moves * (TRANSITION_NANOS + self.runs.len() as f64 * RUN_NANOS);
            nanos += (row.lanes.len() * self.rays) as f64 * RUNNING_SUM_NANOS;
            self.keep(row);
        }
        self.semiring.work().advance(nanos)
    }

    /// The row with no lanes yet, its points and their level, unless it has none.
    fn row(&self, key: &[i64]) -> Option<(Row, Cells<'a>, i128)> {
        let span = Some(self.frame.span(key)).filter(|span| !span.is_empty())?;
        let mut cells = Cells {
            first: self.frame.point(key, span.low),
            along: self.frame.along(),
            len: (span.high - span.low) as usize + 1,
        };
        let (level, mut first) = (self.frame.direction.dot(&cells.first), span.low);
        for sides in [&self.sides, &self.legs.leg(level).half_spaces] {
            if !sides.is_empty() {
                let kept = cells.within(sides);
                (cells.first, cells.len) = (cells.point(kept.start), kept.len());
                first += kept.start as i64;
            }
        }
        let row = Row {
            key: key.into(),
            first,
            len: cells.len,
            lanes: Default::default(),
        };
        (row.len > 0).then_some((row, cells, level))
    }

    fn fill(&mut self, row: &mut Row, cells: &Cells, level: i128) -> Counted<()> {
        self.find_runs(cells);
        let mut lanes = std::mem::take(&mut self.lanes);
        let (frame, lowest_source) = (self.frame, self.legs.leg(level).lowest_source);
        for (step, by) in frame.steps.iter().enumerate() {
            if !frame.rays[step].is_empty() {
                if let Some(sums) = self.running_sums.arriving(step, &row.key) {
                    self.add_step(step, sums, row.landing(sums, &Vector::zero(1)), &mut lanes)?;
                }
            } else if let Some(source) = self.window.source(&row.key, by, &mut self.cursors[step])
                && lowest_source.is_none_or(|lowest| {
                    lowest <= frame.direction.dot(&frame.point(&source.key, source.first))
                })
            {
                self.add_step(step, source, row.landing(source, by), &mut lanes)?;
            }
        }
        for (start, ()) in
            (self.starts.near(&cells.first, level)).filter(|_| lowest_source.is_none())
        {
            for (cells, site) in runs_in(&self.runs, cells.inside(start)) {
                lanes
                    .entry(self.automaton.start(site))
                    .or_default()
                    .starts
                    .push(cells);
            }
        }
        self.closed_cells.find(cells, level, &mut self.closed);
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
        (landing, reached): (i64, Range<usize>),
        lanes: &mut BTreeMap<State, Lane<S::Value>>,
    ) -> Counted<()> {
        for &(state, slot) in &source.lanes {
            let Some(step) = self.automaton.step(state, step) else {
                continue;
            };
            let gains = |(cells, site)| (cells, step.gains(site));
            let mut runs = runs_in(&self.runs, reached.clone()).map(gains).peekable();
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

    fn read(&mut self, row: &Row, cells: &Cells, level: i128) -> Counted<()> {
        if !self.legs.is_done(level) {
            return Ok(());
        }
        for (target, finish) in self.targets.near(&cells.first, level) {
            for (cells, site) in runs_in(&self.runs, cells.inside(target)) {
                for &(state, slot) in &row.lanes {
                    if let Some(gains) = self.automaton.end(state, site)
                        && let Some(factor) =
                            self.automaton.final_factor(self.semiring, state, gains)?
                    {
                        self.recurrence
                            .read(slot, cells.clone(), factor.as_ref(), finish.output);
                    }
                }
            }
        }
        Ok(())
    }

    /// Adds a row to the window, and lets go of those that no later row steps from.
    fn keep(&mut self, row: Row) {
        let last_spent = self
            .deepest
            .map_or_else(|| row.key.clone(), |step| &row.key - step);
        self.window.push(row);
        while let Some(spent) = self.window.pop_up_to(&last_spent) {
            (spent.lanes.iter()).for_each(|&(_, slot)| self.recurrence.release(slot));
        }
    }
}

#[inline]
fn runs_in(
    runs: &[(Range<usize>, Site)],
    cells: Range<usize>,
) -> impl Iterator<Item = (Range<usize>, Site)> {
    let first = runs.partition_point(|(run, _)| run.end <= cells.start);
    let clip = move |(run, site): &(Range<usize>, Site)| {
        (run.start.max(cells.start)..run.end.min(cells.end), *site)
    };
    runs[first..]
        .iter()
        .map(clip)
        .take_while(|(run, _)| !run.is_empty())
}
