//! The fast methods for steps, ends and statistics against the sweep, and questions of extreme size.

use latpath::{BigUint, Board, Error, Modulus, Options, Probability, Sequence, Span, Statistic};

use crate::listed::pick;
use crate::reference::{MODULI, Random, residue};

const FAR: i64 = Board::MAX_SIDE as i64;

fn stat(text: &str) -> Statistic {
    text.parse().unwrap()
}

fn plane(steps: &str) -> Board {
    Board::plane().steps(steps.parse().unwrap())
}

fn keep(board: Board, condition: &str) -> Board {
    board.keep(condition.parse().unwrap())
}

fn explain(board: &Board, modulus: u64) -> String {
    let modulus = Modulus::new(modulus).unwrap();
    board
        .plan_mod(&modulus, &Options::new())
        .unwrap()
        .to_string()
}

/// No point meets this condition, but it leaves the planner nothing but the sweep.
fn by_sweep(board: &Board) -> Vec<BigUint> {
    let plan = board
        .clone()
        .avoid(stat("at x+y%1=1"))
        .plan(&Options::new())
        .unwrap();
    assert!(
        ["sweep", "no path"]
            .iter()
            .any(|name| plan.to_string().starts_with(name)),
        "{plan}"
    );
    plan.counts().unwrap()
}

/// Compares random boards with the sweep. Many must take the method, and some that have one more rule
/// must not.
fn check(reason: &str, draw: impl Fn(&mut Random, i64, i64) -> Board) {
    let (mut random, mut uses) = (Random::new(40), 0);
    for index in 0..150 {
        let [n, m] = [0; 2].map(|_| random.between(0, if index % 5 == 0 { 45 } else { 9 }));
        let mut board = draw(&mut random, n, m);
        if index % 4 == 3 {
            let (x, y) = (random.between(0, n), random.between(0, m));
            board = pick(
                &mut random,
                &[
                    board.clone().block(x as u64, y as u64),
                    board.clone().band(y - m..),
                    board.clone().no_cross(),
                    board
                        .clone()
                        .length(..=n + m - 1 + x.max((n + m == 0).into())),
                ],
            );
        }
        let expected = by_sweep(&board);
        assert_eq!(board.counts().unwrap(), expected, "{board:?}");
        for value in [7, 1_000_000_007, MODULI[index % MODULI.len()]] {
            let found = board
                .plan_mod(&Modulus::new(value).unwrap(), &Options::new())
                .unwrap()
                .counts()
                .unwrap();
            let mut residues: Vec<u64> =
                expected.iter().map(|count| residue(count, value)).collect();
            assert!(residues.drain(found.len()..).all(|residue| residue == 0));
            assert_eq!(found, residues, "{value} {board:?}");
        }
        uses += usize::from(explain(&board, 7).contains(reason));
    }
    assert!((15..140).contains(&uses), "{reason}: {uses}");
}

fn some_values(random: &mut Random, most: i64) -> Span {
    let (low, more) = (random.between(0, most + 1), random.between(0, most + 3));
    pick(
        random,
        &[
            low.into(),
            (low..).into(),
            (..=low).into(),
            (low..=low + more).into(),
        ],
    )
}

fn within(random: &mut Random, side: i64) -> Span {
    let [a, b] = [0; 2].map(|_| random.between(0, side));
    pick(
        random,
        &[(a.min(b)..=a.max(b)).into(), (a..).into(), (..=a).into()],
    )
}

#[test]
fn rectangles_of_ends() {
    check("rectangle of ends", |random, n, m| {
        let board = Board::new(n as u64, m as u64).target(within(random, n), within(random, m));
        if random.one_in(2) {
            board.start(within(random, n), within(random, m))
        } else {
            board
        }
    });
}

#[test]
fn one_rectangle() {
    check("one rectangle", |random, n, m| {
        let (x, y) = (random.between(0, n + 2), random.between(0, m + 2));
        let board = Board::new(n as u64 + 12, m as u64 + 12).start(random.between(0, 1), 0);
        board.block_area(x..=x + random.between(7, 14), y..=y + random.between(7, 14))
    });
}

#[test]
fn area_and_turns() {
    for (name, reason) in [("area", "Gaussian"), ("turns", "runs")] {
        check(reason, |random, n, m| {
            let (n, m) = (n.min(20), m.min(20));
            let values = some_values(random, if name == "area" { n * m } else { n + m });
            let (n, m) = (n as u64 + 25, m as u64 + 25);
            let board = Board::new(n.max(45), m.max(45)).target(n as i64 - 25, m as i64 - 25);
            match random.between(0, 2) {
                0 => board.by(stat(name)),
                1 => board.by(stat(name)).values(values),
                _ => board.where_in(stat(name), values),
            }
        });
    }
}

#[test]
fn weights_by_area_of_every_order() {
    check("q-binomial", |random, n, m| {
        let base = pick(random, &[0, 1, 2, 3, 6, 7, 8, 1_000_000_006]);
        Board::new(n as u64, m as u64).weight(stat("area"), base)
    });
}

#[test]
fn waypoints_and_other_bases() {
    check("legs between", |random, n, m| {
        let board = Board::new(n as u64, m as u64).via(n / 2, m / 3);
        board.via(random.between(0, n), random.between(0, m))
    });
    check("reflection", |random, n, m| {
        let board = Board::new((n + m) as u64, 99).steps("U=1,1 D=1,-1".parse().unwrap());
        board
            .start(0, random.between(0, 3))
            .target(n + m, random.between(0, 5))
    });
}

#[test]
fn released_boards_in_new_words_keep_their_method() {
    let (n, prime) = (1_000_000, 1_000_000_007);
    let square = || Board::new(n as u64, n as u64);
    let released = explain(&square().band(0..), prime);
    for board in [
        keep(square(), "x>=y"),
        keep(square(), "2y<2x+1, y<=5x").steps("D=1,0 R=0,1".parse().unwrap()),
        keep(plane("U=1,1 D=1,-1"), "y>=0").target(2 * n, 0),
        keep(plane("U=1,1 D=1,-1 Z=1e18,0"), "y>=7")
            .start(-n, 7)
            .target(n, 7)
            .length(2 * n),
    ] {
        assert_eq!(explain(&board, prime), released);
    }
    let dyck = |n| keep(plane("U=1,1 D=1,-1"), "y>=0").target(n as i64, 0);
    let sequence = Sequence::new(0..=40_000, dyck, None, &Options::new()).unwrap();
    assert!(sequence.to_string().starts_with("ratio"), "{sequence}");
}

#[test]
fn far_ends_long_steps_and_huge_coefficients_do_not_overflow() {
    let motzkin = |scale: i64| plane(&format!("{scale},{scale} {scale},0 {scale},-{scale}"));
    let nearly_diagonal = "1e18y <= 999999999999999999x";
    for (board, expected) in [
        (
            keep(motzkin(1), "y>=-1e18")
                .start(FAR - 6, -FAR)
                .target(FAR, -FAR),
            51u32,
        ),
        (
            keep(motzkin(FAR / 4), "y>=0")
                .start(-FAR, 0)
                .target(FAR / 2, 0),
            51,
        ),
        (
            Board::new(FAR as u64, FAR as u64)
                .diagonal_steps()
                .target(3, ..=3),
            96,
        ),
        // Strictly below the diagonal after the start: the ballot number (7 − 4) / 11 · C(11, 4).
        (keep(Board::new(7, 4), nearly_diagonal), 90),
        (
            keep(Board::new(7, 4), nearly_diagonal).avoid(stat("at x=1e18y+99")),
            90,
        ),
        // Each of three steps twice.
        (
            plane("1000000007,0 0,1000000009 999983,1000003").target(2_001_999_980, 2_002_000_024),
            90,
        ),
        (
            plane("1,0 0,1 1,1")
                .start(0, FAR - 2)
                .start(FAR - 2, 0)
                .target(2, FAR)
                .target(FAR, 2),
            26,
        ),
        (plane("1e18,0 -1e18,0 0,1").target(0, 1).length(3), 6),
        (
            Board::new(3, 3)
                .block_area(i64::MIN..=i64::MAX - 1, 1)
                .steps("1,0 0,2 0,1".parse().unwrap()),
            10,
        ),
    ] {
        assert_eq!(board.count(), Ok(expected.into()), "{board:?}");
    }
    for board in [
        plane("1,0 0,1").target(FAR + 1, 0),
        plane("1,0 0,1").start(i64::MIN + 1, 0).target(0, 0),
        plane("1e18,0 -1e18,0 0,1").target(0, 0).length(100),
        plane("1,0 -1,0 0,1").target(0, 0).length(FAR),
        Board::new(FAR as u64, FAR as u64).by(stat("area")),
        Board::new(3, 3).by(stat("DR")).values(0..=FAR),
        Board::new(1000, 1000).weight(stat("area"), u64::MAX),
    ] {
        assert!(
            matches!(board.count(), Err(Error::TooLarge(_))),
            "{board:?}"
        );
    }
    assert!(matches!(
        "D.{40}".parse::<Statistic>(),
        Err(Error::TooLarge(_))
    ));
}

#[test]
fn words_never_wrap_under_the_new_rules() {
    // C(130, 65) fits in 128 bits, but these do not.
    let lattice = |n| Board::new(n, n).count().unwrap();
    let everywhere = Board::new(65, 65).target(.., ..);
    assert_eq!(everywhere.count(), Ok(lattice(66) - 1u8));
    let mean_area = lattice(65) * (65u32 * 65) / 2u8;
    assert_eq!(
        Board::new(65, 65).total(stat("area")).count(),
        Ok(mean_area)
    );
    let twins = Board::new(65, 65).steps("1,0 1,0 0,1".parse().unwrap());
    assert_eq!(twins.count(), Ok(lattice(65) << 65));
}

#[test]
fn counts_by_value_sum_to_the_count_and_their_moment_is_the_total() {
    let motzkin = keep(plane("U=1,1 H=1,0 D=1,-1"), "y>=0").target(70, 0);
    let walled = Board::new(40, 35).knight(9, 9).no_cross().diagonal_steps();
    for (board, statistics) in [
        (
            motzkin.avoid(stat("UHD")),
            ["UD", "H at y%2=1", "area", "D$|^U"],
        ),
        (
            walled.weight(stat("X"), 3),
            ["turns", "at x=y", "area", "DD|RR"],
        ),
    ] {
        for statistic in statistics.map(stat) {
            let counts = board.clone().by(statistic.clone()).counts().unwrap();
            assert_eq!(board.count(), Ok(counts.iter().sum()));
            let moment = (0u32..)
                .zip(&counts)
                .map(|(value, count)| count * value)
                .sum();
            assert_eq!(board.clone().total(statistic).count(), Ok(moment));
        }
    }
}

#[test]
fn probabilities_are_rounded_half_to_even() {
    let ten = |power: u32| BigUint::from(10u8).pow(power);
    for (count, free, expected) in [
        (0u8.into(), ten(3), "0"),
        (ten(3), ten(3), "1"),
        (1u8.into(), ten(1), "1.0000000000000000e-1"),
        (2u8.into(), 3u8.into(), "6.6666666666666667e-1"),
        (ten(17) + 5u8, ten(18), "1.0000000000000000e-1"),
        (ten(17) + 15u8, ten(18), "1.0000000000000002e-1"),
        (ten(18) + 51u8, ten(19), "1.0000000000000001e-1"),
        (ten(17) - 1u8, ten(17), "9.9999999999999999e-1"),
        (ten(30) - 1u8, ten(30), "1.0000000000000000e0"),
        (1u8.into(), ten(5000) * 8u8, "1.2500000000000000e-5001"),
    ] {
        assert_eq!(Probability::new(count, free).unwrap().to_string(), expected);
    }
    let unreachable = plane("1,1 1,-1").target(3, 0).probability(&Options::new());
    assert!(matches!(unreachable, Err(Error::Invalid(_))));
}
