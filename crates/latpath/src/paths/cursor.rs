//! The end of a prefix, and the ways to finish it.

use num_bigint::BigUint;

use super::alphabet::Letter;
use super::side::{IMAGE_BIT_NANOS, Image, Side};
use super::table::signed_total;
use crate::geometry::Point;
use crate::graph::EDGE_NANOS;

/// For each side, the images of its target from the start.
pub type Start = Vec<Vec<Image>>;

#[derive(Clone)]
pub struct Cursor<'a> {
    /// In alphabetical order.
    pub letters: &'a [Letter],
    /// The sides in which the prefix can be finished.
    pub branches: Vec<Branch<'a>>,
}

#[derive(Clone)]
pub struct Branch<'a> {
    pub side: &'a Side,
    position: Point,
    pub images: Vec<Image>,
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

impl<'a> Cursor<'a> {
    pub fn new(letters: &'a [Letter], sides: &'a [Side], start: &Start) -> Self {
        let branch = |(side, images): (_, &Vec<Image>)| Branch {
            side,
            position: Point::START,
            images: images.clone(),
        };
        let branches = sides.iter().zip(start).map(branch).collect();
        Self { letters, branches }
    }

    pub fn images(&self) -> impl Iterator<Item = (&'a Side, &Image)> {
        (self.branches.iter())
            .flat_map(|branch| branch.images.iter().map(|image| (branch.side, image)))
    }

    /// The branches that go on, each at its new position and with its images changed.
    fn mapped(
        &self,
        position: impl Fn(&Branch) -> Option<Point>,
        image: impl Fn(&Side, &Image) -> Option<Image>,
    ) -> Self {
        let change = |branch: &Branch<'a>| {
            Some(Branch {
                side: branch.side,
                position: position(branch)?,
                images: branch
                    .images
                    .iter()
                    .filter_map(|own| image(branch.side, own))
                    .collect(),
            })
        };
        Self {
            letters: self.letters,
            branches: self.branches.iter().filter_map(change).collect(),
        }
    }

    pub fn with_counts(&self, change: impl Fn(&BigUint) -> BigUint) -> Self {
        let changed = |_: &Side, image: &Image| {
            Some(Image {
                count: change(&image.count),
                ..*image
            })
        };
        self.mapped(|branch| Some(branch.position), changed)
    }

    pub fn after(&self, letter: Letter) -> Self {
        let position = |branch: &Branch| branch.side.after(branch.position, letter);
        self.mapped(position, |side, image| image.after(side.step(letter)?))
    }

    /// The paths that start with the prefix, itself too.
    pub fn ways(&self) -> BigUint {
        let tabled = (self.branches.iter())
            .filter_map(|branch| Some((branch.side.weight, branch.side.ways(branch.position)?)));
        let images = self
            .images()
            .map(|(side, image)| (side.weight * image.sign, &image.count));
        signed_total(tabled.chain(images))
    }

    pub fn is_path(&self) -> bool {
        (self.branches.iter()).any(|branch| branch.side.is_end(branch.position))
    }

    /// The estimated time of the step that led here.
    pub fn step_nanos(&self) -> f64 {
        let bits: u64 = self.images().map(|(_, image)| image.count.bits()).sum();
        EDGE_NANOS + bits as f64 * IMAGE_BIT_NANOS
    }
}
