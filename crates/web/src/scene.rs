//! The board that the page draws: each point's number, and the sum that makes it.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use latpath::{BigUint, Board, Obstacle, Survey};
use latpath_text::{Error, Result, Setting};
use num_bigint::{BigInt, Sign};
use num_traits::ToPrimitive;
use serde::Serialize;
use tsify::Tsify;

use crate::fault::Fault;
use crate::question::Question;
use crate::session::{self, Progress};
use crate::wording::Figure;

/// The largest height or width, in steps. Past it a point is too small to touch.
const LARGEST_SIDE: u64 = 60;

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Scene {
    /// The coordinates, as the user writes them.
    pub rows: Vec<String>,
    pub columns: Vec<String>,
    /// Row by row. Indices of cells refer to this.
    pub cells: Vec<Cell>,
    /// The open cells, each after those that step to it, unless steps can go in a circle.
    pub order: Vec<usize>,
    pub start: usize,
    pub target: usize,
    /// The paths that reach the target, also those that may not end there.
    pub target_arrivals: Figure,
    pub waypoints: Vec<usize>,
    pub has_returns: bool,
    /// If x runs to the right and y up, as for Dyck paths: the steps that paths take, with their shares.
    pub slopes: Option<Vec<(usize, usize, f64)>>,
    /// Whether the question has a modulus, weights or the like, which the board leaves out.
    pub ignores_tallies: bool,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Mark {
    Knight,
    Attacked,
    Wall,
    Outside,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Cell {
    pub mark: Option<Mark>,
    /// The paths that reach it. At the target they are the whole paths, as in the answer.
    pub count: Figure,
    /// The whole paths that visit it, and their share of all, from 0 to 1.
    pub visits: Figure,
    pub share: f64,
    /// Each step that lands here, and the cell that it leaves.
    pub sources: Vec<(String, usize)>,
    pub correction: Option<Correction>,
}

/// What the count differs by from the sum of its sources.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Correction {
    /// The paths whose step here, or whose end here, would break a rule.
    Stopped(Figure),
    /// The paths that come from beyond the part of the plane that is drawn.
    Unseen(Figure),
}

/// The points that are drawn.
pub struct Frame([RangeInclusive<i64>; 2]);

impl Frame {
    /// `None` if the board is not planar, or too large to draw.
    pub fn new(board: &Board) -> Result<Option<Self>> {
        let frame = (board.dimension() == 2)
            .then(|| board.extent())
            .transpose()?
            .map(Self);
        Ok(frame.filter(|frame| frame.sides().iter().all(|&side| side <= LARGEST_SIDE)))
    }

    fn sides(&self) -> [u64; 2] {
        (self.0.each_ref()).map(|range| range.end().abs_diff(*range.start()))
    }

    pub fn index(&self, (x, y): (i64, i64)) -> Option<usize> {
        let ([rows, columns], [_, width]) = (&self.0, self.sides());
        (rows.contains(&x) && columns.contains(&y)).then(|| {
            (x.abs_diff(*rows.start()) * (width + 1) + y.abs_diff(*columns.start())) as usize
        })
    }

    fn points(&self) -> impl Iterator<Item = (i64, i64)> {
        let [rows, columns] = &self.0;
        (rows.clone()).flat_map(|x| columns.clone().map(move |y| (x, y)))
    }
}

/// The question's board, or `None` if it has no [`Frame`].
pub fn scene(question: Question, progress: Progress) -> Result<Option<Scene>, Fault> {
    let drawn = question.without_tallies();
    let (counter, _) = session::counter(&drawn, false, progress)?;
    let board = drawn.query()?.board(&counter)?;
    let Some(frame) = Frame::new(&board)? else {
        return Ok(None);
    };
    let survey = (board.survey(&counter.options)).map_err(Error::from)?;
    if survey.ends().is_empty() {
        let error = Error::invalid("paths are listed and drawn for one target, not for several");
        return Err(error.in_value_of(Setting::To).into());
    }
    let steps = survey.steps().map_err(Error::from)?;
    let cell = |point| cell(point, &survey, &frame, &steps);
    let mut cells = Vec::from_iter(frame.points().map(cell));
    let origin = i64::from(drawn.has(Setting::Cells));
    // A wall that a knight attacks is still there to be taken away.
    let (query, walls) = (drawn.query()?, drawn.lines(Setting::Block.into()));
    for (x, y) in walls.iter().filter_map(|wall| query.locate(wall)) {
        let index = frame.index((x.saturating_sub(origin), y.saturating_sub(origin)));
        if let Some(mark @ Some(Mark::Attacked)) = index.map(|index| &mut cells[index].mark) {
            *mark = Some(Mark::Wall);
        }
    }
    let segments = board.is_upright().then(|| board.segments(&counter.options));
    let slope = |([from, to], uses): ([(i64, i64); 2], BigUint)| {
        Some((
            frame.index(from)?,
            frame.index(to)?,
            share(&uses, survey.total()),
        ))
        .filter(|_| uses.bits() > 0)
    };
    let slopes = segments.transpose().map_err(Error::from)?;
    let target = frame.index(survey.target()).unwrap_or_default();
    let [rows, columns] = (frame.0.clone())
        .map(|range| Vec::from_iter(range.map(|coordinate| (coordinate + origin).to_string())));
    let index = |point| frame.index(point);
    Ok(Some(Scene {
        rows,
        columns,
        order: filling_order(&cells, target),
        cells,
        start: index(survey.start()).unwrap_or_default(),
        target,
        target_arrivals: figure(&survey.arrivals(survey.target().0, survey.target().1)),
        waypoints: survey.waypoints().into_iter().filter_map(index).collect(),
        has_returns: survey.has_returns(),
        slopes: slopes.map(|all| all.into_iter().filter_map(slope).collect()),
        ignores_tallies: !question.tallies().is_empty(),
    }))
}

type Step = (String, (i64, i64));

fn figure(number: &BigUint) -> Figure {
    Figure::new(&number.to_string())
}

fn cell(point @ (x, y): (i64, i64), survey: &Survey, frame: &Frame, steps: &[Step]) -> Cell {
    let mark = survey.obstacle_at(x, y).map(|obstacle| match obstacle {
        Obstacle::Knight => Mark::Knight,
        Obstacle::Attacked => Mark::Attacked,
        Obstacle::Outside => Mark::Outside,
        _ => Mark::Wall,
    });
    let count = match point == survey.target() {
        true => survey.total().clone(),
        false => survey.arrivals(x, y),
    };
    let visits = survey.visits(x, y);
    let (mut sources, mut rest) = (Vec::new(), BigInt::from(count.clone()));
    if mark.is_none() {
        rest -= u8::from(point == survey.start());
        for (name, (dx, dy)) in steps {
            if let Some(index) = frame.index((x - dx, y - dy)) {
                sources.push((name.clone(), index));
                rest -= BigInt::from(survey.arrivals(x - dx, y - dy));
            }
        }
    }
    Cell {
        mark,
        count: figure(&count),
        share: share(&visits, survey.total()),
        visits: figure(&visits),
        sources,
        correction: match rest.sign() {
            Sign::Minus => Some(Correction::Stopped(figure(rest.magnitude()))),
            Sign::NoSign => None,
            Sign::Plus => Some(Correction::Unseen(figure(rest.magnitude()))),
        },
    }
}

/// It is 0 only for no visits, and at most 1 though paths may come back.
fn share(visits: &BigUint, total: &BigUint) -> f64 {
    if visits.bits() == 0 {
        return 0.0;
    }
    let scaled = (visits.min(total) << 30u8) / total;
    scaled.to_f64().unwrap_or(0.0).max(1.0) / f64::from(1 << 30)
}

/// Always takes the first cell whose sources are filled, but the target only if there is no other. Those
/// that wait in a circle come last.
fn filling_order(cells: &[Cell], target: usize) -> Vec<usize> {
    let open = || (0..cells.len()).filter(|&index| cells[index].mark.is_none());
    let (mut waits, mut followers) = (vec![0; cells.len()], vec![Vec::new(); cells.len()]);
    for index in open() {
        for &(_, source) in &cells[index].sources {
            waits[index] += usize::from(cells[source].mark.is_none());
            followers[source].push(index);
        }
    }
    let mut ready = BTreeSet::from_iter(open().filter(|&index| waits[index] == 0));
    let mut order = Vec::new();
    while let Some(&next) = ready
        .iter()
        .find(|&&index| index != target)
        .or(ready.first())
    {
        ready.remove(&next);
        order.push(next);
        for &follower in &followers[next] {
            waits[follower] -= 1;
            if waits[follower] == 0 {
                ready.insert(follower);
            }
        }
    }
    order.extend(open().filter(|&index| waits[index] > 0));
    order
}
