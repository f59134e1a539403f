//! Takes a `max`, a `min` or an `end` out of a model, by counting the paths at each of its values.
//!
//! The paths whose maximum is at most h keep within a half-space, so every fast method applies to them, and
//! those at h are a difference. Each value of an `end` is a goal of its own, so one sweep serves all.

use std::collections::BTreeMap;

use super::levels::Levels;
use super::planner::Planner;
use super::tree::Tree;
use crate::error::Error;
use crate::geometry::{Cuboid, HalfSpace, Span};
use crate::model::{Goal, Model, Polytope};
use crate::rules::{Fold, Statistic};

/// Planning the values of all folds together may take this long, and hold this many plans or targets.
const MOST_PLANNING_NANOS: f64 = 2e10;
const MOST_PARTS: f64 = 2e6;

impl Planner<'_> {
    /// `None` if the model has no fold.
    pub(super) fn by_levels(&self, model: &Model) -> Option<Result<Tree, Error>> {
        // An end comes last, since it makes several goals.
        let folds = model
            .statistics
            .iter()
            .filter_map(|statistic| Some((statistic, statistic.fold()?)));
        let (statistic, (fold, form)) = folds.min_by_key(|(_, (fold, _))| *fold == Fold::End)?;
        Some(match model.goals.len() {
            1 => self.plan_levels(model, statistic, fold, &form),
            _ => Err(Error::past_limit(
                "a max, a min or an end is planned for one goal at a time",
            )),
        })
    }

    fn plan_levels(
        &self,
        model: &Model,
        statistic: &Statistic,
        fold: Fold,
        form: &HalfSpace,
    ) -> Result<Tree, Error> {
        let Some(polytope) = Polytope::new(model)? else {
            return Ok(Tree::no_path(model.outputs()));
        };
        let (rest, mut levels) = without(model, statistic);
        let mut values = polytope
            .possible(statistic, model)
            .within(levels.tally.map_or(Span::ALL, |(asked, _)| asked));
        values = values.within(match levels.total {
            Some(1) => (1..).into(),
            Some(_) => (..0).into(),
            None => Span::ALL,
        });
        if values.is_empty() {
            return Ok(Tree::no_path(model.outputs()));
        }
        let spacing = form.normal.content().max(1);
        let too_many = || {
            Error::too_costly(format!(
                "{} has too many values to count the paths at each",
                statistic.name()
            ))
        };
        let count = values.len() / spacing as f64;
        if values.ends().contains(&None) || count * self.siblings > MOST_PARTS {
            return Err(too_many());
        }
        let parts = if fold == Fold::End {
            let goals = goals_by_end(&rest, form, values, &polytope).ok_or_else(too_many)?;
            levels.values = goals.keys().copied().collect();
            self.plan_goals(rest, goals.into_values().collect())?
        } else {
            let first = values.low
                + (form.constant - i128::from(values.low)).rem_euclid(spacing.into()) as i64;
            levels.values = std::iter::successors(Some(first), |value| value.checked_add(spacing))
                .take_while(|&value| value <= values.high)
                .collect();
            // A walker's chances are mostly floats, in which a difference would cancel.
            levels.is_cumulative = model.statistics.odds.is_none();
            let outwards = if fold == Fold::Max { 1 } else { -1 };
            levels.values.sort_by_key(|value| outwards * value);
            let before = levels
                .values
                .first()
                .filter(|_| levels.is_cumulative)
                .map(|first| first - outwards);
            levels.values.splice(..0, before);
            let part = |&value: &i64| {
                let mut part = rest.clone();
                part.limit(
                    fold,
                    form,
                    match fold {
                        _ if !levels.is_cumulative => value.into(),
                        Fold::Max => (..=value).into(),
                        _ => (value..).into(),
                    },
                );
                part
            };
            self.plan_each(levels.values.iter().map(part))?
        };
        Ok(Tree::levels(parts, levels))
    }

    /// Together, unless each has a shortcut and that is cheaper.
    fn plan_goals(&self, model: Model, goals: Vec<Goal>) -> Result<Tree, Error> {
        let alone = |goal: &Goal| Model {
            goals: vec![goal.clone()],
            ..model.clone()
        };
        let Some(middle) = goals.get(goals.len() / 2) else {
            return Ok(Tree::list(Vec::new()));
        };
        let together = self.plan_model(Model {
            goals: goals.clone(),
            ..model.clone()
        });
        let planning = Self::planning_nanos(&model, true) * goals.len() as f64;
        let has_shortcuts = || {
            self.repeated(goals.len())
                .plan_model(alone(middle))
                .is_ok_and(|tree| tree.is_by_shortcuts())
        };
        match together {
            Ok(tree) if tree.price.own.nanos < planning || !has_shortcuts() => Ok(tree),
            _ => self.best([self.plan_each(goals.iter().map(alone)), together]),
        }
    }

    /// It gives up as soon as the plans so far show that all would pass a limit.
    fn plan_each(&self, models: impl ExactSizeIterator<Item = Model>) -> Result<Tree, Error> {
        let (count, mut trees) = (models.len(), Vec::new());
        let (planner, mut planning) = (self.repeated(count), 0.0);
        for model in models {
            let nanos =
                [true, false].map(|has_shortcut| Self::planning_nanos(&model, has_shortcut));
            let tree = planner.plan_model(model)?;
            planning += nanos[usize::from(!tree.is_by_shortcuts())];
            trees.push(tree);
            if trees.len() > 8
                && planning / trees.len() as f64 * planner.siblings > MOST_PLANNING_NANOS
            {
                return Err(Error::too_costly(format!(
                    "{:.0} values of a max, a min or an end would each take a sweep",
                    planner.siblings
                )));
            }
        }
        Ok(Tree::list(trees))
    }
}

/// The model without one use of a fold as a tally and all its others, and what those did.
fn without(model: &Model, statistic: &Statistic) -> (Model, Levels) {
    let (mut rest, mut levels) = (model.clone(), Levels::default());
    let (statistics, is_it) = (&mut rest.statistics, |other: &Statistic| {
        other.measure == statistic.measure
    });
    levels.bases = statistics
        .weights
        .extract_if(.., |(other, _)| is_it(other))
        .map(|(_, base)| base)
        .collect();
    levels.total = statistics
        .total
        .take_if(|other| is_it(other))
        .map(|_| if statistics.is_total_negated { -1 } else { 1 });
    if let Some(index) = statistics
        .tallies
        .iter()
        .position(|tally| is_it(&tally.statistic))
    {
        statistics.tallies.remove(index);
        let mut values = rest.goals[0].values.to_vec();
        let later = values[index + 1..]
            .iter()
            .zip(&statistics.tallies[index..])
            .filter(|(_, tally)| !tally.is_summed);
        let later = later.map(|(values, _)| values.len()).product::<f64>() as usize;
        levels.tally = Some((values.remove(index), later));
        rest.goals[0].values = values.into_iter().collect();
    }
    levels.width = rest.outputs();
    (rest, levels)
}

/// For each value of a form, the parts of the targets that have it. `None` if there are too many.
fn goals_by_end(
    model: &Model,
    form: &HalfSpace,
    values: Span,
    polytope: &Polytope,
) -> Option<BTreeMap<i64, Goal>> {
    let (mut open, mut goals) = (Vec::from_iter(model.targets().cloned()), BTreeMap::new());
    let [low, high] = [values.low, values.high].map(|end| i128::from(end) - form.constant);
    let sides = [
        HalfSpace::at_least(&form.normal, low),
        HalfSpace::at_most(&form.normal, high),
    ];
    let mut parts = 0.0;
    while let Some(target) = open.pop() {
        let Some(target) = polytope
            .clipped(&target)
            .and_then(|target| target.clipped(&sides))
        else {
            continue;
        };
        let Some(axis) =
            (0..form.normal.len()).find(|&axis| form.normal[axis] != 0 && target[axis].len() > 1.0)
        else {
            let value = i64::try_from(form.value(&target.lowest()))
                .ok()
                .filter(|&value| values.contains(value));
            let blank = || Goal {
                targets: Vec::new(),
                values: model.goals[0].values.clone(),
            };
            value.into_iter().for_each(|value| {
                goals
                    .entry(value)
                    .or_insert_with(blank)
                    .targets
                    .push(target.clone())
            });
            continue;
        };
        parts += target[axis].len();
        (parts <= MOST_PARTS).then_some(())?;
        open.extend(target[axis].values().map(|value| {
            let mut slice: Cuboid = target.clone();
            slice.set(axis, value.into());
            slice
        }));
    }
    Some(goals)
}
