//! Everything that a picture of a board needs.

use std::collections::HashMap;
use std::fmt;
use std::ops::RangeInclusive;

use latpath_arith::{Cost, Work};
use num_bigint::{BigInt, BigUint};

use super::checker::{Checker, Obstacle};
use super::table::{CountTable, signed_total};
use super::unfolding::Unfolding;
use crate::arithmetic::Counted;
use crate::error::Error;
use crate::geometry::{Cuboid, Point, Span, Vector};
use crate::graph::Graph;
use crate::model::{Factor, Polytope, Question};
use crate::planar::Region;
use crate::rules::Board;
use crate::run::{Options, estimate};

/// The exact counts at every point of a board. It displays as a [`Plan`](crate::Plan) does.
///
/// ```
/// use latpath::{Board, Obstacle, Options};
///
/// let survey = Board::new(8, 6).knight(0, 4).survey(&Options::new())?;
/// assert_eq!(survey.obstacle(1, 2), Some(Obstacle::Attacked));
/// assert_eq!(survey.paths_to(2, 1), 3u8.into());
/// assert_eq!(survey.paths_through(0, 0), 1617u16.into());
/// # Ok::<(), latpath::Error>(())
/// ```
#[derive(Debug)]
pub struct Survey {
    checker: Checker,
    window: Cuboid,
    counts: Counts,
    total: BigUint,
    cost: Cost,
}

#[derive(Debug)]
enum Counts {
    /// The weight of each side, and its paths to and from each point.
    Tables(Vec<(i64, CountTable, CountTable)>),
    /// The arrivals and the visits of each point that has any.
    Points(HashMap<(i64, i64), [BigInt; 2]>),
}

impl Board {
    /// The rows and the columns that a [`Survey`] covers: the board, or on the plane a rectangle around
    /// the ends and every path.
    ///
    /// # Errors
    ///
    /// Those of [`Self::walks`] that are not about the cost.
    pub fn extent(&self) -> Result<[RangeInclusive<i64>; 2], Error> {
        let window = window(&Checker::new(self)?, &Question::of_checked(self)?)?;
        Ok([window[0].values(), window[1].values()])
    }

    /// Counts the paths to and through every point, in time and memory O(n·m·(n + m)) for each state.
    ///
    /// # Errors
    ///
    /// Those of [`Self::walks`].
    pub fn survey(&self, options: &Options) -> Result<Survey, Error> {
        let (checker, question) = (Checker::new(self)?, Question::of_checked(self)?);
        let window = window(&checker, &question)?;
        let is_corner_to_corner = window == Cuboid::between(&[0, 0], &checker.target);
        let tables = Region::tables(&question).filter(|_| is_corner_to_corner);
        let ((counts, total), cost) = if let Some(sides) = tables {
            let one_way: Cost = sides.iter().map(|(_, side)| CountTable::cost(side)).sum();
            let cost = one_way + one_way;
            (options.perform(cost, |work| by_tables(&sides, work))?, cost)
        } else {
            let graphs = graphs(&question, &window)?;
            let one_way: Cost = graphs.iter().map(|(_, graph)| Unfolding::cost(graph)).sum();
            let cost = one_way + one_way + one_way;
            (
                options.perform(cost, |work| by_graphs(&graphs, work))?,
                cost,
            )
        };
        Ok(Survey {
            checker,
            window,
            counts,
            total,
            cost,
        })
    }
}

fn window(checker: &Checker, question: &Question) -> Result<Cuboid, Error> {
    let edges = &checker.model.domain.edges;
    if *edges != Cuboid::whole(edges.len()) {
        return Ok(edges.clone());
    }
    let marked = checker
        .model
        .waypoints
        .iter()
        .chain([&checker.target])
        .map(Cuboid::from);
    let all = marked.chain(Polytope::new(&question.model)?.map(|polytope| polytope.bounds));
    Ok(all.fold(Cuboid::from(&checker.start), Cuboid::hull))
}

/// The weighted sides, each with a second goal: any point of the window, at any length up to the longest.
fn graphs(question: &Question, window: &Cuboid) -> Result<Vec<(i64, Graph)>, Error> {
    let lengths = question.goal().targets[0][window.len()..].iter();
    let anywhere = window
        .iter()
        .copied()
        .chain(lengths.map(|all| Span::new(0, all.high)));
    let (anywhere, mut graphs) = (question.goal().at(anywhere.collect()), Vec::new());
    for (weight, mut side) in question.sides() {
        side.goals.push(anywhere.clone());
        if let Some(side) = side.normalised(&mut Factor::default())
            && let Some((side, polytope)) = side.tightened(&mut Factor::default())?
        {
            graphs.extend(Graph::new(side, polytope)?.map(|graph| (weight, graph)));
        }
    }
    Ok(graphs)
}

fn by_tables(sides: &[(i64, Region)], work: &Work) -> Counted<(Counts, BigUint)> {
    let mut tables = Vec::new();
    for (weight, side) in sides {
        tables.push((
            *weight,
            CountTable::arriving(side, work)?,
            CountTable::leaving(side, work)?,
        ));
    }
    let from_start = tables
        .iter()
        .map(|(weight, _, leaving)| (*weight, leaving.get(Point::START)));
    let total = signed_total(from_start);
    Ok((Counts::Tables(tables), total))
}

fn by_graphs(graphs: &[(i64, Graph)], work: &Work) -> Counted<(Counts, BigUint)> {
    let (mut points, mut totals) = (HashMap::new(), Vec::new());
    for (weight, graph) in graphs {
        let table = Unfolding::new(graph, work)?;
        table.for_each_arrival(work, |entry, arriving| {
            let [arrivals, visits]: &mut [BigInt; 2] = points.entry(entry.point).or_default();
            *visits += BigInt::from(&arriving * &entry.ways_on) * weight;
            *arrivals += BigInt::from(arriving) * weight;
        })?;
        totals.extend(
            table
                .entries
                .first()
                .map(|start| (*weight, start.ways_on.clone())),
        );
    }
    Ok((Counts::Points(points), signed_total(totals)))
}

impl Survey {
    /// The number of paths.
    pub fn total(&self) -> &BigUint {
        &self.total
    }

    /// The point (x, y) that paths start at.
    pub fn start(&self) -> (i64, i64) {
        self.checker.start.pair()
    }

    /// The point that they end at.
    pub fn target(&self) -> (i64, i64) {
        self.checker.target.pair()
    }

    /// The points that they must visit.
    pub fn waypoints(&self) -> Vec<(i64, i64)> {
        self.checker
            .model
            .waypoints
            .iter()
            .map(|point| point.pair())
            .collect()
    }

    /// The letter and the move (dx, dy) of each step, in alphabetical order.
    pub fn steps(&self) -> Vec<(char, (i64, i64))> {
        let moves = self.checker.model.steps.moves().iter();
        moves
            .map(|step| (step.letter.into(), step.by.pair()))
            .collect()
    }

    /// Whether the steps let a path come back to a point, so that it may have more visits than paths.
    pub fn has_returns(&self) -> bool {
        self.checker.model.steps.heading().is_none()
    }

    /// What closes (x, y), or `None` if it is open.
    pub fn obstacle_at(&self, x: i64, y: i64) -> Option<Obstacle> {
        self.checker.obstacle(&[x, y].into())
    }

    /// The ways from the start to (x, y) that have broken no rule so far, of any length up to the
    /// longest. A waypoint counts as missed once the steps' directions cannot lead to it. There are
    /// none outside the [`Board::extent`].
    pub fn arrivals(&self, x: i64, y: i64) -> BigUint {
        self.count([x, y].into(), false)
    }

    /// How often the paths from the start to the target visit (x, y), all together.
    pub fn visits(&self, x: i64, y: i64) -> BigUint {
        self.count([x, y].into(), true)
    }

    /// [`Self::obstacle_at`] for a board's own coordinates.
    pub fn obstacle(&self, x: u64, y: u64) -> Option<Obstacle> {
        self.checker.obstacle(&Point { x, y }.into())
    }

    /// The paths from the start to (x, y), which are none if it is closed or off the board. See
    /// [`Self::arrivals`].
    pub fn paths_to(&self, x: u64, y: u64) -> BigUint {
        self.count(Point { x, y }.into(), false)
    }

    /// The paths from the start to the target that visit (x, y). See [`Self::visits`].
    pub fn paths_through(&self, x: u64, y: u64) -> BigUint {
        self.count(Point { x, y }.into(), true)
    }

    fn count(&self, point: Vector, goes_on: bool) -> BigUint {
        match (&self.counts, point.unsigned()) {
            _ if !self.window.contains(&point) => BigUint::ZERO,
            (Counts::Tables(sides), Some(point)) => signed_total(sides.iter().map(
                |(weight, arriving, leaving)| match goes_on {
                    true => (*weight, arriving.get(point) * leaving.get(point)),
                    false => (*weight, arriving.get(point).clone()),
                },
            )),
            (Counts::Tables(_), None) => BigUint::ZERO,
            (Counts::Points(points), _) => (points.get(&point.pair()))
                .map_or(BigUint::ZERO, |counts| {
                    counts[usize::from(goes_on)].magnitude().clone()
                }),
        }
    }
}

impl fmt::Display for Survey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "two sweeps: one from the start and one back from the target ({})",
            estimate::describe(self.cost)
        )
    }
}
