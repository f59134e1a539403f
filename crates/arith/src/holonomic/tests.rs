use num_bigint::{BigInt, BigUint};
use num_integer::Integer as _;

use super::*;
use crate::modular::Ring;
use crate::testing::{MODULI, seeded};
use crate::{BINARY, DECIMAL, Integer, Integers, Work};

fn polynomial(coefficients: &[i64]) -> Polynomial {
    coefficients.iter().copied().collect()
}

fn recurrence(relation: &[&[i64]]) -> Recurrence {
    Recurrence::new(relation.iter().map(|own| polynomial(own)).collect())
}

/// Motzkin's numbers by their convolution, with every other sign turned.
fn signed_motzkin(count: usize) -> Vec<BigInt> {
    let mut terms = vec![BigInt::ONE; 2];
    for n in 2..count {
        let pairs: BigInt = (0..n - 1).map(|k| &terms[k] * &terms[n - 2 - k]).sum();
        terms.push(pairs + &terms[n - 1]);
    }
    terms
        .into_iter()
        .zip([1, -1].into_iter().cycle())
        .map(|(term, sign)| term * sign)
        .collect()
}

fn signed_motzkin_recurrence() -> Recurrence {
    recurrence(&[&[2, 1], &[1, 2], &[3, -3]])
}

#[test]
fn factors_are_those_that_were_multiplied() {
    let mut random = seeded(5);
    for _ in 0..60 {
        let mut linear = Vec::from_iter((0..random(5)).map(|_| {
            let own = polynomial(&[
                random(1 << 40) as i64 % 10i64.pow(random(12) as u32) - 5,
                1 + random(6) as i64,
            ]);
            (own.primitive(), 1 + random(4) as usize)
        }));
        linear.sort_by_key(|(own, _)| (own[1].clone(), -&own[0]));
        linear.dedup_by_key(|(own, _)| own.clone());
        let rootless = polynomial(&[7 * (1 + random(1000) as i64), 0, 7]);
        let product = |power: fn(usize) -> usize, first: &Polynomial| {
            let each = linear
                .iter()
                .flat_map(|(own, count)| std::iter::repeat_n(own, power(*count)));
            each.fold(first.clone(), |product, own| &product * own)
        };
        let (whole, one) = (product(|count| count, &-&rootless), polynomial(&[1]));
        assert_eq!(whole.linear_factors(), (linear.clone(), -&rootless));
        assert_eq!(whole.square_part(), product(|count| count / 2, &one));
        assert_eq!(
            whole.gcd(&product(
                |count| count.min(2),
                &polynomial(&[14, 0, 0, 0, 14])
            )),
            product(|count| count.min(2), &polynomial(&[7]))
        );
    }
}

#[test]
fn each_kernel_finds_the_relations_of_motzkins_numbers() {
    let terms = signed_motzkin(70);
    for work in Work::with_each_kernel() {
        let find = |ansatz: Ansatz| {
            let mut primes = Primes::default();
            let ring = primes.ring();
            let fit = ansatz
                .fit(&residues(&terms, &ring), &ring, &work)
                .unwrap()?;
            Ok(fit.lift(&terms, &mut primes, &work).unwrap().unwrap())
        };
        assert_eq!(
            find(Ansatz::Recurrence(2)).map(Recurrence::new),
            Ok(signed_motzkin_recurrence())
        );
        assert_eq!(
            find(Ansatz::Equation(3)),
            Ok([&[1][..], &[-1, -1], &[0, 0, 1], &[]]
                .map(polynomial)
                .to_vec())
        );
        // 69 conditions are shared by two rows.
        assert_eq!(find(Ansatz::Recurrence(1)), Err(34usize));
    }
}

fn check_leaps<const BASE: u32>(recurrence: &Recurrence, known: &[BigInt], indices: &[u64]) {
    let (work, mut stepping) = (Work::default(), Cursor::new(recurrence, known, &BigInts));
    let integers = Integers::<BASE>::new(&work);
    for &index in indices {
        let expected = (stepping.next..=index)
            .map(|_| stepping.step().unwrap())
            .last()
            .unwrap();
        let mut cursor = Cursor::new(recurrence, known, &integers);
        cursor.leap_to(index).unwrap();
        assert!(cursor.step() == Ok(Integer::from(&expected)), "{index}");
        for modulus in MODULI {
            let ring = Ring::new(modulus);
            let mut cursor = ResidueCursor::new(recurrence, known, &ring, &work);
            let residue = cursor.leap_to(index).and_then(|()| cursor.batch(index + 1));
            match recurrence.first_non_unit(known.len() as u64, &ring) {
                Some(first) if first <= index => {
                    assert!(residue.is_err(), "{index} modulo {modulus}")
                }
                _ => assert_eq!(
                    residue.map(|batch| batch[0].into()),
                    Ok(expected.mod_floor(&modulus.into()))
                ),
            }
        }
    }
}

#[test]
fn steps_give_the_terms_and_leaps_match_them() {
    let (terms, motzkin) = (signed_motzkin(200), signed_motzkin_recurrence());
    let mut cursor = Cursor::new(&motzkin, &terms[..2], &BigInts);
    assert!(
        terms[2..]
            .iter()
            .all(|term| cursor.step().as_ref() == Ok(term))
    );
    let indices = [3, 4, 5, 120, 121, 1030, 6000, 50_000];
    check_leaps::<DECIMAL>(&motzkin, &terms[..3], &indices);
    check_leaps::<BINARY>(&motzkin, &terms[..3], &indices[..7]);
    check_leaps::<DECIMAL>(
        &recurrence(&[&[1], &[2], &[], &[-7]]),
        &terms[..3],
        &indices[..7],
    );
    check_leaps::<DECIMAL>(&recurrence(&[&[1]]), &terms[..3], &indices[..4]);
}

#[test]
fn a_fraction_or_a_root_halts_a_cursor() {
    let (halving, work) = (recurrence(&[&[2], &[-3]]), Work::default());
    let known = [BigInt::from(BigUint::ONE << 3000)];
    let integers = Integers::<DECIMAL>::new(&work);
    let mut cursor = Cursor::new(&halving, &known, &integers);
    assert_eq!(cursor.leap_to(3001), Ok(()));
    assert_eq!(cursor.step(), Err(Halt::Fractional(3001)));
    assert_eq!(
        Cursor::new(&halving, &known, &integers).leap_to(3002),
        Err(Halt::Fractional(3001))
    );

    let falling = recurrence(&[&[-2, 1], &[1, -1]]);
    let mut cursor = Cursor::new(&falling, &known, &BigInts);
    assert_eq!(
        (cursor.step(), cursor.step()),
        (Ok(BigInt::ZERO), Err(Halt::Singular(2)))
    );
    assert_eq!(falling.singularities(), [2]);
}

/// Its coefficients, up to an index, by multiplying out.
fn expanded(polynomial: &Polynomial, exponent: u32, len: usize) -> Polynomial {
    (0..exponent).fold(Polynomial::constant(1), |power, _| {
        power.truncated_product(polynomial, len)
    })
}

#[test]
fn powers_match_their_expansions_exactly_and_under_every_kind_of_modulus() {
    use super::{ExactCoefficients, PowerSeries, ResidueCoefficients};
    use crate::modular::Binomials;

    let (work, len) = (Work::default(), 1300);
    let [first, second] = [vec![1u64, 3, 0, u64::MAX], vec![1, 10]].map(Polynomial::from_iter);
    let product = expanded(&first, 40, len).truncated_product(&expanded(&second, 1200, len), len);
    // The Motzkin numbers are the coefficients of √(1 − 2z − 3z²) over −2, from z² on.
    let mut motzkin = Vec::from_iter([0, 0, 1, 1].map(BigInt::from));
    while motzkin.len() < 300 {
        let known = &motzkin[2..motzkin.len() - 1];
        let pairs: BigInt = known
            .iter()
            .zip(known.iter().rev())
            .map(|(a, b)| a * b)
            .sum();
        motzkin.push(pairs + &motzkin[motzkin.len() - 1]);
    }
    let root = PowerSeries::new(&[(Polynomial::from_iter([1, -2, -3]), 1)], -2);
    let powers = PowerSeries::new(&[(first, 80), (second, 2400)], 1);
    for (series, expected) in [(powers, product.to_vec()), (root, motzkin)] {
        let reach = expected.len() as u64 - 1;
        for indices in [
            vec![2, 2, 3, 9, 256, reach],
            vec![reach],
            Vec::from_iter(2..=reach),
        ] {
            let mut exact = ExactCoefficients::<{ crate::BINARY }>::new(series.clone(), &work);
            for &index in &indices {
                let coefficient = num_bigint::BigUint::from(&exact.at(index, 1e6).unwrap());
                assert_eq!(&coefficient, expected[index as usize].magnitude());
            }
            for modulus in crate::testing::MODULI
                .into_iter()
                .chain([1 << 63, 3u64.pow(40)])
            {
                let binomials = Binomials::new(modulus);
                let mut residues = ResidueCoefficients::new(&series, &binomials, reach, &work);
                for &index in &indices {
                    let expected = super::residue(&expected[index as usize], binomials.ring());
                    assert_eq!(residues.at(index), Ok(expected), "{index} modulo {modulus}");
                }
            }
        }
    }
}
