//! The edge cases and the random cases of a problem file.
//!
//! Seeds are a promise: nothing here may change for format 1.

use latpath_text::{Error, Result};

use super::domain::{Domain, MOST_CELLS, MOST_RECORDS, Misfit};
use super::draw::{Drawer, Drawn};
use super::plan::Plan;
use crate::case::{Random, Record};

/// The edge cases whose answer may be 0.
const MOST_ZEROS: usize = 4;

/// Random plans to try before an edge case has to do.
const MOST_PLANS: usize = 20;

/// At least one, or else the reason why there is none.
pub fn edges(domain: &Domain) -> Result<Vec<Record>> {
    let (mut drawer, mut random) = (Drawer::new(domain), Random::fixed());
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
            Err(huge) => return Err(explain(huge)),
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
        None => Ok(records),
    }
}

pub fn random(domain: &Domain, random: &mut Random) -> Option<Record> {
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
        Misfit::Huge(place) => place.blame(
            Error::too_large(format!(
                "the limits allow an input of over {MOST_RECORDS} lines or {MOST_CELLS} cells"
            ))
            .hint("lower them, or require a total such as sum(n*m) <= 1e6"),
        ),
    }
}
