//! The pawn and the rabbit, whose small cases come from tables.

use latpath::{Board, tables};

use super::sizes::Sizes;
use crate::counter::Counter;
use crate::error::Result;
use crate::export::{Entry, Export, Exporter, Layout, Shape, Sink};
use crate::input::{Lines, Records, Source};
use crate::number::{Quantity, saturate};
use crate::output::Output;

/// The numbers of a pawn's query.
pub const PAWN_COLUMNS: [Quantity; 4] = [
    Quantity::side("n"),
    Quantity::side("m"),
    Quantity::coordinate("x"),
    Quantity::coordinate("y"),
];

/// Writes a line with the count for numbers that [`PAWN_COLUMNS`] allows.
#[inline(always)]
pub fn answer_pawn([n, m, x, y]: [i128; 4], counter: &Counter, output: &Output) -> Result {
    let (n, m, x, y) = (n as u64, m as u64, saturate(x), saturate(y));
    match counter.tabled(latpath::pawn(n, m, x, y)) {
        Some(count) => output.number(count),
        None => output.line(&counter.count(&Board::new(n, m).knight(x, y))?),
    }
}

/// Answers N, M, X and Y as they were typed.
pub fn count_pawn(texts: [&str; 4], counter: &Counter, output: &Output) -> Result {
    let mut numbers = [0; 4];
    for (index, quantity) in PAWN_COLUMNS.iter().enumerate() {
        numbers[index] = quantity.parse(texts[index])?;
    }
    answer_pawn(numbers, counter, output)
}

/// Answers each line `N M X Y`.
pub fn count_pawns(stream: Source, counter: &Counter, output: &Output) -> Result {
    let columns = PAWN_COLUMNS.map(|quantity| (quantity, &[][..]));
    let mut records = Records::new(Lines::new(stream).flushing(output), columns);
    while let Some(numbers) = records.next()? {
        answer_pawn(numbers, counter, output).map_err(|error| records.blame(error))?;
    }
    Ok(())
}

/// Answers sizes and ranges as they were typed.
pub fn count_rabbit(
    texts: &[String],
    export: &Export,
    counter: &Counter,
    output: &Output,
) -> Result {
    let parsed = texts.iter().map(|text| Sizes::parse(&[text, "n"], 0));
    let all_sizes: Vec<Sizes> = parsed.collect::<Result<_>>()?;
    let layout = match &all_sizes[..] {
        [only] => only.layout,
        _ => Layout::ByN,
    };
    let mut exporter = Exporter::new(export, rabbit_shape(layout), counter.listener(), output)?;
    for sizes in &all_sizes {
        let [_, last] = sizes.ends();
        match sizes.targets().filter(|_| sizes.layout != Layout::Single) {
            Some(targets) => {
                let write = |n, m, count: &str| exporter.take([n, m], &[], &[count]);
                counter.series(&rabbit_board(last), &targets, output, write)?;
            }
            None => answer_rabbit(last, counter, &mut exporter)?,
        }
    }
    exporter.finish()
}

/// Answers each line `N`.
pub fn count_rabbits(
    stream: Source,
    export: &Export,
    counter: &Counter,
    output: &Output,
) -> Result {
    let mut exporter = Exporter::new(
        export,
        rabbit_shape(Layout::ByN),
        counter.listener(),
        output,
    )?;
    let mut records = Records::new(
        Lines::new(stream).flushing(output),
        [(Quantity::side("n"), &[])],
    );
    while let Some([n]) = records.next()? {
        answer_rabbit(n as u64, counter, &mut exporter).map_err(|error| records.blame(error))?;
    }
    exporter.finish()
}

fn rabbit_shape(layout: Layout) -> Shape {
    Shape {
        name: "RABBIT",
        keys: &["n"],
        layout,
        entry: Entry::One,
        answer: "count",
        is_whole: true,
    }
}

fn rabbit_board(n: u64) -> Board {
    Board::new(n, n).no_cross()
}

fn answer_rabbit(n: u64, counter: &Counter, exporter: &mut Exporter) -> Result {
    match counter.tabled(tables::rabbit(n)) {
        Some(count) => exporter.take([n, n], &[], &[itoa::Buffer::new().format(count)]),
        None => exporter.take([n, n], &[], &[counter.count(&rabbit_board(n))?]),
    }
}
