//! Rules put together at random never panic, and their messages are fit for a terminal.

use std::time::Duration;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::Query;
use crate::export::Export;
use crate::{Counter, Output, Setting};

const NUMBERS: &str = "(-?[0-4]|-?[23]?n|n[+-]1|3-n|n/2|6/n|n\\(3-n\\)|-?1e18|1e18n|2\\^63|1e40)";

/// Text near each rule's grammar, with the rule's number.
fn rule() -> impl Strategy<Value = (usize, String)> {
    let range = format!("({NUMBERS}|{NUMBERS}?\\.\\.{NUMBERS}?)");
    let side = format!("({NUMBERS}\\*?)?[xyyxz]([+-]{NUMBERS})?(%[0-3])?");
    let condition = format!("{side}([<>!]?=|<)({side}|{NUMBERS})");
    let statistic =
        format!("(area|turns|\\^?[DRA.]{{1,3}}(\\|R|\\*|\\{{2\\}})?\\$?)( at {condition})?");
    let place = format!("{range},{range}|{range}(,{range}){{0,3}}");
    let steps = format!("(([ADR]=)?({NUMBERS},{NUMBERS}\\*?|{range},{range}|{range}) ){{1,3}}");
    let near = |rules: std::ops::Range<usize>, grammar: &str| {
        (rules, proptest::string::string_regex(grammar).unwrap())
    };
    prop_oneof![
        near(0..5, &place),
        near(5..11, &range),
        near(11..12, &steps),
        near(12..13, &condition),
        near(13..18, &statistic),
        near(
            0..18,
            "[-0-9nxyDRate^.,=<%(){}|*$ \\[\\]\\n\\x00\\x1b\u{85}≤，ｎ]{0,9}"
        ),
    ]
}

fn fill(query: &mut Query, rule: usize, text: String) {
    use Setting::{Avoid, Band, Block, By, From, Keep, Knight, Length, Steps, To, Total, Via};
    match rule {
        0..7 => query.add([Knight, Block, From, To, Via, Band, Length][rule], [text]),
        7 => {
            query.add(By, ["turns"]);
            query.add(Setting::Values, [text]);
        }
        8 => query.add(Setting::Where, ["area", &text]),
        9 => query.size = vec![text, "n".into()],
        10 => query.size = vec!["2".into(), text],
        11..14 => query.add([Steps, Keep, Avoid][rule - 11], [text]),
        14 => query.add(Setting::Where, [&text, "1..n"]),
        15 => query.add(Setting::Weight, [&text, "2"]),
        _ => query.add([Total, By][rule - 16], [text]),
    }
}

proptest! {
    #![proptest_config(Config {
        cases: 3000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn any_rules_get_an_answer_or_a_printable_error(
        rules in proptest::collection::vec(rule(), 1..3),
        [is_plane, cells, has_for] in any::<[bool; 3]>(),
    ) {
        let mut query = Query::default();
        if cells {
            query.add(Setting::Cells, [""; 0]);
        }
        if has_for {
            query.add(Setting::For, ["1..3"]);
        }
        match is_plane {
            true => query.add(Setting::To, ["3,2"]),
            false => query.size = vec!["4".into(), "3".into()],
        }
        for (rule, text) in rules {
            fill(&mut query, rule, text);
        }
        let mut counter = Counter::default();
        counter.options = counter.options.time_limit(Duration::from_millis(5));
        let answer = |output: &Output| query.count(None, &Export::default(), &counter, output);
        if let Err(error) = Output::capture(answer) {
            prop_assert!(!error.to_string().contains(char::is_control), "{error:?}");
        }
    }
}
