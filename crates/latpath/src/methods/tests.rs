//! Each method, called directly, in each arithmetic, against the plain recurrence.

use latpath_arith::modular::{Binomials, Demand};
use latpath_arith::{BINARY, DECIMAL, Work};
use num_bigint::BigUint;

use super::Method;
use super::staircase::SWEPT_SIDE;
use crate::arithmetic::{Exact, Modular, Numbers, Word};
use crate::reference::{MODULI, Random, Rules, residue};
use crate::region::Region;

/// Returns the methods that applied, if the board has a path.
fn check(rules: &Rules, moduli: &[u64]) -> Vec<Method> {
    let (expected, work) = (rules.count(), Work::default());
    let Some(region) = Region::new(&rules.board()).unwrap().tightened() else {
        assert_eq!(expected, BigUint::ZERO, "{rules:?}");
        return Vec::new();
    };
    let mut applied = Vec::new();
    for method in Method::ALL {
        let context = || format!("{method:?} on {rules:?}");
        if method.workload(&region, Numbers::Exact).is_some() {
            let decimal = method.count(&Exact::<DECIMAL>(&work), &region).unwrap();
            assert_eq!(decimal.to_decimal(), expected.to_string(), "{}", context());
            let binary = method.count(&Exact::<BINARY>(&work), &region).unwrap();
            assert_eq!(BigUint::from(&binary), expected, "{}", context());
            if Word::suffices(&region) {
                let word = method.count(&Word(&work), &region).unwrap();
                assert_eq!(BigUint::from(word), expected, "{}", context());
            }
        }
        // Without tables, and then with them.
        for (&value, count) in moduli.iter().flat_map(|value| [(value, 0.0), (value, 1e9)]) {
            let binomials = Binomials::new(value);
            if method
                .workload(&region, Numbers::modular(&binomials, 1e9))
                .is_some()
            {
                let top = region.target.x + region.target.y;
                let modular = Modular::new(
                    &binomials,
                    Demand {
                        count,
                        top,
                        side: top / 2,
                    },
                    1e9,
                    &work,
                );
                let counted = method.count(&modular.unwrap(), &region);
                assert_eq!(
                    counted,
                    Ok(residue(&expected, value)),
                    "{value}: {}",
                    context()
                );
                applied.extend((expected != BigUint::ZERO).then_some(method));
            }
        }
    }
    applied.dedup();
    applied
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
    for method in Method::ALL {
        let boards = applied.iter().filter(|&&other| other == method).count();
        assert!(
            boards >= 50,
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
        with_paths += usize::from(applied.contains(&Method::Staircase));
    }
    assert!(with_paths > 50, "{with_paths}");
}
