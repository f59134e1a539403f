//! Finds, among many cuboids, those that a row or a single point may meet.

use crate::geometry::{Cuboid, Vector};
use crate::model::Model;

/// An odd word with no pattern in its bits: 2⁶⁴ over the golden ratio.
const SCRAMBLER: i64 = 0x9e37_79b9_7f4a_7c15_u64 as i64;

/// A linear hash that is the same for all points of a row.
pub struct RowHash(Vector);

impl RowHash {
    /// If `along` is 0, a row is one point.
    pub fn new(along: &[i64]) -> Self {
        let powers = std::iter::successors(Some(1i64), |power| Some(power.wrapping_mul(SCRAMBLER)));
        let weights = Self(powers.take(along.len()).collect());
        let Some(pivot) = along.iter().position(|&value| value != 0) else {
            return weights;
        };
        let scaled = Vector::zero(along.len()).moved(&weights.0, along[pivot]);
        Self(scaled.moved(
            &Vector::unit(along.len(), pivot),
            weights.of(along).wrapping_neg(),
        ))
    }

    #[inline]
    pub fn of(&self, point: &[i64]) -> i64 {
        let products = self.0.iter().zip(point).map(|(a, b)| a.wrapping_mul(*b));
        products.fold(0, i64::wrapping_add)
    }
}

/// The entries of a sorted list that have this hash.
pub fn with_hash<T>(sorted: &[(i64, T)], hash: i64) -> impl Iterator<Item = &T> {
    let later = &sorted[sorted.partition_point(|(own, _)| *own < hash)..];
    later
        .iter()
        .take_while(move |(own, _)| *own == hash)
        .map(|(_, entry)| entry)
}

pub struct CuboidIndex<'a, T> {
    hash: RowHash,
    points: Vec<(i64, (&'a Cuboid, T))>,
    /// The levels of those, sorted.
    levels: Vec<i128>,
    /// By their lowest level, each with its range of levels and the highest of any so far.
    others: Vec<([i128; 3], (&'a Cuboid, T))>,
}

/// A goal that a target belongs to.
#[derive(Clone, Copy)]
pub struct Finish {
    pub goal: usize,
    /// The number of its first count among those of all goals.
    pub output: usize,
}

impl<'a, T> CuboidIndex<'a, T> {
    /// Levels are measured in `direction`, in which a row is level.
    pub fn new(
        entries: impl Iterator<Item = (&'a Cuboid, T)>,
        along: &Vector,
        direction: &Vector,
    ) -> Self {
        let (hash, mut points, mut others) = (RowHash::new(along), Vec::new(), Vec::new());
        let mut levels = Vec::new();
        for entry in entries {
            if let Some(point) = entry.0.point().filter(|point| point.len() == along.len()) {
                levels.push(direction.dot(&point));
                points.push((hash.of(&point), entry));
            } else {
                let [low, high] = entry.0.range(direction);
                others.push((
                    [low.unwrap_or(i128::MIN), high.unwrap_or(i128::MAX), 0],
                    entry,
                ));
            }
        }
        points.sort_unstable_by_key(|(hash, _)| *hash);
        others.sort_unstable_by_key(|(levels, _)| *levels);
        levels.sort_unstable();
        levels.dedup();
        let mut highest = i128::MIN;
        for ([_, high, so_far], _) in &mut others {
            highest = highest.max(*high);
            *so_far = highest;
        }
        Self {
            hash,
            points,
            levels,
            others,
        }
    }

    /// All that meet the row through a point, and perhaps some more.
    pub fn near(&self, point: &Vector, level: i128) -> impl Iterator<Item = &(&'a Cuboid, T)> {
        self.points_near(point).chain(self.spanning(level))
    }

    /// The same, for those that are single points.
    pub fn points_near(
        &self,
        point: &Vector,
    ) -> impl Iterator<Item = &(&'a Cuboid, T)> + use<'_, 'a, T> {
        with_hash(&self.points, self.hash.of(point))
    }

    pub fn has_points_on(&self, level: i128) -> bool {
        self.levels.binary_search(&level).is_ok()
    }

    /// The others that meet a level.
    pub fn spanning(&self, level: i128) -> impl Iterator<Item = &(&'a Cuboid, T)> {
        let first = self
            .others
            .partition_point(|([.., highest], _)| *highest < level);
        let begun = self.others[first..]
            .iter()
            .take_while(move |([low, ..], _)| *low <= level);
        begun.filter_map(move |([_, high, _], entry)| (level <= *high).then_some(entry))
    }
}

impl<'a> CuboidIndex<'a, Finish> {
    pub fn of_targets(model: &'a Model, along: &Vector, direction: &Vector) -> Self {
        let mut next_output = 0usize;
        let entries = model.goals.iter().enumerate().flat_map(|(number, goal)| {
            let finish = Finish {
                goal: number,
                output: next_output,
            };
            next_output = next_output.saturating_add(model.outputs_of(goal));
            goal.targets.iter().map(move |target| (target, finish))
        });
        Self::new(entries, along, direction)
    }
}
