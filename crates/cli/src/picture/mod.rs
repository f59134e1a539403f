//! Pictures of a board: the number of paths to each open point, and a mark on each closed one.

pub mod svg;
pub mod terminal;

use std::collections::BTreeSet;

use latpath::{BigUint, Board, Obstacle, Options, Path, Survey};

use crate::failure::Outcome;

/// How a kind of closed point is drawn.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Mark {
    Knight,
    Attacked,
    Wall,
    Outside,
}

impl Mark {
    fn symbol(self) -> &'static str {
        ["K", "*", "#", "."][self as usize]
    }

    fn meaning(self) -> &'static str {
        ["knight", "attacked", "wall", "outside the band or bounds"][self as usize]
    }
}

pub struct Picture {
    pub survey: Survey,
    n: u64,
    m: u64,
    /// The label of the first row and column.
    origin: u64,
    /// The points of the path to overlay, as far as they are on the board.
    trail: Vec<(u64, u64)>,
}

impl Picture {
    pub fn new(
        board: &Board,
        origin: u64,
        path: Option<&Path>,
        options: &Options,
    ) -> Outcome<Self> {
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

    pub fn total(&self) -> BigUint {
        self.survey.paths_to(self.n, self.m)
    }

    fn points(&self) -> impl Iterator<Item = (u64, u64)> {
        (0..=self.n).flat_map(|x| (0..=self.m).map(move |y| (x, y)))
    }

    fn mark(&self, x: u64, y: u64) -> Option<Mark> {
        Some(match self.survey.obstacle(x, y)? {
            Obstacle::Knight => Mark::Knight,
            Obstacle::Attacked => Mark::Attacked,
            Obstacle::Outside => Mark::Outside,
            _ => Mark::Wall,
        })
    }

    /// The marks that the legend has to explain.
    fn marks(&self) -> BTreeSet<Mark> {
        self.points().filter_map(|(x, y)| self.mark(x, y)).collect()
    }

    fn is_on_trail(&self, x: u64, y: u64) -> bool {
        self.trail.binary_search(&(x, y)).is_ok()
    }

    /// Such as "1617 paths from (0,0) to (8,6)".
    fn caption(&self, total: &str) -> String {
        let (first, paths) = (self.origin, crate::text::counted(total, "path"));
        format!(
            "{paths} from ({first},{first}) to ({},{})",
            self.n + first,
            self.m + first
        )
    }
}
