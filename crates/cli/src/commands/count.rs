//! `latpath count`

use latpath::Board;

use crate::args::CountArgs;
use crate::counter::Counter;
use crate::export::{Exporter, Subject};
use crate::failure::Outcome;
use crate::input::{Lines, Records};
use crate::number::Quantity;
use crate::output::Output;
use crate::rules::Rules;
use crate::sizes::{Layout, Request};

pub fn run(args: &CountArgs, output: &Output) -> Outcome {
    let counter = Counter::new(&args.counting)?;
    let origin = u64::from(args.rules.cells);
    let sizes = args.n.as_deref().zip(args.m.as_deref());
    let request = sizes
        .map(|(n, m)| Request::parse(n, m, origin))
        .transpose()?;
    let is_stream = request.is_none() && args.rules.grid.is_none();
    let unsized_layout = if is_stream {
        Layout::ByN
    } else {
        Layout::Single
    };
    let layout = request
        .as_ref()
        .map_or(unsized_layout, |request| request.layout);
    let mut exporter = Exporter::new(&args.export, Subject::Boards, layout, output)?;
    let rules = Rules::read(&args.rules, is_stream)?;

    let mut write = |x, y, count: &str| exporter.write(x + origin, y + origin, count);
    let mut single = |board: Board| write(board.size().0, board.size().1, &counter.count(&board)?);
    match (request, rules.grid_board()?) {
        (_, Some(board)) => single(board)?,
        (
            Some(Request {
                targets,
                layout: Layout::Single,
            }),
            _,
        ) => single(rules.board(targets.last())?)?,
        (Some(Request { targets, .. }), _) => {
            counter.series(&rules.board(targets.last())?, &targets, output, write)?
        }
        (None, None) => {
            let columns = ["n", "m"].map(|name| (Quantity::size(name, origin), &[][..]));
            let mut queries = Records::new(Lines::stdin().flushing(output), columns);
            while let Some(size) = queries.next()? {
                let board = rules.board(size.map(|side| side as u64 - origin).into());
                board
                    .and_then(&mut single)
                    .map_err(|failure| queries.lines.blame(failure))?;
            }
        }
    }
    exporter.finish()
}
