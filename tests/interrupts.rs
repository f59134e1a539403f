//! What a signal leaves behind.

use std::fs::{self, Permissions};
use std::io::Write;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};
use signal_hook::flag::register_conditional_default;

use crate::sandbox::{BINARY, Sandbox};

/// Tests that run in a shell's background ignore Ctrl-C. A child inherits that, but not a handler.
pub fn stop_ignoring(signal: Signal) {
    register_conditional_default(signal.as_raw(), Arc::new(true.into())).unwrap();
}

/// Starts a command, and returns once it has added a file to the sandbox.
fn started(sandbox: &Sandbox, command: &mut Command, input: &str) -> Child {
    stop_ignoring(Signal::INT);
    let before = sandbox.list(".").len();
    let mut child = command.stdin(Stdio::piped()).spawn().unwrap();
    child
        .stdin
        .as_mut()
        .unwrap()
        .write_all(input.as_bytes())
        .unwrap();
    // An empty draft is only the probe of the folder.
    let has_begun = || {
        let is_filled =
            |name: &&String| fs::metadata(sandbox.path(name)).is_ok_and(|file| file.len() > 0);
        sandbox.list(".").iter().filter(is_filled).count() > before
    };
    while !has_begun() {
        assert_eq!(child.try_wait().unwrap(), None);
        std::thread::sleep(Duration::from_millis(5));
    }
    child
}

fn stop(mut child: Child, signal: Signal) {
    kill_process(Pid::from_child(&child), signal).unwrap();
    // This also ends the input, as Ctrl-C does in a pipeline.
    assert_eq!(child.wait().unwrap().signal(), Some(signal.as_raw()));
}

#[test]
fn a_draft_is_private_and_does_not_outlive_a_signal() {
    for signal in [Signal::INT, Signal::TERM] {
        let sandbox = Sandbox::new().with("out", "old\n");
        fs::set_permissions(sandbox.path("out"), Permissions::from_mode(0o600)).unwrap();
        let child = started(&sandbox, &mut sandbox.latpath("rabbit -o out"), "3\n");
        let draft = fs::metadata(sandbox.path(&sandbox.list(".")[0])).unwrap();
        stop(child, signal);
        assert_eq!(
            (draft.len(), draft.permissions().mode() & 0o777),
            (3, 0o600)
        );
        assert_eq!(sandbox.list("."), ["out"]);
        assert_eq!(sandbox.read("out"), "old\n");
    }
}

#[test]
fn no_half_set_outlives_a_signal() {
    for signal in [Signal::INT, Signal::TERM] {
        let sandbox = Sandbox::new().with("mine", "kept");
        stop(
            started(&sandbox, &mut sandbox.latpath("gen dp-y . --cases 1e5"), ""),
            signal,
        );
        assert_eq!(sandbox.list("."), ["mine"]);
    }
}

#[test]
fn a_signal_that_the_parent_ignores_stays_ignored() {
    let sandbox = Sandbox::new();
    let mut nohup = sandbox.tool("sh");
    nohup.args(["-c", "trap '' HUP; exec \"$0\" rabbit -o out", BINARY]);
    let mut child = started(&sandbox, &mut nohup, "3\n");
    kill_process(Pid::from_child(&child), Signal::HUP).unwrap();
    assert!(child.wait().unwrap().success());
    assert_eq!(sandbox.read("out"), "10\n");
}
