//! One of the models whose weighted paths make up a board's, as something to walk through.
//!
//! Any model can be unfolded into a table of nodes. A region needs far less: the points that lead on
//! for a list, a table of counts for a rank, and neither where binomials give them.

use std::sync::OnceLock;

use latpath_arith::{BINARY, Cost, Family, Work};
use num_bigint::BigUint;

use super::alphabet::Letter;
use super::reach::Reach;
use super::table::CountTable;
use super::unfolding::Unfolding;
use crate::arithmetic::{BinomialRing, Counted, Exact};
use crate::error::Error;
use crate::geometry::Point;
use crate::graph::Graph;
use crate::model::{Factor, Model, Normal};
use crate::planar::{Basis, Region, Rule, Tightened, images};

/// To step one bit of an image's count, checked on `paths 1e5 1e5 --nth 1`.
pub const IMAGE_BIT_NANOS: f64 = 0.25;

/// The time to take one step of a path, and the memory to hold and print it. Checked on
/// `paths 1e7 1e7 --limit 1`.
const STEP: Cost = Cost {
    nanos: 40.0,
    bytes: 8.0,
};

/// The simplest form of a model with single paths.
pub enum Form {
    /// With each letter's move in it.
    Region(Box<Region>, Basis, Vec<(Letter, Point)>),
    Graph(Box<Graph>),
}

impl Form {
    /// `None` if there is plainly no path.
    pub fn of(model: Model) -> Result<Option<Self>, Error> {
        let as_region = |model: &Normal| {
            let (region, basis) = Region::of(model)?;
            let moves = model
                .steps
                .moves()
                .iter()
                .map(|step| (step.number, basis.step(&step.by)));
            let moves = moves.collect();
            Some(Self::Region(region.into(), basis, moves))
        };
        let Some(model) = model.normalised(&mut Factor::default()) else {
            return Ok(None);
        };
        if let Some(region) = as_region(&model) {
            return Ok(Some(region));
        }
        let Some((model, polytope)) = model.tightened(&mut Factor::default())? else {
            return Ok(None);
        };
        if let Some(region) = as_region(&model) {
            return Ok(Some(region));
        }
        Ok(Graph::new(model, polytope)?.map(|graph| Self::Graph(graph.into())))
    }

    /// The cost of making its side, and of listing one path.
    pub fn cost(&self) -> Cost {
        let region = match self {
            Self::Graph(graph) => return Unfolding::cost(graph),
            Self::Region(region, ..) => region.clone().tightened(),
        };
        region.map_or_else(Cost::default, |region| {
            let steps = (region.target.x + region.target.y) as f64;
            let reach = (!has_formula(&region)).then(|| Reach::cost(&region));
            reach.unwrap_or_default() + STEP.times(steps) + Cost::memory(steps * STEP.bytes)
        })
    }
}

fn has_formula(region: &Tightened) -> bool {
    region.rules().are_among(&[Rule::Edge])
}

/// A position in it is a point of its region, or else has the number of a node as its x.
#[derive(Debug)]
pub struct Side {
    pub weight: i64,
    kernel: Kernel,
}

#[derive(Debug)]
enum Kernel {
    Region {
        region: Tightened,
        moves: Vec<(Letter, Point)>,
        /// Unless reflections give the ways on: from which points there are any, and how many.
        tables: Option<(Reach, OnceLock<CountTable>)>,
    },
    Nodes(Unfolding),
}

/// The paths to a mirror image of the target.
#[derive(Clone, Debug)]
pub struct Image {
    pub sign: i64,
    pub distance: Point,
    /// The lattice number of `distance`.
    pub count: BigUint,
}

impl Side {
    /// `None` if it has no path.
    pub fn new(weight: i64, form: Form, work: &Work) -> Counted<Option<Self>> {
        let kernel = match form {
            Form::Graph(graph) => Kernel::Nodes(Unfolding::new(&graph, work)?),
            Form::Region(region, _, moves) => {
                let Some(region) = region.tightened() else {
                    return Ok(None);
                };
                let reach = (!has_formula(&region)).then(|| Reach::new(&region, work));
                let tables = reach.transpose()?.map(|reach| (reach, OnceLock::new()));
                Kernel::Region {
                    region,
                    moves,
                    tables,
                }
            }
        };
        Ok(Some(Self { weight, kernel }).filter(|side| side.leads_on(Point::START)))
    }

    pub fn has_formula(&self) -> bool {
        matches!(self.kernel, Kernel::Region { tables: None, .. })
    }

    #[inline]
    fn leads_on(&self, at: Point) -> bool {
        match &self.kernel {
            Kernel::Nodes(table) => {
                (table.entries.get(at.x as usize)).is_some_and(|entry| entry.ways_on.bits() > 0)
            }
            Kernel::Region { region, .. } if !at.reaches(region.target) => false,
            Kernel::Region {
                tables: Some((reach, _)),
                ..
            } => reach.contains(at),
            Kernel::Region { region, .. } => region.span(at.x).contains(&at.y),
        }
    }

    /// What a letter adds to every position, if it adds the same.
    #[inline]
    pub fn step(&self, letter: Letter) -> Option<Point> {
        let Kernel::Region { moves, .. } = &self.kernel else {
            return None;
        };
        moves
            .iter()
            .find_map(|&(own, step)| (own == letter).then_some(step))
    }

    /// Where a letter leads, if a path can be finished from there.
    #[inline]
    pub fn after(&self, at: Point, letter: Letter) -> Option<Point> {
        let next = match &self.kernel {
            Kernel::Nodes(table) => Point {
                x: table.after(at.x as usize, letter)? as u64,
                y: 0,
            },
            Kernel::Region { .. } => at + self.step(letter)?,
        };
        self.leads_on(next).then_some(next)
    }

    #[inline]
    pub fn is_end(&self, at: Point) -> bool {
        match &self.kernel {
            Kernel::Nodes(table) => table.entries[at.x as usize].is_end,
            Kernel::Region { region, .. } => at == region.target,
        }
    }

    /// The ways to finish, unless its images count them.
    pub fn ways(&self, at: Point) -> Option<&BigUint> {
        match &self.kernel {
            Kernel::Nodes(table) => Some(&table.entries[at.x as usize].ways_on),
            Kernel::Region { tables, .. } => Some(tables.as_ref()?.1.get()?.get(at)),
        }
    }

    /// The cost of [`Self::start`] and of walking to the target, `gain` times faster than step by step.
    pub fn walk_cost(&self, gain: f64) -> Cost {
        match &self.kernel {
            Kernel::Region {
                region,
                tables: None,
                ..
            } => {
                let Point { x, y } = region.target;
                let steps = (x + y) as f64 * region.bits() / 2.0 * IMAGE_BIT_NANOS / gain;
                (Family::cost(x, y) + Cost::time(steps)).times(if region.has_band() {
                    2.0
                } else {
                    1.0
                })
            }
            Kernel::Region { region, .. } if self.ways(Point::START).is_none() => {
                CountTable::cost(region)
            }
            _ => Cost::default(),
        }
    }

    /// Gets ready to count the ways on, and returns the images of the target if they do that.
    pub fn start(&self, work: &Work) -> Counted<Vec<Image>> {
        let mut found = Vec::new();
        match &self.kernel {
            Kernel::Region {
                region,
                tables: None,
                ..
            } => {
                for (sign, distances) in
                    [1, -1]
                        .into_iter()
                        .zip(images(region, Point::START, region.target))
                {
                    for distance in distances {
                        let count = BigUint::from(&Exact::<BINARY>(work).lattice(distance)?);
                        found.push(Image {
                            sign,
                            distance,
                            count,
                        });
                    }
                }
            }
            // Another thread may have made the same table meanwhile.
            Kernel::Region {
                region,
                tables: Some((_, table)),
                ..
            } if table.get().is_none() => {
                _ = table.set(CountTable::leaving(region, work)?);
            }
            _ => {}
        }
        Ok(found)
    }
}
