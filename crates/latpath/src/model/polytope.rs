//! The bounding polytope of a model's paths. Nothing outside it is visited, so a huge plane costs nothing.
//!
//! In a direction in which no step goes back, a path stays between its start and its target.

use num_bigint::BigInt;

use super::Model;
use crate::error::Error;
use crate::geometry::{
    Cuboid, HalfSpace, Polyhedron, REACH, Span, Vector, approximate, keep_tightest,
};
use crate::rules::{Fold, Measure, Move, Statistic};

/// More ends than this are taken in so many groups, each by the cuboid around it.
const MOST_GROUPS: usize = 64;

#[derive(Clone, Debug)]
pub struct Polytope {
    pub bounds: Cuboid,
    /// The model's half-spaces and those that its ends add, where they cut into the bounds.
    pub half_spaces: Vec<HalfSpace>,
    pub vertices: Polyhedron,
    /// Directions in which no step goes back, and how far a path can go in each.
    travel: Vec<(Vector, i128)>,
    pub most_steps: i64,
}

impl Polytope {
    /// `None` if there is plainly no path.
    pub fn new(model: &Model) -> Result<Option<Self>, Error> {
        let Some((mut half_spaces, vertices)) = between_ends(model) else {
            return Ok(None);
        };
        let bounds = bounds(&vertices, model)?;
        if bounds.is_empty() {
            return Ok(None);
        }
        if model.statistics.iter().any(Statistic::is_area) && bounds[1].low < 0 {
            let message = "area needs y ≥ 0, but nothing keeps these paths there";
            return Err(Error::lacking(message, &["keep"]));
        }
        half_spaces.retain(|half_space| !bounds.lies_in(half_space));
        let mut polytope = Self {
            bounds,
            half_spaces,
            vertices,
            travel: Vec::new(),
            most_steps: i64::MAX - 1,
        };
        for direction in model.steps.directions() {
            let travel = polytope.breadth(direction);
            polytope.travel.push((direction.clone(), travel));
            if let Some(steps) = travel.checked_div(model.steps.least(direction)) {
                polytope.most_steps = steps.min(polytope.most_steps.into()) as i64;
            }
        }
        let uses = model
            .steps
            .moves()
            .iter()
            .map(|step| polytope.most_uses(step));
        polytope.most_steps = uses.fold(0, i64::saturating_add).min(polytope.most_steps);
        Ok(Some(polytope))
    }

    pub fn all_half_spaces(&self) -> impl Iterator<Item = HalfSpace> {
        self.bounds.sides().chain(self.half_spaces.iter().cloned())
    }

    /// How far its points lie apart in a direction.
    pub fn breadth(&self, direction: &Vector) -> i128 {
        match self.vertices.range(direction) {
            [Some(least), Some(most)] => most.saturating_sub(least).max(0),
            _ => unreachable!("a polytope is bounded"),
        }
    }

    /// About how many times a vector fits along the chord through its centre.
    pub fn chords(&self) -> impl Fn(&[BigInt]) -> f64 {
        let dot = |normal: &Vector, point: &[f64]| -> f64 {
            normal
                .iter()
                .zip(point)
                .map(|(&slope, value)| slope as f64 * value)
                .sum()
        };
        let centre = self.vertices.centre();
        let with_room = |side: HalfSpace| {
            (
                dot(&side.normal, &centre) + side.constant as f64,
                side.normal,
            )
        };
        let sides = Vec::from_iter(self.all_half_spaces().map(with_room));
        move |along| {
            let (along, mut reach) = (
                Vec::from_iter(along.iter().map(approximate)),
                [f64::INFINITY; 2],
            );
            for (room, normal) in &sides {
                let slope = dot(normal, &along);
                if slope != 0.0 {
                    let end = &mut reach[usize::from(slope > 0.0)];
                    *end = end.min(room / slope.abs());
                }
            }
            reach[0] + reach[1]
        }
    }

    #[inline]
    pub fn contains(&self, point: &[i64]) -> bool {
        self.bounds.contains(point) && self.half_spaces.iter().all(|side| side.allows(point))
    }

    pub fn lies_in(&self, half_space: &HalfSpace) -> bool {
        self.vertices.range(&half_space.normal)[0] >= Some(-half_space.constant)
    }

    /// A cuboid around the points that it shares with another, unless there are plainly none.
    pub fn clipped(&self, cuboid: &Cuboid) -> Option<Cuboid> {
        self.bounds.within(cuboid).clipped(&self.half_spaces)
    }

    /// How often one path can take this move.
    pub fn most_uses(&self, Move { by: step, rays, .. }: &Move) -> i64 {
        let is_too_long = |axis: usize| {
            let can_shrink = rays
                .iter()
                .any(|ray| ray[axis].signum() == -step[axis].signum());
            step[axis].abs() > self.bounds[axis].high - self.bounds[axis].low && !can_shrink
        };
        if (0..step.len()).any(is_too_long) {
            return 0;
        }
        let along = self
            .travel
            .iter()
            .filter(|(direction, _)| direction.dot(step) > 0);
        let uses = along.map(|(direction, travel)| travel / direction.dot(step));
        uses.fold(self.most_steps.into(), i128::min) as i64
    }

    /// A bound on a statistic.
    pub fn most(&self, statistic: &Statistic) -> i128 {
        match statistic.measure {
            Measure::Matches(..) => self.most_steps.into(),
            Measure::Fold(_, ref form) => self.range(&form.form())[1],
            Measure::Area => {
                let (x, y) = (self.bounds[0], self.bounds[1]);
                i128::from(x.high - x.low) * i128::from(y.high)
            }
        }
    }

    /// The least and the greatest value of a form.
    fn range(&self, form: &HalfSpace) -> [i128; 2] {
        let ends = self.vertices.range(&form.normal);
        ends.map(|end| end.expect("a polytope is bounded") + form.constant)
    }

    /// The values that a statistic may have on a model's paths, and 0 if it is no fold. The extremes of a span
    /// stand for any that lie beyond.
    pub fn possible(&self, statistic: &Statistic, model: &Model) -> Span {
        let [low, high] = statistic.fold().map_or_else(
            || [0, self.most(statistic)],
            |(fold, form)| {
                let [least, most] = self.range(&form);
                let range = |ends: &mut dyn Iterator<Item = &Cuboid>| {
                    let ranges = ends
                        .filter_map(|end| self.clipped(end))
                        .flat_map(|end| end.range(&form.normal));
                    let values = ranges
                        .flatten()
                        .map(|value| (value + form.constant).clamp(least, most.max(least)));
                    values.fold([most, least], |[low, high], value| {
                        [low.min(value), high.max(value)]
                    })
                };
                let (first, last) = (range(&mut model.starts.iter()), range(&mut model.targets()));
                match fold {
                    Fold::Max => [first[0].max(last[0]), most],
                    Fold::Min => [least, first[1].min(last[1])],
                    Fold::End => last,
                }
            },
        );
        let [low, high] = [low, high].map(|end| end.clamp(i64::MIN.into(), i64::MAX.into()) as i64);
        Span::new(low, high)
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
}

/// The starts bound the targets, which may in turn bound endless starts.
fn between_ends(model: &Model) -> Option<(Vec<HalfSpace>, Polyhedron)> {
    let mut half_spaces = Vec::from_iter(model.domain.all_half_spaces());
    let (starts, targets) = (
        Vec::from_iter(&model.starts),
        Vec::from_iter(model.targets()),
    );
    let forwards = model.steps.directions();
    let backwards = Vec::from_iter(forwards.iter().map(|direction| -direction));
    for (ends, directions) in [
        (&starts, forwards),
        (&targets, &backwards),
        (&starts, forwards),
    ] {
        let groups = ends.chunks(ends.len().div_ceil(MOST_GROUPS).max(1));
        let each = groups.filter_map(|group| least_values(group, &half_spaces, directions));
        let least = each.reduce(|a, b| a.into_iter().zip(b).map(|(a, b)| a.min(b)).collect())?;
        let bounded = directions.iter().zip(least);
        half_spaces
            .extend(bounded.filter_map(|(way, least)| Some(HalfSpace::at_least(way, least?))));
        keep_tightest(&mut half_spaces);
    }
    // The simplest go first, in case there are too many to follow.
    let mut sorted = Vec::from_iter(&half_spaces);
    sorted.sort_by_key(|side| side.normal.iter().filter(|&&slope| slope != 0).count());
    let inequalities = sorted.into_iter().map(HalfSpace::to_big);
    let vertices = Polyhedron::new(model.steps.dimension(), inequalities)?;
    Some((half_spaces, vertices))
}

/// The least value in each direction, if there is one, of the ends' points within the half-spaces.
fn least_values(
    ends: &[&Cuboid],
    half_spaces: &[HalfSpace],
    directions: &[Vector],
) -> Option<Vec<Option<i128>>> {
    let clipped = ends
        .iter()
        .filter_map(|&end| end.clone().clipped(half_spaces));
    let around = clipped.reduce(Cuboid::hull)?;
    let cutting = Vec::from_iter(half_spaces.iter().filter(|side| !around.lies_in(side)));
    if cutting.is_empty() {
        return Some(directions.iter().map(|way| around.range(way)[0]).collect());
    }
    let sides = around.sides().chain(cutting.into_iter().cloned());
    let part = Polyhedron::new(around.len(), sides.map(|side| side.to_big()))?;
    Some(directions.iter().map(|way| part.range(way)[0]).collect())
}

fn bounds(vertices: &Polyhedron, model: &Model) -> Result<Cuboid, Error> {
    let (steps, dimension) = (&model.steps, model.steps.dimension());
    let ranges = (0..dimension).map(|axis| vertices.range(&Vector::unit(dimension, axis)));
    let ends: Option<Vec<i128>> = ranges.flatten().collect();
    let Some(ends) = ends else {
        return Err(match vertices.is_exact {
            false => Error::past_limit(
                "these paths lie in a polytope with too many faces to follow; give the board a size",
            ),
            true if model.statistics.odds.is_some() => Error::lacking(
                "the walker can reach infinitely many points before it halts",
                &["stop", "keep", "length"],
            ),
            true if steps.has_rays() => Error::lacking(
                format!(
                    "the count would be infinite, as nothing bounds how far the steps {} may go",
                    steps.name()
                ),
                &["size", "keep"],
            ),
            true => Error::lacking(
                "the count would be infinite, as the ends go on for ever and nothing bounds a path",
                &["size", "keep", "length"],
            ),
        });
    };
    if ends.iter().any(|end| end.abs() > REACH.into()) {
        return Err(Error::past_limit(
            "these paths could reach a coordinate past the limit of 4e18",
        ));
    }
    Ok((ends
        .chunks(2)
        .map(|ends| Span::new(ends[0] as i64, ends[1] as i64)))
    .collect())
}
