//! Bounds on the number of paths.

use latpath_arith::log2_lattice;

use super::Graph;
use crate::geometry::Vector;
use crate::model::Polytope;
use crate::rules::Move;

/// Halvings of the range in which a rate of growth lies.
const ROUNDS: usize = 14;

/// A bound on the bits in the number of paths from one start.
pub fn path_bits(graph: &Graph) -> f64 {
    let (steps, polytope) = (&graph.model.steps, &graph.polytope);
    let (longest, moves) = (polytope.most_steps, steps.moves());
    let choices = moves
        .iter()
        .map(|step| step.ray_uses(&polytope.bounds).volume());
    let choice_bits = choices.sum::<f64>().max(1.0).log2();
    let mut bits = longest as f64 * choice_bits;
    if !steps.has_rays() {
        // A path is fixed by its length and the places of all steps but the commonest.
        let mut uses = Vec::from_iter(moves.iter().map(|step| polytope.most_uses(step)));
        uses.sort_unstable();
        uses.pop();
        let places = |uses: i64| {
            let taken = uses.min(longest / 2);
            log2_lattice((longest - taken) as u64, taken as u64)
        };
        bits = bits.min(uses.into_iter().map(places).sum());
    }
    // Rays may be level in the heading, and rise in the last direction.
    let headings = steps.heading().into_iter().chain(steps.directions().last());
    for heading in headings.filter(|heading| steps.least(heading) > 0) {
        let highest = (choice_bits + 1.0) / steps.least(heading) as f64;
        let rate = rate(moves, heading, highest, polytope);
        bits = bits.min(rate * polytope.breadth(heading) as f64);
    }
    bits + (longest as f64 + 1.0).log2()
}

/// A bound on the bits in the denominator of a path's chance.
pub fn odds_bits(graph: &Graph) -> f64 {
    let each = graph
        .model
        .statistics
        .odds
        .as_ref()
        .map_or(0, |shares| shares.denominator.bits());
    graph.polytope.most_steps as f64 * each as f64
}

/// Paths that rise by h number at most zʰ, where the moves' z^−rise add up to 1. This is log₂ z.
fn rate(moves: &[Move], heading: &Vector, highest: f64, polytope: &Polytope) -> f64 {
    let share = |rate: f64, step: &Move| {
        let part = |by: &Vector| (-rate * heading.dot(by) as f64).exp2();
        let uses = step.ray_uses(&polytope.bounds);
        let series = (step.rays.iter().zip(uses.iter()))
            .map(|(ray, uses)| uses.len().min(1.0 / (1.0 - part(ray))));
        part(&step.by) * series.product::<f64>()
    };
    let (mut low, mut high) = (0.0, highest);
    for _ in 0..ROUNDS {
        let middle = (low + high) / 2.0;
        match moves.iter().map(|step| share(middle, step)).sum::<f64>() > 1.0 {
            true => low = middle,
            false => high = middle,
        }
    }
    high
}
