//! What the problems that draw their walls share: a size, then a row of characters for each row.

use latpath::Board;
use latpath_text::input::Tokens;
use latpath_text::{Counter, Output, Result};

use super::walls;
use crate::case::{Case, Random};
use crate::lessons::{Lessons, WallLessons};
use crate::problem::{JudgeModulus, MaxSize, Problem, Title, USUAL_MODULUS};
use crate::trial::judging::Judging;

pub struct WallGrid {
    pub title: Title,
    pub judging: Judging,
    pub is_square: bool,
    pub least_side: u64,
    pub wall: u8,
    pub corners_may_be_walls: bool,
}

impl Problem for WallGrid {
    fn title(&self) -> Title {
        self.title
    }

    fn answer(&self, input: &mut Tokens, counter: &Counter, output: &Output) -> Result {
        let (rows, columns) = walls::read_size(input, self.is_square)?;
        let board = Board::from_grid(input.grid(rows, columns)?);
        input.finish()?;
        output.line(&counter.count_mod(&board, USUAL_MODULUS)?)
    }

    fn modulus(&self) -> JudgeModulus {
        JudgeModulus::Fixed(USUAL_MODULUS)
    }

    fn judging(&self) -> Judging {
        self.judging
    }

    fn lessons(&self) -> &dyn Lessons {
        WallLessons::of(self.is_square, false)
    }

    fn max_size(&self) -> MaxSize {
        MaxSize {
            judges: 1000,
            least: self.least_side,
            most: 5000,
        }
    }

    fn input(&self, case: &Case) -> String {
        let [rows, columns] = case.head().map(|side| side as usize);
        let mut cells = format!("{}\n", ".".repeat(columns))
            .repeat(rows)
            .into_bytes();
        for [row, column] in case.items() {
            cells[(row as usize - 1) * (columns + 1) + column as usize - 1] = self.wall;
        }
        format!(
            "{}\n{}",
            walls::size_text(case, self.is_square),
            String::from_utf8_lossy(&cells)
        )
    }

    fn is_legal(&self, case: &Case, max: u64) -> bool {
        walls::fit(case, self.least_side..=max, self.is_square)
            && (self.corners_may_be_walls || walls::spare_corners(case))
    }

    fn edge_cases(&self, max: u64) -> Result<Vec<Case>> {
        // The open squares of 18, 19 and 35 cells are just past 31, 32 and 64 bits.
        let open = [self.least_side, 2, max, 18, 19, 35]
            .map(|side| Case::listing::<2, 2>([side, side], []));
        let largest = scattered(&mut Random::fixed(), [max, max], 5);
        Ok(open
            .into_iter()
            .chain(walls::edge_cases(max, self.is_square))
            .chain([largest])
            .collect())
    }

    fn random_case(&self, random: &mut Random, max: u64) -> Case {
        let size = walls::random_size(random, self.least_side, max, self.is_square);
        let percent = random.pick(&[1, 5, 10, 20, 30]);
        scattered(random, size, percent)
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

/// Walls at random, around one random path that is left open so that the answer is not 0.
fn scattered(random: &mut Random, [rows, columns]: [u64; 2], percent: u64) -> Case {
    let (mut walls, mut enter) = (Vec::new(), 1);
    for row in 1..=rows {
        let mut leave = enter;
        while leave < columns && random.between(1, rows - row + columns - leave) > rows - row {
            leave += 1;
        }
        let off_path = (1..enter).chain(leave + 1..=columns);
        walls.extend(
            off_path
                .filter(|_| random.between(1, 100) <= percent)
                .map(|column| [row, column]),
        );
        enter = leave;
    }
    Case::listing([rows, columns], walls)
}
