//! Far terms of a recurrence, by binary splitting.
//!
//! A step is a matrix over a denominator, and a run of steps is their product, taken as a balanced tree. One
//! tree for all steps would have n log n bits, although the terms are integers of about n bits. So each run
//! is only a few times as long as the terms, and its denominator is divided out before the next.

use std::ops::Range;

use num_bigint::BigInt;
use num_traits::Zero;

use super::{Cursor, Halt, Recurrence};
use crate::{Cost, Counted, Integer, Integers, multiply_cost, products_cost};

/// A leaf is multiplied out step by step, up to about this many bits.
const LEAF_BITS: f64 = 1500.0;

/// A run's matrix is this many times as long as the terms that it starts from.
const RUN_SCALE: f64 = 2.0;

/// From this many bits, the halves of a run are worth a second thread.
const PARALLEL_BITS: f64 = 1e5;

/// The time of a limb of a term in one step, for each coefficient and for each further limb of that.
/// Checked on `formula dyck --avoid UDDU --extend 0..1e4`.
const LIMB_NANOS: f64 = 4.0;
const LIMB_PAIR_NANOS: f64 = 1.0;

/// A division takes as long as this many products.
const DIVISION_PRODUCTS: f64 = 5.0;

/// The terms after a run of steps are these rows times the terms before it, over the denominator, which
/// comes last.
type Run<const BASE: u32> = Vec<Integer<BASE>>;

impl Recurrence {
    /// That of so many single steps near an index, with terms of so many bits.
    pub fn steps_cost(&self, steps: f64, index: f64, bits: f64) -> Cost {
        let (limbs, coefficient_limbs) = (bits / 30.0, self.coefficient_bits(index) / 30.0);
        let passes = (self.order() + 2) as f64;
        Cost {
            nanos: steps
                * (self.step_nanos(index, 0.0) * 3.0
                    + passes * limbs * (LIMB_NANOS + coefficient_limbs * LIMB_PAIR_NANOS)),
            bytes: (passes + 4.0) * bits / 6.0,
        }
    }

    /// That of [`Cursor::leap_to`], over so many steps to an index whose term has so many bits.
    pub fn leap_cost(&self, steps: f64, index: f64, bits: f64) -> Cost {
        let order = self.order() as f64;
        if self.is_constant() {
            let rounds = steps.max(2.0).log2();
            return (multiply_cost(bits).times(2.0)
                + self.steps_cost(3.0 / (order + 2.0), 0.0, bits)
                + multiply_cost(0.0).times(2.0 * rounds))
            .times(order * order)
                + Cost::memory(order * bits / 2.0);
        }
        let all_bits = steps * self.coefficient_bits(index);
        let run_bits = (RUN_SCALE * bits).max(LEAF_BITS);
        let level = products_cost(run_bits, 4.0 * order * order + 3.0, order.powi(3) + 1.0);
        let ending =
            multiply_cost(run_bits + bits).times(order * order + order + DIVISION_PRODUCTS);
        (level.times((run_bits / LEAF_BITS).log2() + 1.0) + ending).times(all_bits / run_bits)
            + Cost::time(steps * order * self.step_nanos(index, LEAF_BITS / 2.0))
    }

    fn leaf<const BASE: u32>(&self, indices: Range<u64>) -> Run<BASE> {
        let order = self.order();
        let mut rows =
            Vec::from_iter((0..order * order).map(|place| BigInt::from(place % (order + 1) == 0)));
        let mut denominator = BigInt::ONE;
        for index in indices {
            let mut newest = vec![BigInt::ZERO; order];
            for (coefficient, row) in self.earlier.iter().zip(rows.chunks(order).rev()) {
                let coefficient = coefficient.at(index.into());
                newest
                    .iter_mut()
                    .zip(row)
                    .for_each(|(sum, entry)| *sum += entry * &coefficient);
            }
            let leading = self.leading.at(index.into());
            rows.drain(..order);
            rows.iter_mut()
                .chain([&mut denominator])
                .for_each(|entry| *entry *= &leading);
            rows.extend(newest);
        }
        rows.iter()
            .chain([&denominator])
            .map(Integer::from)
            .collect()
    }

    fn run<const BASE: u32>(
        &self,
        indices: Range<u64>,
        step_bits: f64,
        integers: &Integers<BASE>,
    ) -> Counted<Run<BASE>> {
        let (steps, order, work) = (indices.end - indices.start, self.order(), integers.work);
        let bits = steps as f64 * step_bits;
        if steps == 1 || bits <= LEAF_BITS {
            work.advance(
                (steps * order as u64) as f64 * self.step_nanos(indices.end as f64, bits / 2.0),
            )?;
            return Ok(self.leaf(indices));
        }
        let middle = indices.start + steps / 2;
        let halves = [indices.start..middle, middle..indices.end];
        let (first, second) = match bits >= PARALLEL_BITS && work.is_parallel() {
            true => {
                let [first, second] =
                    halves.map(|half| move || self.run(half, step_bits, &Integers::new(work)));
                work.join(true, first, second)
            }
            false => halves
                .map(|half| self.run(half, step_bits, integers))
                .into(),
        };
        let (first, second, len) = (first?, second?, order * order + 1);
        let entry = |place: usize| {
            (0..order)
                .map(|inner| {
                    [
                        place - place % order + inner,
                        len + inner * order + place % order,
                    ]
                })
                .collect()
        };
        let sums = Vec::from_iter(
            (0..len - 1)
                .map(entry)
                .chain([vec![[len - 1, 2 * len - 1]]]),
        );
        integers.sums_of_products(&Vec::from_iter(second.iter().chain(&first)), &sums)
    }
}

impl<const BASE: u32> Cursor<'_, Integers<'_, BASE>> {
    /// Moves on until this index comes next. The leading coefficient has no root on the way.
    pub fn leap_to(&mut self, index: u64) -> Result<(), Halt> {
        let (recurrence, integers, order) = (self.recurrence, self.scalars, self.window.len());
        if recurrence.is_constant() {
            let weights = recurrence.weights(index - self.next, integers)?;
            (self.window, self.next) = (
                recurrence.leap(&weights, &self.window, order, integers)?,
                index,
            );
        }
        while self.next < index {
            let step_bits = recurrence.coefficient_bits(index as f64);
            let limbs = self
                .window
                .iter()
                .map(|term| term.size.limb_count())
                .max()
                .unwrap_or(0);
            let steps =
                ((RUN_SCALE * 30.0 * limbs as f64).max(LEAF_BITS) / step_bits).ceil() as u64;
            // A short last run would pay for a whole division.
            let end = if index - self.next < steps + steps / 2 {
                index
            } else {
                self.next + steps
            };
            let mut run = recurrence.run(self.next..end, step_bits, integers)?;
            let denominator = run
                .pop()
                .filter(|denominator| !denominator.size.limb_count().is_zero());
            let denominator = denominator.ok_or(Halt::Singular(end - 1))?;
            let row = |row: usize| {
                (0..order)
                    .map(|column| [row * order + column, order * order + column])
                    .collect()
            };
            let sums = Vec::from_iter((0..order).map(row));
            self.window = integers
                .sums_of_products(&Vec::from_iter(run.iter().chain(&self.window)), &sums)?;
            if !integers.divide_all(&mut self.window, &denominator)? {
                return Err(Halt::Fractional(end - 1));
            }
            self.next = end;
        }
        Ok(())
    }
}
