//! Codeforces 559C: `H W k`, then k cells.

use super::wall_list::WallList;
use crate::problem::Title;
use crate::trial::judging::Judging;

pub static PROBLEM: WallList = WallList {
    title: Title {
        name: "cf559c",
        aliases: &["559c"],
        about: "Codeforces 559C Gerald and Giant Chess: the same with fewer walls",
    },
    judging: Judging::tokens(2),
    is_square: false,
    least_side: 1,
    largest_side: 100_000,
    most_walls: 2000,
};
