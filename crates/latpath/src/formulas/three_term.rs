//! The sequences in which each term follows from the two before it.

use crate::arithmetic::{Arithmetic, Combination, Counted, Sums, Workload};
use crate::course::{Course, Goal};
use crate::geometry::{Line, Point, Vector};
use crate::region::{Rule, Tightened};

/// Up to here a factor times a limb fits in a word.
const MOST_TERMS: u64 = 1 << 29;

/// The products for each term under a modulus, with its share of an inversion.
const RESIDUE_PRODUCTS: f64 = 6.0;

/// Under a modulus, this many divisors share one inversion.
const BATCH: u64 = 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Series {
    /// `D`, `R` and `X` across a square.
    Delannoy,
    /// The same on one side of the diagonal.
    Schroeder,
    /// A step and two more on either side of it, from a line back to it, and on one side of it.
    Motzkin,
}

/// The n-th term of a series.
#[derive(Clone, Copy, Debug)]
pub struct Term {
    pub series: Series,
    pub n: u64,
}

impl Term {
    pub fn of(course: &Course, goal: &Goal) -> Option<Self> {
        Self::on_square(course, goal).or_else(|| Self::motzkin(course, goal))
    }

    /// Residues must be able to divide by every number up to n + 2.
    pub fn is_within_reach(self, arithmetic: Arithmetic) -> bool {
        self.n <= MOST_TERMS
            && arithmetic
                .binomials()
                .is_none_or(|all| all.is_prime_above(self.n + 2))
    }

    fn on_square(course: &Course, goal: &Goal) -> Option<Self> {
        let (region, _) = Tightened::of(course, goal)?;
        let (rules, Point { x: n, y: m }) = (region.rules(), region.target);
        let series = match rules.has(Rule::Edge) {
            false => Series::Delannoy,
            true if region.low == 0 || region.high == 0 => Series::Schroeder,
            true => return None,
        };
        let suits = region.diagonal_steps && rules.are_among(&[Rule::Edge, Rule::DiagonalSteps]);
        (suits && n == m).then_some(Self { series, n })
    }

    /// The level step is the mean of the other two, and no line but the floor cuts into the paths.
    fn motzkin(course: &Course, goal: &Goal) -> Option<Self> {
        let mut steps: Vec<Vector> = course.steps.vectors().collect();
        steps.sort_unstable();
        let [first, level, last] = steps[..] else {
            return None;
        };
        let (start, target) = (course.only_start()?, goal.only_target()?);
        let terrain = &course.terrain;
        let is_plain = course.has_only_lines() && goal.lengths.is_none();
        if !is_plain || first + last != level + level || first.cross(last) == 0 {
            return None;
        }
        if !terrain.edges.contains(start) || !terrain.edges.contains(target) {
            return None;
        }
        let (way, square) = (target - start, level.dot(level));
        let n = (way.cross(level) == 0 && way.dot(level) % square == 0)
            .then(|| way.dot(level) / square)?;
        let n = u64::try_from(n).ok().filter(|&n| n <= MOST_TERMS)?;
        // Paths keep to the triangle between their ends and the point half way along one outer step.
        let is_floor = |line: &Line, up: Vector| {
            line.normal.dot(level) == 0 && (0..line.normal.dot(up)).contains(&line.value(start))
        };
        let up = [first, last]
            .into_iter()
            .find(|&up| terrain.all_lines().any(|line| is_floor(&line, up)))?;
        let spares_triangle = |line: Line| {
            let to_peak = line.normal.dot(up).saturating_mul(n.into());
            line.allows(start)
                && line.allows(target)
                && line.value(start).saturating_add(to_peak >> 1) >= 0
        };
        let series = Series::Motzkin;
        terrain
            .all_lines()
            .all(spares_triangle)
            .then_some(Self { series, n })
    }

    /// The work of all terms up to this one, and the size of a board with as many digits.
    pub fn workload(self) -> (Workload, Point) {
        let workload = Workload {
            // On average a term has half the digits of the last.
            ratios: self.n as f64 / 2.0,
            products: self.n as f64 * RESIDUE_PRODUCTS,
            stored: 3.0,
            ..Workload::default()
        };
        let side = match self.series {
            Series::Delannoy | Series::Schroeder => self.n + self.n / 3,
            Series::Motzkin => self.n - self.n / 5,
        };
        (workload, Point { x: side, y: side })
    }
}

impl Series {
    /// How term n, from 2 on, follows from the one before it and the one before that.
    fn combination(self, n: u64) -> Combination {
        let signed = n as i64;
        let (factors, divisor) = match self {
            Self::Delannoy => ([6 * signed - 3, 1 - signed], n),
            Self::Schroeder => ([6 * signed - 3, 2 - signed], n + 1),
            Self::Motzkin => ([2 * signed + 1, 3 * signed - 3], n + 2),
        };
        Combination { factors, divisor }
    }
}

/// Goes through the terms of a series.
pub struct Recurrence<T> {
    pub series: Series,
    /// The index of the first of the two terms.
    pub n: u64,
    terms: [T; 2],
    /// The next combinations, last first, as the arithmetic has prepared them.
    coming: Vec<Combination>,
}

impl<T: Clone> Recurrence<T> {
    pub fn new<A: Sums<Value = T>>(series: Series, arithmetic: &A) -> Self {
        let second = match series {
            Series::Delannoy => 3,
            Series::Schroeder => 2,
            Series::Motzkin => 1,
        };
        Self {
            series,
            n: 0,
            terms: [1, second].map(|term| arithmetic.small(term)),
            coming: Vec::new(),
        }
    }

    /// Goes on to a term that is not before the last one asked for.
    pub fn term<A: Sums<Value = T>>(&mut self, n: u64, arithmetic: &A) -> Counted<&T> {
        while self.n + 1 < n {
            if self.coming.is_empty() {
                let batch = (self.n + 2..self.n + 2 + BATCH).rev();
                self.coming = batch.map(|n| self.series.combination(n)).collect();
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
