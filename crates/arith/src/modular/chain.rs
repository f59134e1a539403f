//! A term that moves by ratios, under any modulus.
//!
//! A residue cannot be divided by a prime of the modulus. So for each prime power the term is kept
//! as pᵛ · numerator / denominator, where p divides neither, and v is counted exactly.

use super::{Binomials, Prepared, Ring};
use crate::factors::binomial_exponent;
use crate::valuation::Valuation;
use crate::{Cancelled, Work};

/// The time of one factor under one prime power below 2³², and under one above it.
const NARROW_FACTOR_NANOS: f64 = 2.5;
const WIDE_FACTOR_NANOS: f64 = 3.5;

/// A positive rational under a modulus, which can be multiplied and divided by any positive words.
///
/// Its methods report no progress: see [`Binomials::chain_factor_nanos`].
#[derive(Clone, Debug)]
pub struct Chain {
    ring: Ring,
    parts: Vec<Part>,
    marked: usize,
}

/// The chain modulo one prime power.
#[derive(Clone, Debug)]
struct Part {
    ring: Ring,
    valuation: Valuation,
    /// The residue that is 1 modulo this prime power and 0 modulo the others.
    selector: u64,
    /// The powers of the prime that are not 0 in the ring.
    powers: Vec<u64>,
    exponent: i64,
    numerator: u64,
    denominator: u64,
    /// The running sum, times the denominator.
    sum: u64,
    /// The numerator and the denominator of each marked value.
    marks: Vec<(u64, u64)>,
}

impl Binomials {
    /// The estimated time of one factor in [`Chain::scale`], with its share of a running sum.
    pub fn chain_factor_nanos(&self) -> f64 {
        let mut nanos = 0.0;
        for (power, _) in &self.parts {
            nanos += match power.ring.is_narrow() {
                true => NARROW_FACTOR_NANOS,
                false => WIDE_FACTOR_NANOS,
            };
        }
        nanos
    }
}

impl Prepared<'_> {
    /// A chain that starts at C(n, k), for k ≤ n. It costs as much as one binomial of the demand,
    /// and nothing if k is 0.
    pub fn chain(&self, n: u64, k: u64, work: &Work) -> Result<Chain, Cancelled> {
        let mut parts = Vec::with_capacity(self.tables.len());
        for ((power, selector), tables) in self.binomials.parts.iter().zip(&self.tables) {
            let prime = power.prime;
            parts.push(Part {
                ring: power.ring,
                valuation: Valuation::new(prime),
                selector: *selector,
                powers: (0..power.exponent).map(|low| prime.pow(low)).collect(),
                exponent: binomial_exponent(n, k, prime).into(),
                numerator: power.unit(tables, n, k, work)?,
                denominator: 1,
                sum: 0,
                marks: Vec::new(),
            });
        }
        Ok(Chain {
            ring: self.binomials.ring,
            parts,
            marked: 0,
        })
    }
}

impl Chain {
    /// Multiplies by each word of `above` and divides by each of `below`. None may be 0.
    #[inline]
    pub fn scale(&mut self, above: &[u64], below: &[u64]) {
        for part in &mut self.parts {
            let (multiplier, gained) = part.split_product(above);
            let (divisor, lost) = part.split_product(below);
            part.exponent += gained - lost;
            part.numerator = part.ring.mul(part.numerator, multiplier);
            part.denominator = part.ring.mul(part.denominator, divisor);
            part.sum = part.ring.mul(part.sum, divisor);
        }
    }

    /// Records the value, which must be an integer, for [`Self::take_marked`].
    #[inline]
    pub fn mark(&mut self) {
        self.marked += 1;
        for part in &mut self.parts {
            part.marks.push((part.whole_numerator(), part.denominator));
        }
    }

    /// The residues of the values marked since the last call, in order. Each prime of the modulus
    /// takes one inversion for them all.
    pub fn take_marked(&mut self) -> Vec<u64> {
        let mut residues = vec![0; std::mem::take(&mut self.marked)];
        for part in &mut self.parts {
            let mut inverses: Vec<u64> = part.marks.iter().map(|&(_, below)| below).collect();
            part.ring.invert_all(&mut inverses);
            let marks = part.marks.drain(..).zip(inverses);
            for (residue, ((above, _), inverse)) in residues.iter_mut().zip(marks) {
                let share = self.ring.mul(part.ring.mul(above, inverse), part.selector);
                *residue = self.ring.add(*residue, share);
            }
        }
        residues
    }

    /// Adds the value, which must be an integer, to the running sum.
    #[inline]
    pub fn add_to_sum(&mut self) {
        for part in &mut self.parts {
            part.sum = part.ring.add(part.sum, part.whole_numerator());
        }
    }

    /// The residue of the running sum, which starts at 0.
    pub fn sum(&self) -> u64 {
        let mut sum = 0;
        for part in &self.parts {
            let residue = part.ring.mul(part.sum, part.ring.inverse(part.denominator));
            sum = self.ring.add(sum, self.ring.mul(residue, part.selector));
        }
        sum
    }
}

impl Part {
    /// The residue of a product without its powers of the prime, and how many there were.
    #[inline(always)]
    fn split_product(&self, factors: &[u64]) -> (u64, i64) {
        let split = |word| {
            let (unit, exponent) = self.valuation.split(word);
            (self.ring.reduce(unit), i64::from(exponent))
        };
        // Factors are mostly short, and then one word holds them all.
        let whole = (factors.iter()).try_fold(1u64, |word, &factor| word.checked_mul(factor));
        if let Some(word) = whole {
            return split(word);
        }
        let (mut product, mut total) = (1, 0);
        for &factor in factors {
            let (unit, exponent) = split(factor);
            (product, total) = (self.ring.mul(product, unit), total + exponent);
        }
        (product, total)
    }

    /// The value times the denominator.
    #[inline(always)]
    fn whole_numerator(&self) -> u64 {
        assert!(self.exponent >= 0, "the value is not an integer");
        match self.exponent {
            0 => self.numerator,
            exponent if exponent >= self.powers.len() as i64 => 0,
            exponent => (self.ring).mul(self.numerator, self.powers[exponent as usize]),
        }
    }
}
