//! Random questions with stops, extremes, joint distributions, means and odds, against listed walks.

use std::collections::BTreeMap;

use latpath::{BigInt, BigUint, Board, Error, Modulus, Options, Ratios, Span};

use crate::listed::pick;
use crate::reference::Random;

type Point = [i64; 2];

/// ax + by, compared with c.
#[derive(Clone, Copy, Debug)]
struct Test(Point, &'static str, i64);

#[derive(Clone, Copy, Debug)]
enum Stat {
    Fold(&'static str, Point),
    Length,
    Pattern(&'static str),
}

#[derive(Clone, Debug)]
struct Question {
    /// A, B, C and D, each with its share of the odds.
    steps: Vec<(Point, u64)>,
    is_chance: bool,
    side: Option<i64>,
    start: Point,
    length: i64,
    stops: Vec<Test>,
    kept: Option<Test>,
    block: Option<Point>,
    /// The values of x that a path may end at.
    target: Option<(i64, i64)>,
    limit: Option<(Stat, i64, i64)>,
}

struct Walk {
    word: String,
    points: Vec<Point>,
    weight: BigInt,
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
    fn random(random: &mut Random, orders: &[&'static str]) -> Self {
        let order = pick(random, orders);
        Self(
            form(random),
            order,
            random.between(1, 3) * if order == "<=" { -1 } else { 1 },
        )
    }

    fn holds(self, point: Point) -> bool {
        let value = dot(self.0, point);
        match self.1 {
            "=" => value == self.2,
            ">=" => value >= self.2,
            _ => value <= self.2,
        }
    }

    fn text(self) -> String {
        format!("{}x{:+}y{}{}", self.0[0], self.0[1], self.1, self.2)
    }
}

impl Stat {
    fn random(random: &mut Random) -> Self {
        match random.between(0, 5) {
            0 => Self::Length,
            1 | 2 => Self::Pattern(pick(random, &["A", "AB", "BB"])),
            _ => Self::Fold(pick(random, &["max", "min", "end"]), form(random)),
        }
    }

    fn parsed(self) -> latpath::Statistic {
        let text = match self {
            Self::Fold(fold, [a, b]) => format!("{fold} {a}x{b:+}y"),
            Self::Length => "length".to_owned(),
            Self::Pattern(pattern) => pattern.to_owned(),
        };
        text.parse().unwrap()
    }

    fn of(self, walk: &Walk) -> i64 {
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
    fn random(random: &mut Random) -> Self {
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

    fn whole(&self) -> u64 {
        if self.is_chance {
            self.steps.iter().map(|(_, share)| share).sum()
        } else {
            1
        }
    }

    fn board(&self) -> Board {
        match self.is_chance {
            true => self.endless_board().length(self.length),
            false => self.endless_board().length(0..=self.length),
        }
    }

    fn endless_board(&self) -> Board {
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
    fn walks(&self) -> Vec<Walk> {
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

/// Whether a decimal lies within half of its 17th digit of a fraction.
fn is_nearest(text: &str, above: &BigInt, below: &BigInt) -> bool {
    let (head, exponent) = text.split_once('e').unwrap_or((text, "0"));
    let digits: BigInt = head.replace('.', "").parse().unwrap();
    let padding = 17 - digits.magnitude().to_string().len() as i32;
    let exponent = exponent.parse::<i32>().unwrap()
        - head
            .split_once('.')
            .map_or(0, |(_, decimals)| decimals.len() as i32)
        - padding;
    let ten = |power: i32| BigInt::from(10).pow(power.max(0) as u32);
    let gap = digits * ten(padding) * ten(exponent) * below - above * ten(-exponent);
    padding >= 0 && (gap * 2u8).magnitude() <= (below * ten(exponent)).magnitude()
}

/// Checks every form of some ratios, which have one denominator.
pub fn check_forms(
    ratios: &Ratios,
    aboves: &[BigInt],
    below: &BigInt,
    context: &dyn std::fmt::Debug,
) {
    let (fractions, decimals) = (ratios.fractions().unwrap(), ratios.decimals().unwrap());
    assert_eq!(
        [fractions.len(), decimals.len()],
        [aboves.len(); 2],
        "{context:?}"
    );
    for ((above, (numerator, denominator)), decimal) in aboves.iter().zip(&fractions).zip(decimals)
    {
        assert_eq!(
            numerator * below,
            above * BigInt::from(denominator.clone()),
            "{context:?}"
        );
        assert!(
            is_nearest(&decimal, above, below),
            "{decimal} for {above}/{below}: {context:?}"
        );
    }
    for modulus in [3, 998_244_353, (1 << 61) - 1] {
        let Ok(residues) = ratios.residues(&Modulus::new(modulus).unwrap()) else {
            assert!(
                fractions
                    .iter()
                    .any(|(_, below)| below % modulus == BigUint::ZERO),
                "{context:?}"
            );
            continue;
        };
        for (index, (numerator, denominator)) in fractions.iter().enumerate() {
            let product = BigInt::from(denominator * residues.get(index).unwrap_or(&0));
            assert_eq!(
                (product - numerator) % modulus,
                BigInt::ZERO,
                "modulo {modulus}: {context:?}"
            );
        }
    }
}

fn check(question: &Question, random: &mut Random) {
    let (board, walks, options) = (question.board(), question.walks(), Options::new());
    let (all, whole) = (
        walks.iter().map(|walk| &walk.weight).sum::<BigInt>(),
        BigInt::from(question.whole()).pow(question.length as u32),
    );
    let stats = Vec::from_iter((0..random.between(1, 3)).map(|_| Stat::random(random)));
    let context = (question, &stats);
    let ratios = |board: Board| {
        board
            .ratios(&options)
            .unwrap_or_else(|error| panic!("{error}: {context:?}"))
    };

    let total: BigInt = walks
        .iter()
        .map(|walk| &walk.weight * stats[0].of(walk))
        .sum();
    let mean = ratios(board.clone().mean(stats[0].parsed()));
    match all == BigInt::ZERO {
        true => assert!(
            matches!(mean.decimals(), Err(Error::Invalid(_))),
            "{context:?}"
        ),
        false => check_forms(&mean, std::slice::from_ref(&total), &all, &context),
    }
    if question.is_chance {
        check_forms(
            &ratios(board.clone()),
            std::slice::from_ref(&all),
            &whole,
            &context,
        );
        check_forms(
            &ratios(board.clone().complement()),
            &[&whole - &all],
            &whole,
            &context,
        );
    } else {
        assert_eq!(board.count().map(BigInt::from), Ok(all), "{context:?}");
        check_forms(
            &ratios(board.clone().total(stats[0].parsed())),
            &[total],
            &whole,
            &context,
        );
        let listed = Vec::from_iter(board.walks(&options).unwrap().iter());
        assert_eq!(
            listed,
            Vec::from_iter(walks.iter().map(|walk| walk.word.clone())),
            "{context:?}"
        );
    }

    let mut split = stats
        .iter()
        .fold(board, |board, stat| board.by(stat.parsed()));
    if let [Stat::Fold(..)] = stats[..] {
        split = split.values(-40..=40);
    }
    let mut expected = BTreeMap::<Vec<i64>, BigInt>::new();
    for walk in walks.iter().filter(|walk| walk.weight != BigInt::ZERO) {
        *expected
            .entry(stats.iter().map(|stat| stat.of(walk)).collect())
            .or_default() += &walk.weight;
    }
    let ranges = Vec::from_iter(
        split
            .ranges()
            .unwrap()
            .into_iter()
            .map(|range| range.into_inner()),
    );
    let keys = crate::listed::space::points(&ranges);
    let mut aboves = Vec::from_iter(
        keys.iter()
            .map(|key| expected.remove(key).unwrap_or_default()),
    );
    assert!(expected.is_empty(), "{ranges:?}: {context:?}");
    while matches!(stats[..], [Stat::Length | Stat::Pattern(_)])
        && aboves.len() > 1
        && aboves.last() == Some(&BigInt::ZERO)
    {
        aboves.pop();
    }
    match question.is_chance {
        true => check_forms(&ratios(split), &aboves, &whole, &context),
        false => assert_eq!(
            Vec::from_iter(split.counts().unwrap().into_iter().map(BigInt::from)),
            aboves,
            "{context:?}"
        ),
    }
}

#[test]
fn every_question_about_stopped_walks_agrees_with_their_list() {
    let mut random = Random::new(21);
    for _ in 0..400 {
        check(&Question::random(&mut random), &mut random);
    }
}

/// The chance of halting at the target, and that times the mean length, by following the walker's distribution.
fn settle(question: &Question) -> [f64; 2] {
    let (mut here, mut sums) = (BTreeMap::from([(question.start, 1.0)]), [0.0; 2]);
    for time in 0.. {
        let mut next = BTreeMap::<Point, f64>::new();
        for (point, chance) in here {
            let at_once = Question {
                start: point,
                length: 0,
                ..question.clone()
            };
            if question.stops.iter().any(|stop| stop.holds(point)) {
                let share = chance * at_once.walks().len() as f64;
                sums = [sums[0] + share, sums[1] + share * f64::from(time)];
            } else if !(Question {
                target: None,
                ..at_once
            })
            .walks()
            .is_empty()
            {
                for &(by, share) in &question.steps {
                    *next
                        .entry([point[0] + by[0], point[1] + by[1]])
                        .or_default() += chance * share as f64 / question.whole() as f64;
                }
            }
        }
        if next.values().sum::<f64>() < 1e-14 || time > 5000 {
            break;
        }
        here = next;
    }
    sums
}

#[test]
fn a_walk_with_no_length_ends_as_its_distribution_does() {
    let mut random = Random::new(22);
    for _ in 0..80 {
        let mut question = Question {
            is_chance: true,
            side: Some(3),
            limit: None,
            ..Question::random(&mut random)
        };
        question.stops.push(Test::random(&mut random, &["=", ">="]));
        let ([chance, total], board) = (settle(&question), question.endless_board());
        let asked = [
            (board.clone(), chance),
            (board.clone().complement(), 1.0 - chance),
            (board.mean(Stat::Length.parsed()), total / chance),
        ];
        for (board, expected) in asked.into_iter().filter(|(_, expected)| !expected.is_nan()) {
            let ratios = board.ratios(&Options::new()).unwrap();
            assert!(
                (ratios.floats().unwrap()[0] - expected).abs() < 1e-7,
                "{expected}: {question:?}"
            );
            let (above, below) = ratios.fractions().unwrap().remove(0);
            check_forms(&ratios, &[above], &below.into(), &question);
        }
    }
}
