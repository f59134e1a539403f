//! From residues to fractions, by the Chinese remainder theorem and rational reconstruction.

use num_bigint::{BigInt, Sign};
use num_integer::Integer;
use num_traits::{Signed, Zero};

use super::{Ansatz, Fit, Polynomial};
use crate::modular::Ring;
use crate::{Counted, Work};

/// A fraction is believed if its terms are each this many bits shorter than half the modulus.
const SLACK_BITS: u64 = 8;

/// If this many primes in a row have another fit, the first prime's was an accident.
const MOST_MISSES: usize = 3;

/// The time to reduce a number by a prime, for each of its bits.
const BIT_NANOS: f64 = 0.1;

/// The primes below 2³⁰, from the top. Sums of four residues fit in a vector's lane.
#[derive(Debug)]
pub struct Primes(u64);

impl Default for Primes {
    fn default() -> Self {
        Self(1 << 30)
    }
}

impl Primes {
    /// The ring of the next.
    pub fn ring(&mut self) -> Ring {
        self.0 = (2..self.0)
            .rfind(|&number| primal::is_prime(number))
            .expect("the primes outlast any budget");
        Ring::new(self.0)
    }
}

/// That of an integer.
pub fn residue(value: &BigInt, ring: &Ring) -> u64 {
    let size = ring.reduce_big(value.magnitude());
    if value.sign() == Sign::Minus {
        ring.sub(0, size)
    } else {
        size
    }
}

/// Those of some numbers, modulo one of the [`Primes`].
pub fn residues(values: &[BigInt], ring: &Ring) -> Vec<u32> {
    values
        .iter()
        .map(|value| residue(value, ring) as u32)
        .collect()
}

/// The short fraction that has this residue, if there is one. Its denominator is positive.
pub fn reconstruct(residue: &BigInt, modulus: &BigInt) -> Option<[BigInt; 2]> {
    let most_bits = (modulus.bits() / 2).saturating_sub(SLACK_BITS);
    let (mut upper, mut lower) = (
        [modulus.clone(), BigInt::ZERO],
        [residue.mod_floor(modulus), BigInt::ONE],
    );
    while lower[0].bits() > most_bits {
        let (quotient, rest) = upper[0].div_rem(&lower[0]);
        let next = [rest, &upper[1] - quotient * &lower[1]];
        upper = std::mem::replace(&mut lower, next);
    }
    let [numerator, denominator] = lower;
    (denominator.bits() <= most_bits).then(|| [numerator * denominator.signum(), denominator.abs()])
}

/// The least whole multiple of the short fractions that have these residues.
fn cleared(residues: &[BigInt], modulus: &BigInt) -> Option<Vec<BigInt>> {
    let mut shared = BigInt::ONE;
    for residue in residues {
        shared *= &reconstruct_near(&(residue * &shared), modulus)?[1];
        (2 * shared.bits() < modulus.bits()).then_some(())?;
    }
    residues
        .iter()
        .map(|residue| Some(reconstruct_near(&(residue * &shared), modulus)?[0].clone()))
        .collect()
}

/// Euclid's algorithm ends at once for a small positive integer, but not for a negative one.
fn reconstruct_near(residue: &BigInt, modulus: &BigInt) -> Option<[BigInt; 2]> {
    let residue = residue.mod_floor(modulus);
    match &residue * 2 > *modulus {
        true => reconstruct(&(modulus - residue), modulus).map(|[above, below]| [-above, below]),
        false => reconstruct(&residue, modulus),
    }
}

impl Fit {
    /// The relation with whole coefficients of which it is the image. Further primes see only the terms that
    /// it took and as many more as the margin. `None` if they have no such relation.
    pub fn lift(
        &self,
        terms: &[BigInt],
        primes: &mut Primes,
        work: &Work,
    ) -> Counted<Option<Vec<Polynomial>>> {
        let (terms, unknowns) = (
            &terms[..terms.len().min(self.fitted + Ansatz::MARGIN)],
            self.form.unknowns(),
        );
        let term_bits: u64 = terms.iter().map(BigInt::bits).sum();
        let mut values = Vec::from_iter(self.coefficients.iter().map(|&value| BigInt::from(value)));
        let (mut modulus, mut misses, mut next_attempt) = (BigInt::from(self.ring.modulus()), 0, 0);
        let mut candidate = None;
        while misses < MOST_MISSES {
            if modulus.bits() >= next_attempt {
                (candidate, next_attempt) = (cleared(&values, &modulus), modulus.bits() * 5 / 4);
            }
            let ring = primes.ring();
            work.advance(
                (term_bits + 2 * values.len() as u64 * modulus.bits()) as f64 * BIT_NANOS,
            )?;
            let image = self.form.fit(&residues(terms, &ring), &ring, work)?.ok();
            let Some(image) = image.filter(|image| image.coefficients.len() == values.len()) else {
                misses += 1;
                continue;
            };
            let image = image.coefficients.into_iter().map(u64::from);
            if let Some(whole) = candidate.take() {
                let scale = whole.last().map_or(0, |last| residue(last, &ring));
                if !scale.is_zero()
                    && whole
                        .iter()
                        .zip(image.clone())
                        .all(|(own, image)| residue(own, &ring) == ring.mul(image, scale))
                {
                    let part = |first| {
                        whole
                            .iter()
                            .skip(first)
                            .step_by(unknowns)
                            .cloned()
                            .collect()
                    };
                    return Ok(Some((0..unknowns).map(part).collect()));
                }
            }
            let inverse = ring.inverse(residue(&modulus, &ring));
            for (value, image) in values.iter_mut().zip(image) {
                *value += &modulus * ring.mul(ring.sub(image, residue(value, &ring)), inverse);
            }
            (modulus, misses) = (modulus * ring.modulus(), 0);
        }
        Ok(None)
    }
}
