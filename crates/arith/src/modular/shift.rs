//! From a polynomial's values at 0, 1, …, d to its values at any other run of points.
//!
//! Lagrange's formula is g(x) = x(x − 1)⋯(x − d) · Σᵢ wᵢ / (x − i), with the weights
//! wᵢ = g(i) / (i! · (d − i)! · (−1)^(d − i)). Along a run of x, the sums are one convolution.

use super::Ring;
use crate::{Cancelled, Convolver, Cost, Work};

/// Points between two reports of progress. Each stretch takes one inversion.
const STRETCH: usize = 1 << 12;

/// The time of a weight, of a difference x − i and of a value, in products of residues that wait
/// for each other. They are counted from the loops below.
const WEIGHT_PRODUCTS: f64 = 3.0;
const DIFFERENCE_PRODUCTS: f64 = 3.0;
const VALUE_PRODUCTS: f64 = 2.0;

/// A polynomial modulo a prime above its degree.
pub struct Interpolant<'a> {
    ring: &'a Ring,
    weights: Vec<u64>,
}

/// Calls `visit` with each index below `len`, which takes `products` products of residues.
pub fn for_each_index(
    len: usize,
    products: f64,
    ring: &Ring,
    work: &Work,
    mut visit: impl FnMut(usize),
) -> Result<(), Cancelled> {
    for start in (0..len).step_by(STRETCH) {
        let stretch = start..len.min(start + STRETCH);
        work.advance(stretch.len() as f64 * products * ring.product_nanos())?;
        stretch.for_each(&mut visit);
    }
    Ok(())
}

impl<'a> Interpolant<'a> {
    /// The cost of [`Self::new`].
    pub fn cost(ring: &Ring, degree: usize) -> Cost {
        Cost {
            nanos: degree as f64 * WEIGHT_PRODUCTS * ring.product_nanos(),
            bytes: degree as f64 * size_of::<u64>() as f64,
        }
    }

    /// The polynomial with these values at 0, 1 and so on.
    pub fn new(values: &[u64], ring: &'a Ring, work: &Work) -> Result<Self, Cancelled> {
        let degree = values.len() - 1;
        let mut factorial = 1;
        for_each_index(degree, 1.0, ring, work, |index| {
            factorial = ring.mul(factorial, index as u64 + 1);
        })?;
        let mut weights = values.to_vec();
        let mut inverse = ring.inverse(factorial);
        // Here `inverse` is 1/(degree − index)!, which two weights need.
        for_each_index(degree + 1, 2.0, ring, work, |index| {
            let mirror = degree - index;
            let signed = [inverse, ring.sub(0, inverse)][mirror % 2];
            weights[index] = ring.mul(weights[index], signed);
            weights[mirror] = ring.mul(weights[mirror], inverse);
            inverse = ring.mul(inverse, mirror as u64);
        })?;
        Ok(Self { ring, weights })
    }

    /// The cost of [`Self::values`].
    pub fn values_cost(ring: &Ring, degree: usize, count: usize) -> Cost {
        let (differences, count) = (degree + count, count as f64);
        let own = Cost {
            nanos: (DIFFERENCE_PRODUCTS * differences as f64 + VALUE_PRODUCTS * count)
                * ring.product_nanos(),
            bytes: (differences as f64 + count) * size_of::<u64>() as f64,
        };
        own + Convolver::multiply_cost(ring, differences + degree)
    }

    /// The values at `count` points from `start`, none of which is congruent to one of 0 to d.
    pub fn values(
        &self,
        start: u64,
        count: usize,
        convolver: &mut Convolver,
        work: &Work,
    ) -> Result<Vec<u64>, Cancelled> {
        let (ring, degree) = (self.ring, self.weights.len() - 1);
        let lowest = ring.sub(start, degree as u64);
        let difference = |index: usize| ring.add(lowest, index as u64);
        let mut reciprocals = Vec::with_capacity(degree + count);
        for first in (0..degree + count).step_by(STRETCH) {
            let stretch = first..(degree + count).min(first + STRETCH);
            work.advance(stretch.len() as f64 * 2.0 * ring.product_nanos())?;
            reciprocals.extend(stretch.map(difference));
            ring.invert_all(&mut reciprocals[first..]);
        }
        let sums = convolver.multiply(&self.weights, &reciprocals, ring, work)?;
        // The product x(x − 1)⋯(x − d) slides along the differences.
        let mut window = 1;
        for_each_index(degree, 1.0, ring, work, |index| {
            window = ring.mul(window, difference(index));
        })?;
        let mut values = Vec::with_capacity(count);
        for_each_index(count, 3.0, ring, work, |index| {
            window = ring.mul(window, difference(degree + index));
            values.push(ring.mul(window, sums[degree + index]));
            window = ring.mul(window, reciprocals[index]);
        })?;
        Ok(values)
    }
}
