//! Reads a grid in every way that its first line allows, and keeps the way that fits the rest.

use std::borrow::Cow;

use latpath::Grid;

use super::choice::choose;
use super::first_line::FirstLine;
use super::frame::Frame;
use super::inventory::End;
use super::marks::{Marks, blank_cell_hint, clean_row, is_decimal};
use super::reading::{Left, Reading, Top};
use super::row::Row;
use super::row_cutter::RowCutter;
use crate::characters::{SAVE_AS_UTF8, half_width_line};
use crate::error::{Error, ErrorKind, Result};
use crate::input::lines::Lines;
use crate::message::{Listener, Message, Notice};
use crate::setting::Setting;

/// A grid, and what else its file says.
pub struct Picture {
    pub name: String,
    pub grid: Grid,
    /// The start and the target.
    pub ends: [End; 2],
    /// Whether the cells are 0 and 1, and nobody has said which is the wall.
    pub presumes_walls: bool,
    /// Why the grid may be another, which has as many plain paths from corner to corner.
    pub doubt: Option<Error>,
}

struct GridReader<'a> {
    marks: &'a Marks,
    frame: Frame,
    cutter: RowCutter<'a>,
    /// Those that fit so far, and never none. The last is the likeliest.
    readings: Vec<Reading>,
    has_begun: bool,
    first_letters: Vec<char>,
    clean: Row,
}

/// Warnings about a grid that may not be the one that was meant go to `listener`.
pub fn read_grid(lines: Lines, marks: &Marks, listener: &Listener) -> Result<Picture> {
    let mut lines = lines.in_pieces();
    let mut reader = GridReader {
        marks,
        frame: Frame::default(),
        cutter: RowCutter::new(marks),
        readings: [Left::Cells, Left::UnannouncedIndex]
            .map(|left| Reading::new(Top::Row, left, None))
            .into(),
        has_begun: false,
        first_letters: Vec::new(),
        clean: Row::default(),
    };
    while lines.advance()? {
        if !(reader.take_clean_line(&lines)).map_err(|error| lines.blame(error))? {
            let taken = reader.take_line(lines.text()?, &lines);
            taken.map_err(|error| lines.blame(error))?;
        }
    }
    (reader.check_is_complete()).map_err(|error| lines.blame(error))?;
    let name = lines.name();
    let chosen = choose(reader.readings, &reader.first_letters, marks);
    let (reading, doubt) = chosen.map_err(|error| error.at(name))?;
    reading
        .inventory
        .check(marks)
        .map_err(|error| error.at(name))?;
    let warn = |warning| {
        listener(Notice::Warning(
            Message::from(name).then(": ").then(warning),
        ))
    };
    if reading.has_blank_cell {
        warn(
            Message::from("blank rows or columns are left out as a margin; ")
                .then(blank_cell_hint()),
        );
    }
    if marks.are_named() && !reading.has_wall {
        warn(Message::naming(
            "no cell is a wall that {} names",
            &[Setting::Walls],
        ));
    }
    Ok(Picture {
        name: name.to_owned(),
        ends: reading.inventory.ends(marks),
        presumes_walls: reading.inventory.presumes_walls(marks),
        doubt: doubt.map(|doubt| doubt.at(name)),
        grid: reading.grid,
    })
}

impl GridReader<'_> {
    /// Takes a line of nothing but the usual marks, and returns whether it was one.
    fn take_clean_line(&mut self, lines: &Lines) -> Result<bool> {
        let line = lines.bytes();
        let may_be_clean = self.has_begun && !self.marks.are_named() && self.cutter.is_idle();
        if !may_be_clean || !clean_row(line, &mut self.clean.walls)? {
            return Ok(false);
        }
        self.clean.is_decimal = is_decimal(line);
        self.clean.line = Some(lines.number());
        // It does not stop early, so it is vectorised.
        self.clean.has_signs = self.clean.has_signs
            || (line.iter()).fold(false, |found, &byte| found | (byte | 1 != b'1'));
        self.cutter.nesting.skip_field();
        narrow(&mut self.readings, |reading| {
            reading.push(&self.clean, self.marks)
        })?;
        Ok(true)
    }

    fn take_line(&mut self, line: &str, lines: &Lines) -> Result {
        let (line, is_inside) = (half_width_line(line)?, self.cutter.is_inside());
        let stripped = match is_inside {
            true => Some(Cow::Borrowed(&*line)),
            false => self.frame.strip(&line, !self.has_begun, self.marks)?,
        };
        let Some(line) = stripped else {
            return Ok(());
        };
        let taken = self.cutter.cut(&line, lines.goes_on(), |mut row| {
            row.line = (!is_inside).then(|| lines.number());
            narrow(&mut self.readings, |reading| reading.push(&row, self.marks))
        });
        if self.has_begun {
            return taken;
        }
        let first = FirstLine::read(&line, self.marks);
        if first.readings.is_empty() {
            taken?;
            self.has_begun = self.readings[0].grid.rows() > 0 || !self.cutter.is_idle();
            return Ok(());
        }
        // Under named walls, empty rows above this line are rows.
        if taken.is_ok() && self.readings[0].grid.rows() > 1 {
            self.has_begun = true;
            return Ok(());
        }
        if first.readings[0].is_only_rival && taken.is_err() {
            return taken;
        }
        if taken.is_err() || first.is_surely_size {
            self.readings.clear();
        }
        self.readings.extend(first.readings);
        self.first_letters = first.letters;
        (self.cutter, self.has_begun) = (RowCutter::new(self.marks), true);
        Ok(())
    }

    fn check_is_complete(&mut self) -> Result {
        self.cutter.nesting.check_is_closed()?;
        let columns = self.readings[0].grid.columns();
        if (self.frame.undecoded_title).is_some_and(|len| columns == len || columns == 0) {
            let error = Error::invalid("a line that may be a row has no known character");
            return Err(error.hint(SAVE_AS_UTF8));
        }
        narrow(&mut self.readings, |reading| {
            reading.check_is_complete(self.marks)
        })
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
            Err(error) => {
                readings.remove(index);
                if readings.iter().all(|reading| reading.is_only_rival) {
                    return Err(first_error.unwrap_or(error));
                }
                first_error.get_or_insert(error);
            }
        }
    }
    Ok(())
}
