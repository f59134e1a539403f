//! Half-spaces.

use super::{BigVector, Vector};

/// A boundary with a larger constant passes no point within [`super::REACH`], so it is cut to this.
pub(super) const FAR: i128 = 1 << 126;

/// The points p with `normal` · p + `constant` ≥ 0.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct HalfSpace {
    /// It ends in no 0, so that equal normals compare equal in any dimension.
    pub normal: Vector,
    pub constant: i128,
}

impl HalfSpace {
    pub fn at_least(direction: &Vector, least: i128) -> Self {
        let last = direction.iter().rposition(|&value| value != 0);
        Self {
            normal: direction[..last.map_or(0, |last| last + 1)].into(),
            constant: -least.clamp(-FAR, FAR),
        }
    }

    pub fn at_most(direction: &Vector, most: i128) -> Self {
        Self::at_least(&-direction, most.saturating_neg())
    }

    #[inline]
    pub fn value(&self, point: &[i64]) -> i128 {
        self.normal.dot(point).saturating_add(self.constant)
    }

    #[inline]
    pub fn allows(&self, point: &[i64]) -> bool {
        self.value(point) >= 0
    }

    /// The whole points that it does not allow.
    pub fn opposite(&self) -> Self {
        Self::at_most(&self.normal, -self.constant - 1)
    }

    /// The constant, and then the normal.
    pub fn to_big(&self) -> BigVector {
        [vec![self.constant.into()], self.normal.to_big()].concat()
    }
}

/// Leaves one half-space for each direction, which allows the same whole points as all did.
pub fn keep_tightest(half_spaces: &mut Vec<HalfSpace>) {
    for HalfSpace { normal, constant } in half_spaces.iter_mut() {
        let divisor = normal.content();
        if divisor > 1 {
            *normal = normal.iter().map(|value| value / divisor).collect();
            *constant = constant.div_euclid(divisor.into());
        }
    }
    half_spaces.sort_unstable();
    half_spaces.dedup_by(|looser, tighter| looser.normal == tighter.normal);
}
