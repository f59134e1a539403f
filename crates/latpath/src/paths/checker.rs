//! Which rule closes a point, and which rule a path breaks.

use std::cmp::Ordering;

use super::alphabet;
use crate::error::Error;
use crate::geometry::{Span, Vector};
use crate::model::{Model, closed_by};
use crate::rules::{Board, Condition, Measure, Statistic, Steps, Symbol};

/// Why a point is closed. Where several reasons hold, the first one here is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Obstacle {
    /// A knight stands on it.
    Knight,
    /// A knight attacks it.
    Attacked,
    /// It is blocked, or a wall of the grid.
    Wall,
    /// It is outside the band, the kept lines, the bounds or the board.
    Outside,
}

/// The rules of a board whose single paths can be named.
#[derive(Clone, Debug)]
pub struct Checker {
    /// As it was given, so that each fault has its own name.
    pub model: Model,
    knights: Vec<(i64, i64)>,
    no_cross: bool,
    pub lengths: Option<Span>,
    pub start: Vector,
    /// The steps that a word may name. `X` is among them even where it is not allowed.
    alphabet: Steps,
}

impl Checker {
    pub fn new(board: &Board) -> Result<Self, Error> {
        let about_counts = [
            (
                board.pairing.is_some(),
                "disjoint paths are counted as tuples",
            ),
            (!board.weights.is_empty(), "a weight is for counts"),
            (board.total.is_some(), "a total is for counts"),
            (
                board.mean.is_some() || board.odds.is_some(),
                "a mean or a chance is a ratio",
            ),
            (!board.by.is_empty(), "counts by a statistic are many"),
            (board.is_complement, "the complement is for counts"),
        ];
        if let Some((_, reason)) = about_counts.into_iter().find(|&(is_present, _)| is_present) {
            return Err(Error::invalid(format!(
                "{reason}, so this board has no single paths to list or draw"
            )));
        }
        board.check_rules()?;
        board.check_fits()?;
        let model = Model::of(&Board {
            length: None,
            ..board.clone()
        })?;
        let Some(start) = model.only_start() else {
            return Err(Error::invalid(
                "paths are listed and drawn only from one start",
            ));
        };
        let has_hidden_diagonal = board.steps.is_none() && board.dimension == 2;
        Ok(Self {
            model,
            knights: board.barriers.knights.clone(),
            no_cross: board.no_cross,
            lengths: board.length,
            start,
            alphabet: if has_hidden_diagonal {
                Steps::classic(2, true)
            } else {
                board.all_steps()
            },
        })
    }

    fn is_on_board(&self, point: &Vector) -> bool {
        point.is_reachable() && self.model.domain.edges.contains(point)
    }

    pub fn obstacle(&self, point: &Vector) -> Option<Obstacle> {
        let domain = &self.model.domain;
        Some(match point {
            _ if !self.is_on_board(point) => Obstacle::Outside,
            _ if domain.is_open(point) => return None,
            _ if self.knights.contains(&point.pair()) => Obstacle::Knight,
            _ if self
                .knights
                .iter()
                .any(|&knight| closed_by(knight).contains(point)) =>
            {
                Obstacle::Attacked
            }
            _ if domain.is_blocked(point) => Obstacle::Wall,
            _ => Obstacle::Outside,
        })
    }

    /// The step and the move at each place of a word.
    pub fn moves(&self, word: &str) -> impl Iterator<Item = Result<(Symbol, Vector), Error>> {
        alphabet::read(word, &self.alphabet)
    }

    /// The points that a word visits, the start first.
    pub fn points(&self, word: &str) -> Result<Vec<Vector>, Error> {
        let mut points = vec![self.start.clone()];
        for taken in self.moves(word) {
            let (last, (_, by)) = (&points[points.len() - 1], taken?);
            points.push(Vector::from_fn(by.len(), |axis| {
                last[axis].saturating_add(by[axis])
            }));
        }
        Ok(points)
    }

    pub fn check(&self, word: &str) -> Result<(), Error> {
        let points = self.points(word)?;
        if let Some(reason) = self.closure(&self.start) {
            return Err(Error::invalid(format!("the start is {reason}")));
        }
        let limits = &self.model.statistics.limits;
        let mut meters: Vec<Meter> = limits
            .iter()
            .map(|(statistic, values)| Meter::new(statistic, *values))
            .collect();
        let mut side = self.start[0].cmp(&self.start.axis(1));
        for (number, taken) in (1..).zip(self.moves(word)) {
            let (step @ (symbol, by), point) = (&taken?, &points[number]);
            let here = point[0].cmp(&point.axis(1));
            side = side.then(here);
            let is_last = number + 1 == points.len();
            let fault = match self.closure(point) {
                _ if self
                    .model
                    .steps
                    .written()
                    .last()
                    .is_some_and(|last| last.symbol < *symbol) =>
                {
                    Some("is diagonal, which this board does not allow".to_owned())
                }
                _ if self.model.statistics.halting.stops_at(&points[number - 1]) => {
                    Some("goes on from a stop".to_owned())
                }
                Some(reason) => Some(format!("lands on a point that is {reason}")),
                None if self.no_cross && here != Ordering::Equal && here != side => {
                    Some("crosses the diagonal".to_owned())
                }
                None if self.lengths.is_some_and(|all| number as i64 > all.high) => {
                    Some("is one more than the length allows".to_owned())
                }
                None => meters
                    .iter_mut()
                    .find_map(|meter| meter.step(step, point, is_last)),
            };
            if let Some(fault) = fault {
                let letter = self.alphabet.name_of(*symbol, by);
                return Err(Error::invalid(format!("step {number} ({letter}) {fault}")));
            }
        }
        let shortfall = self
            .shortfall(&points)
            .or_else(|| meters.iter().find_map(Meter::shortfall));
        shortfall.map_or(Ok(()), |fault| {
            Err(Error::invalid(format!("the path {fault}")))
        })
    }

    /// What a path lacks at its end.
    fn shortfall(&self, points: &[Vector]) -> Option<String> {
        let (end, length) = (points.last()?, points.len() - 1);
        let is_missed = |waypoint: &&Vector| !points.contains(waypoint);
        let missed = self.model.waypoints.iter().filter(is_missed).count();
        let halting = &self.model.statistics.halting;
        let is_visited = |visit: &Condition| points.iter().any(|point| visit.holds(point));
        let gap = (self.model.only_target()).map(|target| &target - end);
        Some(match (gap.as_deref(), self.lengths) {
            (Some(&[x, y]), _) if x < 0 || y < 0 => {
                format!("misses the target, which lies {x} on in x and {y} in y")
            }
            (Some(&[x, y]), _) if x > 0 || y > 0 => {
                format!("stops short of the target, by {x} down and {y} right")
            }
            _ if !self.model.targets().any(|target| target.contains(end)) => match gap {
                Some(gap) => format!("misses the target, which lies ({gap}) on"),
                None => "ends at no target".to_owned(),
            },
            _ if !halting.may_end_at(end) => "ends at a point where it may not".to_owned(),
            _ if !halting.visits.iter().all(is_visited) => {
                "falls short of the least max, or the greatest min".to_owned()
            }
            _ if missed > 0 => format!("misses {missed} of its waypoints"),
            (_, Some(Span { low, .. })) if (length as i64) < low => {
                format!("has length {length}, but needs at least {low}")
            }
            _ => return None,
        })
    }

    fn closure(&self, point: &Vector) -> Option<&'static str> {
        Some(match self.obstacle(point)? {
            Obstacle::Knight => "taken by a knight",
            Obstacle::Attacked => "attacked by a knight",
            Obstacle::Wall => "blocked",
            _ if !self.is_on_board(point) => "off the board",
            _ => match self
                .model
                .domain
                .half_spaces
                .iter()
                .find(|line| !line.allows(point))
            {
                Some(line) if point.len() == 2 && line.normal.axis(0) == -line.normal.axis(1) => {
                    "outside the band"
                }
                Some(_) => "outside the kept lines",
                None => "outside its row's bounds",
            },
        })
    }
}

/// A limited statistic along one path.
struct Meter<'a> {
    statistic: &'a Statistic,
    allowed: Span,
    state: u32,
    value: i128,
}

impl<'a> Meter<'a> {
    fn new(statistic: &'a Statistic, allowed: Span) -> Self {
        Self {
            statistic,
            allowed,
            state: 0,
            value: 0,
        }
    }

    /// Says how the step passes the limit, if it does.
    fn step(
        &mut self,
        (symbol, by): &(Symbol, Vector),
        point: &Vector,
        is_last: bool,
    ) -> Option<String> {
        self.value += match &self.statistic.measure {
            Measure::Fold(..) => unreachable!("a limit on a fold is no statistic of a model"),
            Measure::Area => i128::from(by[0]) * i128::from(point[1] - by[1]),
            Measure::Matches(pattern, condition) => {
                self.state = pattern.next(self.state, *symbol);
                let matches =
                    pattern.matches(self.state) || is_last && pattern.matches_at_end(self.state);
                (matches
                    && condition
                        .as_ref()
                        .is_none_or(|condition| condition.holds(point)))
                .into()
            }
        };
        let most = self.allowed.ends()[1].filter(|&most| self.value > most.into())?;
        Some(format!(
            "brings {} to {}, but it must be at most {most}",
            self.statistic.name(),
            self.value
        ))
    }

    fn shortfall(&self) -> Option<String> {
        let (name, value, least) = (self.statistic.name(), self.value, self.allowed.low);
        (value < least.into())
            .then(|| format!("has {name} at {value}, but it must be at least {least}"))
    }
}
