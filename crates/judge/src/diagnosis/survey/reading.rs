//! What a program's answers on one chart show about it.

use super::answers::{Answers, Edit};
use crate::lessons::chart::{Obstacle, Point, Treatment, moved, precedes, rectangle};

/// Indices slip by 1, and by the 2 that keeps a knight's attacks inside an array.
const LARGEST_SLIP: i64 = 2;

/// All but the last three hold for every target that was tried.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reading {
    Constant(i128),
    /// The answers are too large by this much.
    OffBy(i128),
    ObstaclesIgnored,
    ObstaclesTransposed,
    ObstaclesMoved(Point),
    /// Each answer is right for the target moved by this much.
    TargetMoved(Point),
    /// The paths start here.
    StartMoved(Point),
    Edited(Vec<Edit>),
    /// These edits give the answers up to the first wrong one, but this larger target is answered
    /// without them.
    Moving(Vec<Edit>, Point),
    /// These edits give the answers up to the first wrong one.
    Local(Vec<Edit>),
    Unexplained,
}

impl Reading {
    /// `departure` is the first target whose answer is wrong.
    pub fn of(answers: &Answers, departure: Point) -> Self {
        if let Some(constant) = constant(answers) {
            return Self::Constant(constant);
        }
        // The simplest account wins: one point, then the whole board, then several points.
        match answers.explanation() {
            Some(edits) if edits.len() == 1 => Self::Edited(edits),
            edits => (whole_board(answers).or(edits.map(Self::Edited)))
                .or_else(|| partial(answers, departure))
                .unwrap_or(Self::Unexplained),
        }
    }

    pub fn edits(&self) -> &[Edit] {
        match self {
            Self::Edited(edits) | Self::Moving(edits, _) | Self::Local(edits) => edits,
            _ => &[],
        }
    }
}

/// The one answer to all targets, although they have different counts.
fn constant(answers: &Answers) -> Option<i128> {
    let table = answers.chart.table(&[]);
    let counts = answers.iter().map(|(target, _)| Some(table.at(target)));
    let answer = only_value(answers.iter().map(|(_, answer)| answer));
    answer.filter(|_| only_value(counts).is_none())
}

fn only_value<T: PartialEq + Copy>(mut values: impl Iterator<Item = Option<T>>) -> Option<T> {
    let first = values.next()?;
    first.filter(|_| values.all(|value| value == first))
}

/// The one slip of the whole board that gives every answer.
fn whole_board(answers: &Answers) -> Option<Reading> {
    if gives_all(answers, &|_| None, (0, 0)) {
        return Some(Reading::ObstaclesIgnored);
    }
    if gives_all(answers, &|(x, y)| Some((y, x)), (0, 0)) {
        // For a knight beside the diagonal this is also a move, but the likelier slip is the swap.
        return Some(Reading::ObstaclesTransposed);
    }
    let mut readings = Vec::new();
    for slip in rectangle((-LARGEST_SLIP, -LARGEST_SLIP), (LARGEST_SLIP, LARGEST_SLIP)) {
        let shifted = |point| Some(moved(point, slip));
        let trials: [(Placement, _, _); 3] = [
            (&Some, slip, Reading::TargetMoved(slip)),
            (&shifted, (0, 0), Reading::ObstaclesMoved(slip)),
            (&shifted, slip, Reading::StartMoved((-slip.0, -slip.1))),
        ];
        for (place, slip, reading) in trials {
            readings.extend(gives_all(answers, place, slip).then_some(reading));
        }
    }
    let table = answers.chart.table(&[]);
    let excess = |(target, answer): (Point, Option<i128>)| {
        answer?.checked_sub(answers.reduced(table.at(target)))
    };
    let off_by = only_value(answers.iter().map(excess)).filter(|_| answers.count() > 1);
    readings.extend(off_by.map(Reading::OffBy));
    readings.pop().filter(|_| readings.is_empty())
}

/// Where a program puts an obstacle, if anywhere.
type Placement<'a> = &'a dyn Fn(Point) -> Option<Point>;

/// Whether each answer is right for the obstacles so placed, and for its target moved by `slip`.
fn gives_all(answers: &Answers, place: Placement, slip: Point) -> bool {
    let (mut nonzero, mut above_one) = (0, 0);
    for (target, answer) in answers.iter() {
        // An input has no wall beyond its target.
        let is_given = |point, kind| kind != Obstacle::Wall || precedes(point, target);
        let mut chart = (answers.chart)
            .rearranged(|point, kind| place(point).filter(|_| is_given(point, kind)));
        chart.target = moved(target, slip);
        let count = answers.reduced(chart.table(&[]).at(chart.target));
        if answer != Some(count) {
            return false;
        }
        nonzero += usize::from(count > 0);
        above_one += usize::from(count > 1);
    }
    // Zeros and ones fit many faults.
    nonzero >= answers.count() / 4 && above_one >= 2
}

/// What the first wrong answer shows, when nothing simple gives them all.
fn partial(answers: &Answers, departure: Point) -> Option<Reading> {
    let edits = answers.up_to(departure).explanation()?;
    // Almost any wrong answer could be put down to a 0 or a 1 at some point that was not tried.
    let is_guess = |edit: &Edit| edit.1 != Treatment::Open && edit.0 != departure;
    if edits.iter().any(is_guess) {
        return None;
    }
    let [right, edited] = [&[], &edits[..]].map(|edits| answers.chart.table(edits));
    let mut larger = answers.iter().map(|(target, _)| target);
    let refuting = larger.find(|&target| {
        precedes(departure, target)
            && answers.agrees(&right, target)
            && !answers.agrees(&edited, target)
    });
    Some(match refuting {
        Some(target) => Reading::Moving(edits, target),
        None => Reading::Local(edits),
    })
}
