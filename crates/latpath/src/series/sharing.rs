//! One sweep for many boards, where that gives each the count that it would have alone.

use latpath_arith::Cost;

use super::terms::Terms;
use crate::arithmetic::{Lattices, Price};
use crate::course::{Course, Goal, Outline};
use crate::error::Error;
use crate::geometry::{Area, Vector};
use crate::plan::{Planner, Tree};

/// Every goal is gathered before the plan can be priced, so there are at most this many.
const MOST_TERMS: u128 = 1 << 21;

/// So many are gathered even for a plan that will be refused, to tell its true cost.
const QUICKLY_GATHERED: u128 = 10_000;

/// To gather one goal and to hold it, checked on a table of 500×500 boards with five steps.
const GOAL: Cost = Cost {
    nanos: 1500.0,
    bytes: 400.0,
};

#[derive(Debug)]
pub struct Shared {
    tree: Tree,
    /// Each goal, and how many counts it has.
    goals: Vec<(Goal, usize)>,
    pub price: Price,
}

impl Shared {
    /// `None` if the terms cannot share a sweep, or if it plainly takes longer than `budget_nanos`.
    pub fn plan(terms: &impl Terms, planner: Planner, budget_nanos: f64) -> Option<Self> {
        let len = Some(terms.len()).filter(|len| (2..=MOST_TERMS).contains(len))?;
        let gathering = GOAL.times(len as f64) + Cost::memory(GOAL.bytes * len as f64);
        // A few of the terms show cheaply whether it is worth gathering them all.
        let (course, goals) = common_course(terms, &terms.samples())?;
        let least = gathering + planner.plan_shared(&course, &goals).ok()?.price.own;
        let is_slow_to_refuse = len > QUICKLY_GATHERED && planner.options.admit(least).is_err();
        if least.nanos >= budget_nanos || is_slow_to_refuse {
            return None;
        }
        let (course, goals) = common_course(terms, &Vec::from_iter(0..len))?;
        let tree = planner.plan_shared(&course, &goals).ok()?;
        let outputs: Vec<usize> = goals.iter().map(|goal| course.outputs(goal)).collect();
        Some(Self {
            price: (tree.price.own + gathering).into(),
            tree,
            goals: goals.into_iter().zip(outputs).collect(),
        })
    }

    pub fn run<A: Lattices, E: From<Error>>(
        &self,
        arithmetic: &A,
        mut deliver: impl FnMut(&[A::Value]) -> Result<(), E>,
    ) -> Result<(), E> {
        let counts = self.tree.counts(arithmetic).map_err(Error::cancelled)?;
        let mut rest = &counts[..];
        for (goal, outputs) in &self.goals {
            let own;
            (own, rest) = rest.split_at(*outputs);
            deliver(goal.trimmed(own))?;
        }
        Ok(())
    }

    pub fn explain(&self) -> String {
        self.tree.explain()
    }
}

/// The course on which all these terms have their own counts, and their goals.
fn common_course(terms: &impl Terms, indices: &[u128]) -> Option<(Course, Vec<Goal>)> {
    let edges = terms.largest().edges();
    let (first, first_goal) = terms.question(indices[0]).ok()?;
    let common = Some(first.with_edges(edges)).filter(|course| course.pairing.is_none())?;
    let goal = |&index: &u128| {
        let (course, goal) = terms.question(index).ok()?;
        let own_edges = course.terrain.edges;
        let is_alike = goal.lengths.is_some() == first_goal.lengths.is_some()
            && own_edges.within(edges) == own_edges
            && course.with_edges(edges) == common
            && stays_within(&common, &goal, own_edges);
        is_alike.then_some(goal)
    };
    let goals = indices.iter().map(goal).collect::<Option<_>>()?;
    Some((common, goals))
}

/// Whether the paths to a goal keep within a smaller board, on which the goal lies. With a step that
/// goes back, a larger board can have more of them.
fn stays_within(course: &Course, goal: &Goal, edges: Area) -> bool {
    // The free paths have the most room.
    let course = course.complement_in.as_deref().unwrap_or(course);
    let (own, larger) = (edges.last(), course.terrain.edges.last());
    let never_back =
        |axis: Vector| axis.dot(own) == axis.dot(larger) || course.steps.least(axis) >= 0;
    (never_back(Vector::DOWN)
        && never_back(Vector::RIGHT)
        && edges.first() == course.terrain.edges.first())
        || Outline::new(course, std::slice::from_ref(goal)).is_ok_and(|outline| {
            outline.is_none_or(|outline| outline.bounds.within(edges) == outline.bounds)
        })
}
