//! A reference that lists every path, and seeded random questions with every rule. It shares no code
//! with the product: patterns are matched on each prefix by another regex engine.

mod paths;
mod random;
pub mod space;
mod statistics;
pub mod stopped;

use latpath::{Board, Grid, Span};

use crate::reference::Random;
pub use statistics::{Stat, Test};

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

#[derive(Clone, Debug)]
pub struct Walk<P = Spot> {
    /// Steps with no letter are a, b, c, ….
    pub word: String,
    pub points: Vec<P>,
}

/// A point in any dimension.
pub trait Coordinates {
    fn all(&self) -> Vec<i64>;
}

impl Coordinates for Spot {
    fn all(&self) -> Vec<i64> {
        vec![self.0, self.1]
    }
}

impl Coordinates for Vec<i64> {
    fn all(&self) -> Vec<i64> {
        self.clone()
    }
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

impl Question {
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
        let flags = [
            (self.diagonal_steps, Board::diagonal_steps as fn(_) -> _),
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
}
