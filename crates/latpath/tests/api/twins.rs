//! Questions that are simple once they are normalised: each against its answer by another route, and
//! with an estimate that no sweep could have.

use std::time::Duration;

use latpath::{BigUint, Board, Error, Modulus, Options, Sequence};

use crate::spellings::estimate;

const PRIME: u64 = 1_000_000_007;
const MAX: i64 = Board::MAX_SIDE as i64;

fn plane(steps: &str) -> Board {
    Board::plane().steps(steps.parse().unwrap())
}

fn kept(board: Board, condition: &str) -> Board {
    board.keep(condition.parse().unwrap())
}

fn avoiding(board: Board, statistic: &str) -> Board {
    board.avoid(statistic.parse().unwrap())
}

fn quick_count(board: &Board) -> u64 {
    let (options, prime) = (
        Options::new().time_limit(Duration::from_millis(200)),
        Modulus::new(PRIME).unwrap(),
    );
    (board
        .plan_mod(&prime, &options)
        .and_then(|plan| plan.count()))
    .unwrap_or_else(|error| panic!("{error}: {board:?}"))
}

fn power(base: u64, exponent: u64) -> u64 {
    BigUint::from(base)
        .modpow(&exponent.into(), &PRIME.into())
        .try_into()
        .unwrap()
}

#[test]
fn twins_have_one_answer_and_about_one_estimate() {
    let square = |side| Board::new(side, side);
    let on_line = || plane("0,1 0,-1");
    let skew = |left| {
        avoiding(
            kept(plane(&format!("U=1,1 D=1,-1 L={left},-1")), "y>=0"),
            "UL|LU",
        )
    };
    let weighed = |board: Board, letter: &str, base| board.weight(letter.parse().unwrap(), base);
    let election = || Board::new(600_000, 400_000);
    let slope = (0..=20_000).map(|x| (0, 2 * x / 3));
    for (first, second) in [
        (
            kept(on_line(), "y>=0").target(0, 0).length(1_000_000),
            square(500_000).band(0..),
        ),
        (
            on_line().with_size(0, 6).length(MAX),
            kept(plane("1,1 1,-1"), "0<=y<=6").target(MAX, 6),
        ),
        (
            square(30_000).diagonal_steps().length(..=MAX),
            square(30_000).diagonal_steps(),
        ),
        (skew(-1).target(.., 0).length(2000), skew(1).target(2000, 0)),
        (
            weighed(weighed(square(1_000_000), "D", 2), "R", PRIME.div_ceil(2)),
            square(1_000_000),
        ),
        (
            avoiding(election(), "at x<=y"),
            kept(election().start(1, 0), "x>y"),
        ),
        (
            avoiding(election(), "at x=y"),
            kept(election().start(1, 0), "x>y"),
        ),
        (
            election().where_in("at x=9,y=5".parse().unwrap(), 1..),
            election().via(9, 5),
        ),
        (
            avoiding(square(1_000_000).diagonal_steps(), "X"),
            square(1_000_000),
        ),
        (
            square(1_000_000).block_area(5..14, 5..13),
            square(1_000_000).blocks((5..14).flat_map(|x| (5..13).map(move |y| (x, y)))),
        ),
        (
            Board::new(20_000, 13_000).bounds(slope),
            kept(Board::new(20_000, 13_000), "3y<=2x"),
        ),
    ] {
        assert_eq!(quick_count(&first), quick_count(&second), "{first:?}");
        let estimates =
            [&first, &second].map(|board| estimate(board, &Modulus::new(PRIME).unwrap()));
        assert!(
            estimates[0] <= 3.0 * estimates[1],
            "{estimates:?} {first:?}"
        );
    }
}

#[test]
fn free_ends_give_a_power() {
    let anywhere = |steps| plane(steps).target(.., ..);
    assert_eq!(
        quick_count(&anywhere("1,0 0,1").length(MAX)),
        power(2, MAX as u64)
    );
    assert_eq!(
        quick_count(&plane("1,1 1,0 1,-1").target(MAX, ..)),
        power(3, MAX as u64)
    );
    // 1 + 4 + … + 4ⁿ, times 3.
    let sum = quick_count(&anywhere("1,0 0,1 -1,0 0,-1").length(..=MAX));
    assert_eq!((3 * sum + 1) % PRIME, power(4, MAX as u64 + 1));
    let exact = anywhere("2,0 0,3")
        .length(100_000)
        .weight("A".parse().unwrap(), 2)
        .count();
    assert_eq!(exact, Ok(BigUint::from(3u8).pow(100_000)));
}

#[test]
fn knight_walks_of_any_length_are_a_matrix_power() {
    let is_move =
        |from: usize, to: usize| (from / 8).abs_diff(to / 8) * (from % 8).abs_diff(to % 8) == 2;
    let times = |a: &[u64], b: &[u64]| {
        let entry = |at: usize| {
            (0..64).fold(0, |sum, k| {
                (sum + a[at / 64 * 64 + k] * b[k * 64 + at % 64]) % PRIME
            })
        };
        Vec::from_iter((0..64 * 64).map(entry))
    };
    let mut matrix = Vec::from_iter((0..64 * 64).map(|at| u64::from(is_move(at / 64, at % 64))));
    for _ in 0..59 {
        matrix = times(&matrix, &matrix);
    }
    let walks = plane("1,2 2,1 -1,2 -2,1 1,-2 2,-1 -1,-2 -2,-1")
        .with_size(7, 7)
        .length(1 << 59);
    assert_eq!(quick_count(&walks), matrix[63]);
    assert_eq!(
        quick_count(&walks.target(.., ..)),
        matrix[..64].iter().sum::<u64>() % PRIME
    );
}

#[test]
fn a_large_rectangle_and_a_few_blocks_are_no_sweep() {
    let board = |side: i64| {
        let walled =
            Board::new(side as u64, side as u64).block_area(side / 3..side / 2, side / 4..side / 2);
        walled.blocks([
            (3, 3),
            (side as u64 - 9, side as u64 - 5),
            (side as u64 * 2 / 3, 7),
        ])
    };
    let prime = Modulus::new(PRIME).unwrap();
    assert!(estimate(&board(1_000_000), &prime) < 1e9);
    assert_eq!(
        avoiding(board(6000), "at x%1=1").count_mod(&prime),
        Ok(quick_count(&board(6000)))
    );
}

#[test]
fn a_far_sequence_in_a_strip_comes_batch_by_batch() {
    // Motzkin paths on two lines number 2ⁿ⁻¹.
    let (strip, prime) = (
        kept(plane("1,1 1,0 1,-1"), "0<=y<=1"),
        Modulus::new(PRIME).unwrap(),
    );
    let (first, board) = (MAX as u64 / 2, |n| strip.clone().target(n as i64, 0));
    let sequence = Sequence::new(
        first..=first + (1 << 23),
        board,
        Some(&prime),
        &Options::new(),
    )
    .unwrap();
    let mut expected = power(2, first - 1);
    let outcome = sequence.for_each(|n, counts| {
        assert_eq!(counts, [expected.into()], "{n}");
        expected = 2 * expected % PRIME;
        if n < first + 40_000 {
            Ok(())
        } else {
            Err(Error::Cancelled)
        }
    });
    assert_eq!(outcome, Err(Error::Cancelled));
}

#[test]
fn very_many_ends_are_one_sweep() {
    let (side, is_end) = (899, |x: i64, y: i64| (x + y) % 2 == 0 && x % 2 == 0);
    let (mut board, mut row, mut expected) =
        (Board::new(side as u64, side as u64), vec![0; 901], 0);
    for x in 0..=side {
        for y in 0..=side {
            let (starts, ends) = (is_end(x, y), is_end(x + 1, y));
            row[y as usize + 1] =
                (row[y as usize + 1] + row[y as usize] + u64::from(starts)) % PRIME;
            board = if starts { board.start(x, y) } else { board };
            if ends {
                (board, expected) = (board.target(x, y), (expected + row[y as usize + 1]) % PRIME);
            }
        }
    }
    assert_eq!(quick_count(&board), expected);
}

#[test]
fn a_limit_and_a_distribution_share_a_polynomial() {
    let board = Board::new(40, 40).band(0..).by("DR".parse().unwrap());
    let each = (0..=30).map(|turns| {
        board
            .clone()
            .values(0..=40)
            .where_in("DD".parse().unwrap(), turns)
            .counts()
            .unwrap()
    });
    let expected =
        each.reduce(|sums, counts| sums.iter().zip(counts).map(|(a, b)| a + b).collect());
    assert_eq!(
        board
            .values(0..=40)
            .where_in("DD".parse().unwrap(), ..=30)
            .counts()
            .ok(),
        expected
    );
}
