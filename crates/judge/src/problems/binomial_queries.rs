//! What Library Checker's binomial problems share: `T m`, then T pairs `n k`.

use latpath::{Board, Modulus};
use latpath_arith::modular::factorise;
use latpath_text::input::Tokens;
use latpath_text::number::Quantity;
use latpath_text::{Counter, Output, Result};

use crate::case::{Case, Random};
use crate::problem::{JudgeModulus, MaxSize, Problem, Title};
use crate::trial::judging::Judging;

/// Queries answered together. Their cache misses overlap, and this many pay for a full table at once.
const BATCH: u64 = 1 << 18;

/// The length of a hard case, but for the last, whose modulus has six prime factors.
const HARD_QUERIES: u64 = 500;
const MANY_PRIMES: u64 = 720_720;

pub struct BinomialQueries {
    pub title: Title,
    pub most_queries: u64,
    pub largest_n: u64,
    /// Whether m is a prime up to 2³⁰ with n, k < m, or else any number up to 10⁶ with k ≤ n.
    pub is_prime: bool,
    /// The moduli of the edge cases, rising.
    pub moduli: &'static [u64],
}

impl BinomialQueries {
    fn largest_modulus(&self) -> u64 {
        if self.is_prime { 1 << 30 } else { 1_000_000 }
    }

    fn allows_modulus(&self, value: u64) -> bool {
        (1..=self.largest_modulus()).contains(&value)
            && (!self.is_prime || factorise(value) == [(value, 1)])
    }

    fn modulus_at_most(&self, limit: u64) -> Option<u64> {
        (1..=limit).rev().find(|&value| self.allows_modulus(value))
    }

    fn top(&self, modulus: u64, max: u64) -> u64 {
        if self.is_prime {
            max.min(modulus - 1)
        } else {
            max
        }
    }

    fn query(&self, random: &mut Random, top: u64) -> [u64; 2] {
        let n = if random.one_in(2) {
            random.between(0, top)
        } else {
            random.scaled(0, top)
        };
        // Under a small modulus, most binomials with a large k are 0.
        match random.between(0, 7) {
            0 if self.is_prime => [n, random.between(0, top)],
            0..=3 => [n, random.scaled(0, n.min(1000))],
            _ => [n, random.between(0, n)],
        }
    }

    fn queries(&self, random: &mut Random, modulus: u64, max: u64, count: u64) -> Case {
        Case::listing(
            [modulus],
            (0..count).map(|_| self.query(random, self.top(modulus, max))),
        )
    }
}

/// A query with a huge n and k, whose answer is seldom 0. By Kummer's theorem, a prime divides
/// C(n, k) once for each borrow in n − k, in that prime's base.
fn query_with_few_borrows(
    random: &mut Random,
    (prime, exponent): (u64, u32),
    max: u64,
) -> [u64; 2] {
    let n = random.between(max.div_ceil(2), max);
    let places = (0..=n.ilog(prime)).map(|place| prime.pow(place));
    let mut k: u64 = places
        .map(|place| place * random.between(0, n / place % prime))
        .sum();
    // A power of the prime leaves room for some borrows, which a digit raised by 1 may cause.
    for _ in 0..random.between(0, u64::from(exponent / 2)) {
        k += prime.pow(random.between(0, n.ilog(prime).into()) as u32);
    }
    [n, n.min(k)]
}

impl Problem for BinomialQueries {
    fn title(&self) -> Title {
        self.title
    }

    fn answer(&self, input: &mut Tokens, counter: &Counter, output: &Output) -> Result {
        let any = Quantity::any;
        let mut left = input.unsigned(&any("T"))?;
        let modulus = Modulus::new(input.unsigned(&Quantity::MODULUS)?)?;
        counter.announce(format_args!(
            "binomials modulo {}: from factorial tables for each prime power, once they pay for themselves",
            modulus.get()
        ));
        let (mut pairs, batch) = (Vec::new(), if input.is_typed() { 1 } else { BATCH });
        while left > 0 {
            pairs.clear();
            let read = (0..left.min(batch)).try_for_each(|_| {
                pairs.push((input.unsigned(&any("n"))?, input.unsigned(&any("k"))?));
                Result::<()>::Ok(())
            });
            // The queries before a bad one are still answered.
            counter.binomials(&modulus, &pairs, output)?;
            read?;
            left -= pairs.len() as u64;
        }
        Ok(())
    }

    fn modulus(&self) -> JudgeModulus {
        JudgeModulus::InInput
    }

    fn modulus_in(&self, case: &Case) -> Option<u64> {
        let [modulus] = case.head();
        Some(modulus)
    }

    fn judging(&self) -> Judging {
        Judging::tokens(10)
    }

    fn max_size(&self) -> MaxSize {
        MaxSize {
            judges: self.largest_n,
            least: 1,
            most: if self.is_prime {
                100_000_000
            } else {
                Board::MAX_SIDE
            },
        }
    }

    fn usual_cases(&self) -> u64 {
        30
    }

    fn input(&self, case: &Case) -> String {
        format!(
            "{} {}\n{}",
            case.item_count(),
            case.numbers[0],
            case.item_lines()
        )
    }

    fn is_legal(&self, case: &Case, max: u64) -> bool {
        let [modulus] = case.head();
        let allows =
            |[n, k]: [u64; 2]| n.max(k) <= self.top(modulus, max) && (self.is_prime || k <= n);
        (1..=self.most_queries).contains(&case.item_count())
            && self.allows_modulus(modulus)
            && case.items().all(allows)
    }

    fn edge_cases(&self, max: u64) -> Result<Vec<Case>> {
        let corners = |&modulus: &u64| {
            let top = self.top(modulus, max);
            // C(34, 17) and C(35, 17) are just past 31 and 32 bits.
            let small = (0..=6)
                .flat_map(|n| (0..=n).map(move |k| [n, k]))
                .chain([[34, 17], [35, 17]]);
            let large = [
                [top, 0],
                [top, 1],
                [top, top / 2],
                [top, top],
                [u64::from(!self.is_prime), 1],
            ];
            Case::listing([modulus], small.filter(|&[n, _]| n <= top).chain(large))
        };
        let last = self.moduli[self.moduli.len() - 1];
        let longest = self.queries(&mut Random::fixed(), last, max, self.most_queries);
        let smallest = Case::listing([self.moduli[0]], [[0, 0]]);
        Ok([smallest]
            .into_iter()
            .chain(self.moduli.iter().map(corners))
            .chain([longest])
            .collect())
    }

    fn hard_cases(&self, max: u64) -> Vec<Case> {
        // Where n is below a prime modulus, no binomial is 0.
        if self.is_prime {
            return Vec::new();
        }
        let mut random = Random::fixed();
        let mut case = |(modulus, count)| {
            let powers = factorise(modulus);
            let query = |_| {
                let power = random.pick(&powers);
                query_with_few_borrows(&mut random, power, max)
            };
            Case::listing([modulus], (0..count).map(query))
        };
        let short = (self.moduli.iter().filter(|&&modulus| modulus > 1))
            .map(|&modulus| (modulus, HARD_QUERIES));
        let longest = (MANY_PRIMES, self.most_queries);
        short.chain([longest]).map(&mut case).collect()
    }

    fn random_case(&self, random: &mut Random, max: u64) -> Case {
        let drawn = random.scaled(2, self.largest_modulus());
        let modulus = self.modulus_at_most(drawn).unwrap_or(2);
        let count = random.scaled(1, 2000);
        self.queries(random, modulus, max, count)
    }

    fn fitted(&self, mut cut: Case) -> Option<Case> {
        cut.numbers[0] = self.modulus_at_most(self.modulus_in(&cut)?)? as i64;
        Some(cut)
    }

    fn query_name(&self, case: &Case, line: usize) -> Option<String> {
        case.items()
            .nth(line)
            .map(|[n, k]| format!("n = {n}, k = {k}"))
    }

    fn boards(&self, case: &Case) -> Vec<Board> {
        let board = |[n, k]: [u64; 2]| {
            n.checked_sub(k)
                .map_or_else(|| Board::new(0, 0).block(0, 0), |rest| Board::new(rest, k))
        };
        case.items().map(board).collect()
    }
}
