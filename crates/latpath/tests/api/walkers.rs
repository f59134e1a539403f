//! Random questions with stops, extremes, joint distributions, means and odds, against listed walks.

use std::collections::BTreeMap;

use latpath::{BigInt, BigUint, Board, Error, Modulus, Options, Ratios};

use crate::listed::stopped::{Point, Question, Stat, Test};
use crate::reference::Random;

/// Whether a decimal lies within half of its 17th digit of a fraction.
fn is_nearest(text: &str, above: &BigInt, below: &BigInt) -> bool {
    let (head, exponent) = text.split_once('e').unwrap_or((text, "0"));
    let digits: BigInt = head.replace('.', "").parse().unwrap();
    let padding = 17 - digits.magnitude().to_string().len() as i32;
    let exponent = exponent.parse::<i32>().unwrap()
        - head
            .split_once('.')
            .map_or(0, |(_, decimals)| decimals.len() as i32)
        - padding;
    let ten = |power: i32| BigInt::from(10).pow(power.max(0) as u32);
    let gap = digits * ten(padding) * ten(exponent) * below - above * ten(-exponent);
    padding >= 0 && (gap * 2u8).magnitude() <= (below * ten(exponent)).magnitude()
}

/// Checks every form of some ratios, which have one denominator.
pub fn check_forms(
    ratios: &Ratios,
    aboves: &[BigInt],
    below: &BigInt,
    context: &dyn std::fmt::Debug,
) {
    let (fractions, decimals) = (ratios.fractions().unwrap(), ratios.decimals().unwrap());
    assert_eq!(
        [fractions.len(), decimals.len()],
        [aboves.len(); 2],
        "{context:?}"
    );
    for ((above, (numerator, denominator)), decimal) in aboves.iter().zip(&fractions).zip(decimals)
    {
        assert_eq!(
            numerator * below,
            above * BigInt::from(denominator.clone()),
            "{context:?}"
        );
        assert!(
            is_nearest(&decimal, above, below),
            "{decimal} for {above}/{below}: {context:?}"
        );
    }
    for modulus in [3, 998_244_353, (1 << 61) - 1] {
        let Ok(residues) = ratios.residues(&Modulus::new(modulus).unwrap()) else {
            assert!(
                fractions
                    .iter()
                    .any(|(_, below)| below % modulus == BigUint::ZERO),
                "{context:?}"
            );
            continue;
        };
        for (index, (numerator, denominator)) in fractions.iter().enumerate() {
            let product = BigInt::from(denominator * residues.get(index).unwrap_or(&0));
            assert_eq!(
                (product - numerator) % modulus,
                BigInt::ZERO,
                "modulo {modulus}: {context:?}"
            );
        }
    }
}

fn check(question: &Question, random: &mut Random) {
    let (board, walks, options) = (question.board(), question.walks(), Options::new());
    let (all, whole) = (
        walks.iter().map(|walk| &walk.weight).sum::<BigInt>(),
        BigInt::from(question.whole()).pow(question.length as u32),
    );
    let stats = Vec::from_iter((0..random.between(1, 3)).map(|_| Stat::random(random)));
    let context = (question, &stats);
    let ratios = |board: Board| {
        board
            .ratios(&options)
            .unwrap_or_else(|error| panic!("{error}: {context:?}"))
    };

    let total: BigInt = walks
        .iter()
        .map(|walk| &walk.weight * stats[0].of(walk))
        .sum();
    let mean = ratios(board.clone().mean(stats[0].parsed()));
    match all == BigInt::ZERO {
        true => assert!(
            matches!(mean.decimals(), Err(Error::Invalid(_))),
            "{context:?}"
        ),
        false => check_forms(&mean, std::slice::from_ref(&total), &all, &context),
    }
    if question.is_chance {
        check_forms(
            &ratios(board.clone()),
            std::slice::from_ref(&all),
            &whole,
            &context,
        );
        check_forms(
            &ratios(board.clone().complement()),
            &[&whole - &all],
            &whole,
            &context,
        );
    } else {
        assert_eq!(board.count().map(BigInt::from), Ok(all), "{context:?}");
        check_forms(
            &ratios(board.clone().total(stats[0].parsed())),
            &[total],
            &whole,
            &context,
        );
        let listed = Vec::from_iter(board.walks(&options).unwrap().iter());
        assert_eq!(
            listed,
            Vec::from_iter(walks.iter().map(|walk| walk.word.clone())),
            "{context:?}"
        );
    }

    let mut split = stats
        .iter()
        .fold(board, |board, stat| board.by(stat.parsed()));
    if let [Stat::Fold(..)] = stats[..] {
        split = split.values(-40..=40);
    }
    let mut expected = BTreeMap::<Vec<i64>, BigInt>::new();
    for walk in walks.iter().filter(|walk| walk.weight != BigInt::ZERO) {
        *expected
            .entry(stats.iter().map(|stat| stat.of(walk)).collect())
            .or_default() += &walk.weight;
    }
    let ranges = Vec::from_iter(
        split
            .ranges()
            .unwrap()
            .into_iter()
            .map(|range| range.into_inner()),
    );
    let keys = crate::listed::space::points(&ranges);
    let mut aboves = Vec::from_iter(
        keys.iter()
            .map(|key| expected.remove(key).unwrap_or_default()),
    );
    assert!(expected.is_empty(), "{ranges:?}: {context:?}");
    while matches!(stats[..], [Stat::Length | Stat::Pattern(_)])
        && aboves.len() > 1
        && aboves.last() == Some(&BigInt::ZERO)
    {
        aboves.pop();
    }
    match question.is_chance {
        true => check_forms(&ratios(split), &aboves, &whole, &context),
        false => assert_eq!(
            Vec::from_iter(split.counts().unwrap().into_iter().map(BigInt::from)),
            aboves,
            "{context:?}"
        ),
    }
}

#[test]
fn every_question_about_stopped_walks_agrees_with_their_list() {
    let mut random = Random::new(21);
    for _ in 0..400 {
        check(&Question::random(&mut random), &mut random);
    }
}

/// The chance of halting at the target, and that times the mean length, by following the walker's distribution.
fn settle(question: &Question) -> [f64; 2] {
    let (mut here, mut sums) = (BTreeMap::from([(question.start, 1.0)]), [0.0; 2]);
    for time in 0.. {
        let mut next = BTreeMap::<Point, f64>::new();
        for (point, chance) in here {
            let at_once = Question {
                start: point,
                length: 0,
                ..question.clone()
            };
            if question.stops.iter().any(|stop| stop.holds(point)) {
                let share = chance * at_once.walks().len() as f64;
                sums = [sums[0] + share, sums[1] + share * f64::from(time)];
            } else if !(Question {
                target: None,
                ..at_once
            })
            .walks()
            .is_empty()
            {
                for &(by, share) in &question.steps {
                    *next
                        .entry([point[0] + by[0], point[1] + by[1]])
                        .or_default() += chance * share as f64 / question.whole() as f64;
                }
            }
        }
        if next.values().sum::<f64>() < 1e-14 || time > 5000 {
            break;
        }
        here = next;
    }
    sums
}

#[test]
fn a_walk_with_no_length_ends_as_its_distribution_does() {
    let mut random = Random::new(22);
    for _ in 0..80 {
        let mut question = Question {
            is_chance: true,
            side: Some(3),
            limit: None,
            ..Question::random(&mut random)
        };
        question.stops.push(Test::random(&mut random, &["=", ">="]));
        let ([chance, total], board) = (settle(&question), question.endless_board());
        let asked = [
            (board.clone(), chance),
            (board.clone().complement(), 1.0 - chance),
            (board.mean(Stat::Length.parsed()), total / chance),
        ];
        for (board, expected) in asked.into_iter().filter(|(_, expected)| !expected.is_nan()) {
            let ratios = board.ratios(&Options::new()).unwrap();
            assert!(
                (ratios.floats().unwrap()[0] - expected).abs() < 1e-7,
                "{expected}: {question:?}"
            );
            let (above, below) = ratios.fractions().unwrap().remove(0);
            check_forms(&ratios, &[above], &below.into(), &question);
        }
    }
}
