//! The sequences in which each term follows from the two before it.

use super::{Problem, Rule};
use crate::arithmetic::{Arithmetic, BinomialRing, Combination, Counted, Price, Solver, Workload};
use crate::geometry::{HalfSpace, Point, Vector};
use crate::model::Normal;

/// Up to here a factor times a limb fits in a word.
const MOST_TERMS: u64 = 1 << 29;

/// The products for each term under a modulus, with its share of an inversion.
const RESIDUE_PRODUCTS: f64 = 6.0;

/// Under a modulus, this many divisors share one inversion.
const BATCH: u64 = 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numbers {
    /// `D`, `R` and `X` across a square.
    Delannoy,
    /// The same on one side of the diagonal.
    Schroeder,
    /// A level step and one on either side of it, from a line back to it.
    Trinomial,
    /// The same on one side of the line.
    Motzkin,
}

/// The n-th of some numbers.
#[derive(Clone, Copy, Debug)]
pub struct ThreeTerm {
    pub numbers: Numbers,
    pub n: u64,
}

impl ThreeTerm {
    pub fn of(problem: &Problem) -> Option<Self> {
        let term = Self::on_square(problem).or_else(|| Self::along_line(problem.model))?;
        term.is_within_reach(problem.arithmetic).then_some(term)
    }

    /// Residues must be able to divide by every number up to n + 2.
    pub fn is_within_reach(self, arithmetic: Arithmetic) -> bool {
        self.n <= MOST_TERMS
            && arithmetic
                .binomials()
                .is_none_or(|all| all.is_prime_above(self.n + 2))
    }

    fn on_square(problem: &Problem) -> Option<Self> {
        let region = problem.region(&[Rule::Edge, Rule::DiagonalSteps])?;
        let Point { x: n, y: m } = region.target;
        let numbers = match region.rules().has(Rule::Edge) {
            false => Numbers::Delannoy,
            true if region.low == 0 || region.high == 0 => Numbers::Schroeder,
            true => return None,
        };
        (region.diagonal_steps && n == m).then_some(Self { numbers, n })
    }

    /// The level step is the mean of the other two, and no half-space but a floor cuts into the paths.
    fn along_line(model: &Normal) -> Option<Self> {
        let is_plain =
            model.is_memoryless() && model.domain.walls.is_empty() && !model.steps.has_rays();
        let mut steps = (is_plain && model.steps.moves().len() == 3)
            .then(|| Vec::from_iter(model.steps.vectors()))?;
        steps.sort_unstable();
        let [first, level, last] = steps.try_into().ok()?;
        let (start, target) = (model.only_start()?, model.only_target()?);
        let way = &target - &start;
        if first + last != level + level || way.independent_axes(level).is_some() {
            return None;
        }
        first.independent_axes(last)?;
        let axis = level.iter().position(|&value| value != 0)?;
        let n = u64::try_from(way[axis] / level[axis])
            .ok()
            .filter(|_| way[axis] % level[axis] == 0)?;
        let sides = Vec::from_iter(model.domain.all_half_spaces());
        // On each side, paths keep to the triangle between their ends and the point half way along a step.
        let spares = |up: &Vector| {
            sides.iter().all(|side| {
                let to_peak = side.normal.dot(up).saturating_mul(n.into());
                side.allows(&start)
                    && side.allows(&target)
                    && side.value(&start).saturating_add(to_peak >> 1) >= 0
            })
        };
        let is_floor = |side: &HalfSpace, up: &Vector| {
            side.normal.dot(level) == 0 && (0..side.normal.dot(up)).contains(&side.value(&start))
        };
        let numbers = match [first, last]
            .into_iter()
            .find(|up| sides.iter().any(|side| is_floor(side, up)))
        {
            Some(up) => spares(up).then_some(Numbers::Motzkin)?,
            None => (spares(first) && spares(last)).then_some(Numbers::Trinomial)?,
        };
        Some(Self { numbers, n })
    }
}

impl Solver for ThreeTerm {
    fn price(&self, arithmetic: Arithmetic) -> Price {
        let workload = Workload {
            // On average a term has half the digits of the last.
            ratios: self.n as f64 / 2.0,
            products: self.n as f64 * RESIDUE_PRODUCTS,
            stored: 3.0,
            ..Workload::default()
        };
        // A plain square of this side has as many digits.
        let side = match self.numbers {
            Numbers::Delannoy | Numbers::Schroeder => self.n + self.n / 3,
            Numbers::Trinomial | Numbers::Motzkin => self.n - self.n / 5,
        };
        arithmetic.plain_price(&workload, Point { x: side, y: side })
    }

    fn counts<A: BinomialRing>(&self, arithmetic: &A) -> Counted<Vec<A::Value>> {
        let mut stepper = Stepper::new(self.numbers, arithmetic);
        Ok(vec![stepper.term(self.n, arithmetic)?.clone()])
    }

    fn explain(&self) -> String {
        "recurrence: the count is a term of a sequence in which each follows from two before it"
            .to_owned()
    }
}

impl Numbers {
    /// How term n, from 2 on, follows from the one before it and the one before that.
    fn combination(self, n: u64) -> Combination {
        let signed = n as i64;
        let (factors, divisor) = match self {
            Self::Delannoy => ([6 * signed - 3, 1 - signed], n),
            Self::Schroeder => ([6 * signed - 3, 2 - signed], n + 1),
            Self::Trinomial => ([2 * signed - 1, 3 * signed - 3], n),
            Self::Motzkin => ([2 * signed + 1, 3 * signed - 3], n + 2),
        };
        Combination { factors, divisor }
    }
}

/// Goes through the terms in order.
pub struct Stepper<T> {
    pub numbers: Numbers,
    /// The index of the first of the two terms.
    pub n: u64,
    terms: [T; 2],
    /// The next combinations, last first, as the arithmetic has prepared them.
    coming: Vec<Combination>,
}

impl<T: Clone> Stepper<T> {
    pub fn new<A: BinomialRing<Value = T>>(numbers: Numbers, arithmetic: &A) -> Self {
        let second = match numbers {
            Numbers::Delannoy => 3,
            Numbers::Schroeder => 2,
            Numbers::Trinomial | Numbers::Motzkin => 1,
        };
        Self {
            numbers,
            n: 0,
            terms: [1, second].map(|term| arithmetic.small(term)),
            coming: Vec::new(),
        }
    }

    /// Goes on to a term that is not before the last one asked for.
    pub fn term<A: BinomialRing<Value = T>>(&mut self, n: u64, arithmetic: &A) -> Counted<&T> {
        while self.n + 1 < n {
            if self.coming.is_empty() {
                let batch = (self.n + 2..self.n + 2 + BATCH).rev();
                self.coming = batch.map(|n| self.numbers.combination(n)).collect();
                arithmetic.prepare_combinations(&mut self.coming);
            }
            let combination = self.coming.pop().expect("the term is within reach");
            let next = arithmetic.combine(combination, [&self.terms[1], &self.terms[0]])?;
            self.terms.swap(0, 1);
            (self.terms[1], self.n) = (next, self.n + 1);
        }
        Ok(&self.terms[(n - self.n) as usize])
    }
}
