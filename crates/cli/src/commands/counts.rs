//! `latpath pawn`, `rabbit`, `count`, `chance` and `judge`, which only hand their flags on.

use std::ffi::OsString;

use latpath_text::Setting;
use latpath_text::query::{count_pawn, count_pawns, count_rabbit, count_rabbits};

use crate::args::{ChanceArgs, CountArgs, JudgeArgs, PawnArgs, RabbitArgs};
use crate::failure::{Failure, Outcome};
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
        if query.has(Setting::Odds) {
            return Err(Failure::bad(
                "--odds is for a random walk; use chance in place of count".to_owned(),
            ));
        }
        Ok(query.count(Some(sources::stdin()), &export, &counter, output)?)
    })
}

pub fn chance(args: &ChanceArgs, words: &[OsString]) -> Outcome {
    args.counting.run.destination()?.write(|output| {
        let (counter, export) = (args.counting.counter()?, args.export.export(words));
        let mut query = args.rules.query(&args.size)?;
        if query.has(Setting::Probability) {
            return Err(Failure::bad(
                "a chance is a probability already; leave out --probability".to_owned(),
            ));
        }
        if !query.has(Setting::Odds) {
            query.add(Setting::Odds, [""]);
        }
        Ok(query.count(None, &export, &counter, output)?)
    })
}

pub fn judge(args: &JudgeArgs) -> Outcome {
    let problem = args.problem.load()?;
    args.counting.run.destination()?.write(|output| {
        let (counter, input) = (args.counting.counter()?, sources::open(&args.file));
        Ok(latpath_judge::answer(problem, input, counter, output)?)
    })
}
