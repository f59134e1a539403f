use std::collections::BTreeMap;

use latpath::{BigUint, Board, Error, Obstacle, Options, Path};

use crate::reference::{Random, Rules};

/// Every path, in order, by trying every step.
fn brute_force(rules: &Rules) -> Vec<String> {
    fn extend(rules: &Rules, (x, y): (i64, i64), sides: u8, path: &str, found: &mut Vec<String>) {
        let sides = sides | u8::from(x > y) | u8::from(x < y) << 1;
        if x > rules.n || y > rules.m || !rules.is_open(x, y) || rules.no_cross && sides == 3 {
            return;
        }
        found.extend(((x, y) == (rules.n, rules.m)).then(|| path.to_owned()));
        let steps = [('D', (x + 1, y)), ('R', (x, y + 1)), ('X', (x + 1, y + 1))];
        for (letter, next) in &steps[..2 + usize::from(rules.diagonal_steps)] {
            extend(rules, *next, sides, &format!("{path}{letter}"), found);
        }
    }
    let mut found = Vec::new();
    extend(rules, (0, 0), 0, "", &mut found);
    found
}

#[test]
fn lists_ranks_and_surveys_match_brute_force() {
    let (mut random, mut with_paths) = (Random::new(6), 0);
    for _ in 0..700 {
        let rules = Rules::random(&mut random, 5);
        let (board, expected) = (rules.board(), brute_force(&rules));
        let paths = board.paths().unwrap();
        assert!(expected.is_sorted() && board.count() == Ok(expected.len().into()));
        assert_eq!(
            Vec::from_iter(paths.iter().map(|path| path.to_string())),
            expected,
            "{rules:?}"
        );
        let mut visits = BTreeMap::new();
        for (rank, path) in paths.iter().enumerate() {
            assert_eq!(paths.rank(&path), Ok(rank.into()), "{rules:?}");
            assert_eq!(paths.nth(&rank.into()).as_ref(), Ok(&path), "{rules:?}");
            path.points()
                .for_each(|point| *visits.entry(point).or_insert(0u32) += 1);
        }
        assert!(matches!(
            paths.nth(&expected.len().into()),
            Err(Error::Invalid(_))
        ));
        let samples: Vec<Path> = paths.sample(1).unwrap().take(5).collect();
        assert_eq!(samples.is_empty(), expected.is_empty());
        assert!(
            samples
                .iter()
                .all(|path| expected.contains(&path.to_string()))
        );
        with_paths += usize::from(!expected.is_empty());

        let free = Rules {
            n: rules.n,
            m: rules.m,
            diagonal_steps: true,
            ..Rules::default()
        };
        for path in brute_force(&free).iter().step_by(7) {
            assert_eq!(
                board.check_path(&path.parse().unwrap()).is_ok(),
                expected.contains(path)
            );
        }
        let survey = board.survey(&Options::new()).unwrap();
        for (x, row) in (0..).zip(rules.table()) {
            for (y, count) in (0..).zip(row) {
                assert_eq!(survey.paths_to(x, y), count);
                assert_eq!(
                    survey.paths_through(x, y),
                    visits.remove(&(x, y)).unwrap_or(0).into()
                );
                assert_eq!(
                    survey.obstacle(x, y).is_none(),
                    rules.is_open(x as i64, y as i64)
                );
            }
        }
        assert_eq!(survey.obstacle(u64::MAX, 0), Some(Obstacle::Outside));
        assert_eq!(survey.paths_through(0, u64::MAX), BigUint::ZERO);
    }
    assert!(with_paths > 400, "{with_paths}");
}

#[test]
fn huge_ranks_round_trip_and_agree_between_formula_and_table() {
    let board = || Board::new(300, 280);
    for formula in [board(), board().band(-7..), Board::new(300, 300).no_cross()] {
        // Only the first path visits (300, 0), so blocking it lowers every other rank by 1.
        let (paths, count) = (formula.paths().unwrap(), formula.count().unwrap());
        let tabled = formula.block(300, 0).paths().unwrap();
        assert!(
            paths.to_string().starts_with("closed form") && tabled.to_string().starts_with("table")
        );
        for rank in [&count / 7u8, &count / 2u8, &count - 1u8] {
            let path = paths.nth(&rank).unwrap();
            assert_eq!(tabled.rank(&path), Ok(&rank - 1u8));
            assert_eq!(paths.rank(&path), Ok(rank));
        }
    }
}

#[test]
fn samples_pass_a_chi_square_test() {
    let boards = [
        Board::new(4, 3),
        Board::new(5, 5).no_cross(),
        Board::new(3, 6).no_cross(),
        Board::new(6, 4).band(0..),
        Board::new(4, 5).band(..=0),
        Board::new(4, 4).band(-1..),
        Board::new(3, 3).no_cross().diagonal_steps(),
        Board::new(5, 5).knight(0, 4),
    ];
    for (seed, board) in (0..).zip(boards) {
        let paths = board.paths().unwrap();
        let mut seen: BTreeMap<Path, f64> = paths.iter().map(|path| (path, 0.0)).collect();
        let (each, freedom) = (300, seen.len() as f64 - 1.0);
        for path in paths.sample(seed).unwrap().take(each * seen.len()) {
            *seen.get_mut(&path).unwrap() += 1.0;
        }
        let statistic: f64 = seen
            .values()
            .map(|times| (times - each as f64).powi(2) / each as f64)
            .sum();
        let deviations = (statistic - freedom) / (2.0 * freedom).sqrt();
        assert!(
            freedom > 30.0 && deviations.abs() < 3.5,
            "{board:?}: {deviations}"
        );
    }
}

#[test]
fn long_samples_need_no_table() {
    for board in [
        Board::new(600_000, 400_000),
        Board::new(500_000, 500_000).no_cross(),
    ] {
        let paths = board.paths().unwrap();
        for path in [paths.sample(3).unwrap().next(), paths.iter().nth(1)] {
            assert_eq!(board.check_path(&path.unwrap()), Ok(()));
        }
    }
    assert!(matches!(
        Board::new(9000, 9000)
            .block(5, 5)
            .paths()
            .unwrap()
            .sample(1),
        Err(Error::TooLarge(_))
    ));
    assert!(matches!(
        Board::new(Board::MAX_SIDE, 1).paths(),
        Err(Error::TooLarge(_))
    ));
}

/// These paths are a promise to users. If this fails, mend the code and not the test.
#[test]
fn seeds_keep_their_paths() {
    for (board, expected) in [
        (Board::new(9, 7), ["DRDDDRRDDDDRRRRD", "RRDDDRDRRDDDDRRD"]),
        (
            Board::new(8, 8).no_cross(),
            ["DDRDDRRDDRDDRRRR", "DDRDRRDDRRDDDRRR"],
        ),
        (
            Board::new(7, 9).band(..=0),
            ["RRDRRRDRDDDRDDRR", "RDRDRRRRRDDDRDRD"],
        ),
        (
            Board::new(9, 7).band(-1..),
            ["DDRDDRRRDRDDDRDR", "DDDRRDDRDDDRDRRR"],
        ),
        (
            Board::new(30, 9).knight(4, 4).diagonal_steps(),
            [
                "XDDDDDRDRDDDDDDDDDDDXDDDDRDDDRDDRXDR",
                "DDDRDDDDXRDDDDDRDRDRDDDXRDDDXDDDDDDD",
            ],
        ),
    ] {
        let samples = board.paths().unwrap().sample(2002).unwrap().take(2);
        assert_eq!(
            Vec::from_iter(samples.map(|path| path.to_string())),
            expected
        );
    }
}
