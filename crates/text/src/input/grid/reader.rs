//! Reads a grid in every way that its first line allows, and keeps the way that fits the rest.

use latpath::Grid;

use super::first_line::FirstLine;
use super::marks::{Marks, blank_cell_hint, clean_row, is_decimal};
use super::reading::{Left, Reading, Top};
use super::row::Row;
use super::row_cutter::RowCutter;
use crate::characters::half_width_line;
use crate::error::{Error, ErrorKind, Result};
use crate::input::lines::Lines;
use crate::message::{Listener, Message, Notice, Setting};

struct GridReader<'a> {
    marks: &'a Marks,
    cutter: RowCutter<'a>,
    /// Those that fit so far, and never none. The last is the likeliest.
    readings: Vec<Reading>,
    has_begun: bool,
    /// Whether the first line is `0,1`: a row, but also pandas' header of two columns.
    starts_like_header: bool,
    clean: Row,
}

/// Warnings about a grid that may not be the one that was meant go to `listener`.
pub fn read_grid(lines: Lines, marks: &Marks, listener: &Listener) -> Result<Grid> {
    let mut lines = lines.in_pieces();
    let mut reader = GridReader {
        marks,
        cutter: RowCutter::new(marks),
        readings: [Left::Cells, Left::UnannouncedIndex]
            .map(|left| Reading::new(Top::Row, left, None))
            .into(),
        has_begun: false,
        starts_like_header: false,
        clean: Row::default(),
    };
    while lines.advance()? {
        if !reader
            .take_clean_line(lines.bytes())
            .map_err(|error| lines.blame(error))?
        {
            let taken = reader.take_line(&lines.text()?, lines.goes_on());
            taken.map_err(|error| lines.blame(error))?;
        }
    }
    reader
        .check_is_complete()
        .map_err(|error| lines.blame(error))?;
    let (reading, warnings) = reader.choose().map_err(|error| error.at(lines.name()))?;
    for warning in warnings {
        listener(Notice::Warning(
            Message::from(lines.name()).then(": ").then(warning),
        ));
    }
    Ok(reading.grid)
}

impl GridReader<'_> {
    /// Takes a line of nothing but the usual marks, and returns whether it was one.
    fn take_clean_line(&mut self, line: &[u8]) -> Result<bool> {
        let may_be_clean = self.has_begun && !self.marks.are_named() && self.cutter.is_idle();
        if !may_be_clean || !clean_row(line, &mut self.clean.walls)? {
            return Ok(false);
        }
        self.clean.is_decimal = is_decimal(line);
        self.cutter.nesting.skip_field();
        narrow(&mut self.readings, |reading| {
            reading.push(&self.clean, self.marks)
        })?;
        Ok(true)
    }

    fn take_line(&mut self, line: &str, goes_on: bool) -> Result {
        let line = half_width_line(line)?;
        let taken = self.cutter.cut(&line, goes_on, |row| {
            narrow(&mut self.readings, |reading| reading.push(&row, self.marks))
        });
        if self.has_begun {
            return taken;
        }
        self.starts_like_header = line == "0,1";
        let first = FirstLine::read(&line, self.marks);
        if first.readings.is_empty() {
            self.has_begun = self.readings[0].grid.rows() > 0 || !self.cutter.is_idle();
            return taken;
        }
        // Under named walls, empty rows above this line are rows.
        if taken.is_ok() && self.readings[0].grid.rows() > 1 {
            self.has_begun = true;
            return Ok(());
        }
        if taken.is_err() || first.is_surely_size {
            self.readings.clear();
        }
        self.readings.extend(first.readings);
        (self.cutter, self.has_begun) = (RowCutter::new(self.marks), true);
        Ok(())
    }

    fn check_is_complete(&mut self) -> Result {
        self.cutter.nesting.check_is_closed()?;
        narrow(&mut self.readings, |reading| {
            reading.check_is_complete(self.marks)
        })
    }

    /// The likeliest reading, and the warnings about it.
    fn choose(mut self) -> Result<(Reading, Vec<Message>)> {
        let chosen = self.readings.swap_remove(self.readings.len() - 1);
        let has_rival = !self.readings.is_empty();
        let mut warnings: Vec<Message> = Vec::new();
        match (chosen.top, chosen.left) {
            (Top::Size { .. }, _) if has_rival => {
                let error = Error::invalid("the first line reads both as a size and as a row");
                return Err(
                    error.hint("give the size as ROWS COLUMNS, or draw the cells with . and #")
                );
            }
            (_, Left::UnannouncedIndex) => {
                warnings.push("the first column counts 0, 1, 2, so it is read as an index".into())
            }
            (Top::Header, Left::Cells) if has_rival => {
                warnings.push("the first line is read as a header".into())
            }
            _ if self.starts_like_header && chosen.grid.rows() > 1 => {
                warnings.push(
                    "the first line is read as a row; if it is pandas' header, write header=False"
                        .into(),
                );
            }
            _ => {}
        }
        if chosen.has_blank_cell {
            warnings.push(
                Message::from("blank rows or columns are left out as a margin; ")
                    .then(blank_cell_hint()),
            );
        }
        if chosen.starts_with_wall && chosen.ends_with_wall {
            warnings.push(Message::naming(
                "the start and the target are both walls; 1 and 0 may be the other way round, and {} says which are the walls",
                &[Setting::Walls],
            ));
        }
        if self.marks.are_named() && !chosen.has_wall {
            warnings.push(Message::naming(
                "no cell is a wall that {} names",
                &[Setting::Walls],
            ));
        }
        Ok((chosen, warnings))
    }
}

/// Keeps the readings that pass `step`. If none would be left, it fails as the first did.
fn narrow(readings: &mut Vec<Reading>, mut step: impl FnMut(&mut Reading) -> Result) -> Result {
    let (mut first_error, mut index) = (None, 0);
    while index < readings.len() {
        match step(&mut readings[index]) {
            Ok(()) => index += 1,
            // A lack of memory says nothing about which reading is right.
            Err(error) if error.kind() == ErrorKind::TooLarge => return Err(error),
            Err(error) if readings.len() == 1 => return Err(first_error.unwrap_or(error)),
            Err(error) => {
                first_error.get_or_insert(error);
                readings.remove(index);
            }
        }
    }
    Ok(())
}
