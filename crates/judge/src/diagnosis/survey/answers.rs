//! A program's answers for the targets of one chart, and the changes to the chart that would give them.

use std::collections::{BTreeMap, BTreeSet};

use crate::lessons::chart::{Chart, Point, Table, Treatment, precedes, rectangle};
use crate::trial::Trial;

/// A point, and how the program treats it.
pub type Edit = (Point, Treatment);

/// Enough for every point that a knight closes.
const MOST_EDITS: usize = 9;

/// Enough edits would fit any answers, so each beyond the second needs this many answers.
const ANSWERS_PER_EDIT: usize = 4;

/// Closing points can explain any 0, such as those of a loop that stops early.
const MOST_CLOSED: usize = 4;

#[derive(Clone)]
pub struct Answers {
    pub chart: Chart,
    modulus: Option<u64>,
    /// `None` stands for a crash, or for anything but one whole number.
    by_target: BTreeMap<Point, Option<i128>>,
}

impl Answers {
    pub fn new(chart: Chart, modulus: Option<u64>) -> Self {
        Self {
            chart,
            modulus,
            by_target: BTreeMap::new(),
        }
    }

    pub fn record(&mut self, target: Point, trial: &Trial) {
        let text = trial.output.trim_ascii();
        let number = text.parse::<i128>().ok();
        let is_plain = |number: &i128| trial.is_answered() && number.to_string() == text;
        self.by_target.insert(target, number.filter(is_plain));
    }

    pub fn count(&self) -> usize {
        self.by_target.len()
    }

    /// `None` if the target was not tried.
    pub fn at(&self, target: Point) -> Option<Option<i128>> {
        self.by_target.get(&target).copied()
    }

    /// Row by row.
    pub fn iter(&self) -> impl Iterator<Item = (Point, Option<i128>)> {
        self.by_target
            .iter()
            .map(|(&point, &answer)| (point, answer))
    }

    /// What a right program prints for this count.
    pub fn reduced(&self, count: u128) -> i128 {
        self.modulus
            .map_or(count, |modulus| count % u128::from(modulus)) as i128
    }

    pub fn agrees(&self, table: &Table, target: Point) -> bool {
        self.at(target) == Some(Some(self.reduced(table.at(target))))
    }

    /// Only the answers for `last` and the targets before it.
    pub fn up_to(&self, last: Point) -> Self {
        let mut answers = self.clone();
        answers.chart.target = last;
        answers.by_target.retain(|&point, _| precedes(point, last));
        answers
    }

    /// The fewest edits that give every answer, unless other edits would do as well.
    pub fn explanation(&self) -> Option<Vec<Edit>> {
        let most = (self.count() / ANSWERS_PER_EDIT).clamp(2, MOST_EDITS);
        let mut found = BTreeSet::new();
        self.mend(&mut Vec::new(), most, &mut found);
        // Among few targets, none may lie between two edits, such as those of a mistyped offset.
        if found.iter().all(|edits| edits.len() > 2) {
            let held = (self.chart.obstacles.keys()).filter(|&&point| self.chart.holds(point));
            for &obstacle in held.rev().take(MOST_EDITS) {
                self.mend(&mut vec![(obstacle, Treatment::Open)], 2, &mut found);
            }
        }
        let fewest = found.iter().map(Vec::len).min()?;
        found.retain(|edits| edits.len() == fewest);
        let edits = found.pop_first().filter(|_| found.is_empty())?;
        let closed = edits.iter().filter(|edit| edit.1 == Treatment::Closed);
        (closed.count() <= MOST_CLOSED).then_some(edits)
    }

    /// Adds each edit that puts the first departure right and keeps the answers before it, and goes on.
    fn mend(&self, edits: &mut Vec<Edit>, most: usize, found: &mut BTreeSet<Vec<Edit>>) {
        let table = self.chart.table(edits);
        let Some(departure) = self.first_departure(&table) else {
            found.insert(BTreeSet::from_iter(edits.clone()).into_iter().collect());
            return;
        };
        if edits.len() == most {
            return;
        }
        // Changing a point whose answer agrees would spoil that answer.
        let suspects = rectangle((0, 0), departure)
            .filter(|&point| point == departure || self.at(point).is_none());
        for point in suspects {
            let is_edited = edits.iter().any(|edit| edit.0 == point);
            let Some(treatment) = other_treatment(&table, point).filter(|_| !is_edited) else {
                continue;
            };
            edits.push((point, treatment));
            let next = self.first_departure(&self.chart.table(edits));
            if next.is_none_or(|next| next > departure) {
                self.mend(edits, most, found);
            }
            edits.pop();
        }
    }

    fn first_departure(&self, table: &Table) -> Option<Point> {
        let mut targets = self.by_target.keys().copied();
        targets.find(|&target| !self.agrees(table, target))
    }
}

/// The treatment that would change a point's count, if any.
fn other_treatment(table: &Table, point: Point) -> Option<Treatment> {
    let is_reached = point == (0, 0) || table.summands(point) != [0, 0];
    match table.at(point) {
        1.. => Some(Treatment::Closed),
        0 if is_reached => Some(Treatment::Open),
        0 => (point.0 == 0 || point.1 == 0).then_some(Treatment::One),
    }
}
