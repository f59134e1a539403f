//! The sweep row by row. In each state a row is a sum of shifted earlier rows, which is SIMD work.

use std::collections::BTreeMap;
use std::ops::Range;

use latpath_arith::recurrence::{Packed, Recurrence, Slot, Summand};
use smallvec::SmallVec;

use super::Graph;
use super::automaton::Automaton;
use super::counter::Gains;
use super::frame::Frame;
use super::outline::Outline;
use super::running_sums::RunningSums;
use super::size::{
    ROW_NANOS, RUN_NANOS, RUNNING_SUM_NANOS, SLAB_CELLS, SLAB_NANOS, TRANSITION_NANOS, slab_rows,
};
use super::state::State;
use super::window::{Slab, Window};
use crate::arithmetic::Counted;
use crate::geometry::{Span, Vector};

/// What adds up to a slab in one state.
#[derive(Default)]
struct Lane<W> {
    terms: Vec<Summand<W>>,
    starts: Vec<Range<usize>>,
}

type Lanes<W> = BTreeMap<State, Lane<W>>;

/// The lanes that one step comes from, each with its slab.
type Sources<'a> = SmallVec<[(State, Slot, &'a Slab); 4]>;

#[inline]
fn list_lanes<'a>(slab: &'a Slab, sources: &mut Sources<'a>) {
    (slab.lanes.iter()).for_each(|&(state, slot)| sources.push((state, slot, slab)));
}

struct Sweeper<'a, S: Packed> {
    frame: &'a Frame,
    automaton: &'a Automaton,
    semiring: &'a S,
    chances: Vec<S::Value>,
    recurrence: Recurrence<'a, S>,
    window: Window,
    /// For each step, its place in the window.
    cursors: Vec<usize>,
    /// The step that reaches farthest back, and a move of 0.
    deepest: &'a Vector,
    nowhere: Vector,
    running_sums: RunningSums<'a>,
    rays: usize,
    slab_rows: usize,
    /// The slab whose rows are being gathered, and what they are to the rules.
    slab: Option<Slab>,
    outline: Outline<'a>,
    /// The last slab's lanes, emptied. The next one's are mostly the same.
    lanes: Lanes<S::Value>,
}

pub fn sweep<S: Packed>(graph: &Graph, frame: &Frame, semiring: &S) -> Counted<Vec<S::Total>> {
    let mut sweeper = Sweeper {
        frame,
        automaton: &graph.automaton,
        semiring,
        chances: graph.chances(semiring),
        recurrence: Recurrence::new(semiring, graph.model.outputs()),
        window: Window::default(),
        cursors: vec![0; frame.steps.len()],
        deepest: frame.steps.iter().max().expect("a frame has steps"),
        nowhere: Vector::zero(frame.basis.len()),
        running_sums: RunningSums::new(frame),
        rays: graph.model.steps.rays().count(),
        slab_rows: slab_rows(graph),
        slab: None,
        outline: Outline::new(graph, frame),
        lanes: Lanes::new(),
    };
    let mut key = vec![0];
    for layer in frame.loops.span(&[]).values() {
        if sweeper.rays > 0 {
            (sweeper.running_sums).advance(layer, &sweeper.window, &mut sweeper.recurrence)?;
        }
        key[0] = layer;
        (frame.loops).for_each_row(&mut key, &mut |key, span| sweeper.add_row(key, span))?;
        sweeper.finish_slab()?;
    }
    sweeper.recurrence.finish()
}

impl<S: Packed> Sweeper<'_, S> {
    #[inline]
    fn add_row(&mut self, key: &[i64], span: Span) -> Counted<()> {
        let takes_row = |slab: &Slab| {
            let is_beside = (1..key.len() - 1).all(|axis| slab.key[axis] == key[axis]);
            is_beside && slab.len() < SLAB_CELLS && slab.rows.len() < self.slab_rows
        };
        if !self.slab.as_ref().is_none_or(takes_row) {
            self.finish_slab()?;
        }
        self.outline
            .add_row(self.slab.get_or_insert_with(|| Slab::new(key)), key, span);
        Ok(())
    }

    fn finish_slab(&mut self) -> Counted<()> {
        let mut nanos = SLAB_NANOS;
        if let Some(mut slab) = self.slab.take() {
            let rows = slab.rows.len() as f64;
            nanos += rows * ROW_NANOS;
            if slab.len() > 0 {
                self.fill(&mut slab)?;
                self.read(&slab)?;
                let step = TRANSITION_NANOS + self.outline.runs.len() as f64 * RUN_NANOS;
                let sums = rows * self.rays as f64 * RUNNING_SUM_NANOS;
                nanos += slab.lanes.len() as f64 * (self.frame.steps.len() as f64 * step + sums);
                self.keep(slab);
                self.outline.clear();
            }
        }
        self.semiring.work().advance(nanos)
    }

    fn fill(&mut self, slab: &mut Slab) -> Counted<()> {
        let mut lanes = std::mem::take(&mut self.lanes);
        let lowest_source = self.outline.lowest_source();
        let mut sources = Sources::new();
        for (step, mut by) in self.frame.steps.iter().enumerate() {
            sources.clear();
            if self.frame.rays[step].is_empty() {
                let slabs = self.window.sources(slab, by, &mut self.cursors[step]);
                let allowed = slabs
                    .filter(|source| lowest_source.is_none_or(|lowest| lowest <= source.level));
                allowed.for_each(|source| list_lanes(source, &mut sources));
            } else {
                (self.running_sums.arriving(step, slab))
                    .for_each(|source| list_lanes(source, &mut sources));
                by = &self.nowhere;
            }
            // The recurrence bounds a word well only if each state's terms follow each other.
            if !sources.is_sorted_by_key(|&(state, ..)| state) {
                sources.sort_by_key(|&(state, ..)| state);
            }
            for &(state, slot, source) in &sources {
                self.add_step(step, (state, slot), slab.landings(source, by), &mut lanes)?;
            }
        }
        for (cells, site) in self
            .outline
            .starts
            .iter()
            .flat_map(|cells| self.outline.runs_in(cells.clone()))
        {
            lanes
                .entry(self.automaton.start(site))
                .or_default()
                .starts
                .push(cells);
        }
        lanes.retain(|_, lane| !lane.terms.is_empty() || !lane.starts.is_empty());
        slab.lanes.reserve(lanes.len());
        for (&state, Lane { terms, starts }) in &mut lanes {
            let slot = self
                .recurrence
                .define(terms, starts, &self.outline.closed)?;
            slab.lanes.push((state, slot));
            terms.clear();
            starts.clear();
        }
        self.lanes = lanes;
        Ok(())
    }

    /// Adds the terms of one step from one state.
    #[inline]
    fn add_step(
        &self,
        step: usize,
        (state, slot): (State, Slot),
        landings: impl Iterator<Item = (usize, Range<usize>)> + Clone,
        lanes: &mut Lanes<S::Value>,
    ) -> Counted<()> {
        let source = (slot, self.chances.get(step));
        // A step that lands nowhere has no gains: it may come from below y = 0.
        let (Some(step), Some(_)) = (self.automaton.step(state, step), landings.clone().next())
        else {
            return Ok(());
        };
        if let [(_, site)] = self.outline.runs[..] {
            return self.add_terms(step.state, step.gains(site), source, landings, lanes);
        }
        for (from, reached) in landings {
            let gains = |(cells, site)| (cells, step.gains(site));
            let mut runs = self.outline.runs_in(reached.clone()).map(gains).peekable();
            while let Some((mut to, gains)) = runs.next() {
                while let Some((more, _)) = runs.next_if(|(_, next)| *next == gains) {
                    to.end = more.end;
                }
                let landing = std::iter::once((from + (to.start - reached.start), to));
                self.add_terms(step.state, gains, source, landing, lanes)?;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn add_terms(
        &self,
        state: State,
        gains: Gains,
        (source, chance): (Slot, Option<&S::Value>),
        landings: impl Iterator<Item = (usize, Range<usize>)> + Clone,
        lanes: &mut Lanes<S::Value>,
    ) -> Counted<()> {
        let Some(next) = self.automaton.counted(state, gains) else {
            return Ok(());
        };
        for (next, factor) in self.automaton.factors(self.semiring, next, gains, chance)? {
            let terms = &mut lanes.entry(next).or_default().terms;
            for (from, to) in landings.clone() {
                terms.push(Summand {
                    source,
                    from,
                    to,
                    factor: factor.clone(),
                });
            }
        }
        Ok(())
    }

    fn read(&mut self, slab: &Slab) -> Counted<()> {
        for (cells, finish) in &self.outline.targets {
            for (cells, site) in self.outline.runs_in(cells.clone()) {
                for &(state, slot) in &slab.lanes {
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

    /// Adds a slab to the window, and lets go of those that no later one steps from.
    fn keep(&mut self, slab: Slab) {
        self.window.push(slab);
        while let Some(spent) = self.window.pop_spent(self.deepest) {
            (spent.lanes.iter()).for_each(|&(_, slot)| self.recurrence.release(slot));
        }
    }
}
