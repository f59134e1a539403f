//! Answers a query: one count, a sequence, a table, or a count for each size in a stream.

use std::io;
use std::ops::ControlFlow;

use latpath::Queries;

use super::question::Query;
use super::rule::values;
use super::rules::{Boards, Rules};
use super::sizes::{Case, Sizes};
use crate::counter::Counter;
use crate::error::{Error, Result};
use crate::export::{Entry, Export, Exporter, Format, Layout, Shape, Sink};
use crate::input::{Lines, Records, Source};
use crate::message::Message;
use crate::number::Quantity;
use crate::output::Output;
use crate::setting::Setting;

impl Query<'_> {
    /// Writes the counts. If the query lacks a size, each line `N M` of `stream` gives one.
    pub fn count(
        self,
        stream: Option<Source>,
        export: &Export,
        counter: &Counter,
        output: &Output,
    ) -> Result {
        let stream = stream.filter(|_| self.lacks_size());
        let shape = self.shape(stream.is_some(), counter)?;
        let mut exporter = Exporter::new(export, shape, counter.listener(), output)?;
        let has_even_rows = matches!(export.format, Format::Rust | Format::C);
        self.answer(stream, shape, has_even_rows, &mut exporter, counter, output)?;
        exporter.finish()
    }

    /// Calls `visit` with each record of the `csv` format until it breaks, and returns the names of the
    /// numbers that come before a record's answer.
    pub fn for_each_record(
        self,
        counter: &Counter,
        visit: impl FnMut(Vec<u64>, &str) -> ControlFlow<()>,
    ) -> Result<Vec<&'static str>> {
        let (shape, unwatched) = (
            self.shape(false, counter)?,
            Output::new(String::new(), io::sink(), false),
        );
        let mut visitor = Visitor {
            shape,
            visit,
            has_stopped: false,
        };
        let outcome = self.answer(None, shape, false, &mut visitor, counter, &unwatched);
        outcome.or_else(|error| visitor.has_stopped.then_some(()).ok_or(error))?;
        Ok(shape.record_names())
    }

    fn shape(&self, has_stream: bool, counter: &Counter) -> Result<Shape> {
        self.check_combination(counter.modulus().is_some())?;
        let Sizes {
            layout,
            binds_n,
            is_by_size,
            ..
        } = self.sizes()?;
        let values = self.word(Setting::Values).map(values).transpose();
        let values = values.map_err(|error| error.in_value_of(Setting::Values))?;
        Ok(Shape {
            name: "PATHS",
            keys: match self.has(Setting::For) {
                false if is_by_size || self.has(Setting::Grid) || has_stream => &["n", "m"],
                _ if binds_n => &["n"],
                _ => &[],
            },
            layout: if has_stream { Layout::ByN } else { layout },
            entry: match self.has(Setting::By) {
                true => Entry::Row {
                    is_closed: values.is_some_and(|values| values.high.is_some()),
                },
                false if self.has(Setting::Probability) => Entry::Probability,
                false => Entry::Count,
            },
        })
    }

    fn answer(
        self,
        stream: Option<Source>,
        shape: Shape,
        has_even_rows: bool,
        sink: &mut impl Sink,
        counter: &Counter,
        output: &Output,
    ) -> Result {
        let (origin, sizes, has_length) = (self.origin(), self.sizes()?, self.has(Setting::Length));
        let mut answerer = Answerer {
            sink,
            rules: Rules::read(self, &sizes, counter)?,
            repeated: None,
            shape,
            origin,
            counter,
            output,
        };
        if has_even_rows {
            answerer.rules.even_out_values(&sizes)?;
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
                    "{} does not say where paths end; add {} .. for anywhere in the plane, or a board's {}",
                    &[Setting::Length, Setting::To, Setting::Size],
                )));
            }
        } else {
            answerer.answer(&sizes, true)?;
        }
        Ok(())
    }
}

struct Visitor<F> {
    shape: Shape,
    visit: F,
    has_stopped: bool,
}

impl<F: FnMut(Vec<u64>, &str) -> ControlFlow<()>> Sink for Visitor<F> {
    fn take(&mut self, key: [u64; 2], first_value: u64, counts: &[impl AsRef<str>]) -> Result {
        let mut records = self.shape.records(key, first_value, counts);
        self.has_stopped =
            records.any(|(numbers, count)| (self.visit)(numbers.collect(), count).is_break());
        match self.has_stopped {
            true => Err(latpath::Error::Cancelled.into()),
            false => Ok(()),
        }
    }
}

/// Counts boards by the route that suits them, and hands the answers to a sink.
struct Answerer<'a, S> {
    rules: Rules,
    /// For a stream: the least sides that the rules are known to fit, and the rules, built once.
    repeated: Option<((u64, u64), Queries<'a>)>,
    shape: Shape,
    origin: u64,
    sink: &'a mut S,
    counter: &'a Counter,
    output: &'a Output,
}

impl<S: Sink> Answerer<'_, S> {
    /// Answers one size of a stream. A fault takes the longer route, which can name its cause.
    fn answer_size(&mut self, size @ (n, m): (u64, u64)) -> Result {
        let (sizes, key) = (
            || Sizes::single(&[n, m]),
            [n + self.origin, m + self.origin],
        );
        if let Some((least, queries)) = &mut self.repeated {
            if n < least.0 || m < least.1 {
                self.rules.boards(&sizes(), false)?;
                *least = (n.min(least.0), m.min(least.1));
            }
            if let Ok(count) = self.counter.done(queries.count_decimal(n, m)) {
                return self.sink.take(key, 0, &[count]);
            }
        } else if self.shape.entry == Entry::Count && self.rules.suit_larger_boards() {
            let rules = self.rules.boards(&sizes(), false)?.largest;
            self.repeated = self.counter.queries(rules).map(|queries| (size, queries));
        }
        self.answer(&sizes(), false)
    }

    fn answer(&mut self, sizes: &Sizes, is_last_use: bool) -> Result {
        let boards = &self.rules.boards(sizes, is_last_use)?;
        if sizes.layout == Layout::Single {
            return self.one(boards, sizes);
        }
        let is_series = self.shape.entry == Entry::Count && boards.differ_only_in_size();
        let Some(targets) = sizes.targets().filter(|_| is_series) else {
            return self.sequence(boards, sizes);
        };
        let mut cases = sizes.cases();
        (self.counter).series(&boards.largest, &targets, self.output, |_, _, count| {
            let case = cases.next().expect("each target is a case");
            self.sink
                .take(self.key(case, sizes.sides(case)), 0, &[count])
        })
    }

    fn one(&mut self, boards: &Boards, sizes: &Sizes) -> Result {
        let (case, counter) = (sizes.nth(0), self.counter);
        let board = boards.get(sizes, case);
        let counts = match self.shape.entry {
            Entry::Probability => vec![counter.probability(&board)?.to_string()],
            _ => counter.counts(&board)?,
        };
        // A grid's size is known only now.
        self.write(
            case,
            board.sides().unwrap_or_default().iter().copied(),
            &counts,
        )
    }

    fn sequence(&mut self, boards: &Boards, sizes: &Sizes) -> Result {
        let (counter, output, indices) = (self.counter, self.output, sizes.indices()?);
        let board = |index| boards.get(sizes, sizes.nth(index));
        if self.shape.entry != Entry::Probability {
            return counter.sequence(indices, &board, output, |index, counts| {
                let case = sizes.nth(index);
                self.write(case, sizes.sides(case), counts)
            });
        }
        counter.probabilities(indices, &board, output, |index, probability| {
            let case = sizes.nth(index);
            match probability {
                Ok(probability) => self.write(case, sizes.sides(case), &[probability.to_string()]),
                Err(error) => Err(error.at(self.shape.describe(self.key(case, sizes.sides(case))))),
            }
        })
    }

    /// The numbers that name a board, as the user writes them.
    fn key(&self, case: Case, mut sides: impl Iterator<Item = u64>) -> [u64; 2] {
        match self.shape.keys {
            [_, _] => [(); 2].map(|()| sides.next().unwrap_or(0) + self.origin),
            _ => [case.n, 0],
        }
    }

    fn write(&mut self, case: Case, sides: impl Iterator<Item = u64>, counts: &[String]) -> Result {
        let first_value = self.rules.first_value(case.n);
        self.sink.take(self.key(case, sides), first_value, counts)
    }
}
