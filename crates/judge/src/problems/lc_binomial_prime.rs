//! Library Checker's binomial coefficients under a prime.

use super::binomial_queries::BinomialQueries;
use crate::problem::Title;

pub static PROBLEM: BinomialQueries = BinomialQueries {
    title: Title {
        name: "lc-binomial-prime",
        aliases: &[],
        about: "Library Checker: binomial coefficients under a prime",
    },
    most_queries: 1_000_000,
    largest_n: 9_999_999,
    is_prime: true,
    moduli: &[
        2,
        3,
        10_007,
        9_999_991,
        10_000_019,
        998_244_353,
        1_000_000_007,
        1_073_741_789,
    ],
};
