//! The one type that every front end fills in, and the rules that cannot stand together in it.

use super::sizes::{Sizes, lacks_n};
use super::term::Term;
use crate::error::{Error, Result};
use crate::input::Source;
use crate::message::{Message, Setting};
use crate::number::Quantity;
use crate::picture::View;

/// A board and its rules, as the user typed them. [`Self::count`] answers it, and [`Self::board`]
/// builds its board for pictures and paths.
///
/// Where n has a value, sizes, coordinates, lengths and the ends of ranges may be terms in it.
#[derive(Default)]
pub struct Query<'a> {
    /// N and M. For a count each may be a range, and n then stands for N.
    pub size: Option<(String, String)>,
    /// The values of n, `A..B` or one.
    pub for_n: Option<String>,
    /// Points `X,Y`, each blocked with the 8 that a knight attacks from it.
    pub knights: Vec<String>,
    /// Blocked points or rectangles `X,Y`.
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

    /// The steps, in place of D and R.
    pub steps: Option<String>,
    /// Linear inequalities that every point obeys.
    pub keep: Vec<String>,
    /// The starts, as points or rectangles.
    pub starts: Vec<String>,
    /// The targets. With no size and no grid, they make the board the whole plane.
    pub targets: Vec<String>,
    /// Points that a path must visit.
    pub waypoints: Vec<String>,
    /// The number of steps, or a range.
    pub length: Option<String>,
    /// Statistics that must be 0.
    pub avoid: Vec<String>,
    /// Statistics, each with the value or the range that it must have.
    pub limits: Vec<(String, String)>,

    /// Statistics, each with the number whose power weighs a path.
    pub weights: Vec<(String, String)>,
    /// The statistic to sum.
    pub total: Option<String>,
    /// The statistic to count by.
    pub by: Option<String>,
    /// Which of its values to give.
    pub values: Option<String>,
    /// Whether to count tuples of paths that share no point.
    pub disjoint: bool,
    /// Whether to count the free paths that break a rule.
    pub complement: bool,
    /// Whether to divide by the number of free paths.
    pub probability: bool,
}

/// Whether a query has a setting.
type Presence = (Setting, bool);

impl Query<'_> {
    /// Where coordinates start.
    pub(super) fn origin(&self) -> u64 {
        self.cells.into()
    }

    /// Whether nothing says which board is meant, so that it needs a stream of sizes.
    pub fn lacks_size(&self) -> bool {
        self.size.is_none()
            && self.grid.is_none()
            && self.targets.is_empty()
            && self.for_n.is_none()
    }

    /// How a picture of its board is labelled.
    pub fn view(&self) -> View {
        View {
            has_lines: !self.keep.is_empty(),
            has_length: self.length.is_some(),
            ..View::starting_at(self.origin())
        }
    }

    pub(super) fn sizes(&self) -> Result<Sizes> {
        match (&self.for_n, &self.size) {
            (Some(range), size) => Sizes::parse_for(range, size.as_ref(), self.origin()),
            (None, Some((n, _)))
                if Term::is_in(n) && Term::parse(n, Quantity::side("N")).is_ok() =>
            {
                Err(lacks_n("N").caused_by(Setting::Size))
            }
            (None, Some((n, m))) => Sizes::parse(n, m, self.origin()),
            (None, None) => Ok(Sizes::single(None)),
        }
    }

    /// The settings that change what is counted, and so have no single paths.
    fn tallies(&self) -> [Presence; 7] {
        [
            (Setting::By, self.by.is_some()),
            (Setting::Total, self.total.is_some()),
            (Setting::Complement, self.complement),
            (Setting::Probability, self.probability),
            (Setting::Values, self.values.is_some()),
            (Setting::Weight, !self.weights.is_empty()),
            (Setting::Disjoint, self.disjoint),
        ]
    }

    pub(super) fn check_has_single_paths(&self) -> Result {
        match self.tallies().into_iter().find(|&(_, is_given)| is_given) {
            Some((setting, _)) => Err(fault(
                "{} is only for counts, not for listing or drawing paths",
                &[setting],
            )),
            None => Ok(()),
        }
    }

    pub(super) fn check_combination(&self, has_modulus: bool) -> Result {
        let [by, total, complement, probability, values, ..] = self.tallies();
        let steps = (Setting::Steps, self.steps.is_some());
        for ((first, has_first), (second, has_second)) in [
            (by, total),
            (by, complement),
            (by, probability),
            (total, complement),
            (total, probability),
            (probability, (Setting::Modulus, has_modulus)),
            (steps, (Setting::DiagonalSteps, self.diagonal_steps)),
        ] {
            if has_first && has_second {
                return Err(fault("{} cannot be used with {}", &[first, second]));
            }
        }
        let walls = (Setting::Walls, self.walls.is_some());
        for ((first, has_first), (second, has_second)) in
            [(walls, (Setting::Grid, self.grid.is_some())), (values, by)]
        {
            if has_first && !has_second {
                return Err(fault("{} needs {}", &[first, second]));
            }
        }
        Ok(())
    }
}

/// An error that blames the first of the settings that it names.
fn fault(template: &str, settings: &[Setting]) -> Error {
    Error::invalid(Message::naming(template, settings)).caused_by(settings[0])
}
