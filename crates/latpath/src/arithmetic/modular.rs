//! Counting under a modulus.

use latpath_arith::Work;
use latpath_arith::modular::{Binomials, Columns, Demand, Prepared, Ring};

use super::pricing::{DOT_TERM_NANOS, RESIDUE_PRODUCT_NANOS};
use super::{Arithmetic, Counted};
use crate::point::Point;

pub struct Modular<'a> {
    pub ring: Ring,
    binomials: Prepared<'a>,
    work: &'a Work<'a>,
}

impl<'a> Modular<'a> {
    pub fn new(
        binomials: &'a Binomials,
        demand: Demand,
        memory_limit: f64,
        work: &'a Work<'a>,
    ) -> Counted<Self> {
        Ok(Self {
            ring: *binomials.ring(),
            binomials: binomials.prepare(demand, memory_limit, work)?,
            work,
        })
    }
}

impl Arithmetic for Modular<'_> {
    type Value = u64;

    fn work(&self) -> &Work<'_> {
        self.work
    }

    fn small(&self, value: u64) -> u64 {
        self.ring.reduce(value)
    }

    fn add(&self, sum: &mut u64, term: &u64) {
        *sum = self.ring.add(*sum, *term);
    }

    fn sub(&self, difference: &mut u64, term: &u64) {
        *difference = self.ring.sub(*difference, *term);
    }

    fn mul(&self, a: &u64, b: &u64) -> Counted<u64> {
        Ok(self.ring.mul(*a, *b))
    }

    fn lattice(&self, size: Point) -> Counted<u64> {
        self.work
            .advance(self.binomials.lookup_nanos() + RESIDUE_PRODUCT_NANOS)?;
        self.binomials.binomial(size.x + size.y, size.x, self.work)
    }

    fn as_modular(&self) -> Option<&Modular<'_>> {
        Some(self)
    }

    /// Each term is a product of four 32-bit residues, so it is summed whole and reduced once.
    fn lattice_dot(&self, terms: &[(Point, u64)], to: Point) -> Option<Counted<u64>> {
        let Columns {
            factorials,
            inverses,
        } = self.binomials.factorials(to.x + to.y)?;
        let (mut sum, mut overflows) = (0u128, 0);
        for &(point, value) in terms {
            let (down, right) = ((to.x - point.x) as usize, (to.y - point.y) as usize);
            let above = u64::from(factorials[down + right]) * value;
            let below = u64::from(inverses[down]) * u64::from(inverses[right]);
            let overflowed;
            (sum, overflowed) = sum.overflowing_add(u128::from(above) * u128::from(below));
            overflows += u128::from(overflowed);
        }
        let high = self.ring.reduce_wide(overflows << 64 | sum >> 64);
        let residue = self
            .ring
            .reduce_wide(u128::from(high) << 64 | u128::from(sum as u64));
        Some(
            self.work
                .advance(terms.len() as f64 * DOT_TERM_NANOS)
                .map(|()| residue),
        )
    }
}
