//! Products of consecutive numbers, one by one.

use super::Ring;
use crate::{Cancelled, Work};

/// The time of a term under a modulus below 2³² and under one above.
const NARROW_TERM_NANOS: f64 = 0.9;
const WIDE_TERM_NANOS: f64 = 1.9;

/// Terms between two reports of progress.
const STRETCH: u64 = 1 << 18;

/// The time of a product of this many terms.
pub fn range_nanos(ring: &Ring, terms: u64) -> f64 {
    match ring.is_narrow() {
        true => terms as f64 * NARROW_TERM_NANOS,
        false => terms as f64 * WIDE_TERM_NANOS,
    }
}

/// (low + 1)(low + 2)⋯high, for `high` below the modulus.
pub fn range_product(ring: &Ring, low: u64, high: u64, work: &Work) -> Result<u64, Cancelled> {
    let mut product = 1;
    for start in (low..high).step_by(STRETCH as usize) {
        let terms = STRETCH.min(high - start);
        work.advance(range_nanos(ring, terms))?;
        product = ring.mul(product, ring.product(start + 1..start + 1 + terms));
    }
    Ok(product)
}
