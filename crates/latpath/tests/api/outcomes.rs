//! Questions that once had a plausible but wrong answer.

use std::collections::HashSet;

use latpath::{BigUint, Board, Error, Modulus, Options, Statistic};

use crate::listed::Question;
use crate::reference::Random;

fn statistic(text: &str) -> Statistic {
    text.parse().unwrap()
}

#[test]
fn outcomes_are_refused_exactly_if_a_listed_path_begins_another() {
    let (mut random, mut verdicts) = (Random::new(61), [0; 2]);
    for _ in 0..3000 {
        let question = Question::random(&mut random, false);
        let paths = question.free().paths();
        let whole =
            HashSet::<_>::from_iter(paths.iter().map(|path| (path.points[0], &path.word[..])));
        let begins_another = whole.iter().any(|&(start, word)| {
            (0..word.len()).any(|len| whole.contains(&(start, &word[..len])))
        });
        assert_eq!(
            question.board().check_outcomes().is_err(),
            begins_another,
            "{question:?}"
        );
        verdicts[usize::from(begins_another)] += 1;
    }
    assert!(verdicts.iter().all(|&count| count > 200), "{verdicts:?}");
}

#[test]
fn outcomes_are_judged_on_boards_of_any_size() {
    let (far, side) = (1_000_000_000, 1_000_000_000);
    let board = || Board::new(side, side);
    assert_eq!(
        board().target(far, 5).target(7, far).check_outcomes(),
        Ok(())
    );
    assert!(board().target(far, ..).check_outcomes().is_err());

    // Ruin within 10 plays, where the walker would have played on.
    let walk = Board::plane()
        .steps("0,1 0,-1".parse().unwrap())
        .start(0, 2)
        .target(0, 0);
    let ruin = walk.length(..=10).probability(&Options::new());
    assert!(matches!(ruin, Err(Error::Invalid(_))));
}

#[test]
fn a_recurrence_needs_open_ends() {
    for side in 0..3 {
        for band in [1..=9, -9..=-1] {
            let board = Board::new(side, side).diagonal_steps().band(band);
            let sequence = latpath::Sequence::new(0..=0, |_| board.clone(), None, &Options::new());
            let check = |_, counts: &[String]| {
                assert_eq!(counts, ["0"], "{board:?}");
                Ok::<_, Error>(())
            };
            sequence.unwrap().for_each_decimal(check).unwrap();
        }
    }
}

#[test]
fn areas_past_a_word_are_not_mirrored_about_its_end() {
    // The largest area is 2⁶³ + 2, and the partitions of 0, 1, 2, … count down from there.
    let board = || Board::new(922_337_203_685_477_581, 10);
    let prime = Modulus::new(1_000_000_007).unwrap();
    let near_top = board().by(statistic("area")).values(i64::MAX - 3..i64::MAX);
    let counts = near_top.plan_mod(&prime, &Options::new()).unwrap().counts();
    assert_eq!(counts, Ok(vec![11, 7, 5]));
    let from_there = board()
        .where_in(statistic("area"), i64::MAX - 3..)
        .count_mod(&prime);
    assert!(
        matches!(from_there, Ok(30) | Err(Error::TooLarge(_))),
        "{from_there:?}"
    );
}

#[test]
fn a_pattern_that_cannot_mean_what_it_says_is_refused() {
    let count = |text: &str| Board::new(3, 3).avoid(text.parse()?).count();
    for (text, cause) in [
        ("DD]", "expected a pattern"),
        ("D{2}}", "expected a pattern"),
        ("[D|R]R", "expected a pattern"),
        ("[]D]", "expected a pattern"),
        ("[D-]", "expected a pattern"),
        ("[A-Z--D]", "expected a pattern"),
        ("D(?R)", "flags"),
        ("(?U:D)", "flags"),
        ("D{1 2}", "no space"),
        ("D{1, 2}", "no space"),
        ("D^R", "never match"),
        ("D$R", "never match"),
        ("DD|D^R", "never match"),
        ("(^D){2}", "no word"),
        ("D[^DR]", "no word"),
    ] {
        let Err(Error::Invalid(fault)) = count(text) else {
            panic!("{text}")
        };
        assert!(fault.to_string().contains(cause), "{text}: {fault}");
    }
    // Of the 20 paths, DRDRDR, DRDRRD, DRRDRD and RDRDRD have no DD.
    for text in ["D D", "(?:D){2} ", "R?^DD|.DD", "[D-D][^R]", "D {2}"] {
        assert_eq!(count(text), Ok(BigUint::from(4u8)), "{text}");
    }
}

#[test]
fn a_rule_that_cannot_be_repeated_is_not_dropped() {
    let (board, [peaks, turns]) = (|| Board::new(2, 2), ["DR", "turns"].map(statistic));
    let steps = |text: &str| text.parse().unwrap();
    for twice in [
        board().mean(peaks.clone()).mean(turns.clone()),
        board().total(peaks.clone()).total(turns.clone()),
        board().by(peaks).values(0..2).values(1..3),
        board().steps(steps("1,0 0,1")).steps(steps("1,1")),
    ] {
        assert!(
            twice
                .counts()
                .unwrap_err()
                .to_string()
                .contains("given twice")
        );
    }
    let same = board().total(turns.clone()).total(turns).count();
    assert_eq!(same, Ok(BigUint::from(12u8)));
}
