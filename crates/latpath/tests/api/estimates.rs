//! An estimate may be high, but never blind. Work is counted by its progress reports, not timed.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::time::Duration;

use latpath::{Board, Error, Modulus, Options};

use crate::listed::{OPEN, Question, Range, pick};
use crate::reference::Random;

const MAX: i64 = Board::MAX_SIDE as i64;

/// Admits 10 ms of work, and cancels after ten times that: a report comes for each 2 ms of it.
fn metered() -> Options {
    let reports = AtomicU32::new(0);
    let options = Options::new().threads(1);
    (options.time_limit(Duration::from_millis(10))).progress(move |_| {
        match reports.fetch_add(1, Relaxed) < 50 {
            true => ControlFlow::Continue(()),
            false => ControlFlow::Break(()),
        }
    })
}

/// Moves the far ends out, each axis by its own factor, and may lengthen the steps or loosen the length.
fn stretched(mut question: Question, random: &mut Random) -> Question {
    let factor = |random: &mut Random| 10i64.pow(pick(random, &[0, 0, 1, 2, 3, 5, 9, 13, 16]));
    let first = factor(random);
    let (down, right) = (
        first,
        if random.one_in(2) {
            first
        } else {
            factor(random)
        },
    );
    let far = |value: i64, factor: i64| match value.abs() {
        OPEN => value,
        _ => value.saturating_mul(factor).clamp(-MAX, MAX),
    };
    let range = |(low, high): Range, factor| (far(low, factor), far(high, factor));
    let point = |(x, y)| (far(x, down), far(y, right));
    (question.walls, question.bounds) = (None, None);
    question.size = question.size.map(point);
    question.waypoints = question.waypoints.iter().copied().map(point).collect();
    let ends = [
        &mut question.targets,
        &mut question.starts,
        &mut question.blocks,
    ];
    for (index, areas) in ends.into_iter().enumerate() {
        if index == 0 || random.one_in(2) {
            for [x, y] in areas {
                (*x, *y) = (range(*x, down), range(*y, right));
            }
        }
    }
    if random.one_in(3) {
        let long = pick(random, &[(1, 100), (100, 1), (1, right), (down, right)]);
        for (_, (x, y)) in &mut question.steps {
            (*x, *y) = (*x * long.0, *y * long.1);
        }
    }
    question.length = match random.between(0, 3) {
        0 => Some((0, far(100, factor(random)))),
        1 => question
            .length
            .map(|lengths| range(lengths, down.max(right))),
        _ => question.length,
    };
    question
}

#[test]
fn stretched_questions_do_no_more_work_than_their_estimates() {
    let (mut random, prime) = (Random::new(60), Modulus::new(1_000_000_007).unwrap());
    let (mut answered, mut refused) = (0, 0);
    for index in 0..5000 {
        let question = stretched(Question::random(&mut random, index % 2 == 0), &mut random);
        let board = question.board();
        let outcome = match index % 5 {
            0 => board
                .plan(&metered())
                .and_then(|plan| plan.counts())
                .map(drop),
            1 => board.walks(&metered()).map(drop),
            2 => board.survey(&metered()).map(drop),
            _ => (board.plan_mod(&prime, &metered()))
                .and_then(|plan| plan.counts())
                .map(drop),
        };
        match outcome {
            Ok(()) => answered += 1,
            Err(Error::TooLarge(_)) => refused += 1,
            Err(error) => assert_ne!(error, Error::Cancelled, "case {index}: {question:?}"),
        }
    }
    assert!(answered > 1000 && refused > 500, "{answered}, {refused}");
}

#[test]
fn a_loose_length_hides_no_work() {
    let long_steps = Board::new(3000, 300_000).steps("0,100 1,0".parse().unwrap());
    let board = (long_steps.length(..=1_000_000_000)).avoid("BBB".parse().unwrap());
    assert!(matches!(board.plan(&metered()), Err(Error::TooLarge(_))));
    assert!(matches!(board.walks(&metered()), Err(Error::TooLarge(_))));
}

#[test]
fn a_long_step_across_a_strip_is_priced() {
    let board = Board::new(60_000_000_000_000, 2000).steps("2,0 0,2000 2,2000".parse().unwrap());
    let prime = Modulus::new(1_000_000_007).unwrap();
    let outcome = (board
        .avoid("A$".parse().unwrap())
        .plan_mod(&prime, &metered()))
    .and_then(|plan| plan.count());
    assert_ne!(outcome, Err(Error::Cancelled));
}

#[test]
fn starts_that_the_lines_close_cost_nothing() {
    let (strip, seven) = (
        Board::new(MAX as u64, MAX as u64).band(-3..=1),
        Modulus::new(7).unwrap(),
    );
    let count = |board: Board| board.plan_mod(&seven, &metered()).unwrap().count().unwrap();
    let each: u64 = (0..=3).map(|y| count(strip.clone().start(0, y))).sum();
    assert_eq!(count(strip.start(0, ..)), each % 7);
}

#[test]
fn a_fixed_limit_is_told_from_a_cost() {
    let is_cost = |board: Board| match board.plan(&Options::new()) {
        Err(Error::TooLarge(refusal)) => Some(refusal.is_cost()),
        _ => None,
    };
    let with =
        |count: i64, rule: fn(Board, i64) -> Board| (1..=count).fold(Board::new(999, 999), rule);
    let pattern = |board: Board, k| board.avoid(format!("D{{{k}}}R{{99}}").parse().unwrap());
    let slope = |board: Board, k| board.keep(format!("{k}x>=y").parse().unwrap());
    let parallel = |board: Board, k| board.keep(format!("{k}x>={k}y-{k}-1").parse().unwrap());
    let crossing = |board: Board, k| board.start(2 * k, ..).start(.., 2 * k);
    assert_eq!(
        [64, 65].map(|count| is_cost(with(count, pattern))),
        [None, Some(false)]
    );
    assert_eq!(
        [100, 101].map(|count| is_cost(with(count, slope))),
        [None, Some(false)]
    );
    assert_eq!(
        [99, 499].map(|count| is_cost(with(count, crossing))),
        [None, Some(false)]
    );
    assert_eq!(
        with(10_000, parallel).count(),
        Board::new(999, 999).band(-1..).count()
    );
    assert_eq!(is_cost(Board::new(MAX as u64, MAX as u64)), Some(true));
}
