//! The three kinds of number that a solver can count in: machine words, exact limbs and residues.

mod chain;
mod exact;
mod modular;
mod pricing;
mod real;
mod word;

use latpath_arith::holonomic::{ExactCoefficients, PowerSeries};
use latpath_arith::modular::Demand;
use latpath_arith::{BINARY, Product};
pub use latpath_arith::{Counted, Semiring};

use crate::geometry::Point;
use chain::BigChain;
pub use chain::Chain;
pub use exact::Exact;
pub use modular::modular;
pub use pricing::{Arithmetic, Price, Workload};
pub use word::Word;

/// One way to count a normal form, which is priced before it runs.
pub trait Solver {
    fn price(&self, arithmetic: Arithmetic) -> Price;

    /// The counts of each goal in turn.
    fn counts<A: BinomialRing>(&self, arithmetic: &A) -> Counted<Vec<A::Value>>;

    /// Its name and why it suits the question, for a student.
    fn explain(&self) -> String;
}

/// Gives the coefficient at an index, which has about so many bits. The index never falls.
pub type Coefficients<'a, T> = Box<dyn FnMut(u64, f64) -> Counted<T> + 'a>;

/// A semiring with differences and the lattice numbers L(x, y) = C(x + y, x), which closed forms need.
///
/// The provided functions are whole steps of a method that one arithmetic does much faster.
pub trait BinomialRing: Semiring + Sized {
    /// The true difference must not be negative.
    fn sub(&self, difference: &mut Self::Value, term: &Self::Value);

    /// So many sums, each of its products among the values.
    fn sums_of_products(
        &self,
        values: &[&Self::Value],
        products: impl Iterator<Item = Product> + Clone,
        sums: usize,
    ) -> Counted<Vec<Self::Value>> {
        plain_sums_of_products(self, values, products, sums)
    }

    /// Those of a series, up to the index `reach`. None that is asked for may be negative.
    fn coefficients(&self, series: PowerSeries, _reach: u64) -> Coefficients<'_, Self::Value> {
        let mut exact = ExactCoefficients::<BINARY>::new(series, self.work());
        Box::new(move |index, bits| Ok(self.big(&(&exact.at(index, bits)?).into())))
    }

    fn lattice(&self, size: Point) -> Counted<Self::Value>;

    /// The product of some lattice numbers.
    fn lattice_product(&self, sizes: &[Point]) -> Counted<Self::Value> {
        let times = |product, &size| self.mul(&product, &self.lattice(size)?);
        sizes.iter().try_fold(self.small(1), times)
    }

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

    /// A chain that starts at L(`size`), which it takes from the tables of `start`.
    fn chain(&self, size: Point, start: &Self) -> Counted<Box<dyn Chain<Self::Value> + '_>> {
        Ok(Box::new(BigChain {
            arithmetic: self,
            term: self.to_big(&start.lattice(size)?),
            held: Vec::new(),
        }))
    }

    /// The paths across a board by their area, up to the value `highest`, which is at most half of the largest.
    fn gaussian(&self, long: u64, short: u64, highest: u64) -> Counted<Vec<Self::Value>> {
        let mut coefficients = vec![self.small(1)];
        // Later factors are 1 up to the highest power.
        for i in 1..=short.min(highest) {
            // After this factor the product is the Gaussian binomial of a long × i board. Dividing
            // first keeps every coefficient from going below 0.
            let len = long.saturating_mul(i).min(highest) as usize + 1;
            coefficients.resize(len, Self::Value::default());
            for power in i as usize..len {
                let (lower, here) = coefficients.split_at_mut(power);
                self.add(&mut here[0], &lower[power - i as usize]);
            }
            let shift = (long + i).min(len as u64) as usize;
            for power in (shift..len).rev() {
                let (lower, here) = coefficients.split_at_mut(power);
                self.sub(&mut here[0], &lower[power - shift]);
            }
            let nanos = 2.0 * len as f64 * self.addition_nanos(&coefficients[len / 2]);
            self.work().advance(nanos)?;
        }
        Ok(coefficients)
    }

    /// The paths across `size` with diagonal steps too. Those with k of them number
    /// (x + y − k)! / (k! (x − k)! (y − k)!).
    fn delannoy(&self, size: Point) -> Counted<Self::Value> {
        let (mut chain, mut sum) = (self.chain(size, self)?, self.lattice(size)?);
        for [mut above, mut below] in delannoy_ratios(size) {
            chain.advance(&mut above, &mut below)?;
            chain
                .take()
                .iter()
                .for_each(|term| self.add(&mut sum, term));
        }
        Ok(sum)
    }
}

/// The factors above and below from each term of [`BinomialRing::delannoy`] to the next.
fn delannoy_ratios(Point { x, y }: Point) -> impl Iterator<Item = [[u64; 2]; 2]> {
    (0..x.min(y)).map(move |k| [[x - k, y - k], [k + 1, x + y - k]])
}

fn plain_sums_of_products<A: Semiring>(
    arithmetic: &A,
    values: &[&A::Value],
    products: impl Iterator<Item = Product>,
    sums: usize,
) -> Counted<Vec<A::Value>> {
    let (mut sums, mut term, mut made) =
        (vec![A::Value::default(); sums], A::Value::default(), None);
    for Product {
        factors,
        sum,
        weight,
    } in products
    {
        if made.replace(factors) != Some(factors) {
            term = arithmetic.mul(values[factors[0]], values[factors[1]])?;
        }
        (0..weight).for_each(|_| arithmetic.add(&mut sums[sum], &term));
    }
    Ok(sums)
}

fn plain_difference<A: BinomialRing>(
    arithmetic: &A,
    whole: Point,
    part: Point,
) -> Counted<A::Value> {
    let mut difference = arithmetic.lattice(whole)?;
    arithmetic.sub(&mut difference, &arithmetic.lattice(part)?);
    Ok(difference)
}

/// Sums the two signs apart, since an exact value cannot go below zero on the way.
pub struct SignedSum<'a, A: BinomialRing> {
    arithmetic: &'a A,
    plus: A::Value,
    minus: A::Value,
}

impl<'a, A: BinomialRing> SignedSum<'a, A> {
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
