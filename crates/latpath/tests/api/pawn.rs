use latpath::{Board, pawn};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::reference::Rules;

fn rules(n: i64, m: i64, knight: (i64, i64)) -> Rules {
    Rules {
        n,
        m,
        knights: vec![knight],
        ..Rules::default()
    }
}

#[test]
fn every_small_input_matches_the_recurrence() {
    for (x, y) in (-3..=36).flat_map(|x| (-3..=36).map(move |y| (x, y))) {
        for (n, row) in (0..).zip(rules(34, 34, (x, y)).table()) {
            for (m, count) in (0..).zip(row) {
                assert_eq!(
                    pawn(n, m, x, y).map(Into::into),
                    Some(count),
                    "{n} {m} {x} {y}"
                );
            }
        }
    }
}

#[test]
fn extreme_arguments_do_not_overflow() {
    for far in [i64::MIN, i64::MIN + 1, i64::MAX - 1, i64::MAX] {
        assert_eq!(
            (pawn(8, 6, far, 1), pawn(8, 6, 1, far)),
            (Some(3003), Some(3003))
        );
        assert_eq!(
            Board::new(8, 6).knight(far, far).count(),
            Ok(3003u32.into())
        );
    }
    assert_eq!(pawn(u64::MAX, 0, i64::MAX, 1), Some(0));
    assert_eq!(pawn(u64::MAX, 1, 5, 9), Some(1 << 64));
    assert_eq!(pawn(66, 66, 0, 4), None);
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn larger_boards_match_the_recurrence(
        (n, m) in prop_oneof![(0..=65i64, 0..=65i64), (60..110i64, 60..110i64), (0..600i64, 0..12i64)],
        (x, y) in (-4..600i64, -4..120i64),
        place in 0..4,
    ) {
        let (x, y) = match place {
            0 => (x % 3, y % 3),
            1 => (n + 2 - x % 5, m + 2 - y % 5),
            _ => (x % (n + 4), y % (m + 4)),
        };
        let rules = rules(n, m, (x, y));
        let expected = rules.count();
        prop_assert_eq!(rules.board().count_decimal(), Ok(expected.to_string()));
        let fits = latpath::tables::lattice(n as u64, m as u64).is_some();
        prop_assert_eq!(pawn(n as u64, m as u64, x, y).map(Into::into), fits.then_some(expected));
    }
}
