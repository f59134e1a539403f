//! Seeded random questions.

use super::{OPEN, Question, Spot, Stat, Test, holds, pick, single};
use crate::reference::Random;

/// Steps that never lead back.
const FORWARD: [&[Spot]; 12] = [
    &[(1, 0), (0, 1)],
    &[(0, 1), (1, 0), (1, 1)],
    &[(1, 1), (1, -1)],
    &[(1, 1), (1, 0), (1, -1)],
    &[(1, 1), (2, 0), (1, -1)],
    &[(1, 2), (2, 1)],
    &[(1, 2), (1, 1), (1, -1), (1, -2)],
    &[(1, 0), (1, 0), (0, 1)],
    &[(2, 0), (0, 2), (2, 2)],
    &[(1, 0), (0, 1), (2, 1), (1, -2), (0, 3)],
    &[(1, 1), (2, 2)],
    &[(1, 0), (1, 1), (9, 0)],
];

impl Question {
    /// One whose paths are few enough to list.
    pub fn random(random: &mut Random, has_statistics: bool) -> Self {
        let mut drawn = std::iter::repeat_with(|| Self::draw(random, has_statistics));
        let is_small = |question: &Self| {
            question
                .free()
                .prefixes(question.last_point())
                .nth(2000)
                .is_none()
        };
        drawn.find(is_small).unwrap()
    }

    fn draw(random: &mut Random, has_statistics: bool) -> Self {
        let mut question = Self::default();
        let has_length = random.one_in(4);
        let moves: Vec<Spot> = match random.between(0, 5) {
            0 | 1 if has_length => (0..random.between(1, 4))
                .map(|_| (random.between(-1, 1), random.between(-1, 2)))
                .collect(),
            0 => Vec::new(),
            1 => vec![(1, 2), (2, 1), (-1, 2), (-2, 1)],
            _ => pick(random, &FORWARD).to_vec(),
        };
        let first = random.between(0, 4) as usize;
        question.steps = "UDHRAUDHR".chars().skip(first).zip(moves).collect();
        question.diagonal_steps = question.steps.is_empty() && random.one_in(3);

        // Rules are drawn around one walk, so that there often is a path.
        let (steps, mut walk) = (question.moves(), vec![(0, 0)]);
        for _ in 0..random.between(0, if steps.len() > 3 { 4 } else { 7 }) {
            let ((x, y), (_, (dx, dy))) = (walk[walk.len() - 1], pick(random, &steps));
            walk.extend((dx < 9).then_some((x + dx, y + dy)));
        }
        let is_plane = random.one_in(3) && (has_length || steps.iter().all(|step| step.1.0 > 0));
        let least = |axis: fn(&Spot) -> i64| walk.iter().map(axis).min().unwrap();
        let shift = match is_plane {
            true => (random.between(-2, 1), random.between(-2, 1)),
            false => (
                pick(random, &[0, 0, 0, 1]) - least(|at| at.0),
                pick(random, &[0, 0, 0, 1]) - least(|at| at.1),
            ),
        };
        let walk: Vec<Spot> = walk
            .iter()
            .map(|&(x, y)| (x + shift.0, y + shift.1))
            .collect();
        let (start, end) = (walk[0], walk[walk.len() - 1]);
        let most = |axis: fn(&Spot) -> i64| walk.iter().map(axis).max().unwrap();
        let (n, m) = (
            most(|at| at.0) + pick(random, &[0, 0, 1]),
            most(|at| at.1) + pick(random, &[0, 0, 1]),
        );
        question.size = (!is_plane).then_some((n, m));
        let steps_taken = walk.len() as i64 - 1;
        question.length =
            has_length.then(|| (steps_taken - pick(random, &[0, 0, 1, 9]), steps_taken));

        let somewhere = |random: &mut Random| match is_plane {
            true => (random.between(start.0 - 1, n), random.between(-3, 3)),
            false => (random.between(0, n), random.between(0, m)),
        };
        let around = |random: &mut Random, (x, y): Spot, may_open: [bool; 2]| {
            let mut range = |at: i64, may_open: bool| {
                let mut reach = || pick(random, &[0, 0, 1, 2, if may_open { OPEN } else { 0 }]);
                let (below, above) = (reach(), reach());
                (
                    if below == OPEN { -OPEN } else { at - below },
                    if above == OPEN { OPEN } else { at + above },
                )
            };
            [range(x, may_open[0]), range(y, may_open[1])]
        };
        let ends = |random: &mut Random, end: Spot, may_open| match random.between(0, 7) {
            0 => vec![around(random, end, may_open)],
            1 => {
                let other = somewhere(random);
                vec![
                    around(random, other, may_open),
                    single(end),
                    around(random, end, [false; 2]),
                ]
            }
            _ => vec![single(end)],
        };
        question.starts = ends(random, start, [!is_plane; 2]);
        question.targets = ends(random, end, [!is_plane || has_length, true]);
        question
            .starts
            .retain(|&area| area != single((0, 0)) || start != (0, 0) || random.one_in(4));
        question
            .targets
            .retain(|&area| is_plane || area != single((n, m)) || random.one_in(4));

        for _ in 0..pick(random, &[0, 0, 0, 1, 2]) {
            let at = somewhere(random);
            let area = if random.one_in(2) {
                single(at)
            } else {
                around(random, at, [true; 2])
            };
            let spares_walk = !walk
                .iter()
                .any(|&(x, y)| holds(area[0], x) && holds(area[1], y));
            question
                .blocks
                .extend((spares_walk || random.one_in(8)).then_some(area));
        }
        question.knights.extend(
            random
                .one_in(10)
                .then(|| (random.between(-2, n + 2), random.between(-2, m + 2))),
        );
        if !is_plane && random.one_in(6) {
            let walls = (0..3).map(|_| somewhere(random));
            question.walls = Some(walls.filter(|wall| !walk.contains(wall)).collect());
        }
        if !is_plane && random.one_in(10) {
            let row = |_| (pick(random, &[-1, 0, 0, 1]), m - pick(random, &[0, 0, 1]));
            question.bounds = Some((0..=n).map(row).collect());
        }
        for _ in 0..pick(random, &[0, 0, 0, 1, 1, 2]) {
            let form = [
                random.between(-3, 3),
                random.between(-3, 3),
                random.between(-1, 1),
            ];
            let values = walk
                .iter()
                .map(|&(x, y)| form[0] * x + form[1] * y + form[2]);
            let (least, most) = (values.clone().min().unwrap(), values.max().unwrap());
            let (sign, number) = pick(
                random,
                &[
                    (">=", least),
                    (">", least - 1),
                    ("<=", most),
                    ("<", most + 2),
                ],
            );
            question.kept.push(Test {
                form: form.into(),
                modulus: None,
                sign,
                number,
            });
        }
        question.band = random
            .one_in(10)
            .then(|| (-random.between(0, 4), random.between(0, 4)));
        question.no_cross = random.one_in(8);
        for _ in 0..pick(random, &[0, 0, 0, 0, 0, 1, 2, 7]) {
            let anywhere = somewhere(random);
            question.waypoints.push(if random.one_in(9) {
                anywhere
            } else {
                pick(random, &walk)
            });
        }
        question.complement = random.one_in(10);
        if has_statistics {
            question.add_statistics(random);
        }
        question
    }

    fn add_statistics(&mut self, random: &mut Random) {
        for _ in 0..pick(random, &[0, 1, 1, 2]) {
            let ranges = [
                (0, 0),
                (0, 0),
                (1, 1),
                (-OPEN, 2),
                (1, OPEN),
                (2, 6),
                (6, OPEN),
                (0, 9),
            ];
            self.limits
                .push((Stat::random(random, self), pick(random, &ranges)));
        }
        for _ in 0..pick(random, &[0, 0, 0, 1, 2]) {
            let base = pick(random, &[0, 1, 2, 2, 3, 1000, u64::MAX]);
            self.weights.push((Stat::random(random, self), base));
        }
        match random.between(0, 3) {
            0 if !self.complement => self.total = Some(Stat::random(random, self)),
            1 if !self.complement => {
                self.by = Some(Stat::random(random, self));
                self.values = random
                    .one_in(3)
                    .then(|| pick(random, &[(0, 0), (1, 3), (2, 40)]));
            }
            _ => {}
        }
    }
}
