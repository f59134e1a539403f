//! Multinomial coefficients, for independent steps between two points in any dimension.
//!
//! Each step is then taken a fixed number of times, and the paths are the orders of those. Blocks come
//! off by inclusion–exclusion on the first one that a path hits.

use latpath_arith::Cost;
use num_bigint::BigInt;
use smallvec::SmallVec;

use crate::arithmetic::{Arithmetic, BinomialRing, Counted, Price, Solver, Workload};
use crate::geometry::{MAX_DIMENSION, Point, Vector, big_dot, kernel};
use crate::model::Normal;

/// A closed cuboid is taken point by point, up to this many.
const MOST_LISTED_POINTS: f64 = 4096.0;
/// To compare two blocks.
const PAIR_NANOS: f64 = 4.0;
/// Two blocks are on average this share of the board apart, or less.
const TYPICAL_SHARE: f64 = 0.4;

/// Its points say how often each step has been taken.
#[derive(Debug)]
pub struct Multinomial {
    /// `None` if the steps do not lead there.
    target: Option<Vector>,
    /// Sorted, which is an order that every path follows.
    blocks: Vec<Vector>,
}

impl Multinomial {
    pub fn of(model: &Normal) -> Option<Self> {
        let (steps, walls) = (&model.steps, &model.domain.walls);
        let rank = steps.moves().len();
        // Two steps are a region's, and with a length a closed point is a whole line.
        let applies = (rank == 1 || (3..=steps.dimension()).contains(&rank))
            && !steps.has_rays()
            && model.is_memoryless()
            && walls.bounds.is_empty()
            && walls.grid.is_none()
            && (walls.is_empty() || !model.has_length());
        applies.then_some(())?;
        let basis = Basis::new(model.only_start()?, Vec::from_iter(steps.vectors()))?;
        let end = model.only_target()?;
        // So long a path is past what a binomial can take, and says nothing about whether there is one.
        (basis
            .quotients(&end)
            .map(i128::abs)
            .fold(0, i128::saturating_add)
            <= i64::MAX.into())
        .then_some(())?;
        let Some(target) = basis.uses(&end) else {
            return Some(Self {
                target: None,
                blocks: Vec::new(),
            });
        };
        for side in model.domain.all_half_spaces() {
            let falls = (basis.steps.iter().zip(target.iter()))
                .map(|(step, &uses)| side.normal.dot(step).min(0).saturating_mul(uses.into()));
            (falls.fold(side.value(&basis.origin), i128::saturating_add) >= 0).then_some(())?;
        }
        let cuboids = Vec::from_iter(
            walls
                .cuboids
                .iter()
                .map(|cuboid| cuboid.within(&model.domain.edges)),
        );
        (cuboids.iter().map(|cuboid| cuboid.volume()).sum::<f64>() <= MOST_LISTED_POINTS)
            .then_some(())?;
        let closed = walls
            .all_points()
            .chain(cuboids.iter().flat_map(|cuboid| cuboid.points()));
        let blocks = closed
            .filter(Vector::is_reachable)
            .filter_map(|point| basis.uses(&point));
        let mut blocks = Vec::from_iter(blocks.filter(|block| reaches(block, &target)));
        blocks.sort_unstable();
        blocks.dedup();
        Some(Self {
            target: Some(target),
            blocks,
        })
    }
}

/// Independent steps from a start.
struct Basis<'a> {
    origin: Vector,
    steps: Vec<&'a Vector>,
    /// For each step, a form that is 0 on the others and not on it.
    forms: Vec<Vector>,
}

impl<'a> Basis<'a> {
    fn new(origin: Vector, steps: Vec<&'a Vector>) -> Option<Self> {
        let form = |own: usize| {
            let others = (0..steps.len()).filter(|&other| other != own);
            let mut forms =
                kernel(origin.len(), others.map(|other| steps[other].to_big())).into_iter();
            Vector::from_big(
                &forms.find(|form| big_dot(form, &steps[own].to_big()) != BigInt::ZERO)?,
            )
        };
        let forms: Vec<_> = (0..steps.len()).map(form).collect::<Option<_>>()?;
        // No product with a move between two points may saturate.
        let is_small = |form: &Vector| form.iter().all(|slope| slope.abs() < 1 << 59);
        forms.iter().all(is_small).then_some(Self {
            origin,
            steps,
            forms,
        })
    }

    /// How often each step is taken on the way to a point, if the steps lead there.
    fn quotients(&self, point: &Vector) -> impl Iterator<Item = i128> {
        let offset = point - &self.origin;
        (self.forms.iter().zip(&self.steps))
            .map(move |(form, step)| form.dot(&offset) / form.dot(step))
    }

    /// The same, or `None` if they do not.
    fn uses(&self, point: &Vector) -> Option<Vector> {
        let times = |quotient| i64::try_from(quotient).ok().filter(|&times| times >= 0);
        let (uses, offset): (Vector, _) = (
            self.quotients(point).map(times).collect::<Option<_>>()?,
            point - &self.origin,
        );
        let is_reached = |axis: usize| {
            uses.dot(&Vector::from_fn(uses.len(), |step| self.steps[step][axis]))
                == offset[axis].into()
        };
        (0..offset.len()).all(is_reached).then_some(uses)
    }
}

fn reaches(from: &[i64], to: &[i64]) -> bool {
    from.iter().zip(to).all(|(from, to)| from <= to)
}

/// The lattice numbers whose product it is: each step is shuffled into those before it.
fn factors(uses: &[i64]) -> SmallVec<[Point; MAX_DIMENSION]> {
    let shuffle = |before: &mut u64, &own: &i64| {
        let size = Point {
            x: *before,
            y: own as u64,
        };
        *before += size.y;
        Some(size)
    };
    uses[1..].iter().scan(uses[0] as u64, shuffle).collect()
}

impl Solver for Multinomial {
    fn price(&self, arithmetic: Arithmetic) -> Price {
        let blocks = self.blocks.len() as f64;
        let pairs = blocks * (blocks + 3.0) / 2.0;
        let workload = Workload {
            lattices: 1.0 + pairs,
            // The last product of the factors is as long as making each.
            exact_lattices: 2.0 * (1.0 + pairs * TYPICAL_SHARE),
            products: pairs,
            stored: blocks + 3.0,
            ..Workload::default()
        };
        let each = self
            .target
            .iter()
            .flat_map(|target| factors(target))
            .map(|size| arithmetic.plain_price(&workload, size));
        each.fold(
            Cost::time(pairs * PAIR_NANOS).into(),
            |price: Price, factor| Price {
                own: price.own + factor.own,
                bits: price.bits + factor.bits,
                ..price.then(factor)
            },
        )
    }

    fn counts<A: BinomialRing>(&self, arithmetic: &A) -> Counted<Vec<A::Value>> {
        // For each block, the paths that hit it first. The target comes last.
        let mut first_hits: Vec<A::Value> = Vec::new();
        for to in self.blocks.iter().chain(&self.target) {
            let mut count = arithmetic.lattice_product(&factors(to))?;
            for (block, hits) in self.blocks.iter().zip(&first_hits) {
                if reaches(block, to) {
                    let onwards = arithmetic.lattice_product(&factors(&(to - block)))?;
                    arithmetic.sub(&mut count, &arithmetic.mul(hits, &onwards)?);
                }
            }
            arithmetic
                .work()
                .advance(first_hits.len() as f64 * PAIR_NANOS)?;
            first_hits.push(count);
        }
        Ok(vec![first_hits.pop().unwrap_or_default()])
    }

    fn explain(&self) -> String {
        match self.blocks.len() {
            _ if self.target.is_none() => {
                "no path: no sum of the steps leads to the target".to_owned()
            }
            0 => "closed form: a multinomial coefficient counts the orders of the steps".to_owned(),
            blocks => format!(
                "few blocks: with only {blocks} blocked, subtract the paths by the first one that they hit from a multinomial coefficient"
            ),
        }
    }
}
