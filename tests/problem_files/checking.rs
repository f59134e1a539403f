//! `check` on a problem file, with solutions in awk.

use super::documented_files;
use crate::sandbox::text;

/// Solves `pawn.toml`. It keeps `most` knights, and takes the modulus if `reduces`.
const PAWN: &str = r#"
NR == 1 { n = $1; m = $2; next }
NR <= most + 1 {
    wall[$1, $2] = 1
    for (a = -2; a <= 2; a++) for (b = -2; b <= 2; b++) if (a * a * b * b == 4) wall[$1 + a, $2 + b] = 1
}
END {
    row[0] = 1
    for (x = 0; x <= n; x++) for (y = 0; y <= m; y++) {
        row[y] = (x, y) in wall ? 0 : row[y] + row[y - 1]
        if (reduces) row[y] %= 1000000007
    }
    printf "%.0f\n", row[m]
}"#;

/// Solves `turns.toml`, but sees no wall if `blind`.
const TURNS: &str = r#"
function walk(x, y, down, spare) {
    x += down; y += !down
    if (spare < 0 || x > n || y > n || !blind && substr(rows[x], y, 1) == "H") return 0
    return (x == n && y == n) + walk(x, y, down, spare) + walk(x, y, !down, spare - 1)
}
NF == 2 { n = $1; k = $2; read = 0; next }
NR > 1 { rows[++read] = $1; if (read == n) print walk(1, 1, 0, k) + walk(1, 1, 1, k) }"#;

/// The status, the report, and all the inputs that the solution got.
fn check(arguments: &str, settings: &str, program: &str) -> (i32, String, String) {
    let sandbox = documented_files().with("solution.awk", program);
    let mut check = sandbox.latpath(&format!("check {arguments} -- sh -c"));
    check.arg(format!("tee -a inputs | awk {settings} -f solution.awk"));
    let output = (check
        .env("PATH", std::env::var_os("PATH").unwrap())
        .output())
    .unwrap();
    let status = output.status.code().unwrap();
    (status, text(output.stdout), sandbox.read("inputs"))
}

fn shrunk_input(report: &str) -> Vec<&str> {
    let lines = report
        .lines()
        .skip_while(|line| !line.starts_with("An input"))
        .skip(1);
    lines.map_while(|line| line.strip_prefix("  ")).collect()
}

#[test]
fn right_programs_pass() {
    for (arguments, settings, program) in [
        ("pawn.toml --max 40", "-v most=5 -v reduces=1", PAWN),
        ("turns.toml --max 8", "", TURNS),
    ] {
        let (status, report, _) = check(arguments, settings, program);
        assert!(status == 0 && report.starts_with("Passed 50"), "{report}");
    }
}

#[test]
fn a_list_is_shrunk_within_the_limits() {
    let (status, report, inputs) = check("pawn.toml --max 40", "-v most=2 -v reduces=1", PAWN);
    let input = shrunk_input(&report);
    assert!(status == 1 && input.len() == 4, "{report}");
    let (mut size, mut due) = ([0, 0], 0);
    for line in inputs.lines() {
        let numbers = line.split(' ').map(|word| word.parse::<u64>().unwrap());
        match Vec::from_iter(numbers)[..] {
            [n @ 1..=40, m @ 1..=40, k @ 0..=5] if due == 0 => (size, due) = ([n, m], k),
            [x, y] if x <= size[0] && y <= size[1] && due > 0 => due -= 1,
            _ => panic!("{line} is not legal"),
        }
    }
    let mut sides = input[0].split(' ').map(|side| side.parse::<u64>().unwrap());
    assert!(sides.all(|side| side < 10), "{report}");
}

#[test]
fn queries_and_grids_are_shrunk_and_the_corners_stay_free() {
    let (status, report, _) = check("turns.toml --max 8 --random", "-v blind=1", TURNS);
    let input = shrunk_input(&report).join("/");
    let smallest = ["1/2 1/.H/..", "1/2 1/../H."];
    assert!(status == 1 && smallest.contains(&&*input), "{report}");
}

#[test]
fn a_forgotten_modulus_is_named() {
    let (_, report, _) = check("pawn.toml --max 25", "-v most=5", PAWN);
    assert!(report.contains("a slip with the modulus"), "{report}");
}

#[test]
fn the_size_at_which_failures_begin_gets_the_name_that_the_file_gives_it() {
    let cramped = PAWN.replace("m = $2;", "m = $2 < 30 ? $2 : 29;");
    let (_, report, _) = check("pawn.toml --max 40", "-v most=5 -v reduces=1", &cramped);
    assert!(report.contains("when m reaches 30"), "{report}");
}

#[test]
fn an_overflow_is_not_blamed_on_the_size_where_shrinking_stopped() {
    // Its sums wrap past 10⁶, which a long thin board reaches later than a square one.
    let narrow = PAWN.replace(
        "if (reduces)",
        "if (row[y] > 1e6) row[y] -= 999; if (reduces)",
    );
    let (status, report, _) = check(
        "pawn.toml --max 60 --random",
        "-v most=5 -v reduces=1",
        &narrow,
    );
    let begins = report
        .split_once(" reaches ")
        .map(|(_, rest)| rest.split(':').next().unwrap());
    // C(24, 12) is the first central binomial past 10⁶.
    assert!(
        status == 1 && begins.is_none_or(|size| size.parse::<u64>().unwrap() <= 12),
        "{report}"
    );
}
