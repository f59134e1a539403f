//! Exact fractions.

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
use num_traits::{ToPrimitive, Zero};

use crate::recurrence::Packed;
use crate::{BigNumbers, Cost, Counted, Semiring, Work};

/// The leading bits that Euclid's steps are taken on. With a cofactor added, they fit in an `i128`.
const LEADING_BITS: u64 = 124;

/// Lehmer's method takes this long for each pair of bits, checked on a probability of 10⁶ bits.
const GCD_NANOS: f64 = 1.5e-3;

/// It need not be in lowest terms. The default is 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fraction {
    /// It has the sign.
    pub numerator: BigInt,
    /// It is not 0.
    pub denominator: BigUint,
}

impl Default for Fraction {
    fn default() -> Self {
        BigInt::ZERO.into()
    }
}

impl From<BigInt> for Fraction {
    fn from(numerator: BigInt) -> Self {
        Self {
            numerator,
            denominator: BigUint::ONE,
        }
    }
}

impl Fraction {
    /// That of [`Self::reduced`], for terms of so many bits.
    pub fn reduction_cost(bits: f64) -> Cost {
        Cost::time(bits * bits * GCD_NANOS) + Cost::memory(bits)
    }

    /// In lowest terms.
    pub fn reduced(self, work: &Work) -> Counted<Self> {
        let divisor = gcd(self.numerator.magnitude(), &self.denominator, work)?;
        Ok(Self {
            denominator: self.denominator / &divisor,
            numerator: self.numerator / BigInt::from(divisor),
        })
    }
}

/// The semiring of [`Fraction`]s. A sum has the least common denominator of its terms.
pub struct Fractions<'a> {
    /// The estimated size of a typical term, for progress reports.
    pub bits: f64,
    /// Whether each product is put in lowest terms, as it must be where quotients come into further ones.
    pub reduces: bool,
    /// The computation that it serves.
    pub work: &'a Work<'a>,
}

impl Semiring for Fractions<'_> {
    type Value = Fraction;

    fn work(&self) -> &Work<'_> {
        self.work
    }

    fn small(&self, value: u64) -> Fraction {
        BigInt::from(value).into()
    }

    fn big(&self, value: &BigUint) -> Fraction {
        BigInt::from(value.clone()).into()
    }

    /// The whole part of its size.
    fn to_big(&self, value: &Fraction) -> BigUint {
        value.numerator.magnitude() / &value.denominator
    }

    fn add(&self, sum: &mut Fraction, term: &Fraction) {
        if sum.numerator.is_zero() {
            sum.clone_from(term);
        } else if sum.denominator == term.denominator || term.numerator.is_zero() {
            sum.numerator += &term.numerator;
        } else {
            // After a cancellation any common divisor will do, and the next report ends the work.
            let shared =
                gcd(&sum.denominator, &term.denominator, self.work).unwrap_or(BigUint::ONE);
            let [own, other] = [&sum.denominator, &term.denominator].map(|each| each / &shared);
            sum.denominator *= &other;
            sum.numerator =
                &sum.numerator * BigInt::from(other) + &term.numerator * BigInt::from(own);
        }
    }

    fn mul(&self, a: &Fraction, b: &Fraction) -> Counted<Fraction> {
        let product = Fraction {
            numerator: &a.numerator * &b.numerator,
            denominator: &a.denominator * &b.denominator,
        };
        if self.reduces {
            product.reduced(self.work)
        } else {
            Ok(product)
        }
    }

    fn divide(&self, above: &Fraction, below: &Fraction) -> Option<Fraction> {
        (!below.numerator.is_zero()).then(|| Fraction {
            numerator: &above.numerator
                * BigInt::from_biguint(below.numerator.sign(), below.denominator.clone()),
            denominator: &above.denominator * below.numerator.magnitude(),
        })
    }
}

impl Packed for Fractions<'_> {
    type Total = Fraction;

    fn add_multiple(&self, sums: &mut [Fraction], words: &[Fraction], factor: &Fraction) {
        for (sum, word) in sums
            .iter_mut()
            .zip(words)
            .filter(|(_, word)| !word.numerator.is_zero())
        {
            let (numerator, denominator) = (
                &word.numerator * &factor.numerator,
                &word.denominator * &factor.denominator,
            );
            self.add(
                sum,
                &Fraction {
                    numerator,
                    denominator,
                },
            );
        }
    }

    fn add_total(&self, total: &mut Fraction, words: &[Fraction], factor: Option<&Fraction>) {
        let mut sum = [Fraction::default()];
        words.iter().for_each(|word| self.add(&mut sum[0], word));
        self.add_multiple(
            std::slice::from_mut(total),
            &sum,
            factor.unwrap_or(&self.small(1)),
        );
    }

    fn merge(&self, output: &mut Fraction, total: Fraction, _: usize) {
        self.add(output, &total);
    }

    fn word_nanos(&self) -> f64 {
        4.0 * BigNumbers {
            bits: self.bits,
            work: self.work,
        }
        .word_nanos()
    }

    fn word_bytes(&self) -> f64 {
        2.0 * BigNumbers {
            bits: self.bits,
            work: self.work,
        }
        .word_bytes()
    }
}

/// Lehmer's method. The binary one of `num-bigint` takes a pass for each bit, and cannot be stopped.
pub(crate) fn gcd(first: &BigUint, second: &BigUint, work: &Work) -> Counted<BigUint> {
    let [mut larger, mut smaller] =
        [first.max(second), first.min(second)].map(|value| BigInt::from(value.clone()));
    while !smaller.is_zero() {
        work.advance(larger.bits() as f64 * LEADING_BITS as f64 * GCD_NANOS)?;
        let shift = larger.bits().saturating_sub(LEADING_BITS);
        let leading = [&larger, &smaller].map(|value| (value >> shift).to_i128().unwrap_or(0));
        [larger, smaller] = match certain_steps(leading) {
            [[_, 0], _] => [smaller.clone(), larger.mod_floor(&smaller)],
            rows => rows.map(|[first, second]| &larger * first + &smaller * second),
        };
    }
    Ok(larger.into_parts().1)
}

/// The product of those of Euclid's steps whose quotients the lower bits cannot change. It is Algorithm L
/// of Knuth's section 4.5.2.
fn certain_steps([mut larger, mut smaller]: [i128; 2]) -> [[i128; 2]; 2] {
    let (mut upper, mut lower) = ([1, 0], [0, 1]);
    loop {
        let quotients = [0, 1].map(|end| (larger + upper[end]).checked_div(smaller + lower[end]));
        let quotient = match quotients {
            [Some(first), Some(second)] if first == second => first,
            _ => return [upper, lower],
        };
        (upper, lower) = (lower, [0, 1].map(|end| upper[end] - quotient * lower[end]));
        (larger, smaller) = (smaller, larger - quotient * smaller);
    }
}
