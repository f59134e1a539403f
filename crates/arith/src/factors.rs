//! Factors a falling factorial over a factorial without dividing any big number.

use crate::natural::WordPacker;
use crate::primes::{for_each_run, sieve_cost};
use crate::{Cancelled, Cost, Work};

/// The time to strike the divisor's primes out of one term, for terms near 2⁵⁰.
const TERM_NANOS: f64 = 14.0;

const TERM_BYTES: f64 = size_of::<u64>() as f64;

/// The fraction (low + 1)(low + 2)⋯high / divisor!, which is C(high, low) when
/// divisor = high − low.
#[derive(Clone, Copy, Debug)]
pub struct Quotient {
    pub low: u64,
    pub high: u64,
    pub divisor: u64,
}

/// The primes of a denominator, with repeats.
pub type Debt = Vec<u64>;

impl Quotient {
    /// C(n + m, n).
    pub fn lattice(n: u64, m: u64) -> Self {
        Self {
            low: n.max(m),
            high: n + m,
            divisor: n.min(m),
        }
    }

    /// The cost of [`Self::factor`], without its result.
    pub fn cost(self) -> Cost {
        if self.is_thin() {
            self.terms_cost()
        } else {
            sieve_cost(self.high)
        }
    }

    /// A bound on the cost of every quotient with no more terms and no higher ones. A smaller one may
    /// be thin, and so take more memory.
    pub fn cost_bound(self) -> Cost {
        let most_thin_terms = sieve_cost(self.high).nanos / TERM_NANOS;
        self.cost().then(Cost::memory(
            self.terms_cost().bytes.min(most_thin_terms * TERM_BYTES),
        ))
    }

    fn terms_cost(self) -> Cost {
        let terms = (self.high - self.low) as f64;
        Cost {
            nanos: terms * TERM_NANOS,
            bytes: terms * TERM_BYTES,
        }
    }

    fn is_thin(self) -> bool {
        self.terms_cost().nanos < sieve_cost(self.high).nanos
    }

    /// Puts the fraction in lowest terms, and passes the numerator to `emit` in words. They are at
    /// most 2⁶³ unless `high` is larger.
    pub fn factor(self, work: &Work, emit: impl FnMut(u64)) -> Result<Debt, Cancelled> {
        if self.is_thin() {
            self.factor_terms(work, emit)
        } else {
            self.factor_by_primes(work, emit)
        }
    }

    /// Legendre's formula gives the exponent of each prime.
    fn factor_by_primes(self, work: &Work, emit: impl FnMut(u64)) -> Result<Debt, Cancelled> {
        let Self { low, high, divisor } = self;
        let mut debt = Debt::new();
        let mut packer = WordPacker::new(emit);
        let limit = high.max(divisor);
        let runs_from = 4 * (limit.isqrt() + 1);
        for_each_run(limit, work, |mut primes| {
            while let Some(&prime) = primes.first() {
                let [above, below, divided] = [high, low, divisor].map(|n| legendre(n, prime));
                // Well above √limit, long runs of primes share all three quotients.
                let run = if prime > runs_from {
                    let run_end = |n: u64, quotient| n.checked_div(quotient).unwrap_or(limit);
                    let last = run_end(high, above).min(run_end(low, below));
                    let last = last.min(run_end(divisor, divided));
                    primes.partition_point(|&prime| prime <= last)
                } else {
                    1
                };
                let alike;
                (alike, primes) = primes.split_at(run);
                for _ in below + divided..above {
                    alike.iter().for_each(|&prime| packer.push(prime));
                }
                for _ in above..below + divided {
                    debt.extend(alike);
                }
            }
        })?;
        packer.finish();
        Ok(debt)
    }

    /// Divides the primes of divisor! out of the terms, which never sieves as far as `high`.
    fn factor_terms(self, work: &Work, emit: impl FnMut(u64)) -> Result<Debt, Cancelled> {
        let mut terms: Vec<u64> = (self.low..self.high).map(|term| term + 1).collect();
        let mut debt = Debt::new();
        for_each_run(self.divisor, work, |primes| {
            for &prime in primes {
                let mut owed = legendre(self.divisor, prime);
                let mut next_power = Some(prime);
                // Each multiple of this power has lost one `prime` for each lower power.
                while let Some(power) = next_power.filter(|_| owed > 0) {
                    let first = usize::try_from(power - 1 - self.low % power).unwrap_or(usize::MAX);
                    let step = usize::try_from(power).unwrap_or(usize::MAX);
                    for term in terms
                        .iter_mut()
                        .skip(first)
                        .step_by(step)
                        .take(owed as usize)
                    {
                        *term /= prime;
                        owed -= 1;
                    }
                    next_power = power.checked_mul(prime);
                }
                debt.extend((0..owed).map(|_| prime));
            }
        })?;
        work.advance(self.terms_cost().nanos)?;
        let mut packer = WordPacker::new(emit);
        terms.into_iter().for_each(|term| packer.push(term));
        packer.finish();
        Ok(debt)
    }
}

/// The exponent of `prime` in n!.
#[inline]
pub fn legendre(mut n: u64, prime: u64) -> u64 {
    let mut exponent = 0;
    while n >= prime {
        n /= prime;
        exponent += n;
    }
    exponent
}

/// The exponent of `prime` in C(n, k), for k ≤ n. It counts carries, so it is below 64.
#[inline]
pub fn binomial_exponent(n: u64, k: u64, prime: u64) -> u32 {
    (legendre(n, prime) - legendre(k, prime) - legendre(n - k, prime)) as u32
}

#[cfg(test)]
mod tests {
    use num_bigint::BigUint;
    use num_integer::Integer;

    use super::*;
    use crate::primes::KEPT_LIMIT;
    use crate::testing::seeded;

    fn product(factors: impl IntoIterator<Item = u64>) -> BigUint {
        factors.into_iter().map(BigUint::from).product()
    }

    #[test]
    fn both_routes_give_the_fraction_in_lowest_terms() {
        let mut random = seeded(4);
        let work = Work::default();
        let around_kept = KEPT_LIMIT - 1..=KEPT_LIMIT + 2;
        for high in (0..200)
            .chain(around_kept)
            .chain([5000, 983_041, 1_000_003])
        {
            let low = high - random(high.min(1500) + 1);
            let divisor = (high - low + random(9)).saturating_sub(4);
            let quotient = Quotient { low, high, divisor };
            for is_thin in [false, true] {
                let mut words = Vec::new();
                let emit = |word| words.push(word);
                let debt = match is_thin {
                    true => quotient.factor_terms(&work, emit).unwrap(),
                    false => quotient.factor_by_primes(&work, emit).unwrap(),
                };
                let (above, below) = (product(words), product(debt));
                assert_eq!(
                    &above * product(1..=divisor),
                    &below * product(low + 1..=high)
                );
                assert_eq!(above.gcd(&below), BigUint::ONE, "{quotient:?}");
            }
        }
    }
}
