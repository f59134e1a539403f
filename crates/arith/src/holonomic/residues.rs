//! Runs a recurrence under a modulus, for as long as its leading coefficient has an inverse.

use num_bigint::BigInt;
use num_integer::Integer;

use super::scalars::Scalars;
use super::{Halt, Recurrence};
use crate::modular::{Ring, factorise};
use crate::{Cost, Work};

/// This many steps share one inversion.
const BATCH: usize = 1 << 10;

/// A place in a sequence of residues, from which its recurrence goes on.
pub struct ResidueCursor<'a> {
    recurrence: &'a Recurrence,
    ring: &'a Ring,
    work: &'a Work<'a>,
    /// For each coefficient, its value at the next index and its forward differences.
    differences: Vec<Vec<u64>>,
    window: Vec<u64>,
    /// The index of the term that comes next.
    pub next: u64,
}

impl Recurrence {
    /// That of a [`ResidueCursor`] that skips some terms, and then gives others.
    pub fn residues_cost(&self, skipped: f64, given: f64, ring: &Ring) -> Cost {
        let order = self.order() as f64;
        let step = (order + 1.0) * (1.0 + self.degree() as f64 / 2.0) + 3.0;
        let leap = match self.is_constant() {
            true => order * order * (skipped.max(2.0).log2() + 1.0),
            false => skipped * step,
        };
        Cost::time((leap + given * step) * ring.product_nanos())
    }

    /// The first index from `first` on at which a factor of degree 0 or 1 leaves the leading coefficient with
    /// no inverse. Other factors may do so earlier.
    pub fn first_non_unit(&self, first: u64, ring: &Ring) -> Option<u64> {
        let (factors, content) = (self.leading.linear_factors().0, self.leading.content());
        let under = |(prime, _): (u64, u32)| {
            let field = Ring::new(prime);
            let distances = factors.iter().filter_map(|(factor, _)| {
                let slope = Some(field.of(&factor[1])).filter(|&slope| slope != 0)?;
                Some(field.mul(field.of(&-factor.at(first.into())), field.inverse(slope)))
            });
            distances
                .chain((field.of(&content) == 0).then_some(0))
                .min()
        };
        let distance = factorise(ring.modulus())
            .into_iter()
            .filter_map(under)
            .min()?;
        first.checked_add(distance)
    }
}

impl<'a> ResidueCursor<'a> {
    /// Just past the known terms, of which there are at least as many as the order.
    pub fn new(
        recurrence: &'a Recurrence,
        known: &[BigInt],
        ring: &'a Ring,
        work: &'a Work<'a>,
    ) -> Self {
        let differences = recurrence.coefficients().map(|own| {
            let indices = (known.len() as i128..).take(own.len().max(1));
            let mut values = Vec::from_iter(indices.map(|index| ring.of(&own.at(index))));
            for done in 1..values.len() {
                for place in (done..values.len()).rev() {
                    values[place] = ring.sub(values[place], values[place - 1]);
                }
            }
            values
        });
        Self {
            differences: differences.collect(),
            window: known[known.len() - recurrence.order()..]
                .iter()
                .map(|term| ring.of(term))
                .collect(),
            next: known.len() as u64,
            recurrence,
            ring,
            work,
        }
    }

    /// Moves on until this index comes next.
    pub fn leap_to(&mut self, index: u64) -> Result<(), Halt> {
        if self.recurrence.is_constant() {
            let weights = self.recurrence.weights(index - self.next, self.ring)?;
            self.window =
                self.recurrence
                    .leap(&weights, &self.window, self.window.len(), self.ring)?;
            self.next = index;
        }
        while self.next < index {
            self.batch(index)?;
        }
        Ok(())
    }

    /// Some of the next terms before an index. After an error, the cursor is of no further use.
    pub fn batch(&mut self, end: u64) -> Result<Vec<u64>, Halt> {
        let (ring, order, steps) = (
            self.ring,
            self.window.len(),
            (end - self.next).min(BATCH as u64) as usize,
        );
        self.work
            .advance(self.recurrence.residues_cost(0.0, steps as f64, ring).nanos)?;
        let advance = |differences: &mut [u64]| {
            let value = differences[0];
            for place in 1..differences.len() {
                differences[place - 1] = ring.add(differences[place - 1], differences[place]);
            }
            value
        };
        let (leading, earlier) = self.differences.split_at_mut(1);
        let mut inverses = Vec::from_iter((0..steps).map(|_| advance(&mut leading[0])));
        if ring.product(inverses.iter().copied()).gcd(&ring.modulus()) != 1 {
            return Err(Halt::Singular(self.next));
        }
        ring.invert_all(&mut inverses);
        for inverse in inverses {
            let pairs = earlier.iter_mut().zip(self.window.iter().rev());
            let sum = pairs.fold(0, |sum, (own, &term)| {
                ring.add(sum, ring.mul(advance(own), term))
            });
            self.window.push(ring.mul(sum, inverse));
        }
        self.next += steps as u64;
        let terms = self.window[order..].to_vec();
        self.window.drain(..steps);
        Ok(terms)
    }
}
