//! One board of a grid problem, and the plain recurrence on it.

use std::collections::BTreeMap;

use latpath::Board;

/// A row and a column, from 0. A knight's attacks may be negative.
pub type Point = (i64, i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Knight,
    Attacked,
    Wall,
}

#[derive(Clone)]
pub struct Chart {
    pub target: Point,
    /// Those beyond the target too.
    pub obstacles: BTreeMap<Point, Obstacle>,
    /// What the statement calls the coordinate 0.
    pub origin: i64,
}

/// What a table's filling does at a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Treatment {
    /// It adds the numbers above and to the left.
    Open,
    /// It writes 0.
    Closed,
    /// It writes 1, as students do along the first row and column.
    One,
}

/// The paths to each point of a chart.
pub struct Table {
    target: Point,
    counts: Vec<u128>,
}

impl Chart {
    /// A table is filled only up to this side, far below where its counts would pass 128 bits.
    pub const TABLED_SIDE: i64 = 40;

    pub fn knight(&self) -> Option<Point> {
        let mut obstacles = self.obstacles.iter();
        obstacles.find_map(|(&point, &kind)| (kind == Obstacle::Knight).then_some(point))
    }

    pub fn holds(&self, point: Point) -> bool {
        point.0 >= 0 && point.1 >= 0 && precedes(point, self.target)
    }

    pub fn treatment(&self, point: Point) -> Treatment {
        match self.obstacles.contains_key(&point) {
            true => Treatment::Closed,
            false => Treatment::Open,
        }
    }

    /// The same chart with each obstacle moved, or taken away.
    pub fn rearranged(&self, place: impl Fn(Point, Obstacle) -> Option<Point>) -> Self {
        let obstacles = self.obstacles.iter();
        Self {
            obstacles: obstacles
                .filter_map(|(&point, &kind)| Some((place(point, kind)?, kind)))
                .collect(),
            ..*self
        }
    }

    pub fn board(&self) -> Board {
        let blocks = self.obstacles.keys().filter(|&&point| self.holds(point));
        Board::new(self.target.0 as u64, self.target.1 as u64)
            .blocks(blocks.map(|&(x, y)| (x as u64, y as u64)))
    }

    /// The table, with these points treated otherwise.
    pub fn table(&self, edits: &[(Point, Treatment)]) -> Table {
        let mut table = Table {
            target: self.target,
            counts: Vec::new(),
        };
        for point in rectangle((0, 0), self.target) {
            let edit = edits.iter().find(|edit| edit.0 == point);
            let count = match edit.map_or_else(|| self.treatment(point), |edit| edit.1) {
                Treatment::Closed => 0,
                Treatment::Open if point != (0, 0) => table.summands(point).iter().sum(),
                Treatment::Open | Treatment::One => 1,
            };
            table.counts.push(count);
        }
        table
    }

    /// Such as "(2,3)", in the statement's coordinates.
    pub fn name(&self, (x, y): Point) -> String {
        format!("({},{})", x + self.origin, y + self.origin)
    }
}

impl Table {
    /// It is 0 before the first row or column.
    pub fn at(&self, (x, y): Point) -> u128 {
        match x.min(y) {
            ..0 => 0,
            _ => self.counts[(x * (self.target.1 + 1) + y) as usize],
        }
    }

    /// The counts above a point and to its left.
    pub fn summands(&self, (x, y): Point) -> [u128; 2] {
        [self.at((x - 1, y)), self.at((x, y - 1))]
    }
}

/// The points between two corners, row by row.
pub fn rectangle(first: Point, last: Point) -> impl Iterator<Item = Point> {
    (first.0..=last.0).flat_map(move |x| (first.1..=last.1).map(move |y| (x, y)))
}

/// Whether a path on an empty board can go from `early` to `late`.
pub fn precedes(early: Point, late: Point) -> bool {
    early.0 <= late.0 && early.1 <= late.1
}

pub fn moved((x, y): Point, (down, right): Point) -> Point {
    (x + down, y + right)
}
