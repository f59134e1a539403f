//! CSES 1638: `n`, then n rows of `.` and `*`.

use super::wall_grid::WallGrid;
use crate::problem::Title;
use crate::trial::judging::Judging;

pub static PROBLEM: WallGrid = WallGrid {
    title: Title {
        name: "cses1638",
        aliases: &["1638"],
        about: "CSES 1638 Grid Paths: a drawn square grid",
    },
    judging: Judging::tokens(1),
    is_square: true,
    least_side: 1,
    wall: b'*',
    corners_may_be_walls: true,
};
