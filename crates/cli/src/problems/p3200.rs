//! Luogu P3200: `n p`, for Catalan(n) modulo any p.

use latpath::Board;

use super::{Problem, Title};
use crate::counter::Counter;
use crate::failure::Outcome;
use crate::input::Tokens;
use crate::number::Quantity;
use crate::output::Output;

pub struct Catalan;

impl Problem for Catalan {
    fn title(&self) -> Title {
        Title {
            name: "p3200",
            aliases: &[],
            about: "Luogu P3200 有趣的数列: a Catalan number under any modulus",
        }
    }

    fn reads_its_modulus(&self) -> bool {
        true
    }

    fn answer(&self, input: &mut Tokens, counter: &Counter, output: &Output) -> Outcome {
        let (n, modulus) = (
            input.unsigned(&Quantity::side("n"))?,
            input.unsigned(&Quantity::MODULUS)?,
        );
        input.finish()?;
        output.line(&counter.count_mod(&Board::new(n, n).band(0..), modulus)?)
    }
}
