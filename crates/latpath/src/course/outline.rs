//! A polygon around every path of a course. Nothing outside it is ever visited, so a huge plane
//! costs nothing.
//!
//! If no step goes back in some direction, a path stays between its start and its target in it. If
//! steps do go back, the length bounds how far.

use super::{Course, Goal};
use crate::error::Error;
use crate::geometry::{Area, Line, Span, Vector, extent, keep_tightest};
use crate::rules::{Measure, Statistic, Steps};

/// Among more ends than this, one that a line cuts is bounded by its corners, which needs no elimination.
const FEW_AREAS: usize = 64;

/// After ℓ steps, `direction` · p − ℓ·`least` is at least `first` and at most `last`.
#[derive(Clone, Copy, Debug)]
pub struct Leash {
    pub direction: Vector,
    /// The least that a step moves in that direction.
    pub least: i128,
    pub first: Option<i128>,
    pub last: Option<i128>,
}

#[derive(Clone, Debug)]
pub struct Outline {
    pub bounds: Area,
    /// The course's lines and those that its ends add, where they cut into the bounds.
    pub lines: Vec<Line>,
    /// Only if the goals have lengths.
    pub leashes: Vec<Leash>,
    /// Directions in which no step goes back, and how far a path can go in each.
    travel: Vec<(Vector, i128)>,
    pub most_steps: i64,
}

/// What some ends have in each direction: `None` if they go on for ever.
type Extremes = Vec<Option<i128>>;

impl Outline {
    /// `None` if there is plainly no path. Either all goals have lengths, or none has.
    pub fn new(course: &Course, goals: &[Goal]) -> Result<Option<Self>, Error> {
        let longest = goals
            .iter()
            .filter_map(|goal| goal.lengths)
            .map(|all| all.high)
            .max();
        let directions = directions(&course.steps, longest.is_some());
        let mut leashes: Vec<Leash> = (directions.iter())
            .map(|&direction| Leash {
                direction,
                least: course.steps.least(direction),
                first: None,
                last: None,
            })
            .collect();
        let slack = |leash: &Leash| {
            leash
                .least
                .min(0)
                .saturating_mul(longest.unwrap_or(0).into())
        };
        let mut lines: Vec<Line> = course.terrain.all_lines().collect();

        // The starts bound the targets, which may in turn bound endless starts.
        let backwards: Vec<Vector> = directions.iter().map(|&direction| -direction).collect();
        let mut farthest: Option<Extremes> = None;
        for is_first_round in [true, false] {
            let Some(nearest) = extremes(&course.starts, &lines, &backwards) else {
                return Ok(None);
            };
            for (leash, nearest) in leashes.iter_mut().zip(nearest) {
                leash.first = nearest.map(|nearest| -nearest);
                let first = leash.first.map(|first| first.saturating_add(slack(leash)));
                lines.extend(first.map(|first| Line::at_least(leash.direction, first)));
            }
            if is_first_round {
                farthest = reach_goals(goals, &lines, &mut leashes);
                for (leash, last) in leashes.iter().zip(farthest.iter().flatten()) {
                    let last = last.map(|last| last.saturating_sub(slack(leash)));
                    lines.extend(last.map(|last| Line::at_most(leash.direction, last)));
                }
            }
        }
        let (Some(farthest), Some(bounds)) = (
            &farthest,
            farthest.as_ref().map_or(Ok(None), |_| bounds(&lines))?,
        ) else {
            return Ok(None);
        };
        lines.retain(|line| !bounds.corners().iter().all(|&corner| line.allows(corner)));
        keep_tightest(&mut lines);

        let forward = leashes
            .iter()
            .zip(farthest)
            .filter(|(leash, _)| leash.least >= 0);
        let travel =
            forward.filter_map(|(leash, &last)| Some((leash.direction, last? - leash.first?)));
        let mut outline = Self {
            bounds,
            lines,
            travel: travel.collect(),
            leashes: if longest.is_some() {
                leashes
            } else {
                Vec::new()
            },
            most_steps: longest.unwrap_or(i64::MAX - 1),
        };
        if let Some(heading) = course.steps.heading() {
            let steps = outline.breadth(heading) / course.steps.least(heading).max(1);
            outline.most_steps = steps.min(outline.most_steps.into()) as i64;
        }
        for &(direction, travel) in &outline.travel {
            if let Some(steps) = travel.max(0).checked_div(course.steps.least(direction)) {
                outline.most_steps = steps.min(outline.most_steps.into()) as i64;
            }
        }
        let is_area = |statistic: &Statistic| statistic.measure == Measure::Area;
        if bounds.y.low < 0 && course.scoring.statistics().any(is_area) {
            let message = "area needs y ≥ 0, but nothing keeps these paths there";
            return Err(Error::lacking(message, &["keep"]));
        }
        Ok(Some(outline))
    }

    pub fn all_lines(&self) -> impl Iterator<Item = Line> {
        self.bounds.lines().chain(self.lines.iter().copied())
    }

    /// How far its points lie apart in a direction.
    pub fn breadth(&self, direction: Vector) -> i128 {
        match extent(self.all_lines(), direction) {
            Some([Some(least), Some(most)]) => most - least,
            _ => 0,
        }
    }

    /// Whether a path that has come to `point` in `length` steps may still reach a goal.
    pub fn allows(&self, point: Vector, length: i64) -> bool {
        let is_slack = |leash: &Leash| {
            let due = leash.least.checked_mul(length.into());
            due.and_then(|due| leash.direction.dot(point).checked_sub(due))
                .and_then(|ahead| Some(ahead <= leash.last?))
                .unwrap_or(true)
        };
        self.bounds.contains(point)
            && self.lines.iter().all(|line| line.allows(point))
            && self.leashes.iter().all(is_slack)
    }

    /// How often one path can take this step.
    pub fn most_uses(&self, step: Vector) -> i64 {
        let size = self.bounds.last() - self.bounds.first();
        if step.x.abs() > size.x || step.y.abs() > size.y {
            return 0;
        }
        let along = self
            .travel
            .iter()
            .filter(|(direction, _)| direction.dot(step) > 0);
        let uses = along.map(|&(direction, travel)| travel.max(0) / direction.dot(step));
        uses.fold(self.most_steps.into(), i128::min) as i64
    }

    /// A bound on a statistic.
    pub fn most(&self, statistic: &Statistic) -> i128 {
        let Area { x, y } = self.bounds;
        match statistic.measure {
            Measure::Matches(..) => self.most_steps.into(),
            Measure::Area => i128::from(x.high - x.low) * i128::from(y.high),
        }
    }

    /// Those of a statistic's values that a path may have. They must end below 2⁶³ − 1, which a span
    /// reads as no end.
    pub fn values(&self, statistic: &Statistic, asked: Span) -> Result<Span, Error> {
        let values = asked.up_to(self.most(statistic));
        if values.ends()[1].is_none() {
            let name = statistic.name();
            let message = format!("the values of {name} could pass the limit of 2^63");
            return Err(Error::past_limit(message));
        }
        Ok(values)
    }

    /// A rectangle around each area's points within the outline, but for those that plainly have none.
    pub fn clipped(&self, areas: &[Area]) -> Vec<Area> {
        let clip = |area: &Area| area.within(self.bounds).clipped(&self.lines);
        areas.iter().filter_map(clip).collect()
    }
}

/// The directions in which the steps' cone, or with `has_length` their hull, has an edge.
pub(super) fn directions(steps: &Steps, has_length: bool) -> Vec<Vector> {
    let mut directions = steps.cone();
    if has_length {
        directions.extend(Vector::AXES);
        for (first, second) in steps
            .vectors()
            .flat_map(|a| steps.vectors().map(move |b| (a, b)))
        {
            let normal = (second - first).normal().primitive();
            if first != second && normal.dot(first) == steps.least(normal) {
                directions.push(normal);
            }
        }
        directions.sort_unstable();
        directions.dedup();
    }
    directions
}

/// The farthest that the open parts of some areas go in each direction, unless there are none.
fn extremes(areas: &[Area], lines: &[Line], directions: &[Vector]) -> Option<Extremes> {
    let of_one = |&area: &Area| -> Option<Extremes> {
        let clipped = area.clipped(lines)?;
        let corners = clipped.corners();
        let is_near = clipped.within(Area::REACHABLE) == clipped;
        let is_whole = || {
            corners
                .iter()
                .all(|&corner| lines.iter().all(|line| line.allows(corner)))
        };
        let has_corners = is_near && (areas.len() > FEW_AREAS || is_whole());
        let farthest = |&direction: &Vector| match has_corners {
            true => Some(corners.iter().map(|&corner| direction.dot(corner)).max()),
            false if area.point().is_some() => None,
            false => Some(extent(area.lines().chain(lines.iter().copied()), direction)?[1]),
        };
        directions.iter().map(farthest).collect()
    };
    areas.iter().filter_map(of_one).reduce(farther)
}

fn farther(mut first: Extremes, second: Extremes) -> Extremes {
    for (first, second) in first.iter_mut().zip(second) {
        *first = first.zip(second).map(|(first, second)| first.max(second));
    }
    first
}

/// Sets the far end of each leash, and returns the extremes of all targets.
fn reach_goals(goals: &[Goal], lines: &[Line], leashes: &mut [Leash]) -> Option<Extremes> {
    let directions: Vec<Vector> = leashes.iter().map(|leash| leash.direction).collect();
    let each = goals.iter().filter_map(|goal| {
        let farthest = extremes(&goal.targets, lines, &directions)?;
        let Span { low, high } = goal.lengths.unwrap_or(Span::from(0));
        let last = |(leash, farthest): (&Leash, &Option<i128>)| {
            let length = if leash.least > 0 { low } else { high };
            (*farthest)?.checked_sub(leash.least.checked_mul(length.into())?)
        };
        let lasts: Extremes = leashes.iter().zip(&farthest).map(last).collect();
        (low <= high).then_some((farthest, lasts))
    });
    let (farthest, lasts) = each.reduce(|a, b| (farther(a.0, b.0), farther(a.1, b.1)))?;
    for (leash, last) in leashes.iter_mut().zip(lasts) {
        leash.last = last;
    }
    Some(farthest)
}

/// The smallest rectangle around what the lines allow, if that is anything.
fn bounds(lines: &[Line]) -> Result<Option<Area>, Error> {
    let extents = [Vector::DOWN, Vector::RIGHT].map(|axis| extent(lines.iter().copied(), axis));
    let [Some([top, bottom]), Some([left, right])] = extents else {
        return Ok(None);
    };
    let [Some(top), Some(bottom), Some(left), Some(right)] = [top, bottom, left, right] else {
        return Err(Error::lacking(
            "the count would be infinite, as the ends go on for ever and nothing bounds a path",
            &["size", "keep", "length"],
        ));
    };
    if [top, bottom, left, right]
        .iter()
        .any(|end| end.abs() > Vector::REACH.into())
    {
        return Err(Error::past_limit(
            "these paths could reach a coordinate past the limit of 4e18",
        ));
    }
    let span = |low: i128, high: i128| Span::new(low as i64, high as i64);
    Ok(Some(Area::new(span(top, bottom), span(left, right))))
}
