//! What the problems that list their walls share: a size, a count, then cells numbered from 1.

use latpath::Board;

use super::wall_grid::read_size;
use super::{Problem, Title, USUAL_MODULUS};
use crate::counter::Counter;
use crate::failure::Outcome;
use crate::input::Tokens;
use crate::number::Quantity;
use crate::output::Output;

pub struct WallList {
    pub title: Title,
    pub is_square: bool,
}

impl Problem for WallList {
    fn title(&self) -> Title {
        self.title
    }

    fn answer(&self, input: &mut Tokens, counter: &Counter, output: &Output) -> Outcome {
        let (rows, columns) = read_size(input, self.is_square)?;
        let mut board = Board::new(rows - 1, columns - 1);
        for _ in 0..input.unsigned(&Quantity::any("the number of walls"))? {
            let row = input.unsigned(&Quantity::within("a wall's row", 1, rows))?;
            let column = input.unsigned(&Quantity::within("a wall's column", 1, columns))?;
            board = board.block(row - 1, column - 1);
        }
        input.finish()?;
        output.line(&counter.count_mod(&board, USUAL_MODULUS)?)
    }
}
