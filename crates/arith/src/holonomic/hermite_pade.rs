//! Hermite–Padé approximation modulo a prime, by the iteration of Beckermann and Labahn.
//!
//! It seeks polynomials pᵢ with Σ pᵢ·fᵢ = 0, where the fᵢ are shifts of a sequence or powers of a series.
//! It keeps a basis of the solutions to the first k conditions. For the next, the lowest row that breaks it
//! is subtracted from the others, and is then multiplied by the linear factor that vanishes there.
//!
//! So a row depends only on the terms up to its last change, and all later ones are an independent test.

use fearless_simd::{prelude::*, u32x16};

use super::Polynomial;
use super::lifting::residues;
use crate::modular::Ring;
use crate::simd::{LANES, dispatch, fold_below, load, mul_high};
use crate::{Convolver, Cost, Counted, Work};

/// For each pair of terms: the time of a row's update, and that of a pivot's. Checked on 2000 primes.
const ROW_NANOS: f64 = 0.2;
const PIVOT_NANOS: f64 = 0.8;

/// The form of a relation among the terms a(0), a(1), … of a series A.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ansatz {
    /// Σ pᵢ(k)·a(k − i) = 0, for i up to this order.
    Recurrence(usize),
    /// Σ pᵢ(x)·Aⁱ = 0, for i up to this degree.
    Equation(usize),
}

/// The lowest relation that holds for all the terms.
#[derive(Clone, Debug)]
pub struct Fit {
    /// What was sought.
    pub form: Ansatz,
    pub(super) ring: Ring,
    /// Those of x⁰ in each polynomial, then those of x¹, and so on up to the last, which is 1.
    pub(super) coefficients: Vec<u32>,
    /// How many terms it took.
    pub fitted: usize,
    /// The highest i whose polynomial is not 0.
    pub last: usize,
}

struct Row {
    degree: usize,
    /// As a fit has them. Like the residuals, they fill whole vectors.
    coefficients: Vec<u32>,
    /// What it leaves of each condition.
    residuals: Vec<u32>,
    /// How many conditions have shaped it.
    shaped_by: usize,
}

impl Ansatz {
    /// A relation counts only if it holds for this many terms beyond those that it took.
    pub const MARGIN: usize = 50;

    pub(super) fn unknowns(self) -> usize {
        let (Self::Recurrence(last) | Self::Equation(last)) = self;
        last + 1
    }

    /// That of [`Self::fit`] on so many terms.
    pub fn cost(self, terms: usize) -> Cost {
        let (rows, terms) = (self.unknowns() as f64, terms as f64);
        Cost {
            nanos: terms * terms * (rows * ROW_NANOS + PIVOT_NANOS),
            bytes: 2.0 * rows * terms * size_of::<u32>() as f64,
        }
    }

    /// The fᵢ, with a residue for each condition.
    fn columns(self, terms: &[u32], ring: &Ring, work: &Work) -> Counted<Vec<Vec<u32>>> {
        Ok(match self {
            Self::Recurrence(order) => (0..=order)
                .map(|shift| terms[order - shift..terms.len() - shift].to_vec())
                .collect(),
            Self::Equation(degree) => {
                let one = Vec::from_iter((0..terms.len()).map(|power| u32::from(power == 0)));
                let (mut powers, mut convolver) = (vec![one, terms.to_vec()], Convolver::default());
                for last in 1..degree {
                    let power = convolver.multiply(&powers[last], terms, ring, work)?;
                    powers.push(power[..terms.len()].iter().map(|&own| own as u32).collect());
                }
                powers
            }
        })
    }

    /// Whether an equation with these polynomials holds for the residues of a series' first terms.
    pub fn is_root(
        equation: &[Polynomial],
        terms: &[u32],
        ring: &Ring,
        work: &Work,
    ) -> Counted<bool> {
        let (mut sum, mut convolver) = (vec![0u64], Convolver::default());
        for polynomial in equation.iter().rev() {
            sum = convolver.multiply(&sum, terms, ring, work)?;
            sum.truncate(terms.len());
            for (sum, own) in sum.iter_mut().zip(residues(polynomial, ring)) {
                *sum = ring.add(*sum, own.into());
            }
        }
        Ok(sum.iter().all(|&rest| rest == 0))
    }

    /// The lowest relation among residues modulo one of the [`Primes`](super::Primes), or else the least
    /// degree that one could have. There are more terms than polynomials.
    pub fn fit(self, terms: &[u32], ring: &Ring, work: &Work) -> Counted<Result<Fit, usize>> {
        let (unknowns, columns) = (self.unknowns(), self.columns(terms, ring, work)?);
        let (conditions, skipped) = (columns[0].len(), terms.len() - columns[0].len());
        let first_row = |(index, mut residuals): (usize, Vec<u32>)| {
            let mut coefficients = vec![0; unknowns.next_multiple_of(LANES)];
            coefficients[index] = 1;
            residuals.resize(conditions.next_multiple_of(LANES), 0);
            Row {
                degree: 0,
                coefficients,
                residuals,
                shaped_by: 0,
            }
        };
        let mut rows = Vec::from_iter(columns.into_iter().enumerate().map(first_row));
        let step_nanos = self.cost(terms.len()).nanos / conditions as f64;
        for next in 0..conditions {
            work.advance(step_nanos)?;
            let lowest = |wanted: &dyn Fn(&Row) -> bool| {
                (0..unknowns)
                    .filter(|&index| wanted(&rows[index]))
                    .min_by_key(|&index| rows[index].degree)
            };
            if next + Self::MARGIN <= conditions
                && let Some(index) = lowest(&|row| {
                    row.shaped_by == next && row.residuals[next..].iter().all(|&rest| rest == 0)
                })
            {
                let Row {
                    degree,
                    coefficients,
                    ..
                } = &rows[index];
                // No pivot is as high as the row that it is taken from, so the leading 1 stays.
                let coefficients = coefficients[..=degree * unknowns + index].to_vec();
                let used = (0..coefficients.len()).filter(|&place| coefficients[place] != 0);
                let last = used.map(|place| place % unknowns).max().unwrap_or(0);
                return Ok(Ok(Fit {
                    form: self,
                    ring: *ring,
                    coefficients,
                    fitted: skipped + next,
                    last,
                }));
            }
            let Some(index) = lowest(&|row| row.residuals[next] != 0) else {
                continue;
            };
            let mut pivot = rows.swap_remove(index);
            let (inverse, block) = (
                ring.inverse(pivot.residuals[next].into()),
                next - next % LANES,
            );
            dispatch!(work.kernel, simd => {
                for row in rows.iter_mut().filter(|row| row.residuals[next] != 0) {
                    let factor = ring.sub(0, ring.mul(row.residuals[next].into(), inverse));
                    add_multiple(simd, &mut row.residuals[block..], &pivot.residuals[block..], factor, ring);
                    add_multiple(simd, &mut row.coefficients, &pivot.coefficients, factor, ring);
                    row.shaped_by = next + 1;
                }
            });
            self.raise(&mut pivot, next..conditions, ring);
            rows.push(pivot);
            rows.swap(index, unknowns - 1);
        }
        Ok(Err(rows.iter().map(|row| row.degree).min().unwrap_or(0)))
    }

    /// Multiplies a row by what vanishes at the first of the conditions that are left: x, or k − k₀.
    fn raise(self, row: &mut Row, left: std::ops::Range<usize>, ring: &Ring) {
        let unknowns = self.unknowns();
        (row.degree, row.shaped_by) = (row.degree + 1, left.start + 1);
        row.coefficients
            .splice(0..0, std::iter::repeat_n(0, unknowns));
        row.coefficients
            .resize(((row.degree + 1) * unknowns).next_multiple_of(LANES), 0);
        let residuals = &mut row.residuals[left.clone()];
        match self {
            Self::Equation(_) => {
                residuals.rotate_right(1);
                residuals[0] = 0;
            }
            Self::Recurrence(order) => {
                for (rest, distance) in residuals.iter_mut().zip(0..) {
                    *rest = ring.reduce(u64::from(*rest) * distance) as u32;
                }
                let root = ring.sub(0, (order + left.start) as u64);
                for place in 0..row.degree * unknowns {
                    let [own, higher] =
                        [place, place + unknowns].map(|place| u64::from(row.coefficients[place]));
                    row.coefficients[place] = ring.reduce(own + higher * root) as u32;
                }
            }
        }
    }
}

/// Shoup's multiplication: a precomputed quotient gives each product below twice the prime.
#[inline(always)]
fn add_multiple<S: Simd>(simd: S, sums: &mut [u32], words: &[u32], factor: u64, ring: &Ring) {
    let splat = |value: u64| u32x16::splat(simd, value as u32);
    let (prime, quotient, factor) = (
        splat(ring.modulus()),
        splat((factor << 32) / ring.modulus()),
        splat(factor),
    );
    for (sum, word) in sums.as_chunks_mut().0.iter_mut().zip(words.as_chunks().0) {
        let word = load(simd, word);
        let product = fold_below(word * factor - mul_high(word, quotient) * prime, prime);
        *sum = fold_below(load(simd, sum) + product, prime).into();
    }
}
