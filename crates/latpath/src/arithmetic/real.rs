//! Fractions and intervals, in which the parts of a ratio are put together.

use latpath_arith::{BINARY, Fraction, Fractions, Interval, Intervals};

use super::{BinomialRing, Counted, Exact, Semiring};
use crate::geometry::Point;

fn lattice<S: Semiring>(semiring: &S, size: Point) -> Counted<S::Value> {
    Ok(semiring.big(&(&Exact::<BINARY>(semiring.work()).lattice(size)?).into()))
}

/// A difference may be negative.
impl BinomialRing for Intervals<'_> {
    fn sub(&self, difference: &mut Interval, term: &Interval) {
        self.add(difference, &term.negated());
    }

    fn lattice(&self, size: Point) -> Counted<Interval> {
        lattice(self, size)
    }
}

/// A difference may be negative.
impl BinomialRing for Fractions<'_> {
    fn sub(&self, difference: &mut Fraction, term: &Fraction) {
        self.add(
            difference,
            &Fraction {
                numerator: -&term.numerator,
                denominator: term.denominator.clone(),
            },
        );
    }

    fn lattice(&self, size: Point) -> Counted<Fraction> {
        lattice(self, size)
    }
}
