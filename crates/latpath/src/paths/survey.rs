//! Everything that a picture of a board needs.

use std::collections::{BTreeMap, HashMap};
use std::fmt;

use latpath_arith::{Cost, Work};
use num_bigint::{BigInt, BigUint};

use super::checker::Obstacle;
use super::projection::{Projection, Spot};
use super::table::{CountTable, signed_total};
use super::unfolding::Unfolding;
use crate::arithmetic::Counted;
use crate::error::Error;
use crate::geometry::{Cuboid, Point, Span, Vector};
use crate::graph::Graph;
use crate::model::{Factor, Model, Polytope};
use crate::planar::Region;
use crate::rules::Board;
use crate::run::{Options, estimate};

/// The exact counts at every point of a board. It displays as a [`Plan`](crate::Plan) does.
///
/// For a line, x is the time and y the position.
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
    projection: Projection,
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
    /// Counts the paths to and through every point, in time and memory O(n·m·(n + m)) for each state.
    ///
    /// # Errors
    ///
    /// Those of [`Self::walks`] and [`Self::extent`].
    pub fn survey(&self, options: &Options) -> Result<Survey, Error> {
        let projection = Projection::new(self)?;
        let corner = projection.checker.model.only_target();
        let is_whole = |corner: Vector| projection.window == Cuboid::between(&[0, 0], &corner);
        let tables = Region::tables(&projection.question).filter(|_| corner.is_some_and(is_whole));
        let ((counts, total), cost) = if let Some(sides) = tables {
            let one_way: Cost = sides.iter().map(|(_, side)| CountTable::cost(side)).sum();
            let cost = one_way + one_way;
            (options.perform(cost, |work| by_tables(&sides, work))?, cost)
        } else {
            let (graphs, cost) = graphs(&projection)?;
            (
                options.perform(cost, |work| by_graphs(&graphs, work))?,
                cost,
            )
        };
        Ok(Survey {
            projection,
            counts,
            total,
            cost,
        })
    }

    /// Each segment between two points of a [`Survey`] that a path takes, and how often all paths do.
    ///
    /// ```
    /// let segments = latpath::Board::new(1, 2).segments(&latpath::Options::new())?;
    /// assert_eq!(segments[&[(0, 0), (0, 1)]], 2u8.into());
    /// # Ok::<(), latpath::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`Self::survey`].
    pub fn segments(&self, options: &Options) -> Result<BTreeMap<[(i64, i64); 2], BigUint>, Error> {
        let projection = Projection::new(self)?;
        let (graphs, cost) = graphs(&projection)?;
        let cost = cost
            + graphs
                .iter()
                .map(|(_, graph)| Unfolding::edges_cost(graph))
                .sum();
        let mut segments: BTreeMap<[Spot; 2], BigInt> = BTreeMap::new();
        options.perform(cost, |work| {
            for (weight, graph) in &graphs {
                let table = Unfolding::new(graph, work)?;
                table.for_each_arrival(work, |node, arriving| {
                    let onwards = table.successors(node).map(|next| &table.entries[next]);
                    for next in onwards.filter(|next| next.ways_on.bits() > 0) {
                        let ends =
                            [table.entries[node].point, next.point].map(|end| projection.spot(end));
                        *segments.entry(ends).or_default() +=
                            BigInt::from(&arriving * &next.ways_on) * weight;
                    }
                })?;
            }
            Ok(())
        })?;
        Ok(segments
            .into_iter()
            .map(|(ends, count)| (ends, count.into_parts().1))
            .collect())
    }
}

/// The weighted sides, each with a second goal: any point of the window, at any length up to the longest.
/// They are not tightened, which could move their points. The cost is that of counting both ways.
fn graphs(
    Projection {
        question, window, ..
    }: &Projection,
) -> Result<(Vec<(i64, Graph)>, Cost), Error> {
    let mut anywhere = window.truncated(question.model.domain.dimension());
    let (mut graphs, mut targets) = (Vec::new(), question.model.targets());
    if question.model.has_length() {
        let longest = targets
            .next()
            .map_or(0, |target| target[anywhere.len()].high);
        anywhere.push(Span::new(0, longest));
    }
    for (weight, mut side) in question.sides() {
        side.goals.push(question.goal().at(anywhere.clone()));
        if let Some(side) = Model::spelled_out(side)?.normalised(&mut Factor::default())
            && let Some(polytope) = Polytope::new(&side)?
        {
            graphs.extend(Graph::new(side, polytope)?.map(|graph| (weight, graph)));
        }
    }
    let one_way: Cost = graphs.iter().map(|(_, graph)| Unfolding::cost(graph)).sum();
    Ok((graphs, one_way + one_way + one_way))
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
        table.for_each_arrival(work, |node, arriving| {
            let entry = &table.entries[node];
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
        self.projection.spot(self.projection.checker.start.pair())
    }

    /// The point that they end at: the last of [`Self::ends`], or else of the extent.
    pub fn target(&self) -> (i64, i64) {
        let last = || {
            self.projection
                .spot(self.projection.window.highest().pair())
        };
        self.ends().pop().unwrap_or_else(last)
    }

    /// The target, unless there are several. On a line it comes at each time when a path may arrive there, or
    /// else at the last.
    pub fn ends(&self) -> Vec<(i64, i64)> {
        let Projection {
            checker, window, ..
        } = &self.projection;
        match checker.model.only_target().as_deref() {
            Some(&[x, y]) => vec![(x, y)],
            Some(&[position]) => {
                let times = window[1]
                    .within(checker.lengths.unwrap_or(Span::ALL))
                    .values();
                let reached = times.filter(|&time| self.arrivals(time, position).bits() > 0);
                let mut ends = Vec::from_iter(reached.map(|time| (time, position)));
                ends.extend(ends.is_empty().then_some((window[1].high, position)));
                ends
            }
            _ => Vec::new(),
        }
    }

    /// The points that they must visit. A line has none, since those have no fixed time.
    pub fn waypoints(&self) -> Vec<(i64, i64)> {
        let waypoints = self.projection.checker.model.waypoints.iter();
        (waypoints.filter(|point| point.len() == 2))
            .map(Vector::pair)
            .collect()
    }

    /// Each move (dx, dy) that fits the extent, as a word would write it, in alphabetical order.
    ///
    /// # Errors
    ///
    /// [`Error::TooLarge`] for over 65536 moves.
    pub fn steps(&self) -> Result<Vec<(String, Spot)>, Error> {
        let Projection {
            checker, window, ..
        } = &self.projection;
        let steps = checker.model.steps.spelled_out(window)?;
        let named = steps.moves().iter().map(|step| {
            let by = if self.projection.is_line() {
                (1, step.by[0])
            } else {
                step.by.pair()
            };
            (steps.name_of(step.symbol, &step.by), by)
        });
        Ok(named.collect())
    }

    /// Whether the steps let a path come back to a point, so that it may have more visits than paths.
    pub fn has_returns(&self) -> bool {
        !self.projection.is_line() && self.projection.checker.model.steps.heading().is_none()
    }

    /// What closes (x, y), or `None` if it is open.
    pub fn obstacle_at(&self, x: i64, y: i64) -> Option<Obstacle> {
        let Projection { checker, .. } = &self.projection;
        checker.obstacle(&self.projection.turned([x, y])[..checker.start.len()].into())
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
        let (x, y) = Vector::from(Point { x, y }).pair();
        self.obstacle_at(x, y)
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
        let point = Vector::from(self.projection.turned([point[0], point[1]]));
        match (&self.counts, point.unsigned()) {
            _ if !self.projection.window.contains(&point) => BigUint::ZERO,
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
