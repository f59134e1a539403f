//! Determinants of square matrices, given row after row.

use num_bigint::{BigInt, BigUint};

use crate::modular::Ring;
use crate::{Cancelled, Cost, Work};

/// One entry of one row operation under a modulus, checked on a 400×400 matrix modulo 2⁶¹ − 1.
const RESIDUE_ENTRY_NANOS: f64 = 4.0;

/// One exact entry whose size is w words takes this times w to Karatsuba's exponent, checked on 20
/// paths of 2000 steps.
const EXACT_ENTRY_NANOS: f64 = 12.0;
const KARATSUBA_EXPONENT: f64 = 1.6;

/// After k rounds an entry is a minor of k rows. Most entries are met early, at this share of them.
const TYPICAL_ROUND: f64 = 0.25;

const WORD_BITS: f64 = u64::BITS as f64;

/// The cost of [`determinant`] for entries of `bits` bits, or for residues if that is `None`.
pub fn determinant_cost(side: usize, bits: Option<f64>) -> Cost {
    let words = bits.map(|bits| bits * side as f64 * TYPICAL_ROUND / WORD_BITS + 1.0);
    let entries = (side as f64).powi(2);
    Cost {
        nanos: entries * side as f64 / 3.0 * entry_nanos(words),
        // The last minors are twice the typical size.
        bytes: entries
            * (size_of::<BigInt>() as f64 + 2.0 * words.unwrap_or(0.0) * size_of::<u64>() as f64),
    }
}

fn entry_nanos(words: Option<f64>) -> f64 {
    words.map_or(RESIDUE_ENTRY_NANOS, |words| {
        EXACT_ENTRY_NANOS * words.powf(KARATSUBA_EXPONENT)
    })
}

/// The determinant, exactly or under any modulus. An exact one must not be negative.
pub fn determinant(
    entries: Vec<BigUint>,
    ring: Option<&Ring>,
    work: &Work,
) -> Result<BigUint, Cancelled> {
    let side = entries.len().isqrt();
    match ring {
        None => {
            let exact = exact(rows(entries.into_iter().map(BigInt::from), side), work)?;
            Ok(exact.to_biguint().expect("the determinant is a count"))
        }
        Some(ring) => {
            let residues = entries.iter().map(|entry| ring.reduce_big(entry));
            Ok(modular(rows(residues, side), ring, work)?.into())
        }
    }
}

fn rows<T>(mut entries: impl Iterator<Item = T>, side: usize) -> Vec<Vec<T>> {
    let row = |_| entries.by_ref().take(side).collect();
    (0..side).map(row).collect()
}

/// Bareiss's elimination. Each entry is a minor of the matrix, so each division is exact.
fn exact(mut rows: Vec<Vec<BigInt>>, work: &Work) -> Result<BigInt, Cancelled> {
    let (mut divisor, mut sign) = (BigInt::from(1), 1);
    for column in 0..rows.len() {
        let Some(found) = (column..rows.len()).find(|&row| rows[row][column] != BigInt::ZERO)
        else {
            return Ok(BigInt::ZERO);
        };
        if found != column {
            rows.swap(found, column);
            sign = -sign;
        }
        let pivot = std::mem::take(&mut rows[column]);
        let nanos = entry_nanos(Some(pivot[column].bits() as f64 / WORD_BITS + 1.0));
        for row in &mut rows[column + 1..] {
            for later in column + 1..row.len() {
                row[later] =
                    (&row[later] * &pivot[column] - &row[column] * &pivot[later]) / &divisor;
                work.advance(nanos)?;
            }
        }
        divisor = pivot[column].clone();
    }
    Ok(divisor * sign)
}

/// Euclid's algorithm on each pair of rows, which needs no inverse. The pivot only ever falls, so a
/// column takes O(log modulus) row operations more than it has rows.
fn modular(mut rows: Vec<Vec<u64>>, ring: &Ring, work: &Work) -> Result<u64, Cancelled> {
    let mut product = ring.reduce(1);
    for column in 0..rows.len() {
        let mut pivot = std::mem::take(&mut rows[column]);
        for row in &mut rows[column + 1..] {
            while row[column] != 0 {
                if pivot[column] == 0 || row[column] < pivot[column] {
                    std::mem::swap(row, &mut pivot);
                    product = ring.sub(0, product);
                }
                let times = row[column] / pivot[column];
                for (entry, &above) in row[column..].iter_mut().zip(&pivot[column..]) {
                    *entry = ring.sub(*entry, ring.mul(above, times));
                }
            }
            work.advance((row.len() - column) as f64 * RESIDUE_ENTRY_NANOS)?;
        }
        product = ring.mul(product, pivot[column]);
    }
    Ok(product)
}

#[cfg(test)]
mod tests {
    use num_integer::Integer;

    use super::*;
    use crate::testing::seeded;

    fn by_minors(rows: &[Vec<BigInt>]) -> BigInt {
        let minor = |skipped: usize| {
            let others = (0..rows.len()).filter(|&row| row != skipped);
            let rest: Vec<_> = others.map(|row| rows[row][1..].to_vec()).collect();
            by_minors(&rest) * &rows[skipped][0] * [1, -1][skipped % 2]
        };
        match rows.len() {
            0 => 1.into(),
            side => (0..side).map(minor).sum(),
        }
    }

    #[test]
    fn both_eliminations_match_expansion_by_minors() {
        let (mut random, work) = (seeded(12), Work::default());
        for round in 0..600 {
            let (side, bound) = (1 + round % 5, [2, 7, u64::MAX][round % 3]);
            let entries: Vec<u64> = (0..side * side).map(|_| random(bound)).collect();
            let matrix = rows(entries.iter().map(|&entry| BigInt::from(entry)), side);
            let expected = by_minors(&matrix);
            assert_eq!(exact(matrix, &work).unwrap(), expected);
            for modulus in [1, 12, 1 << 63, 998_244_353, u64::MAX] {
                let entries = entries.iter().map(|&entry| entry.into()).collect();
                let found = determinant(entries, Some(&Ring::new(modulus)), &work).unwrap();
                assert_eq!(BigInt::from(found), expected.mod_floor(&modulus.into()));
            }
        }
    }
}
