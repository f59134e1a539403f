//! Chances, means, probabilities and signed totals, under the shared settings.

use std::ops::RangeInclusive;

use latpath::{BigInt, BigUint, Board, Form, Modulus, Options, Probability, Ratios};

use crate::counter::Counter;
use crate::error::Result;
use crate::output::Output;

/// How a ratio is written, unless a modulus makes it a residue.
#[derive(Clone, Copy)]
pub enum Spelling {
    Decimal,
    Fraction,
}

/// [`Board::ratios`], or [`Ratios::of_term`] in a sequence.
type Reading = fn(&Board, &Options) -> Result<Ratios, latpath::Error>;

impl Counter {
    pub(crate) fn form(&self, spelling: Spelling) -> Form<'_> {
        match (self.shared_modulus(), spelling) {
            (Some(modulus), _) => Form::Residue(modulus),
            (None, Spelling::Decimal) => Form::Rounded,
            (None, Spelling::Fraction) => Form::Exact,
        }
    }

    /// Runs a method of a board's ratios. A refusal suggests what would work.
    fn with_ratios<T>(
        &self,
        board: &Board,
        reading: Reading,
        form: Form,
        method: impl FnOnce(&Ratios) -> Result<T, latpath::Error>,
    ) -> Result<T> {
        let explain = |form: Form, options: &Options| reading(board, options)?.explain(form);
        let outcome = reading(board, &self.options).and_then(|ratios| {
            if self.explains() {
                self.announce(ratios.explain(form)?);
            }
            self.done(method(&ratios))
        });
        outcome.map_err(|cause| {
            self.ratio_refusal(cause, form, |form, options| {
                explain(form, options).map(drop)
            })
        })
    }

    fn ratio_refusal(
        &self,
        cause: latpath::Error,
        form: Form,
        attempt: impl Fn(Form, &Options) -> Result<(), latpath::Error>,
    ) -> crate::Error {
        self.refusal(
            cause.clone(),
            None,
            |modulus: Option<&Modulus>, options: &Options| match (modulus, form) {
                // A residue is no substitute for a decimal.
                (Some(_), Form::Rounded) => Err(cause.clone()),
                _ => attempt(modulus.map_or(form, Form::Residue), options),
            },
        )
    }

    /// A board's ratios, each as the nearest float.
    pub fn floats(&self, board: &Board) -> Result<Vec<f64>> {
        self.with_ratios(board, Board::ratios, Form::Rounded, Ratios::floats)
    }

    /// A board's ratios in lowest terms, or under a modulus their residues over 1.
    pub fn fractions(&self, board: &Board, reading: Reading) -> Result<Vec<(BigInt, BigUint)>> {
        self.with_ratios(
            board,
            reading,
            self.form(Spelling::Fraction),
            |ratios| match self.shared_modulus() {
                Some(modulus) => Ok(Vec::from_iter(
                    ratios
                        .residues(modulus)?
                        .into_iter()
                        .map(|residue| (residue.into(), BigUint::ONE)),
                )),
                None => ratios.fractions(),
            },
        )
    }

    pub(crate) fn spelled(
        &self,
        board: &Board,
        reading: Reading,
        spelling: Spelling,
    ) -> Result<Vec<String>> {
        match self.form(spelling) {
            Form::Rounded => self.with_ratios(board, reading, Form::Rounded, Ratios::decimals),
            _ => Ok(self
                .fractions(board, reading)?
                .iter()
                .map(fraction_text)
                .collect()),
        }
    }

    pub(crate) fn spell(&self, probability: Probability, spelling: Spelling) -> Result<String> {
        Ok(match spelling {
            Spelling::Decimal => probability.to_string(),
            Spelling::Fraction => fraction_text(&probability.reduced(&self.options)?),
        })
    }

    /// Calls `visit` with each index, unless the ratios of all their boards together would pass the limits.
    pub(crate) fn ratio_terms(
        &self,
        indices: RangeInclusive<u64>,
        board: &dyn Fn(u64) -> Board,
        form: Form,
        output: &Output,
        mut visit: impl FnMut(u64) -> Result,
    ) -> Result {
        let admit = |form: Form, options: &Options| {
            Ratios::admit_terms(indices.clone(), board, form, options)
        };
        // A term that makes no sense says so in its turn, with its n.
        if let Err(cause @ latpath::Error::TooLarge(_)) = admit(form, &self.options) {
            return Err(self.ratio_refusal(cause, form, admit));
        }
        indices
            .into_iter()
            .try_for_each(|index| visit(index).and_then(|()| self.show_term(output)))
    }
}

fn fraction_text((numerator, denominator): &(BigInt, BigUint)) -> String {
    match *denominator == BigUint::ONE {
        true => numerator.to_string(),
        false => format!("{numerator}/{denominator}"),
    }
}
