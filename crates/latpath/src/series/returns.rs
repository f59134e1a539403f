//! Paths that come back to the line that they start on, by a step up, a step down and a level one.
//!
//! Let a level step have the series L, and a step up with a step down W. With Δ = (1 − L)² − 4W, these paths
//! have the series 1 / √Δ, and those that keep to one side (1 − L − √Δ) / 2W. So the terms of such a sequence
//! are the coefficients of one power.

use latpath_arith::holonomic::{Polynomial, PowerSeries};

use crate::arithmetic::{Arithmetic, BinomialRing, Coefficients, Price};
use crate::model::Normal;
use crate::planar::StepPowers;

/// The last coefficient that is asked for.
const REACH: u64 = 1 << 29;

/// The steps and the floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Family {
    /// Whether a level step is as long as the other two together, and not as each.
    is_diagonal: bool,
    has_floor: bool,
    level: u32,
    pair: u32,
}

/// The paths that are as long as n level steps.
#[derive(Clone, Copy, Debug)]
pub struct Returns {
    pub family: Family,
    pub n: u64,
    bits_per_step: f64,
}

impl Returns {
    pub fn of(model: &Normal) -> Option<Self> {
        let powers = StepPowers::of(model)?;
        let ([first, level, last], [n, short]): ([u64; 3], _) =
            (powers.weights[..].try_into().ok()?, powers.size);
        (n == short && powers.clearance.is_none_or(|clearance| clearance == 1)).then_some(())?;
        let returns = Self {
            family: Family {
                is_diagonal: powers.is_diagonal,
                has_floor: powers.clearance.is_some(),
                level: level.try_into().ok()?,
                pair: first.checked_mul(last)?.try_into().ok()?,
            },
            n,
            bits_per_step: powers.bits() / n.max(1) as f64,
        };
        returns.at(n)
    }

    /// Another term of the same sequence. That of the empty path is apart.
    pub fn at(self, n: u64) -> Option<Self> {
        (1..REACH - 2).contains(&n).then_some(Self { n, ..self })
    }

    pub fn bits(self) -> f64 {
        self.n as f64 * self.bits_per_step
    }

    /// The place of its coefficient.
    pub fn index(self) -> u64 {
        self.n + u64::from(self.family.has_floor) * (2 - u64::from(self.family.is_diagonal))
    }

    /// That of all terms up to it.
    pub fn price(self, arithmetic: Arithmetic) -> Price {
        let cost = match arithmetic.binomials() {
            // An inversion's share takes as long again.
            Some(binomials) => PowerSeries::residues_cost(binomials, 2, 2 * self.n, REACH),
            None => self.family.series().steps_cost(self.n, self.bits()),
        };
        Price {
            bits: self.bits(),
            ..cost.into()
        }
    }
}

impl Family {
    fn series(self) -> PowerSeries {
        let (level, pair) = (i128::from(self.level), i128::from(self.pair));
        let mut discriminant = [1, -2 * level, level * level];
        discriminant[2 - usize::from(self.is_diagonal)] -= 4 * pair;
        let (halves, divisor) = if self.has_floor {
            (1, -2 * i64::from(self.pair))
        } else {
            (-1, 1)
        };
        PowerSeries::new(&[(Polynomial::from_iter(discriminant), halves)], divisor)
    }

    pub fn coefficients<A: BinomialRing>(self, arithmetic: &A) -> Coefficients<'_, A::Value> {
        arithmetic.coefficients(self.series(), REACH)
    }
}
