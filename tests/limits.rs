//! Questions far past the limits, and far more rules than anyone types. None aborts or runs on.

use crate::sandbox::{BINARY, Sandbox, text};

/// The status and all that is printed. The cap on processor time only turns a hang into a failure.
fn capped(sandbox: &Sandbox, words: impl IntoIterator<Item = String>) -> (Option<i32>, String) {
    let script = "ulimit -v 1048576 && ulimit -t 60 && exec \"$0\" \"$@\" 2>&1";
    let mut shell = sandbox.tool("sh");
    let output = shell
        .args(["-c", script, BINARY])
        .args(words)
        .output()
        .unwrap();
    (output.status.code(), text(output.stdout))
}

/// Words end at spaces, and an underscore is a space inside one.
fn words(line: &str) -> impl Iterator<Item = String> {
    line.split(' ').map(|word| word.replace('_', " "))
}

#[test]
fn a_loose_length_hides_no_cost() {
    for line in [
        "paths 3000 300000 --steps 0,100_1,0 --length ..1e9 --avoid BBB --limit 1",
        "count 1e9 1e11 --steps 0,100_1,0 --length ..1e12 --avoid BBB --mod 7",
        "show 1 1e9 --steps 0,100_1,0 --length ..1e9",
    ] {
        let (status, printed) = capped(&Sandbox::new(), words(line));
        assert_eq!(status, Some(3), "{line}: {printed}");
    }
}

#[test]
fn only_the_starts_inside_a_band_are_visited() {
    let count = |starts: &str| {
        let line = format!("count 1e18 1e18 --from 0,{starts} --band -3..1 --mod 7");
        capped(&Sandbox::new(), words(&line))
    };
    let residue = |(_, printed): (_, String)| printed.trim().parse::<u64>().unwrap();
    let each = (0..=3).map(|y| residue(count(&y.to_string())));
    assert_eq!(residue(count("..")), each.sum::<u64>() % 7);
}

#[test]
fn ten_thousand_rules_are_answered_or_refused_by_name() {
    let with = |flag: &str, value: fn(u64) -> String| {
        let flags = (0..10_000).flat_map(|index| [flag.to_owned(), value(index)]);
        capped(&Sandbox::new(), words("count 1 10000").chain(flags))
    };
    let answer = |count: u64| (Some(0), format!("{count}\n"));
    // From (0, y), the one step down may be in any of 10001 − y columns.
    assert_eq!(
        with("--from", |y| format!("0,{y}")),
        answer((2..=10_001).sum())
    );
    assert_eq!(with("--keep", |k| format!("x-y<={k}")), answer(10_000));
    assert_eq!(with("--avoid", |_| "^D".to_owned()), answer(10_000));
    for ((status, printed), limit) in [
        (with("--keep", |k| format!("x<={k}y+1")), "100"),
        (with("--avoid", |k| format!("D at y={k}")), "64"),
    ] {
        assert_eq!(status, Some(3), "{printed}");
        assert!(
            printed.contains(limit) && !printed.contains("smaller board"),
            "{printed}"
        );
    }
}

#[test]
fn an_impossible_requirement_is_named() {
    let file = |input: &str, require: &str| {
        let limits = "n = \"1..1000\"\nk = \"1..1000\"\nx = \"0..n\"\ny = \"0..n\"";
        let answer = "count {n} {n} --block {x},{y} --mod 7";
        format!(
            "format = 1\ninput = \"{input}\"\nanswer = \"{answer}\"\nrequire = [\"{require}\"]\n[limits]\n{limits}"
        )
    };
    for require in ["x + y > 2n", "sum(x + 1) <= 0"] {
        let sandbox = Sandbox::new().with("p.toml", file("n k\\nk: x y", require));
        let (status, printed) = capped(&sandbox, words("gen p.toml data"));
        assert!(
            status == Some(2) && printed.contains("p.toml:4: found no values"),
            "{printed}"
        );
    }
}
