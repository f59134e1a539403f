//! Paths by how often one step directly follows the other, on a plain board or beside one edge of a band.
//!
//! k corners are k rows and k columns, which makes C(n, k)·C(m, k) paths. Those that cross the edge come off by
//! Krattenthaler's reflection of two-rowed arrays. On the diagonal that leaves the Narayana numbers.

use super::distribution::Distribution;
use super::{Problem, Rule};
use crate::arithmetic::{Arithmetic, BinomialRing, Counted, Price, Solver};
use crate::geometry::Point;

#[derive(Debug)]
pub struct Peaks {
    /// Turned so that an edge keeps x + c ≥ y.
    distribution: Distribution,
    /// That c, and whether the corner's first step leads away from the edge.
    edge: Option<(i64, bool)>,
}

impl Peaks {
    pub fn of(problem: &Problem) -> Option<Self> {
        let mut distribution = Distribution::among(problem, &[Rule::Tallies, Rule::Edge])?;
        let [first, _] = problem.model.statistics.tallies[0]
            .statistic
            .corner(&problem.model.steps)?;
        let (region, basis) = problem.region.as_ref()?;
        let edge = match region.band_sides() {
            [false, true] => Some((-region.low, first == basis.down)),
            [true, false] => {
                distribution.size = distribution.size.transposed();
                Some((region.high, first == basis.right))
            }
            _ => None,
        };
        Some(Self { distribution, edge })
    }
}

impl Solver for Peaks {
    fn price(&self, arithmetic: Arithmetic) -> Price {
        let (distribution, size) = (&self.distribution, self.distribution.size);
        let values = distribution.len_up_to(size.short_side().into());
        let workload = distribution.two_products_each(values);
        let longer = size.x.max(size.y) + self.edge.map_or(0, |(room, _)| room as u64 + 1);
        let corners = (distribution.values.high as u64)
            .min(size.short_side())
            .saturating_add(1)
            .min(longer / 2);
        let price = arithmetic.plain_price(
            &workload,
            Point {
                x: longer - corners,
                y: corners,
            },
        );
        Price {
            bits: 2.0 * price.bits,
            ..price
        }
    }

    fn counts<A: BinomialRing>(&self, arithmetic: &A) -> Counted<Vec<A::Value>> {
        let size = self.distribution.size;
        let choose = |all: i64, some: i64| match (0..=all).contains(&some) {
            true => arithmetic.lattice(Point {
                x: (all - some) as u64,
                y: some as u64,
            }),
            false => Ok(A::Value::default()),
        };
        self.distribution
            .read(arithmetic, size.short_side().into(), |corners| {
                let (n, m, k) = (size.x as i64, size.y as i64, corners as i64);
                let mut count = arithmetic.mul(&choose(n, k)?, &choose(m, k)?)?;
                let crossing = match self.edge {
                    None => return Ok(count),
                    Some((room, true)) => [choose(n + room + 1, k)?, choose(m - room - 1, k)?],
                    Some((room, false)) => {
                        [choose(n + room - 1, k - 1)?, choose(m - room + 1, k + 1)?]
                    }
                };
                arithmetic.sub(&mut count, &arithmetic.mul(&crossing[0], &crossing[1])?);
                Ok(count)
            })
    }

    fn explain(&self) -> String {
        "closed form: binomials choose the rows and the columns of the corners".to_owned()
    }
}
