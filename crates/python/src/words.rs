//! A query's text, as the Python half hands it over.

use latpath_text::input::Source;
use latpath_text::query::Query;
use pyo3::prelude::*;

use crate::running::Planning;

/// Up to this many rules and bytes of text are planned in well under a millisecond, if none is a pattern.
const FEW_RULES: usize = 16;
const FEW_BYTES: usize = 8 << 10;

/// The rules of a board, each named after its keyword.
#[derive(Default, FromPyObject)]
#[pyo3(from_item_all)]
pub struct Words {
    size: Option<(String, String)>,
    ns: Option<String>,
    knights: Vec<String>,
    blocks: Vec<String>,
    /// The blocks that are plain points, a line each.
    points: String,
    grid: Option<String>,
    walls: Option<String>,
    band: Option<String>,
    no_cross: bool,
    bounds: Option<String>,
    diagonal_steps: bool,
    pub cells: bool,
    steps: Option<String>,
    keep: Vec<String>,
    start: Vec<String>,
    target: Vec<String>,
    via: Vec<String>,
    length: Option<String>,
    avoid: Vec<String>,
    r#where: Vec<(String, String)>,
    weight: Vec<(String, String)>,
    disjoint: bool,
}

/// What is asked about a board's paths, if not their number.
#[derive(Default, FromPyObject)]
pub struct Tally {
    by: Option<String>,
    values: Option<String>,
    total: Option<String>,
    complement: bool,
    pub probability: bool,
}

impl Words {
    pub fn query(&self, tally: &Tally) -> Query<'_> {
        let points = Some(&self.points).filter(|points| !points.is_empty());
        Query {
            size: self.size.clone(),
            for_n: self.ns.clone(),
            knights: self.knights.clone(),
            blocks: self.blocks.clone(),
            block_lists: Vec::from_iter(source("blocks", points)),
            grid: source("grid", self.grid.as_ref()),
            walls: self.walls.clone(),
            band: self.band.clone(),
            no_cross: self.no_cross,
            bounds: source("bounds", self.bounds.as_ref()),
            diagonal_steps: self.diagonal_steps,
            cells: self.cells,
            steps: self.steps.clone(),
            keep: self.keep.clone(),
            starts: self.start.clone(),
            targets: self.target.clone(),
            waypoints: self.via.clone(),
            length: self.length.clone(),
            avoid: self.avoid.clone(),
            limits: self.r#where.clone(),
            weights: self.weight.clone(),
            total: tally.total.clone(),
            by: tally.by.clone(),
            values: tally.values.clone(),
            disjoint: self.disjoint,
            complement: tally.complement,
            probability: tally.probability,
        }
    }

    pub fn planning(&self, tally: &Tally) -> Planning {
        let has_statistic = self.avoid.len() + self.r#where.len() + self.weight.len() > 0
            || tally.by.is_some()
            || tally.total.is_some();
        let lists = [
            &self.knights,
            &self.blocks,
            &self.keep,
            &self.start,
            &self.target,
            &self.via,
        ];
        let texts = (lists.into_iter().flatten())
            .chain([&self.grid, &self.bounds].into_iter().flatten())
            .chain([&self.points]);
        let is_short = lists.map(Vec::len).iter().sum::<usize>() <= FEW_RULES
            && texts.map(String::len).sum::<usize>() <= FEW_BYTES;
        // No estimate covers the reduction of a fraction.
        match is_short && !has_statistic && !tally.probability {
            true => Planning::Quick,
            false => Planning::Unknown,
        }
    }
}

fn source<'a>(name: &str, text: Option<&'a String>) -> Option<Source<'a>> {
    text.map(|text| Source::new(name, text.as_bytes()))
}
