//! What every walk over a course needs to know first.

use super::itinerary;
use super::ledger::Ledger;
use crate::course::{Course, Goal, Outline};
use crate::error::Error;
use crate::geometry::Vector;

/// With a length, up to this many waypoints are kept as state, each of which doubles the states.
const MOST_REMEMBERED_WAYPOINTS: usize = 4;

#[derive(Clone, Debug)]
pub struct Setup {
    /// Its steps and starts are those that a path can use.
    pub course: Course,
    pub goals: Vec<Goal>,
    pub outline: Outline,
    pub(super) ledger: Ledger,
    /// The waypoints that paths meet in a fixed order. The ledger remembers any others.
    pub(super) itinerary: Vec<Vector>,
    pub(super) has_lengths: bool,
}

impl Setup {
    /// For a course that is one of its own [`Course::sides`]. `None` if there is plainly no path.
    pub fn new(course: &Course, goals: &[Goal]) -> Result<Option<Self>, Error> {
        // Every field is named here, so that a new rule cannot be dropped on the way.
        let Course {
            steps,
            terrain: _,
            starts: _,
            waypoints,
            no_cross: false,
            scoring,
            pairing: None,
            complement_in: None,
        } = course
        else {
            unreachable!("the planner lowers these rules to sums and determinants");
        };
        let Some(outline) = Outline::new(course, goals)? else {
            return Ok(None);
        };
        let has_lengths = goals.iter().any(|goal| goal.lengths.is_some());
        let is_ordered = !has_lengths || waypoints.len() > MOST_REMEMBERED_WAYPOINTS;
        let (ordered, remembered) = match is_ordered && steps.heading().is_some() {
            true => (&waypoints[..], &[][..]),
            false => (&[][..], &waypoints[..]),
        };
        let steps = steps.filtered(|step| outline.most_uses(step) > 0);
        let (Some(itinerary), Some(ledger)) = (
            itinerary::in_order(ordered, &steps),
            Ledger::new(scoring, remembered, &steps, &outline)?,
        ) else {
            return Ok(None);
        };
        let starts = outline.clipped(&course.starts);
        Ok((!starts.is_empty()).then(|| Self {
            course: Course {
                steps,
                starts,
                ..course.clone()
            },
            goals: goals.to_vec(),
            outline,
            ledger,
            itinerary,
            has_lengths,
        }))
    }

    pub fn is_hopeless(&self) -> bool {
        self.ledger.is_hopeless
    }

    /// How many points the starts have. Each is looked at, even one that the lines close.
    pub(super) fn start_points(&self) -> f64 {
        self.course.starts.iter().map(|area| area.len()).sum()
    }

    pub(super) fn outputs(&self) -> usize {
        let each = self.goals.iter().map(|goal| self.course.outputs(goal));
        each.fold(0, usize::saturating_add)
    }

    /// The highest power of the polynomials, which is 0 without a tally.
    pub(super) fn degree(&self) -> i64 {
        let asked = self.goals.iter().map(|goal| goal.values.high).max();
        let tally = self.course.scoring.tally.as_ref();
        let most = tally.map_or(0, |tally| self.outline.most(tally.statistic()));
        most.min(asked.unwrap_or(0).into()).max(0) as i64
    }

    /// A row holds one number for each point, and meets waypoints in order only if it has no length.
    pub(super) fn suits_layers(&self) -> bool {
        self.course.scoring.tally.is_none() && (self.itinerary.is_empty() || !self.has_lengths)
    }
}
