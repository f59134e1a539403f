//! Makes a failing case smaller, one greedy cut at a time.

use crate::case::Case;
use crate::problem::Problem;
use crate::shrinker::{FEW_ITEMS, FEW_PIECES, MOST_PIECES, Shrinker};

/// `fails` returns `None` to stop. Each case for which it returns `true` is smaller than the last.
pub fn shrink(problem: &dyn Problem, case: Case, mut fails: impl FnMut(&Case) -> Option<bool>) {
    let mut shrinker = Shrinker::new(case, &mut fails);
    loop {
        let before = shrinker.case().clone();
        if round(problem, &mut shrinker).is_none() || *shrinker.case() == before {
            return;
        }
    }
}

fn round(problem: &dyn Problem, shrinker: &mut Shrinker) -> Option<()> {
    drop_items(shrinker, FEW_PIECES)?;
    for index in 0..shrinker.case().head.len() {
        shrinker.lower(&|case| case.head[index], &|case, by| {
            problem.lowered(case, index, by)
        })?;
    }
    drop_items(shrinker, MOST_PIECES)?;
    let items = Some(shrinker.case().items.len()).filter(|&items| items <= FEW_ITEMS);
    for (item, side) in (0..2 * items.unwrap_or(0)).map(|number| (number / 2, number % 2)) {
        shrinker.lower(&|case| case.items[item][side], &|case, by| {
            let mut case = case.clone();
            case.items[item][side] -= by;
            vec![case]
        })?;
    }
    problem.cut_record(shrinker)
}

fn drop_items(shrinker: &mut Shrinker, most_pieces: usize) -> Option<()> {
    shrinker.drop_pieces(most_pieces, &|case| case.items.len(), &|case, piece| {
        let mut shorter = case.clone();
        shorter.items.drain(piece);
        vec![shorter]
    })
}
