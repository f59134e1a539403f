//! Running sums, by which a move with a ray costs the same at each point however far it can go.
//!
//! The sum at a point p is that of the counts at p − by − k·ray for all k ≥ 0, which is the count at p − by
//! plus the sum at p − ray. A further ray takes the running sum of that.

use std::collections::BTreeMap;

use latpath_arith::recurrence::{Closed, Packed, Recurrence, Summand};

use super::frame::Frame;
use super::state::State;
use super::window::{Slab, Window};
use crate::arithmetic::Counted;
use crate::geometry::Vector;

/// The sums along one ray, by the keys of their rows. Each row is a slab, since it may need the one before.
type Sums = BTreeMap<Vector, Slab>;

/// For each move, those of each of its rays.
pub struct RunningSums<'a> {
    frame: &'a Frame,
    sums: Vec<Vec<Sums>>,
    cursors: Vec<usize>,
}

impl<'a> RunningSums<'a> {
    pub fn new(frame: &'a Frame) -> Self {
        let empty = |rays: &Vec<Vector>| rays.iter().map(|_| Sums::new()).collect();
        Self {
            frame,
            sums: frame.rays.iter().map(empty).collect(),
            cursors: vec![0; frame.steps.len()],
        }
    }

    /// All that a move with rays brings to a slab of the current layer.
    pub fn arriving(&self, step: usize, slab: &Slab) -> impl Iterator<Item = &Slab> {
        let last = slab.key.len() - 1;
        let end = slab
            .key
            .moved(&Vector::unit(last + 1, last), slab.rows.len() as i64);
        let rows = self.sums[step]
            .last()
            .map(|sums| sums.range(slab.key.clone()..end));
        rows.into_iter().flatten().map(|(_, row)| row)
    }

    /// Makes a layer's sums from the rows before it, and lets go of those that no later layer needs.
    pub fn advance<S: Packed>(
        &mut self,
        layer: i64,
        window: &Window,
        recurrence: &mut Recurrence<S>,
    ) -> Counted<()> {
        let (frame, mut rows) = (self.frame, Vec::new());
        frame
            .loops
            .for_each_row(&mut vec![layer], &mut |key, span| {
                let mut row = Slab::new(key);
                row.push(span.low, span.len() as usize);
                rows.extend((!span.is_empty()).then_some(row));
                Counted::Ok(())
            })?;
        for (step, rays) in frame
            .rays
            .iter()
            .enumerate()
            .filter(|(_, rays)| !rays.is_empty())
        {
            let (by, cursor) = (&frame.steps[step], &mut self.cursors[step]);
            let sources = Vec::from_iter(
                rows.iter()
                    .map(|row| window.sources(row, by, cursor).next()),
            );
            for (stage, ray) in rays.iter().enumerate() {
                let (earlier, later) = self.sums[step].split_at_mut(stage);
                let (sums, nowhere) = (&mut later[0], Vector::zero(ray.len()));
                while let Some(spent) = sums
                    .first_entry()
                    .filter(|row| row.key()[0] + ray[0] < layer)
                {
                    (spent.remove().lanes.iter()).for_each(|&(_, slot)| recurrence.release(slot));
                }
                for index in 0..rows.len() {
                    // A ray within the layer may point to earlier rows.
                    let index = if *ray < nowhere {
                        rows.len() - 1 - index
                    } else {
                        index
                    };
                    let source = match earlier.last() {
                        None => sources[index].map(|row| (row, by)),
                        Some(sums) => sums.get(&rows[index].key).map(|row| (row, &nowhere)),
                    };
                    add_row(sums, &rows[index], source, ray, recurrence)?;
                }
            }
        }
        Ok(())
    }
}

/// `source` has what enters the sums in this row, and the move that brings it.
fn add_row<S: Packed>(
    sums: &mut Sums,
    blank: &Slab,
    source: Option<(&Slab, &Vector)>,
    ray: &Vector,
    recurrence: &mut Recurrence<S>,
) -> Counted<()> {
    let (mut row, before) = (blank.clone(), &blank.key - ray);
    let mut lanes: BTreeMap<State, Vec<Summand<S::Value>>> = BTreeMap::new();
    for (source, by) in source
        .into_iter()
        .chain(sums.get(&before).map(|row| (row, ray)))
    {
        for (from, to) in row.landings(source, by) {
            for &(state, source) in &source.lanes {
                let term = Summand {
                    source,
                    from,
                    to: to.clone(),
                    factor: None,
                };
                lanes.entry(state).or_default().push(term);
            }
        }
    }
    for (state, terms) in lanes {
        let slot = recurrence.define(&terms, &[], &Closed::default())?;
        if before == row.key {
            recurrence.accumulate(slot, row.len(), ray[row.key.len()])?;
        }
        row.lanes.push((state, slot));
    }
    if !row.lanes.is_empty() {
        sums.insert(row.key.clone(), row);
    }
    Ok(())
}
