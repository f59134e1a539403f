//! Blocked points at 17 bytes each, with where they were written.

use crate::error::{Error, Result};
use crate::input::{Column, Lines, Records, Source};
use crate::memory;
use crate::message::{Listener, Message, Notice, Setting};
use crate::number::{Quantity, in_steps};

const COLUMNS: [Column; 2] = [
    (Quantity::coordinate("x"), &["row"]),
    (Quantity::coordinate("y"), &["column", "col"]),
];

/// The points that were given one by one, and then those of each list.
pub struct Blocks {
    /// In steps.
    points: Vec<(i64, i64)>,
    lists: Vec<List>,
    origin: u64,
}

struct List {
    name: String,
    /// The index of its first point.
    start: usize,
    lines: LineNumbers,
}

/// Rising numbers as their differences. A byte of 255 adds to the next one.
#[derive(Default)]
struct LineNumbers {
    differences: Vec<u8>,
    last: u64,
}

impl LineNumbers {
    fn push(&mut self, line: u64) -> Result {
        loop {
            let difference = u8::try_from(line - self.last).unwrap_or(u8::MAX);
            memory::push(&mut self.differences, difference)?;
            self.last += u64::from(difference);
            if difference < u8::MAX {
                return Ok(());
            }
        }
    }

    fn get(&self, index: usize) -> u64 {
        let numbers = self.differences.split_inclusive(|&byte| byte < u8::MAX);
        numbers
            .take(index + 1)
            .flatten()
            .map(|&byte| u64::from(byte))
            .sum()
    }
}

impl Blocks {
    /// `points` are in steps, and `origin` is where the lists' coordinates start.
    pub fn new(points: Vec<(i64, i64)>, origin: u64) -> Self {
        Self {
            points,
            lists: Vec::new(),
            origin,
        }
    }

    pub fn read(&mut self, source: Source, listener: &Listener) -> Result {
        let mut list = List {
            name: source.name.clone(),
            start: self.points.len(),
            lines: LineNumbers::default(),
        };
        let mut records = Records::new(Lines::new(source), COLUMNS);
        while let Some(point) = records.next()? {
            memory::push(&mut self.points, in_steps(point, self.origin))
                .and_then(|()| list.lines.push(records.line_number()))
                .map_err(|error| records.blame(error))?;
        }
        if records.starts_like_header() && self.points.len() > list.start + 1 {
            let doubt = "the first line is read as a point; if it is pandas' header, name the columns x and y";
            listener(Notice::Warning(format!("{}: {doubt}", list.name).into()));
        }
        self.lists.push(list);
        Ok(())
    }

    /// The points for a board of this size. Its last use takes them away, to spare a copy.
    pub fn on_board(
        &mut self,
        (n, m): (u64, u64),
        is_last_use: bool,
    ) -> Result<impl Iterator<Item = (u64, u64)> + use<>> {
        let is_within = |value: i64, side| u64::try_from(value).is_ok_and(|value| value <= side);
        for (index, &(x, y)) in self.points.iter().enumerate() {
            if !is_within(x, n) {
                return Err(self.off_board(index, 'x', n));
            }
            if !is_within(y, m) {
                return Err(self.off_board(index, 'y', m));
            }
        }
        let points = if is_last_use {
            std::mem::take(&mut self.points)
        } else {
            memory::copy(&self.points)?
        };
        Ok(points.into_iter().map(|(x, y)| (x as u64, y as u64)))
    }

    fn off_board(&self, index: usize, axis: char, side: u64) -> Error {
        let as_typed = |steps: i64| match steps {
            i64::MIN => "under -1e18".to_owned(),
            i64::MAX => "over 1e18".to_owned(),
            _ => (steps + self.origin as i64).to_string(),
        };
        let [x, y] = <[i64; 2]>::from(self.points[index]).map(as_typed);
        let (first, last) = (self.origin, self.origin + side);
        let hint = match self.origin {
            0 => "if sizes count cells and coordinates start at 1, add {}",
            _ => "{} makes coordinates start at 1",
        };
        let message =
            format!("point ({x}, {y}) is off the board: {axis} must be {first} to {last}");
        let error = Error::invalid(message).hint(Message::naming(hint, &[Setting::Cells]));
        match self.lists.iter().rfind(|list| list.start <= index) {
            Some(List { name, start, lines }) => error
                .at(format!("{name}:{}", lines.get(index - start)))
                .caused_by(Setting::Blocks),
            None => error.in_value_of(Setting::Block),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn line_numbers_survive_any_gap() {
        let lines = [1, 1, 2, 256, 511, 767, 767, 1277, 100_000];
        let mut numbers = LineNumbers::default();
        for line in lines {
            numbers.push(line).unwrap();
        }
        assert_eq!(std::array::from_fn(|index| numbers.get(index)), lines);
    }
}
