use std::ops::ControlFlow;
use std::sync::{Arc, Mutex};

use latpath::{Board, Error, Modulus, Options};

const MAX: u64 = Board::MAX_SIDE;

#[test]
fn hopeless_counts_are_too_large() {
    let prime = Modulus::new((1 << 61) - 1).unwrap();
    let boards = [
        Board::new(MAX + 1, 0),
        Board::new(u64::MAX, u64::MAX),
        Board::new(MAX, MAX).no_cross(),
        Board::new(MAX, MAX)
            .band(-5..=5)
            .diagonal_steps()
            .knight(9, 9),
    ];
    for board in boards {
        assert!(matches!(board.count(), Err(Error::TooLarge(_))));
        assert!(matches!(board.count_mod(&prime), Err(Error::TooLarge(_))));
    }
    assert!(matches!(
        prime.binomial(MAX, MAX / 2),
        Err(Error::TooLarge(_))
    ));
    assert!(matches!(prime.catalan(u64::MAX), Err(Error::TooLarge(_))));
    let forced = Board::new(MAX, MAX).plan(&Options::new().unlimited());
    assert!(
        forced
            .unwrap_err()
            .to_string()
            .ends_with("than the system grants")
    );
}

#[test]
fn a_memory_limit_refuses_or_picks_a_leaner_way() {
    let lean = Options::new().memory_limit(1 << 20);
    assert!(matches!(
        Board::new(10_000_000, 10_000_000).plan(&lean),
        Err(Error::TooLarge(_))
    ));
    let board = Board::new(200_000, 200_000).knight(5000, 6000);
    let count = |options| {
        board
            .plan_mod(&Modulus::new(1_000_000_007)?, options)?
            .count()
    };
    assert_eq!(count(&lean).unwrap(), count(&Options::new()).unwrap());
}

#[test]
fn progress_rises_and_can_cancel_every_method() {
    let prime = Modulus::new(998_244_353).unwrap();
    let walls = (1..3000).map(|i| (i * 300, i * 301));
    let staircase = (0..=60_000).map(|x| (0, x / 2 * 2));
    let cases = [
        (Board::new(2_000_000, 2_000_000), None),
        (Board::new(6000, 6000).diagonal_steps(), None),
        (
            Board::new(900, 900).bounds((0..=900).map(|x| (x / 3, 900))),
            None,
        ),
        (Board::new(30_000_000, 30_000_000), Some(&prime)),
        (Board::new(1_000_000, 1_000_000).blocks(walls), Some(&prime)),
        (
            Board::new(60_000, 60_000).bounds(staircase.clone()),
            Some(&prime),
        ),
        (
            Board::new(60_000, 60_000).bounds(staircase).block(9, 3),
            Some(&prime),
        ),
    ];
    for (board, modulus) in cases {
        let seen = Arc::new(Mutex::new(Vec::new()));
        let log = Arc::clone(&seen);
        let options = Options::new().threads(1).progress(move |done| {
            let mut log = log.lock().unwrap();
            log.push(done);
            if log.len() < 3 {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        });
        let error = match modulus {
            None => board.plan(&options).unwrap().count().err(),
            Some(modulus) => board.plan_mod(modulus, &options).unwrap().count().err(),
        };
        let seen = seen.lock().unwrap();
        assert_eq!(
            (error, seen.len()),
            (Some(Error::Cancelled), 3),
            "{:?}",
            board.size()
        );
        assert!(seen.is_sorted() && seen[0] > 0.0 && seen[2] <= 1.0);
    }
}
