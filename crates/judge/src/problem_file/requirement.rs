//! The key `require`: conditions that tie an input's values together.

use std::cmp::Ordering::{self, Equal, Greater, Less};
use std::collections::BTreeSet;

use latpath_text::Result;

use super::formula::{Formula, NameId, Parser};
use super::layout::{BlockId, Layout, TOP};
use super::place::{Place, Text};

/// Each sign, with the orders of its two sides that it allows. Longer signs come first.
const RELATIONS: [(&str, &[Ordering]); 7] = [
    ("<=", &[Less, Equal]),
    (">=", &[Equal, Greater]),
    ("!=", &[Less, Greater]),
    ("==", &[Equal]),
    ("=", &[Equal]),
    ("<", &[Less]),
    (">", &[Greater]),
];

/// A point, or a single number.
type Tuple = Vec<Formula>;

enum Test {
    Compare([Tuple; 2], &'static [Ordering]),
    Distinct(Tuple),
    SumAtMost { term: Formula, most: Formula },
}

pub struct Requirement {
    test: Test,
    /// Each record of this block is tested.
    pub block: BlockId,
    pub place: Place,
}

/// What a requirement remembers of the earlier records in a list.
#[derive(Default)]
pub struct Tally {
    seen: BTreeSet<Vec<i128>>,
    sum: i128,
}

impl Requirement {
    pub fn parse(text: Text, layout: &Layout) -> Result<Self> {
        let place = text.place;
        let test = Parser::read(text.value, &layout.names, place, read_test)?;
        let names = match &test {
            Test::Compare(sides, _) => names_in(&sides.concat()),
            Test::Distinct(tuple) => names_in(tuple),
            Test::SumAtMost { term, .. } => term.names(),
        };
        let block = layout.innermost(&names, TOP);
        layout.check_in_sight(&names, block, place)?;
        match (&test, layout.blocks[block].parent) {
            (Test::Compare(..), _) | (Test::Distinct(_), Some(_)) => {}
            (Test::SumAtMost { most, .. }, Some(parent)) => {
                layout.check_in_sight(&most.names(), parent, place)?;
            }
            (_, None) => {
                return Err(place.fault(
                    "distinct and sum need a value that is repeated; single points differ by (a, b) != (c, d)",
                ));
            }
        }
        Ok(Self { test, block, place })
    }

    /// Whether a record with these values may follow those in the tally.
    pub fn admits(&self, values: &[i64], tally: &Tally) -> bool {
        let outcome = || match &self.test {
            Test::Compare([left, right], allowed) => {
                Some(allowed.contains(&evaluate(left, values)?.cmp(&evaluate(right, values)?)))
            }
            Test::Distinct(tuple) => Some(!tally.seen.contains(&evaluate(tuple, values)?)),
            Test::SumAtMost { term, most } => {
                Some(tally.sum.checked_add(term.value(values)?)? <= most.value(values)?)
            }
        };
        outcome() == Some(true)
    }

    /// Remembers a record that was admitted.
    pub fn add(&self, values: &[i64], tally: &mut Tally) {
        match &self.test {
            Test::Compare(..) => {}
            Test::Distinct(tuple) => tally.seen.extend(evaluate(tuple, values)),
            Test::SumAtMost { term, .. } => tally.sum += term.value(values).unwrap_or(0),
        }
    }
}

fn names_in(tuple: &[Formula]) -> Vec<NameId> {
    tuple.iter().flat_map(Formula::names).collect()
}

fn evaluate(tuple: &[Formula], values: &[i64]) -> Option<Vec<i128>> {
    tuple.iter().map(|formula| formula.value(values)).collect()
}

fn read_test(parser: &mut Parser) -> Result<Test> {
    if parser.take_call("distinct") {
        return parser.arguments().map(Test::Distinct);
    }
    if parser.take_call("sum") {
        let term = parser.formula()?;
        parser.expect(")")?;
        parser.expect("<=")?;
        let most = parser.formula()?;
        return Ok(Test::SumAtMost { term, most });
    }
    let left = read_tuple(parser)?;
    let Some((_, allowed)) = RELATIONS.into_iter().find(|(sign, _)| parser.take(sign)) else {
        return Err(parser.expected("a comparison such as <= or !="));
    };
    let right = read_tuple(parser)?;
    if left.len() != right.len() {
        return Err(parser.fault("the two sides have different numbers of coordinates"));
    }
    if left.len() > 1 && allowed.contains(&Less) != allowed.contains(&Greater) {
        return Err(parser.fault("points have no order, so compare them with = or !="));
    }
    Ok(Test::Compare([left, right], allowed))
}

fn read_tuple(parser: &mut Parser) -> Result<Tuple> {
    let mut ahead = *parser;
    if ahead.take("(")
        && let point @ [_, _, ..] = &ahead.arguments()?[..]
    {
        *parser = ahead;
        return Ok(point.to_vec());
    }
    Ok(vec![parser.formula()?])
}
