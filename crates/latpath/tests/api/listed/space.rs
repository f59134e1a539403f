//! Questions in any dimension and with every form of step, whose paths are listed within a box.

use std::collections::BTreeMap;

use latpath::{BigUint, Board};

use super::{OPEN, Range, Stat, Test, Walk, holds, pick, span};
use crate::reference::Random;

pub type Point = Vec<i64>;

#[derive(Clone, Debug)]
pub struct Step {
    pub ranges: Vec<Range>,
    pub is_multiple: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Question {
    pub sides: Point,
    /// Whether inequalities draw the box in a whole space.
    pub is_kept: bool,
    /// The first 26 are A to Z.
    pub steps: Vec<Step>,
    pub blocks: Vec<Vec<Range>>,
    pub kept: Vec<Test>,
    pub start: Vec<Range>,
    pub target: Vec<Range>,
    pub waypoints: Vec<Point>,
    pub length: Option<Range>,
    pub limits: Vec<(Stat, Range)>,
    pub weights: Vec<(Stat, u64)>,
    pub total: Option<Stat>,
    pub by: Option<Stat>,
}

/// In lexicographic order.
pub fn points(ranges: &[Range]) -> Vec<Point> {
    ranges
        .iter()
        .fold(vec![Vec::new()], |shorter, &(low, high)| {
            let longer =
                |point: Point| (low..=high).map(move |last| [&point[..], &[last]].concat());
            shorter.into_iter().flat_map(longer).collect()
        })
}

pub fn is_in(ranges: &[Range], point: &[i64]) -> bool {
    ranges
        .iter()
        .zip(point)
        .all(|(&range, &value)| holds(range, value))
}

pub fn single(point: &[i64]) -> Vec<Range> {
    point.iter().map(|&value| (value, value)).collect()
}

fn joined<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(",")
}

fn letter(step: usize) -> char {
    ('A'..='Z').chain('a'..='z').nth(step).unwrap()
}

impl Step {
    fn text(&self) -> String {
        let end = |end: i64| {
            if end.abs() == OPEN {
                String::new()
            } else {
                end.to_string()
            }
        };
        let range = |&(low, high): &Range| match low == high {
            true => end(low),
            false => format!("{}..{}", end(low), end(high)),
        };
        joined(self.ranges.iter().map(range)) + if self.is_multiple { "*" } else { "" }
    }

    /// In order, and no longer than `reach` along any axis.
    fn moves(&self, reach: i64) -> Vec<Point> {
        let near = self
            .ranges
            .iter()
            .map(|&(low, high)| (low.max(-reach), high.min(reach)));
        let mut moves = Vec::new();
        for times in 1..=if self.is_multiple { reach } else { 1 } {
            let firsts = points(&Vec::from_iter(near.clone())).into_iter();
            moves.extend(firsts.map(|by| Point::from_iter(by.iter().map(|value| value * times))));
        }
        moves.sort();
        moves
    }
}

impl Question {
    pub fn board(&self) -> Board {
        let spans = |ranges: &[Range]| Vec::from_iter(ranges.iter().copied().map(span));
        let side = |(axis, side): (usize, &i64)| format!("0<=x{}<={side}", axis + 1);
        let mut board = match self.is_kept {
            true => Board::space(self.sides.len()).keep(
                joined(self.sides.iter().enumerate().map(side))
                    .parse()
                    .unwrap(),
            ),
            false => Board::cuboid(self.sides.iter().map(|&side| side as u64)),
        };
        let steps = Vec::from_iter(self.steps.iter().map(Step::text)).join(" ");
        board = board
            .steps(steps.parse().unwrap())
            .start_at(spans(&self.start))
            .target_at(spans(&self.target));
        board = self
            .blocks
            .iter()
            .fold(board, |board, block| board.block_at(spans(block)));
        board = self.kept.iter().fold(board, |board, test| {
            board.keep(test.text().parse().unwrap())
        });
        board = self.waypoints.iter().cloned().fold(board, Board::via_point);
        board = self.length.map(span).into_iter().fold(board, Board::length);
        for (stat, range) in &self.limits {
            board = board.where_in(stat.parsed(), span(*range));
        }
        for (stat, base) in &self.weights {
            board = board.weight(stat.parsed(), *base);
        }
        board = self
            .total
            .iter()
            .map(Stat::parsed)
            .fold(board, Board::total);
        self.by.iter().map(Stat::parsed).fold(board, Board::by)
    }

    pub fn is_open(&self, point: &Point) -> bool {
        point
            .iter()
            .zip(&self.sides)
            .all(|(&value, &side)| holds((0, side), value))
            && !self.blocks.iter().any(|block| is_in(block, point))
            && self.kept.iter().all(|test| test.holds(point.clone()))
    }

    /// Each with its step's letter, in the order of paths.
    pub fn moves(&self) -> Vec<(char, Point)> {
        let reach = *self.sides.iter().max().unwrap();
        let own = |(number, step): (usize, &Step)| {
            step.moves(reach)
                .into_iter()
                .map(move |by| (letter(number), by))
        };
        self.steps.iter().enumerate().flat_map(own).collect()
    }

    /// Every walk on open points that is no longer than allowed, in the order of paths from each start.
    pub fn prefixes(&self) -> impl Iterator<Item = Walk<Point>> + use<'_> {
        let all = points(&Vec::from_iter(self.sides.iter().map(|&side| (0, side))));
        let starts = all
            .into_iter()
            .filter(|point| is_in(&self.start, point) && self.is_open(point));
        let mut open = Vec::from_iter(starts.map(|point| Walk {
            word: String::new(),
            points: vec![point],
        }));
        let moves = self.moves();
        std::iter::from_fn(move || {
            let walk = open.pop()?;
            let goes_on = self
                .length
                .is_none_or(|(_, longest)| (walk.word.len() as i64) < longest);
            for (letter, by) in moves.iter().rev().filter(|_| goes_on) {
                let next = Point::from_iter(
                    walk.points[walk.word.len()]
                        .iter()
                        .zip(by)
                        .map(|(a, b)| a + b),
                );
                if self.is_open(&next) {
                    let points = [&walk.points[..], &[next]].concat();
                    open.push(Walk {
                        word: format!("{}{letter}", walk.word),
                        points,
                    });
                }
            }
            Some(walk)
        })
    }

    pub fn paths(&self) -> Vec<Walk<Point>> {
        let meters = Vec::from_iter(
            self.limits
                .iter()
                .map(|(stat, range)| (stat.meter(), *range)),
        );
        let is_path = |walk: &Walk<Point>| {
            is_in(&self.target, &walk.points[walk.word.len()])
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
        };
        self.prefixes().filter(is_path).collect()
    }

    /// As `paths` writes it.
    pub fn spell(&self, walk: &Walk<Point>) -> String {
        let name = |(own, pair): (char, &[Point])| {
            let step = &self.steps[(0..).position(|step| letter(step) == own).unwrap()];
            let by = joined(pair[1].iter().zip(&pair[0]).map(|(to, from)| to - from));
            match step.is_multiple || step.ranges.iter().any(|(low, high)| low != high) {
                _ if own.is_lowercase() => format!("({by})"),
                true => format!("{own}({by})"),
                false => own.to_string(),
            }
        };
        walk.word
            .chars()
            .zip(walk.points.windows(2))
            .map(name)
            .collect()
    }

    pub fn counts(&self) -> Vec<BigUint> {
        let weights = Vec::from_iter(
            self.weights
                .iter()
                .map(|(stat, base)| (stat.meter(), *base)),
        );
        let [total, by] = [&self.total, &self.by].map(|stat| stat.as_ref().map(Stat::meter));
        let mut counts: BTreeMap<i64, BigUint> = BTreeMap::new();
        for path in self.paths() {
            let mut count =
                BigUint::from(total.as_ref().map_or(1, |meter| meter(&path, true)) as u64);
            for (meter, base) in &weights {
                count *= BigUint::from(*base).pow(meter(&path, true) as u32);
            }
            *counts
                .entry(by.as_ref().map_or(0, |meter| meter(&path, true)))
                .or_default() += count;
        }
        counts.retain(|_, count| *count != BigUint::ZERO);
        let last = counts.keys().copied().max().unwrap_or(0);
        (0..=last)
            .map(|value| counts.remove(&value).unwrap_or_default())
            .collect()
    }

    /// One whose paths are few enough to list.
    pub fn random(random: &mut Random) -> Self {
        let mut drawn = std::iter::repeat_with(|| Self::draw(random));
        drawn
            .find(|question| question.prefixes().nth(1500).is_none())
            .unwrap()
    }

    fn draw(random: &mut Random) -> Self {
        let dimension = pick(random, &[1, 1, 2, 2, 2, 3, 3, 3, 4, 5]);
        let (longest, has_length) = ([0, 7, 4, 3, 2, 1][dimension], random.one_in(3));
        let mut question = Self {
            sides: (0..dimension)
                .map(|_| random.between(longest / 2, longest))
                .collect(),
            is_kept: random.one_in(4),
            steps: draw_steps(random, dimension, has_length),
            ..Self::default()
        };
        // Rules are drawn around one walk, so that there often is a path.
        let somewhere = |random: &mut Random| {
            Point::from_iter(question.sides.iter().map(|&side| random.between(0, side)))
        };
        let first = if random.one_in(3) {
            somewhere(random)
        } else {
            vec![0; dimension]
        };
        let (block, mut walk, moves) = (somewhere(random), vec![first], question.moves());
        for _ in 0..if moves.is_empty() {
            0
        } else {
            random.between(2, 12)
        } {
            let by = pick(random, &moves).1;
            let next = Point::from_iter(walk[walk.len() - 1].iter().zip(by).map(|(a, b)| a + b));
            walk.extend(
                (question.is_open(&next) && (!has_length || walk.len() < 5)).then_some(next),
            );
        }
        let around = |random: &mut Random, point: &Point, odds| match random.one_in(odds) {
            true => Vec::from_iter(point.iter().map(|&at| {
                pick(
                    random,
                    &[(at, at), (at - 1, at + 1), (at, OPEN), (-OPEN, OPEN)],
                )
            })),
            false => single(point),
        };
        (question.start, question.target) = (
            around(random, &walk[0], 8),
            around(random, &walk[walk.len() - 1], 3),
        );
        let taken = walk.len() as i64 - 1;
        question.length = has_length.then(|| (taken - pick(random, &[0, 0, 2]), taken));
        let block = around(random, &block, 3);
        question.blocks.extend(
            (random.one_in(2) && !walk.iter().any(|point| is_in(&block, point))).then_some(block),
        );
        for _ in 0..pick(random, &[0, 0, 1, 2]) {
            let form = Vec::from_iter((0..=dimension).map(|_| random.between(-2, 2)));
            let value = |point: &Point| {
                point
                    .iter()
                    .chain(&[1])
                    .zip(&form)
                    .map(|(a, b)| a * b)
                    .sum()
            };
            let number = walk.iter().map(value).min().unwrap();
            question.kept.push(Test {
                form,
                modulus: None,
                sign: ">=",
                number,
            });
        }
        for _ in 0..pick(random, &[0, 0, 0, 0, 1, 6]) {
            question.waypoints.push(pick(random, &walk));
        }
        question.add_statistics(random);
        question
    }

    fn add_statistics(&mut self, random: &mut Random) {
        let letters = Vec::from_iter((0..self.steps.len().min(26)).map(letter));
        let has_area = self.sides.len() == 2 && self.steps.iter().all(|step| step.ranges[0].0 >= 0);
        let stat = |random: &mut Random| Stat::among(random, &letters, self.sides.len(), has_area);
        if random.one_in(3) {
            self.limits = vec![(
                stat(random),
                pick(random, &[(0, 0), (0, 0), (1, OPEN), (-OPEN, 2), (1, 6)]),
            )];
        }
        match random.between(0, 9) {
            0 => self.total = Some(stat(random)),
            1 => self.by = Some(stat(random)),
            2 => self.weights = vec![(stat(random), pick(random, &[2, 3, u64::MAX]))],
            _ => {}
        }
    }
}

/// Without a length, either all go forward along one axis, or none goes back along any.
fn draw_steps(random: &mut Random, dimension: usize, has_length: bool) -> Vec<Step> {
    let leader =
        (!has_length && random.one_in(2)).then(|| random.between(0, dimension as i64 - 1) as usize);
    let is_crowd = dimension > 2 && random.one_in(15);
    let mut steps: Vec<Step> = Vec::new();
    for _ in 0..if is_crowd {
        40
    } else {
        random.between(1, dimension as i64 + 2)
    } {
        let forward = leader.unwrap_or_else(|| random.between(0, dimension as i64 - 1) as usize);
        let (is_ranged, mut ranges) = (!is_crowd && random.one_in(4), Vec::new());
        for axis in 0..dimension {
            let least = match axis == forward {
                _ if has_length => -OPEN,
                true => 1,
                false => leader.map_or(0, |_| -OPEN),
            };
            let value = pick(random, &[-1, 0, 0, 0, 1, 1, 2]).max(least);
            let wide = [
                (value, value),
                (value, value + 1),
                (value, OPEN),
                (least, value),
                (least, OPEN),
            ];
            ranges.push(pick(random, &wide[..if is_ranged { 5 } else { 1 }]));
        }
        let is_multiple =
            !is_ranged && !is_crowd && ranges.iter().any(|range| range.0 != 0) && random.one_in(4);
        if !is_crowd || steps.iter().all(|step| step.ranges != ranges) {
            steps.push(Step {
                ranges,
                is_multiple,
            });
        }
    }
    steps
}
