//! Questions with stops, extremes and odds, whose walks are listed one by one.

use latpath::{BigInt, Board, Span};

use super::pick;
use crate::reference::Random;

pub type Point = [i64; 2];

/// ax + by, compared with c.
#[derive(Clone, Copy, Debug)]
pub struct Test(Point, &'static str, i64);

#[derive(Clone, Copy, Debug)]
pub enum Stat {
    Fold(&'static str, Point),
    Length,
    Pattern(&'static str),
}

#[derive(Clone, Debug)]
pub struct Question {
    /// A, B, C and D, each with its share of the odds.
    pub steps: Vec<(Point, u64)>,
    pub is_chance: bool,
    pub side: Option<i64>,
    pub start: Point,
    pub length: i64,
    pub stops: Vec<Test>,
    pub kept: Option<Test>,
    pub block: Option<Point>,
    /// The values of x that a path may end at.
    pub target: Option<(i64, i64)>,
    pub limit: Option<(Stat, i64, i64)>,
}

pub struct Walk {
    pub word: String,
    pub points: Vec<Point>,
    pub weight: BigInt,
}

fn dot(form: Point, point: Point) -> i64 {
    form[0] * point[0] + form[1] * point[1]
}

fn form(random: &mut Random) -> Point {
    pick(
        random,
        &[[1, 0], [0, 1], [1, -1], [1, 1], [-1, 0], [2, -1], [0, 2]],
    )
}

impl Test {
    pub fn random(random: &mut Random, orders: &[&'static str]) -> Self {
        let order = pick(random, orders);
        Self(
            form(random),
            order,
            random.between(1, 3) * if order == "<=" { -1 } else { 1 },
        )
    }

    pub fn holds(self, point: Point) -> bool {
        let value = dot(self.0, point);
        match self.1 {
            "=" => value == self.2,
            ">=" => value >= self.2,
            _ => value <= self.2,
        }
    }

    pub fn text(self) -> String {
        format!("{}x{:+}y{}{}", self.0[0], self.0[1], self.1, self.2)
    }
}

impl Stat {
    pub fn random(random: &mut Random) -> Self {
        match random.between(0, 5) {
            0 => Self::Length,
            1 | 2 => Self::Pattern(pick(random, &["A", "AB", "BB"])),
            _ => Self::Fold(pick(random, &["max", "min", "end"]), form(random)),
        }
    }

    pub fn parsed(self) -> latpath::Statistic {
        let text = match self {
            Self::Fold(fold, [a, b]) => format!("{fold} {a}x{b:+}y"),
            Self::Length => "length".to_owned(),
            Self::Pattern(pattern) => pattern.to_owned(),
        };
        text.parse().unwrap()
    }

    pub fn of(self, walk: &Walk) -> i64 {
        let values = |form| walk.points.iter().map(move |&point| dot(form, point));
        match self {
            Self::Fold("max", form) => values(form).max().unwrap(),
            Self::Fold("min", form) => values(form).min().unwrap(),
            Self::Fold(_, form) => values(form).next_back().unwrap(),
            Self::Length => walk.word.len() as i64,
            Self::Pattern(pattern) => (0..walk.word.len())
                .filter(|&from| walk.word[from..].starts_with(pattern))
                .count() as i64,
        }
    }
}

impl Question {
    pub fn random(random: &mut Random) -> Self {
        let mut steps = vec![
            [1, 0],
            [0, 1],
            [-1, 0],
            [0, -1],
            [1, 1],
            [1, -1],
            [-1, 2],
            [0, 0],
        ];
        let count = random.between(2, 4);
        let mut draw = || {
            (
                steps.remove(random.between(0, steps.len() as i64 - 1) as usize),
                pick(random, &[0, 1, 1, 2, 3, 7]),
            )
        };
        let mut steps = Vec::from_iter((0..count).map(|_| draw()));
        steps[0].1 += 1;
        let (side, low) = (
            random.one_in(3).then(|| random.between(2, 4)),
            random.between(-2, 2),
        );
        let outside = |test: Test| Test(test.0.map(|each| -each), ">=", -test.2.abs());
        Self {
            steps,
            is_chance: !random.one_in(3),
            side,
            start: pick(random, &[[0, 0], [0, 0], [1, 1]]),
            length: random.between(0, 9 - count),
            stops: (0..random.between(0, 2))
                .map(|_| Test::random(random, &["=", ">=", "<="]))
                .collect(),
            kept: random
                .one_in(3)
                .then(|| outside(Test::random(random, &[">="]))),
            block: random
                .one_in(4)
                .then(|| [random.between(0, 2), random.between(1, 2)]),
            target: random
                .one_in(2)
                .then_some((low, low.max(0) + random.between(0, 2))),
            limit: random.one_in(4).then(|| {
                (
                    Stat::random(random),
                    random.between(-2, 1),
                    random.between(1, 3),
                )
            }),
        }
    }

    pub fn whole(&self) -> u64 {
        if self.is_chance {
            self.steps.iter().map(|(_, share)| share).sum()
        } else {
            1
        }
    }

    pub fn board(&self) -> Board {
        match self.is_chance {
            true => self.endless_board().length(self.length),
            false => self.endless_board().length(0..=self.length),
        }
    }

    pub fn endless_board(&self) -> Board {
        let mut board = self
            .side
            .map_or_else(Board::plane, |side| Board::new(side as u64, side as u64));
        let each = |spell: &dyn Fn(Point, u64) -> String| {
            let named = self
                .steps
                .iter()
                .zip('A'..)
                .map(|(&(by, share), letter)| format!("{letter}={} ", spell(by, share)));
            String::from_iter(named)
        };
        board = board
            .steps(each(&|[x, y], _| format!("{x},{y}")).parse().unwrap())
            .start(self.start[0], self.start[1]);
        board = match self.is_chance {
            true => board.chance(
                each(&|_, share| format!("{share}/{}", self.whole()))
                    .parse()
                    .unwrap(),
            ),
            false => board.target(
                self.target
                    .map_or(Span::from(..), |(low, high)| (low..=high).into()),
                ..,
            ),
        };
        board = self
            .target
            .iter()
            .fold(board, |board, &(low, high)| board.target(low..=high, ..));
        board = self.stops.iter().fold(board, |board, stop| {
            board.stop(stop.text().parse().unwrap())
        });
        board = self.kept.iter().fold(board, |board, kept| {
            board.keep(kept.text().parse().unwrap())
        });
        board = self
            .block
            .iter()
            .fold(board, |board, &[x, y]| board.block(x as u64, y as u64));
        self.limit.iter().fold(board, |board, &(stat, low, high)| {
            board.where_in(stat.parsed(), low..=high)
        })
    }

    /// In alphabetical order. The weights are over [`Self::whole`] to the power of the length.
    pub fn walks(&self) -> Vec<Walk> {
        let weight = BigInt::from(self.whole()).pow(self.length as u32);
        let (mut open, mut walks) = (
            vec![Walk {
                word: String::new(),
                points: vec![self.start],
                weight,
            }],
            Vec::new(),
        );
        while let Some(walk) = open.pop() {
            let here = walk.points[walk.word.len()];
            let is_off = self
                .side
                .is_some_and(|side| here.iter().any(|value| !(0..=side).contains(value)));
            if is_off || self.block == Some(here) || self.kept.is_some_and(|kept| !kept.holds(here))
            {
                continue;
            }
            let halts = walk.word.len() as i64 == self.length
                || self.stops.iter().any(|stop| stop.holds(here));
            for (index, &(by, share)) in self.steps.iter().enumerate().rev().filter(|_| !halts) {
                open.push(Walk {
                    word: format!("{}{}", walk.word, char::from(b'A' + index as u8)),
                    points: [&walk.points[..], &[[here[0] + by[0], here[1] + by[1]]]].concat(),
                    weight: &walk.weight / self.whole() * if self.is_chance { share } else { 1 },
                });
            }
            let is_wanted = self
                .target
                .is_none_or(|(low, high)| (low..=high).contains(&here[0]))
                && self
                    .limit
                    .is_none_or(|(stat, low, high)| (low..=high).contains(&stat.of(&walk)));
            walks.extend((is_wanted && (halts || !self.is_chance)).then_some(walk));
        }
        walks
    }
}
