//! The edge cases and the random cases of a problem file.
//!
//! Seeds are a promise: nothing here may change for format 1.

use latpath::expr::NO_VALUE;
use latpath_text::{Error, Result};

use super::answerer::Answerer;
use super::domain::{Domain, MOST_CELLS, MOST_RECORDS, Misfit};
use super::draw::{Drawer, Drawn};
use super::layout::TOP;
use super::plan::Plan;
use crate::case::{Case, Random};

/// The edge cases whose answer may be 0.
const MOST_ZEROS: usize = 4;

const MOST_NEAR_MISSES: usize = 3;

/// Random plans to try before an edge case has to do.
const MOST_PLANS: usize = 20;

/// A line that this many tries have never met is taken to be impossible. They take about half a second.
const PATIENCE: usize = 8_000_000;

/// At least one, or else the reason why there is none.
pub fn edges(domain: &Domain) -> Result<Vec<Case>> {
    let (mut drawer, mut random) = (Drawer::new(domain), Random::fixed());
    drawer.patience = PATIENCE;
    let (mut records, mut zeros) = (Vec::new(), 0);
    for plan in Plan::edges() {
        match drawer.input(&plan, &mut random) {
            Ok(Drawn { record, .. }) if records.contains(&record) => {}
            Ok(drawn) if drawn.is_mostly_zero && !plan.avoids_zero && zeros == MOST_ZEROS => {}
            Ok(drawn) => {
                zeros += usize::from(drawn.is_mostly_zero && !plan.avoids_zero);
                records.push(drawn.record);
            }
            Err(Misfit::Unmet(_)) => {}
            Err(fault) => return Err(explain(fault)),
        }
    }
    // A list that stayed empty would go untested. The innermost failure is the cause of the others.
    match drawer
        .outcomes
        .into_iter()
        .rev()
        .find_map(|outcome| outcome?.err())
    {
        Some(misfit) => Err(explain(misfit)),
        None => {
            let near_misses = near_misses(domain).filter(|record| !records.contains(record));
            let near_misses = Vec::from_iter(near_misses.take(MOST_NEAR_MISSES));
            records.splice(1..1, near_misses);
            Ok(records)
        }
    }
}

/// Inputs whose answer is 0, though it would not be if one number were 1 more or less. Drawing seldom
/// keeps these, such as a target of the wrong parity.
fn near_misses<'a>(domain: &'a Domain) -> impl Iterator<Item = Case> + 'a {
    let has_queries = domain.spec.layout.question != TOP;
    let drawn = Drawer::new(domain).input(&Plan::USUAL, &mut Random::fixed());
    let nudged = |record: &Case, index: usize, change| {
        let mut record = record.clone();
        let own = match has_queries {
            true => record.lists.last_mut()?.first_mut()?,
            false => &mut record,
        };
        let number = own.numbers.get_mut(index)?;
        *number = number.checked_add(change)?;
        domain.fitted(record)
    };
    let mut neighbours = Vec::new();
    if let Ok(Drawn {
        record,
        is_mostly_zero: false,
    }) = drawn
    {
        for index in 0..domain.spec.layout.names.len() {
            neighbours.extend([1, -1].map(|change| nudged(&record, index, change)));
        }
    }
    let mut answerer = Answerer::for_zeros(domain.spec);
    neighbours.into_iter().flatten().filter(move |top| {
        let first = domain.spec.questions(top).next();
        first.is_some_and(|question| answerer.is_zero(question))
    })
}

pub fn random(domain: &Domain, random: &mut Random) -> Option<Case> {
    let mut drawer = Drawer::new(domain);
    let drawn = (0..MOST_PLANS).find_map(|_| drawer.input(&Plan::random(random), random).ok());
    if let Some(drawn) = drawn {
        return Some(drawn.record);
    }
    let mut edges = edges(domain).ok()?;
    let index = random.between(0, edges.len() as u64 - 1);
    Some(edges.swap_remove(index as usize))
}

fn explain(misfit: Misfit) -> Error {
    match misfit {
        Misfit::Unmet(place) => {
            place.fault("found no values that meet this line and the other limits")
        }
        Misfit::Undefined(place) => {
            place.fault(format!("for some values in the limits, this {NO_VALUE}"))
        }
        Misfit::Huge(place) => place.blame(
            Error::too_large(format!(
                "the limits allow an input of over {MOST_RECORDS} lines or {MOST_CELLS} cells"
            ))
            .hint("lower them, or require a total such as sum(n*m) <= 1e6"),
        ),
    }
}
