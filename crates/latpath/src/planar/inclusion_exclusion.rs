//! Inclusion–exclusion on the first blocked point that a path hits: O(k²) closed forms for k of them.
//!
//! A path can enter a closed rectangle only by its first row or column, so those are its blocks.

use std::sync::Arc;

use latpath_arith::Cost;

use super::{Problem, Rule, Tightened, band_powers, rectangle, reflections};
use crate::arithmetic::{Arithmetic, BinomialRing, Counted, Price, Solver, Workload};
use crate::geometry::Point;

/// Two of the blocked points are on average this share of the board apart, or less.
const TYPICAL_SHARE: f64 = 0.4;

/// The closed form for the paths between two points, with no block in the way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Between {
    Reflections,
    BandPowers,
    /// It takes care of the largest rectangle.
    Rectangle,
}

#[derive(Debug)]
pub struct InclusionExclusion {
    between: Between,
    region: Arc<Tightened>,
    /// The index of the rectangle that the closed form avoids.
    avoided: Option<usize>,
}

fn entries([first, last]: [Point; 2]) -> u64 {
    (last.x - first.x) + (last.y - first.y) + 1
}

impl InclusionExclusion {
    pub fn of(problem: &Problem, between: Between) -> Option<Self> {
        use Rule::{Band, Blocks, DiagonalSteps, Edge, Knight, Rectangles};
        let region = problem.region(match between {
            Between::Reflections => &[Knight, Blocks, Rectangles, Edge, Band, DiagonalSteps],
            Between::BandPowers => &[Knight, Blocks, Rectangles, Band, DiagonalSteps],
            Between::Rectangle => &[Knight, Blocks, Rectangles],
        })?;
        let rectangles = &region.rectangles;
        let avoided = match between {
            Between::BandPowers if !region.rules().has(Band) => return None,
            Between::Rectangle => {
                Some((0..rectangles.len()).max_by_key(|&index| entries(rectangles[index]))?)
            }
            _ => None,
        };
        Some(Self {
            between,
            region,
            avoided,
        })
    }

    fn listed_rectangles(&self) -> impl Iterator<Item = [Point; 2]> {
        let all = self.region.rectangles.iter().enumerate();
        all.filter_map(|(index, &rectangle)| (Some(index) != self.avoided).then_some(rectangle))
    }

    fn block_count(&self) -> f64 {
        let entries = self
            .listed_rectangles()
            .map(|rectangle| entries(rectangle) as f64);
        self.region.blocks.len() as f64 + entries.sum::<f64>()
    }

    fn blocks(&self) -> Vec<Point> {
        let mut blocks = self.region.blocks.to_vec();
        for [first, last] in self.listed_rectangles() {
            let row = (first.y..=last.y).map(|y| Point { y, ..first });
            let column = (first.x..=last.x).map(|x| Point { x, ..first });
            blocks.extend((row.chain(column)).filter(|at| self.region.span(at.x).contains(&at.y)));
        }
        blocks.sort();
        blocks.dedup();
        blocks
    }

    /// Whether the paths from any block are a lattice number, less that of at most one mirror image.
    fn has_fixed_images(&self) -> bool {
        self.avoided.is_none()
            && self.region.band_sides() != [true; 2]
            && !self.region.diagonal_steps
    }

    fn workload(&self) -> Workload {
        let region = &self.region;
        let closed_form = match (self.avoided, self.between) {
            (Some(index), _) => rectangle::workload(region.rectangles[index], region.target),
            (None, Between::BandPowers) => band_powers::workload(region),
            (None, _) => reflections::workload(region),
        };
        let points = self.block_count() + 1.0;
        if points == 1.0 {
            return closed_form;
        }
        let pairs = points * (points + 1.0) / 2.0;
        let each = closed_form.times(pairs);
        let workload = Workload {
            exact_lattices: (each.exact_lattices * TYPICAL_SHARE).max(2.0),
            shared_rounds: each.shared_rounds * TYPICAL_SHARE,
            products: each.products + pairs,
            stored: points + each.stored,
            overhead: each.overhead
                + Cost::time(pairs)
                + Cost::memory(2.0 * points * size_of::<Point>() as f64),
            ..each
        };
        match self.has_fixed_images() {
            true => Workload {
                lattices: closed_form.lattices * points,
                dot_terms: each.lattices,
                products: pairs / 4.0,
                ..workload
            },
            false => workload,
        }
    }

    fn between<A: BinomialRing>(
        &self,
        arithmetic: &A,
        from: Point,
        to: Point,
    ) -> Counted<A::Value> {
        let region = &self.region;
        match (self.avoided, self.between) {
            (Some(index), _) => rectangle::between(arithmetic, region.rectangles[index], from, to),
            (None, Between::BandPowers) => band_powers::between(arithmetic, region, from, to),
            (None, _) => reflections::between(arithmetic, region, from, to),
        }
    }

    /// The paths to `to` that hit none of the blocks before it.
    fn unhindered<A: BinomialRing>(
        &self,
        arithmetic: &A,
        first_hits: &[(Point, A::Value)],
        to: Point,
    ) -> Counted<A::Value> {
        let term_by_term = || {
            let mut hindered = A::Value::default();
            for (block, count) in first_hits {
                let onwards = self.between(arithmetic, *block, to)?;
                arithmetic.add(&mut hindered, &arithmetic.mul(count, &onwards)?);
            }
            Ok(hindered)
        };
        let by_dots = || {
            let [_, mut mirrors] = reflections::images(&self.region, Point::START, to);
            let all = arithmetic.lattice_dot(first_hits, to)?;
            let Some(mirror) = mirrors.next() else {
                return Some(all);
            };
            let leaving_band = arithmetic.lattice_dot(first_hits, mirror)?;
            Some(all.and_then(|mut hindered| {
                arithmetic.sub(&mut hindered, &leaving_band?);
                Ok(hindered)
            }))
        };
        let mut count = self.between(arithmetic, Point::START, to)?;
        if !first_hits.is_empty() {
            let hindered = self.has_fixed_images().then(by_dots).flatten();
            arithmetic.sub(&mut count, &hindered.unwrap_or_else(term_by_term)?);
            arithmetic.work().advance(first_hits.len() as f64)?;
        }
        Ok(count)
    }
}

impl Solver for InclusionExclusion {
    fn price(&self, arithmetic: Arithmetic) -> Price {
        self.region.price(&self.workload(), arithmetic)
    }

    fn counts<A: BinomialRing>(&self, arithmetic: &A) -> Counted<Vec<A::Value>> {
        // The blocks so far with the paths that hit each first. None is in a later row, so when they
        // are kept sorted by column, those that reach a point are a prefix.
        let mut first_hits: Vec<(Point, A::Value)> = Vec::new();
        for block in self.blocks() {
            let reaching = first_hits.partition_point(|(earlier, _)| earlier.y <= block.y);
            let count = self.unhindered(arithmetic, &first_hits[..reaching], block)?;
            first_hits.insert(reaching, (block, count));
        }
        Ok(vec![self.unhindered(
            arithmetic,
            &first_hits,
            self.region.target,
        )?])
    }

    fn explain(&self) -> String {
        match (self.block_count(), self.between) {
            (0.0, Between::Reflections) => format!("closed form: {}", reflections::explain(&self.region)),
            (0.0, Between::BandPowers) => "powers: the band is narrow, so repeated squaring adds up all its reflections at once".to_owned(),
            (0.0, Between::Rectangle) => "one rectangle: each path that avoids it crosses one of two rays from its corners".to_owned(),
            (blocks, _) => format!("few blocks: with only {blocks} blocked, subtract the paths by the first one that they hit"),
        }
    }
}
