//! Counting under a modulus.

use latpath_arith::Work;
use latpath_arith::modular::{Binomials, Columns, Demand, Prepared, Ring};
use num_bigint::BigUint;

use super::pricing::{DOT_TERM_NANOS, RESIDUE_PRODUCT_NANOS};
use super::{Counted, Lattices, Sums};
use crate::geometry::Point;

/// Sums and products in a ring, with `T` for whatever gives its binomials.
pub struct Residues<'a, T = ()> {
    ring: Ring,
    work: &'a Work<'a>,
    tables: T,
}

pub struct Tables<'a> {
    source: &'a Binomials,
    memory_limit: f64,
    prepared: Prepared<'a>,
}

pub type Modular<'a> = Residues<'a, Tables<'a>>;

impl<'a> Residues<'a> {
    pub fn without_binomials(ring: Ring, work: &'a Work<'a>) -> Self {
        let tables = ();
        Self { ring, work, tables }
    }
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
            work,
            tables: Tables {
                source: binomials,
                memory_limit,
                prepared: binomials.prepare(demand, memory_limit, work)?,
            },
        })
    }

    /// Each term is a product of four 32-bit residues, so it is summed whole and reduced once.
    fn narrow_dot(
        &self,
        columns: &Columns<u32>,
        terms: impl Iterator<Item = (Point, u64)>,
    ) -> Counted<u64> {
        let Columns {
            factorials,
            inverses,
        } = columns;
        self.work
            .advance(terms.size_hint().1.unwrap_or(0) as f64 * DOT_TERM_NANOS)?;
        let (mut sum, mut overflows) = (0u128, 0u64);
        for (size, value) in terms {
            let (down, right) = (size.x as usize, size.y as usize);
            let above = u64::from(factorials[down + right]) * value;
            let below = u64::from(inverses[down]) * u64::from(inverses[right]);
            let overflowed;
            (sum, overflowed) = sum.overflowing_add(u128::from(above) * u128::from(below));
            overflows += u64::from(overflowed);
        }
        let high = self
            .ring
            .reduce_wide(u128::from(overflows) << 64 | sum >> 64);
        Ok(self
            .ring
            .reduce_wide(u128::from(high) << 64 | u128::from(sum as u64)))
    }

    /// Asks for all the binomials at once, so that their cache misses overlap.
    fn batched_dot(&self, terms: impl Iterator<Item = (Point, u64)>) -> Counted<u64> {
        let (pairs, values): (Vec<_>, Vec<_>) = terms
            .map(|(size, value)| ((size.x + size.y, size.x), value))
            .unzip();
        let products = self
            .tables
            .prepared
            .binomials(&pairs, self.work)?
            .into_iter()
            .zip(values);
        Ok(products.fold(0, |sum, (binomial, value)| {
            self.ring.add(sum, self.ring.mul(binomial, value))
        }))
    }
}

impl<T> Sums for Residues<'_, T> {
    type Value = u64;

    fn work(&self) -> &Work<'_> {
        self.work
    }

    fn small(&self, value: u64) -> u64 {
        self.ring.reduce(value)
    }

    fn big(&self, value: &BigUint) -> u64 {
        self.ring.reduce_big(value)
    }

    fn to_big(&self, value: &u64) -> BigUint {
        (*value).into()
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
}

impl Lattices for Modular<'_> {
    fn lattice(&self, size: Point) -> Counted<u64> {
        self.work
            .advance(self.tables.prepared.lookup_nanos() + RESIDUE_PRODUCT_NANOS)?;
        self.tables
            .prepared
            .binomial(size.x + size.y, size.x, self.work)
    }

    fn prepared(&self, demand: Demand) -> Counted<Option<Self>> {
        Self::new(
            self.tables.source,
            demand,
            self.tables.memory_limit,
            self.work,
        )
        .map(Some)
    }

    fn lattice_dot(&self, terms: &[(Point, u64)], to: Point) -> Option<Counted<u64>> {
        let reaching = terms.iter().filter(|(point, _)| point.reaches(to));
        let terms = reaching.map(|&(point, value)| (to - point, value));
        Some(match self.tables.prepared.factorials(to.x + to.y) {
            Some(columns) => self.narrow_dot(columns, terms),
            None => self.batched_dot(terms),
        })
    }
}
