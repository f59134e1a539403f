//! Finds the size, or the answer, at which failures begin.

use super::examiner::Outcome;
use crate::lessons::Size;

/// Below these, a fault only needs room to show, and says nothing about an array or a type.
const LEAST_SIZE: u64 = 10;
const LEAST_ANSWER: u128 = 1000;

pub enum Threshold {
    /// Every failing input has one of these sizes at `begins` or more, one just below passes, and
    /// some fail at the next size too.
    Size { sizes: Vec<Size>, begins: u64 },
    /// The first failures are at this size, but those on both sides of it pass.
    Isolated { sizes: Vec<Size>, at: u64 },
    /// Every answer up to `last_right` was right, and every one from `first_wrong` on was wrong.
    Answer { last_right: u128, first_wrong: u128 },
}

/// `is_exact` says that answers are not reduced, so that a larger one needs a wider type.
pub fn find(outcomes: &[Outcome], is_exact: bool) -> Option<Threshold> {
    let (passed, failed): (Vec<_>, Vec<_>) =
        (outcomes.iter()).partition(|outcome| outcome.has_right_numbers);
    let by_answer = by_answer(&passed, &failed).filter(|_| is_exact);
    match first_failing_size(outcomes).and_then(|begins| by_size(begins, &passed, &failed)) {
        // Inputs of that size pass too where their answers are small, so size is not the point.
        Some(Threshold::Size { sizes, begins })
            if by_answer.is_some() && passed.iter().any(|ok| largest(ok, &sizes) >= begins) =>
        {
            by_answer
        }
        Some(Threshold::Isolated { .. }) if by_answer.is_some() => by_answer,
        by_size => by_size.or(by_answer),
    }
}

/// The size that every failing input has, if that is large enough to be of note.
pub fn first_failing_size(outcomes: &[Outcome]) -> Option<u64> {
    let failed = outcomes.iter().filter(|outcome| !outcome.has_right_numbers);
    let each = failed.map(|bad| bad.sizes.iter().map(|&(_, value)| value).max());
    each.min()?.filter(|&size| size >= LEAST_SIZE)
}

fn by_answer(passed: &[&Outcome], failed: &[&Outcome]) -> Option<Threshold> {
    let last_right = passed.iter().map(|ok| ok.largest_answer).max()?;
    let first_wrong = failed.iter().map(|bad| bad.largest_answer).min()?;
    (LEAST_ANSWER <= last_right && last_right < first_wrong && first_wrong < u128::MAX).then_some(
        Threshold::Answer {
            last_right,
            first_wrong,
        },
    )
}

fn by_size(begins: u64, passed: &[&Outcome], failed: &[&Outcome]) -> Option<Threshold> {
    let all = Vec::from_iter(failed.first()?.sizes.iter().map(|&(size, _)| size));
    let least = |sizes: &[Size]| failed.iter().map(|bad| largest(bad, sizes)).min();
    // As few sizes as hold every failure.
    let mut sizes = all.clone();
    for size in all.iter().rev() {
        let rest = Vec::from_iter(sizes.iter().copied().filter(|other| other != size));
        if least(&rest) == Some(begins) {
            sizes = rest;
        }
    }
    let is_sharp = passed.iter().any(|ok| largest(ok, &sizes) == begins - 1);
    let next = |outcomes: &[&Outcome]| {
        outcomes
            .iter()
            .map(|each| largest(each, &sizes))
            .filter(|&size| size > begins)
            .min()
    };
    match next(passed).filter(|&passing| next(failed).is_none_or(|failing| passing < failing)) {
        _ if !is_sharp => None,
        None => Some(Threshold::Size { sizes, begins }),
        Some(passing) => {
            (passing == begins + 1).then_some(Threshold::Isolated { sizes, at: begins })
        }
    }
}

fn largest(outcome: &Outcome, sizes: &[Size]) -> u64 {
    let chosen = (outcome.sizes.iter()).filter(|(size, _)| sizes.contains(size));
    chosen.map(|&(_, value)| value).max().unwrap_or(0)
}
