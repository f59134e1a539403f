//! A sequence of probabilities, from the exact counts of its boards and of their free paths. Each of those
//! shares its work between the terms.

use std::ops::RangeInclusive;

use latpath::{BigUint, Board, Modulus, Options, Probability, Sequence};

use crate::counter::Counter;
use crate::error::{Error, Result};
use crate::memory;
use crate::output::Output;
use crate::setting::Setting;

/// A sequence's free counts wait in memory for the others, up to this size.
const MOST_HELD_BYTES: u64 = 2 << 30;

impl Counter {
    /// Calls `visit` with each index and its board's probability, or why it has none.
    pub(crate) fn probabilities(
        &self,
        indices: RangeInclusive<u64>,
        board: &(dyn Fn(u64) -> Board + Sync),
        output: &Output,
        mut visit: impl FnMut(u64, Result<Probability>) -> Result,
    ) -> Result {
        let [counts, free] = self.plan_both(|is_free, options| {
            let board = move |index| match is_free {
                true => board(index).free(),
                false => board(index),
            };
            Sequence::new(indices.clone(), board, None, options)
        })?;
        // The last board is the likeliest to fail, and that is better known before the work.
        if let Err(error) = check_outcomes(&board(*indices.end())) {
            return visit(*indices.end(), Err(error));
        }
        let mut divisors = self.done(hold(&free))?.into_iter();
        let outcome = counts.for_each(|index, counts| {
            let free = divisors.next().unwrap_or_default();
            let probability = check_outcomes(&board(index))
                .and_then(|()| Ok(Probability::new(counts[0].clone(), free)?));
            visit(index, probability)?;
            self.show_term(output)
        });
        self.done(outcome)
    }

    /// The plans of the count and of the free paths. Neither runs unless both are admitted.
    fn plan_both<P: std::fmt::Display>(
        &self,
        plan: impl Fn(bool, &Options) -> Result<P, latpath::Error>,
    ) -> Result<[P; 2]> {
        let refuse = |cause: latpath::Error| {
            let attempt = |modulus: Option<&Modulus>, options: &Options| match modulus {
                Some(_) => Err(cause.clone()),
                None => plan(false, options).and(plan(true, options)).map(drop),
            };
            self.refusal(cause.clone(), None, attempt)
        };
        let count = plan(false, &self.options).map_err(refuse)?;
        let free = plan(true, &self.options).map_err(|cause| match cause {
            latpath::Error::Invalid(_) => free_fault(&cause),
            _ => refuse(cause),
        })?;
        self.announce(&count);
        self.announce(format_args!("the free paths: {free}"));
        Ok([count, free])
    }
}

fn check_outcomes(board: &Board) -> Result {
    (board.check_outcomes()).map_err(|cause| free_fault(&cause))
}

/// Free paths ignore the kept lines, so those are no remedy.
fn free_fault(cause: &latpath::Error) -> Error {
    Error::of_library(cause, |remedy| remedy != Setting::Keep)
        .at("among the free paths")
        .in_value_of(Setting::Probability)
}

fn hold(sequence: &Sequence) -> Result<Vec<BigUint>> {
    let (mut held, mut bytes) = (Vec::new(), 0);
    sequence.for_each(|_, counts| {
        bytes += size_of::<BigUint>() as u64 + counts[0].bits() / 8;
        if bytes > MOST_HELD_BYTES {
            let error = Error::too_large("the counts of the free paths pass the limit of 2 GiB");
            return Err(error.hint("try a shorter range"));
        }
        memory::push(&mut held, counts[0].clone())
    })?;
    Ok(held)
}
