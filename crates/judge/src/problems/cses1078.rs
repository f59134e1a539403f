//! CSES 1078: `n k`, then k cells.

use super::wall_list::WallList;
use crate::problem::Title;
use crate::trial::judging::Judging;

pub static PROBLEM: WallList = WallList {
    title: Title {
        name: "cses1078",
        aliases: &["1078"],
        about: "CSES 1078 Grid Paths: a large square grid with listed traps",
    },
    judging: Judging::tokens(1),
    is_square: true,
    least_side: 1,
    largest_side: 1_000_000,
    most_walls: 1000,
};
