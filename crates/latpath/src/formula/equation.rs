//! The algebraic equation of a generating function.

use latpath_arith::holonomic::{Ansatz, Fit, Polynomial, Primes, residues};
use latpath_arith::{Counted, Work};
use num_bigint::BigInt;

/// Σ pᵢ(x)·Bⁱ = 0, where A = x^shift·B.
#[derive(Clone, Debug)]
pub struct Equation {
    /// The last is not 0.
    pub coefficients: Vec<Polynomial>,
    pub shift: i64,
    /// The lowest coefficient of Σ i·pᵢ(x)·Bⁱ⁻¹, whose sign tells B from the other root of a quadratic.
    pub slope: BigInt,
    /// How many of the last terms it would hold for even if they were wrong.
    pub blind: usize,
}

/// The value of a polynomial in B, as far as B is known.
fn value(coefficients: &[Polynomial], terms: &[BigInt], work: &Work) -> Counted<Polynomial> {
    let (series, mut sum) = (
        Polynomial::from_iter(terms.iter().cloned()),
        Polynomial::default(),
    );
    for coefficient in coefficients.iter().rev() {
        work.advance((sum.len() * series.len()) as f64 * series.bits() as f64 / 16.0)?;
        sum = &sum.truncated_product(&series, terms.len()) - &-coefficient;
    }
    Ok(sum.iter().take(terms.len()).cloned().collect())
}

impl Equation {
    /// The one that a fit stands for, if the exact terms of B confirm it.
    pub fn lift(
        fit: &Fit,
        (shift, terms): (i64, &[BigInt]),
        primes: &mut Primes,
        work: &Work,
    ) -> Counted<Option<Self>> {
        let Some(mut coefficients) = fit.lift(terms, primes, work)? else {
            return Ok(None);
        };
        coefficients.truncate(fit.last + 1);
        let head = &terms[..terms.len().min(fit.fitted + 2 * Ansatz::MARGIN)];
        let derivative = (1..coefficients.len())
            .map(|power| &coefficients[power] * &Polynomial::constant(power));
        let slope = value(&Vec::from_iter(derivative), head, work)?;
        // The square of an equation holds for twice as many terms as it does. By Hensel's lemma, this one
        // has a root that shares all terms but as many as its derivative has zeros.
        let is_confirmed = |&blind: &usize| {
            2 * blind < terms.len() && fit.fitted + blind + Ansatz::MARGIN <= terms.len()
        };
        let Some(blind) = slope.valuation().filter(is_confirmed) else {
            return Ok(None);
        };
        let ring = primes.ring();
        let holds = Ansatz::is_root(&coefficients, &residues(terms, &ring), &ring, work)?
            && value(&coefficients, head, work)?.is_empty();
        Ok(holds.then(|| Self {
            slope: slope[blind].clone(),
            coefficients,
            shift,
            blind,
        }))
    }
}
