//! Rounds half to even, to 17 digits or to an `f64`: from an interval if both its ends agree, or from a fraction.

use std::cmp::Ordering;

use latpath_arith::{Fraction, Interval, Intervals, Semiring, Work};
use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
use num_traits::{Pow, Signed};

#[derive(Clone, Copy)]
pub struct Precision {
    base: u8,
    digits: u32,
    least_exponent: i128,
    /// The logarithm of 2 to the base, over [`LOGARITHM_UNIT`].
    digits_per_bit: i128,
}

const LOGARITHM_UNIT: i128 = 10i128.pow(19);

/// `digits` times the base to the power `exponent`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rounded {
    is_negative: bool,
    digits: u64,
    exponent: i128,
}

impl Precision {
    /// As many digits as tell any two `f64` apart.
    pub const DECIMAL: Self = Self {
        base: 10,
        digits: 17,
        least_exponent: i128::MIN,
        digits_per_bit: 3_010_299_956_639_811_952,
    };
    pub const BINARY: Self = Self {
        base: 2,
        digits: f64::MANTISSA_DIGITS,
        least_exponent: -1074,
        digits_per_bit: LOGARITHM_UNIT,
    };

    /// `None` if the rounding is in doubt.
    pub fn of_interval(self, interval: &Interval) -> Option<Rounded> {
        let Some(top) = interval.top() else {
            return Some(Rounded::default());
        };
        let (is_negative, work) = (interval.high.is_negative(), Work::default());
        let size = if is_negative {
            interval.negated()
        } else {
            interval.clone()
        };
        size.low.is_positive().then_some(())?;
        self.search(is_negative, top, |exponent| {
            let power = Intervals(&work)
                .power(self.base.into(), exponent.unsigned_abs())
                .ok()?;
            let scaled = if exponent < 0 {
                size.times(&power)
            } else {
                size.over(&power)?
            };
            // Further down, both ends are far below a half anyway.
            let shift = scaled.exponent.max(-2 * i128::from(scaled.high.bits() + 1));
            let [up, down] = [shift, -shift].map(|bits| bits.max(0) as u64);
            Some(
                [scaled.low, scaled.high]
                    .map(|end| nearest(&(end.magnitude() << up), &(BigUint::ONE << down))),
            )
        })
    }

    pub fn of_fraction(
        self,
        Fraction {
            numerator,
            denominator,
        }: &Fraction,
    ) -> Rounded {
        let point = |number: BigInt| Interval::new(number.clone(), number, 0);
        let near = point(numerator.clone()).over(&point(denominator.clone().into()));
        let exactly = || {
            let top = i128::from(numerator.bits()) - i128::from(denominator.bits());
            self.search(numerator.is_negative(), top, |exponent| {
                let [up, down] = [-exponent, exponent]
                    .map(|size| Pow::pow(BigUint::from(self.base), size.max(0) as u128));
                let digits = nearest(&(numerator.magnitude() * up), &(denominator * down));
                Some([digits.clone(), digits])
            })
        };
        near.and_then(|near| self.of_interval(&near))
            .or_else(exactly)
            .expect("a fraction leaves no doubt")
    }

    /// Finds the least exponent that leaves few enough digits, for a number of at least 2 to the power `top` − 1.
    /// `digits` gives those of its lower and its upper bound.
    fn search(
        self,
        is_negative: bool,
        top: i128,
        digits: impl Fn(i128) -> Option<[BigUint; 2]>,
    ) -> Option<Rounded> {
        let leading = (top - 1)
            .checked_mul(self.digits_per_bit)?
            .div_euclid(LOGARITHM_UNIT);
        let limit = BigUint::from(self.base).pow(self.digits);
        for exponent in (leading - i128::from(self.digits)).max(self.least_exponent).. {
            let [low, high] = digits(exponent)?;
            if low < limit {
                return Some(Rounded {
                    is_negative,
                    digits: (low == high).then_some(low)?.try_into().ok()?,
                    exponent,
                });
            }
        }
        None
    }
}

fn nearest(numerator: &BigUint, denominator: &BigUint) -> BigUint {
    let (whole, rest) = numerator.div_rem(denominator);
    match (rest * 2u8).cmp(denominator) {
        Ordering::Less => whole,
        Ordering::Equal if whole.is_even() => whole,
        _ => whole + 1u8,
    }
}

impl Rounded {
    /// For [`Precision::BINARY`].
    pub fn float(self) -> f64 {
        // Two halves of the power are each a normal float, so that both products are exact.
        let exponent = self.exponent.min(2046) as i64;
        let halves = [exponent / 2, exponent - exponent / 2]
            .map(|half| f64::from_bits(((half + 1023) as u64) << 52));
        self.digits as f64 * halves[0] * halves[1] * if self.is_negative { -1.0 } else { 1.0 }
    }

    /// With all its digits and an exponent.
    pub fn scientific(self) -> String {
        let digits = self.digits.to_string();
        format!(
            "{}.{}e{}",
            &digits[..1],
            &digits[1..],
            self.exponent + digits.len() as i128 - 1
        )
    }

    /// Without zeros at the end, and with an exponent only below 10⁻⁴ or from 10¹⁷.
    pub fn plain(self) -> String {
        let digits = self.digits.to_string();
        let (point, exponent) = match self.exponent + digits.len() as i128 - 1 {
            leading @ -4..17 => (leading + 1, String::new()),
            leading => (1, format!("e{leading}")),
        };
        let digits = "0".repeat((1 - point).max(0) as usize) + &digits;
        let (whole, decimals) = digits.split_at(point.max(1) as usize);
        let (sign, decimals) = (
            if self.is_negative { "-" } else { "" },
            format!(".{decimals}"),
        );
        format!(
            "{sign}{whole}{}{exponent}",
            decimals.trim_end_matches('0').trim_end_matches('.')
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fraction(numerator: impl Into<BigInt>, denominator: impl Into<BigUint>) -> Fraction {
        Fraction {
            numerator: numerator.into(),
            denominator: denominator.into(),
        }
    }

    #[test]
    fn decimals_round_half_to_even_and_take_an_exponent_only_at_the_extremes() {
        let ten = |power: u32| 10u128.pow(power);
        for (numerator, denominator, text) in [
            (0i128, 7, "0"),
            (12, 2, "6"),
            (-2, 3, "-0.66666666666666667"),
            (15, ten(8), "1.5e-7"),
            (1, ten(4), "0.0001"),
            (99, ten(6), "9.9e-5"),
            (100_000_000_000_000_005, ten(17), "1"),
            (100_000_000_000_000_015, ten(17), "1.0000000000000002"),
            (
                100_000_000_000_000_005_000_000_000_000_000_001,
                ten(35),
                "1.0000000000000001",
            ),
            (99_999_999_999_999_999, 1, "99999999999999999"),
            (999_999_999_999_999_995, 10, "1e17"),
            (1200, 1, "1200"),
        ] {
            assert_eq!(
                Precision::DECIMAL
                    .of_fraction(&fraction(numerator, denominator))
                    .plain(),
                text
            );
        }
    }

    #[test]
    fn floats_are_those_that_the_standard_library_parses() {
        for exponent in (-345..310).step_by(3) {
            for digits in [
                1u64,
                24_703_282_292_062_327,
                9_007_199_254_740_993,
                9_007_199_254_740_995,
                49,
            ] {
                let [up, down] = [exponent, -exponent]
                    .map(|size: i32| BigUint::from(10u8).pow(size.max(0) as u32));
                let rounded = Precision::BINARY.of_fraction(&fraction(up * digits, down));
                assert_eq!(Ok(rounded.float()), format!("{digits}e{exponent}").parse());
            }
        }
    }

    #[test]
    fn an_interval_around_a_tie_is_in_doubt() {
        let tie = BigInt::from(100_000_000_000_000_005u64) << 100u8;
        assert_eq!(
            Precision::DECIMAL.of_interval(&Interval::new(&tie - 1, &tie + 1, -100)),
            None
        );
        let above = Precision::DECIMAL.of_interval(&Interval::new(&tie + 1, &tie + 2, -100));
        assert_eq!(above.unwrap().plain(), "1.0000000000000001e17");
    }
}
