//! Polynomials with whole coefficients.

use std::ops::{Deref, Mul, Neg, Sub};

use num_bigint::{BigInt, Sign};
use num_integer::Integer;
use num_traits::Zero;

/// Its coefficients rise from the constant, and the last is not 0. The default is 0.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Polynomial(Vec<BigInt>);

impl Deref for Polynomial {
    type Target = [BigInt];

    fn deref(&self) -> &[BigInt] {
        &self.0
    }
}

impl<T: Into<BigInt>> FromIterator<T> for Polynomial {
    fn from_iter<I: IntoIterator<Item = T>>(coefficients: I) -> Self {
        let mut all = Vec::from_iter(coefficients.into_iter().map(Into::into));
        while all.last().is_some_and(Zero::is_zero) {
            all.pop();
        }
        Self(all)
    }
}

impl Polynomial {
    /// One of degree 0, or 0.
    pub fn constant(value: impl Into<BigInt>) -> Self {
        Self::from_iter([value])
    }

    /// Its value at a point.
    pub fn at(&self, point: i128) -> BigInt {
        let falling = self.iter().rev();
        let small = falling.clone().try_fold(0i64, |high, low| {
            high.checked_mul(point.try_into().ok()?)?
                .checked_add(low.try_into().ok()?)
        });
        match small {
            Some(value) => value.into(),
            None => falling.fold(BigInt::ZERO, |high, low| high * point + low),
        }
    }

    /// p(x + by), by Horner's scheme.
    pub fn shifted(&self, by: i128) -> Self {
        let mut all = self.0.clone();
        for lowest in (0..all.len()).filter(|_| by != 0) {
            for index in (lowest + 1..all.len()).rev() {
                let carried = &all[index] * by;
                all[index - 1] += carried;
            }
        }
        Self(all)
    }

    /// The lowest power that it has, unless it is 0.
    pub fn valuation(&self) -> Option<usize> {
        self.iter().position(|coefficient| !coefficient.is_zero())
    }

    /// Its product with a power of x, without the negative powers.
    pub fn times_power(&self, power: isize) -> Self {
        let zeros = std::iter::repeat_n(&BigInt::ZERO, power.max(0) as usize);
        zeros
            .chain(self.iter().skip(power.min(0).unsigned_abs()))
            .cloned()
            .collect()
    }

    /// Whether its highest coefficient is.
    pub fn is_negative(&self) -> bool {
        self.last().is_some_and(|last| last.sign() == Sign::Minus)
    }

    /// The bits of its largest coefficient.
    pub fn bits(&self) -> u64 {
        self.iter().map(BigInt::bits).max().unwrap_or(0)
    }

    /// Its derivative.
    pub fn derivative(&self) -> Self {
        self.iter()
            .zip(0u64..)
            .skip(1)
            .map(|(coefficient, power)| coefficient * power)
            .collect()
    }

    /// The first `len` coefficients of a product.
    pub fn truncated_product(&self, other: &Self, len: usize) -> Self {
        let mut product = vec![BigInt::ZERO; len.min(self.len() + other.len())];
        for (shift, own) in self.iter().enumerate().filter(|(_, own)| !own.is_zero()) {
            for (sum, other) in product.iter_mut().skip(shift).zip(other.iter()) {
                *sum += own * other;
            }
        }
        Self::from_iter(product)
    }

    /// The quotient by a polynomial that is not 0, if it has whole coefficients and nothing remains.
    pub fn over(&self, divisor: &Self) -> Option<Self> {
        let (mut rest, top) = (self.0.clone(), divisor.len() - 1);
        let mut quotient = vec![BigInt::ZERO; rest.len().saturating_sub(top)];
        for (power, coefficient) in quotient.iter_mut().enumerate().rev() {
            let remainder;
            (*coefficient, remainder) = rest[power + top].div_rem(&divisor[top]);
            remainder.is_zero().then_some(())?;
            for (rest, own) in rest[power..].iter_mut().zip(divisor.iter()) {
                *rest -= own * &*coefficient;
            }
        }
        rest.iter()
            .all(Zero::is_zero)
            .then(|| Self::from_iter(quotient))
    }
}

impl Neg for &Polynomial {
    type Output = Polynomial;

    fn neg(self) -> Polynomial {
        self.iter().map(Neg::neg).collect()
    }
}

impl Sub for &Polynomial {
    type Output = Polynomial;

    fn sub(self, other: Self) -> Polynomial {
        let at = |own: Self, power: usize| own.get(power).unwrap_or(&BigInt::ZERO).clone();
        (0..self.len().max(other.len()))
            .map(|power| at(self, power) - at(other, power))
            .collect()
    }
}

impl Mul for &Polynomial {
    type Output = Polynomial;

    fn mul(self, other: Self) -> Polynomial {
        self.truncated_product(other, usize::MAX)
    }
}
