//! Asks a program for its own table: the same obstacles with other targets, legal inputs only.

mod answers;
mod reading;

use std::rc::Rc;
use std::time::Duration;

pub use answers::{Answers, Edit};
pub use reading::Reading;

use crate::case::Case;
use crate::diagnosis::examiner::Examiner;
use crate::lessons::GridLessons;
use crate::lessons::chart::{Chart, Point, moved, rectangle};
use crate::trial::runner::Runner;
use crate::trial::{Trial, Verdict};

/// The targets that are tried fill a square of at most this side.
const WINDOW_SIDE: i64 = 10;

/// How long a survey of every target in the window may take.
const SURVEY_TIME: Duration = Duration::from_secs(20);

/// A person who runs the program by hand is asked for at most this many targets.
const TARGETS_BY_HAND: usize = 6;

/// Under a smaller modulus, too many answers are right by chance.
const LEAST_MODULUS: u64 = 100;

/// A smaller answer could fit by chance.
const LEAST_TELLING_ANSWER: u128 = 10;

/// A program's answers on one chart, some of them wrong.
pub struct Survey {
    pub answers: Answers,
    /// The first corner of the targets that were tried. The chart's target is the other.
    pub window_start: Point,
    /// The first target, row by row, whose answer is wrong, and its trial.
    pub departure: (Point, Rc<Trial>),
    pub reading: Reading,
    /// The points of the reading's edits whose fault other inputs show to move with the knight.
    pub following: Vec<Point>,
}

pub struct Surveyor<'a, 'b, R> {
    examiner: &'a mut Examiner<'b, R>,
    grid: &'a dyn GridLessons,
    case: Case,
    answers: Answers,
    departure: Option<(Point, Rc<Trial>)>,
}

impl<'a, 'b, R: Runner> Surveyor<'a, 'b, R> {
    /// The chart reaches `margin` past the case's target, to show a fault that moves with the size.
    /// Gives `None` if the chart is too large or the modulus too small.
    pub fn new(
        examiner: &'a mut Examiner<'b, R>,
        grid: &'a dyn GridLessons,
        (case, margin): (&Case, i64),
        modulus: Option<u64>,
    ) -> Option<Self> {
        let mut chart = grid.chart(case);
        let largest = examiner.suite.max.min(Chart::TABLED_SIDE as u64) as i64 - chart.origin;
        let (x, y) = chart.target;
        if x.max(y) > largest || modulus.is_some_and(|modulus| modulus < LEAST_MODULUS) {
            return None;
        }
        chart.target = ((x + margin).min(largest), (y + margin).min(largest));
        Some(Self {
            examiner,
            grid,
            case: case.clone(),
            answers: Answers::new(chart, modulus),
            departure: None,
        })
    }

    /// Tries every target in the window. Gives `None` if all are right, or if it takes too long.
    pub fn ask_all(mut self) -> Result<Option<Survey>, R::Error> {
        let (start, last) = (self.examiner.runner.clock(), self.answers.chart.target);
        for target in rectangle(self.window_start(), last) {
            if self.ask(target)? == Some(Verdict::TimedOut)
                || self.examiner.time_since(start) > SURVEY_TIME
            {
                return Ok(None);
            }
        }
        Ok(self.finish())
    }

    /// Tries the case's own target and a larger one, and then only those that would confirm what the
    /// answers so far suggest. Gives `None` unless a reading is confirmed.
    pub fn ask_few(mut self) -> Result<Option<Survey>, R::Error> {
        self.ask(self.grid.chart(&self.case).target)?;
        self.ask(self.answers.chart.target)?;
        while self.answers.count() <= TARGETS_BY_HAND {
            let Some((departure, _)) = self.departure else {
                break;
            };
            let reading = Reading::of(&self.answers, departure);
            let mut witnesses = reading
                .edits()
                .iter()
                .filter_map(|edit| self.witness(edit.0));
            match witnesses.find(|&target| self.answers.at(target).is_none()) {
                Some(target) => _ = self.ask(target)?,
                None if reading == Reading::Unexplained => break,
                None => return Ok(self.finish()),
            }
        }
        Ok(None)
    }

    /// The nearest legal target that shows how a point is treated.
    fn witness(&self, point: Point) -> Option<Point> {
        let chart = &self.answers.chart;
        let is_open = |target| target == point || !chart.obstacles.contains_key(&target);
        rectangle(point, moved(point, (1, 1))).find(|&target| {
            chart.holds(target) && is_open(target) && self.legal_case(target).is_some()
        })
    }

    fn legal_case(&self, target: Point) -> Option<Case> {
        let case = self.grid.with_target(&self.case, target);
        self.examiner.suite.is_legal(&case).then_some(case)
    }

    /// Gives `None` if the target is not legal.
    fn ask(&mut self, target: Point) -> Result<Option<Verdict>, R::Error> {
        let Some(case) = self.legal_case(target) else {
            return Ok(None);
        };
        let trial = self.examiner.trial(case)?;
        self.answers.record(target, &trial);
        let verdict = trial.verdict;
        let is_first = (self.departure.as_ref()).is_none_or(|(first, _)| target < *first);
        if is_first && !trial.has_right_numbers() {
            self.departure = Some((target, trial));
        }
        Ok(Some(verdict))
    }

    fn window_start(&self) -> Point {
        let (x, y) = moved(
            self.answers.chart.target,
            (1 - WINDOW_SIDE, 1 - WINDOW_SIDE),
        );
        (x.max(0), y.max(0))
    }

    fn finish(self) -> Option<Survey> {
        let window_start = self.window_start();
        // An output that is no number belongs in no table.
        let departure = self.departure?;
        self.answers.at(departure.0)??;
        let reading = Reading::of(&self.answers, departure.0);
        let points = reading.edits().iter().map(|edit| edit.0);
        let (knight, others) = (self.answers.chart.knight(), &self.examiner.wrong);
        let follows = |&point: &Point| {
            let shows = |trial: &Rc<Trial>| {
                shows_moved(
                    self.grid.chart(&trial.case),
                    trial,
                    knight?,
                    reading.edits(),
                    point,
                )
            };
            others.iter().any(|trial| shows(trial) == Some(true))
        };
        Some(Survey {
            following: points.filter(follows).collect(),
            reading,
            answers: self.answers,
            window_start,
            departure,
        })
    }
}

/// Whether a trial's answer needs the edit of a point, once all edits have moved from one knight to its own.
fn shows_moved(
    chart: Chart,
    trial: &Trial,
    knight: Point,
    edits: &[Edit],
    point: Point,
) -> Option<bool> {
    let own = chart
        .knight()
        .filter(|&own| own != knight && chart.target.0.max(chart.target.1) <= Chart::TABLED_SIDE)?;
    let answer = trial
        .output
        .trim()
        .parse()
        .ok()
        .filter(|&answer| answer >= LEAST_TELLING_ANSWER)?;
    let count_without = |left_out: Option<Point>| {
        let kept = edits.iter().filter(|edit| Some(edit.0) != left_out);
        let shifted = kept.map(|&(point, treatment)| {
            (
                moved(point, (own.0 - knight.0, own.1 - knight.1)),
                treatment,
            )
        });
        chart.table(&Vec::from_iter(shifted)).at(chart.target)
    };
    Some(count_without(None) == answer && count_without(Some(point)) != answer)
}
