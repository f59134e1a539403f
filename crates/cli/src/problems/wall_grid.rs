//! What the problems that draw their walls share: a size, then a row of characters for each row.

use latpath::Board;

use super::{Problem, Title, USUAL_MODULUS};
use crate::counter::Counter;
use crate::failure::Outcome;
use crate::input::Tokens;
use crate::number::Quantity;
use crate::output::Output;

pub struct WallGrid {
    pub title: Title,
    pub is_square: bool,
}

/// The rows and columns, in cells.
pub fn read_size(input: &mut Tokens, is_square: bool) -> Outcome<(u64, u64)> {
    let mut size = |name| input.unsigned(&Quantity::size(name, 1));
    if is_square {
        size("n").map(|n| (n, n))
    } else {
        Ok((size("H")?, size("W")?))
    }
}

impl Problem for WallGrid {
    fn title(&self) -> Title {
        self.title
    }

    fn answer(&self, input: &mut Tokens, counter: &Counter, output: &Output) -> Outcome {
        let (rows, columns) = read_size(input, self.is_square)?;
        let board = Board::from_grid(input.grid(rows, columns)?);
        input.finish()?;
        output.line(&counter.count_mod(&board, USUAL_MODULUS)?)
    }
}
