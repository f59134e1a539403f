//! The double description method: from the inequalities of a cone to the vectors that generate it.
//!
//! By duality it also goes back, so it gives a polyhedron's vertices, a hull's facets and a kernel.

use num_bigint::{BigInt, BigUint, Sign};
use num_integer::Integer;

/// Missing coordinates are 0.
pub type BigVector = Vec<BigInt>;

/// A cone can have exponentially many rays. After this many comparisons of two, which take about a
/// tenth of a second, no further inequality cuts it.
const MOST_COMPARISONS: usize = 20_000_000;
/// A ray's product with an inequality takes as long as this many of those.
const PRODUCT_COMPARISONS: usize = 40;

/// Any multiples of the lines, plus positive multiples of the rays. All are primitive.
#[derive(Clone, Debug)]
pub struct Cone {
    pub lines: Vec<BigVector>,
    pub rays: Vec<BigVector>,
    /// Otherwise some inequalities were left out, so it may be too large.
    pub is_exact: bool,
}

struct Ray {
    vector: BigVector,
    /// A bit for each inequality so far that holds on it with equality.
    tight: BigUint,
}

impl Cone {
    /// The vectors v with a · v ≥ 0 for each a.
    pub fn new(dimension: usize, inequalities: impl IntoIterator<Item = BigVector>) -> Self {
        let (mut lines, mut rays) = (identity(dimension), Vec::<Ray>::new());
        let (mut budget, mut is_exact) = (MOST_COMPARISONS, true);
        for (number, inequality) in (0..).zip(inequalities) {
            let Some(pivot) = take_pivot(&mut lines, &inequality) else {
                let dimension = dimension - lines.len();
                is_exact &= cut(&mut rays, &inequality, number, dimension, &mut budget).is_some();
                continue;
            };
            for ray in &mut rays {
                ray.vector = eliminate(&inequality, &pivot, &ray.vector);
                ray.tight.set_bit(number, true);
            }
            rays.push(Ray {
                vector: pivot,
                tight: (BigUint::ONE << number) - 1u8,
            });
        }
        let rays = rays.into_iter().map(|ray| ray.vector).collect();
        Self {
            lines,
            rays,
            is_exact,
        }
    }

    /// Vectors whose positive multiples generate it: the rays, and each line in both directions.
    pub fn generators(&self) -> impl Iterator<Item = BigVector> {
        let backwards = self.lines.iter().map(|line| negated(line));
        self.rays
            .iter()
            .chain(&self.lines)
            .cloned()
            .chain(backwards)
    }
}

/// Primitive vectors that span those orthogonal to all the rows.
pub fn kernel(dimension: usize, rows: impl IntoIterator<Item = BigVector>) -> Vec<BigVector> {
    let mut lines = identity(dimension);
    for row in rows {
        take_pivot(&mut lines, &row);
    }
    lines
}

pub fn big_dot(first: &[BigInt], second: &[BigInt]) -> BigInt {
    first.iter().zip(second).map(|(a, b)| a * b).sum()
}

/// The shortest whole vector in the same direction.
pub fn primitive(mut vector: BigVector) -> BigVector {
    let divisor = vector
        .iter()
        .fold(BigInt::ZERO, |gcd, value| gcd.gcd(value));
    if divisor > BigInt::ONE {
        vector.iter_mut().for_each(|value| *value /= &divisor);
    }
    vector
}

fn identity(dimension: usize) -> Vec<BigVector> {
    let unit = |axis| {
        (0..dimension)
            .map(|own| u8::from(own == axis).into())
            .collect()
    };
    (0..dimension).map(unit).collect()
}

fn negated(vector: &[BigInt]) -> BigVector {
    vector.iter().map(|value| -value).collect()
}

/// Takes out a line along which the form rises, and makes the form 0 on the others.
fn take_pivot(lines: &mut Vec<BigVector>, form: &[BigInt]) -> Option<BigVector> {
    let index = (lines.iter()).position(|line| big_dot(form, line) != BigInt::ZERO)?;
    let mut pivot = lines.remove(index);
    if big_dot(form, &pivot) < BigInt::ZERO {
        pivot = negated(&pivot);
    }
    for line in lines {
        *line = eliminate(form, &pivot, line);
    }
    Some(pivot)
}

/// `vector` plus the multiple of `rising` that makes the form 0 on it.
fn eliminate(form: &[BigInt], rising: &[BigInt], vector: &[BigInt]) -> BigVector {
    let (rise, value) = (big_dot(form, rising), big_dot(form, vector));
    let pairs = vector.iter().zip(rising);
    primitive(
        pairs
            .map(|(own, other)| own * &rise - other * &value)
            .collect(),
    )
}

/// Leaves the rays of a cone of some dimension that obey an inequality, with one for each edge that it
/// cuts. If the budget runs out, they stay as they were.
fn cut(
    rays: &mut Vec<Ray>,
    inequality: &[BigInt],
    number: u64,
    dimension: usize,
    budget: &mut usize,
) -> Option<()> {
    let mut spend = |comparisons| budget.checked_sub(comparisons).map(|left| *budget = left);
    spend(rays.len() * PRODUCT_COMPARISONS)?;
    let sign = |ray: &Ray| big_dot(inequality, &ray.vector).sign();
    let signs = Vec::from_iter(rays.iter().map(sign));
    let with_sign = |sign| {
        let signed = rays.iter().zip(&signs);
        signed.filter_map(move |(ray, own)| (*own == sign).then_some(ray))
    };
    let mut kept = Vec::new();
    for outer in with_sign(Sign::Minus) {
        spend(rays.len())?;
        for inner in with_sign(Sign::Plus) {
            // Two rays span an edge if no third is tight wherever both are.
            let shared = shared_bits(&inner.tight, &outer.tight);
            if shared + 2 < dimension as u64 {
                continue;
            }
            spend(rays.len())?;
            let mut tight = &inner.tight & &outer.tight;
            let is_on_face = |ray: &&Ray| shared_bits(&ray.tight, &tight) == shared;
            if rays.iter().filter(is_on_face).nth(2).is_none() {
                tight.set_bit(number, true);
                let vector = eliminate(inequality, &inner.vector, &outer.vector);
                kept.push(Ray { vector, tight });
            }
        }
    }
    for (mut ray, sign) in rays.drain(..).zip(signs) {
        ray.tight.set_bit(number, sign == Sign::NoSign);
        kept.extend((sign != Sign::Minus).then_some(ray));
    }
    *rays = kept;
    Some(())
}

fn shared_bits(first: &BigUint, second: &BigUint) -> u64 {
    let words = first.iter_u64_digits().zip(second.iter_u64_digits());
    words.map(|(a, b)| u64::from((a & b).count_ones())).sum()
}
