//! The river-crossing pawn: `n m x y`, repeated to the end.

use latpath::Board;

use super::{Problem, Title};
use crate::counter::Counter;
use crate::failure::Outcome;
use crate::input::Tokens;
use crate::number::{Quantity, saturate};
use crate::output::Output;

pub const QUERY: [Quantity; 4] = [
    Quantity::side("n"),
    Quantity::side("m"),
    Quantity::coordinate("x"),
    Quantity::coordinate("y"),
];

#[inline(always)]
pub fn answer_query([n, m, x, y]: [i128; 4], counter: &Counter, output: &Output) -> Outcome {
    let (n, m, x, y) = (n as u64, m as u64, saturate(x), saturate(y));
    counter.answer(
        latpath::pawn(n, m, x, y),
        move || Board::new(n, m).knight(x, y),
        output,
    )
}

pub struct Pawn;

impl Problem for Pawn {
    fn title(&self) -> Title {
        Title {
            name: "p1002",
            aliases: &["noip2002"],
            about: "Luogu P1002, NOIP 2002 过河卒: avoid a knight",
        }
    }

    fn answer(&self, input: &mut Tokens, counter: &Counter, output: &Output) -> Outcome {
        while input.has_more()? {
            let (n, m) = (input.number(&QUERY[0])?, input.number(&QUERY[1])?);
            let query = [n, m, input.number(&QUERY[2])?, input.number(&QUERY[3])?];
            answer_query(query, counter, output).map_err(|failure| input.lines.blame(failure))?;
        }
        Ok(())
    }
}
