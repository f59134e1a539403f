//! Each order of the sweep, called directly.

use latpath_arith::Work;
use latpath_arith::modular::Ring;
use num_bigint::BigUint;

use super::{Setup, Sweep};
use crate::course::Course;
use crate::listed::Question;
use crate::reference::{MODULI, Random, Rules};
use crate::rules::Board;

/// Checks a board that is one side, and returns how many orders applied.
fn check(
    board: &Board,
    expected: &[BigUint],
    modulus: u64,
    context: &dyn std::fmt::Debug,
) -> usize {
    let (course, goal) = Course::of(board).unwrap();
    let Some(setup) = Setup::new(&course, std::slice::from_ref(&goal)).unwrap() else {
        assert!(
            expected.iter().all(|count| *count == BigUint::ZERO),
            "{context:?}"
        );
        return 0;
    };
    let counts = |ring| {
        Sweep::in_each_order(&setup, ring).map(|sweep| sweep.counts(&Work::default()).unwrap())
    };
    for (exact, modular) in counts(None).zip(counts(Some(Ring::new(modulus)))) {
        assert_eq!(goal.trimmed(&exact), expected, "{context:?}");
        let pairs = exact.iter().zip(&modular);
        assert!(
            pairs
                .into_iter()
                .all(|(exact, modular)| exact % modulus == modular % modulus),
            "{context:?}"
        );
    }
    Sweep::in_each_order(&setup, None).count()
}

#[test]
fn both_orders_match_the_listed_paths() {
    let (mut random, mut in_both) = (Random::new(30), 0);
    for index in 0..3000 {
        let question = Question {
            no_cross: false,
            complement: false,
            ..Question::random(&mut random, index % 3 > 0)
        };
        let modulus = MODULI[index % MODULI.len()];
        in_both +=
            usize::from(check(&question.board(), &question.counts(), modulus, &question) == 2);
    }
    assert!(in_both > 1500, "{in_both}");
}

#[test]
fn both_orders_match_the_recurrence_over_many_limbs() {
    let mut random = Random::new(31);
    for index in 0..60 {
        let rules = Rules {
            no_cross: false,
            ..Rules::random(&mut random, 220)
        };
        check(
            &rules.board(),
            &[rules.count()],
            MODULI[index % MODULI.len()],
            &rules,
        );
    }
}
