//! `latpath pawn`

use crate::args::PawnArgs;
use crate::counter::Counter;
use crate::failure::Outcome;
use crate::input::{Lines, Records};
use crate::output::Output;
use crate::problems::p1002::{QUERY, answer_query};

pub fn run(args: &PawnArgs, output: &Output) -> Outcome {
    let counter = Counter::new(&args.counting)?;
    if let (Some(n), Some(m), Some(x), Some(y)) = (&args.n, &args.m, &args.x, &args.y) {
        let query = [
            QUERY[0].parse(n)?,
            QUERY[1].parse(m)?,
            QUERY[2].parse(x)?,
            QUERY[3].parse(y)?,
        ];
        return answer_query(query, &counter, output);
    }
    let mut queries = Records::new(
        Lines::stdin().flushing(output),
        QUERY.map(|quantity| (quantity, &[][..])),
    );
    while let Some(query) = queries.next()? {
        answer_query(query, &counter, output).map_err(|failure| queries.lines.blame(failure))?;
    }
    Ok(())
}
