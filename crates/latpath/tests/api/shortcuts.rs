//! Methods that skip most of a board, each against one that does not.

use std::collections::BTreeSet;

use latpath::{BigUint, Board, Error, Modulus, Options, Queries, Sequence, Targets};

use crate::listed::pick;
use crate::reference::{MODULI, Random, Rules, residue};

const MAX: u64 = Board::MAX_SIDE;

fn method(plan: impl ToString) -> String {
    plan.to_string().split(':').next().unwrap().to_owned()
}

#[test]
fn a_narrow_band_is_crossed_at_any_length() {
    // The Fibonacci number F(2n − 1), by doubling: F(2k) = F(k)·(2F(k+1) − F(k)), F(2k+1) = F(k)² + F(k+1)².
    fn fibonacci(index: u64, modulus: &BigUint) -> [BigUint; 2] {
        if index == 0 {
            return [BigUint::ZERO, BigUint::ONE];
        }
        let [a, b] = fibonacci(index / 2, modulus);
        let (even, odd) = (&a * (&b * 2u8 + modulus - &a), &a * &a + &b * &b);
        let pair = if index.is_multiple_of(2) {
            [even, odd]
        } else {
            [odd.clone(), even + odd]
        };
        pair.map(|term| term % modulus)
    }
    for value in MODULI {
        let expected = residue(&fibonacci(2 * MAX - 1, &value.into())[0], value);
        let modulus = Modulus::new(value).unwrap();
        let band = Board::new(MAX, MAX).band(0..=3);
        assert_eq!(band.count_mod(&modulus), Ok(expected));
        // No point meets this condition, but it leaves only the general methods.
        let general = band.avoid("at x%1=1".parse().unwrap());
        assert_eq!(general.count_mod(&modulus), Ok(expected));
    }
    let exact = Board::new(100_000, 100_000)
        .band(0..=3)
        .plan(&Options::new())
        .unwrap();
    assert_eq!(method(&exact), "powers");
    assert_eq!(
        exact.count().unwrap(),
        fibonacci(199_999, &(BigUint::ONE << 200_000))[0]
    );
}

#[test]
fn linked_terms_match_the_recurrence() {
    let (mut random, options, mut ways) = (Random::new(50), Options::new(), BTreeSet::new());
    for index in 0..120 {
        let n = random.between(70, 150);
        let rules = Rules {
            n,
            m: n,
            band: pick(&mut random, &[None, Some((0, 999)), Some((-999, 0))]),
            no_cross: index % 5 == 0,
            diagonal_steps: index % 2 == 0,
            ..Rules::default()
        };
        let (table, first) = (rules.table(), random.between(0, 1) * random.between(0, n));
        let offset = -pick(&mut random, &[0, 0, 0, 1]).min(first);
        let targets = Targets::line(first as u64..=n as u64, 1, offset).unwrap();
        // Primes on both sides of n and of 2n, powers of primes that divide the terms, and the rest.
        let value = pick(
            &mut random,
            &[
                67,
                149,
                151,
                157,
                307,
                64,
                3 * 3 * 25 * 7,
                MODULI[index % MODULI.len()],
            ],
        );
        let modulus = Modulus::new(value).unwrap();
        let series = rules
            .board()
            .series_mod(&targets, &modulus, &options)
            .unwrap();
        let mut terms = 0;
        let visit = |x, y, found| {
            assert_eq!(
                found,
                residue(&table[x as usize][y as usize], value),
                "{series} {x} {y} {rules:?}"
            );
            terms += 1;
            Ok::<_, Error>(())
        };
        series.for_each(visit).unwrap();
        ways.insert(format!("modular {}", method(&series)));
        let series = rules.board().series(&targets, &options).unwrap();
        let visit = |x, y, found: &str| {
            assert_eq!(
                found,
                table[x as usize][y as usize].to_string(),
                "{series} {x} {y} {rules:?}"
            );
            terms += 1;
            Ok::<_, Error>(())
        };
        series.for_each_decimal(visit).unwrap();
        assert_eq!(terms, 2 * (n - first + 1));
        ways.insert(method(&series));
    }
    for way in ["ratio", "recurrence", "modular ratio", "modular recurrence"] {
        assert!(ways.contains(way), "{way}: {ways:?}");
    }
}

#[test]
fn a_recurrence_takes_only_paths_that_return_to_their_line() {
    let (options, mut ways) = (Options::new(), Vec::new());
    for (steps, kept, weight, (x, y)) in [
        ("1,1 1,0 1,-1", "y>=0", 1, (1, 0)),
        ("2,0 1,1 0,2", "x<=y+1", 10, (1, 1)),
        ("1,1 1,0 1,-1", "0<=y<=1000", 2, (1, 0)),
        ("1,1 1,0 1,-1", "x>=0", 3, (1, 0)),
        ("1,1 2,0 1,-1", "y>=0", 6, (2, 0)),
        ("1,0 0,1 1,1", "x>=0", 1, (1, 1)),
        ("1,1 1,0 1,-1", "0<=y<=999", 1, (1, 0)),
        ("1,1 1,0 1,-1", "y>=-1", 1, (1, 0)),
        ("1,2 1,0 1,-1", "y>=0", 1, (1, 0)),
    ] {
        let rules = Board::plane()
            .steps(steps.parse().unwrap())
            .keep(kept.parse().unwrap())
            .weight("A".parse().unwrap(), weight);
        let terms = |rules: Board, modulus: Option<&Modulus>| {
            let board = |n| rules.clone().target(x * n as i64, y * n as i64);
            let (sequence, mut terms) = (
                Sequence::new(0..=2000, board, modulus, &options).unwrap(),
                Vec::new(),
            );
            let keep = |_, counts: &[BigUint]| {
                terms.extend_from_slice(counts);
                Ok::<_, Error>(())
            };
            sequence.for_each(keep).unwrap();
            (method(&sequence), terms)
        };
        let (_, swept) = terms(rules.clone().avoid("at x%1=1".parse().unwrap()), None);
        let (way, exact) = terms(rules.clone(), None);
        assert_eq!(exact, swept, "{kept}");
        for value in [1999, 1_000_000_000, 1 << 63, u64::MAX - 58] {
            let (_, residues) = terms(rules.clone(), Some(&Modulus::new(value).unwrap()));
            assert!(
                residues
                    .into_iter()
                    .eq(swept.iter().map(|count| count % value)),
                "{kept} {value}"
            );
        }
        ways.push(way == "recurrence");
    }
    assert_eq!(ways, [[true; 6].as_slice(), &[false; 3]].concat());
}

#[test]
fn huge_delannoy_numbers_agree_with_their_residues_and_recurrence() {
    let count = |n| Board::new(n, n).diagonal_steps().count().unwrap();
    let n = 20_000;
    let [before, last, next] = [n - 2, n - 1, n].map(count);
    assert_eq!(&next * n, last * (6 * n - 3) - before * (n - 1));
    for value in MODULI.into_iter().chain([19_997, 39_989]) {
        let residue_found = Board::new(n, n)
            .diagonal_steps()
            .count_mod(&Modulus::new(value).unwrap());
        assert_eq!(residue_found, Ok(residue(&next, value)), "{value}");
    }
}

#[test]
fn ends_that_are_shut_in_give_0_at_once() {
    let huge = || Board::new(MAX, MAX);
    assert_eq!(huge().block(1, 0).block(0, 1).count(), Ok(BigUint::ZERO));
    let fence = (0..=9).map(|along| (MAX - along, MAX - 9 + along));
    assert_eq!(huge().blocks(fence.clone()).count(), Ok(BigUint::ZERO));
    assert!(matches!(
        huge().blocks(fence.clone().skip(1)).count(),
        Err(Error::TooLarge(_))
    ));
    assert!(matches!(
        huge().blocks(fence).diagonal_steps().count(),
        Err(Error::TooLarge(_))
    ));
}

#[test]
fn queries_keep_their_answers_and_errors_once_there_is_a_table() {
    let mut random = Random::new(51);
    for value in [None, Some(1_000_000_007)] {
        let rules = Rules {
            n: 130,
            m: 130,
            blocks: (0..150)
                .map(|_| (random.between(2, 80), random.between(2, 80)))
                .chain([(80, 80)])
                .collect(),
            ..Rules::default()
        };
        let (table, modulus) = (
            rules.table(),
            value.map(|value| Modulus::new(value).unwrap()),
        );
        let mut queries = Queries::new(rules.board(), modulus.as_ref(), &Options::new());
        for round in 0..3000 {
            let [n, m] = [0; 2].map(|_| random.between(78, 100 + round / 100) as u64);
            let count = &table[n as usize][m as usize];
            let expected =
                value.map_or(count.to_string(), |value| residue(count, value).to_string());
            match queries.count_decimal(n, m) {
                Err(Error::Invalid(_)) => assert!(n.min(m) < 80),
                found => assert_eq!((found, n.min(m) >= 80), (Ok(&expected[..]), true)),
            }
        }
        assert!(
            format!("{queries:?}").contains("table: Some"),
            "{queries:?}"
        );
    }
}

#[test]
fn listing_needs_no_table_of_counts() {
    let side = 200_000;
    let paths = Board::new(side, side)
        .block(side, 0)
        .block(5, 0)
        .paths()
        .unwrap();
    let expected = format!(
        "DDDDR{}{}",
        "D".repeat(side as usize - 4),
        "R".repeat(side as usize - 1)
    );
    assert!(paths.iter().next().unwrap().to_string() == expected);
    assert!(matches!(paths.nth(&BigUint::ONE), Err(Error::TooLarge(_))));
}

#[test]
fn leaps_find_the_path_that_single_steps_rank() {
    let mut random = Random::new(52);
    for board in [
        Board::new(3000, 3100),
        Board::new(3000, 2990).band(-1..),
        Board::new(3000, 3000).no_cross(),
        Board::new(9000, 700).band(-3..).no_cross(),
    ] {
        let (paths, count) = (board.paths().unwrap(), board.count().unwrap());
        let shares =
            (0..4).map(|_| &count * random.between(0, 1 << 40) as u64 / ((1u64 << 40) + 1));
        let sampled = paths.sample(3).unwrap().next().unwrap();
        let drawn = paths.rank(&sampled).unwrap();
        let ranks = [
            BigUint::ZERO,
            &count - 1u8,
            &count / 2u8,
            &count / 2u8 - 1u8,
            drawn,
        ];
        for rank in shares.chain(ranks) {
            assert_eq!(paths.rank(&paths.nth(&rank).unwrap()), Ok(rank));
        }
    }
}
