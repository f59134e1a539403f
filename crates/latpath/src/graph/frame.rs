//! Coordinates in which a model is swept row by row.
//!
//! They span only the lattice that paths can reach, so no cell is wasted: Dyck paths skip every other
//! point. All but the last name a row. Every step raises the first, so a row depends only on earlier
//! rows, each shifted in the last.

use num_bigint::BigInt;

use crate::geometry::{BigVector, HalfSpace, Lattice, Polyhedron, Span, Vector, big_dot, kernel};
use crate::model::{Model, Polytope};

/// Coordinates stay below this, and the value of a loop's bound below the square of twice this.
const MAX_COORDINATE: i128 = 1 << 61;

#[derive(Debug)]
pub struct Frame {
    origin: Vector,
    /// The last runs along a row. On a line it is 0, and each row is one cell.
    pub basis: Vec<Vector>,
    /// What each step adds to the coordinates.
    pub steps: Vec<Vector>,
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
        let Lattice { basis, coordinates } =
            Lattice::new(&Vec::from_iter(model.steps.vectors()), offsets)?;

        let in_frame = |side: HalfSpace| {
            let normal = side.normal.to_big();
            let slopes = basis.iter().map(|axis| big_dot(&normal, axis));
            [side.value(&origin).into()]
                .into_iter()
                .chain(slopes)
                .collect()
        };
        let inequalities: Vec<BigVector> = polytope.all_half_spaces().map(in_frame).collect();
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
        Some(Self {
            steps: (0..model.steps.moves().len())
                .map(step)
                .collect::<Option<_>>()?,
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

/// The nested loops over a polytope's whole points. An outer one is bounded by the polytope's shadow.
fn loops(inequalities: Vec<BigVector>, rank: usize) -> Option<Vec<(Span, Vec<Inequality>)>> {
    let solid = Polyhedron::new(rank, inequalities.iter().cloned())?;
    let (mut loops, mut sizes) = (Vec::new(), vec![1.0]);
    for axis in 0..rank {
        let [low, high] = solid.range(&Vector::unit(rank, axis));
        let [low, high] = [low?, high?];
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
                .iter()
                .filter_map(in_words)
                .collect(),
        };
        loops.push((Span::new(low as i64, high as i64), bounds));
    }
    Some(loops)
}
