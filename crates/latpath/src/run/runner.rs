//! Runs admitted work in the arithmetic that it was priced in.

use std::fmt;

use latpath_arith::modular::Demand;
use latpath_arith::{BINARY, Cost, DECIMAL, Natural};
use num_bigint::BigUint;

use super::{Options, estimate};
use crate::arithmetic::{Arithmetic, BinomialRing, Exact, Price, Word, modular};
use crate::error::Error;

/// Hears the counts of each term in turn.
pub type Visit<'a, T> = &'a mut dyn FnMut(&[T]) -> Result<(), Error>;

/// Work that gives a list of counts for each of its terms, in any arithmetic.
pub trait Job {
    fn run<A: BinomialRing>(&self, arithmetic: &A, deliver: Visit<A::Value>) -> Result<(), Error>;
}

/// A form of answer, with the base that a huge one is best built in.
pub trait Answer<const BASE: u32> {
    fn from_word(word: u128) -> Self;
    fn from_limbs(limbs: &Natural<BASE>) -> Self;
}

impl Answer<DECIMAL> for String {
    fn from_word(word: u128) -> Self {
        word.to_string()
    }

    fn from_limbs(limbs: &Natural<DECIMAL>) -> Self {
        limbs.to_decimal()
    }
}

impl Answer<BINARY> for BigUint {
    fn from_word(word: u128) -> Self {
        word.into()
    }

    fn from_limbs(limbs: &Natural<BINARY>) -> Self {
        limbs.into()
    }
}

/// An answer under a modulus, as the word that it is.
pub fn residue(answer: &BigUint) -> u64 {
    answer.iter_u64_digits().next().unwrap_or(0)
}

#[derive(Debug)]
pub struct Runner<'a> {
    arithmetic: Arithmetic<'a>,
    /// What a count in words is still to be reduced by.
    modulus: Option<u64>,
    demand: Demand,
    pub cost: Cost,
    options: Options,
}

impl<'a> Runner<'a> {
    /// Admits work that was asked for in one arithmetic, and priced in that one or in words.
    pub fn new(
        asked: Arithmetic,
        arithmetic: Arithmetic<'a>,
        price: Price,
        options: &Options,
    ) -> Result<Self, Error> {
        let cost = arithmetic.cost(price);
        options.admit(cost)?;
        Ok(Self {
            arithmetic,
            modulus: asked.ring().map(|ring| ring.modulus()),
            demand: price.demand,
            cost,
            options: options.clone(),
        })
    }

    /// Calls `visit` with the counts of each term.
    pub fn run<const BASE: u32, T: Answer<BASE>>(
        &self,
        job: &(impl Job + ?Sized),
        visit: &mut dyn FnMut(&mut Vec<T>) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let mut answers = Vec::new();
        let mut deliver = |counts: &mut dyn Iterator<Item = T>| {
            answers.clear();
            answers.extend(counts);
            visit(&mut answers)
        };
        let reduced = |word: u128| {
            self.modulus
                .map_or(word, |modulus| word % u128::from(modulus))
        };
        self.options.run(self.cost, |work| match self.arithmetic {
            Arithmetic::Word => job.run(&Word(work), &mut |words| {
                deliver(&mut words.iter().map(|&word| T::from_word(reduced(word))))
            }),
            Arithmetic::Exact => job.run(&Exact::<BASE>(work), &mut |counts| {
                deliver(&mut counts.iter().map(T::from_limbs))
            }),
            Arithmetic::Modular {
                binomials,
                memory_limit,
            } => {
                let modular = modular(binomials, self.demand, memory_limit, work);
                job.run(&modular.map_err(Error::cancelled)?, &mut |residues| {
                    deliver(&mut residues.iter().map(|&residue| T::from_word(residue.into())))
                })
            }
        })
    }
}

/// Such as "(modulo 7, about 3 ms and 20 KiB)".
impl fmt::Display for Runner<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "({}, {})",
            self.arithmetic,
            estimate::describe(self.cost)
        )
    }
}
