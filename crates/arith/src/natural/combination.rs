//! One step of a three-term recurrence.

use super::Natural;

impl<const BASE: u32> Natural<BASE> {
    /// The sum of each number times its factor, over a divisor that divides it. Factors and divisor
    /// are below 2³², and the result must not be negative.
    pub fn combination(numbers: [&Self; 2], factors: [i64; 2], divisor: u64) -> Self {
        let len = numbers[0].limbs.len().max(numbers[1].limbs.len());
        let [first, second] = numbers.map(|number| {
            let limbs = number.limbs.iter().map(|&limb| i64::from(limb));
            limbs.chain(std::iter::repeat(0))
        });
        let mut result = Self {
            limbs: Vec::with_capacity(len + 2),
        };
        let mut carry = 0;
        result
            .limbs
            .extend(first.zip(second).take(len).map(|(first, second)| {
                let sum = first * factors[0] + second * factors[1] + carry;
                carry = sum.div_euclid(BASE.into());
                (sum - carry * i64::from(BASE)) as u32
            }));
        result.push_carry(carry.try_into().expect("a count went negative"));
        result.div_exact(divisor);
        result
    }
}

#[cfg(test)]
mod tests {
    use num_bigint::{BigInt, BigUint};

    use crate::testing::seeded;
    use crate::{BINARY, DECIMAL, Natural};

    #[test]
    fn matches_big_integers_up_to_the_largest_factors() {
        let (mut random, most) = (seeded(13), (1 << 32) - 1);
        for round in 0..300u32 {
            let divisor = [1, 10, most, 1 + random(most)][round as usize % 4];
            let first = (BigUint::from([1 << 30, DECIMAL][round as usize % 2]).pow(round % 40)
                - 1u8)
                * divisor;
            let second = &first / divisor / (1 + random(9)) * divisor;
            let factors = [
                most as i64,
                [-1, 1][round as usize % 5 % 2] * (most - random(3)) as i64,
            ];
            let sum = BigInt::from(first.clone()) * factors[0]
                + BigInt::from(second.clone()) * factors[1];
            let expected = (sum / divisor).to_biguint().unwrap();
            let decimal = Natural::<DECIMAL>::combination(
                [&(&first).into(), &(&second).into()],
                factors,
                divisor,
            );
            let binary = Natural::<BINARY>::combination(
                [&(&first).into(), &(&second).into()],
                factors,
                divisor,
            );
            assert_eq!(
                (decimal.to_decimal(), BigUint::from(&binary)),
                (expected.to_string(), expected)
            );
        }
    }
}
