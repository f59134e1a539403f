//! AtCoder Educational DP Contest, Y: `H W k`, then k cells.

use super::wall_list::WallList;
use crate::problem::Title;
use crate::trial::judging::Judging;

pub static PROBLEM: WallList = WallList {
    title: Title {
        name: "dp-y",
        aliases: &[],
        about: "AtCoder DP contest Y, Grid 2: a large grid with listed walls",
    },
    judging: Judging::tokens(2),
    is_square: false,
    least_side: 2,
    largest_side: 100_000,
    most_walls: 3000,
};
