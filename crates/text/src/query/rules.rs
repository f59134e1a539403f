//! From the text of a query's rules to its boards.

use std::collections::{BTreeSet, HashMap};

use latpath::{Board, Grid};

use super::blocks::Blocks;
use super::bounds::Bounds;
use super::picture::{add_ends, check_walls};
use super::question::Query;
use super::rule::{Reader, Rule, Value, dimension_clause, is_point, point_at};
use super::sizes::{Case, Sizes, lacks_n};
use super::term::{Interval, Term};
use crate::counter::Counter;
use crate::error::{Error, Result};
use crate::export::Layout;
use crate::input::{Lines, Marks, read_grid};
use crate::message::Message;
use crate::number::{saturate, suggest_range};
use crate::setting::{Setting, Takes};

/// A query's rules once they are read, with coordinates in steps. They fit any size of board.
pub struct Rules {
    typed: Vec<Rule>,
    blocks: Blocks,
    grid: Option<Grid>,
    /// One about the grid, which matters to everything but a plain count.
    doubt: Option<Error>,
    bounds: Option<Bounds>,
    origin: u64,
    dimension: usize,
}

/// The checked rules of a query's boards.
pub struct Boards {
    /// The largest board, with the rules that all share.
    pub largest: Board,
    moving: Vec<Rule>,
}

impl Boards {
    pub fn differ_only_in_size(&self) -> bool {
        self.moving.is_empty()
    }

    /// Whether n is only in terms that are plainly linear.
    pub fn are_linear(&self) -> bool {
        self.moving.iter().all(Rule::is_linear)
    }

    pub fn get(&self, sizes: &Sizes, case @ Case { n, .. }: Case) -> Board {
        let (mut board, sides) = (self.largest.clone(), sizes.sides(case));
        if sides.len() > 0 {
            board = board.with_sides(sides);
        }
        (self.moving.iter()).fold(board, |board, rule| rule.apply(board, n))
    }
}

impl Query<'_> {
    /// The board of a query that has only one, with one start.
    pub fn board(self, counter: &Counter) -> Result<Board> {
        self.check_has_single_paths()?;
        self.check_combination()?;
        let sizes = self.sizes()?;
        if sizes.layout != Layout::Single {
            let setting = self
                .word(Setting::For)
                .map_or(Setting::Size, |_| Setting::For);
            let error = Error::invalid("paths are listed and drawn for one board, not for a range");
            return Err(error.in_value_of(setting));
        }
        let (mut rules, case) = (Rules::read(self, &sizes, counter)?, sizes.nth(0));
        rules.doubt.take().map_or(Ok(()), Err)?;
        rules.check_has_one_start(case.n)?;
        Ok(rules.boards(&sizes, true)?.get(&sizes, case))
    }

    /// The rules that go on a board as they are typed.
    fn typed_rules(&self, dimension: (usize, Option<Setting>)) -> Result<Vec<Rule>> {
        let (origin, mut typed) = (self.origin(), Vec::new());
        let mut reader = Reader {
            origin,
            dimension,
            statistics: HashMap::new(),
        };
        for (&setting, words) in &self.words {
            if setting.spec().is_planar && dimension.0 != 2 {
                let message = Message::naming("{} is only for the plane, but ", &[setting]);
                return Err(
                    Error::invalid(message.then(dimension_clause(dimension))).caused_by(setting)
                );
            }
            let flags = match setting.spec().takes {
                Takes::Grid | Takes::List | Takes::Other => continue,
                Takes::Switch(_) => vec![&words[..]],
                _ => words.chunks_exact(setting.spec().words.len()).collect(),
            };
            for words in flags {
                use Setting::{Band, Length, Values, Where};
                let rule = reader
                    .rule(setting, words)
                    .map_err(|error| match (setting, words) {
                        (Band | Length | Values | Where, [.., range]) => {
                            suggest_range(error, range)
                        }
                        _ => error,
                    });
                typed.push(rule.map_err(|error| error.in_value_of(setting))?);
            }
        }
        Ok(typed)
    }
}

impl Rules {
    pub fn read(query: Query, sizes: &Sizes, counter: &Counter) -> Result<Self> {
        let (origin, is_probability) = (query.origin(), query.has(Setting::Probability));
        let marks = Marks::parse(query.word(Setting::Walls));
        let marks = marks.map_err(|error| error.in_value_of(Setting::Walls))?;
        let dimension = query.dimension();
        let (mut typed, mut blocks, mut bounds) =
            (Vec::new(), Blocks::new(dimension.0, origin), None);
        let all = query.typed_rules(dimension)?;
        let has_signed_values = all
            .iter()
            .any(|each| each.setting == Setting::By && each.is_signed());
        for each in all {
            match (&each.value, each.uses_n()) {
                (_, true) if !sizes.binds_n => {
                    return Err(lacks_n(each.setting).caused_by(each.setting));
                }
                (Value::Place(place), false)
                    if each.setting == Setting::Block && is_point(place) =>
                {
                    blocks.push(&point_at(place, 0))?
                }
                _ => {
                    each.check(
                        sizes,
                        each.is_signed() || each.setting == Setting::Values && has_signed_values,
                    )?;
                    typed.push(each);
                }
            }
        }
        for (setting, list) in query.lists {
            let read = match setting {
                Setting::Bounds => Bounds::read(list, origin).map(|read| bounds = Some(read)),
                _ => blocks.read(list),
            };
            read.map_err(|error| error.caused_by(setting))?;
        }
        let (mut grid, mut doubt) = (None, None);
        if let Some(source) = query.grid {
            let read = read_grid(Lines::new(source), &marks, counter.listener());
            let checked = read.and_then(|picture| {
                add_ends(&picture, &mut typed)?;
                for n in BTreeSet::from(sizes.ends()) {
                    check_walls(&picture, &typed, n, counter)?;
                }
                Ok(picture)
            });
            let picture = checked.map_err(|error| error.caused_by(Setting::Grid))?;
            grid = Some(picture.grid);
            doubt = picture.doubt.map(|doubt| doubt.caused_by(Setting::Grid));
        }
        let is_plain = typed.is_empty() && blocks.is_empty() && bounds.is_none() && !is_probability;
        if let Some(doubt) = doubt.take_if(|_| !is_plain) {
            return Err(doubt);
        }
        Ok(Self {
            typed,
            blocks,
            grid,
            doubt,
            bounds,
            origin,
            dimension: dimension.0,
        })
    }

    fn given(&self, setting: Setting) -> impl Iterator<Item = &Rule> {
        self.typed
            .iter()
            .filter(move |each| each.setting == setting)
    }

    /// Whether rules that fit one board are the same rules on every larger one.
    pub fn suit_larger_boards(&self) -> bool {
        self.bounds.is_none()
    }

    /// Whether a total could be negative, and so is no count.
    pub fn has_signed_total(&self) -> bool {
        self.given(Setting::Total).any(Rule::is_signed)
    }

    /// The value of a statistic that a board's counts by it start at.
    pub fn first_value(&self, n: u64) -> i64 {
        match self.given(Setting::Values).next().map(|rule| &rule.value) {
            Some(Value::Range(values)) if values.low.is_some() => saturate(values.ends(n).0),
            _ => 0,
        }
    }

    /// Gives every n as many values as the one with the most, for a constant whose rows are equally long.
    pub fn even_out_values(&mut self, sizes: &Sizes) -> Result {
        for each in self
            .typed
            .iter_mut()
            .filter(|each| each.setting == Setting::Values)
        {
            if let Value::Range(Interval {
                low,
                high: Some(high),
            }) = &mut each.value
            {
                let low = low.clone().unwrap_or(Term::constant(0));
                let widths = sizes
                    .probes([&low, &*high])?
                    .map(|n| high.at(n) - low.at(n));
                *high = low.clone().plus(widths.max().unwrap_or(0));
            }
        }
        Ok(())
    }

    fn check_has_one_start(&self, n: u64) -> Result {
        let mut first = None;
        for place in self.given(Setting::From).filter_map(Rule::place) {
            let point = point_at(place, n);
            if !is_point(place) || *first.get_or_insert_with(|| point.clone()) != point {
                let message = "paths are listed and drawn for one start, not for several";
                return Err(Error::invalid(message).in_value_of(Setting::From));
            }
        }
        Ok(())
    }

    /// Checks the rules against the largest board. Their last use takes the lists over, to spare a copy.
    pub fn boards(&mut self, sizes: &Sizes, is_last_use: bool) -> Result<Boards> {
        let has = |rule| self.typed.iter().any(|each| each.setting == rule);
        let mut board = match (
            Some(sizes.largest()).filter(|sides| !sides.is_empty()),
            self.grid.take(),
        ) {
            (Some(sides), None) => Board::cuboid(sides.iter().copied()),
            (None, Some(grid)) => Board::from_grid(grid),
            (None, None)
                if [Setting::To, Setting::Stop, Setting::Odds]
                    .into_iter()
                    .any(has) =>
            {
                Board::space(self.dimension)
            }
            (None, None) if has(Setting::Length) => {
                Board::space(self.dimension).target_at(vec![..; self.dimension])
            }
            (None, None) => {
                let settings = [Setting::Size, Setting::Grid, Setting::To];
                let message = Message::naming("a board needs {}, {} or {}", &settings);
                return Err(Error::invalid(message));
            }
            (Some(_), Some(_)) => {
                let error = Error::invalid("a grid has its own size, so it takes no other");
                return Err(error.in_value_of(Setting::Grid));
            }
        };
        let size = board.sides().map(<[u64]>::to_vec);
        let size = size.as_deref();
        board = self.blocks.apply(board, size, is_last_use)?;
        if let Some(bounds) = &mut self.bounds {
            let Some([n, _]) = size else {
                let error = Error::invalid("the plane has no first row to start them at");
                let hint = Message::naming("add {}", &[Setting::Size]);
                return Err(error.hint(hint).in_value_of(Setting::Bounds));
            };
            board = board.bounds(bounds.for_rows(n + 1, is_last_use)?);
        }
        // A setting moves as a whole, because disjoint paths pair their ends by order.
        let uses_n = self.typed.iter().filter(|each| each.uses_n());
        let mut moving_settings = Vec::from_iter(uses_n.map(|each| each.setting));
        moving_settings.dedup();
        let mut moving = Vec::new();
        for each in &self.typed {
            if let Some(size) = size {
                each.check_meets(size, sizes, self.origin)?;
            }
            if moving_settings.contains(&each.setting) {
                moving.push(each.clone());
            } else {
                board = each.apply(board, 0);
            }
        }
        Ok(Boards {
            largest: board,
            moving,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::Source;
    use crate::query::List;

    #[test]
    fn an_error_names_its_rule_as_data() {
        let blame = |fill: fn(&mut Query)| {
            let mut query = Query::new(["3", "3"]);
            fill(&mut query);
            let error = query.board(&Counter::default()).unwrap_err();
            let name_of = |setting| {
                if setting == Setting::Cells {
                    "CELLS"
                } else {
                    "RULE"
                }
            };
            (
                error.setting(),
                error.message().spell(name_of, |name, _| name.to_owned()),
            )
        };
        let (setting, message) = blame(|query| query.add(Setting::Band, ["{} --band"]));
        assert_eq!(setting, Some(Setting::Band));
        assert_eq!(
            message,
            "RULE: expected LO..HI, LO.. or ..HI, found \"{} --band\""
        );

        let (setting, message) = blame(|query| {
            query.add(Setting::Block, ["1,1"]);
            query.add_file(
                Setting::Blocks,
                List::Text(Source::new("first", &b"1 2\n"[..])),
            );
            query.add_file(
                Setting::Blocks,
                List::Pairs("second", &[Some((2, 1)), None, Some((4, 1))]),
            );
        });
        assert_eq!(setting, Some(Setting::Blocks));
        assert!(
            message.starts_with("second:3: point (4, 1)") && message.ends_with("add CELLS"),
            "{message}"
        );
    }
}
