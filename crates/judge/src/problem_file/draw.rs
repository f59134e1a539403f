//! Draws legal inputs by a plan, and draws again where the answer is 0.
//!
//! Seeds are a promise: what is drawn, and in which order, may never change for format 1.
//! The checksums in `tests/problem_files` pin it.

use super::answerer::Answerer;
use super::domain::{Domain, Gate, MOST_CELLS, MOST_RECORDS, Misfit};
use super::layout::{BlockId, Grid, NameId, TOP};
use super::plan::{Aim, Bearings, MISSES, Plan, WHOLE, Walls};
use super::template::{Modulus, Question};
use crate::case::{Case, Random};

/// How often an input or a query is drawn for an answer that is not 0. Each time, it gets half as
/// many walls and listed points.
const ATTEMPTS: u32 = 24;

/// The attempts that keep to the plan's aims. Later ones stray from the sizes, and try other details.
const EXACT_ATTEMPTS: u32 = 6;

/// The attempts after which any size will do.
const LARGE_ATTEMPTS: u32 = 15;

/// The misses that only the details answer for, so that a condition on a point moves no size.
const DETAIL_MISSES: u32 = 16;

/// Once this many more queries are 0 than not, the fault is in what they share.
const HOPELESS_ZEROS: i64 = 4;

/// Work is counted in records tried. A count takes about as long as this many, and one as so many cells.
const TRIES_IN_A_COUNT: usize = 50;
const CELLS_IN_A_TRY: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Size,
    ListLength,
    QueryCount,
    Modulus,
    Detail,
}

/// What a record must get past, in order.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Stage {
    Limits,
    Requirements,
    Lists,
}

#[derive(Clone, Copy, Default)]
struct Load {
    records: usize,
    cells: usize,
}

pub struct Drawn {
    pub record: Case,
    pub is_mostly_zero: bool,
}

pub struct Drawer<'a> {
    domain: &'a Domain<'a>,
    answerer: Answerer<'a>,
    roles: Vec<Role>,
    /// For each block, whether a record of it was ever drawn, or else why not.
    pub outcomes: Vec<Option<Result<(), Misfit>>>,
    values: Vec<i64>,
    load: Load,
    /// The queries so far whose answer is 0, less the others.
    zeros: i64,
    work: usize,
    /// The work that may still go into failed tries of blocks that were never drawn.
    pub patience: usize,
}

/// One go at a record.
struct Attempt<'a> {
    plan: &'a Plan,
    number: u32,
    random: &'a mut Random,
}

impl<'a> Drawer<'a> {
    pub fn new(domain: &'a Domain<'a>) -> Self {
        let layout = &domain.spec.layout;
        let moduli = match &domain.spec.template.modulus {
            Modulus::FromInput(word) => word.names(),
            _ => Vec::new(),
        };
        let role = |name| {
            let mut lists = layout.blocks.iter();
            match lists.position(|block| block.count.names().contains(&name)) {
                _ if domain.sizes.contains(&name) => Role::Size,
                Some(list) if list == layout.question => Role::QueryCount,
                Some(_) => Role::ListLength,
                None if moduli.contains(&name) => Role::Modulus,
                None => Role::Detail,
            }
        };
        Self {
            domain,
            answerer: Answerer::for_zeros(domain.spec),
            roles: (0..layout.names.len()).map(role).collect(),
            outcomes: vec![None; layout.blocks.len()],
            values: layout.no_values(),
            load: Load::default(),
            zeros: 0,
            work: 0,
            patience: usize::MAX,
        }
    }

    pub fn input(&mut self, plan: &Plan, random: &mut Random) -> Result<Drawn, Misfit> {
        self.load = Load::default();
        let (record, is_mostly_zero) = self.question(None, &self.domain.gate(TOP), plan, random)?;
        Ok(Drawn {
            record,
            is_mostly_zero,
        })
    }

    /// Draws a query of `top`, or else the whole input, and says whether its answer is 0.
    fn question(
        &mut self,
        top: Option<&Case>,
        gate: &Gate,
        plan: &Plan,
        random: &mut Random,
    ) -> Result<(Case, bool), Misfit> {
        let layout = &self.domain.spec.layout;
        let question = layout.question;
        let (block, load) = (top.map_or(TOP, |_| question), self.load);
        let mut last = Err(Misfit::Unmet(layout.blocks[block].place));
        for number in 0..if plan.avoids_zero { ATTEMPTS } else { 1 } {
            self.load = load;
            let attempt = &mut Attempt {
                plan,
                number,
                random,
            };
            let own = match self.record(block, gate, attempt) {
                Err(Misfit::Unmet(_)) if number > 0 => break,
                own => own?,
            };
            self.work += TRIES_IN_A_COUNT;
            let is_zero = match top {
                None if question != TOP => self.zeros > 0,
                _ => self.answerer.is_zero(Question {
                    top: top.unwrap_or(&own),
                    own: &own,
                }),
            };
            last = Ok((own, is_zero));
            if !is_zero {
                break;
            }
        }
        last
    }

    fn record(
        &mut self,
        block: BlockId,
        gate: &Gate,
        attempt: &mut Attempt,
    ) -> Result<Case, Misfit> {
        let load = self.load;
        // What cannot be met is never got past, so the failure that came farthest is the cause.
        let mut farthest = (Stage::Limits, 0);
        let mut outcome = Err(Misfit::Unmet(self.domain.spec.layout.blocks[block].place));
        if self.patience == 0 {
            return outcome;
        }
        let is_unproved = !matches!(self.outcomes[block], Some(Ok(())));
        for misses in 0..MISSES {
            let before = self.work;
            (self.load, self.work) = (load, before + 1);
            let tried = self.try_record(block, gate, misses, attempt);
            if is_unproved && tried.is_err() {
                self.patience = self.patience.saturating_sub(self.work - before);
            }
            match tried {
                Err((stage, Misfit::Unmet(place))) if (stage, place.line) > farthest => {
                    (farthest, outcome) = ((stage, place.line), Err(Misfit::Unmet(place)));
                }
                Err((_, Misfit::Unmet(_))) => {}
                settled => {
                    outcome = settled.map_err(|(_, fault)| fault);
                    break;
                }
            }
            if self.patience == 0 {
                break;
            }
        }
        if is_unproved {
            self.outcomes[block] = Some(outcome.as_ref().map(drop).map_err(|&misfit| misfit));
        }
        outcome
    }

    fn try_record(
        &mut self,
        block: BlockId,
        gate: &Gate,
        misses: u32,
        attempt: &mut Attempt,
    ) -> Result<Case, (Stage, Misfit)> {
        let at = |stage| move |misfit| (stage, misfit);
        self.numbers(block, misses, attempt)
            .map_err(at(Stage::Limits))?;
        gate.check(&self.values).map_err(at(Stage::Requirements))?;
        self.rest(block, gate, attempt).map_err(at(Stage::Lists))
    }

    fn numbers(
        &mut self,
        block: BlockId,
        misses: u32,
        attempt: &mut Attempt,
    ) -> Result<(), Misfit> {
        let (plan, along) = (attempt.plan, attempt.random.between(0, WHOLE));
        let mut previous = 0;
        for &name in &self.domain.spec.limits.orders[block] {
            let (low, mut high) = self.domain.range(name, &self.values)?;
            let (role, turn) = (self.roles[name], self.turn(name));
            let aim = match role {
                Role::Size if attempt.number < LARGE_ATTEMPTS => plan.sizes[turn],
                Role::ListLength => plan.lists,
                Role::QueryCount => plan.queries,
                Role::Modulus if attempt.number < EXACT_ATTEMPTS => plan.modulus,
                Role::Modulus => Aim::Uniform,
                Role::Detail if attempt.number < EXACT_ATTEMPTS => plan.details[turn],
                Role::Detail if attempt.number.is_multiple_of(3) => Aim::Uniform,
                Role::Size | Role::Detail => Aim::Small,
            };
            if role == Role::ListLength {
                high = low.wrapping_add_unsigned(high.abs_diff(low) >> attempt.number);
            }
            let excused = if role == Role::Detail {
                0
            } else {
                DETAIL_MISSES
            };
            let bearings = Bearings {
                range: (low, high),
                previous,
                along,
                misses: misses.saturating_sub(excused)
                    + attempt.number.saturating_sub(EXACT_ATTEMPTS),
            };
            self.values[name] = aim.draw(bearings, attempt.random);
            if role == Role::Size {
                previous = self.values[name];
            }
        }
        Ok(())
    }

    /// Which of a plan's two aims is this name's.
    fn turn(&self, name: NameId) -> usize {
        let layout = &self.domain.spec.layout;
        let is_peer = |&other: &NameId| {
            self.roles[other] == self.roles[name] && layout.block_of(other) == layout.block_of(name)
        };
        (0..name).filter(is_peer).count() % 2
    }

    /// The grid and the lists that go with the numbers just drawn.
    fn rest(&mut self, block: BlockId, gate: &Gate, attempt: &mut Attempt) -> Result<Case, Misfit> {
        let layout = &self.domain.spec.layout;
        let shape = &layout.blocks[block];
        let mut record = Case {
            numbers: shape
                .numbers
                .iter()
                .map(|&name| self.values[name])
                .collect(),
            ..Case::default()
        };
        if let Some(grid) = layout.grid_in(block) {
            record.walls = self.walls(grid, attempt)?;
        }
        for &list in &shape.lists {
            if list == layout.question {
                // The queries are asked about the rest, which must be legal by then.
                self.domain
                    .fit(block, &mut record, &mut self.values, gate)?;
            }
            let rows = self.list(list, &record, attempt)?;
            record.lists.push(rows);
        }
        self.domain
            .fit(block, &mut record, &mut self.values, gate)?;
        Ok(record)
    }

    /// It ends early if the requirements admit no more.
    fn list(
        &mut self,
        list: BlockId,
        parent: &Case,
        attempt: &mut Attempt,
    ) -> Result<Vec<Case>, Misfit> {
        let layout = &self.domain.spec.layout;
        let (mut rows, mut gate) = (Vec::new(), self.domain.gate(list));
        let is_queries = list == layout.question;
        if is_queries {
            self.zeros = 0;
        }
        for _ in 0..self.domain.count(list, &self.values)? {
            let row = if is_queries && self.zeros < HOPELESS_ZEROS {
                let query = self.question(Some(parent), &gate, attempt.plan, attempt.random);
                query.map(|(row, is_zero)| {
                    self.zeros += if is_zero { 1 } else { -1 };
                    row
                })
            } else {
                self.record(list, &gate, attempt)
            };
            let row = match row {
                Err(Misfit::Unmet(_)) => break,
                row => row?,
            };
            layout.enter(list, &row, &mut self.values);
            gate.add(&self.values);
            rows.push(row);
            self.load.records += 1;
            if self.load.records > MOST_RECORDS || self.load.cells > MOST_CELLS {
                return Err(Misfit::Huge(layout.blocks[list].place));
            }
        }
        Ok(rows)
    }

    fn walls(&mut self, grid: &Grid, attempt: &mut Attempt) -> Result<Vec<Vec<bool>>, Misfit> {
        let [rows, columns] = Domain::grid_size(grid, &self.values)?;
        self.load.cells += rows * columns;
        self.work += rows * columns / CELLS_IN_A_TRY;
        let mut walls = vec![vec![false; columns]; rows];
        match attempt.plan.walls {
            Walls::Scattered(chance) => {
                let chance = chance >> attempt.number;
                (walls.iter_mut().flatten())
                    .for_each(|cell| *cell = attempt.random.between(1, 1000) <= chance);
            }
            Walls::Single => {
                let [row, column] = attempt.plan.details;
                let at = |aim, len: usize| match aim {
                    Aim::Low => 0,
                    Aim::High => len - 1,
                    _ => len / 2,
                };
                walls[at(row, rows)][at(column, columns)] = true;
            }
        }
        Ok(walls)
    }
}
