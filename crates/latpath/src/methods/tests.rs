//! Each method, called directly, in each arithmetic, against the plain recurrence.

use std::collections::BTreeSet;

use latpath_arith::modular::{Binomials, Demand};
use latpath_arith::{BINARY, DECIMAL, Work};
use num_bigint::BigUint;

use super::Method;
use super::staircase::SWEPT_SIDE;
use crate::arithmetic::{Arithmetic, Exact, Modular, Word};
use crate::course::Course;
use crate::reference::{MODULI, Random, Rules, residue};
use crate::region::Region;

const NAMES: [&str; 9] = [
    "ClosedForm",
    "FussCatalan",
    "OneKnight",
    "FewBlocks(Reflections)",
    "FewBlocks(Powers)",
    "BandPowers",
    "Rows",
    "Strips",
    "Staircase",
];

fn name(method: Method) -> &'static str {
    let name = NAMES
        .into_iter()
        .find(|name| format!("{method:?}").starts_with(name));
    name.unwrap()
}

/// Returns the methods that applied, if the board has a path.
fn check(rules: &Rules, moduli: &[u64]) -> BTreeSet<&'static str> {
    let (expected, work) = (rules.count(), Work::default());
    let (course, goal) = Course::of(&rules.board()).unwrap();
    let Some(region) = Region::of(&course, &goal).unwrap().0.tightened() else {
        assert_eq!(expected, BigUint::ZERO, "{rules:?}");
        return BTreeSet::new();
    };
    for (method, _) in Method::candidates(&region, Arithmetic::Exact) {
        let decimal = method.count(&Exact::<DECIMAL>(&work), &region).unwrap();
        assert_eq!(
            decimal.to_decimal(),
            expected.to_string(),
            "{method:?} on {rules:?}"
        );
        let binary = method.count(&Exact::<BINARY>(&work), &region).unwrap();
        assert_eq!(BigUint::from(&binary), expected, "{method:?} on {rules:?}");
        if Word::suffices(&region) {
            let word = method.count(&Word(&work), &region).unwrap();
            assert_eq!(BigUint::from(word), expected, "{method:?} on {rules:?}");
        }
    }
    let mut applied = BTreeSet::new();
    // Without tables, and then with them.
    for (&value, count) in moduli.iter().flat_map(|value| [(value, 0.0), (value, 1e9)]) {
        let binomials = Binomials::new(value);
        let top = region.target.x + region.target.y;
        let demand = Demand {
            count,
            top,
            side: top / 2,
        };
        for (method, _) in Method::candidates(&region, Arithmetic::modular(&binomials, 1e9)) {
            let modular = Modular::new(&binomials, demand, 1e9, &work).unwrap();
            let counted = method.count(&modular, &region);
            assert_eq!(
                counted,
                Ok(residue(&expected, value)),
                "{value}: {method:?} on {rules:?}"
            );
            applied.extend((expected != BigUint::ZERO).then(|| name(method)));
        }
    }
    applied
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
    for method in ["FussCatalan", "Rows", "Strips", "Staircase"] {
        assert!(
            applied.iter().filter(|&&other| other == method).count() >= 50,
            "{method}"
        );
    }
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
    for method in NAMES.into_iter().filter(|&name| name != "FussCatalan") {
        let boards = applied.iter().filter(|&&other| other == method).count();
        assert!(
            boards >= 30,
            "{method:?} met only {boards} boards with paths"
        );
    }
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
