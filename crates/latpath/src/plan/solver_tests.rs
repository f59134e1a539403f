//! Each planar shortcut, called directly, in each arithmetic, against the plain recurrence.

use std::collections::BTreeSet;

use latpath_arith::modular::{Binomials, Demand};
use latpath_arith::{BINARY, DECIMAL, Work};
use num_bigint::BigUint;

use super::Planner;
use super::solvers::AnySolver;
use crate::arithmetic::{Arithmetic, Exact, Solver, Word, modular};
use crate::model::Question;
use crate::planar::{Problem, SWEPT_SIDE};
use crate::reference::{MODULI, Random, Rules, residue};
use crate::rules::Board;

/// The last word of its name, which for inclusion–exclusion is that of its closed form.
fn name(solver: &AnySolver) -> String {
    let described = format!("{solver:?}");
    let head = described
        .split_once("between: ")
        .map_or(&*described, |(_, rest)| rest);
    head.split([',', '(']).next().unwrap().to_owned()
}

fn check(rules: &Rules, moduli: &[u64]) -> BTreeSet<String> {
    check_board(&rules.board(), rules, moduli)
}

/// Returns the solvers that applied, if the board has a path.
fn check_board(board: &Board, rules: &Rules, moduli: &[u64]) -> BTreeSet<String> {
    let (expected, work) = (rules.count(), Work::default());
    let question = Question::of(board).unwrap();
    let model = question.normal_form().unwrap();
    let Some(problem) = Problem::new(&model, Arithmetic::Exact) else {
        assert_eq!(expected, BigUint::ZERO, "{rules:?}");
        return BTreeSet::new();
    };
    for solver in AnySolver::shortcuts(&problem) {
        let decimal = solver.counts(&Exact::<DECIMAL>(&work)).unwrap();
        assert_eq!(decimal[0].to_decimal(), expected.to_string(), "{solver:?}");
        let binary = solver.counts(&Exact::<BINARY>(&work)).unwrap();
        assert_eq!(BigUint::from(&binary[0]), expected, "{solver:?}");
        if Planner::suits_words(&question) {
            let word = solver.counts(&Word(&work)).unwrap();
            assert_eq!(BigUint::from(word[0]), expected, "{solver:?}");
        }
    }
    let mut applied = BTreeSet::new();
    // Without tables, and then with them.
    for (&value, count) in moduli.iter().flat_map(|value| [(value, 0.0), (value, 1e9)]) {
        let (binomials, top) = (Binomials::new(value), (rules.n + rules.m) as u64);
        let demand = Demand {
            count,
            top,
            side: top / 2,
        };
        let problem = Problem::new(&model, Arithmetic::modular(&binomials, 1e9)).unwrap();
        for solver in AnySolver::shortcuts(&problem) {
            let counted = solver.counts(&modular(&binomials, demand, 1e9, &work).unwrap());
            assert_eq!(
                counted,
                Ok(vec![residue(&expected, value)]),
                "{value}: {solver:?}"
            );
            applied.extend((expected != BigUint::ZERO).then(|| name(&solver)));
        }
    }
    applied
}

fn assert_each_applied(applied: &[String], least: usize, solvers: &[&str]) {
    for solver in solvers {
        let boards = applied.iter().filter(|other| other == solver).count();
        assert!(
            boards >= least,
            "{solver} met only {boards} boards with paths"
        );
    }
}

#[test]
fn rectangles_match_their_listed_points() {
    let (mut random, mut applied) = (Random::new(7), Vec::new());
    for index in 0..600 {
        let mut rules = Rules {
            no_cross: false,
            ..Rules::random(&mut random, if index % 8 == 0 { 140 } else { 14 })
        };
        let mut board = rules.board();
        for _ in 0..=index % 3 {
            let [x, y] = [rules.n, rules.m].map(|side| {
                let first = random.between(0, side);
                first..=side.min(first + random.between(0, side / 2))
            });
            rules
                .blocks
                .extend(x.clone().flat_map(|x| y.clone().map(move |y| (x, y))));
            board = board.block_area(x, y);
        }
        if rules.blocks.len() < 1000 {
            applied.extend(check_board(&board, &rules, &[MODULI[index % MODULI.len()]]));
        }
    }
    assert_each_applied(
        &applied,
        5,
        &[
            "Reflections",
            "BandPowers",
            "Rectangle",
            "RowRecurrence",
            "Strips",
        ],
    );
}

#[test]
fn slants_match_the_recurrence_on_and_beside_the_corners() {
    let (mut random, mut applied) = (Random::new(6), Vec::new());
    for index in 0..1500 {
        let side = if index % 10 == 0 { 150 } else { 15 };
        let (n, m) = (random.between(0, side), random.between(0, side));
        let mut slant = || {
            let [a, b] = [0; 2].map(|_| random.between(1, 4).min(random.between(1, 7)));
            let (a, b) = if random.one_in(2) { (a, -b) } else { (-a, b) };
            // Through the start or the target, whichever keeps both open, or near it.
            [
                a,
                b,
                (-a * n - b * m).max(0) + [0, 0, 0, 1, -1, 9][random.between(0, 5) as usize],
            ]
        };
        let slants = (0..1 + index % 3 / 2).map(|_| slant()).collect();
        let rules = Rules {
            n,
            m,
            slants,
            ..Rules::default()
        };
        applied.extend(check(&rules, &[998_244_353, MODULI[index % MODULI.len()]]));
    }
    assert_each_applied(
        &applied,
        50,
        &["FussCatalan", "RowRecurrence", "Strips", "Staircase"],
    );
}

#[test]
fn every_method_matches_the_recurrence() {
    let mut random = Random::new(3);
    let mut applied = Vec::new();
    for (boards, side, moduli) in [(2000, 10, MODULI.len()), (400, 80, 3), (60, 200, 2)] {
        for index in 0..boards {
            let rules = Rules {
                no_cross: false,
                ..Rules::random(&mut random, side)
            };
            let moduli: Vec<u64> = MODULI
                .into_iter()
                .cycle()
                .skip(index)
                .step_by(7)
                .take(moduli)
                .collect();
            applied.extend(check(&rules, &moduli));
        }
    }
    let solvers = [
        "Reflections",
        "BandPowers",
        "OneKnight",
        "RowRecurrence",
        "Strips",
        "Staircase",
        "ThreeTerm",
    ];
    assert_each_applied(&applied, 20, &solvers);
}

#[test]
fn rough_staircases_match_around_the_sweeping_threshold() {
    let mut random = Random::new(4);
    let edge = SWEPT_SIDE as i64;
    let sides = [edge - 2, edge - 1, edge, 2 * edge + 1, 330];
    let mut with_paths = 0;
    for (n, m) in sides
        .iter()
        .flat_map(|&n| sides.map(|m| (n, m)))
        .cycle()
        .take(75)
    {
        // Two random rising edges with long flat runs, which sometimes pinch the way shut.
        let mut edge = |run: i64| {
            let mut stops: Vec<i64> = (0..=n / run).map(|_| random.between(0, m)).collect();
            stops.sort_unstable();
            move |x: i64| stops[(x / run) as usize]
        };
        let (low, high) = (edge(1 + n % 7), edge(60));
        let slack = random.between(m / 8, m);
        let row = |x| {
            (
                if x == 0 { 0 } else { low(x) - slack },
                if x == n { m } else { high(x) + slack },
            )
        };
        let rules = Rules {
            n,
            m,
            bounds: Some((0..=n).map(row).collect()),
            ..Rules::default()
        };
        let applied = check(&rules, &[661, 998_244_353, (1 << 31) - 1]);
        with_paths += usize::from(applied.contains("Staircase"));
    }
    assert!(with_paths > 50, "{with_paths}");
}
