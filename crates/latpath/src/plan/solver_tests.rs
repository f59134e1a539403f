//! Each planar shortcut, called directly, in each arithmetic, against the plain recurrence.

use std::collections::{BTreeMap, BTreeSet};

use latpath_arith::modular::{Binomials, Demand};
use latpath_arith::{BINARY, DECIMAL, Work};
use num_bigint::BigUint;

use super::Planner;
use super::solvers::AnySolver;
use crate::arithmetic::{Arithmetic, Exact, Solver, Word, modular};
use crate::model::{Factor, Question};
use crate::planar::{Problem, RowRecurrence, Staircase, StepPowers};
use crate::reference::{MODULI, Random, Rules, residue};
use crate::rules::Board;

/// The last word of its name, which for inclusion–exclusion is that of its closed form.
fn name(solver: &AnySolver) -> String {
    let described = format!("{solver:?}");
    let head = described
        .split_once("between: ")
        .map_or(&*described, |(_, rest)| rest);
    head.split([',', '(', ' ']).next().unwrap().to_owned()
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
    assert_each_applied(&applied, 50, &["FussCatalan", "RowRecurrence", "Strips"]);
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
        "StepPowers",
    ];
    assert_each_applied(&applied, 20, &solvers);
}

#[test]
fn rough_staircases_match_the_rows() {
    let (mut random, work, mut with_paths) = (Random::new(4), Work::default(), 0);
    for index in 0..24 {
        let [n, m] = [0; 2].map(|_| random.between(1500, 3000));
        // Two random rising edges with long flat runs, which sometimes pinch the way shut.
        let mut edge = |run: i64| {
            let mut stops: Vec<i64> = (0..=n / run).map(|_| random.between(0, m)).collect();
            stops.sort_unstable();
            move |x: i64| stops[(x / run) as usize]
        };
        let (low, high) = (edge(1 + n % 7), edge(400));
        let slack = random.between(m / 4, m);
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
            slants: vec![[3, -2, 3 * m]; index % 2],
            diagonal_steps: index % 3 == 0,
            ..Rules::default()
        };
        let binomials = Binomials::new([661, 998_244_353, 1 << 31, u64::MAX][index % 4]);
        let model = Question::of(&rules.board()).unwrap().normal_form().unwrap();
        let arithmetic = modular(&binomials, Demand::default(), 1e9, &work).unwrap();
        if let Some(problem) = Problem::new(&model, Arithmetic::modular(&binomials, 1e9))
            && let Some(staircase) = Staircase::of(&problem)
        {
            let expected = RowRecurrence::of(&problem).unwrap().counts(&arithmetic);
            assert_eq!(staircase.counts(&arithmetic), expected, "{n} by {m}");
            with_paths += usize::from(expected != Ok(vec![0]));
        }
    }
    assert!(with_paths > 15, "{with_paths}");
}

/// Point by point. Every step goes down the rows, or else to the right.
fn weighted_paths(
    steps: &[(i64, i64, u64)],
    ends: [(i64, i64); 2],
    floor: impl Fn(i64, i64) -> bool,
) -> BigUint {
    let [start, target] = ends;
    let mut waiting = BTreeMap::from([(start, BigUint::from(floor(start.0, start.1)))]);
    while let Some(((x, y), count)) = waiting.pop_first().filter(|&(point, _)| point <= target) {
        if (x, y) == target {
            return count;
        }
        for &(dx, dy, weight) in steps {
            if floor(x + dx, y + dy) && (dx > 0 || y < target.1) {
                *waiting.entry((x + dx, y + dy)).or_default() += &count * weight;
            }
        }
    }
    BigUint::ZERO
}

#[test]
fn powers_of_weighted_steps_match_the_paths_to_any_end() {
    let (mut random, work) = (Random::new(8), Work::default());
    // Each has a floor a·x + b·y + c ≥ 0, which only some can reflect in.
    let sets: [(&[(i64, i64)], _); 7] = [
        (&[(1, 1), (1, 0), (1, -1)], (0, 1)),
        (&[(1, 3), (1, 1), (1, 1), (1, -1)], (2, -2)),
        (&[(1, 1), (2, 0), (1, -1)], (0, 3)),
        (&[(1, 0), (0, 1), (1, 1)], (1, -1)),
        (&[(1, 0), (0, 1), (1, 1)], (-1, 1)),
        (&[(1, 2), (1, 1), (1, -1), (1, -2)], (0, 1)),
        (&[(1, 5), (1, 0), (1, -2)], (0, -1)),
    ];
    let mut applied = [[0; 2]; 7];
    for index in 0..1400 {
        let ((vectors, (a, b)), has_floor) = (sets[index % 7], index % 2 == 0);
        let mut weight = || [1, 1, 2, 10, 1 << 40][random.between(0, 4) as usize];
        let steps = Vec::from_iter(vectors.iter().map(|&(dx, dy)| (dx, dy, weight())));
        let (mut target, c) = (
            (0, 0),
            if has_floor {
                random.between(0, 7)
            } else {
                10_000
            },
        );
        for _ in 0..random.between(0, 30) {
            let (dx, dy) = vectors[random.between(0, vectors.len() as i64 - 1) as usize];
            target = (target.0 + dx, target.1 + dy);
        }
        let named = ('A'..)
            .zip(&steps)
            .map(|(name, (dx, dy, _))| format!("{name}={dx},{dy} "));
        let mut board = Board::plane().steps(String::from_iter(named).parse().unwrap());
        board = board.keep(format!("{a}*x+({b})*y+{c}>=0").parse().unwrap());
        for (name, &(.., weight)) in ('A'..).zip(&steps) {
            board = board.weight(name.to_string().parse().unwrap(), weight);
        }
        let model = Question::of(&board.start(0, 0).target(target.0, target.1))
            .unwrap()
            .model;
        let mut factor = Factor::default();
        let Some(powers) = model
            .normalised(&mut factor)
            .and_then(|model| StepPowers::of(&model))
        else {
            continue;
        };
        let shared = factor
            .powers
            .iter()
            .map(|&(base, power)| BigUint::from(base).pow(power as u32));
        let expected = weighted_paths(&steps, [(0, 0), target], |x, y| a * x + b * y + c >= 0);
        let expected = expected / shared.product::<BigUint>();
        let exact = powers.counts(&Exact::<DECIMAL>(&work)).unwrap();
        assert_eq!(exact[0].to_decimal(), expected.to_string(), "{powers:?}");
        let value = MODULI[index / 14 % MODULI.len()];
        let binomials = Binomials::new(value);
        let counted = powers.counts(&modular(&binomials, Demand::default(), 1e9, &work).unwrap());
        assert_eq!(
            counted,
            Ok(vec![residue(&expected, value)]),
            "{value}: {powers:?}"
        );
        applied[index % 7][usize::from(powers.clearance.is_some())] += 1;
    }
    let (free, reflected) = (applied.map(|[free, _]| free), applied.map(|[_, own]| own));
    assert!(
        free.iter()
            .chain(&reflected[..5])
            .all(|&boards| boards > 20),
        "{applied:?}"
    );
}
