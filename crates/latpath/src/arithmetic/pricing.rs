//! Methods say what work they need; each arithmetic puts a price on it.
//!
//! Here and beside each method, a constant is a rough time on a fast core. It is fitted so that whole
//! plans come out right: the `reach`, `promised` and `calibrating` benchmarks print each plan's
//! estimate beside its real time and memory.

use std::fmt;

use latpath_arith::modular::{Binomials, Demand, Ring};
use latpath_arith::{
    Cost, Family, WORD_ADDITION_NANOS, delannoy_cost, log2_lattice, multiply_cost, products_cost,
};

use crate::geometry::Point;
use crate::memory::system_grants;

/// To add two big numbers, and again for each limb.
pub const NATURAL_ADDITION_NANOS: f64 = 6.0;
pub const LIMB_ADDITION_NANOS: f64 = 1.2;
/// To multiply two residues and reduce the product.
pub const RESIDUE_PRODUCT_NANOS: f64 = 5.0;
/// One term of a dot product with lattice numbers from flat tables.
pub const DOT_TERM_NANOS: f64 = 2.5;
/// To multiply a limb by a word, divide it by another, and add it to a sum.
pub const LIMB_RATIO_NANOS: f64 = 10.0;
/// The words in a typical ratio of neighbouring terms, above and below the line together.
pub const RATIO_FACTORS: f64 = 4.0;
/// To take one exact ratio, whatever the term's size.
const RATIO_NANOS: f64 = 200.0;
/// With flat tables, a term of a dot product costs this share of a lattice number on its own.
const DOT_TERM_SHARE: f64 = 1.0 / 6.0;
/// To look a lattice number up, and for each factor of one that is too thin to be tabled.
const WORD_LATTICE_NANOS: f64 = 5.0;
const THIN_STEP_NANOS: f64 = 20.0;
/// A binary limb has this many bits, and a decimal one nearly as many.
const LIMB_BITS: f64 = 30.0;
/// A big number's header with the allocator's, and one limb with its share of spare capacity.
const NATURAL_BYTES: f64 = 40.0;
const LIMB_BYTES: f64 = 6.0;

/// The operations of one count.
#[derive(Clone, Copy, Debug, Default)]
pub struct Workload {
    /// Lattice numbers, taken one by one.
    pub lattices: f64,
    /// The same for exact arithmetic, in full-size numbers: it shares work between near ones.
    pub exact_lattices: f64,
    /// The lattice numbers that [`BinomialRing::lattice_dot`](super::BinomialRing::lattice_dot) may take.
    pub dot_terms: f64,
    /// Steps from one term to the next, which replace lattice numbers.
    pub ratios: f64,
    /// The lattice numbers that are the first terms of [`BinomialRing::delannoy`](super::BinomialRing::delannoy).
    pub delannoys: f64,
    /// The numbers and the products in [`BinomialRing::sums_of_products`](super::BinomialRing::sums_of_products), if
    /// they are exact and of the size of a count.
    pub shared_numbers: f64,
    pub shared_products: f64,
    /// How often those are multiplied.
    pub shared_rounds: f64,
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
            delannoys: self.delannoys * count,
            shared_numbers: self.shared_numbers,
            shared_products: self.shared_products,
            shared_rounds: self.shared_rounds * count,
            products: self.products * count,
            additions: self.additions * count,
            stored: self.stored,
            overhead: self.overhead.times(count),
        }
    }
}

/// The cost of some work, but for the binomials that it asks a modulus for. Those are priced only for
/// a whole plan, since its parts share the tables.
#[derive(Clone, Copy, Debug, Default)]
pub struct Price {
    pub own: Cost,
    pub demand: Demand,
    /// A bound on the bits of each exact count.
    pub bits: f64,
}

impl Price {
    pub fn then(self, next: Self) -> Self {
        Self {
            own: self.own.then(next.own),
            demand: Demand {
                count: self.demand.count + next.demand.count,
                top: self.demand.top.max(next.demand.top),
                side: self.demand.side.max(next.demand.side),
            },
            bits: self.bits.max(next.bits),
        }
    }

    pub fn times(mut self, count: f64) -> Self {
        self.demand.count *= count;
        self.own = self.own.times(count);
        self
    }
}

impl From<Cost> for Price {
    fn from(own: Cost) -> Self {
        Self {
            own,
            ..Self::default()
        }
    }
}

/// Which arithmetic a plan uses.
#[derive(Clone, Copy, Debug)]
pub enum Arithmetic<'a> {
    Word,
    Exact,
    Modular {
        binomials: &'a Binomials,
        memory_limit: f64,
    },
}

impl<'a> Arithmetic<'a> {
    /// Residues, whose tables may take up to `memory_limit` bytes.
    pub fn modular(binomials: &'a Binomials, memory_limit: f64) -> Self {
        Self::Modular {
            binomials,
            memory_limit,
        }
    }

    /// The same with no new large table, if the system will not grant what `price` comes to.
    pub fn leaner(self, price: Price) -> Option<Self> {
        match self {
            Self::Modular {
                binomials,
                memory_limit,
            } if memory_limit > 0.0 && !system_grants(self.cost(price).bytes) => {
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

    pub fn ring(self) -> Option<Ring> {
        self.binomials().map(|binomials| *binomials.ring())
    }

    pub fn is_modulo_one(self) -> bool {
        self.ring().is_some_and(|ring| ring.modulus() == 1)
    }

    /// The binomials that a modulus should get ready for.
    fn demand(self, workload: &Workload, target: Point) -> Demand {
        let top = target.x + target.y;
        let is_flat =
            |binomials: &Binomials| binomials.ring().is_narrow() && binomials.is_prime_above(top);
        let dot_share = if self.binomials().is_some_and(is_flat) {
            DOT_TERM_SHARE
        } else {
            1.0
        };
        let (count, side) = (
            workload.lattices + workload.dot_terms * dot_share,
            target.short_side(),
        );
        match count {
            0.0 => Demand::default(),
            _ => Demand { count, top, side },
        }
    }

    /// For work on a plain board of this size.
    pub fn plain_price(self, workload: &Workload, size: Point) -> Price {
        self.price(workload, size, log2_lattice(size.x, size.y))
    }

    /// For work on a board of this size whose counts have so many bits.
    pub fn price(self, workload: &Workload, size: Point, bits: f64) -> Price {
        let Point { x, y } = size;
        let words = Cost {
            nanos: workload.additions * WORD_ADDITION_NANOS
                + workload.products * RESIDUE_PRODUCT_NANOS,
            bytes: workload.stored * size_of::<u128>() as f64,
        };
        let demand = self.demand(workload, size);
        let arithmetic = match self {
            Self::Word => {
                let is_tabled = x.max(y) < latpath_tables::LATTICE_WIDE.len() as u64;
                let steps = if is_tabled { 0 } else { demand.side };
                words
                    + Cost::time(
                        demand.count * (WORD_LATTICE_NANOS + THIN_STEP_NANOS * steps as f64),
                    )
            }
            Self::Modular { binomials, .. } => {
                let ratios = workload.ratios + workload.delannoys * size.short_side() as f64;
                words + Cost::time(ratios * RATIO_FACTORS * binomials.chain_factor_nanos())
            }
            Self::Exact => exact_price(workload, size, bits),
        };
        Price {
            own: arithmetic + workload.overhead,
            demand,
            bits,
        }
    }

    /// The whole cost, with the tables that the demand pays for.
    pub fn cost(self, price: Price) -> Cost {
        match self {
            Self::Modular {
                binomials,
                memory_limit,
            } if price.demand.count > 0.0 => price.own + binomials.cost(price.demand, memory_limit),
            _ => price.own,
        }
    }
}

/// Whether binary splitting beats adding up a Delannoy number's terms.
pub fn splits_delannoy(size: Point) -> bool {
    delannoy_cost(size.x, size.y).nanos < delannoy_by_ratios(size).nanos
}

fn delannoy_by_ratios(size: Point) -> Cost {
    let limbs = log2_lattice(size.x, size.y) / LIMB_BITS + 1.0;
    Cost::time(size.short_side() as f64 * (RATIO_NANOS + limbs * LIMB_RATIO_NANOS))
}

fn exact_price(workload: &Workload, size: Point, bits: f64) -> Cost {
    let limbs = bits / LIMB_BITS + 1.0;
    // Across a board, the average count has half the limbs of the last.
    let addition = NATURAL_ADDITION_NANOS + limbs / 2.0 * LIMB_ADDITION_NANOS;
    let mut cost = Cost {
        nanos: workload.additions * addition
            + workload.ratios * (RATIO_NANOS + limbs * LIMB_RATIO_NANOS),
        bytes: workload.stored * (NATURAL_BYTES + limbs * LIMB_BYTES),
    };
    if workload.shared_rounds > 0.0 {
        let round = products_cost(
            limbs * LIMB_BITS,
            workload.shared_numbers,
            workload.shared_products,
        );
        cost = cost + round.times(workload.shared_rounds);
    }
    if workload.delannoys > 0.0 {
        let each = match splits_delannoy(size) {
            true => delannoy_cost(size.x, size.y),
            false => delannoy_by_ratios(size),
        };
        cost = cost + each.times(workload.delannoys);
    }
    if workload.exact_lattices > 0.0 {
        let Point { x, y } = size;
        let products = multiply_cost(limbs * LIMB_BITS)
            .times(workload.products.min(workload.exact_lattices - 1.0));
        cost = cost
            + Family::cost(x, y)
                .times(workload.exact_lattices)
                .then(products);
    }
    cost
}

impl fmt::Display for Arithmetic<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Word => f.write_str("in 128-bit words"),
            Self::Exact => f.write_str("in exact big numbers"),
            Self::Modular { binomials, .. } => write!(f, "modulo {}", binomials.ring().modulus()),
        }
    }
}
