//! Some first terms modulo a prime, and the forms of relation that are tried on them.

use latpath_arith::holonomic::{Ansatz, Fit, Primes};
use latpath_arith::modular::Ring;
use latpath_arith::{Counted, Work};
use num_bigint::BigInt;
use num_traits::Zero;

use super::equation::Equation;

/// A fit of one order covers the lower ones, but for a little of the degree that they could have.
const ORDERS: [usize; 17] = [
    1,
    2,
    3,
    4,
    5,
    6,
    8,
    10,
    12,
    16,
    20,
    25,
    32,
    40,
    50,
    70,
    HIGHEST_ORDER,
];
pub const HIGHEST_ORDER: usize = 100;
const DEGREES: [usize; 9] = [2, 3, 4, 6, 8, 12, 16, 24, 32];
pub const RATIONAL: Ansatz = Ansatz::Equation(1);

/// The recurrences that so many terms can show with a degree of at least 1.
pub fn recurrences(len: usize) -> impl Iterator<Item = Ansatz> {
    let orders = ORDERS
        .into_iter()
        .filter(move |order| 3 * order + Ansatz::MARGIN <= len);
    orders.map(Ansatz::Recurrence)
}

/// Likewise the equations, from the quadratic one up.
pub fn equations(len: usize) -> impl Iterator<Item = Ansatz> {
    let degrees = DEGREES
        .into_iter()
        .filter(move |degree| 2 * degree + Ansatz::MARGIN <= len);
    degrees.map(Ansatz::Equation)
}

pub struct Round {
    pub ring: Ring,
    pub residues: Vec<u32>,
    /// The least degree that each form could have, if it did not fit.
    pub least: Vec<(Ansatz, usize)>,
}

impl Round {
    pub fn new(ring: Ring, residues: Vec<u32>) -> Self {
        Self {
            ring,
            residues,
            least: Vec::new(),
        }
    }

    pub fn len(&self) -> usize {
        self.residues.len()
    }

    /// The terms before those that a form is fitted to. An equation is better without leading zeros, if
    /// enough terms follow.
    fn skipped(&self, form: Ansatz) -> usize {
        let zeros = self.residues.iter().position(|&term| term != 0);
        let is_of_use = |zeros: &usize| {
            matches!(form, Ansatz::Equation(_)) && zeros + Ansatz::MARGIN + 2 < self.len()
        };
        zeros.filter(is_of_use).unwrap_or(0)
    }

    /// The first of these forms that fits.
    pub fn fit(
        &mut self,
        forms: impl Iterator<Item = Ansatz>,
        work: &Work,
    ) -> Counted<Option<Fit>> {
        for form in forms {
            match form.fit(&self.residues[self.skipped(form)..], &self.ring, work)? {
                Ok(fit) => return Ok(Some(fit)),
                Err(least) => self.least.push((form, least)),
            }
        }
        Ok(None)
    }

    /// How many of the terms a fit took.
    pub fn fitted(&self, fit: &Fit) -> usize {
        self.skipped(fit.form) + fit.fitted
    }

    /// Zeros confirm almost anything, unless the sequence has plainly ended.
    pub fn is_too_sparse_for(&self, fit: &Fit) -> bool {
        let fitted = self.fitted(fit);
        match self.residues[fitted..]
            .iter()
            .filter(|&&term| term != 0)
            .count()
        {
            0 => self.len() < 2 * fitted,
            others => others < Ansatz::MARGIN / 2,
        }
    }

    /// The equation that a fit stands for, if exact terms from n = `offset` confirm it.
    pub fn equation(
        &self,
        fit: &Fit,
        (offset, terms): (i64, &[BigInt]),
        primes: &mut Primes,
        work: &Work,
    ) -> Counted<Option<Equation>> {
        let (zeros, rest) = terms.split_at(self.skipped(fit.form));
        let equation = Equation::lift(fit, (offset + zeros.len() as i64, rest), primes, work)?;
        Ok(equation.filter(|_| zeros.iter().all(Zero::is_zero)))
    }
}
