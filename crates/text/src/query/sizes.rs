//! The sizes that a command is asked about: numbers, ranges and terms in n.

use std::ops::RangeInclusive;

use latpath::{Board, Targets};

use crate::characters::half_width;
use crate::error::{Error, Result};
use crate::export::Layout;
use crate::number::{Quantity, saturate};
use crate::wording::quoted;

/// Splits `A..B` or `A..=B`. Both include their end.
pub fn split_range(text: &str) -> Option<(&str, &str)> {
    let (start, end) = text.split_once("..")?;
    Some((start, end.strip_prefix('=').unwrap_or(end)))
}

/// The targets that N and M stand for.
pub struct Sizes {
    pub targets: Targets,
    pub layout: Layout,
}

impl Sizes {
    /// `origin` is 1 if sizes count cells.
    pub fn parse(n: &str, m: &str, origin: u64) -> Result<Self> {
        let (rows, has_rows) = parse_sides(n, Quantity::size("n", origin), origin)?;
        let by_n = if has_rows {
            Layout::ByN
        } else {
            Layout::Single
        };
        if let Some((slope, offset)) = parse_term(m)? {
            let m_at = |n: u64| (i128::from(slope) * i128::from(n)).saturating_add(offset);
            let (first_n, last_n) = (rows.start() + origin, rows.end() + origin);
            if m_at(first_n) < origin.into() {
                let value = match offset {
                    i128::MIN => "negative".to_owned(),
                    _ => m_at(first_n).to_string(),
                };
                return Err(Error::invalid(format!(
                    "m = {m} is {value} at n = {first_n}, but must be {origin} or more"
                )));
            }
            if m_at(last_n) > (Board::MAX_SIDE + origin).into() {
                return Err(Error::too_large(format!(
                    "m = {m} is past the limit of 1e18 at n = {last_n}"
                )));
            }
            // In steps, y = m − origin and n = x + origin.
            let offset = offset.saturating_add(i128::from(origin) * (i128::from(slope) - 1));
            if offset < i64::MIN.into() {
                return Err(Error::too_large(format!(
                    "the offset in {} is past the limit of 1e18",
                    quoted(m)
                )));
            }
            return Ok(Self {
                targets: Targets::line(rows, slope, saturate(offset))?,
                layout: by_n,
            });
        }
        let (columns, has_columns) = parse_sides(m, Quantity::size("m", origin), origin)?;
        let layout = match (has_rows, has_columns) {
            (_, false) => by_n,
            (false, true) => Layout::ByM,
            (true, true) => Layout::Table {
                columns: columns.end() - columns.start() + 1,
            },
        };
        Ok(Self {
            targets: Targets::table(rows, columns)?,
            layout,
        })
    }
}

/// The sides in steps, and whether they were written as a range.
fn parse_sides(text: &str, quantity: Quantity, origin: u64) -> Result<(RangeInclusive<u64>, bool)> {
    let range = split_range(text);
    let (start, end) = range.unwrap_or((text, text));
    let bad_range = |why| Error::invalid(format!("the range {} {why}", quoted(text)));
    if range.is_some() && (start.is_empty() || end.is_empty()) {
        return Err(bad_range("needs both ends"));
    }
    let (start, end) = (
        quantity.parse_unsigned(start)?,
        quantity.parse_unsigned(end)?,
    );
    if start > end {
        return Err(bad_range("is empty: its start is above its end"));
    }
    Ok((start - origin..=end - origin, range.is_some()))
}

/// The slope and offset of `n`, `2n`, `2*n` or `n+1`, or `None` if there is no n.
fn parse_term(text: &str) -> Result<Option<(u64, i128)>> {
    let term: String = text
        .chars()
        .map(half_width)
        .filter(|character| !character.is_whitespace())
        .collect();
    let Some((slope, offset)) = term.split_once(['n', 'N']) else {
        return Ok(None);
    };
    let slope = match slope {
        "" => Some(1),
        _ => Quantity::side("")
            .parse_unsigned(slope.strip_suffix('*').unwrap_or(slope))
            .ok(),
    };
    let offset = match offset {
        "" => Some(0),
        _ => Quantity::coordinate("")
            .parse(offset)
            .ok()
            .filter(|_| offset.starts_with(['+', '-'])),
    };
    let expected = "m, a number, a range or a term such as n, 2n or n+1";
    slope
        .zip(offset)
        .map(Some)
        .ok_or_else(|| Error::invalid(format!("expected {expected}, found {}", quoted(text))))
}
