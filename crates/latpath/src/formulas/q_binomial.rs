//! Paths that weigh q to the power of their area, on a plain board and under a prime.
//!
//! Their sum is the product of (1 − qⁿ⁺ⁱ) / (1 − qⁱ) for i from 1 to m. If q has order d, every d-th
//! factor is 0 above and below. The q-Lucas theorem then splits off the ordinary binomial of the sides
//! over d, and leaves the same product for their remainders.

use latpath_arith::Cost;
use latpath_arith::modular::Ring;

use super::{is_area, plain, starts_on_axis};
use crate::arithmetic::{Arithmetic, Counted, Lattices, Workload};
use crate::course::{Course, Goal};
use crate::geometry::Point;

/// The time for each i, checked on `count 1e7 1e7 --weight area 3 --mod 1e9+7`.
const FACTOR_NANOS: f64 = 12.0;

/// Factors between two reports of progress.
const STRETCH: u64 = 1 << 16;

#[derive(Debug)]
pub struct QBinomial {
    size: Point,
    q: u64,
    ring: Ring,
}

impl QBinomial {
    pub fn of(course: &Course, goal: &Goal, arithmetic: Arithmetic) -> Option<Self> {
        let ring = *arithmetic
            .binomials()
            .filter(|all| all.is_prime_above(1))?
            .ring();
        let mut rest = course.clone();
        let by_area = rest
            .scoring
            .weights
            .extract_if(.., |(statistic, _)| is_area(statistic));
        let q = by_area
            .map(|(_, base)| ring.reduce(base))
            .reduce(|a, b| ring.mul(a, b))?;
        let (size, _) = plain(&rest, goal).filter(|(_, basis)| starts_on_axis(basis))?;
        Some(Self { size, q, ring })
    }

    pub fn workload(&self) -> (Workload, Point) {
        // The order of q is below the prime.
        let factors = match self.q {
            0 | 1 => 0,
            _ => self.size.short_side().min(self.ring.modulus()),
        };
        let workload = Workload {
            lattices: 1.0,
            overhead: Cost::time(factors as f64 * FACTOR_NANOS),
            ..Workload::default()
        };
        (workload, self.size)
    }

    pub fn count<A: Lattices>(&self, arithmetic: &A) -> Counted<A::Value> {
        if self.q == 0 {
            return Ok(arithmetic.small(1));
        }
        let (ring, mut size) = (&self.ring, self.size);
        let mut whole = Point::START;
        let product = loop {
            match self.product(size, arithmetic)? {
                Ok(product) => break product,
                Err(order) => {
                    let Point { x, y } = size;
                    (whole.x, whole.y) = (x / order, y / order);
                    (size.x, size.y) = (x % order, y % order);
                }
            }
        };
        let product = ring.mul(product[0], ring.inverse(product[1]));
        arithmetic.mul(&arithmetic.lattice(whole)?, &arithmetic.small(product))
    }

    /// The products above and below, or else the order of q if that makes a factor below 0.
    fn product<A: Lattices>(&self, size: Point, arithmetic: &A) -> Counted<Result<[u64; 2], u64>> {
        let (ring, q) = (&self.ring, self.q);
        let mut powers = [ring.pow(q, size.x.max(size.y).into()), 1];
        let mut products = [1, 1];
        for i in 1..=size.short_side() {
            powers = powers.map(|power| ring.mul(power, q));
            if powers[1] == 1 {
                return Ok(Err(i));
            }
            products = [0, 1].map(|side| ring.mul(products[side], ring.sub(1, powers[side])));
            if i % STRETCH == 0 {
                arithmetic.work().advance(STRETCH as f64 * FACTOR_NANOS)?;
            }
        }
        Ok(Ok(products))
    }
}
