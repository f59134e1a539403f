//! Library Checker's count of non-decreasing sequences with Aᵢ ≤ xᵢ < Bᵢ: `N M`, then A, then B.

use std::iter::once;

use latpath::Board;

use super::{Problem, Title};
use crate::counter::Counter;
use crate::failure::Outcome;
use crate::input::Tokens;
use crate::number::Quantity;
use crate::output::Output;

const MODULUS: u64 = 998_244_353;

pub struct Staircase;

/// xᵢ is the column of the path's i-th step down, so it ends row i and starts row i + 1.
fn board(starts: &[u64], ends: &[u64], limit: u64) -> Board {
    let lows = once(&0).chain(starts).map(|&start| start as i64);
    let highs = ends.iter().chain([&limit]).map(|&end| end as i64 - 1);
    Board::new(starts.len() as u64, limit - 1).bounds(lows.zip(highs))
}

impl Problem for Staircase {
    fn title(&self) -> Title {
        Title {
            name: "lc-staircase",
            aliases: &[],
            about: "Library Checker: increasing sequences between two sequences",
        }
    }

    fn answer(&self, input: &mut Tokens, counter: &Counter, output: &Output) -> Outcome {
        let (len, limit) = (
            input.unsigned(&Quantity::side("N"))?,
            input.unsigned(&Quantity::size("M", 1))?,
        );
        let mut sequence = |name| {
            (0..len)
                .map(|_| input.unsigned(&Quantity::within(name, 0, limit)))
                .collect::<Outcome<Vec<_>>>()
        };
        let (starts, ends) = (sequence("a value of A")?, sequence("a value of B")?);
        input.finish()?;
        output.line(&counter.count_mod(&board(&starts, &ends, limit), MODULUS)?)
    }
}
