//! Takes the counts through a corridor: by leaps where they are clear, and level by level where not.
//!
//! A piece holds counts on the last `depth` levels, which is as far back as a move reaches. It has a row for
//! each of those, the latest first, in each state. Pieces are independent, as counting is linear.

use std::ops::Range;

use super::clearance::{Cone, clearances};
use super::price::{leap_heights, sweep_nanos};
use super::rows::Rows;
use super::{Corridor, Mark, Run, extent, hull, marks_on, overlap, shifted, take_marks};
use crate::modular::Ring;
use crate::recurrence::Packed;
use crate::simd::dispatch;
use crate::{Convolver, Counted, Factors, Product};

/// What a piece's rows become over a run of levels of one kind.
struct Power<W> {
    /// For each row: what a 1 on its cell 0 becomes.
    columns: Vec<Rows<W>>,
    /// The cells of all those, and those of their rows that are not 0.
    cells: Range<i64>,
    factors: Factors,
    products: Vec<Product>,
}

pub struct Crossing<'a, S: Packed> {
    corridor: &'a Corridor,
    leaf_levels: usize,
    ring: Ring,
    semiring: &'a S,
    depth: usize,
    /// The rows of a piece.
    rows: usize,
    /// The different levels and cells that moves cross.
    steps: Vec<(usize, i64)>,
    /// For each kind and height.
    powers: Vec<Vec<Power<S::Value>>>,
    convolver: Convolver,
    /// For each kind, the sum of each row of the pieces that are leaping. Empty if no target needs them.
    totals: Vec<Vec<u64>>,
    outputs: Vec<u64>,
}

impl<'a, S: Packed<Value: Copy + Into<u64> + TryFrom<u64>>> Crossing<'a, S> {
    pub fn new(corridor: &'a Corridor, leaf_levels: usize, ring: Ring, semiring: &'a S) -> Self {
        let mut steps = Vec::new();
        for step in corridor.moves().map(|step| (step.ahead, step.aside)) {
            steps.extend((!steps.contains(&step)).then_some(step));
        }
        let depth = steps.iter().map(|&(ahead, _)| ahead).max().unwrap_or(1);
        let (rows, kinds) = (depth * corridor.states, corridor.kinds.len());
        let needs_totals = corridor
            .targets
            .iter()
            .any(|targets| corridor.takes_all(targets));
        Self {
            corridor,
            leaf_levels,
            ring,
            semiring,
            depth,
            rows,
            steps,
            powers: (0..kinds).map(|_| Vec::new()).collect(),
            convolver: Convolver::default(),
            totals: vec![vec![0; rows]; if needs_totals { kinds } else { 0 }],
            outputs: Vec::new(),
        }
    }

    pub fn count(mut self, outputs: usize) -> Counted<Vec<u64>> {
        let (levels, leaf_levels) = (self.corridor.levels.len(), self.leaf_levels);
        let [least, most] = Cone::of(self.corridor).reach(leaf_levels + self.depth);
        let heights = leap_heights(
            (levels / leaf_levels) as f64,
            (most - least) as f64,
            self.rows as f64,
        );
        let (clear, top) = (
            clearances(self.corridor, leaf_levels, heights),
            heights.saturating_sub(1),
        );
        let mut pieces = Vec::new();
        self.outputs = vec![0; outputs];
        for index in 0..levels.div_ceil(leaf_levels << top) {
            pieces = self.cross(pieces, &clear, top, index)?;
        }
        Ok(self.outputs)
    }

    /// Takes the pieces through one of the runs of levels that have this height.
    fn cross(
        &mut self,
        mut near: Vec<Rows<S::Value>>,
        clear: &[Vec<Vec<Run>>],
        height: usize,
        index: usize,
    ) -> Counted<Vec<Rows<S::Value>>> {
        let (cone, len, mut leapt) = (
            Cone::of(self.corridor),
            self.leaf_levels << height,
            Vec::new(),
        );
        // A count on an earlier level has had that much longer to go aside.
        let ([lag_least, lag_most], [least, most]) = (cone.reach(self.depth - 1), cone.reach(len));
        for run in clear
            .get(height)
            .and_then(|runs| runs.get(index))
            .into_iter()
            .flatten()
        {
            let clear = run.cells.start - lag_least.min(0)..run.cells.end - lag_most.max(0);
            for piece in std::mem::take(&mut near) {
                let far = overlap(&piece.cells, &clear);
                // A sliver is cheaper to take along.
                if far.end - far.start <= (most - least) / 4 {
                    near.push(piece);
                    continue;
                }
                let sides = [piece.cells.start..far.start, far.end..piece.cells.end].into_iter();
                let sides = sides.filter(|cells| !cells.is_empty());
                near.extend(sides.map(|cells| piece.part(cells, 0, self.rows)));
                self.add_totals(run.kind, &piece, &far, Ring::add);
                self.raise(run.kind, height)?;
                leapt.push((run.kind, self.leap(run.kind, height, &piece, far)?));
            }
        }
        if height == 0 {
            let levels = index * len..self.corridor.levels.len().min((index + 1) * len);
            near = self.sweep_leaf(near, levels)?;
        } else {
            for half in [2 * index, 2 * index + 1] {
                near = self.cross(near, clear, height - 1, half)?;
            }
        }
        for (kind, piece) in leapt {
            self.add_totals(kind, &piece, &piece.cells, Ring::sub);
            near.push(piece);
        }
        Ok(
            dispatch!(self.semiring.work().kernel, simd => Rows::merge(simd, near, self.rows, self.semiring)),
        )
    }

    fn sum(&self, words: &[S::Value]) -> u64 {
        (self.ring).reduce_wide(words.iter().map(|&word| u128::from(word.into())).sum())
    }

    fn add_totals(
        &mut self,
        kind: usize,
        piece: &Rows<S::Value>,
        cells: &Range<i64>,
        add: fn(&Ring, u64, u64) -> u64,
    ) {
        for row in 0..self.totals.get(kind).map_or(0, Vec::len) {
            self.totals[kind][row] = add(
                &self.ring,
                self.totals[kind][row],
                self.sum(piece.row(row, cells)),
            );
        }
    }

    /// Makes the powers of a kind up to a height.
    fn raise(&mut self, kind: usize, height: usize) -> Counted<()> {
        while self.powers[kind].len() <= height {
            let (known, mut columns) = (self.powers[kind].len(), Vec::new());
            for row in 0..self.rows {
                columns.push(match self.powers[kind].last_mut() {
                    Some(last) => {
                        let column = std::mem::take(&mut last.columns[row]);
                        self.leap(kind, known - 1, &column, column.cells.clone())?
                    }
                    None => {
                        let mut unit = Rows::zeros(0..1, self.rows);
                        unit.words[row] = self.semiring.small(1);
                        self.sweep(unit, 0..self.leaf_levels, Some(kind), &[])?
                    }
                });
            }
            let cells = (columns.iter()).fold(0..0, |all, column| hull(all, column.cells.clone()));
            let (mut entries, mut places) = (Vec::new(), Vec::new());
            for (from, column) in columns.iter().enumerate() {
                for to in 0..self.rows {
                    let entry = column.part(cells.clone(), to, 1).words;
                    if entry.iter().any(|&word| word.into() != 0) {
                        entries.push(entry);
                        places.push((from, to));
                    }
                }
            }
            let product = |(entry, (from, to))| Product {
                factors: [entry, entries.len() + from],
                sum: to,
                weight: 1,
            };
            self.powers[kind].push(Power {
                products: places.into_iter().enumerate().map(product).collect(),
                factors: Factors::new(&entries, &self.ring),
                columns,
                cells,
            });
        }
        Ok(())
    }

    /// Some cells of a piece, a run of levels later.
    fn leap(
        &mut self,
        kind: usize,
        height: usize,
        piece: &Rows<S::Value>,
        cells: Range<i64>,
    ) -> Counted<Rows<S::Value>> {
        let (power, semiring) = (&mut self.powers[kind][height], self.semiring);
        if power.products.is_empty() || cells.is_empty() {
            return Ok(Rows::default());
        }
        let reached =
            |cells: &Range<i64>| cells.start + power.cells.start..cells.end + power.cells.end - 1;
        let mut leapt = Rows::zeros(reached(&cells), self.rows);
        // Longer parts would need longer transforms of the power than it keeps.
        let width = (power.cells.end - power.cells.start) as usize;
        let longest = (2 * width).next_power_of_two() - width;
        for start in cells.clone().step_by(longest) {
            let part = start..cells.end.min(start + longest as i64);
            let (rows, reached) = (
                Vec::from_iter((0..self.rows).map(|row| piece.row(row, &part))),
                reached(&part),
            );
            let sums = self.convolver.add_products(
                (&mut power.factors, &rows),
                &power.products,
                [self.rows, (reached.end - reached.start) as usize],
                &self.ring,
                semiring.work(),
            )?;
            for (row, sum) in sums.into_iter().enumerate() {
                let place = leapt.place(row, &reached);
                dispatch!(semiring.work().kernel, _simd => {
                    for (word, residue) in leapt.words[place].iter_mut().zip(sum) {
                        semiring.add(word, &residue.try_into().unwrap_or_default());
                    }
                });
            }
        }
        Ok(leapt)
    }

    fn sweep_leaf(
        &mut self,
        pieces: Vec<Rows<S::Value>>,
        levels: Range<usize>,
    ) -> Counted<Vec<Rows<S::Value>>> {
        if levels.is_empty() {
            return Ok(pieces);
        }
        self.advance_totals(levels.clone());
        let starts = marks_on(&self.corridor.starts, levels.clone());
        let born = (!starts.is_empty()).then(|| (Rows::default(), starts));
        let pieces = pieces.into_iter().map(|piece| (piece, &[][..])).chain(born);
        pieces
            .map(|(piece, starts)| self.sweep(piece, levels.clone(), None, starts))
            .collect()
    }

    /// Where a count is makes no difference to the sum of a row.
    fn advance_totals(&mut self, levels: Range<usize>) {
        let (corridor, ring, states) = (self.corridor, self.ring, self.corridor.states);
        let mut latest = vec![0; states];
        for (kind, totals) in corridor.kinds.iter().zip(&mut self.totals) {
            let mut targets = marks_on(&corridor.targets, levels.clone());
            for level in levels.clone() {
                latest.fill(0);
                for step in &kind.moves {
                    let term = ring.mul(totals[(step.ahead - 1) * states + step.from], step.factor);
                    latest[step.to] = ring.add(latest[step.to], term);
                }
                totals.rotate_right(states);
                totals[..states].copy_from_slice(&latest);
                for targets in take_marks(&mut targets, level) {
                    for &(state, factor) in kind.ends.iter().filter(|_| corridor.takes_all(targets))
                    {
                        let output = &mut self.outputs[targets.output];
                        *output = ring.add(*output, ring.mul(latest[state], factor));
                    }
                }
            }
        }
    }

    /// Goes level by level. Given a kind, every cell is of it and none is a target.
    fn sweep(
        &mut self,
        piece: Rows<S::Value>,
        levels: Range<usize>,
        only_kind: Option<usize>,
        mut starts: &[Mark],
    ) -> Counted<Rows<S::Value>> {
        let (corridor, semiring, states) = (self.corridor, self.semiring, self.corridor.states);
        let layer = |age| piece.part(piece.cells.clone(), age * states, states);
        // The last is the one that is being made.
        let mut layers = Vec::from_iter((0..self.depth).map(layer).chain([Rows::default()]));
        let everywhere = only_kind.map(|kind| {
            [Run {
                cells: i64::MIN..i64::MAX,
                kind,
            }]
        });
        let mut targets = marks_on(
            &corridor.targets,
            if only_kind.is_some() {
                0..0
            } else {
                levels.clone()
            },
        );
        let mut nanos = 0.0;
        dispatch!(semiring.work().kernel, simd => for level in levels {
            let runs = everywhere.as_ref().map_or_else(|| corridor.runs(level), |runs| &runs[..]);
            let (earlier, [layer]) = layers.split_at_mut(self.depth) else {
                unreachable!("there is one more layer");
            };
            let starts = take_marks(&mut starts, level);
            let reached = self.steps.iter().map(|&(ahead, aside)| shifted(&earlier[ahead - 1].cells, aside));
            let cells = reached.chain(starts.iter().map(|starts| starts.cells.clone())).fold(0..0, hull);
            layer.reset(overlap(&cells, &extent(runs)), states);
            for run in runs {
                let kind = &corridor.kinds[run.kind];
                for step in &kind.moves {
                    let source = (&earlier[step.ahead - 1], step.from, step.aside);
                    layer.add(simd, (step.to, &run.cells), source, step.factor, semiring);
                }
                for starts in starts {
                    let place = layer.place(kind.start, &overlap(&run.cells, &starts.cells));
                    layer.words[place].iter_mut().for_each(|word| semiring.add(word, &semiring.small(1)));
                }
                nanos += sweep_nanos(kind.moves.len() as f64, (layer.len() / runs.len()) as f64, semiring.word_nanos());
            }
            for targets in take_marks(&mut targets, level) {
                self.read(layer, runs, targets);
            }
            layers.rotate_right(1);
        });
        semiring.work().advance(nanos)?;
        layers.pop();
        let cells = layers
            .iter()
            .fold(0..0, |all, layer| hull(all, layer.cells.clone()));
        let words = layers
            .iter()
            .map(|layer| layer.part(cells.clone(), 0, states).words);
        Ok(Rows {
            words: Vec::from_iter(words).concat(),
            cells,
        })
    }

    #[inline(always)]
    fn read(&mut self, layer: &Rows<S::Value>, runs: &[Run], targets: &Mark) {
        for run in runs {
            for &(state, factor) in &self.corridor.kinds[run.kind].ends {
                let sum = self.sum(layer.row(state, &overlap(&run.cells, &targets.cells)));
                let output = &mut self.outputs[targets.output];
                *output = self.ring.add(*output, self.ring.mul(sum, factor));
            }
        }
    }
}
