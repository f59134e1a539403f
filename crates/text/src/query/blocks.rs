//! Blocked points, at 17 bytes each in the plane, with where they were written.

use latpath::Board;
use latpath::expr::axis_name;

use super::list::List;
use super::rule::off_board;
use super::term::is_within_limit;
use crate::error::{Error, Result};
use crate::memory;
use crate::number::Quantity;
use crate::setting::Setting;

/// What a header may call each axis besides its own name.
const ALIASES: [&[&str]; 4] = [&["row", "x1"], &["column", "col", "x2"], &["x3"], &["x4"]];

/// The points that were given one by one, and then those of each list.
pub struct Blocks {
    /// In steps. On a line y is 0.
    points: Vec<(i64, i64)>,
    /// The coordinates after y, point by point.
    further: Vec<i64>,
    dimension: usize,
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
    /// `origin` is where the lists' coordinates start.
    pub fn new(dimension: usize, origin: u64) -> Self {
        Self {
            points: Vec::new(),
            further: Vec::new(),
            dimension,
            lists: Vec::new(),
            origin,
        }
    }

    /// The point is in steps.
    #[inline]
    pub fn push(&mut self, point: &[i64]) -> Result {
        memory::push(
            &mut self.points,
            (point[0], point.get(1).copied().unwrap_or(0)),
        )?;
        (point.iter().skip(2)).try_for_each(|&value| memory::push(&mut self.further, value))
    }

    fn point(&self, index: usize) -> impl Iterator<Item = i64> + Clone {
        let (each, (x, y)) = (self.dimension.saturating_sub(2), self.points[index]);
        let further = self.further[index * each..][..each].iter().copied();
        [x, y].into_iter().take(self.dimension).chain(further)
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
        let column = |axis| {
            let aliases = ALIASES.get(axis).copied().unwrap_or_default();
            (
                Quantity::coordinate(axis_name(axis, self.dimension)),
                aliases,
            )
        };
        let columns = Vec::from_iter((0..self.dimension).map(column));
        list.read(&columns, false, self.origin, |point, line| {
            self.push(point).and_then(|()| listed.lines.push(line))
        })?;
        self.lists.push(listed);
        Ok(())
    }

    /// Blocks the points on a board of this size, or in a whole space. Their last use takes them away, to
    /// spare a copy.
    pub fn apply(
        &mut self,
        mut board: Board,
        sides: Option<&[u64]>,
        is_last_use: bool,
    ) -> Result<Board> {
        for index in 0..self.points.len() {
            self.check(self.point(index), sides)
                .map_err(|error| self.blame(index, error))?;
        }
        if self.dimension != 2 {
            return Ok((0..self.points.len())
                .fold(board, |board, index| board.block_at(self.point(index))));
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

    fn check(&self, point: impl Iterator<Item = i64> + Clone, sides: Option<&[u64]>) -> Result {
        let as_typed = |steps: i64| match steps {
            i64::MIN => "under -1e18".to_owned(),
            i64::MAX => "over 1e18".to_owned(),
            _ => (steps + self.origin as i64).to_string(),
        };
        let name = || {
            format!(
                "point ({})",
                Vec::from_iter(point.clone().map(as_typed)).join(", ")
            )
        };
        for (axis, value) in point.clone().enumerate() {
            match sides.map(|sides| sides[axis]) {
                Some(side) if !u64::try_from(value).is_ok_and(|value| value <= side) => {
                    return Err(off_board(
                        &name(),
                        axis_name(axis, self.dimension),
                        side,
                        self.origin,
                    ));
                }
                None if !is_within_limit(value.into()) => {
                    return Err(Error::too_large(format!(
                        "{} is past the limit of 1e18",
                        name()
                    )));
                }
                _ => {}
            }
        }
        Ok(())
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
