//! Counting exactly, in decimal or binary limbs.

use latpath_arith::holonomic::{ExactCoefficients, PowerSeries};
use latpath_arith::{Family, Natural, Product, Work};
use num_bigint::{BigInt, BigUint};
use num_integer::Integer;

use super::pricing::{
    LIMB_ADDITION_NANOS, LIMB_RATIO_NANOS, NATURAL_ADDITION_NANOS, splits_delannoy,
};
use super::{
    BinomialRing, Chain, Coefficients, Counted, Semiring, delannoy_ratios, plain_difference,
    plain_sums_of_products,
};
use crate::geometry::Point;

pub struct Exact<'a, const BASE: u32>(pub &'a Work<'a>);

impl<const BASE: u32> Semiring for Exact<'_, BASE> {
    type Value = Natural<BASE>;

    fn work(&self) -> &Work<'_> {
        self.0
    }

    fn small(&self, value: u64) -> Self::Value {
        value.into()
    }

    fn big(&self, value: &BigUint) -> Self::Value {
        value.into()
    }

    fn to_big(&self, value: &Self::Value) -> BigUint {
        value.into()
    }

    fn add(&self, sum: &mut Self::Value, term: &Self::Value) {
        *sum += term;
    }

    fn mul(&self, a: &Self::Value, b: &Self::Value) -> Counted<Self::Value> {
        a.mul(b, self.0)
    }

    fn addition_nanos(&self, value: &Self::Value) -> f64 {
        NATURAL_ADDITION_NANOS + value.limb_count() as f64 * LIMB_ADDITION_NANOS
    }
}

impl<const BASE: u32> BinomialRing for Exact<'_, BASE> {
    fn sub(&self, difference: &mut Self::Value, term: &Self::Value) {
        *difference -= term;
    }

    fn sums_of_products(
        &self,
        values: &[&Self::Value],
        products: impl Iterator<Item = Product> + Clone,
        sums: usize,
    ) -> Counted<Vec<Self::Value>> {
        Natural::sums_of_products(values, products.clone(), sums, self.0)
            .unwrap_or_else(|| plain_sums_of_products(self, values, products, sums))
    }

    fn coefficients(&self, series: PowerSeries, _: u64) -> Coefficients<'_, Self::Value> {
        let mut exact = ExactCoefficients::new(series, self.0);
        Box::new(move |index, bits| exact.at(index, bits))
    }

    fn lattice(&self, size: Point) -> Counted<Self::Value> {
        let family = Family::new(&[size.pair()], self.0)?;
        let cofactor = family.cofactors()[0].clone();
        Family::expand([family], &cofactor, self.0)
    }

    fn lattice_product(&self, sizes: &[Point]) -> Counted<Self::Value> {
        let families = sizes.iter().map(|size| Family::new(&[size.pair()], self.0));
        let families: Vec<_> = families.collect::<Counted<_>>()?;
        let cofactor = families
            .iter()
            .map(|family| &family.cofactors()[0])
            .product();
        Family::expand(families, &cofactor, self.0)
    }

    fn lattice_difference(&self, whole: Point, part: Point) -> Counted<Self::Value> {
        if whole.x.abs_diff(part.x) > Family::REACH {
            return plain_difference(self, whole, part);
        }
        let family = Family::new(&[whole.pair(), part.pair()], self.0)?;
        let cofactor = &family.cofactors()[0] - &family.cofactors()[1];
        Family::expand([family], &cofactor, self.0)
    }

    /// Sums the small cofactors, then multiplies out both lists' shared primes in one tree.
    fn bilinear(
        &self,
        firsts: &[Point],
        seconds: &[Point],
        weight: impl Fn(usize, usize) -> i64,
    ) -> Counted<Self::Value> {
        let family = |sizes: &[Point]| {
            let sizes: Vec<_> = sizes.iter().map(|size| size.pair()).collect();
            Family::new(&sizes, self.0)
        };
        let (firsts, seconds) = (family(firsts)?, family(seconds)?);
        let mut sum = BigInt::ZERO;
        for (i, first) in firsts.cofactors().iter().enumerate() {
            for (j, second) in seconds.cofactors().iter().enumerate() {
                sum += BigInt::from(first * second) * weight(i, j);
            }
        }
        let cofactor = sum.to_biguint().expect("the sum counts paths");
        Family::expand([firsts, seconds], &cofactor, self.0)
    }

    fn chain(&self, size: Point, _: &Self) -> Counted<Box<dyn Chain<Self::Value> + '_>> {
        Ok(Box::new(LimbChain {
            term: self.lattice(size)?,
            work: self.0,
        }))
    }

    fn gaussian(&self, long: u64, short: u64, highest: u64) -> Counted<Vec<Self::Value>> {
        let coefficients = latpath_arith::gaussian(long, short, highest as usize, self.0)?;
        Ok(coefficients
            .into_iter()
            .map(|each| self.big(&each))
            .collect())
    }

    fn delannoy(&self, size: Point) -> Counted<Self::Value> {
        if splits_delannoy(size) {
            return latpath_arith::delannoy(size.x, size.y, self.0);
        }
        let (term, work) = (self.lattice(size)?, self.0);
        let (mut sum, mut chain) = (term.clone(), LimbChain { term, work });
        for [mut above, mut below] in delannoy_ratios(size) {
            chain.advance(&mut above, &mut below)?;
            sum += &chain.term;
        }
        Ok(sum)
    }
}

/// Exact terms gain nothing from a batch, so it holds only the latest.
struct LimbChain<'a, const BASE: u32> {
    term: Natural<BASE>,
    work: &'a Work<'a>,
}

impl<const BASE: u32> Chain<Natural<BASE>> for LimbChain<'_, BASE> {
    fn advance(&mut self, above: &mut [u64], below: &mut [u64]) -> Counted<()> {
        for top in above.iter_mut() {
            for bottom in below.iter_mut() {
                let shared = (*top).gcd(bottom);
                (*top, *bottom) = (*top / shared, *bottom / shared);
            }
        }
        // Each word costs a pass over the limbs, and one below 2³⁴ divides fastest.
        merged(above, 1 << 63).for_each(|word| self.term.mul_word(word));
        merged(below, 1 << 34).for_each(|word| self.term.div_exact(word));
        self.work
            .advance(self.term.limb_count() as f64 * LIMB_RATIO_NANOS)
    }

    fn take(&mut self) -> Vec<Natural<BASE>> {
        vec![self.term.clone()]
    }
}

/// Multiplies neighbours together while they stay within `limit`, and leaves out the ones.
fn merged(words: &mut [u64], limit: u64) -> impl Iterator<Item = u64> {
    for index in 1..words.len() {
        if let Some(product) = words[index - 1]
            .checked_mul(words[index])
            .filter(|&product| product <= limit)
        {
            (words[index - 1], words[index]) = (1, product);
        }
    }
    words.iter().copied().filter(|&word| word > 1)
}
