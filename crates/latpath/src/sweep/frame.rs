//! Coordinates in which a course is swept row by row.
//!
//! A point is origin + ℓ·drift + t·across + u·along. The last two span the lattice that paths can
//! reach, so no cell is wasted: Dyck paths skip every other point. Without a length, ℓ is 0 and every
//! step raises t. With one, ℓ counts the steps, and the drift is the first of them. Either way a row
//! depends only on earlier rows, each shifted in u.

use num_bigint::BigInt;
use num_integer::Integer;

use super::setup::Setup;
use crate::geometry::{Area, Span, Vector, eliminate_last};

/// Rows are sought among the combinations of a reduced basis with coefficients up to this.
const SEARCHED_MULTIPLES: i64 = 3;

/// t and u stay below this, and the value of a fence below its square.
const MAX_COORDINATE: f64 = (1u64 << 62) as f64;

type Big = [BigInt; 2];

/// A constant and the coefficients of ℓ, t and u, whose sum is at least 0. Later ones may be missing.
type Fence = Vec<i128>;

#[derive(Debug)]
pub struct Frame {
    origin: Vector,
    drift: Vector,
    across: Vector,
    pub along: Vector,
    /// What each step adds to t and to u.
    pub steps: Vec<(i64, i64)>,
    /// The values of ℓ.
    pub lengths: Span,
    /// All values of t, and what bounds those of one ℓ.
    all_rows: Span,
    row_fences: Vec<Fence>,
    fences: Vec<Fence>,
}

impl Frame {
    /// `None` if the coordinates would not fit in a word.
    pub fn new(setup: &Setup) -> Option<Self> {
        let steps = &setup.course.steps;
        let origin = setup.course.starts.first()?.first();
        let drift = steps
            .vectors()
            .next()
            .filter(|_| setup.has_lengths)
            .unwrap_or_default();
        let moves: Vec<Vector> = steps.vectors().map(|step| step - drift).collect();
        let mut generators = moves.clone();
        for start in &setup.course.starts {
            generators.push(start.first() - origin);
            generators.extend((start.x.len() > 1.0).then_some(Vector::DOWN));
            generators.extend((start.y.len() > 1.0).then_some(Vector::RIGHT));
        }
        let heading = steps.heading().filter(|_| !setup.has_lengths);
        let [across, along] = axes(&generators, &moves, heading)?;

        let scale = across.cross(along);
        let coordinates = |v: Vector| [v.cross(along), across.cross(v)];
        let step = |&step: &Vector| {
            let [t, u] = coordinates(step).map(|value| value / scale);
            ((t.abs().max(u.abs()) as f64) < MAX_COORDINATE).then_some((t as i64, u as i64))
        };
        let longest = if setup.has_lengths {
            setup.outline.most_steps
        } else {
            0
        };
        let largest = |axis: usize| {
            let size = |v: Vector| coordinates(v)[axis].abs() as f64 / scale as f64;
            let corners = setup
                .outline
                .bounds
                .corners()
                .map(|corner| size(corner - origin));
            corners.into_iter().fold(0.0, f64::max) + longest as f64 * size(drift) + 1.0
        };
        let sizes = [1.0, longest as f64, largest(0) * 1.001, largest(1) * 1.001];
        if sizes.iter().any(|&size| size >= MAX_COORDINATE / 2.0) {
            return None;
        }
        let mut frame = Self {
            origin,
            drift,
            across,
            along,
            steps: moves.iter().map(step).collect::<Option<_>>()?,
            lengths: Span::from(0..=longest),
            all_rows: Span::from(-sizes[2] as i64..=sizes[2] as i64),
            row_fences: Vec::new(),
            fences: Vec::new(),
        };
        let fences = frame.inequalities(setup);
        let in_words = |fence: &Vec<BigInt>| {
            let words: Fence = fence
                .iter()
                .map(i128::try_from)
                .collect::<Result<_, _>>()
                .ok()?;
            let terms = words
                .iter()
                .zip(sizes)
                .map(|(&word, size)| word.abs() as f64 * size);
            (terms.sum::<f64>() < MAX_COORDINATE * MAX_COORDINATE).then_some(words)
        };
        frame.fences = fences.iter().map(in_words).collect::<Option<_>>()?;
        // Dropping one of these only adds empty rows.
        frame.row_fences = eliminate_last(fences).iter().filter_map(in_words).collect();
        Some(frame)
    }

    fn inequalities(&self, setup: &Setup) -> Vec<Vec<BigInt>> {
        let inequality = |normal: Vector, constant: i128, per_step: i128| {
            let of = |v: Vector| BigInt::from(normal.dot(v));
            let length = of(self.drift) + per_step;
            vec![
                of(self.origin) + constant,
                length,
                of(self.across),
                of(self.along),
            ]
        };
        let lines = setup.outline.all_lines();
        let mut all: Vec<_> = lines
            .map(|line| inequality(line.normal, line.constant, 0))
            .collect();
        for leash in &setup.outline.leashes {
            all.extend(
                (leash.first).map(|first| inequality(leash.direction, -first, -leash.least)),
            );
            all.extend((leash.last).map(|last| inequality(-leash.direction, last, leash.least)));
        }
        all
    }

    /// The values of t for one ℓ.
    pub fn rows(&self, length: i64) -> Span {
        self.row_fences.iter().fold(self.all_rows, |rows, fence| {
            rows.not_negative(fence[0] + fence[1] * i128::from(length), fence[2])
        })
    }

    /// The values of u in one row.
    pub fn span(&self, length: i64, t: i64) -> Span {
        self.fences.iter().fold(Span::ALL, |span, fence| {
            let value = fence[0] + fence[1] * i128::from(length) + fence[2] * i128::from(t);
            span.not_negative(value, fence[3])
        })
    }

    /// The point of a cell, which lies within the outline. Wrapping on the way then does no harm.
    pub fn point(&self, length: i64, t: i64, u: i64) -> Vector {
        let parts = [(self.drift, length), (self.across, t), (self.along, u)];
        parts.into_iter().fold(self.origin, |point, (axis, times)| {
            let x = point.x.wrapping_add(axis.x.wrapping_mul(times));
            Vector::new(x, point.y.wrapping_add(axis.y.wrapping_mul(times)))
        })
    }

    /// The shortest multiple of a vector that is on the lattice.
    pub fn shortest_multiple(&self, vector: Vector) -> Option<Vector> {
        let scale = self.across.cross(self.along);
        let shared = scale
            .gcd(&vector.cross(self.along))
            .gcd(&self.across.cross(vector));
        let times = i64::try_from(scale / shared).ok()?;
        let multiple = Vector::new(vector.x.checked_mul(times)?, vector.y.checked_mul(times)?);
        Area::REACHABLE.contains(multiple).then_some(multiple)
    }

    /// The direction in which t rises, and in which a row is level.
    pub fn direction(&self) -> Vector {
        -self.along.normal()
    }
}

fn big(vector: Vector) -> Big {
    [vector.x.into(), vector.y.into()]
}

fn cross(a: &Big, b: &Big) -> BigInt {
    &a[0] * &b[1] - &a[1] * &b[0]
}

fn combine(i: &BigInt, first: &Big, j: &BigInt, second: &Big) -> Big {
    [0, 1].map(|axis| i * &first[axis] + j * &second[axis])
}

/// `vector` less the multiple of `by` that leaves it shortest, under an inner product.
fn shortened(vector: &Big, by: &Big, inner: impl Fn(&Big, &Big) -> BigInt) -> Big {
    let square = inner(by, by);
    let times = (inner(vector, by) * 2u8 + &square).div_floor(&(square * 2u8));
    combine(&1.into(), vector, &-times, by)
}

/// A basis of a lattice that holds the generators, by Euclid's algorithm on their x.
fn basis(generators: &[Vector]) -> [Big; 2] {
    let (mut first, mut height) = (big(Vector::ZERO), BigInt::ZERO);
    for &generator in generators {
        let mut other = big(generator);
        while other[0] != BigInt::ZERO {
            first = combine(&1.into(), &first, &-(&first[0] / &other[0]), &other);
            std::mem::swap(&mut first, &mut other);
        }
        height = height.gcd(&other[1]);
    }
    if first[0] == BigInt::ZERO {
        first = big(Vector::DOWN);
    }
    [first, [BigInt::ZERO, height.max(1.into())]]
}

/// `across` and `along`, such that the moves change t little. With a heading, each raises it.
fn axes(generators: &[Vector], moves: &[Vector], heading: Option<Vector>) -> Option<[Vector; 2]> {
    let moves: Vec<Big> = moves.iter().map(|&step| big(step)).collect();
    let rises = |along: &Big| Vec::from_iter(moves.iter().map(|step| cross(step, along)));
    let inner =
        |a: &Big, b: &Big| -> BigInt { rises(a).iter().zip(rises(b)).map(|(a, b)| a * b).sum() };

    // Gauss's reduction, which leaves first the vector along which the moves rise least.
    let [mut first, mut second] = basis(generators);
    while inner(&first, &first) != BigInt::ZERO {
        second = shortened(&second, &first, inner);
        if inner(&second, &second) >= inner(&first, &first) {
            break;
        }
        std::mem::swap(&mut first, &mut second);
    }
    let (mut i, mut j) = (BigInt::from(1), BigInt::ZERO);
    if let Some(heading) = heading.filter(|_| !moves.is_empty()) {
        // The row that is level under the heading always serves, but a small one is often better.
        let level = big(heading.normal());
        let sure = (cross(&level, &second), cross(&first, &level));
        let multiples = || -SEARCHED_MULTIPLES..=SEARCHED_MULTIPLES;
        let small = multiples().flat_map(|i| multiples().map(move |j| (i.into(), j.into())));
        let serving =
            small
                .chain([(-&sure.0, -&sure.1), sure])
                .filter_map(|(i, j): (BigInt, BigInt)| {
                    let divisor = i.gcd(&j).max(1.into());
                    let (i, j) = (i / &divisor, j / divisor);
                    let rises = rises(&combine(&i, &first, &j, &second));
                    (rises.iter().all(|rise| *rise > BigInt::ZERO))
                        .then(|| (rises.iter().sum::<BigInt>(), i, j))
                });
        (_, i, j) = serving.min()?;
    }
    let along = combine(&i, &first, &j, &second);
    let bezout = i.extended_gcd(&j);
    let mut across = combine(&bezout.y, &first, &-bezout.x, &second);
    if cross(&across, &along) < BigInt::ZERO {
        across = across.map(|part| -part);
    }
    let across = shortened(&across, &along, |a, b| &a[0] * &b[0] + &a[1] * &b[1]);
    let small = |[x, y]: Big| {
        let vector = Vector::new(x.try_into().ok()?, y.try_into().ok()?);
        Area::REACHABLE.contains(vector).then_some(vector)
    };
    Some([small(across)?, small(along)?])
}
