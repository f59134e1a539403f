//! From the text of a query's rules to a board.

use latpath::{Board, Grid};

use super::blocks::Blocks;
use super::question::Query;
use super::sizes::split_range;
use crate::characters::half_width;
use crate::counter::Counter;
use crate::error::{Error, Result};
use crate::input::{Column, Lines, Marks, Records, Source, read_grid};
use crate::memory;
use crate::message::{Message, Setting};
use crate::number::{Quantity, in_steps, saturate};
use crate::wording::{counted, quoted};

const BOUND_COLUMNS: [Column; 2] = [
    (Quantity::coordinate("lo"), &["low"]),
    (Quantity::coordinate("hi"), &["high"]),
];

/// A query's rules once they are read, with coordinates in steps. They fit any size of board.
pub struct Rules {
    knights: Vec<(i64, i64)>,
    blocks: Blocks,
    grid: Option<Grid>,
    band: Option<(i64, i64)>,
    no_cross: bool,
    bounds: Option<Bounds>,
    diagonal_steps: bool,
}

struct Bounds {
    name: String,
    rows: Vec<(i64, i64)>,
}

impl Query<'_> {
    /// The board of a query that has one size or a grid.
    pub fn board(self, counter: &Counter) -> Result<Board> {
        let origin = self.origin();
        let side = |text, name| {
            Result::<_>::Ok(Quantity::size(name, origin).parse_unsigned(text)? - origin)
        };
        let size = match &self.size {
            Some((n, m)) => Some((side(n, "n")?, side(m, "m")?)),
            None => None,
        };
        Rules::read(self, counter)?.into_board(size)
    }
}

impl Rules {
    pub fn read(query: Query, counter: &Counter) -> Result<Self> {
        let origin = query.origin();
        // No `..` here or in `build`, so that a new rule cannot be ignored.
        let Query {
            size: _,
            cells: _,
            knights,
            blocks,
            block_lists,
            grid,
            walls,
            band,
            no_cross,
            bounds,
            diagonal_steps,
        } = query;
        if walls.is_some() && grid.is_none() {
            let message = Message::naming("{} needs {}", &[Setting::Walls, Setting::Grid]);
            return Err(Error::invalid(message).caused_by(Setting::Walls));
        }
        let marks =
            Marks::parse(walls.as_deref()).map_err(|error| error.in_value_of(Setting::Walls))?;
        let knights = parse_points(&knights, origin, Setting::Knight)?;
        let band = band.as_deref().map(parse_band).transpose();
        let band = band.map_err(|error| error.in_value_of(Setting::Band))?;
        let mut blocks = Blocks::new(parse_points(&blocks, origin, Setting::Block)?, origin);
        for list in block_lists {
            blocks
                .read(list, counter.listener())
                .map_err(|error| error.caused_by(Setting::Blocks))?;
        }
        let bounds = bounds
            .map(|source| Bounds::read(source, origin))
            .transpose();
        let bounds = bounds.map_err(|error| error.caused_by(Setting::Bounds))?;
        let grid = grid
            .map(|source| read_grid(Lines::new(source), &marks, counter.listener()))
            .transpose();
        let grid = grid.map_err(|error| error.caused_by(Setting::Grid))?;
        Ok(Self {
            knights,
            blocks,
            grid,
            band,
            no_cross,
            bounds,
            diagonal_steps,
        })
    }

    /// One of many boards, with this target.
    pub fn board(&mut self, size: (u64, u64)) -> Result<Board> {
        self.build(Some(size), false)
    }

    /// The only board, with this target or else the grid's. It takes over the lists.
    pub fn into_board(mut self, size: Option<(u64, u64)>) -> Result<Board> {
        self.build(size, true)
    }

    fn build(&mut self, size: Option<(u64, u64)>, is_last_use: bool) -> Result<Board> {
        let Self {
            knights,
            blocks,
            grid,
            band,
            no_cross,
            bounds,
            diagonal_steps,
        } = self;
        let mut board = match (size, grid.take()) {
            (Some((n, m)), None) => Board::new(n, m),
            (None, Some(grid)) => Board::from_grid(grid),
            (None, None) => return Err(Error::invalid("a board needs a size or a grid")),
            (Some(_), Some(_)) => {
                let error = Error::invalid("a grid has its own size, so it takes no N and M");
                return Err(error.in_value_of(Setting::Grid));
            }
        };
        let size = board.size();
        for &(x, y) in knights.iter() {
            board = board.knight(x, y);
        }
        board = board.blocks(blocks.on_board(size, is_last_use)?);
        if let Some(bounds) = bounds {
            board = board.bounds(bounds.for_rows(size.0 + 1, is_last_use)?);
        }
        if let Some((low, high)) = *band {
            board = board.band(low..=high);
        }
        if *no_cross {
            board = board.no_cross();
        }
        if *diagonal_steps {
            board = board.diagonal_steps();
        }
        Ok(board)
    }
}

impl Bounds {
    fn read(source: Source, origin: u64) -> Result<Self> {
        let (name, mut rows) = (source.name.clone(), Vec::new());
        let mut records = Records::new(Lines::new(source), BOUND_COLUMNS);
        while let Some(row) = records.next()? {
            memory::push(&mut rows, in_steps(row, origin)).map_err(|error| records.blame(error))?;
        }
        Ok(Self { name, rows })
    }

    fn for_rows(&mut self, rows: u64, is_last_use: bool) -> Result<Vec<(i64, i64)>> {
        if self.rows.len() as u64 != rows {
            let (expected, found) = (counted(rows, "line"), self.rows.len());
            let message = format!("expected {expected} of bounds, one for each row, found {found}");
            return Err(Error::invalid(message)
                .at(self.name.as_str())
                .caused_by(Setting::Bounds));
        }
        if is_last_use {
            Ok(std::mem::take(&mut self.rows))
        } else {
            memory::copy(&self.rows)
        }
    }
}

fn parse_points(texts: &[String], origin: u64, setting: Setting) -> Result<Vec<(i64, i64)>> {
    let mut points = Vec::new();
    for text in texts {
        let point = parse_point(text).map_err(|error| error.in_value_of(setting))?;
        points.push(in_steps(point, origin));
    }
    Ok(points)
}

fn parse_point(text: &str) -> Result<[i128; 2]> {
    let point: String = text.chars().map(half_width).collect();
    let point = point.trim();
    let point = point
        .strip_prefix('(')
        .and_then(|inner| inner.strip_suffix(')'))
        .unwrap_or(point);
    match point.split(',').collect::<Vec<_>>()[..] {
        [x, y] => Ok([
            Quantity::coordinate("x").parse(x)?,
            Quantity::coordinate("y").parse(y)?,
        ]),
        _ => Err(Error::invalid(format!(
            "expected a point X,Y such as 3,4, found {}",
            quoted(text)
        ))),
    }
}

fn parse_band(text: &str) -> Result<(i64, i64)> {
    let expected = || {
        Error::invalid(format!(
            "expected LO..HI, LO.. or ..HI, found {}",
            quoted(text)
        ))
    };
    let (low, high) = split_range(text).ok_or_else(expected)?;
    let end = |text: &str, name, open| {
        if text.is_empty() {
            Ok(open)
        } else {
            Quantity::coordinate(name).parse(text)
        }
    };
    let (low, high) = (end(low, "LO", i128::MIN)?, end(high, "HI", i128::MAX)?);
    if low > high {
        return Err(Error::invalid(format!(
            "the band {} is empty: LO is above HI",
            quoted(text)
        )));
    }
    Ok((saturate(low), saturate(high)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_error_names_its_rule_as_data() {
        let blame = |query: Query| {
            let size = Some(("3".into(), "3".into()));
            let error = Query { size, ..query }
                .board(&Counter::default())
                .unwrap_err();
            let name_of = |setting| {
                if setting == Setting::Cells {
                    "CELLS"
                } else {
                    "RULE"
                }
            };
            (error.setting(), error.message().spell(name_of))
        };
        let (setting, message) = blame(Query {
            band: Some("{} --band".into()),
            ..Query::default()
        });
        assert_eq!(setting, Some(Setting::Band));
        assert_eq!(
            message,
            "RULE: expected LO..HI, LO.. or ..HI, found \"{} --band\""
        );

        let (setting, message) = blame(Query {
            blocks: vec!["1,1".into()],
            block_lists: vec![
                Source::new("first", &b"1 2\n"[..]),
                Source::new("second", &b"2 1\n\n4 1\n"[..]),
            ],
            ..Query::default()
        });
        assert_eq!(setting, Some(Setting::Blocks));
        assert!(
            message.starts_with("second:3: point (4, 1)") && message.ends_with("add CELLS"),
            "{message}"
        );
    }
}
