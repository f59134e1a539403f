//! The ways to finish a prefix on a course whose sides are regions.

use std::sync::OnceLock;

use latpath_arith::{BINARY, Cost, Family, Work};
use num_bigint::BigUint;

use super::ranking::{Leap, Prefix};
use super::reach::Reach;
use super::table::{CountTable, signed_total};
use crate::arithmetic::{Counted, Exact, Lattices};
use crate::course::{Course, Goal};
use crate::geometry::Point;
use crate::methods::images;
use crate::region::{Region, Rule, Tightened};
use crate::rules::Move;

/// To step one bit of an image's count, checked on `paths 1e5 1e5 --nth 1`.
const IMAGE_BIT_NANOS: f64 = 0.25;

/// The time to take one step of a path, and the memory to hold and print it. Checked on
/// `paths 1e7 1e7 --limit 1`.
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
    pub weight: i64,
    region: Tightened,
    /// Unless reflections give the ways on: from which points there are any, and how many. Only ranks
    /// need the second.
    reach: Option<Reach>,
    table: OnceLock<CountTable>,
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
        match &self.reach {
            Some(reach) => reach.contains(point),
            None => self.region.span(point.x).contains(&point.y),
        }
    }
}

impl Regions {
    /// They cannot be walked until [`Self::find_reach`].
    pub fn of(course: &Course, goal: &Goal) -> Option<Self> {
        let (whole, basis) = Region::of_both_sides(course, goal)?;
        let mut sides = Vec::new();
        for (weight, side) in course.sides() {
            let region = Region::of(&side, goal)?.0.tightened();
            sides.extend(region.map(|region| Side {
                weight,
                region,
                reach: None,
                table: OnceLock::new(),
            }));
        }
        let step = |step: &Move| {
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

    /// The cost of [`Self::find_reach`] and of listing one path.
    pub fn cost(&self) -> Cost {
        let steps = if self.sides.is_empty() {
            0.0
        } else {
            (self.target.x + self.target.y) as f64
        };
        let tabled = self.sides.iter().filter(|side| !side.has_formula());
        let tables: Cost = tabled.map(|side| Reach::cost(&side.region)).sum();
        tables + Cost::time(steps * STEP.nanos) + Cost::memory(steps * STEP.bytes)
    }

    pub fn find_reach(&mut self, work: &Work) -> Counted<()> {
        for side in self.sides.iter_mut().filter(|side| !side.has_formula()) {
            side.reach = Some(Reach::new(&side.region, work)?);
        }
        Ok(())
    }

    pub fn step(&self, letter: u8) -> Point {
        let step = self.steps.iter().find(|(own, _)| *own == letter);
        step.expect("the letter is the board's").1
    }

    /// The cost of [`Self::start`] and of walking to the target, `gain` times faster than step by step.
    pub fn walk_cost(&self, gain: f64) -> Cost {
        let Point { x, y } = self.target;
        let walk = |side: &Side| {
            let steps = (x + y) as f64 * side.region.bits() / 2.0 * IMAGE_BIT_NANOS / gain;
            let images = if side.region.has_band() { 2.0 } else { 1.0 };
            match side.table.get() {
                _ if side.has_formula() => (Family::cost(x, y) + Cost::time(steps)).times(images),
                Some(_) => Cost::default(),
                None => CountTable::cost(&side.region),
            }
        };
        self.sides.iter().map(walk).sum()
    }

    /// The images of the target for each side that has a formula. The others get their tables.
    pub fn start(&self, work: &Work) -> Counted<Start> {
        let mut start = Vec::new();
        for side in &self.sides {
            if !side.has_formula() && side.table.get().is_none() {
                // Another thread may have made the same table meanwhile.
                _ = side.table.set(CountTable::leaving(&side.region, work)?);
            }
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
pub struct Image {
    pub sign: i64,
    pub distance: Point,
    /// The lattice number of `distance`.
    pub count: BigUint,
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
#[derive(Clone)]
pub struct Cursor<'a> {
    pub regions: &'a Regions,
    point: Point,
    /// The sides that the prefix has kept to, each with its images.
    pub sides: Vec<(&'a Side, Vec<Image>)>,
}

impl<'a> Cursor<'a> {
    pub fn images(&self) -> impl Iterator<Item = (&'a Side, &Image)> {
        (self.sides.iter()).flat_map(|(side, images)| images.iter().map(|image| (*side, image)))
    }

    pub fn with_counts(&self, change: impl Fn(&BigUint) -> BigUint) -> Self {
        let changed = |image: &Image| Image {
            count: change(&image.count),
            ..*image
        };
        let sides = self
            .sides
            .iter()
            .map(|(side, images)| (*side, images.iter().map(changed).collect()));
        Self {
            sides: sides.collect(),
            ..*self
        }
    }
}

impl Prefix for Cursor<'_> {
    fn letters(&self) -> impl Iterator<Item = u8> {
        self.regions.steps.iter().map(|&(letter, _)| letter)
    }

    fn after(&self, letter: u8) -> Self {
        let step = self.regions.step(letter);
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
                .get()
                .into_iter()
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
        self.images()
            .map(|(_, image)| image.count.bits() as f64 * IMAGE_BIT_NANOS)
            .sum()
    }

    fn leap(&self, rank: &BigUint) -> Option<Leap<Self>> {
        self.try_leap(rank)
    }
}
