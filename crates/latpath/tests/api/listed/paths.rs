//! Lists a question's paths, and counts them.

use std::collections::{BTreeMap, BTreeSet};

use latpath::BigUint;

use super::{Question, Range, Spot, Stat, Walk, holds, single};

impl Question {
    pub fn is_open(&self, (x, y): Spot) -> bool {
        let attacks =
            |&(a, b): &Spot| matches!(((a - x).abs(), (b - y).abs()), (0, 0) | (1, 2) | (2, 1));
        self.size
            .is_none_or(|(n, m)| holds((0, n), x) && holds((0, m), y))
            && !self.knights.iter().any(attacks)
            && !is_among(&self.blocks, (x, y))
            && !self.walls.iter().flatten().any(|&wall| wall == (x, y))
            && self
                .bounds
                .as_ref()
                .is_none_or(|rows| holds(rows[x as usize], y))
            && self.band.is_none_or(|band| holds(band, x - y))
            && self.kept.iter().all(|test| test.holds((x, y)))
    }

    /// Every walk on open points that is no longer than allowed, and has not passed `last` for good.
    pub fn prefixes(&self, last: Spot) -> impl Iterator<Item = Walk> + use<'_> {
        let near = |(low, high): Range| low.max(-30)..=high.min(30);
        let areas = self
            .starts
            .iter()
            .copied()
            .chain(self.starts.is_empty().then(|| single((0, 0))));
        let starts: BTreeSet<Spot> = areas
            .flat_map(|[x, y]| near(x).flat_map(move |x| near(y).map(move |y| (x, y))))
            .collect();
        let start = |point| Walk {
            word: String::new(),
            points: vec![point],
        };
        let mut open: Vec<Walk> = starts.into_iter().map(start).collect();
        let moves = self.moves();
        std::iter::from_fn(move || {
            loop {
                let walk = open.pop()?;
                let (x, y) = walk.points[walk.word.len()];
                let goes_on = self
                    .length
                    .is_none_or(|(_, longest)| walk.word.len() as i64 <= longest)
                    && (x <= last.0 || moves.iter().any(|(_, (dx, _))| *dx < 0))
                    && (y <= last.1 || moves.iter().any(|(_, (_, dy))| *dy < 0));
                let sides =
                    [-1, 1].map(|side| walk.points.iter().any(|&(x, y)| (x - y).signum() == side));
                if goes_on && self.is_open((x, y)) && !(self.no_cross && sides == [true; 2]) {
                    for (letter, (dx, dy)) in &moves {
                        let points = [&walk.points[..], &[(x + dx, y + dy)]].concat();
                        open.push(Walk {
                            word: format!("{}{letter}", walk.word),
                            points,
                        });
                    }
                    return Some(walk);
                }
            }
        })
    }

    fn all_targets(&self) -> Vec<[Range; 2]> {
        let default = self.size.filter(|_| self.targets.is_empty()).map(single);
        self.targets.iter().copied().chain(default).collect()
    }

    pub fn last_point(&self) -> Spot {
        let last = |axis: usize| {
            self.all_targets()
                .iter()
                .map(|area| area[axis].1)
                .max()
                .unwrap()
        };
        (last(0), last(1))
    }

    /// Whether a prefix has passed no limit's upper end.
    pub fn limits_allow(&self) -> impl Fn(&Walk) -> bool {
        let meters: Vec<_> = self
            .limits
            .iter()
            .map(|(stat, range)| (stat.meter(), range.1))
            .collect();
        move |walk| {
            meters
                .iter()
                .all(|(meter, most)| meter(walk, false) <= *most)
        }
    }

    /// In alphabetical order.
    pub fn paths(&self) -> Vec<Walk> {
        let targets = self.all_targets();
        let meters: Vec<_> = self
            .limits
            .iter()
            .map(|(stat, range)| (stat.meter(), *range))
            .collect();
        let mut paths: Vec<Walk> = self.prefixes(self.last_point()).collect();
        paths.retain(|walk| {
            is_among(&targets, walk.points[walk.word.len()])
                && self
                    .length
                    .is_none_or(|range| holds(range, walk.word.len() as i64))
                && self
                    .waypoints
                    .iter()
                    .all(|waypoint| walk.points.contains(waypoint))
                && meters
                    .iter()
                    .all(|(meter, range)| holds(*range, meter(walk, true)))
        });
        paths.sort_by(|a, b| a.word.cmp(&b.word));
        paths
    }

    pub fn free(&self) -> Self {
        Self {
            size: self.size,
            steps: self.steps.clone(),
            diagonal_steps: self.diagonal_steps,
            starts: self.starts.clone(),
            targets: self.targets.clone(),
            length: self.length,
            weights: self.weights.clone(),
            ..Self::default()
        }
    }

    pub fn counts(&self) -> Vec<BigUint> {
        let weights: Vec<_> = self
            .weights
            .iter()
            .map(|(stat, base)| (stat.meter(), *base))
            .collect();
        let [total, by] = [&self.total, &self.by].map(|stat| stat.as_ref().map(Stat::meter));
        let mut counts: BTreeMap<i64, BigUint> = BTreeMap::new();
        for path in self.paths() {
            let power = |(meter, base): &(_, u64)| {
                let meter: &dyn Fn(&Walk, bool) -> i64 = meter;
                BigUint::from(*base).pow(meter(&path, true) as u32)
            };
            let weight: BigUint = weights.iter().map(power).product();
            let times = total.as_ref().map_or(1, |meter| meter(&path, true)) as u64;
            *counts
                .entry(by.as_ref().map_or(0, |meter| meter(&path, true)))
                .or_default() += weight * times;
        }
        counts.retain(|_, count| *count != BigUint::ZERO);
        let (low, high) = self
            .values
            .unwrap_or((0, counts.keys().copied().max().unwrap_or(0)));
        let counts: Vec<_> = (low..=high)
            .map(|value| counts.remove(&value).unwrap_or_default())
            .collect();
        match self.complement {
            true => vec![&self.free().counts()[0] - &counts[0]],
            false => counts,
        }
    }

    /// What a modulus leaves of these counts.
    pub fn reduced(&self, counts: &[BigUint], modulus: u64) -> Vec<BigUint> {
        let mut residues: Vec<BigUint> = counts.iter().map(|count| count % modulus).collect();
        while self.values.is_none() && residues.len() > 1 && residues.ends_with(&[BigUint::ZERO]) {
            residues.pop();
        }
        residues
    }
}

fn is_among(areas: &[[Range; 2]], (x, y): Spot) -> bool {
    areas
        .iter()
        .any(|&[rows, columns]| holds(rows, x) && holds(columns, y))
}
