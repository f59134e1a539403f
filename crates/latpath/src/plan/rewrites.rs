//! Ways to take a model apart into simpler ones.

use super::planner::{MOST_SPLITTING_NANOS, Planner, SWEEP_PLANNING_NANOS};
use super::tree::{Split, Tree};
use crate::error::Error;
use crate::geometry::Cuboid;
use crate::graph::Numbers;
use crate::model::{Model, Normal, Polytope, Tally};

/// A limit with more values than this may be cheaper as a polynomial than as states.
const FEW_VALUES: i64 = 4;

/// A polynomial in more variables than this is too long to be worth planning.
const MOST_TALLIES: usize = 2;
/// Each half-space that a path must reach doubles the plans.
const MOST_SPLIT_VISITS: usize = 3;

/// To plan a sweep takes this much longer for each move, checked on a queen's moves with `--by`.
const MOVE_PLANNING_NANOS: f64 = 20_000.0;

type Plan = Option<Result<Tree, Error>>;

impl Planner<'_> {
    /// Nothing is carried past a waypoint, so the legs between them are independent.
    pub(super) fn legs(&self, model: &Normal) -> Plan {
        let [goal] = &model.goals[..] else {
            return None;
        };
        if model.waypoints.is_empty() || !model.statistics.is_empty() || model.has_length() {
            return None;
        }
        let (mut leg, heading) = (Model::clone(model), model.steps.heading()?);
        let mut waypoints = std::mem::take(&mut leg.waypoints);
        waypoints.sort_by_key(|waypoint| heading.dot(waypoint));
        let planner = self.repeated(waypoints.len() + 1);
        let goals = waypoints.iter().map(|waypoint| goal.at(waypoint.into()));
        let factors = goals.chain([goal.clone()]).map(|goal| {
            leg.goals = vec![goal];
            let factor = planner.plan_model(leg.clone());
            leg.starts = std::mem::take(&mut leg.goals[0].targets);
            factor
        });
        let product = |factors| Tree::product("legs between waypoints", factors, self.arithmetic);
        Some(factors.collect::<Result<_, _>>().map(product))
    }

    /// Those that may beat a plan which takes so long, for a tightened model with one goal.
    pub(super) fn rewrites(
        &self,
        model: &Normal,
        polytope: &Polytope,
        budget: f64,
    ) -> impl Iterator<Item = Result<Tree, Error>> + use<> {
        let first_step = (budget > SWEEP_PLANNING_NANOS).then(|| self.by_first_step(model));
        let all = [
            first_step.flatten(),
            self.without_a_visit(model, budget),
            self.tallying_a_limit(model, polytope),
            self.pair_by_pair(model, budget),
        ];
        all.into_iter().flatten()
    }

    /// Without rays every method applies, but each of their moves costs as much as a step.
    pub(super) fn move_by_move(&self, model: &Model, polytope: &Polytope, budget: f64) -> Plan {
        let moves = model
            .steps
            .moves()
            .iter()
            .map(|step| step.ray_uses(&polytope.bounds).volume());
        let planning = SWEEP_PLANNING_NANOS + moves.sum::<f64>() * MOVE_PLANNING_NANOS;
        (model.steps.has_rays() && planning <= budget).then(|| {
            let steps = model.steps.spelled_out(&polytope.bounds)?;
            self.plan_model(Model {
                steps,
                ..model.clone()
            })
        })
    }

    fn by_first_step(&self, model: &Model) -> Plan {
        let parts = model.by_first_step()?;
        let planner = self.repeated(parts.len());
        let terms = parts
            .into_iter()
            .map(|part| Ok((1, planner.plan_model(part)?)));
        Some(
            terms
                .collect::<Result<_, _>>()
                .map(|terms| Tree::sum(Split::FirstStep, terms)),
        )
    }

    /// The paths that reach a half-space are all paths less those that keep out of it. Floats would cancel.
    fn without_a_visit(&self, model: &Model, budget: f64) -> Plan {
        let visits = &model.statistics.halting.visits;
        let outside = visits
            .last()
            .filter(|_| visits.len() <= MOST_SPLIT_VISITS)?
            .outside()?;
        (budget > SWEEP_PLANNING_NANOS && !matches!(self.numbers, Numbers::Floats)).then(|| {
            let (mut all, planner) = (model.clone(), self.repeated(2));
            all.statistics.halting.visits.pop();
            let mut kept_out = all.clone();
            kept_out.domain.keep(outside);
            Ok(Tree::sum(
                Split::Reach,
                vec![
                    (1, planner.plan_model(all)?),
                    (-1, planner.plan_model(kept_out)?),
                ],
            ))
        })
    }

    /// Counts by the widest limit's statistic, and adds up the values that it allows.
    fn tallying_a_limit(&self, model: &Model, polytope: &Polytope) -> Plan {
        let limits = model.statistics.limits.iter().enumerate();
        let widths = limits.filter_map(|(index, (statistic, values))| {
            let width = values.ends()[1].unwrap_or(values.low);
            (width > FEW_VALUES || statistic.is_turns() || statistic.is_area())
                .then_some((width, index))
        });
        let (_, widest) = widths
            .max()
            .filter(|_| model.statistics.tallies.len() < MOST_TALLIES)?;
        let mut model = model.clone();
        let (statistic, values) = model.statistics.limits.remove(widest);
        model.goals[0]
            .values
            .push(polytope.values(&statistic, values).ok()?);
        model.statistics.tallies.push(Tally {
            statistic,
            is_summed: true,
        });
        Some(self.plan_model(model))
    }

    /// Adds up a count for each start and target, or else for each of their cuboids.
    fn pair_by_pair(&self, model: &Model, budget: f64) -> Plan {
        let goal = &model.goals[0];
        let time = budget.min(MOST_SPLITTING_NANOS / self.repeats);
        let affordable = time / Self::planning_nanos(model, true);
        let points = |ends: &[Cuboid]| ends.iter().map(Cuboid::volume).sum::<f64>();
        let is_pointwise = points(&model.starts) * points(&goal.targets) <= affordable;
        let [starts, targets] = [&model.starts, &goal.targets].map(|ends| match is_pointwise {
            true => Vec::from_iter(
                ends.iter()
                    .flat_map(Cuboid::points)
                    .map(|end| Cuboid::from(&end)),
            ),
            false => ends.clone(),
        });
        let pairs = starts.len().saturating_mul(targets.len());
        if pairs < 2 || pairs as f64 > affordable {
            return None;
        }
        let (planner, mut terms, mut sweeps) = (self.repeated(pairs), Vec::new(), 0.0);
        for start in &starts {
            for target in &targets {
                let pair = model.between(start.clone(), vec![goal.at(target.clone())]);
                let term = match planner.plan_model(pair) {
                    Ok(term) => term,
                    Err(error) => return Some(Err(error)),
                };
                // Sweeps take far longer to plan, so those so far show whether there is time for all.
                sweeps += f64::from(!term.is_by_shortcuts());
                if sweeps / (terms.len() + 1) as f64 * pairs as f64 * SWEEP_PLANNING_NANOS > time {
                    return None;
                }
                terms.push((1, term));
            }
        }
        Some(Ok(Tree::sum(Split::Ends, terms)))
    }
}
