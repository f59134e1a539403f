//! Inputs in a file's layout, from text to records and back.

use latpath::expr::{Expr, NO_VALUE};
use latpath_text::input::Tokens;
use latpath_text::number::Quantity;
use latpath_text::wording::{counted, quoted};
use latpath_text::{Error, Result, memory};

use super::layout::{BlockId, Grid, Line, TOP};
use super::location::Location;
use super::spec::Spec;
use super::template::Question;
use crate::case::Case;

/// Reads an input, within its limits or not, and hands on each question as soon as it is whole.
pub fn read(spec: &Spec, input: &mut Tokens, mut ask: impl FnMut(Question) -> Result) -> Result {
    let values = spec.layout.no_values();
    let mut reader = Reader {
        spec,
        input,
        values,
    };
    let top = &reader.record(TOP)?;
    if spec.layout.question == TOP {
        reader.input.finish()?;
        return ask(Question { top, own: top }).map_err(|error| reader.input.blame(error));
    }
    for _ in 0..reader.count(spec.layout.question)? {
        let own = &reader.record(spec.layout.question)?;
        ask(Question { top, own }).map_err(|error| reader.input.blame(error))?;
    }
    Ok(())
}

struct Reader<'a, 'b> {
    spec: &'a Spec,
    input: &'a mut Tokens<'b>,
    values: Vec<i64>,
}

impl Reader<'_, '_> {
    /// It stops before the queries.
    fn record(&mut self, block: BlockId) -> Result<Case> {
        let layout = &self.spec.layout;
        let (mut record, shape) = (Case::default(), &layout.blocks[block]);
        for line in &shape.lines {
            match *line {
                Line::Numbers(count) => {
                    for &name in &shape.numbers[record.numbers.len()..][..count] {
                        self.values[name] = self.number(layout.names[name])?;
                        record.numbers.push(self.values[name]);
                    }
                }
                Line::List => match shape.lists[record.lists.len()] {
                    list if list == layout.question => {}
                    list => record.lists.push(self.list(list)?),
                },
                Line::Grid => {
                    if let Some(grid) = &layout.grid {
                        record.walls = self.walls(grid)?;
                    }
                }
            }
        }
        Ok(record)
    }

    fn number(&mut self, name: &'static str) -> Result<i64> {
        let number = self.input.number(&Quantity::coordinate(name))?;
        number.try_into().map_err(|_| {
            let message = format!("{name} does not fit in 64 bits with a sign");
            self.input.blame(Error::too_large(message))
        })
    }

    fn amount(&self, formula: &Expr, what: &str, least: i128, place: Location) -> Result<i128> {
        let fault = match formula.value(&self.values) {
            Some(amount) if amount >= least => return Ok(amount),
            Some(amount) => {
                format!("the number of {what} is {amount}, but must be {least} or more")
            }
            None => format!("the number of {what} {NO_VALUE}"),
        };
        Err(self.input.blame(place.fault(fault)))
    }

    fn count(&self, list: BlockId) -> Result<i128> {
        let block = &self.spec.layout.blocks[list];
        self.amount(&block.count, "repeats", 0, block.place)
    }

    fn list(&mut self, list: BlockId) -> Result<Vec<Case>> {
        let mut rows = Vec::new();
        for _ in 0..self.count(list)? {
            let row = self.record(list)?;
            memory::push(&mut rows, row).map_err(|error| self.input.blame(error))?;
        }
        Ok(rows)
    }

    fn walls(&mut self, grid: &Grid) -> Result<Vec<Vec<bool>>> {
        let rows = self.amount(&grid.size[0], "rows", 1, grid.place)?;
        let columns = self.amount(&grid.size[1], "columns", 1, grid.place)?;
        let mut walls = Vec::new();
        for number in 1..=rows {
            let text = self.input.characters(&format!("row {number} of {rows}"))?;
            (self.row(&text, columns))
                .and_then(|row| memory::push(&mut walls, row))
                .map_err(|error| self.input.blame(error))?;
        }
        Ok(walls)
    }

    fn row(&self, text: &str, columns: i128) -> Result<Vec<bool>> {
        let marks = [self.spec.limits.cells.free, self.spec.limits.cells.wall];
        if let Some(stray) = text.chars().find(|mark| !marks.contains(mark)) {
            let [free, wall, stray] =
                [marks[0], marks[1], stray].map(|mark| quoted(&mark.to_string()));
            let message = format!("expected a free cell {free} or a wall {wall}, found {stray}");
            return Err(Error::invalid(message));
        }
        let row = Vec::from_iter(text.chars().map(|mark| mark == marks[1]));
        if row.len() as i128 != columns {
            let (expected, found) = (counted(columns, "cell"), row.len());
            return Err(Error::invalid(format!(
                "expected a row of {expected}, found {found}"
            )));
        }
        Ok(row)
    }
}

/// Appends the lines of a record.
pub fn write(spec: &Spec, block: BlockId, record: &Case, text: &mut String) {
    let (shape, cells) = (&spec.layout.blocks[block], &spec.limits.cells);
    let (mut numbers, mut lists) = (record.numbers.iter(), shape.lists.iter().zip(&record.lists));
    for line in &shape.lines {
        match *line {
            Line::Numbers(count) => {
                *text +=
                    &Vec::from_iter(numbers.by_ref().take(count).map(i64::to_string)).join(" ");
                text.push('\n');
            }
            Line::List => {
                if let Some((&list, rows)) = lists.next() {
                    rows.iter().for_each(|row| write(spec, list, row, text));
                }
            }
            Line::Grid => {
                for row in &record.walls {
                    for (index, &is_wall) in row.iter().enumerate() {
                        text.extend((cells.are_spaced && index > 0).then_some(' '));
                        text.push(if is_wall { cells.wall } else { cells.free });
                    }
                    text.push('\n');
                }
            }
        }
    }
}
