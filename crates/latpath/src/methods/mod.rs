//! The counting methods. Each takes a tightened region, and says what it would cost.

mod closed_form;
mod few_blocks;
mod one_knight;
mod staircase;
mod strips;
pub mod sweep;
#[cfg(test)]
mod tests;

use crate::arithmetic::{Arithmetic, Counted, Numbers, Workload};
use crate::point::Point;
use crate::region::Region;
pub use closed_form::images;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    ClosedForm,
    OneKnight,
    FewBlocks,
    Sweep,
    Strips,
    Staircase,
}

impl Method {
    pub const ALL: [Self; 6] = [
        Self::ClosedForm,
        Self::OneKnight,
        Self::FewBlocks,
        Self::Sweep,
        Self::Strips,
        Self::Staircase,
    ];

    /// The work that the method needs, or `None` if it does not apply.
    pub fn workload(self, region: &Region, numbers: Numbers) -> Option<Workload> {
        match self {
            Self::ClosedForm => region.is_band_only().then(|| closed_form::workload(region)),
            Self::OneKnight => one_knight::workload(region),
            Self::FewBlocks => few_blocks::workload(region),
            Self::Sweep => Some(sweep::workload(region)),
            Self::Strips => strips::workload(region, numbers.binomials()?),
            Self::Staircase => staircase::workload(region, numbers.binomials()?),
        }
    }

    /// Counts by a method that applies.
    pub fn count<A: Arithmetic>(self, arithmetic: &A, region: &Region) -> Counted<A::Value> {
        let modular = || {
            arithmetic
                .as_modular()
                .expect("this method applies only under a modulus")
        };
        match self {
            Self::ClosedForm => {
                closed_form::between(arithmetic, region, Point::START, region.target)
            }
            Self::OneKnight => one_knight::count(arithmetic, region),
            Self::FewBlocks => few_blocks::count(arithmetic, region),
            Self::Sweep => sweep::count(arithmetic, region),
            Self::Strips => Ok(arithmetic.small(strips::count(modular(), region)?)),
            Self::Staircase => Ok(arithmetic.small(staircase::count(modular(), region)?)),
        }
    }

    /// The method's name and why it suits the region, for a student.
    pub fn explain(self, region: &Region) -> String {
        match self {
            Self::ClosedForm => format!("closed form: {}", closed_form::explain(region)),
            Self::OneKnight => {
                "one knight: all paths, minus those that meet one of its 9 points".to_owned()
            }
            Self::FewBlocks => format!(
                "few blocks: with only {} blocked, subtract the paths by the first one that they hit",
                region.blocks.len()
            ),
            Self::Sweep => {
                "sweep: no formula is cheaper, so each point adds up the points before it"
                    .to_owned()
            }
            Self::Strips => format!("{}, 32 rows at a time", Self::Sweep.explain(region)),
            Self::Staircase => {
                "staircase: the open rows are wide, so convolutions cross whole rectangles at once"
                    .to_owned()
            }
        }
    }
}
