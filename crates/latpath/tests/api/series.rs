use std::collections::BTreeSet;

use latpath::{Board, Error, Modulus, Options, Targets};

use crate::reference::{MODULI, Random, Rules, residue};

#[test]
fn every_way_matches_the_recurrence() {
    let (mut random, options) = (Random::new(5), Options::new());
    let mut ways = BTreeSet::new();
    for index in 0..400 {
        let mut rules = Rules::random(&mut random, if index % 2 == 0 { 12 } else { 200 });
        if index % 4 == 1 {
            let band = [None, Some((0, 999)), Some((-999, 0))][index % 3];
            rules = Rules {
                n: rules.n + 70,
                m: rules.m + 70,
                band,
                no_cross: index % 5 == 0,
                ..Rules::default()
            };
        }
        let (n, m) = (rules.n as u64, rules.m as u64);
        let (top, left) = (
            random.between(0, rules.n) as u64,
            random.between(0, rules.m) as u64,
        );
        let (targets, points): (_, Vec<_>) = if random.one_in(2) {
            let rows = top.max(n.saturating_sub(3))..=n;
            let points = rows.clone().flat_map(|x| (left..=m).map(move |y| (x, y)));
            (Targets::table(rows, left..=m), points.collect())
        } else {
            let slope = random.between(0, 3) as u64;
            let points: Vec<_> = (top..=n)
                .map(|x| (x, left + slope * (x - top)))
                .filter(|&(_, y)| y <= m)
                .collect();
            let last = top + points.len() as u64 - 1;
            (
                Targets::line(top..=last, slope, left as i64 - (slope * top) as i64),
                points,
            )
        };
        let (targets, table) = (targets.unwrap(), rules.table());
        let expected = || {
            points
                .iter()
                .map(|&(x, y)| (x, y, &table[x as usize][y as usize]))
        };

        let (series, mut seen) = (
            rules.board().series(&targets, &options).unwrap(),
            Vec::new(),
        );
        let visit = |x, y, count: &str| {
            seen.push((x, y, count.to_owned()));
            Ok::<_, Error>(())
        };
        series.for_each_decimal(visit).unwrap();
        assert!(
            seen.into_iter()
                .eq(expected().map(|(x, y, count)| (x, y, count.to_string()))),
            "{series} {rules:?}"
        );
        ways.insert(series.to_string().split(':').next().unwrap().to_owned());

        let modulus = Modulus::new(MODULI[index % MODULI.len()]).unwrap();
        let (series, mut seen) = (
            rules
                .board()
                .series_mod(&targets, &modulus, &options)
                .unwrap(),
            Vec::new(),
        );
        let visit = |x, y, residue| {
            seen.push((x, y, residue));
            Ok::<_, Error>(())
        };
        series.for_each(visit).unwrap();
        assert!(seen.into_iter().eq(expected().map(|(x, y, count)| (
            x,
            y,
            residue(count, modulus.get())
        ))));
    }
    assert_eq!(
        Vec::from_iter(ways),
        ["no path", "ratio", "separate counts", "sweep"]
    );
}

#[test]
fn long_sequences_share_their_work() {
    let (rabbit, options) = (|n| Board::new(n, n).no_cross(), Options::new());
    let diagonal = |n| Targets::line(0..=n, 1, 0).unwrap();
    let exact = rabbit(20_000).series(&diagonal(20_000), &options).unwrap();
    assert!(exact.to_string().starts_with("ratio"), "{exact}");
    let (long, prime) = (10_000_000, Modulus::new(1_000_000_007).unwrap());
    assert!(
        rabbit(long)
            .series_mod(&diagonal(long), &prime, &options)
            .is_ok()
    );
    assert!(matches!(
        rabbit(long).series(&diagonal(long), &options),
        Err(Error::TooLarge(_))
    ));
}

#[test]
fn senseless_targets_are_refused() {
    let (low, high) = (3, 2);
    assert!(matches!(
        Targets::table(low..=high, 0..=0),
        Err(Error::Invalid(_))
    ));
    assert!(matches!(
        Targets::line(0..=5, 1, -1),
        Err(Error::Invalid(_))
    ));
    assert!(matches!(
        Targets::line(0..=Board::MAX_SIDE, u64::MAX, i64::MAX),
        Err(Error::TooLarge(_))
    ));
    let beyond = Board::new(3, 3).series(&Targets::table(0..=3, 0..=4).unwrap(), &Options::new());
    assert!(matches!(beyond, Err(Error::Invalid(_))));
}
