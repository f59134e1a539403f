//! The ways to count many boards, and the choice between them.

use std::fmt;

use latpath_arith::Cost;

use super::ratio::{self, Stop};
use super::sharing::Shared;
use super::terms::Terms;
use crate::arithmetic::{Arithmetic, Lattices, Price, SignedSum, Workload};
use crate::course::{Course, Goal};
use crate::error::Error;
use crate::geometry::Point;
use crate::methods::rows::{Rows, rows_workload};
use crate::plan::{Planner, REGION_PLANNING_NANOS};
use crate::region::Region;
use crate::run::{Answer, Job, Options, Runner};

/// To hand over one count, and each bit of it. From `count 0..2000 0..2000`, modular and exact.
const DELIVERY_NANOS: f64 = 40.0;
const BIT_NANOS: f64 = 0.3;

/// Handing over a count takes as long as this many additions of it.
const DELIVERY_ADDITIONS: f64 = 8.0;

#[derive(Debug)]
enum Strategy {
    /// The rows of the largest board, on each side of the diagonal, as they are made.
    Rows(Vec<(i64, Region)>),
    Shared(Shared),
    /// Each from the one before, where their shapes allow that.
    Ratios,
    Separate,
}

#[derive(Debug)]
pub struct Batch<'a, T> {
    pub terms: T,
    strategy: Strategy,
    arithmetic: Arithmetic<'a>,
    options: Options,
    runner: Runner<'a>,
}

impl<'a, T: Terms> Batch<'a, T> {
    pub fn new(terms: T, asked: Arithmetic<'a>, options: &Options) -> Result<Self, Error> {
        terms.check()?;
        let (last, last_goal) = terms.question(terms.len() - 1)?;
        let sides = terms.corners().and_then(|_| row_sides(&last, &last_goal));
        let in_words = sides.is_some() && Planner::suits_words(&last, &last_goal);
        let arithmetic = if in_words { Arithmetic::Word } else { asked };
        let planner = Planner::new(arithmetic, options);

        let samples = Samples::take(&terms, planner)?;
        let mut priced = vec![(Strategy::Separate, samples.separate)];
        priced.extend(samples.by_ratios.map(|price| (Strategy::Ratios, price)));
        if let Some(sides) = sides {
            let each = sides
                .iter()
                .map(|(_, side)| arithmetic.price(&rows_workload(side, false), side));
            let cost: Cost = each.map(|price| price.own).sum();
            priced.insert(0, (Strategy::Rows(sides), cost.into()));
        }
        let best_nanos = priced
            .iter()
            .map(|(_, price)| arithmetic.cost(*price).nanos)
            .fold(f64::MAX, f64::min);
        if !in_words && let Some(shared) = Shared::plan(&terms, planner, best_nanos) {
            let price = shared.price;
            priced.push((Strategy::Shared(shared), price));
        }
        let best = priced
            .into_iter()
            .min_by_key(|(_, price)| planner.rank(*price));
        let (strategy, price) = best.expect("separate counts always apply");

        let price = price.then(Cost::time(samples.delivery_nanos).into());
        let arithmetic = arithmetic.leaner(price).unwrap_or(arithmetic);
        Ok(Self {
            runner: Runner::new(asked, arithmetic, price, options)?,
            terms,
            strategy,
            arithmetic,
            options: options.clone(),
        })
    }

    /// Calls `visit` with the counts of each term in turn.
    pub fn for_each<const BASE: u32, A: Answer<BASE>, E: From<Error>>(
        &self,
        mut visit: impl FnMut(&[A]) -> Result<(), E>,
    ) -> Result<(), E> {
        self.runner.run(self, |counts| visit(counts))
    }

    fn one_by_one<A: Lattices, E: From<Error>>(
        &self,
        arithmetic: &A,
        mut deliver: impl FnMut(&[A::Value]) -> Result<(), E>,
    ) -> Result<(), E> {
        let planner = Planner::new(self.arithmetic, &self.options);
        let mut before: Option<(Stop, A::Value)> = None;
        // The estimate rests on samples, so the limit is also kept as the counts are made.
        let mut spent = Cost::default();
        for index in 0..self.terms.len() {
            let (course, goal) = self.terms.question(index)?;
            let mut direct = || {
                let tree = planner.plan(&course, &goal)?;
                spent = Cost::time(spent.nanos).then(self.arithmetic.cost(tree.price));
                self.options.admit(spent)?;
                let counts = arithmetic.prepared(tree.price.demand).and_then(|prepared| {
                    arithmetic.work().advance(REGION_PLANNING_NANOS)?;
                    tree.counts(prepared.as_ref().unwrap_or(arithmetic))
                });
                counts.map_err(Error::cancelled)
            };
            let uses_ratios = matches!(self.strategy, Strategy::Ratios);
            let Some(stop) = uses_ratios.then(|| Stop::of(&course, &goal)).flatten() else {
                deliver(goal.trimmed(&direct()?))?;
                continue;
            };
            let mut direct = || Ok::<_, Error>(direct()?.remove(0));
            let count = match before.and_then(|(from, count)| Some((from.ratio_to(stop)?, count))) {
                Some(([mut above, mut below], count)) => {
                    arithmetic.next_term(count, &mut above, &mut below, direct)?
                }
                None => direct()?,
            };
            deliver(std::slice::from_ref(&count))?;
            before = Some((stop, count));
        }
        Ok(())
    }
}

impl<T: Terms> Job for Batch<'_, T> {
    fn run<A: Lattices, E: From<Error>>(
        &self,
        arithmetic: &A,
        mut deliver: impl FnMut(&[A::Value]) -> Result<(), E>,
    ) -> Result<(), E> {
        let deliver = |counts: &[A::Value]| {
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
            Strategy::Shared(shared) => shared.run(arithmetic, deliver),
            Strategy::Ratios | Strategy::Separate => self.one_by_one(arithmetic, deliver),
        }
    }
}

/// The regions of the largest board, if their rows hold the count of every smaller one.
fn row_sides(course: &Course, goal: &Goal) -> Option<Vec<(i64, Region)>> {
    let region = |(weight, side): (i64, Course)| {
        let (region, basis) = Region::of(&side, goal)?;
        (basis.is_identity() && goal.lengths.is_none()).then_some((weight, region))
    };
    course.sides().into_iter().map(region).collect()
}

fn by_rows<A: Lattices, E: From<Error>>(
    arithmetic: &A,
    sides: &[(i64, Region)],
    corners: impl Iterator<Item = Point>,
    mut deliver: impl FnMut(&[A::Value]) -> Result<(), E>,
) -> Result<(), E> {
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

/// What all terms would take, going by a few.
#[derive(Default)]
struct Samples {
    separate: Price,
    /// If any sampled term follows from the one before.
    by_ratios: Option<Price>,
    delivery_nanos: f64,
}

impl Samples {
    fn take(terms: &impl Terms, planner: Planner) -> Result<Self, Error> {
        let (arithmetic, indices) = (planner.arithmetic, terms.samples());
        let planner = Planner {
            repeats: terms.len() as f64,
            ..planner
        };
        let share = terms.len() as f64 / indices.len() as f64;
        let (mut samples, mut by_ratios) = (Self::default(), Price::default());
        let mut has_ratios = false;
        for index in indices {
            let (course, goal) = terms.question(index)?;
            let tree = planner.plan(&course, &goal)?;
            let planning = Price::from(Cost::time(Planner::planning_nanos(&course, &goal)));
            let direct = tree.price.then(planning).times(share);
            samples.separate = samples.separate.then(direct);

            let is_exact = matches!(arithmetic, Arithmetic::Exact);
            let bits = if is_exact { tree.bits } else { 0.0 };
            samples.delivery_nanos += share * (DELIVERY_NANOS + bits * BIT_NANOS);
            by_ratios =
                by_ratios.then(match ratio::steps_into(terms, index).filter(|_| is_exact) {
                    Some((steps, corner)) => {
                        has_ratios = true;
                        let workload = Workload {
                            ratios: steps as f64 / 2.0,
                            stored: 2.0,
                            ..Workload::default()
                        };
                        let ratios = arithmetic.price(&workload, &Region::plain(corner));
                        ratios.then(planning).times(share)
                    }
                    // The first term stands for no other.
                    None if index == 0 => tree.price,
                    None => direct,
                });
        }
        samples.by_ratios = has_ratios.then_some(by_ratios);
        Ok(samples)
    }
}

impl<T> fmt::Display for Batch<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.strategy {
            Strategy::Rows(_) => {
                f.write_str("sweep: one pass over the largest board meets every smaller one")
            }
            Strategy::Shared(shared) => {
                write!(f, "{}; one pass serves every term", shared.explain())
            }
            Strategy::Ratios => {
                f.write_str("ratio: each count is the one before it times a small fraction")
            }
            Strategy::Separate => f.write_str(
                "separate counts: each by its own best method, as no shared sweep is cheaper",
            ),
        }?;
        write!(f, " {}", self.runner)
    }
}
