//! The search: fit modulo a prime, lift to integers, check on exact terms, and then improve.

use latpath_arith::holonomic::{
    Ansatz, BigInts, Cursor, Fit, Growth, Halt, Polynomial, Primes, Recurrence, residues,
};
use latpath_arith::modular::Ring;
use latpath_arith::{Cost, Counted, Work};
use num_bigint::BigInt;
use num_traits::Zero;

use super::budget::Budget;
use super::equation::{Equation, leading_zeros};
use super::source::{SHOWN_TERMS, Source};
use super::{Continuation, Evidence, Flaw, Formula, Guesser};
use crate::error::Error;
use crate::run::time;

const FIRST_TERMS: usize = 100;

/// A fit of one order covers the lower ones, but for a little of the degree that they could have.
const ORDERS: [usize; 17] = [1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 20, 25, 32, 40, 50, 70, 100];
const DEGREES: [usize; 9] = [2, 3, 4, 6, 8, 12, 16, 24, 32];
const RATIONAL: Ansatz = Ansatz::Equation(1);

/// A recurrence makes at least this many terms, and this many for each that it took. A lower order and an
/// equation are sought among them.
const FEWEST_EXTENDED: usize = 400;
const EXTENSION_FACTOR: usize = 3;

/// If it takes no longer, every term of a round is counted exactly, and not only those that must be.
const BRIEF_NANOS: f64 = 20e6;

struct Search<'a> {
    source: &'a Source<'a>,
    budget: &'a Budget,
    work: &'a Work<'a>,
    primes: Primes,
}

/// Some first terms modulo a prime, and what they have ruled out.
struct Round {
    ring: Ring,
    residues: Vec<u32>,
    least: Vec<(Ansatz, usize)>,
}

type Verdict = Result<Formula, Flaw>;

pub fn run(source: &Source, guesser: &Guesser) -> Result<Formula, Error> {
    let budget = &Budget::new(guesser.budget, &guesser.options);
    let primes = Primes::default();
    budget.options.run(Cost::time(budget.nanos), |work| {
        Search {
            source,
            budget,
            work,
            primes,
        }
        .run()
    })
}

/// The forms that so many terms can show with a degree of at least 1.
fn within(len: usize, forms: impl Iterator<Item = Ansatz>) -> impl Iterator<Item = Ansatz> {
    forms.filter(move |&form| match form {
        Ansatz::Recurrence(order) => 3 * order + Ansatz::MARGIN <= len,
        Ansatz::Equation(degree) => 2 * degree + Ansatz::MARGIN <= len,
    })
}

fn recurrences(len: usize) -> impl Iterator<Item = Ansatz> {
    within(len, ORDERS.into_iter().map(Ansatz::Recurrence))
}

fn equations(len: usize) -> impl Iterator<Item = Ansatz> {
    within(len, DEGREES.into_iter().map(Ansatz::Equation))
}

/// Zeros confirm almost anything, unless the sequence has plainly ended.
fn is_sparse(terms: &[u32], fitted: usize) -> bool {
    match terms[fitted..].iter().filter(|&&term| term != 0).count() {
        0 => terms.len() < 2 * fitted,
        others => others < Ansatz::MARGIN / 2,
    }
}

impl Round {
    /// The first of these forms that fits. An equation is for the terms after the leading zeros.
    fn fit(
        &mut self,
        forms: impl Iterator<Item = Ansatz>,
        budget: &Budget,
        work: &Work,
    ) -> Counted<Option<(Ansatz, Fit)>> {
        for form in forms {
            let zeros = if matches!(form, Ansatz::Equation(_)) {
                leading_zeros(&self.residues)
            } else {
                0
            };
            budget.spend(form.cost(self.residues.len()).nanos);
            match form.fit(&self.residues[zeros..], &self.ring, work)? {
                Ok(fit) => return Ok(Some((form, fit))),
                Err(least) => self.least.push((form, least)),
            }
        }
        Ok(None)
    }
}

impl Search<'_> {
    fn run(mut self) -> Result<Formula, Error> {
        let is_rational = self.is_provably_rational()?;
        let (mut last, mut flaw) = (None::<Round>, None);
        while let Some(mut round) =
            self.next_round(last.as_ref().map(|round| round.residues.len()), is_rational)?
        {
            let others = recurrences(round.residues.len()).filter(|_| !is_rational);
            let fit = round
                .fit([RATIONAL].into_iter().chain(others), self.budget, self.work)
                .map_err(Error::cancelled)?;
            flaw = match fit
                .map(|(form, fit)| self.by_recurrence(form, &fit, &round))
                .transpose()?
            {
                Some(Ok(formula)) => return Ok(formula),
                rejected => rejected.and_then(Result::err),
            };
            last = Some(round);
            if matches!(flaw, Some(Flaw::Horizon(_))) {
                break;
            }
        }
        let mut round = last.ok_or_else(|| {
            let (fewest, budget) = (Guesser::FEWEST_TERMS, time(self.budget.nanos));
            Error::too_costly(format!("even {fewest} terms would take more than the budget of {budget}, or pass the limits"))
        })?;
        let len = round.residues.len();
        if flaw.is_none()
            && let Some((form, fit)) = round
                .fit(equations(len), self.budget, self.work)
                .map_err(Error::cancelled)?
        {
            match self.by_equation(form, &fit, &round)? {
                Ok(formula) => return Ok(formula),
                Err(own) => flaw = Some(own),
            }
        }
        let evidence = match flaw {
            Some(flaw) => Evidence::Rejected { terms: len, flaw },
            None => Evidence::RuledOut {
                terms: len,
                least: round.least,
            },
        };
        Ok(self.formula(self.source.exact(SHOWN_TERMS, &[], self.budget)?, evidence))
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
                .affords(len, &self.primes.ring(), nanos, self.budget)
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
            if let Some(residues) =
                self.source
                    .residues(len, &ring, self.budget.left() - fitting, self.budget)?
            {
                return Ok(Some(Round {
                    ring,
                    residues,
                    least: Vec::new(),
                }));
            }
            len -= len / 8;
        }
        Ok(None)
    }

    /// The equation that a fit stands for, among terms whose first residues it was made from.
    fn equation(
        &mut self,
        form: Ansatz,
        fit: &Fit,
        round: &Round,
        terms: &[BigInt],
    ) -> Counted<Option<Equation>> {
        let (zeros, rest) = terms.split_at(leading_zeros(&round.residues));
        let series = (self.source.offset() + zeros.len() as i64, rest);
        let equation = Equation::lift(form, fit, &round.ring, series, &mut self.primes, self.work)?;
        Ok(equation.filter(|_| zeros.iter().all(Zero::is_zero)))
    }

    fn by_equation(&mut self, form: Ansatz, fit: &Fit, round: &Round) -> Result<Verdict, Error> {
        let (len, fitted) = (
            round.residues.len(),
            leading_zeros(&round.residues) + fit.fitted,
        );
        if is_sparse(&round.residues, fitted) {
            return Ok(Err(Flaw::Sparse));
        }
        let terms = self.source.exact(
            len.min(fitted + 2 * Ansatz::MARGIN),
            &[(len, BRIEF_NANOS)],
            self.budget,
        )?;
        let Some(equation) = self
            .equation(form, fit, round, &terms)
            .map_err(Error::cancelled)?
        else {
            return Ok(Err(Flaw::Departure));
        };
        if let Some(flaw) =
            self.source
                .flaw(None, &terms, len, &round.ring, self.budget, self.work)?
        {
            return Ok(Err(flaw));
        }
        let confirmed = terms.len() - fitted - equation.blind;
        Ok(Ok(Formula {
            equation: Some(equation),
            ..self.formula(terms, Evidence::Guessed { fitted, confirmed })
        }))
    }

    /// For the fit of a recurrence, or of a rational function, whose denominator is one.
    fn by_recurrence(&mut self, form: Ansatz, fit: &Fit, round: &Round) -> Result<Verdict, Error> {
        let (len, is_rational) = (round.residues.len(), form == RATIONAL);
        let fitted = fit.fitted
            + if is_rational {
                leading_zeros(&round.residues)
            } else {
                0
            };
        if is_sparse(&round.residues, fitted)
            && !(is_rational
                && self
                    .source
                    .strip_bound()
                    .is_some_and(|bound| bound + fitted <= len))
        {
            return Ok(Err(Flaw::Sparse));
        }
        // Two constant recurrences that agree for as many terms as their lengths add up to agree for ever.
        let bound = self.source.strip_bound().filter(|_| is_rational);
        let wanted = [
            (
                bound.map_or(0, |bound| bound + fitted).max(len),
                self.budget.left(),
            ),
            (len, BRIEF_NANOS),
        ];
        let mut terms = self.source.exact(
            fitted + Ansatz::MARGIN,
            &wanted[usize::from(bound.is_none())..],
            self.budget,
        )?;

        let (equation, relation) = match is_rational {
            true => {
                let equation = self
                    .equation(form, fit, round, &terms)
                    .map_err(Error::cancelled)?;
                let denominator = equation.as_ref().map(|equation| {
                    equation.coefficients[1]
                        .iter()
                        .cloned()
                        .map(Polynomial::constant)
                        .collect()
                });
                (equation, denominator)
            }
            false => (
                None,
                form.lift(fit, &round.ring, &terms, &mut self.primes, self.work)
                    .map_err(Error::cancelled)?,
            ),
        };
        let Some(recurrence) = relation.map(Recurrence::new) else {
            return Ok(Err(Flaw::Departure));
        };
        // Where the leading coefficient is 0, only a count can give the term.
        if let Some(&root) = recurrence
            .singularities()
            .last()
            .filter(|&&root| (terms.len()..self.source.len()).contains(&(root as usize)))
        {
            terms = self.source.exact(
                terms.len(),
                &[(root as usize + 1, self.budget.left())],
                self.budget,
            )?;
        }
        let from = recurrence
            .holds_from(&terms, self.work)
            .map_err(Error::cancelled)?;
        let fitted = fitted.max(recurrence.order());
        if from > fitted {
            return Ok(Err(Flaw::Departure));
        }
        let evidence = match bound.filter(|bound| bound + from <= terms.len()) {
            Some(bound) => Evidence::Proved { fitted, bound },
            None => match self.source.flaw(
                Some(&recurrence),
                &terms,
                len,
                &round.ring,
                self.budget,
                self.work,
            )? {
                Some(flaw) => return Ok(Err(flaw)),
                None => Evidence::Guessed {
                    fitted,
                    confirmed: terms.len() - fitted,
                },
            },
        };
        let formula = Formula {
            equation,
            ..self.formula(terms, evidence)
        };
        self.improve(formula, recurrence, from)
            .map(Ok)
            .map_err(Error::cancelled)
    }

    /// Adds what the terms of a recurrence show: a lower order, an equation and the growth.
    fn improve(
        &mut self,
        mut formula: Formula,
        found: Recurrence,
        from: usize,
    ) -> Counted<Formula> {
        let len = (EXTENSION_FACTOR * formula.fitted() + Ansatz::MARGIN).max(FEWEST_EXTENDED);
        let (mut known, mut halt) = (formula.terms.clone(), None);
        let mut cursor = Cursor::new(&found, &formula.terms, &BigInts);
        while known.len() < len && halt.is_none() {
            self.work
                .advance(found.step_nanos(len as f64, known[known.len() - 1].bits() as f64))?;
            halt = cursor.step().map(|term| known.push(term)).err();
        }
        let (ring, head) = (self.primes.ring(), &known[..known.len().min(len)]);
        let mut round = Round {
            residues: residues(head, &ring),
            least: Vec::new(),
            ring,
        };
        let lowest = self.lowest(&found, from, &round, &known)?;
        if formula.equation.is_none()
            && let Some((form, fit)) = round.fit(
                [RATIONAL].into_iter().chain(equations(head.len())),
                self.budget,
                self.work,
            )?
        {
            formula.equation = self.equation(form, &fit, &round, &known)?;
        }

        let (shown, from) = lowest.unwrap_or((found.clone(), from));
        let roots = shown.singularities();
        let first_bits = known
            .iter()
            .find(|term| !term.is_zero())
            .map_or(0, BigInt::bits);
        // Paths feel a wall at a distance d after about d² steps.
        let scale = self
            .source
            .scale()
            .max(from as f64)
            .max(roots.last().map_or(0.0, |&root| root as f64));
        let settled = (scale * scale / 8.0).max(2.0 * first_bits as f64);
        formula.growth =
            Growth::of(&shown, &known, formula.offset, settled, self.work)?.map(super::Growth);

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

    /// A recurrence of a lower order than one that holds from an index, with its own first index.
    fn lowest(
        &mut self,
        found: &Recurrence,
        from: usize,
        round: &Round,
        known: &[BigInt],
    ) -> Counted<Option<(Recurrence, usize)>> {
        // Powers of different numbers are independent, even over the polynomials.
        let characteristic = Polynomial::from_iter(
            found
                .coefficients()
                .enumerate()
                .map(|(back, own)| own.at(0) * if back == 0 { -1 } else { 1 }),
        );
        if found.degree() == 0 && characteristic.gcd(&characteristic.derivative()).len() == 1 {
            return Ok(None);
        }
        let (mut best, mut order) = (None, found.order().min(ORDERS[ORDERS.len() - 1] + 1));
        while order > 1
            && let Ok(fit) =
                Ansatz::Recurrence(order - 1).fit(&round.residues, &round.ring, self.work)?
        {
            let form = Ansatz::Recurrence(order - 1);
            (order, best) = (fit.last, Some((form, fit)));
        }
        let Some((form, fit)) = best.filter(|(_, fit)| !is_sparse(&round.residues, fit.fitted))
        else {
            return Ok(None);
        };
        let Some(lower) = form
            .lift(&fit, &round.ring, known, &mut self.primes, self.work)?
            .map(Recurrence::new)
        else {
            return Ok(None);
        };
        // What it leaves of a rational sequence has a constant recurrence of this length, so a proof carries over.
        let length = if found.degree() == 0 {
            found.order() * (lower.degree() + 1)
        } else {
            0
        };
        let own_from = lower.holds_from(known, self.work)?;
        let is_shown =
            own_from <= fit.fitted && own_from.max(from + lower.order()) + length <= known.len();
        Ok(is_shown.then_some((lower, own_from)))
    }
}
