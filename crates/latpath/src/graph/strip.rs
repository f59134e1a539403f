//! Where a graph repeats: along a narrow strip, between the levels on which something happens.

use std::ops::Range;

use num_bigint::BigInt;
use num_integer::Integer;

use super::Graph;
use crate::geometry::{BigVector, Cuboid, HalfSpace, Vector, big_dot, kernel};

/// A cuboid that spans more periods than this may repeat with the strip, between its faces.
const FEW_PERIODS: i128 = 64;

/// At most this many cuboids are taken by their faces.
const MOST_LONG_CUBOIDS: usize = 64;

#[derive(Debug)]
pub struct Strip {
    /// A shortest vector of the lattice along it, and the levels that this crosses.
    pub period: Vector,
    pub rise: i128,
    pub longest_step: i128,
    /// Cut k is at the level `first_cut` plus k periods. There are so many.
    pub first_cut: i128,
    pub cuts: i128,
    /// The runs of cuts between which the graph looks the same after each period.
    pub stretches: Vec<Range<i128>>,
    /// A bound on how many of those differ from the one before.
    pub changes: usize,
}

impl Strip {
    pub fn of(graph: &Graph) -> Option<Self> {
        let (model, heading) = (&graph.model, &graph.heading);
        let period = narrowest_period(graph)?;
        let period = if heading.dot(&period) < 0 {
            -&period
        } else {
            period
        };
        let [first_cut, last_level] = graph.polytope.vertices.range(heading);
        let (first_cut, last_level, rise) = (first_cut?, last_level?, heading.dot(&period));
        let mut strip = Self {
            cuts: last_level.checked_sub(first_cut)?.checked_div(rise)? + 1,
            longest_step: model.steps.vectors().map(|step| heading.dot(step)).max()?,
            period,
            rise,
            first_cut,
            stretches: Vec::new(),
            changes: 0,
        };
        let mut irregular = strip.irregular_levels(graph)?;
        irregular.sort_unstable();
        let mut reached = first_cut;
        for levels in irregular.into_iter().chain([[last_level; 2]]) {
            let [low, high] = levels.map(|level| level.clamp(first_cut, last_level));
            let cuts =
                (reached - first_cut) / rise + 1..(low - strip.longest_step - first_cut) / rise;
            strip.stretches.extend((!cuts.is_empty()).then_some(cuts));
            reached = reached.max(high);
        }
        (!strip.stretches.is_empty()).then_some(strip)
    }

    pub fn level(&self, cut: i128) -> i128 {
        self.first_cut + cut * self.rise
    }

    /// The levels on which a point is closed, or starts or ends a path, unlike that of a period before.
    fn irregular_levels(&mut self, graph: &Graph) -> Option<Vec<[i128; 2]>> {
        let (model, walls) = (&graph.model, &graph.model.domain.walls);
        let passes_walls = self.period[..model.domain.dimension()]
            .iter()
            .any(|&by| by != 0);
        // Sorting more blocks than there are periods would cost more than leaps can save.
        let is_crowded = walls.grid.is_some()
            || !walls.bounds.is_empty()
            || walls.point_count() as i128 > self.cuts;
        if passes_walls && is_crowded || !graph.ordered.is_empty() {
            return None;
        }
        let levels = |cuboid: &Cuboid| {
            let [low, high] = graph.polytope.clipped(cuboid)?.range(&graph.heading);
            Some([low?, high?])
        };
        let mut irregular = Vec::from_iter(model.starts.iter().filter_map(levels));
        let mut sides = graph.automaton.boundaries(&self.period)?;
        self.changes = sides.len();
        let points = (walls.all_points()).map(|point| Cuboid::from(&point));
        let mut cuboids = Vec::from_iter(
            points
                .chain(walls.cuboids.iter().cloned())
                .take_while(|_| passes_walls),
        );
        match &model.goals[..] {
            [only] => cuboids.extend(only.targets.iter().cloned()),
            // They are the terms of a sequence, with no room for a leap between them.
            _ => irregular.extend(
                (model.targets().filter_map(levels))
                    .reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])]),
            ),
        }
        for (cuboid, [low, high]) in cuboids
            .iter()
            .filter_map(|cuboid| Some((cuboid, levels(cuboid)?)))
        {
            if (high - low) / self.rise > FEW_PERIODS && self.changes < 2 * MOST_LONG_CUBOIDS {
                sides.extend(cuboid.sides());
                self.changes += 2;
            } else {
                irregular.push([low, high]);
            }
        }
        sides.extend(graph.polytope.all_half_spaces());
        irregular.extend(sides.iter().filter_map(|side| self.crossing(side, graph)));
        Some(irregular)
    }

    /// The levels on which a boundary crosses the lines that run along the strip, unless it runs along too.
    fn crossing(&self, side: &HalfSpace, graph: &Graph) -> Option<[i128; 2]> {
        // From a point p, it lies value(p) / slope periods back.
        let slope = BigInt::from(Some(side.normal.dot(&self.period)).filter(|&slope| slope != 0)?);
        let scaled = |axis| {
            &slope * graph.heading.axis(axis) - BigInt::from(side.normal.axis(axis)) * self.rise
        };
        let constant = -BigInt::from(side.constant) * self.rise;
        let mut form = Vec::from_iter(
            [constant]
                .into_iter()
                .chain((0..self.period.len()).map(scaled)),
        );
        if slope < BigInt::ZERO {
            form.iter_mut().for_each(|value| *value *= -1);
        }
        let [low, high] = graph
            .polytope
            .vertices
            .scaled_range(&form, &slope.magnitude().clone().into());
        // A strict comparison changes up to a period away from its boundary.
        Some([low? - self.rise - 1, high? + self.rise + 1])
    }
}

/// The direction that is left by the half-spaces across which the lattice is narrowest.
fn narrowest_period(graph: &Graph) -> Option<Vector> {
    let basis = graph
        .frame
        .as_ref()?
        .basis
        .iter()
        .filter(|axis| !axis.is_zero());
    let basis = Vec::from_iter(basis);
    let with_width = |side: HalfSpace| {
        let form = Vec::from_iter(basis.iter().map(|axis| side.normal.dot(axis)));
        let spacing = form.iter().fold(0, |divisor, value| divisor.gcd(value));
        let width = graph.polytope.breadth(&side.normal).checked_div(spacing)?;
        Some((width, form.into_iter().map(BigInt::from).collect()))
    };
    let mut forms: Vec<(i128, BigVector)> = graph
        .polytope
        .all_half_spaces()
        .filter_map(with_width)
        .collect();
    forms.sort();
    let free = |count: usize| {
        kernel(
            basis.len(),
            forms[..count].iter().map(|(_, form)| form.clone()),
        )
    };
    let times = (0..=forms.len())
        .map(free)
        .find(|free| free.len() == 1)?
        .remove(0);
    let along = |axis: usize| {
        big_dot(
            &times,
            &Vec::from_iter(basis.iter().map(|each| each[axis].into())),
        )
    };
    Vector::from_big(&Vec::from_iter(
        (0..graph.model.steps.dimension()).map(along),
    ))
}
