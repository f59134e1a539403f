//! Sums of many products among a few numbers.

use std::ops::Deref;

use super::Natural;
use super::carry::{MOST_COLUMN_SUM, carry_residues};
use super::multiply::SCHOOLBOOK_LIMBS;
use crate::ntt::{Product, RADICES, Spectra, shared_nanos};
use crate::{BINARY, Cancelled, Convolver, Cost, DECIMAL, Work};

/// A coefficient may add up this many products of limbs, and stay below the product of the primes.
const MOST_TERMS: usize = 1 << 29;

/// The largest column sum that the digits of such a coefficient make.
const fn largest_column(base: u32) -> u64 {
    let top_digit = (MOST_TERMS as u128 * (base as u128).pow(2) / RADICES[1] as u128) as u64;
    RADICES[1] + top_digit * (RADICES[1] / base as u64 + RADICES[1] % base as u64)
}

const _: () = assert!(largest_column(DECIMAL) <= MOST_COLUMN_SUM);
const _: () = assert!(largest_column(BINARY) <= MOST_COLUMN_SUM);

/// The cost of [`Natural::sums_of_products`] for sums of `bits` bits, with so many numbers and sums.
pub fn products_cost(bits: f64, numbers_and_sums: f64, products: f64) -> Cost {
    let limbs = bits / f64::from(BINARY.ilog2()) + 1.0;
    let pieces = (limbs / Convolver::MAX_LEN as f64).max(1.0);
    Cost {
        nanos: shared_nanos(limbs, numbers_and_sums, products) * pieces,
        // A sum has a residue in each field, and a number one at a time.
        bytes: limbs * numbers_and_sums * 2.0 * size_of::<u32>() as f64,
    }
}

impl<const BASE: u32> Natural<BASE> {
    /// The sums, or `None` if the numbers are too short or too long to gain from sharing transforms.
    pub fn sums_of_products(
        numbers: &[&Self],
        products: impl Iterator<Item = Product>,
        sums: usize,
        work: &Work,
    ) -> Option<Result<Vec<Self>, Cancelled>> {
        let longest = numbers.iter().map(|number| number.limbs.len()).max()?;
        if longest <= SCHOOLBOOK_LIMBS || 2 * longest > Convolver::MAX_LEN {
            return None;
        }
        let (products, mut weights): (Vec<_>, _) = (products.collect(), vec![0; sums]);
        for product in &products {
            weights[product.sum] += product.weight as usize;
        }
        if weights
            .into_iter()
            .any(|weight| weight > MOST_TERMS / longest)
        {
            return None;
        }
        let limbs: Vec<&[u32]> = numbers.iter().map(|number| &number.limbs[..]).collect();
        let (mut convolver, len) = (Convolver::default(), 2 * longest);
        let kept = &mut Spectra::default();
        let sums =
            convolver.sums_of_products(&limbs, kept, &products, [sums, len], [0, 1, 2], work);
        // The weights add up to less than a limb.
        let carried = |sum: [_; 3]| carry_residues(sum.each_ref().map(Deref::deref), len + 1, work);
        Some(sums.and_then(|sums| sums.into_iter().map(carried).collect()))
    }
}

#[cfg(test)]
mod tests {
    use num_bigint::BigUint;

    use super::*;
    use crate::testing::seeded;

    fn check<const BASE: u32>(len: usize, weight: u32, is_maximal: bool, work: &Work) -> bool {
        let mut random = seeded(len as u64);
        let mut number = |len| {
            let limb = |_| {
                if is_maximal {
                    BASE - 1
                } else {
                    random(BASE.into()) as u32
                }
            };
            Natural::<BASE>::from_limbs((0..len).map(limb).collect())
        };
        let numbers = [number(len), number(len), number(len / 3), number(0)];
        let products = [
            ([0, 1], 0, weight),
            ([0, 1], 2, 1),
            ([2, 2], 2, 2),
            ([3, 0], 2, 1),
            ([2, 0], 2, 3),
        ]
        .map(|(factors, sum, weight)| Product {
            factors,
            sum,
            weight,
        });
        let mut expected = [BigUint::ZERO; 3];
        for Product {
            factors,
            sum,
            weight,
        } in products
        {
            let [first, second] = factors.map(|factor| BigUint::from(&numbers[factor]));
            expected[sum] += first * second * weight;
        }
        let sums = Natural::sums_of_products(&numbers.each_ref(), products.into_iter(), 3, work);
        sums.inspect(|sums| {
            assert!(
                sums.iter().flatten().map(BigUint::from).eq(expected),
                "{len}"
            )
        })
        .is_some()
    }

    #[test]
    fn sums_match_big_integers_up_to_the_largest_weight() {
        for work in Work::with_each_kernel() {
            assert!(!check::<DECIMAL>(SCHOOLBOOK_LIMBS, 1, false, &work));
            for len in [SCHOOLBOOK_LIMBS + 1, 512, 513, 700, 1024, 1500, 4100] {
                assert!(check::<DECIMAL>(len, 7, false, &work));
                let weight = (MOST_TERMS / len) as u32;
                assert!(check::<BINARY>(len, weight, true, &work));
                assert!(!check::<BINARY>(len, weight + 1, true, &work));
            }
            assert!(check::<BINARY>(40_000, 2, false, &work));
        }
    }
}
