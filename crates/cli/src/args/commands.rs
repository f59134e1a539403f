//! The commands, with the flags that are each one's own.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};

use latpath_text::Language;

use super::language::{LanguageArgs, system_language};
use super::problem::{ProblemChoice, ProblemParser};
use super::rules::{BoardArgs, RuleArgs, suit_chance, suit_formula};
use super::shared::{CountingArgs, ExportArgs, RunArgs, SuiteArgs, formula_formats};

const ABOUT: &str = "\
Count lattice paths exactly, or under any modulus.

A path goes from (0,0) to (N,M) by steps D (x+1, down) and R (y+1, right). Two classics:
  the river-crossing pawn  过河卒      NOIP 2002, Luogu P1002  paths that avoid a knight
  the rabbit's board       小兔的棋盘  HDU 2067                paths that don't cross the diagonal";

const EXAMPLES: &str = "\
Examples:
  latpath pawn 8 6 0 4                     1617
  latpath rabbit 1..35                     every answer that fits in 64 bits
  latpath count 1e6 1e6 --block 3,4 --mod 1e9+7
  latpath count 9 9 --by turns             a count for each number of turns
  latpath count motzkin 0..20              a classic family
  latpath formula motzkin                  its recurrence, generating function and growth
  latpath chance 9 9 --length 8 --to 4,4   how likely a random walk is to end there
  latpath show 8 6 --knight 0,4            draw the filled table
  latpath judge p1002 input.txt            answer in the judge's own format
  latpath check p1002 mine.cpp             find an input that your solution gets wrong

Numbers may be written 1_000_000, 1e6, 1e9+7 or 2^61-1.
Exit status: 0 done, 1 check found a fault or formula nothing, 2 bad usage, input or I/O, 3 too large.";

#[derive(Parser)]
#[command(name = "latpath", bin_name = "latpath", version, about = ABOUT, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand, Debug)]
pub enum Command {
    /// Count the paths that avoid a knight (过河卒, Luogu P1002)
    Pawn(PawnArgs),
    /// Count the paths on an N×N board that don't cross the diagonal (小兔的棋盘, HDU 2067)
    Rabbit(RabbitArgs),
    /// Count the paths on any board, or a sequence or table of boards
    Count(CountArgs),
    /// Give the chance that a random walk halts at a target, and has broken no rule
    Chance(ChanceArgs),
    /// Find the recurrence, the generating function and the growth of a sequence
    Formula(FormulaArgs),
    /// Answer a contest problem in its judge's own format
    Judge(JudgeArgs),
    /// Draw a board with the number of paths to each point, as text or SVG
    Show(ShowArgs),
    /// List, rank or sample the paths themselves
    Paths(PathsArgs),
    /// Test your solution to a contest problem, and find out why it is wrong
    Check(CheckArgs),
    /// Write test data for a contest problem
    Gen(GenArgs),
    /// Print a completion script for a shell
    #[command(
        after_help = "Example:\n  latpath completions bash > ~/.local/share/bash-completion/completions/latpath"
    )]
    Completions {
        /// The shell to complete for
        shell: clap_complete::Shell,
    },
}

#[derive(Args, Debug)]
#[command(after_help = "\
With no numbers, each line of stdin is a query N M X Y.

Examples:
  latpath pawn 8 6 0 4                     1617
  latpath pawn 8 6 -1 3                    a knight off the board still attacks
  latpath pawn 1e6 1e6 5 7 --mod 1e9+7")]
pub struct PawnArgs {
    /// The target's row
    #[arg(allow_negative_numbers = true, requires_all = ["m", "x", "y"])]
    pub n: Option<String>,
    /// The target's column
    #[arg(allow_negative_numbers = true)]
    pub m: Option<String>,
    /// The knight's row
    #[arg(allow_hyphen_values = true)]
    pub x: Option<String>,
    /// The knight's column
    #[arg(allow_hyphen_values = true)]
    pub y: Option<String>,
    #[command(flatten)]
    pub counting: CountingArgs,
}

#[derive(Args, Debug)]
#[command(after_help = "\
With no numbers, each line of stdin is a query N.

Examples:
  latpath rabbit 12                        416024
  latpath rabbit 1e6 -o digits.txt
  latpath rabbit 0..35 --format rust --name RABBIT")]
pub struct RabbitArgs {
    /// Sizes N, or ranges A..B that include both ends
    #[arg(value_name = "N | A..B", allow_negative_numbers = true)]
    pub sizes: Vec<String>,
    #[command(flatten)]
    pub export: ExportArgs,
    #[command(flatten)]
    pub counting: CountingArgs,
}

#[derive(Args, Debug)]
#[command(after_help = "\
With no numbers, no --grid, no --to and no --stop, each line of stdin is a query N M.

Examples:
  latpath count 20 20                      137846528820
  latpath count 8 6 --knight 0,4 --block 3,3
  latpath count --grid maze.txt --mod 1e9+7
  latpath count 0..100 n --band 0..3       a sequence
  latpath count 0..20 0..20 --knight 3,3   a table
  latpath count dyck 5 --by UD             Dyck paths by peaks
  latpath count 3 3 3                      a cube
  latpath count 3n 2n --keep '3y<=2x' --for 0..20
  latpath count octant 0..20 --steps '{(-1,0,1), (1,1,0), (0,-1,-1)}'")]
pub struct CountArgs {
    /// The far corner N M, in any dimension: numbers, ranges A..B, or terms in n such as 2n+1. Or a
    /// family and its n: dyck, bridge, motzkin, schroeder, lukasiewicz, quadrant or octant
    #[arg(
        value_name = "SIZE",
        allow_negative_numbers = true,
        conflicts_with = "grid"
    )]
    pub size: Vec<String>,
    #[command(flatten)]
    pub export: ExportArgs,
    #[command(flatten)]
    pub counting: CountingArgs,
    #[command(flatten)]
    pub rules: RuleArgs,
}

#[derive(Args, Debug)]
#[command(mut_args = suit_chance, after_help = "\
The walker draws each step by the odds. It halts at its first --stop, or after --length steps. With no
--to it may halt anywhere, and leaving the board breaks a rule. The answer is correctly rounded.

Examples:
  latpath chance --steps 'U=1 D=-1' --odds U=0.49 --from 10 --stop x=0 --stop x=20 --to 20
  latpath chance --steps 'W=1,0 L=0,1' --odds W=0.6 --stop x=4 --stop y=4 --to 4,..
  latpath chance --steps 'U=1 D=-1' --from 2 --stop x=0 --stop x=5 --mean length
  latpath chance --steps 'U=1 D=-1' --length 10 --by 'max x' --format fraction")]
pub struct ChanceArgs {
    /// The far corner of a board that the walker must stay on, as for count [default: no edges]
    #[arg(
        value_name = "SIZE",
        allow_negative_numbers = true,
        conflicts_with = "grid"
    )]
    pub size: Vec<String>,
    #[command(flatten)]
    pub export: ExportArgs,
    #[command(flatten)]
    pub counting: CountingArgs,
    #[command(flatten)]
    pub rules: RuleArgs,
}

#[derive(Args, Debug)]
#[command(mut_args = suit_formula, after_help = "\
The terms are a(n), and A is the sum of a(n)*x^n. A strip's formula is proved. Any other is a guess, which
is tested on at least 50 further terms. Status 1 means that nothing was found.

Examples:
  latpath formula motzkin
  latpath formula 3n 2n --keep '3y<=2x' --format latex
  latpath formula --terms b001006.txt
  latpath formula dyck --avoid UDDU --extend 0..1000 --format bfile")]
pub struct FormulaArgs {
    /// The far corner, with terms in n such as 2n+1. Or a family: dyck, bridge, motzkin, schroeder,
    /// lukasiewicz, quadrant or octant
    #[arg(
        value_name = "SIZE",
        allow_negative_numbers = true,
        conflicts_with = "grid"
    )]
    pub size: Vec<String>,
    /// Take the terms from a b-file or a list, and count nothing
    #[arg(long, value_name = "FILE")]
    pub terms: Option<PathBuf>,
    /// Give up after this much estimated work [default: 10]
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true)]
    pub budget: Option<f64>,
    /// Print the terms for these n, or for one, by the recurrence
    #[arg(long, value_name = "A..B", allow_hyphen_values = true)]
    pub extend: Option<String>,
    /// plain, json or latex; with --extend, any format of count
    #[arg(long, value_name = "F", default_value = "plain", value_parser = formula_formats(), ignore_case = true, hide_possible_values = true)]
    pub format: String,
    /// The constant's name, for rust, c and python
    #[arg(long, value_name = "IDENT", requires = "extend")]
    pub name: Option<String>,
    #[command(flatten)]
    pub counting: CountingArgs,
    #[command(flatten)]
    pub rules: RuleArgs,
}

#[derive(Args, Debug)]
#[command(after_help = "\
Examples:
  echo 8 6 0 4 | latpath judge p1002
  latpath judge dp-h 1.in -o 1.out
  latpath judge knights.toml 1.in")]
pub struct JudgeArgs {
    /// One of these problems, or your own in a file that ends in .toml
    #[arg(value_parser = ProblemParser, ignore_case = true)]
    pub problem: ProblemChoice,
    /// The input
    #[arg(default_value = "-")]
    pub file: PathBuf,
    #[command(flatten)]
    pub counting: CountingArgs,
}

#[derive(Args, Debug)]
#[command(after_help = "\
Examples:
  latpath show 8 6 --knight 0,4
  latpath show 4 4 --band 0.. --path DDRRDRDR
  latpath show dyck 4 --path UUDUDDUD
  latpath show 60 60 --knight 20,20 --knight 40,35 --svg board.svg")]
pub struct ShowArgs {
    /// Overlay a path, a letter for each step, and name the first step that breaks a rule
    #[arg(long, value_name = "STEPS")]
    pub path: Option<String>,
    /// Draw a figure of up to 200×200 instead, shaded by the share of paths through each point
    #[arg(long, value_name = "FILE")]
    pub svg: Option<PathBuf>,
    #[command(flatten)]
    pub lang: LanguageArgs,
    #[command(flatten)]
    pub run: RunArgs,
    #[command(flatten)]
    pub board: BoardArgs,
}

#[derive(Args, Debug)]
#[command(after_help = "\
Paths are listed in alphabetical order, and ranks start at 0. On a terminal a list stops after 100.

Examples:
  latpath paths 3 3 --band 0..
  latpath paths lukasiewicz 4
  latpath paths 100 100 --nth 1e50
  latpath paths 3 3 --rank DRDRDR
  latpath paths 4 4 --avoid DDD --where turns ..3
  latpath paths 1000 1000 --no-cross --sample 5 --seed 1")]
pub struct PathsArgs {
    /// List at most K paths
    #[arg(
        long,
        value_name = "K",
        group = "choice",
        allow_negative_numbers = true
    )]
    pub limit: Option<String>,
    /// Print the path whose rank is K
    #[arg(
        long,
        value_name = "K",
        group = "choice",
        allow_negative_numbers = true
    )]
    pub nth: Option<String>,
    /// Print the rank of a path
    #[arg(long, value_name = "STEPS", group = "choice")]
    pub rank: Option<String>,
    /// Print K independent, uniformly random paths
    #[arg(
        long,
        value_name = "K",
        group = "choice",
        allow_negative_numbers = true
    )]
    pub sample: Option<String>,
    /// Get the same samples every time [default: a new seed, which --explain shows]
    #[arg(long, value_name = "S", requires = "sample", conflicts_with_all = ["limit", "nth", "rank"], allow_negative_numbers = true)]
    pub seed: Option<String>,
    #[command(flatten)]
    pub run: RunArgs,
    #[command(flatten)]
    pub board: BoardArgs,
}

#[derive(Args, Debug)]
#[command(after_help = "\
A source file is built as the judge would build it, with CC, CXX or a compiler on the PATH. A command runs
without a shell. The program gets each input on stdin. Status 1 means that it failed.

Examples:
  latpath check p1002 mine.cpp
  latpath check hdu2067 rabbit.py
  latpath check p1002 -- ./a.out
  latpath check p1002 --max 1000 --mod 1e9+7 -- java Main")]
pub struct CheckArgs {
    #[command(flatten)]
    pub suite: SuiteArgs,
    /// How long one run may take
    #[arg(
        long,
        value_name = "SECONDS",
        default_value = "10",
        allow_negative_numbers = true
    )]
    pub timeout: String,
    #[command(flatten)]
    pub lang: LanguageArgs,
    /// A source file in C, C++, Rust or Python
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    pub source: Option<PathBuf>,
    /// Or else a program and its arguments
    #[arg(last = true, value_name = "COMMAND")]
    pub command: Vec<OsString>,
}

#[derive(Args, Debug)]
#[command(after_help = "\
Writes the cases as 1.in, 1.out, 2.in and so on. It overwrites nothing.

Examples:
  latpath gen p1002 data --cases 20
  latpath gen dp-y data --seed 7 --max 1e6
  latpath gen knights.toml data --random --cases 10")]
pub struct GenArgs {
    #[command(flatten)]
    pub suite: SuiteArgs,
    /// The folder to write to, which is made if it is missing
    pub dir: PathBuf,
    /// Add the harder fixed cases that `check` has for lc-binomial and lc-staircase
    #[arg(long, conflicts_with = "random")]
    pub hard: bool,
}

impl Command {
    /// The language of its errors.
    pub fn language(&self) -> Language {
        match self {
            Self::Check(args) => args.lang.language(),
            Self::Show(args) => args.lang.language(),
            _ => system_language(),
        }
    }
}
