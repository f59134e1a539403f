//! Library Checker's binomial coefficients under a prime.

use super::Title;
use super::binomial_queries::BinomialQueries;

pub static PROBLEM: BinomialQueries = BinomialQueries {
    title: Title {
        name: "lc-binomial-prime",
        aliases: &[],
        about: "Library Checker: binomial coefficients under a prime",
    },
};
