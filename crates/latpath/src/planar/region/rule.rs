//! The kinds of rule that a region has, which each method must opt in to.

use super::{Region, Tightened};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// The band closes points on one side.
    Edge,
    /// It does on both.
    Band,
    Lines,
    Bounds,
    /// The blocks are one knight's.
    Knight,
    Blocks,
    Rectangles,
    Grid,
    DiagonalSteps,
    /// A model has these on top of its region.
    Weights,
    Tallies,
    Total,
}

#[derive(Clone, Copy, Debug)]
pub struct Rules(u16);

impl Rules {
    pub fn with(self, rule: Rule, is_present: bool) -> Self {
        Self(self.0 | u16::from(is_present) << rule as u16)
    }

    #[inline]
    pub fn are_among(self, supported: &[Rule]) -> bool {
        let supported = supported
            .iter()
            .fold(0, |bits, &rule| bits | 1 << rule as u16);
        self.0 & !supported == 0
    }

    pub fn has(self, rule: Rule) -> bool {
        self.0 >> rule as u16 & 1 == 1
    }
}

impl Tightened {
    pub fn rules(&self) -> Rules {
        self.given_rules()
    }
}

impl Region {
    /// Whether the count of the bare board fits in 128 bits, and its rules only take paths away.
    pub fn fits_in_words(&self) -> bool {
        use Rule::{Band, Blocks, Bounds, Edge, Grid, Knight, Lines, Rectangles};
        let closing = [Edge, Band, Lines, Bounds, Knight, Blocks, Rectangles, Grid];
        self.given_rules().are_among(&closing)
            && latpath_tables::lattice(self.target.x, self.target.y).is_some()
    }

    pub(super) fn given_rules(&self) -> Rules {
        // Every field is named here, so that a new one cannot go unclassified.
        let Self {
            target: _,
            low: _,
            high: _,
            lines,
            bounds,
            bounds_transposed: _,
            blocks,
            rectangles,
            grid,
            lone_knight,
            diagonal_steps,
        } = self;
        let [below, above] = self.band_sides();
        let present = [
            (Rule::Edge, below != above),
            (Rule::Band, below && above),
            (Rule::Lines, !lines.is_empty()),
            (Rule::Bounds, bounds.is_some()),
            (Rule::Knight, !blocks.is_empty() && lone_knight.is_some()),
            (Rule::Blocks, !blocks.is_empty() && lone_knight.is_none()),
            (Rule::Rectangles, !rectangles.is_empty()),
            (Rule::Grid, grid.is_some()),
            (Rule::DiagonalSteps, *diagonal_steps),
        ];
        (present.into_iter()).fold(Rules(0), |rules, (rule, is_present)| {
            rules.with(rule, is_present)
        })
    }
}
