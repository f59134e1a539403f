use std::ops::ControlFlow;
use std::sync::{Arc, Mutex};

use latpath::{Board, Error, Modulus, Options, Sequence, Targets};

const MAX: u64 = Board::MAX_SIDE;

#[test]
fn hopeless_counts_are_too_large() {
    let prime = Modulus::new((1 << 61) - 1).unwrap();
    let boards = [
        Board::new(MAX + 1, 0),
        Board::new(u64::MAX, u64::MAX),
        Board::new(MAX, MAX).no_cross(),
        Board::new(MAX, MAX)
            .band(-500_000..=500_000)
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
    let wide_prime = Modulus::new((1 << 61) - 1).unwrap();
    let walls = (1..3000).map(|i| (i * 300, i * 301));
    let staircase = (0..=60_000).map(|x| (0, x / 2 * 2));
    let cases = [
        (Board::new(2_000_000, 2_000_000), None),
        (Board::new(300_000, 300_000).diagonal_steps(), None),
        (
            Board::new(900, 900).bounds((0..=900).map(|x| (x / 3, 900))),
            None,
        ),
        (Board::new(3000, 3000).avoid("DDD".parse().unwrap()), None),
        (
            Board::new(300, 300).band(0..).by("DDR".parse().unwrap()),
            None,
        ),
        (Board::new(200, 200).by("area".parse().unwrap()), None),
        (Board::new(2000, 2000).by("turns".parse().unwrap()), None),
        (
            Board::new(9000, 9000).block_area(3000..4000, 3000..4000),
            None,
        ),
        (
            Board::new(9_000_000, 9_000_000).weight("area".parse().unwrap(), 3),
            Some(&prime),
        ),
        (Board::new(1 << 34, 1 << 34), Some(&wide_prime)),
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
            None => board.plan(&options).unwrap().counts().err(),
            Some(modulus) => board.plan_mod(modulus, &options).unwrap().counts().err(),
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

#[test]
fn estimates_see_through_misleading_boards() {
    let (options, refused) = (Options::new(), |error| {
        matches!(error, Some(Error::TooLarge(_)))
    });
    let prime = Modulus::new((1 << 61) - 1).unwrap();

    // Only the first rows of this column are open.
    let (top, column) = (MAX / 10, MAX / 10 + 60_000);
    let targets = Targets::table(top..=top + 1_000_000, column..=column).unwrap();
    let board = Board::new(top + 1_000_000, column).band(..=0);
    assert!(refused(board.series_mod(&targets, &prime, &options).err()));

    // Each row of a table starts with a fresh count.
    let targets = Targets::table(10_000_000..=10_030_000, 10_000_000..=10_000_001).unwrap();
    assert!(refused(
        Board::new(10_030_000, 10_000_001)
            .series(&targets, &options)
            .err()
    ));
}

#[test]
fn easy_questions_that_look_hard_are_answered() {
    let (options, prime) = (Options::new(), Modulus::new((1 << 61) - 1).unwrap());
    let one = Modulus::new(1).unwrap();
    assert_eq!(Board::new(MAX, MAX).band(-3..=3).count_mod(&one), Ok(0));
    assert_eq!(Board::new(MAX, MAX).band(0..=1).count(), Ok(1u8.into()));
    let far = MAX as i64;
    assert_eq!(
        Board::new(1, MAX).bounds([(0, 0), (far, far)]).count(),
        Ok(0u8.into())
    );
    assert!(
        Board::new(10_000_000_000, 10_000_000_000)
            .plan_mod(&prime, &options)
            .is_ok()
    );

    let mut pairs = vec![(10, 3); 100_000];
    pairs.push((MAX, 3_000_000));
    assert_eq!(prime.binomials(&pairs, &options).unwrap()[..2], [120, 120]);
}

#[test]
fn a_series_grows_the_tables_for_a_count_that_it_did_not_sample() {
    // Only the second term needs binomials, and without tables they would take centuries. It is
    // C(2ᵏ, 2ᵏ⁻¹), which modulo 1024 is the same for all k from 4 on.
    let board = |n| {
        if n == 1 {
            Board::new(1 << 59, 1 << 59)
        } else {
            Board::new(0, 0).block(0, 0)
        }
    };
    let (modulus, mut residues) = (Modulus::new(1024).unwrap(), Vec::new());
    let sequence = Sequence::new(0..=100, board, Some(&modulus), &Options::new()).unwrap();
    let keep = |_, counts: &[String]| {
        residues.extend_from_slice(counts);
        Ok::<_, Error>(())
    };
    sequence.for_each_decimal(keep).unwrap();
    // C(32, 16) is 601080390.
    assert_eq!(residues[..3], ["0", "582", "0"]);
}
