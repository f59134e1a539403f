//! From the counts at each value of a `max`, a `min` or an `end` to those that are asked for.

use num_bigint::BigUint;

use crate::arithmetic::{BinomialRing, Counted};
use crate::geometry::Span;

/// What a model does with the counts at each value of a fold.
#[derive(Debug, Default)]
pub struct Levels {
    /// In the order of the parts' counts.
    pub values: Vec<i64>,
    /// Whether each part holds those before it. The first then only serves to be taken away.
    pub is_cumulative: bool,
    pub bases: Vec<u64>,
    /// The sign with which it is the total, if it is.
    pub total: Option<i64>,
    /// If it is a tally: the values that are asked for, and how many counts the later tallies make.
    pub tally: Option<(Span, usize)>,
    /// How many counts a part has.
    pub width: usize,
}

impl Levels {
    pub fn outputs(&self) -> usize {
        self.width
            .saturating_mul(self.tally.map_or(1, |(asked, _)| asked.len() as usize))
    }

    /// A bound on the bits that it adds to a count.
    pub fn bits(&self) -> f64 {
        let largest = self
            .values
            .iter()
            .map(|value| value.unsigned_abs())
            .max()
            .unwrap_or(0) as f64;
        self.bases
            .iter()
            .map(|&base| largest * (base as f64).log2())
            .sum::<f64>()
            + 2.0 * (largest + 1.0).log2()
    }

    pub fn counts<A: BinomialRing>(
        &self,
        arithmetic: &A,
        parts: &[A::Value],
    ) -> Counted<Vec<A::Value>> {
        let mut counts = vec![A::Value::default(); self.outputs()];
        for (level, &value) in self
            .values
            .iter()
            .enumerate()
            .skip(self.is_cumulative.into())
        {
            let total = self.total.map_or(1, |sign| (sign * value).max(0));
            let mut factor = arithmetic.big(&BigUint::from(total as u64));
            for &base in &self.bases {
                factor = arithmetic.mul(&factor, &arithmetic.power(base, value as u128)?)?;
            }
            for index in 0..self.width {
                let mut count = parts[level * self.width + index].clone();
                if self.is_cumulative {
                    arithmetic.sub(&mut count, &parts[(level - 1) * self.width + index]);
                }
                let place = self.tally.map_or(index, |(asked, later)| {
                    (index / later * asked.len() as usize + (value - asked.low) as usize) * later
                        + index % later
                });
                arithmetic.add(&mut counts[place], &arithmetic.mul(&count, &factor)?);
            }
        }
        Ok(counts)
    }
}
