//! CSES 1078: `n k`, then k cells.

use super::Title;
use super::wall_list::WallList;

pub static PROBLEM: WallList = WallList {
    title: Title {
        name: "cses1078",
        aliases: &[],
        about: "CSES 1078 Grid Paths: a large square grid with listed traps",
    },
    is_square: true,
};
