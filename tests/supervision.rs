//! How `check` finds, starts and pauses a program.

use std::fs;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process};

use crate::sandbox::{BINARY, Sandbox, succeeded, text, workspace};

/// A sandbox with these programs of `tests/solutions`.
fn with_programs(names: &[&str]) -> Sandbox {
    let sandbox = Sandbox::new();
    for name in names {
        let source = workspace().join(format!("tests/solutions/{name}.c"));
        let mut compile = sandbox.tool("cc");
        compile.args(["-pthread", "-o", name]).arg(source);
        succeeded(compile.output().unwrap());
    }
    sandbox
}

/// Runs `latpath check` from a shell that has run `setup`.
fn check_after(sandbox: &Sandbox, setup: &str, arguments: &str) -> Command {
    let mut shell = sandbox.tool("bash");
    let script = format!("{setup} && exec \"$0\" check {arguments}");
    shell.args(["-c", &script, BINARY]).env("LC_ALL", "C");
    shell.stdout(Stdio::piped()).stderr(Stdio::piped());
    shell
}

#[track_caller]
fn assert_passes(check: Child) {
    let output = check.wait_with_output().unwrap();
    let report = text(output.stdout) + &text(output.stderr);
    assert!(output.status.success(), "{}: {report}", output.status);
}

#[track_caller]
fn wait_until(condition: impl Fn() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(60);
    while !condition() {
        assert!(Instant::now() < deadline);
        sleep(Duration::from_millis(5));
    }
}

/// Starts a check of a right program that waits for the file `go`, and finds its child's id.
fn held_check(sandbox: &Sandbox, setup: &str, timeout: u64) -> (Child, Pid) {
    let script = "sh -c 'echo $$ >new; mv new pid; until test -e go; do sleep 0.01; done'; ./pawn";
    fs::write(sandbox.path("held"), script).unwrap();
    let arguments = format!("p1002 --cases 1 --timeout {timeout} -- sh held");
    let mut check = check_after(sandbox, setup, &arguments);
    let check = check.process_group(0).spawn().unwrap();
    wait_until(|| sandbox.path("pid").exists());
    let pid = sandbox.read("pid").trim().parse().unwrap();
    (check, Pid::from_raw(pid).unwrap())
}

#[test]
fn the_stack_grows_as_far_as_the_hard_limit_allows() {
    let sandbox = with_programs(&["local_array"]);
    for (setup, status) in [
        ("ulimit -Ss 8192", 0),
        ("ulimit -Ss 8192 && ulimit -Hs 16384", 0),
        ("ulimit -s 8192", 1),
    ] {
        let mut check = check_after(&sandbox, setup, "dp-h --cases 3 -- local_array");
        let output = check.output().unwrap();
        assert_eq!(output.status.code(), Some(status), "{setup}");
        assert_eq!(text(output.stdout).contains("SIGSEGV"), status == 1);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_local_array_is_suspected_only_if_the_stack_stayed_small() {
    let sandbox = Sandbox::new();
    for (setup, is_suspected) in [("ulimit -Ss 8192", false), ("ulimit -s 8192", true)] {
        let arguments = "p1002 --cases 1 -- sh -c 'kill -SEGV $$'";
        let output = check_after(&sandbox, setup, arguments).output().unwrap();
        let report = text(output.stdout);
        assert!(report.contains("SIGSEGV"), "{report}");
        assert_eq!(report.contains("large local array"), is_suspected);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_stack_is_never_cut_and_leaves_room_for_threads() {
    let sandbox = with_programs(&["pawn", "threads"]);
    for (setup, kibibytes) in [
        ("ulimit -Ss 8192", "262144"),
        ("ulimit -Ss 300000", "300000"),
        ("ulimit -Ss 8192 -v 1048576", "32768"),
    ] {
        let arguments = "p1002 --cases 1 -- sh -c 'ulimit -s >stack && ./threads && ./pawn'";
        assert_passes(check_after(&sandbox, setup, arguments).spawn().unwrap());
        assert_eq!(sandbox.read("stack").trim(), kibibytes);
    }
}

#[test]
fn a_check_under_nohup_outlives_a_hangup() {
    let sandbox = with_programs(&["pawn"]);
    let (check, child) = held_check(&sandbox, "trap '' HUP", 60);
    for pid in [Pid::from_child(&check), child] {
        kill_process(pid, Signal::HUP).unwrap();
    }
    sleep(Duration::from_millis(100));
    rustix::process::test_kill_process(child).unwrap();
    fs::write(sandbox.path("go"), "").unwrap();
    assert_passes(check);
}

#[test]
fn exit_statuses_are_seen_although_the_parent_ignores_children() {
    let sandbox = with_programs(&["pawn"]);
    let check = |program| check_after(&sandbox, "trap '' CHLD", &format!("p1002 -- {program}"));
    assert_passes(check("pawn").spawn().unwrap());
    let crash = check("pawn crash").output().unwrap();
    assert!(text(crash.stdout).contains("SIGABRT"));
}

#[cfg(target_os = "linux")]
#[test]
fn ctrl_z_pauses_the_program_and_its_clock() {
    const TIMEOUT_SECONDS: u64 = 3;

    let is_stopped = |pid: Pid| {
        let status = fs::read_to_string(format!("/proc/{}/status", pid.as_raw_nonzero()));
        status.unwrap().contains("State:\tT")
    };
    crate::interrupts::stop_ignoring(Signal::TSTP);
    let sandbox = with_programs(&["pawn"]);
    let (check, child) = held_check(&sandbox, "true", TIMEOUT_SECONDS);
    let latpath = Pid::from_child(&check);
    for pause in [0, TIMEOUT_SECONDS + 1] {
        kill_process(latpath, Signal::TSTP).unwrap();
        wait_until(|| is_stopped(latpath) && is_stopped(child));
        sleep(Duration::from_secs(pause));
        kill_process(latpath, Signal::CONT).unwrap();
        wait_until(|| !is_stopped(child));
    }
    // A clock that had run on would end the run now.
    sleep(Duration::from_millis(100));
    rustix::process::test_kill_process(child).unwrap();
    fs::write(sandbox.path("go"), "").unwrap();
    assert_passes(check);
}

#[test]
fn only_an_executable_file_shadows_the_path() {
    let sandbox = with_programs(&["pawn"]).with("env", "notes");
    fs::create_dir(sandbox.path("nice")).unwrap();
    fs::copy(sandbox.path("pawn"), sandbox.path("false")).unwrap();
    for command in ["env ./pawn", "nice ./pawn", "false"] {
        let arguments = format!("p1002 --cases 3 -- {command}");
        assert_passes(check_after(&sandbox, "true", &arguments).spawn().unwrap());
    }
}
