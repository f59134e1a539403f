use num_bigint::BigUint;

use super::factorise::factorise;
use super::*;
use crate::testing::{lattice, seeded};

const MODULI: [u64; 18] = [
    1,
    2,
    4,
    8,
    9,
    97,
    1 << 19,
    720_720,
    1_000_000_007,
    (1 << 32) - 5,
    (1 << 32) - 1,
    1 << 32,
    (1 << 32) + 15,
    3u64.pow(40),
    1 << 63,
    4_294_967_291 * 4_294_967_279,
    u64::MAX - 58,
    u64::MAX,
];

fn residue(value: BigUint, modulus: u64) -> u64 {
    (value % modulus).try_into().unwrap()
}

#[test]
fn rings_match_wide_arithmetic() {
    let mut random = seeded(7);
    for modulus in MODULI {
        let (ring, wide) = (Ring::new(modulus), u128::from(modulus));
        let values: Vec<u64> = (0..40)
            .map(|_| random(modulus))
            .chain([0, modulus - 1])
            .collect();
        for &a in &values {
            assert_eq!(ring.reduce(!a), !a % modulus);
            for &b in &values {
                let (x, y) = (u128::from(a), u128::from(b));
                let expected = [x + y, x + wide - y, x * y].map(|value| (value % wide) as u64);
                assert_eq!([ring.add(a, b), ring.sub(a, b), ring.mul(a, b)], expected);
            }
        }
    }
}

#[test]
fn factorises_squares_semiprimes_and_strong_pseudoprimes() {
    assert_eq!(factorise(1), []);
    assert_eq!(factorise(4_294_967_291u64.pow(2)), [(4_294_967_291, 2)]);
    assert_eq!(factorise(3_215_031_751), [(151, 1), (751, 1), (28_351, 1)]);
    let pseudoprime = [(149_491, 1), (747_451, 1), (34_233_211, 1)];
    assert_eq!(factorise(3_825_123_056_546_413_051), pseudoprime);
    for value in 1..30_000 {
        let powers = factorise(value);
        assert_eq!(
            powers.iter().map(|&(p, e)| p.pow(e)).product::<u64>(),
            value
        );
        assert!(
            powers
                .iter()
                .all(|&(p, _)| (2..=p.isqrt()).all(|d| p % d != 0))
        );
    }
}

#[test]
fn binomials_match_exact_ones_with_and_without_tables() {
    let mut random = seeded(8);
    let work = Work::default();
    let mut cases: Vec<(u64, u64)> = (0..20).flat_map(|n| (0..=n).map(move |k| (n, k))).collect();
    for top in [300, 40_000, 10u64.pow(18), u64::MAX] {
        cases.extend((0..40).map(|_| (top - random(top / 2), random(150))));
    }
    cases.push((u64::MAX, 3));
    for modulus in MODULI {
        for top in [0, 16_500, 40_000, 1 << 19] {
            let binomials = Binomials::new(modulus);
            for top in [top / 3, top] {
                let demand = Demand {
                    count: 1e9,
                    top,
                    side: top / 2,
                };
                binomials.prepare(demand, 1e9, &work).unwrap();
            }
            let prepared = binomials.prepare(Demand::default(), 1e9, &work).unwrap();
            for &(n, k) in &cases {
                let expected = residue(lattice(n - k, k), modulus);
                assert_eq!(
                    prepared.binomial(n, k, &work),
                    Ok(expected),
                    "C({n}, {k}) % {modulus}"
                );
                assert!(n > top || top == 0 || binomials.look_up(n, k) == Some(expected));
            }
        }
    }
}

#[test]
fn a_table_is_built_once_the_work_without_it_passes_its_cost() {
    let (binomials, work) = (Binomials::new(1_000_000_007), Work::default());
    let demand = Demand {
        count: 1.0,
        top: 100_000,
        side: 1000,
    };
    let calls = (0..10_000).take_while(|_| {
        let prepared = binomials.prepare(demand, 1e9, &work).unwrap();
        prepared.binomial(100_000, 1000, &work).unwrap();
        binomials.look_up(100_000, 1000).is_none()
    });
    assert!((10..1000).contains(&calls.count()));
}

#[test]
fn chains_follow_exact_terms_through_multiples_of_every_prime() {
    let (mut random, work) = (seeded(10), Work::default());
    for modulus in MODULI {
        let far = modulus.clamp(500, u64::MAX - 500);
        for (n, k) in [(90, 0), (700, 333), (far + 7, 20), (u64::MAX, 97)] {
            for top in [0, 40_000] {
                let (binomials, count, side) = (Binomials::new(modulus), 1e9, top / 2);
                let prepared = binomials.prepare(Demand { count, top, side }, 1e9, &work);
                let mut chain = prepared.unwrap().chain(n, k, &work).unwrap();
                let (mut term, mut sum) = (lattice(n - k, k), BigUint::ZERO);
                let mut expected = Vec::new();
                for k in k..k + 60 {
                    chain.mark();
                    chain.add_to_sum();
                    expected.push(residue(term.clone(), modulus));
                    sum += &term;
                    if random(20) == 0 {
                        assert_eq!(chain.take_marked(), std::mem::take(&mut expected));
                    }
                    // The value is a fraction between the two calls.
                    let (weight, detour) = (1 + random(3), 1 + random(u64::MAX));
                    chain.scale(&[], &[k + 1, detour, modulus]);
                    chain.scale(&[modulus, n - k, weight, detour], &[]);
                    term = term * (n - k) * weight / (k + 1);
                }
                assert_eq!(chain.take_marked(), expected, "C({n}, {k}) % {modulus}");
                assert_eq!(chain.sum(), residue(sum, modulus));
            }
        }
    }
}
