//! Binomials under any modulus: one prime power at a time, joined by the Chinese remainder theorem.

mod blocks;
mod chain;
mod component;
mod direct;
mod factorise;
mod falling;
mod fill;
mod lucas;
mod prime_power;
mod ring;
mod samples;
mod shift;
mod sparse;
mod sparse_power;
mod table;
#[cfg(test)]
mod tests;

use crate::{Cancelled, Cost, Work};
pub use chain::Chain;
use component::{Component, Tables};
pub use factorise::factorise;
pub use ring::Ring;
pub use sparse_power::SparseMatrix;
pub use table::Columns;
use table::Table;

/// Binomials whose table entries are fetched together.
const BATCH: usize = 256;

/// The binomials that a computation will ask for.
#[derive(Clone, Copy, Debug, Default)]
pub struct Demand {
    /// How many there are.
    pub count: f64,
    /// The largest n.
    pub top: u64,
    /// The largest min(k, n − k), which is at most `top / 2`.
    pub side: u64,
}

/// A modulus, and the factorial tables that have paid for themselves so far.
#[derive(Debug)]
pub struct Binomials {
    ring: Ring,
    /// Each prime power, with the residue that is 1 modulo it and 0 modulo the others.
    parts: Vec<(Component, u64)>,
}

impl Binomials {
    /// Factorises a modulus that is not 0.
    pub fn new(modulus: u64) -> Self {
        let part = |(prime, exponent)| {
            let power = Component::new(prime, exponent);
            let others = modulus / power.ring.modulus();
            let selector = others * power.ring.inverse(power.ring.reduce(others));
            (power, selector)
        };
        Self {
            ring: Ring::new(modulus),
            parts: factorise(modulus).into_iter().map(part).collect(),
        }
    }

    /// The integers under the modulus.
    #[inline]
    pub fn ring(&self) -> &Ring {
        &self.ring
    }

    /// Each prime, the ring of its power, and the residue that is 1 there and 0 modulo the other powers.
    pub(crate) fn prime_powers(&self) -> impl Iterator<Item = (u64, Ring, u64)> {
        (self.parts.iter()).map(|(power, selector)| (power.prime, power.ring, *selector))
    }

    /// How many prime factors it has, repeats included.
    pub fn factor_count(&self) -> u32 {
        self.parts.iter().map(|(power, _)| power.exponent).sum()
    }

    /// Whether the modulus is a prime above `bound`.
    pub fn is_prime_above(&self, bound: u64) -> bool {
        matches!(&self.parts[..], [(power, _)] if power.exponent == 1 && power.prime > bound)
    }

    /// C(n, k) for k ≤ n, if the tables already hold all that it needs.
    #[inline]
    pub fn look_up(&self, n: u64, k: u64) -> Option<u64> {
        self.combine(|_, power| {
            power
                .with_tables(|tables| power.look_up(&tables.full, n, k))
                .ok_or(())
        })
        .ok()
    }

    /// The cost of [`Self::prepare`] and of then meeting the demand.
    pub fn cost(&self, demand: Demand, memory_limit: f64) -> Cost {
        let costs = self
            .parts
            .iter()
            .map(|(power, _)| power.plan(demand, memory_limit).0);
        costs.sum()
    }

    /// Grows the tables where that pays, and returns them. Any binomial may then be asked for:
    /// the demand only decides the speed.
    pub fn prepare(
        &self,
        demand: Demand,
        memory_limit: f64,
        work: &Work,
    ) -> Result<Prepared<'_>, Cancelled> {
        let mut tables = Vec::with_capacity(self.parts.len());
        for (power, _) in &self.parts {
            tables.push(power.prepare(demand, memory_limit, work)?);
        }
        Ok(Prepared {
            binomials: self,
            tables,
            lookup_nanos: self
                .parts
                .iter()
                .map(|(power, _)| power.lookup_nanos(demand.top))
                .sum(),
        })
    }

    #[inline]
    fn combine<E>(&self, residue: impl Fn(usize, &Component) -> Result<u64, E>) -> Result<u64, E> {
        if let [(only, _)] = &self.parts[..] {
            return residue(0, only);
        }
        let mut parts = self.parts.iter().enumerate();
        parts.try_fold(0, |sum, (index, (power, selector))| {
            Ok(self
                .ring
                .add(sum, self.ring.mul(residue(index, power)?, *selector)))
        })
    }
}

/// A modulus with a snapshot of its tables, which is read with no lock.
pub struct Prepared<'a> {
    binomials: &'a Binomials,
    tables: Vec<Tables>,
    lookup_nanos: f64,
}

impl Prepared<'_> {
    /// The estimated time of a binomial from the tables, which reports no progress itself.
    pub fn lookup_nanos(&self) -> f64 {
        self.lookup_nanos
    }

    /// C(n, k) for each pair, or 0 where k > n.
    pub fn binomials(&self, pairs: &[(u64, u64)], work: &Work) -> Result<Vec<u64>, Cancelled> {
        let mut residues = Vec::with_capacity(pairs.len());
        for batch in pairs.chunks(BATCH) {
            work.advance(batch.len() as f64 * self.lookup_nanos)?;
            let top = batch.iter().map(|&(n, _)| n).max().unwrap_or(0);
            let Some(table) = self.plain_table(top) else {
                for &(n, k) in batch {
                    residues.push(if k > n { 0 } else { self.binomial(n, k, work)? });
                }
                continue;
            };
            // A loop that only loads keeps the most cache misses in flight.
            let mut entries = [[0; 3]; BATCH];
            for (entry, &(n, k)) in entries.iter_mut().zip(batch) {
                let k = k.min(n);
                *entry = [table.factorial(n), table.inverse(k), table.inverse(n - k)];
            }
            let ring = self.binomials.ring;
            residues.extend(
                entries
                    .iter()
                    .zip(batch)
                    .map(|(&[above, first, second], (n, k))| {
                        ring.mul(above, ring.mul(first, second)) * u64::from(k <= n)
                    }),
            );
        }
        Ok(residues)
    }

    /// C(n, k) for k ≤ n.
    #[inline]
    pub fn binomial(&self, n: u64, k: u64, work: &Work) -> Result<u64, Cancelled> {
        self.binomials.combine(
            |index, power| match power.look_up(&self.tables[index].full, n, k) {
                Some(residue) => Ok(residue),
                None => power.compute(&self.tables[index], n, k, work),
            },
        )
    }

    /// The factorials up to `top`, if they are built and the modulus is a 32-bit prime above it.
    pub fn factorials(&self, top: u64) -> Option<&Columns<u32>> {
        match self.plain_table(top)? {
            Table::Narrow(columns) => Some(columns),
            Table::Wide(_) => None,
        }
    }

    /// The only table, if it holds true factorials up to `top`.
    fn plain_table(&self, top: u64) -> Option<&Table> {
        let table = &*self.tables.first()?.full;
        (table.len() > top && self.binomials.is_prime_above(top)).then_some(table)
    }
}
