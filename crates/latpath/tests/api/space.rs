//! Every dimension and form of step, against listed paths, a plain recurrence and published terms.

use std::collections::HashMap;

use latpath::{BigUint, Board, Error, Family, Modulus, Options, Steps};

use crate::listed::space::{Point, Question, Step, is_in, points, single};
use crate::listed::{OPEN, Stat, Test};
use crate::reference::{MODULI, Random};

fn check_counts(question: &Question, expected: &[BigUint], modulus: u64) -> String {
    let (board, options) = (question.board(), Options::new());
    let plan = board
        .plan(&options)
        .unwrap_or_else(|error| panic!("{error}: {question:?}"));
    assert_eq!(
        plan.counts().as_deref(),
        Ok(expected),
        "{plan} {question:?}"
    );
    let ring = Modulus::new(modulus).unwrap();
    let mut residues = board.plan_mod(&ring, &options).unwrap().counts().unwrap();
    residues.resize(expected.len(), 0);
    let reduced = expected.iter().map(|count| count % modulus);
    assert!(
        reduced.eq(residues.into_iter().map(BigUint::from)),
        "{modulus} {question:?}"
    );
    plan.to_string()
}

#[test]
fn counts_match_the_listed_paths() {
    let (mut random, mut plans) = (Random::new(80), Vec::new());
    for index in 0..3000 {
        let question = Question::random(&mut random);
        let expected = question.counts();
        let plan = check_counts(&question, &expected, MODULI[index % MODULI.len()]);
        plans.extend(
            expected
                .iter()
                .any(|count| count.bits() > 1)
                .then_some(plan),
        );
    }
    for (method, least) in [("", 1000), ("running sum", 200), ("one at a time", 50)] {
        let used = plans.iter().filter(|plan| plan.contains(method)).count();
        assert!(used >= least, "{method} counted only {used}");
    }
}

#[test]
fn words_are_listed_ranked_and_sampled() {
    let (mut random, mut listed) = (Random::new(81), 0);
    for _ in 0..1500 {
        let mut question = Question::random(&mut random);
        (question.weights, question.total, question.by) = Default::default();
        if question.start.iter().any(|(low, high)| low != high) {
            continue;
        }
        let words = Vec::from_iter(question.paths().iter().map(|path| question.spell(path)));
        let walks = question.board().walks(&Options::new()).unwrap();
        assert_eq!(Vec::from_iter(walks.iter()), words, "{question:?}");
        for (rank, word) in words.iter().enumerate().step_by(1 + words.len() / 5) {
            assert_eq!(walks.nth(&rank.into()).as_ref(), Ok(word));
            assert_eq!(
                walks.rank(&word.to_lowercase()),
                Ok(rank.into()),
                "{word} {question:?}"
            );
        }
        assert!(
            walks
                .sample(1)
                .unwrap()
                .take(3)
                .all(|word| words.contains(&word))
        );
        listed += words.len();
    }
    assert!(listed > 10_000, "{listed}");
}

#[test]
fn a_line_is_surveyed_against_time() {
    let (mut random, mut segments_seen) = (Random::new(82), 0);
    for _ in 0..1500 {
        let mut question = Question::random(&mut random);
        (question.weights, question.total, question.by) = Default::default();
        if question.sides.len() > 2 || question.start.iter().any(|(low, high)| low != high) {
            continue;
        }
        let (board, paths) = (question.board(), question.paths());
        let (mut visits, mut segments) = (HashMap::new(), HashMap::new());
        for path in &paths {
            let spot = |(time, point): (i64, &Point)| {
                point.get(1).map_or((time, point[0]), |&y| (point[0], y))
            };
            let spots = Vec::from_iter((0..).zip(&path.points).map(spot));
            assert_eq!(board.trace(&question.spell(path)).as_ref(), Ok(&spots));
            spots
                .iter()
                .for_each(|&spot| *visits.entry(spot).or_insert(0u32) += 1);
            spots.windows(2).for_each(|ends| {
                *segments.entry([ends[0], ends[1]]).or_insert(BigUint::ZERO) += 1u8
            });
        }
        let survey = board.survey(&Options::new()).unwrap();
        assert_eq!(*survey.total(), paths.len().into(), "{question:?}");
        for ((x, y), count) in visits {
            assert_eq!(survey.visits(x, y), count.into(), "{question:?}");
        }
        assert_eq!(
            HashMap::from_iter(board.segments(&Options::new()).unwrap()),
            segments,
            "{question:?}"
        );
        segments_seen += segments.len();
    }
    assert!(segments_seen > 2000, "{segments_seen}");
}

/// For a question with a length that avoids AB, and doubles a path for each landing where a test holds.
fn by_recurrence(question: &Question, test: &Test) -> BigUint {
    let (moves, start) = (question.moves(), points(&question.start).remove(0));
    let mut counts = HashMap::from([((start, false), BigUint::ONE)]);
    for _ in 0..question.length.unwrap().0 {
        let mut next: HashMap<_, BigUint> = HashMap::new();
        for ((point, is_after_a), count) in &counts {
            for (letter, by) in moves
                .iter()
                .filter(|(letter, _)| !(*is_after_a && *letter == 'B'))
            {
                let point = Point::from_iter(point.iter().zip(by).map(|(a, b)| a + b));
                if question.is_open(&point) {
                    let doubling = u8::from(test.holds(point.clone()));
                    *next.entry((point, *letter == 'A')).or_default() += count << doubling;
                }
            }
        }
        counts = next;
    }
    let ended = counts
        .into_iter()
        .filter(|((point, _), _)| is_in(&question.target, point));
    ended.map(|(_, count)| count).sum()
}

#[test]
fn layers_of_many_slabs_match_the_recurrence() {
    let step = |by: &[i64], is_multiple| Step {
        ranges: single(by),
        is_multiple,
    };
    let axes = |is_multiple| {
        [[1, 0], [-1, 0], [0, 1], [0, -1]]
            .map(|by| step(&by, is_multiple))
            .to_vec()
    };
    let long = [[9, 1], [-1, 8], [0, -1], [-7, -2], [1, 0]]
        .map(|by| step(&by, false))
        .to_vec();
    let octant = [[1, 1, 0], [-1, 0, 1], [0, -1, -1], [0, 0, 1], [1, -1, 0]]
        .map(|by| step(&by, false))
        .to_vec();
    let cases = [
        (vec![135, 140], long, 26),
        (vec![70, 75], axes(false), 80),
        (vec![8, 11], axes(true), 30),
        (vec![20, 14, 17], octant, 32),
    ];
    for (sides, steps, length) in cases {
        let dimension = sides.len();
        let test = Test {
            form: [vec![1; dimension], vec![0]].concat(),
            modulus: None,
            sign: ">",
            number: 9,
        };
        let question = Question {
            blocks: vec![vec![(2, 3); dimension], vec![(5, 5); dimension]],
            start: single(&vec![0; dimension]),
            target: vec![(3, OPEN); dimension],
            length: Some((length, length)),
            limits: vec![(Stat::Matches("AB".into(), Vec::new()), (0, 0))],
            weights: vec![(Stat::Matches(String::new(), vec![test.clone()]), 2)],
            sides,
            steps,
            ..Question::default()
        };
        let expected = by_recurrence(&question, &test);
        assert!(expected.bits() > 64);
        assert!(check_counts(&question, &[expected], 998_244_353).contains("whole rows"));
    }
}

#[test]
fn a_box_with_blocks_matches_the_recurrence() {
    let mut random = Random::new(83);
    for dimension in [3, 3, 4, 5] {
        let sides = Vec::from_iter((0..dimension).map(|_| random.between(6, 90 / dimension - 10)));
        let blocks = Vec::from_iter(
            (0..6).map(|_| Point::from_iter(sides.iter().map(|&side| random.between(1, side - 1)))),
        );
        let mut counts: HashMap<Point, BigUint> = HashMap::new();
        for point in points(&Vec::from_iter(sides.iter().map(|&side| (0, side)))) {
            let before = |axis: usize| {
                let mut before = point.clone();
                before[axis] -= 1;
                counts.get(&before)
            };
            let count =
                (0..point.len()).filter_map(before).sum::<BigUint>() + u8::from(counts.is_empty());
            if !blocks.contains(&point) {
                counts.insert(point, count);
            }
        }
        let board = blocks.iter().cloned().fold(
            Board::cuboid(sides.iter().map(|&side| side as u64)),
            Board::block_at,
        );
        let plan = board.plan(&Options::new()).unwrap();
        assert!(plan.to_string().contains("multinomial"), "{plan}");
        assert_eq!(plan.count().unwrap(), counts[&sides]);
        for modulus in MODULI {
            assert_eq!(
                BigUint::from(board.count_mod(&Modulus::new(modulus).unwrap()).unwrap()),
                &counts[&sides] % modulus
            );
        }
    }
}

#[test]
fn each_family_has_its_published_terms() {
    // A000108, A000984, A001006, A006318, A000108, A005566 and A064036.
    let terms: [[u32; 6]; 7] = [
        [1, 1, 2, 5, 14, 42],
        [1, 2, 6, 20, 70, 252],
        [1, 1, 2, 4, 9, 21],
        [1, 2, 6, 22, 90, 394],
        [1, 1, 2, 5, 14, 42],
        [1, 2, 6, 18, 60, 200],
        [1, 3, 12, 51, 234, 1110],
    ];
    assert_eq!(Family::ALL.len(), terms.len());
    for (family, terms) in Family::ALL.iter().zip(terms) {
        assert_eq!(family.to_string().to_uppercase().parse(), Ok(*family));
        assert_eq!(
            [0, 1, 2, 3, 4, 5].map(|n| family.board(n).count().unwrap()),
            terms.map(BigUint::from)
        );
        assert!(matches!(
            family.board(u64::MAX).count(),
            Err(Error::TooLarge(_))
        ));
    }
    // Kreweras's walks, A006335.
    let quadrant = "quadrant".parse::<Family>().unwrap().board(1);
    let kreweras = quadrant
        .steps("-1,0 0,-1 1,1".parse().unwrap())
        .target(0, 0)
        .length(9);
    assert_eq!(kreweras.count(), Ok(192u8.into()));
}

#[test]
fn what_is_really_planar_gets_a_planar_method() {
    let (side, steps) = (1_000_000, |text: &str| text.parse::<Steps>().unwrap());
    let keep = |board: Board, text: &str| board.keep(text.parse().unwrap());
    let line = |text| keep(Board::space(1).steps(steps(text)), "x>=0").target_at([0]);
    let (catalan, motzkin) = (Board::new(side, side).band(0..), Family::ALL[2].board(side));
    let twins = [
        (keep(Board::cuboid([side, 0, side]), "x>=z"), &catalan),
        (
            keep(Board::cuboid([side; 3]).steps(steps("1,0,1 0,1,0")), "z>=y"),
            &catalan,
        ),
        (line("1 -1").length(2 * side as i64), &catalan),
        (
            keep(Board::space(3).steps(steps("1,1,0 -1,0,1")), "x>=0,z>=0")
                .length(2 * side as i64)
                .target_at([(0..=0).into(), latpath::Span::from(..), (..).into()]),
            &catalan,
        ),
        (line("1 0 -1").length(side as i64), &motzkin),
    ];
    let (prime, options) = (Modulus::new(998_244_353).unwrap(), Options::new());
    for (board, twin) in twins {
        let plan = board.plan_mod(&prime, &options).unwrap();
        assert!(!plan.to_string().starts_with("sweep"), "{plan}");
        assert_eq!(plan.count(), twin.count_mod(&prime));
    }
}

#[test]
fn steps_read_in_every_form() {
    for (text, expected) in [
        ("1 -1", "A=1 B=-1"),
        ("{1, -1}", "A=1 B=-1"),
        ("1, -1", "A=1,-1"),
        ("{(-1, 0, 1), (1, 1, 0)}", "A=-1,0,1 B=1,1,0"),
        ("U=1,1.., D=1,..-1 1,..", "A=1,.. D=1,..-1 U=1,1.."),
        ("1,1.. -1,0..=2", "A=1,1.. B=-1,0..2"),
        ("(1,0)*; 0,1*", "A=1,0* B=0,1*"),
        ("1 ..-1 2..2", "A=1 B=..-1 C=2"),
    ] {
        assert_eq!(text.parse::<Steps>().unwrap().to_string(), expected);
    }
    let many = |count| String::from_iter((1..=count).map(|step| format!("{step} ")));
    assert!(many(1024).parse::<Steps>().is_ok());
    let eleven = ["1"; 11].join(",");
    for text in [
        "1,0 1",
        "1,0, 0,1",
        "{1,0 0,1}",
        "{1",
        "{1} 2",
        "{}",
        "2..1",
        "0,0*",
        "1..2*",
        "1..1e6",
        &eleven,
        &many(1025),
    ] {
        assert!(text.parse::<Steps>().is_err(), "{text}");
    }
}
