//! Chooses among the readings that fit a whole file, or says why nobody could.

use super::marks::{Marks, is_end};
use super::reading::{Left, Reading, Top};
use crate::error::{Error, Result};

const SIZE_HINT: &str = "if it is cells, put a line ROWS COLUMNS above the grid";

/// `readings` are never none, and `letters` are those of a first line that may be names. A doubt that
/// comes with the reading does not change the number of plain paths from corner to corner.
pub fn choose(
    mut readings: Vec<Reading>,
    letters: &[char],
    marks: &Marks,
) -> Result<(Reading, Option<Error>)> {
    if !letters.is_empty() {
        settle_letters(&mut readings, letters, marks)?;
    }
    let framed = readings.swap_remove(readings.len() - 1);
    let Some(plain) = readings.into_iter().next() else {
        return Ok((framed, None));
    };
    let (labels, doubt) = match (framed.top, framed.left) {
        (Top::Size { .. }, _) => {
            let error = Error::invalid("the first line reads both as a size and as a row");
            return Err(error.hint("give the size as ROWS COLUMNS, or draw the cells with . and #"));
        }
        (_, Left::AnnouncedIndex) => return Ok((framed, None)),
        (_, Left::UnannouncedIndex) => (
            framed.grid.rows(),
            "the first column reads both as cells and as pandas' index; if it is the index, write index=False",
        ),
        (_, Left::Cells) => (
            framed.grid.columns(),
            "the first line reads both as cells and as pandas' header; if it is the header, write header=False",
        ),
    };
    let doubt = Error::invalid(doubt).hint(SIZE_HINT);
    match labels {
        3.. if !('2'..='9').any(|digit| framed.inventory.has(digit)) => Ok((framed, None)),
        // As cells, 0 and 1 force the first step, which leads to the other reading's start.
        2 if marks.is_wall('1') && !marks.is_wall('0') => Ok((plain, Some(doubt))),
        _ => Err(doubt),
    }
}

/// The first line is a row if most of its letters are cells elsewhere too.
fn settle_letters(readings: &mut Vec<Reading>, letters: &[char], marks: &Marks) -> Result {
    let Some(headed) = readings.iter().find(|reading| reading.top == Top::Header) else {
        return Ok(());
    };
    let is_cell =
        |&&letter: &&char| is_end(letter) || marks.is_wall(letter) || headed.inventory.has(letter);
    let is_row = 2 * letters.iter().filter(is_cell).count() > letters.len();
    match (is_row, readings[0].top == Top::Row) {
        (true, true) => readings.retain(|reading| reading.top == Top::Row),
        (true, false) => return Err(Error::invalid("the first row is not as long as the others")),
        (false, true) => {
            let error =
                Error::invalid("the first line reads both as cells and as a header or a title");
            return Err(error.hint("if it is no row, remove it").hint(SIZE_HINT));
        }
        (false, false) => {}
    }
    Ok(())
}
