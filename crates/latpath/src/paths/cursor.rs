//! The ways to finish a prefix on a course whose sides are regions.

use latpath_arith::{BINARY, Cost, Family, Work};
use num_bigint::BigUint;

use super::ranking::Prefix;
use super::table::{CountTable, signed_total};
use crate::arithmetic::{Counted, Exact, Lattices};
use crate::course::{Course, Goal};
use crate::geometry::Point;
use crate::methods::images;
use crate::region::{Region, Rule};

/// To step one bit of an image's count, from `paths 1e5 1e5 --nth 1`.
const IMAGE_BIT_NANOS: f64 = 0.25;

/// The time to take one step of a path, and the memory to hold and print it. From
/// `paths 1e7 1e7 --sample 1`.
const STEP: Cost = Cost {
    nanos: 40.0,
    bytes: 6.0,
};

#[derive(Debug)]
pub struct Regions {
    /// Those that have a path.
    pub sides: Vec<Side>,
    pub target: Point,
    /// Each letter, in order, with its move in the regions.
    pub steps: Vec<(u8, Point)>,
}

/// One of the regions whose weighted paths make up the board's.
#[derive(Debug)]
pub struct Side {
    weight: i64,
    region: Region,
    /// The ways on from each point, unless reflections give them.
    table: Option<CountTable>,
}

impl Side {
    fn has_formula(&self) -> bool {
        self.region.rules().are_among(&[Rule::Edge])
    }

    /// Whether a path that has kept to this side can go on from a point, which may be off the board.
    pub fn leads_on(&self, point: Point) -> bool {
        if !point.reaches(self.region.target) {
            return false;
        }
        match &self.table {
            Some(table) => *table.get(point) != BigUint::ZERO,
            None => self.region.span(point.x).contains(&point.y),
        }
    }
}

impl Regions {
    /// They have no tables until [`Self::fill_tables`].
    pub fn of(course: &Course, goal: &Goal) -> Option<Self> {
        let (whole, basis) = Region::of_both_sides(course, goal)?;
        let mut sides = Vec::new();
        for (weight, side) in course.sides() {
            let region = Region::of(&side, goal)?.0.tightened();
            sides.extend(region.map(|region| Side {
                weight,
                region,
                table: None,
            }));
        }
        let step = |step: &crate::rules::Move| {
            let (x, y) = (
                (step.by != basis.right).into(),
                (step.by != basis.down).into(),
            );
            (step.letter, Point { x, y })
        };
        Some(Self {
            sides,
            target: whole.target,
            steps: course.steps.moves().iter().map(step).collect(),
        })
    }

    pub fn has_tables(&self) -> bool {
        !self.sides.iter().all(Side::has_formula)
    }

    /// The cost of the tables and of one path.
    pub fn cost(&self) -> Cost {
        let steps = if self.sides.is_empty() {
            0.0
        } else {
            (self.target.x + self.target.y) as f64
        };
        let tabled = self.sides.iter().filter(|side| !side.has_formula());
        let tables: Cost = tabled.map(|side| CountTable::cost(&side.region)).sum();
        tables + Cost::time(steps * STEP.nanos) + Cost::memory(steps * STEP.bytes)
    }

    pub fn fill_tables(&mut self, work: &Work) -> Counted<()> {
        for side in self.sides.iter_mut().filter(|side| !side.has_formula()) {
            side.table = Some(CountTable::leaving(&side.region, work)?);
        }
        Ok(())
    }

    /// What walking a cursor from the start to the target costs on the sides with no table.
    pub fn walk_cost(&self) -> Cost {
        let Point { x, y } = self.target;
        let walk = |side: &Side| {
            let steps = Cost::time((x + y) as f64 * side.region.bits() / 2.0 * IMAGE_BIT_NANOS);
            (Family::cost(x, y) + steps).times(if side.region.has_band() { 2.0 } else { 1.0 })
        };
        self.sides
            .iter()
            .filter(|side| side.has_formula())
            .map(walk)
            .sum()
    }

    /// The images of the target, for each side with no table.
    pub fn start(&self, work: &Work) -> Counted<Start> {
        let mut start = Vec::new();
        for side in &self.sides {
            let mut found = Vec::new();
            let signed = [1, -1]
                .into_iter()
                .zip(images(&side.region, Point::START, self.target));
            for (sign, distances) in signed.filter(|_| side.has_formula()) {
                for distance in distances {
                    let count = BigUint::from(&Exact::<BINARY>(work).lattice(distance)?);
                    found.push(Image {
                        sign,
                        distance,
                        count,
                    });
                }
            }
            start.push(found);
        }
        Ok(Start(start))
    }

    pub fn cursor(&self, start: &Start) -> Cursor<'_> {
        Cursor {
            regions: self,
            point: Point::START,
            sides: self.sides.iter().zip(start.0.iter().cloned()).collect(),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Start(Vec<Vec<Image>>);

#[derive(Clone, Debug)]
struct Image {
    sign: i64,
    distance: Point,
    /// The lattice number of `distance`.
    count: BigUint,
}

impl Image {
    /// Of the paths across a distance (x, y), x in x + y start down and the rest start right.
    fn after(&self, step: Point) -> Option<Self> {
        let Point { x, y } = self.distance;
        step.reaches(self.distance).then(|| Self {
            sign: self.sign,
            distance: self.distance - step,
            count: &self.count * if step.x == 1 { x } else { y } / (x + y),
        })
    }
}

/// The end of a prefix, and what counts the ways on from it.
pub struct Cursor<'a> {
    regions: &'a Regions,
    point: Point,
    /// The sides that the prefix has kept to, each with its images.
    sides: Vec<(&'a Side, Vec<Image>)>,
}

impl Prefix for Cursor<'_> {
    fn letters(&self) -> impl Iterator<Item = u8> {
        self.regions.steps.iter().map(|&(letter, _)| letter)
    }

    fn after(&self, letter: u8) -> Self {
        let step = self.regions.steps.iter().find(|(own, _)| *own == letter);
        let &(_, step) = step.expect("the letter is the board's");
        let point = self.point + step;
        let kept = self.sides.iter().filter(|(side, _)| side.leads_on(point));
        let moved = |images: &[Image]| {
            images
                .iter()
                .filter_map(|image| image.after(step))
                .collect()
        };
        Self {
            regions: self.regions,
            point,
            sides: kept.map(|(side, images)| (*side, moved(images))).collect(),
        }
    }

    fn ways(&self) -> BigUint {
        signed_total(self.sides.iter().flat_map(|(side, images)| {
            let tabled = side
                .table
                .iter()
                .map(|table| (side.weight, table.get(self.point)));
            tabled.chain(
                images
                    .iter()
                    .map(|image| (side.weight * image.sign, &image.count)),
            )
        }))
    }

    fn is_path(&self) -> bool {
        self.point == self.regions.target
    }

    fn step_nanos(&self) -> f64 {
        let images = self.sides.iter().flat_map(|(_, images)| images);
        images
            .map(|image| image.count.bits() as f64 * IMAGE_BIT_NANOS)
            .sum()
    }
}
