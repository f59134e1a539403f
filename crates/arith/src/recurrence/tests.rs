use num_bigint::BigUint;

use super::*;
use crate::modular::Ring;
use crate::testing::seeded;
use crate::{BigNumbers, Residues};

const WIDTH: usize = 40;

/// Runs random rows beside plain big numbers, and returns both sums of each row.
fn random_rows<S: Packed<Total = BigUint>>(semiring: &S, largest_factor: u64) -> [Vec<BigUint>; 2] {
    let (mut random, count) = (seeded(11), 3000);
    let mut recurrence = Recurrence::new(semiring, count);
    let mut rows: Vec<(Slot, Vec<BigUint>)> = Vec::new();
    let mut expected = Vec::new();
    for output in 0..count {
        let mut row = vec![BigUint::ZERO; WIDTH];
        let mut terms = Vec::new();
        for (source, values) in &rows {
            let [from, start, cut] = [0; 3].map(|_| random(4) as usize);
            let to = start..WIDTH - 3 - cut;
            let factor = (random(4) == 0).then(|| random(largest_factor + 1));
            for (sum, value) in row[to.clone()].iter_mut().zip(&values[from..]) {
                *sum += value * factor.unwrap_or(1);
            }
            terms.push(Summand {
                source: *source,
                from,
                to,
                factor: factor.map(|factor| semiring.small(factor)),
            });
        }
        let [ones, closed] = [9, 3].map(|longest| {
            let start = random(WIDTH as u64 - longest) as usize;
            start..start + random(longest) as usize
        });
        row[ones.clone()].iter_mut().for_each(|sum| *sum += 1u8);
        row[closed.clone()].fill(BigUint::ZERO);
        let entries = vec![random(2 * WIDTH as u64) as usize];
        row.iter_mut()
            .skip(entries[0])
            .take(1)
            .for_each(|sum| *sum = BigUint::ZERO);
        let ranges = vec![closed];
        let slot = recurrence
            .define(&terms, &[ones], &Closed { entries, ranges })
            .unwrap();
        if let Some(&stride) = [1, -1, 3, -2, 50].get(random(40) as usize) {
            recurrence.accumulate(slot, WIDTH, stride).unwrap();
            let is_summed = |from: usize, to: usize| {
                let gap = to as i64 - from as i64;
                gap % stride == 0 && gap / stride >= 0
            };
            let sum = |to| {
                (0..WIDTH)
                    .filter(|&from| is_summed(from, to))
                    .map(|from| &row[from])
                    .sum()
            };
            row = (0..WIDTH).map(sum).collect();
        }
        recurrence.read(slot, 1..WIDTH, Some(&semiring.small(3)), output);
        expected.push(row[1..].iter().sum::<BigUint>() * 3u8);
        rows.push((slot, row));
        if rows.len() > 3 {
            recurrence.release(rows.remove(0).0);
        }
    }
    assert!(expected[count - 1].bits() > 1000);
    [recurrence.finish().unwrap(), expected]
}

#[test]
fn every_semiring_matches_big_numbers_with_both_kernels() {
    for work in Work::with_each_kernel() {
        for factor in [1, 300, (1 << 28) / 3] {
            let limbs = Limbs::with_growth(3.0 * factor as f64, &work).unwrap();
            let [found, expected] = random_rows(&limbs, factor);
            assert!(found == expected, "{factor}");
        }
        let [found, expected] = random_rows(
            &BigNumbers {
                bits: 1.0,
                work: &work,
            },
            1 << 40,
        );
        assert!(found == expected);
        for modulus in [1, 6, 1_000_000_007, 1 << 31, (1 << 31) + 1, u64::MAX] {
            let ring = Ring::new(modulus);
            let [found, expected] = match modulus <= NarrowResidues::MAX_MODULUS {
                true => random_rows(&NarrowResidues(Residues::new(ring, &work)), 1 << 40),
                false => random_rows(&Residues::new(ring, &work), 1 << 40),
            };
            let reduced = |sums: Vec<BigUint>| sums.into_iter().map(|sum| sum % modulus);
            assert!(reduced(found).eq(reduced(expected)), "{modulus}");
        }
    }
}

#[test]
fn all_maximal_limbs_survive_the_largest_growth() {
    let work = Work::default();
    assert!(Limbs::with_growth(f64::from((1 << 28) + 1), &work).is_none());
    // Doubling and adding 1 sets every bit. Then the growth is used to the full.
    for growth in [2, 1 << 10, 1 << 28] {
        let limbs = Limbs::with_growth(growth as f64, &work).unwrap();
        let (mut recurrence, all) = (Recurrence::new(&limbs, 1), [0..9, 9..3000]);
        let mut slot = recurrence.define(&[], &all, &Closed::default()).unwrap();
        let mut expected = BigUint::ONE;
        for factor in [vec![2; 5000], vec![growth; 50]].concat() {
            let term = Summand {
                source: slot,
                from: 0,
                to: 0..3000,
                factor: Some(factor),
            };
            let next = recurrence
                .define(&[term], &all, &Closed::default())
                .unwrap();
            recurrence.release(std::mem::replace(&mut slot, next));
            expected = expected * factor + 1u8;
        }
        recurrence.read(slot, 0..3000, None, 0);
        assert!(recurrence.finish().unwrap() == [expected * 3000u32]);
    }
}
