//! The search: fit modulo a prime, lift to integers, and check on exact terms.

use latpath_arith::Work;
use latpath_arith::holonomic::{Ansatz, Fit, Polynomial, Primes, Recurrence};
use num_bigint::BigInt;

use super::budget::Budget;
use super::improve::Improver;
use super::round::{RATIONAL, Round, equations, recurrences};
use super::source::{SHOWN_TERMS, Source};
use super::{Evidence, Flaw, Formula, Guesser};
use crate::error::Error;
use crate::run::time;

const FIRST_TERMS: usize = 100;

/// If it takes no longer, every term of a round is counted exactly, and not only those that must be.
const BRIEF_NANOS: f64 = 20e6;

/// The fit of a last round may overdraw the budget by this share of it, to be lifted and checked.
const OVERDRAFT: f64 = 0.5;

pub struct Search<'a> {
    source: &'a Source<'a>,
    budget: Budget,
    primes: Primes,
}

/// Why a fit gives no formula.
enum Setback {
    Flaw(Flaw),
    Error(Error),
}

impl From<Flaw> for Setback {
    fn from(flaw: Flaw) -> Self {
        Self::Flaw(flaw)
    }
}

impl From<Error> for Setback {
    fn from(error: Error) -> Self {
        Self::Error(error)
    }
}

impl<'a> Search<'a> {
    pub fn new(source: &'a Source<'a>, guesser: &Guesser) -> Self {
        Self {
            source,
            budget: Budget::new(guesser.budget, &guesser.options),
            primes: Primes::default(),
        }
    }

    pub fn run(mut self) -> Result<Formula, Error> {
        let is_rational = self.is_provably_rational()?;
        let (mut last, mut rejection) = (None::<Round>, None);
        while let Some(mut round) = self.next_round(last.as_ref().map(Round::len), is_rational)? {
            let others = recurrences(round.len()).filter(|_| !is_rational);
            let fit =
                (self.budget).run(|work| round.fit([RATIONAL].into_iter().chain(others), work))?;
            rejection = match fit.map(|fit| self.by_recurrence(&fit, &round)) {
                Some(Ok(formula)) => return Ok(formula),
                Some(Err(Setback::Error(error))) => return Err(error),
                // What was wrong with the one before says more.
                Some(Err(Setback::Flaw(Flaw::Costly))) if rejection.is_some() => break,
                Some(Err(Setback::Flaw(flaw))) => Some((round.len(), flaw)),
                None => None,
            };
            last = Some(round);
            if matches!(rejection, Some((_, Flaw::Horizon(_)))) {
                break;
            }
        }
        let mut round = last.ok_or_else(|| {
            let (fewest, budget) = (Guesser::FEWEST_TERMS, time(self.budget.nanos));
            Error::too_costly(format!("even {fewest} terms would take more than the budget of {budget}, or pass the limits"))
        })?;
        let len = round.len();
        if rejection.is_none()
            && let Some(fit) = self.budget.run(|work| round.fit(equations(len), work))?
        {
            match self.by_equation(&fit, &round) {
                Ok(formula) => return Ok(formula),
                Err(Setback::Error(error)) => return Err(error),
                Err(Setback::Flaw(flaw)) => rejection = Some((len, flaw)),
            }
        }
        let evidence = match rejection {
            Some((terms, flaw)) => Evidence::Rejected { terms, flaw },
            None => Evidence::RuledOut {
                terms: len,
                least: round.least,
            },
        };
        Ok(self.formula(self.source.exact(SHOWN_TERMS, &self.budget)?, evidence))
    }

    fn formula(&self, terms: Vec<BigInt>, evidence: Evidence) -> Formula {
        Formula {
            offset: self.source.offset(),
            continuation: None,
            equation: None,
            growth: None,
            terms,
            evidence,
        }
    }

    /// Whether the paths keep to a strip, and the rounds that its function could take are within the budget.
    fn is_provably_rational(&mut self) -> Result<bool, Error> {
        self.source.strip_bound().map_or(Ok(false), |bound| {
            let len = 2 * (2 * bound + Ansatz::MARGIN);
            let nanos = self.budget.left() / 2.0 - RATIONAL.cost(len).nanos;
            self.source
                .affords(len, &self.primes.ring(), nanos, &self.budget)
        })
    }

    /// Twice as many terms as before, or else as many more as the budget has room for.
    fn next_round(
        &mut self,
        before: Option<usize>,
        is_rational: bool,
    ) -> Result<Option<Round>, Error> {
        let ring = self.primes.ring();
        let fewest = before.map_or(Guesser::FEWEST_TERMS, |len| {
            (len + len / 8).min(self.source.len()).max(len + 1)
        });
        let mut len = before
            .map_or(FIRST_TERMS, |len| 2 * len)
            .min(self.source.len());
        while len >= fewest {
            let others = recurrences(len)
                .chain(equations(len))
                .filter(|_| !is_rational);
            let fitting: f64 = others
                .chain([RATIONAL])
                .map(|form| form.cost(len).nanos)
                .sum();
            let nanos = self.budget.left() - fitting;
            if let Some(residues) = self.source.residues(len, &ring, nanos, &self.budget)? {
                return Ok(Some(Round::new(ring, residues)));
            }
            len -= len / 8;
        }
        Ok(None)
    }

    fn allowance(&self) -> f64 {
        self.budget.left() + OVERDRAFT * self.budget.nanos
    }

    /// At least so many exact terms, or the first of the `wanted` numbers of them that takes at most the time beside it.
    fn exact(&self, least: usize, wanted: &[(usize, f64)]) -> Result<Vec<BigInt>, Setback> {
        let wanted = wanted.iter().copied().filter(|&(len, _)| len > least);
        let choices = Vec::from_iter(wanted.chain([(least, self.allowance())]));
        Ok(self
            .source
            .exact_within(&choices, &self.budget)?
            .ok_or(Flaw::Costly)?)
    }

    /// Runs a job that finds nothing if the exact terms depart from the fit.
    fn check<T>(
        &mut self,
        job: impl FnOnce(&mut Primes, &Work) -> latpath_arith::Counted<Option<T>>,
    ) -> Result<T, Setback> {
        let done = self
            .budget
            .attempt(self.allowance(), |work| job(&mut self.primes, work))?;
        Ok(done.ok_or(Flaw::Costly)?.ok_or(Flaw::Departure)?)
    }

    fn by_equation(&mut self, fit: &Fit, round: &Round) -> Result<Formula, Setback> {
        let (len, fitted, offset) = (round.len(), round.fitted(fit), self.source.offset());
        if round.is_too_sparse_for(fit) {
            return Err(Flaw::Sparse.into());
        }
        let terms = self.exact(len.min(fitted + 2 * Ansatz::MARGIN), &[(len, BRIEF_NANOS)])?;
        let equation =
            self.check(|primes, work| round.equation(fit, (offset, &terms), primes, work))?;
        if let Some(flaw) = self
            .source
            .flaw(None, &terms, fitted, round, &self.budget)?
        {
            return Err(flaw.into());
        }
        let confirmed = terms.len() - fitted - equation.blind;
        Ok(Formula {
            equation: Some(equation),
            ..self.formula(terms, Evidence::Guessed { fitted, confirmed })
        })
    }

    /// For the fit of a recurrence, or of a rational function, whose denominator is one.
    fn by_recurrence(&mut self, fit: &Fit, round: &Round) -> Result<Formula, Setback> {
        let (len, fitted, offset) = (round.len(), round.fitted(fit), self.source.offset());
        // Two constant recurrences that agree for as many terms as their lengths add up to agree for ever.
        let bound = self.source.strip_bound().filter(|_| fit.form == RATIONAL);
        if round.is_too_sparse_for(fit) && bound.is_none_or(|bound| bound + fitted > len) {
            return Err(Flaw::Sparse.into());
        }
        let proving = bound.map(|bound| (len.max(bound + fitted), self.budget.left()));
        let wanted = Vec::from_iter(proving.into_iter().chain([(len, BRIEF_NANOS)]));
        let mut terms = self.exact(fitted + Ansatz::MARGIN, &wanted)?;

        let (equation, recurrence) = self.check(|primes, work| {
            if fit.form != RATIONAL {
                return Ok(fit
                    .lift(&terms, primes, work)?
                    .map(|relation| (None, Recurrence::new(relation))));
            }
            Ok(round
                .equation(fit, (offset, &terms), primes, work)?
                .map(|equation| {
                    let denominator = equation.coefficients[1]
                        .iter()
                        .cloned()
                        .map(Polynomial::constant);
                    let recurrence = Recurrence::new(denominator.collect());
                    (Some(equation), recurrence)
                }))
        })?;
        // Where the leading coefficient is 0, only a count can give the term.
        if let Some(&root) = recurrence.singularities().last()
            && (terms.len() as u64..self.source.len() as u64).contains(&root)
        {
            let wanted = [(root as usize + 1, self.budget.left())];
            terms = self
                .source
                .exact_within(&wanted, &self.budget)?
                .unwrap_or(terms);
        }
        let fitted = fitted.max(recurrence.order());
        let from = self.check(|_, work| {
            Ok(Some(recurrence.holds_from(&terms, work)?).filter(|&from| from <= fitted))
        })?;
        let evidence = match bound.filter(|bound| bound + from <= terms.len()) {
            Some(bound) => Evidence::Proved { fitted, bound },
            None => {
                match self
                    .source
                    .flaw(Some(&recurrence), &terms, fitted, round, &self.budget)?
                {
                    Some(flaw) => return Err(flaw.into()),
                    None => Evidence::Guessed {
                        fitted,
                        confirmed: terms.len() - fitted,
                    },
                }
            }
        };
        let formula = Formula {
            equation,
            ..self.formula(terms, evidence)
        };
        let improver = Improver {
            budget: &self.budget,
            primes: &mut self.primes,
            scale: self.source.scale(),
        };
        Ok(improver.improve(formula, recurrence, from)?)
    }
}
