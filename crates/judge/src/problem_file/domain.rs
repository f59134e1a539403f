//! The legal inputs of a file under one `--max`, and the legal record that is nearest to any other.
//!
//! Drawing relies on it, so it may no more change than `draw.rs` may.

use super::layout::{BlockId, Grid, NameId, TOP};
use super::location::Location;
use super::requirement::{Earlier, Requirement};
use super::spec::Spec;
use crate::case::Case;

/// The `max` that leaves the file's limits as they are.
pub const OWN_LIMITS: u64 = u64::MAX;

/// The most that one case may hold.
pub const MOST_RECORDS: usize = 2_000_000;
pub const MOST_CELLS: usize = 25_000_000;

/// A count is lowered this often to meet a list that is too short for it.
const REFITS: usize = 8;

/// Why there is no record.
#[derive(Clone, Copy)]
pub enum Misfit {
    /// What this line asks for was not met.
    Unmet(Location),
    /// This line makes the case too large to hold.
    Huge(Location),
    /// A formula on this line has no value.
    Undefined(Location),
}

pub struct Domain<'a> {
    pub spec: &'a Spec,
    pub sizes: Vec<NameId>,
    max: Option<i64>,
    /// The highest limit of a size that is a plain number. `max` takes its place.
    largest: Option<i128>,
}

/// The requirements on a block, with what they remember of a list's records so far.
pub struct Gate<'a>(Vec<(&'a Requirement, Earlier)>);

impl Gate<'_> {
    pub fn check(&self, values: &[i64]) -> Result<(), Misfit> {
        match self
            .0
            .iter()
            .find(|(requirement, earlier)| !requirement.admits(values, earlier))
        {
            Some((requirement, _)) => Err(Misfit::Unmet(requirement.place)),
            None => Ok(()),
        }
    }

    pub fn add(&mut self, values: &[i64]) {
        for (requirement, earlier) in &mut self.0 {
            requirement.add(values, earlier);
        }
    }
}

impl<'a> Domain<'a> {
    pub fn new(spec: &'a Spec, max: u64) -> Self {
        let sizes = spec.template.sizes(&spec.layout);
        let highs = sizes.iter().map(|&name| &spec.limits.ranges[name].high);
        Self {
            spec,
            max: max.try_into().ok(),
            largest: highs.filter_map(|high| high.constant()).max(),
            sizes,
        }
    }

    pub fn gate(&self, block: BlockId) -> Gate<'a> {
        let requirements = self.spec.requirements.iter();
        let own = requirements.filter(|requirement| requirement.block == block);
        Gate(
            own.map(|requirement| (requirement, Earlier::default()))
                .collect(),
        )
    }

    /// The lowest and the highest value of a name, given those that it depends on.
    pub fn range(&self, name: NameId, values: &[i64]) -> Result<(i64, i64), Misfit> {
        let limit = &self.spec.limits.ranges[name];
        let ends = limit.low.value(values).zip(limit.high.value(values));
        let (mut low, mut high) = ends.ok_or(Misfit::Undefined(limit.place))?;
        if let Some(max) = self
            .max
            .map(i128::from)
            .filter(|_| self.sizes.contains(&name))
        {
            let is_largest = Some(high) == self.largest && limit.high.constant().is_some();
            high = if is_largest { max } else { high.min(max) };
            low = low.max(-max);
        }
        (low, high) = (low.max(i64::MIN.into()), high.min(i64::MAX.into()));
        match low <= high {
            true => Ok((low as i64, high as i64)),
            false => Err(Misfit::Unmet(limit.place)),
        }
    }

    /// How many records a list must have. A judge asks at least one question.
    pub fn count(&self, list: BlockId, values: &[i64]) -> Result<usize, Misfit> {
        let block = &self.spec.layout.blocks[list];
        let least = i128::from(list == self.spec.layout.question);
        match block.count.value(values).filter(|&count| count >= least) {
            Some(count) if count > MOST_RECORDS as i128 => Err(Misfit::Huge(block.place)),
            Some(count) => Ok(count as usize),
            None => Err(Misfit::Unmet(block.place)),
        }
    }

    pub fn grid_size(grid: &Grid, values: &[i64]) -> Result<[usize; 2], Misfit> {
        match grid.size.each_ref().map(|side| side.value(values)) {
            [Some(rows @ 1..), Some(columns @ 1..)] => match rows.saturating_mul(columns) {
                cells if cells > MOST_CELLS as i128 => Err(Misfit::Huge(grid.place)),
                _ => Ok([rows as usize, columns as usize]),
            },
            _ => Err(Misfit::Unmet(grid.place)),
        }
    }

    /// The legal input that is nearest to this one.
    pub fn fitted(&self, mut record: Case) -> Option<Case> {
        let values = &mut self.spec.layout.no_values();
        self.fit(TOP, &mut record, values, &self.gate(TOP)).ok()?;
        Some(record)
    }

    /// Moves numbers into their ranges, crops the grid, drops what a list may not hold, and lowers
    /// the count of a list that is then too short. A legal record stays as it is.
    pub fn fit(
        &self,
        block: BlockId,
        record: &mut Case,
        values: &mut [i64],
        gate: &Gate,
    ) -> Result<(), Misfit> {
        let (layout, shape) = (&self.spec.layout, &self.spec.layout.blocks[block]);
        layout.enter(block, record, values);
        let mut misfit = Misfit::Unmet(shape.place);
        for _ in 0..REFITS {
            for &name in &self.spec.limits.orders[block] {
                let (low, high) = self.range(name, values)?;
                values[name] = values[name].clamp(low, high);
            }
            let mut is_settled = true;
            for (&list, rows) in shape.lists.iter().zip(&mut record.lists) {
                let missing = self.fit_list(list, rows, values)?;
                if missing > 0 {
                    misfit = Misfit::Unmet(layout.blocks[list].place);
                    let mut names = layout.blocks[list].count.names().into_iter();
                    let name = names
                        .find(|&name| layout.block_of(name) == block)
                        .ok_or(misfit)?;
                    values[name] = values[name].saturating_sub(missing as i64);
                    is_settled = false;
                    break;
                }
            }
            if is_settled {
                record.numbers.clear();
                record
                    .numbers
                    .extend(shape.numbers.iter().map(|&name| values[name]));
                if let Some(grid) = layout.grid_in(block) {
                    self.fit_walls(&mut record.walls, Self::grid_size(grid, values)?);
                }
                return gate.check(values);
            }
        }
        Err(misfit)
    }

    /// Says how many records are missing.
    fn fit_list(
        &self,
        list: BlockId,
        rows: &mut Vec<Case>,
        values: &mut [i64],
    ) -> Result<usize, Misfit> {
        let (mut missing, mut gate) = (self.count(list, values)?, self.gate(list));
        rows.retain_mut(|row| {
            let fits = missing > 0 && self.fit(list, row, values, &gate).is_ok();
            if fits {
                gate.add(values);
                missing -= 1;
            }
            fits
        });
        Ok(missing)
    }

    fn fit_walls(&self, walls: &mut Vec<Vec<bool>>, [rows, columns]: [usize; 2]) {
        walls.resize(rows, Vec::new());
        walls.iter_mut().for_each(|row| row.resize(columns, false));
        if self.spec.limits.cells.has_free_corners {
            walls[0][0] = false;
            walls[rows - 1][columns - 1] = false;
        }
    }
}
