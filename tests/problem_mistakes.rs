//! Mistakes in a problem file, and in its inputs.

use crate::problem_files::documented_files;
use crate::sandbox::text;

/// Makes each change to a documented file. The error must name the line that the change ends on.
fn errors(file: &str, changes: &[(&str, &str)]) -> String {
    let error = |&(old, new): &(&str, &str)| {
        let sandbox = documented_files();
        let original = sandbox.read(file);
        let (before, after) = original.split_once(old).unwrap();
        let line = format!("{before}{new}").lines().count();
        let sandbox = sandbox.with("p.toml", [before, new, after].concat());
        let output = sandbox.run("gen p.toml data");
        let message = text(output.stderr);
        assert!(
            message.contains(&format!("p.toml:{line}: ")),
            "{new}: {message}"
        );
        assert!(matches!(output.status.code(), Some(2 | 3)), "{new}");
        assert!(!sandbox.path("data/1.in").exists());
        format!("{new:?}\n{message}\n")
    };
    changes.iter().map(error).collect()
}

#[test]
fn keys() {
    insta::assert_snapshot!(errors(
        "two-knights.toml",
        &[
            ("format = 1", "format = 2"),
            ("format = 1", "format = \"1\""),
            ("format = 1", "format =\u{a0}1"),
            ("time-limit", "time_limit"),
            ("time-limit = 1", "time-limit = \"1s\""),
            ("time-limit = 1", "time-limit = -1"),
            ("\"lines\"", "\"exact\""),
            ("\"lines\"", "“lines”"),
            ("\"0..m\"", "\"0..m\"\nrequire = []"),
            ("m = \"1..30\"", "n = \"1..30\""),
            ("\"c + d > 0\"", "\"c + d\""),
            ("\"c + d > 0\"", "\"0 < c < d\""),
            ("\"c + d > 0\"", "\"c + d > 60\""),
            ("\"a + b > 0\"", "\"(a, b) < (c, d)\""),
            ("\"a + b > 0\"", "\"distinct(a, b)\""),
        ]
    ));
}

#[test]
fn layouts_and_limits() {
    insta::assert_snapshot!(errors(
        "pawn.toml",
        &[
            ("n m k", "n, m, k"),
            ("k: x y", "j: x y"),
            ("k: x y", "k: x n"),
            ("k: x y", "k: x y z"),
            ("k: x y", "  k: x y"),
            ("k: x y", "k: x y\nx: z"),
            ("k: x y", "k:"),
            ("k: x y", "k: x y\na[k]"),
            ("\"0..5\"", "0..5"),
            ("\"0..5\"", "\"0-5\""),
            ("\"0..5\"", "\"5..0\""),
            ("\"0..5\"", "\"0..\""),
            ("\"0..5\"", "[0, 5]"),
            ("\"0..5\"", "\"0..1e19\""),
            ("\"0..5\"", "\"0..x\""),
            ("\"0..5\"", "\"0..k\""),
            ("\"0..n\"", "\"0..n/(k-1)\""),
            ("\"0..m\"", "\"m+1..m\""),
            ("\"0..m\"", "\"0..m\"\nz = 1"),
        ]
    ));
}

#[test]
fn answers() {
    insta::assert_snapshot!(errors(
        "pawn.toml",
        &[
            ("\"count {n}", "\"rm {n}"),
            ("{n} {m}", "n m"),
            ("{n} {m}", "{n}"),
            ("{n} {m}", "{n} {x}"),
            ("{n} {m}", "2{n} {m}"),
            ("{n} {m}", "{n + 1} {m}"),
            ("{n} {m}", "{n} {m/(n-1)}"),
            ("--knight {x}", "--horse {x}"),
            ("{x},{y}", "{x},{z}"),
            ("{x},{y}", "{x}"),
            ("--mod 1e9+7", "--mod"),
            ("--mod 1e9+7", "--mod 0"),
            ("--mod 1e9+7", "--band {x}.."),
            ("--mod 1e9+7", "--keep 'y<=x"),
            ("--mod 1e9+7", "--avoid UU"),
            ("--mod 1e9+7", "--blocks p.toml"),
            ("--mod 1e9+7", "--grid p.toml"),
            ("--mod 1e9+7", "-o out"),
            ("--mod 1e9+7", "--force"),
            ("--mod 1e9+7", "--\\u001b[2J"),
        ]
    ));
}

#[test]
fn grids_and_queries() {
    insta::assert_snapshot!(errors(
        "turns.toml",
        &[
            ("    field", "field"),
            ("field[n][n]", "field[n][n]\n    other[n][n]"),
            ("--grid {field}", "{n} {n}"),
            ("wall = \"H\"", "wall = \".\""),
            ("wall = \"H\"", "wall = \"H#\""),
            ("free-corners", "corners"),
        ]
    ));
}

#[test]
fn inputs_and_flags() {
    let sandbox = documented_files();
    let (pawn, turns) = (sandbox.read("pawn.toml"), sandbox.read("turns.toml"));
    let sandbox = sandbox
        .with("empty.toml", "")
        .with("long.toml", pawn.replace("0..5", "0..1e9"))
        .with("wide.toml", turns.replace("2..50", "2..1e5"))
        .with(
            "exact.toml",
            pawn.replace(" --mod 1e9+7", "").replace("1000", "1e12"),
        )
        .with("fixed.toml", pawn.replace("{n} {m}", "9 9"))
        .with("own.toml", pawn.replace("1e9+7", "{k}"));
    insta::assert_snapshot!(sandbox.transcript(&[
        "judge missing.toml",
        "judge pawn.tml",
        "judge empty.toml",
        "judge pawn.toml <<< 8 6 2/0 4",
        "judge pawn.toml <<< 8 6 0/0 4",
        "judge pawn.toml <<< 8 6 -1",
        "judge pawn.toml <<< 8 6 1e18",
        "judge pawn.toml <<< -8 6 0",
        "judge pawn.toml <<< 8 1e19 0",
        "judge ballot.toml <<< 2/3 3/5 x",
        "judge turns.toml <<< 1/2 1/../.#",
        "judge turns.toml <<< 1/2 1/../...",
        "judge own.toml <<< 8 6 0",
        "judge own.toml --mod 7",
        "gen long.toml data",
        "gen wide.toml data",
        "gen exact.toml data",
        "gen fixed.toml data --max 5",
        "gen turns.toml data --max 1",
    ]));
}
