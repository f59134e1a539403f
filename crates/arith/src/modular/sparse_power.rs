//! A far power of a sparse matrix times a vector, under any modulus, in about quadratic time.
//!
//! If f(M)·v = 0, then Mᵏ·v = r(M)·v for r = xᵏ modulo f. Wiedemann's method finds such an f, and that of
//! Bostan and Mori the remainder. The first guesses, but it stops only once f(M)·v is seen to be 0.

use num_integer::Integer;

use super::{Ring, factorise};
use crate::{Convolver, Cost, Counted, Work};

/// The time of an entry in a product with the matrix, and of a term in Berlekamp and Massey's algorithm.
const ENTRY_NANOS: f64 = 2.5;
const TERM_NANOS: f64 = 1.5;

/// A square matrix of residues.
pub struct SparseMatrix<'a> {
    /// For each row, the columns and values of its entries.
    pub rows: Vec<Vec<(usize, u64)>>,
    /// The modulus.
    pub ring: Ring,
    /// The computation that it serves.
    pub work: &'a Work<'a>,
}

impl SparseMatrix<'_> {
    /// The cost of [`Self::apply_power`], under a modulus with so many prime factors, repeats included.
    pub fn power_cost(ring: &Ring, factors: f64, [side, entries]: [f64; 2], exponent: f64) -> Cost {
        let (degree, rounds) = (factors * side, exponent.max(2.0).log2());
        let finding = degree * (4.0 * (entries + side) * ENTRY_NANOS + 3.0 * side * TERM_NANOS);
        Convolver::multiply_cost(ring, (3.0 * degree) as usize).times(2.0 * rounds)
            + Cost::time(finding)
            + Cost::memory((rounds * degree + 2.0 * entries) * size_of::<u64>() as f64)
    }

    /// Mᵏ·v.
    pub fn apply_power(&self, vector: &[u64], exponent: u128) -> Counted<Vec<u64>> {
        let (ring, work, convolver) = (&self.ring, self.work, &mut Convolver::default());
        let reversed = self.annihilator(vector, convolver)?;
        let degree = reversed.len() - 1;
        if degree == 0 {
            return Ok(vector.to_vec());
        }
        let window = self.reciprocal_window(&reversed, exponent, convolver)?;
        let remainder = convolver.multiply(&reversed, &window, ring, work)?;
        self.apply(&remainder[..degree], vector)
    }

    /// p(M)·v by Horner's rule, for the highest coefficient first.
    fn apply(&self, reversed: &[u64], vector: &[u64]) -> Counted<Vec<u64>> {
        let mut sum = vec![0; vector.len()];
        for &coefficient in reversed {
            sum = self.times(&sum)?;
            for (sum, &own) in sum.iter_mut().zip(vector) {
                *sum = self.ring.add(*sum, self.ring.mul(own, coefficient));
            }
        }
        Ok(sum)
    }

    fn times(&self, vector: &[u64]) -> Counted<Vec<u64>> {
        let mut entries = 0;
        let row_sum = |row: &Vec<(usize, u64)>| {
            entries += row.len() + 1;
            dot(
                row.iter().map(|&(column, value)| (value, vector[column])),
                &self.ring,
            )
        };
        let product = self.rows.iter().map(row_sum).collect();
        self.work.advance(entries as f64 * ENTRY_NANOS)?;
        Ok(product)
    }

    /// A monic f with f(M)·v = 0, the highest coefficient first. Each round takes one prime, and makes what
    /// is left of the vector a multiple of it, or comes closer to that.
    fn annihilator(&self, vector: &[u64], convolver: &mut Convolver) -> Counted<Vec<u64>> {
        let (ring, primes) = (&self.ring, factorise(self.ring.modulus()));
        let (mut product, mut rest) = (vec![ring.reduce(1)], vector.to_vec());
        // Any words will do, if they have no pattern that the matrix shares.
        let mut scrambled = std::iter::successors(Some(1u64), |word| {
            Some(
                (word ^ word >> 29)
                    .wrapping_mul(0x9e37_79b9_7f4a_7c15)
                    .wrapping_add(1),
            )
        });
        loop {
            let content = rest
                .iter()
                .fold(ring.modulus(), |content, own| content.gcd(own));
            let is_left =
                |&(prime, _): &(u64, u32)| (ring.modulus() / content).is_multiple_of(prime);
            let Some((prime, _)) = primes.iter().copied().find(is_left) else {
                return Ok(product);
            };
            let field = Ring::new(prime);
            let probe = scrambled
                .by_ref()
                .take(rest.len())
                .map(|word| field.reduce(word >> 8));
            let (probe, mut sequence) = (Vec::from_iter(probe), Vec::new());
            let mut moved = Vec::from_iter(rest.iter().map(|own| own / content));
            for _ in 0..2 * rest.len() {
                sequence.push(dot(
                    probe.iter().copied().zip(moved.iter().copied()),
                    &field,
                ));
                moved = self.times(&moved)?;
            }
            let factor = shortest_recurrence(&sequence, &field, self.work)?;
            rest = self.apply(&factor, &rest)?;
            product = convolver.multiply(&product, &factor, ring, self.work)?;
        }
    }

    /// The coefficients of 1 / Q up to an index, as many as its degree. 1 / Q(x) is Q(−x) / V(x²).
    fn reciprocal_window(
        &self,
        own: &[u64],
        index: u128,
        convolver: &mut Convolver,
    ) -> Counted<Vec<u64>> {
        let (ring, degree) = (&self.ring, own.len() - 1);
        if index == 0 {
            return Ok((1..=degree)
                .map(|place| u64::from(place == degree))
                .collect());
        }
        let mut mirrored = own.to_vec();
        for odd in mirrored.iter_mut().skip(1).step_by(2) {
            *odd = ring.sub(0, *odd);
        }
        let even = convolver.multiply(own, &mirrored, ring, self.work)?;
        let even = Vec::from_iter(even.into_iter().step_by(2));
        let mut spread = vec![0; 2 * degree];
        let places = spread.iter_mut().skip(1 - (index % 2) as usize).step_by(2);
        for (place, half) in places.zip(self.reciprocal_window(&even, index / 2, convolver)?) {
            *place = half;
        }
        Ok(convolver.multiply(&mirrored, &spread, ring, self.work)?[degree..2 * degree].to_vec())
    }
}

#[inline]
fn dot(pairs: impl Iterator<Item = (u64, u64)>, ring: &Ring) -> u64 {
    ring.wide_sum(pairs.map(|(a, b)| u128::from(a) * u128::from(b)))
}

/// Berlekamp and Massey's algorithm: the shortest c, with c₀ = 1, for which every Σ cᵢ·sₖ₋ᵢ is 0.
fn shortest_recurrence(sequence: &[u64], field: &Ring, work: &Work) -> Counted<Vec<u64>> {
    let (mut current, mut earlier, mut earlier_inverse, mut gap) = (vec![1], vec![1], 1, 0);
    for index in 0..sequence.len() {
        work.advance(2.0 * current.len() as f64 * TERM_NANOS)?;
        gap += 1;
        let terms = sequence[..=index].iter().rev().copied();
        let error = dot(current.iter().copied().zip(terms), field);
        if error == 0 {
            continue;
        }
        let outgrown = (earlier.len() + gap > current.len()).then(|| current.clone());
        current.resize(current.len().max(earlier.len() + gap), 0);
        let scale = field.mul(error, earlier_inverse);
        for (own, &other) in current[gap..].iter_mut().zip(&earlier) {
            *own = field.sub(*own, field.mul(scale, other));
        }
        if let Some(outgrown) = outgrown {
            (earlier, earlier_inverse, gap) = (outgrown, field.inverse(error), 0);
        }
    }
    Ok(current)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{MODULI, seeded};

    #[test]
    fn powers_match_repeated_products_under_every_kind_of_modulus() {
        let (mut random, work) = (seeded(24), Work::default());
        for modulus in MODULI.into_iter().chain([1 << 63, 1_000_000_000]) {
            for (side, most_entries) in [(1, 2), (2, 2), (7, 2), (7, 6), (20, 4)] {
                let mut row = |_| {
                    let len = random(most_entries);
                    let mut value =
                        || [modulus - 1, 10 % modulus, random(modulus)][random(3) as usize];
                    let values = Vec::from_iter((0..len).map(|_| value()));
                    Vec::from_iter(
                        values
                            .into_iter()
                            .map(|value| (random(side) as usize, value)),
                    )
                };
                let matrix = SparseMatrix {
                    rows: (0..side).map(&mut row).collect(),
                    ring: Ring::new(modulus),
                    work: &work,
                };
                let vector = Vec::from_iter((0..side).map(|_| random(modulus)));
                let mut expected = vector.clone();
                for exponent in 0..=1000 {
                    if [0, 1, 2, 7, 40, 513, 1000].contains(&exponent) {
                        let power = matrix.apply_power(&vector, exponent).unwrap();
                        assert_eq!(power, expected, "{exponent} modulo {modulus}");
                    }
                    expected = matrix.times(&expected).unwrap();
                }
            }
        }
    }
}
