//! A basis of the lattice that some steps generate, in which the steps are short and all go forward.

use num_bigint::BigInt;
use num_integer::Integer;

use super::{BigVector, Cone, Vector, big_dot, primitive};

/// Reduction only makes a sweep faster, so it may stop after this many rounds.
const MOST_ROUNDS: usize = 200;

/// A heading is rounded to coefficients up to this, before it is taken as it is.
const LARGEST_ROUNDING: i32 = 8;

#[derive(Debug)]
pub struct Lattice {
    pub basis: Vec<BigVector>,
    /// For each vector of the basis, how many of it each step has, and then each ray. The first is at
    /// least 1 in a step, and at least 0 in a ray.
    pub coordinates: Vec<BigVector>,
}

impl Lattice {
    /// The lattice also holds the `offsets`. Every step goes forward in the `heading`, and no ray goes
    /// back. `None` if there are no steps.
    pub fn new(
        [steps, rays]: [&[&Vector]; 2],
        offsets: impl Iterator<Item = Vector>,
        heading: &Vector,
    ) -> Option<Self> {
        let moves = || steps.iter().chain(rays);
        let generators = moves().map(|&step| step.clone()).chain(offsets);
        let basis = echelon_form(steps.first()?.len(), generators);
        let mut rests = Vec::from_iter(moves().map(|step| step.to_big()));
        let mut coordinates = Vec::new();
        for vector in &basis {
            let pivot = vector.iter().position(|value| *value != BigInt::ZERO)?;
            coordinates.push(Vec::from_iter(rests.iter_mut().map(|rest| {
                let times = &rest[pivot] / &vector[pivot];
                add_multiple(rest, vector, &-&times);
                times
            })));
        }
        let mut lattice = Self { basis, coordinates };
        lattice.reduce(0);
        lattice.put_first(lattice.short_heading(steps.len(), heading)?);
        lattice.reduce(1);
        Some(lattice)
    }

    /// Makes the last vector the longest by some measure, among the later vectors and the sums and differences
    /// of two. The one before it is the longest of the rest.
    pub fn put_longest_last(&mut self, length: impl Fn(&[BigInt]) -> f64) {
        for last in (2..self.basis.len()).rev().take(2) {
            let pairs = (1..=last).flat_map(|own| (1..own).map(move |other| (own, other)));
            let sums = pairs.flat_map(|(own, other)| [1, -1].map(|times| (own, other, times)));
            let measured = |(own, other, times): (usize, usize, i32)| {
                let mut sum = self.basis[own].clone();
                add_multiple(&mut sum, &self.basis[other], &times.into());
                (length(&sum), (own, other, times))
            };
            let all = sums.chain((1..=last).map(|own| (own, 0, 0))).map(measured);
            if let Some((_, (own, other, times))) = all.max_by(|a, b| a.0.total_cmp(&b.0)) {
                self.shear(other, own, &(-times).into());
                self.basis.swap(own, last);
                self.coordinates.swap(own, last);
            }
        }
    }

    fn steps(&self) -> impl Iterator<Item = BigVector> {
        let step = |step: usize| {
            self.coordinates
                .iter()
                .map(|all| all[step].clone())
                .collect()
        };
        (0..self.coordinates.first().map_or(0, Vec::len)).map(step)
    }

    /// Adds a multiple of one coordinate to another, and changes the basis to match.
    fn shear(&mut self, changed: usize, by: usize, times: &BigInt) {
        let (column, vector) = (self.coordinates[by].clone(), self.basis[changed].clone());
        add_multiple(&mut self.coordinates[changed], &column, times);
        add_multiple(&mut self.basis[by], &vector, &-times);
    }

    /// Gauss's reduction on each pair, which shortens the coordinates from `first` on.
    fn reduce(&mut self, first: usize) {
        let rank = self.basis.len();
        for _ in 0..MOST_ROUNDS {
            let mut is_reduced = true;
            for (changed, by) in (first..rank).flat_map(|i| (0..rank).map(move |j| (i, j))) {
                let square = big_dot(&self.coordinates[by], &self.coordinates[by]);
                let product = big_dot(&self.coordinates[changed], &self.coordinates[by]);
                if changed != by && product.magnitude() * 2u8 > *square.magnitude() {
                    self.shear(changed, by, &-rounded(product, &square));
                    is_reduced = false;
                }
            }
            if is_reduced {
                return;
            }
        }
    }

    /// A primitive form that is positive and small on so many steps, and negative on no ray. The dual
    /// cone's rays add up to one, and any heading is another.
    fn short_heading(&self, steps: usize, heading: &Vector) -> Option<BigVector> {
        let mut sum = vec![BigInt::ZERO; self.basis.len()];
        for ray in Cone::new(sum.len(), self.steps()).rays {
            add_multiple(&mut sum, &ray, &BigInt::ONE);
        }
        let largest = sum.iter().map(|value| value.clone().max(-value)).max()?;
        let largest = largest.max(BigInt::ONE);
        let scaled = |size| {
            sum.iter()
                .map(|value| rounded(value * size, &largest))
                .collect()
        };
        let heading = heading.to_big();
        let given = self.basis.iter().map(|axis| big_dot(&heading, axis));
        let forms = (1..=LARGEST_ROUNDING)
            .map(scaled)
            .chain([sum.clone(), given.collect()]);
        let moves = Vec::from_iter(self.steps());
        let with_rise = |form: BigVector| {
            let rises = Vec::from_iter(moves.iter().map(|step| big_dot(&form, step)));
            let mut numbered = rises.iter().enumerate();
            let advances = numbered.all(|(index, rise)| *rise >= u8::from(index < steps).into());
            advances.then(|| (rises.iter().sum::<BigInt>(), form))
        };
        let advancing = forms.map(primitive).filter_map(with_rise);
        Some(advancing.min_by(|first, second| first.0.cmp(&second.0))?.1)
    }

    /// Makes a primitive form the first coordinate, by Euclid's algorithm on its coefficients.
    fn put_first(&mut self, mut form: BigVector) {
        for other in 1..form.len() {
            while form[other] != BigInt::ZERO {
                let (times, rest) = form[0].div_rem(&form[other]);
                self.shear(other, 0, &times);
                form[0] = rest;
                form.swap(0, other);
                self.basis.swap(0, other);
                self.coordinates.swap(0, other);
            }
        }
        for value in self.basis[0].iter_mut().chain(&mut self.coordinates[0]) {
            *value *= &form[0];
        }
    }
}

/// A basis in which each vector starts with more zeros than the one before.
fn echelon_form(dimension: usize, generators: impl Iterator<Item = Vector>) -> Vec<BigVector> {
    let mut rows = vec![vec![BigInt::ZERO; dimension]; dimension];
    for generator in generators {
        let mut rest = generator.to_big();
        for (pivot, row) in rows.iter_mut().enumerate() {
            while rest[pivot] != BigInt::ZERO {
                let times = &row[pivot] / &rest[pivot];
                add_multiple(row, &rest, &-times);
                std::mem::swap(row, &mut rest);
            }
        }
    }
    rows.retain(|row| row.iter().any(|value| *value != BigInt::ZERO));
    rows
}

fn add_multiple(sum: &mut [BigInt], vector: &[BigInt], times: &BigInt) {
    for (sum, value) in sum.iter_mut().zip(vector) {
        *sum += value * times;
    }
}

fn rounded(numerator: BigInt, denominator: &BigInt) -> BigInt {
    (numerator * 2u8 + denominator).div_floor(&(denominator * 2u8))
}
