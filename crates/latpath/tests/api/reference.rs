//! The plain recurrence, and seeded random boards. It shares no code with the product.

use latpath::{BigUint, Board, Grid};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// 1, 2, prime powers, composites, primes on both sides of n + m, and the edges of each width.
pub const MODULI: [u64; 18] = [
    1,
    2,
    7,
    8,
    9,
    101,
    720_720,
    998_244_353,
    1_000_000_007,
    (1 << 31) - 1,
    1 << 31,
    (1 << 31) + 11,
    (1 << 32) - 5,
    1 << 32,
    (1 << 32) + 15,
    1 << 63,
    u64::MAX - 58,
    u64::MAX,
];

pub struct Random(ChaCha8Rng);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    /// Both ends included.
    pub fn between(&mut self, low: i64, high: i64) -> i64 {
        low + (self.0.next_u64() % (high - low + 1) as u64) as i64
    }

    pub fn one_in(&mut self, chances: i64) -> bool {
        self.between(1, chances) == 1
    }
}

#[derive(Clone, Debug, Default)]
pub struct Rules {
    pub n: i64,
    pub m: i64,
    pub knights: Vec<(i64, i64)>,
    pub blocks: Vec<(i64, i64)>,
    /// Whether the blocks reach the board as a grid.
    pub as_grid: bool,
    pub band: Option<(i64, i64)>,
    /// Each a, b and c with a·x + b·y + c ≥ 0.
    pub slants: Vec<[i64; 3]>,
    pub bounds: Option<Vec<(i64, i64)>>,
    pub no_cross: bool,
    pub diagonal_steps: bool,
}

impl Rules {
    /// Mixed rules that usually leave some path.
    pub fn random(random: &mut Random, largest_side: i64) -> Self {
        let n = random.between(0, largest_side);
        let m = if random.one_in(3) {
            n
        } else {
            random.between(0, largest_side)
        };
        let mut rules = Self {
            n,
            m,
            ..Self::default()
        };
        if random.one_in(3) {
            let knights = random.between(1, 3).min(random.between(1, 2));
            rules.knights = (0..knights)
                .map(|_| (random.between(-3, n + 3), random.between(-3, m + 3)))
                .collect();
        }
        if random.one_in(3) {
            let blocks = random.between(1, 1 + n.min(m) / 2);
            rules.blocks = (0..blocks)
                .map(|_| (random.between(0, n), random.between(0, m)))
                .collect();
            rules.as_grid = random.one_in(3);
        }
        if random.one_in(3) {
            let mut slack = || {
                if random.one_in(3) {
                    1000
                } else {
                    random.between(-1, 2 + n / 3)
                }
            };
            let (low, high) = ((n - m).min(0) - slack(), (n - m).max(0) + slack());
            rules.band = Some((low.min(high), high));
        }
        if random.one_in(4) {
            let (width, noise) = (random.between(0, m), random.between(0, 3));
            let row = |x| {
                let (enter, leave) = (x * (m + 1) / (n + 1), (x + 1) * (m + 1) / (n + 1));
                (
                    enter - width - random.between(0, noise),
                    leave + width / 2 + random.between(0, noise),
                )
            };
            rules.bounds = Some((0..=n).map(row).collect());
        }
        rules.no_cross = random.one_in(5);
        rules.diagonal_steps = random.one_in(4);
        rules
    }

    pub fn board(&self) -> Board {
        let mut board = if self.as_grid {
            let mut grid = Grid::new();
            for x in 0..=self.n {
                let row: Vec<bool> = (0..=self.m)
                    .map(|y| self.blocks.contains(&(x, y)))
                    .collect();
                grid.push_row(&row).unwrap();
            }
            Board::from_grid(grid)
        } else {
            let blocks = self.blocks.iter().map(|&(x, y)| (x as u64, y as u64));
            Board::new(self.n as u64, self.m as u64).blocks(blocks)
        };
        board = self
            .knights
            .iter()
            .fold(board, |board, &(x, y)| board.knight(x, y));
        board = self
            .band
            .iter()
            .fold(board, |board, &(low, high)| board.band(low..=high));
        for [a, b, c] in &self.slants {
            board = board.keep(format!("{a}x{b:+}y{c:+}>=0").parse().unwrap());
        }
        board = self.bounds.iter().cloned().fold(board, Board::bounds);
        board = if self.no_cross {
            board.no_cross()
        } else {
            board
        };
        if self.diagonal_steps {
            board.diagonal_steps()
        } else {
            board
        }
    }

    pub fn is_open(&self, x: i64, y: i64) -> bool {
        let attacks = |&(a, b): &(i64, i64)| {
            matches!(((a - x).abs(), (b - y).abs()), (0, 0) | (1, 2) | (2, 1))
        };
        let within = |value, (low, high): (i64, i64)| low <= value && value <= high;
        !self.knights.iter().any(attacks)
            && !self.blocks.contains(&(x, y))
            && self.slants.iter().all(|[a, b, c]| a * x + b * y + c >= 0)
            && self.band.is_none_or(|band| within(x - y, band))
            && self
                .bounds
                .as_ref()
                .is_none_or(|rows| within(y, rows[x as usize]))
    }

    /// The number of paths to each point.
    pub fn table(&self) -> Vec<Vec<BigUint>> {
        // Paths by the side that they have visited: none yet, x > y or x < y.
        let (rows, columns) = (self.n as usize + 1, self.m as usize + 1);
        let mut counts = vec![vec![[BigUint::ZERO; 3]; columns]; rows];
        for (x, y) in (0..rows).flat_map(|x| (0..columns).map(move |y| (x, y))) {
            if !self.is_open(x as i64, y as i64) {
                continue;
            }
            let side = if !self.no_cross || x == y {
                0
            } else {
                1 + usize::from(x < y)
            };
            let mut here = [BigUint::from(x + y == 0), BigUint::ZERO, BigUint::ZERO];
            for (down, right) in [(1, 0), (0, 1), (1, 1)] {
                if x >= down && y >= right && (down != right || self.diagonal_steps) {
                    for (visited, count) in counts[x - down][y - right].iter().enumerate() {
                        if visited | side != 3 {
                            here[visited | side] += count;
                        }
                    }
                }
            }
            counts[x][y] = here;
        }
        let totals = |row: &Vec<[BigUint; 3]>| row.iter().map(|sides| sides.iter().sum()).collect();
        counts.iter().map(totals).collect()
    }

    pub fn count(&self) -> BigUint {
        self.table()[self.n as usize][self.m as usize].clone()
    }
}

pub fn residue(count: &BigUint, modulus: u64) -> u64 {
    (count % modulus).try_into().unwrap()
}
