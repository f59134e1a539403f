//! How solutions to the pawn's problem go wrong. A case's head is n, m, x and y.

use super::{Doubt, GridLessons, Lessons, Size};
use crate::case::Case;
use crate::chart::{Chart, Obstacle, Point, moved, rectangle};
use crate::fault::Fault;
use crate::model::Model;

pub struct PawnLessons;

impl Lessons for PawnLessons {
    fn doubtful_cases(&self, max: u64) -> Vec<(Doubt, Case)> {
        let side = max.min(6);
        let knights = [
            (Doubt::StartAttacked, 1, 2),
            (Doubt::StartAttacked, 2, 1),
            (Doubt::KnightOnTarget, side, side),
        ];
        let cases = knights.map(|(doubt, x, y)| (doubt, Case::new([side, side, x, y], [])));
        cases.into()
    }

    fn models(&self) -> Vec<Model<'static>> {
        let own_point_open = |case: &Case| {
            chart(case).rearranged(|point, kind| (kind != Obstacle::Knight).then_some(point))
        };
        let off_board_ignored = |case: &Case| {
            let [n, m, x, y] = case.head();
            chart(case).rearranged(|point, _| (x <= n && y <= m).then_some(point))
        };
        let mut models = Model::of_grids(chart);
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
        Vec::from_iter(heads.concat().into_iter().map(|head| Case::new(head, [])))
    }

    fn sizes(&self, case: &Case) -> Vec<(Size, u64)> {
        let letters = ["n", "m", "x", "y"].map(Size::Letter);
        letters.into_iter().zip(case.head.clone()).collect()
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
        Case::new([n as u64, m as u64, x, y], [])
    }
}

fn chart(case: &Case) -> Chart {
    let [n, m, x, y] = case.head().map(|number| number as i64);
    let obstacle = |offset: Point| match (offset.0.abs(), offset.1.abs()) {
        (0, 0) => Some(((x, y), Obstacle::Knight)),
        (1, 2) | (2, 1) => Some((moved((x, y), offset), Obstacle::Attacked)),
        _ => None,
    };
    Chart {
        target: (n, m),
        obstacles: rectangle((-2, -2), (2, 2)).filter_map(obstacle).collect(),
        origin: 0,
    }
}
