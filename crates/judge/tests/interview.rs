//! Interviews with people whose programs are closures.

use latpath_judge::{find, interview};
use latpath_text::Language;

/// Returns the report, and how many inputs were asked for.
fn conduct(problem: &str, program: impl Fn(&[i64]) -> String) -> (String, usize) {
    let (problem, mut outputs) = (find(problem).unwrap(), Vec::new());
    loop {
        let step = interview(problem, &outputs, Language::English).unwrap();
        if let Some(report) = step.report {
            assert_eq!(report.has_passed, report.text.starts_with("All"));
            return (report.text, outputs.len());
        }
        assert!(outputs.len() < step.inputs.len());
        for input in &step.inputs[outputs.len()..] {
            let numbers = input.split_whitespace().map(|word| word.parse().unwrap());
            outputs.push(program(&Vec::from_iter(numbers)));
        }
    }
}

/// `is_closed` gets a point, its offset from the knight, and the target.
fn pawn(numbers: &[i64], is_closed: impl Fn([i64; 2], [i64; 2], [i64; 2]) -> bool) -> i64 {
    let &[n, m, x, y] = numbers else {
        panic!("{numbers:?}");
    };
    let mut row = vec![0; m as usize + 2];
    row[1] = 1;
    for i in 0..=n {
        for j in 0..=m {
            let is_open = !is_closed([i, j], [i - x, j - y], [n, m]);
            let place = j as usize + 1;
            row[place] = i64::from(is_open) * (row[place] + row[place - 1]);
        }
    }
    row[m as usize + 1]
}

fn is_knights([down, right]: [i64; 2]) -> bool {
    (down * right).abs() == 2 || [down, right] == [0, 0]
}

#[test]
fn a_few_runs_find_a_pawns_fault() {
    type Rule = fn([i64; 2], [i64; 2], [i64; 2]) -> bool;
    let students: [(Rule, &str); 9] = [
        (|_, offset, _| is_knights(offset), "All 9 outputs are right"),
        (|_, _, _| false, "ignores the knight"),
        (
            |_, offset, _| is_knights(offset) && offset != [0, 0],
            "own point left open",
        ),
        (
            |_, offset, _| is_knights(offset) && offset != [1, -2],
            "move (1,-2) missing",
        ),
        (
            |_, offset, _| is_knights(offset) && offset != [2, -1] || offset == [2, -2],
            "move (2,-1) typed as (2,-2)",
        ),
        (
            |[i, j], offset, _| is_knights(offset) && (i * j > 0 || offset == [0, 0]),
            "treats (0,3) as open",
        ),
        (
            |[i, j], offset, [n, m]| is_knights(offset) && i < n && j < m,
            "moves with the board's size",
        ),
        (
            |[_, j], offset, [n, _]| is_knights(offset) && j <= n,
            "Wrong answer",
        ),
        (
            |point, offset, target| is_knights(offset) && point != target,
            "Wrong answer",
        ),
    ];
    for (rule, lead) in students {
        let (report, runs) = conduct("p1002", |numbers| pawn(numbers, rule).to_string());
        assert!(report.contains(lead) && runs <= 14, "{runs} runs: {report}");
    }
    let narrow = |numbers: &[i64]| (pawn(numbers, students[0].0) as i32).to_string();
    assert!(conduct("p1002", narrow).0.contains("32-bit overflow"));
    assert!(
        conduct("p1002", |_| String::new())
            .0
            .starts_with("No output")
    );
}

#[test]
fn two_runs_find_a_rabbits_fault() {
    let catalan = |n: i64| (1..=i128::from(n)).fold(1, |c, i| c * (4 * i - 2) / (i + 1));
    for (first, factor, lead) in [(1, 2, "All 2"), (0, 2, "case number"), (1, 1, "factor 2")] {
        let (report, runs) = conduct("hdu2067", |numbers| {
            let queries = (first..).zip(&numbers[..numbers.len() - 1]);
            let lines = queries.map(|(case, &n)| format!("{case} {n} {}", factor * catalan(n)));
            Vec::from_iter(lines).join("\n")
        });
        assert!(report.contains(lead) && runs == 2, "{report}");
    }
}

#[test]
fn every_mistyped_move_is_named() {
    let near = || (-3..=3).flat_map(|down| (-3..=3).map(move |right| [down, right]));
    for meant in near().filter(|&offset| is_knights(offset) && offset != [0, 0]) {
        for typed in near().filter(|typed| (typed[0] == meant[0]) != (typed[1] == meant[1])) {
            let is_closed = |_, offset, _| is_knights(offset) && offset != meant || offset == typed;
            let (report, runs) = conduct("p1002", |numbers| pawn(numbers, is_closed).to_string());
            // Closing a point changes nothing if no path gets there.
            let is_shut = |offset| is_knights(offset) && offset != meant;
            let [down, right] = typed;
            let lead =
                match is_shut(typed) || is_shut([down - 1, right]) && is_shut([down, right - 1]) {
                    true => format!("move ({},{}) missing", meant[0], meant[1]),
                    false => format!("move ({},{}) typed as ({down},{right})", meant[0], meant[1]),
                };
            assert!(
                report.contains(&lead) && runs <= 11,
                "{lead}, {runs} runs: {report}"
            );
        }
    }
}

#[test]
fn a_rabbits_overflows_are_named() {
    fn product(low: i64, high: i64) -> i64 {
        (low..=high).fold(1, i64::wrapping_mul)
    }
    fn exact(n: i64) -> i128 {
        (1..=i128::from(n)).fold(1, |c, i| c * (4 * i - 2) / (i + 1))
    }
    type Catalan = fn(i64) -> Option<i64>;
    let students: [(Catalan, &str); 6] = [
        (|n| Some((exact(n) as i32).into()), "32-bit overflow"),
        (
            |n| Some((1..=n).fold(1i64, |c, i| c.wrapping_mul(4 * i - 2) / (i + 1))),
            "the Catalan recurrence",
        ),
        (
            |n| Some((exact(n) * i128::from(n + 1)) as i64 / (n + 1)),
            "C(2n,n)/(n+1)",
        ),
        (
            |n| Some((1..=n).fold(1i64, |c, i| c.wrapping_mul(n + i) / i) / (n + 1)),
            "C(2n,n)/(n+1)",
        ),
        (
            |n| product(1, 2 * n).checked_div(product(1, n).wrapping_mul(product(1, n + 1))),
            "factorials",
        ),
        (|n| Some((exact(n) % 1_000_000_005) as i64), "a modulus"),
    ];
    for (catalan, lead) in students {
        for factor in [2, 1]
            .into_iter()
            .filter(|&factor| factor == 2 || lead != "a modulus")
        {
            let (report, _) = conduct("hdu2067", |numbers| {
                let line = |(case, &n)| {
                    Some(format!(
                        "{case}\u{3000}{n} {}\n",
                        catalan(n)?.wrapping_mul(factor)
                    ))
                };
                let lines =
                    String::from_iter((1..).zip(&numbers[..numbers.len() - 1]).map_while(line));
                lines.replace('1', "１")
            });
            assert!(report.contains(lead), "{lead}: {report}");
            assert_eq!(report.contains("factor 2"), factor == 1, "{report}");
        }
    }
}
