//! Running sums, by which a move with a ray costs the same at each point however far it can go.
//!
//! The sum at a point p is that of the counts at p − by − k·ray for all k ≥ 0, which is the count at p − by
//! plus the sum at p − ray. A further ray takes the running sum of that.

use std::collections::BTreeMap;

use latpath_arith::recurrence::{Closed, Packed, Recurrence, Summand};

use super::automaton::State;
use super::frame::Frame;
use super::window::{Row, Window};
use crate::arithmetic::Counted;
use crate::geometry::Vector;

/// The sums along one ray, by the keys of their rows.
type Sums = BTreeMap<Vector, Row>;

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

    /// All that a move with rays brings to a row of the current layer.
    pub fn arriving(&self, step: usize, key: &Vector) -> Option<&Row> {
        self.sums[step].last()?.get(key)
    }

    /// Makes a layer's sums from the rows before it, and lets go of those that no later layer needs.
    pub fn advance<S: Packed>(
        &mut self,
        layer: i64,
        window: &Window,
        recurrence: &mut Recurrence<S>,
    ) -> Counted<()> {
        let (frame, mut keys) = (self.frame, Vec::<Vector>::new());
        frame.for_each_row(&mut vec![layer], &mut |key| {
            keys.push(key.into());
            Counted::Ok(())
        })?;
        for (step, rays) in frame
            .rays
            .iter()
            .enumerate()
            .filter(|(_, rays)| !rays.is_empty())
        {
            let (by, cursor) = (&frame.steps[step], &mut self.cursors[step]);
            let sources = Vec::from_iter(keys.iter().map(|key| window.source(key, by, cursor)));
            for (stage, ray) in rays.iter().enumerate() {
                let (earlier, later) = self.sums[step].split_at_mut(stage);
                let (sums, nowhere) = (&mut later[0], Vector::zero(ray.len()));
                while let Some(spent) = sums
                    .first_entry()
                    .filter(|row| row.key()[0] + ray[0] < layer)
                {
                    (spent.remove().lanes.iter()).for_each(|&(_, slot)| recurrence.release(slot));
                }
                for index in 0..keys.len() {
                    // A ray within the layer may point to earlier rows.
                    let index = if *ray < nowhere {
                        keys.len() - 1 - index
                    } else {
                        index
                    };
                    let source = match earlier.last() {
                        None => sources[index].map(|row| (row, by)),
                        Some(sums) => sums.get(&keys[index]).map(|row| (row, &nowhere)),
                    };
                    add_row(sums, &keys[index], source, ray, frame, recurrence)?;
                }
            }
        }
        Ok(())
    }
}

/// `source` has what enters the sums in this row, and the move that brings it.
fn add_row<S: Packed>(
    sums: &mut Sums,
    key: &Vector,
    source: Option<(&Row, &Vector)>,
    ray: &Vector,
    frame: &Frame,
    recurrence: &mut Recurrence<S>,
) -> Counted<()> {
    let (span, before) = (frame.span(key), key - ray);
    let mut row = Row {
        key: key.clone(),
        first: span.low,
        len: span.len() as usize,
        lanes: Default::default(),
    };
    let mut lanes: BTreeMap<State, Vec<Summand<S::Value>>> = BTreeMap::new();
    let sources = source
        .into_iter()
        .chain(sums.get(&before).map(|row| (row, ray)));
    for (source, by) in sources.filter(|_| row.len > 0) {
        let (landing, to) = row.landing(source, by);
        for &(state, source) in source.lanes.iter().filter(|_| !to.is_empty()) {
            lanes.entry(state).or_default().push(Summand {
                source,
                from: (to.start as i64 - landing) as usize,
                to: to.clone(),
                factor: None,
            });
        }
    }
    for (state, terms) in lanes {
        let slot = recurrence.define(&terms, &[], &Closed::default())?;
        if before == *key {
            recurrence.accumulate(slot, row.len, ray[key.len()])?;
        }
        row.lanes.push((state, slot));
    }
    if !row.lanes.is_empty() {
        sums.insert(key.clone(), row);
    }
    Ok(())
}
