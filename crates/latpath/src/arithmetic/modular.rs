//! Counting under a modulus.

use latpath_arith::holonomic::{PowerSeries, ResidueCoefficients};
use latpath_arith::modular::{self, Binomials, Columns, Demand, Prepared};
use latpath_arith::{Residues, Work};

use super::pricing::{DOT_TERM_NANOS, RATIO_FACTORS, RESIDUE_PRODUCT_NANOS};
use super::{BinomialRing, Chain, Coefficients, Counted, delannoy_ratios};
use crate::geometry::Point;

/// So many terms of a chain share one inversion, or one report of progress.
const CHAIN_BATCH: usize = 1024;

pub struct Tables<'a> {
    source: &'a Binomials,
    memory_limit: f64,
    prepared: Prepared<'a>,
}

pub type Modular<'a> = Residues<'a, Tables<'a>>;

/// Residues with the tables that a demand pays for.
pub fn modular<'a>(
    binomials: &'a Binomials,
    demand: Demand,
    memory_limit: f64,
    work: &'a Work<'a>,
) -> Counted<Modular<'a>> {
    Ok(Residues {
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
    residues: &Modular,
    columns: &Columns<u32>,
    terms: impl Iterator<Item = (Point, u64)>,
) -> Counted<u64> {
    let Columns {
        factorials,
        inverses,
    } = columns;
    residues
        .work
        .advance(terms.size_hint().1.unwrap_or(0) as f64 * DOT_TERM_NANOS)?;
    let product = |(size, value): (Point, u64)| {
        let (down, right) = (size.x as usize, size.y as usize);
        let above = u64::from(factorials[down + right]) * value;
        let below = u64::from(inverses[down]) * u64::from(inverses[right]);
        u128::from(above) * u128::from(below)
    };
    Ok(residues.ring.wide_sum(terms.map(product)))
}

/// Asks for all the binomials at once, so that their cache misses overlap.
fn batched_dot(residues: &Modular, terms: impl Iterator<Item = (Point, u64)>) -> Counted<u64> {
    let (pairs, values): (Vec<_>, Vec<_>) = terms
        .map(|(size, value)| ((size.x + size.y, size.x), value))
        .unzip();
    let products = residues
        .tables
        .prepared
        .binomials(&pairs, residues.work)?
        .into_iter()
        .zip(values);
    Ok(products.fold(0, |sum, (binomial, value)| {
        residues.ring.add(sum, residues.ring.mul(binomial, value))
    }))
}

impl BinomialRing for Modular<'_> {
    fn sub(&self, difference: &mut u64, term: &u64) {
        *difference = self.ring.sub(*difference, *term);
    }

    fn coefficients(&self, series: PowerSeries, reach: u64) -> Coefficients<'_, u64> {
        let mut residues = ResidueCoefficients::new(&series, self.tables.source, reach, self.work);
        Box::new(move |index, _| residues.at(index))
    }

    fn lattice(&self, size: Point) -> Counted<u64> {
        self.work
            .advance(self.tables.prepared.lookup_nanos() + RESIDUE_PRODUCT_NANOS)?;
        self.tables
            .prepared
            .binomial(size.x + size.y, size.x, self.work)
    }

    fn prepared(&self, demand: Demand) -> Counted<Option<Self>> {
        modular(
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
            Some(columns) => narrow_dot(self, columns, terms),
            None => batched_dot(self, terms),
        })
    }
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
