//! Makes a failing case smaller, one greedy cut at a time.

use crate::case::Case;
use crate::problem::Problem;

/// A list is cut into at most this many pieces at once.
const MOST_PIECES: usize = 64;

/// The numbers in the items are lowered only when there are this few.
const FEW_ITEMS: usize = 8;

/// `fails` returns `None` to stop. Each case for which it returns `true` is smaller than the last.
pub fn shrink(problem: &dyn Problem, case: Case, fails: impl FnMut(&Case) -> Option<bool>) {
    let mut shrinker = Shrinker { case, fails };
    loop {
        let before = shrinker.case.clone();
        if shrinker.round(problem).is_none() || shrinker.case == before {
            return;
        }
    }
}

struct Shrinker<F> {
    case: Case,
    fails: F,
}

impl<F: FnMut(&Case) -> Option<bool>> Shrinker<F> {
    fn round(&mut self, problem: &dyn Problem) -> Option<()> {
        self.drop_items(4)?;
        for index in 0..self.case.head.len() {
            self.lower(
                |case| case.head[index],
                |case, by| problem.lowered(case, index, by),
            )?;
        }
        self.drop_items(MOST_PIECES)?;
        let numbers = if self.case.items.len() <= FEW_ITEMS {
            2 * self.case.items.len()
        } else {
            0
        };
        for (item, side) in (0..numbers).map(|number| (number / 2, number % 2)) {
            let lowered = |case: &Case, by| {
                let mut case = case.clone();
                case.items[item][side] -= by;
                vec![case]
            };
            self.lower(|case| case.items[item][side], lowered)?;
        }
        Some(())
    }

    /// Keeps the first candidate that still fails, and says whether there was one.
    fn keep_any(&mut self, candidates: Vec<Case>) -> Option<bool> {
        for candidate in candidates {
            if (self.fails)(&candidate)? {
                self.case = candidate;
                return Some(true);
            }
        }
        Some(false)
    }

    /// Drops the whole list, then halves, then quarters and so on.
    fn drop_items(&mut self, most_pieces: usize) -> Option<()> {
        let mut piece = self.case.items.len();
        while piece > 0 && self.case.items.len().div_ceil(piece) <= most_pieces {
            let mut start = 0;
            while start < self.case.items.len() {
                let mut shorter = self.case.clone();
                shorter
                    .items
                    .drain(start..self.case.items.len().min(start + piece));
                if !self.keep_any(vec![shorter])? {
                    start += piece;
                }
            }
            piece = if piece == 1 { 0 } else { piece.div_ceil(2) };
        }
        Some(())
    }

    /// Lowers one number by ever smaller amounts.
    fn lower(
        &mut self,
        value: impl Fn(&Case) -> u64,
        lowered: impl Fn(&Case, u64) -> Vec<Case>,
    ) -> Option<()> {
        // Most faults show on tiny inputs, which a halving search would take long to reach.
        for tiny in 0..value(&self.case).min(4) {
            if self.keep_any(lowered(&self.case, value(&self.case) - tiny))? {
                return Some(());
            }
        }
        let mut by = value(&self.case) / 2;
        while by > 0 {
            if by > value(&self.case) || !self.keep_any(lowered(&self.case, by))? {
                by /= 2;
            }
        }
        Some(())
    }
}
