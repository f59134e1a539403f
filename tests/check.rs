//! `check`, on small solutions that are right or have one fault each.

use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Output, Stdio};
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process, test_kill_process};

use crate::sandbox::{Sandbox, succeeded, text, workspace};
use crate::terminal::on_terminal;

fn compiled(name: &str) -> Sandbox {
    let (sandbox, source) = (
        Sandbox::new(),
        workspace().join(format!("tests/solutions/{name}.c")),
    );
    succeeded(
        sandbox
            .tool("cc")
            .args(["-O1", "-o", name])
            .arg(source)
            .output()
            .unwrap(),
    );
    sandbox
}

/// Checks a shell script as a solution to p1002.
fn script(sandbox: &Sandbox, flags: &str, script: &str) -> Command {
    let mut command = sandbox.latpath(&format!("check p1002 {flags} -- sh -c"));
    command
        .arg(script)
        .env("PATH", std::env::var_os("PATH").unwrap());
    command
}

fn failed(output: Output) -> String {
    let report = text(output.stdout);
    assert_eq!(
        output.status.code(),
        Some(1),
        "{report}{}",
        text(output.stderr)
    );
    report
}

fn check_faults(problem: &str, program: &str, faults: &[(&str, Option<&str>)]) {
    let sandbox = compiled(program);
    assert!(
        sandbox
            .answer(&format!("check {problem} -- ./{program}"))
            .starts_with("Passed")
    );
    for (fault, cause) in faults {
        let report = failed(sandbox.run(&format!("check {problem} -- {program} {fault}")));
        let named = report
            .lines()
            .find_map(|line| line.strip_prefix("Likely cause: "));
        assert_eq!(
            named.map(|named| named.split('.').next().unwrap()),
            *cause,
            "{fault}: {report}"
        );
    }
}

#[test]
fn each_pawn_fault_is_caught_and_only_the_classic_ones_are_named() {
    check_faults(
        "p1002",
        "pawn",
        &[
            ("int", Some("32-bit overflow")),
            ("unsigned", Some("32-bit overflow")),
            ("edges", Some("an edge filled past a blocked point")),
            ("first-row", Some("an edge filled past a blocked point")),
            ("own-point", Some("the knight's own point left open")),
            ("off-board", Some("a knight off the board ignored")),
            ("swapped", Some("x and y swapped")),
            ("scientific", Some("floating-point rounding")),
            (
                "prompt",
                Some("prompts or other text mixed into the output"),
            ),
            ("zero", None),
            ("one-more", None),
            (
                "modulus",
                Some("a modulus that the problem does not ask for"),
            ),
        ],
    );
}

#[test]
fn each_rabbit_fault_is_caught() {
    check_faults(
        "hdu2067",
        "rabbit",
        &[
            ("int", Some("32-bit overflow")),
            ("ratio", Some("64-bit overflow in the Catalan recurrence")),
            ("double", Some("floating-point rounding")),
            ("one-side", Some("the factor 2 forgotten")),
            ("typo", None),
        ],
    );
}

#[test]
fn each_grid_fault_is_caught() {
    let faults = [
        ("no-modulus", Some("a slip with the modulus")),
        ("reduces-last", Some("a slip with the modulus")),
        ("negative", Some("a slip with the modulus")),
        ("edges", Some("an edge filled past a blocked point")),
    ];
    check_faults("dp-h", "grid", &faults);
}

#[test]
fn reports() {
    insta::assert_snapshot!(compiled("pawn").transcript(&[
        "check p1002 -- ./pawn spacing",
        "check p1002 -- ./pawn safe-start",
        "check p1002 --mod 1000 --seed 5 --cases 99 -- ./pawn modulus",
        "check p1002 --mod 1000 -- ./pawn",
        "check p1002 -- pawn edges",
        "check p1002 -- ./pawn crash",
        "check p1002 -- ./pawn freopen",
    ]));
}

#[test]
fn the_replay_command_repeats_the_wrong_output() {
    for (problem, program) in [("p1002", "pawn int"), ("dp-h", "grid no-modulus")] {
        let sandbox = compiled(program.split(' ').next().unwrap());
        let mut check = sandbox.latpath(&format!("check {problem} -- {program}"));
        let report = failed(check.env("TMPDIR", sandbox.path("")).output().unwrap());
        let replayed = succeeded(
            sandbox
                .tool("sh")
                .args(["-c", report.lines().last().unwrap()])
                .output()
                .unwrap(),
        );
        assert!(
            report.contains(&format!("Your output:\n  {replayed}\n")),
            "{report}"
        );
    }
}

#[test]
fn the_replay_command_repeats_any_input_in_any_shell() {
    let problem = r#"format = 1
input = "a\ng[2][3]"
answer = "count --grid {g}"
limits.a = "-5..-1"
limits.g = { free = "%", wall = "\\" }"#;
    let sandbox = Sandbox::new().with("p.toml", problem);
    let mut check = sandbox.latpath("check p.toml -- /bin/cat");
    let report = failed(check.output().unwrap());
    for shell in ["sh", "bash"] {
        let mut replay = sandbox.tool(shell);
        let input = succeeded(
            replay
                .args(["-c", report.lines().last().unwrap()])
                .output()
                .unwrap(),
        );
        assert!(input.starts_with('-') && input.contains('%'), "{report}");
        assert!(
            report.contains(&format!(
                "Your output:\n  {}\n",
                input.replace('\n', "\n  ")
            )),
            "{report}"
        );
    }
}

#[test]
fn every_problem_passes_a_right_program_and_shrinks_for_a_wrong_one() {
    let sandbox = compiled("every");
    let mut reports = String::new();
    for problem in crate::generate::PROBLEMS {
        let mut right = sandbox.latpath(&format!("check {problem} --max 40 --cases 25 --"));
        assert!(
            succeeded(right.args(["./every", problem]).output().unwrap()).starts_with("Passed 25")
        );
        // Wrong as soon as an answer has three digits.
        let mut wrong = sandbox.latpath(&format!("check {problem} --max 40 -- sh -c"));
        wrong.env("PATH", std::env::var_os("PATH").unwrap());
        let script = format!("./every {problem} | sed 's/[0-9][0-9][0-9]$/7/'");
        let report = failed(wrong.arg(script).output().unwrap());
        assert!(!report.contains("Likely cause"), "{report}");
        reports += &format!(
            "== {problem}\n{}",
            report.split("\nYour output").next().unwrap()
        );
    }
    insta::assert_snapshot!(reports);
}

#[test]
fn unruly_programs_are_stopped_and_explained() {
    let sandbox = Sandbox::new();
    let report = |flags, text| {
        let report = failed(script(&sandbox, flags, text).output().unwrap());
        let parts = report.split("\n\n").filter(|part| {
            ["An input", "Expected"]
                .iter()
                .all(|start| !part.starts_with(start))
        });
        // This advice depends on the machine's limit on stacks.
        parts
            .flat_map(str::lines)
            .filter(|line| !line.starts_with("A large local array"))
            .map(|line| format!("{line}\n"))
            .collect::<String>()
    };
    let reports = [
        report("--timeout 0.2", "sleep 600"),
        report("", "yes"),
        report("", "printf '\\033[2J\\377'; echo oops >&2; exit 3"),
        report("", "kill -SEGV $$"),
    ];
    insta::assert_snapshot!(reports.join("\n"));
    assert!(report("--timeout 0.2", "yes >&2").starts_with("Time-out"));
}

fn recorded_pids(sandbox: &Sandbox) -> Vec<Pid> {
    let pids = std::fs::read_to_string(sandbox.path("pids")).unwrap_or_default();
    pids.lines()
        .map(|pid| Pid::from_raw(pid.parse().unwrap()).unwrap())
        .collect()
}

/// Starts a child, and one that leaves the process group, and records both.
const FORKS: &str = "sleep 600 & echo $! >>pids; setsid sleep 600 & echo $! >>pids";

#[cfg(target_os = "linux")]
#[test]
fn no_child_outlives_a_run() {
    for (flags, ending) in [("--timeout 1", "wait"), ("", "echo 99")] {
        let sandbox = Sandbox::new();
        failed(
            script(
                &sandbox,
                &format!("--cases 1 {flags}"),
                &format!("{FORKS}; {ending}"),
            )
            .output()
            .unwrap(),
        );
        let pids = recorded_pids(&sandbox);
        assert!(pids.len() >= 2 && pids.into_iter().all(|pid| test_kill_process(pid).is_err()));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn ctrl_c_leaves_no_child_behind() {
    crate::interrupts::stop_ignoring(Signal::INT);
    let sandbox = Sandbox::new();
    let mut check = script(&sandbox, "--timeout 60", &format!("{FORKS}; wait"))
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    while recorded_pids(&sandbox).len() < 2 && check.try_wait().unwrap().is_none() {
        std::thread::sleep(Duration::from_millis(10));
    }
    kill_process(Pid::from_child(&check), Signal::INT).unwrap();
    assert_eq!(check.wait().unwrap().signal(), Some(Signal::INT.as_raw()));
    assert!(
        recorded_pids(&sandbox)
            .into_iter()
            .all(|pid| test_kill_process(pid).is_err())
    );
}

#[test]
fn a_terminal_shows_progress() {
    let sandbox = compiled("pawn");
    let (status, shown) = on_terminal(sandbox.latpath("check p1002 -- pawn"), 80);
    assert!(
        status == Some(0) && shown.contains('%') && shown.ends_with("Passed 200 cases of p1002.\n"),
        "{shown}"
    );
}

#[test]
fn errors() {
    insta::assert_snapshot!(
        Sandbox::new()
            .with("pawn.cpp", "")
            .with("pawn.py", "")
            .transcript(&[
                "check p1002",
                "check p1002 -- ./missing",
                "check p1002 -- pawn.cpp",
                "check p1002 -- pawn.py",
                "check p1002 -- g++ pawn.cpp",
                "check p1002 ./a.out",
                "check p1002 missing.c",
                "check p1002 pawn.cpp",
                "check p1002 pawn.py --lang zh",
                "check p1002 pawn.cpp -- x",
                "check p1002 --timeout 0 -- x",
                "check p1002 --cases 0 -- x",
                "check dp-h --max 1 -- x",
                "check p3200 --mod 7 -- x",
            ])
    );
}
