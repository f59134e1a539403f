//! Each order of the sweep, called directly.

use latpath_arith::modular::Ring;
use latpath_arith::{BINARY, Work};
use num_bigint::BigUint;

use super::{Powers, Setup, Sweep};
use crate::arithmetic::{Exact, Residues};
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

#[test]
fn leaps_along_a_strip_match_the_sweep() {
    let (mut random, work) = (Random::new(32), Work::default());
    let strips = [
        ("1,0 0,1 1,1 1,2 2,1", "-3<=x-y<=4", (1, 1)),
        ("1,1 1,-1", "0<=y<=5", (2, 0)),
        ("1,2 1,1 1,-1 1,-2 3,0", "-1<=y<=4", (1, 0)),
        ("1,0 0,1", "-7<2x-3y<6", (3, 2)),
        ("1,2 2,1 3,3", "-6<=2x-2y<=7, 3x>=y", (3, 3)),
        ("1,0 0,1 -1,2", "0<=x<=3", (0, 1)),
    ];
    let mut with_paths = 0;
    for index in 0..150 {
        let (steps, kept, (x, y)) = strips[index % strips.len()];
        let mut along = |least| {
            let times = random.between(least, 150);
            (
                times * x + random.between(0, 2),
                times * y + random.between(0, 2),
            )
        };
        let (target, start) = (along(100), along(0));
        let mut board = Board::plane()
            .steps(steps.parse().unwrap())
            .keep(kept.parse().unwrap());
        board = board.start(0, 0).target(target.0..=target.0 + 1, target.1);
        for (x, y) in (0..index % 5).map(|_| along(0)) {
            board = board.block_area(x..=x + index as i64 % 2, y);
        }
        board = match index % 7 {
            0 => board.start(start.0, start.1),
            1 => board.avoid("ABA".parse().unwrap()),
            2 => board
                .weight("AB|B$".parse().unwrap(), 3)
                .total("A".parse().unwrap()),
            3 => board.where_in("BB".parse().unwrap(), 2..),
            _ => board,
        };
        let (course, goal) = Course::of(&board).unwrap();
        let Some(setup) = Setup::new(&course, &[goal]).unwrap() else {
            continue;
        };
        let expected = Sweep::new(setup.clone(), None)
            .counts(&work)
            .unwrap()
            .remove(0);
        let powers = Powers::new(&setup, false).unwrap();
        let ring = Ring::new(MODULI[index % MODULI.len()]);
        let residue = powers.count(&Residues::without_binomials(ring, &work));
        assert_eq!(residue, Ok(ring.reduce_big(&expected)), "{board:?}");
        if index % 7 > 3 {
            assert_eq!(
                BigUint::from(&powers.count(&Exact::<BINARY>(&work)).unwrap()),
                expected
            );
        }
        with_paths += usize::from(expected != BigUint::ZERO);
    }
    assert!(with_paths > 80, "{with_paths}");
}
