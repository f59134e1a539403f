//! Random mixes of every rule, against the listed paths.

use std::collections::{BTreeMap, BTreeSet};

use latpath::{BigUint, Board, Error, Modulus, Options, Sequence, Targets};

use crate::listed::{OPEN, Question, Spot, Walk, pick, single};
use crate::reference::{MODULI, Random};

fn method(plan: impl ToString) -> String {
    plan.to_string()
        .split([':', ','])
        .next()
        .unwrap()
        .to_owned()
}

fn check_counts(seed: u64, questions: usize, has_statistics: bool) {
    let (mut random, options) = (Random::new(seed), Options::new());
    let moduli = MODULI.map(|value| Modulus::new(value).unwrap());
    let mut with_paths = 0;
    for index in 0..questions {
        let question = Question::random(&mut random, has_statistics);
        let (board, expected) = (question.board(), question.counts());
        with_paths += usize::from(expected.iter().any(|count| *count != BigUint::ZERO));
        let plan = board
            .plan(&options)
            .unwrap_or_else(|error| panic!("{error}: {question:?}"));
        assert_eq!(plan.counts().as_ref(), Ok(&expected), "{plan} {question:?}");
        let decimal = expected.iter().map(BigUint::to_string).collect();
        assert_eq!(plan.counts_decimal(), Ok(decimal), "{plan} {question:?}");

        let modulus = &moduli[index % moduli.len()];
        let residues = board.plan_mod(modulus, &options).unwrap().counts().unwrap();
        let residues: Vec<BigUint> = residues.into_iter().map(BigUint::from).collect();
        assert_eq!(
            residues,
            question.reduced(&expected, modulus.get()),
            "{modulus:?} {question:?}"
        );
    }
    assert!(3 * with_paths > questions, "{with_paths} of {questions}");
}

#[test]
fn steps_lines_and_ends_match_the_listed_paths() {
    check_counts(20, 4000, false);
}

#[test]
fn statistics_match_the_listed_paths() {
    check_counts(21, 3000, true);
}

#[test]
fn words_are_listed_ranked_checked_and_sampled() {
    let (mut random, mut listed) = (Random::new(22), 0);
    for index in 0..2500 {
        let Some(question) = Question::random(&mut random, index % 2 == 0).with_single_paths()
        else {
            continue;
        };
        let (board, paths) = (question.board(), question.paths());
        let words: Vec<String> = paths.iter().map(|path| path.word.clone()).collect();
        let walks = board.walks(&Options::new()).unwrap();
        assert_eq!(Vec::from_iter(walks.iter()), words, "{question:?}");
        for (rank, path) in paths.iter().enumerate().step_by(1 + paths.len() / 8) {
            assert_eq!(walks.nth(&rank.into()).as_ref(), Ok(&path.word));
            assert_eq!(walks.rank(&path.word.to_lowercase()), Ok(rank.into()));
            assert_eq!(board.trace(&path.word).as_ref(), Ok(&path.points));
        }
        assert!(matches!(
            walks.nth(&words.len().into()),
            Err(Error::Invalid(_))
        ));
        let samples: Vec<String> = walks.sample(1).unwrap().take(3).collect();
        assert!(
            samples.iter().all(|word| words.contains(word))
                && samples.is_empty() == words.is_empty()
        );

        let near_misses = question.free().paths();
        for Walk { word, .. } in near_misses.iter().step_by(1 + near_misses.len() / 20) {
            for word in [word.clone(), word.repeat(2), word.chars().skip(1).collect()] {
                assert_eq!(
                    board.check_walk(&word).is_ok(),
                    words.contains(&word),
                    "{word} {question:?}"
                );
            }
        }
        listed += words.len();
    }
    assert!(listed > 5000, "{listed}");
}

#[test]
fn samples_that_avoid_a_pattern_are_uniform() {
    let board = Board::new(4, 4).avoid("DDD|RDR".parse().unwrap());
    let walks = board.walks(&Options::new()).unwrap();
    let mut seen: BTreeMap<String, f64> = walks.iter().map(|word| (word, 0.0)).collect();
    let (paths, each) = (seen.len(), 500.0);
    for word in walks.sample(5).unwrap().take(paths * each as usize) {
        *seen.get_mut(&word).unwrap() += 1.0;
    }
    // Chi-squared has the mean k − 1 and the variance 2(k − 1).
    let chi_squared: f64 = seen.values().map(|seen| (seen - each).powi(2) / each).sum();
    assert!(paths > 10 && chi_squared < paths as f64 + 4.0 * (2.0 * paths as f64).sqrt());
}

#[test]
fn surveys_count_the_listed_prefixes_and_visits() {
    let mut random = Random::new(23);
    for index in 0..1500 {
        let Some(question) = Question::random(&mut random, index % 2 == 0).with_single_paths()
        else {
            continue;
        };
        let (board, paths) = (question.board(), question.paths());
        let (survey, [rows, columns]) = (
            board.survey(&Options::new()).unwrap(),
            board.extent().unwrap(),
        );
        let mut counts: BTreeMap<Spot, [u64; 2]> = BTreeMap::new();
        for prefix in question
            .prefixes((*rows.end(), *columns.end()))
            .filter(question.limits_allow())
        {
            counts.entry(prefix.points[prefix.word.len()]).or_default()[0] += 1;
        }
        for &(x, y) in paths.iter().flat_map(|path| &path.points) {
            assert!(rows.contains(&x) && columns.contains(&y), "{question:?}");
            counts.entry((x, y)).or_default()[1] += 1;
        }
        assert_eq!(*survey.total(), paths.len().into(), "{question:?}");
        for (x, y) in rows.flat_map(|x| columns.clone().map(move |y| (x, y))) {
            let [arrivals, visits] = counts.get(&(x, y)).copied().unwrap_or_default();
            assert_eq!(survey.obstacle_at(x, y).is_none(), question.is_open((x, y)));
            assert_eq!(
                survey.visits(x, y),
                visits.into(),
                "({x}, {y}) {question:?}"
            );
            // A prefix that has missed a waypoint is no arrival.
            match question.waypoints.is_empty() {
                true => assert_eq!(
                    survey.arrivals(x, y),
                    arrivals.into(),
                    "({x}, {y}) {question:?}"
                ),
                false => assert!(survey.arrivals(x, y) <= arrivals.into()),
            }
        }
    }
}

#[test]
fn each_term_of_a_sequence_is_its_own_count() {
    let (mut random, options, mut ways) = (Random::new(24), Options::new(), BTreeSet::new());
    for index in 0..1200 {
        let last = Question::random(&mut random, index % 2 == 0);
        let [rows, columns, steps] = [0; 3].map(|_| random.between(0, 1));
        // Going back from the last term, the board, its targets and the length shrink.
        let term = |n: u64| {
            let (mut question, back) = (last.clone(), 4 - n as i64);
            let lower = |value: i64, rate: i64| {
                if value.abs() == OPEN {
                    value
                } else {
                    value - rate * back
                }
            };
            question.size = last
                .size
                .map(|(n, m)| (lower(n, rows).max(0), lower(m, columns).max(0)));
            question.length = last
                .length
                .map(|(low, high)| (lower(low, steps), lower(high, steps)));
            for [x, y] in &mut question.targets {
                (*x, *y) = (
                    (lower(x.0, rows), lower(x.1, rows)),
                    (lower(y.0, columns), lower(y.1, columns)),
                );
            }
            question
        };
        let board = |n| {
            let (x, y) = term(n).size.unwrap_or_default();
            let full = Question {
                size: last.size,
                ..term(n)
            }
            .board();
            if last.size.is_some() {
                full.with_size(x as u64, y as u64)
            } else {
                full
            }
        };
        let modulus = Modulus::new(MODULI[index % MODULI.len()]).unwrap();
        let modulus = (index % 3 == 0).then_some(&modulus);
        let sequence = Sequence::new(0..=4, board, modulus, &options)
            .unwrap_or_else(|error| panic!("{error} {last:?}"));
        let mut seen = 0;
        let visit = |n, counts: &[BigUint]| {
            let exact = term(n).counts();
            let expected =
                modulus.map_or(exact.clone(), |modulus| last.reduced(&exact, modulus.get()));
            assert_eq!(
                (n, counts),
                (seen, &expected[..]),
                "{sequence} {last:?} {:?}",
                term(n)
            );
            seen += 1;
            Ok::<_, Error>(())
        };
        sequence.for_each(visit).unwrap();
        assert_eq!(seen, 5);
        ways.insert(method(&sequence));
    }
    assert!(
        ways.contains("sweep") && ways.contains("separate counts"),
        "{ways:?}"
    );
}

#[test]
fn a_table_shares_no_sweep_where_a_larger_board_has_more_paths() {
    let horse = vec![('A', (1, 2)), ('B', (2, 1)), ('C', (-1, 2)), ('D', (-2, 1))];
    let question = |n, m| Question {
        size: Some((n as i64, m as i64)),
        steps: horse.clone(),
        ..Question::default()
    };
    let (targets, mut entries) = (Targets::table(0..=6, 0..=9).unwrap(), 0);
    let series = question(6, 9)
        .board()
        .series(&targets, &Options::new())
        .unwrap();
    let visit = |n, m, count: &str| {
        assert_eq!(count, question(n, m).counts()[0].to_string(), "{n} {m}");
        entries += 1;
        Ok::<_, Error>(())
    };
    series.for_each_decimal(visit).unwrap();
    assert_eq!(entries, 70);
}

/// The tuples with one of each list, which share no point.
fn disjoint_tuples(lists: &[Vec<Walk>], taken: &[Spot]) -> u64 {
    let Some((first, rest)) = lists.split_first() else {
        return 1;
    };
    let free = first
        .iter()
        .filter(|path| path.points.iter().all(|point| !taken.contains(point)));
    free.map(|path| disjoint_tuples(rest, &[taken, &path.points].concat()))
        .sum()
}

#[test]
fn disjoint_paths_match_the_listed_tuples_or_are_refused() {
    let mut random = Random::new(25);
    let (mut refusals, mut with_tuples) = (BTreeSet::new(), 0);
    for index in 0..4000 {
        let (steps, across, onward): (&[Spot], Spot, Spot) = pick(
            &mut random,
            &[
                (&[(1, 0), (0, 1)][..], (1, -1), (2, 2)),
                (&[(1, 0), (0, 1)], (1, 0), (1, 4)),
                (&[(1, 0), (0, 1), (1, 1)], (1, -1), (2, 2)),
                (&[(1, 1), (1, -1)], (0, 2), (4, 0)),
                (&[(1, 1), (1, -1), (2, 0)], (0, 1), (4, 0)),
                (&[(1, 1), (1, -1), (1, 0)], (0, 2), (3, 0)),
            ],
        );
        let mut rules = Question {
            size: Some((9, 9)),
            steps: "ABC".chars().zip(steps.iter().copied()).collect(),
            blocks: Vec::from_iter(
                random
                    .one_in(2)
                    .then(|| single((random.between(0, 6), random.between(0, 6)))),
            ),
            walls: random
                .one_in(4)
                .then(|| vec![(random.between(0, 6), random.between(0, 6))]),
            ..Question::default()
        };
        let (mut lists, mut ends) = (Vec::new(), Vec::new());
        for path in 0..random.between(1, 3) {
            let mut near = |(x, y): Spot| {
                let mut noise = || pick(&mut random, &[0, 0, 0, 0, 0, 0, 0, 1, -1, 2]);
                (
                    (x + path * across.0 + noise()).clamp(0, 9),
                    (y + path * across.1 + noise()).clamp(0, 9),
                )
            };
            ends.insert(
                index % (ends.len() + 1),
                [near((0, 2)), near((onward.0, 2 + onward.1))].map(single),
            );
        }
        for [start, target] in &ends {
            lists.push(
                Question {
                    starts: vec![*start],
                    targets: vec![*target],
                    ..rules.clone()
                }
                .paths(),
            );
        }
        (rules.starts, rules.targets) =
            ends.iter().map(|[start, target]| (*start, *target)).unzip();
        let (board, expected) = (rules.board().disjoint(), disjoint_tuples(&lists, &[]));
        match board.count() {
            Err(Error::Invalid(fault)) => {
                let words = [
                    "cannot cross",
                    "parity",
                    "starts side",
                    "targets side",
                    "same order",
                ];
                refusals.insert(
                    words
                        .into_iter()
                        .find(|word| fault.to_string().contains(word))
                        .unwrap(),
                );
            }
            count => {
                assert_eq!(count, Ok(expected.into()), "{rules:?}");
                let modulus = MODULI[index % MODULI.len()];
                assert_eq!(
                    board.count_mod(&Modulus::new(modulus).unwrap()),
                    Ok(expected % modulus)
                );
                let alone = |[start, target]: &[_; 2]| {
                    Question {
                        starts: vec![*start],
                        targets: vec![*target],
                        ..rules.free()
                    }
                    .paths()
                    .len() as u64
                };
                let free: u64 = ends.iter().map(alone).product();
                assert_eq!(board.complement().count(), Ok((free - expected).into()));
                with_tuples += usize::from(expected > 0 && ends.len() > 1);
            }
        }
    }
    assert!(
        refusals.len() == 5 && with_tuples > 300,
        "{refusals:?} {with_tuples}"
    );
}
