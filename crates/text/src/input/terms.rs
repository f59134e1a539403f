//! The terms of a sequence: a b-file as the OEIS writes it, a table with a header, or a plain list.

use num_bigint::BigInt;

use super::comments::without_comment;
use super::fields::Fields;
use super::lines::Lines;
use super::source::Source;
use crate::characters::{half_width_line, is_fence, is_opening};
use crate::error::{Error, Result};
use crate::memory;
use crate::number::{Quantity, looks_like_number, saturate};
use crate::wording::{counted, quoted};

const MOST_NUMBERS: usize = 2_000_000;
const MOST_BYTES: usize = 128 << 20;

/// A header may call the column of indices one of these.
const INDEX_NAMES: [&str; 4] = ["n", "i", "k", "index"];

/// Among several other columns, that of the terms has one of these names.
const TERM_NAMES: [&str; 4] = ["count", "total", "term", "value"];

pub struct Terms {
    /// The n of the first, if the file says.
    pub offset: Option<i64>,
    pub values: Vec<BigInt>,
}

struct Row {
    line: u64,
    numbers: Vec<BigInt>,
}

pub fn read_terms(source: Source) -> Result<Terms> {
    let (mut lines, mut fields) = (Lines::new(source), Fields::default());
    let (mut rows, mut header) = (Vec::new(), Vec::<String>::new());
    let (mut bytes, mut count, mut is_list, mut has_ended) = (0, 0, false, false);
    while lines.advance()? {
        bytes += lines.bytes().len();
        let text = lines.text()?;
        let mut read = || {
            let line = half_width_line(text)?;
            let line = without_comment(if is_fence(&line) { "" } else { &line }, 1)?.trim();
            let shortened = ["...", "…"].iter().find_map(|dots| line.strip_suffix(dots));
            fields.split(shortened.unwrap_or(line))?;
            count += fields.len();
            if bytes > MOST_BYTES || count > MOST_NUMBERS {
                return Err(Error::too_large(
                    "the terms are past the limit of 2e6 numbers or 128 MiB",
                ));
            }
            if has_ended && fields.len() > 0 {
                return Err(Error::invalid(
                    "expected no gap, found more terms after \"...\"",
                ));
            }
            has_ended |= shortened.is_some();
            // Titles may come before the header.
            if fields.len() > 0 && rows.is_empty() && !fields.iter().any(looks_like_number) {
                header = fields.iter().map(str::to_lowercase).collect();
                return Ok(Vec::new());
            }
            if let Some(columns) = named_columns(&header).filter(|_| header.len() == fields.len()) {
                return columns
                    .into_iter()
                    .map(|index| fields.term(index))
                    .collect();
            }
            is_list |= rows.is_empty()
                && fields.len() <= 2
                && line.starts_with(is_opening)
                && line.ends_with(',')
                && !line.contains([')', ']', '}']);
            (0..fields.len()).map(|index| fields.term(index)).collect()
        };
        let numbers: Vec<_> = read().map_err(|error| lines.blame(error))?;
        if !numbers.is_empty() {
            memory::push(
                &mut rows,
                Row {
                    line: lines.number(),
                    numbers,
                },
            )?;
        }
    }
    let pairs = rows.iter().filter(|row| row.numbers.len() == 2).count();
    let has_index = header
        .iter()
        .any(|name| INDEX_NAMES.contains(&name.as_str()));
    let is_indexed = has_index && !rows.is_empty() && (header[0] == "n" || pairs > 0)
        || 2 * pairs > rows.len().max(2) && !is_list;
    match is_indexed {
        true => indexed(rows, lines.name()),
        false => Ok(Terms {
            offset: None,
            values: rows.into_iter().flat_map(|row| row.numbers).collect(),
        }),
    }
}

/// Those of n and of its term.
fn named_columns(header: &[String]) -> Option<[usize; 2]> {
    let find = |names: [&str; 4]| {
        header
            .iter()
            .position(|name| names.contains(&name.as_str()))
    };
    let index = find(INDEX_NAMES)?;
    Some([
        index,
        if header.len() == 2 {
            1 - index
        } else {
            find(TERM_NAMES)?
        },
    ])
}

/// Rows that each hold an n and its term.
fn indexed(rows: Vec<Row>, name: &str) -> Result<Terms> {
    let first = rows[0].numbers[0].clone();
    let offset = Quantity::coordinate("n")
        .parse(&first.to_string())
        .map_err(|error| error.at(name))?;
    let term = |(mut row, place): (Row, u64)| {
        let fault = match &row.numbers[0] {
            _ if row.numbers.len() != 2 => format!(
                "expected n and its term, found {}",
                counted(row.numbers.len(), "number")
            ),
            n if *n != &first + place => format!(
                "expected n = {}, found {}; the terms must have no gaps",
                &first + place,
                quoted(&n.to_string())
            ),
            _ => return Ok(row.numbers.swap_remove(1)),
        };
        Err(Error::invalid(fault).at(format!("{name}:{}", row.line)))
    };
    Ok(Terms {
        offset: Some(saturate(offset)),
        values: rows.into_iter().zip(0..).map(term).collect::<Result<_>>()?,
    })
}
