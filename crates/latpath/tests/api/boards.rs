use std::ops::Bound;

use latpath::{BigUint, Board, Error, Grid, Modulus};

use crate::reference::{MODULI, Random, Rules, residue};

#[test]
fn the_planner_matches_the_recurrence_on_mixed_rules() {
    let mut random = Random::new(1);
    let moduli = MODULI.map(|value| Modulus::new(value).unwrap());
    for (boards, side) in [(1500, 12), (400, 90), (60, 220)] {
        let mut with_paths = 0;
        for _ in 0..boards {
            let rules = Rules::random(&mut random, side);
            let (board, expected) = (rules.board(), rules.count());
            with_paths += usize::from(expected != BigUint::ZERO);
            assert_eq!(board.count_decimal(), Ok(expected.to_string()), "{rules:?}");
            assert_eq!(board.count().as_ref(), Ok(&expected), "{rules:?}");
            for modulus in &moduli {
                let expected = residue(&expected, modulus.get());
                assert_eq!(
                    board.count_mod(modulus),
                    Ok(expected),
                    "{modulus:?} {rules:?}"
                );
            }
        }
        assert!(3 * with_paths > 2 * boards, "{with_paths} of {boards}");
    }
}

#[test]
fn dead_ends_may_pass_128_bits_while_the_answer_is_1() {
    // Walls fence off all but the first column and the last row.
    let fence = (1..100).flat_map(|along| [(along, 1), (99, along + 1)]);
    for as_grid in [false, true] {
        let rules = Rules {
            n: 100,
            m: 100,
            blocks: fence.clone().collect(),
            as_grid,
            ..Rules::default()
        };
        assert!(rules.table()[98][100].bits() > 128);
        assert_eq!(rules.board().count(), Ok(BigUint::ONE));
    }
}

#[test]
fn bands_have_rusts_meaning_and_repeated_rules_intersect() {
    let count = |board: Board| board.count_decimal().unwrap();
    let board = || Board::new(5, 5);
    assert_eq!(count(board().band(..)), "252");
    assert_eq!(count(board().band(0..=2)), "16");
    assert_eq!(count(board().band(0..3)), "16");
    assert_eq!(
        count(board().band((Bound::Excluded(-1), Bound::Unbounded))),
        "42"
    );
    assert_eq!(count(board().band(i64::MIN..=i64::MAX)), "252");
    assert_eq!(count(board().band(..0).band(1..)), "0");
    let below = (0..6).map(|x| (i64::MIN, x));
    let above = (0..6).map(|x| (x - 2, i64::MAX));
    assert_eq!(count(board().bounds(below).bounds(above)), "16");
    assert_eq!(
        count(Board::new(2, 2).bounds([(0, 2), (2, 1), (0, 2)])),
        "0"
    );
}

#[test]
fn senseless_rules_are_invalid() {
    let board = || Board::new(8, 6);
    let (low, high) = (3, 2);
    for (board, message) in [
        (
            board().block(9, 2),
            "point (9, 2) is off the board: x must be 0 to 8",
        ),
        (
            board().block(2, 7),
            "point (2, 7) is off the board: y must be 0 to 6",
        ),
        (
            board().band(low..=high),
            "the band from 3 to 2 is empty: its low end is above its high end",
        ),
        (
            board().bounds([(0, 6)]),
            "the board has 9 rows, but there are bounds for 1",
        ),
        (Board::from_grid(Grid::new()), "the grid has no rows"),
    ] {
        let error = board.count().unwrap_err();
        assert!(matches!(error, Error::Invalid(_)));
        assert_eq!(error.to_string(), message);
    }
    let mut grid = Grid::new();
    assert!(grid.push_row(&[]).is_err() && grid.push_row(&[false; 3]).is_ok());
    assert!(grid.push_row(&[false; 2]).is_err() && grid.rows() == 1);
}
