//! One rule that is short enough to type: its text, and its place on a board.

use std::collections::HashMap;
use std::str::FromStr;

use latpath::expr::axis_name;
use latpath::{Board, Condition, Odds, Statistic, Steps};

use super::term::{Interval, Term};
use crate::characters::half_width;
use crate::error::{Error, Result};
use crate::message::Message;
use crate::number::{Quantity, saturate, split_range};
use crate::setting::{Setting, Takes};
use crate::wording::{counted, quoted};

/// A point or a cuboid, in steps.
pub type Place = Vec<Interval>;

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
    Odds(Odds),
}

/// Reads the values of rules, and moves their coordinates to start at 0.
pub struct Reader {
    pub origin: u64,
    /// That of the query, and the setting that gives it.
    pub dimension: (usize, Option<Setting>),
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
            Takes::Point(_) => Value::Place(self.fitted(point(&text, self.origin)?, &text)?),
            Takes::Rectangle(_) | Takes::Ends(_) => {
                Value::Place(self.fitted(cuboid(&text, self.origin)?, &text)?)
            }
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
            Takes::Steps(_) => {
                let steps: Steps = parse_half_width(&text)?;
                self.check_dimension(steps.dimension(), "each step")?;
                Value::Steps(steps)
            }
            Takes::Condition(_) => {
                Value::Condition(self.shifted(parse_half_width(&text)?, Condition::in_cells))
            }
            Takes::Weight(_) => {
                Value::Number(Quantity::any("Q").parse_unsigned(&text).map_err(|error| {
                    match text.contains(['.', '/']) {
                        true => error.hint(Message::naming(
                            "for the probability of a step, use chance with {}",
                            &[Setting::Odds],
                        )),
                        false => error,
                    }
                })?)
            }
            Takes::Odds(_) => Value::Odds(parse_half_width(&text)?),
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

    /// `..` alone is anywhere.
    fn fitted(&self, place: Place, text: &str) -> Result<Place> {
        if place == [Interval::default()] {
            return Ok(vec![Interval::default(); self.dimension.0]);
        }
        match self.check_dimension(place.len(), &quoted(text)) {
            Ok(()) => Ok(place),
            Err(error) if place.len() == 1 => Err(error.hint("a point is one word, such as 3,4")),
            Err(error) => Err(error),
        }
    }

    fn check_dimension(&self, own: usize, subject: &str) -> Result {
        let fault = || {
            Message::from(format!(
                "{subject} has {}, but ",
                counted(own, "coordinate")
            ))
        };
        match own == self.dimension.0 {
            true => Ok(()),
            false => Err(Error::invalid(
                fault().then(dimension_clause(self.dimension)),
            )),
        }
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

/// Says how many coordinates a query's points have, and why.
pub fn dimension_clause((dimension, setting): (usize, Option<Setting>)) -> Message {
    match setting {
        Some(Setting::Size) => format!("the board has {}", counted(dimension, "side")).into(),
        Some(setting) => {
            Message::naming("{} has ", &[setting]).then(counted(dimension, "coordinate"))
        }
        None => "the plane has 2".into(),
    }
}

/// `None` for `..` alone, which suits any.
pub fn dimension_of_place(text: &str) -> Option<usize> {
    let place = cuboid(text, 0).ok()?;
    (place != [Interval::default()]).then_some(place.len())
}

fn cuboid(text: &str, origin: u64) -> Result<Place> {
    let plain: String = text.chars().map(half_width).collect();
    let plain = plain.trim();
    // On a line the brackets may be a term's own, as in `(n+1)(n+2)`.
    let bracketed = (plain.strip_prefix('(')).and_then(|inner| inner.strip_suffix(')'));
    let is_balanced = |inner: &&str| {
        inner.find('(').unwrap_or(usize::MAX) <= inner.find(')').unwrap_or(usize::MAX)
    };
    let ranges = Vec::from_iter(bracketed.filter(is_balanced).unwrap_or(plain).split(','));
    if ranges.len() > Board::MAX_DIMENSION
        || ranges.len() == 1 && plain.contains(char::is_whitespace) && !Term::is_in(plain)
    {
        return Err(expected(
            "a point X,Y such as 3,4, with up to 10 coordinates",
            text,
        ));
    }
    let range =
        |(axis, text)| Ok(Interval::parse(text, [axis_name(axis, ranges.len()); 2])?.minus(origin));
    ranges.iter().copied().enumerate().map(range).collect()
}

pub fn point(text: &str, origin: u64) -> Result<Place> {
    let place = Some(cuboid(text, origin)?).filter(|place| is_point(place));
    place.ok_or_else(|| expected("one point, with no range", text))
}

pub fn values(text: &str) -> Result<Interval> {
    Interval::parse(text, ["a value"; 2])
}

pub fn parse_half_width<T: FromStr<Err = latpath::Error>>(text: &str) -> Result<T> {
    Ok(String::from_iter(text.chars().map(half_width)).parse()?)
}

fn expected(what: &str, text: &str) -> Error {
    Error::invalid(format!("expected {what}, found {}", quoted(text)))
}

pub fn is_point(place: &[Interval]) -> bool {
    place.iter().all(|interval| interval.is_single())
}

pub fn point_at(place: &[Interval], n: u64) -> Vec<i64> {
    place
        .iter()
        .map(|interval| saturate(interval.ends(n).0))
        .collect()
}

/// Says that a place is off the board in `axis`, in the user's own coordinates.
pub fn off_board(place: &str, axis: &str, side: u64, origin: u64) -> Error {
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
            (Takes::Point(apply), _, Value::Place(place)) => apply(board, point_at(place, n)),
            (Takes::Rectangle(apply) | Takes::Ends(apply), _, Value::Place(place)) => apply(
                board,
                place.iter().map(|interval| interval.span(n)).collect(),
            ),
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
            (Takes::Odds(apply), _, Value::Odds(odds)) => apply(board, odds.clone()),
            _ => unreachable!("a rule has the value that its setting takes"),
        }
    }

    /// The ranges in its value.
    pub fn intervals(&self) -> &[Interval] {
        match &self.value {
            Value::Place(place) => place,
            Value::Range(range) => std::slice::from_ref(range),
            Value::None
            | Value::Condition(_)
            | Value::Steps(_)
            | Value::Number(_)
            | Value::Odds(_) => &[],
        }
    }

    fn has_n_in_condition(&self) -> bool {
        matches!(&self.value, Value::Condition(condition) if condition.clone().with_n(0) != *condition)
            || (self.statistic.iter()).any(|each| each.clone().with_n(0) != *each)
    }

    pub fn uses_n(&self) -> bool {
        self.intervals().iter().any(Interval::uses_n) || self.has_n_in_condition()
    }

    /// Whether n is only in terms that are plainly linear.
    pub fn is_linear(&self) -> bool {
        let mut terms = self.intervals().iter().flat_map(Interval::terms);
        terms.all(|term| term.slope().is_some()) && !self.has_n_in_condition()
    }

    /// Whether its statistic may be negative.
    pub fn is_signed(&self) -> bool {
        self.statistic.as_ref().is_some_and(Statistic::is_signed)
    }

    /// What must meet the board. A knight need not.
    pub fn place(&self) -> Option<&Place> {
        match &self.value {
            Value::Place(place) if self.setting != Setting::Knight => Some(place),
            _ => None,
        }
    }
}
