//! Tells a comment from a spreadsheet's error cell. Both start with `#`, but an error that is read as
//! a comment drops a record.

use crate::characters::DELIMITERS;
use crate::error::{Error, Result};
use crate::number::looks_like_number;
use crate::wording::quoted;

/// These are errors wherever they stand.
const ENGLISH_ERRORS: [&str; 7] = ["N/A", "VALUE!", "REF!", "DIV/0!", "NUM!", "NAME?", "NULL!"];

/// The errors that end in neither `!` nor `?`: `#N/A` in other languages, and its kin.
const UNMARKED_ERRORS: [&str; 20] = [
    "N/A",
    "NA",
    "N.A.",
    "N/B",
    "N/D",
    "N/V",
    "NV",
    "ND",
    "I/T",
    "Н/Д",
    "Н/П",
    "Δ/Υ",
    "YOK",
    "SAKNAS",
    "PUUTTUU",
    "HIÁNYZIK",
    "NENÍ_K_DISPOZICI",
    "NEDOSTUPNÝ",
    "NEDOSTUPNÉ",
    "GETTING_DATA",
];

/// A half-width line of a list with this many columns, up to its comment.
pub fn without_comment(line: &str, columns: usize) -> Result<&str> {
    let Some((content, comment)) = line.split_once('#') else {
        return Ok(line);
    };
    let english = ENGLISH_ERRORS
        .iter()
        .find(|error| comment.starts_with(**error));
    let error = match english {
        Some(error) => Some(&line[content.len()..][..1 + error.len()]),
        None => leading_error(line, columns),
    };
    if let Some(error) = error {
        let message = format!(
            "expected a number, found the spreadsheet error {}",
            quoted(error)
        );
        return Err(Error::invalid(message));
    }
    // A spreadsheet quotes a comment that holds a comma.
    let is_quoted = content.matches('"').count() % 2 == 1;
    Ok(content
        .strip_suffix('"')
        .filter(|_| is_quoted)
        .unwrap_or(content))
}

/// The first cell, if it is an error and the rest of the line is a record's other cells.
fn leading_error(line: &str, columns: usize) -> Option<&str> {
    let is_delimited = line.trim().contains(DELIMITERS);
    let cells = line.split(|character: char| match is_delimited {
        true => DELIMITERS.contains(&character),
        false => character.is_whitespace(),
    });
    let mut cells = cells
        .map(|cell| cell.trim().trim_matches('"'))
        .filter(|cell| !cell.is_empty());
    let first = cells.next()?;
    let (mut numbers, mut errors) = (0, 0);
    for cell in cells {
        if looks_like_number(cell) || cell.parse::<f64>().is_ok() {
            numbers += 1;
        } else if is_hashes(cell) || is_named_error(cell) {
            errors += 1;
        } else {
            return None;
        }
    }
    let is_error = if is_hashes(first) {
        // A commented-out row has a cell more. `# 3` and `### ###` are no spreadsheet's.
        let fills_a_record = columns > 1 && 1 + numbers + errors == columns;
        fills_a_record && (is_delimited || first.len() > 1 && numbers > 0)
    } else {
        // Alone on its line, `#why?` is a comment. Spreadsheets write their errors in capitals.
        let is_whole_row = (is_delimited || columns == 1) && !first.contains(char::is_lowercase);
        is_named_error(first) && (numbers + errors > 0 || is_whole_row)
    };
    is_error.then_some(first)
}

/// What a column too narrow for its number shows.
fn is_hashes(cell: &str) -> bool {
    cell.bytes().all(|byte| byte == b'#')
}

fn is_named_error(cell: &str) -> bool {
    let Some(name) = cell.strip_prefix('#') else {
        return false;
    };
    let is_marked = name.ends_with(['!', '?']) && !name.starts_with(char::is_whitespace);
    is_marked || UNMARKED_ERRORS.contains(&name.to_uppercase().as_str())
}
