//! Division that must leave no remainder.

use super::{Multiplier, Natural};
use crate::{Counted, Work};

/// The longest divisor or quotient for long division, which is scalar. A reciprocal takes a few products.
pub(super) const LONG_DIVISION_LIMBS: usize = 48;

/// A top limb may be as small as 1, and each cut of a number loses a little.
const GUARD_LIMBS: usize = 4;

impl<const BASE: u32> Natural<BASE> {
    /// Divides by a word that is not 0, and returns the remainder.
    pub(super) fn div_word(&mut self, word: u64) -> u64 {
        let mut remainder = 0;
        if word <= u64::MAX / Self::WIDE_BASE {
            // Barrett's estimate of the quotient is at most 1 too low.
            let reciprocal = u128::from(u64::MAX / word);
            for limb in self.limbs.iter_mut().rev() {
                let part = remainder * Self::WIDE_BASE + u64::from(*limb);
                let quotient = ((u128::from(part) * reciprocal) >> 64) as u64;
                let rest = part - quotient * word;
                *limb = (quotient + u64::from(rest >= word)) as u32;
                remainder = rest.min(rest.wrapping_sub(word));
            }
        } else {
            for limb in self.limbs.iter_mut().rev() {
                let part = u128::from(remainder) * u128::from(BASE) + u128::from(*limb);
                *limb = (part / u128::from(word)) as u32;
                remainder = (part - u128::from(*limb) * u128::from(word)) as u64;
            }
        }
        self.trim();
        remainder
    }

    /// Divides by a word that divides the number.
    pub fn div_exact(&mut self, word: u64) {
        assert_eq!(self.div_word(word), 0, "the division is not exact");
    }

    /// Replaces each number by its quotient, and returns whether the divisor, which is not 0, divides all.
    pub(super) fn divide_all(
        numbers: &mut [&mut Self],
        divisor: &Self,
        multiplier: &mut Multiplier,
        work: &Work,
    ) -> Counted<bool> {
        let (len, longest) = (
            divisor.limbs.len(),
            numbers.iter().map(|number| number.limbs.len()).max(),
        );
        let quotient_len = longest.unwrap_or(0).saturating_sub(len);
        if len.min(quotient_len) <= LONG_DIVISION_LIMBS {
            return Ok(numbers
                .iter_mut()
                .all(|number| number.long_division(divisor)));
        }
        let precision = quotient_len + GUARD_LIMBS;
        let reciprocal = divisor
            .shifted(precision as isize - len as isize)
            .reciprocal(multiplier, work)?;
        for number in numbers {
            // This has one limb after the point, and is so near a whole quotient that it rounds to it.
            let top = multiplier.mul(&number.shifted(2 - len as isize), &reciprocal, work)?;
            let mut near = top.shifted(-1 - precision as isize);
            near += &Self::from(Self::WIDE_BASE / 2);
            let quotient = near.shifted(-1);
            if multiplier.mul(&quotient, divisor, work)? != **number {
                return Ok(false);
            }
            **number = quotient;
        }
        Ok(true)
    }

    /// The number times a power of the base, rounded down.
    fn shifted(&self, places: isize) -> Self {
        let kept = self.limbs.iter().skip(places.min(0).unsigned_abs());
        let mut number = Self {
            limbs: std::iter::repeat_n(&0, places.max(0) as usize)
                .chain(kept)
                .copied()
                .collect(),
        };
        number.trim();
        number
    }

    /// About BASE²ᵗ over this number of t limbs, by Newton's iteration x ← 2x − bx².
    fn reciprocal(&self, multiplier: &mut Multiplier, work: &Work) -> Counted<Self> {
        let len = self.limbs.len() as isize;
        if self.limbs.len() <= LONG_DIVISION_LIMBS {
            let mut power = Self::from(1).shifted(2 * len);
            power.long_division(self);
            return Ok(power);
        }
        let half = len / 2 + GUARD_LIMBS as isize;
        let rough = self.shifted(half - len).reciprocal(multiplier, work)?;
        let square = multiplier.mul(&rough, &rough, work)?;
        let mut better = rough.shifted(len - half);
        better.mul_word(2);
        better -= &multiplier.mul(self, &square, work)?.shifted(-2 * half);
        Ok(better)
    }

    /// Leaves the quotient, and returns whether nothing remains. It is Algorithm D of Knuth's section 4.3.1.
    fn long_division(&mut self, divisor: &Self) -> bool {
        let (base, len) = (Self::WIDE_BASE, divisor.limbs.len());
        if len <= 2 {
            let word = divisor
                .limbs
                .iter()
                .rfold(0, |high, &limb| high * base + u64::from(limb));
            return self.div_word(word) == 0;
        }
        let mut rest = std::mem::take(&mut self.limbs);
        rest.push(0);
        let three = |limbs: &[u32]| {
            limbs
                .iter()
                .rfold(0.0, |high, &limb| high * base as f64 + f64::from(limb))
        };
        let top = three(&divisor.limbs[len - 3..]);
        self.limbs = vec![0; rest.len().saturating_sub(len)];
        for (place, digit) in self.limbs.iter_mut().enumerate().rev() {
            let part = &mut rest[place..=place + len];
            // Doubles come within 10⁻⁵ of the digit, so this is right or 1 too high.
            let mut guess = (three(&part[len - 3..]) / top + 0.5) as u64;
            if Self::add_multiple(part, &divisor.limbs, -(guess as i64)) < 0 {
                Self::add_multiple(part, &divisor.limbs, 1);
                guess -= 1;
            }
            *digit = guess as u32;
        }
        self.trim();
        rest.iter().all(|&limb| limb == 0)
    }

    /// Returns what is carried out of `limbs`, which is negative for a borrow.
    fn add_multiple(limbs: &mut [u32], other: &[u32], factor: i64) -> i64 {
        let mut carry = 0;
        for (limb, &other) in limbs.iter_mut().zip(other.iter().chain(&[0])) {
            let sum = i64::from(*limb) + i64::from(other) * factor + carry;
            carry = sum.div_euclid(BASE.into());
            *limb = (sum - carry * i64::from(BASE)) as u32;
        }
        carry
    }
}

#[cfg(test)]
mod tests {
    use num_bigint::BigUint;

    use super::*;
    use crate::testing::seeded;
    use crate::{BINARY, DECIMAL};

    fn check<const BASE: u32>() {
        let (mut random, edge) = (seeded(22), LONG_DIVISION_LIMBS);
        let lens = [
            1,
            2,
            3,
            4,
            edge - 1,
            edge,
            edge + 1,
            edge + 2,
            2 * edge + 1,
            700,
        ];
        for (round, (first, second)) in lens
            .iter()
            .flat_map(|a| lens.map(|b| (*a, b)))
            .cycle()
            .take(900)
            .enumerate()
        {
            // All-maximal limbs, a power of the base, and any limbs.
            let mut draw = |len: usize, kind: usize| {
                let limb = |index| match kind % 3 {
                    0 => BASE - 1,
                    1 => u32::from(index == len - 1),
                    _ => 1 + random(u64::from(BASE) - 1) as u32,
                };
                BigUint::from(&Natural::<BASE>::from_limbs((0..len).map(limb).collect()))
            };
            let (quotient, divisor) = (draw(first, round / 100), draw(second, round / 300));
            let divide = |rest: u8| {
                let mut numbers = [&quotient * &divisor + rest, divisor.clone(), BigUint::ZERO]
                    .map(|number| Natural::<BASE>::from(&number));
                let is_exact = Natural::divide_all(
                    &mut numbers.each_mut(),
                    &(&divisor).into(),
                    &mut Multiplier::default(),
                    &Work::default(),
                );
                is_exact
                    .unwrap()
                    .then(|| numbers.each_ref().map(BigUint::from))
            };
            assert_eq!(
                divide(0),
                Some([quotient.clone(), BigUint::ONE, BigUint::ZERO]),
                "{first} by {second}"
            );
            assert_eq!(
                divide(1).is_some(),
                divisor == BigUint::ONE,
                "{first} by {second}"
            );
        }
    }

    #[test]
    fn quotients_match_big_integers_on_both_sides_of_the_threshold() {
        check::<DECIMAL>();
        check::<BINARY>();
    }
}
