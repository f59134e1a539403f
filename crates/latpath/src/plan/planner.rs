//! Lowers a question to models, normalises each, and takes the cheapest way to count it.

use super::solvers::AnySolver;
use super::tree::{Split, Tree};
use crate::arithmetic::{Arithmetic, Price, Solver};
use crate::error::Error;
use crate::graph::{Chain, Graph, Numbers};
use crate::model::{Factor, Model, Normal, Polytope, Question};
use crate::planar::{Problem, Region, Rule};
use crate::run::Options;

/// To plan one count on a region, and for each block. Checked on `count 1..3e5 n --block 1,1`.
pub const REGION_PLANNING_NANOS: f64 = 1500.0;
const BLOCK_PLANNING_NANOS: f64 = 10.0;

/// To tighten a model and plan its sweep.
pub const SWEEP_PLANNING_NANOS: f64 = 200_000.0;

/// Ends are counted pair by pair only if planning all the pairs takes no longer than this.
pub const MOST_SPLITTING_NANOS: f64 = 5e7;

/// Before work that takes this long, a search checks that the ends are not shut in.
const WORTH_A_SEARCH_NANOS: f64 = 1e8;

#[derive(Clone, Copy)]
pub struct Planner<'a> {
    pub arithmetic: Arithmetic<'a>,
    /// What the general solvers count in. Shortcuts keep to the arithmetic.
    pub numbers: Numbers,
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
            numbers: arithmetic.ring().map_or(Numbers::Whole, Numbers::Residues),
            options,
            repeats: 1.0,
            siblings: 1.0,
        }
    }

    /// Whether the question is one region, whose count fits in a word.
    pub fn suits_words(question: &Question) -> bool {
        if Region::is_plainly_past_words(&question.model) {
            return false;
        }
        let region = question.normal_form().and_then(|model| Region::of(&model));
        region.is_some_and(|(region, _)| region.fits_in_words())
    }

    /// The time that [`Self::plan`] takes on a model, which is far less if a shortcut counts it.
    pub(super) fn planning_nanos(model: &Model, has_shortcut: bool) -> f64 {
        let walls = &model.domain.walls;
        let rows: usize = walls.bounds.iter().map(|rows| rows.len()).sum();
        let fixed = if has_shortcut {
            REGION_PLANNING_NANOS
        } else {
            SWEEP_PLANNING_NANOS
        };
        fixed + (walls.point_count() + rows) as f64 * BLOCK_PLANNING_NANOS
    }

    /// The time that it took to find this plan.
    pub fn planned_nanos(model: &Model, tree: &Tree) -> f64 {
        let parts = tree
            .levels_apart()
            .iter()
            .map(|part| Self::planned_nanos(model, part));
        Self::planning_nanos(model, tree.is_by_shortcuts()) + parts.sum::<f64>()
    }

    pub(super) fn repeated(self, times: usize) -> Self {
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
    pub(super) fn best(
        &self,
        plans: impl IntoIterator<Item = Result<Tree, Error>>,
    ) -> Result<Tree, Error> {
        let better = |best: Result<Tree, Error>, next: Result<Tree, Error>| match (best, next) {
            (Ok(best), Ok(next)) if self.rank(next.price) < self.rank(best.price) => Ok(next),
            (Err(_), Ok(next)) => Ok(next),
            (best, _) => best,
        };
        plans.into_iter().reduce(better).expect("there is a plan")
    }

    fn cheapest(&self, solvers: impl IntoIterator<Item = AnySolver>) -> Option<Tree> {
        let priced = solvers
            .into_iter()
            .map(|solver| (solver.price(self.arithmetic), solver));
        let (price, solver) = priced.min_by_key(|(price, _)| self.rank(*price))?;
        Some(Tree::solved(solver, price))
    }

    /// The counts of each goal in turn. The rules on whole sets of paths become sums and determinants.
    pub fn plan(&self, question: &Question) -> Result<Tree, Error> {
        let obeying = match question.pairing {
            Some(pairing) => self.tuples(question, pairing)?,
            None if question.no_cross => {
                let sides = question.sides().into_iter();
                let terms = sides.map(|(weight, side)| Ok((weight, self.plan_model(side)?)));
                Tree::sum(Split::Sides, terms.collect::<Result<_, Error>>()?)
            }
            None => self.plan_model(question.model.clone())?,
        };
        let Some(free) = &question.complement_in else {
            return Ok(obeying);
        };
        let free = self
            .plan(free)
            .map_err(|error| error.among_free_paths(" of the complement"))?;
        Ok(Tree::sum(Split::Complement, vec![(1, free), (-1, obeying)]))
    }

    pub(super) fn plan_model(&self, model: Model) -> Result<Tree, Error> {
        if let Some(levels) = self.by_levels(&model) {
            return levels;
        }
        let (outputs, mut factor) = (model.outputs(), Factor::default());
        let scaled = |tree: Tree, factor: &Factor| tree.scaled(factor, outputs, self.arithmetic);
        let Some(model) = model.normalised(&mut factor) else {
            return Ok(Tree::no_path(outputs));
        };
        if model.steps.heading().is_none() {
            let chain = Chain::new(model)?.map(|chain| Tree::chain(chain, self.numbers));
            return Ok(scaled(
                chain.unwrap_or_else(|| Tree::no_path(outputs)),
                &factor,
            ));
        }
        if let Some(legs) = self.legs(&model) {
            return Ok(scaled(legs?, &factor));
        }
        let shortcut = match self.shortcut(&model) {
            Some(tree) if self.is_good_enough(&tree) => return Ok(scaled(tree, &factor)),
            shortcut => shortcut.map(|tree| Ok(scaled(tree, &factor))),
        };
        let general = model
            .tightened(&mut factor)
            .and_then(|tightened| match tightened {
                Some((model, polytope)) => {
                    Ok(scaled(self.plan_tightened(model, polytope)?, &factor))
                }
                None => Ok(Tree::no_path(outputs)),
            });
        let mut best = self.best(shortcut.into_iter().chain([general]))?;
        best.is_tightened = true;
        Ok(best)
    }

    /// Whether the search for a better plan would take longer than it can save, or than there is time
    /// for among very many counts.
    fn is_good_enough(&self, tree: &Tree) -> bool {
        self.siblings * SWEEP_PLANNING_NANOS > MOST_SPLITTING_NANOS
            || self.nanos(tree.price) < 2.0 * SWEEP_PLANNING_NANOS
    }

    fn shortcut(&self, model: &Normal) -> Option<Tree> {
        let Some(problem) = Problem::new(model, self.arithmetic) else {
            return Some(Tree::no_path(model.outputs()));
        };
        let mut solvers = AnySolver::shortcuts(&problem).peekable();
        if solvers.peek().is_some() && self.arithmetic.is_modulo_one() {
            return Some(Tree::modulo_one(model.outputs()));
        }
        let mut tree = self.cheapest(solvers)?;
        tree.band = problem.region(&[Rule::Edge, Rule::Band, Rule::DiagonalSteps]);
        Some(tree)
    }

    /// A shortcut or a sweep, unless the model is simpler once it is taken apart.
    fn plan_tightened(&self, model: Normal, polytope: Polytope) -> Result<Tree, Error> {
        if let Some(legs) = self.legs(&model) {
            return legs;
        }
        let (outputs, shortcut) = (model.outputs(), self.shortcut(&model));
        let has_shortcut = shortcut.is_some();
        let sweep = Graph::new(model.clone(), polytope.clone()).map(|graph| {
            match graph.filter(|graph| !graph.is_hopeless()) {
                None => Some(Tree::no_path(outputs)),
                Some(_) if self.arithmetic.is_modulo_one() => Some(Tree::modulo_one(outputs)),
                Some(graph) => self.cheapest(AnySolver::general(graph, self.numbers)),
            }
        });
        let sweep = sweep.transpose();
        let nanos = |plan: &Result<Tree, Error>| {
            plan.as_ref()
                .map_or(f64::INFINITY, |tree| self.nanos(tree.price))
        };
        let move_by_move = self.move_by_move(
            &model,
            &polytope,
            sweep.as_ref().map_or(f64::INFINITY, nanos),
        );
        let whole = self.best(
            shortcut
                .map(Ok)
                .into_iter()
                .chain(sweep)
                .chain(move_by_move),
        );
        // Several goals share a plan only if it beats their own, which get all that follows.
        if model.goals.len() > 1 {
            return whole;
        }
        let nanos = nanos(&whole);
        if nanos > WORTH_A_SEARCH_NANOS && model.is_enclosed() {
            return Ok(Tree::no_path(outputs));
        }
        let rewrites = (!has_shortcut).then(|| self.rewrites(&model, &polytope, nanos));
        self.best([whole].into_iter().chain(rewrites.into_iter().flatten()))
    }
}
