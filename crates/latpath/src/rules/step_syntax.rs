//! Steps as users write them.

use std::fmt;

use crate::error::{Error, coordinates};
use crate::expr::Scanner;
use crate::geometry::{Cuboid, MAX_DIMENSION, MAX_SIDE, Span};

pub const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const MAX_STEPS: usize = 1024;

/// What tells a step from the others: its place in the alphabet, or a higher number if it has no letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Symbol(pub u16);

impl Symbol {
    /// For a letter in either case.
    pub fn of(letter: char) -> Option<Self> {
        let place = LETTERS.find(letter.to_ascii_uppercase())?;
        Some(Self(place as u16))
    }

    pub fn letter(self) -> Option<char> {
        LETTERS
            .as_bytes()
            .get(usize::from(self.0))
            .map(|&letter| letter.into())
    }
}

/// A step, which may stand for many moves.
#[derive(Clone, Debug)]
pub struct Written {
    pub symbol: Symbol,
    pub ranges: Cuboid,
    /// Whether it is any positive multiple of its one move.
    pub is_multiple: bool,
}

impl Written {
    pub fn has_one_move(&self) -> bool {
        !self.is_multiple && self.ranges.point().is_some()
    }

    pub fn has_move(&self, by: &[i64]) -> bool {
        if !self.is_multiple || by.len() != self.ranges.len() {
            return by.len() == self.ranges.len() && self.ranges.contains(by);
        }
        let unit = self.ranges.lowest();
        let mut pairs = by.iter().zip(unit.iter());
        let times = pairs.clone().find_map(|(own, unit)| own.checked_div(*unit));
        times.is_some_and(|times| {
            times > 0 && pairs.all(|(own, unit)| unit.checked_mul(times) == Some(*own))
        })
    }
}

impl fmt::Display for Written {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let range = |span: &Span| match span.ends().map(|end| end.map(|end| end.to_string())) {
            [Some(low), Some(high)] if low == high => low,
            ends => ends.map(Option::unwrap_or_default).join(".."),
        };
        let name = self.symbol.letter().map(|letter| format!("{letter}="));
        let ranges = Vec::from_iter(self.ranges.iter().map(range)).join(",");
        let star = if self.is_multiple { "*" } else { "" };
        write!(f, "{}{ranges}{star}", name.unwrap_or_default())
    }
}

/// At least one step, in the order of their symbols and all of one dimension.
pub fn parse(text: &str) -> Result<Vec<Written>, Error> {
    const UNNAMED: Symbol = Symbol(u16::MAX);
    let (mut scanner, mut steps) = (Scanner::new(text, 0), Vec::<Written>::new());
    let is_set = scanner.take("{");
    while steps.is_empty() || scanner.peek().is_some_and(|next| !is_set || next != '}') {
        let start = scanner;
        let name = read_name(&mut scanner)?;
        let step = read_step(&mut scanner, name.unwrap_or(UNNAMED), is_set)?;
        let fault = match (name.and_then(Symbol::letter), steps.first()) {
            (Some(letter), _) if steps.iter().any(|other| other.symbol == step.symbol) => {
                Some(format!("the letter {letter} names two steps"))
            }
            (_, Some(first)) if first.ranges.len() != step.ranges.len() => Some(format!(
                "this step has {}, but the first has {}",
                coordinates(step.ranges.len()),
                first.ranges.len()
            )),
            _ => (steps.len() == MAX_STEPS)
                .then(|| format!("there can be at most {MAX_STEPS} steps")),
        };
        fault.map_or(Ok(()), |fault| Err(start.fault(&fault)))?;
        steps.push(step);
        if scanner.take_any(",;").is_none() && is_set && scanner.peek() != Some('}') {
            return Err(scanner.expected("a comma or \"}\""));
        }
    }
    if is_set && !(scanner.take("}") && scanner.peek().is_none()) {
        return Err(scanner.expected("the set to end with one \"}\""));
    }
    let named = Vec::from_iter(steps.iter().map(|step| step.symbol));
    let free = (0..).map(Symbol).filter(|free| !named.contains(free));
    for (step, free) in steps
        .iter_mut()
        .filter(|step| step.symbol == UNNAMED)
        .zip(free)
    {
        step.symbol = free;
    }
    steps.sort_unstable_by_key(|step| step.symbol);
    Ok(steps)
}

fn read_name(scanner: &mut Scanner) -> Result<Option<Symbol>, Error> {
    let letter = scanner.take_any(LETTERS);
    if letter.is_some() {
        scanner.expect("=")?;
    } else if scanner.peek().is_none_or(char::is_alphabetic) {
        return Err(scanner.expected("a step such as 1,0, or with a capital as in U=1,1"));
    }
    Ok(letter.and_then(Symbol::of))
}

/// In a set, commas part the steps, so one with no brackets is on a line.
fn read_step(scanner: &mut Scanner, symbol: Symbol, is_in_set: bool) -> Result<Written, Error> {
    let (start, has_brackets) = (*scanner, scanner.take("("));
    let (mut ranges, mut is_spaced) = (Cuboid::from_iter([read_range(scanner)?]), None);
    loop {
        let (comma, mut ahead) = (*scanner, *scanner);
        if is_in_set && !has_brackets || !ahead.take(",") {
            break;
        }
        let has_space = ahead.rest().starts_with(char::is_whitespace);
        if !has_brackets
            && ahead
                .peek()
                .is_none_or(|next| next == '(' || next.is_alphabetic())
        {
            break;
        }
        // `1,0, 0,1` is two steps to a reader.
        if !has_brackets && *is_spaced.get_or_insert(has_space) != has_space {
            return Err(comma.expected("a space before the next step"));
        }
        if ranges.len() == MAX_DIMENSION {
            return Err(start.fault(&format!("a step has at most {MAX_DIMENSION} coordinates")));
        }
        *scanner = ahead;
        ranges.push(read_range(scanner)?);
    }
    if has_brackets {
        scanner.expect(")")?;
    }
    let is_multiple = scanner.take("*");
    let fault = match ranges.point() {
        _ if ranges.is_empty() => "this step has a range that starts above its end",
        None if is_multiple => "a step takes ranges or *, not both",
        Some(by) if is_multiple && by.is_zero() => "every multiple of this step is the same move",
        _ => {
            return Ok(Written {
                symbol,
                ranges,
                is_multiple,
            });
        }
    };
    Err(start.fault(fault))
}

/// A space beside the dots ends the step.
fn read_range(scanner: &mut Scanner) -> Result<Span, Error> {
    let is_open = scanner.peek().is_some() && scanner.rest().starts_with("..");
    let low = if is_open {
        i64::MIN
    } else {
        read_coordinate(scanner)?
    };
    if !scanner.rest().starts_with("..") {
        return Ok(low.into());
    }
    _ = scanner.take("..=") || scanner.take("..");
    let starts_number = |next: char| next.is_ascii_digit() || "+-−".contains(next);
    let has_end = scanner.rest().starts_with(starts_number);
    Ok(Span::new(
        low,
        if has_end {
            read_coordinate(scanner)?
        } else {
            i64::MAX
        },
    ))
}

pub fn read_coordinate(scanner: &mut Scanner) -> Result<i64, Error> {
    let start = *scanner;
    match scanner.signed_number()? {
        value if value.unsigned_abs() <= MAX_SIDE as u128 => Ok(value as i64),
        _ => Err(start.past_limit()),
    }
}
