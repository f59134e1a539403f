//! Binomials modulo a prime power that its full table does not reach: the routes, and the choice.

use super::component::{Component, Tables};
use super::falling::{range_nanos, range_product};
use super::sparse::{Design, Sparse};
use crate::factors::{Quotient, binomial_exponent};
use crate::valuation::Valuation;
use crate::{Cancelled, Cost, Work};

/// The time of one modular inverse.
const INVERSE_NANOS: f64 = 300.0;

/// An allowance for the twenty or so divisions around a digit's three factorials; not timed alone.
const SPARSE_DIGIT_NANOS: f64 = 100.0;

#[derive(Clone, Copy)]
enum Route {
    /// n(n − 1)⋯(n − k + 1) / k!, for n below the prime.
    Falling,
    /// The product of the binomial's prime factors.
    Factored,
    /// Three factorials a digit, from the sparse table.
    Sparse,
}

impl Component {
    /// A bound on the cost of [`Self::unit`] for n ≤ top and k ≤ side, with no full table.
    pub fn direct_cost(&self, top: u64, side: u64, sparse: Option<Design>) -> Cost {
        if self.exponent > 1 {
            return match self.route(top, side, sparse) {
                (cost, Route::Factored) => cost.then(Cost::memory(
                    Quotient::lattice(top - side, side).cost_bound().bytes,
                )),
                (cost, _) => cost,
            };
        }
        if top < self.prime {
            return self.route(top, side, sparse).0;
        }
        let (mut cost, mut top, mut side) = (Cost::default(), top, side);
        while side > 0 {
            let digit = top.min(self.prime - 1);
            cost = cost.then(self.route(digit, side.min(digit / 2), sparse).0);
            (top, side) = (top / self.prime, side / self.prime);
        }
        cost
    }

    /// The cheapest route to C(n, k), for k ≤ n / 2.
    fn route(&self, n: u64, k: u64, sparse: Option<Design>) -> (Cost, Route) {
        let mut best = (Quotient::lattice(n - k, k).cost(), Route::Factored);
        let falling_nanos = range_nanos(&self.ring, 2 * k);
        if n < self.prime && falling_nanos <= best.0.nanos {
            best = (Cost::time(falling_nanos), Route::Falling);
        }
        if let Some(design) = sparse {
            let factorial_nanos = design.factorial_nanos(self, n);
            let nanos = self.digits(n) * (3.0 * factorial_nanos + SPARSE_DIGIT_NANOS);
            if nanos < best.0.nanos {
                best = (Cost::time(nanos), Route::Sparse);
            }
        }
        (best.0 + Cost::time(INVERSE_NANOS), best.1)
    }

    /// C(n, k) for k ≤ n.
    pub fn compute(&self, tables: &Tables, n: u64, k: u64, work: &Work) -> Result<u64, Cancelled> {
        let carries = binomial_exponent(n, k, self.prime);
        if carries >= self.exponent {
            return Ok(0);
        }
        let unit = self.unit(tables, n, k, work)?;
        Ok(self.ring.mul(unit, self.prime.pow(carries)))
    }

    /// C(n, k) without its powers of the prime, for k ≤ n.
    pub fn unit(&self, tables: &Tables, n: u64, k: u64, work: &Work) -> Result<u64, Cancelled> {
        if k == 0 || k == n {
            return Ok(1);
        }
        if self.entries_for(n) <= tables.full.len() {
            return Ok(self.split_by_table(&tables.full, n, k, u32::MAX).0);
        }
        if self.exponent == 1 && n >= self.prime {
            let quotient = |digits| self.digit_quotient(tables, digits, work);
            return Ok(self.split_by_digits(n, k, u32::MAX, quotient)?.0);
        }
        let (ring, k) = (&self.ring, k.min(n - k));
        let (cost, route) = self.route(n, k, tables.design());
        self.spend(cost.nanos);
        work.advance(INVERSE_NANOS)?;
        match (route, &tables.sparse) {
            (Route::Falling, _) => {
                let above = range_product(ring, n - k, n, work)?;
                Ok(ring.mul(above, ring.inverse(range_product(ring, 0, k, work)?)))
            }
            (Route::Sparse, Some(sparse)) => self.unit_from_sparse(sparse, n, k, work),
            _ => {
                let (valuation, mut unit) = (Valuation::new(self.prime), 1);
                Quotient::lattice(n - k, k).factor(work, |word| {
                    unit = ring.mul(unit, ring.reduce(valuation.split(word).0));
                })?;
                Ok(unit)
            }
        }
    }

    /// top! / (first! · second!) modulo a prime, as a binomial below it, so that a small `first`
    /// stays cheap. Each is a digit, and top − first − second is 0 or 1 modulo the prime.
    fn digit_quotient(
        &self,
        tables: &Tables,
        [top, first, second]: [u64; 3],
        work: &Work,
    ) -> Result<u64, Cancelled> {
        let ring = &self.ring;
        let uncarried = |whole: u64, a: u64, b: u64| {
            let binomial = self.unit(tables, a + b, a, work)?;
            Ok(ring.mul(binomial, if whole > a + b { whole } else { 1 }))
        };
        if first + second <= top {
            return uncarried(top, first, second);
        }
        // Wilson's theorem: 1/second! = (−1)^(second + 1) · (prime − 1 − second)!.
        let inverse = ring.inverse(uncarried(first, top, self.prime - 1 - second)?);
        Ok([ring.sub(0, inverse), inverse][(second % 2) as usize])
    }

    fn unit_from_sparse(
        &self,
        sparse: &Sparse,
        n: u64,
        k: u64,
        work: &Work,
    ) -> Result<u64, Cancelled> {
        let (ring, mut denominator) = (&self.ring, 1);
        let (numerator, _) = self.split_by_digits(n, k, u32::MAX, |[top, first, second]| {
            work.advance(SPARSE_DIGIT_NANOS)?;
            let [mut above, mut below] = sparse.factorial(self, top, work)?;
            for divisor in [first, second] {
                let [divides, multiplies] = sparse.factorial(self, divisor, work)?;
                (above, below) = (ring.mul(above, multiplies), ring.mul(below, divides));
            }
            denominator = ring.mul(denominator, below);
            Ok(above)
        })?;
        Ok(ring.mul(numerator, ring.inverse(denominator)))
    }
}
