//! Methods say what work they need; each arithmetic puts a price on it.
//!
//! The constants are rough times on the machine in `docs/performance.md`. The `reach` benchmark
//! checks them, by printing estimates beside real times.

use std::fmt;

use latpath_arith::modular::{Binomials, Demand};
use latpath_arith::{Cost, Family, multiply_cost};

use crate::options::system_grants;
use crate::point::Point;
use crate::region::Region;

pub const WORD_ADDITION_NANOS: f64 = 1.5;
pub const NATURAL_ADDITION_NANOS: f64 = 6.0;
pub const LIMB_ADDITION_NANOS: f64 = 1.2;
pub const RESIDUE_PRODUCT_NANOS: f64 = 5.0;
pub const DOT_TERM_NANOS: f64 = 2.5;
/// To multiply a limb by a word, divide it by another, and add it to a sum.
const LIMB_RATIO_NANOS: f64 = 10.0;

/// The operations of one count.
#[derive(Clone, Copy, Debug, Default)]
pub struct Workload {
    /// Lattice numbers, taken one by one.
    pub lattices: f64,
    /// The same for exact arithmetic, in full-size numbers: it shares work between near ones.
    pub exact_lattices: f64,
    /// The lattice numbers that [`Arithmetic::lattice_dot`](super::Arithmetic::lattice_dot) may take.
    pub dot_terms: f64,
    /// Steps from one exact term to the next, which replace lattice numbers.
    pub ratios: f64,
    pub products: f64,
    pub additions: f64,
    /// Values held at once.
    pub stored: f64,
    /// What does not depend on the arithmetic.
    pub overhead: Cost,
}

impl Workload {
    /// The work of `count` such counts, one after another.
    pub fn times(self, count: f64) -> Self {
        Self {
            lattices: self.lattices * count,
            exact_lattices: self.exact_lattices * count,
            dot_terms: self.dot_terms * count,
            ratios: self.ratios * count,
            products: self.products * count,
            additions: self.additions * count,
            stored: self.stored,
            overhead: self.overhead.times(count),
        }
    }
}

/// Which arithmetic a plan uses.
#[derive(Clone, Copy, Debug)]
pub enum Numbers<'a> {
    Word,
    Exact,
    Modular {
        binomials: &'a Binomials,
        memory_limit: f64,
    },
}

impl<'a> Numbers<'a> {
    /// Residues, whose tables may take up to `memory_limit` bytes.
    pub fn modular(binomials: &'a Binomials, memory_limit: f64) -> Self {
        Self::Modular {
            binomials,
            memory_limit,
        }
    }

    /// The same with no new large table, if the system will not grant `cost`.
    pub fn leaner(self, cost: Cost) -> Option<Self> {
        match self {
            Self::Modular {
                binomials,
                memory_limit,
            } if memory_limit > 0.0 && !system_grants(cost.bytes) => {
                Some(Self::modular(binomials, 0.0))
            }
            _ => None,
        }
    }

    pub fn binomials(self) -> Option<&'a Binomials> {
        match self {
            Self::Modular { binomials, .. } => Some(binomials),
            _ => None,
        }
    }

    pub fn is_modulo_one(self) -> bool {
        self.binomials()
            .is_some_and(|binomials| binomials.ring().modulus() == 1)
    }

    /// The binomials that a modulus should get ready for.
    pub fn demand(self, workload: &Workload, target: Point) -> Demand {
        let top = target.x + target.y;
        let is_flat =
            |binomials: &Binomials| binomials.ring().is_narrow() && binomials.is_prime_above(top);
        // A term of a fast dot product takes about a sixth of a look-up.
        let dot_share = if self.binomials().is_some_and(is_flat) {
            1.0 / 6.0
        } else {
            1.0
        };
        Demand {
            count: workload.lattices + workload.dot_terms * dot_share,
            top,
            side: target.short_side(),
        }
    }

    pub fn price(self, workload: &Workload, region: &Region) -> Cost {
        let Point { x, y } = region.target;
        let words = Cost {
            nanos: workload.additions * WORD_ADDITION_NANOS
                + workload.products * RESIDUE_PRODUCT_NANOS,
            bytes: workload.stored * 16.0,
        };
        let demand = self.demand(workload, region.target);
        let arithmetic = match self {
            Self::Word => {
                let is_tabled = x.max(y) < latpath_tables::LATTICE_WIDE.len() as u64;
                let steps = if is_tabled { 0 } else { demand.side };
                words + Cost::time(demand.count * (5.0 + 20.0 * steps as f64))
            }
            Self::Modular { .. } if demand.count == 0.0 => words,
            Self::Modular {
                binomials,
                memory_limit,
            } => words + binomials.cost(demand, memory_limit),
            Self::Exact => exact_price(workload, region),
        };
        arithmetic + workload.overhead
    }
}

fn exact_price(workload: &Workload, region: &Region) -> Cost {
    let limbs = region.bits() / 30.0 + 1.0;
    // Across a board, the average count has half the limbs of the last.
    let addition = NATURAL_ADDITION_NANOS + limbs / 2.0 * LIMB_ADDITION_NANOS;
    let mut cost = Cost {
        nanos: workload.additions * addition + workload.ratios * (200.0 + limbs * LIMB_RATIO_NANOS),
        bytes: workload.stored * (40.0 + limbs * 6.0),
    };
    if workload.exact_lattices > 0.0 {
        let Point { x, y } = region.target;
        let products =
            multiply_cost(limbs * 30.0).times(workload.products.min(workload.exact_lattices - 1.0));
        cost = cost
            + Family::cost(x, y)
                .times(workload.exact_lattices)
                .then(products);
    }
    cost
}

impl fmt::Display for Numbers<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Word => f.write_str("in 128-bit words"),
            Self::Exact => f.write_str("in exact big numbers"),
            Self::Modular { binomials, .. } => write!(f, "modulo {}", binomials.ring().modulus()),
        }
    }
}
