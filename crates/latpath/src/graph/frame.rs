//! Coordinates in which a model is swept row by row.
//!
//! They span only the lattice that paths can reach, so no cell is wasted: Dyck paths skip every other
//! point. All but the last name a row. Every step raises the first, so a row depends only on earlier
//! rows, each shifted in the last. The rows with the same first coordinate are a layer.

use num_bigint::BigInt;

use crate::geometry::{BigVector, HalfSpace, Lattice, Polyhedron, Span, Vector, big_dot, kernel};
use crate::model::{Model, Polytope};
use crate::rules::{Move, Steps};

/// Coordinates stay below this, and the value of a loop's bound below the square of twice this.
const MAX_COORDINATE: i128 = 1 << 61;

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
    /// For each coordinate, all its values and what bounds them, given those before it.
    loops: Vec<(Span, Vec<Inequality>)>,
}

/// A constant and a coefficient for each coordinate so far, whose sum is at least 0.
type Inequality = Vec<i128>;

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
        let Lattice { basis, coordinates } =
            Lattice::new([&steps, &rays], offsets, model.steps.heading()?)?;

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
        let mut loops = loops(inequalities, basis.len())?;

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
            loops.push((Span::from(0), Vec::new()));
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
            true => self.loops[self.loops.len() - 1].0.len(),
            false => 1.0,
        }
    }

    /// Calls `visit` with the first coordinates of each row that starts with these, in order.
    pub fn for_each_row<E>(
        &self,
        key: &mut Vec<i64>,
        visit: &mut impl FnMut(&[i64]) -> Result<(), E>,
    ) -> Result<(), E> {
        if self.is_row(key) {
            return visit(key);
        }
        for value in self.span(key).values() {
            key.push(value);
            self.for_each_row(key, visit)?;
            key.pop();
        }
        Ok(())
    }

    /// Whether these first coordinates name a row.
    pub fn is_row(&self, key: &[i64]) -> bool {
        key.len() + 1 == self.basis.len()
    }

    /// The values of the coordinate that follows these.
    pub fn span(&self, key: &[i64]) -> Span {
        let (all, inequalities) = &self.loops[key.len()];
        inequalities.iter().fold(*all, |span, inequality| {
            let terms = inequality[1..].iter().zip(key);
            let value = terms.fold(inequality[0], |sum, (slope, &at)| {
                sum + slope * i128::from(at)
            });
            span.not_negative(value, inequality[key.len() + 1])
        })
    }

    /// The point of a cell, which lies within the polytope. Wrapping on the way then does no harm.
    pub fn point(&self, key: &[i64], cell: i64) -> Vector {
        Vector::from_fn(self.origin.len(), |axis| {
            let parts = self.basis.iter().zip(key.iter().chain([&cell]));
            parts.fold(self.origin[axis], |sum, (by, &times)| {
                sum.wrapping_add(by[axis].wrapping_mul(times))
            })
        })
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

/// The nested loops over a polytope's whole points. An outer one is bounded by the polytope's shadow.
fn loops(inequalities: Vec<BigVector>, rank: usize) -> Option<Vec<(Span, Vec<Inequality>)>> {
    let solid = Polyhedron::new(rank, inequalities.iter().cloned())?;
    let range = |axis| {
        Some(solid.range(&Vector::unit(rank, axis))).and_then(|[low, high]| Some([low?, high?]))
    };
    let ranges: Vec<[i128; 2]> = (0..rank).map(range).collect::<Option<_>>()?;
    // A shadow that is larger than the true one, with the later coordinates at their most favourable.
    let relaxed = |kept: usize| {
        let relax = |inequality: &BigVector| {
            let mut relaxed = inequality[..=kept].to_vec();
            for (slope, &[low, high]) in inequality[1..].iter().zip(&ranges).skip(kept) {
                relaxed[0] += (slope * low).max(slope * high);
            }
            relaxed
        };
        inequalities.iter().map(relax).collect()
    };
    let (mut loops, mut sizes) = (Vec::new(), vec![1.0]);
    for (axis, &[low, high]) in ranges.iter().enumerate() {
        let size = Some(low.abs().max(high.abs()) + 1).filter(|&size| size < MAX_COORDINATE)?;
        sizes.push(size as f64);
        let in_words = |inequality: &BigVector| {
            let words = inequality.iter().map(|value| i128::try_from(value).ok());
            let words: Inequality = words.collect::<Option<_>>()?;
            let terms = words
                .iter()
                .zip(&sizes)
                .map(|(&word, size)| (word as f64).abs() * size);
            (terms.sum::<f64>() < (2.0 * MAX_COORDINATE as f64).powi(2)).then_some(words)
        };
        let bounds = match axis {
            _ if axis + 1 == rank => inequalities.iter().map(in_words).collect::<Option<_>>()?,
            0 => Vec::new(),
            // Dropping one of these only adds empty rows.
            _ => solid
                .projection(axis + 1)
                .unwrap_or_else(|| relaxed(axis + 1))
                .iter()
                .filter_map(in_words)
                .collect(),
        };
        loops.push((Span::new(low as i64, high as i64), bounds));
    }
    Some(loops)
}
