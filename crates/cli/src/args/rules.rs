//! The flags that describe a board, and the query that they are copied into.

use std::path::PathBuf;

use clap::Args;
use latpath_text::query::Query;

use crate::failure::{Failure, Outcome};
use crate::sources;

#[derive(Args, Debug)]
pub struct BoardArgs {
    /// The target's row
    #[arg(
        allow_negative_numbers = true,
        requires = "m",
        conflicts_with = "grid",
        required_unless_present = "grid"
    )]
    pub n: Option<String>,
    /// The target's column
    #[arg(allow_negative_numbers = true, required_unless_present = "grid")]
    pub m: Option<String>,
    #[command(flatten)]
    pub rules: RuleArgs,
}

#[derive(Args, Debug)]
#[command(next_help_heading = "Rules")]
pub struct RuleArgs {
    /// Block this point and the 8 that a knight attacks from it (repeatable)
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    pub knight: Vec<String>,
    /// Block this point (repeatable)
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    pub block: Vec<String>,
    /// Block the points in a file, one "x y" a line
    #[arg(long, value_name = "FILE")]
    pub blocks: Vec<PathBuf>,
    /// Take the size and the walls from a picture: . is free and # is a wall
    #[arg(long, value_name = "FILE")]
    pub grid: Option<PathBuf>,
    /// Only these characters of the grid are walls; all other cells, empty ones too, are free
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true)]
    pub walls: Option<String>,
    /// Keep LO ≤ x−y ≤ HI; either end may be left out
    #[arg(long, value_name = "LO..HI", allow_hyphen_values = true)]
    pub band: Option<String>,
    /// Keep x ≥ y all the way, or x ≤ y all the way
    #[arg(long)]
    pub no_cross: bool,
    /// Keep lo ≤ y ≤ hi, from a file with one "lo hi" for each row
    #[arg(long, value_name = "FILE")]
    pub bounds: Option<PathBuf>,
    /// Also allow the step X, from (x,y) to (x+1,y+1)
    #[arg(long)]
    pub diagonal_steps: bool,
    /// Sizes count cells and coordinates start at 1, as on CSES and AtCoder
    #[arg(long)]
    pub cells: bool,
}

impl BoardArgs {
    pub fn query(&self) -> Outcome<Query<'static>> {
        self.rules.query(self.n.clone().zip(self.m.clone()))
    }
}

impl RuleArgs {
    pub fn query(&self, size: Option<(String, String)>) -> Outcome<Query<'static>> {
        // No `..`, so that a new flag cannot be ignored.
        let Self {
            knight,
            block,
            blocks,
            grid,
            walls,
            band,
            no_cross,
            bounds,
            diagonal_steps,
            cells,
        } = self;
        let query = Query {
            size,
            knights: knight.clone(),
            blocks: block.clone(),
            block_lists: blocks.iter().map(|path| sources::open(path)).collect(),
            grid: grid.as_deref().map(sources::open),
            walls: walls.clone(),
            band: band.clone(),
            no_cross: *no_cross,
            bounds: bounds.as_deref().map(sources::open),
            diagonal_steps: *diagonal_steps,
            cells: *cells,
        };
        let files = blocks.iter().chain(bounds).chain(grid);
        let taken_by = match files.filter(|path| sources::is_stdin(path)).count() {
            1.. if query.lacks_size() => "the queries, since N and M are missing",
            2.. => "another file",
            _ => return Ok(query),
        };
        Err(Failure::bad(format!(
            "\"-\" cannot be read: stdin holds {taken_by}"
        )))
    }
}
