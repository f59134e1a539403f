//! Works out a printed recurrence or equation on given terms.

use latpath::BigInt;
use num_traits::{One, Zero};

/// The value of a printed expression, as the first coefficients of a series in x.
struct Reader<'a> {
    rest: &'a str,
    terms: &'a [BigInt],
    n: i64,
    len: usize,
}

impl Reader<'_> {
    fn takes(&mut self, text: &str) -> bool {
        let rest = self.rest.trim_start().strip_prefix(text);
        rest.map(|rest| self.rest = rest).is_some()
    }

    fn series(&self, first: impl IntoIterator<Item = BigInt>) -> Vec<BigInt> {
        first
            .into_iter()
            .chain(std::iter::repeat(BigInt::ZERO))
            .take(self.len)
            .collect()
    }

    fn sum(&mut self) -> Vec<BigInt> {
        let (mut sum, mut sign) = (self.series([]), if self.takes("-") { -1 } else { 1 });
        loop {
            let mut product = self.series([sign.into()]);
            loop {
                let factor = self.atom();
                let power = if self.takes("^") {
                    self.atom()[0].clone()
                } else {
                    BigInt::one()
                };
                for _ in 0..u32::try_from(power).unwrap() {
                    let coefficient =
                        |k: usize| (0..=k).map(|i| &product[i] * &factor[k - i]).sum();
                    product = (0..self.len).map(coefficient).collect();
                }
                if !self.takes("*") {
                    break;
                }
            }
            sum.iter_mut()
                .zip(product)
                .for_each(|(sum, own)| *sum += own);
            sign = match () {
                () if self.takes("+") => 1,
                () if self.takes("-") => -1,
                () => return sum,
            };
        }
    }

    fn atom(&mut self) -> Vec<BigInt> {
        if self.takes("a") {
            let index = usize::try_from(&self.atom()[0]).unwrap();
            self.series([self.terms[index].clone()])
        } else if self.takes("(") {
            let inner = self.sum();
            assert!(self.takes(")"));
            inner
        } else if self.takes("n") {
            self.series([self.n.into()])
        } else if self.takes("x") {
            self.series([0, 1].map(BigInt::from))
        } else if self.takes("A") {
            self.series(self.terms.iter().cloned())
        } else {
            let rest = self.rest.trim_start();
            let end = rest
                .find(|own: char| !own.is_ascii_digit())
                .unwrap_or(rest.len());
            self.rest = &rest[end..];
            self.series([rest[..end].parse().unwrap()])
        }
    }
}

pub fn is_zero(expression: &str, terms: &[BigInt], n: i64, len: usize) -> bool {
    let mut reader = Reader {
        rest: expression,
        terms,
        n,
        len,
    };
    let value = reader.sum();
    assert_eq!(reader.rest, "", "{expression}");
    value.iter().all(Zero::is_zero)
}
