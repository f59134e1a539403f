//! Counting under a modulus.

use latpath_arith::Work;
use latpath_arith::modular::{self, Binomials, Columns, Demand, Prepared, Ring};
use num_bigint::BigUint;

use super::pricing::{DOT_TERM_NANOS, RATIO_FACTORS, RESIDUE_PRODUCT_NANOS};
use super::{Chain, Combination, Counted, Lattices, Sums, delannoy_ratios};
use crate::geometry::Point;

/// So many terms of a chain share one inversion, or one report of progress.
const CHAIN_BATCH: usize = 1024;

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
        let product = |(size, value): (Point, u64)| {
            let (down, right) = (size.x as usize, size.y as usize);
            let above = u64::from(factorials[down + right]) * value;
            let below = u64::from(inverses[down]) * u64::from(inverses[right]);
            u128::from(above) * u128::from(below)
        };
        Ok(reduced_sum(&self.ring, terms.map(product)))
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

    fn dot(&self, firsts: &[u64], seconds: &[u64]) -> Counted<u64> {
        let pairs = firsts.iter().zip(seconds);
        Ok(reduced_sum(
            &self.ring,
            pairs.map(|(&a, &b)| u128::from(a) * u128::from(b)),
        ))
    }

    /// Puts its inverse in place of each divisor, by one inversion for all. The modulus is a prime.
    fn prepare_combinations(&self, combinations: &mut Vec<Combination>) {
        let ring = &self.ring;
        combinations.retain(|combination| combination.divisor < ring.modulus());
        let mut products = vec![1];
        for combination in combinations.iter() {
            products.push(ring.mul(products[products.len() - 1], combination.divisor));
        }
        let mut inverse = ring.inverse(products[combinations.len()]);
        for (combination, &before) in combinations.iter_mut().zip(&products).rev() {
            let divisor = std::mem::replace(&mut combination.divisor, ring.mul(inverse, before));
            inverse = ring.mul(inverse, divisor);
        }
    }

    fn combine(&self, combination: Combination, terms: [&u64; 2]) -> Counted<u64> {
        let ring = &self.ring;
        let mut sum = 0;
        for (factor, &term) in combination.factors.into_iter().zip(terms) {
            let part = ring.mul(ring.reduce(factor.unsigned_abs()), term);
            sum = if factor < 0 {
                ring.sub(sum, part)
            } else {
                ring.add(sum, part)
            };
        }
        self.work.advance(RATIO_FACTORS * RESIDUE_PRODUCT_NANOS)?;
        Ok(ring.mul(sum, combination.divisor))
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

    fn chain(&self, size: Point, start: &Self) -> Counted<Box<dyn Chain<u64> + '_>> {
        Ok(Box::new(ResidueChain {
            chain: start
                .tables
                .prepared
                .chain(size.x + size.y, size.x, self.work)?,
            factor_nanos: self.tables.source.chain_factor_nanos(),
            work: self.work,
        }))
    }

    fn delannoy(&self, size: Point) -> Counted<u64> {
        let mut chain = self
            .tables
            .prepared
            .chain(size.x + size.y, size.x, self.work)?;
        let ratio_nanos = RATIO_FACTORS * self.tables.source.chain_factor_nanos();
        chain.add_to_sum();
        for (index, [above, below]) in delannoy_ratios(size).enumerate() {
            chain.scale(&above, &below);
            chain.add_to_sum();
            if index % CHAIN_BATCH == CHAIN_BATCH - 1 {
                self.work.advance(CHAIN_BATCH as f64 * ratio_nanos)?;
            }
        }
        Ok(chain.sum())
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

/// Adds up double words, and reduces only once.
#[inline]
fn reduced_sum(ring: &Ring, terms: impl Iterator<Item = u128>) -> u64 {
    let (mut sum, mut overflows) = (0u128, 0u64);
    for term in terms {
        let overflowed;
        (sum, overflowed) = sum.overflowing_add(term);
        overflows += u64::from(overflowed);
    }
    let high = ring.reduce_wide(u128::from(overflows) << 64 | sum >> 64);
    ring.reduce_wide(u128::from(high) << 64 | u128::from(sum as u64))
}

struct ResidueChain<'a> {
    chain: modular::Chain,
    factor_nanos: f64,
    work: &'a Work<'a>,
}

impl Chain<u64> for ResidueChain<'_> {
    fn advance(&mut self, above: &mut [u64], below: &mut [u64]) -> Counted<()> {
        self.chain.scale(above, below);
        self.chain.mark();
        self.work
            .advance((above.len() + below.len()) as f64 * self.factor_nanos)
    }

    fn take(&mut self) -> Vec<u64> {
        self.chain.take_marked()
    }

    fn batch(&self) -> usize {
        CHAIN_BATCH
    }
}
