//! A count that goes from term to term by fractions of words.

use num_bigint::BigUint;

use super::{Counted, Semiring};

pub trait Chain<T> {
    /// Multiplies by the positive words `above`, divides by those `below`, and holds the result, which
    /// is whole. The words may be changed.
    fn advance(&mut self, above: &mut [u64], below: &mut [u64]) -> Counted<()>;

    /// The results held since the last call.
    fn take(&mut self) -> Vec<T>;

    /// How many results are best taken at once.
    fn batch(&self) -> usize {
        1
    }
}

/// The plain way, for any arithmetic whose values are the counts themselves.
pub struct BigChain<'a, A: Semiring> {
    pub arithmetic: &'a A,
    pub term: BigUint,
    pub held: Vec<A::Value>,
}

impl<A: Semiring> Chain<A::Value> for BigChain<'_, A> {
    fn advance(&mut self, above: &mut [u64], below: &mut [u64]) -> Counted<()> {
        above.iter().for_each(|word| self.term *= *word);
        below.iter().for_each(|word| self.term /= *word);
        self.held.push(self.arithmetic.big(&self.term));
        Ok(())
    }

    fn take(&mut self) -> Vec<A::Value> {
        std::mem::take(&mut self.held)
    }
}
