//! What Library Checker's binomial problems share: `T m`, then T pairs `n k`.

use latpath::Modulus;

use super::{Problem, Title};
use crate::counter::Counter;
use crate::failure::Outcome;
use crate::input::Tokens;
use crate::number::Quantity;
use crate::output::Output;

/// Queries answered together, so that their cache misses overlap.
const BATCH: u64 = 4096;

pub struct BinomialQueries {
    pub title: Title,
}

impl Problem for BinomialQueries {
    fn title(&self) -> Title {
        self.title
    }

    fn reads_its_modulus(&self) -> bool {
        true
    }

    fn answer(&self, input: &mut Tokens, counter: &Counter, output: &Output) -> Outcome {
        let any = Quantity::any;
        let mut left = input.unsigned(&any("T"))?;
        let modulus = Modulus::new(input.unsigned(&Quantity::MODULUS)?)?;
        counter.announce(format_args!(
            "binomials modulo {}: from factorial tables for each prime power, once they pay for themselves",
            modulus.get()
        ));
        let (mut pairs, batch) = (Vec::new(), if input.lines.is_terminal { 1 } else { BATCH });
        while left > 0 {
            pairs.clear();
            let read = (0..left.min(batch)).try_for_each(|_| {
                pairs.push((input.unsigned(&any("n"))?, input.unsigned(&any("k"))?));
                Outcome::Ok(())
            });
            // The queries before a bad one are still answered.
            counter.binomials(&modulus, &pairs, output)?;
            read?;
            left -= pairs.len() as u64;
        }
        Ok(())
    }
}
