//! Answers a query: one count, a sequence, a table, or a count for each size in a stream.

use latpath::Queries;

use super::question::Query;
use super::rule::Reader;
use super::rules::{Boards, Rules};
use super::sizes::{Case, Sizes};
use crate::counter::Counter;
use crate::error::{Error, Result};
use crate::export::{Entry, Export, Exporter, Format, Layout, Shape};
use crate::input::{Lines, Records, Source};
use crate::message::{Message, Setting};
use crate::number::Quantity;
use crate::output::Output;

impl Query<'_> {
    /// Writes the counts. If the query lacks a size, each line `N M` of `stream` gives one.
    pub fn count(
        self,
        stream: Option<Source>,
        export: &Export,
        counter: &Counter,
        output: &Output,
    ) -> Result {
        self.check_combination(counter.modulus().is_some())?;
        let (origin, sizes) = (self.origin(), self.sizes()?);
        let stream = stream.filter(|_| self.lacks_size());
        let is_plane = self.size.is_none() && self.grid.is_none() && stream.is_none();
        let has_length = self.length.is_some();
        let shape = Shape {
            name: "PATHS",
            keys: match self.for_n {
                Some(_) => &["n"],
                None if is_plane => &[],
                None => &["n", "m"],
            },
            layout: stream.as_ref().map_or(sizes.layout, |_| Layout::ByN),
            entry: self.entry()?,
        };
        let mut answerer = Answerer {
            exporter: Exporter::new(export, shape, counter.listener(), output)?,
            is_by_n: self.for_n.is_some(),
            is_complement: self.complement,
            rules: Rules::read(self, &sizes, counter)?,
            repeated: None,
            shape,
            origin,
            counter,
            output,
        };
        if matches!(export.format, Format::Rust | Format::C) {
            answerer.rules.even_out_values(sizes.ends());
        }
        if let Some(stream) = stream {
            let columns = ["n", "m"].map(|name| (Quantity::size(name, origin), &[][..]));
            let mut records = Records::new(Lines::new(stream).flushing(output), columns);
            let mut is_empty = true;
            while let Some([n, m]) = records.next()? {
                is_empty = false;
                let size = (n as u64 - origin, m as u64 - origin);
                (answerer.answer_size(size)).map_err(|error| records.blame(error))?;
            }
            // Walks of a given length seem to need no size, so whoever gave none expects an answer.
            if is_empty && has_length {
                return Err(Error::invalid(Message::naming(
                    "{} does not say where paths end; add {} ..,.. for anywhere in the plane, or a board's {}",
                    &[Setting::Length, Setting::To, Setting::Size],
                )));
            }
        } else {
            answerer.answer(&sizes, true)?;
        }
        answerer.exporter.finish()
    }

    fn entry(&self) -> Result<Entry> {
        let reader = Reader { origin: 0 };
        let values = self.values.as_deref().map(|text| reader.values(text));
        let values = (values.transpose()).map_err(|error| error.in_value_of(Setting::Values))?;
        Ok(match self.by {
            Some(_) => Entry::Row {
                is_closed: values.is_some_and(|values| values.high.is_some()),
            },
            None if self.probability => Entry::Probability,
            None => Entry::Count,
        })
    }
}

/// Counts boards by the route that suits them, and hands the answers to the exporter.
struct Answerer<'a> {
    rules: Rules,
    /// For a stream: the least sides that the rules are known to fit, and the rules, built once.
    repeated: Option<((u64, u64), Queries<'a>)>,
    shape: Shape,
    /// Whether n names a board, and not its size.
    is_by_n: bool,
    is_complement: bool,
    origin: u64,
    exporter: Exporter<'a>,
    counter: &'a Counter,
    output: &'a Output,
}

impl Answerer<'_> {
    /// Answers one size of a stream. A fault takes the longer route, which can name its cause.
    fn answer_size(&mut self, size @ (n, m): (u64, u64)) -> Result {
        let sizes = Sizes::single(Some(size));
        let key = self.key(sizes.nth(0));
        if let Some((least, queries)) = &mut self.repeated {
            if n < least.0 || m < least.1 {
                self.rules.boards(&sizes, false)?;
                *least = (n.min(least.0), m.min(least.1));
            }
            if let Ok(count) = self.counter.done(queries.count_decimal(n, m)) {
                return self.exporter.write(key, count);
            }
        } else if self.shape.entry == Entry::Count && self.rules.suit_larger_boards() {
            let rules = self.rules.boards(&sizes, false)?.largest;
            self.repeated = self.counter.queries(rules).map(|queries| (size, queries));
        }
        self.answer(&sizes, false)
    }

    fn answer(&mut self, sizes: &Sizes, is_last_use: bool) -> Result {
        let boards = self.rules.boards(sizes, is_last_use)?;
        let outcome = self.route(&boards, sizes);
        outcome.map_err(|error| match self.is_complement {
            true => (self.counter).blame_free_paths(error, &boards.get(sizes.nth(0))),
            false => error,
        })
    }

    fn route(&mut self, boards: &Boards, sizes: &Sizes) -> Result {
        if sizes.layout == Layout::Single {
            return self.one(boards, sizes.nth(0));
        }
        let is_series = self.shape.entry == Entry::Count && boards.differ_only_in_size();
        let Some(targets) = sizes.targets().filter(|_| is_series) else {
            return self.sequence(boards, sizes);
        };
        let mut cases = sizes.cases();
        (self.counter).series(&boards.largest, &targets, self.output, |_, _, count| {
            let case = cases.next().expect("each target is a case");
            self.exporter.write(self.key(case), count)
        })
    }

    fn one(&mut self, boards: &Boards, case: Case) -> Result {
        let board = boards.get(case);
        // A grid's size is known only now.
        let size = Some(board.size());
        let case = Case { size, ..case };
        if self.shape.entry == Entry::Probability {
            let probability = self.counter.probability(&board)?;
            return self.write(case, &[probability.to_string()]);
        }
        self.write(case, &self.counter.counts(&board)?)
    }

    fn sequence(&mut self, boards: &Boards, sizes: &Sizes) -> Result {
        let (counter, output, indices) = (self.counter, self.output, sizes.indices()?);
        let board = |index| boards.get(sizes.nth(index));
        if self.shape.entry != Entry::Probability {
            let write = |index, counts: &[String]| self.write(sizes.nth(index), counts);
            return counter.sequence(indices, &board, output, write);
        }
        counter.probabilities(indices, &board, output, |index, probability| {
            let case = sizes.nth(index);
            match probability {
                Ok(probability) => self.write(case, &[probability.to_string()]),
                Err(error) => Err(error.at(self.shape.describe(self.key(case)))),
            }
        })
    }

    /// The numbers that name a board, as the user writes them.
    fn key(&self, Case { n, size }: Case) -> [u64; 2] {
        match size {
            Some((rows, columns)) if !self.is_by_n => [rows + self.origin, columns + self.origin],
            _ => [n, 0],
        }
    }

    fn write(&mut self, case: Case, counts: &[String]) -> Result {
        let key = self.key(case);
        match counts {
            [count] if !self.shape.has_rows() => self.exporter.write(key, count),
            _ => (self.exporter).write_row(key, self.rules.first_value(case.n), counts),
        }
    }
}
