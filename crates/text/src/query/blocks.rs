//! Blocked points at 17 bytes each, with where they were written.

use latpath::Board;

use super::list::List;
use super::rule::off_board;
use super::term::is_within_limit;
use crate::error::{Error, Result};
use crate::input::Column;
use crate::memory;
use crate::number::Quantity;
use crate::setting::Setting;

const COLUMNS: [Column; 2] = [
    (Quantity::coordinate("x"), &["row"]),
    (Quantity::coordinate("y"), &["column", "col"]),
];

/// The points that were given one by one, and then those of each list.
pub struct Blocks {
    /// In steps.
    points: Vec<(i64, i64)>,
    lists: Vec<ListedPoints>,
    origin: u64,
}

struct ListedPoints {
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

    pub fn is_empty(&self) -> bool {
        self.points.is_empty()
    }

    pub fn read(&mut self, list: List) -> Result {
        let mut listed = ListedPoints {
            name: list.name(),
            start: self.points.len(),
            lines: LineNumbers::default(),
        };
        list.read(COLUMNS, false, self.origin, |point, line| {
            memory::push(&mut self.points, point).and_then(|()| listed.lines.push(line))
        })?;
        self.lists.push(listed);
        Ok(())
    }

    /// Blocks the points on a board of this size, or on the plane. Their last use takes them away, to
    /// spare a copy.
    pub fn apply(
        &mut self,
        mut board: Board,
        size: Option<(u64, u64)>,
        is_last_use: bool,
    ) -> Result<Board> {
        for (index, &point) in self.points.iter().enumerate() {
            self.check(point, size)
                .map_err(|error| self.blame(index, error))?;
        }
        let mut points = if is_last_use {
            std::mem::take(&mut self.points)
        } else {
            memory::copy(&self.points)?
        };
        for (x, y) in points.extract_if(.., |&mut (x, y)| x < 0 || y < 0) {
            board = board.block_area(x, y);
        }
        Ok(board.blocks(points.into_iter().map(|(x, y)| (x as u64, y as u64))))
    }

    fn check(&self, (x, y): (i64, i64), size: Option<(u64, u64)>) -> Result {
        let is_within = |value: i64, side| u64::try_from(value).is_ok_and(|value| value <= side);
        let as_typed = |steps: i64| match steps {
            i64::MIN => "under -1e18".to_owned(),
            i64::MAX => "over 1e18".to_owned(),
            _ => (steps + self.origin as i64).to_string(),
        };
        let name = || format!("point ({}, {})", as_typed(x), as_typed(y));
        match size {
            Some((n, _)) if !is_within(x, n) => Err(off_board(&name(), 'x', n, self.origin)),
            Some((_, m)) if !is_within(y, m) => Err(off_board(&name(), 'y', m, self.origin)),
            None if !is_within_limit(x.into()) || !is_within_limit(y.into()) => Err(
                Error::too_large(format!("{} is past the limit of 1e18", name())),
            ),
            _ => Ok(()),
        }
    }

    fn blame(&self, index: usize, error: Error) -> Error {
        match self.lists.iter().rfind(|list| list.start <= index) {
            Some(ListedPoints { name, start, lines }) => error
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
