//! How solutions to the pawn's problem go wrong. A case's head is n, m, x and y.

use super::chart::{Chart, Obstacle, Point, moved, rectangle};
use super::fault::Fault;
use super::model::Model;
use super::{Doubt, GridLessons, Lessons, Size};
use crate::case::Case;

/// A slip of the finger gives a number of at most this size.
const LARGEST_TYPO: i64 = 3;

pub struct PawnLessons;

impl Lessons for PawnLessons {
    fn doubtful_cases(&self, max: u64) -> Vec<(Doubt, Case)> {
        let side = max.min(6);
        let knights = [
            (Doubt::StartAttacked, 1, 2),
            (Doubt::StartAttacked, 2, 1),
            (Doubt::KnightOnTarget, side, side),
        ];
        let cases = knights.map(|(doubt, x, y)| (doubt, Case::of([side, side, x, y])));
        cases.into()
    }

    fn models(&self, max: u64) -> Vec<Model<'static>> {
        let own_point_open = |case: &Case| {
            chart(case).rearranged(|point, kind| (kind != Obstacle::Knight).then_some(point))
        };
        let off_board_ignored = |case: &Case| {
            let [n, m, x, y] = case.head();
            chart(case).rearranged(|point, _| (x <= n && y <= m).then_some(point))
        };
        let mut models = Model::of_grids(chart, max);
        models.extend(moves().flat_map(mistypings));
        models.extend([
            Model::misreading(Fault::KnightPointOpen, own_point_open),
            Model::misreading(Fault::OffBoardKnightIgnored, off_board_ignored),
        ]);
        models
    }

    fn telling_cases(&self, max: u64) -> Vec<Case> {
        let side = max.min(20);
        let inside = [6, 7, 3, 4];
        let on_first_row = [6, 7, 0, 3];
        let attacking_edges = [[7, 6, 2, 4], [7, 6, 5, 2], [7, 6, 4, 1]];
        let attacking_a_column_past_n = [6, 7, 1, 5];
        let attacking_the_target = [7, 6, 6, 4];
        let off_the_board = [7, 6, 8, 3];
        let largest = [side, side, side, 0];
        let heads = [
            &[inside, on_first_row][..],
            &attacking_edges,
            &[attacking_a_column_past_n, attacking_the_target],
            &[off_the_board, largest],
        ];
        Vec::from_iter(heads.concat().into_iter().map(Case::of))
    }

    fn spare_cases(&self) -> Vec<Case> {
        let inside = rectangle((1, 1), (8, 8)).map(|(n, m)| Case::of([n as u64, m as u64, 4, 4]));
        inside.collect()
    }

    fn sizes(&self, case: &Case) -> Vec<(Size, u64)> {
        let letters = ["n", "m", "x", "y"].map(Size::Letter);
        letters.into_iter().zip(case.head::<4>()).collect()
    }

    fn grid(&self) -> Option<&dyn GridLessons> {
        Some(self)
    }
}

impl GridLessons for PawnLessons {
    fn chart(&self, case: &Case) -> Chart {
        chart(case)
    }

    fn with_target(&self, case: &Case, (n, m): Point) -> Case {
        let [_, _, x, y] = case.head();
        Case::of([n as u64, m as u64, x, y])
    }
}

fn moves() -> impl Iterator<Item = Point> {
    rectangle((-2, -2), (2, 2)).filter(|(down, right)| (down * right).abs() == 2)
}

/// The programs that have one number of this move wrong.
fn mistypings(meant: Point) -> Vec<Model<'static>> {
    let is_closed = move |offset: Point| {
        offset == (0, 0) || offset != meant && moves().any(|own| own == offset)
    };
    let typos = (-LARGEST_TYPO..=LARGEST_TYPO).flat_map(|typo| [(typo, meant.1), (meant.0, typo)]);
    let mut models = Vec::new();
    for typed in typos.filter(|&typed| typed != meant) {
        let is_reached = !is_closed(typed)
            && ![(-1, 0), (0, -1)]
                .iter()
                .all(|&back| is_closed(moved(typed, back)));
        let fault = Fault::MoveMistyped(meant, is_reached.then_some(typed));
        // Some programs put a 1 at the start, whatever closes it.
        models.extend([false, true].map(|spares_start| {
            Model::misreading(fault, move |case| {
                let [_, _, x, y] = case.head().map(|number| number as i64);
                let [meant, typed] = [meant, typed].map(|offset| moved((x, y), offset));
                let place = |point| Some(if point == meant { typed } else { point });
                chart(case).rearranged(|point, _| {
                    place(point).filter(|&point| !spares_start || point != (0, 0))
                })
            })
        }));
    }
    models
}

fn chart(case: &Case) -> Chart {
    let [n, m, x, y] = case.head().map(|number| number as i64);
    let attacks = moves().map(|offset| (moved((x, y), offset), Obstacle::Attacked));
    Chart {
        target: (n, m),
        obstacles: attacks.chain([((x, y), Obstacle::Knight)]).collect(),
        origin: 0,
    }
}
