//! How solutions to the problems about walls go wrong. A case's head is the rows and the columns, and
//! its items are the walls, numbered from 1.

use std::collections::BTreeSet;

use super::chart::{Chart, Obstacle, Point};
use super::model::Model;
use super::{Easing, GridLessons, Lessons, Size};
use crate::case::Case;

pub struct WallLessons {
    is_square: bool,
    /// Whether the walls are listed, and not drawn.
    is_listed: bool,
}

impl WallLessons {
    pub fn of(is_square: bool, is_listed: bool) -> &'static Self {
        const fn kind(is_square: bool, is_listed: bool) -> WallLessons {
            WallLessons {
                is_square,
                is_listed,
            }
        }
        static KINDS: [[WallLessons; 2]; 2] = [
            [kind(false, false), kind(false, true)],
            [kind(true, false), kind(true, true)],
        ];
        &KINDS[usize::from(is_square)][usize::from(is_listed)]
    }
}

impl Lessons for WallLessons {
    fn models(&self, max: u64) -> Vec<Model<'static>> {
        Model::of_grids(chart, max)
    }

    fn telling_cases(&self, _max: u64) -> Vec<Case> {
        let [rows, columns] = if self.is_square { [9, 9] } else { [7, 8] };
        let inside = vec![[2, 3], [4, 2], [5, 6]];
        let on_first_edges = [vec![[1, 3], [3, 4]], vec![[2, 5], [4, 1]]];
        let on_last_edges = vec![[2, columns], [rows, 4]];
        let lists = [inside, on_last_edges].into_iter().chain(on_first_edges);
        Vec::from_iter(lists.map(|walls| Case::listing([rows, columns], walls)))
    }

    fn sizes(&self, case: &Case) -> Vec<(Size, u64)> {
        let letters: &[_] = if self.is_square { &["n"] } else { &["H", "W"] };
        let sides = letters.iter().map(|letter| Size::Letter(letter));
        let walls = self.is_listed.then_some((Size::Walls, case.item_count()));
        sides.zip(case.head::<2>()).chain(walls).collect()
    }

    fn easier(&self, case: &Case) -> Option<(Easing, Vec<Case>)> {
        let sorted = Case::listing(case.head::<2>(), BTreeSet::from_iter(case.items::<2>()));
        (self.is_listed && sorted != *case).then_some((Easing::WallsSorted, vec![sorted]))
    }

    fn grid(&self) -> Option<&dyn GridLessons> {
        Some(self)
    }
}

impl GridLessons for WallLessons {
    fn chart(&self, case: &Case) -> Chart {
        chart(case)
    }

    fn with_target(&self, case: &Case, (x, y): Point) -> Case {
        let [rows, columns] = [x as u64 + 1, y as u64 + 1];
        let walls = case.items();
        Case::listing(
            [rows, columns],
            walls.filter(|&[row, column]| row <= rows && column <= columns),
        )
    }
}

fn chart(case: &Case) -> Chart {
    let point = |[row, column]: [u64; 2]| (row as i64 - 1, column as i64 - 1);
    let walls = case.items().map(|wall| (point(wall), Obstacle::Wall));
    Chart {
        target: point(case.head()),
        obstacles: walls.collect(),
        origin: 1,
    }
}
