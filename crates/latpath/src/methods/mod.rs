//! The methods that count a tightened region. Each names the rules that it supports, and says what it
//! would cost.

mod band_powers;
mod between;
mod closed_form;
mod few_blocks;
mod fuss_catalan;
mod one_knight;
pub mod rows;
mod staircase;
mod strips;
#[cfg(test)]
mod tests;

use latpath_arith::modular::Ring;

use crate::arithmetic::{Arithmetic, Counted, Lattices, Workload};
use crate::geometry::Point;
use crate::region::{Region, Rule, Tightened};
use between::Between;
pub use closed_form::images;

/// A method that works only on residues carries their ring.
#[derive(Clone, Copy, Debug)]
pub enum Method {
    ClosedForm,
    BandPowers,
    FussCatalan,
    OneKnight,
    FewBlocks(Between),
    Rows,
    Strips(Ring),
    Staircase(Ring),
}

impl Method {
    /// The methods that apply, each with the work that it needs.
    pub fn candidates(
        region: &Tightened,
        arithmetic: Arithmetic,
    ) -> impl Iterator<Item = (Self, Workload)> {
        let general = [
            Self::ClosedForm,
            Self::BandPowers,
            Self::FussCatalan,
            Self::OneKnight,
            Self::FewBlocks(Between::Reflections),
            Self::FewBlocks(Between::Powers),
            Self::Rows,
        ];
        let modular = (arithmetic.ring()).map(|ring| [Self::Strips(ring), Self::Staircase(ring)]);
        let rules = region.rules();
        (general.into_iter().chain(modular.into_iter().flatten()))
            .filter(move |method| rules.are_among(method.supports()))
            .filter_map(move |method| Some((method, method.workload(region, arithmetic)?)))
    }

    fn supports(&self) -> &'static [Rule] {
        match self {
            Self::ClosedForm => closed_form::SUPPORTS,
            Self::FussCatalan => fuss_catalan::SUPPORTS,
            Self::OneKnight => one_knight::SUPPORTS,
            Self::FewBlocks(_) => few_blocks::SUPPORTS,
            Self::BandPowers => band_powers::SUPPORTS,
            Self::Rows | Self::Strips(_) => rows::SUPPORTS,
            Self::Staircase(_) => staircase::SUPPORTS,
        }
    }

    fn workload(&self, region: &Tightened, arithmetic: Arithmetic) -> Option<Workload> {
        match self {
            Self::ClosedForm => Some(closed_form::workload(region)),
            Self::FussCatalan => fuss_catalan::workload(region),
            Self::OneKnight => one_knight::workload(region),
            Self::FewBlocks(between) => few_blocks::workload(region, *between),
            Self::BandPowers => band_powers::workload(region),
            Self::Rows => Some(rows::workload(region)),
            Self::Strips(ring) => strips::workload(region, ring),
            Self::Staircase(_) => staircase::workload(region, arithmetic.binomials()?),
        }
    }

    /// Counts by one of the candidates.
    pub fn count<A: Lattices>(&self, arithmetic: &A, region: &Tightened) -> Counted<A::Value> {
        let (work, residue) = (arithmetic.work(), |residue| arithmetic.small(residue));
        match self {
            Self::ClosedForm => {
                closed_form::between(arithmetic, region, Point::START, region.target)
            }
            Self::FussCatalan => fuss_catalan::count(arithmetic, region),
            Self::OneKnight => one_knight::count(arithmetic, region),
            Self::FewBlocks(between) => few_blocks::count(arithmetic, region, *between),
            Self::BandPowers => {
                band_powers::between(arithmetic, region, Point::START, region.target)
            }
            Self::Rows => rows::count(arithmetic, region),
            Self::Strips(ring) => strips::count(*ring, region, work).map(residue),
            Self::Staircase(ring) => staircase::count(*ring, region, work).map(residue),
        }
    }

    /// The method's name and why it suits the region, for a student.
    pub fn explain(&self, region: &Region) -> String {
        match self {
            Self::ClosedForm => format!("closed form: {}", closed_form::explain(region)),
            Self::FussCatalan => {
                "closed form: under a line of whole slope, as for Fuss–Catalan numbers, two binomials do"
                    .to_owned()
            }
            Self::OneKnight => {
                "one knight: all paths, minus those that meet one of its 9 points".to_owned()
            }
            Self::BandPowers => "powers: the band is narrow, so repeated squaring adds up all its reflections at once".to_owned(),
            Self::FewBlocks(_) => format!(
                "few blocks: with only {} blocked, subtract the paths by the first one that they hit",
                region.blocks.len()
            ),
            Self::Rows => {
                "sweep: no formula is cheaper, so each point adds up the points before it"
                    .to_owned()
            }
            Self::Strips(_) => format!("{}, 32 rows at a time", Self::Rows.explain(region)),
            Self::Staircase(_) => {
                "staircase: the open rows are wide, so convolutions cross whole rectangles at once"
                    .to_owned()
            }
        }
    }
}
