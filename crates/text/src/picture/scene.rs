//! What a picture shows: the number of paths to each open point, and a mark on each closed one.

use std::collections::BTreeSet;

use latpath::{BigUint, Board, Obstacle, Options, Path, Survey};

use crate::error::Result;

/// How a kind of closed point is drawn.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Mark {
    Knight,
    Attacked,
    Wall,
    Outside,
}

impl Mark {
    pub(super) fn symbol(self) -> &'static str {
        ["K", "*", "#", "."][self as usize]
    }

    pub(super) fn meaning(self) -> &'static str {
        ["knight", "attacked", "wall", "outside the band or bounds"][self as usize]
    }
}

/// A board, surveyed for drawing.
pub struct Picture {
    /// The counts, which display as their explanation.
    pub survey: Survey,
    pub(super) n: u64,
    pub(super) m: u64,
    /// The label of the first row and column.
    pub(super) origin: u64,
    /// The points of the path to overlay, as far as they are on the board.
    pub(super) trail: Vec<(u64, u64)>,
}

impl Picture {
    /// `origin` labels the first row and column, and `path` is overlaid.
    pub fn new(board: &Board, origin: u64, path: Option<&Path>, options: &Options) -> Result<Self> {
        let (n, m) = board.size();
        let trail = path
            .into_iter()
            .flat_map(Path::points)
            .take_while(|&(x, y)| x <= n && y <= m);
        Ok(Self {
            survey: board.survey(options)?,
            n,
            m,
            origin,
            trail: trail.collect(),
        })
    }

    /// The number of paths to the target.
    pub fn total(&self) -> BigUint {
        self.survey.paths_to(self.n, self.m)
    }

    pub(super) fn points(&self) -> impl Iterator<Item = (u64, u64)> {
        (0..=self.n).flat_map(|x| (0..=self.m).map(move |y| (x, y)))
    }

    pub(super) fn mark(&self, x: u64, y: u64) -> Option<Mark> {
        Some(match self.survey.obstacle(x, y)? {
            Obstacle::Knight => Mark::Knight,
            Obstacle::Attacked => Mark::Attacked,
            Obstacle::Outside => Mark::Outside,
            _ => Mark::Wall,
        })
    }

    /// The marks that the legend has to explain.
    pub(super) fn marks(&self) -> BTreeSet<Mark> {
        self.points().filter_map(|(x, y)| self.mark(x, y)).collect()
    }

    pub(super) fn is_on_trail(&self, x: u64, y: u64) -> bool {
        self.trail.binary_search(&(x, y)).is_ok()
    }

    /// Such as "1617 paths from (0,0) to (8,6)".
    pub(super) fn caption(&self, total: &str) -> String {
        let (first, paths) = (self.origin, crate::wording::counted(total, "path"));
        format!(
            "{paths} from ({first},{first}) to ({},{})",
            self.n + first,
            self.m + first
        )
    }
}
