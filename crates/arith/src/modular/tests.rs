use num_bigint::BigUint;

use super::factorise::factorise;
use super::*;
use crate::testing::{MODULI, lattice, seeded};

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
                let double = u128::from(!a) << 64 | u128::from(!b);
                assert_eq!(u128::from(ring.reduce_wide(double)), double % wide);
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
    assert!((10..5000).contains(&calls.count()));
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

/// Prepares for a few binomials, as a board does, and checks which table that builds.
fn with_sparse_tables<'a>(binomials: &'a Binomials, top: u64, work: &Work) -> Prepared<'a> {
    let (count, side) = (300.0, top / 2);
    let prepared = binomials.prepare(Demand { count, top, side }, 2e6, work);
    let prepared = prepared.unwrap();
    assert!(prepared.tables.iter().any(|tables| tables.sparse.is_some()));
    prepared
}

fn chain_start(prepared: &Prepared, (n, k): (u64, u64), divisor: &[u64], work: &Work) -> u64 {
    let mut chain = prepared.chain(n, k, work).unwrap();
    chain.scale(&[], divisor);
    chain.add_to_sum();
    chain.sum()
}

#[test]
fn sparse_tables_match_full_ones_at_every_size_of_n() {
    let mut random = seeded(13);
    let top = 2 * 10u64.pow(18);
    let powers = [
        (2, 19),
        (3, 12),
        (13, 5),
        (521, 2),
        (524_287, 1),
        (524_309, 1),
    ];
    for (prime, exponent) in powers {
        let modulus = u64::pow(prime, exponent);
        let (full, sparse) = (Binomials::new(modulus), Binomials::new(modulus));
        for work in Work::with_each_kernel() {
            let (count, side) = (1e12, top / 2);
            let full = full
                .prepare(Demand { count, top, side }, 1e9, &work)
                .unwrap();
            assert_eq!(full.tables[0].full.len(), modulus);
            let sparse = with_sparse_tables(&sparse, top, &work);
            let mut tops = vec![modulus - 1, modulus, modulus + 1, modulus * modulus, top];
            tops.extend((0..100).map(|shift| random(top >> (shift % 50))));
            for n in tops {
                let k = random(n + 1);
                assert_eq!(sparse.binomial(n, k, &work), full.binomial(n, k, &work));
                let primes = vec![prime; crate::factors::binomial_exponent(n, k, prime) as usize];
                let [sparse, full] =
                    [&sparse, &full].map(|prepared| chain_start(prepared, (n, k), &primes, &work));
                assert_eq!(sparse, full, "C({n}, {k}) % {modulus}");
            }
        }
    }
}

#[test]
fn sparse_tables_match_factoring_under_moduli_that_no_full_table_fits() {
    let (mut random, work) = (seeded(14), Work::default());
    let top = 1_000_003;
    let primes = [
        999_983,
        top,
        1_000_033,
        2_000_003,
        998_244_353,
        (1 << 61) - 1,
    ];
    let powers = [
        1 << 63,
        3u64.pow(40),
        10u64.pow(18),
        99_991u64.pow(3),
        997u64.pow(6),
    ];
    for modulus in primes.into_iter().chain(powers).chain([1009u64.pow(6)]) {
        let (plain, sparse) = (Binomials::new(modulus), Binomials::new(modulus));
        let plain = plain.prepare(Demand::default(), 0.0, &work).unwrap();
        let sparse = with_sparse_tables(&sparse, top, &work);
        // The last two are past the samples.
        for n in [top / 2 + random(top / 2), top - 1, top, top + 3000, 3 * top] {
            let k = n / 4 + random(n / 2);
            let expected = plain.binomial(n, k, &work).unwrap();
            assert_eq!(
                sparse.binomial(n, k, &work),
                Ok(expected),
                "{n} % {modulus}"
            );
            assert_eq!(chain_start(&sparse, (n, k), &[], &work), expected);
        }
    }
}

#[test]
fn huge_binomials_match_other_programs() {
    let work = Work::default();
    // From SymPy's `binomial_mod` and FLINT's `n_factorial_mod2_preinv`.
    for (top, side, modulus, expected) in [
        (10u64.pow(18), 5 * 10u64.pow(17), 1 << 30, 486_539_264),
        (
            1_135_951_006_097_486_908,
            438_664_983_666_283_899,
            1 << 63,
            3_627_499_897_546_080_256,
        ),
        (
            1_544_461_693_100_611_747,
            437_666_554_764_512_283,
            3u64.pow(40),
            6_197_189_691_211_398_036,
        ),
        (
            1_307_058_226_200_110_381,
            117_859_889_551_590_050,
            99_991u64.pow(3),
            481_048_504_837_721,
        ),
        (700_000_000, 300_000_000, 998_244_353, 706_494_594),
    ] {
        let (binomials, count) = (Binomials::new(modulus), 1.0);
        let demand = Demand { count, top, side };
        assert!(binomials.cost(demand, 1e9).nanos < 1e8);
        let prepared = binomials.prepare(demand, 1e9, &work).unwrap();
        assert_eq!(prepared.binomial(top, side, &work), Ok(expected));
    }
}

#[test]
fn samples_are_shared_and_grow_finer_with_use() {
    let (binomials, work) = (Binomials::new(998_244_353), Work::default());
    let (count, top, side) = (1.0, 200_000_000, 70_000_000);
    let demand = Demand { count, top, side };
    let mut costs = Vec::new();
    for _ in 0..3000 {
        costs.push(binomials.cost(demand, 1e8).nanos);
        let prepared = binomials.prepare(demand, 1e8, &work).unwrap();
        prepared.binomial(top, side, &work).unwrap();
    }
    let builds = costs.iter().filter(|&&cost| cost > 10.0 * costs[1]).count();
    assert!((2..6).contains(&builds), "{builds}");
    assert!(costs[2990..].iter().any(|&cost| cost < 0.75 * costs[1]));
}

#[test]
fn a_cancelled_sparse_table_is_not_kept_and_none_passes_the_memory_limit() {
    let (count, top, side) = (1.0, 10u64.pow(11), 10u64.pow(10));
    let demand = Demand { count, top, side };
    for modulus in [(1 << 61) - 1, 10_000_019u64.pow(2)] {
        let binomials = Binomials::new(modulus);
        let before = binomials.cost(demand, 1e9);
        let work = Work::new(None, Some(&|_| Err(Cancelled)));
        assert!(binomials.prepare(demand, 1e9, &work).is_err());
        assert_eq!(binomials.cost(demand, 1e9), before);
        assert!(binomials.cost(demand, 1e4).nanos > 10.0 * before.nanos);
    }
}
