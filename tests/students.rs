//! What `check` says about programs with the slips that students make. Each is a right program from
//! `solutions/students` with a line or two changed.

use std::fs;

use crate::sandbox::{Sandbox, succeeded, text, workspace};

/// A piece of the source, and what replaces it.
type Slip = (&'static str, &'static str);

const INT: Slip = ("\"%lld\\n\", f[n][m]", "\"%d\\n\", (int)f[n][m]");
const OFFSET_TYPO: Slip = ("{2, 1, -1, -2, -2", "{2, 1, -2, -2, -2");
const NO_OWN_POINT: Slip = ("    closed[x][y] = 1;\n", "");
const ABOVE_ZERO: Slip = ("a >= 0 && b >= 0", "a > 0 && b > 0");
const BELOW_SIZE: Slip = ("a <= n && b <= m", "a < n && b < m");
const NO_KNIGHT: Slip = ("if (closed[i][j])", "if (closed[i][j] == 2)");
const EDGES_FILLED: Slip = (
    "if (i > 0) f",
    "if (i == 0 || j == 0) { f[i][j] = 1; continue; }\nif (i > 0) f",
);
const FROM_ZERO: Slip = ("++number", "number++");

pub fn student(program: &str, slips: &[(&str, &str)]) -> String {
    let path = workspace().join(format!("tests/solutions/students/{program}.c"));
    let mut source = fs::read_to_string(path).unwrap();
    for (right, wrong) in slips {
        assert!(source.contains(right), "{program} has no {right}");
        source = source.replace(right, wrong);
    }
    source
}

fn compiled(program: &str, slips: &[Slip]) -> Sandbox {
    let sandbox = Sandbox::new().with("sol.c", student(program, slips));
    let mut compiler = sandbox.tool("cc");
    succeeded(
        compiler
            .args(["-w", "-o", "sol", "sol.c"])
            .output()
            .unwrap(),
    );
    sandbox
}

fn report(problem: &str, program: &str, slips: &[Slip]) -> String {
    let sandbox = compiled(program, slips);
    let mut check = sandbox.latpath(&format!("check {problem} -- ./sol"));
    let output = check.env("TMPDIR", sandbox.path("")).output().unwrap();
    assert_eq!(output.status.code(), Some(1), "{slips:?}");
    text(output.stdout)
}

/// Each finding must hold the words that lead to the slip. Returns all of them, so that a snapshot
/// shows every other claim too.
fn findings(problem: &str, program: &str, students: &[(&[Slip], &str)]) -> String {
    assert!(
        compiled(program, &[])
            .answer(&format!("check {problem} --cases 30 -- ./sol"))
            .starts_with("Passed")
    );
    let mut all = String::new();
    for (slips, lead) in students {
        let report = report(problem, program, slips);
        let finding = report.split("\n\n").nth(1).unwrap();
        assert!(finding.contains(lead), "{slips:?}\n{report}");
        for (right, wrong) in *slips {
            all += &format!("== {right:?} became {wrong:?}\n");
        }
        all += &format!("{finding}\n\n");
    }
    all
}

#[test]
fn pawns_that_mark_within_bounds() {
    let off_board = (
        "closed[x][y] = 1;",
        "if (x > n || y > m) x = y = 24;\nclosed[x][y] = 1;",
    );
    let students: &[(&[Slip], &str)] = &[
        (
            &[OFFSET_TYPO],
            "treats (5,3) as open; the knight at (3,4) attacks it",
        ),
        (&[("k < 8", "k < 7")], "by the offset (-1,2)"),
        (&[("int k = 0", "int k = 1")], "by the offset (1,2)"),
        (&[NO_OWN_POINT], "the knight's own point left open"),
        (&[ABOVE_ZERO], "the bounds tests there"),
        (
            &[ABOVE_ZERO, ("closed[x][y] = 1", "closed[x][y] = x && y")],
            "> where it needs >=",
        ),
        (&[BELOW_SIZE], "the fault moves with the board's size"),
        (
            &[("b <= m", "b <= n")],
            "the fault moves with the board's size",
        ),
        (&[NO_KNIGHT], "ignores the knight"),
        (&[EDGES_FILLED], "an edge filled past a blocked point"),
        (&[off_board], "a knight off the board ignored"),
        (&[("&x, &y", "&y, &x")], "x and y swapped"),
        (&[("&n, &m", "&m, &n")], "the two sizes may be swapped"),
        (
            &[("f[n][m])", "f[n - 1][m - 1])")],
            "the point (-1,-1) away from the target",
        ),
        (&[("i <= n", "i < n")], "always prints 0"),
        (
            &[("f[0][0] = 1", "f[1][1] = 1")],
            "counts the paths from (1,1)",
        ),
        (&[("if (j > 0)", "if (j > 1)")], "always prints 0"),
        (&[("f[25][25]", "f[25][20]")], "when m reaches 20"),
        (
            &[("f[n][m])", "f[n][m] % 1000000007)")],
            "the count modulo 1000000007",
        ),
        (
            &[("f[n][m])", "f[n][m] % 1000003)")],
            "the count modulo 1000003.",
        ),
        (
            &[("f[n][m])", "f[n][m] % 1000000005)")],
            "the count modulo 1000000005.",
        ),
        (
            &[("i <= n", "i <= m"), ("j <= m", "j <= n")],
            "the loops' bounds swapped",
        ),
        (
            &[("i <= n", "i <= n && i < 20")],
            "a loop that stops one short",
        ),
        (&[("%lld", "%I64d")], "padded to 64 columns"),
        (&[INT, ("\"%d\\n", "\" %d\\n")], "A count is wrong too"),
        (
            &[("printf(\"%lld\\n\", f[n][m]);", "")],
            "a print statement that is missing",
        ),
        (
            &[(
                "if (scanf(\"%d %d %d %d\", &n, &m, &x, &y) != 4) return 1;",
                "n = m = x = y = 9;",
            )],
            "reads nothing from stdin",
        ),
        (&[INT], "32-bit overflow"),
        (&[INT, OFFSET_TYPO], "is (2,-2), which is no attack"),
        (
            &[INT, ("i <= n", "i <= m"), ("j <= m", "j <= n")],
            "no path to (1,2), although nothing blocks it",
        ),
        (
            &[INT, NO_OWN_POINT],
            "treats (3,4) as open; the knight stands there",
        ),
        (&[INT, EDGES_FILLED], "counts 1 path to"),
        (
            &[BELOW_SIZE, OFFSET_TYPO],
            "the fault moves with the board's size",
        ),
        (
            &[NO_OWN_POINT, ("k < 8", "k < 7")],
            "the knight stands there",
        ),
    ];
    insta::assert_snapshot!(findings("p1002", "marks", students));
}

#[test]
fn pawns_with_a_margin() {
    let students: &[(&[Slip], &str)] = &[
        (
            &[("    x += 2, y += 2;\n", "    x += 2, y += 1;\n")],
            "lands on (3,3)",
        ),
        (
            &[("n += 2, m += 2", "n += 1, m += 1")],
            "the point (-1,-1) away from the target",
        ),
        (&[("f[2][1] = 1", "f[2][2] = 1")], "always prints 0"),
        (
            &[("f[2][1] = 1", "f[2][1] = f[1][2] = 1")],
            "the 1 from above and the 1 from the left",
        ),
        (&[("k < 9", "k < 8")], "by the offset (-2,-1)"),
        (
            &[("long long f", "double f"), ("%lld", "%g")],
            "floating-point rounding",
        ),
        (&[("\"%lld", "\" %lld")], "line 1 should be"),
        (&[("&x, &y", "&y, &x"), INT], "Rows and columns are swapped"),
    ];
    insta::assert_snapshot!(findings("p1002", "margin", students));
}

#[test]
fn rabbits() {
    let students: &[(&[Slip], &str)] = &[
        (&[FROM_ZERO], "All that is wrong is the case number"),
        (
            &[("++number, n", "1, n")],
            "All that is wrong is the case number",
        ),
        (
            &[("++number, n", "++number, n + 1")],
            "the column that repeats n",
        ),
        (
            &[("%d %d %lld\\n\", ++number, n,", "%lld\\n\",")],
            "The columns before the count",
        ),
        (&[("%lld\\n", "%lld ")], "This judge compares lines"),
        (&[("%lld\\n", "%lld\\n\\n")], "line 2 should be"),
        (
            &[
                (" && n != -1", ""),
                ("2 * f[n][n]", "n < 0 ? 0 : 2 * f[n][n]"),
            ],
            "one more query",
        ),
        (&[("while (", "if (")], "stops after line 1 of 2"),
        (
            &[("memset(f, 0, sizeof f);", "")],
            "keeps its value from one query to the next",
        ),
        (
            &[("2 * f[n][n]", "2 * f[n - 1][n - 1]")],
            "an index off by one",
        ),
        (&[("2 * f[n][n]", "f[n][n]")], "the factor 2 forgotten"),
        (
            &[("i <= n", "i <= n && i < 35")],
            "a loop that stops one short",
        ),
        (&[("j <= i", "j < i")], "a loop that stops one short"),
        (&[("i <= n", "i <= n && i < 30")], "when n reaches 30"),
        (
            &[FROM_ZERO, ("2 * f[n][n]", "(long long)(int)(2 * f[n][n])")],
            "for n = 19",
        ),
        (
            &[FROM_ZERO, ("2 * f[n][n]", "f[n][n]")],
            "the factor 2 forgotten",
        ),
        (
            &[("2 * f[n][n]", "(long long)(int)f[n][n]")],
            "the factor 2 forgotten",
        ),
        (&[("2 * f[n][n]", "f[n][n] + (n > 30)")], "a second fault"),
        (&[("%lld", "%I64d")], "padded to 64 columns"),
        (
            &[("2 * f[n][n]", "2 * f[n][n] + (n == 34 && number > 4)")],
            "line 6, n = 34",
        ),
    ];
    insta::assert_snapshot!(findings("hdu2067", "catalan", students));
}

#[test]
fn drawn_grids() {
    let students: &[(&[Slip], &str)] = &[
        (&[("'#'", "'*'")], "ignores the walls"),
        (&[("row + 1)", "row)")], "what is at (2,3) lands on (2,2)"),
        (
            &[("row[j] != '#'", "row[j] != '#' || i == 1")],
            "the first row or column ignored",
        ),
        (
            &[("1000000007", "100000007")],
            "the count modulo 100000007.",
        ),
        (
            &[("1000000007", "1000000005")],
            "the count modulo 1000000005.",
        ),
        (
            &[("f[h][w])", "f[h][w] + (w == 19))")],
            "W is 19, but the inputs tried at 18 and 20 pass",
        ),
        (&[("f[1005][1005]", "f[1005][1000]")], "when W reaches 1000"),
    ];
    insta::assert_snapshot!(findings("dp-h", "drawn", students));
}

#[test]
fn listed_walls() {
    let students: &[(&[Slip], &str)] = &[
        (
            &[("qsort(wall, n,", "qsort(wall, 1,")],
            "look at how they are sorted",
        ),
        (&[("a->c - b->c", "0")], "look at how they are sorted"),
        (
            &[(" + MOD) % MOD", ") % MOD")],
            "a residue that is not negative",
        ),
        (&[("int j = 0", "int j = 1")], "as open; it is a wall"),
    ];
    insta::assert_snapshot!(findings("dp-y", "listed", students));
}

#[test]
fn look_alikes_of_a_filled_edge_are_not_called_one() {
    for slip in [NO_KNIGHT, ABOVE_ZERO] {
        let report = report("p1002", "marks", &[slip]);
        assert!(!report.contains("Likely cause"), "{report}");
    }
}

#[test]
fn whole_reports_in_both_languages() {
    let mut reports = String::new();
    for slips in [&[OFFSET_TYPO][..], &[BELOW_SIZE], &[INT], &[NO_KNIGHT]] {
        let lines = ["check p1002 -- ./sol", "check p1002 --lang zh -- ./sol"];
        reports += &compiled("marks", slips).transcript(&lines);
    }
    insta::assert_snapshot!(reports);
}

#[test]
fn the_system_language_is_the_default() {
    let sandbox = compiled("marks", &[]);
    let say = |locale, arguments| {
        let mut command = sandbox.latpath(arguments);
        let output = command.env("LANG", locale).output().unwrap();
        text([output.stdout, output.stderr].concat())
    };
    let check = "check p1002 --cases 2 -- ./sol";
    assert!(say("zh_CN.UTF-8", check).starts_with("通过"));
    assert!(say("de_DE.UTF-8", check).starts_with("Passed"));
    assert!(say("zh_CN.UTF-8", "show 2 2").ends_with("从 (0,0) 到 (2,2) 共有 6 条路径\n"));
    assert!(say("zh_CN.UTF-8", "show 2 2 --lang en").ends_with("6 paths from (0,0) to (2,2)\n"));
    for locale in ["zh_CN.UTF-8", "C"] {
        assert!(say(locale, "show 8 6 0 4").contains("latpath show 8 6 --knight 0,4"));
    }
}

#[test]
fn a_pass_has_notes_on_slowness_and_on_a_knight_on_the_target() {
    let slow = ("f[0][0] = 1;", "f[0][0] = 1;\nif (n == 1) usleep(1050000);");
    let header = ("<stdio.h>", "<stdio.h>\n#include <unistd.h>");
    let open_target = ("closed[x][y] = 1;", "closed[x][y] = x != n || y != m;");
    let sandbox = compiled("marks", &[slow, header, open_target]);
    let report = sandbox.answer("check p1002 --cases 1 -- ./sol");
    let lines = Vec::from_iter(report.lines());
    assert_eq!(lines.len(), 3, "{report}");
    assert!(lines[1].starts_with("Note: case 1 took") && lines[1].ends_with("allows 1 s."));
    assert!(lines[2].contains("\"6 6 6 6\", the knight stands on the target"));
}

#[test]
fn only_judges_that_compare_lines_mind_white_space() {
    let spaced = [("\"%lld\\n", "\"\\n %lld")];
    let passed = compiled("drawn", &spaced).answer("check dp-h --cases 3 -- ./sol");
    assert!(passed.starts_with("Passed"));
    assert!(report("p1002", "marks", &spaced).starts_with("Presentation error"));
    let windows = compiled("marks", &[("%lld\\n", "%lld \\r\\n\\r\\n")]);
    assert!(
        windows
            .answer("check p1002 --cases 3 -- ./sol")
            .starts_with("Passed")
    );
}
