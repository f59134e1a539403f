//! Where the terms of a search come from, and what they cost.

use std::ops::Range;

use latpath_arith::Cancelled;
use latpath_arith::holonomic::{Halt, Recurrence, ResidueCursor, residues};
use latpath_arith::modular::Ring;
use num_bigint::BigInt;

use super::budget::Budget;
use super::horizon::Horizon;
use super::round::Round;
use super::strip_bound::strip_bound;
use super::{Flaw, Guesser};
use crate::error::Error;
use crate::plan::check_is_single;
use crate::rules::Board;
use crate::run::Modulus;
use crate::series::Sequence;

pub const SHOWN_TERMS: usize = 10;

/// This many terms are counted at the horizon, so that some are not 0.
const FAR_TERMS: usize = 12;

pub enum Source<'a> {
    /// The n of the first, and the terms.
    Given(i64, &'a [BigInt]),
    Counts(Counts<'a>),
}

pub struct Counts<'a> {
    first: u64,
    board: &'a (dyn Fn(u64) -> Board + Sync),
    horizon: Horizon,
    strip_bound: Option<usize>,
}

pub fn check_offset(offset: i128) -> Result<(), Error> {
    match offset.unsigned_abs() <= Board::MAX_SIDE.into() {
        true => Ok(()),
        false => Err(Error::past_limit(format!(
            "the first n, {offset}, is past the limit of 1e18"
        ))),
    }
}

impl<'a> Counts<'a> {
    pub fn new(
        first: u64,
        board: &'a (dyn Fn(u64) -> Board + Sync),
        is_linear: bool,
    ) -> Result<Self, Error> {
        check_offset(first.into())?;
        let smallest = board(first);
        smallest.check_rules()?;
        check_is_single(!smallest.by.is_empty())?;
        Ok(Self {
            horizon: Horizon::of(first, board),
            strip_bound: is_linear.then(|| strip_bound(first, board)).flatten(),
            first,
            board,
        })
    }

    /// `None` if it would take more than `nanos`, or pass a limit.
    fn plan<'p>(
        &'p self,
        indices: Range<usize>,
        modulus: Option<&'p Modulus>,
        nanos: f64,
        budget: &Budget,
    ) -> Result<Option<Sequence<'p>>, Error> {
        if indices.end as u64 > Guesser::REACH || nanos <= 0.0 {
            return Ok(None);
        }
        match self.sequence(indices, modulus, budget) {
            Err(Error::TooLarge(cause)) if cause.is_cost() => Ok(None),
            planned => Ok(Some(planned?).filter(|sequence| sequence.cost().nanos <= nanos)),
        }
    }

    fn sequence<'p>(
        &'p self,
        indices: Range<usize>,
        modulus: Option<&'p Modulus>,
        budget: &Budget,
    ) -> Result<Sequence<'p>, Error> {
        let range = self.first + indices.start as u64..=self.first + indices.end as u64 - 1;
        Sequence::of_part(range, self.board, modulus, &budget.options)
    }

    fn residues(
        &self,
        indices: Range<usize>,
        ring: &Ring,
        nanos: f64,
        budget: &Budget,
    ) -> Result<Option<Vec<u32>>, Error> {
        let modulus = Modulus::new(ring.modulus())?;
        let sequence = self.plan(indices, Some(&modulus), nanos, budget)?;
        sequence
            .map(|sequence| Ok(residues(&count(&sequence, budget)?, ring)))
            .transpose()
    }
}

fn count(sequence: &Sequence, budget: &Budget) -> Result<Vec<BigInt>, Error> {
    let mut terms = Vec::new();
    sequence.for_each(|_, counts| {
        terms.push(counts[0].clone().into());
        Ok::<_, Error>(())
    })?;
    budget.spend(sequence.cost().nanos);
    Ok(terms)
}

impl Source<'_> {
    pub fn offset(&self) -> i64 {
        match self {
            Self::Given(offset, _) => *offset,
            Self::Counts(counts) => counts.first as i64,
        }
    }

    /// How many terms there are.
    pub fn len(&self) -> usize {
        match self {
            Self::Given(_, terms) => terms.len(),
            Self::Counts(_) => Guesser::REACH as usize,
        }
    }

    fn counts(&self) -> Option<&Counts<'_>> {
        match self {
            Self::Given(..) => None,
            Self::Counts(counts) => Some(counts),
        }
    }

    /// The length of a constant recurrence that the terms are known to have, with its exceptions.
    pub fn strip_bound(&self) -> Option<usize> {
        self.counts()?.strip_bound
    }

    /// The largest number in the rules.
    pub fn scale(&self) -> f64 {
        self.counts()
            .map_or(0.0, |counts| counts.horizon.largest as f64)
    }

    /// Whether so many residues would take at most `nanos`.
    pub fn affords(
        &self,
        len: usize,
        ring: &Ring,
        nanos: f64,
        budget: &Budget,
    ) -> Result<bool, Error> {
        let modulus = Modulus::new(ring.modulus())?;
        self.counts().map_or(Ok(nanos > 0.0), |counts| {
            Ok(counts
                .plan(0..len, Some(&modulus), nanos, budget)?
                .is_some())
        })
    }

    /// The residues of so many terms, unless they would take more than `nanos`.
    pub fn residues(
        &self,
        len: usize,
        ring: &Ring,
        nanos: f64,
        budget: &Budget,
    ) -> Result<Option<Vec<u32>>, Error> {
        match self {
            Self::Given(_, terms) => Ok((nanos > 0.0).then(|| residues(&terms[..len], ring))),
            Self::Counts(counts) => counts.residues(0..len, ring, nanos, budget),
        }
    }

    /// At least so many exact terms, whatever the budget.
    pub fn exact(&self, len: usize, budget: &Budget) -> Result<Vec<BigInt>, Error> {
        match self {
            Self::Given(_, terms) => Ok(terms.to_vec()),
            Self::Counts(counts) => count(&counts.sequence(0..len, None, budget)?, budget),
        }
    }

    /// At least as many exact terms as the first choice that takes at most the time beside it.
    pub fn exact_within(
        &self,
        choices: &[(usize, f64)],
        budget: &Budget,
    ) -> Result<Option<Vec<BigInt>>, Error> {
        let Some(counts) = self.counts() else {
            return self.exact(self.len(), budget).map(Some);
        };
        for &(len, nanos) in choices {
            if let Some(sequence) = counts.plan(0..len, None, nanos, budget)? {
                return count(&sequence, budget).map(Some);
            }
        }
        Ok(None)
    }

    /// What speaks against a formula that took so many terms, if the horizon lies past those that confirm it.
    pub fn flaw(
        &self,
        recurrence: Option<&Recurrence>,
        terms: &[BigInt],
        fitted: usize,
        round: &Round,
        budget: &Budget,
    ) -> Result<Option<Flaw>, Error> {
        let Some(counts) = self.counts() else {
            return Ok(None);
        };
        let index = (fitted as f64 + counts.horizon.distance).min(Guesser::REACH as f64) as usize;
        if index <= round.len().max(terms.len()) {
            return Ok(None);
        }
        let (far, ring) = (index..index + FAR_TERMS, &round.ring);
        let out_of_reach = Ok(Some(Flaw::Horizon(counts.horizon.largest)));
        let Some(recurrence) = recurrence else {
            return out_of_reach;
        };
        let Some(counted) = counts.residues(far.clone(), ring, budget.left(), budget)? else {
            return out_of_reach;
        };
        let foretold = budget.run(|work| {
            let mut cursor = ResidueCursor::new(recurrence, terms, ring, work);
            match cursor
                .leap_to(far.start as u64)
                .and_then(|()| cursor.batch(far.end as u64))
            {
                Err(Halt::Cancelled) => Err(Cancelled),
                foretold => Ok(foretold.unwrap_or_default()),
            }
        })?;
        Ok((!counted.into_iter().map(u64::from).eq(foretold)).then_some(Flaw::Departure))
    }
}
