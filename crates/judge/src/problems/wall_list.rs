//! What the problems that list their walls share: a size, a count, then cells numbered from 1.

use std::collections::BTreeSet;

use latpath::Board;
use latpath_text::input::Tokens;
use latpath_text::number::Quantity;
use latpath_text::{Counter, Output, Result, memory};

use super::walls;
use crate::case::{Case, Random};
use crate::lessons::{Lessons, WallLessons};
use crate::problem::{JudgeModulus, MaxSize, Problem, Title, USUAL_MODULUS};
use crate::trial::judging::Judging;

pub struct WallList {
    pub title: Title,
    pub judging: Judging,
    pub is_square: bool,
    pub least_side: u64,
    pub largest_side: u64,
    pub most_walls: u64,
}

impl Problem for WallList {
    fn title(&self) -> Title {
        self.title
    }

    fn answer(&self, input: &mut Tokens, counter: &Counter, output: &Output) -> Result {
        let (rows, columns) = walls::read_size(input, self.is_square)?;
        let mut blocks = Vec::new();
        for _ in 0..input.unsigned(&Quantity::any("the number of walls"))? {
            let row = input.unsigned(&Quantity::within("a wall's row", 1, rows))?;
            let column = input.unsigned(&Quantity::within("a wall's column", 1, columns))?;
            memory::push(&mut blocks, (row - 1, column - 1)).map_err(|error| input.blame(error))?;
        }
        input.finish()?;
        let board = Board::new(rows - 1, columns - 1).blocks(blocks);
        output.line(&counter.count_mod(&board, USUAL_MODULUS)?)
    }

    fn modulus(&self) -> JudgeModulus {
        JudgeModulus::Fixed(USUAL_MODULUS)
    }

    fn judging(&self) -> Judging {
        self.judging
    }

    fn lessons(&self) -> &dyn Lessons {
        WallLessons::of(self.is_square, true)
    }

    fn max_size(&self) -> MaxSize {
        MaxSize {
            judges: self.largest_side,
            least: 2,
            most: 10_000_000,
        }
    }

    fn input(&self, case: &Case) -> String {
        format!(
            "{} {}\n{}",
            walls::size_text(case, self.is_square),
            case.item_count(),
            case.item_lines()
        )
    }

    fn is_legal(&self, case: &Case, max: u64) -> bool {
        (1..=self.most_walls).contains(&case.item_count())
            && walls::fit(case, self.least_side..=max, self.is_square)
            && walls::spare_corners(case)
            && BTreeSet::from_iter(case.items::<2>()).len() as u64 == case.item_count()
    }

    fn edge_cases(&self, max: u64) -> Result<Vec<Case>> {
        // With one corner closed, squares of 18, 19 and 35 cells are just past 31, 32 and 64 bits.
        let nearly_open = [2, max, 18, 19, 35].map(|side| Case::listing([side, side], [[1, side]]));
        let largest = scattered(&mut Random::fixed(), [max, max], self.most_walls);
        // Every wall reaches every later one, and they come in the wrong order.
        let chain = (2..max.min(self.most_walls + 2))
            .rev()
            .map(|along| [along, along]);
        let crowded = [largest, Case::listing([max, max], chain)];
        Ok(nearly_open
            .into_iter()
            .chain(walls::edge_cases(max, self.is_square))
            .chain(crowded)
            .collect())
    }

    fn random_case(&self, random: &mut Random, max: u64) -> Case {
        let size = walls::random_size(random, self.least_side, max, self.is_square);
        let count = random.scaled(1, (size[0] * size[1] / 8).clamp(1, self.most_walls));
        scattered(random, size, count)
    }

    fn fitted(&self, cut: Case) -> Option<Case> {
        Some(walls::fitted(&cut, self.is_square))
    }

    fn shifted(&self, lowered: &Case, index: usize, by: u64) -> Option<Case> {
        Some(walls::shifted(lowered, index, by, self.is_square))
    }

    fn boards(&self, case: &Case) -> Vec<Board> {
        vec![walls::board(case)]
    }
}

/// Up to `count` distinct walls off the corners, in no order.
fn scattered(random: &mut Random, [rows, columns]: [u64; 2], count: u64) -> Case {
    let mut taken = BTreeSet::from([[1, 1], [rows, columns]]);
    let cells = std::iter::repeat_with(|| [random.between(1, rows), random.between(1, columns)]);
    let walls = cells
        .take(4 * count as usize)
        .filter(|&cell| taken.insert(cell));
    Case::listing(
        [rows, columns],
        walls.take(count.min(rows * columns / 8 + 1) as usize),
    )
}
