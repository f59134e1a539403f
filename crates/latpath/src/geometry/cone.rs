//! The double description method: from the inequalities of a cone to the vectors that generate it.
//!
//! By duality it also goes back, so it gives a polyhedron's vertices, a hull's facets and a kernel.

use num_bigint::{BigInt, BigUint, Sign};
use num_integer::Integer;

/// Missing coordinates are 0.
pub type BigVector = Vec<BigInt>;

/// Any multiples of the lines, plus positive multiples of the rays. All are primitive.
#[derive(Clone, Debug)]
pub struct Cone {
    pub lines: Vec<BigVector>,
    pub rays: Vec<BigVector>,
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
        for (number, inequality) in (0..).zip(inequalities) {
            let Some(pivot) = take_pivot(&mut lines, &inequality) else {
                rays = cut(rays, &inequality, number, dimension - lines.len());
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
        Self { lines, rays }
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

/// The rays that are left of a cone of some dimension, with one for each edge that is cut.
fn cut(mut rays: Vec<Ray>, inequality: &[BigInt], number: u64, dimension: usize) -> Vec<Ray> {
    let signs = Vec::from_iter(
        rays.iter()
            .map(|ray| big_dot(inequality, &ray.vector).sign()),
    );
    let with_sign = |sign| {
        rays.iter()
            .zip(&signs)
            .filter(move |(_, own)| **own == sign)
    };
    let mut kept = Vec::new();
    for (outer, _) in with_sign(Sign::Minus) {
        for (inner, _) in with_sign(Sign::Plus) {
            // Two rays span an edge if no third is tight wherever both are.
            let mut tight = &inner.tight & &outer.tight;
            let mut on_face = rays.iter().filter(|ray| &ray.tight & &tight == tight);
            if tight.count_ones() + 2 >= dimension as u64 && on_face.nth(2).is_none() {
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
    kept
}
