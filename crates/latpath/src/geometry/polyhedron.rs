//! Convex polyhedra by their vertices, which are exact fractions.

use num_bigint::{BigInt, Sign};
use num_integer::Integer;

use super::half_space::FAR;
use super::{BigVector, Cone, Vector, big_dot};

/// A cone one dimension up. The first coordinate is a vertex's denominator, and 0 for a direction in
/// which it is endless.
#[derive(Clone, Debug)]
pub struct Polyhedron(Vec<BigVector>);

impl Polyhedron {
    /// Each inequality is a constant and then its coefficients. `None` if no real point obeys all.
    pub fn new(dimension: usize, inequalities: impl Iterator<Item = BigVector>) -> Option<Self> {
        let all = [vec![BigInt::ONE]].into_iter().chain(inequalities);
        let generators = Vec::from_iter(Cone::new(dimension + 1, all).generators());
        (generators.iter().any(|each| each[0] > BigInt::ZERO)).then_some(Self(generators))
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
        for generator in &self.0 {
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

    /// The inequalities of its shadow on the first so many coordinates.
    pub fn projection(&self, dimension: usize) -> Vec<BigVector> {
        let shadows = self.0.iter().map(|each| each[..=dimension].to_vec());
        Cone::new(dimension + 1, shadows).generators().collect()
    }
}

fn clamped(value: BigInt) -> i128 {
    let far = if value < BigInt::ZERO { -FAR } else { FAR };
    i128::try_from(value).map_or(far, |value| value.clamp(-FAR, FAR))
}
