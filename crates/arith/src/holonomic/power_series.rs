//! Products of powers of polynomials, by J. C. P. Miller's recurrence.
//!
//! For F = Π Pᵢ^eᵢ and Q = Π Pᵢ, the logarithmic derivative gives Q·F′ = R·F with a polynomial R. Its
//! coefficients say that k·cₖ = Σ (rᵢ₋₁ − (k − i)·qᵢ)·cₖ₋ᵢ.

use num_bigint::BigInt;

use super::{Cursor, Halt, Polynomial, Recurrence};
use crate::{Cancelled, Cost, Counted, Integer, Integers, Natural, Work};

/// Up to this many steps are taken one by one, without asking what a leap would cost.
const FEW_STEPS: u64 = 16;

/// A power series with whole coefficients, over a divisor of those that will be asked for.
#[derive(Clone, Debug)]
pub struct PowerSeries {
    pub(super) recurrence: Recurrence,
    pub(super) divisor: BigInt,
}

impl PowerSeries {
    /// Takes each polynomial, which starts with 1 and is no constant, with twice its exponent.
    pub fn new(powers: &[(Polynomial, i128)], divisor: i64) -> Self {
        let (mut product, mut slope) = (Polynomial::constant(1), Polynomial::constant(0));
        for (polynomial, halves) in powers {
            let own = &(&polynomial.derivative() * &product) * &Polynomial::constant(-halves);
            (slope, product) = (&(&slope * polynomial) - &own, &product * polynomial);
        }
        let earlier = |(back, own): (usize, &BigInt)| {
            let constant = slope.get(back - 1).unwrap_or(&BigInt::ZERO) / 2 + own * back;
            Polynomial::from_iter([constant, -own])
        };
        Self {
            recurrence: Recurrence {
                leading: Polynomial::from_iter([0, 1]),
                earlier: product.iter().enumerate().skip(1).map(earlier).collect(),
            },
            divisor: divisor.into(),
        }
    }

    /// The cost of an exact coefficient of so many bits, from the start.
    pub fn exact_cost(&self, index: u64, bits: f64) -> Cost {
        (self.leap_cost(index, index, bits)).unwrap_or_else(|| self.steps_cost(index, bits))
    }

    /// The cost of each exact coefficient up to one of so many bits.
    pub fn steps_cost(&self, index: u64, bits: f64) -> Cost {
        (self.recurrence).steps_cost(index as f64, index as f64, bits / 2.0)
    }

    /// `None` unless it beats single steps.
    fn leap_cost(&self, steps: u64, index: u64, bits: f64) -> Option<Cost> {
        let (steps, index) = ((steps > FEW_STEPS).then_some(steps)? as f64, index as f64);
        let leap = self.recurrence.leap_cost(steps, index, bits);
        (leap.nanos < self.recurrence.steps_cost(steps, index, bits / 2.0).nanos).then_some(leap)
    }
}

/// Goes through the coefficients of a [`PowerSeries`] exactly.
pub struct ExactCoefficients<'a, const BASE: u32> {
    series: PowerSeries,
    integers: Integers<'a, BASE>,
    /// The last of them has this index.
    window: Vec<Integer<BASE>>,
    index: u64,
}

impl<'a, const BASE: u32> ExactCoefficients<'a, BASE> {
    /// At the start of the series.
    pub fn new(series: PowerSeries, work: &'a Work<'a>) -> Self {
        let mut window = vec![Integer::default(); series.recurrence.order() - 1];
        window.push((&BigInt::ONE).into());
        Self {
            series,
            integers: Integers::new(work),
            window,
            index: 0,
        }
    }

    /// The size of a coefficient over the divisor. It has about so many bits, and the index never falls.
    pub fn at(&mut self, index: u64, bits: f64) -> Counted<Natural<BASE>> {
        let mut cursor = Cursor {
            recurrence: &self.series.recurrence,
            scalars: &self.integers,
            window: std::mem::take(&mut self.window),
            next: self.index + 1,
        };
        let moved = match self.series.leap_cost(index - self.index, index, bits) {
            Some(_) => cursor.leap_to(index + 1),
            None => (self.index..index).try_for_each(|_| cursor.step().map(drop)),
        };
        moved.map_err(|halt| {
            assert_eq!(halt, Halt::Cancelled, "the coefficients are whole");
            Cancelled
        })?;
        (self.window, self.index) = (cursor.window, index);
        let mut coefficient = self.window[self.window.len() - 1].size.clone();
        if let Ok(divisor @ 2..) = u64::try_from(self.series.divisor.magnitude()) {
            coefficient.div_exact(divisor);
        }
        Ok(coefficient)
    }
}
