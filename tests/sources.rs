//! `check` on source files: how it builds them, and the lines that it names.
//!
//! A test that names a line needs the compiler's sanitizers, and some need g++ or python3, so those are
//! ignored by default.

use std::fs;
use std::process::{Command, Stdio};
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};

use crate::sandbox::{BINARY, Sandbox, text};
use crate::students::student;

const RUST_PAWN: &str = "fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers = Vec::from_iter(text.split_whitespace().map(|word| word.parse::<i32>().unwrap()));
    let mut row = [0i64; 22];
    row[1] = 1;
    for i in 0..=numbers[0] {
        for j in 0..=numbers[1] {
            let (down, right, at) = (i - numbers[2], j - numbers[3], j as usize + 1);
            let is_closed = (down * right).abs() == 2 || (down, right) == (0, 0);
            row[at] = if is_closed { 0 } else { row[at] + row[at - 1] };
        }
    }
    println!(\"{}\", row[numbers[1] as usize + 1]);
}
";

const PYTHON_RABBIT: &str = "import sys
c = [1]
for i in range(1, 36):
    c.append(c[-1] * (4 * i - 2) // (i + 1))
for case, n in enumerate(map(int, sys.stdin.read().split()[:-1]), 1):
    print(case, n, 2 * c[n])
";

/// It keeps the environment, which compilers need, and has a temporary folder of its own.
fn command(sandbox: &Sandbox, words: &[&str]) -> Command {
    fs::create_dir_all(sandbox.path("tmp")).unwrap();
    let mut command = sandbox.tool(BINARY);
    command
        .arg("check")
        .args(words)
        .env("TMPDIR", sandbox.path("tmp"));
    command
        .env("LC_ALL", "C")
        .env_remove("LANGUAGE")
        .env_remove("CC")
        .env_remove("CXX");
    command
}

/// Checks the status, that the report has each lead, and that nothing is left behind.
fn check(line: &str, source: impl AsRef<[u8]>, status: i32, leads: &[&str]) -> String {
    let words = Vec::from_iter(line.split(' '));
    let sandbox = Sandbox::new().with(words[1], source);
    let output = command(&sandbox, &words).output().unwrap();
    let report = text(output.stdout) + &text(output.stderr);
    assert_eq!(output.status.code(), Some(status), "{report}");
    for lead in leads {
        assert!(report.contains(lead), "no {lead:?} in {report}");
    }
    assert!(sandbox.list("").len() == 2 && sandbox.list("tmp").is_empty());
    report
}

#[test]
fn right_sources_pass_however_they_are_saved() {
    let pawn = student("marks", &[]);
    let utf16 = ("\u{feff}".to_owned() + &pawn.replace('\n', "\r\n"))
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let gbk = [&b"// \xb9\xfd\xba\xd3\xd7\xe4\n"[..], pawn.as_bytes()].concat();
    for (name, source) in [
        ("过河卒 过河卒.c", gbk),
        ("P1002 a;b.C", utf16),
        ("1002 ./-o.c", pawn.into_bytes()),
    ] {
        let report = check(
            &format!("{name} --cases 9"),
            source,
            0,
            &["Passed 9", " -O2 -DONLINE_JUDGE "],
        );
        assert!(!report.contains("Note"), "{report}");
    }
    let local = student(
        "drawn",
        &[(
            "int h, w;",
            "int h, w;\n#ifndef ONLINE_JUDGE\nfreopen(\"in\", \"r\", stdin);\n#endif\n",
        )],
    );
    check(
        "dp_h mine.c --cases 3",
        local,
        0,
        &["Passed 3 cases of dp-h"],
    );
    check(
        "p1002 mine.rs --cases 9",
        RUST_PAWN,
        0,
        &["Passed", "rustc --edition=2021 -O"],
    );
}

#[test]
fn only_hdu_has_the_types_and_formats_of_windows() {
    let windows = [("long long", "__int64"), ("%lld", "%I64d")];
    check(
        "hdu2067 mine.c --cases 7",
        student("catalan", &windows),
        0,
        &["Passed", "%I64d read as %lld"],
    );
    check(
        "p1002 mine.c",
        student("marks", &windows),
        1,
        &["Compile error", "mine.c:4: unknown type name '__int64'"],
    );
    check(
        "p1002 mine.c",
        student("marks", &windows[1..]),
        1,
        &["padded to 64 columns", "mine.c:24: the format is for int"],
    );
}

#[test]
fn a_build_that_fails_gives_its_first_error() {
    let broken = student(
        "marks",
        &[
            ("closed[x][y] = 1", "closed[x][z] = 1"),
            ("f[0][0] = 1;", "f[0][0] = 1"),
        ],
    );
    let report = check(
        "p1002 mine.c --lang zh",
        broken,
        1,
        &["编译错误", "mine.c:12: ", "'z'"],
    );
    assert!(!report.contains("solution"), "{report}");
    check(
        "p1002 mine.c",
        "int mian(void) { return 0; }",
        1,
        &["Compile error", "main"],
    );
    check(
        "p1002 mine.rs",
        RUST_PAWN.replace("row[1]", "rows[1]"),
        1,
        &["mine.rs:5: cannot find value `rows`"],
    );
}

#[test]
fn the_compiler_may_be_chosen() {
    let sandbox = Sandbox::new().with(
        "mine.c",
        student("marks", &[("f[0][0] = 1", "f[0][0] = ONE")]),
    );
    let with = |compiler| {
        command(&sandbox, &["p1002", "mine.c", "--cases", "3"])
            .env("CC", compiler)
            .output()
            .unwrap()
    };
    let report = text(with("cc -DONE=1").stdout);
    assert!(
        report.starts_with("Passed") && report.contains("  cc -DONE=1 -std"),
        "{report}"
    );
    let missing = with("nocc");
    assert_eq!(missing.status.code(), Some(2));
    assert_eq!(
        text(missing.stderr),
        "error: CC is \"nocc\", but there is no such program\n"
    );
}

#[test]
fn files_are_blamed_only_if_they_are_used() {
    let start = "int n, m, x, y;";
    let writer = student(
        "marks",
        &[(
            start,
            "int n, m, x, y; freopen(\"pawn.out\", \"w\", stdout);",
        )],
    );
    check(
        "p1002 mine.c",
        writer,
        1,
        &["wrote to \"pawn.out\"", "mine.c:10: it opens a file"],
    );
    let reader = student(
        "marks",
        &[
            (
                start,
                "static int n, m, x, y; freopen(\"pawn.in\", \"r\", stdin);",
            ),
            ("!= 4) return 1", "!= 4) {}"),
        ],
    );
    check(
        "p1002 mine.c",
        reader,
        1,
        &["reads nothing from stdin", "mine.c:10: it opens a file"],
    );
    let mute = student("marks", &[("printf(\"%lld\\n\", f[n][m]);", "")]);
    assert!(!check("p1002 mine.c", mute, 1, &["printed nothing"]).contains("freopen"));
}

#[test]
fn the_two_commands_repeat_the_wrong_output() {
    let sandbox = Sandbox::new().with("my pawn.c", student("marks", &[("k < 8", "k < 7")]));
    let report = text(
        command(&sandbox, &["p1002", "my pawn.c"])
            .output()
            .unwrap()
            .stdout,
    );
    let lines = Vec::from_iter(report.lines().rev());
    let script = format!("{} && {}", lines[3], lines[0]);
    let replayed = text(
        sandbox
            .tool("sh")
            .args(["-c", &script])
            .output()
            .unwrap()
            .stdout,
    );
    assert!(
        !replayed.is_empty() && report.contains(&format!("Your output:\n  {replayed}\n")),
        "{report}"
    );
}

#[test]
fn a_panic_in_rust_names_its_line() {
    check(
        "p1002 mine.rs",
        RUST_PAWN.replace("22]", "21]"),
        1,
        &["mine.rs:10: index 21 is past an array of 21"],
    );
    check(
        "p1002 mine.rs",
        RUST_PAWN.replace("0i64", "0i32"),
        1,
        &["32-bit overflow", "mine.rs:10: a result does not fit"],
    );
}

#[test]
fn ctrl_c_leaves_no_folder_behind() {
    crate::interrupts::stop_ignoring(Signal::INT);
    let source =
        "#include <stdio.h>\nint main(void) { fopen(\"started\", \"w\"); for (;;) getchar(); }";
    let sandbox = Sandbox::new().with("mine.c", source);
    let mut check = command(&sandbox, &["p1002", "mine.c"])
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    let has_started = |folder: &String| sandbox.path(&format!("tmp/{folder}/started")).exists();
    while !sandbox.list("tmp").iter().any(has_started) {
        assert!(check.try_wait().unwrap().is_none());
        std::thread::sleep(Duration::from_millis(10));
    }
    kill_process(Pid::from_child(&check), Signal::INT).unwrap();
    assert!(!check.wait().unwrap().success() && sandbox.list("tmp").is_empty());
}

#[test]
#[ignore = "needs g++ with its sanitizers"]
fn sanitizers_and_warnings_name_the_line() {
    let pawn = |slips: &[(&str, &str)]| student("marks", slips);
    let narrow = pawn(&[("long long f", "int f"), ("%lld", "%d")]);
    check(
        "p1002 mine.cpp",
        &narrow,
        1,
        &[
            "32-bit overflow",
            "mine.cpp:22: ",
            " does not fit in an int\n",
        ],
    );
    check(
        "p1002 mine.c --lang zh",
        &narrow,
        1,
        &["请检查这些行：\n  mine.c:22: ", "超出了 int 的范围"],
    );
    check(
        "p1002 mine.cpp",
        pawn(&[("f[25][25]", "f[25][20]")]),
        1,
        &["mine.cpp:21: index 20 is past an array of 20"],
    );
    let vector = pawn(&[
        ("<stdio.h>", "<cstdio>\n#include <vector>"),
        (
            "long long f[25][25]",
            "std::vector<std::vector<long long>> f(20, std::vector<long long>(25))",
        ),
    ]);
    check(
        "p1002 mine.cpp",
        vector,
        1,
        &["Crash", ": an index is out of range"],
    );
    let unset = pawn(&[("f[0][0] = 1;", "int one; f[0][0] = one;")]);
    check(
        "p1002 mine.cpp",
        unset,
        1,
        &["mine.cpp:17: one may be used before it has a value"],
    );
    let no_return = pawn(&[
        (
            "int main(void) {",
            "int start() { f[0][0] = 1; }\nint main(void) {",
        ),
        ("    f[0][0] = 1;", "start();"),
    ]);
    check(
        "p1002 mine.cpp --timeout 1",
        no_return,
        1,
        &["mine.cpp:9: a function that must return a value ends without one"],
    );

    let factorials = "#include <cstdio>\nlong long f(int n) { return n ? n * f(n - 1) : 1; }\nint main() {\n\
        for (int n, k = 1; scanf(\"%d\", &n) == 1 && n > 0; k++) printf(\"%d %d %lld\\n\", k, n, f(2 * n) / (f(n) * f(n + 1)) * 2);\n}";
    check(
        "hdu2067 mine.cpp",
        factorials,
        1,
        &[
            "overflow in factorials",
            "mine.cpp:2: 51090942171709440000 does not fit in a long long",
        ],
    );
}

#[test]
#[ignore = "needs the C compiler's sanitizers"]
fn a_pass_by_luck_gets_a_note() {
    let unbounded = student(
        "marks",
        &[
            ("a >= 0 && b >= 0 && ", "a >= 0 && "),
            ("closed[a][b]", "closed[a + (a == 0 && b < 0)][b]"),
        ],
    );
    check(
        "p1002 mine.c",
        unbounded,
        0,
        &[
            "Passed",
            "may do otherwise on the judge:\n  mine.c:15: index -",
        ],
    );
    let short_row = student("drawn", &[("row[1200]", "row[41]")]);
    check(
        "dp-h mine.c --max 40",
        short_row,
        0,
        &["mine.c:12: it writes outside an array"],
    );
}

#[test]
#[ignore = "needs python3"]
fn a_traceback_in_python_names_its_line() {
    check(
        "hdu2067 mine.py --cases 7",
        PYTHON_RABBIT,
        0,
        &["Passed", "python3 mine.py"],
    );
    let short = PYTHON_RABBIT.replace("36", "35");
    let report = check(
        "hdu2067 mine.py --cases 7",
        short,
        1,
        &["mine.py:6: an index is out of range", "| python3 mine.py"],
    );
    assert!(!report.contains("solution"), "{report}");
    check(
        "hdu2067 mine.py --cases 1",
        PYTHON_RABBIT.replace("36):", "36)"),
        1,
        &["mine.py:3: SyntaxError"],
    );
}
