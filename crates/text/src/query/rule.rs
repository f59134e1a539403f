//! One rule that is short enough to type: its text, its checks, and its place on a board.

use std::collections::HashMap;
use std::str::FromStr;

use latpath::{Board, Condition, Statistic, Steps};

use super::term::{Interval, split_range};
use crate::characters::half_width;
use crate::error::{Error, Result};
use crate::message::Message;
use crate::number::{Quantity, saturate};
use crate::setting::{Setting, Takes};
use crate::wording::quoted;

/// A point or a rectangle, in steps.
pub type Place = [Interval; 2];

/// A rule and its value. It has the parts that its kind of value has.
#[derive(Clone)]
pub struct Rule {
    pub setting: Setting,
    /// Its last word, for messages.
    pub text: String,
    pub statistic: Option<Statistic>,
    pub value: Value,
}

#[derive(Clone)]
pub enum Value {
    None,
    Place(Place),
    Range(Interval),
    Steps(Steps),
    Condition(Condition),
    Number(u64),
}

/// Reads the values of rules, and moves their coordinates to start at 0.
#[derive(Default)]
pub struct Reader {
    pub origin: u64,
    /// By their text, since each takes an automaton to read.
    pub statistics: HashMap<String, Statistic>,
}

impl Reader {
    /// The words are those of one flag.
    pub fn rule(&mut self, setting: Setting, words: &[String]) -> Result<Rule> {
        let (takes, text) = (
            setting.spec().takes,
            words.last().cloned().unwrap_or_default(),
        );
        let statistic = match takes {
            Takes::Statistic(_) | Takes::Limit(_) | Takes::Weight(_) => {
                Some(self.statistic(&words[0])?)
            }
            _ => None,
        };
        let value = match takes {
            Takes::Point(_) => Value::Place(point(&text, self.origin)?),
            Takes::Rectangle(_) | Takes::Ends(_) => Value::Place(rectangle(&text, self.origin)?),
            Takes::Band(_) if split_range(&text).is_none() => {
                return Err(expected("LO..HI, LO.. or ..HI", &text));
            }
            Takes::Band(_) => Value::Range(Interval::parse(&text, ["LO", "HI"])?),
            Takes::Lengths(_) => match Interval::parse(&text, ["a length"; 2])? {
                Interval { high: None, .. } => {
                    return Err(expected("a length, or a range with an upper end", &text));
                }
                lengths => Value::Range(lengths),
            },
            Takes::Values(_) | Takes::Limit(_) => Value::Range(values(&text)?),
            Takes::Steps(_) => Value::Steps(parse_half_width(&text)?),
            Takes::Condition(_) => {
                Value::Condition(self.shifted(parse_half_width(&text)?, Condition::in_cells))
            }
            Takes::Weight(_) => Value::Number(Quantity::any("Q").parse_unsigned(&text)?),
            Takes::Switch(_) | Takes::Statistic(_) | Takes::Grid | Takes::List | Takes::Other => {
                Value::None
            }
        };
        Ok(Rule {
            setting,
            text,
            statistic,
            value,
        })
    }

    fn statistic(&mut self, text: &str) -> Result<Statistic> {
        if let Some(known) = self.statistics.get(text) {
            return Ok(known.clone());
        }
        // The library refuses as many too, but only once all their automata are built. `area` has none.
        if self.statistics.len() > Board::MAX_PATTERNS {
            let message = format!(
                "the statistics are past the limit of {} patterns",
                Board::MAX_PATTERNS
            );
            return Err(Error::too_large(message).hint("join those to avoid with |, as in DDD|RRR"));
        }
        let statistic = self.shifted(parse_half_width(text)?, Statistic::in_cells);
        self.statistics.insert(text.to_owned(), statistic.clone());
        Ok(statistic)
    }

    fn shifted<T>(&self, value: T, in_cells: fn(T) -> T) -> T {
        match self.origin {
            0 => value,
            _ => in_cells(value),
        }
    }
}

fn rectangle(text: &str, origin: u64) -> Result<Place> {
    let pair: String = text.chars().map(half_width).collect();
    let pair = pair.trim();
    let bracketed = (pair.strip_prefix('(')).and_then(|inner| inner.strip_suffix(')'));
    let [x, y] = Vec::from_iter(bracketed.unwrap_or(pair).split(','))[..] else {
        return Err(expected("a point X,Y such as 3,4", text));
    };
    let place = [Interval::parse(x, ["x"; 2])?, Interval::parse(y, ["y"; 2])?];
    Ok(place.map(|interval| interval.minus(origin)))
}

pub fn point(text: &str, origin: u64) -> Result<Place> {
    let place = Some(rectangle(text, origin)?).filter(is_point);
    place.ok_or_else(|| expected("one point, with no range", text))
}

pub fn values(text: &str) -> Result<Interval> {
    Interval::parse(text, ["a value"; 2])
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
        let statistic = self.statistic.clone().map(|each| each.with_n(n as i64));
        match (self.setting.spec().takes, statistic, &self.value) {
            (Takes::Switch(apply), ..) => apply(board),
            (Takes::Point(apply), _, Value::Place(place)) => {
                let (x, y) = point_at(place, n);
                apply(board, x, y)
            }
            (Takes::Rectangle(apply) | Takes::Ends(apply), _, Value::Place([x, y])) => {
                apply(board, x.span(n), y.span(n))
            }
            (Takes::Band(apply), _, Value::Range(band)) => {
                let (low, high) = band.ends(n);
                apply(board, saturate(low)..=saturate(high))
            }
            (Takes::Lengths(apply) | Takes::Values(apply), _, Value::Range(range)) => {
                apply(board, range.span(n))
            }
            (Takes::Steps(apply), _, Value::Steps(steps)) => apply(board, steps.clone()),
            (Takes::Condition(apply), _, Value::Condition(kept)) => {
                apply(board, kept.clone().with_n(n as i64))
            }
            (Takes::Statistic(apply), Some(statistic), _) => apply(board, statistic),
            (Takes::Limit(apply), Some(statistic), Value::Range(range)) => {
                apply(board, statistic, range.span(n))
            }
            (Takes::Weight(apply), Some(statistic), &Value::Number(base)) => {
                apply(board, statistic, base)
            }
            _ => unreachable!("a rule has the value that its setting takes"),
        }
    }

    pub fn uses_n(&self) -> bool {
        let in_value = match &self.value {
            Value::Place(place) => place.iter().any(|interval| interval.uses_n()),
            Value::Range(range) => range.uses_n(),
            Value::Condition(condition) => condition.clone().with_n(0) != *condition,
            Value::None | Value::Steps(_) | Value::Number(_) => false,
        };
        in_value || (self.statistic.iter()).any(|each| each.clone().with_n(0) != *each)
    }

    /// What must meet the board. A knight need not.
    pub fn place(&self) -> Option<&Place> {
        match &self.value {
            Value::Place(place) if self.setting != Setting::Knight => Some(place),
            _ => None,
        }
    }

    /// The checks that need no board, for the first and the last n.
    pub fn check(&self, ends: [u64; 2]) -> Result {
        if let (Takes::Values(_), Value::Range(Interval { low: Some(low), .. })) =
            (self.setting.spec().takes, &self.value)
            && let Some(n) = ends.into_iter().find(|&n| low.at(n) < 0)
        {
            let message = format!("{} starts below 0, where no statistic does", self.name(n));
            return Err(Error::invalid(message).in_value_of(self.setting));
        }
        let (intervals, least) = match (self.setting.spec().takes, &self.value) {
            (Takes::Band(_), Value::Range(band)) => return self.check_band(*band, ends),
            (_, Value::Range(counts)) => (std::slice::from_ref(counts), 0),
            _ => (self.place().map_or(&[][..], |place| place), i128::MIN),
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
        let Some([x, y]) = self.place() else {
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
        match self.uses_n() {
            true => format!("{} at n = {n}", quoted(&self.text)),
            false => quoted(&self.text),
        }
    }
}
