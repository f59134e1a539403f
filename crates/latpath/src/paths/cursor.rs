//! Ranks paths by counting the ways to finish each prefix.

use latpath_arith::{BINARY, Cost, Family, Work};
use num_bigint::BigUint;

use super::{Index, Path, Step};
use crate::Error;
use crate::arithmetic::{Arithmetic, Counted, Exact};
use crate::methods::images;
use crate::point::Point;
use crate::table::signed_total;

/// Estimated time to step one bit of an image's count.
const IMAGE_BIT_NANOS: f64 = 0.25;

/// The end of a prefix, and what counts the ways on from it.
#[derive(Clone, Debug)]
pub struct Cursor {
    point: Point,
    /// The sides that the prefix has kept to, each with its images of the target if it has no table.
    sides: Vec<(usize, Vec<Image>)>,
}

#[derive(Clone, Debug)]
struct Image {
    sign: i64,
    distance: Point,
    /// The lattice number of `distance`.
    count: BigUint,
}

impl Image {
    /// Of the paths across a distance (x, y), x in x + y start down and the rest start right.
    fn after(&self, step: Step) -> Option<Self> {
        let Point { x, y } = self.distance;
        step.size().reaches(self.distance).then(|| Self {
            sign: self.sign,
            distance: self.distance - step.size(),
            count: &self.count * if step == Step::Down { x } else { y } / (x + y),
        })
    }
}

impl Index {
    /// The steps that the board allows, in order.
    pub(super) fn steps(&self) -> &'static [Step] {
        &Step::ALL[..if self.rulebook.region.diagonal_steps {
            3
        } else {
            2
        }]
    }

    /// What walking a cursor from the start to the target costs on the sides with no table.
    pub(super) fn walk_cost(&self) -> Cost {
        let walks = self
            .sides
            .iter()
            .filter(|side| side.table.is_none())
            .map(|side| {
                let Point { x, y } = side.region.target;
                let walk = Cost::time((x + y) as f64 * side.region.bits() / 2.0 * IMAGE_BIT_NANOS);
                (Family::cost(x, y) + walk).times(if side.region.has_band() { 2.0 } else { 1.0 })
            });
        walks.sum()
    }

    /// Runs a job that makes such a walk, if the limits allow that.
    pub(super) fn walk<T>(
        &self,
        job: impl FnOnce(Cursor, &Work) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let cost = self.walk_cost();
        self.options.admit(cost)?;
        self.options.run(cost, |work| {
            job(self.start(work).map_err(Error::cancelled)?, work)
        })
    }

    fn start(&self, work: &Work) -> Counted<Cursor> {
        let mut sides = Vec::new();
        for (number, side) in self.sides.iter().enumerate() {
            let mut found = Vec::new();
            if side.table.is_none() {
                for (sign, distances) in
                    [1, -1]
                        .into_iter()
                        .zip(images(&side.region, Point::START, side.region.target))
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
            sides.push((number, found));
        }
        Ok(Cursor {
            point: Point::START,
            sides,
        })
    }
}

impl Cursor {
    pub(super) fn count(&self, index: &Index) -> BigUint {
        signed_total(self.sides.iter().flat_map(|(number, images)| {
            let side = &index.sides[*number];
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

    fn after(&self, step: Step, index: &Index) -> Self {
        let point = self.point + step.size();
        let kept = self
            .sides
            .iter()
            .filter(|(number, _)| index.sides[*number].leads_on(point));
        let sides = kept.map(|(number, images)| {
            (
                *number,
                images
                    .iter()
                    .filter_map(|image| image.after(step))
                    .collect(),
            )
        });
        Self {
            point,
            sides: sides.collect(),
        }
    }

    fn report(&self, work: &Work) -> Counted<()> {
        let images = self.sides.iter().flat_map(|(_, images)| images);
        work.advance(
            images
                .map(|image| image.count.bits() as f64 * IMAGE_BIT_NANOS)
                .sum(),
        )
    }

    /// The path whose rank, which is below the count, is `rank`.
    pub(super) fn nth(mut self, mut rank: BigUint, index: &Index, work: &Work) -> Counted<Path> {
        let mut steps = Vec::new();
        while self.point != index.rulebook.region.target {
            let mut choices = index
                .steps()
                .iter()
                .map(|&step| (step, self.after(step, index)));
            let chosen = choices.find(|(_, next)| {
                let count = next.count(index);
                let holds_rank = rank < count;
                if !holds_rank {
                    rank -= count;
                }
                holds_rank
            });
            let step;
            (step, self) = chosen.expect("the choices' counts add up to this prefix's");
            steps.push(step);
            self.report(work)?;
        }
        Ok(Path(steps))
    }

    /// The rank of a valid path.
    pub(super) fn rank(mut self, path: &Path, index: &Index, work: &Work) -> Counted<BigUint> {
        let mut rank = BigUint::ZERO;
        for &step in path.steps() {
            for &earlier in &Step::ALL[..step as usize] {
                rank += self.after(earlier, index).count(index);
            }
            self = self.after(step, index);
            self.report(work)?;
        }
        Ok(rank)
    }
}
