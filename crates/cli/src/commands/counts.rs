//! `latpath pawn`, `rabbit`, `count` and `judge`, which only hand their flags on.

use std::ffi::OsString;

use latpath_text::query::{count_pawn, count_pawns, count_rabbit, count_rabbits};

use crate::args::{CountArgs, JudgeArgs, PawnArgs, RabbitArgs};
use crate::failure::Outcome;
use crate::sources;

pub fn pawn(args: &PawnArgs) -> Outcome {
    args.counting.run.destination()?.write(|output| {
        let counter = args.counting.counter()?;
        match [&args.n, &args.m, &args.x, &args.y].map(Option::as_deref) {
            [Some(n), Some(m), Some(x), Some(y)] => count_pawn([n, m, x, y], &counter, output)?,
            _ => count_pawns(sources::stdin(), &counter, output)?,
        }
        Ok(())
    })
}

pub fn rabbit(args: &RabbitArgs, words: &[OsString]) -> Outcome {
    args.counting.run.destination()?.write(|output| {
        let (counter, export) = (args.counting.counter()?, args.export.export(words));
        match &args.sizes[..] {
            [] => count_rabbits(sources::stdin(), &export, &counter, output)?,
            sizes => count_rabbit(sizes, &export, &counter, output)?,
        }
        Ok(())
    })
}

pub fn count(args: &CountArgs, words: &[OsString]) -> Outcome {
    args.counting.run.destination()?.write(|output| {
        let (counter, export) = (args.counting.counter()?, args.export.export(words));
        let query = args.rules.query(&args.size)?;
        Ok(query.count(Some(sources::stdin()), &export, &counter, output)?)
    })
}

pub fn judge(args: &JudgeArgs) -> Outcome {
    let problem = args.problem.load()?;
    args.counting.run.destination()?.write(|output| {
        let (counter, input) = (args.counting.counter()?, sources::open(&args.file));
        Ok(latpath_judge::answer(problem, input, counter, output)?)
    })
}
