//! A linear recurrence with polynomial coefficients.

use num_bigint::BigInt;
use num_traits::{One, Zero};

use super::Polynomial;
use super::scalars::Scalars;
use crate::{Counted, Work};

/// The time of a product of big integers: for the call, and for each pair of words.
const PRODUCT_NANOS: f64 = 60.0;
const WORD_PAIR_NANOS: f64 = 1.2;

/// c₀(k)·a(k) = c₁(k)·a(k − 1) + … + cᵣ(k)·a(k − r), where the cᵢ share no factor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recurrence {
    /// c₀, whose highest coefficient is positive.
    pub leading: Polynomial,
    /// c₁ to cᵣ, which is not 0.
    pub earlier: Vec<Polynomial>,
}

impl Recurrence {
    /// From polynomials, not all 0, with Σ pᵢ(k)·a(k − i) = 0.
    pub fn new(mut relation: Vec<Polynomial>) -> Self {
        while relation.last().is_some_and(|last| last.is_empty()) {
            relation.pop();
        }
        Polynomial::cancel(&mut relation);
        let unused = relation.iter().take_while(|each| each.is_empty()).count();
        let is_negative = relation[unused].is_negative();
        let signed = |(index, own): (usize, &Polynomial)| match (index == 0) == is_negative {
            true => -&own.shifted(unused as i128),
            false => own.shifted(unused as i128),
        };
        let mut earlier = Vec::from_iter(relation[unused..].iter().enumerate().map(signed));
        Self {
            leading: earlier.remove(0),
            earlier,
        }
    }

    /// How many earlier terms a term needs.
    pub fn order(&self) -> usize {
        self.earlier.len()
    }

    /// c₀ to cᵣ.
    pub fn coefficients(&self) -> impl Iterator<Item = &Polynomial> + Clone {
        [&self.leading].into_iter().chain(&self.earlier)
    }

    /// The highest degree of a coefficient.
    pub fn degree(&self) -> usize {
        self.coefficients()
            .map(|each| each.len())
            .max()
            .unwrap_or(1)
            - 1
    }

    /// Whether each term is a fixed whole combination of those before it.
    pub fn is_constant(&self) -> bool {
        self.degree() == 0 && self.leading[0].is_one()
    }

    /// A bound on the bits of a coefficient at an index.
    pub(super) fn coefficient_bits(&self, index: f64) -> f64 {
        let each = self.coefficients().flat_map(|each| each.iter().enumerate());
        each.map(|(power, own)| own.bits() as f64 + power as f64 * index.max(2.0).log2())
            .fold(1.0, f64::max)
    }

    /// The time of a step in `BigInt`s, with terms of so many bits.
    pub fn step_nanos(&self, index: f64, bits: f64) -> f64 {
        let words = (self.coefficient_bits(index) / 64.0 + 1.0) * (bits / 64.0 + 1.0);
        (self.order() + 2) as f64
            * ((self.degree() + 2) as f64 * PRODUCT_NANOS + words * WORD_PAIR_NANOS)
    }

    /// The first index from which it holds for all of these terms.
    pub fn holds_from(&self, terms: &[BigInt], work: &Work) -> Counted<usize> {
        for index in (self.order()..terms.len()).rev() {
            work.advance(self.step_nanos(index as f64, terms[index].bits() as f64))?;
            let earlier = self.earlier.iter().zip(terms[..index].iter().rev());
            let sum: BigInt = earlier
                .map(|(own, term)| own.at(index as i128) * term)
                .sum();
            if sum != self.leading.at(index as i128) * &terms[index] {
                return Ok(index + 1);
            }
        }
        Ok(self.order())
    }

    /// The indices at which it says nothing of the term, since c₀ is 0 there. They rise.
    pub fn singularities(&self) -> Vec<u64> {
        let factors = self.leading.linear_factors().0.into_iter();
        factors
            .filter(|(factor, _)| factor[1].is_one())
            .filter_map(|(factor, _)| (-&factor[0]).try_into().ok())
            .collect()
    }

    /// For a constant recurrence: the weights that give a(k + distance) from a(k) to a(k + r − 1). They are
    /// the coefficients of x^distance modulo the characteristic polynomial (Fiduccia).
    pub(super) fn weights<S: Scalars>(&self, distance: u64, scalars: &S) -> Counted<Vec<S::Value>> {
        let mut power = self.reduced(vec![scalars.of(&BigInt::ONE)], scalars)?;
        for bit in (0..u64::BITS - distance.leading_zeros()).rev() {
            power = self.composed(&power, &power, scalars)?;
            if distance >> bit & 1 == 1 {
                power.insert(0, S::Value::default());
                power = self.reduced(power, scalars)?;
            }
        }
        Ok(power)
    }

    /// The weights for the sum of two distances.
    pub(super) fn composed<S: Scalars>(
        &self,
        first: &[S::Value],
        second: &[S::Value],
        scalars: &S,
    ) -> Counted<Vec<S::Value>> {
        let mut product = vec![S::Value::default(); (first.len() + second.len()).saturating_sub(1)];
        for (shift, own) in first.iter().enumerate() {
            for (sum, other) in product[shift..].iter_mut().zip(second) {
                scalars.add_product(sum, own, other)?;
            }
        }
        self.reduced(product, scalars)
    }

    fn reduced<S: Scalars>(
        &self,
        mut weights: Vec<S::Value>,
        scalars: &S,
    ) -> Counted<Vec<S::Value>> {
        let used = self
            .earlier
            .iter()
            .enumerate()
            .filter(|(_, own)| !own.iter().all(Zero::is_zero));
        let used = Vec::from_iter(used.map(|(back, own)| (back + 1, scalars.of(&own[0]))));
        for top in (self.order()..weights.len()).rev() {
            let weight = std::mem::take(&mut weights[top]);
            for (back, coefficient) in &used {
                scalars.add_product(&mut weights[top - back], &weight, coefficient)?;
            }
        }
        weights.truncate(self.order());
        Ok(weights)
    }

    /// For a constant recurrence: `count` terms from the one that the weights lead to. The window holds r.
    pub(super) fn leap<S: Scalars>(
        &self,
        weights: &[S::Value],
        window: &[S::Value],
        count: usize,
        scalars: &S,
    ) -> Counted<Vec<S::Value>> {
        let (mut weights, mut terms) = (weights.to_vec(), Vec::new());
        while terms.len() < count {
            terms.push(scalars.dot(&weights, window)?);
            weights.insert(0, S::Value::default());
            weights = self.reduced(weights, scalars)?;
        }
        Ok(terms)
    }
}
