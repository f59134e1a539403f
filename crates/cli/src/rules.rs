//! From the rule flags and their files to a board.

use std::path::{Path, PathBuf};

use latpath::Board;

use crate::args::{BoardArgs, RuleArgs};
use crate::failure::{Failure, Outcome};
use crate::input::{Column, Lines, Records, half_width, read_grid};
use crate::number::{Quantity, saturate};
use crate::sizes::split_range;
use crate::text::{counted, quoted};

const X: Quantity = Quantity::coordinate("x");
const Y: Quantity = Quantity::coordinate("y");
const POINT: [Column; 2] = [(X, &["row"]), (Y, &["column", "col"])];
const BOUND: [Column; 2] = [
    (Quantity::coordinate("lo"), &["low"]),
    (Quantity::coordinate("hi"), &["high"]),
];

/// Pairs from one flag or file, each with its line number in a file.
struct Listing {
    name: String,
    pairs: Vec<([i128; 2], Option<u64>)>,
}

impl Listing {
    fn from_flag(name: &str, values: &[String]) -> Outcome<Self> {
        let pairs = values.iter().map(|text| Ok((parse_point(text)?, None)));
        let pairs = pairs
            .collect::<Outcome<_>>()
            .map_err(|failure| failure.at(name))?;
        Ok(Self {
            name: name.to_owned(),
            pairs,
        })
    }

    fn from_file(path: &Path, columns: [Column; 2]) -> Outcome<Self> {
        let (mut records, mut pairs) = (Records::new(Lines::open(path)?, columns), Vec::new());
        while let Some(pair) = records.next()? {
            let too_long = |_| {
                records.lines.blame(Failure::too_large(
                    "the list needs more memory than the system grants",
                ))
            };
            pairs.try_reserve(1).map_err(too_long)?;
            pairs.push((pair, Some(records.lines.number())));
        }
        Ok(Self {
            name: records.lines.name().to_owned(),
            pairs,
        })
    }
}

pub struct Rules {
    /// Where coordinates start: 1 with `--cells`.
    origin: u64,
    knights: Listing,
    blocks: Vec<Listing>,
    bounds: Option<Listing>,
    band: Option<(i64, i64)>,
    no_cross: bool,
    diagonal_steps: bool,
    grid: Option<PathBuf>,
}

impl Rules {
    /// `queries_on_stdin` says that stdin is already taken.
    pub fn read(args: &RuleArgs, queries_on_stdin: bool) -> Outcome<Self> {
        let files = args.blocks.iter().chain(&args.bounds).chain(&args.grid);
        if files.filter(|path| *path == Path::new("-")).count() + usize::from(queries_on_stdin) > 1
        {
            let taken_by = if queries_on_stdin {
                "the queries, since N and M are missing"
            } else {
                "another file"
            };
            return Err(Failure::bad(format!(
                "\"-\" cannot be read: stdin holds {taken_by}"
            )));
        }
        let (knights, band) = (
            Listing::from_flag("--knight", &args.knight)?,
            args.band.as_deref().map(parse_band),
        );
        let band = band.transpose().map_err(|failure| failure.at("--band"))?;
        let files = args
            .blocks
            .iter()
            .map(|path| Listing::from_file(path, POINT));
        Ok(Self {
            origin: args.cells.into(),
            knights,
            blocks: std::iter::once(Listing::from_flag("--block", &args.block))
                .chain(files)
                .collect::<Outcome<_>>()?,
            bounds: args
                .bounds
                .as_deref()
                .map(|path| Listing::from_file(path, BOUND))
                .transpose()?,
            band,
            no_cross: args.no_cross,
            diagonal_steps: args.diagonal_steps,
            grid: args.grid.clone(),
        })
    }

    /// The board of `--grid`, if there is one.
    pub fn grid_board(&self) -> Outcome<Option<Board>> {
        let board = |path: &Path| self.apply(Board::from_grid(read_grid(Lines::open(path)?)?));
        self.grid.as_deref().map(board).transpose()
    }

    /// The board whose target is (n, m), in steps.
    pub fn board(&self, (n, m): (u64, u64)) -> Outcome<Board> {
        self.apply(Board::new(n, m))
    }

    fn apply(&self, mut board: Board) -> Outcome<Board> {
        let shifted = |&(pair, _): &([i128; 2], _)| {
            pair.map(|value| saturate(value.saturating_sub(self.origin.into())))
        };
        let size = board.size();
        for [x, y] in self.knights.pairs.iter().map(shifted) {
            board = board.knight(x, y);
        }
        for Listing { name, pairs } in &self.blocks {
            for &(point, line) in pairs {
                let place = || line.map_or_else(|| name.clone(), |line| format!("{name}:{line}"));
                self.check_on_board(point, size)
                    .map_err(|failure| failure.at(place()))?;
            }
            board = board.blocks(pairs.iter().map(shifted).map(|[x, y]| (x as u64, y as u64)));
        }
        if let Some(Listing { name, pairs }) = &self.bounds {
            if pairs.len() as u64 != size.0 + 1 {
                let (expected, found) = (counted(size.0 + 1, "line"), pairs.len());
                return Err(Failure::bad(format!(
                    "expected {expected} of bounds, one for each row, found {found}"
                ))
                .at(name));
            }
            board = board.bounds(pairs.iter().map(shifted).map(<(i64, i64)>::from));
        }
        if let Some((low, high)) = self.band {
            board = board.band(low..=high);
        }
        board = if self.no_cross {
            board.no_cross()
        } else {
            board
        };
        Ok(if self.diagonal_steps {
            board.diagonal_steps()
        } else {
            board
        })
    }

    fn check_on_board(&self, [x, y]: [i128; 2], (n, m): (u64, u64)) -> Outcome {
        let first = i128::from(self.origin);
        let axes = [
            ('x', x, first + i128::from(n)),
            ('y', y, first + i128::from(m)),
        ];
        let Some((axis, _, last)) = axes
            .into_iter()
            .find(|&(_, value, last)| value < first || value > last)
        else {
            return Ok(());
        };
        let hint = match self.origin {
            0 => "if sizes count cells and coordinates start at 1, add --cells",
            _ => "--cells makes coordinates start at 1",
        };
        Err(Failure::bad(format!(
            "point ({x}, {y}) is off the board: {axis} must be {first} to {last}"
        ))
        .hint(hint))
    }
}

/// The board of a command that takes no ranges and no queries.
pub fn one_board(args: &BoardArgs) -> Outcome<Board> {
    let origin = u64::from(args.rules.cells);
    let side = |text: &Option<String>, name| {
        text.as_deref().map_or(Ok(0), |text| {
            Outcome::Ok(Quantity::size(name, origin).parse_unsigned(text)? - origin)
        })
    };
    let size = (side(&args.n, "n")?, side(&args.m, "m")?);
    let rules = Rules::read(&args.rules, false)?;
    rules.grid_board()?.map_or_else(|| rules.board(size), Ok)
}

fn parse_point(text: &str) -> Outcome<[i128; 2]> {
    let point: String = text.chars().map(half_width).collect();
    let point = point.trim();
    let point = point
        .strip_prefix('(')
        .and_then(|inner| inner.strip_suffix(')'))
        .unwrap_or(point);
    match point.split(',').collect::<Vec<_>>()[..] {
        [x, y] => Ok([X.parse(x)?, Y.parse(y)?]),
        _ => Err(Failure::bad(format!(
            "expected a point X,Y such as 3,4, found {}",
            quoted(text)
        ))),
    }
}

fn parse_band(text: &str) -> Outcome<(i64, i64)> {
    let expected = || {
        Failure::bad(format!(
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
        return Err(Failure::bad(format!(
            "the band {} is empty: LO is above HI",
            quoted(text)
        )));
    }
    Ok((saturate(low), saturate(high)))
}
