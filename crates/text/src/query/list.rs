//! Points or pairs of numbers, from a file or from a front end that already has them.

use latpath::Board;

use crate::error::{Error, Result};
use crate::input::{Column, Lines, Records, Source};
use crate::number::in_steps;

/// The value of a rule that a command would read from a file.
pub enum List<'a> {
    /// A file's text.
    Text(Source<'a>),
    /// What messages call it, and its entries. One that is `None` only keeps the others' numbers.
    Pairs(&'static str, &'a [Option<(i64, i64)>]),
}

impl List<'_> {
    pub(super) fn name(&self) -> String {
        match self {
            Self::Text(source) => source.name.clone(),
            Self::Pairs(name, _) => (*name).to_owned(),
        }
    }

    /// Calls `visit` with each record, less `origin`, and its line. `trusts_first_row` is for numbers of
    /// which 0,1 is a likely first pair.
    pub(super) fn read(
        self,
        columns: &[Column],
        trusts_first_row: bool,
        origin: u64,
        mut visit: impl FnMut(&[i64], u64) -> Result,
    ) -> Result {
        match self {
            Self::Pairs(_, pairs) => {
                let mut numbered = pairs
                    .iter()
                    .zip(1..)
                    .filter_map(|(pair, line)| Some(((*pair)?, line)));
                // The extremes stand for numbers that are farther still.
                let widened = |value: i64| {
                    if value == i64::MAX {
                        i128::MAX
                    } else {
                        value.into()
                    }
                };
                numbered.try_for_each(|((x, y), line)| match columns.len() {
                    2 => visit(&in_steps([x, y].map(widened), origin), line),
                    own => Err(Error::invalid(format!(
                        "a point has 2 coordinates, but the board's have {own}"
                    ))),
                })
            }
            Self::Text(source) => {
                let mut records =
                    Records::<{ Board::MAX_DIMENSION }>::padded(Lines::new(source), columns);
                if trusts_first_row {
                    records = records.trusting_first_row();
                }
                while let Some(record) = records.next()? {
                    visit(
                        &in_steps(record, origin)[..columns.len()],
                        records.line_number(),
                    )
                    .map_err(|error| records.blame(error))?;
                }
                Ok(())
            }
        }
    }
}
