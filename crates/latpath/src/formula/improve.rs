//! What the further terms of a recurrence show: a lower order, an equation and the growth.

use latpath_arith::holonomic::{
    Ansatz, BigInts, Cursor, Growth, Halt, Polynomial, Primes, Recurrence, residues,
};
use latpath_arith::{Counted, Work};
use num_bigint::BigInt;
use num_traits::Zero;

use super::budget::Budget;
use super::round::{HIGHEST_ORDER, RATIONAL, Round, equations};
use super::{Continuation, Formula};
use crate::error::Error;

/// A recurrence makes at least this many terms, and this many for each that it took.
const FEWEST_TERMS: usize = 400;
const TERMS_PER_FITTED: usize = 3;

/// Each of the three may take this share of the budget, even if the search has spent it.
const SHARE: f64 = 0.15;

pub struct Improver<'a> {
    pub budget: &'a Budget,
    pub primes: &'a mut Primes,
    /// The largest number in the rules.
    pub scale: f64,
}

impl Improver<'_> {
    /// For a recurrence that holds for the formula's terms from an index.
    pub fn improve(
        self,
        mut formula: Formula,
        found: Recurrence,
        from: usize,
    ) -> Result<Formula, Error> {
        let Self {
            budget,
            primes,
            scale,
        } = self;
        let (nanos, len) = (
            SHARE * budget.nanos,
            FEWEST_TERMS.max(TERMS_PER_FITTED * formula.fitted() + Ansatz::MARGIN),
        );
        let (known, halt) = budget.run(|work| extended(&found, &formula.terms, len, work))?;
        let ring = primes.ring();
        let mut round = Round::new(ring, residues(&known[..known.len().min(len)], &ring));

        let lowest = budget.attempt(nanos, |work| {
            lowest(&found, from, &round, &known, primes, work)
        })?;
        let (shown, from) = lowest.flatten().unwrap_or((found.clone(), from));
        if formula.equation.is_none() {
            let (forms, series) = (
                [RATIONAL].into_iter().chain(equations(round.len())),
                (formula.offset, &known[..]),
            );
            let equation = budget.attempt(nanos, |work| match round.fit(forms, work)? {
                Some(fit) => round.equation(&fit, series, primes, work),
                None => Ok(None),
            })?;
            formula.equation = equation.flatten();
        }
        let roots = shown.singularities();
        let scale = scale
            .max(from as f64)
            .max(roots.last().map_or(0.0, |&root| root as f64));
        let settled = settled(&shown, &known, scale);
        let growth =
            budget.run(|work| Growth::of(&shown, &known, formula.offset, settled, nanos, work))?;
        formula.growth = growth.map(super::Growth);

        let constant = Some(found).filter(Recurrence::is_constant);
        let root = roots
            .into_iter()
            .find(|&root| root >= known.len() as u64 && constant.is_none());
        let halt = halt
            .filter(|halt| matches!(halt, Halt::Fractional(_)))
            .or(root.map(Halt::Singular));
        formula.continuation = Some(Continuation {
            shown,
            from,
            constant,
            known,
            halt,
        });
        Ok(formula)
    }
}

/// At least so many terms, or else what ended them.
fn extended(
    recurrence: &Recurrence,
    terms: &[BigInt],
    len: usize,
    work: &Work,
) -> Counted<(Vec<BigInt>, Option<Halt>)> {
    let (mut known, mut halt) = (terms.to_vec(), None);
    let mut cursor = Cursor::new(recurrence, terms, &BigInts);
    while known.len() < len && halt.is_none() {
        work.advance(recurrence.step_nanos(len as f64, known[known.len() - 1].bits() as f64))?;
        halt = cursor.step().map(|term| known.push(term)).err();
    }
    Ok((known, halt))
}

/// The index before which another solution of the recurrence could hide the one that grows fastest.
fn settled(recurrence: &Recurrence, known: &[BigInt], scale: f64) -> f64 {
    let first_bits = known
        .iter()
        .find(|term| !term.is_zero())
        .map_or(0, BigInt::bits);
    match recurrence.order() {
        ..=1 => scale,
        // Paths feel a wall at a distance d after about d² steps.
        _ => (scale * scale / 8.0).max(2.0 * first_bits as f64),
    }
}

/// A recurrence of a lower order than one that holds from an index, with its own first index.
fn lowest(
    found: &Recurrence,
    from: usize,
    round: &Round,
    known: &[BigInt],
    primes: &mut Primes,
    work: &Work,
) -> Counted<Option<(Recurrence, usize)>> {
    let is_constant = found.degree() == 0;
    if is_constant {
        // Powers of different numbers are independent, even over the polynomials.
        let earlier = found.earlier.iter().map(|own| own.at(0));
        let characteristic =
            Polynomial::from_iter([-found.leading.at(0)].into_iter().chain(earlier));
        if characteristic.gcd(&characteristic.derivative()).len() == 1 {
            return Ok(None);
        }
    }
    let (mut best, mut order) = (None, found.order().min(HIGHEST_ORDER + 1));
    while order > 1
        && let Ok(fit) = Ansatz::Recurrence(order - 1).fit(&round.residues, &round.ring, work)?
    {
        order = fit.last;
        best = Some(fit);
    }
    let Some(fit) = best.filter(|fit| !round.is_too_sparse_for(fit)) else {
        return Ok(None);
    };
    let Some(lower) = fit.lift(known, primes, work)?.map(Recurrence::new) else {
        return Ok(None);
    };
    // What it leaves of a rational sequence has a constant recurrence of this length, so a proof carries over.
    let length = usize::from(is_constant) * found.order() * (lower.degree() + 1);
    let own_from = lower.holds_from(known, work)?;
    let is_shown =
        own_from <= fit.fitted && own_from.max(from + lower.order()) + length <= known.len();
    Ok(is_shown.then_some((lower, own_from)))
}
