//! From the text of a query's rules to its boards.

use std::collections::{BTreeSet, HashMap};

use latpath::{Board, Grid, Statistic};

use super::blocks::Blocks;
use super::bounds::Bounds;
use super::picture::{add_ends, check_walls};
use super::question::Query;
use super::rule::{Reader, Rule, Typed, is_point, point_at};
use super::sizes::{Case, Sizes, lacks_n};
use super::term::{Interval, Term};
use crate::counter::Counter;
use crate::error::{Error, Result};
use crate::export::Layout;
use crate::input::{Lines, Marks, read_grid};
use crate::message::{Message, Setting};

/// A query's rules once they are read, with coordinates in steps. They fit any size of board.
pub struct Rules {
    typed: Vec<Typed>,
    blocks: Blocks,
    grid: Option<Grid>,
    /// One about the grid, which matters to everything but a plain count.
    doubt: Option<Error>,
    bounds: Option<Bounds>,
    origin: u64,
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

    pub fn get(&self, Case { n, size }: Case) -> Board {
        let mut board = self.largest.clone();
        if let Some((rows, columns)) = size {
            board = board.with_size(rows, columns);
        }
        (self.moving.iter()).fold(board, |board, rule| rule.apply(board, n))
    }
}

impl Query<'_> {
    /// The board of a query that has only one, with one start and one target.
    pub fn board(self, counter: &Counter) -> Result<Board> {
        self.check_has_single_paths()?;
        self.check_combination(false)?;
        let sizes = self.sizes()?;
        if sizes.layout != Layout::Single {
            let setting = self.for_n.as_ref().map_or(Setting::Size, |_| Setting::For);
            let error = Error::invalid("paths are listed and drawn for one board, not for a range");
            return Err(error.in_value_of(setting));
        }
        let (mut rules, case) = (Rules::read(self, &sizes, counter)?, sizes.nth(0));
        rules.doubt.take().map_or(Ok(()), Err)?;
        rules.check_has_one_end(Setting::From, "start", case.n)?;
        rules.check_has_one_end(Setting::To, "target", case.n)?;
        Ok(rules.boards(&sizes, true)?.get(case))
    }

    fn typed_rules(&self) -> Result<Vec<Typed>> {
        // No `..`, so that a new rule cannot be ignored.
        let Self {
            // These choose the boards, or what is done with their counts.
            size: _,
            for_n: _,
            cells: _,
            probability: _,
            // `Rules::read` takes the files.
            block_lists: _,
            grid: _,
            walls: _,
            bounds: _,
            knights,
            blocks,
            band,
            no_cross,
            diagonal_steps,
            steps,
            keep,
            starts,
            targets,
            waypoints,
            length,
            avoid,
            limits,
            weights,
            total,
            by,
            values,
            disjoint,
            complement,
        } = self;
        let mut list = RuleList {
            reader: Reader {
                origin: self.origin(),
            },
            typed: Vec::new(),
            statistics: HashMap::new(),
        };
        list.add(Setting::Knight, knights, Reader::point, Rule::Knight)?;
        list.add(Setting::Band, band, Reader::band, Rule::Band)?;
        list.add(Setting::Block, blocks, Reader::area, Rule::Block)?;
        list.add(Setting::Steps, steps, Reader::steps, Rule::Steps)?;
        list.add(Setting::Keep, keep, Reader::condition, Rule::Keep)?;
        list.add(Setting::From, starts, Reader::area, Rule::From)?;
        list.add(Setting::To, targets, Reader::area, Rule::To)?;
        list.add(Setting::Via, waypoints, Reader::point, Rule::Via)?;
        list.add(Setting::Length, length, Reader::length, Rule::Length)?;
        list.add_statistics(Setting::Avoid, avoid, Rule::Avoid)?;
        list.add_pairs(Setting::Where, limits, Reader::values, Rule::Where)?;
        list.add_pairs(Setting::Weight, weights, Reader::weight, Rule::Weight)?;
        list.add_statistics(Setting::Total, total, Rule::Total)?;
        list.add_statistics(Setting::By, by, Rule::By)?;
        list.add(Setting::Values, values, Reader::values, Rule::Values)?;
        list.switch(Setting::NoCross, *no_cross, Board::no_cross);
        list.switch(
            Setting::DiagonalSteps,
            *diagonal_steps,
            Board::diagonal_steps,
        );
        list.switch(Setting::Disjoint, *disjoint, Board::disjoint);
        list.switch(Setting::Complement, *complement, Board::complement);
        Ok(list.typed)
    }
}

struct RuleList {
    reader: Reader,
    typed: Vec<Typed>,
    /// By their text, since each takes an automaton to read.
    statistics: HashMap<String, Statistic>,
}

impl RuleList {
    fn statistic(&mut self, setting: Setting, text: &str) -> Result<Statistic> {
        if let Some(known) = self.statistics.get(text) {
            return Ok(known.clone());
        }
        // `area` is no pattern.
        if self.statistics.len() > Board::MAX_PATTERNS {
            let message = format!(
                "the statistics are past the limit of {} patterns",
                Board::MAX_PATTERNS
            );
            return Err(Error::too_large(message)
                .hint("join those to avoid with |, as in DDD|RRR")
                .in_value_of(setting));
        }
        let statistic =
            (self.reader.statistic(text)).map_err(|error| error.in_value_of(setting))?;
        self.statistics.insert(text.to_owned(), statistic.clone());
        Ok(statistic)
    }

    fn add_statistics<'a>(
        &mut self,
        setting: Setting,
        texts: impl IntoIterator<Item = &'a String>,
        rule: fn(Statistic) -> Rule,
    ) -> Result {
        for text in texts {
            let statistic = self.statistic(setting, text)?;
            self.push(setting, text, rule(statistic));
        }
        Ok(())
    }

    fn add<'a, T>(
        &mut self,
        setting: Setting,
        texts: impl IntoIterator<Item = &'a String>,
        read: fn(Reader, &str) -> Result<T>,
        rule: impl Fn(T) -> Rule,
    ) -> Result {
        for text in texts {
            let value = read(self.reader, text).map_err(|error| error.in_value_of(setting))?;
            self.push(setting, text, rule(value));
        }
        Ok(())
    }

    /// For rules of a statistic and a second word.
    fn add_pairs<T>(
        &mut self,
        setting: Setting,
        pairs: &[(String, String)],
        read: fn(Reader, &str) -> Result<T>,
        rule: fn(Statistic, T) -> Rule,
    ) -> Result {
        for (statistic, text) in pairs {
            let statistic = self.statistic(setting, statistic)?;
            self.add(setting, [text], read, |value| {
                rule(statistic.clone(), value)
            })?;
        }
        Ok(())
    }

    fn switch(&mut self, setting: Setting, is_on: bool, turn_on: fn(Board) -> Board) {
        if is_on {
            self.push(setting, "", Rule::Switch(turn_on));
        }
    }

    fn push(&mut self, setting: Setting, text: &str, rule: Rule) {
        let text = text.to_owned();
        self.typed.push(Typed {
            rule,
            setting,
            text,
        });
    }
}

impl Rules {
    pub fn read(query: Query, sizes: &Sizes, counter: &Counter) -> Result<Self> {
        let origin = query.origin();
        let marks = Marks::parse(query.walls.as_deref());
        let marks = marks.map_err(|error| error.in_value_of(Setting::Walls))?;
        let (mut typed, mut points) = (Vec::new(), Vec::new());
        for each in query.typed_rules()? {
            match (&each.rule, each.rule.uses_n()) {
                (_, true) if !sizes.binds_n => {
                    return Err(lacks_n(each.setting).caused_by(each.setting));
                }
                (Rule::Block(place), false) if is_point(place) => points.push(point_at(place, 0)),
                _ => {
                    each.check(sizes.ends())?;
                    typed.push(each);
                }
            }
        }
        let mut blocks = Blocks::new(points, origin);
        for list in query.block_lists {
            blocks
                .read(list)
                .map_err(|error| error.caused_by(Setting::Blocks))?;
        }
        let bounds = (query.bounds.map(|source| Bounds::read(source, origin))).transpose();
        let bounds = bounds.map_err(|error| error.caused_by(Setting::Bounds))?;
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
        let is_plain =
            typed.is_empty() && blocks.is_empty() && bounds.is_none() && !query.probability;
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
        })
    }

    fn given(&self, setting: Setting) -> impl Iterator<Item = &Rule> {
        let given = self
            .typed
            .iter()
            .filter(move |each| each.setting == setting);
        given.map(|each| &each.rule)
    }

    /// Whether rules that fit one board are the same rules on every larger one.
    pub fn suit_larger_boards(&self) -> bool {
        self.bounds.is_none()
    }

    /// The value of a statistic that a board's counts by it start at.
    pub fn first_value(&self, n: u64) -> u64 {
        match self.given(Setting::Values).next() {
            Some(Rule::Values(values)) => values.ends(n).0.max(0) as u64,
            _ => 0,
        }
    }

    /// Gives every n as many values as the one with the most, for a constant whose rows are equally long.
    pub fn even_out_values(&mut self, ends: [u64; 2]) {
        for each in &mut self.typed {
            if let Rule::Values(Interval {
                low,
                high: Some(high),
            }) = &mut each.rule
            {
                let low = low.unwrap_or(Term::constant(0));
                let [first, last] = ends.map(|n| high.at(n) - low.at(n));
                *high = low.plus(first.max(last));
            }
        }
    }

    fn check_has_one_end(&self, setting: Setting, noun: &str, n: u64) -> Result {
        let mut first = None;
        for place in self.given(setting).filter_map(Rule::place) {
            let point = point_at(place, n);
            if !is_point(place) || *first.get_or_insert(point) != point {
                let message = format!("paths are listed and drawn for one {noun}, not for several");
                return Err(Error::invalid(message).in_value_of(setting));
            }
        }
        Ok(())
    }

    /// Checks the rules against the largest board. Their last use takes the lists over, to spare a copy.
    pub fn boards(&mut self, sizes: &Sizes, is_last_use: bool) -> Result<Boards> {
        let is_plane = sizes.largest().is_none() && self.grid.is_none();
        let mut board = match (sizes.largest(), self.grid.take()) {
            (Some((n, m)), None) => Board::new(n, m),
            (None, Some(grid)) => Board::from_grid(grid),
            (None, None) if self.given(Setting::To).next().is_some() => Board::plane(),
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
        let size = (!is_plane).then(|| board.size());
        board = self.blocks.apply(board, size, is_last_use)?;
        if let Some(bounds) = &mut self.bounds {
            let Some((n, _)) = size else {
                let error = Error::invalid("the plane has no first row to start them at");
                let hint = Message::naming("add {}", &[Setting::Size]);
                return Err(error.hint(hint).in_value_of(Setting::Bounds));
            };
            board = board.bounds(bounds.for_rows(n + 1, is_last_use)?);
        }
        // A setting moves as a whole, because disjoint paths pair their ends by order.
        let uses_n = self.typed.iter().filter(|each| each.rule.uses_n());
        let mut moving_settings = Vec::from_iter(uses_n.map(|each| each.setting));
        moving_settings.dedup();
        let mut moving = Vec::new();
        for each in &self.typed {
            if let Some(size) = size {
                each.check_meets(size, sizes.ends(), self.origin)?;
            }
            if moving_settings.contains(&each.setting) {
                moving.push(each.rule.clone());
            } else {
                board = each.rule.apply(board, 0);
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
