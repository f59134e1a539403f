//! F(n), the product of the numbers up to n that p does not divide, modulo pᵉ.
//!
//! For a multiple y of p, let B_w(y) = F(y + w) / F(y), a product of linear factors y + j. As yᵉ is
//! 0, only its first e coefficients matter, however wide the block. Where p divides w,
//! B_2w(y) = B_w(y)·B_w(y + w). So F(n) takes one block for each bit of n / p, and part of one more.

use super::Ring;
use super::falling::{range_nanos, range_product};
use crate::{Cancelled, Cost, Work};

/// The first e coefficients of a block, lowest first.
type Block = Vec<u64>;

#[derive(Debug)]
pub struct Blocks {
    prime: u64,
    /// Entry i has the width 2ⁱ·p.
    doubled: Vec<Block>,
    /// Entry i has the width i·⌊√p⌋, below p.
    partial: Vec<Block>,
}

/// The bits of n / p, for n below the modulus.
fn levels(prime: u64, ring: &Ring) -> u32 {
    u64::BITS - ((ring.modulus() - 1) / prime).leading_zeros()
}

fn widening_nanos(exponent: u32, ring: &Ring) -> f64 {
    f64::from(exponent) * ring.product_nanos()
}

fn doubling_nanos(exponent: u32, ring: &Ring) -> f64 {
    f64::from(exponent) * widening_nanos(exponent, ring)
}

impl Blocks {
    /// The cost of [`Self::new`].
    pub fn cost(prime: u64, exponent: u32, ring: &Ring) -> Cost {
        let (levels, partial) = (f64::from(levels(prime, ring)), prime.isqrt() as f64);
        let block_bytes = size_of::<Block>() + exponent as usize * size_of::<u64>();
        Cost {
            nanos: prime as f64 * widening_nanos(exponent, ring)
                + levels * doubling_nanos(exponent, ring),
            bytes: (levels + partial) * block_bytes as f64,
        }
    }

    /// The time of [`Self::factorial`] for one of n, n / p, n / p² and so on, where n ≤ `top`. On
    /// average, such a number has half the bits of n, and half of those are set.
    pub fn factorial_nanos(prime: u64, exponent: u32, ring: &Ring, top: u64) -> f64 {
        let bits = (top / prime).max(1).ilog2();
        let blocks = f64::from((bits / 2).min(levels(prime, ring))) / 2.0 + 1.0;
        blocks * widening_nanos(exponent, ring) + range_nanos(ring, prime.isqrt() / 2)
    }

    /// For the ring of `prime` to the power `exponent`, which is at least 2.
    pub fn new(prime: u64, exponent: u32, ring: &Ring, work: &Work) -> Result<Self, Cancelled> {
        let mut block = vec![0; exponent as usize];
        block[0] = 1;
        let (stride, mut partial) = (prime.isqrt(), Vec::new());
        for width in (0..prime).step_by(stride as usize) {
            work.advance(stride as f64 * widening_nanos(exponent, ring))?;
            partial.push(block.clone());
            for offset in width + 1..prime.min(width + 1 + stride) {
                for power in (1..block.len()).rev() {
                    block[power] = ring.add(ring.mul(block[power], offset), block[power - 1]);
                }
                block[0] = ring.mul(block[0], offset);
            }
        }
        let mut doubled = vec![block];
        for level in 0..levels(prime, ring) as usize - 1 {
            work.advance(doubling_nanos(exponent, ring))?;
            let next = translate(&doubled[level], prime << level, ring);
            doubled.push(multiply(&doubled[level], &next, ring));
        }
        Ok(Self {
            prime,
            doubled,
            partial,
        })
    }

    /// F(n), for n below the modulus.
    pub fn factorial(&self, n: u64, ring: &Ring, work: &Work) -> Result<u64, Cancelled> {
        let (whole, rest) = (n / self.prime, n % self.prime);
        let exponent = self.partial[0].len() as u32;
        work.advance(f64::from(whole.count_ones() + 1) * widening_nanos(exponent, ring))?;
        let (mut product, mut reached) = (1, 0);
        for (level, block) in self.doubled.iter().enumerate() {
            if whole >> level & 1 == 1 {
                product = ring.mul(product, evaluate(block, reached, ring));
                reached += self.prime << level;
            }
        }
        let stride = self.prime.isqrt();
        let block = &self.partial[(rest / stride) as usize];
        product = ring.mul(product, evaluate(block, reached, ring));
        Ok(ring.mul(product, range_product(ring, n - rest % stride, n, work)?))
    }
}

fn evaluate(block: &[u64], point: u64, ring: &Ring) -> u64 {
    let horner = |value, &coefficient| ring.add(ring.mul(value, point), coefficient);
    block.iter().rev().fold(0, horner)
}

/// B(y + offset), by repeated synthetic division. The coefficients that B has lost would change
/// these, but no value at a multiple of p, since p divides the offset too.
fn translate(block: &[u64], offset: u64, ring: &Ring) -> Block {
    let mut moved = block.to_vec();
    for done in 0..moved.len() {
        for power in (done..moved.len() - 1).rev() {
            moved[power] = ring.add(moved[power], ring.mul(moved[power + 1], offset));
        }
    }
    moved
}

fn multiply(first: &[u64], second: &[u64], ring: &Ring) -> Block {
    let mut product = vec![0; first.len()];
    for (shift, &a) in first.iter().enumerate() {
        for (sum, &b) in product[shift..].iter_mut().zip(second) {
            *sum = ring.add(*sum, ring.mul(a, b));
        }
    }
    product
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::seeded;

    /// F(n) = F(n − 1)·n fixes F. It is checked from 0, around each bit of n / p, and at random.
    #[test]
    fn each_product_is_the_one_before_times_its_last_factor() {
        let (mut random, work) = (seeded(12), Work::default());
        let small = [(2, 2), (2, 3), (3, 2), (5, 4), (17, 2), (2, 32), (257, 3)];
        let large = [(2, 63), (3, 40), (5, 27), (65_521, 4), (99_991, 3)];
        for (prime, exponent) in small.into_iter().chain(large) {
            let modulus = u64::pow(prime, exponent);
            let ring = Ring::new(modulus);
            let blocks = Blocks::new(prime, exponent, &ring, &work).unwrap();
            let factorial = |n| u128::from(blocks.factorial(n, &ring, &work).unwrap());
            let bits = (0..levels(prime, &ring)).map(|level| prime << level);
            let drawn = (0..100).map(|_| 1 + random(modulus - 1));
            assert_eq!(factorial(0), 1);
            for n in (1..modulus.min(700)).chain(bits).chain(drawn) {
                let factor = u128::from(if n % prime == 0 { 1 } else { n });
                let expected = factorial(n - 1) * factor % u128::from(modulus);
                assert_eq!(factorial(n), expected, "{n} modulo {prime}^{exponent}");
            }
            // Gauss's form of Wilson's theorem.
            let is_one = prime == 2 && exponent > 2;
            let expected = if is_one { 1 } else { modulus - 1 };
            assert_eq!(factorial(modulus - 1), expected.into());
        }
    }
}
