//! The ways to a ratio's values, from the cheapest to the surest.

use latpath_arith::{Cost, Fraction, Interval, Residues, Semiring, Work};
use num_bigint::{BigInt, BigUint};
use num_integer::Integer;

use super::quotient::Quotient;
use super::{Form, Ratios};
use crate::arithmetic::{Arithmetic, modular};
use crate::error::Error;
use crate::graph::Numbers;
use crate::model::Question;
use crate::plan::Tree;
use crate::run::Modulus;

impl Ratios {
    pub(super) fn first_route(&self, form: Form) -> Result<(Tree, Cost), Error> {
        let route = match form {
            Form::Rounded => self.float_route(&self.quotient)?,
            Form::Exact => return self.exact_route(true),
            Form::Residue(modulus) => self.modular_route(modulus)?.map(|(tree, arithmetic)| {
                let cost = arithmetic.cost(tree.price);
                (tree, cost)
            }),
        };
        route.map_or_else(|| self.exact_route(!matches!(form, Form::Rounded)), Ok)
    }

    fn float_route(&self, quotient: &Quotient) -> Result<Option<(Tree, Cost)>, Error> {
        let tree = quotient.plan(Arithmetic::Exact, Numbers::Floats, &self.options)?;
        let cost = tree.price.own;
        Ok(quotient.suits_floats(tree.price).then_some((tree, cost)))
    }

    fn exact_route(&self, reduces: bool) -> Result<(Tree, Cost), Error> {
        let quotient = &self.quotient;
        let numbers = if quotient.has_walker() {
            Numbers::Fractions
        } else {
            Numbers::Whole
        };
        let tree = quotient.plan(Arithmetic::Exact, numbers, &self.options)?;
        let divides = quotient.has_walker() || quotient.below.is_some();
        let reductions = if reduces && divides {
            quotient.first().model.outputs()
        } else {
            0
        };
        let cost = tree
            .price
            .own
            .then(Fraction::reduction_cost(tree.price.bits).times(reductions as f64));
        Ok((tree, cost))
    }

    /// `None` if residues cannot hold the odds, or cannot tell a count from 0.
    fn modular_route<'a>(
        &self,
        modulus: &'a Modulus,
    ) -> Result<Option<(Tree, Arithmetic<'a>)>, Error> {
        let mut odds = self.quotient.first().model.statistics.odds.iter();
        if modulus.get() == 1
            || odds.any(|shares| shares.denominator.gcd(&modulus.get().into()) != BigUint::ONE)
        {
            return Ok(None);
        }
        let arithmetic = modulus.arithmetic(&self.options);
        let numbers = arithmetic.ring().map_or(Numbers::Whole, Numbers::Residues);
        Ok(Some((
            self.quotient.plan(arithmetic, numbers, &self.options)?,
            arithmetic,
        )))
    }

    /// A complement as a sum by the first broken rule, in which nothing cancels.
    fn direct_complement(&self) -> Option<Quotient> {
        let own = Some(self.quotient.first())
            .filter(|own| self.quotient.is_complement && !own.no_cross)?;
        let models = match &self.quotient.below {
            Some(free) => own.model.breaches(&free.model)?,
            None => vec![own.model.failure(self.length)?],
        };
        let above = models.into_iter().map(|model| {
            (
                Question {
                    model,
                    ..own.clone()
                },
                false,
            )
        });
        Some(Quotient {
            above: above.collect(),
            is_complement: false,
            ..self.quotient.clone()
        })
    }

    /// `settle` gives `None` where an interval leaves a doubt.
    pub(super) fn rounded<T>(
        &self,
        settle: impl Fn(&Interval) -> Option<T>,
        round: impl Fn(&Fraction) -> T,
    ) -> Result<Vec<T>, Error> {
        let attempt =
            |quotient: &Quotient, (tree, cost): &(Tree, Cost), prunes: bool| {
                let intervals = self
                    .options
                    .perform(*cost, |work| quotient.intervals(tree, prunes, work))?;
                Ok::<_, Error>(intervals.and_then(|intervals| {
                    intervals.iter().map(&settle).collect::<Option<Vec<T>>>()
                }))
            };
        let own = &self.quotient;
        if let Some(route) = self.float_route(own)? {
            // The tails of a distribution are too small for an absolute error.
            let prunes = own.has_walker() && own.first().goal().values.is_empty();
            let mut values = attempt(own, &route, prunes)?;
            if values.is_none() && prunes && !own.is_complement {
                values = attempt(own, &route, false)?;
            }
            if values.is_none()
                && let Some(direct) = self.direct_complement()
                && let Ok(Some(route)) = self.float_route(&direct)
                && self
                    .exact_route(false)
                    .map_or(true, |(_, exact)| route.1.nanos < exact.nanos)
            {
                values = attempt(&direct, &route, false)?;
            }
            if let Some(values) = values {
                return Ok(values);
            }
        }
        Ok(self.exact(false)?.iter().map(round).collect())
    }

    pub(super) fn exact(&self, reduces: bool) -> Result<Vec<Fraction>, Error> {
        let (tree, cost) = self.exact_route(reduces)?;
        let fractions = self.options.perform(cost, |work| {
            let reduce = |value: Fraction| {
                if reduces {
                    value.reduced(work)
                } else {
                    Ok(value)
                }
            };
            let fractions = self.quotient.fractions(&tree, work)?;
            fractions
                .map(|fractions| fractions.into_iter().map(reduce).collect())
                .transpose()
        })?;
        fractions.ok_or_else(|| match self.quotient.is_share {
            true => super::probability::no_free_paths(),
            false if self.quotient.has_walker() => {
                Error::invalid("there is no mean, as the event is impossible")
            }
            false => Error::invalid("there is no mean, as there is no path"),
        })
    }

    /// A divisor on the way may lack an inverse that the answer's has, so then the fractions decide.
    pub(super) fn modular(&self, modulus: &Modulus) -> Result<Vec<u64>, Error> {
        if let Some((
            tree,
            arithmetic @ Arithmetic::Modular {
                binomials,
                memory_limit,
            },
        )) = self.modular_route(modulus)?
        {
            let residues = self.options.perform(arithmetic.cost(tree.price), |work| {
                self.quotient.residues(
                    &tree,
                    &modular(binomials, tree.price.demand, memory_limit, work)?,
                )
            })?;
            if let Some(residues) = residues {
                return Ok(residues);
            }
        }
        let (value, work) = (modulus.get(), Work::default());
        let fault = |what: &str| {
            Error::invalid(format!(
                "the modulus {value} cannot invert {what}; use a large prime"
            ))
        };
        let fractions = self.exact(true).map_err(|error| match error {
            Error::TooLarge(_) => {
                fault("a denominator on the way, and the exact answer is too large")
            }
            other => other,
        })?;
        let ring = modulus
            .arithmetic(&self.options)
            .ring()
            .expect("a modulus has a ring");
        let residues = Residues::new(ring, &work);
        let reduce = |Fraction {
                          numerator,
                          denominator,
                      }: &Fraction| {
            let numerator = residues.big(numerator.mod_floor(&BigInt::from(value)).magnitude());
            let residue = if value == 1 {
                Some(0)
            } else {
                residues.divide(&numerator, &residues.big(denominator))
            };
            let shared = || denominator.gcd(&value.into());
            residue.ok_or_else(|| {
                fault(&format!(
                    "the answer's denominator, as both are multiples of {}",
                    shared()
                ))
            })
        };
        fractions.iter().map(reduce).collect()
    }
}
