//! Library Checker's binomial coefficients of huge numbers under a small modulus.

use super::binomial_queries::BinomialQueries;
use crate::problem::Title;

pub static PROBLEM: BinomialQueries = BinomialQueries {
    title: Title {
        name: "lc-binomial",
        aliases: &[],
        about: "Library Checker: binomial coefficients under any modulus",
    },
    most_queries: 200_000,
    largest_n: 1_000_000_000_000_000_000,
    is_prime: false,
    moduli: &[
        1, 2, 4, 12, 10_007, 524_288, 510_510, 720_720, 531_441, 994_009, 999_983, 1_000_000,
    ],
};
