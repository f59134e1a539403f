//! The ways to count many boards, and the choice between them.

use std::fmt;
use std::ops::Range;

use latpath_arith::{Cancelled, Cost};
use num_bigint::BigUint;

use super::links::{Follower, Link};
use super::samples::{DELIVERY_NANOS, Samples};
use super::sharing::Shared;
use super::terms::Terms;
use crate::arithmetic::{Arithmetic, BinomialRing, Price, SignedSum};
use crate::error::Error;
use crate::geometry::Point;
use crate::model::trimmed;
use crate::plan::{Planner, REGION_PLANNING_NANOS};
use crate::planar::{Region, Rows, rows_workload};
use crate::run::{Job, Options, Runner, Visit};

/// Handing over a count takes as long as this many additions of it.
const DELIVERY_ADDITIONS: f64 = 8.0;

#[derive(Debug)]
enum Strategy {
    /// The rows of the largest board, on each side of the diagonal, as they are made.
    Rows(Vec<(i64, Region)>),
    /// In batches as long as this last one.
    Shared(Box<Shared>),
    /// Each from those before it, where it has a link.
    Linked,
    Separate,
}

#[derive(Debug)]
pub struct Batch<'a, T: ?Sized> {
    strategy: Strategy,
    arithmetic: Arithmetic<'a>,
    options: Options,
    runner: Runner<'a>,
    /// About how many decimal digits all counts have.
    digits: f64,
    pub terms: T,
}

impl<'a, T: Terms> Batch<'a, T> {
    pub fn new(terms: T, asked: Arithmetic<'a>, options: &Options) -> Result<Self, Error> {
        terms.check()?;
        let last = terms.question(terms.len() - 1)?;
        let sides = terms.corners().and_then(|_| Region::tables(&last));
        let in_words = sides.is_some() && Planner::suits_words(&last);
        let arithmetic = if in_words { Arithmetic::Word } else { asked };
        let planner = Planner::new(arithmetic, options);

        let samples = Samples::take(&terms, planner)?;
        let mut priced = vec![(Strategy::Separate, samples.separate)];
        priced.extend(samples.linked.map(|price| (Strategy::Linked, price)));
        if let Some(sides) = sides {
            let each = sides
                .iter()
                .map(|(_, side)| side.price(&rows_workload(side, false), arithmetic));
            let cost: Cost = each.map(|price| price.own).sum();
            priced.insert(0, (Strategy::Rows(sides), cost.into()));
        }
        let best_nanos = priced
            .iter()
            .map(|(_, price)| arithmetic.cost(*price).nanos)
            .fold(f64::MAX, f64::min);
        if !in_words && let Some((shared, price)) = Shared::last(&terms, planner, best_nanos) {
            priced.push((Strategy::Shared(Box::new(shared)), price));
        }
        let best = priced
            .into_iter()
            .min_by_key(|(_, price)| planner.rank(*price));
        let (strategy, price) = best.expect("separate counts always apply");

        let price = price.then(Cost::time(samples.delivery_nanos).into());
        let arithmetic = arithmetic.leaner(price).unwrap_or(arithmetic);
        Ok(Self {
            runner: Runner::new(asked, arithmetic, price, options)?,
            digits: samples.digits,
            terms,
            strategy,
            arithmetic,
            options: options.clone(),
        })
    }

    /// The cost of running it and of keeping every count as text, with its place.
    pub fn cost_if_kept(&self) -> Cost {
        self.runner.cost
            + Cost::memory(self.digits + self.terms.len() as f64 * size_of::<u32>() as f64)
    }

    /// Calls `visit` with the counts of each term in turn.
    pub fn for_each<E: From<Error>>(
        &self,
        visit: impl FnMut(&[BigUint]) -> Result<(), E>,
    ) -> Result<(), E> {
        keeping_error(visit, |visit| (self as &Batch<dyn Terms>).numbers(visit))
    }

    pub fn for_each_decimal<E: From<Error>>(
        &self,
        visit: impl FnMut(&[String]) -> Result<(), E>,
    ) -> Result<(), E> {
        keeping_error(visit, |visit| (self as &Batch<dyn Terms>).decimals(visit))
    }
}

/// Hides the types of a visitor and its error, for each of which every solver would be compiled again.
fn keeping_error<T, E: From<Error>>(
    mut visit: impl FnMut(&[T]) -> Result<(), E>,
    run: impl FnOnce(Visit<T>) -> Result<(), Error>,
) -> Result<(), E> {
    let mut own = None;
    let done = run(&mut |counts| {
        visit(counts).map_err(|error| {
            own = Some(error);
            Error::cancelled(Cancelled)
        })
    });
    done.map_err(|error| own.unwrap_or_else(|| error.into()))
}

impl Batch<'_, dyn Terms + '_> {
    fn numbers(&self, visit: Visit<BigUint>) -> Result<(), Error> {
        self.runner.run(self, &mut |counts| visit(counts))
    }

    fn decimals(&self, visit: Visit<String>) -> Result<(), Error> {
        self.runner.run(self, &mut |counts| visit(counts))
    }

    /// Adds to what is `spent`, since an estimate from samples may fall short of the limit that it keeps.
    fn pay<A: BinomialRing>(
        &self,
        price: Price,
        spent: &mut Cost,
        arithmetic: &A,
    ) -> Result<Option<A>, Error> {
        *spent = Cost::time(spent.nanos).then(self.arithmetic.cost(price));
        self.options.admit(*spent)?;
        arithmetic.prepared(price.demand).map_err(Error::cancelled)
    }

    fn in_batches<A: BinomialRing>(
        &self,
        last: &Shared,
        arithmetic: &A,
        deliver: Visit<A::Value>,
    ) -> Result<(), Error> {
        let (planner, mut spent) = (
            Planner::new(self.arithmetic, &self.options),
            Cost::default(),
        );
        let mut first = 0;
        while first < last.terms.start {
            let batch = first
                ..last
                    .terms
                    .start
                    .min(first + (last.terms.end - last.terms.start));
            first = batch.end;
            match Shared::new(&self.terms, batch.clone(), planner) {
                Some(shared) => {
                    let prepared = self.pay(shared.tree.price, &mut spent, arithmetic)?;
                    shared.run(prepared.as_ref().unwrap_or(arithmetic), &mut *deliver)?;
                }
                None => self.one_by_one(batch, &mut spent, arithmetic, &mut *deliver)?,
            }
        }
        last.run(arithmetic, deliver)
    }

    fn one_by_one<A: BinomialRing>(
        &self,
        indices: Range<u128>,
        spent: &mut Cost,
        arithmetic: &A,
        deliver: Visit<A::Value>,
    ) -> Result<(), Error> {
        let planner = Planner::new(self.arithmetic, &self.options);
        let mut follower = Follower::new(arithmetic);
        let mut pay = |price: Price| self.pay(price, spent, arithmetic);
        for index in indices {
            let link = matches!(self.strategy, Strategy::Linked)
                .then(|| self.terms.link(index))
                .flatten();
            let stop = link.and_then(Link::stop);
            let following = stop.filter(|stop| stop.follows(follower.last_stop()));
            if following.is_none() || follower.is_full() {
                (follower.take_held().chunks(1)).try_for_each(&mut *deliver)?;
            }
            match (link, stop) {
                (_, Some(stop)) if following.is_some() => {
                    follower.hold(stop).map_err(Error::cancelled)?
                }
                (_, Some(stop)) => {
                    let prepared = pay(stop.price(None, self.arithmetic))?;
                    follower
                        .restart(stop, prepared.as_ref().unwrap_or(arithmetic))
                        .map_err(Error::cancelled)?;
                }
                (Some(Link::Shaped(..)), None) => deliver(&[A::Value::default()])?,
                (Some(Link::Recurrent(term)), _) => {
                    if follower.must_restart(term) {
                        pay(term.price(self.arithmetic))?;
                    }
                    deliver(&[follower.term(term).map_err(Error::cancelled)?])?;
                }
                _ => {
                    let question = self.terms.question(index)?;
                    let tree = planner.plan(&question)?;
                    let prepared = pay(tree.price)?;
                    let counts = (arithmetic.work().advance(REGION_PLANNING_NANOS))
                        .and_then(|()| tree.counts(prepared.as_ref().unwrap_or(arithmetic)));
                    deliver(trimmed(
                        &counts.map_err(Error::cancelled)?,
                        question.trims_zeros,
                    ))?;
                }
            }
        }
        follower.take_held().chunks(1).try_for_each(deliver)
    }
}

impl Job for Batch<'_, dyn Terms + '_> {
    fn run<A: BinomialRing>(&self, arithmetic: &A, deliver: Visit<A::Value>) -> Result<(), Error> {
        let deliver = &mut |counts: &[A::Value]| {
            let nanos =
                |count| DELIVERY_NANOS + DELIVERY_ADDITIONS * arithmetic.addition_nanos(count);
            let reported = arithmetic.work().advance(counts.iter().map(nanos).sum());
            reported.map_err(Error::cancelled)?;
            deliver(counts)
        };
        match &self.strategy {
            Strategy::Rows(sides) => {
                let corners = self.terms.corners().into_iter().flatten();
                by_rows(arithmetic, sides, corners, deliver)
            }
            Strategy::Shared(last) => self.in_batches(last, arithmetic, deliver),
            Strategy::Linked | Strategy::Separate => self.one_by_one(
                0..self.terms.len(),
                &mut Cost::default(),
                arithmetic,
                deliver,
            ),
        }
    }
}

fn by_rows<A: BinomialRing>(
    arithmetic: &A,
    sides: &[(i64, Region)],
    corners: impl Iterator<Item = Point>,
    deliver: Visit<A::Value>,
) -> Result<(), Error> {
    let each = sides
        .iter()
        .map(|(weight, side)| (*weight, Rows::new(arithmetic, side)));
    let mut sweeps: Vec<_> = each.collect();
    for corner in corners {
        let mut sum = SignedSum::new(arithmetic);
        for (weight, rows) in &mut sweeps {
            while rows.done <= corner.x {
                rows.advance().map_err(Error::cancelled)?;
            }
            if let Some(count) = rows.get(corner.y) {
                sum.add(*weight, count).map_err(Error::cancelled)?;
            }
        }
        deliver(&[sum.total()])?;
    }
    Ok(())
}

impl<T: Terms> fmt::Display for Batch<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.strategy {
            Strategy::Rows(_) => {
                f.write_str("sweep: one pass over the largest board meets every smaller one")
            }
            Strategy::Shared(shared) => {
                write!(f, "{}; one pass serves every term", shared.tree.explain())
            }
            Strategy::Linked => f.write_str(match self.terms.link(self.terms.len() - 1) {
                Some(Link::Recurrent(_)) => "recurrence: each count follows from the two before it",
                _ => "ratio: each count is the one before it times a small fraction",
            }),
            Strategy::Separate => f.write_str(
                "separate counts: each by its own best method, as no shared sweep is cheaper",
            ),
        }?;
        write!(f, " {}", self.runner)
    }
}
