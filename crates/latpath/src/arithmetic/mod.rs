//! The three kinds of number that a method can count in: machine words, exact limbs and residues.

mod exact;
mod modular;
mod pricing;
mod word;

use latpath_arith::modular::Demand;
use latpath_arith::{Cancelled, Work};
use num_bigint::BigUint;

use crate::geometry::Point;
pub use exact::Exact;
pub use modular::{Modular, Residues};
pub use pricing::{Arithmetic, Price, Workload};
pub use word::Word;

/// A count can fail only by being cancelled.
pub type Counted<T> = Result<T, Cancelled>;

/// Sums and products, which is all that a sweep or a plan's inner nodes need.
pub trait Sums {
    /// The default is zero.
    type Value: Clone + Default + PartialEq;

    fn work(&self) -> &Work<'_>;

    fn small(&self, value: u64) -> Self::Value;

    fn big(&self, value: &BigUint) -> Self::Value;

    fn to_big(&self, value: &Self::Value) -> BigUint;

    fn add(&self, sum: &mut Self::Value, term: &Self::Value);

    /// The true difference must not be negative.
    fn sub(&self, difference: &mut Self::Value, term: &Self::Value);

    fn mul(&self, a: &Self::Value, b: &Self::Value) -> Counted<Self::Value>;

    /// The estimated time of an addition, for progress reports.
    fn addition_nanos(&self, _value: &Self::Value) -> f64 {
        pricing::WORD_ADDITION_NANOS
    }
}

/// The lattice numbers L(x, y) = C(x + y, x), which closed forms need.
///
/// The provided functions are whole steps of a method that one arithmetic does much faster.
pub trait Lattices: Sums + Sized {
    fn lattice(&self, size: Point) -> Counted<Self::Value>;

    /// The same arithmetic with the tables that a further demand pays for, if it keeps any.
    fn prepared(&self, _demand: Demand) -> Counted<Option<Self>> {
        Ok(None)
    }

    /// L(`whole`) − L(`part`), where both have the same x + y.
    fn lattice_difference(&self, whole: Point, part: Point) -> Counted<Self::Value> {
        plain_difference(self, whole, part)
    }

    /// Σ `weight(i, j)` · L(`firsts[i]`) · L(`seconds[j]`), where each list lies close together and
    /// the sum is not negative.
    fn bilinear(
        &self,
        firsts: &[Point],
        seconds: &[Point],
        weight: impl Fn(usize, usize) -> i64,
    ) -> Counted<Self::Value> {
        let lattices = |sizes: &[Point]| {
            sizes
                .iter()
                .map(|&size| self.lattice(size))
                .collect::<Counted<Vec<_>>>()
        };
        let (firsts, seconds) = (lattices(firsts)?, lattices(seconds)?);
        let mut sum = SignedSum::new(self);
        for (i, first) in firsts.iter().enumerate() {
            for (j, second) in seconds.iter().enumerate() {
                sum.add(weight(i, j), &self.mul(first, second)?)?;
            }
        }
        Ok(sum.total())
    }

    /// Σ value · L(`to` − point) over the points that reach `to`, if there is a faster way than term
    /// by term.
    fn lattice_dot(
        &self,
        _terms: &[(Point, Self::Value)],
        _to: Point,
    ) -> Option<Counted<Self::Value>> {
        None
    }

    /// `previous` times the positive words `above`, over the words `below`. Where division is not
    /// possible or not worth it, `direct` gives the same value.
    fn next_term<E>(
        &self,
        _previous: Self::Value,
        _above: &mut [u64],
        _below: &mut [u64],
        direct: impl FnOnce() -> Result<Self::Value, E>,
    ) -> Result<Self::Value, E> {
        direct()
    }
}

fn plain_difference<A: Lattices>(arithmetic: &A, whole: Point, part: Point) -> Counted<A::Value> {
    let mut difference = arithmetic.lattice(whole)?;
    arithmetic.sub(&mut difference, &arithmetic.lattice(part)?);
    Ok(difference)
}

/// Sums the two signs apart, since an exact value cannot go below zero on the way.
pub struct SignedSum<'a, A: Sums> {
    arithmetic: &'a A,
    plus: A::Value,
    minus: A::Value,
}

impl<'a, A: Sums> SignedSum<'a, A> {
    pub fn new(arithmetic: &'a A) -> Self {
        Self {
            arithmetic,
            plus: A::Value::default(),
            minus: A::Value::default(),
        }
    }

    pub fn add(&mut self, weight: i64, term: &A::Value) -> Counted<()> {
        let arithmetic = self.arithmetic;
        let sum = if weight < 0 {
            &mut self.minus
        } else {
            &mut self.plus
        };
        match weight.unsigned_abs() {
            times @ 0..=2 => (0..times).for_each(|_| arithmetic.add(sum, term)),
            times => arithmetic.add(sum, &arithmetic.mul(&arithmetic.small(times), term)?),
        }
        Ok(())
    }

    pub fn total(mut self) -> A::Value {
        self.arithmetic.sub(&mut self.plus, &self.minus);
        self.plus
    }
}
