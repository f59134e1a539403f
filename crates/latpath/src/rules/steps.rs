//! The moves that a path is made of.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use super::scanner::Scanner;
use crate::error::Error;
use crate::geometry::{MAX_SIDE, Vector};

const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// An ASCII capital.
    pub letter: u8,
    pub by: Vector,
}

impl Move {
    const fn new(letter: u8, x: i64, y: i64) -> Self {
        let by = Vector::new(x, y);
        Self { letter, by }
    }
}

static CLASSIC: [Move; 3] = [
    Move::new(b'D', 1, 0),
    Move::new(b'R', 0, 1),
    Move::new(b'X', 1, 1),
];

/// Up to 26 steps `dx,dy`, each named by a capital. Unnamed ones get the first letters that are
/// free, and two letters may share a move.
///
/// ```
/// let horse: latpath::Steps = "1,2 B=2,1 -1,2 -2,1".parse()?;
/// assert_eq!(horse.to_string(), "A=1,2 B=2,1 C=-1,2 D=-2,1");
/// assert_eq!(latpath::Board::new(4, 8).steps(horse).count_decimal()?, "37");
/// # Ok::<(), latpath::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Steps(Cow<'static, [Move]>);

impl Steps {
    /// `D` and `R`, and perhaps `X`.
    pub(crate) fn classic(has_diagonal: bool) -> Self {
        Self(Cow::Borrowed(&CLASSIC[..2 + usize::from(has_diagonal)]))
    }

    /// In alphabetical order.
    pub(crate) fn moves(&self) -> &[Move] {
        &self.0
    }

    pub(crate) fn vectors(&self) -> impl Iterator<Item = Vector> + Clone {
        self.0.iter().map(|step| step.by)
    }

    pub(crate) fn filtered(&self, keeps: impl Fn(Vector) -> bool) -> Self {
        let kept = self.0.iter().filter(|step| keeps(step.by));
        Self(kept.copied().collect())
    }

    /// The least that one step moves in a direction.
    pub(crate) fn least(&self, direction: Vector) -> i128 {
        let along = self.vectors().map(|step| direction.dot(step));
        along.min().unwrap_or(0)
    }

    /// Directions in which no step goes back. Sums of steps fill the cone that these bound.
    pub(crate) fn cone(&self) -> Vec<Vector> {
        let normals = self.vectors().map(|step| step.normal().primitive());
        let mut cone: Vec<Vector> = (normals.flat_map(|normal| [normal, -normal]))
            .chain(Vector::AXES)
            .filter(|&direction| direction != Vector::ZERO && self.least(direction) >= 0)
            .collect();
        cone.sort_unstable();
        cone.dedup();
        cone
    }

    /// A direction in which every step goes forward, unless a path can come back to a point.
    pub(crate) fn heading(&self) -> Option<Vector> {
        let sum = self.cone().into_iter().fold(Vector::ZERO, |a, b| a + b);
        let all_advance = self.vectors().all(|step| sum.dot(step) > 0);
        all_advance.then_some(sum)
    }

    /// Two independent steps, turning as `D` and `R` do, if every other step is one of them or
    /// their sum.
    pub(crate) fn basis(&self) -> Option<[Vector; 2]> {
        let pairs =
            (self.vectors()).flat_map(|down| self.vectors().map(move |right| [down, right]));
        pairs
            .filter(|&[down, right]| down.cross(right) > 0)
            .find(|&[down, right]| {
                (self.vectors()).all(|step| [down, right, down + right].contains(&step))
            })
    }
}

impl FromStr for Steps {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut scanner = Scanner::new(text, 0);
        let mut given: Vec<(Option<char>, Vector)> = Vec::new();
        while given.is_empty() || scanner.peek().is_some() {
            let start = scanner;
            let (letter, by) = read_step(&mut scanner)?;
            if let Some(letter) = letter.filter(|_| given.iter().any(|step| step.0 == letter)) {
                return Err(start.fault(&format!("the letter {letter} names two steps")));
            }
            if given.len() == LETTERS.len() {
                return Err(start.fault("there can be at most 26 steps, one for each capital"));
            }
            given.push((letter, by));
            skip_separator(&mut scanner)?;
        }
        let mut free =
            (LETTERS.chars()).filter(|&free| given.iter().all(|step| step.0 != Some(free)));
        let mut moves = Vec::new();
        for &(letter, by) in &given {
            let letter = letter.or_else(|| free.next()).expect("there are enough") as u8;
            moves.push(Move { letter, by });
        }
        moves.sort_unstable_by_key(|step| step.letter);
        Ok(Self(moves.into()))
    }
}

fn read_step(scanner: &mut Scanner) -> Result<(Option<char>, Vector), Error> {
    let letter = scanner.take_any(LETTERS);
    if letter.is_some() {
        scanner.expect("=")?;
    } else if scanner.peek().is_none_or(char::is_alphabetic) {
        return Err(scanner.expected("a step such as 1,0, or with a capital as in U=1,1"));
    }
    let has_brackets = scanner.take("(");
    let x = read_coordinate(scanner)?;
    scanner.expect(",")?;
    let y = read_coordinate(scanner)?;
    if has_brackets {
        scanner.expect(")")?;
    }
    Ok((letter, Vector::new(x, y)))
}

fn read_coordinate(scanner: &mut Scanner) -> Result<i64, Error> {
    let start = *scanner;
    match scanner.signed_number()? {
        value if value.unsigned_abs() <= MAX_SIDE as u128 => Ok(value as i64),
        _ => Err(start.past_limit()),
    }
}

/// A comma may part two steps only where it cannot belong to one.
fn skip_separator(scanner: &mut Scanner) -> Result<(), Error> {
    let start = *scanner;
    let is_comma = scanner.take_any(",;") == Some(',');
    match scanner.peek() {
        Some(next) if is_comma && next != '(' && !next.is_alphabetic() => {
            Err(start.expected("a space before the next step"))
        }
        _ => Ok(()),
    }
}

impl fmt::Display for Steps {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let word = |step: &Move| format!("{}={},{}", char::from(step.letter), step.by.x, step.by.y);
        f.pad(&Vec::from_iter(self.0.iter().map(word)).join(" "))
    }
}
