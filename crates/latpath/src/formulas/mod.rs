//! Closed forms for courses that are plain but for one rule, which a region cannot hold.
//!
//! Each takes its own rule away and asks whether a bare region is left, so no other rule can slip by.

mod corners;
mod gaussian;
mod q_binomial;
mod rectangle;
mod three_term;
mod turns;

use crate::arithmetic::{Arithmetic, Counted, Lattices, Price, Sums, Workload};
use crate::course::{Course, Goal, Tally};
use crate::geometry::{Point, Span};
use crate::region::{Basis, Region, Tightened};
use crate::rules::{Measure, Statistic};
pub use three_term::{Recurrence, Term};

#[derive(Debug)]
pub enum Formula {
    ThreeTerm(Term),
    Corners(corners::Corners),
    Rectangle(rectangle::Rectangle),
    QBinomial(q_binomial::QBinomial),
    Gaussian(Distribution),
    Turns(Distribution),
}

/// The values of a statistic that are asked for on a plain board.
#[derive(Debug)]
pub struct Distribution {
    size: Point,
    values: Span,
    is_summed: bool,
}

impl Distribution {
    /// If the course is plain but for a tally of such a statistic.
    fn of(course: &Course, goal: &Goal, suits: fn(&Statistic) -> bool) -> Option<(Self, Basis)> {
        let tally = course
            .scoring
            .tally
            .as_ref()
            .filter(|tally| suits(tally.statistic()))?;
        let mut rest = course.clone();
        rest.scoring.tally = None;
        let (size, basis) = plain(&rest, goal)?;
        let distribution = Self {
            size,
            values: goal.values,
            is_summed: matches!(tally, Tally::Summed(_)),
        };
        Some((distribution, basis))
    }

    /// How many of the values are at most `most`.
    fn len_up_to(&self, most: i128) -> f64 {
        self.values.up_to(most).len()
    }

    fn outputs(&self) -> f64 {
        if self.is_summed {
            1.0
        } else {
            self.values.len()
        }
    }

    /// The counts asked for, from those of the values up to `most`. Later ones are 0.
    fn read<A: Sums>(
        &self,
        arithmetic: &A,
        most: i128,
        count: impl Fn(u64) -> Counted<A::Value>,
    ) -> Counted<Vec<A::Value>> {
        let mut counts = vec![A::Value::default(); self.outputs() as usize];
        for (index, value) in self.values.up_to(most).values().enumerate() {
            let index = if self.is_summed { 0 } else { index };
            arithmetic.add(&mut counts[index], &count(value as u64)?);
        }
        Ok(counts)
    }
}

/// The size of the course's region, if that has no rule at all.
fn plain(course: &Course, goal: &Goal) -> Option<(Point, Basis)> {
    let (region, basis) = Tightened::of(course, goal)?;
    region
        .rules()
        .are_among(&[])
        .then_some((region.target, basis))
}

fn is_area(statistic: &Statistic) -> bool {
    statistic.measure == Measure::Area
}

/// Whether the area of a path is that of its shape, with no strip beside it.
fn starts_on_axis(basis: &Basis) -> bool {
    basis.is_unit() && basis.origin.y == 0
}

impl Formula {
    pub fn find(course: &Course, goal: &Goal, arithmetic: Arithmetic) -> Option<Self> {
        let by_area = || {
            let (distribution, basis) = Distribution::of(course, goal, is_area)?;
            starts_on_axis(&basis).then_some(Self::Gaussian(distribution))
        };
        let by_turns = || {
            Some(Self::Turns(
                Distribution::of(course, goal, Statistic::is_turns)?.0,
            ))
        };
        (corners::Corners::of(course, goal).map(Self::Corners))
            .or_else(|| rectangle::Rectangle::of(course, goal).map(Self::Rectangle))
            .or_else(|| q_binomial::QBinomial::of(course, goal, arithmetic).map(Self::QBinomial))
            .or_else(by_area)
            .or_else(by_turns)
            .or_else(|| {
                Term::of(course, goal)
                    .filter(|term| term.is_within_reach(arithmetic))
                    .map(Self::ThreeTerm)
            })
    }

    /// The price, and about how many bits a count has.
    pub fn price(&self, arithmetic: Arithmetic) -> (Price, f64) {
        let (workload, size): (Workload, Point) = match self {
            Self::ThreeTerm(term) => term.workload(),
            Self::Corners(corners) => corners.workload(),
            Self::Rectangle(rectangle) => rectangle.workload(),
            Self::QBinomial(q_binomial) => q_binomial.workload(),
            Self::Gaussian(distribution) => (gaussian::workload(distribution), distribution.size),
            Self::Turns(distribution) => turns::workload(distribution),
        };
        let region = Region::plain(size);
        (arithmetic.price(&workload, &region), region.bits())
    }

    pub fn counts<A: Lattices>(&self, arithmetic: &A) -> Counted<Vec<A::Value>> {
        Ok(vec![match self {
            Self::ThreeTerm(term) => Recurrence::new(term.series, arithmetic)
                .term(term.n, arithmetic)?
                .clone(),
            Self::Corners(corners) => corners.count(arithmetic)?,
            Self::Rectangle(rectangle) => rectangle.count(arithmetic)?,
            Self::QBinomial(q_binomial) => q_binomial.count(arithmetic)?,
            Self::Gaussian(distribution) => return gaussian::counts(arithmetic, distribution),
            Self::Turns(distribution) => return turns::counts(arithmetic, distribution),
        }])
    }

    pub fn explain(&self) -> &'static str {
        match self {
            Self::ThreeTerm(_) => {
                "recurrence: the count is a term of a sequence in which each follows from two before it"
            }
            Self::Corners(_) => {
                "closed form: the binomials of a rectangle of ends add up to those at its corners"
            }
            Self::Rectangle(_) => {
                "one rectangle: each path that avoids it crosses one of two rays from its corners"
            }
            Self::QBinomial(_) => "closed form: weights by area make the binomial a q-binomial",
            Self::Gaussian(_) => {
                "closed form: the counts by area are the coefficients of a Gaussian binomial"
            }
            Self::Turns(_) => "closed form: binomials choose where the runs of each step end",
        }
    }
}
