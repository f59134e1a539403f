//! Every table entry against additive recurrences; the build script multiplies and divides.

use latpath_tables::{CATALAN, LATTICE, LATTICE_WIDE, RABBIT, catalan, lattice, rabbit};
use num_bigint::BigUint;

fn pascal(rows: usize, columns: usize) -> Vec<Vec<BigUint>> {
    let mut table = vec![vec![BigUint::ONE; columns]; rows];
    for n in 1..rows {
        for m in 1..columns {
            table[n][m] = &table[n - 1][m] + &table[n][m - 1];
        }
    }
    table
}

fn segner(len: usize) -> Vec<BigUint> {
    let mut terms = vec![BigUint::ONE];
    for n in 1..len {
        terms.push((0..n).map(|i| &terms[i] * &terms[n - 1 - i]).sum());
    }
    terms
}

#[test]
fn sizes_are_pinned() {
    let _: [u64; 36] = RABBIT;
    let _: [u64; 37] = CATALAN;
    let _: [[u64; 34]; 34] = LATTICE;
    let _: &[[u128; 66]; 66] = &LATTICE_WIDE;
}

#[test]
fn sequences_hold_exactly_the_terms_that_fit() {
    for (n, term) in segner(80).iter().enumerate() {
        let both_sides = term * if n == 0 { 1u8 } else { 2 };
        assert_eq!(CATALAN.get(n).copied(), term.try_into().ok(), "{n}");
        assert_eq!(catalan(n as u64), term.try_into().ok(), "{n}");
        assert_eq!(RABBIT.get(n).copied(), (&both_sides).try_into().ok(), "{n}");
        assert_eq!(rabbit(n as u64), both_sides.try_into().ok(), "{n}");
    }
    assert_eq!((rabbit(u64::MAX), catalan(1 << 32)), (None, None));
}

#[test]
fn squares_match_pascals_triangle_and_end_where_their_type_does() {
    let expected = pascal(67, 67);
    for (row, expected) in LATTICE.iter().zip(&expected) {
        assert_eq!(row.map(BigUint::from), expected[..34]);
    }
    for (row, expected) in LATTICE_WIDE.iter().zip(&expected) {
        assert_eq!(row.map(BigUint::from), expected[..66]);
    }
    assert!(expected[34][34].bits() > 64 && expected[66][66].bits() > 128);
}

#[test]
fn lattice_is_some_exactly_when_the_count_fits() {
    for (n, row) in (0..).zip(pascal(1500, 70)) {
        for (m, count) in (0..).zip(row) {
            let expected = u128::try_from(count).ok();
            assert_eq!((lattice(n, m), lattice(m, n)), (expected, expected));
        }
    }
}

#[test]
fn thin_lattices_overflow_at_the_right_length() {
    let exact = |n: u64, m: u64| {
        let falling: BigUint = (1..=m).map(|i| BigUint::from(n) + i).product();
        u128::try_from(falling / (1..=m).product::<BigUint>()).ok()
    };
    for m in 0..20 {
        let last = (0..64).rev().fold(0, |n, bit| {
            exact(n | 1 << bit, m).map_or(n, |_| n | 1 << bit)
        });
        assert_eq!(lattice(last, m), exact(last, m));
        assert_eq!(last.checked_add(1).and_then(|n| lattice(n, m)), None);
    }
    assert_eq!(lattice(u64::MAX, u64::MAX), None);
}
