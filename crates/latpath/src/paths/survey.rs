//! Everything that a picture of a board needs.

use std::collections::HashMap;
use std::fmt;
use std::ops::RangeInclusive;

use latpath_arith::{Cost, Work};
use num_bigint::{BigInt, BigUint};

use super::graph::{Outlook, Position};
use super::ranking::Prefix;
use super::rulebook::{Obstacle, Rulebook};
use super::table::{CountTable, signed_total};
use crate::arithmetic::Counted;
use crate::course::{Goal, Outline};
use crate::error::Error;
use crate::geometry::{Area, Point, Span, Vector};
use crate::region::Region;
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
    rulebook: Rulebook,
    window: Area,
    counts: Counts,
    total: BigUint,
    cost: Cost,
}

#[derive(Debug)]
enum Counts {
    /// The weight of each side, and its paths to and from each point.
    Tables(Vec<(i64, CountTable, CountTable)>),
    /// The arrivals and the visits of each point that has any.
    Points(HashMap<Vector, [BigInt; 2]>),
}

impl Board {
    /// The rows and the columns that a [`Survey`] covers: the board, or on the plane a rectangle around
    /// the ends and every path.
    ///
    /// # Errors
    ///
    /// Those of [`Self::walks`] that are not about the cost.
    pub fn extent(&self) -> Result<[RangeInclusive<i64>; 2], Error> {
        let Area { x, y } = window(&Rulebook::new(self)?)?;
        Ok([x.values(), y.values()])
    }

    /// Counts the paths to and through every point, in time and memory O(n·m·(n + m)) for each state.
    ///
    /// # Errors
    ///
    /// Those of [`Self::walks`].
    pub fn survey(&self, options: &Options) -> Result<Survey, Error> {
        let rulebook = Rulebook::new(self)?;
        let (window, goal) = (window(&rulebook)?, &rulebook.goal);
        let ((counts, total), cost) = if let Some(sides) = whole_regions(&rulebook, window) {
            let one_way: Cost = sides.iter().map(|(_, side)| CountTable::cost(side)).sum();
            let cost = one_way + one_way;
            (options.perform(cost, |work| by_tables(&sides, work))?, cost)
        } else {
            let anywhere = Goal {
                lengths: goal.lengths.map(|all| Span::from(0..=all.high)),
                ..goal.at(window)
            };
            let outlook = Outlook::new(&rulebook.course, &anywhere)?;
            let cost = outlook.cost + outlook.cost + outlook.cost;
            (
                options.perform(cost, |work| by_graphs(&outlook, goal, work))?,
                cost,
            )
        };
        Ok(Survey {
            rulebook,
            window,
            counts,
            total,
            cost,
        })
    }
}

fn window(
    Rulebook {
        course,
        goal,
        start,
        target,
        ..
    }: &Rulebook,
) -> Result<Area, Error> {
    if course.terrain.edges != Area::PLANE {
        return Ok(course.terrain.edges);
    }
    let outline = Outline::new(course, std::slice::from_ref(goal))?;
    let marked = course
        .waypoints
        .iter()
        .chain([target])
        .map(|&point| Area::from(point));
    let all = marked.chain(outline.map(|outline| outline.bounds));
    Ok(all.fold(Area::from(*start), Area::hull))
}

/// The sides as regions, if those have the window's own points.
fn whole_regions(rulebook: &Rulebook, window: Area) -> Option<Vec<(i64, Region)>> {
    let is_corner_to_corner = window == Area::between(Vector::ZERO, rulebook.target);
    let region = |(weight, side)| {
        let (region, basis) = Region::of(&side, &rulebook.goal)?;
        (basis.is_identity() && is_corner_to_corner && rulebook.goal.lengths.is_none())
            .then_some((weight, region))
    };
    rulebook.course.sides().into_iter().map(region).collect()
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

fn by_graphs(outlook: &Outlook, goal: &Goal, work: &Work) -> Counted<(Counts, BigUint)> {
    let (graphs, mut points) = (outlook.walk(goal, work)?, HashMap::new());
    for graph in &graphs {
        graph.for_each_arrival(work, |stop, arriving| {
            let [arrivals, visits]: &mut [BigInt; 2] = points.entry(stop.point).or_default();
            *visits += BigInt::from(&arriving * &stop.ways_on) * graph.weight;
            *arrivals += BigInt::from(arriving) * graph.weight;
        })?;
    }
    Ok((Counts::Points(points), Position::start(&graphs).ways()))
}

impl Survey {
    /// The number of paths.
    pub fn total(&self) -> &BigUint {
        &self.total
    }

    /// The point (x, y) that paths start at.
    pub fn start(&self) -> (i64, i64) {
        self.rulebook.start.pair()
    }

    /// The point that they end at.
    pub fn target(&self) -> (i64, i64) {
        self.rulebook.target.pair()
    }

    /// The points that they must visit.
    pub fn waypoints(&self) -> Vec<(i64, i64)> {
        self.rulebook
            .course
            .waypoints
            .iter()
            .map(|point| point.pair())
            .collect()
    }

    /// Whether the steps let a path come back to a point, so that it may have more visits than paths.
    pub fn has_returns(&self) -> bool {
        self.rulebook.course.steps.heading().is_none()
    }

    /// What closes (x, y), or `None` if it is open.
    pub fn obstacle_at(&self, x: i64, y: i64) -> Option<Obstacle> {
        self.rulebook.obstacle(Vector::new(x, y))
    }

    /// The ways from the start to (x, y) that have broken no rule so far, of any length up to the
    /// longest. A waypoint counts as missed once the steps' directions cannot lead to it. There are
    /// none outside the [`Board::extent`].
    pub fn arrivals(&self, x: i64, y: i64) -> BigUint {
        self.count(Vector::new(x, y), false)
    }

    /// How often the paths from the start to the target visit (x, y), all together.
    pub fn visits(&self, x: i64, y: i64) -> BigUint {
        self.count(Vector::new(x, y), true)
    }

    /// [`Self::obstacle_at`] for a board's own coordinates.
    pub fn obstacle(&self, x: u64, y: u64) -> Option<Obstacle> {
        self.rulebook.obstacle(Point { x, y }.into())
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
            _ if !self.window.contains(point) => BigUint::ZERO,
            (Counts::Tables(sides), Some(point)) => signed_total(sides.iter().map(
                |(weight, arriving, leaving)| match goes_on {
                    true => (*weight, arriving.get(point) * leaving.get(point)),
                    false => (*weight, arriving.get(point).clone()),
                },
            )),
            (Counts::Tables(_), None) => BigUint::ZERO,
            (Counts::Points(points), _) => (points.get(&point)).map_or(BigUint::ZERO, |counts| {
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
