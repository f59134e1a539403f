//! The rest of normalising: with the bounding polytope, whatever no path can use is cut away.

use num_bigint::BigInt;
use num_integer::Integer;

use super::{Domain, Factor, Model, Normal, Polytope, Walls};
use crate::error::Error;
use crate::geometry::{BigVector, Cuboid, Span, Vector, big_dot, kernel};
use crate::rules::Statistic;

impl Normal {
    /// The same paths with their polytope, or `None` if there are plainly none.
    pub fn tightened(mut self, factor: &mut Factor) -> Result<Option<(Self, Polytope)>, Error> {
        // It goes round again only with fewer steps, fewer dimensions or fewer statistics.
        loop {
            let Some(polytope) = Polytope::new(&self)? else {
                return Ok(None);
            };
            let Self(mut model) = self;
            let (steps, half_spaces) = (model.steps.clone(), model.domain.half_spaces.clone());
            let rewrites = [
                Model::drop_idle_rules,
                Model::drop_idle_length,
                Model::drop_unread_coordinate,
                Model::clip_ends,
            ];
            for rewrite in rewrites {
                if model.steps == steps {
                    rewrite(&mut model, &polytope);
                }
            }
            let Some(normal) = model.normalised(factor) else {
                return Ok(None);
            };
            if normal.steps == steps && normal.domain.half_spaces == half_spaces {
                return Ok(Some((normal, polytope)));
            }
            self = normal;
        }
    }
}

impl Model {
    /// Steps that no path takes, limits that all meet, and walls that none touches.
    fn drop_idle_rules(&mut self, polytope: &Polytope) {
        if self
            .steps
            .moves()
            .iter()
            .any(|step| polytope.most_uses(step) == 0)
        {
            self.steps = self.steps.filtered(|step| polytope.most_uses(step) > 0);
        }
        (self.statistics.limits).retain(|(statistic, values)| {
            let has_room =
                values.high == i64::MAX || polytope.most(statistic) <= values.high.into();
            values.low > 0 || !has_room
        });
        let walls = &mut self.domain.walls;
        walls
            .cuboids
            .retain(|cuboid| polytope.clipped(cuboid).is_some());
        if (walls.all_points()).all(|point| polytope.clipped(&Cuboid::from(&point)).is_none()) {
            (walls.blocks, walls.points) = Default::default();
        }
    }

    /// A range of lengths that all paths would keep to anyway.
    fn drop_idle_length(&mut self, _: &Polytope) {
        if !self.has_length() || self.reads_length() || self.spatial_steps().heading().is_none() {
            return;
        }
        let (axis, mut free) = (self.domain.dimension(), self.clone());
        free.drop_length();
        let Ok(Some(polytope)) = Polytope::new(&free) else {
            return;
        };
        let taken = self.starts[0][axis].low;
        let lengths = Span::new(free.fewest_steps(&polytope), polytope.most_steps);
        let is_idle = |target: &Cuboid| {
            Span::new(target[axis].low - taken, target[axis].high - taken).covers(lengths)
        };
        if self.targets().all(is_idle) {
            *self = free;
        }
    }

    /// A bound from below on the length of a path.
    fn fewest_steps(&self, polytope: &Polytope) -> i64 {
        let needed = |direction: &Vector| {
            let range = |end| Some(polytope.clipped(end)?.range(direction));
            let last_start = self
                .starts
                .iter()
                .filter_map(range)
                .map(|[_, most]| most)
                .max()??;
            let first_target = self
                .targets()
                .filter_map(range)
                .map(|[least, _]| least)
                .min()??;
            let longest = Some(-self.steps.least(&-direction)).filter(|&longest| longest > 0)?;
            i64::try_from(Integer::div_ceil(&(first_target - last_start), &longest)).ok()
        };
        self.steps
            .directions()
            .iter()
            .filter_map(needed)
            .fold(0, i64::max)
    }

    /// Projects the steps along a direction in which no rule changes. They then span a smaller lattice.
    fn drop_unread_coordinate(&mut self, polytope: &Polytope) {
        let reads_points = !self.domain.walls.is_empty()
            || !self.waypoints.is_empty()
            || (self.statistics.iter())
                .any(|statistic| statistic.is_area() || statistic.is_signed());
        if !reads_points
            && !self.steps.has_rays()
            && let Some(mut open) = self.opened(polytope)
            && let Some(unread) = open.unread_direction()
        {
            let (form, dimension) = (bezout(&unread), unread.len());
            let projected = self.steps.mapped(dimension, |step| {
                let times = big_dot(&form, &step.to_big());
                let projected = step.iter().zip(&unread).map(|(&own, by)| own - by * &times);
                Vector::from_big(&Vec::from_iter(projected))
            });
            if let Some(steps) = projected {
                open.steps = steps;
                if matches!(Polytope::new(&open), Ok(Some(_))) {
                    *self = open;
                }
            }
        }
    }

    /// The same paths, without the half-spaces and the sides of targets that no path could pass.
    /// `None` if the targets fix every coordinate.
    fn opened(&self, polytope: &Polytope) -> Option<Self> {
        let dimension = self.domain.dimension();
        let is_loose = |&axis: &usize| self.targets().all(|target| target[axis].len() > 1.0);
        let loose = Vec::from_iter((0..dimension).filter(is_loose));
        loose.first()?;
        let mut open = Self {
            domain: Domain {
                edges: Cuboid::whole(dimension),
                half_spaces: Vec::new(),
                walls: Walls::default(),
            },
            starts: self
                .starts
                .iter()
                .filter_map(|start| polytope.clipped(start))
                .collect(),
            ..self.clone()
        };
        for axis in loose {
            let mut wider = open.clone();
            let targets = wider.goals.iter_mut().flat_map(|goal| &mut goal.targets);
            targets.for_each(|target| target.set(axis, Span::ALL));
            if let Ok(Some(reach)) = Polytope::new(&wider)
                && open
                    .targets()
                    .all(|target| target[axis].covers(reach.bounds[axis]))
            {
                open = wider;
            }
        }
        let reach = Polytope::new(&open).ok()??;
        (open.domain).keep(
            self.domain
                .all_half_spaces()
                .filter(|side| !reach.lies_in(side)),
        );
        Some(open)
    }

    /// A primitive vector in the span of the steps, along which no half-space, condition or target changes.
    fn unread_direction(&self) -> Option<BigVector> {
        let dimension = self.steps.dimension();
        let is_read = |&axis: &usize| self.targets().any(|target| target[axis] != Span::ALL);
        let axes = (0..dimension)
            .filter(is_read)
            .map(|axis| Vector::unit(dimension, axis));
        let conditions = self.statistics.iter().filter_map(Statistic::condition);
        let conditions = conditions.chain(self.statistics.halting.conditions());
        let read = (self
            .domain
            .half_spaces
            .iter()
            .map(|side| side.normal.clone()))
        .chain(conditions.flat_map(|condition| condition.directions()))
        .chain(axes);
        let across_steps = kernel(dimension, self.steps.vectors().map(Vector::to_big));
        kernel(
            dimension,
            read.map(|form| form.to_big()).chain(across_steps),
        )
        .pop()
    }

    fn clip_ends(&mut self, polytope: &Polytope) {
        let domain = &self.domain;
        let is_closed = |end: &Cuboid| {
            (end.truncated(domain.dimension()).point()).is_some_and(|point| domain.closes(&point))
        };
        let targets = self.goals.iter_mut().map(|goal| &mut goal.targets);
        for ends in targets.chain([&mut self.starts]) {
            ends.retain_mut(|end| {
                polytope
                    .clipped(end)
                    .map(|clipped| *end = clipped)
                    .is_some()
            });
            if ends.iter().all(is_closed) {
                ends.clear();
            }
        }
    }
}

/// A form that is 1 on a primitive vector.
fn bezout(vector: &[BigInt]) -> BigVector {
    let (mut form, mut divisor) = (BigVector::new(), BigInt::ZERO);
    for value in vector {
        let next = divisor.extended_gcd(value);
        form.iter_mut().for_each(|earlier| *earlier *= &next.x);
        form.push(next.y);
        divisor = next.gcd;
    }
    form
}
