//! Binomials modulo one prime power: from a table where there is one, and directly otherwise.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, PoisonError, RwLock};

use super::table::Table;
use super::{Demand, Ring};
use crate::factors::{Quotient, binomial_exponent};
use crate::valuation::Valuation;
use crate::{Cancelled, Cost, Work};

/// No table grows past this, however often it would be used.
const MAX_TABLE_BYTES: f64 = (1u64 << 30) as f64;

/// Estimated time for one term of a falling factorial and one of its divisor.
const FALLING_TERM_NANOS: f64 = 3.5;

/// Terms of a falling factorial between two reports of progress.
const FALLING_STRETCH: u64 = 1 << 20;

/// Estimated time for one modular inverse.
const INVERSE_NANOS: f64 = 300.0;

#[derive(Debug)]
pub struct PrimePower {
    pub prime: u64,
    pub exponent: u32,
    pub ring: Ring,
    /// Readers keep a clone of the `Arc`, so a long count never holds the lock.
    table: RwLock<Arc<Table>>,
    /// Work done without the table since it last grew.
    spent_nanos: AtomicU64,
}

impl PrimePower {
    pub fn new(prime: u64, exponent: u32) -> Self {
        let ring = Ring::new(prime.pow(exponent));
        Self {
            prime,
            exponent,
            ring,
            table: RwLock::new(Arc::new(Table::new(&ring))),
            spent_nanos: AtomicU64::new(0),
        }
    }

    /// Calls `read` with the table as it stands.
    #[inline]
    pub fn with_table<T>(&self, read: impl FnOnce(&Arc<Table>) -> T) -> T {
        read(&self.table.read().unwrap_or_else(PoisonError::into_inner))
    }

    /// The table entries that C(n, k) needs.
    #[inline]
    pub fn entries_for(&self, n: u64) -> u64 {
        n.saturating_add(1).min(self.ring.modulus())
    }

    /// The cost of meeting `demand`, and the length to grow the table to if that is due.
    ///
    /// The table grows once the work spent without it would pass the cost of growing it, so the
    /// total is never more than about twice the best choice in hindsight.
    pub fn plan(&self, demand: Demand, memory_limit: f64) -> (Cost, Option<u64>) {
        let (needed, built) = (
            self.entries_for(demand.top),
            self.with_table(|table| table.len()),
        );
        let lookups = Cost::time(self.lookup_nanos(demand.top) * demand.count);
        if needed <= built {
            return (lookups, None);
        }
        // Some slack makes growth geometric when the demands creep upwards.
        let len = needed.saturating_add(needed / 32).min(self.ring.modulus());
        let direct = self
            .direct_cost(demand.top, demand.side)
            .times(demand.count);
        let growth = Table::cost(&self.ring, len - built);
        let fits = Table::cost(&self.ring, len).bytes <= MAX_TABLE_BYTES.min(memory_limit);
        if fits && growth.nanos <= direct.nanos + self.spent_nanos.load(Relaxed) as f64 {
            (growth + lookups, Some(len))
        } else {
            (direct, None)
        }
    }

    pub fn grow(&self, len: u64, work: &Work) -> Result<(), Cancelled> {
        // Other threads wait, because their own work may have been admitted on this table's price.
        let mut table = self.table.write().unwrap_or_else(PoisonError::into_inner);
        self.spent_nanos.store(0, Relaxed);
        if table.len() >= len {
            return Ok(());
        }
        Arc::make_mut(&mut table).grow(len, self.prime, &self.ring, work)
    }

    fn digits(&self, n: u64) -> f64 {
        if n < self.prime {
            1.0
        } else {
            f64::from(n.ilog(self.prime) + 1)
        }
    }

    pub fn lookup_nanos(&self, top: u64) -> f64 {
        let cached = self.entries_for(top) < 1 << 20;
        self.digits(top) * if cached { 15.0 } else { 60.0 }
    }

    /// A bound on the cost of C(n, k) without a table, for n ≤ top and k ≤ side.
    fn direct_cost(&self, top: u64, side: u64) -> Cost {
        if self.exponent > 1 {
            return Quotient::lattice(top - side, side).cost_bound() + Cost::time(INVERSE_NANOS);
        }
        if top < self.prime {
            return self.route(top, side).0;
        }
        let (mut cost, mut top, mut side) = (Cost::default(), top, side);
        while side > 0 {
            let digit = top.min(self.prime - 1);
            cost = cost.then(self.route(digit, side.min(digit / 2)).0);
            (top, side) = (top / self.prime, side / self.prime);
        }
        cost
    }

    /// The cheaper of the direct routes to C(n, k), and whether it is the falling factorial.
    fn route(&self, n: u64, k: u64) -> (Cost, bool) {
        let falling = Cost::time(INVERSE_NANOS + k as f64 * FALLING_TERM_NANOS);
        let factored = Quotient::lattice(n - k, k).cost() + Cost::time(INVERSE_NANOS);
        if n < self.prime && falling.nanos <= factored.nanos {
            (falling, true)
        } else {
            (factored, false)
        }
    }

    /// C(n, k) for k ≤ n, if the table is long enough.
    #[inline]
    pub fn look_up(&self, table: &Table, n: u64, k: u64) -> Option<u64> {
        if self.entries_for(n) > table.len() {
            return None;
        }
        if n >= self.prime {
            return Some(self.lucas_for_prime_power(table, n, k));
        }
        let divisor = self.ring.mul(table.inverse(k), table.inverse(n - k));
        Some(self.ring.mul(table.factorial(n), divisor))
    }

    /// n! is p^legendre(n) times F(n)·F(n / p)·F(n / p²)⋯, where F(x) multiplies the numbers up to x
    /// that p does not divide. F repeats with the modulus, up to the sign F(modulus − 1) = ±1.
    fn lucas_for_prime_power(&self, table: &Table, n: u64, k: u64) -> u64 {
        let (prime, ring, period) = (self.prime, &self.ring, self.ring.modulus());
        let (mut unit, mut carries, mut periods) = (1, 0, 0);
        let mut parts = [n, k, n - k];
        while parts[0] > 0 {
            let [top, first, second] = parts;
            let divisor = ring.mul(
                table.inverse(first % period),
                table.inverse(second % period),
            );
            unit = ring.mul(unit, ring.mul(table.factorial(top % period), divisor));
            periods += top / period - first / period - second / period;
            parts = parts.map(|part| part / prime);
            carries += (parts[0] - parts[1] - parts[2]) as u32;
            if carries >= self.exponent {
                return 0;
            }
        }
        if periods % 2 == 1 {
            unit = ring.mul(unit, table.factorial(period - 1));
        }
        ring.mul(unit, prime.pow(carries))
    }

    /// C(n, k) without its powers of the prime, for k ≤ n.
    pub fn unit(&self, table: &Table, n: u64, k: u64, work: &Work) -> Result<u64, Cancelled> {
        let (prime, ring, period) = (self.prime, &self.ring, self.ring.modulus());
        let (mut unit, k) = (1, k.min(n - k));
        if k == 0 {
            return Ok(1);
        }
        let mut parts = [n, k, n - k];
        if self.entries_for(n) <= table.len() {
            while parts[0] > 0 {
                let [top, first, second] = parts.map(|part| part % period);
                let divisor = ring.mul(table.inverse(first), table.inverse(second));
                unit = ring.mul(unit, ring.mul(table.factorial(top), divisor));
                if parts[0] / period > parts[1] / period + parts[2] / period {
                    unit = ring.mul(unit, table.factorial(period - 1));
                }
                parts = parts.map(|part| part / prime);
            }
            return Ok(unit);
        }
        if self.exponent > 1 {
            let valuation = Valuation::new(prime);
            Quotient::lattice(n - k, k).factor(work, |word| {
                unit = ring.mul(unit, ring.reduce(valuation.split(word).0));
            })?;
            return Ok(unit);
        }
        while parts[0] > 0 {
            let [top, first, second] = parts.map(|part| part % prime);
            let multinomial = |whole: u64, a: u64, b: u64| {
                let extra = if whole > a + b { whole } else { 1 };
                Ok(ring.mul(self.compute(a + b, a, work)?, extra))
            };
            let digit = if first + second <= top {
                multinomial(top, first, second)?
            } else {
                // Wilson's theorem turns 1/second! into ±(prime − 1 − second)!.
                let inverse = ring.inverse(multinomial(first, top, prime - 1 - second)?);
                [inverse, prime - inverse][second as usize % 2]
            };
            unit = ring.mul(unit, digit);
            parts = parts.map(|part| part / prime);
        }
        Ok(unit)
    }

    /// C(n, k) for k ≤ n, with no table.
    pub fn compute(&self, n: u64, k: u64, work: &Work) -> Result<u64, Cancelled> {
        let (prime, ring, k) = (self.prime, &self.ring, k.min(n - k));
        if binomial_exponent(n, k, prime) >= self.exponent {
            return Ok(0);
        }
        if k == 0 {
            return Ok(1);
        }
        if self.exponent == 1 && n >= prime {
            // Lucas's theorem. The prime does not divide the result, so no digit of k passes n's.
            let last_digits = self.compute(n % prime, k % prime, work)?;
            return Ok(ring.mul(last_digits, self.compute(n / prime, k / prime, work)?));
        }
        let (cost, falling) = self.route(n, k);
        self.spent_nanos.fetch_add(cost.nanos as u64, Relaxed);
        if !falling {
            let mut product = 1;
            Quotient::lattice(n - k, k)
                .factor(work, |word| product = ring.mul(product, ring.reduce(word)))?;
            return Ok(product);
        }
        let (mut above, mut below) = (1, 1);
        for start in (0..k).step_by(FALLING_STRETCH as usize) {
            let terms = start..k.min(start + FALLING_STRETCH);
            work.advance((terms.end - start) as f64 * FALLING_TERM_NANOS)?;
            above = ring.mul(above, ring.product(terms.clone().map(|term| n - term)));
            below = ring.mul(below, ring.product(terms.map(|term| term + 1)));
        }
        Ok(ring.mul(above, ring.inverse(below)))
    }
}
