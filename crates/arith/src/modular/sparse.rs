//! What stands in for a table of factorials that would be too long: far smaller, and slower to read.

use super::blocks::Blocks;
use super::prime_power::PrimePower;
use super::samples::{Samples, Spacing};
use crate::{Cancelled, Cost, Work};

#[derive(Debug)]
pub enum Sparse {
    /// Modulo a prime.
    Samples(Samples),
    /// Modulo a higher power of one.
    Blocks(Blocks),
}

/// A sparse table, built or not.
#[derive(Clone, Copy, Debug)]
pub enum Design {
    Samples(Spacing),
    Blocks,
}

/// How far samples must go for each C(n, k) with n ≤ `top`. Factorials past half the prime are
/// reflected.
fn reach_for(power: &PrimePower, top: u64) -> u64 {
    top.min(power.prime / 2)
}

impl Design {
    /// Those that reach each n up to `top`, and as far as `built` does.
    pub fn all(power: &PrimePower, top: u64, built: Option<Self>) -> Vec<Self> {
        if power.exponent > 1 {
            return vec![Self::Blocks];
        }
        let reach = reach_for(power, top).max(built.map_or(0, Self::reach));
        Spacing::all(reach).map(Self::Samples).collect()
    }

    pub fn reach(self) -> u64 {
        match self {
            Self::Samples(spacing) => spacing.reach,
            Self::Blocks => u64::MAX,
        }
    }

    /// The time of one factorial for C(n, k) with n ≤ `top`.
    pub fn factorial_nanos(self, power: &PrimePower, top: u64) -> f64 {
        match self {
            Self::Samples(spacing) => spacing.factorial_nanos(&power.ring, reach_for(power, top)),
            Self::Blocks => Blocks::factorial_nanos(power.prime, power.exponent, &power.ring, top),
        }
    }

    /// The cost of [`Self::build`].
    pub fn cost(self, power: &PrimePower) -> Cost {
        match self {
            Self::Samples(spacing) => spacing.cost(&power.ring),
            Self::Blocks => Blocks::cost(power.prime, power.exponent, &power.ring),
        }
    }

    pub fn build(self, power: &PrimePower, work: &Work) -> Result<Sparse, Cancelled> {
        let ring = &power.ring;
        Ok(match self {
            Self::Samples(spacing) => Sparse::Samples(Samples::new(spacing, ring, work)?),
            Self::Blocks => Sparse::Blocks(Blocks::new(power.prime, power.exponent, ring, work)?),
        })
    }
}

impl Sparse {
    pub fn design(&self) -> Design {
        match self {
            Self::Samples(samples) => Design::Samples(samples.spacing),
            Self::Blocks(_) => Design::Blocks,
        }
    }

    /// What a full table would hold at n, as a numerator and a denominator.
    pub fn factorial(
        &self,
        power: &PrimePower,
        n: u64,
        work: &Work,
    ) -> Result<[u64; 2], Cancelled> {
        match self {
            Self::Samples(samples) => samples.factorial(n, &power.ring, work),
            Self::Blocks(blocks) => Ok([blocks.factorial(n, &power.ring, work)?, 1]),
        }
    }
}
