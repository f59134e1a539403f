//! Paths that weigh q to the power of their area, on a plain board and under a prime.
//!
//! Their sum is the product of (1 − qⁿ⁺ⁱ) / (1 − qⁱ) for i from 1 to m. If q has order d, every d-th
//! factor is 0 above and below. The q-Lucas theorem then splits off the ordinary binomial of the sides
//! over d, and leaves the same product for their remainders.

use latpath_arith::Cost;
use latpath_arith::modular::Ring;

use super::{Problem, Rule};
use crate::arithmetic::{Arithmetic, BinomialRing, Counted, Price, Solver, Workload};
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
    pub fn of(problem: &Problem) -> Option<Self> {
        let weights = &problem.model.statistics.weights;
        let is_by_area = weights.iter().all(|(statistic, _)| statistic.is_area());
        let binomials = problem
            .arithmetic
            .binomials()
            .filter(|all| all.is_prime_above(1))?;
        let ring = *binomials.ring();
        let q =
            (weights.iter().map(|(_, base)| ring.reduce(*base))).reduce(|a, b| ring.mul(a, b))?;
        let size = problem.region(&[Rule::Weights])?.target;
        (is_by_area && problem.starts_on_axis()).then_some(Self { size, q, ring })
    }

    /// The products above and below, or else the order of q if that makes a factor below 0.
    fn product<A: BinomialRing>(
        &self,
        size: Point,
        arithmetic: &A,
    ) -> Counted<Result<[u64; 2], u64>> {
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

impl Solver for QBinomial {
    fn price(&self, arithmetic: Arithmetic) -> Price {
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
        arithmetic.plain_price(&workload, self.size)
    }

    fn counts<A: BinomialRing>(&self, arithmetic: &A) -> Counted<Vec<A::Value>> {
        if self.q == 0 {
            return Ok(vec![arithmetic.small(1)]);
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
        Ok(vec![arithmetic.mul(
            &arithmetic.lattice(whole)?,
            &arithmetic.small(product),
        )?])
    }

    fn explain(&self) -> String {
        "closed form: weights by area make the binomial a q-binomial".to_owned()
    }
}
