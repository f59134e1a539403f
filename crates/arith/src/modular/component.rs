//! One component of the Chinese remainder theorem: a prime power, its tables, and when to build them.
//!
//! A table is built once the work spent without it would pass the cost of building it, so the total
//! is never more than a small multiple of the best choice in hindsight.

use std::ops::Deref;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, PoisonError, RwLock};

use super::prime_power::PrimePower;
use super::sparse::{Design, Sparse};
use super::table::Table;
use super::{Demand, Ring};
use crate::{Cancelled, Cost, Work};

/// No table grows past this, however often it would be used.
const MAX_TABLE_BYTES: f64 = (1u64 << 30) as f64;

/// A full table is built this much longer than needed, as a divisor. That makes growth geometric
/// when the demands creep upwards.
const SLACK: u64 = 32;

/// Less work than this is not worth the search for a sparse table, which prices up to 19 of them.
const SPARSE_SEARCH_NANOS: f64 = 20_000.0;

/// The time of one digit of a binomial from a full table, in the cache and out of it. Checked
/// modulo 10007 and 8000009.
const CACHED_DIGIT_NANOS: f64 = 15.0;
const UNCACHED_DIGIT_NANOS: f64 = 60.0;

/// A table with fewer entries, 8 MiB if they are narrow, is taken to stay in the cache.
const CACHED_ENTRIES: u64 = 1 << 20;

#[derive(Debug)]
pub struct Component {
    power: PrimePower,
    /// Readers keep a clone, so a long count never holds the lock.
    tables: RwLock<Tables>,
    /// Work done without the full table since a table was last built.
    spent_nanos: AtomicU64,
    /// The same since the full table last grew, with the building of sparse tables.
    rent_nanos: AtomicU64,
}

#[derive(Clone, Debug)]
pub struct Tables {
    pub full: Arc<Table>,
    pub sparse: Option<Arc<Sparse>>,
}

/// A table that is due.
#[derive(Clone, Copy, Debug)]
pub enum Purchase {
    Full { len: u64 },
    Sparse(Design),
}

impl Tables {
    pub fn design(&self) -> Option<Design> {
        self.sparse.as_deref().map(Sparse::design)
    }
}

impl Deref for Component {
    type Target = PrimePower;

    fn deref(&self) -> &PrimePower {
        &self.power
    }
}

impl Component {
    pub fn new(prime: u64, exponent: u32) -> Self {
        let ring = Ring::new(prime.pow(exponent));
        Self {
            power: PrimePower {
                prime,
                exponent,
                ring,
            },
            tables: RwLock::new(Tables {
                full: Arc::new(Table::new(&ring)),
                sparse: None,
            }),
            spent_nanos: AtomicU64::new(0),
            rent_nanos: AtomicU64::new(0),
        }
    }

    /// Calls `read` with the tables as they stand.
    #[inline]
    pub fn with_tables<T>(&self, read: impl FnOnce(&Tables) -> T) -> T {
        read(&self.tables.read().unwrap_or_else(PoisonError::into_inner))
    }

    /// The entries of the full table that C(n, k) needs.
    #[inline]
    pub fn entries_for(&self, n: u64) -> u64 {
        n.saturating_add(1).min(self.ring.modulus())
    }

    /// The digits of n in the base of the prime.
    pub fn digits(&self, n: u64) -> f64 {
        if n < self.prime {
            1.0
        } else {
            f64::from(n.ilog(self.prime) + 1)
        }
    }

    pub fn lookup_nanos(&self, top: u64) -> f64 {
        match self.entries_for(top) < CACHED_ENTRIES {
            true => self.digits(top) * CACHED_DIGIT_NANOS,
            false => self.digits(top) * UNCACHED_DIGIT_NANOS,
        }
    }

    /// Records work that a table could have saved.
    pub fn spend(&self, nanos: f64) {
        self.spent_nanos.fetch_add(nanos as u64, Relaxed);
        self.rent_nanos.fetch_add(nanos as u64, Relaxed);
    }

    /// The cost of meeting `demand`, and the table to build first if one is due.
    pub fn plan(&self, demand: Demand, memory_limit: f64) -> (Cost, Option<Purchase>) {
        let needed = self.entries_for(demand.top);
        let (built, design) = self.with_tables(|tables| (tables.full.len(), tables.design()));
        let lookups = Cost::time(self.lookup_nanos(demand.top) * demand.count);
        if needed <= built {
            return (lookups, None);
        }
        let (room, spent) = (
            MAX_TABLE_BYTES.min(memory_limit),
            self.spent_nanos.load(Relaxed) as f64,
        );
        let without = self.plan_without_full_table(demand, design, spent, room);
        let len = (needed.saturating_add(needed / SLACK)).min(self.ring.modulus());
        let growth = Table::cost(&self.ring, len - built);
        let rent = without.0.nanos + self.rent_nanos.load(Relaxed) as f64;
        if Table::cost(&self.ring, len).bytes <= room && growth.nanos <= rent {
            (growth + lookups, Some(Purchase::Full { len }))
        } else {
            without
        }
    }

    fn plan_without_full_table(
        &self,
        demand: Demand,
        built: Option<Design>,
        spent: f64,
        room: f64,
    ) -> (Cost, Option<Purchase>) {
        let cost_with =
            |design| (self.direct_cost(demand.top, demand.side, design)).times(demand.count);
        let as_built = cost_with(built);
        let (mut best, mut best_nanos) = ((as_built, None), as_built.nanos + spent);
        if as_built.nanos == 0.0 || best_nanos < SPARSE_SEARCH_NANOS {
            return best;
        }
        // The work so far counts as so many more demands like this one.
        let repeats = best_nanos / as_built.nanos;
        for design in Design::all(self, demand.top, built) {
            let (building, using) = (design.cost(self), cost_with(Some(design)));
            let nanos = building.nanos + using.nanos * repeats;
            if building.bytes <= room && nanos < best_nanos {
                (best, best_nanos) = ((building + using, Some(Purchase::Sparse(design))), nanos);
            }
        }
        best
    }

    /// Builds the table that is due, if any, and returns the tables.
    pub fn prepare(
        &self,
        demand: Demand,
        memory_limit: f64,
        work: &Work,
    ) -> Result<Tables, Cancelled> {
        let write = || self.tables.write().unwrap_or_else(PoisonError::into_inner);
        match self.plan(demand, memory_limit).1 {
            None => Ok(self.with_tables(Tables::clone)),
            Some(Purchase::Full { len }) => {
                // Other threads wait, because their own work may have been admitted on this
                // table's price.
                let mut tables = write();
                self.spent_nanos.store(0, Relaxed);
                self.rent_nanos.store(0, Relaxed);
                if tables.full.len() < len {
                    Arc::make_mut(&mut tables.full).grow(len, self.prime, &self.ring, work)?;
                }
                Ok(tables.clone())
            }
            Some(Purchase::Sparse(design)) => {
                // This can take a minute, so no lock is held. Another thread may build one too, and
                // the table that is kept never reaches less far than it did.
                self.spend(design.cost(self).nanos);
                self.spent_nanos.store(0, Relaxed);
                let sparse = Some(Arc::new(design.build(self, work)?));
                let mut tables = write();
                if tables
                    .design()
                    .is_none_or(|kept| kept.reach() <= design.reach())
                {
                    tables.sparse.clone_from(&sparse);
                }
                let full = Arc::clone(&tables.full);
                Ok(Tables { full, sparse })
            }
        }
    }
}
