//! Paths by area on a plain board: the coefficients of ∏ (1 − qⁿ⁺ⁱ) / (1 − qⁱ) for i from 1 to m.
//!
//! They are symmetric about nm / 2, so only the lower half is made.

use latpath_arith::{Cost, GAUSSIAN_WORD_NANOS, log2_lattice};

use super::Problem;
use super::distribution::Distribution;
use crate::arithmetic::{Arithmetic, BinomialRing, Counted, Price, Solver, Workload};
use crate::rules::Statistic;

#[derive(Debug)]
pub struct Gaussian(Distribution);

impl Gaussian {
    pub fn of(problem: &Problem) -> Option<Self> {
        let distribution = Distribution::of(problem, Statistic::is_area)?;
        problem.starts_on_axis().then_some(Self(distribution))
    }
}

/// The largest area, and the highest power that is needed.
fn degrees(distribution: &Distribution) -> (i128, i64) {
    let ((n, m), values) = (distribution.size.pair(), distribution.values);
    let most = i128::from(n) * i128::from(m);
    let from_top = most - most.min(values.low.into());
    (most, from_top.min(most / 2).min(values.high.into()) as i64)
}

impl Solver for Gaussian {
    fn price(&self, arithmetic: Arithmetic) -> Price {
        let (distribution, (most, highest)) = (&self.0, degrees(&self.0));
        let factors = distribution.size.short_side().min(highest as u64) as f64;
        let (passes, is_exact) = (2.0 * factors * highest as f64, arithmetic.ring().is_none());
        let words = log2_lattice(distribution.size.x.max(distribution.size.y), factors as u64)
            / 128.0
            + 1.0;
        let workload = Workload {
            // Two passes for each factor. Exact ones go word by word, over half the coefficients.
            additions: distribution.len_up_to(most) + passes * if is_exact { 0.0 } else { 1.5 },
            overhead: Cost::time(if is_exact {
                passes * words * GAUSSIAN_WORD_NANOS
            } else {
                0.0
            }),
            stored: highest as f64 + distribution.outputs(),
            ..Workload::default()
        };
        arithmetic.plain_price(&workload, distribution.size)
    }

    fn counts<A: BinomialRing>(&self, arithmetic: &A) -> Counted<Vec<A::Value>> {
        let distribution = &self.0;
        let (most, highest) = degrees(distribution);
        let (short, highest) = (distribution.size.short_side(), highest as u64);
        let long = distribution.size.x.max(distribution.size.y);
        let coefficients = arithmetic.gaussian(long, short, highest)?;
        distribution.read(arithmetic, most, |area| {
            let mirrored = most - i128::from(area);
            Ok(coefficients[mirrored.min(area.into()) as usize].clone())
        })
    }

    fn explain(&self) -> String {
        "closed form: the counts by area are the coefficients of a Gaussian binomial".to_owned()
    }
}
