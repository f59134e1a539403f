//! A course as a graph, whose nodes are the places that a path can be in.

use super::itinerary::Itinerary;
use super::ledger::{Gains, State};
use super::setup::Setup;
use crate::course::Goal;
use crate::geometry::Vector;

/// Nodes sort so that every step leads to a later one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Node {
    /// 0 if the goals have no lengths.
    pub(super) length: i64,
    pub(super) level: i128,
    pub point: Vector,
    pub(super) state: State,
}

impl Node {
    pub(super) fn with_state(self, state: State) -> Self {
        Self { state, ..self }
    }
}

pub struct Walker<'a> {
    setup: &'a Setup,
    heading: Vector,
    itinerary: Itinerary,
}

impl<'a> Walker<'a> {
    pub fn new(setup: &'a Setup) -> Self {
        let steps = &setup.course.steps;
        let heading = steps.heading().unwrap_or_default();
        Self {
            setup,
            heading,
            itinerary: Itinerary::new(&setup.itinerary, steps, heading),
        }
    }

    /// The level of an open point that a path comes to from `source`, or starts at.
    fn enter(&self, point: Vector, length: i64, source: Option<i128>) -> Option<i128> {
        let level = self.heading.dot(point);
        let leg = self.itinerary.leg(level);
        let is_open = length <= self.setup.outline.most_steps
            && self.setup.outline.allows(point, length)
            && leg.lowest_source <= source
            && leg.lines.iter().all(|line| line.allows(point))
            && self.setup.course.terrain.is_open(point);
        is_open.then_some(level)
    }

    pub fn starts(&self) -> impl Iterator<Item = Node> {
        let ledger = &self.setup.ledger;
        (self.setup.course.starts.iter())
            .flat_map(|area| area.points())
            .filter_map(|point| {
                Some(Node {
                    length: 0,
                    level: self.enter(point, 0, None)?,
                    point,
                    state: ledger.start(ledger.place(point)),
                })
            })
    }

    /// `step` is an index into the steps of the setup's own course.
    pub fn after(&self, node: &Node, step: usize) -> Option<(Node, Gains)> {
        let ledger = &self.setup.ledger;
        let point = node.point + self.setup.course.steps.moves()[step].by;
        let length = node.length + i64::from(self.setup.has_lengths);
        let level = self.enter(point, length, Some(node.level))?;
        let (state, gains) = ledger.after(node.state, step, ledger.place(point))?;
        let next = Node {
            length,
            level,
            point,
            state,
        };
        Some((next, gains))
    }

    /// The same node, moved some times by a vector. A point outside the outline may wrap, and back.
    pub(super) fn moved(&self, node: Node, by: Vector, times: i128) -> Node {
        let moved = |from: i64, by: i64| from.wrapping_add(by.wrapping_mul(times as i64));
        Node {
            level: node.level + self.heading.dot(by) * times,
            point: Vector::new(moved(node.point.x, by.x), moved(node.point.y, by.y)),
            ..node
        }
    }

    /// What ending here adds, if every rule but the goal lets a path do so.
    pub(super) fn end(&self, node: &Node) -> Option<Gains> {
        let ledger = &self.setup.ledger;
        let gains = ledger.end(node.state, ledger.place(node.point));
        gains.filter(|_| self.itinerary.is_done(node.level))
    }

    pub fn finishes(&self, node: &Node, goal: &Goal) -> bool {
        goal.targets.iter().any(|area| area.contains(node.point))
            && goal.lengths.is_none_or(|all| all.contains(node.length))
            && self.end(node).is_some()
    }
}
