//! Pipes, files and limits.

use std::fs::{self, Permissions};
use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::Stdio;
use std::sync::mpsc;
use std::time::Duration;

use crate::sandbox::{BINARY, Sandbox, succeeded, text};

#[test]
fn each_answer_arrives_before_the_next_query_is_sent() {
    for (command, query, answer) in [
        ("pawn", "8 6 0 4\r", "1617"),
        ("rabbit", "3\n# more\n", "10"),
        // Shorter than a byte order mark.
        ("rabbit", "3\n", "10"),
        ("count", "2 2\n3", "6"),
    ] {
        let sandbox = Sandbox::new();
        let mut child = sandbox
            .latpath(command)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        child
            .stdin
            .as_mut()
            .unwrap()
            .write_all(query.as_bytes())
            .unwrap();
        let (stdout, (send, receive)) = (child.stdout.take().unwrap(), mpsc::channel());
        std::thread::spawn(move || send.send(BufReader::new(stdout).lines().next()));
        let line = receive.recv_timeout(Duration::from_secs(60));
        child.kill().and_then(|()| child.wait()).unwrap();
        assert_eq!(line.unwrap().unwrap().unwrap(), answer);
    }
}

#[test]
fn a_closed_pipe_is_quiet() {
    for line in ["rabbit 0..3000", "rabbit 3", "completions bash", "--help"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = Sandbox::new()
            .latpath(line)
            .stdout(writer)
            .output()
            .unwrap();
        assert_eq!(
            (output.status.code(), text(output.stderr)),
            (Some(0), String::new()),
            "{line}"
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    for line in [
        "rabbit 0..3000",
        "pawn 8 6 0 4",
        "rabbit 3 -o /dev/full",
        "completions bash",
        "--help",
    ] {
        let full = fs::File::options().write(true).open("/dev/full").unwrap();
        let output = Sandbox::new().latpath(line).stdout(full).output().unwrap();
        assert_eq!(output.status.code(), Some(2), "{line}");
        assert!(
            text(output.stderr).contains("No space left on device"),
            "{line}"
        );
    }
}

#[test]
fn a_failed_run_leaves_the_output_file_whole() {
    let sandbox = Sandbox::new().with("out", "old\n");
    for line in [
        "rabbit -o out <<< 3/x",
        "rabbit 0..3000 1e18 -o out",
        "rabbit x -o new",
        "show 2 2 --block 1,0 --path DDRR -o out",
    ] {
        assert!(!sandbox.run(line).status.success());
        assert_eq!(
            (sandbox.read("out"), sandbox.list(".")),
            ("old\n".to_owned(), vec!["out".to_owned()])
        );
    }
}

#[test]
fn an_output_file_keeps_its_links_and_permissions_and_may_be_the_input() {
    let sandbox = Sandbox::new().with("out", "8 6 0 4\n");
    fs::set_permissions(sandbox.path("out"), Permissions::from_mode(0o640)).unwrap();
    symlink("out", sandbox.path("link")).unwrap();
    symlink("later", sandbox.path("dangling")).unwrap();
    assert_eq!(sandbox.answer("judge p1002 out -o link"), "");
    assert_eq!(sandbox.answer("rabbit 3 -o dangling"), "");
    assert_eq!(
        [sandbox.read("out"), sandbox.read("later")],
        ["1617\n", "10\n"]
    );
    assert_eq!(
        fs::metadata(sandbox.path("out"))
            .unwrap()
            .permissions()
            .mode()
            & 0o777,
        0o640
    );
    assert_eq!(sandbox.answer("rabbit 3 -o /dev/stdout"), "10");
}

#[cfg(target_os = "linux")]
#[test]
fn a_memory_cap_gives_a_refusal_or_an_answer_and_never_an_abort() {
    let sandbox = Sandbox::new().with("claims", "1000000000 1000000000\n..\n");
    let capped = |line: &str| {
        let script = format!("ulimit -v 100000 && exec \"$0\" {line}");
        sandbox
            .tool("sh")
            .args(["-c", &script, BINARY])
            .output()
            .unwrap()
    };
    for (line, status) in [
        ("rabbit 1e18", 3),
        ("rabbit 1e8", 3),
        ("rabbit 1e12 --force", 3),
        ("count 0..1e9 0..1e9", 3),
        ("judge dp-h claims", 2),
        ("judge lc-staircase claims", 2),
        ("count --grid claims", 2),
        ("judge p1002 /dev/zero", 2),
    ] {
        let output = capped(line);
        assert_eq!(
            output.status.code(),
            Some(status),
            "{line}: {}",
            text(output.stderr)
        );
    }
    let tabled = "pawn 4e6 4e6 2e6 2e6 --mod 2^61-1";
    assert_eq!(succeeded(capped(tabled)), sandbox.answer(tabled));
}

#[cfg(target_os = "linux")]
#[test]
fn input_past_a_memory_cap_is_too_large() {
    let sandbox = Sandbox::new();
    for (input, line) in [
        ("yes 1 1", "count 5 5 --blocks -"),
        ("yes 1 1", "count 5 5 --bounds -"),
        ("yes .", "count --grid -"),
        ("yes . | tr -d '\\n'", "count --grid -"),
        ("echo 9 9 1e18; yes 2 2", "judge dp-y"),
        ("echo 1e18 9; yes 2", "judge lc-staircase"),
        ("yes 1 | head -n 5000000 | tr '\\n' ' '", "judge hdu2067"),
        ("yes 1 | head -n 5000000 | tr '\\n' ,", "judge hdu2067"),
    ] {
        let script = format!("({input}) | (ulimit -v 40000 && exec \"$0\" {line})");
        let output = sandbox
            .tool("sh")
            .args(["-c", &script, BINARY])
            .output()
            .unwrap();
        assert_eq!(
            output.status.code(),
            Some(3),
            "{script}: {}",
            text(output.stderr)
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_matrix_on_one_line_needs_less_memory_than_its_text() {
    let row = format!("[{}]", ["0"; 4000].join(", "));
    let sandbox = Sandbox::new().with("grid", format!("[{}]", vec![row; 4000].join(", ")));
    let script = "ulimit -v 40000 && exec \"$0\" count --grid grid --mod 1e9+7";
    let capped = sandbox.tool("sh").args(["-c", script, BINARY]).output();
    assert_eq!(
        succeeded(capped.unwrap()),
        sandbox.answer("count 3999 3999 --mod 1e9+7")
    );
}
