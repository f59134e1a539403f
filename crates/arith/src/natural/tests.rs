use std::num::NonZeroUsize;

use num_bigint::BigUint;

use super::multiply::{Multiplier, SCHOOLBOOK_LIMBS};
use super::product::{LEAF_WORDS, PARALLEL_RUNS, RUN_LIMBS};
use super::*;
use crate::Work;
use crate::simd::LANES;
use crate::testing::seeded;

fn value<const BASE: u32>(limbs: &[u32]) -> BigUint {
    match limbs {
        [] => BigUint::ZERO,
        [limb] => {
            assert!(*limb < BASE);
            BigUint::from(*limb)
        }
        _ => {
            let (low, high) = limbs.split_at(limbs.len() / 2);
            value::<BASE>(low) + value::<BASE>(high) * BigUint::from(BASE).pow(low.len() as u32)
        }
    }
}

fn big<const BASE: u32>(number: &Natural<BASE>) -> BigUint {
    assert_ne!(number.limbs.last(), Some(&0));
    value::<BASE>(&number.limbs)
}

/// A random number, the largest one, and a power of the base: the last two make carries run.
fn samples<const BASE: u32>(len: usize) -> [Natural<BASE>; 3] {
    let mut random = seeded(len as u64);
    [
        (0..len).map(|_| random(BASE.into()) as u32).collect(),
        vec![BASE - 1; len],
        (0..len).map(|index| u32::from(index + 1 == len)).collect(),
    ]
    .map(Natural::from_limbs)
}

fn check_arithmetic<const BASE: u32>() {
    let edges = [
        1,
        LANES,
        2 * LANES,
        SCHOOLBOOK_LIMBS,
        2 * SCHOOLBOOK_LIMBS,
        1024,
    ];
    let lengths = edges.iter().flat_map(|&edge| edge - 1..=edge + 1);
    let numbers: Vec<_> = lengths
        .flat_map(samples::<BASE>)
        .map(|n| (big(&n), n))
        .collect();
    for (index, (a_value, a)) in numbers.iter().enumerate() {
        for (b_value, b) in &numbers[index..] {
            let products = Work::with_each_kernel().into_iter();
            let mut products = products.map(|work| a.mul(b, &work).unwrap());
            let first = products.next().unwrap();
            assert_eq!(big(&first), a_value * b_value);
            assert!(products.all(|product| product == first));
            let mut sum = a.clone();
            sum += b;
            assert_eq!(big(&sum), a_value + b_value);
            sum -= a;
            assert_eq!(&sum, b);
        }
        for word in [1, 7, BASE.into(), 1 << 34, 1 << 35, MAX_WORD - 1, MAX_WORD] {
            let mut scaled = a.clone();
            scaled.mul_word(word);
            assert_eq!(big(&scaled), a_value * word);
            scaled.div_exact(word);
            assert_eq!(&scaled, a);
        }
    }
}

#[test]
fn decimal_arithmetic_matches_num_bigint() {
    check_arithmetic::<DECIMAL>();
}

#[test]
fn binary_arithmetic_matches_num_bigint() {
    check_arithmetic::<BINARY>();
}

#[test]
fn products_past_the_longest_transform_are_split() {
    let mut multiplier = Multiplier::default();
    multiplier.longest_transform = 600;
    for (a_len, b_len) in [(300, 300), (300, 301), (2000, 1500), (200, 3000)] {
        for (a, b) in samples::<DECIMAL>(a_len).iter().zip(&samples(b_len)) {
            let product = multiplier.multiply::<DECIMAL>(&a.limbs, &b.limbs, &Work::default());
            assert_eq!(big(&product.unwrap()), big(a) * big::<DECIMAL>(b));
        }
    }
}

#[test]
fn conversions_round_trip() {
    for len in 0..40 {
        for number in samples::<DECIMAL>(len) {
            assert_eq!(number.to_decimal(), big(&number).to_string());
            assert_eq!(Natural::from(&big(&number)), number);
        }
        for number in samples::<BINARY>(len) {
            assert_eq!(big(&number), BigUint::from(&number));
        }
    }
}

#[test]
fn trees_match_a_running_product_and_only_large_ones_start_threads() {
    let mut random = seeded(3);
    let cores = std::thread::available_parallelism().unwrap().get();
    // A word has about two limbs.
    let run = RUN_LIMBS / 2;
    let short = (0..=LEAF_WORDS + 1).chain(run - 8..run + 3);
    for len in short.chain([2, 3, 5, PARALLEL_RUNS - 3, PARALLEL_RUNS + 3].map(|runs| runs * run)) {
        let words: Vec<u64> = (0..len).map(|_| 1 + random(1 << 61)).collect();
        let expected: BigUint = words.iter().map(|&word| BigUint::from(word)).product();
        for threads in [1, 2] {
            let work = Work::new(NonZeroUsize::new(threads), None);
            assert_eq!(
                big(&Natural::<DECIMAL>::product(&words, &work).unwrap()),
                expected
            );
            assert_eq!(
                big(&Natural::<BINARY>::product(&words, &work).unwrap()),
                expected
            );
            assert_eq!(
                work.started_threads(),
                len >= PARALLEL_RUNS * run && threads.min(cores) > 1
            );
        }
    }
}
