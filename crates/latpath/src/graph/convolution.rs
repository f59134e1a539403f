//! A graph in a plane as a [`Corridor`], which convolutions cross under a modulus.

use std::collections::BTreeMap;
use std::sync::Arc;

use latpath_arith::corridor::{Corridor, Kind, Move, Proportions};
use latpath_arith::modular::Ring;
use latpath_arith::{Cost, Residues};

use super::frame::Frame;
use super::outline::Outline;
use super::state::{Site, State};
use super::window::Slab;
use super::{Graph, Numbers, Size};
use crate::arithmetic::{Arithmetic, BinomialRing, Counted, Price, Solver};
use crate::geometry::{Cuboid, Span};
use crate::rules::Statistic;

/// To find a level's cells, and to note and deliver a target.
const LEVEL_NANOS: f64 = 80.0;
const TARGET: Cost = Cost {
    nanos: 500.0,
    bytes: 150.0,
};

/// The time of a cell in a move, if it is never clear of a target or a closed cuboid.
const CROWDED_CELL_NANOS: f64 = 0.3;

/// No step and no count of levels is larger in the frame, so that no cell overflows.
const MOST_STEP: i64 = 1 << 20;
const MOST_LEVELS: f64 = 4e9;

/// So many targets stand for all in a price.
const SAMPLED_TARGETS: usize = 32;

#[derive(Debug)]
pub struct Convolution {
    graph: Arc<Graph>,
    ring: Ring,
    price: Price,
}

impl Convolution {
    pub fn of(graph: &Arc<Graph>, size: &Size, numbers: Numbers) -> Option<Self> {
        let (model, automaton, walls) = (&graph.model, &graph.automaton, &graph.model.domain.walls);
        let (frame, ring) = (graph.frame.as_ref()?, numbers.ring()?);
        let levels = frame.loops.span(&[]).len();
        let applies = frame.basis.len() == 2
            && graph.suits_rows()
            && graph.ordered.is_empty()
            && !model.steps.has_rays()
            && !model.statistics.iter().any(Statistic::is_area)
            && walls.grid.is_none()
            && walls.bounds.is_empty()
            && levels <= MOST_LEVELS
            && size.cells / levels <= MOST_LEVELS
            && frame
                .steps
                .iter()
                .all(|step| step.iter().all(|value| value.abs() <= MOST_STEP));
        applies.then_some(())?;
        let boundaries = automaton
            .boundaries(&frame.basis[0])
            .and(automaton.boundaries(frame.along()))?;
        let boundaries = boundaries.len() as f64;
        let slopes = || {
            frame
                .steps
                .iter()
                .map(|step| step[1] as f64 / step[0] as f64)
        };
        let depth = frame.steps.iter().map(|step| step[0]).max()? as f64;
        let targets = model.targets().count() as f64;
        let proportions = Proportions {
            levels,
            width: size.cells / levels,
            spread: Some(slopes().fold(f64::MIN, f64::max) - slopes().fold(f64::MAX, f64::min))
                .filter(|&spread| spread > 0.0)?,
            rows: depth * automaton.states,
            moves: automaton.transitions,
            kinds: 1.0 + boundaries,
            lines: 2.0 + boundaries,
            spots: (walls.point_count() + walls.cuboids.len() + model.starts.len()) as f64,
        };
        let sampled = Vec::from_iter(
            model
                .targets()
                .step_by(targets as usize / SAMPLED_TARGETS + 1),
        );
        let partial = sampled
            .iter()
            .filter(|target| !is_whole_level(target, frame));
        let volume = |cuboid: &Cuboid| {
            graph
                .polytope
                .clipped(cuboid)
                .map_or(0.0, |inside| inside.volume())
        };
        let closed = walls
            .cuboids
            .iter()
            .map(|cuboid| volume(&cuboid.within(&graph.polytope.bounds)));
        let crowded = partial.map(|target| volume(target)).sum::<f64>() * targets
            / sampled.len() as f64
            + closed.sum::<f64>();
        let cost = proportions.cost(&ring)?
            + Cost::time(
                levels * LEVEL_NANOS + crowded * automaton.transitions * CROWDED_CELL_NANOS,
            )
            + TARGET.times(targets)
            + Cost::memory(TARGET.bytes * targets);
        Some(Self {
            graph: Arc::clone(graph),
            ring,
            price: Price {
                bits: size.bits,
                ..cost.into()
            },
        })
    }

    pub(super) fn residues(&self, residues: &Residues) -> Counted<Vec<u64>> {
        let (graph, mut corridor, mut sites) = (&*self.graph, Corridor::default(), Vec::new());
        let frame = graph.frame.as_ref().expect("it was offered for a frame");
        let (mut outline, mut gaps, mut origin) = (Outline::new(graph, frame), Vec::new(), None);
        for level in frame.loops.span(&[]).values() {
            let mut slab = Slab::new(&[level]);
            outline.add_row(&mut slab, &[level], frame.loops.span(&[level]));
            let first = slab.rows[0].first;
            let offset = if slab.len() == 0 {
                0
            } else {
                first - *origin.get_or_insert(first)
            };
            let cells = |start: usize, end: usize| offset + start as i64..offset + end as i64;
            gaps.clear();
            gaps.extend(
                outline
                    .closed
                    .entries
                    .iter()
                    .map(|&entry| (entry, entry + 1)),
            );
            gaps.extend(
                outline
                    .closed
                    .ranges
                    .iter()
                    .filter(|range| !range.is_empty())
                    .map(|range| (range.start, range.end)),
            );
            gaps.sort_unstable();
            for (run, site) in &outline.runs {
                let kind = sites
                    .iter()
                    .position(|known| known == site)
                    .unwrap_or_else(|| {
                        sites.push(*site);
                        sites.len() - 1
                    });
                let mut start = run.start;
                for &(gap, resumed) in gaps.iter().chain(&[(run.end, run.end)]) {
                    corridor.open(cells(start, gap.min(run.end)), kind);
                    start = start.max(resumed);
                }
            }
            for starts in &outline.starts {
                corridor.start(cells(starts.start, starts.end));
            }
            for (targets, finish) in &outline.targets {
                corridor.target(cells(targets.start, targets.end), finish.output);
            }
            residues
                .work
                .advance(LEVEL_NANOS + outline.targets.len() as f64 * TARGET.nanos)?;
            outline.clear();
            corridor.finish_level();
        }
        drop(outline);
        (corridor.kinds, corridor.states) = kinds(graph, frame, &sites, residues)?;
        corridor.count(graph.model.outputs(), self.ring, residues.work)
    }
}

/// Whether a target lies on one level and takes all its cells.
fn is_whole_level(target: &Cuboid, frame: &Frame) -> bool {
    let [Some(low), Some(high)] = target.range(&frame.direction) else {
        return false;
    };
    let origin = frame.direction.dot(&frame.point(&[0], 0));
    let level = i64::try_from((low - origin) / frame.direction.dot(&frame.basis[0]));
    level
        .ok()
        .filter(|&level| low == high && frame.loops.span(&[]).contains(level))
        .is_some_and(|level| {
            let Span { low, high } = frame.loops.span(&[level]);
            low > high
                || [low, high]
                    .iter()
                    .all(|&cell| target.contains(&frame.point(&[level], cell)))
        })
}

/// The rules of each site, and the number of states that paths can reach.
fn kinds(
    graph: &Graph,
    frame: &Frame,
    sites: &[Site],
    residues: &Residues,
) -> Counted<(Vec<Kind>, usize)> {
    let (automaton, chances) = (&graph.automaton, graph.chances(residues));
    let (mut numbers, mut states) = (BTreeMap::new(), Vec::new());
    let mut number = |state: State, states: &mut Vec<State>| {
        *numbers.entry(state).or_insert_with(|| {
            states.push(state);
            states.len() - 1
        })
    };
    let starting = |&site: &Site| Kind {
        start: number(automaton.start(site), &mut states),
        ..Kind::default()
    };
    let (mut kinds, one) = (
        Vec::from_iter(sites.iter().map(starting)),
        residues.ring.reduce(1),
    );
    let mut from = 0;
    while let Some(&state) = states.get(from) {
        for (kind, &site) in kinds.iter_mut().zip(sites) {
            if let Some(gains) = automaton.end(state, site)
                && let Some(factor) = automaton.final_factor(residues, state, gains)?
            {
                kind.ends.push((from, factor.unwrap_or(one)));
            }
            for (step, by) in frame.steps.iter().enumerate() {
                let Some((next, gains)) = automaton.after(state, step, site) else {
                    continue;
                };
                for (next, factor) in automaton.factors(residues, next, gains, chances.get(step))? {
                    kind.moves.push(Move {
                        from,
                        to: number(next, &mut states),
                        ahead: by[0] as usize,
                        aside: by[1],
                        factor: factor.unwrap_or(one),
                    });
                }
            }
        }
        from += 1;
    }
    Ok((kinds, states.len()))
}

impl Solver for Convolution {
    fn price(&self, _: Arithmetic) -> Price {
        self.price
    }

    fn counts<A: BinomialRing>(&self, arithmetic: &A) -> Counted<Vec<A::Value>> {
        let residues = self.residues(&Residues::new(self.ring, arithmetic.work()))?;
        Ok(residues
            .into_iter()
            .map(|residue| arithmetic.small(residue))
            .collect())
    }

    fn explain(&self) -> String {
        "convolution: far from walls and targets, a power of the steps' polynomials crosses many steps at once".to_owned()
    }
}
