//! Floating point of any precision, for extrapolation, which cancels hundreds of bits.

use std::f64::consts::LOG10_2;

use num_bigint::BigInt;
use num_integer::Roots;
use num_traits::{Signed, ToPrimitive, Zero};

use super::scalars::Scalars;
use crate::Counted;

/// `mantissa` · 2^`exponent`. The default is 0.
#[derive(Clone, Debug, Default)]
pub struct Real {
    mantissa: BigInt,
    exponent: i64,
}

impl Real {
    pub fn is_positive(&self) -> bool {
        self.mantissa.is_positive()
    }

    pub fn is_zero(&self) -> bool {
        self.mantissa.is_zero()
    }

    /// log₂ of its size, rounded up.
    fn scale(&self) -> i64 {
        self.exponent + self.mantissa.bits() as i64
    }

    /// It may overflow to infinity.
    pub fn to_f64(&self) -> f64 {
        let excess = self.mantissa.bits().saturating_sub(64);
        (&self.mantissa >> excess).to_f64().unwrap_or(f64::NAN)
            * ((self.exponent + excess as i64) as f64).exp2()
    }
}

/// The arithmetic of [`Real`]s whose mantissas are cut to so many bits.
#[derive(Clone, Copy)]
pub struct Reals(pub u64);

impl Reals {
    fn cut(self, mantissa: BigInt, exponent: i64) -> Real {
        let excess = mantissa.bits().saturating_sub(self.0);
        Real {
            exponent: if mantissa.is_zero() {
                0
            } else {
                exponent + excess as i64
            },
            mantissa: mantissa >> excess,
        }
    }

    pub fn whole(self, value: impl Into<BigInt>) -> Real {
        self.cut(value.into(), 0)
    }

    pub fn add(self, a: &Real, b: &Real) -> Real {
        if a.is_zero() || b.is_zero() {
            return if a.is_zero() { b } else { a }.clone();
        }
        let exponent = a
            .exponent
            .min(b.exponent)
            .max(a.scale().max(b.scale()) - self.0 as i64 - 2);
        let aligned = |own: &Real| match own.exponent - exponent {
            shift @ 0.. => &own.mantissa << shift,
            shift => &own.mantissa >> (-shift).min(own.mantissa.bits() as i64),
        };
        self.cut(aligned(a) + aligned(b), exponent)
    }

    pub fn sub(self, a: &Real, b: &Real) -> Real {
        self.add(
            a,
            &Real {
                mantissa: -&b.mantissa,
                ..*b
            },
        )
    }

    pub fn mul(self, a: &Real, b: &Real) -> Real {
        self.cut(&a.mantissa * &b.mantissa, a.exponent + b.exponent)
    }

    /// `None` for a division by 0.
    pub fn div(self, a: &Real, b: &Real) -> Option<Real> {
        let shift = self.0 + b.mantissa.bits() - a.mantissa.bits().min(self.0);
        let quotient = (&a.mantissa << shift).checked_div(&b.mantissa)?;
        Some(self.cut(quotient, a.exponent - b.exponent - shift as i64))
    }

    /// A positive number to the power of a fraction.
    pub fn pow(self, base: &Real, numerator: i64, denominator: u32) -> Real {
        let (mut power, size) = (self.whole(1), numerator.unsigned_abs());
        for bit in (0..u64::BITS - size.leading_zeros()).rev() {
            power = self.mul(&power, &power);
            if size >> bit & 1 == 1 {
                power = self.mul(&power, base);
            }
        }
        if numerator < 0 {
            power = self
                .div(&self.whole(1), &power)
                .expect("a power of a positive number is one");
        }
        let degree = i64::from(denominator);
        let exponent = power.scale().div_euclid(degree) - self.0 as i64;
        let widened = power.mantissa << (power.exponent - exponent * degree);
        self.cut(Roots::nth_root(&widened, denominator), exponent)
    }

    /// A number that is not 0, as a double of moderate size times a power of ten.
    pub fn scientific(self, value: &Real) -> (f64, i64) {
        let tens = (value.scale() as f64 * LOG10_2) as i64;
        (
            self.mul(value, &self.pow(&self.whole(10), -tens, 1))
                .to_f64(),
            tens,
        )
    }
}

impl Scalars for Reals {
    type Value = Real;

    fn of(&self, value: &BigInt) -> Real {
        self.whole(value.clone())
    }

    fn add_product(&self, sum: &mut Real, a: &Real, b: &Real) -> Counted<()> {
        *sum = self.add(sum, &self.mul(a, b));
        Ok(())
    }
}
