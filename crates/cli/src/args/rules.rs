//! The flags that describe a board, and the query that they are copied into.

use std::path::PathBuf;

use clap::{Arg, Args};
use latpath_text::query::Query;

use crate::failure::{Failure, Outcome};
use crate::sources;

const TALLIES: &str = "What to count";

/// Pictures and lists still read these flags, to say why they do not apply.
fn hide_tally(arg: Arg) -> Arg {
    let is_tally = arg.get_help_heading() == Some(TALLIES);
    arg.hide(is_tally)
}

#[derive(Args, Debug)]
#[command(mut_args = hide_tally)]
pub struct BoardArgs {
    /// The target's row
    #[arg(
        allow_negative_numbers = true,
        requires = "m",
        conflicts_with = "grid",
        required_unless_present_any = ["grid", "to"]
    )]
    pub n: Option<String>,
    /// The target's column
    #[arg(allow_negative_numbers = true, required_unless_present_any = ["grid", "to"])]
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
    /// Block this point, or a rectangle such as 2..4,5.. (repeatable)
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    pub block: Vec<String>,
    /// Block the points in a file, one "x y" a line
    #[arg(long, value_name = "FILE")]
    pub blocks: Vec<PathBuf>,
    /// Take the size and the walls from a picture: . is free and # is a wall
    #[arg(long, value_name = "FILE")]
    pub grid: Option<PathBuf>,
    /// Only these characters of the grid are walls; all other cells, empty ones too, are free
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true, value_parser = no_flag)]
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
    #[command(flatten)]
    pub course: CourseArgs,
    #[command(flatten)]
    pub patterns: PatternArgs,
    #[command(flatten)]
    pub tallies: TallyArgs,
}

#[derive(Args, Debug)]
#[command(next_help_heading = "Steps, lines and ends")]
pub struct CourseArgs {
    /// Replace D and R by up to 26 steps dx,dy, such as 'U=1,1 H=1,0 D=1,-1'
    #[arg(long, value_name = "STEPS", allow_hyphen_values = true)]
    pub steps: Option<String>,
    /// Keep every point within linear inequalities, such as '3y<=2x' (repeatable)
    #[arg(long, value_name = "CONDITION", allow_hyphen_values = true)]
    pub keep: Vec<String>,
    /// Start here, not at (0,0); a count takes ranges and repeats
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    pub from: Vec<String>,
    /// End here, not at (N,M); with no N M, the board is the whole plane
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    pub to: Vec<String>,
    /// Visit this point (repeatable, in any order)
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    pub via: Vec<String>,
    /// Take exactly L steps, or a range of them; steps may then go back
    #[arg(long, value_name = "L", allow_hyphen_values = true)]
    pub length: Option<String>,
    /// Give n a value, or for a count a range; sizes and rules may use terms such as 2n+1
    #[arg(long = "for", value_name = "A..B", allow_hyphen_values = true)]
    pub for_n: Option<String>,
}

#[derive(Args, Debug)]
#[command(
    next_help_heading = "Statistics (a STAT is a pattern such as UD, 'UD at y=0' or 'at x=y', or turns, or area)"
)]
pub struct PatternArgs {
    /// Keep the paths where STAT is 0 (repeatable)
    #[arg(long, value_name = "STAT", allow_hyphen_values = true)]
    pub avoid: Vec<String>,
    /// Keep the paths where STAT is a value, or in a range such as ..3 (repeatable)
    #[arg(long = "where", num_args = 2, value_names = ["STAT", "RANGE"], allow_hyphen_values = true)]
    pub limits: Vec<String>,
}

#[derive(Args, Debug)]
#[command(next_help_heading = TALLIES)]
pub struct TallyArgs {
    /// Give a count for each value 0, 1, 2, … of STAT
    #[arg(long, value_name = "STAT", allow_hyphen_values = true)]
    pub by: Option<String>,
    /// Make --by give exactly these values, zeros included
    #[arg(long, value_name = "A..B", allow_hyphen_values = true)]
    pub values: Option<String>,
    /// Sum STAT over all paths
    #[arg(long, value_name = "STAT", allow_hyphen_values = true)]
    pub total: Option<String>,
    /// Count each path Q^STAT times (repeatable)
    #[arg(long, num_args = 2, value_names = ["STAT", "Q"], allow_hyphen_values = true)]
    pub weight: Vec<String>,
    /// Count tuples of paths that share no point, from each --from to its own --to
    #[arg(long)]
    pub disjoint: bool,
    /// Count the paths that break some rule
    #[arg(long)]
    pub complement: bool,
    /// Divide by the number of paths on the bare board, to 17 digits
    #[arg(long)]
    pub probability: bool,
}

/// The values of a flag that takes two words.
fn pairs(words: &[String]) -> Vec<(String, String)> {
    let (pairs, _) = words.as_chunks();
    pairs.iter().cloned().map(<_>::from).collect()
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
            course:
                CourseArgs {
                    steps,
                    keep,
                    from,
                    to,
                    via,
                    length,
                    for_n,
                },
            patterns: PatternArgs { avoid, limits },
            tallies:
                TallyArgs {
                    by,
                    values,
                    total,
                    weight,
                    disjoint,
                    complement,
                    probability,
                },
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
            steps: steps.clone(),
            keep: keep.clone(),
            starts: from.clone(),
            targets: to.clone(),
            waypoints: via.clone(),
            length: length.clone(),
            for_n: for_n.clone(),
            avoid: avoid.clone(),
            limits: pairs(limits),
            weights: pairs(weight),
            total: total.clone(),
            by: by.clone(),
            values: values.clone(),
            disjoint: *disjoint,
            complement: *complement,
            probability: *probability,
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

/// Walls may start with a hyphen, and any letters are walls, so they would swallow the next flag.
fn no_flag(text: &str) -> Result<String, &'static str> {
    let is_long =
        (text.strip_prefix("--")).is_some_and(|name| name.starts_with(char::is_alphabetic));
    match is_long || ["-h", "-o"].contains(&text) {
        true => Err("that is a flag; put the wall characters before it"),
        false => Ok(text.to_owned()),
    }
}
