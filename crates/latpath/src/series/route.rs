//! The ways to count paths to many points, and the choice between them.

use std::fmt;

use latpath_arith::Cost;
use latpath_arith::modular::Demand;

use super::Targets;
use crate::arithmetic::{Arithmetic, Counted, Numbers, SignedSum, Word, Workload};
use crate::board::check_on_board;
use crate::methods::sweep::{Rows, rows_workload};
use crate::planner::Choice;
use crate::point::Point;
use crate::region::Region;
use crate::shape::Shape;
use crate::{Board, Error, Options, estimate};

/// Between points more steps apart than this, a fresh count beats a ratio.
const LONGEST_RATIO: u64 = 24;

/// Estimated times to plan one count, and to hand over one count and each bit of it.
const PLANNING_NANOS: f64 = 400.0;
const DELIVERY_NANOS: f64 = 40.0;
const BIT_NANOS: f64 = 0.3;

#[derive(Clone, Copy, Debug)]
enum Way {
    Sweep,
    Ratio(Shape),
    Separate,
}

#[derive(Debug)]
pub struct Route<'a> {
    region: Region,
    no_cross: bool,
    targets: Targets,
    way: Way,
    pub numbers: Numbers<'a>,
    pub cost: Cost,
    pub demand: Demand,
    pub options: Options,
}

impl<'a> Route<'a> {
    pub fn new(
        board: &Board,
        targets: &Targets,
        numbers: Numbers<'a>,
        options: &Options,
    ) -> Result<Self, Error> {
        let (whole, (x, y)) = (Region::new(board)?, targets.last());
        check_on_board((x, y), board.size())?;
        let region = whole.cropped(Point { x, y });
        let numbers = if Word::suffices(&region) {
            Numbers::Word
        } else {
            numbers
        };
        let (no_cross, count) = (board.no_cross, targets.len());

        let sides = region.clone().sides(no_cross);
        let sweeps = sides
            .iter()
            .map(|(_, side)| numbers.price(&rows_workload(side, false), side));
        let mut ways = vec![(Way::Sweep, sweeps.sum())];

        let rules =
            (region.blocks.len() as u64 + if region.is_band_and_blocks() { 0 } else { x }) as f64;
        let mut separate = Cost::time(count * (PLANNING_NANOS + 10.0 * rules));
        let mut demand = Demand {
            count: 0.0,
            top: x + y,
            side: x.min(y),
        };
        let samples = targets.samples();
        for sample in samples {
            let choice = Choice::repeated(
                region.cropped(sample),
                no_cross,
                numbers,
                count / samples.len() as f64,
                options,
            );
            separate = separate.then(choice.cost);
            demand.count += choice.demand.count;
        }
        ways.push((Way::Separate, separate));

        let shape = Shape::of(&region, no_cross).filter(|_| targets.stride() <= LONGEST_RATIO);
        if let (Some(shape), Numbers::Exact) = (shape, numbers) {
            let ratios = Workload {
                exact_lattices: 1.0 + targets.restarts(),
                ratios: count * targets.stride() as f64 / 2.0,
                stored: 2.0,
                ..Workload::default()
            };
            ways.push((Way::Ratio(shape), numbers.price(&ratios, &region)));
        }

        let (way, counting) = ways
            .into_iter()
            .min_by_key(|&(_, cost)| options.rank(cost))
            .expect("a sweep applies");
        let bits = if matches!(numbers, Numbers::Exact) {
            region.bits() / 2.0
        } else {
            0.0
        };
        let cost = counting + Cost::time(count * (DELIVERY_NANOS + bits * BIT_NANOS));
        options.admit(cost)?;
        Ok(Self {
            region,
            no_cross,
            targets: targets.clone(),
            way,
            numbers,
            cost,
            demand: if matches!(way, Way::Sweep) {
                Demand::default()
            } else {
                demand
            },
            options: options.clone(),
        })
    }

    /// `count_one` runs a single count, for which a modulus may have to grow its tables.
    pub fn run<A: Arithmetic, E: From<Error>>(
        &self,
        arithmetic: &A,
        count_one: impl Fn(&Choice) -> Counted<A::Value>,
        mut visit: impl FnMut(u64, u64, &A::Value) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut deliver = |point: Point, count: &A::Value| {
            let nanos = DELIVERY_NANOS + 8.0 * arithmetic.addition_nanos(count);
            arithmetic.work().advance(nanos).map_err(Error::cancelled)?;
            visit(point.x, point.y, count)
        };
        if let Way::Sweep = self.way {
            return self.sweep(arithmetic, deliver);
        }
        let (mut before, mut count) = (None, A::Value::default());
        // The estimate rests on samples, so the limit is also kept as the counts are made.
        let mut spent = Cost::default();
        for point in self.targets.points() {
            let mut direct = || {
                let choice = Choice::repeated(
                    self.region.cropped(point),
                    self.no_cross,
                    self.numbers,
                    1.0,
                    &self.options,
                );
                spent = Cost::time(spent.nanos).then(choice.cost);
                self.options.admit(spent)?;
                arithmetic
                    .work()
                    .advance(PLANNING_NANOS)
                    .map_err(Error::cancelled)?;
                count_one(&choice).map_err(Error::cancelled)
            };
            count = match before.and_then(|before| self.ratio(before, point)) {
                Some([mut above, mut below]) => {
                    arithmetic.next_term(count, &mut above, &mut below, direct)?
                }
                None => direct()?,
            };
            deliver(point, &count)?;
            before = Some(point);
        }
        Ok(())
    }

    /// The factors above and below that turn the count at `from` into the count at `to`.
    fn ratio(&self, from: Point, to: Point) -> Option<[Vec<u64>; 2]> {
        let Way::Ratio(shape) = self.way else {
            return None;
        };
        let (old, new) = (shape.share(from), shape.share(to));
        let (old_steps, new_steps) = (from.x + from.y, to.x + to.y);
        (from.reaches(to) && old.0 > 0 && new.0 > 0).then(|| {
            let above = (old_steps + 1..=new_steps).chain([new.0, old.1]);
            let below = (from.x + 1..=to.x)
                .chain(from.y + 1..=to.y)
                .chain([old.0, new.1]);
            [above.collect(), below.collect()]
        })
    }

    fn sweep<A: Arithmetic, E: From<Error>>(
        &self,
        arithmetic: &A,
        mut deliver: impl FnMut(Point, &A::Value) -> Result<(), E>,
    ) -> Result<(), E> {
        let sides = self.region.clone().sides(self.no_cross);
        let mut sweeps: Vec<_> = sides
            .iter()
            .map(|(weight, side)| (*weight, Rows::new(arithmetic, side)))
            .collect();
        for point in self.targets.points() {
            let mut sum = SignedSum::new(arithmetic);
            for (weight, rows) in &mut sweeps {
                while rows.done <= point.x {
                    rows.advance().map_err(Error::cancelled)?;
                }
                if let Some(count) = rows.get(point.y) {
                    sum.add(*weight, count).map_err(Error::cancelled)?;
                }
            }
            deliver(point, &sum.total())?;
        }
        Ok(())
    }
}

impl fmt::Display for Route<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let way = match self.way {
            Way::Sweep => "sweep: one pass over the largest board meets every smaller one",
            Way::Ratio(_) => "ratio: each count is the one before it times a small fraction",
            Way::Separate => {
                "separate counts: each by its own best method, which is cheaper than one sweep"
            }
        };
        write!(
            f,
            "{way} ({}, {})",
            self.numbers,
            estimate::describe(self.cost)
        )
    }
}
