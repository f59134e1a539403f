//! Library Checker's binomial coefficients of huge numbers under a small modulus.

use super::Title;
use super::binomial_queries::BinomialQueries;

pub static PROBLEM: BinomialQueries = BinomialQueries {
    title: Title {
        name: "lc-binomial",
        aliases: &[],
        about: "Library Checker: binomial coefficients under any modulus",
    },
};
