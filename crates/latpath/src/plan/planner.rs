//! Lowers a course to a tree, and takes the cheapest way at each leaf.

use super::pairing;
use super::tree::{Split, Tree};
use crate::arithmetic::{Arithmetic, Price, Word};
use crate::course::{Course, Goal, Outline, Tally};
use crate::error::Error;
use crate::formulas::Formula;
use crate::geometry::Area;
use crate::methods::Method;
use crate::region::Region;
use crate::rules::{Measure, Pairing};
use crate::run::Options;
use crate::sweep::{Powers, Setup, Sweep};

/// To plan one count on a region, and for each block. Checked on `count 1..3e5 n --block 1,1`.
pub const REGION_PLANNING_NANOS: f64 = 1000.0;
const BLOCK_PLANNING_NANOS: f64 = 10.0;

/// To plan one general sweep.
pub const SWEEP_PLANNING_NANOS: f64 = 200_000.0;

/// Leaps are planned only for a sweep that would take far longer than planning them.
const WORTH_A_LEAP_NANOS: f64 = 10.0 * SWEEP_PLANNING_NANOS;

/// Ends are counted pair by pair only if planning all the pairs takes no longer than this.
const MOST_SPLITTING_NANOS: f64 = 5e7;

/// Before work that takes this long, a search checks that the ends are not shut in.
const WORTH_A_SEARCH_NANOS: f64 = 1e8;

/// A limit with more values than this may be cheaper as a polynomial than as states.
const FEW_VALUES: i64 = 4;

#[derive(Clone, Copy)]
pub struct Planner<'a> {
    pub arithmetic: Arithmetic<'a>,
    pub options: &'a Options,
    /// How many counts like this one will share a modulus's tables.
    pub repeats: f64,
    /// How many of those are planned before any of them runs.
    pub siblings: f64,
}

impl<'a> Planner<'a> {
    pub fn new(arithmetic: Arithmetic<'a>, options: &'a Options) -> Self {
        Self {
            arithmetic,
            options,
            repeats: 1.0,
            siblings: 1.0,
        }
    }

    /// Whether the course is one region, whose count fits in a word.
    pub fn suits_words(course: &Course, goal: &Goal) -> bool {
        Region::of_both_sides(course, goal).is_some_and(|(region, _)| Word::suffices(&region))
    }

    /// The time that [`Self::plan`] takes on a course, which is far less if that is a region.
    pub fn planning_nanos(course: &Course, is_region: bool) -> f64 {
        let terrain = &course.terrain;
        let rows: usize = terrain.bounds.iter().map(|rows| rows.len()).sum();
        let listed = (terrain.blocks.len() + terrain.spots.len() + rows) as f64;
        let fixed = if is_region {
            REGION_PLANNING_NANOS
        } else {
            SWEEP_PLANNING_NANOS
        };
        fixed + listed * BLOCK_PLANNING_NANOS
    }

    fn repeated(self, times: usize) -> Self {
        Self {
            repeats: self.repeats * times as f64,
            siblings: self.siblings * times as f64,
            ..self
        }
    }

    /// Orders prices, so that the least is the best.
    pub fn rank(&self, price: Price) -> impl Ord + use<> {
        self.options
            .rank(self.arithmetic.cost(price.times(self.repeats)))
    }

    fn nanos(&self, price: Price) -> f64 {
        self.arithmetic.cost(price.times(self.repeats)).nanos / self.repeats
    }

    /// The best of some plans, or the first error if none came about.
    fn best(&self, plans: impl IntoIterator<Item = Result<Tree, Error>>) -> Result<Tree, Error> {
        let better = |best: Result<Tree, Error>, next: Result<Tree, Error>| match (best, next) {
            (Ok(best), Ok(next)) if self.rank(next.price) < self.rank(best.price) => Ok(next),
            (Err(_), Ok(next)) => Ok(next),
            (best, _) => best,
        };
        plans.into_iter().reduce(better).expect("there is a plan")
    }

    /// The counts of one goal.
    pub fn plan(&self, course: &Course, goal: &Goal) -> Result<Tree, Error> {
        self.lower(course, &|side| self.plan_side(side, goal))
    }

    /// The counts of each goal in turn, from one sweep for each side. The ends are not paired.
    pub fn plan_shared(&self, course: &Course, goals: &[Goal]) -> Result<Tree, Error> {
        self.lower(course, &|side| self.sweep(side, goals))
    }

    /// Turns the rules that are about whole sets of paths into sums.
    fn lower(
        &self,
        course: &Course,
        plan_side: &dyn Fn(&Course) -> Result<Tree, Error>,
    ) -> Result<Tree, Error> {
        if let Some(free) = &course.complement_in {
            let obeying = Course {
                complement_in: None,
                ..course.clone()
            };
            let terms = vec![
                (1, plan_side(free)?),
                (-1, self.lower(&obeying, plan_side)?),
            ];
            return Ok(Tree::sum(Split::Complement, terms));
        }
        if !course.no_cross || course.pairing.is_some() {
            return plan_side(course);
        }
        let sides = course.sides().into_iter();
        let terms = sides.map(|(weight, side)| Ok((weight, plan_side(&side)?)));
        Ok(Tree::sum(
            Split::Sides,
            terms.collect::<Result<_, Error>>()?,
        ))
    }

    fn plan_side(&self, course: &Course, goal: &Goal) -> Result<Tree, Error> {
        if let Some(pairing) = course.pairing {
            return self.tuples(course, goal, pairing);
        }
        if !course.waypoints.is_empty() && course.scoring.is_empty() && goal.lengths.is_none() {
            return self.legs(course, goal);
        }
        let by_formula = || {
            Formula::find(course, goal, self.arithmetic)
                .map(|formula| Tree::formula(formula, self.arithmetic))
        };
        let (direct, is_region) = match Region::of(course, goal) {
            Some((region, _)) => (Some(self.by_method(region)), true),
            None => (by_formula(), false),
        };
        // Among very many counts, there is no time to look for a better way than a direct one.
        let is_hurried = self.siblings * SWEEP_PLANNING_NANOS > MOST_SPLITTING_NANOS;
        let best = match direct {
            Some(direct) if is_hurried => return Ok(direct),
            // Words are proved to suffice only for a region's own methods.
            Some(direct) if matches!(self.arithmetic, Arithmetic::Word) => direct,
            Some(direct) if self.nanos(direct.price) < 2.0 * SWEEP_PLANNING_NANOS => direct,
            Some(direct) => {
                let others = [self.sweep(course, std::slice::from_ref(goal))].into_iter();
                let formula = is_region.then(by_formula).flatten().map(Ok);
                self.best([Ok(direct)].into_iter().chain(others).chain(formula))?
            }
            None => self.in_general(course, goal)?,
        };
        if self.nanos(best.price) > WORTH_A_SEARCH_NANOS && course.is_enclosed(goal) {
            return Ok(Tree::no_path(course.outputs(goal)));
        }
        Ok(best)
    }

    fn by_method(&self, region: Region) -> Tree {
        if self.arithmetic.is_modulo_one() {
            return Tree::modulo_one(1);
        }
        let Some(region) = region.tightened() else {
            return Tree::no_path(1);
        };
        let candidates = Method::candidates(&region, self.arithmetic);
        let priced =
            candidates.map(|(method, work)| (method, self.arithmetic.price(&work, &region)));
        let best = priced.min_by_key(|&(_, price)| self.rank(price));
        let (method, price) = best.expect("the rows count any region");
        Tree::method(method, region, price)
    }

    fn sweep(&self, course: &Course, goals: &[Goal]) -> Result<Tree, Error> {
        let outputs = goals
            .iter()
            .map(|goal| course.outputs(goal))
            .fold(0, usize::saturating_add);
        Ok(
            match Setup::new(course, goals)?.filter(|setup| !setup.is_hopeless()) {
                None => Tree::no_path(outputs),
                Some(_) if self.arithmetic.is_modulo_one() => Tree::modulo_one(outputs),
                Some(setup) => {
                    let ring = self.arithmetic.ring();
                    let sweep = Tree::sweep(Sweep::new(setup.clone(), ring));
                    let may_leap = goals.len() == 1 && sweep.price.own.nanos > WORTH_A_LEAP_NANOS;
                    let powers = may_leap
                        .then(|| Powers::new(&setup, ring.is_none()))
                        .flatten();
                    self.best([sweep].into_iter().chain(powers.map(Tree::powers)).map(Ok))?
                }
            },
        )
    }

    /// The sweep, unless the course is simpler once it is seen in another way.
    fn in_general(&self, course: &Course, goal: &Goal) -> Result<Tree, Error> {
        let goals = std::slice::from_ref(goal);
        let is_closed = |ends: &[Area]| {
            (ends.iter()).all(|area| area.point().is_some_and(|end| !course.terrain.is_open(end)))
        };
        let outline = Outline::new(course, goals)?;
        let Some(outline) =
            outline.filter(|_| !is_closed(&course.starts) && !is_closed(&goal.targets))
        else {
            return Ok(Tree::no_path(course.outputs(goal)));
        };
        let steps = course.steps.filtered(|step| outline.most_uses(step) > 0);
        if steps != course.steps {
            return self.plan_side(
                &Course {
                    steps,
                    ..course.clone()
                },
                goal,
            );
        }
        let sweep = self.sweep(course, goals);
        let budget = sweep
            .as_ref()
            .map_or(f64::INFINITY, |sweep| self.nanos(sweep.price));
        let others = [
            self.tallying_a_limit(course, goal, &outline),
            self.pair_by_pair(course, goal, &outline, budget),
        ];
        self.best([sweep].into_iter().chain(others.into_iter().flatten()))
    }

    /// Counts by the widest limit's statistic, and adds up the values that it allows.
    fn tallying_a_limit(
        &self,
        course: &Course,
        goal: &Goal,
        outline: &Outline,
    ) -> Option<Result<Tree, Error>> {
        let width = |index: &usize| {
            let (statistic, values) = &course.scoring.limits[*index];
            let has_formula = statistic.is_turns() || statistic.measure == Measure::Area;
            let width = values.ends()[1].unwrap_or(values.low);
            (width > FEW_VALUES || has_formula).then_some(width)
        };
        let limits = (0..course.scoring.limits.len()).filter(|index| width(index).is_some());
        let widest = limits
            .max_by_key(width)
            .filter(|_| course.scoring.tally.is_none())?;
        let mut course = course.clone();
        let (statistic, values) = course.scoring.limits.remove(widest);
        let goal = Goal {
            values: outline.values(&statistic, values).ok()?,
            ..goal.clone()
        };
        course.scoring.tally = Some(Tally::Summed(statistic));
        Some(self.plan_side(&course, &goal))
    }

    /// Adds up a count for each start and target, or else for each of their rectangles.
    fn pair_by_pair(
        &self,
        course: &Course,
        goal: &Goal,
        outline: &Outline,
        budget: f64,
    ) -> Option<Result<Tree, Error>> {
        let [starts, targets] = [&course.starts, &goal.targets].map(|ends| outline.clipped(ends));
        let (start, target) = (starts.first()?.first(), targets.first()?.last());
        let is_region = Region::of(&course.starting(start), &goal.at(target)).is_some();
        let planning = Self::planning_nanos(course, is_region);
        let affordable = budget.min(MOST_SPLITTING_NANOS / self.repeats) / planning;
        let points = |ends: &[Area]| ends.iter().map(|area| area.len()).sum::<f64>();
        let [starts, targets] = match points(&starts) * points(&targets) <= affordable {
            true => [starts, targets].map(|ends| {
                Vec::from_iter(ends.into_iter().flat_map(Area::points).map(Area::from))
            }),
            false => [starts, targets],
        };
        let pairs = starts.len() * targets.len();
        let is_simpler = pairs > 1 || (&starts, &targets) != (&course.starts, &goal.targets);
        if !is_simpler || pairs as f64 > affordable {
            return None;
        }
        let (planner, mut terms, mut sweeps) = (self.repeated(pairs), Vec::new(), 0.0);
        for &start in &starts {
            let course = course.starting(start);
            for &target in &targets {
                let term = match planner.plan_side(&course, &goal.at(target)) {
                    Ok(term) => term,
                    Err(error) => return Some(Err(error)),
                };
                // The first pair was a region, but a rectangle may be none.
                sweeps += f64::from(!term.is_by_method());
                if sweeps * SWEEP_PLANNING_NANOS > MOST_SPLITTING_NANOS {
                    return None;
                }
                terms.push((1, term));
            }
        }
        Some(Ok(Tree::sum(Split::Ends, terms)))
    }

    /// Nothing is carried past a waypoint, so the legs between them are independent.
    fn legs(&self, course: &Course, goal: &Goal) -> Result<Tree, Error> {
        let heading = course.steps.heading().unwrap_or_default();
        let mut leg = course.clone();
        let mut waypoints = std::mem::take(&mut leg.waypoints);
        waypoints.sort_by_key(|&waypoint| heading.dot(waypoint));
        let (planner, mut factors) = (self.repeated(waypoints.len() + 1), Vec::new());
        for waypoint in waypoints {
            factors.push(planner.plan_side(&leg, &goal.at(waypoint))?);
            leg.starts = vec![waypoint.into()];
        }
        factors.push(planner.plan_side(&leg, goal)?);
        Ok(Tree::product(
            "legs between waypoints",
            factors,
            self.arithmetic,
        ))
    }

    /// One path from each start to its own target.
    fn tuples(&self, course: &Course, goal: &Goal, pairing: Pairing) -> Result<Tree, Error> {
        let pairs = pairing::pairs(course, goal)?;
        let alone = Course {
            pairing: None,
            ..course.clone()
        };
        if pairing == Pairing::Free {
            let planner = self.repeated(pairs.len());
            let path =
                |&[start, target]: &[_; 2]| planner.plan(&alone.starting(start), &goal.at(target));
            let paths = pairs.iter().map(path).collect::<Result<_, _>>()?;
            return Ok(Tree::product("paths that may meet", paths, self.arithmetic));
        }
        if !pairing::may_be_disjoint(course, goal, &pairs)? {
            return Ok(Tree::no_path(1));
        }
        let goals: Vec<Goal> = pairs.iter().map(|&[_, target]| goal.at(target)).collect();
        let (planner, mut rows) = (self.repeated(pairs.len()), Vec::new());
        for &[start, _] in &pairs {
            let course = alone.starting(start);
            let planning = Self::planning_nanos(&course, Region::of(&course, &goals[0]).is_some())
                * goals.len() as f64;
            let shared = planner.sweep(&course, &goals);
            if shared
                .as_ref()
                .is_ok_and(|shared| shared.price.own.nanos < planning)
            {
                rows.push(shared?);
                continue;
            }
            let planner = planner.repeated(goals.len());
            let entries = goals.iter().map(|goal| planner.plan_side(&course, goal));
            let separate = entries.collect::<Result<_, _>>().map(Tree::list);
            rows.push(self.repeated(pairs.len()).best([separate, shared])?);
        }
        Ok(Tree::determinant(rows, self.arithmetic.ring()))
    }
}
