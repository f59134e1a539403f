//! Primes in order.

use once_cell::sync::Lazy;

use crate::{Cancelled, Cost, Work};

/// Primes up to here are sieved once and kept, so that a small count sets up no sieve.
pub const KEPT_LIMIT: u64 = 1 << 16;

/// Up to here a whole sieve is built at once, in 2 MiB and some milliseconds. Beyond it primes are
/// streamed, so that memory stays small and progress is reported.
const WHOLE_LIMIT: u64 = 1 << 26;

/// Primes handed over at once: 32 KiB of them.
const RUN: usize = 4096;

/// The time to sieve a number and visit it if it is a prime.
const NANOS_PER_NUMBER: f64 = 0.45;

/// The sieve has a bit for each number that is coprime to 30.
const NUMBERS_PER_BYTE: f64 = 30.0;

static KEPT: Lazy<Vec<u64>> = Lazy::new(|| {
    let sieve = primal::Sieve::new(KEPT_LIMIT as usize);
    let primes = sieve.primes_from(0).map(|prime| prime as u64);
    primes.take_while(|&prime| prime <= KEPT_LIMIT).collect()
});

/// The cost of visiting the primes up to `limit`.
pub fn sieve_cost(limit: u64) -> Cost {
    Cost {
        nanos: limit as f64 * NANOS_PER_NUMBER,
        // A limit past `usize` is priced at the whole address space, which is never granted.
        bytes: usize::try_from(limit).map_or(usize::MAX as f64, |_| {
            limit.min(WHOLE_LIMIT) as f64 / NUMBERS_PER_BYTE
        }),
    }
}

/// Calls `visit` with every prime up to `limit`, in rising runs.
pub fn for_each_run(
    limit: u64,
    work: &Work,
    mut visit: impl FnMut(&[u64]),
) -> Result<(), Cancelled> {
    visit(&KEPT[..KEPT.partition_point(|&prime| prime <= limit)]);
    if limit <= KEPT_LIMIT {
        return work.advance(sieve_cost(limit).nanos);
    }
    let limit = usize::try_from(limit).expect("the memory estimate rules this out");
    if limit <= WHOLE_LIMIT as usize {
        return in_runs(
            primal::Sieve::new(limit).primes_from(KEPT_LIMIT as usize),
            limit,
            work,
            visit,
        );
    }
    in_runs(primal::Primes::all().skip(KEPT.len()), limit, work, visit)
}

fn in_runs(
    primes: impl Iterator<Item = usize>,
    limit: usize,
    work: &Work,
    mut visit: impl FnMut(&[u64]),
) -> Result<(), Cancelled> {
    let mut primes = primes.take_while(|&prime| prime <= limit);
    let mut run = Vec::new();
    loop {
        run.clear();
        run.extend(primes.by_ref().take(RUN).map(|prime| prime as u64));
        let (Some(first), Some(last)) = (run.first(), run.last()) else {
            return Ok(());
        };
        work.advance(sieve_cost(last - first).nanos)?;
        visit(&run);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_route_gives_the_known_number_of_primes() {
        // 2¹⁶ + 1 is a prime, and the next one after 2²⁶ is 2²⁶ + 15.
        let kept = [(1, 0), (2, 1), (KEPT_LIMIT, 6542), (KEPT_LIMIT + 1, 6543)];
        let whole = [(0, 3_957_809), (14, 3_957_809), (15, 3_957_810)]
            .map(|(past, count)| (WHOLE_LIMIT + past, count));
        for (limit, expected) in kept.into_iter().chain(whole) {
            let mut count = 0;
            for_each_run(limit, &Work::default(), |run| count += run.len()).unwrap();
            assert_eq!(count, expected, "{limit}");
        }
    }
}
