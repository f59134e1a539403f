//! A question keeps its answer, its samples and about its estimate, however it is spelled.

use latpath::{Board, Modulus, Options};

use crate::listed::{OPEN, Question, Range, Spot, Stat, Test, pick, single};
use crate::reference::Random;

const PRIME: u64 = 998_244_353;

/// The estimated time of a count in nanoseconds, as its plan displays it.
pub fn estimate(board: &Board, modulus: &Modulus) -> f64 {
    let plan = board.plan_mod(modulus, &Options::new().unlimited());
    let plan = plan.map_or_else(|refusal| refusal.to_string(), |plan| plan.to_string());
    let words = Vec::from_iter(plan.rsplit_once("about ").expect(&plan).1.split(' '));
    let units = [
        ("µs", 1e3),
        ("ms", 1e6),
        ("s", 1e9),
        ("min", 6e10),
        ("hours", 3.6e12),
        ("days", 8.64e13),
    ];
    let unit = units.iter().find(|(name, _)| *name == words[1]);
    words[0].parse::<f64>().unwrap() * unit.map_or(3.156e16, |unit| unit.1)
}

fn test(form: [i64; 3], sign: &'static str, number: i64) -> Test {
    Test {
        form: form.into(),
        modulus: None,
        sign,
        number,
    }
}

fn tests_of(question: &mut Question) -> impl Iterator<Item = &mut Test> {
    let limited = question.limits.iter_mut().map(|(stat, _)| stat);
    let weighed = question.weights.iter_mut().map(|(stat, _)| stat);
    let stats = limited
        .chain(weighed)
        .chain(&mut question.total)
        .chain(&mut question.by);
    let tests = stats.flat_map(|stat| match stat {
        Stat::Matches(_, tests) => &mut tests[..],
        _ => &mut [],
    });
    tests.chain(&mut question.kept)
}

fn move_places(question: &mut Question, change: impl Fn(Spot) -> Spot, swaps: bool) {
    let areas = question.starts.iter_mut().chain(&mut question.targets);
    for [x, y] in areas.chain(&mut question.blocks) {
        let near = |(x, y): Spot| change((x % OPEN, y % OPEN));
        let (first, last) = (near((x.0, y.0)), near((x.1, y.1)));
        if swaps {
            std::mem::swap(x, y);
        }
        let keep_open = |old: Range, new: Range| {
            (
                if old.0 == -OPEN { old.0 } else { new.0 },
                if old.1 == OPEN { old.1 } else { new.1 },
            )
        };
        (*x, *y) = (
            keep_open(*x, (first.0, last.0)),
            keep_open(*y, (first.1, last.1)),
        );
    }
    question.waypoints = question.waypoints.iter().copied().map(change).collect();
}

/// A question on the plane from one start, with its places so many times farther out.
fn portable(random: &mut Random, has_statistics: bool, times: i64) -> Question {
    let drawn =
        std::iter::repeat_with(|| Question::random(random, has_statistics)).find(|question| {
            question.starts.len() <= 1
                && question
                    .starts
                    .iter()
                    .all(|&[x, y]| x.0 == x.1 && y.0 == y.1)
                && !format!("{question:?}").contains("Area")
        });
    let mut question = drawn.unwrap();
    question.starts.resize(1, single((0, 0)));
    if let Some((n, m)) = question.size {
        question
            .targets
            .extend(question.targets.is_empty().then_some(single((n, m))));
        for (form, side) in [([1, 0, 0], n), ([0, 1, 0], m)] {
            question
                .kept
                .extend([test(form, ">=", 0), test(form, "<=", side)]);
        }
    }
    move_places(&mut question, |(x, y)| (x * times, y * times), false);
    for test in &mut question.kept {
        (test.form[2], test.number) = (test.form[2] * times, test.number * times);
    }
    Question {
        steps: question.moves(),
        length: question
            .length
            .map(|(low, high)| (low * times, high * times)),
        size: None,
        diagonal_steps: false,
        knights: Vec::new(),
        walls: None,
        bounds: None,
        band: None,
        no_cross: false,
        complement: false,
        ..question
    }
}

/// Each coordinate is scaled and shifted, and the two may then be swapped.
fn transformed(mut question: Question, (a, b): Spot, (dx, dy): Spot, swaps: bool) -> Question {
    let order = |(x, y): Spot| if swaps { (y, x) } else { (x, y) };
    move_places(
        &mut question,
        |(x, y)| order((a * x + dx, b * y + dy)),
        swaps,
    );
    for (_, (x, y)) in &mut question.steps {
        (*x, *y) = order((a * *x, b * *y));
    }
    for test in tests_of(&mut question) {
        let (x, y) = (test.form[0] * b, test.form[1] * a);
        let (first, second) = order((x, y));
        test.form = vec![first, second, test.form[2] * a * b - x * dx - y * dy];
        (test.number, test.modulus) = (
            test.number * a * b,
            test.modulus.map(|modulus| modulus * a * b),
        );
    }
    question
}

fn with_idle_rule(mut question: Question, kind: i64) -> Question {
    const FAR: i64 = 1_000_000_000;
    let start = (question.starts[0][0].0, question.starts[0][1].0);
    match kind {
        0 => question.kept.push(test([3, -7, 0], "<", FAR)),
        1 => question.blocks.push([(FAR, FAR + 99), (-FAR, 99 - FAR)]),
        2 => question.limits.push((Stat::Turns, (0, FAR))),
        3 => question.weights.push((Stat::Turns, 1)),
        4 => question.waypoints.push(start),
        _ => question.length = question.length.or(Some((0, FAR))),
    }
    question
}

/// Those that hold the start stay blocks, since no statistic sees it.
fn with_statistics_for_blocks(mut question: Question) -> Question {
    let start = question.starts[0];
    let spares_start = |block: &mut [Range; 2]| {
        (0..2).any(|axis| start[axis].0 < block[axis].0 || start[axis].0 > block[axis].1)
    };
    for block in question.blocks.extract_if(.., spares_start) {
        let sides = block.into_iter().zip([[1, 0, 0], [0, 1, 0]]);
        let tests =
            sides.flat_map(|((low, high), form)| [test(form, ">=", low), test(form, "<=", high)]);
        let tests = tests.filter(|test| test.number.abs() < OPEN).collect();
        question
            .limits
            .push((Stat::Matches(String::new(), tests), (0, 0)));
    }
    question
}

fn respelled(question: &Question, random: &mut Random) -> Question {
    let mut factor = || pick(random, &[1, 1, 2, 3, 1000]);
    let scale = (factor(), factor());
    let shift = (random.between(-9, 9), random.between(-99_999, 99_999));
    let question = transformed(question.clone(), scale, shift, random.one_in(2));
    let question = with_idle_rule(question, random.between(0, 5));
    if random.one_in(2) {
        with_statistics_for_blocks(question)
    } else {
        question
    }
}

#[test]
fn respelled_questions_have_the_listed_counts_and_the_same_samples() {
    let (mut random, mut sampled) = (Random::new(80), 0);
    for index in 0..2500 {
        let question = portable(&mut random, index % 2 == 0, 1);
        let other = respelled(&question, &mut random);
        assert_eq!(
            other.board().counts(),
            Ok(question.counts()),
            "{question:?}\n{other:?}"
        );
        let samples = |question: Question| {
            let walks = question.with_single_paths()?.board().walks(&Options::new());
            Some(Vec::from_iter(walks.unwrap().sample(7).unwrap().take(3)))
        };
        let expected = samples(question.clone());
        sampled += usize::from(
            expected
                .as_ref()
                .is_some_and(|samples| samples.first() != samples.last()),
        );
        assert_eq!(samples(other.clone()), expected, "{question:?}\n{other:?}");
    }
    assert!(sampled > 300, "{sampled}");
}

#[test]
fn respelled_questions_have_about_the_same_estimate() {
    const NEGLIGIBLE_NANOS: f64 = 2e6;
    let (mut random, mut costly) = (Random::new(81), 0);
    let mut failures = Vec::new();
    for index in 0..1200 {
        let question = portable(&mut random, index % 2 == 0, [60, 600, 60_000][index % 3]);
        let other = respelled(&question, &mut random);
        let [first, second] = [&question, &other].map(|question| {
            estimate(&question.board(), &Modulus::new(PRIME).unwrap()).max(NEGLIGIBLE_NANOS)
        });
        if (first / second).max(second / first) > 4.0 {
            failures.push(format!(
                "{index} {first:e} {second:e}\n{question:?}\n{other:?}"
            ));
        }
        costly += usize::from(first > NEGLIGIBLE_NANOS);
        if first.max(second) == NEGLIGIBLE_NANOS {
            let modulus = Modulus::new(PRIME).unwrap();
            let counts = |question: &Question| {
                question
                    .board()
                    .plan_mod(&modulus, &Options::new())?
                    .counts()
            };
            assert_eq!(counts(&question), counts(&other), "{question:?}\n{other:?}");
        }
    }
    assert!(
        failures.is_empty(),
        "{} {}",
        failures.len(),
        failures.join("\n")
    );
    assert!(costly > 150, "{costly}");
}
