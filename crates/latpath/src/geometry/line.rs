//! Half-planes, and how far their intersection extends.

use std::collections::BTreeMap;

use num_bigint::{BigInt, Sign};
use num_integer::Integer;

use super::Vector;

/// A line with a larger constant passes no point within [`Vector::REACH`], so it is cut to this.
const FAR: i128 = 1 << 126;

/// The points p with `normal` · p + `constant` ≥ 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    pub normal: Vector,
    pub constant: i128,
}

impl Line {
    pub fn at_least(direction: Vector, least: i128) -> Self {
        Self {
            normal: direction,
            constant: -least.clamp(-FAR, FAR),
        }
    }

    pub fn at_most(direction: Vector, most: i128) -> Self {
        Self::at_least(-direction, most.saturating_neg())
    }

    pub fn value(self, point: Vector) -> i128 {
        self.normal.dot(point) + self.constant
    }

    pub fn allows(self, point: Vector) -> bool {
        self.value(point) >= 0
    }

    /// The whole points that it does not allow.
    pub fn opposite(self) -> Self {
        Self::at_most(self.normal, -self.constant - 1)
    }
}

/// Leaves one line for each direction, which allows the same whole points as all did.
pub fn keep_tightest(lines: &mut Vec<Line>) {
    for line in lines.iter_mut() {
        let divisor = line.normal.x.gcd(&line.normal.y);
        if divisor > 1 {
            line.normal = line.normal.primitive();
            line.constant = line.constant.div_euclid(divisor.into());
        }
    }
    lines.sort_unstable_by_key(|line| (line.normal, line.constant));
    lines.dedup_by_key(|line| line.normal);
}

/// The least and the greatest whole value of `direction` · p among the real points p that all the
/// lines allow. An end is `None` if there is none, and the whole is if no point is allowed.
pub fn extent(
    lines: impl IntoIterator<Item = Line>,
    direction: Vector,
) -> Option<[Option<i128>; 2]> {
    // p is a combination of `direction` and its normal. Both weights are scaled by its squared length.
    let scale = direction.dot(direction);
    let inequalities = lines.into_iter().map(|line| {
        let (along, across) = (line.normal.dot(direction), direction.cross(line.normal));
        let constant = BigInt::from(line.constant) * scale;
        vec![constant, along.into(), across.into()]
    });
    let cut = |value: BigInt| match i128::try_from(&value) {
        Ok(value) => value.clamp(-FAR, FAR),
        Err(_) if value.sign() == Sign::Minus => -FAR,
        Err(_) => FAR,
    };
    let (mut least, mut most) = (None, None);
    for inequality in eliminate_last(inequalities.collect()) {
        // The coefficient is now −1, 0 or 1, and each comes at most once.
        let constant = cut(inequality[0].clone());
        match inequality[1].sign() {
            Sign::Plus => least = Some(-constant),
            Sign::Minus => most = Some(constant),
            Sign::NoSign if constant < 0 => return None,
            Sign::NoSign => {}
        }
    }
    match (least, most) {
        (Some(least), Some(most)) if least > most => None,
        _ => Some([least, most]),
    }
}

/// Fourier–Motzkin elimination. Each inequality is a constant and then its coefficients, whose sum is
/// at least 0. Returns those that all but the last variable obey, if they are whole.
pub fn eliminate_last(inequalities: Vec<Vec<BigInt>>) -> Vec<Vec<BigInt>> {
    let mut tightest: BTreeMap<Vec<BigInt>, BigInt> = BTreeMap::new();
    let mut keep = |inequality: &[BigInt]| {
        let (constant, coefficients) = (&inequality[0], &inequality[1..]);
        let divisor = coefficients.iter().fold(BigInt::ZERO, |gcd, c| gcd.gcd(c));
        let divisor = divisor.max(1.into());
        let constant = constant.div_floor(&divisor);
        let coefficients = coefficients.iter().map(|c| c / &divisor).collect();
        let known = tightest.entry(coefficients).or_insert(constant.clone());
        *known = constant.min(known.clone());
    };
    let (mut rising, mut falling) = (Vec::new(), Vec::new());
    for (last, rest) in inequalities.iter().filter_map(|each| each.split_last()) {
        match last.sign() {
            Sign::Plus => rising.push((last, rest)),
            Sign::Minus => falling.push((last, rest)),
            Sign::NoSign => keep(rest),
        }
    }
    for &(up, first) in &rising {
        for &(down, second) in &falling {
            let pairs = first.iter().zip(second);
            keep(&Vec::from_iter(pairs.map(|(a, b)| b * up - a * down)));
        }
    }
    let join = |(coefficients, constant)| [vec![constant], coefficients].concat();
    tightest.into_iter().map(join).collect()
}
