//! Paths by area on a plain board: the coefficients of ∏ (1 − qⁿ⁺ⁱ) / (1 − qⁱ) for i from 1 to m.
//!
//! They are symmetric about nm / 2, so only the lower half is made.

use super::Distribution;
use crate::arithmetic::{Counted, Sums, Workload};

/// The largest area, and the highest power that is needed.
fn degrees(distribution: &Distribution) -> (i128, i64) {
    let ((n, m), values) = (distribution.size.pair(), distribution.values);
    let most = i128::from(n) * i128::from(m);
    let from_top = most - most.min(values.low.into());
    (most, from_top.min(most / 2).min(values.high.into()) as i64)
}

pub fn workload(distribution: &Distribution) -> Workload {
    let (most, highest) = degrees(distribution);
    let factors = distribution.size.short_side().min(highest as u64) as f64;
    Workload {
        // Two passes for each factor, and the numbers are mostly of nearly full size.
        additions: 3.0 * factors * highest as f64 + distribution.len_up_to(most),
        stored: highest as f64 + distribution.outputs(),
        ..Workload::default()
    }
}

pub fn counts<A: Sums>(arithmetic: &A, distribution: &Distribution) -> Counted<Vec<A::Value>> {
    let (most, highest) = degrees(distribution);
    let (short, highest) = (distribution.size.short_side(), highest as u64);
    let long = distribution.size.x.max(distribution.size.y);
    let mut coefficients = vec![arithmetic.small(1)];
    // Later factors are 1 up to the highest power.
    for i in 1..=short.min(highest) {
        // After this factor the product is the Gaussian binomial of a long × i board. Dividing
        // first keeps every coefficient from going below 0.
        let len = long.saturating_mul(i).min(highest) as usize + 1;
        coefficients.resize(len, A::Value::default());
        for power in i as usize..len {
            let (lower, here) = coefficients.split_at_mut(power);
            arithmetic.add(&mut here[0], &lower[power - i as usize]);
        }
        let shift = (long + i).min(len as u64) as usize;
        for power in (shift..len).rev() {
            let (lower, here) = coefficients.split_at_mut(power);
            arithmetic.sub(&mut here[0], &lower[power - shift]);
        }
        let nanos = 2.0 * len as f64 * arithmetic.addition_nanos(&coefficients[len / 2]);
        arithmetic.work().advance(nanos)?;
    }
    distribution.read(arithmetic, most, |area| {
        let mirrored = most - i128::from(area);
        Ok(coefficients[mirrored.min(area.into()) as usize].clone())
    })
}
