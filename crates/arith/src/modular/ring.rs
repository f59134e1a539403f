//! Sums and products under any modulus from 1 to 2⁶⁴ − 1, without a division.

use num_bigint::BigUint;
use num_integer::Integer;
use num_modular::Normalized2by1Divisor;

/// The time of a product that waits for the one before, under a modulus below 2³² and under one
/// above.
const NARROW_PRODUCT_NANOS: f64 = 3.0;
const WIDE_PRODUCT_NANOS: f64 = 5.3;

/// The integers modulo a word. Unless it says otherwise, a method takes and returns residues.
#[derive(Clone, Copy, Debug)]
pub struct Ring {
    modulus: u64,
    /// ⌊(2⁶⁴ − 1) / modulus⌋, for Barrett's reduction of one word.
    reciprocal: u64,
    /// The modulus shifted to its top bit, for the reduction of two words.
    normalised: Normalized2by1Divisor<u64>,
    shift: u32,
}

impl Ring {
    /// The ring of a modulus that is not 0.
    pub fn new(modulus: u64) -> Self {
        let shift = modulus.leading_zeros();
        Self {
            modulus,
            reciprocal: u64::MAX / modulus,
            normalised: Normalized2by1Divisor::<u64>::new(modulus << shift),
            shift,
        }
    }

    /// The modulus.
    #[inline]
    pub fn modulus(&self) -> u64 {
        self.modulus
    }

    /// Whether residues fit in 32 bits.
    #[inline]
    pub fn is_narrow(&self) -> bool {
        self.shift >= 32
    }

    /// The estimated time of a product that waits for the one before.
    pub(crate) fn product_nanos(&self) -> f64 {
        match self.is_narrow() {
            true => NARROW_PRODUCT_NANOS,
            false => WIDE_PRODUCT_NANOS,
        }
    }

    /// The residue of any word.
    #[inline]
    pub fn reduce(&self, value: u64) -> u64 {
        // The estimated quotient is at most 1 too low.
        let quotient = ((u128::from(value) * u128::from(self.reciprocal)) >> 64) as u64;
        let rest = value - quotient * self.modulus;
        rest.min(rest.wrapping_sub(self.modulus))
    }

    /// The residue of any double word.
    pub fn reduce_wide(&self, value: u128) -> u64 {
        let high = u128::from(self.reduce((value >> 64) as u64));
        let shifted = (high << 64 | u128::from(value as u64)) << self.shift;
        self.normalised.div_rem_2by1(shifted).1 >> self.shift
    }

    /// The residue of any number.
    pub fn reduce_big(&self, value: &BigUint) -> u64 {
        let shift_in =
            |high: u64, word| self.reduce_wide(u128::from(high) << 64 | u128::from(word));
        value.iter_u64_digits().rev().fold(0, shift_in)
    }

    /// The residue of a sum of double words, which is reduced only once.
    #[inline]
    pub fn wide_sum(&self, terms: impl Iterator<Item = u128>) -> u64 {
        let (mut sum, mut overflows) = (0u128, 0u64);
        for term in terms {
            let overflowed;
            (sum, overflowed) = sum.overflowing_add(term);
            overflows += u64::from(overflowed);
        }
        let high = self.reduce_wide(u128::from(overflows) << 64 | sum >> 64);
        self.reduce_wide(u128::from(high) << 64 | u128::from(sum as u64))
    }

    /// a + b.
    #[inline]
    pub fn add(&self, a: u64, b: u64) -> u64 {
        self.sub(a, self.modulus - b)
    }

    /// a − b.
    #[inline]
    pub fn sub(&self, a: u64, b: u64) -> u64 {
        let (difference, borrowed) = a.overflowing_sub(b);
        let wrapped = difference.wrapping_add(self.modulus);
        std::hint::select_unpredictable(borrowed, wrapped, difference)
    }

    /// a · b.
    #[inline]
    pub fn mul(&self, a: u64, b: u64) -> u64 {
        if self.is_narrow() {
            return self.reduce(a * b);
        }
        let product = u128::from(a << self.shift) * u128::from(b);
        self.normalised.div_rem_2by1(product).1 >> self.shift
    }

    /// `base` to the power `exponent`.
    pub fn pow(&self, mut base: u64, mut exponent: u128) -> u64 {
        let mut power = self.reduce(1);
        while exponent > 0 {
            if exponent % 2 == 1 {
                power = self.mul(power, base);
            }
            (base, exponent) = (self.mul(base, base), exponent / 2);
        }
        power
    }

    /// The inverse of a residue that is coprime to the modulus.
    pub fn inverse(&self, unit: u64) -> u64 {
        let modulus = i128::from(self.modulus);
        let bezout = i128::from(unit).extended_gcd(&modulus);
        assert_eq!(bezout.gcd, 1, "{unit} has no inverse modulo {modulus}");
        bezout.x.rem_euclid(modulus) as u64
    }

    /// Replaces residues that are coprime to the modulus by their inverses, with one inversion.
    pub fn invert_all(&self, units: &mut [u64]) {
        let mut products_before = Vec::with_capacity(units.len());
        let mut product = self.reduce(1);
        for &unit in units.iter() {
            products_before.push(product);
            product = self.mul(product, unit);
        }
        let mut inverse = self.inverse(product);
        for (unit, before) in units.iter_mut().zip(products_before).rev() {
            (*unit, inverse) = (self.mul(inverse, before), self.mul(inverse, *unit));
        }
    }

    /// The product of residues, in four chains so that no step waits for the one before.
    pub fn product(&self, mut factors: impl Iterator<Item = u64>) -> u64 {
        let mut chains = [self.reduce(1); 4];
        loop {
            for chain in &mut chains {
                let Some(factor) = factors.next() else {
                    let [a, b, c, d] = chains;
                    return self.mul(self.mul(a, b), self.mul(c, d));
                };
                *chain = self.mul(*chain, factor);
            }
        }
    }
}
