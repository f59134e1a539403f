//! Convex polyhedra by their vertices, which are exact fractions.

use num_bigint::{BigInt, Sign};
use num_integer::Integer;
use num_traits::ToPrimitive;

use super::half_space::FAR;
use super::{BigVector, Cone, Vector, big_dot};

/// The shadow of more vertices than this is seldom found within a cone's budget.
const MOST_PROJECTED: usize = 256;

/// A cone one dimension up. The first coordinate is a vertex's denominator, and 0 for a direction in
/// which it is endless.
#[derive(Clone, Debug)]
pub struct Polyhedron {
    generators: Vec<BigVector>,
    /// Otherwise it has too many faces to follow, and this one lies around it.
    pub is_exact: bool,
}

impl Polyhedron {
    /// Each inequality is a constant and then its coefficients. `None` if no real point obeys all.
    pub fn new(dimension: usize, inequalities: impl Iterator<Item = BigVector>) -> Option<Self> {
        let all = [vec![BigInt::ONE]].into_iter().chain(inequalities);
        let cone = Cone::new(dimension + 1, all);
        let (generators, is_exact) = (Vec::from_iter(cone.generators()), cone.is_exact);
        (generators.iter().any(|each| each[0] > BigInt::ZERO)).then_some(Self {
            generators,
            is_exact,
        })
    }

    /// The least and the greatest whole value of `direction` · p, where there is one.
    pub fn range(&self, direction: &Vector) -> [Option<i128>; 2] {
        self.scaled_range(
            &[vec![BigInt::ZERO], direction.to_big()].concat(),
            &BigInt::ONE,
        )
    }

    /// The same for a constant and coefficients, all over a positive divisor.
    pub fn scaled_range(&self, form: &[BigInt], divisor: &BigInt) -> [Option<i128>; 2] {
        let [mut least, mut most] = [Some(FAR), Some(-FAR)];
        for generator in &self.generators {
            let (value, scale) = (big_dot(form, generator), &generator[0] * divisor);
            match (scale.sign(), value.sign()) {
                (Sign::Plus, _) => {
                    least = least.min(Some(clamped(value.div_ceil(&scale))));
                    most = most.map(|most| most.max(clamped(value.div_floor(&scale))));
                }
                (_, Sign::Minus) => least = None,
                (_, Sign::Plus) => most = None,
                (_, Sign::NoSign) => {}
            }
        }
        [least, most]
    }

    /// About the mean of its vertices.
    pub fn centre(&self) -> Vec<f64> {
        let mut centre = vec![0.0; self.generators[0].len() - 1];
        for vertex in self.generators.iter().filter(|each| each[0] > BigInt::ZERO) {
            let share = approximate(&vertex[0]) * self.generators.len() as f64;
            centre
                .iter_mut()
                .zip(&vertex[1..])
                .for_each(|(sum, value)| *sum += approximate(value) / share);
        }
        centre
    }

    /// Drops those of its inequalities that plainly follow from the others: a facet of a solid has at least as
    /// many vertices as the solid has dimensions.
    pub fn keep_facets(&self, inequalities: &mut Vec<BigVector>) {
        let touching = |inequality: &BigVector| {
            let vertices = self.generators.iter();
            vertices
                .filter(|vertex| big_dot(inequality, vertex) == BigInt::ZERO)
                .count()
        };
        let counts = Vec::from_iter(inequalities.iter().map(touching));
        if self.is_exact && !counts.contains(&self.generators.len()) {
            let mut counts = counts.into_iter();
            inequalities.retain(|_| counts.next() >= Some(self.generators[0].len() - 1));
        }
    }

    /// The inequalities of its shadow on the first so many coordinates, unless they are too hard to find.
    pub fn projection(&self, dimension: usize) -> Option<Vec<BigVector>> {
        let shadows = self
            .generators
            .iter()
            .map(|each| each[..=dimension].to_vec());
        let dual = (shadows.len() <= MOST_PROJECTED).then(|| Cone::new(dimension + 1, shadows))?;
        dual.is_exact.then(|| dual.generators().collect())
    }
}

pub fn approximate(value: &BigInt) -> f64 {
    value.to_f64().unwrap_or(f64::NAN)
}

fn clamped(value: BigInt) -> i128 {
    let far = if value < BigInt::ZERO { -FAR } else { FAR };
    i128::try_from(value).map_or(far, |value| value.clamp(-FAR, FAR))
}
