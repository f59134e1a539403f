//! A modulus that remembers its tables.

use std::fmt;

use latpath_arith::Cost;
use latpath_arith::modular::{Binomials, Demand};

use super::Options;
use crate::arithmetic::Arithmetic;
use crate::error::Error;
use crate::memory::system_grants;
use crate::rules::check_side;

/// A modulus from 1 to 2⁶⁴ − 1, prime or not. Share one between counts and threads: it keeps its
/// factorial tables.
///
/// A table grows only when the work done without it passes the cost of growing it. So one call
/// builds nothing that it does not need, and many calls under a prime take amortised O(1) each. A
/// table takes 8 bytes an entry, or 16 for a prime power above 2³², and stops at 1 GiB.
///
/// ```
/// let p = latpath::Modulus::new(1_000_000_007)?;
/// assert_eq!(p.binomial(100, 50)?, 538_992_043);
/// assert_eq!(p.catalan(100)?, 558_488_487);
/// # Ok::<(), latpath::Error>(())
/// ```
pub struct Modulus {
    binomials: Binomials,
}

/// The price of some binomials, when tables may take `memory_limit` bytes.
struct Batch {
    demand: Demand,
    memory_limit: f64,
    cost: Cost,
}

impl fmt::Debug for Modulus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Modulus").field(&self.get()).finish()
    }
}

impl Modulus {
    /// Factorises the modulus, which takes some milliseconds at worst.
    ///
    /// # Errors
    ///
    /// [`Error::Invalid`] for 0.
    pub fn new(value: u64) -> Result<Self, Error> {
        if value == 0 {
            return Err(Error::invalid("the modulus is 0, but must be 1 to 2^64-1"));
        }
        Ok(Self {
            binomials: Binomials::new(value),
        })
    }

    /// The modulus itself.
    pub fn get(&self) -> u64 {
        self.binomials.ring().modulus()
    }

    /// The residue of C(n, k), which is 0 if k > n.
    ///
    /// With tables, it takes a step for each digit of n in each prime of the modulus. Without, it
    /// takes min(k, n − k) steps, or about √n through sampled factorials if that is less.
    ///
    /// # Errors
    ///
    /// [`Error::TooLarge`] if that passes the default limits, which takes a large prime in the modulus.
    pub fn binomial(&self, n: u64, k: u64) -> Result<u64, Error> {
        match self.tabled_binomial(n, k) {
            Some(residue) => Ok(residue),
            None => Ok(self.binomials(&[(n, k)], &Options::new())?[0]),
        }
    }

    /// The same, if it takes no work beyond reading the tables. It is for front ends, and not promised.
    #[doc(hidden)]
    #[inline]
    pub fn tabled_binomial(&self, n: u64, k: u64) -> Option<u64> {
        (k <= n).then(|| self.binomials.look_up(n, k))?
    }

    /// The residue of C(n, k) for each pair (n, k). It is several times faster than one call for
    /// each, because the processor can wait for many table entries at once.
    ///
    /// # Errors
    ///
    /// [`Error::TooLarge`] if the whole batch passes the limits, and [`Error::Cancelled`].
    pub fn binomials(&self, pairs: &[(u64, u64)], options: &Options) -> Result<Vec<u64>, Error> {
        let batch = self.batch(pairs, options);
        if options.admit(batch.cost).is_ok() {
            return self.run(&batch, pairs, options);
        }
        // A batch is priced as if every pair were its largest.
        let singles = || {
            pairs
                .chunks(1)
                .map(|pair| (self.batch(pair, options), pair))
        };
        options
            .admit(singles().fold(Cost::default(), |cost, (single, _)| cost.then(single.cost)))?;
        singles()
            .map(|(single, pair)| Ok(self.run(&single, pair, options)?[0]))
            .collect()
    }

    fn batch(&self, pairs: &[(u64, u64)], options: &Options) -> Batch {
        let mut demand = Demand::default();
        for &(n, k) in pairs.iter().filter(|(n, k)| k <= n) {
            demand.count += 1.0;
            (demand.top, demand.side) = (demand.top.max(n), demand.side.max(k.min(n - k)));
        }
        let priced = |memory_limit| Batch {
            demand,
            memory_limit,
            cost: self.binomials.cost(demand, memory_limit),
        };
        let batch = priced(options.limit.bytes);
        if system_grants(batch.cost.bytes) {
            batch
        } else {
            priced(0.0)
        }
    }

    fn run(
        &self,
        batch: &Batch,
        pairs: &[(u64, u64)],
        options: &Options,
    ) -> Result<Vec<u64>, Error> {
        let residues = options.run(batch.cost, |work| {
            let prepared = self
                .binomials
                .prepare(batch.demand, batch.memory_limit, work)?;
            prepared.binomials(pairs, work)
        });
        residues.map_err(Error::cancelled)
    }

    /// The residue of the n-th Catalan number, C(2n, n) − C(2n, n + 1).
    ///
    /// # Errors
    ///
    /// [`Error::TooLarge`] for n above 10¹⁸, and as [`Self::binomial`].
    pub fn catalan(&self, n: u64) -> Result<u64, Error> {
        check_side(n.into())?;
        let (all, crossing) = (self.binomial(2 * n, n)?, self.binomial(2 * n, n + 1)?);
        Ok(self.binomials.ring().sub(all, crossing))
    }

    pub(crate) fn arithmetic(&self, options: &Options) -> Arithmetic<'_> {
        Arithmetic::modular(&self.binomials, options.limit.bytes)
    }
}
