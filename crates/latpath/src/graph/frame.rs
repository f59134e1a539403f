//! Coordinates in which a model is swept row by row.
//!
//! They span only the lattice that paths can reach, so no cell is wasted: Dyck paths skip every other
//! point. All but the last name a row. Every step raises the first, so a row depends only on earlier
//! rows, each shifted in the last. The rows with the same first coordinate are a layer.

use num_bigint::BigInt;

use super::loops::Loops;
use crate::geometry::{BigVector, HalfSpace, Lattice, Vector, big_dot, kernel};
use crate::model::{Model, Polytope};
use crate::rules::{Move, Steps};

#[derive(Debug)]
pub struct Frame {
    origin: Vector,
    /// The last runs along a row. On a line it is 0, and each row is one cell.
    pub basis: Vec<Vector>,
    /// What each step adds to the coordinates.
    pub steps: Vec<Vector>,
    /// The same for the rays of each.
    pub rays: Vec<Vec<Vector>>,
    /// A direction in which the first coordinate rises, and the others do not.
    pub direction: Vector,
    pub loops: Loops,
}

impl Frame {
    /// `None` if the coordinates would not fit in words.
    pub fn new(model: &Model, polytope: &Polytope) -> Option<Self> {
        let (origin, dimension) = (model.starts.first()?.lowest(), model.steps.dimension());
        let is_wide = |&axis: &usize| model.starts.iter().any(|start| start[axis].len() > 1.0);
        let units = (0..dimension)
            .filter(is_wide)
            .map(|axis| Vector::unit(dimension, axis));
        let offsets = units.chain(model.starts.iter().map(|start| &start.lowest() - &origin));
        let (steps, rays) = (
            Vec::from_iter(model.steps.vectors()),
            Vec::from_iter(model.steps.rays()),
        );
        let mut lattice = Lattice::new([&steps, &rays], offsets, model.steps.heading()?)?;
        if lattice.basis.len() > 2 {
            lattice.put_longest_last(polytope.chords());
        }
        let Lattice { basis, coordinates } = lattice;

        let in_frame = |side: HalfSpace| {
            let normal = side.normal.to_big();
            let slopes = basis.iter().map(|axis| big_dot(&normal, axis));
            [side.value(&origin).into()]
                .into_iter()
                .chain(slopes)
                .collect()
        };
        let sides = polytope
            .all_half_spaces()
            .filter_map(|side| with_room_for_rays(side, &model.steps));
        let inequalities: Vec<BigVector> = sides.map(in_frame).collect();
        let loops = Loops::new(inequalities, basis.len())?;

        let mut across = kernel(dimension, basis[1..].iter().cloned()).into_iter();
        let across = across.find(|form| big_dot(form, &basis[0]) != BigInt::ZERO)?;
        let direction = Vector::from_big(&across)?;
        let step = |step: usize| {
            let step = Vector::from_big(&Vec::from_iter(
                coordinates.iter().map(|all| all[step].clone()),
            ))?;
            Some(if step.len() == 1 {
                step.extended(0)
            } else {
                step
            })
        };
        let mut basis: Vec<_> = basis
            .iter()
            .map(|axis| Vector::from_big(axis))
            .collect::<Option<_>>()?;
        if basis.len() == 1 {
            basis.push(Vector::zero(dimension));
        }
        let mut later = (steps.len()..).map(step);
        let own_rays = |own: &Move| later.by_ref().take(own.rays.len()).collect();
        Some(Self {
            rays: model
                .steps
                .moves()
                .iter()
                .map(own_rays)
                .collect::<Option<_>>()?,
            steps: (0..steps.len()).map(step).collect::<Option<_>>()?,
            direction: if direction.dot(&basis[0]) > 0 {
                direction
            } else {
                -&direction
            },
            origin,
            basis,
            loops,
        })
    }

    pub fn along(&self) -> &Vector {
        &self.basis[self.basis.len() - 1]
    }

    /// A bound on the cells that a ray along a row adds up.
    pub fn longest_running_sum(&self) -> f64 {
        let is_along = |ray: &Vector| ray[..ray.len() - 1].iter().all(|&value| value == 0);
        match self.rays.iter().flatten().any(is_along) {
            true => self.loops.longest_row(),
            false => 1.0,
        }
    }

    /// The point of a cell, which lies within the polytope. Wrapping on the way then does no harm.
    #[inline]
    pub fn point(&self, key: &[i64], cell: i64) -> Vector {
        let mut point = self.origin.clone();
        for (by, &times) in self.basis.iter().zip(key) {
            point.add_multiple(by, times);
        }
        point.add_multiple(self.along(), cell);
        point
    }
}

/// A half-space that also holds the points that a running sum passes on its way to one that is allowed,
/// if there is any. It starts a first vector away from an allowed point, and goes on along the rays.
fn with_room_for_rays(side: HalfSpace, steps: &Steps) -> Option<HalfSpace> {
    let mut room = 0;
    for Move { by, rays, .. } in steps.moves() {
        let slopes = || rays.iter().map(|ray| side.normal.dot(ray));
        if slopes().any(|slope| slope > 0) {
            slopes().all(|slope| slope >= 0).then_some(())?;
            room = room.max(-side.normal.dot(by));
        }
    }
    Some(HalfSpace::at_least(
        &side.normal,
        (-side.constant).saturating_sub(room),
    ))
}
