//! Counts boards by the route that suits them, and hands the answers to a sink.

use latpath::{Board, Queries};

use super::rules::{Boards, Rules};
use super::sizes::{Case, Sizes};
use crate::counter::Counter;
use crate::error::{Error, Result};
use crate::export::{Entry, Layout, Shape, Sink};
use crate::output::Output;
use crate::ratios::Spelling;

pub struct Answerer<'a, S> {
    pub rules: Rules,
    /// For a stream: the least sides that the rules are known to fit, and the rules, built once.
    pub repeated: Option<((u64, u64), Queries<'a>)>,
    /// That of ratios, if the answers are no counts.
    pub spelling: Option<Spelling>,
    /// Whether a sequence's ratios are best taken from two sequences of exact counts.
    pub shares_counts: bool,
    pub shape: Shape,
    pub origin: u64,
    pub sink: &'a mut S,
    pub counter: &'a Counter,
    pub output: &'a Output,
}

impl<S: Sink> Answerer<'_, S> {
    /// Whether each board gives one count.
    fn is_plain(&self) -> bool {
        self.shape.entry == Entry::One && self.spelling.is_none()
    }

    /// Answers one size of a stream. A fault takes the longer route, which can name its cause.
    pub fn answer_size(&mut self, size @ (n, m): (u64, u64)) -> Result {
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
                return self.sink.take(key, &[], &[count]);
            }
        } else if self.is_plain() && self.rules.suit_larger_boards() {
            let rules = self.rules.boards(&sizes(), false)?.largest;
            self.repeated = self.counter.queries(rules).map(|queries| (size, queries));
        }
        self.answer(&sizes(), false)
    }

    pub fn answer(&mut self, sizes: &Sizes, is_last_use: bool) -> Result {
        let boards = &self.rules.boards(sizes, is_last_use)?;
        if sizes.layout == Layout::Single {
            return self.one(boards, sizes);
        }
        let is_series = self.is_plain() && boards.differ_only_in_size();
        let Some(targets) = sizes.targets().filter(|_| is_series) else {
            return self.sequence(boards, sizes);
        };
        let mut cases = sizes.cases();
        (self.counter).series(&boards.largest, &targets, self.output, |_, _, count| {
            let case = cases.next().expect("each target is a case");
            self.sink
                .take(self.key(case, sizes.sides(case)), &[], &[count])
        })
    }

    fn one(&mut self, boards: &Boards, sizes: &Sizes) -> Result {
        let (case, counter) = (sizes.nth(0), self.counter);
        let board = boards.get(sizes, case);
        let counts = match self.spelling {
            Some(spelling) => counter.spelled(&board, Board::ratios, spelling)?,
            None => counter.counts(&board)?,
        };
        // A grid's size is known only now.
        let key = self.key(case, board.sides().unwrap_or_default().iter().copied());
        self.write(key, case, || board, &counts)
    }

    fn sequence(&mut self, boards: &Boards, sizes: &Sizes) -> Result {
        let (counter, output, indices) = (self.counter, self.output, sizes.indices()?);
        let (spelling, shares_counts) = (self.spelling, self.shares_counts);
        let board = |index| boards.get(sizes, sizes.nth(index));
        let mut write = |index, answers: Result<&[String]>| {
            let case = sizes.nth(index);
            let key = self.key(case, sizes.sides(case));
            self.write(
                key,
                case,
                || board(index),
                answers.map_err(|error| error.at(self.shape.describe(key)))?,
            )
        };
        let mut write_own = |index, answers: Result<Vec<String>>| {
            write(index, answers.as_deref().map_err(Error::clone))
        };
        match spelling {
            None => counter.sequence(indices, &board, output, |index, counts| {
                write(index, Ok(counts))
            }),
            Some(spelling) if shares_counts => {
                counter.probabilities(indices, &board, output, |index, probability| {
                    write_own(
                        index,
                        probability.and_then(|probability| {
                            Ok(vec![counter.spell(probability, spelling)?])
                        }),
                    )
                })
            }
            Some(spelling) => {
                counter.ratio_terms(indices, &board, counter.form(spelling), output, |index| {
                    write_own(
                        index,
                        counter.spelled(&board(index), latpath::Ratios::of_term, spelling),
                    )
                })
            }
        }
    }

    /// The numbers that name a board, as the user writes them.
    fn key(&self, case: Case, mut sides: impl Iterator<Item = u64>) -> [u64; 2] {
        match self.shape.keys {
            [_, _] => [(); 2].map(|()| sides.next().unwrap_or(0) + self.origin),
            _ => [case.n, 0],
        }
    }

    fn write(
        &mut self,
        key: [u64; 2],
        case: Case,
        board: impl FnOnce() -> Board,
        counts: &[String],
    ) -> Result {
        match self.shape.entry {
            Entry::One => self.sink.take(key, &[], counts),
            Entry::Row { .. } => {
                self.sink
                    .take(key, &[self.rules.first_value(case.n)..=i64::MAX], counts)
            }
            Entry::Joint { .. } => self.sink.take(key, &board().ranges()?, counts),
        }
    }
}
