//! The key `require`: conditions that tie an input's values together.

use std::cmp::Ordering::{self, Greater, Less};
use std::collections::BTreeSet;

use latpath::expr::{Expr, Names, Scanner};
use latpath_text::Result;

use super::layout::{BlockId, Layout, NameId, TOP};
use super::location::{Location, Text};

/// A point, or a single number.
type Tuple = Vec<Expr>;

enum Test {
    Compare([Tuple; 2], &'static [Ordering]),
    Distinct(Tuple),
    SumAtMost { term: Expr, most: Expr },
}

pub struct Requirement {
    test: Test,
    /// Each record of this block is tested.
    pub block: BlockId,
    pub place: Location,
}

/// What a requirement remembers of the earlier records in a list.
#[derive(Default)]
pub struct Earlier {
    seen: BTreeSet<Vec<i128>>,
    sum: i128,
}

impl Requirement {
    pub fn parse(text: Text, layout: &Layout) -> Result<Self> {
        let place = text.place;
        let test = place.read(text.value, |scanner| {
            read_test(scanner, Names::Words(&layout.names))
        })?;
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

    /// Whether a record with these values may follow the earlier ones.
    pub fn admits(&self, values: &[i64], earlier: &Earlier) -> bool {
        let outcome = || match &self.test {
            Test::Compare([left, right], allowed) => {
                Some(allowed.contains(&evaluate(left, values)?.cmp(&evaluate(right, values)?)))
            }
            Test::Distinct(tuple) => Some(!earlier.seen.contains(&evaluate(tuple, values)?)),
            Test::SumAtMost { term, most } => {
                Some(earlier.sum.checked_add(term.value(values)?)? <= most.value(values)?)
            }
        };
        outcome() == Some(true)
    }

    /// Remembers a record that was admitted.
    pub fn add(&self, values: &[i64], earlier: &mut Earlier) {
        match &self.test {
            Test::Compare(..) => {}
            Test::Distinct(tuple) => earlier.seen.extend(evaluate(tuple, values)),
            Test::SumAtMost { term, .. } => earlier.sum += term.value(values).unwrap_or(0),
        }
    }
}

fn names_in(tuple: &[Expr]) -> Vec<NameId> {
    tuple.iter().flat_map(Expr::names).collect()
}

fn evaluate(tuple: &[Expr], values: &[i64]) -> Option<Vec<i128>> {
    tuple.iter().map(|formula| formula.value(values)).collect()
}

fn read_test(scanner: &mut Scanner, names: Names) -> Result<Test, latpath::Error> {
    if scanner.take_call("distinct") {
        return scanner.arguments(names).map(Test::Distinct);
    }
    if scanner.take_call("sum") {
        let term = scanner.expression(names)?;
        scanner.expect(")")?;
        scanner.expect("<=")?;
        let most = scanner.expression(names)?;
        return Ok(Test::SumAtMost { term, most });
    }
    let left = read_tuple(scanner, names)?;
    let Some(allowed) = scanner.take_relation() else {
        return Err(scanner.expected("a comparison such as <= or !="));
    };
    let right = read_tuple(scanner, names)?;
    if left.len() != right.len() {
        return Err(scanner.fault("the two sides have different numbers of coordinates"));
    }
    if left.len() > 1 && allowed.contains(&Less) != allowed.contains(&Greater) {
        return Err(scanner.fault("points have no order, so compare them with = or !="));
    }
    Ok(Test::Compare([left, right], allowed))
}

fn read_tuple(scanner: &mut Scanner, names: Names) -> Result<Tuple, latpath::Error> {
    let mut ahead = *scanner;
    if ahead.take("(")
        && let point @ [_, _, ..] = &ahead.arguments(names)?[..]
    {
        *scanner = ahead;
        return Ok(point.to_vec());
    }
    Ok(vec![scanner.expression(names)?])
}
