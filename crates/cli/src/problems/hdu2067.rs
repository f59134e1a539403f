//! The rabbit's board: values of n up to `-1`, each answered as `case n count`.

use latpath::{Board, tables};

use super::{Problem, Title};
use crate::counter::Counter;
use crate::failure::Outcome;
use crate::input::Tokens;
use crate::number::Quantity;
use crate::output::Output;

pub struct Rabbit;

impl Problem for Rabbit {
    fn title(&self) -> Title {
        Title {
            name: "hdu2067",
            aliases: &[],
            about: "HDU 2067 小兔的棋盘: don't cross the diagonal",
        }
    }

    fn answer(&self, input: &mut Tokens, counter: &Counter, output: &Output) -> Outcome {
        // Inputs repeat the same few sizes, and printing a count takes longer than finding it.
        let line_end = |n| Some(format!("{n} {}\n", counter.tabled(tables::rabbit(n))?));
        let tabled: Vec<String> = (0..).map_while(line_end).collect();
        let mut case = 0;
        while input.has_more()? && !input.take_minus_one() {
            let n = input.unsigned(&Quantity::side("n"))?;
            case += 1;
            if n < tabled.len() as u64 {
                output.numbered(case, &tabled[n as usize])?;
            } else {
                let count = counter.count(&Board::new(n, n).no_cross());
                let count = count.map_err(|failure| input.lines.blame(failure))?;
                output.numbered(case, &format!("{n} "))?;
                output.line(&count)?;
            }
        }
        Ok(())
    }
}
