//! The ways in which students work out Catalan numbers, in integers that wrap.

use super::fault::Fault;
use super::model::{Width, wrapped};

/// From n and a factor, that multiple of Catalan(n). `None` stands for a division by 0.
type Method = fn(i128, i128, Width) -> Option<i128>;

/// Each with the fault that it has where it goes wrong.
pub const METHODS: [(Fault, Method); 11] = [
    (Fault::Overflow32, |n, factor, width| {
        times(sums(n, 0, width), factor, width)
    }),
    (Fault::CatalanOverflow64, |n, factor, width| {
        (1..=n).try_fold(factor, |term, i| {
            times(term, 4 * i - 2, width)?.checked_div(i + 1)
        })
    }),
    (Fault::EarlyDivision, |n, factor, width| {
        (2..=n).try_fold(factor, |term, i| times(term / (i + 1), 4 * i - 2, width))
    }),
    (Fault::EarlyDivision, |n, factor, width| {
        (1..=n).try_fold(factor, |term, i| times(term, (4 * i - 2) / (i + 1), width))
    }),
    (Fault::BinomialOverflow, |n, factor, width| {
        Some(times(pascal(n, width), factor, width)? / (n + 1))
    }),
    (Fault::BinomialOverflow, |n, factor, width| {
        let central = (1..=n).try_fold(1, |term, i| times(term, n + i, width)?.checked_div(i));
        Some(times(central?, factor, width)? / (n + 1))
    }),
    (Fault::BinomialOverflow, |n, factor, width| {
        let central = (1..=n).try_fold(1, |term, i| {
            times(term, 2 * n + 1 - i, width)?.checked_div(i)
        });
        Some(times(central?, factor, width)? / (n + 1))
    }),
    (Fault::FactorialOverflow, |n, factor, width| {
        let below = times(
            product(1, 1, n, width)?,
            product(1, 1, n + 1, width)?,
            width,
        )?;
        product(factor, 1, 2 * n, width)?.checked_div(below)
    }),
    (Fault::FactorialOverflow, |n, factor, width| {
        let below = product(1, 1, n, width)?;
        Some(product(factor, 1, 2 * n, width)?.checked_div(times(below, below, width)?)? / (n + 1))
    }),
    (Fault::FactorialOverflow, |n, factor, width| {
        let quotient = product(factor, 1, 2 * n, width)?.checked_div(product(1, 1, n, width)?)?;
        quotient.checked_div(product(1, 1, n + 1, width)?)
    }),
    (Fault::FactorialOverflow, |n, factor, width| {
        product(factor, n + 2, 2 * n, width)?.checked_div(product(1, 1, n, width)?)
    }),
];

/// By a convolution that leaves out its last product.
pub fn short_sums(n: i128, factor: i128) -> Option<i128> {
    times(sums(n, 1, (64, true)), factor, (64, true))
}

fn times(first: i128, second: i128, width: Width) -> Option<i128> {
    Some(wrapped(first.wrapping_mul(second), width))
}

/// `start` times the numbers from `low` to `high`.
fn product(start: i128, low: i128, high: i128, width: Width) -> Option<i128> {
    (low..=high).try_fold(start, |product, each| times(product, each, width))
}

/// By the convolution, from two 1s, without so many of its last products.
fn sums(n: i128, missed: usize, width: Width) -> i128 {
    let mut terms = vec![1i128; 2];
    for len in 2..=n as usize {
        let pairs = terms.iter().zip(terms.iter().rev()).take(len - missed);
        terms.push(wrapped(
            pairs.fold(0, |sum, (a, b)| a.wrapping_mul(*b).wrapping_add(sum)),
            width,
        ));
    }
    terms[n as usize]
}

/// C(2n, n) by Pascal's triangle.
fn pascal(n: i128, width: Width) -> i128 {
    let mut row = vec![1i128; n as usize + 1];
    for place in (0..n).flat_map(|_| 1..=n as usize) {
        row[place] = wrapped(row[place].wrapping_add(row[place - 1]), width);
    }
    row[n as usize]
}
