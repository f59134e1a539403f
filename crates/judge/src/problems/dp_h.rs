//! AtCoder Educational DP Contest, H: `H W`, then H rows of `.` and `#`.

use super::wall_grid::WallGrid;
use crate::problem::Title;
use crate::trial::judging::Judging;

pub static PROBLEM: WallGrid = WallGrid {
    title: Title {
        name: "dp-h",
        aliases: &[],
        about: "AtCoder DP contest H, Grid 1: a drawn grid",
    },
    judging: Judging::tokens(2),
    is_square: false,
    least_side: 2,
    wall: b'#',
    corners_may_be_walls: false,
};
