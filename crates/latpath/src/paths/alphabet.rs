//! How paths are written: a letter for each step, with the move in brackets where the letter does not tell it.

use std::collections::HashSet;

use crate::error::Error;
use crate::expr::Scanner;
use crate::geometry::Vector;
use crate::rules::{Steps, Symbol, Written, read_coordinate};

/// The number of a move. Paths sort by these.
pub type Letter = u16;

/// The moves that a board's paths may take.
#[derive(Debug)]
pub struct Alphabet {
    steps: Steps,
    /// In order.
    pub letters: Vec<Letter>,
    /// By letter.
    names: Vec<String>,
    /// The same, if each is one byte, which is far quicker to write.
    bytes: Option<Vec<u8>>,
}

impl Alphabet {
    /// For steps with no rays and no length.
    pub fn new(steps: Steps) -> Result<Self, Error> {
        let (mut names, mut seen) = (Vec::new(), HashSet::new());
        for step in steps.moves() {
            let name = steps.name_of(step.symbol, &step.by);
            if step.symbol.letter().is_none() && !seen.insert(&step.by) {
                return Err(Error::invalid(format!(
                    "two steps with no letter share the move {name}, so a word would not tell their paths apart"
                )));
            }
            names.resize(step.number.into(), String::new());
            names.push(name);
        }
        let letters = steps.moves().iter().map(|step| step.number).collect();
        Ok(Self {
            letters,
            bytes: (names
                .iter()
                .map(|name| (name.len() <= 1).then(|| name.bytes().sum())))
            .collect(),
            names,
            steps,
        })
    }

    pub fn text(&self, word: &[Letter]) -> String {
        let name = |&letter: &Letter| self.names[usize::from(letter)].as_bytes();
        let text = match &self.bytes {
            Some(bytes) => word
                .iter()
                .map(|&letter| bytes[usize::from(letter)])
                .collect(),
            None => word.iter().flat_map(name).copied().collect(),
        };
        String::from_utf8(text).expect("names are text")
    }

    /// For a move of some path.
    pub fn letter(&self, symbol: Symbol, by: &Vector) -> Letter {
        let moves = self.steps.moves();
        moves[moves.partition_point(|own| (own.symbol, &own.by) < (symbol, by))].number
    }
}

/// The step and the move at each place of a word, whose letters may be in either case.
pub fn read(word: &str, steps: &Steps) -> impl Iterator<Item = Result<(Symbol, Vector), Error>> {
    let mut rest = word;
    (1..).map_while(move |number| {
        (!rest.is_empty()).then(|| {
            let taken = read_move(&mut rest, steps.written());
            taken.map_err(|fault| Error::invalid(format!("step {number} {fault}")))
        })
    })
}

fn read_move(rest: &mut &str, steps: &[Written]) -> Result<(Symbol, Vector), String> {
    let (whole, mut candidates) = (*rest, steps);
    if let Some(letter) = rest.chars().next().filter(|&letter| letter != '(') {
        let place = Symbol::of(letter)
            .and_then(|symbol| steps.binary_search_by_key(&symbol, |step| step.symbol).ok());
        let place =
            place.ok_or_else(|| format!("is {letter:?}, but must be {}", letters(steps)))?;
        (candidates, *rest) = (&steps[place..=place], &rest[1..]);
    }
    let only = candidates
        .first()
        .filter(|only| candidates.len() == 1 && only.has_one_move());
    let bracket = rest
        .strip_prefix('(')
        .and_then(|inner| inner.split_once(')'));
    let vector = |(inner, after)| {
        let coordinate = |text| Scanner::read(text, read_coordinate).ok();
        Some((
            str::split(inner, ',')
                .map(coordinate)
                .collect::<Option<Vector>>()?,
            after,
        ))
    };
    let is_lettered = rest.len() < whole.len();
    let (by, after) = match (only, bracket.and_then(vector)) {
        // A bracket after such a letter is the next step.
        (Some(only), _) if is_lettered => return Ok((only.symbol, only.ranges.lowest())),
        (_, Some(found)) => found,
        _ => return Err("needs its move in brackets, with commas between the numbers".to_owned()),
    };
    *rest = after;
    let fitting = Vec::from_iter(candidates.iter().filter(|step| step.has_move(&by)));
    match fitting[..] {
        [] if is_lettered => Err(format!(
            "has the move ({by}), which is none of {}",
            candidates[0]
        )),
        [] => Err(format!("has the move ({by}), which no step has")),
        [_, .., last] if last.symbol.letter().is_some() => Err(format!(
            "has the move ({by}), which several steps have; give its letter"
        )),
        [.., last] => Ok((last.symbol, by)),
    }
}

/// Such as "D, R or X".
fn letters(steps: &[Written]) -> String {
    let mut letters = Vec::from_iter(
        steps
            .iter()
            .filter_map(|step| step.symbol.letter())
            .map(String::from),
    );
    letters.extend((letters.len() < steps.len()).then(|| "a move in brackets".to_owned()));
    let last_two = letters.split_off(letters.len().saturating_sub(2));
    letters.push(last_two.join(" or "));
    letters.join(", ")
}
