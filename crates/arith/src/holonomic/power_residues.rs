//! The coefficients of a [`PowerSeries`] under any modulus.
//!
//! The recurrence divides by k, which loses digits when a prime p of the modulus divides k. But the losses
//! do not add up (Lairez and Vaccon). Work modulo pᴺ, and let G be the series that comes out. Then
//! Q·G′ − R·G is 0 modulo pᴺ, and so is (G / F)′. So coefficient j of G / F is 0 modulo pᴺ / j, and up to
//! index k the two series agree in all but the last ⌊logₚ k⌋ digits.

use num_bigint::BigInt;
use num_integer::Integer;
use num_modular::ModularCoreOps;

use super::PowerSeries;
use super::lifting::residue;
use crate::modular::{Binomials, Ring};
use crate::valuation::Valuation;
use crate::{Cost, Counted, Work};

/// This many coefficients share one inversion, or one report of progress.
const BATCH: u64 = 1 << 10;

/// The time of a product in a step: under a working modulus of one word, and under one of two.
const PRODUCT_NANOS: [f64; 2] = [2.0, 40.0];

/// Goes through the residues of the coefficients.
pub struct ResidueCoefficients<'a> {
    ring: Ring,
    parts: Vec<Part>,
    /// The coefficients up to the index `last`.
    known: Vec<u64>,
    last: Option<u64>,
    reach: u64,
    step_nanos: f64,
    work: &'a Work<'a>,
}

/// A modulus below 2¹²⁷.
#[derive(Clone, Copy)]
struct Working {
    modulus: u128,
    ring: Option<Ring>,
}

/// The series modulo one prime power.
struct Part {
    ring: Ring,
    /// The residue that is 1 modulo this prime power and 0 modulo the others.
    selector: u64,
    valuation: Valuation,
    working: Working,
    /// The divisor is this power of the prime, times this unit.
    divisor: (u128, u64),
    /// For each earlier coefficient, the latest first: its factor at the last index, and what a step adds.
    factors: Vec<[u128; 2]>,
    /// Those coefficients, times the denominator.
    window: Vec<u128>,
    denominator: u128,
    index: u64,
}

impl PowerSeries {
    /// The cost of the residues up to an index, for polynomials whose degrees add up to `order`.
    pub fn residues_cost(binomials: &Binomials, order: usize, index: u64, reach: u64) -> Cost {
        let product_nanos = |(prime, ring, _): (u64, Ring, u64)| {
            let spare = prime.pow(reach.max(1).ilog(prime));
            PRODUCT_NANOS[usize::from(ring.modulus().checked_mul(spare).is_none())]
        };
        let step: f64 = binomials.prime_powers().map(product_nanos).sum();
        Cost::time(index as f64 * 2.0 * order as f64 * step)
    }
}

impl<'a> ResidueCoefficients<'a> {
    /// For indices up to `reach`, whose product with the series' divisor is below 2⁶³.
    pub fn new(
        series: &PowerSeries,
        binomials: &Binomials,
        reach: u64,
        work: &'a Work<'a>,
    ) -> Self {
        let part = |(prime, ring, selector): (u64, Ring, u64)| {
            let (mut unit, mut power) = (series.divisor.clone(), 1);
            while unit.is_multiple_of(&prime.into()) {
                (unit, power) = (unit / prime, power * u128::from(prime));
            }
            let spare = power * u128::from(prime.pow(reach.max(1).ilog(prime)));
            let modulus = spare * u128::from(ring.modulus());
            let reduce = |value: &BigInt| {
                let rest = value.mod_floor(&modulus.into());
                u128::try_from(rest).expect("it is below the modulus")
            };
            let each = series.recurrence.earlier.iter();
            let factors = each.map(|own| [own.at(0), own.at(1) - own.at(0)].each_ref().map(reduce));
            let mut window = vec![0; series.recurrence.order()];
            window[0] = 1;
            Part {
                ring,
                selector,
                valuation: Valuation::new(prime),
                working: Working {
                    modulus,
                    ring: u64::try_from(modulus).ok().map(Ring::new),
                },
                divisor: (power, residue(&unit, &ring)),
                factors: factors.collect(),
                window,
                denominator: 1,
                index: 0,
            }
        };
        Self {
            ring: *binomials.ring(),
            parts: binomials.prime_powers().map(part).collect(),
            known: Vec::new(),
            last: None,
            reach,
            step_nanos: PowerSeries::residues_cost(binomials, series.recurrence.order(), 1, reach)
                .nanos,
            work,
        }
    }

    /// A coefficient over the divisor. The index never falls.
    pub fn at(&mut self, index: u64) -> Counted<u64> {
        if let Some(back) = self.last.and_then(|last| last.checked_sub(index)) {
            return Ok(self.known[self.known.len() - 1 - back as usize]);
        }
        let is_close = self.last.is_some_and(|last| index - last < BATCH / 16);
        let last = if is_close {
            self.reach.min(index + BATCH)
        } else {
            index
        };
        for reached in (self.last.unwrap_or(0)..index).step_by(BATCH as usize) {
            self.work
                .advance((index - reached).min(BATCH) as f64 * self.step_nanos)?;
            self.parts
                .iter_mut()
                .for_each(|part| part.go_to(index.min(reached + BATCH)));
        }
        self.work.advance((last - index) as f64 * self.step_nanos)?;
        self.known = vec![0; (last - index) as usize + 1];
        for part in &mut self.parts {
            let (numerators, mut inverses): (Vec<_>, Vec<_>) =
                (index..=last).map(|index| part.fraction(index)).unzip();
            part.ring.invert_all(&mut inverses);
            for ((sum, above), inverse) in self.known.iter_mut().zip(numerators).zip(inverses) {
                let share = self.ring.mul(part.ring.mul(above, inverse), part.selector);
                *sum = self.ring.add(*sum, share);
            }
        }
        self.last = Some(last);
        Ok(self.known[0])
    }
}

impl Working {
    #[inline(always)]
    fn add(self, a: u128, b: u128) -> u128 {
        (a + b).min((a + b).wrapping_sub(self.modulus))
    }

    #[inline(always)]
    fn mul(self, a: u128, b: u128) -> u128 {
        match self.ring {
            Some(ring) => ring.mul(a as u64, b as u64).into(),
            None => a.mulm(b, &self.modulus),
        }
    }
}

impl Part {
    fn go_to(&mut self, index: u64) {
        let working = self.working;
        for index in self.index + 1..=index {
            let (unit, lost) = self.valuation.split(index);
            let scale = working.ring.map_or(unit, |ring| ring.reduce(unit)).into();
            let (mut sum, mut later) = (0, None);
            for ([factor, slope], term) in self.factors.iter_mut().zip(&mut self.window) {
                *factor = working.add(*factor, *slope);
                sum = working.add(sum, working.mul(*factor, *term));
                if let Some(later) = later.replace(*term) {
                    *term = working.mul(later, scale);
                }
            }
            self.window[0] = match lost {
                0 => sum,
                _ => sum / u128::from(index / unit),
            };
            self.denominator = working.mul(self.denominator, scale);
        }
        self.index = index;
    }

    /// A coefficient over the divisor, as a numerator and a unit.
    fn fraction(&mut self, index: u64) -> (u64, u64) {
        self.go_to(index);
        let (ring, (power, unit)) = (self.ring, self.divisor);
        let numerator = if power == 1 {
            self.window[0]
        } else {
            self.window[0] / power
        };
        (
            ring.reduce_wide(numerator),
            ring.mul(ring.reduce_wide(self.denominator), unit),
        )
    }
}
