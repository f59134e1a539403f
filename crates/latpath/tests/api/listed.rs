//! A reference that lists every path, and seeded random questions with every rule. It shares no code
//! with the product: patterns are matched on each prefix by another regex engine.

use std::collections::{BTreeMap, BTreeSet};

use latpath::{BigUint, Board, Grid, Span, Statistic};
use regex_lite::Regex;

use crate::reference::Random;

pub type Spot = (i64, i64);

/// Both ends included. `OPEN` and its negative stand for no end.
pub type Range = (i64, i64);
pub const OPEN: i64 = 1 << 40;

fn holds((low, high): Range, value: i64) -> bool {
    low <= value && value <= high
}

fn span(range: Range) -> Span {
    match (range.0 == -OPEN, range.1 == OPEN) {
        (true, true) => (..).into(),
        (true, false) => (..=range.1).into(),
        (false, true) => (range.0..).into(),
        (false, false) => (range.0..=range.1).into(),
    }
}

pub fn pick<T: Clone>(random: &mut Random, choices: &[T]) -> T {
    choices[random.between(0, choices.len() as i64 - 1) as usize].clone()
}

/// (a·x + b·y + c) % modulus, compared with a number.
#[derive(Clone, Debug)]
pub struct Test {
    pub form: [i64; 3],
    pub modulus: Option<i64>,
    pub sign: &'static str,
    pub number: i64,
}

impl Test {
    fn holds(&self, (x, y): Spot) -> bool {
        let value = self.form[0] * x + self.form[1] * y + self.form[2];
        let value = self
            .modulus
            .map_or(value, |modulus| value.rem_euclid(modulus));
        match self.sign {
            "=" => value == self.number,
            "!=" => value != self.number,
            "<" => value < self.number,
            "<=" => value <= self.number,
            ">" => value > self.number,
            _ => value >= self.number,
        }
    }

    fn text(&self) -> String {
        let [a, b, c] = self.form;
        let modulus = self.modulus.map(|modulus| format!("%{modulus}"));
        format!(
            "{a}x{b:+}y{c:+}{}{}{}",
            modulus.unwrap_or_default(),
            self.sign,
            self.number
        )
    }
}

#[derive(Clone, Debug)]
pub enum Stat {
    Area,
    Turns,
    /// An empty pattern is any step.
    Matches(String, Vec<Test>),
}

impl Stat {
    fn random(random: &mut Random, question: &Question) -> Self {
        let letters: Vec<char> = question.moves().iter().map(|step| step.0).collect();
        let stays_up = question.size.is_some() && question.moves().iter().all(|step| step.1.0 >= 0);
        match random.between(0, 7) {
            0 | 1 if stays_up => return Self::Area,
            2 => return Self::Turns,
            _ => {}
        }
        let shapes = [
            "", "", "a", "ab", "aa", "aba", "a|bb", "^a", "a$", "ab$|b", "(^|a)b", "a.b", "a{2,3}",
            "[^a]b", "ab*a", "^a+b", "a(b|$)", "[ab]{2}", "^..$",
        ];
        let [a, b] = [0; 2].map(|_| pick(random, &letters).to_string());
        let pattern = pick(random, &shapes).replace('a', &a).replace('b', &b);
        let test = |random: &mut Random| Test {
            form: [
                random.between(-1, 1),
                random.between(-1, 2),
                random.between(-2, 1),
            ],
            modulus: random.one_in(3).then(|| random.between(2, 3)),
            sign: pick(random, &["=", "=", "!=", "<", "<=", ">", ">="]),
            number: random.between(0, 2),
        };
        let tests = pick(random, &[0, 0, 0, 1, 1, 2]).max(pattern.is_empty().into());
        Self::Matches(pattern, (0..tests).map(|_| test(random)).collect())
    }

    pub fn parsed(&self) -> Statistic {
        let text = match self {
            Self::Area => "area".to_owned(),
            Self::Turns => "turns".to_owned(),
            Self::Matches(pattern, tests) if tests.is_empty() => pattern.clone(),
            Self::Matches(pattern, tests) => {
                format!(
                    "{pattern} at {}",
                    Vec::from_iter(tests.iter().map(Test::text)).join(", ")
                )
            }
        };
        text.parse().unwrap()
    }

    /// Gives the value on a walk, which may be only the start of a path.
    fn meter(&self) -> impl Fn(&Walk, bool) -> i64 {
        // A mark after a prefix keeps `$` from matching there.
        let engines = match self {
            Self::Matches(pattern, _) => {
                ["#$", "$"].map(|end| Regex::new(&format!("(?:{pattern}){end}")).ok())
            }
            _ => [None, None],
        };
        move |walk, is_whole| match (self, &engines) {
            (Self::Matches(_, tests), [Some(within), Some(at_end)]) => {
                let counts = |&len: &usize| {
                    let matches = match is_whole && len == walk.word.len() {
                        true => at_end.is_match(&walk.word),
                        false => within.is_match(&format!("{}#", &walk.word[..len])),
                    };
                    matches && tests.iter().all(|test| test.holds(walk.points[len]))
                };
                (1..=walk.word.len()).filter(counts).count() as i64
            }
            (Self::Area, _) => walk
                .points
                .windows(2)
                .map(|pair| (pair[1].0 - pair[0].0) * pair[0].1)
                .sum(),
            _ => walk
                .word
                .as_bytes()
                .windows(2)
                .filter(|pair| pair[0] != pair[1])
                .count() as i64,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Walk {
    pub word: String,
    pub points: Vec<Spot>,
}

#[derive(Clone, Debug, Default)]
pub struct Question {
    pub size: Option<Spot>,
    pub steps: Vec<(char, Spot)>,
    pub diagonal_steps: bool,
    pub knights: Vec<Spot>,
    pub blocks: Vec<[Range; 2]>,
    pub walls: Option<Vec<Spot>>,
    pub bounds: Option<Vec<Range>>,
    pub band: Option<Range>,
    pub kept: Vec<Test>,
    pub no_cross: bool,
    pub starts: Vec<[Range; 2]>,
    pub targets: Vec<[Range; 2]>,
    pub waypoints: Vec<Spot>,
    pub length: Option<Range>,
    pub limits: Vec<(Stat, Range)>,
    pub weights: Vec<(Stat, u64)>,
    pub total: Option<Stat>,
    pub by: Option<Stat>,
    pub values: Option<Range>,
    pub complement: bool,
}

pub fn single((x, y): Spot) -> [Range; 2] {
    [(x, x), (y, y)]
}

/// Steps that never lead back.
const FORWARD: [&[Spot]; 12] = [
    &[(1, 0), (0, 1)],
    &[(0, 1), (1, 0), (1, 1)],
    &[(1, 1), (1, -1)],
    &[(1, 1), (1, 0), (1, -1)],
    &[(1, 1), (2, 0), (1, -1)],
    &[(1, 2), (2, 1)],
    &[(1, 2), (1, 1), (1, -1), (1, -2)],
    &[(1, 0), (1, 0), (0, 1)],
    &[(2, 0), (0, 2), (2, 2)],
    &[(1, 0), (0, 1), (2, 1), (1, -2), (0, 3)],
    &[(1, 1), (2, 2)],
    &[(1, 0), (1, 1), (9, 0)],
];

impl Question {
    /// One whose paths are few enough to list.
    pub fn random(random: &mut Random, has_statistics: bool) -> Self {
        let mut drawn = std::iter::repeat_with(|| Self::draw(random, has_statistics));
        let is_small = |question: &Self| {
            question
                .free()
                .prefixes(question.last_point())
                .nth(2000)
                .is_none()
        };
        drawn.find(is_small).unwrap()
    }

    fn draw(random: &mut Random, has_statistics: bool) -> Self {
        let mut question = Self::default();
        let has_length = random.one_in(4);
        let moves: Vec<Spot> = match random.between(0, 5) {
            0 | 1 if has_length => (0..random.between(1, 4))
                .map(|_| (random.between(-1, 1), random.between(-1, 2)))
                .collect(),
            0 => Vec::new(),
            1 => vec![(1, 2), (2, 1), (-1, 2), (-2, 1)],
            _ => pick(random, &FORWARD).to_vec(),
        };
        let first = random.between(0, 4) as usize;
        question.steps = "UDHRAUDHR".chars().skip(first).zip(moves).collect();
        question.diagonal_steps = question.steps.is_empty() && random.one_in(3);

        // Rules are drawn around one walk, so that there often is a path.
        let (steps, mut walk) = (question.moves(), vec![(0, 0)]);
        for _ in 0..random.between(0, if steps.len() > 3 { 4 } else { 7 }) {
            let ((x, y), (_, (dx, dy))) = (walk[walk.len() - 1], pick(random, &steps));
            walk.extend((dx < 9).then_some((x + dx, y + dy)));
        }
        let is_plane = random.one_in(3) && (has_length || steps.iter().all(|step| step.1.0 > 0));
        let least = |axis: fn(&Spot) -> i64| walk.iter().map(axis).min().unwrap();
        let shift = match is_plane {
            true => (random.between(-2, 1), random.between(-2, 1)),
            false => (
                pick(random, &[0, 0, 0, 1]) - least(|at| at.0),
                pick(random, &[0, 0, 0, 1]) - least(|at| at.1),
            ),
        };
        let walk: Vec<Spot> = walk
            .iter()
            .map(|&(x, y)| (x + shift.0, y + shift.1))
            .collect();
        let (start, end) = (walk[0], walk[walk.len() - 1]);
        let most = |axis: fn(&Spot) -> i64| walk.iter().map(axis).max().unwrap();
        let (n, m) = (
            most(|at| at.0) + pick(random, &[0, 0, 1]),
            most(|at| at.1) + pick(random, &[0, 0, 1]),
        );
        question.size = (!is_plane).then_some((n, m));
        let steps_taken = walk.len() as i64 - 1;
        question.length =
            has_length.then(|| (steps_taken - pick(random, &[0, 0, 1, 9]), steps_taken));

        let somewhere = |random: &mut Random| match is_plane {
            true => (random.between(start.0 - 1, n), random.between(-3, 3)),
            false => (random.between(0, n), random.between(0, m)),
        };
        let around = |random: &mut Random, (x, y): Spot, may_open: [bool; 2]| {
            let mut range = |at: i64, may_open: bool| {
                let mut reach = || pick(random, &[0, 0, 1, 2, if may_open { OPEN } else { 0 }]);
                let (below, above) = (reach(), reach());
                (
                    if below == OPEN { -OPEN } else { at - below },
                    if above == OPEN { OPEN } else { at + above },
                )
            };
            [range(x, may_open[0]), range(y, may_open[1])]
        };
        let ends = |random: &mut Random, end: Spot, may_open| match random.between(0, 7) {
            0 => vec![around(random, end, may_open)],
            1 => {
                let other = somewhere(random);
                vec![
                    around(random, other, may_open),
                    single(end),
                    around(random, end, [false; 2]),
                ]
            }
            _ => vec![single(end)],
        };
        question.starts = ends(random, start, [!is_plane; 2]);
        question.targets = ends(random, end, [!is_plane || has_length, true]);
        question
            .starts
            .retain(|&area| area != single((0, 0)) || start != (0, 0) || random.one_in(4));
        question
            .targets
            .retain(|&area| is_plane || area != single((n, m)) || random.one_in(4));

        for _ in 0..pick(random, &[0, 0, 0, 1, 2]) {
            let at = somewhere(random);
            let area = if random.one_in(2) {
                single(at)
            } else {
                around(random, at, [true; 2])
            };
            let spares_walk = !walk
                .iter()
                .any(|&(x, y)| holds(area[0], x) && holds(area[1], y));
            question
                .blocks
                .extend((spares_walk || random.one_in(8)).then_some(area));
        }
        question.knights.extend(
            random
                .one_in(10)
                .then(|| (random.between(-2, n + 2), random.between(-2, m + 2))),
        );
        if !is_plane && random.one_in(6) {
            let walls = (0..3).map(|_| somewhere(random));
            question.walls = Some(walls.filter(|wall| !walk.contains(wall)).collect());
        }
        if !is_plane && random.one_in(10) {
            let row = |_| (pick(random, &[-1, 0, 0, 1]), m - pick(random, &[0, 0, 1]));
            question.bounds = Some((0..=n).map(row).collect());
        }
        for _ in 0..pick(random, &[0, 0, 0, 1, 1, 2]) {
            let form = [
                random.between(-3, 3),
                random.between(-3, 3),
                random.between(-1, 1),
            ];
            let values = walk
                .iter()
                .map(|&(x, y)| form[0] * x + form[1] * y + form[2]);
            let (least, most) = (values.clone().min().unwrap(), values.max().unwrap());
            let (sign, number) = pick(
                random,
                &[
                    (">=", least),
                    (">", least - 1),
                    ("<=", most),
                    ("<", most + 2),
                ],
            );
            question.kept.push(Test {
                form,
                modulus: None,
                sign,
                number,
            });
        }
        question.band = random
            .one_in(10)
            .then(|| (-random.between(0, 4), random.between(0, 4)));
        question.no_cross = random.one_in(8);
        for _ in 0..pick(random, &[0, 0, 0, 0, 0, 1, 2, 7]) {
            let anywhere = somewhere(random);
            question.waypoints.push(if random.one_in(9) {
                anywhere
            } else {
                pick(random, &walk)
            });
        }
        question.complement = random.one_in(10);
        if has_statistics {
            question.add_statistics(random);
        }
        question
    }

    fn add_statistics(&mut self, random: &mut Random) {
        for _ in 0..pick(random, &[0, 1, 1, 2]) {
            let ranges = [
                (0, 0),
                (0, 0),
                (1, 1),
                (-OPEN, 2),
                (1, OPEN),
                (2, 6),
                (6, OPEN),
                (0, 9),
            ];
            self.limits
                .push((Stat::random(random, self), pick(random, &ranges)));
        }
        for _ in 0..pick(random, &[0, 0, 0, 1, 2]) {
            let base = pick(random, &[0, 1, 2, 2, 3, 1000, u64::MAX]);
            self.weights.push((Stat::random(random, self), base));
        }
        match random.between(0, 3) {
            0 if !self.complement => self.total = Some(Stat::random(random, self)),
            1 if !self.complement => {
                self.by = Some(Stat::random(random, self));
                self.values = random
                    .one_in(3)
                    .then(|| pick(random, &[(0, 0), (1, 3), (2, 40)]));
            }
            _ => {}
        }
    }

    /// The same without what only counts can have, from its first start to its first target.
    pub fn with_single_paths(mut self) -> Option<Self> {
        (self.weights, self.total, self.by, self.values) = Default::default();
        self.complement = false;
        let is_point = |&[x, y]: &[Range; 2]| x.0 == x.1 && y.0 == y.1;
        let is_single = |ends: &[[Range; 2]]| ends.len() <= 1 && ends.iter().all(is_point);
        (is_single(&self.starts) && is_single(&self.targets)).then_some(self)
    }

    pub fn moves(&self) -> Vec<(char, Spot)> {
        let classic = [('D', (1, 0)), ('R', (0, 1)), ('X', (1, 1))];
        match self.steps.is_empty() {
            true => classic[..2 + usize::from(self.diagonal_steps)].to_vec(),
            false => self.steps.clone(),
        }
    }

    pub fn board(&self) -> Board {
        let mut board = match (self.size, &self.walls) {
            (None, _) => Board::plane(),
            (Some((n, m)), None) => Board::new(n as u64, m as u64),
            (Some((n, m)), Some(walls)) => {
                let mut grid = Grid::new();
                for x in 0..=n {
                    grid.push_row(&Vec::from_iter((0..=m).map(|y| walls.contains(&(x, y)))))
                        .unwrap();
                }
                Board::from_grid(grid)
            }
        };
        if !self.steps.is_empty() {
            let steps = self
                .steps
                .iter()
                .map(|(letter, (x, y))| format!("{letter}={x},{y} "));
            board = board.steps(steps.collect::<String>().parse().unwrap());
        }
        let flags: [(bool, fn(Board) -> Board); 3] = [
            (self.diagonal_steps, Board::diagonal_steps),
            (self.no_cross, Board::no_cross),
            (self.complement, Board::complement),
        ];
        board = flags
            .iter()
            .filter(|flag| flag.0)
            .fold(board, |board, flag| flag.1(board));
        board = self
            .knights
            .iter()
            .fold(board, |board, &(x, y)| board.knight(x, y));
        board = self
            .blocks
            .iter()
            .fold(board, |board, &[x, y]| board.block_area(span(x), span(y)));
        board = self.bounds.iter().cloned().fold(board, Board::bounds);
        board = self
            .band
            .iter()
            .fold(board, |board, &(low, high)| board.band(low..=high));
        board = self.kept.iter().fold(board, |board, test| {
            board.keep(test.text().parse().unwrap())
        });
        board = self
            .starts
            .iter()
            .fold(board, |board, &[x, y]| board.start(span(x), span(y)));
        board = self
            .targets
            .iter()
            .fold(board, |board, &[x, y]| board.target(span(x), span(y)));
        board = self
            .waypoints
            .iter()
            .fold(board, |board, &(x, y)| board.via(x, y));
        board = self
            .length
            .iter()
            .fold(board, |board, &range| board.length(span(range)));
        board = self.limits.iter().fold(board, |board, (stat, range)| {
            board.where_in(stat.parsed(), span(*range))
        });
        board = self.weights.iter().fold(board, |board, (stat, base)| {
            board.weight(stat.parsed(), *base)
        });
        board = self
            .total
            .iter()
            .fold(board, |board, stat| board.total(stat.parsed()));
        board = self
            .by
            .iter()
            .fold(board, |board, stat| board.by(stat.parsed()));
        self.values
            .iter()
            .fold(board, |board, &range| board.values(span(range)))
    }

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

    fn last_point(&self) -> Spot {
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
