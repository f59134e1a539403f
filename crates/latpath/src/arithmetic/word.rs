//! Counting in a `u128`, over the compile-time tables.

use latpath_arith::Work;
use num_bigint::BigUint;

use super::{BinomialRing, Counted, Semiring};
use crate::geometry::Point;

/// Arithmetic modulo 2¹²⁸, for boards whose count without any rule is below that. The residue is
/// then the count itself, however often sums wrap on the way.
pub struct Word<'a>(pub &'a Work<'a>);

impl Semiring for Word<'_> {
    type Value = u128;

    fn work(&self) -> &Work<'_> {
        self.0
    }

    fn small(&self, value: u64) -> u128 {
        value.into()
    }

    fn big(&self, value: &BigUint) -> u128 {
        let low = value.iter_u64_digits().take(2).rev();
        low.fold(0, |high, word| high << 64 | u128::from(word))
    }

    fn to_big(&self, value: &u128) -> BigUint {
        (*value).into()
    }

    fn add(&self, sum: &mut u128, term: &u128) {
        *sum = sum.wrapping_add(*term);
    }

    fn mul(&self, a: &u128, b: &u128) -> Counted<u128> {
        Ok(a.wrapping_mul(*b))
    }
}

impl BinomialRing for Word<'_> {
    fn sub(&self, difference: &mut u128, term: &u128) {
        *difference = difference.wrapping_sub(*term);
    }

    fn lattice(&self, size: Point) -> Counted<u128> {
        let count = latpath_tables::lattice(size.x, size.y);
        Ok(count.expect("each lattice number counts part of the board's paths"))
    }
}
