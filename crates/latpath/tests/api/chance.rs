//! Chances and distributions that have a closed form, far past what can be listed.

use latpath::{BigInt, BigUint, Board, Options, Ratios};

use crate::walkers::check_forms;

fn ratios(board: Board) -> Ratios {
    board.ratios(&Options::new()).unwrap()
}

fn walker(odds: &str) -> Board {
    Board::space(1)
        .steps("U=1 D=-1".parse().unwrap())
        .chance(odds.parse().unwrap())
}

fn power(base: u32, exponent: u32) -> BigInt {
    BigInt::from(base).pow(exponent)
}

fn binomial(n: u64, k: u64) -> BigInt {
    (0..k).fold(BigInt::from(1), |product, index| {
        product * (n - index) / (index + 1)
    })
}

#[test]
fn ruin_has_de_moivres_chance() {
    for (start, goal) in [(10, 20), (1, 300), (299, 300)] {
        let stops = [0, goal].map(|end| format!("x={end}").parse().unwrap());
        let won = stops
            .into_iter()
            .fold(walker("U=0.1"), Board::stop)
            .start_at([i64::from(start)])
            .target_at([i64::from(goal)]);
        let (above, below) = (power(9, start) - 1, power(9, goal) - 1);
        check_forms(
            &ratios(won.clone().complement()),
            &[&below - &above],
            &below,
            &start,
        );
        check_forms(&ratios(won), &[above], &below, &start);
    }
}

#[test]
fn a_tiny_chance_and_a_tiny_complement_keep_all_their_digits() {
    let run = walker("U=1e-10").length(3000);
    assert_eq!(
        ratios(run.clone().target_at([3000])).decimals().unwrap(),
        ["1e-30000"]
    );
    let short = run.keep("x<3000".parse().unwrap());
    assert_eq!(ratios(short.clone()).decimals().unwrap(), ["1"]);
    assert_eq!(ratios(short.complement()).decimals().unwrap(), ["1e-30000"]);

    let far = Board::new(300, 299)
        .keep("-280<x-y<290".parse().unwrap())
        .complement();
    let reflected = binomial(599, 10) + binomial(599, 19);
    check_forms(
        &ratios(far),
        &[reflected],
        &binomial(599, 299),
        &"the reflection principle",
    );
}

#[test]
fn a_tie_goes_to_the_even_digit() {
    // Powers of a half end in 5, and these have 18 digits.
    let heads = |odds, length: i64| {
        ratios(walker(odds).length(length).target_at([length]))
            .decimals()
            .unwrap()
    };
    assert_eq!(heads("", 25), ["2.9802322387695312e-8"]);
    assert_eq!(heads("U=0.100000000000000015", 1), ["0.10000000000000002"]);
    assert_eq!(heads("U=0.100000000000000025", 1), ["0.10000000000000002"]);
    assert_eq!(
        heads(&format!("U=0.100000000000000025{}1", "0".repeat(200)), 1),
        ["0.10000000000000003"]
    );
}

#[test]
fn a_strip_is_crossed_by_leaps() {
    // The walker is pushed back at once from ±1, and so survives every other step by a half.
    let stays = walker("")
        .keep("-1<=x<=1".parse().unwrap())
        .length(2_000_000_000_000i64);
    assert_eq!(
        ratios(stays).decimals().unwrap(),
        ["1.0442507269304682e-301029995664"]
    );
}

#[test]
fn peaks_and_total_areas_match_listed_paths() {
    for (n, m, band) in [
        (7, 7, 0..=i64::MAX),
        (7, 7, i64::MIN..=0),
        (9, 5, -2..=i64::MAX),
        (4, 8, i64::MIN..=1),
        (6, 9, i64::MIN..=i64::MAX),
    ] {
        let board = Board::new(n, m).band(band.clone());
        let paths = Vec::from_iter(board.walks(&Options::new()).unwrap().iter());
        for corner in ["DR", "RD"] {
            let counts = board.clone().by(corner.parse().unwrap()).counts().unwrap();
            let listed = |value| {
                BigUint::from(
                    paths
                        .iter()
                        .filter(|word| word.matches(corner).count() == value)
                        .count(),
                )
            };
            assert_eq!(
                counts,
                Vec::from_iter((0..counts.len()).map(listed)),
                "{corner} in {band:?}"
            );
            assert_eq!(counts.iter().sum::<BigUint>(), paths.len().into());
        }
        let area = |word: &String| {
            word.match_indices('D')
                .map(|(step, _)| word[..step].matches('R').count())
                .sum::<usize>()
        };
        assert_eq!(
            board.total("area".parse().unwrap()).count().unwrap(),
            paths.iter().map(area).sum::<usize>().into()
        );
    }
    let narayana = Board::new(400, 400)
        .band(0..)
        .by("DR".parse().unwrap())
        .counts()
        .unwrap();
    assert!(
        (1..=400).all(|peaks| BigInt::from(narayana[peaks as usize].clone()) * 400
            == binomial(400, peaks) * binomial(400, peaks - 1))
    );
}
