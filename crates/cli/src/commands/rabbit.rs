//! `latpath rabbit`

use latpath::{Board, tables};

use crate::args::RabbitArgs;
use crate::counter::Counter;
use crate::export::{Exporter, Subject};
use crate::failure::Outcome;
use crate::input::{Lines, Records};
use crate::number::Quantity;
use crate::output::Output;
use crate::sizes::{Layout, Request};

fn board(n: u64) -> Board {
    Board::new(n, n).no_cross()
}

pub fn run(args: &RabbitArgs, output: &Output) -> Outcome {
    let counter = Counter::new(&args.counting)?;
    let requests = args.sizes.iter().map(|size| Request::parse(size, "n", 0));
    let requests: Vec<Request> = requests.collect::<Outcome<_>>()?;
    let layout = if let [only] = &requests[..] {
        only.layout
    } else {
        Layout::ByN
    };
    let mut exporter = Exporter::new(&args.export, Subject::Rabbit, layout, output)?;
    let single = |n, exporter: &mut Exporter| match counter.tabled(tables::rabbit(n)) {
        Some(count) => exporter.write(n, n, itoa::Buffer::new().format(count)),
        None => exporter.write(n, n, &counter.count(&board(n))?),
    };
    if requests.is_empty() {
        let mut queries = Records::new(
            Lines::stdin().flushing(output),
            [(Quantity::side("n"), &[])],
        );
        while let Some([n]) = queries.next()? {
            single(n as u64, &mut exporter).map_err(|failure| queries.lines.blame(failure))?;
        }
    }
    for Request { targets, layout } in &requests {
        let (last, _) = targets.last();
        if *layout == Layout::Single {
            single(last, &mut exporter)?;
        } else {
            counter.series(&board(last), targets, output, |n, m, count| {
                exporter.write(n, m, count)
            })?;
        }
    }
    exporter.finish()
}
