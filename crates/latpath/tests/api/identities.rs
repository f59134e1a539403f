//! Sizes that the recurrence cannot reach.

use latpath::{BigUint, Board, Modulus};

use crate::reference::Random;

const MERSENNE: u128 = (1 << 61) - 1;

fn product(factors: impl Iterator<Item = u64>) -> u128 {
    factors.fold(1, |product, factor| product * u128::from(factor) % MERSENNE)
}

fn digits_mod(digits: &str, modulus: u128) -> u128 {
    assert!(!digits.starts_with('0'));
    digits.bytes().fold(0, |rest, digit| {
        (rest * 10 + u128::from(digit - b'0')) % modulus
    })
}

#[test]
fn huge_binomials_hold_modulo_a_61_bit_prime() {
    for (n, m) in [
        (1_000_000, 1_000_000),
        (777_773, 91_001),
        (3_000_000, 20_000),
        (Board::MAX_SIDE, 3000),
    ] {
        let board = Board::new(n, m);
        let decimal = digits_mod(&board.count_decimal().unwrap(), MERSENNE);
        assert_eq!(decimal * product(1..=m) % MERSENNE, product(n + 1..=n + m));
        assert_eq!(board.count().unwrap() % MERSENNE, BigUint::from(decimal));
    }
}

#[test]
fn a_huge_rabbit_holds_modulo_a_61_bit_prime() {
    let n = 654_321;
    let count = digits_mod(
        &Board::new(n, n).no_cross().count_decimal().unwrap(),
        MERSENNE,
    );
    assert_eq!(
        count * product(1..=n + 1) % MERSENNE,
        2 * product(n + 1..=2 * n) % MERSENNE
    );
}

#[test]
fn exact_counts_agree_with_modular_ones_and_their_transposes() {
    type Build = fn(&dyn Fn(u64, u64) -> (u64, u64), i64) -> Board;
    fn board((n, m): (u64, u64)) -> Board {
        Board::new(n, m)
    }
    fn knight(board: Board, (x, y): (u64, u64)) -> Board {
        board.knight(x as i64, y as i64)
    }
    let builds: [Build; 7] = [
        |at, _| knight(board(at(200_000, 150_000)), at(90_000, 70_000)),
        |at, _| knight(board(at(100_000, 100_000)), at(99_999, 1)),
        |at, _| knight(board(at(Board::MAX_SIDE, 40)), at(Board::MAX_SIDE / 3, 17)),
        |at, _| board(at(20_000, 20_000)).blocks((1..12).map(|i| at(i * 1700, i * i * 150))),
        |at, sign| board(at(9000, 8000)).band(sign * 500 - 600..=sign * 500 + 600),
        |at, _| {
            board(at(3000, 2500))
                .diagonal_steps()
                .blocks([at(7, 9), at(2000, 1000)])
        },
        |at, _| {
            board(at(8000, 8000))
                .no_cross()
                .blocks([at(70, 9), at(2000, 3000)])
        },
    ];
    for (index, build) in builds.iter().enumerate() {
        let (board, transposed) = (build(&|x, y| (x, y), 1), build(&|x, y| (y, x), -1));
        let exact = board.count_decimal().unwrap();
        assert_eq!(
            transposed.count_decimal().as_ref(),
            Ok(&exact),
            "board {index}"
        );
        for value in [720_720, 1_000_000_007, MERSENNE as u64, u64::MAX] {
            let residue = transposed.count_mod(&Modulus::new(value).unwrap()).unwrap();
            assert_eq!(
                u128::from(residue),
                digits_mod(&exact, value.into()),
                "board {index}"
            );
        }
    }
}

#[test]
fn a_huge_knight_is_its_nine_blocks() {
    let moves = [
        (2, 2),
        (0, 1),
        (0, 3),
        (1, 0),
        (1, 4),
        (3, 0),
        (3, 4),
        (4, 1),
        (4, 3),
    ];
    for (n, m, x, y) in [
        (30_000, 20_000, 9000, 11_000),
        (Board::MAX_SIDE, 40, 1 << 59, 2),
    ] {
        let blocks =
            Board::new(n, m).blocks(moves.map(|(down, right)| (x + down - 2, y + right - 2)));
        assert_eq!(
            Board::new(n, m).knight(x as i64, y as i64).count(),
            blocks.count()
        );
    }
}

#[test]
fn a_band_is_a_staircase() {
    let mut random = Random::new(2);
    for value in [998_244_353, 1_000_000_007] {
        let modulus = Modulus::new(value).unwrap();
        let (n, high) = (30_000, random.between(9000, 20_000));
        // A notch in the far corner keeps the planner from seeing a band.
        let rows = (0..=n).map(|x| (x - high, if x <= 2 { n - 2 } else { n }));
        // The paths that enter it in row 0, 1 or 2.
        let notched = ((n + 1) + (n - 1) * n + n * (n - 1) / 2 * (n - 1)) as u64;
        let plan = Board::new(n as u64, n as u64)
            .bounds(rows)
            .plan_mod(&modulus, &Default::default())
            .unwrap();
        assert!(
            value != 998_244_353 || plan.to_string().starts_with("staircase"),
            "{plan}"
        );
        let band = Board::new(n as u64, n as u64)
            .band(..=high)
            .count_mod(&modulus);
        assert_eq!(Ok((plan.count().unwrap() + notched) % value), band);
    }
}
