//! The one type that every front end fills in.

use crate::input::Source;

/// A board and its rules, as the user typed them. [`Self::count`] answers it, and [`Self::board`]
/// builds its board for pictures and paths.
#[derive(Default)]
pub struct Query<'a> {
    /// N and M. For a count, each may be a range, and M a term in n.
    pub size: Option<(String, String)>,
    /// Points `X,Y`, each blocked with the 8 that a knight attacks from it.
    pub knights: Vec<String>,
    /// Blocked points `X,Y`.
    pub blocks: Vec<String>,
    /// Lists of blocked points.
    pub block_lists: Vec<Source<'a>>,
    /// A picture of the walls, in place of a size.
    pub grid: Option<Source<'a>>,
    /// The characters that are the grid's walls, if not the usual ones.
    pub walls: Option<String>,
    /// `LO..HI`, which x − y must stay in.
    pub band: Option<String>,
    /// Whether a path must keep to one side of the diagonal.
    pub no_cross: bool,
    /// A list of `lo hi`, one for each row.
    pub bounds: Option<Source<'a>>,
    /// Whether the step X is allowed.
    pub diagonal_steps: bool,
    /// Whether sizes count cells and coordinates start at 1.
    pub cells: bool,
}

impl Query<'_> {
    /// Where coordinates start.
    pub fn origin(&self) -> u64 {
        self.cells.into()
    }
}
