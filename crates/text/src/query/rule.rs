//! One rule that is short enough to type: its text, its checks, and its place on a board.

use std::str::FromStr;

use latpath::{Board, Condition, Statistic, Steps};

use super::term::{Interval, split_range};
use crate::characters::half_width;
use crate::error::{Error, Result};
use crate::message::{Message, Setting};
use crate::number::{Quantity, saturate};
use crate::wording::quoted;

/// A point or a rectangle, in steps.
pub type Place = [Interval; 2];

#[derive(Clone)]
pub enum Rule {
    Knight(Place),
    Block(Place),
    Band(Interval),
    Steps(Steps),
    Keep(Condition),
    From(Place),
    To(Place),
    Via(Place),
    Length(Interval),
    Avoid(Statistic),
    Where(Statistic, Interval),
    Weight(Statistic, u64),
    Total(Statistic),
    By(Statistic),
    Values(Interval),
    /// One that takes no value.
    Switch(fn(Board) -> Board),
}

/// Reads the values of rules, and moves their coordinates to start at 0.
#[derive(Clone, Copy)]
pub struct Reader {
    pub origin: u64,
}

impl Reader {
    pub fn area(self, text: &str) -> Result<Place> {
        let pair: String = text.chars().map(half_width).collect();
        let pair = pair.trim();
        let bracketed = (pair.strip_prefix('(')).and_then(|inner| inner.strip_suffix(')'));
        let [x, y] = Vec::from_iter(bracketed.unwrap_or(pair).split(','))[..] else {
            return Err(expected("a point X,Y such as 3,4", text));
        };
        let place = [Interval::parse(x, ["x"; 2])?, Interval::parse(y, ["y"; 2])?];
        Ok(place.map(|interval| interval.minus(self.origin)))
    }

    pub fn point(self, text: &str) -> Result<Place> {
        let place = self.area(text)?;
        if !is_point(&place) {
            return Err(expected("one point, with no range", text));
        }
        Ok(place)
    }

    pub fn band(self, text: &str) -> Result<Interval> {
        match split_range(text) {
            Some(_) => Interval::parse(text, ["LO", "HI"]),
            None => Err(expected("LO..HI, LO.. or ..HI", text)),
        }
    }

    pub fn length(self, text: &str) -> Result<Interval> {
        let lengths = Interval::parse(text, ["a length"; 2])?;
        if lengths.high.is_none() {
            return Err(expected("a length, or a range with an upper end", text));
        }
        Ok(lengths)
    }

    pub fn values(self, text: &str) -> Result<Interval> {
        Interval::parse(text, ["a value"; 2])
    }

    pub fn weight(self, text: &str) -> Result<u64> {
        Quantity::any("Q").parse_unsigned(text)
    }

    pub fn steps(self, text: &str) -> Result<Steps> {
        parse_half_width(text)
    }

    pub fn condition(self, text: &str) -> Result<Condition> {
        parse_half_width(text).map(|condition| self.shifted(condition, Condition::in_cells))
    }

    pub fn statistic(self, text: &str) -> Result<Statistic> {
        parse_half_width(text).map(|statistic| self.shifted(statistic, Statistic::in_cells))
    }

    fn shifted<T>(self, value: T, in_cells: fn(T) -> T) -> T {
        match self.origin {
            0 => value,
            _ => in_cells(value),
        }
    }
}

fn parse_half_width<T: FromStr<Err = latpath::Error>>(text: &str) -> Result<T> {
    Ok(String::from_iter(text.chars().map(half_width)).parse()?)
}

fn expected(what: &str, text: &str) -> Error {
    Error::invalid(format!("expected {what}, found {}", quoted(text)))
}

pub fn is_point(place: &Place) -> bool {
    place.iter().all(|interval| interval.is_single())
}

pub fn point_at(place: &Place, n: u64) -> (i64, i64) {
    place.map(|interval| saturate(interval.ends(n).0)).into()
}

/// Says that a place is off the board in `axis`, in the user's own coordinates.
pub fn off_board(place: &str, axis: char, side: u64, origin: u64) -> Error {
    let hint = match origin {
        0 => "if sizes count cells and coordinates start at 1, add {}",
        _ => "{} makes coordinates start at 1",
    };
    let last = origin + side;
    Error::invalid(format!(
        "{place} is off the board: {axis} must be {origin} to {last}"
    ))
    .hint(Message::naming(hint, &[Setting::Cells]))
}

impl Rule {
    pub fn apply(&self, board: Board, n: u64) -> Board {
        let bound = |statistic: &Statistic| statistic.clone().with_n(n as i64);
        match self {
            Self::Knight(place) => {
                let (x, y) = point_at(place, n);
                board.knight(x, y)
            }
            Self::Block([x, y]) => board.block_area(x.span(n), y.span(n)),
            Self::Band(band) => {
                let (low, high) = band.ends(n);
                board.band(saturate(low)..=saturate(high))
            }
            Self::Steps(steps) => board.steps(steps.clone()),
            Self::Keep(condition) => board.keep(condition.clone().with_n(n as i64)),
            Self::From([x, y]) => board.start(x.span(n), y.span(n)),
            Self::To([x, y]) => board.target(x.span(n), y.span(n)),
            Self::Via(place) => {
                let (x, y) = point_at(place, n);
                board.via(x, y)
            }
            Self::Length(lengths) => board.length(lengths.span(n)),
            Self::Avoid(statistic) => board.avoid(bound(statistic)),
            Self::Where(statistic, values) => board.where_in(bound(statistic), values.span(n)),
            Self::Weight(statistic, base) => board.weight(bound(statistic), *base),
            Self::Total(statistic) => board.total(bound(statistic)),
            Self::By(statistic) => board.by(bound(statistic)),
            Self::Values(values) => board.values(values.span(n)),
            Self::Switch(turn_on) => turn_on(board),
        }
    }

    pub fn uses_n(&self) -> bool {
        let changes = |statistic: &Statistic| statistic.clone().with_n(0) != *statistic;
        match self {
            Self::Knight(place)
            | Self::Block(place)
            | Self::From(place)
            | Self::To(place)
            | Self::Via(place) => place.iter().any(|interval| interval.uses_n()),
            Self::Band(interval) | Self::Length(interval) | Self::Values(interval) => {
                interval.uses_n()
            }
            Self::Keep(condition) => condition.clone().with_n(0) != *condition,
            Self::Where(statistic, values) => changes(statistic) || values.uses_n(),
            Self::Avoid(statistic)
            | Self::Weight(statistic, _)
            | Self::Total(statistic)
            | Self::By(statistic) => changes(statistic),
            Self::Steps(_) | Self::Switch(_) => false,
        }
    }

    /// What must meet the board. A knight need not.
    pub fn place(&self) -> Option<&Place> {
        match self {
            Self::Block(place) | Self::From(place) | Self::To(place) | Self::Via(place) => {
                Some(place)
            }
            _ => None,
        }
    }
}

/// A rule, with what its messages need.
#[derive(Clone)]
pub struct Typed {
    pub rule: Rule,
    pub setting: Setting,
    pub text: String,
}

impl Typed {
    /// The checks that need no board, for the first and the last n.
    pub fn check(&self, ends: [u64; 2]) -> Result {
        if let Rule::Values(Interval { low: Some(low), .. }) = self.rule
            && let Some(n) = ends.into_iter().find(|&n| low.at(n) < 0)
        {
            let message = format!("{} starts below 0, where no statistic does", self.name(n));
            return Err(Error::invalid(message).in_value_of(self.setting));
        }
        let (intervals, least) = match &self.rule {
            Rule::Band(band) => return self.check_band(*band, ends),
            Rule::Length(counts) | Rule::Where(_, counts) | Rule::Values(counts) => {
                (std::slice::from_ref(counts), 0)
            }
            rule => (rule.place().map_or(&[][..], |place| place), i128::MIN),
        };
        for interval in intervals {
            if let Some(n) = ends.into_iter().find(|&n| !interval.is_within_limit(n)) {
                let message = format!("{} is past the limit of 1e18", self.name(n));
                return Err(Error::too_large(message).in_value_of(self.setting));
            }
            self.at_either(ends, |n| {
                let fault = match interval.ends(n) {
                    (low, high) if low > high => "has a range that starts above its end",
                    (_, high) if high < least => "holds no number that is 0 or more",
                    _ => return Ok(()),
                };
                Err(Error::invalid(format!("{} {fault}", self.name(n))))
            })?;
        }
        Ok(())
    }

    fn check_band(&self, band: Interval, ends: [u64; 2]) -> Result {
        for n in ends {
            let (low, high) = band.ends(n);
            if low > high {
                let message = format!("the band {} is empty: LO is above HI", self.name(n));
                return Err(Error::invalid(message).in_value_of(self.setting));
            }
        }
        Ok(())
    }

    /// Checks that its place, if it has one, meets the largest board.
    pub fn check_meets(&self, size: (u64, u64), ends: [u64; 2], origin: u64) -> Result {
        let Some([x, y]) = self.rule.place() else {
            return Ok(());
        };
        self.at_either(ends, |n| {
            for (axis, interval, side) in [('x', x, size.0), ('y', y, size.1)] {
                let (low, high) = interval.ends(n);
                if high < 0 || low > side.into() {
                    return Err(off_board(&self.name(n), axis, side, origin));
                }
            }
            Ok(())
        })
    }

    /// What moves with n may be empty or off the board at one end of a sequence, as `1..n` is at 0.
    fn at_either(&self, [first, last]: [u64; 2], check: impl Fn(u64) -> Result) -> Result {
        let outcome = check(first).or_else(|_| check(last));
        outcome.map_err(|error| error.in_value_of(self.setting))
    }

    fn name(&self, n: u64) -> String {
        match self.rule.uses_n() {
            true => format!("{} at n = {n}", quoted(&self.text)),
            false => quoted(&self.text),
        }
    }
}
